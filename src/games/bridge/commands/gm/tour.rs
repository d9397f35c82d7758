//! The GM's commands for the officers of a tour.

use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, gm_or_plot};
use crate::starship::scenario::KNACKS;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    gm_or_plot("TEST knack target [flag]", test)
        .help("Calls for a skill roll.")
        .example("TEST HAGGLING 8"),
];

fn test(mut line: Line) -> Done {
    let knack = KNACKS[line.part("knack", &KNACKS)?];
    let target: u32 = line.number("a target", 2..=20)?;
    let flag = line.maybe(|line| line.name("a flag's name", 24))?;
    let mut call = line.end()?;
    let total = call.game.universe.dice.between(1, 6) + call.game.universe.dice.between(1, 6) + 1;
    let text = format!(
        "The crew tries {}: {total} against {target}. {}",
        knack.to_lowercase(),
        if total >= target {
            "Success."
        } else {
            "Failure."
        }
    );
    call.game.tell_all(crate::contract::Tone::Notice, &text);
    call.game.headline(text);
    if let Some(flag) = flag {
        if total >= target {
            call.game.progress.flags.insert(flag)
        } else {
            call.game.progress.flags.remove(&flag)
        };
    }
    Ok(())
}

impl crate::games::bridge::Bridge {
    pub(crate) fn has_knack(&self, _: &str) -> bool {
        false
    }
}
