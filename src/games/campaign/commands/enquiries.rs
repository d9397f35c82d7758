//! Commands that only report.

use super::{Command, Reply, Run::Report, Words, command};
use crate::common::document::Document;
use crate::games::campaign::reports;
use crate::games::campaign::war::{Spot, View};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    command("STATUS", Report(|view, _| Ok(reports::status(view))))
        .help("Gives the turn's news, our squadrons, the enemies in sight and the nearest \
               targets."),
    command("NEWS [turn]", Report(news))
        .help("Repeats the news of one of the last five turns."),
    command("SCORE", Report(|view, _| Ok(reports::score(view))))
        .help("Gives our points, and the others' at the last census or once the war is over."),
    command("MAP [place [light_years]]", Report(map))
        .help("Draws the galaxy as we know it, or the space round a place."),
    command("UNITS [unit]", Report(units))
        .help("Lists our ships and starbases, or tells all about one."),
    command("COLONIES", Report(|view, _| Ok(reports::colonies(view))))
        .help("Lists our planets."),
    command("STARS [place]", Report(|view, words| Ok(reports::stars(view, centre(view, words)?))))
        .help("Lists the fifteen stars nearest to a place, or to our capital."),
    command("TELL star", Report(|view, words| Ok(reports::tell(view, words.star(view)?).into())))
        .help("Says all that we know of a star's planet."),
    command("ZONE place", Report(|view, words| Ok(reports::zone(view, words.place(view)?).into())))
        .help("Says who holds the space at a place, as far as we know."),
    command("ENEMY", Report(|view, _| Ok(reports::enemies(view))))
        .help("Lists the enemy units that we have seen lately."),
    command("FIELDS", Report(|view, _| Ok(reports::fields(view))))
        .help("Lists our watch zones, the storms, and the minefields and obstructions that we know of."),
    command("DESIGNS", Report(|view, _| Ok(reports::designs(view))))
        .help("Lists what our starbases can build, and our nation's economy and special mission."),
];

fn centre(view: View, words: &mut Words) -> Reply<Spot> {
    Ok(words
        .maybe(|words| words.place(view))?
        .unwrap_or(view.spot(view.side.capital)))
}

fn news(view: View, words: &mut Words) -> Reply<Document> {
    let turn = words
        .maybe(|words| words.number("a turn", 1..=view.turn()))?
        .unwrap_or(view.turn() - 1);
    Ok(Document::from_iter(reports::news(view, turn)).or("We have no news of that turn."))
}

fn map(view: View, words: &mut Words) -> Reply<Document> {
    let centre = words.maybe(|words| words.place(view))?;
    let reach = words
        .maybe(|words| words.number("light-years", 20..=2000))?
        .unwrap_or(350);
    Ok(reports::map(view, centre.map(|centre| (centre, reach))))
}

fn units(view: View, words: &mut Words) -> Reply<Document> {
    Ok(match words.maybe(|words| words.unit(view))? {
        Some(id) => reports::unit(view, &view.side.units[&id.number]).into(),
        None => reports::units(view),
    })
}
