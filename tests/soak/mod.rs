//! A long game at eight busy terminals and a panel, with cables pulled and saves restored along the way.
//!
//! It plays 1,000 turns. For the whole soak: `SOAK_TURNS=100000 cargo test --release --test all soak:: -- --nocapture`.
#![cfg(target_os = "linux")]

#[path = "../benches/common/memory.rs"]
mod memory;
mod officer;

use std::fs::File;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use crate::chain::live::Wire;
use crate::support::{Cable, Host, Launch, Screen, eventually};
use memory::resident;
use officer::Officer;

/// How many times in a soak each cable is pulled and each kind of restore is made.
const UPSETS: u32 = 10;

/// About as fast as every turn can be saved.
const TURN_MS: &str = if cfg!(debug_assertions) { "25" } else { "4" };

/// How long a debrief takes to reach all three terminals of the chain. At this pace a crew can die
/// eight times a second, and a terminal that falls 64 KB behind is meant to lose replies.
const DEBRIEFING: Duration = Duration::from_millis(1500);

/// What the GM and the officers tell each other.
#[derive(Default)]
struct Table {
    over: AtomicBool,
    /// How many times the GM has called for the cables to be pulled.
    pulls: AtomicU32,
    /// Odd while the chain's cable is out.
    chain: AtomicU32,
}

impl Table {
    /// Keeps an officer typing, and calls `pull` whenever the cables are to be pulled.
    fn seat(&self, mut officer: Officer, mut pull: impl FnMut(&mut Officer)) -> u32 {
        let (_adjourn, mut pulled) = (Adjourn(self), 0);
        officer.recover();
        while !self.over.load(SeqCst) {
            officer.ask(|| false);
            if pulled < self.pulls.load(SeqCst) {
                pulled = self.pulls.load(SeqCst);
                officer.send("QUIT half a li");
                pull(&mut officer);
                officer.recover();
            }
        }
        officer.answers
    }

    /// The same for a terminal beyond a cable that is pulled without its knowing.
    fn seat_on_chain(&self, mut officer: Officer) -> u32 {
        let (_adjourn, mut sure_of) = (Adjourn(self), u32::MAX);
        while !self.over.load(SeqCst) {
            let state = self.chain.load(SeqCst);
            if officer.ask(|| self.chain.load(SeqCst) != sure_of) && state.is_multiple_of(2) {
                sure_of = state;
            }
        }
        officer.answers
    }
}

/// Stops everyone if anyone panics.
struct Adjourn<'a>(&'a Table);

impl Drop for Adjourn<'_> {
    fn drop(&mut self) {
        self.0.over.store(true, SeqCst);
    }
}

fn relay(up: &str, down: &str) -> Host {
    Launch::new(&["term", "--plain", "--up", up, "--down", down])
        .on_terminal()
        .0
}

/// Types at the GM's terminal, and gives the rest of the line that holds `answer`.
fn ask(host: &mut Host, line: &str, answer: &str) -> String {
    host.gm.forget();
    host.gm.enter(line).rest_of_line(answer)
}

fn turn(host: &mut Host) -> u64 {
    // If the crew has died, it is rescued.
    if ask(host, "EXHUME F0", "F0 is ").starts_with("whole") {
        thread::sleep(DEBRIEFING);
    }
    host.gm.enter("RESUME");
    let time = ask(host, "DEBRIEF", "\nTime ");
    let parts = time.split(',').next().unwrap().trim().split(':');
    parts.fold(0, |seconds, part| {
        seconds * 60 + part.parse::<u64>().unwrap()
    }) / 2
}

/// Plays so many turns, however often they are taken back, and gives the MB used after each tenth.
fn referee(host: &mut Host, table: &Table, wire: &Wire, turns: u64) -> Vec<f64> {
    let stretch = turns / u64::from(UPSETS) / 2;
    let play = |host: &mut Host| {
        let goal = turn(host) + stretch;
        while turn(host) < goal {
            assert!(!table.over.load(SeqCst), "an officer has given up");
            thread::sleep(Duration::from_millis(100));
        }
    };
    let tenth = |round| {
        ask(host, &format!("SAVE soak{round}"), "aved");
        host.gm
            .enter(["TROUBLE failure", "TROUBLE storm"][round as usize % 2]);
        table.pulls.fetch_add(1, SeqCst);
        table.chain.fetch_add(1, SeqCst);
        wire.set_plugged(false);
        play(host);
        wire.set_plugged(true);
        table.chain.fetch_add(1, SeqCst);
        ask(host, "REWIND 20", "has rewound");
        play(host);
        if round % 2 == 0 {
            ask(host, &format!("RESTORE soak{round}"), "has restored");
        }
        resident(&host.id().to_string())
    };
    (0..UPSETS).map(tenth).collect()
}

#[test]
fn every_command_is_answered_once_and_memory_stays_flat() {
    let turns = std::env::var("SOAK_TURNS").map_or(1000, |turns| turns.parse().unwrap());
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
        "--headless",
        "--start",
        "--turn-ms",
        TURN_MS,
        "--listen",
        "0",
    ]);
    for port in ports {
        launch.command.args(["--port", &port]);
    }
    let mut host = launch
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
    let (memory, answers) = thread::scope(|scope| {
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

    println!("{turns} turns. Numbered commands answered: {answers:?}. Resident MB: {memory:.1?}");
    assert!(answers.iter().all(|&count| count > 0), "{answers:?}");
    // On a busy machine the queue of turns waiting for the disk may still be filling in a short run.
    let allowance = if turns < 50_000 { 39.0 } else { 3.9 };
    assert!(memory[9] < memory[4] + allowance, "{memory:?}");
    panel.forget();
    panel.send("\x0c").expect("Battery");
    ask(&mut host, "QUIT", "Goodbye");
    assert!(
        host.wait().success() && !host.log().contains("fault") && !host.log().contains("panicked"),
        "{}",
        host.log()
    );
}
