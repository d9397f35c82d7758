//! What automatic officers do besides giving orders, following the manual's account of each post.

use crate::contract::scene::Condition;
use crate::contract::{Station, Tone};
use crate::games::bridge::CrewMut;
use crate::games::bridge::queue::QUEUE_LENGTH;
use crate::games::bridge::reports::Subject;

use crate::games::bridge::view::Depth;
use crate::starship::captain;
use crate::starship::sim::{Facing, Relation};

/// An enemy this near means condition red. Any other in sight means yellow.
const RED_RANGE: u32 = 5000;

/// The percent of damage that means condition blue.
const BLUE_DAMAGE: u32 = 60;

/// Turns with no enemy near before SEC lowers the alert.
const STAND_DOWN: u64 = 30;

/// Turns between an officer's routine reports in a fight.
const ROUTINE: u64 = 15;

impl CrewMut<'_> {
    /// Does a post's other work, and returns what there is to report.
    pub(super) fn do_duty(&mut self, station: Station) -> Option<String> {
        match station {
            Station::Sec => self.set_condition(),
            Station::Comms => self.read_messages(),
            Station::Comp => self.look_things_up(),
            Station::Sci => self.scan(),
            Station::Miss => self.count_missiles(),
            _ => None,
        }
    }

    fn set_condition(&mut self) -> Option<String> {
        let (own, now) = (self.crew().ship, self.universe.turns);
        let quarry = self.minds[own.0].target;
        let seen = self.ship().contacts.iter().map(|contact| contact.ship());
        let enemies = seen.filter(|&other| {
            self.universe.relation(own, other) == Relation::Hostile || Some(other) == quarry
        });
        let nearest = enemies
            .filter(|&other| !self.universe[other].destroyed)
            .map(|other| self.universe.distance(own, other))
            .min();
        if nearest.is_some_and(|range| range <= RED_RANGE) {
            self.crew_mut().officers.last_alarm = now;
        }
        let (present, alarm) = (self.crew().condition, self.crew().officers.last_alarm);

        let wanted = match nearest {
            Some(..=RED_RANGE) if captain::damage(self.ship()) >= BLUE_DAMAGE => Condition::Blue,
            Some(..=RED_RANGE) => Condition::Red,
            _ if self.crew().is_alert() && now < alarm + STAND_DOWN => present,
            Some(_) => Condition::Yellow,
            None => Condition::Green,
        };
        if wanted == present {
            return None;
        }
        self.crew_mut().condition = wanted;
        let text = format!("Condition {}", wanted.name());
        self.tell_all(Tone::Alert, format!("{text}."));
        self.headline(text);
        None
    }

    /// Reads out the next message, or clears the oldest when the queue is filling.
    fn read_messages(&mut self) -> Option<String> {
        // Only a person may put a message in front of a question.
        let is_asked = self.view().questions().next().is_some();
        let crew = self.crew_mut();
        let held = &mut crew.queue.held;
        if let Some(signal) = held.iter_mut().find(|signal| !signal.read) {
            signal.read = true;
            if !is_asked {
                crew.screen.add(signal.clone());
            }
            return Some(format!("{} says: \"{}\"", signal.from, signal.text));
        }
        (held.len() >= QUEUE_LENGTH - 1).then(|| format!("DELETE {}.", held.remove(0).number))
    }

    /// Tells the captain which record has the orders, and which describes each class sighted.
    fn look_things_up(&mut self) -> Option<String> {
        let (view, crew) = (self.view(), self.crew());
        let seen = view
            .ship()
            .contacts
            .iter()
            .filter(|c| view.fix(c.ship()).is_some_and(|fix| fix.identified));
        let mut classes = seen.map(|contact| &self.universe[contact.ship()].class.name);
        let class = classes
            .find(|&class| !crew.officers.looked_up.contains(class))
            .cloned();
        let record = crew.records.iter().find(|record| {
            let is_wanted = (record.number == 0 && !record.locked)
                || class
                    .as_deref()
                    .is_some_and(|class| record.matches(&[class]));
            is_wanted && !crew.officers.cited.contains(&record.number)
        });
        let found = record.map(|record| {
            (
                record.number,
                format!("GET {} has \"{}\".", record.number, record.title),
            )
        });
        let officers = &mut self.crew_mut().officers;
        match &found {
            Some((number, _)) => officers.cited.extend([number]),
            None => officers.looked_up.extend(class),
        }
        Some(found?.1)
    }

    /// Scans the target every other turn, and each contact in the turns between.
    fn scan(&mut self) -> Option<String> {
        let (view, own, now) = (self.view(), self.crew().ship, self.universe.turns);
        let locked = view.ship().beams.iter().find_map(|beam| beam.lock);
        let target = locked
            .or(self.minds[own.0].target)
            .filter(|_| now.is_multiple_of(2));
        let contacts = view.ship().contacts.iter().map(|contact| contact.ship());
        let stalest =
            || contacts.min_by_key(|&ship| view.ship().scan_of(ship).map(|scan| scan.turn));
        let ship = target.or_else(stalest)?;
        let depth = [Depth::Analyse, Depth::Scan]
            .into_iter()
            .find(|&depth| view.read(ship, own, depth).is_ok());
        match depth {
            Some(depth) => self.record_scan((ship, own), Subject::General, depth),
            // Noted so that the next contact gets its turn.
            None => self.universe.note_scan(own, ship, false),
        }
        let target = &self.universe[target.filter(|_| depth.is_some())?];
        let due = now.is_multiple_of(ROUTINE + 1);
        let weakest = Facing::ALL
            .into_iter()
            .min_by_key(|&facing| target.shield(facing).protection())?;
        let strength = target.shield(weakest).protection();
        (due && strength < target.class.shields.strength).then(|| {
            format!(
                "{}'s weakest shield is the {}, at {strength}.",
                target.id,
                weakest.name().to_lowercase()
            )
        })
    }

    fn count_missiles(&self) -> Option<String> {
        let fighting = self.minds[self.crew().ship.0].target.is_some();
        let (left, full) = (self.ship().ammo(), self.ship().class.ammo());
        (fighting && left * 2 < full && self.universe.turns.is_multiple_of(ROUTINE * 2))
            .then(|| format!("{left} missiles left."))
    }
}
