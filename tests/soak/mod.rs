//! A tour of duty at eight busy terminals and a panel, with cables pulled and saves restored along the way.
//!
//! It plays 1,000 turns, or `SOAK_TURNS`. docs/performance.md has the command for the whole soak.
#![cfg(target_os = "linux")]

#[path = "../benches/common/memory.rs"]
mod memory;
mod officer;
#[cfg(feature = "outside-programs")]
mod outside;
mod referee;
mod table;

use std::fs::File;
use std::thread;

use crate::chain::live::Wire;
use crate::support::{Cable, Host, Launch, Screen, eventually};
use officer::Officer;
use referee::{ask, referee};
use table::{Adjourn, Table};

/// About as fast as every turn can be saved.
const TURN_MS: &str = if cfg!(debug_assertions) { "25" } else { "4" };

fn relay(up: &str, down: &str) -> Host {
    Launch::new(&["term", "--plain", "--up", up, "--down", down])
        .on_terminal()
        .0
}

#[test]
fn every_command_is_answered_once_and_memory_stays_flat() {
    soak(1000, |mut launch| {
        launch.command.arg("--headless");
        launch
    });
}

/// Soaks the host that `furnish` makes, and returns how many windows it had open at the end.
fn soak(turns: u64, furnish: impl FnOnce(Launch) -> Launch) -> usize {
    let turns = std::env::var("SOAK_TURNS").map_or(turns, |turns| turns.parse().unwrap());
    let direct = [(); 3].map(|()| Cable::plugged());
    let (wires, (last_cable, dumb)) = ([Wire::new(), Wire::new()], Cable::plugged());
    let fast = |device: String| device + ",115200";
    let ports = direct
        .iter()
        .map(|(cable, _)| cable.device())
        .chain([wires[0].near()])
        .map(fast);
    let mut launch = Launch::new(&[
        "host",
        "soak.toml",
        "--tour",
        "soak",
        "--start",
        "--turn-ms",
        TURN_MS,
        "--listen",
        "0",
    ]);
    for port in ports {
        launch.command.args(["--port", &port]);
    }
    let mut host = furnish(launch)
        .with_file("soak.toml", include_str!("soak.toml"))
        .piped();
    let address = host.address();
    let relays = [
        relay(&fast(wires[0].far()), &fast(wires[1].near())),
        relay(&fast(wires[1].far()), &fast(last_cable.device())),
    ];
    host.gm.expect("now has 3 terminals");
    let laptops = [(); 2].map(|()| Screen::connect(&address).greeted());
    ask(&mut host, "SEAT", "port 7: ");
    let mut panel = Screen::connect(&address).greeted();
    ask(&mut host, "GIVE ENG 8", "ENG");
    panel.send("TERM TYPE VT100\rPANEL ON\r").expect("Battery");

    let table = &Table::default();
    let ((memory, windows), answers) = thread::scope(|scope| {
        let adjourn = Adjourn(table);
        let mut seeds = 0..;
        let mut officer = |screen: &Screen| Officer::new(screen.keyboard(), seeds.next().unwrap());
        let mut seats = Vec::new();
        for (mut cable, screen) in direct {
            let (officer, mut screen) = (officer(&screen), Some(screen));
            seats.push(scope.spawn(move || {
                table.seat(officer, |officer| {
                    officer.terminal = File::open("/dev/null").unwrap();
                    cable.pull_out(screen.take().unwrap());
                    officer.terminal = screen.insert(cable.plug_in()).keyboard();
                })
            }));
        }
        for screen in laptops {
            let (mut officer, address) = (officer(&screen), address.clone());
            seats.push(scope.spawn(move || {
                officer.send("\r");
                let code = eventually("a code", || {
                    officer.read();
                    officer.code.clone()
                });
                table.seat(officer, |officer| {
                    officer.terminal = Screen::connect(&address).keyboard();
                    officer.send(&format!("REJOIN {code}\r"));
                    officer.code = None;
                    eventually("the seat back", || {
                        officer.read();
                        officer.code.clone()
                    });
                })
            }));
        }
        for screen in [&relays[0].gm, &relays[1].gm, &dumb] {
            let officer = officer(screen);
            seats.push(scope.spawn(move || table.seat_on_chain(officer)));
        }
        let memory = referee(&mut host, table, &wires[1], turns);
        drop(adjourn);
        (
            memory,
            Vec::from_iter(seats.into_iter().map(|seat| seat.join().unwrap())),
        )
    });

    println!(
        "{turns} turns. Numbered commands answered: {answers:?}. Resident MB: {memory:.1?}. The windows': {windows:.1?}"
    );
    assert!(answers.iter().all(|&count| count > 0), "{answers:?}");
    // On a busy machine the queue of turns waiting for the disk may still be filling in a short run.
    let allowance = if turns < 50_000 { 39.0 } else { 3.9 };
    for memory in [memory, windows] {
        assert!(memory[9] < memory[4] + allowance, "{memory:?}");
    }
    panel.forget();
    panel.send("\x0c").expect("Battery");
    let open = host.windows().len();
    ask(&mut host, "QUIT", "Goodbye");
    assert!(
        host.wait().success() && !host.log().contains("fault") && !host.log().contains("panicked"),
        "{}",
        host.log()
    );
    open
}
