//! When a battle is over, and who has left the field. Crews and captains are judged alike.

use serde::{Deserialize, Serialize};

use super::Battle;
use crate::starship::captain::{Intent, Mind, Mission};
use crate::starship::sim::{Relation, SideId, Universe};

/// A battle that lasts this many turns, half an hour on the bridge, is broken off.
const LONGEST: u64 = 900;

/// A battle is also broken off after this many turns with no new damage.
const LULL: u64 = 300;

/// A running ship has escaped at `ESCAPED` TSU from every enemy, or after `ROUT` turns.
const ESCAPED: u32 = 7000;
const ROUT: u32 = 150;

/// A crew has left the field at this distance, whatever it meant to do.
const ABSENT: u32 = 12_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Umpire {
    /// How long each ship has been running.
    running: Vec<u32>,
    /// The sides that still have something on the field.
    standing: Vec<SideId>,
    /// The lowest total of hit points left in all ships so far, and the turn when it was reached.
    low_point: (u32, u64),
    over: bool,
}

impl Umpire {
    /// It judges only the units and the colony, since fighters cannot hold a field.
    pub(crate) fn new(battle: &Battle) -> Self {
        Self {
            running: vec![0; battle.principals()],
            standing: Vec::new(),
            low_point: (u32::MAX, 0),
            over: false,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.over
    }

    /// The sides that still have something on the field.
    pub(crate) fn standing(&self) -> &[SideId] {
        &self.standing
    }

    /// Whether a ship, by its place in the universe, is running away.
    pub(crate) fn is_running(&self, ship: usize) -> bool {
        self.running.get(ship).is_some_and(|&turns| turns > 0)
    }

    /// Updates who is running, who is still on the field, and whether the battle is over.
    pub(crate) fn observe(&mut self, universe: &Universe, minds: &[Mind]) {
        self.standing.clear();
        let afloat = || universe.ship_ids().filter(|&id| universe[id].in_play());
        for ((id, mind), running) in universe.ship_ids().zip(minds).zip(&mut self.running) {
            let ship = &universe[id];
            let enemies =
                afloat().filter(|&other| universe.relation(id, other) == Relation::Hostile);
            let gap = enemies.map(|other| universe.distance(id, other)).min();
            let runs = match ship.manned {
                true => gap.is_some_and(|gap| gap >= ABSENT),
                false => {
                    matches!(mind.intent, Intent::Retreat(_))
                        || matches!(mind.mission, Mission::Retreat(_))
                }
            };
            *running = if runs { *running + 1 } else { 0 };
            let gone = runs && gap.is_some_and(|gap| gap >= ESCAPED || *running >= ROUT);
            if ship.in_play() && !gone && !ship.gear.is_prize && !self.standing.contains(&ship.side)
            {
                self.standing.push(ship.side);
            }
        }
        let left = afloat().map(|id| universe[id].damage_remaining()).sum();
        if left < self.low_point.0 {
            self.low_point = (left, universe.turns);
        }
        let has_enemy = |&side: &SideId| {
            self.standing
                .iter()
                .any(|&other| universe.side_relation(side, other) == Relation::Hostile)
        };
        self.over = !self.standing.iter().any(has_enemy)
            || universe.turns >= LONGEST.min(self.low_point.1 + LULL);
    }
}
