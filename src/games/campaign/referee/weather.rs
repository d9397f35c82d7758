//! Ion storms, in the Infolist's order: they move, join, decloak, damage and drag; new ones form; and mines fail.

use super::wound;
use crate::common::dice::Dice;
use crate::games::campaign::war::{Spot, Storm, Unit, War};

const NAMES: [&str; 12] = [
    "ALDER", "BRIAR", "CLOVER", "DOCK", "ELDER", "FERN", "GORSE", "HAZEL", "IVY", "JUNIPER",
    "KELP", "LARCH",
];
/// The percent of turns in which one forms, if there is room.
const FORMING: u32 = 35;
/// The percent of turns in which a growing one starts to fade, and the voltage at which it always does.
const PEAKING: u32 = 15;
const MOST_VOLTS: u32 = 300;
/// The DV that a dangerous one does for each volt.
const DAMAGE_A_VOLT: u32 = 2;

pub(super) fn blow(war: &mut War) {
    let mut dice = war.dice("weather");
    for storm in &mut war.storms {
        *storm = storm.after(1);
        if dice.chance(PEAKING) || storm.voltage >= MOST_VOLTS {
            storm.growth = -storm.growth.abs();
        }
    }
    war.storms.retain(|storm| storm.voltage > 0);
    join(&mut war.storms);
    for storm in war.storms.clone() {
        lash(war, &storm);
    }
    if war.storms.len() < war.most_storms as usize && dice.chance(FORMING) {
        let star = war.planets[dice.below(war.planets.len() as u32) as usize].at;
        form(war, star.plus(offset(&mut dice, 150)));
    }
    for field in &mut war.minefields {
        if war.storms.iter().any(|storm| storm.covers(field.centre)) {
            field.mines -= field.mines / 4;
        }
    }
}

fn offset(dice: &mut Dice, most: u32) -> (i32, i32) {
    let mut part = || dice.between(0, 2 * most) as i32 - most as i32;
    (part(), part())
}

/// Starts a storm, unless every name is in use.
pub(super) fn form(war: &mut War, centre: Spot) {
    let mut dice = war.dice(&format!("storm at {centre}"));
    let mut names = NAMES
        .into_iter()
        .cycle()
        .skip(war.turn as usize)
        .take(NAMES.len());
    let name = names.find(|&name| war.storms.iter().all(|storm| storm.name != name));
    war.storms.extend(name.map(|name| Storm {
        name: name.to_owned(),
        centre,
        radius: dice.between(60, 140),
        voltage: dice.between(40, 120),
        drift: offset(&mut dice, 35),
        growth: dice.between(10, 25) as i32,
    }));
}

/// A storm takes in any younger one whose centre it covers, with half its voltage.
fn join(storms: &mut Vec<Storm>) {
    for young in std::mem::take(storms) {
        match storms.iter_mut().find(|old| old.covers(young.centre)) {
            Some(old) => {
                (old.voltage, old.radius) = (
                    (old.voltage + young.voltage / 2).min(MOST_VOLTS),
                    old.radius.max(young.radius),
                )
            }
            None => storms.push(young),
        }
    }
}

/// Any storm strips cloaks. A dangerous one also harms and drags ships that are not in a planet's shelter.
fn lash(war: &mut War, storm: &Storm) {
    for id in war.such(|unit| Unit::is_afloat(unit) && storm.covers(unit.at)) {
        war[id].is_hidden = false;
        let at = war[id].at;
        if storm.is_dangerous() && war.planet_at(at).is_none() {
            let dragged = at.plus((storm.drift.0 * 3 / 4, storm.drift.1 * 3 / 4));
            if war
                .obstructions
                .iter()
                .all(|o| o.centre.distance_to_line(at, dragged) >= o.radius)
            {
                war.put(id, dragged);
            }
            wound(
                war,
                id,
                DAMAGE_A_VOLT * storm.voltage,
                storm.centre,
                &format!("was caught by the storm {}", storm.name),
            );
        }
    }
}
