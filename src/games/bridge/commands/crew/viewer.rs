//! The helm's control of the main console.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::contract::Station;
use crate::contract::scene::{Mode, View, Volume};
use crate::games::bridge::commands::call::{Call, refuse};
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, station};
use crate::games::bridge::crew::Centre;
use crate::starship::sim::{Position, ShipId};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    station(&[Station::Helm], "AUTOVIEW [ON|OFF]", autoview)
        .help("Keeps our ship in the centre of the console, or shows whether it is.")
        .example("AUTOVIEW ON"),
    station(&[Station::Helm], "COLOUR number",
        |line| set(line, ("a colour scheme", "Colour"), 0..=4, |view| &mut view.colour))
        .help("Sets the console's colours: 0 full, 1 grey ships, 2 black and blue, 3 four \
               colours, 4 black and white.")
        .example("COLOUR 1"),
    station(&[Station::Helm], "MAGNIFY number",
        |line| set(line, ("a magnification", "Magnify"), 1..=300, |view| &mut view.magnify))
        .help("Sets the size of ships on the console, 1 to 300. It starts at 130.")
        .example("MAGNIFY 200"),
    station(&[Station::Helm], "MODE TACTICAL|STRATEGIC", mode)
        .help("Shows what the sensors see now, or the map of last known positions.")
        .example("MODE STRATEGIC"),
    station(&[Station::Helm], "SCALE number|AUTO", scale)
        .help("Sets the TSU from the centre of the console to its edge. With AUTO the view also \
               closes in on a fight, while AUTOVIEW is on.")
        .example("SCALE 5000"),
    station(&[Station::Helm], "STARS size",
        |line| set(line, ("a size", "Star size"), 1..=100, |view| &mut view.star_size))
        .help("Sets the size of stars on the console, 1 to 100. It starts at 20.")
        .example("STARS 40"),
    station(&[Station::Helm], "TRACK ship_id", track)
        .help("Keeps a ship's last known position in the centre of the console.")
        .example("TRACK F1"),
    station(&[Station::Helm], "VIEW [location]", view)
        .help("Centres the console on a place, or on where our ship is now.")
        .example("VIEW K1"),
    station(&[Station::Helm], "VOLUME [level]", volume)
        .help("Sets how loud the ship's sounds are, 0 to 10, or shows it. It starts at 7.")
        .example("VOLUME 4"),
];

fn autoview(mut line: Line) -> Done {
    let on = line.maybe(|line| line.switch())?;
    let mut call = line.end()?;
    let own = call.game.crew().ship;
    match on {
        Some(true) => follow(&mut call, own)?,
        Some(false) => call.game.stop_autoview(),
        None => {}
    }
    call.reply(if call.game.crew().autoview() {
        "AUTOVIEW ON"
    } else {
        "AUTOVIEW OFF"
    })
}

fn track(mut line: Line) -> Done {
    let ship = line.ship()?;
    let mut call = line.end()?;
    follow(&mut call, ship)?;
    call.reply(format!("Tracking {}.", call.game.universe[ship].id))
}

fn follow(call: &mut Call, ship: ShipId) -> Done {
    if ship == call.game.crew().ship && !call.game.universe.settings.auto_view {
        return refuse("The GM has switched AUTOVIEW off in this universe. Use VIEW to keep up.");
    }
    call.game.crew_mut().centre = Centre::Follow(ship);
    Ok(())
}

fn view(mut line: Line) -> Done {
    let place = line.maybe(Line::location)?;
    let mut call = line.end()?;
    let place = place.unwrap_or(call.ship().position);
    call.game.crew_mut().centre = Centre::Fixed(place);
    call.reply(format!("View centred on {place}."))
}

fn mode(mut line: Line) -> Done {
    let modes = [("TACTICAL", Mode::Tactical), ("STRATEGIC", Mode::Strategic)];
    let (name, mode) = line.keyword(&modes.map(|named| (named.0, named)))?;
    let mut call = line.end()?;
    call.game.crew_mut().view.mode = mode;
    call.reply(format!("Mode {name}."))
}

fn scale(mut line: Line) -> Done {
    let scale = match line.skip("AUTO") {
        true => None,
        false => Some(line.number("a scale", 1..=Position::EDGE)?),
    };
    let mut call = line.end()?;
    let crew = call.game.crew_mut();
    (crew.closes_in, crew.view.scale) = (scale.is_none(), scale.unwrap_or(crew.view.scale));
    let closer = if crew.closes_in {
        ", or closer in a fight"
    } else {
        ""
    };
    let reply = format!("Scale {}{closer}.", crew.view.scale);
    call.reply(reply)
}

fn volume(mut line: Line) -> Done {
    let level = line.maybe(|line| line.number("a volume", 0..=Volume::FULL.0))?;
    let mut call = line.end()?;
    let volume = level.map_or(call.game.crew().view.volume, Volume);
    call.game.crew_mut().view.volume = volume;
    call.reply(format!("Volume {}.", volume.0))
}

/// Sets one of the console's numbers, and confirms it under its `name`.
fn set<T>(
    mut line: Line,
    (what, name): (&str, &str),
    range: RangeInclusive<T>,
    field: fn(&mut View) -> &mut T,
) -> Done
where
    T: FromStr + PartialOrd + Display + Copy,
{
    let number = line.number(what, range)?;
    let mut call = line.end()?;
    *field(&mut call.game.crew_mut().view) = number;
    call.reply(format!("{name} {number}."))
}
