//! The real program under strain: a paste of SPAWNs, a crowd, hostile guests and a long evening. Linux only.
//!
//! `cargo bench --bench strain -- guests` runs one part.

mod common;
#[path = "../support/mod.rs"]
pub mod support;
#[path = "../common/text.rs"]
pub mod text;

use std::io::{self, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use bridgecrew::store::{Recording, Store};
use common::memory::megabytes;
use common::{battle, report, resident};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use support::{Launch, Screen};

fn main() {
    let wanted = std::env::args()
        .skip(1)
        .find(|arg| arg != "--bench")
        .unwrap_or_default();
    let parts: [(&str, fn()); 4] = [
        ("spawns", spawns),
        ("crowd", crowd),
        ("guests", guests),
        ("evening", evening),
    ];
    for (_, part) in parts.into_iter().filter(|(name, _)| name.contains(&wanted)) {
        part();
    }
}

fn millis<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn median(run: impl FnMut() -> f64) -> f64 {
    let mut times = Vec::from_iter(std::iter::repeat_with(run).take(7));
    times.sort_by(f64::total_cmp);
    times[3]
}

/// Each time is the whole run of the program.
fn spawns() {
    let ways: [(&str, &str, &[&str]); 2] = [
        (
            "a script",
            "gm: ",
            &["run", "skirmish", "--script", "spawns"],
        ),
        ("the GM's console", "", &["host", "skirmish", "--headless"]),
    ];
    for (name, speaker, args) in ways {
        for stem in [None, Some("K#")] {
            let [few, many] = [1000, 4000].map(|count| {
                let spawn = |n: u32| {
                    let id = stem.map_or(format!("S{n}"), str::to_owned);
                    format!(
                        "{speaker}SPAWN JACKAL {id} RAIDERS {}.{}\n",
                        300_000 + n % 64 * 3000,
                        300_000 + n / 64 * 3000
                    )
                };
                let lines = String::from_iter((0..count).map(spawn)) + speaker + "QUIT\n";
                median(|| {
                    let (mut launch, mut file) = (
                        Launch::new(args).with_file("spawns", &lines),
                        tempfile::tempfile().unwrap(),
                    );
                    file.write_all(lines.as_bytes())
                        .and_then(|()| io::Seek::rewind(&mut file))
                        .unwrap();
                    millis(|| {
                        let said = launch.command.stdin(file).output().unwrap().stdout;
                        assert_eq!(
                            String::from_utf8_lossy(&said)
                                .matches("a JACKAL, is at")
                                .count(),
                            count as usize
                        );
                    })
                })
            });
            let what = format!(
                "SPAWN {} from {name}: {few:.0} and {many:.0} ms",
                stem.unwrap_or("S1")
            );
            report(&what, many / few, 5.0, "times");
        }
    }
}

fn crowd() {
    let mut rng = Pcg32::seed_from_u64(9000);
    let mut scenario = battle(1);
    for n in 1..1000 {
        let (class, side) = (
            ["MONARCH", "COOK", "PICKET", "JACKAL", "AUGUR"][n % 5],
            ["FLEET", "RAIDERS"][n % 2],
        );
        let [x, y] = [(); 2].map(|()| rng.random_range(298_250..301_750));
        scenario +=
            &format!("[[ship]]\nid = 'S{n}'\nclass = '{class}'\nside = '{side}'\nat = '{x}.{y}'\n");
    }
    let launch = Launch::new(&["host", "crowd.toml", "--headless", "--seed", "1"]);
    let mut host = launch.with_file("crowd.toml", &scenario).piped();
    host.gm.expect("GM> ");
    let turns = (0..40).map(|_| {
        thread::sleep(Duration::from_millis(200));
        millis(|| host.gm.ask("STEP"))
    });
    let slowest = turns.fold(0.0, f64::max);
    report(
        "1,000 ships within 5,000 TSU: slowest of 40 turns",
        slowest / 20.0,
        5.0,
        "%",
    );
    let process = host.id().to_string();
    let what = format!(
        "the same: peak memory ({:.0} MB at the end)",
        resident(&process)
    );
    report(&what, megabytes(&process, "VmHWM:"), 60.0, "MB");
}

/// An officer's slowest answer while one guest misbehaves, and then four. The clock is stopped, so no command waits for a turn.
fn guests() {
    [1, 4].into_iter().for_each(behind_guests);
}

fn behind_guests(count: usize) {
    let long = "WHO;".repeat(59) + "WHO\r";
    let heavy = "THINGS;".repeat(33) + "THINGS\r";
    let tricks = [
        ("long reports", &*heavy),
        ("reports", "THINGS\rHELP\rRECON\rWHO\r"),
        ("full lines", &long),
        ("mistakes", "xyzzy plugh\rHELP xyzzy\r"),
        ("passwords", "OPEN FLEET\rguess\r"),
        ("codes", "REJOIN ABCDEF\r"),
        ("files", "LOG words\rMACSAVE\rPORT 1 RESET\r"),
        (
            "settings",
            "TERM TYPE VT100\rPANEL ON\r\x0c\tTERM WIDTH 40\r",
        ),
        ("noise", "\x1b[\u{fffd}\x01\x13\x11\x03\x08~"),
        ("reconnecting", ""),
    ];
    for (game, command) in [
        (&["host", "battle.toml"][..], "WHO"),
        (&["campaign"], "STATUS"),
    ] {
        let args = [game, &["--headless", "--listen", "127.0.0.1:0"]].concat();
        let mut host = Launch::new(&args)
            .with_file("battle.toml", &battle(100))
            .piped();
        let address = host.address();
        let mut officer = Screen::connect(&address).greeted();
        if game == ["campaign"] {
            for line in ["OPEN FLEET", "swordfish", "swordfish"] {
                officer.enter(line);
                thread::sleep(Duration::from_secs(1));
            }
            officer.expect("FLEET> ");
        }
        let (mut slowest, mut worst) = (0.0, "");
        for (name, keys) in tricks {
            let is_on = Arc::new(AtomicBool::new(true));
            for _ in 0..count {
                let (address, keys, is_on) = (address.clone(), keys.to_owned(), is_on.clone());
                thread::spawn(move || misbehave(&address, &keys, &is_on));
            }
            for _ in 0..20 {
                thread::sleep(Duration::from_millis(150));
                officer.forget();
                let time = millis(|| officer.ask(command));
                if time > slowest {
                    (slowest, worst) = (time, name);
                }
            }
            is_on.store(false, Ordering::Relaxed);
        }
        report(
            &format!(
                "{}: slowest {command}, behind {worst} from {count}",
                game[0]
            ),
            slowest,
            20.0,
            "ms",
        );
    }
}

/// Types `keys` as fast as the host takes them or, with none, connects again and again.
fn misbehave(address: &str, keys: &str, is_on: &AtomicBool) -> io::Result<()> {
    while is_on.load(Ordering::Relaxed) {
        let mut socket = TcpStream::connect(address)?;
        let mut screen = socket.try_clone()?;
        socket.write_all(b"ME Guest\r")?;
        thread::spawn(move || io::copy(&mut screen, &mut io::sink()));
        socket.set_write_timeout(Some(Duration::from_millis(100)))?;
        while !keys.is_empty() && is_on.load(Ordering::Relaxed) {
            let _ = socket.write_all(keys.repeat(100).as_bytes());
        }
        thread::sleep(Duration::from_millis(2));
        let _ = socket.shutdown(std::net::Shutdown::Both);
    }
    Ok(())
}

/// Three hours of ships on patrol, with the crew among them.
fn evening() {
    for ships in [30, 300] {
        let mut scenario = battle(1);
        for n in 1..ships {
            let (x, y) = (291_000 + n % 17 * 1100, 291_000 + n / 17 * 1100);
            scenario += &format!(
                "[[ship]]\nid = 'S{n}'\nclass = 'COOK'\nside = 'FLEET'\nat = '{x}.{y}'\nmission = 'patrol {x}.{y} {y}.{x}'\n"
            );
        }
        let launch = Launch::new(&["host", "evening.toml", "--headless", "--seed", "1"]);
        let mut host = launch.with_file("evening.toml", &scenario).piped();
        host.gm.expect("GM> ");
        (0..54).for_each(|_| drop(host.gm.ask("STEP 100")));
        host.gm.enter("QUIT");
        host.wait();

        let data = host.folder().join("data");
        let path = Store::new(data.clone()).games()[0].recording();
        let (mut recording, mut rng) = (None, Pcg32::seed_from_u64(9000));
        let opening = millis(|| recording = Recording::open(&path).ok());
        let mut recording = recording.unwrap();
        assert!(recording.turns().len() >= 5400);
        let seeks = (0..200).map(|_| {
            millis(|| {
                recording
                    .frame(rng.random_range(0..5400))
                    .unwrap()
                    .truth
                    .turn
            })
        });
        report(
            &format!("{ships} ships: slowest seek (opening takes {opening:.0} ms)"),
            seeks.fold(0.0, f64::max),
            100.0,
            "ms",
        );
        let resume = median(|| {
            let (launch, mut host) = (
                Launch::without_data(&[
                    "host",
                    "--resume",
                    "--headless",
                    "--data",
                    data.to_str().unwrap(),
                ]),
                None,
            );
            millis(|| host.insert(launch.piped()).gm.expect("GM> "))
        });
        report(&format!("{ships} ships: resuming"), resume, 250.0, "ms");
    }
}
