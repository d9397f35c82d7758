//! Applies the seed and the difficulty to a scenario as a game begins.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Scenario, skirmish};
use crate::common::dice::Dice;
use crate::starship::sim::{Class, Heading, Relation, ShipId};

/// How hard a game is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    /// Enemies' weapons do 60% of their damage, and their tracking is halved.
    Easy,
    /// As written.
    #[default]
    Normal,
    /// Enemies' weapons do 130% of their damage, and their tracking is 75% better.
    Hard,
}

impl Difficulty {
    /// Each level, with its name.
    pub const NAMED: [(&'static str, Self); 3] = [
        ("easy", Self::Easy),
        ("normal", Self::Normal),
        ("hard", Self::Hard),
    ];

    /// Its name.
    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// A class with its weapons scaled for this difficulty. Every ship but the crew's friends gets this,
    /// even neutrals, since a plot may turn them into enemies.
    pub fn scale(self, usual: &Arc<Class>) -> Arc<Class> {
        let (percent, tracking) = match self {
            Self::Easy => (60, 50),
            Self::Normal => return Arc::clone(usual),
            Self::Hard => (130, 175),
        };
        let mut class = Class::clone(usual);
        class.scale_weapons(percent);
        class.gear.tracking = class.gear.tracking * tracking / 100;
        Arc::new(class)
    }
}

/// How one ship's start varies from game to game.
#[derive(Clone, Debug, PartialEq)]
pub struct Variation {
    /// It starts anywhere within this many TSU of its place.
    pub scatter: u32,
    /// The levels at which it exists; all of them if this is empty.
    pub levels: Vec<Difficulty>,
    /// Whether it is gone at every level.
    pub is_destroyed: bool,
}

impl Variation {
    /// Whether the ship is left out at a level.
    pub fn leaves_out(&self, level: Difficulty) -> bool {
        self.is_destroyed || (!self.levels.is_empty() && !self.levels.contains(&level))
    }
}

impl Scenario {
    /// The scenario as one game of it begins: dice set, ships placed and captains drawn.
    pub fn seeded(mut self, seed: u64) -> Self {
        (self.universe.dice, self.universe.seed) = (Dice::new(seed), seed);
        self.vary_ships();
        skirmish::muster(&mut self);
        self.scale_enemies();
        for (ship, mind) in self.universe.ship_ids().zip(&mut self.minds) {
            (self.roster).appoint(mind.captain, mind, ship, &mut self.universe);
        }
        self.brief();
        self
    }

    fn vary_ships(&mut self) {
        let universe = &mut self.universe;
        for (ship, variation) in universe.ships.iter_mut().zip(&self.variations) {
            if variation.scatter > 0 {
                let direction = Heading::new(universe.dice.below(3600) as i32);
                ship.position = ship
                    .position
                    .moved(direction, universe.dice.below(variation.scatter))
                    .inside();
            }
            // A ship that is left out counts as destroyed, so that no ending waits for it.
            if variation.leaves_out(self.story.difficulty) && !ship.manned {
                (ship.active, ship.destroyed) = (false, true);
            }
        }
    }

    fn scale_enemies(&mut self) {
        let Some(crew) = self.crews.first().map(|crew| crew.ship) else {
            return;
        };
        let mut scaled = BTreeMap::new();
        for id in self.universe.ship_ids() {
            if self.story.difficulty == Difficulty::Normal
                || self.universe[id].manned
                || self.universe.relation(crew, id) == Relation::Friend
            {
                continue;
            }
            let usual = &self.universe[id].class;
            let class = (scaled.entry(usual.name.clone()))
                .or_insert_with(|| self.story.difficulty.scale(usual));
            self.universe[id].class = Arc::clone(class);
        }
    }

    /// Tells each side what it starts out knowing, and runs the first sensor sweep.
    fn brief(&mut self) {
        for &(ship, told) in &self.briefed {
            if self.universe[ship].is_present() {
                self.universe.disclose(ship, told);
            }
        }
        self.universe.settle();
    }
}

/// `(ship, told)`: the side of `told` starts out knowing where `ship` is.
pub type Briefed = (ShipId, ShipId);
