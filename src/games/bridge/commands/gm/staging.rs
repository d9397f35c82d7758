//! The GM's commands that set up a situation: damage, moves and settings.

use crate::common::document::Document;
use crate::games::bridge::Bridge;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, gm_or_plot};
use crate::shell::on_or_off;
use crate::starship::sim::{Facing, Heading, MAX_HEAT, Position, Settings};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    gm_or_plot("DAMAGE ship function points", damage)
        .help("Takes points from a function, past the shields and with no casualties. A negative \
               number gives them back.")
        .example("DAMAGE F0 WARP 50"),
    gm_or_plot("DMOVE ship location angle distance", dmove)
        .help("Puts a ship at an angle and distance from a place.")
        .example("DMOVE K1 F0 0 800"),
    gm_or_plot("SETP [setting value]", setp)
        .help("Lists the universe's settings, or changes one.")
        .example("SETP OVERHEATING OFF"),
    gm_or_plot("SETV ship field value", setv)
        .help("Sets a ship's COURSE, SPEED, BATTERY or HEAT, or its FRONT, RIGHT, BACK or LEFT \
               shield.")
        .example("SETV F1 SPEED 60"),
];

fn damage(mut line: Line) -> Done {
    let id = line.whole_ship()?;
    let function = line.function_of(id)?;
    let points = line.number("a number of points", -999_999..=999_999_i32)?;
    let mut call = line.end()?;
    let ship = &mut call.game.universe[id];
    let whole = ship.class.functions[function.0].points;
    let remain = &mut ship.functions[function.0].remain;
    *remain = remain.saturating_add_signed(-points).min(whole);
    let (function, spec) = ship.function(function);
    let reply = format!(
        "{} {} has {} of {} points.",
        ship.id, spec.name, function.remain, spec.points
    );
    call.staged_harm(reply)
}

fn dmove(mut line: Line) -> Done {
    let id = line.whole_ship()?;
    let origin = line.true_location()?;
    let angle = line.heading()?;
    let distance = line.number("a distance", 0..=Position::EDGE)?;
    let mut call = line.end()?;
    let ship = &mut call.game.universe[id];
    ship.position = origin.moved(angle, distance).inside();
    let reply = format!("{} is at {}.", ship.id, ship.position);
    // Forget its last position, so that the console shows it jump there and not glide.
    for crew in &mut call.game.crews {
        crew.earlier.remove(&id);
    }
    call.staged(reply)
}

/// A setting's field, with the maximum value if it is a number.
#[derive(Clone, Copy)]
enum Setting {
    Switch(fn(&mut Settings) -> &mut bool),
    Number(fn(&mut Settings) -> &mut u32, u32),
}

const SETTINGS: [(&str, Setting); 8] = [
    ("HELM HIT", Setting::Switch(|s| &mut s.helm_hit)),
    ("OVERHEATING", Setting::Switch(|s| &mut s.overheating)),
    ("INTEGRITY", Setting::Switch(|s| &mut s.integrity)),
    ("AUTO VIEW", Setting::Switch(|s| &mut s.auto_view)),
    ("DIST SPEED", Setting::Number(|s| &mut s.dist_speed, 1000)),
    (
        "HEAT DAMAGE",
        Setting::Number(|s| &mut s.heat_damage, 100_000),
    ),
    ("CLOAK RAND", Setting::Number(|s| &mut s.cloak_rand, 1000)),
    ("MOVE ENERGY", Setting::Switch(|s| &mut s.move_energy)),
];

fn show((name, setting): (&str, Setting), mut settings: Settings) -> String {
    let value = match setting {
        Setting::Switch(field) => on_or_off(*field(&mut settings)).to_owned(),
        Setting::Number(field, _) => field(&mut settings).to_string(),
    };
    format!("{name:11} {value}")
}

fn port_loss(game: &Bridge) -> Document {
    let state = on_or_off(game.seats.freeze_on_loss);
    Document::labelled(
        "PORT LOSS   ",
        format!("{state} (when ON, losing a seated port freezes the game)"),
    )
}

fn setp(mut line: Line) -> Done {
    let mut settings = line.game().universe.settings;
    if line.is_empty() {
        let lines = SETTINGS.map(|named| show(named, settings));
        return line
            .end()?
            .reveal(|game| Document::from_iter(lines) + port_loss(game));
    }
    // PORT LOSS is about seats, which a scenario's events may not touch.
    if !line.game().is_plot && line.skip("PORT") {
        line.skip("LOSS");
        let on = line.switch()?;
        let mut call = line.end()?;
        call.game.seats.freeze_on_loss = on;
        return call.reveal(port_loss);
    }
    let (name, setting) = line.keyword(&SETTINGS.map(|named| (named.0, named)))?;
    if let Some((_, second_word)) = name.split_once(' ') {
        line.skip(second_word);
    }
    match setting {
        Setting::Switch(field) => *field(&mut settings) = line.switch()?,
        Setting::Number(field, most) => *field(&mut settings) = line.number("a value", 0..=most)?,
    }
    let mut call = line.end()?;
    call.game.universe.settings = settings;
    if !settings.auto_view {
        call.game.for_each_crew(|game| game.stop_autoview());
    }
    call.staged_harm(show((name, setting), settings))
}

#[derive(Clone, Copy)]
enum Field {
    Course,
    Speed,
    Battery,
    Heat,
    Shield(Facing),
}

const FIELDS: [(&str, Field); 8] = [
    ("COURSE", Field::Course),
    ("SPEED", Field::Speed),
    ("BATTERY", Field::Battery),
    ("HEAT", Field::Heat),
    ("FRONT", Field::Shield(Facing::Front)),
    ("RIGHT", Field::Shield(Facing::Right)),
    ("BACK", Field::Shield(Facing::Back)),
    ("LEFT", Field::Shield(Facing::Left)),
];

fn setv(mut line: Line) -> Done {
    let id = line.whole_ship()?;
    let (name, field) = line.keyword(&FIELDS.map(|named| (named.0, named)))?;
    let ship = &line.game().universe[id];
    let most = match field {
        Field::Course => 3599,
        Field::Speed => ship.max_speed(),
        Field::Battery => ship.class.engines.battery,
        Field::Heat => MAX_HEAT / 100,
        Field::Shield(_) => ship.class.shields.strength,
    };
    let value = line.number("a value", 0..=most)?;
    let mut call = line.end()?;
    let ship = &mut call.game.universe[id];
    match field {
        Field::Course => {
            ship.course = Heading::new(value as i32);
            ship.heading = ship.course;
        }
        Field::Speed => ship.speed = value,
        Field::Battery => ship.battery = value,
        Field::Heat => ship.heat = value * 100,
        Field::Shield(facing) => ship.shields[facing as usize].set_strength(value),
    }
    let reply = format!("{} {name} is {value}.", ship.id);
    call.staged(reply)
}
