//! Where things are, and how to get there.

use crate::games::bridge::commands::call::refuse;
use crate::games::bridge::commands::line::{Done, Line, Stop};
use crate::games::bridge::commands::{Command, officer};
use crate::games::bridge::explain::count;
use crate::games::bridge::{explain, reports};
use crate::shell::suggest;
use crate::starship::captain::Place;
use crate::starship::sim::{self, Picture};

/// Turns in a minute of play, at two seconds a turn.
const TURNS_A_MINUTE: u32 = 30;

/// The highest speed that ETA and INTERCEPT accept.
const MAX_SPEED: u32 = 9999;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    officer("DIRECT end_location [start_location]", direct)
        .help("Gives the heading and distance to a place, from our ship or from another place.")
        .example("DIRECT K1"),
    officer("ETA start_location speed end_location", eta)
        .help("Gives the time that a journey takes, and the stardate of arrival.")
        .example("ETA F0 60 K1"),
    officer("FROM ship_id [start_ship_id]", from)
        .help("Lists ten known objects, with headings and distances from another ship.")
        .example("FROM F2"),
    officer("HAZARDS", |line| line.end()?.report(reports::hazards))
        .help("Lists the ten nearest mines, buoys, obstructions and pieces of terrain."),
    officer("INTERCEPT ship_id [speed]", intercept)
        .help("Gives the course and speed that meet a ship on our sensors.")
        .example("INTERCEPT F1 40"),
    officer("RECON", |line| line.end()?.report(reports::recon))
        .help("Lists what our own sensors detect now."),
    officer("SYSTEMS [start_system]", systems)
        .help("Lists ten star systems.")
        .example("SYSTEMS SOL"),
    officer("TELL system", tell)
        .help("Says what is known of a star system.")
        .example("TELL SOL"),
    officer("THINGS [ship_id]", things)
        .help("Lists ten known objects at their last known positions."),
    officer("ZONE location", zone)
        .help("Says who owns the space at a place.")
        .example("ZONE K1"),
];

fn direct(mut line: Line) -> Done {
    let goal = line.place()?;
    let start = line.maybe(Line::location)?;
    let mut call = line.end()?;
    let end = call.game.view().locate(goal);
    if start.is_none() {
        call.game.crew_mut().goal = Some(goal);
    }
    let start = start.unwrap_or(call.ship().position);
    call.reply(format!(
        "Heading {}  Distance {}",
        start.bearing(end),
        start.distance(end)
    ))
}

fn eta(mut line: Line) -> Done {
    let start = line.location()?;
    let speed = line.number("a speed", 1..=MAX_SPEED)?;
    let distance = start.distance(line.location()?);
    let mut call = line.end()?;
    let turns = distance.div_ceil(speed);
    call.reply(format!(
        "Distance {distance} at speed {speed} takes {}, or {:.1} minutes of play.\nArrival at \
         stardate {}.",
        count(turns, "turn"),
        f64::from(turns) / f64::from(TURNS_A_MINUTE),
        call.game.universe.stardate.after(turns)
    ))
}

fn from(mut line: Line) -> Done {
    let origin = line.ship()?;
    let start = line.maybe(Line::ship)?;
    line.end()?
        .report(|view| reports::objects(view, Some(origin), start))
}

fn things(mut line: Line) -> Done {
    let start = line.maybe(Line::ship)?;
    line.end()?
        .report(|view| reports::objects(view, None, start))
}

fn intercept(mut line: Line) -> Done {
    let target = line.ship()?;
    let given = line.maybe(|line| line.number("a speed", 1..=MAX_SPEED))?;
    let mut call = line.end()?;
    call.game.crew_mut().goal = Some(Place::Ship(target));
    let (game, ship) = (&call.game, call.ship());
    if let Err(why) = game.universe.sees(game.crew().ship, target, Picture::Poor) {
        return refuse(explain::unseen(game.view(), why));
    }
    let quarry = &game.universe[target];
    // With no speed given, try the present speed, then the safe speed, then the maximum.
    let speeds = given.map_or(vec![ship.speed, ship.safe_speed(), ship.max_speed()], |s| {
        vec![s]
    });
    let solve = |&speed: &u32| Some((speed, sim::intercept(ship.position, speed, quarry.track())?));
    let Some((speed, (meeting, turns))) = speeds.iter().filter(|&&s| s > 0).find_map(solve) else {
        return refuse(format!(
            "{} cannot be caught at speed {}: it is making {} on course {}.",
            quarry.id,
            given.unwrap_or(ship.max_speed()),
            quarry.true_speed(),
            quarry.heading
        ));
    };
    let course = ship.position.bearing(meeting);
    let mut text = format!(
        "Course {course}  Speed {speed}  meets {} in {}.",
        quarry.id,
        count(turns, "turn")
    );
    if speed > ship.max_speed() {
        text += &format!(" Our top speed is {}.", ship.max_speed());
    }
    call.reply(text)
}

/// Reads a star's name, and returns its index.
fn star(line: &mut Line) -> Done<usize> {
    let word = line.word("a star's name")?;
    let names = line
        .game()
        .universe
        .stars
        .iter()
        .map(|star| star.name.as_str());
    names
        .clone()
        .position(|name| name.eq_ignore_ascii_case(word))
        .ok_or_else(|| {
            let guess = suggest(word, names);
            Stop::Unparsed(format!(
                "There is no star {word}.{guess} SYSTEMS lists them."
            ))
        })
}

fn systems(mut line: Line) -> Done {
    let start = line.maybe(star)?.unwrap_or(0);
    line.end()?.report(|view| reports::systems(view, start))
}

fn tell(mut line: Line) -> Done {
    let star = star(&mut line)?;
    line.end()?.report(|view| {
        let star = &view.stars()[star];
        format!(
            "System {}\n{}\n{}",
            star.name,
            reports::zone(view, star.position),
            star.status
        )
    })
}

fn zone(mut line: Line) -> Done {
    let place = line.location()?;
    line.end()?.report(|view| reports::zone(view, place))
}
