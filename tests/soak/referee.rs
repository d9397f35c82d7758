//! A GM who pulls cables, turns the clock back, and sends the crew on its tour.

use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::Duration;

use super::memory::resident;
use super::table::Table;
use crate::chain::live::Wire;
use crate::support::Host;

/// How many times in a soak each cable is pulled and each kind of restore is made.
const UPSETS: u32 = 10;

/// How long a debrief takes to reach all three terminals of the chain. At this pace a crew can die
/// eight times a second, and a terminal that falls 64 KB behind is meant to lose replies.
const DEBRIEFING: Duration = Duration::from_millis(1500);

/// Types at the GM's terminal, and gives the rest of the line that holds `answer`.
pub fn ask(host: &mut Host, line: &str, answer: &str) -> String {
    host.gm.forget();
    // A death brings a debrief too, so only what follows the echo is the answer.
    host.gm.enter(line).expect(&format!("{line}\n"));
    host.gm.rest_of_line(answer)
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

/// Plays so many turns, however often they are taken back, and gives the MB used after each tenth:
/// by the host, and by its windows.
pub fn referee(host: &mut Host, table: &Table, wire: &Wire, turns: u64) -> (Vec<f64>, Vec<f64>) {
    let stretch = turns / u64::from(UPSETS) / 3;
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
        // Once the tour has ended NEXT is refused, and the fight goes on.
        host.gm.enter("END WON Soaked").enter("NEXT 1");
        play(host);
        host.gm.enter("END WON Soaked");
        ask(host, "SCENARIO soak.toml", "UNDO takes it back");
        let windows = host
            .windows()
            .iter()
            .map(|window| resident(window))
            .sum::<f64>();
        (resident(&host.id().to_string()), windows)
    };
    (0..UPSETS).map(tenth).collect()
}
