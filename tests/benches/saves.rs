//! What saving and recording cost the store thread and the disk. Unix only.

use std::fs;
use std::path::Path;
use std::time::Duration;

use bridgecrew::cli::missions;
use bridgecrew::contract::{Answer, Game, Input, Job, Output};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario;
use bridgecrew::store::Stored;
use bridgecrew::store::{Autosaver, Plan, Store};

use nix::time::ClockId;

/// Three hours.
const EVENING: u32 = 5400;

/// Two sides on patrol, with a ship for each 3,000 by 3,000 TSU, and the crew out of harm's way.
fn war(ships: u32) -> Bridge {
    let mut text = "title = 'War'\nuse = ['classes', 'galaxy']\ncrew.ship = 'F0'\n\
                    [[ship]]\nid = 'F0'\nclass = 'MONARCH'\nside = 'FLEET'\nat = '1000.1000'\n"
        .to_owned();
    for number in 1..ships {
        let (side, class) = [("FLEET", "MONARCH"), ("RAIDERS", "WRAITH")][number as usize % 2];
        let (x, y) = (
            300_000 + number % ships.isqrt() * 3000,
            300_000 + number / ships.isqrt() * 3000,
        );
        text += &format!(
            "[[ship]]\nid = 'S{number}'\nclass = '{class}'\nside = '{side}'\nat = '{x}.{y}'\n\
             mission = 'patrol {x}.{y} {}.{}'\n",
            x + 4000,
            y + 2500
        );
    }
    Bridge::new(scenario::parse("war", &text).unwrap(), 1, Start::Running)
}

/// The processor time that this thread spends on a job.
fn timed(job: Job) -> Duration {
    let now = || Duration::from(ClockId::CLOCK_THREAD_CPUTIME_ID.now().unwrap());
    let start = now();
    job.run(".".as_ref());
    now() - start
}

fn bytes_in(path: &Path) -> u64 {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| bytes_in(&entry.unwrap().path())).sum(),
        Err(_) => fs::metadata(path).unwrap().len(),
    }
}

fn main() {
    println!("| Ships | Turns | Store thread | Autosaves | Recording |");
    println!("|---|---|---|---|---|");
    for (ships, turns) in [(30, EVENING), (1000, 300), (10_000, 30)] {
        let data = tempfile::tempdir().unwrap();
        let store = Store::new(data.path().to_owned());
        let mut kept = Autosaver::new(war(ships), store, Plan::Host, missions(None));
        let mut times = Vec::new();
        for _ in 0..turns {
            for output in kept.handle(Input::Turn) {
                if let Output::Ask(id, job) = output {
                    times.push(timed(job));
                    kept.handle(Input::Finished(id, Answer::Done(String::new())));
                }
            }
        }
        assert_eq!(kept.game().progress().turn, u64::from(turns));
        times.sort();
        let median = times[times.len() / 2];
        let megabytes =
            |name: &str| bytes_in(&data.path().join("games/0001").join(name)) as f64 / 1e6;
        let (autosaves, recording) = (megabytes("autosaves"), megabytes("recording.replay"));
        println!("| {ships} | {turns} | {median:.1?} | {autosaves:.1} MB | {recording:.1} MB |");
    }
}
