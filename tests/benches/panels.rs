//! Panels in mid-battle: how soon they are current, their bytes against ncurses, and the echo behind them.

#![allow(
    missing_docs,
    reason = "the helpers are public only because the benchmark uses few of them"
)]

#[path = "../terminals/battle.rs"]
pub mod battle;
#[path = "../terminals/desk.rs"]
pub mod desk;
#[path = "../terminals/glass.rs"]
pub mod glass;
#[path = "../terminals/peer.rs"]
pub mod peer;
#[path = "../support/mod.rs"]
pub mod support;
#[path = "../common/text.rs"]
pub mod text;
#[path = "../terminals/wire.rs"]
pub mod wire;

use std::io::{Read, Write};
use std::thread;
use std::time::{Duration, Instant};

use bridgecrew::contract::Station;
use support::{Launch, Screen};

/// Battles that nothing was tuned on.
const SEEDS: std::ops::Range<u64> = 7000..7010;
const TURNS: usize = 40;
/// One character at 9600 baud.
const CHARACTER: Duration = Duration::from_micros(1042);

fn main() {
    let battles = SEEDS.map(battle::battle);
    let films: Vec<_> = battles
        .flat_map(|game| Station::ALL.map(|station| battle::frames(&game, station, TURNS)))
        .filter(|film| film.len() > 1)
        .collect();

    println!(
        "type     bytes a turn  ncurses   current at 2400 baud: median, 99%, worst, within a turn   echo at 9600: median, worst"
    );
    for entry @ (model, _) in peer::ENTRIES {
        let mut lags: Vec<_> = films
            .iter()
            .flat_map(|film| wire::lags(model, film, 2400))
            .collect();
        lags.sort();
        let within =
            100.0 * lags.partition_point(|&lag| lag <= wire::TURN) as f64 / lags.len() as f64;
        let bytes = films.iter().map(|film| {
            peer::bytes(
                entry,
                &Vec::from_iter(film.iter().map(|frame| frame.0.clone())),
            )
        });
        let (ours, theirs) =
            bytes.fold((0, 0), |sum, (ours, theirs)| (sum.0 + ours, sum.1 + theirs));
        let echoes = echoes(model);
        println!(
            "{model:8} {:12.1} {:8.1}   {:.2?} {:.2?} {:.2?} {within:.2}% of {}   {:.1?} {:.1?}",
            ours as f64 / lags.len() as f64,
            theirs as f64 / lags.len() as f64,
            lags[lags.len() / 2],
            lags[lags.len() * 99 / 100],
            lags[lags.len() - 1],
            lags.len(),
            echoes[echoes.len() / 2],
            echoes[echoes.len() - 1],
        );
    }
}

/// How long keys take to come back from the real host, sorted. Each is pressed just after a page is
/// turned, so the line is always busy with the panel. A pty has no speed, so the wire's time is added.
fn echoes(model: &str) -> Vec<Duration> {
    let wiring = format!("[[port]]\ndevice = 'pty'\nbaud = 9600\ntype = '{model}'\npanel = true\n");
    let args = ["host", "skirmish", "--headless", "--wiring", "w.toml"];
    let mut host = Launch::new(&args).with_file("w.toml", &wiring).piped();
    let mut port = Screen::open(&host.gm.rest_of_line("Port 0: ")).keyboard();

    // No panel has a double quote, but a cursor code can, so three are typed.
    let (mut reader, (arrived, arrivals)) = (port.try_clone().unwrap(), std::sync::mpsc::channel());
    thread::spawn(move || {
        let (mut wire_free, mut last, mut buffer) = (Instant::now(), [0; 3], [0; 512]);
        while let Ok(count @ 1..) = reader.read(&mut buffer) {
            for &byte in &buffer[..count] {
                wire_free = wire_free.max(Instant::now()) + CHARACTER;
                last = [last[1], last[2], byte];
                if last == *b"\"\"\"" {
                    last = [0; 3];
                    let _ = arrived.send(wire_free - CHARACTER * 2);
                }
            }
        }
    });
    thread::sleep(Duration::from_secs(3));

    let echo = |sample: u64| {
        port.write_all(b"\x15\t").unwrap();
        thread::sleep(Duration::from_millis(120 + sample * 7 % 60));
        let pressed = Instant::now();
        port.write_all(b"\"\"\"").unwrap();
        arrivals.recv().unwrap() - pressed
    };
    let mut echoes: Vec<_> = (0..60).map(echo).collect();
    echoes.sort();
    echoes
}
