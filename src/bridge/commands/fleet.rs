//! Intelligence on other ships, and orders to those in the crew's command.

use super::comms::can_call;
use super::{Access, Command};
use crate::bridge::call::{Call, refuse};
use crate::bridge::line::{Done, Line};
use crate::captain::{Mind, Mission, Obedience, Pace, Place, Post};
use crate::game::Station;
use crate::sim::{Order, Position, ShipId};

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "DETAIL",
        alias: None,
        access: Access::Stations(&[Station::Comms, Station::Strat]),
        syntax: "ship_id",
        help: "Shows a ship's class, ratings and name, and its mission if it is in our command.",
        example: "DETAIL F1",
        run: detail,
    },
    Command {
        name: "MODIFY",
        alias: None,
        access: Access::Stations(&[Station::Comms]),
        syntax: "ship_id angle distance",
        help: "Sets where a ship keeps station, the angle being from its leader's bow.",
        example: "MODIFY F1 900 1000",
        run: modify,
    },
    Command {
        name: "MODSPEED",
        alias: None,
        access: Access::Stations(&[Station::Comms]),
        syntax: "ship_id speed|FULL|SAFE [rotate]",
        help: "Sets a ship's speed, and how many tenths of a degree a turn it circles its leader, \
               -450 to 450.",
        example: "MODSPEED F1 SAFE 50",
        run: modspeed,
    },
    Command {
        name: "ORDER",
        alias: None,
        access: Access::Stations(&[Station::Comms]),
        syntax: "ship_id mission",
        help: "Gives a ship in our command a mission: WAIT, LOWER, RETREAT [location], GOTO \
               location; ATTACK, ESCORT, FLEET or SHADOW a ship; PATROL, SCOUT or TRADE between \
               two locations.",
        example: "ORDER F2 ATTACK K1",
        run: order,
    },
];

fn detail(mut line: Line) -> Done {
    let id = line.ship()?;
    let mut call = line.end()?;
    let (game, ship) = (&*call.game, &call.game.universe[id]);
    if !game.fix(id).is_some_and(|fix| fix.identified) {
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

/// Ends the line, and checks that `ship` takes the crew's orders and can hear them.
fn reach(line: Line, ship: ShipId) -> Done<Call> {
    let call = line.end()?;
    can_call(&call, ship)?;
    let (game, id) = (&*call.game, &call.game.universe[ship].id);
    match game.minds[ship.0].obedience {
        _ if game.commands(ship) && game.universe[ship].can_talk() => Ok(call),
        _ if game.commands(ship) => refuse(format!("{id} does not answer.")),
        Obedience::Alert => refuse(format!(
            "{id} takes our orders only under condition RED or BLUE."
        )),
        _ => refuse(format!("{id} is not in our command.")),
    }
}

fn acknowledge(mut call: Call, ship: ShipId, what: &str) -> Done {
    call.confirm(format!(
        "{} acknowledges: {what}.",
        call.game.universe[ship].id
    ))
}

fn order(mut line: Line) -> Done {
    let ship = line.ship()?;
    let mut forms = Mission::FORMS.to_vec();
    forms.push(("LOWER", ""));
    let choices: Vec<_> = forms.iter().map(|&form| (form.0, form)).collect();
    let (name, takes) = line.keyword(&choices)?;
    if name == "LOWER" {
        let call = reach(line, ship)?;
        call.game.minds[ship.0].lower_shields();
        return acknowledge(call, ship, "shields down for ten turns");
    }
    let mut places = Vec::new();
    while let Some(place) = line.maybe(Line::place)? {
        places.push(place);
    }
    let id = &line.game().universe[ship].id;
    let mission = Mission::new(name, &places).ok_or_else(|| {
        line.mistake(format!(
            "The form of that mission is: ORDER {id} {}.",
            format!("{name} {takes}").trim()
        ))
    })?;
    if places.contains(&Place::Ship(ship)) && mission.subject().is_some() {
        return Err(line.mistake(format!("{id} cannot {name} itself.")));
    }
    let call = reach(line, ship)?;
    let game = &mut *call.game;
    for place in places {
        if let Place::Ship(other) = place {
            game.universe.pass_on(other, game.crew().ship, ship);
        }
    }
    let mind = &mut game.minds[ship.0];
    mind.assign(mission);
    if mind.captain == 0 {
        mind.captain = Mind::ACTING_CAPTAIN;
    }
    game.story.voices[ship.0].purpose = None;
    let purpose = game.purpose(ship);
    acknowledge(call, ship, &format!("our mission is {purpose}"))
}

fn modify(mut line: Line) -> Done {
    let ship = line.ship()?;
    let angle = line.heading()?;
    let distance = line.number("a distance", 0..=Position::EDGE)?;
    let call = reach(line, ship)?;
    call.game.minds[ship.0].post = Some(Post { angle, distance });
    acknowledge(
        call,
        ship,
        &format!("station at angle {angle}, distance {distance}"),
    )
}

fn modspeed(mut line: Line) -> Done {
    let ship = line.ship()?;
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
    let call = reach(line, ship)?;
    let (mind, universe) = (&mut call.game.minds[ship.0], &mut call.game.universe);
    (mind.pace, mind.rotate) = (pace, rotate);
    let speed = pace.speed(&universe[ship]);
    if mind.captain == 0 {
        // It is in one piece, since it answered, so nothing can hinder this.
        let _ = universe.order(ship, Order::Speed(speed));
    }
    match rotate {
        0 => acknowledge(call, ship, &format!("speed {speed}")),
        _ => acknowledge(call, ship, &format!("speed {speed}, circling at {rotate}")),
    }
}
