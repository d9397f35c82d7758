//! Commands that only report.

use super::{Command, Reply, Run::Report, Words, command};
use crate::games::campaign::reports;
use crate::games::campaign::war::{Spot, View};

pub const COMMANDS: &[Command] = &[
    command(
        "STATUS",
        "",
        "Gives the turn's news, our squadrons, the enemies in sight and the nearest targets.",
        Report(|view, _| Ok(reports::status(view))),
    ),
    command(
        "NEWS",
        "[turn]",
        "Repeats the news of one of the last five turns.",
        Report(news),
    ),
    command(
        "SCORE",
        "",
        "Gives our points, and every side's once the war is over.",
        Report(|view, _| Ok(reports::score(view))),
    ),
    command(
        "MAP",
        "[place [light_years]]",
        "Draws the galaxy as we know it, or the space round a place.",
        Report(map),
    ),
    command(
        "UNITS",
        "[unit]",
        "Lists our ships and starbases, or tells all about one.",
        Report(units),
    ),
    command(
        "COLONIES",
        "",
        "Lists our planets.",
        Report(|view, _| Ok(reports::colonies(view))),
    ),
    command(
        "STARS",
        "[place]",
        "Lists the fifteen stars nearest to a place, or to our capital.",
        Report(|view, words| Ok(reports::stars(view, centre(view, words)?))),
    ),
    command(
        "TELL",
        "star",
        "Says all that we know of a star's planet.",
        Report(|view, words| Ok(reports::tell(view, words.star(view)?))),
    ),
    command(
        "ZONE",
        "place",
        "Says who holds the space at a place, as far as we know.",
        Report(|view, words| Ok(reports::zone(view, words.place(view)?))),
    ),
    command(
        "ENEMY",
        "",
        "Lists the enemy units that we have seen lately.",
        Report(|view, _| Ok(reports::enemies(view))),
    ),
    command(
        "FIELDS",
        "",
        "Lists our watch zones, and the minefields and obstructions that we know of.",
        Report(|view, _| Ok(reports::fields(view))),
    ),
    command(
        "DESIGNS",
        "",
        "Lists what our starbases can build.",
        Report(|view, _| Ok(reports::designs(view))),
    ),
];

fn centre(view: View, words: &mut Words) -> Reply<Spot> {
    Ok(words
        .maybe(|words| words.place(view))?
        .unwrap_or(view.spot(view.side.capital)))
}

fn news(view: View, words: &mut Words) -> Reply {
    let turn = words
        .maybe(|words| words.number("a turn", 1..=view.turn()))?
        .unwrap_or(view.turn() - 1);
    let lines = reports::news(view, turn);
    Ok(if lines.is_empty() {
        "We have no news of that turn.".to_owned()
    } else {
        lines.join("\n")
    })
}

fn map(view: View, words: &mut Words) -> Reply {
    let centre = words.maybe(|words| words.place(view))?;
    let reach = words
        .maybe(|words| words.number("light-years", 20..=2000))?
        .unwrap_or(350);
    Ok(reports::map(view, centre.map(|centre| (centre, reach))))
}

fn units(view: View, words: &mut Words) -> Reply {
    Ok(match words.maybe(|words| words.unit(view))? {
        Some(id) => reports::unit(view, &view.side.units[&id.number]),
        None => reports::units(view),
    })
}
