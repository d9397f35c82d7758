//! Routine notices: contacts and dangers for SCI, and position updates for STRAT.

use std::collections::BTreeSet;

use super::CrewMut;
use super::explain::count;
use super::view::SeenMissile;
use crate::contract::{Station, Tone};
use crate::starship::sim::{Contact, Event, HazardKind, Relation, ShipId, Store};

/// Turns between position updates: half a minute.
const UPDATE_INTERVAL: u64 = 15;

/// How many ships one notice names.
const NAMED: usize = 3;

impl CrewMut<'_> {
    /// Tells SCI what has come onto the sensors and what has left them.
    pub(super) fn watch_contacts(&mut self, before: &[Contact]) {
        let ship = self.ship();
        if ship.destroyed {
            return;
        }
        let is_new = |c: &&Contact| {
            before
                .binary_search_by_key(&c.ship(), |old| old.ship())
                .is_err()
        };
        let gained: Vec<_> = ship
            .contacts
            .iter()
            .filter(is_new)
            .map(|c| &self.universe[c.ship()])
            .collect();
        let places = gained.iter().map(|other| {
            let (from, to) = (ship.position, other.position);
            format!(
                "{} heading {} distance {}",
                other.id,
                from.bearing(to),
                from.distance(to)
            )
        });
        let (places, ids) = (
            brief(places),
            brief(gained.iter().map(|other| other.id.clone())),
        );
        let is_lost =
            |c: &&Contact| ship.picture_of(c.ship()).is_none() && !self.view().is_gone(c.ship());
        let lost = brief(
            before
                .iter()
                .filter(is_lost)
                .map(|c| self.universe[c.ship()].id.clone()),
        );
        if let (Some(places), Some(ids)) = (places, ids) {
            self.tell(
                &[Station::Sci],
                Tone::Notice,
                &format!("New contact: {places}."),
            );
            self.headline(format!("New contact: {ids}"));
        }
        if let Some(lost) = lost {
            self.tell(
                &[Station::Sci],
                Tone::Notice,
                &format!("Contact lost: {lost}."),
            );
            self.headline(format!("Contact lost: {lost}"));
        }
    }

    /// Warns of each ship that starts counting down, and says when one stops.
    pub(super) fn watch_countdowns(&mut self) {
        let seen = self.ship().contacts.iter().map(|contact| contact.ship());
        let ticking: BTreeSet<_> = seen
            .filter(|&ship| self.universe[ship].countdown.is_some())
            .collect();
        let warned = std::mem::replace(&mut self.crew_mut().warned, ticking.clone());
        for &id in ticking.symmetric_difference(&warned) {
            let (ship, seen) = (&self.universe[id], self.ship().picture_of(id).is_some());
            let name = ship.id.clone();
            match ship.countdown.filter(|_| seen) {
                Some(turns) => {
                    let text = format!(
                        "{name} will self-destruct in {}. Get {} TSU clear, or destroy it first.",
                        count(turns, "turn"),
                        ship.class.self_destruct.radius
                    );
                    self.tell(&[Station::Sci], Tone::Alert, &text);
                    self.headline(format!("{name} counting down"));
                }
                None if seen => self.tell(
                    &[Station::Sci],
                    Tone::Notice,
                    &format!("{name} has stopped its countdown."),
                ),
                None => {}
            }
        }
    }

    /// Warns of each new probe that is coming for the ship.
    pub(super) fn watch_probes(&mut self) {
        let is_coming =
            |seen: &SeenMissile| seen.is_probe && seen.missile.target == Some(self.crew().ship);
        let probes = self.view().missiles().filter(is_coming);
        let coming: Vec<_> = probes
            .map(|probe| (probe.missile.position, probe.missile.speed))
            .collect();
        let told = std::mem::replace(&mut self.crew_mut().probes, coming.len());
        if let Some(&(at, speed)) = coming.last().filter(|_| coming.len() > told) {
            let here = self.ship().position;
            let text = format!(
                "Probe inbound: heading {} distance {} speed {speed}. Outrun it, or shoot it \
                 down with DEFEND ON ALL.",
                here.bearing(at),
                here.distance(at)
            );
            self.tell(&[Station::Sci, Station::Beam], Tone::Alert, &text);
            self.headline("Probe inbound");
        }
    }

    /// Gives SCI its reading of ZZ, and warns STRAT of each new salvo that a decoy could spoil.
    pub(super) fn watch_gear(&mut self) {
        let is_manned =
            |game: &Self, station| !game.crew().officers.holds(station) && !game.ship().destroyed;
        if std::mem::take(&mut self.crew_mut().is_tuning)
            && self.ship().gear.dial.is_some()
            && is_manned(self, Station::Sci)
        {
            self.tell(
                &[Station::Sci],
                Tone::Notice,
                &format!("ZZ {}.", self.view().traces()),
            );
        }
        self.watch_battery();
        let (here, own) = (self.ship().position, self.crew().ship);
        let coming = self
            .view()
            .missiles()
            .filter(|seen| seen.missile.target == Some(own));
        let coming: Vec<_> = coming
            .map(|seen| {
                (
                    here.distance(seen.missile.position) / seen.missile.speed.max(1),
                    seen.damage,
                )
            })
            .collect();
        let told = std::mem::replace(&mut self.crew_mut().missiles, coming.len());
        let decoys = self.ship().stock(Store::Decoy);
        if let Some(&(turns, _)) = coming
            .iter()
            .min()
            .filter(|_| coming.len() > told && decoys > 0 && is_manned(self, Station::Strat))
        {
            let damage: u32 = coming.iter().map(|missile| missile.1).sum();
            let text = format!(
                "{} inbound for {damage}, {} away. {} left.",
                count(coming.len() as u32, "missile"),
                count(turns, "turn"),
                count(decoys, "decoy")
            );
            self.tell(&[Station::Strat], Tone::Alert, &text);
        }
    }

    /// Warns ENG, aboard a ship whose gear makes energy short, once each time that the battery runs down.
    fn watch_battery(&mut self) {
        let ship = self.ship();
        let (charge, full) = (ship.battery, ship.class.engines.battery);
        let is_low = ship.class.gear.overdrive > 0
            && charge < full / if self.crew().is_battery_low { 2 } else { 5 };
        if !std::mem::replace(&mut self.crew_mut().is_battery_low, is_low) && is_low {
            let text = format!(
                "The battery is down to {charge}. Slow down, switch off a sensor, or BOOST IMPULSE."
            );
            self.tell(&[Station::Eng], Tone::Alert, &text);
        }
    }

    fn is_decoy(&self, hazard: usize) -> bool {
        matches!(self.universe.hazards[hazard].kind, HazardKind::Decoy { .. })
    }

    /// Reports mines, buoys and obstructions as they are met or found.
    pub(super) fn watch_hazards(&mut self, events: &[(ShipId, Event)]) {
        let own = self.crew().ship;
        for &(ship, ref event) in events {
            match *event {
                Event::Obstructed if ship == own => {
                    self.tell(
                        &[Station::Helm],
                        Tone::Alert,
                        "We have stopped short of an obstruction. HAZARDS gives its bearing.",
                    );
                    self.headline("Obstruction ahead");
                }
                Event::Found(place) if self.is_decoy(place) && ship == own => {
                    self.tell(
                        &[Station::Miss],
                        Tone::Notice,
                        "An enemy has laid a decoy. Only a ZZ lock gets missiles past it.",
                    );
                }
                Event::Found(place)
                    if !self.is_decoy(place)
                        && self.universe.relation(own, ship) == Relation::Friend =>
                {
                    let (hazard, here) = (&self.universe.hazards[place], self.ship().position);
                    let (name, heading, edge) = (
                        hazard.name(),
                        here.bearing(hazard.position),
                        hazard.gap(here),
                    );
                    let text = format!(
                        "{name} found: heading {heading}, edge {edge} away, radius {}.",
                        hazard.radius
                    );
                    self.tell(&[Station::Sci, Station::Helm], Tone::Alert, &text);
                    self.headline(format!("{name} found"));
                }
                Event::Intruded(place)
                    if self
                        .universe
                        .spares(&self.universe.hazards[place], self.ship().side) =>
                {
                    let (buoy, intruder) =
                        (self.universe.hazards[place].position, &self.universe[ship]);
                    let text = format!(
                        "The buoy at {buoy} reports {} at {}.",
                        intruder.id, intruder.position
                    );
                    let headline = format!("Buoy reports {}", intruder.id);
                    self.tell(&[Station::Sci, Station::Strat], Tone::Alert, &text);
                    self.headline(headline);
                }
                _ => {}
            }
        }
    }

    /// Tells STRAT which ships' last known positions have changed, largest change first.
    pub(super) fn update_positions(&mut self) {
        if self.universe.turns < self.crew().next_update || self.is_skipping() {
            return;
        }
        let mut moved: Vec<_> = (self.view().known().skip(1))
            .map(|(ship, fix)| {
                let told = self.crew().reported.get(&ship);
                (
                    told.map_or(u32::MAX, |told| told.distance(fix.position)),
                    ship,
                    fix.position,
                )
            })
            .filter(|&(drift, ..)| drift > 0)
            .collect();
        moved.sort_by_key(|&(drift, ..)| std::cmp::Reverse(drift));
        let entries = moved
            .iter()
            .map(|&(_, ship, at)| format!("{} {at}", self.universe[ship].id));
        let Some(entries) = brief(entries) else {
            return;
        };
        self.tell(
            &[Station::Strat],
            Tone::Notice,
            &format!("Position updated: {entries}"),
        );
        self.crew_mut().next_update = self.universe.turns + UPDATE_INTERVAL;
        let named = moved.iter().take(NAMED).map(|&(_, ship, at)| (ship, at));
        self.crew_mut().reported.extend(named);
    }
}

/// The first few items and a count of the rest, or `None` if there are none.
fn brief(mut items: impl Iterator<Item = String>) -> Option<String> {
    let named: Vec<_> = items.by_ref().take(NAMED).collect();
    let more = match items.count() {
        0 => String::new(),
        rest => format!(", and {rest} more"),
    };
    (!named.is_empty()).then(|| named.join(", ") + &more)
}
