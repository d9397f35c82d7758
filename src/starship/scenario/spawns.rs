//! Ships that a plot will SPAWN. Each that a condition names has a place kept for it in the universe.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::Catalogue;
use super::conversations::ConversationEntry;
use super::format::File;
use crate::starship::sim::{Position, Ship, ShipId, SideId, Universe};

pub(super) struct Spawns {
    /// What the first SPAWN of each id makes.
    planned: BTreeMap<String, Ship>,
    /// Those that have been named. They follow the universe's ships.
    awaited: RefCell<Vec<Ship>>,
    first: usize,
}

/// The class, id and side in each SPAWN of a file, in capitals.
pub(super) fn of(file: &File) -> impl Iterator<Item = [String; 3]> {
    let events = file.event.iter().flat_map(|event| &event.effects);
    events
        .chain(
            file.conversation
                .iter()
                .flat_map(ConversationEntry::all_effects),
        )
        .filter_map(|effect| {
            let mut words = effect
                .get_ref()
                .0
                .split_whitespace()
                .map(str::to_ascii_uppercase);
            words
                .next()
                .filter(|verb| ["SPAW", "SPAWN"].contains(&verb.as_str()))?;
            Some([words.next()?, words.next()?, words.next()?])
        })
}

impl Spawns {
    /// A SPAWN that would be refused is left out, and is reported with the other effects.
    pub(super) fn new(file: &File, universe: &Universe, classes: &Catalogue, at: Position) -> Self {
        let mut planned = BTreeMap::new();
        for [class, id, side] in of(file) {
            if let Some((class, side)) = classes
                .get(&class)
                .zip(universe.sides.iter().position(|it| it.name == side))
            {
                let make = || Ship {
                    active: false,
                    is_awaited: true,
                    ..Ship::new(id.clone(), Arc::clone(class), SideId(side), at)
                };
                planned.entry(id.clone()).or_insert_with(make);
            }
        }
        Self {
            planned,
            awaited: RefCell::default(),
            first: universe.ships.len(),
        }
    }

    /// The place that is kept for the ship with this id, if the plot spawns one.
    pub(super) fn expect(&self, id: &str) -> Option<ShipId> {
        let (ship, mut awaited) = (self.planned.get(id)?, self.awaited.borrow_mut());
        let place = awaited
            .iter()
            .position(|other| other.id == id)
            .unwrap_or_else(|| {
                awaited.push(ship.clone());
                awaited.len() - 1
            });
        Some(ShipId(self.first + place))
    }

    /// The ship for which a place is kept.
    pub(super) fn ship(&self, id: ShipId) -> &Ship {
        &self.planned[&self.awaited.borrow()[id.0 - self.first].id]
    }

    pub(super) fn into_awaited(self) -> Vec<Ship> {
        self.awaited.into_inner()
    }
}
