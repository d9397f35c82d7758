//! What a turn costs with 1,000 and with 10,000 ships fighting, saved and recorded. Linux only.

mod common;

use std::process::Command;
use std::thread;
use std::time::Duration;

use bridgecrew::cli::missions;
use bridgecrew::contract::scene::Phase;
use bridgecrew::contract::{Answer, Game, Input, Job, Output, SeatId, SeatPlan};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario;
use bridgecrew::store::{Autosaver, Plan, Store};
use common::{battle, report, resident};
use crossbeam_channel::bounded;
use nix::time::{ClockId, clock_gettime};
use serde::{Deserialize, Serialize};

/// From first sight until about a third of the ships are dead.
const TURNS: usize = 60;
const RUNS: usize = 5;

/// This thread's processor time, which other work on the machine does not inflate.
fn now() -> Duration {
    clock_gettime(ClockId::CLOCK_THREAD_CPUTIME_ID)
        .expect("a thread's clock")
        .into()
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Cost {
    /// The mean turn, in milliseconds.
    turn: f64,
    /// The process's memory, in MB.
    memory: f64,
}

fn fight(ships: usize) -> Cost {
    let scenario = scenario::parse("battle", &battle(ships)).expect("a sound scenario");
    let bridge = Bridge::new(scenario, 1, Start::Running);
    let data = tempfile::tempdir().expect("a data folder");
    let store = Store::new(data.path().to_owned());
    let mut game = Autosaver::new(bridge, store, Plan::Host, missions(None));
    game.handle(Input::Seated(SeatId::Port(0), SeatPlan::default()));
    // As in the host, another thread does the jobs between turns.
    let ((jobs, queue), (done, answers)) = (bounded::<Job>(1), bounded(1));
    thread::spawn(move || {
        queue
            .iter()
            .try_for_each(|job| done.send(job.run(".".as_ref())))
    });
    let mut total = Duration::ZERO;
    for _ in 0..TURNS {
        let start = now();
        let outputs = game.handle(Input::Turn);
        let scenes = game.scenes();
        total += now() - start;
        assert_eq!(*scenes[0].phase(), Phase::Running);
        for output in outputs {
            if let Output::Ask(id, job) = output {
                jobs.send(job).expect("the store's thread");
                let answer = answers.recv().expect("the store's thread");
                assert_eq!(answer, Answer::Done(String::new()));
                game.handle(Input::Finished(id, answer));
            }
        }
    }
    assert!(data.path().join("games").exists());
    Cost {
        turn: total.as_secs_f64() * 1000.0 / TURNS as f64,
        memory: resident("self"),
    }
}

/// Each run is a process of its own, so that its memory is too.
fn run(ships: usize) -> Cost {
    let mut program = Command::new(std::env::current_exe().expect("this program"));
    program.env("TRIAL", serde_json::to_string(&ships).expect("a trial"));
    serde_json::from_slice(&program.output().expect("a run").stdout).expect("a cost")
}

/// The median run of each trial. They take turns, so that all meet the machine in the same moods.
fn measure<const N: usize>(trials: [usize; N]) -> [Cost; N] {
    let mut rounds = [(); RUNS].map(|()| trials.map(run));
    std::array::from_fn(|trial| {
        rounds.sort_by(|a, b| a[trial].turn.total_cmp(&b[trial].turn));
        rounds[RUNS / 2][trial]
    })
}

fn main() {
    if let Ok(trial) = std::env::var("TRIAL") {
        let cost = fight(serde_json::from_str(&trial).expect("a trial"));
        return println!("{}", serde_json::to_string(&cost).expect("a cost"));
    }
    let [small, large] = measure([1000, 10_000]);
    println!(
        "1,000 ships: {:.2} ms and {:.1} MB",
        small.turn, small.memory
    );
    println!(
        "10,000 ships: {:.2} ms and {:.1} MB",
        large.turn, large.memory
    );
    report(
        "1,000 ships, mean turn, of two seconds",
        small.turn / 20.0,
        1.0,
        "%",
    );
    report(
        "10,000 ships against 1,000, time",
        large.turn / small.turn,
        20.0,
        "times",
    );
}
