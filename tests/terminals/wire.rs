//! A panel on a simulated wire. The benchmark uses it too.

use std::time::Duration;

use bridgecrew::contract::panel::Panel;
use bridgecrew::contract::{Output, Tone};

use super::battle::SEAT;
use super::desk::Desk;

pub const TURN: Duration = Duration::from_secs(2);

/// How long after each turn the screen is current. The turn's notices go first, and so do a command
/// and its reply in every other turn.
pub fn lags(model: &str, frames: &[(Panel, Vec<Output>)], baud: u32) -> Vec<Duration> {
    let char_time = Duration::from_secs(10) / baud;
    let mut desk = Desk::new(model);
    let Some(((first, _), frames)) = frames.split_first() else {
        return Vec::new();
    };
    desk.show(first).output();

    let mut backlog = Duration::ZERO;
    let lags = frames.iter().zip(0..).map(|((panel, outputs), turn)| {
        if turn % 2 == 0 {
            desk.type_in("COURSE 1800\r")
                .say(Tone::Reply, "Course 1800.")
                .terminal
                .prompt("0> ");
        }
        for output in outputs {
            if let Output::Say(SEAT, message) = output {
                desk.terminal.say(message, desk.now);
            }
        }
        // What a turn has no time for is charged to the next, though a newer picture might replace it.
        let lag = backlog + char_time * desk.show(panel).output().len() as u32;
        backlog = lag.saturating_sub(TURN);
        lag
    });
    lags.collect()
}
