//! A scenario's ships: where they start, what they have been told, and what they say.

use std::sync::Arc;

use anyhow::Result;
use toml::Spanned;

use super::art::portrait_named;
use super::build::side_named;
use super::faults::every;
use super::format::ShipEntry;
use super::source::Source;
use super::values::{Name, Prose};
use super::{Briefed, Catalogue, CrewPlan, Difficulty, Reply, Variation, Voice};
use crate::common::text;
use crate::contract::Art;
use crate::starship::captain::{Mind, Mission, Obedience, Pace, Place, Roster};
use crate::starship::sim::{Class, People, Ship, ShipId, Universe};

/// The most ships in a game.
pub const MAX_SHIPS: usize = 10_000;

/// The most characters in a ship's id.
pub const MAX_ID: usize = 6;

pub(super) struct Yard<'a> {
    pub source: &'a Source,
    pub classes: &'a Catalogue,
}

impl Yard<'_> {
    pub(super) fn launch_all(&self, universe: &mut Universe) -> Result<()> {
        let ids = self.source.file.ship.iter().map(|ship| &ship.id);
        self.source.at_most(ids.clone(), MAX_SHIPS, "ships")?;
        self.source.distinct(ids, MAX_ID, "ship")?;
        let entries = self.source.file.ship.iter();
        for ship in every(entries.map(|entry| self.launch(entry, universe)))? {
            universe.add(ship);
        }
        Ok(())
    }

    fn launch(&self, entry: &ShipEntry, universe: &Universe) -> Result<Ship> {
        let (source, id) = (self.source, &entry.id.get_ref().0);
        let taken = format_args!("{id} is already a star's name");
        source.ensure(universe.star_named(id).is_none(), &entry.id, taken)?;
        let class = &class_named(source, &entry.class, self.classes)?;
        let side = side_named(source, &entry.side, &universe.sides)?;
        let mut ship = Ship::new(id.clone(), Arc::clone(class), side, entry.at.0);
        if let Some(name) = &entry.name {
            ship.name = name.line();
        }
        if let Some(active) = entry.active.as_ref().filter(|_| entry.reserve) {
            source.ensure(
                !active.get_ref(),
                active,
                "a `reserve` is inactive until it is called",
            )?;
        }
        ship.active =
            !entry.reserve && entry.active.as_ref().is_none_or(|active| *active.get_ref());
        (ship.gear.is_reserve, ship.gear.is_steadfast) = (entry.reserve, entry.steadfast);
        ship.heading = entry.course.heading();
        ship.course = ship.heading;
        if let Some(speed) = &entry.speed {
            ship.speed = speed.get_ref().0;
            let too_fast = format_args!("a {}'s top speed is {}", class.name, ship.max_speed());
            source.ensure(ship.speed <= ship.max_speed(), speed, too_fast)?;
        }
        if let Some(proximity) = &entry.proximity {
            for (tube, spec) in ship.tubes.iter_mut().zip(&class.tubes) {
                tube.proximity = proximity.get_ref().0;
                let too_far = format_args!("{}'s blast radius is {}", spec.id, spec.blast_radius);
                source.ensure(tube.proximity <= spec.blast_radius, proximity, too_far)?;
            }
        }
        if let Some(passengers) = &entry.passengers {
            let (count, room) = (passengers.get_ref().0, ship.room_for(People::Passengers));
            let crowded = format_args!("a {} has room for {room} passengers", class.name);
            source.ensure(count <= room, passengers, crowded)?;
            ship.embark(People::Passengers, count);
        }
        for (name, points) in &entry.damage {
            let function = source.find(
                name,
                "function",
                class.functions.iter().map(|it| it.name.as_str()),
            )?;
            let remain = &mut ship.functions[function].remain;
            *remain = remain.saturating_sub(points.0);
        }
        source.ensure(
            entry.damage.is_empty() || ship.hull_before_fail() > 0,
            &entry.id,
            "that much `damage` would destroy it",
        )?;
        ship.speed = ship.speed.min(ship.max_speed());
        Ok(ship)
    }
}

pub(super) fn ship_named(source: &Source, name: &Name, universe: &Universe) -> Result<ShipId> {
    let ids = universe.ships.iter().map(|ship| ship.id.as_str());
    source.find(name, "ship", ids).map(ShipId)
}

pub(super) fn class_named(source: &Source, name: &Name, classes: &Catalogue) -> Result<Arc<Class>> {
    source.find(name, "class", classes.keys().map(String::as_str))?;
    Ok(Arc::clone(&classes[&name.get_ref().0]))
}

/// The ships marked `known`, for each crew.
pub(super) fn known(source: &Source, crews: &[CrewPlan]) -> Vec<Briefed> {
    let known = source
        .file
        .ship
        .iter()
        .enumerate()
        .filter(|(_, entry)| entry.known);
    known
        .flat_map(|(index, _)| crews.iter().map(move |crew| (ShipId(index), crew.ship)))
        .collect()
}

pub(super) fn variations(source: &Source) -> Result<Vec<Variation>> {
    let variation = |entry: &ShipEntry| {
        Ok(Variation {
            scatter: entry.scatter.0,
            is_destroyed: entry.destroyed,
            levels: source.choose_each(&entry.difficulty, "difficulty", &Difficulty::NAMED)?,
        })
    };
    every(source.file.ship.iter().map(variation))
}

/// Each ship's standing orders. A ship knows where the ships in its mission start.
pub(super) fn minds(
    source: &Source,
    roster: &Roster,
    universe: &Universe,
    crew: ShipId,
    briefed: &mut Vec<Briefed>,
) -> Result<Vec<Mind>> {
    let mind = |(id, entry): (ShipId, &ShipEntry)| {
        let mut mind = Mind::commanded();
        if let Some(number) = &entry.captain {
            mind.captain = number.get_ref().0;
            let unknown = format_args!(
                "there is no captain {}: choose from {}",
                mind.captain,
                roster.numbers()
            );
            source.ensure(roster.has(mind.captain), number, unknown)?;
        }
        mind.pace = entry.pace.map_or(Pace::Safe, |pace| Pace::Speed(pace.0));
        mind.obedience = match &entry.obeys {
            Some(name) => source.choose(name, "way to obey", &OBEDIENCE)?,
            None if universe[id].side == universe[crew].side => Obedience::Always,
            None => Obedience::Never,
        };
        if let Some(written) = &entry.mission {
            source.ensure(
                mind.captain != 0,
                written,
                "a mission needs a captain other than 0",
            )?;
            let (mission, places) = mission(source, written, universe)?;
            source.ensure(
                mission.subject() != Some(id),
                written,
                "a mission needs another ship",
            )?;
            for place in places {
                if let Place::Ship(other) = place {
                    briefed.push((other, id));
                }
            }
            mind.assign(mission);
        }
        Ok(mind)
    };
    every(universe.ship_ids().zip(&source.file.ship).map(mind))
}

const OBEDIENCE: [(&str, Obedience); 3] = [
    ("always", Obedience::Always),
    ("alert", Obedience::Alert),
    ("never", Obedience::Never),
];

/// Reads a mission, written as it would be typed to ORDER.
fn mission(
    source: &Source,
    written: &Spanned<String>,
    universe: &Universe,
) -> Result<(Mission, Vec<Place>)> {
    let typed = text::printable(written.get_ref()).to_ascii_uppercase();
    let mut words = typed.split_whitespace();
    let name = words.next().unwrap_or_default();
    let place = |word| {
        let unknown = || source.fault(written, format!("{word} is no ship, star or x.y location"));
        Place::named(word, universe, |_| true).ok_or_else(unknown)
    };
    let places: Vec<_> = words.map(place).collect::<Result<_>>()?;
    let mission = Mission::new(name, &places).ok_or_else(|| {
        let forms = Mission::FORMS.map(|(name, takes)| format!("{name} {takes}").trim().to_owned());
        source.fault(
            written,
            format!("a mission is one of: {}", forms.join(", ")),
        )
    })?;
    Ok((mission, places))
}

pub(super) fn voices(source: &Source, art: &Art) -> Result<Vec<Voice>> {
    let file = &source.file;
    let line = |prose: &Option<Prose>| prose.as_ref().map(Prose::line);
    let voice = |entry: &ShipEntry| {
        Ok(Voice {
            speaker: line(&entry.speaker),
            portrait: portrait_named(source, &entry.portrait, art)?,
            purpose: line(&entry.purpose),
            cover: line(&entry.cover),
            hello: line(&entry.hello),
            news: line(&entry.news).or_else(|| line(&file.news)),
            replies: (entry.replies.iter().map(Spanned::get_ref))
                .map(|reply| Reply {
                    words: reply.words.iter().map(Prose::line).collect(),
                    text: reply.text.line(),
                })
                .collect(),
        })
    };
    file.ship.iter().map(voice).collect()
}
