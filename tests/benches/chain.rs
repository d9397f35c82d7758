//! Measures the daisy chain on a simulated 9600-baud wire: `cargo bench --bench chain`.

#[path = "../chain/sim/mod.rs"]
pub mod sim;

use std::time::Duration;

use bridgecrew::serial::chain::Screen;
use sim::Chain;
use sim::figures::{echo_times, percentile, shares};

fn main() {
    throughput();
    echo();
    recovery();
}

fn throughput() {
    println!("Text as a share of the raw rate, while all print for ten minutes");
    for (name, relays, last, noise) in [
        ("4 relays", 4, Screen::Smart, 0.0),
        ("3 relays and a dumb terminal", 3, Screen::Dumb, 0.0),
        ("8 relays", 8, Screen::Smart, 0.0),
        ("4 relays, 1 byte in 1000 bad", 4, Screen::Smart, 0.001),
        ("8 relays, 1 byte in 1000 bad", 8, Screen::Smart, 0.001),
    ] {
        let shares = shares(relays, last, noise, Duration::from_secs(600));
        let total = 100.0 * shares.iter().sum::<f64>();
        let least = 100.0 * shares.iter().copied().fold(1.0, f64::min);
        let most = 100.0 * shares.iter().copied().fold(0.0, f64::max);
        println!("  {name:<34} {total:.1}%  (each {least:.1}% to {most:.1}%)");
    }
}

fn echo() {
    println!("Echo of 2000 keystrokes on a dumb terminal at the far end");
    for (name, relays, printing) in [
        ("3 relays, none printing", 3, &[][..]),
        ("3 relays, the farthest printing", 3, &[2]),
        ("4 relays, the farthest printing", 4, &[3]),
        ("7 relays, all printing", 7, &[0, 1, 2, 3, 4, 5, 6]),
    ] {
        let times = echo_times(relays, printing, 2000);
        let [median, p95, worst] = [50, 95, 100].map(|p| percentile(&times, p).as_millis());
        println!("  {name:<34} median {median} ms, 95% within {p95} ms, worst {worst} ms");
    }
}

fn recovery() {
    println!("Worst of 100 times to get 8 terminals back after 10 s, 1 byte in 1000 bad");
    worst_recovery(
        "the first relay rebooted",
        |chain| chain.switch_off(0),
        |chain| chain.switch_on(0),
    );
    worst_recovery(
        "the last relay rebooted",
        |chain| chain.switch_off(6),
        |chain| chain.switch_on(6),
    );
    worst_recovery(
        "the fourth cable replugged",
        |chain| chain.cables[3].plugged = false,
        |chain| chain.cables[3].plugged = true,
    );
    worst_recovery("the host restarted", |_| {}, Chain::restart_host);
}

fn worst_recovery(name: &str, strike: fn(&mut Chain), undo: fn(&mut Chain)) {
    let times = (0..100).map(|seed| {
        let mut chain = Chain::new(9600, 7, Screen::Dumb, seed * 8);
        chain.set_noise(0.001);
        chain.run_until(sim::RECOVERY, Chain::is_whole);
        strike(&mut chain);
        chain.run(Duration::from_millis(10_000 + seed * 10));
        undo(&mut chain);
        chain.run_until(sim::RECOVERY, Chain::is_whole)
    });
    let worst = times.max().unwrap_or_default().as_secs_f64();
    println!("  {name:<34} {worst:.1} s");
}
