//! Measures the daisy chain on a simulated 9600-baud wire: `cargo bench --bench chain`. It needs C-Kermit.

#![allow(
    missing_docs,
    reason = "the helpers are public only because the benchmark uses few of them"
)]

#[path = "../terminals/battle.rs"]
pub mod battle;
#[path = "common/kermit.rs"]
mod kermit;
#[path = "../chain/sim/mod.rs"]
pub mod sim;
#[path = "../support/mod.rs"]
pub mod support;
#[path = "../common/text.rs"]
pub mod text;

use std::thread;
use std::time::Duration;

use bridgecrew::contract::Station;
use bridgecrew::serial::chain::Screen;
use sim::figures::{TURN, echo_times, panel_lags, percentile, rate, shares};
use sim::traffic::reports;
use sim::{Chain, MINIMAL};

/// Missions and seeds that nothing was tuned on.
const MISSIONS: [&str; 6] = ["border", "duel", "hunt", "mutiny", "patrol", "salvage"];
const SEED: u64 = 9000;
const NOISE: f64 = 0.001;

fn main() {
    against_kermit();
    let text = MISSIONS
        .map(|mission| reports(mission, SEED, 23_000))
        .concat();
    sharing(&text);
    echo(&text);
    panels();
    recovery();
}

fn against_kermit() {
    println!("23 KB of reports and notices to one terminal, as a share of the raw rate");
    for noise in [0.0, NOISE] {
        let race = |(mission, seed): (&'static str, u64)| {
            let text = reports(mission, SEED, 23_000);
            let (ours, minimal) = (
                rate(&text, noise, seed << 8),
                rate(&text, noise, seed << 8 | MINIMAL),
            );
            (
                mission,
                ours,
                minimal,
                thread::spawn(move || kermit::rate(&text, noise, seed << 8)),
            )
        };
        // Every C-Kermit runs at once, since each spends its time waiting for the wire.
        let races = Vec::from_iter(MISSIONS.into_iter().zip(SEED..).map(race));
        let mut times = [0.0; 3];
        for (mission, ours, minimal, kermit) in races {
            let kermit = kermit.join().unwrap();
            println!(
                "  noise {noise:<5} {mission:<8} ours {ours:.2}  minimal node {minimal:.2}  C-Kermit {kermit:.2}  {:.2} times",
                ours / kermit
            );
            times
                .iter_mut()
                .zip([ours, minimal, kermit])
                .for_each(|(time, rate)| *time += 1.0 / rate);
        }
        let [ours, minimal, kermit] = times.map(|time| MISSIONS.len() as f64 / time);
        println!(
            "  noise {noise:<5} all      ours {ours:.2}  minimal node {minimal:.2}  C-Kermit {kermit:.2}  {:.2} times",
            ours / kermit
        );
    }
}

fn sharing(text: &[u8]) {
    println!("Text as a share of the raw rate, while all print for ten minutes");
    for (name, relays, seed, noise) in [
        ("8 relays", 8, 0, 0.0),
        ("4 relays, 1 byte in 1000 bad", 4, 0, NOISE),
        ("8 relays, 1 byte in 1000 bad", 8, 0, NOISE),
        ("8 minimal nodes", 8, MINIMAL, 0.0),
        ("8 minimal nodes, 1 in 1000 bad", 8, MINIMAL, NOISE),
    ] {
        let mut chain = Chain::ready_with(relays, Screen::Smart, seed);
        chain.set_noise(noise);
        let shares = shares(chain, text, Duration::from_secs(600));
        let total = shares.iter().sum::<f64>();
        println!("  {name:<34} {total:.2}  nearest first: {shares:.2?}");
    }
}

fn echo(text: &[u8]) {
    println!("Echo of 2000 keystrokes on a dumb terminal at the far end");
    for (name, relays, printing) in [
        ("3 relays, none printing", 3, &[][..]),
        ("3 relays, all printing", 3, &[0, 1, 2]),
        ("7 relays, all printing", 7, &[0, 1, 2, 3, 4, 5, 6]),
    ] {
        let times = echo_times(Chain::ready(relays, Screen::Dumb), printing, text, 2000);
        let [median, p95, worst] = [50, 95, 100].map(|p| percentile(&times, p).as_millis());
        println!("  {name:<34} median {median} ms, 95% within {p95} ms, worst {worst} ms");
    }
}

fn panels() {
    println!(
        "How soon eight panels and their notices are current, in 20 battles of up to 40 turns"
    );
    let films = (SEED..SEED + 20).map(|seed| {
        let (game, mut stations) = (battle::battle(seed), Station::ALL);
        stations.rotate_left(seed as usize % Station::ALL.len());
        Vec::from_iter(
            stations[..8]
                .iter()
                .map(|&station| battle::frames(&game, station, 40)),
        )
    });
    let battles = Vec::from_iter(films);
    for (name, noise) in [("clean", 0.0), ("1 byte in 1000 bad", NOISE)] {
        let lags = battles.iter().zip(SEED..).flat_map(|(films, seed)| {
            let mut chain = Chain::ready_with(8, Screen::Smart, seed << 8);
            chain.set_noise(noise);
            panel_lags(chain, films)
        });
        let mut lags = Vec::from_iter(lags);
        lags.sort();
        let within = 100.0 * lags.partition_point(|&lag| lag <= TURN) as f64 / lags.len() as f64;
        let [median, p99, worst] = [50, 99, 100].map(|p| percentile(&lags, p));
        println!(
            "  {name:<34} median {median:.2?}, 99% within {p99:.2?}, worst {worst:.2?}; {within:.2}% of {} within a turn",
            lags.len()
        );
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
        let mut chain = Chain::new(9600, 7, Screen::Dumb, seed << 8);
        chain.set_noise(NOISE);
        chain.run_until(sim::RECOVERY, Chain::is_whole);
        strike(&mut chain);
        chain.run(Duration::from_millis(10_000 + seed * 10));
        undo(&mut chain);
        chain.run_until(sim::RECOVERY, Chain::is_whole)
    });
    let worst = times.max().unwrap_or_default().as_secs_f64();
    println!("  {name:<34} {worst:.1} s");
}
