//! What a crew knows through its gear, and of terrain.

use super::CrewView;
use crate::starship::sim::{FunctionId, Heading, Party, ShipId, Terrain};

/// A hidden ship's bearing is known only to this many tenths of a degree.
const COARSE: u16 = 300;

impl<'a> CrewView<'a> {
    pub(crate) fn terrain(self) -> &'a [Terrain] {
        &self.game.universe.terrain
    }

    /// The name of a function that the crew has named, or has been told of.
    pub(crate) fn function_name(self, ship: ShipId, function: FunctionId) -> &'a str {
        &self.game.universe[ship].class.functions[function.0].name
    }

    pub(crate) fn weak_point(self, ship: ShipId) -> Option<FunctionId> {
        self.game.universe.weak_point(self.crew().ship, ship)
    }

    /// The enemy marines aboard the crew's ship.
    pub(crate) fn boarders(self) -> impl Iterator<Item = &'a Party> {
        self.game.universe.boarders(self.crew().ship)
    }

    /// How many of those are in one function.
    pub(crate) fn boarders_in(self, function: FunctionId) -> u32 {
        let there = self.boarders().filter(|party| party.at == function);
        there.map(|party| party.count).sum()
    }

    /// The crew's own marines aboard a ship.
    pub(crate) fn marines_aboard(self, ship: ShipId) -> Option<&'a Party> {
        self.game.universe[ship].marines_from(self.crew().ship)
    }

    /// All the crew's marines and lent crew, each with the ship that they are aboard.
    pub(crate) fn parties(self) -> impl Iterator<Item = (ShipId, &'a Party)> {
        let universe = &self.game.universe;
        let all = universe.ship_ids().flat_map(|id| {
            universe[id]
                .gear
                .parties
                .iter()
                .map(move |party| (id, party))
        });
        all.filter(move |(_, party)| party.home == self.crew().ship)
    }

    /// The marines who stand against the crew's, aboard a ship where it has some.
    pub(crate) fn guards_against(self, ship: ShipId) -> Option<&'a Party> {
        self.marines_aboard(ship)
            .filter(|_| ship != self.crew().ship)?;
        self.game.universe[ship].marines_from(ship)
    }

    /// What ZZ has found. A ship that the sensors do not show is only a rough heading.
    pub(crate) fn traces(self) -> String {
        let ship = self.ship();
        let traces = ship.gear.traces.iter().map(|trace| {
            let span = match trace.span {
                _ if ship.is_locked_on(trace.ship) => "LOCKED".to_owned(),
                (low, high) if low == high => low.to_string(),
                (low, high) => format!("{low}-{high}"),
            };
            let bearing = ship
                .position
                .bearing(self.game.universe[trace.ship].position);
            let rough = Heading::new(((bearing.tenths() + COARSE / 2) / COARSE * COARSE).into());
            match self.seen(trace.ship) {
                Some(other) => format!("{} {span}", other.id),
                None => format!("hidden near heading {rough}: {span}"),
            }
        });
        // Sorted, since the universe's order would tell hidden ships apart.
        let mut traces: Vec<_> = traces.collect();
        traces.sort();
        match (ship.gear.dial, traces.is_empty()) {
            (None, _) => "off".to_owned(),
            (Some(dial), true) => format!("at {dial}: nothing within 3000"),
            (Some(dial), false) => format!("at {dial}: {}", traces.join(", ")),
        }
    }

    /// The enemy's cipher for our weak point: its name, with each letter moved on.
    pub(crate) fn cipher(self) -> Option<String> {
        let weak = self.ship().cipher()?;
        let shift = |letter: u8| match letter {
            b'A'..=b'Z' => b'A' + (letter - b'A' + 1 + (weak.since % 3) as u8) % 26,
            other => other,
        };
        Some(
            self.ship()
                .function(weak.function)
                .1
                .name
                .bytes()
                .map(shift)
                .map(char::from)
                .collect(),
        )
    }
}
