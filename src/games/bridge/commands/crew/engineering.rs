//! Damage control, repairs and the transporter.

use crate::contract::scene::Condition;
use crate::contract::{Station, Tone};
use crate::games::bridge::commands::call::refuse;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, station};
use crate::games::bridge::explain;
use crate::starship::sim::{
    Assault, BOOST_HEAT, BOOST_TURNS, BURN_HEAT, GearOrder, MAX_HEAT, Order, People, Picture,
    ShipId, Transport, Way,
};

/// More people than any function holds.
const MAX_PEOPLE: u32 = 9999;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    station(&[Station::Dc], "ASSIGN function1 number function2", assign)
        .help("Moves crew from the first function to the second. Crew beyond those needed restore \
               its damage.")
        .example("ASSIGN DC 3 SHIELD"),
    station(&[Station::Eng], "DESTRUCT ON|OFF", destruct)
        .help("Starts or stops the countdown to blowing up our own ship. Starting needs condition \
               BLUE.")
        .example("DESTRUCT OFF"),
    station(&[Station::Eng], "REPAIR starbase function", repair)
        .help("Has a base, planet or repair ship mend a function fully, within transporter range \
               and speed. With our own id, fits a spare to a destroyed one.")
        .example("REPAIR F0 WARP"),
    station(&[Station::Eng], "BOOST beam|function", boost)
        .help("Ours. Overdrives a beam, IMPULSE, SHIELD or HELM for two turns. That \
               makes 30 heat, and the function burns out if the heat ends above 60.")
        .example("BOOST IMPULSE").needing(|gear| gear.overdrive > 0),
    station(&[Station::Eng], "TRANSPORT CREW|PASSENGERS|MARINES number TO|FROM ship_id function", transport)
        .help("Moves people to or from a function of a ship whose shield is down or weak. Ours: \
               marines go at any speed, within 700, through a weak shield that faces us. To fetch \
               them, name no function.")
        .example("TRANSPORT CREW 5 TO F1 WARP"),
];

fn assign(mut line: Line) -> Done {
    let from = line.function()?;
    let count = line.number("a number of crew", 1..=MAX_PEOPLE)?;
    let to = line.function()?;
    let mut call = line.end()?;
    call.order(Order::Assign(from, count, to))?;
    let [from, to] = [from, to].map(|id| {
        let (function, spec) = call.ship().function(id);
        format!(
            "{} (now {}, needs {})",
            spec.name, function.crew, spec.needed
        )
    });
    call.confirm(format!("Moved {count} crew from {from} to {to}."))
}

fn destruct(mut line: Line) -> Done {
    let on = line.switch()?;
    let mut call = line.end()?;
    if on && call.ship().manned && call.game.crew().condition != Condition::Blue {
        return refuse("That takes two officers: SEC must first set CONDITION BLUE.");
    }
    call.order(Order::Destruct(on))?;
    let text = match call.ship().countdown {
        Some(turns) => format!(
            "We will self-destruct in {}. DESTRUCT OFF stops it.",
            explain::count(turns, "turn")
        ),
        None => "There is no countdown.".to_owned(),
    };
    call.tell_others(call.game.aboard(), Tone::Alert, &text);
    call.game.headline(if on {
        "SELF-DESTRUCT"
    } else {
        "Countdown stopped"
    });
    call.confirm(text)
}

fn repair(mut line: Line) -> Done {
    let base = line.ship()?;
    let id = line.function()?;
    let mut call = line.end()?;
    call.order(Order::Repair(base, id))?;
    let name = &call.ship().function(id).1.name;
    call.confirm(match base == call.game.crew().ship {
        true => format!("A spare is fitted to {name}. Surplus crew can now restore it."),
        false => format!("{name} is fully repaired."),
    })
}

fn transport(mut line: Line) -> Done {
    let people = line.keyword(&[
        ("CREW", Some(People::Crew)),
        ("PASSENGERS", Some(People::Passengers)),
        ("MARINES", None),
    ])?;
    let count = line.number("a number of people", 1..=MAX_PEOPLE)?;
    let way = line.keyword(&[("TO", Way::To), ("FROM", Way::From)])?;
    let other = line.ship()?;
    let Some(people) = people else {
        return transport_marines(line, count, way, other);
    };
    // Refuse before parsing the function, whose error would list the functions of an unseen ship.
    let game = line.game();
    if let Err(why) = game.universe.sees(game.crew().ship, other, Picture::Poor) {
        line.word("a function")?;
        return refuse(explain::unseen(line.end()?.game.view(), why));
    }
    let function = line.function_of(other)?;
    let mut call = line.end()?;
    call.order(Order::Transport(Transport {
        people,
        count,
        way,
        other,
        function,
    }))?;
    call.confirm(format!("Transporting {count} {}.", explain::people(people)))
}

fn transport_marines(mut line: Line, count: u32, way: Way, other: ShipId) -> Done {
    let to = match way {
        Way::To => Some(line.function_aboard(other)?),
        // They are fetched from wherever they are, so a function is allowed but means nothing.
        Way::From => line.maybe(|line| line.function_aboard(other))?.and(None),
    };
    line.end()?
        .work_gear(GearOrder::Assault(Assault { count, other, to }), |_| {
            format!("Transporting {}.", explain::count(count, "marine"))
        })
}

fn boost(mut line: Line) -> Done {
    // BEAM calls a beam by its id, so that will do for its function.
    let beams = &line.game().ship().class.beams;
    let beam = beams
        .iter()
        .find(|beam| beam.id.eq_ignore_ascii_case(line.rest().trim()));
    let function = match beam.map(|beam| beam.function) {
        Some(function) => line.word("a beam").map(|_| function)?,
        None => line.function()?,
    };
    line.end()?.work_gear(GearOrder::Boost(function), |view| {
        let (name, heat) = (
            &view.ship().function(function).1.name,
            view.ship().heat + BOOST_HEAT,
        );
        let fate = if heat > BURN_HEAT {
            ", and it will burn out"
        } else {
            ""
        };
        format!(
            "{name} is overdriven for {BOOST_TURNS} turns. Heat will reach {}{fate}.",
            heat.min(MAX_HEAT) / 100
        )
    })
}
