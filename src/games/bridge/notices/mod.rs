//! Turns a turn's events into notices, keeping back what the sensors did not see.

mod aboard;
mod gear;
mod outside;

use super::CrewMut;
use crate::contract::Station::{self, Beam, Miss};
use crate::contract::Tone;
use crate::starship::sim::{Contact, Event, Hit, ShipId, Weapon};

/// One turn's events, as the crew witnesses them.
struct Witness<'a> {
    game: CrewMut<'a>,
    /// What the sensors showed before the turn.
    before: &'a [Contact],
    /// Notices that list weapons or devices, gathered so that each is one line.
    lists: Vec<(Station, String, Vec<String>)>,
}

impl CrewMut<'_> {
    pub(super) fn announce(&mut self, events: &[(ShipId, Event)], before: &[Contact]) {
        let mut witness = Witness {
            game: self.reborrow(),
            before,
            lists: Vec::new(),
        };
        for (ship, event) in events {
            witness.outside(*ship, event);
            if *ship == witness.game.crew().ship {
                witness.aboard(event);
            }
        }
        for (station, heading, items) in witness.lists {
            self.tell(
                &[station],
                Tone::Notice,
                &format!("{heading} {}.", items.join(" ")),
            );
        }
    }
}

impl Witness<'_> {
    fn saw(&self, id: ShipId) -> bool {
        self.game.view().saw(id, self.before)
    }

    fn notice(&mut self, stations: &[Station], text: &str) {
        self.game.tell(stations, Tone::Notice, text);
    }

    fn list(&mut self, station: Station, heading: String, item: String) {
        match self
            .lists
            .iter_mut()
            .find(|list| list.0 == station && list.1 == heading)
        {
            Some(list) => list.2.push(item),
            None => self.lists.push((station, heading, vec![item])),
        }
    }

    fn weapon(&self, weapon: Weapon) -> (Station, String) {
        let station = match weapon {
            Weapon::Beam(_) => Beam,
            Weapon::Tube(_) => Miss,
        };
        (station, self.game.ship().weapon_id(weapon).to_owned())
    }
}

/// The end of a sentence about a hit: how much got through the shield.
fn penetration(hit: Hit) -> String {
    match hit.through {
        0 => "; the shield held.".to_owned(),
        through => format!("; {through} got through."),
    }
}
