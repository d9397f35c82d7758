//! The GM's commands for ships: making, activating, killing, reviving and manning them.

use std::sync::Arc;

use crate::common::text;
use crate::games::bridge::commands::call::refuse;
use crate::games::bridge::commands::line::{Done, Line, Stop};
use crate::games::bridge::commands::{Command, find, gm_or_plot};
use crate::games::bridge::turn::Clock;
use crate::starship::captain::{Mind, Morale};
use crate::starship::scenario::{MAX_ID, MAX_SHIPS};
use crate::starship::sim::{Relation, Ship};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    gm_or_plot("ACTIVATE ship", |line| activate(line, true))
        .help("Brings an inactive ship into play.")
        .example("ACTIVATE K1"),
    gm_or_plot("ADJUST CREW|PASSENGERS|CASUALTIES ship function number", adjust)
        .help("Sets how many such people a function has, or with + or - changes it.")
        .example("ADJUST CREW F0 WARP -5"),
    gm_or_plot("AS ship command", work)
        .help("Gives any officer's command aboard any ship. Its captain may overrule it, unless \
               that is captain 0.")
        .example("AS K1 COURSE 900"),
    gm_or_plot("DEACTIVATE ship", |line| activate(line, false))
        .help("Takes a ship out of play, to wait frozen and unseen.")
        .example("DEACTIVATE K1"),
    gm_or_plot("EXHUME ship", exhume)
        .help("Brings a destroyed ship back whole, where it died.")
        .example("EXHUME K1"),
    gm_or_plot("KILL ship", kill)
        .help("Destroys a ship.")
        .example("KILL K1"),
    gm_or_plot("SIDE ship side", side)
        .help("Moves a ship to another side.")
        .example("SIDE K1 FLEET"),
    gm_or_plot("SPAWN class id side location [captain] [AT angle distance]", spawn)
        .help("Makes a new ship at a place, or at an angle and distance from it. It has captain 1 \
            unless another is given. An id such as K# takes the next free number.")
        .example("SPAWN JACKAL K# RAIDERS F0 AT 900 3000"),
    gm_or_plot("SUPPLY ship", supply)
        .help("Repairs a ship fully, and refills its crew, shields, battery, spares and \
               magazines.")
        .example("SUPPLY F0"),
];

fn activate(mut line: Line, active: bool) -> Done {
    let id = line.whole_ship()?;
    let mut call = line.end()?;
    let ship = &mut call.game.universe[id];
    if ship.manned && !active {
        return refuse(format!(
            "{} has a crew aboard. FREEZE stops the game.",
            ship.id
        ));
    }
    ship.active = active;
    let reply = format!(
        "{} is {}.",
        ship.id,
        if active { "active" } else { "inactive" }
    );
    call.staged_harm(reply)
}

#[derive(Clone, Copy)]
enum Who {
    Crew,
    Passengers,
    Casualties,
}

fn adjust(mut line: Line) -> Done {
    let kinds = [
        ("CREW", Who::Crew),
        ("PASSENGERS", Who::Passengers),
        ("CASUALTIES", Who::Casualties),
    ];
    let (name, who) = line.keyword(&kinds.map(|named| (named.0, named)))?;
    let id = line.any_ship()?;
    let function = line.function_of(id)?;
    let relative = line.rest().starts_with(['+', '-']);
    let number: i32 = line.number("a number of people", -99_999..=99_999)?;
    let mut call = line.end()?;
    let ship = &mut call.game.universe[id];
    let (state, spec) = (
        &mut ship.functions[function.0],
        &ship.class.functions[function.0],
    );
    let (room, count) = match who {
        Who::Crew => (state.room_for_crew(spec), &mut state.crew),
        Who::Passengers => (state.room(spec), &mut state.passengers),
        Who::Casualties => (
            99_999_u32.saturating_sub(state.casualties),
            &mut state.casualties,
        ),
    };
    let wanted = if relative { *count } else { 0 }.saturating_add_signed(number);
    if wanted > *count + room {
        return refuse(format!(
            "{} {} has room for {} {name}.",
            ship.id,
            spec.name,
            *count + room
        ));
    }
    *count = wanted;
    let reply = format!("{} {} has {wanted} {name}.", ship.id, spec.name);
    call.staged(reply)
}

fn work(mut line: Line) -> Done {
    let ship = line.whole_ship()?;
    let command = line.text("a command")?;
    let (mut game, seat, may_run) = line.delegate();
    let manned = game.universe[ship].manned;
    let found = find(command.split(' ').next().unwrap_or_default());
    if let Some(found) =
        found.filter(|found| found.name == "AS" || !(manned || found.is_shipboard()))
    {
        return Err(Stop::Unparsed(format!(
            "{} cannot be given aboard {}. Type it without AS.",
            found.name, game.universe[ship].id
        )));
    }
    if !manned {
        game.catch_up_aboard(ship);
    }
    game.for_ship(ship, |game| game.execute(seat, command, may_run))
}

fn exhume(mut line: Line) -> Done {
    let id = line.any_ship()?;
    let mut call = line.end()?;
    let ship = &mut call.game.universe[id];
    if !ship.destroyed {
        return refuse(format!(
            "{0} is not destroyed. SUPPLY {0} repairs it.",
            ship.id
        ));
    }
    (ship.destroyed, ship.active) = (false, true);
    ship.refit();
    ship.muster(id);
    let mut reply = format!("{} is whole again.", ship.id);
    if ship.manned && matches!(call.game.clock, Clock::Over { .. }) {
        call.game.clock = Clock::Frozen;
        reply += " DMOVE can take it out of danger, and RESUME plays on.";
    }
    call.game.minds[id.0].morale = Morale::Steady;
    call.staged(reply)
}

fn kill(mut line: Line) -> Done {
    let id = line.whole_ship()?;
    let mut call = line.end()?;
    let ship = &mut call.game.universe[id];
    // Wreck it and let the rules destroy it, so that everyone in range sees it happen.
    ship.active = true;
    for function in &mut ship.functions {
        function.remain = 0;
    }
    let reply = format!("{} is destroyed.", ship.id);
    call.staged_harm(reply)
}

fn side(mut line: Line) -> Done {
    let (id, side) = (line.whole_ship()?, line.side()?);
    let mut call = line.end()?;
    if call.game.universe[id].manned {
        return refuse("A crew keeps its side. RELATION changes who its friends are.");
    }
    let ship = &mut call.game.universe[id];
    (ship.side, ship.gear.is_prize) = (side, false);
    call.game.enlist(id);
    let universe = &call.game.universe;
    let reply = format!("{} is on side {}.", universe[id].id, universe[side].name);
    call.staged(reply)
}

fn new_id(line: &mut Line) -> Done<String> {
    let stem = line
        .peek()
        .and_then(|word| word.strip_suffix('#'))
        .filter(|stem| text::is_name(stem));
    if let Some(stem) = stem.map(str::to_ascii_uppercase) {
        line.next_word();
        return line
            .game()
            .free_id(&stem)
            .ok_or_else(|| line.mistake(format!("An id has at most {MAX_ID} characters.")));
    }
    let (id, universe) = (line.name("an id", MAX_ID)?, &line.game().universe);
    if universe.ship_named(&id).is_some() || universe.star_named(&id).is_some() {
        return Err(line.mistake(format!("{id} is taken. Choose another id.")));
    }
    Ok(id)
}

fn spawn(mut line: Line) -> Done {
    let classes = Arc::clone(&line.game().classes);
    let names: Vec<_> = classes.keys().collect();
    let class = Arc::clone(&classes[names[line.part("class", &names)?]]);
    let id = new_id(&mut line)?;
    let (side, origin) = (line.side()?, line.true_location()?);
    let has_captain = line
        .peek()
        .is_some_and(|word| !word.eq_ignore_ascii_case("AT"));
    let captain = if has_captain {
        line.captain()?
    } else {
        Mind::ACTING_CAPTAIN
    };
    let place = line.offset_from(origin)?;
    let mut call = line.end()?;
    let game = &mut call.game;
    if game.universe.ships.len() >= MAX_SHIPS {
        return refuse(format!(
            "The limit is {MAX_SHIPS} ships. EXHUME can bring one back."
        ));
    }
    let reply = format!("{id}, a {}, is at {place}.", class.name);
    let crews_side = game.universe[game.crews[0].ship].side;
    let class = match game.universe.side_relation(crews_side, side) {
        Relation::Friend => class,
        _ => game.story.difficulty.scale(&class),
    };
    let new = game.launch(Ship::new(id, class, side, place));
    if game.is_plot {
        game.progress.spawned.push(new);
    }
    game.appoint(captain, new);
    game.enlist(new);
    call.staged(reply)
}

fn supply(mut line: Line) -> Done {
    let id = line.whole_ship()?;
    let mut call = line.end()?;
    call.game.universe[id].refit();
    call.game.universe[id].muster(id);
    let reply = format!("{} is repaired and resupplied.", call.game.universe[id].id);
    call.staged(reply)
}
