//! What a turn costs with 1,000 and with 10,000 ships fighting. Linux only.

mod common;

use std::process::Command;
use std::time::Duration;

use bridgecrew::bridge::{Bridge, Start};
use bridgecrew::game::{Game, Input, SeatId, SeatPlan};
use bridgecrew::scenario;
use common::{battle, percentile, report, resident};
use nix::time::{ClockId, clock_gettime};

/// From first sight until about a third of the ships are dead.
const TURNS: usize = 60;
const RUNS: usize = 3;

/// A host rests between turns. Without that, a small battle stays in the processor's nearest cache.
const REST: Duration = Duration::from_millis(100);

/// This thread's processor time, which other work on the machine does not inflate.
fn now() -> Duration {
    clock_gettime(ClockId::CLOCK_THREAD_CPUTIME_ID)
        .expect("a thread's clock")
        .into()
}

/// Prints the mean turn and the worst in milliseconds, and the process's memory in MB.
fn fight(ships: usize, rest: Duration) {
    let scenario = scenario::parse("battle", &battle(ships)).expect("a sound scenario");
    let mut game = Bridge::new(scenario, 1, Start::Running);
    game.handle(Input::Seated(SeatId::Port(0), SeatPlan::default()));
    let turn = |_| {
        std::thread::sleep(rest);
        let start = now();
        game.handle(Input::Turn);
        game.scene();
        now() - start
    };
    let times: Vec<_> = (0..TURNS).map(turn).collect();
    assert_eq!(game.universe().turns, TURNS as u64);
    let [mean, worst] = [
        times.iter().sum::<Duration>() / TURNS as u32,
        percentile(&times, 100),
    ];
    println!(
        "{} {} {}",
        mean.as_secs_f64() * 1000.0,
        worst.as_secs_f64() * 1000.0,
        resident("self")
    );
}

/// The median of each figure. Each run is a process of its own, so that its memory is too.
fn measure(ships: usize, rest: Duration) -> [f64; 3] {
    let run = |_| {
        let output = Command::new(std::env::current_exe().expect("this program"))
            .env("FIGHT", format!("{ships} {}", rest.as_millis()))
            .output();
        let printed = String::from_utf8(output.expect("a run").stdout).expect("text");
        printed
            .split_whitespace()
            .map(|figure| figure.parse().expect("a figure"))
            .collect::<Vec<f64>>()
    };
    let mut runs: Vec<_> = (0..RUNS).map(run).collect();
    std::array::from_fn(|figure| {
        runs.sort_by(|a, b| a[figure].total_cmp(&b[figure]));
        runs[RUNS / 2][figure]
    })
}

fn main() {
    if let Ok(fight_of) = std::env::var("FIGHT") {
        let (ships, rest) = fight_of.split_once(' ').expect("ships and milliseconds");
        return fight(
            ships.parse().expect("ships"),
            Duration::from_millis(rest.parse().expect("milliseconds")),
        );
    }
    for (title, rest) in [
        ("Resting between turns", REST),
        ("Back to back", Duration::ZERO),
    ] {
        println!("{title}");
        let [small, large] = [1000, 10_000].map(|ships| measure(ships, rest));
        for (ships, [mean, worst, memory]) in [(1000, small), (10_000, large)] {
            println!("{ships} ships: mean turn {mean:.2} ms, worst {worst:.2} ms, {memory:.1} MB");
        }
        report(
            "1,000 ships, mean turn, of two seconds",
            small[0] / 20.0,
            0.5,
            "%",
        );
        report(
            "10,000 ships against 1,000, time",
            large[0] / small[0],
            13.0,
            "times",
        );
        report(
            "10,000 ships against 1,000, memory",
            large[2] / small[2],
            13.0,
            "times",
        );
    }
}
