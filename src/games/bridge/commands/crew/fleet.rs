//! Intelligence on other ships, and orders to those in the crew's command.

use super::comms::can_call;
use crate::contract::Station;
use crate::games::bridge::commands::call::{Call, refuse};
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, Sensors, station};
use crate::games::bridge::{Bridge, explain};
use crate::starship::captain::{Arm, Mind, Mission, Obedience, Pace, Place, Post};
use crate::starship::sim::{Order, Position, ShipId};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    station(&[Station::Comms, Station::Strat], "DETAIL ship_id", detail)
        .help("Shows a ship's class, ratings and name, and its mission if it is in our command.")
        .example("DETAIL F1"),
    station(&[Station::Comms], "MODIFY ship_id angle distance", modify)
        .help("Sets where a ship keeps station, the angle being from its leader's bow.")
        .example("MODIFY F1 900 1000"),
    station(&[Station::Comms], "MODSPEED ship_id speed|FULL|SAFE [rotate]", modspeed)
        .help("Sets a ship's speed, and how many tenths of a degree a turn it circles its leader, \
               -450 to 450.")
        .example("MODSPEED F1 SAFE 50"),
    station(&[Station::Comms], "ORDER ship_id mission", order)
        .help("Gives a ship in our command, or our own automatic officers, a mission: WAIT, \
               LOWER, RETREAT [location], GOTO location; ATTACK, ESCORT, FLEET or SHADOW a ship; \
               PATROL, SCOUT or TRADE between two locations. Or how to fight: HOLD fire, FIRE at \
               will, PREFER BEAMS|MISSILES|ANY.")
        .example("ORDER F2 ATTACK K1").sensors(Sensors::UnlessGm),
];

fn detail(mut line: Line) -> Done {
    let id = line.ship()?;
    let mut call = line.end()?;
    let (game, ship) = (&call.game, &call.game.universe[id]);
    if !game.view().fix(id).is_some_and(|fix| fix.identified) {
        return refuse(format!(
            "{} has only been seen as a blob. It needs a clear picture first.",
            ship.id
        ));
    }
    let (attack, defence) = ship.class.ratings;
    let mut text = format!(
        "Ship class               {} CLASS\nDelloits Attack Rating   {attack}\nDelloits Defence \
         Rating  {defence}\nShip Name                {}",
        ship.class.name, ship.name
    );
    if game.commands(id) {
        text += &format!("\nmission                  {}", game.purpose(id));
    }
    call.reply(text)
}

/// Reads the ship to be given an order. The GM may name ships that the crew does not know of.
fn addressee(line: &mut Line) -> Done<ShipId> {
    if line.is_gm() {
        line.whole_ship()
    } else {
        line.ship()
    }
}

/// Ends the line, and checks that `ship` takes the crew's orders, can hear them, and is willing.
fn reach(line: Line, ship: ShipId) -> Done<Call> {
    let gm = line.is_gm();
    let mut call = line.end()?;
    let own = ship == call.game.crew().ship;
    if own && !gm && !call.game.crew().officers.any() {
        return refuse(format!(
            "{} is our own ship, and has no automatic officers. Name another.",
            call.ship().id
        ));
    }
    if gm || own {
        return Ok(call);
    }
    can_call(&call, ship)?;
    let game = &mut call.game;
    let id = game.universe[ship].id.clone();
    match game.obedience(ship) {
        _ if game.commands(ship) && game.universe[ship].can_talk() => {}
        _ if game.commands(ship) => return refuse(format!("{id} does not answer.")),
        Obedience::Alert => {
            return refuse(format!(
                "{id} takes our orders only under condition RED or BLUE."
            ));
        }
        _ => return refuse(format!("{id} is not in our command.")),
    }
    let Bridge {
        minds, universe, ..
    } = &mut **game;
    if minds[ship.0].consents(universe.turns, &mut universe.dice) {
        return Ok(call);
    }
    let words = game.phrase(ship, |speech| &speech.refusing, "No.");
    refuse(format!(
        "{id} refuses: \"{words}\" Try again in half a minute."
    ))
}

fn acknowledge(mut call: Call, ship: ShipId, what: &str) -> Done {
    let words = call
        .game
        .phrase(ship, |speech| &speech.obeying, "Understood.");
    call.confirm(format!(
        "{} acknowledges: \"{words} {what}.\"",
        call.game.universe[ship].id
    ))
}

/// The forms that ORDER takes.
#[derive(Clone, Copy)]
enum Form {
    Mission(&'static str, &'static str),
    Lower,
    Hold(bool),
    Prefer,
}

fn order(mut line: Line) -> Done {
    let ship = addressee(&mut line)?;
    let missions = Mission::FORMS.map(|(name, takes)| (name, Form::Mission(name, takes)));
    let others = [
        ("LOWER", Form::Lower),
        ("HOLD", Form::Hold(true)),
        ("FIRE", Form::Hold(false)),
        ("PREFER", Form::Prefer),
    ];
    match line.keyword(&[&missions[..], &others].concat())? {
        Form::Mission(name, takes) => mission(line, ship, name, takes),
        Form::Lower => {
            let mut call = reach(line, ship)?;
            call.game.minds[ship.0].lower_shields();
            acknowledge(call, ship, "Shields down for ten turns")
        }
        Form::Hold(hold) => {
            for filler in ["FIRE", "AT", "WILL"] {
                line.skip(filler);
            }
            let mut call = reach(line, ship)?;
            call.game.minds[ship.0].holding_fire = hold;
            acknowledge(
                call,
                ship,
                if hold {
                    "Holding our fire"
                } else {
                    "Firing at will"
                },
            )
        }
        Form::Prefer => {
            let (preferred, what) = line.keyword(&[
                ("BEAMS", (Some(Arm::Beams), "We will close with beams")),
                (
                    "MISSILES",
                    (Some(Arm::Missiles), "We will stand off with missiles"),
                ),
                ("ANY", (None, "We will choose our own weapons")),
            ])?;
            let mut call = reach(line, ship)?;
            call.game.minds[ship.0].preferred = preferred;
            acknowledge(call, ship, what)
        }
    }
}

fn mission(mut line: Line, ship: ShipId, name: &str, takes: &str) -> Done {
    let gm = line.is_gm();
    let mut places = Vec::new();
    while let Some(place) = line.maybe(if gm { Line::any_place } else { Line::place })? {
        places.push(place);
    }
    let id = &line.game().universe[ship].id;
    let form = format!("ORDER {id} {name} {takes}");
    let mission = Mission::new(name, &places)
        .ok_or_else(|| line.mistake(format!("The form of that mission is: {}.", form.trim())))?;
    if mission.subject() == Some(ship) {
        return Err(line.mistake(format!("{id} cannot {name} itself.")));
    }
    let mut call = reach(line, ship)?;
    let (own, game) = (call.game.crew().ship, &mut call.game);
    for place in places {
        match place {
            // Disclose nothing to a ship that shares a crew's chart, or the crew would learn it too.
            Place::Ship(other) if gm && !game.shares_chart_with_a_crew(ship) => {
                game.universe.disclose(other, ship)
            }
            Place::Ship(other) if !gm => game.universe.pass_on(other, own, ship),
            _ => {}
        }
    }
    if game.minds[ship.0].captain == 0 {
        game.appoint(Mind::ACTING_CAPTAIN, ship);
    }
    game.minds[ship.0].assign(mission);
    game.story.voices[ship.0].purpose = None;
    let purpose = explain::mission(mission, |place| match gm {
        true => place.name(&game.universe),
        false => game.view().name_of(place),
    });
    acknowledge(call, ship, &format!("Our mission is {purpose}"))
}

fn modify(mut line: Line) -> Done {
    let ship = addressee(&mut line)?;
    let angle = line.heading()?;
    let distance = line.number("a distance", 0..=Position::EDGE)?;
    let mut call = reach(line, ship)?;
    call.game.minds[ship.0].post = Some(Post { angle, distance });
    acknowledge(
        call,
        ship,
        &format!("Station at angle {angle}, distance {distance}"),
    )
}

fn modspeed(mut line: Line) -> Done {
    let ship = addressee(&mut line)?;
    let pace = if line.skip("FULL") {
        Pace::Full
    } else if line.skip("SAFE") {
        Pace::Safe
    } else {
        Pace::Speed(line.number("FULL, SAFE or a speed", 0..=300)?)
    };
    let rotate = line
        .maybe(|line| line.number("a rotation", -450..=450))?
        .unwrap_or(0);
    let mut call = reach(line, ship)?;
    let Bridge {
        minds, universe, ..
    } = &mut *call.game;
    let mind = &mut minds[ship.0];
    (mind.pace, mind.rotate) = (pace, rotate);
    let speed = pace.speed(&universe[ship]);
    if mind.captain == 0 && !universe[ship].manned {
        // The ship has just answered, so it is not destroyed and the order cannot fail.
        let _ = universe.order(ship, Order::Speed(speed));
    }
    match rotate {
        0 => acknowledge(call, ship, &format!("Speed {speed}")),
        _ => acknowledge(call, ship, &format!("Speed {speed}, circling at {rotate}")),
    }
}
