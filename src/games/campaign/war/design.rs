//! A ship's properties on the campaign map: its role, hold, drive and price.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{FIGHTER, MISSILE, Stock};
use crate::games::campaign::formulas::ENGINES;
use crate::starship::sim::Class;

/// The tech that each grade of beam needs.
const BEAM_TECH: [u32; 10] = [1, 1, 2, 3, 4, 5, 6, 7, 8, 10];

/// The tech that each grade of missile needs.
const MISSILE_TECH: [u32; 10] = [1, 2, 3, 3, 4, 5, 6, 7, 8, 10];

/// A unit's job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    /// Fights, and takes colonies.
    Warship,
    /// Sees far, and is not halted by contact.
    Scout,
    /// Carries, and keeps out of fights.
    Freighter,
    /// A starbase.
    Base,
}

/// What an alchemy ship makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Alchemy {
    Minerals,
    Fuel,
}

/// Room for fighters.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Hangar {
    pub bays: u32,
    /// The class that each has in a battle.
    pub class: Arc<Class>,
}

impl Hangar {
    /// The strength that each fighter adds.
    pub(crate) const STRENGTH: u32 = 15;
}

/// A kind of ship or starbase.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Design {
    pub name: String,
    /// The class that it has in a battle.
    pub class: Arc<Class>,
    pub role: Role,
    /// A rough measure of its worth in a fight.
    pub strength: u32,
    /// Its empty mass in kT, and what its hold and tank take.
    pub mass: u32,
    pub hold: u32,
    pub tank: u32,
    /// The hull's price.
    pub cost: Stock,
    /// The hull tech that it needs.
    pub tech: u32,
    /// Its usual drive, from 1 to 9.
    pub drive: u32,
    /// The grades, from 1 to 10, at which its beams sweep mines and its missiles make them.
    pub beam_grade: u32,
    pub missile_grade: u32,
    /// The mass of other units that it can carry.
    pub carries: u32,
    /// How far it can strike at a point on the map.
    pub strike: u32,
    pub hyperdrive: bool,
    pub alchemy: Option<Alchemy>,
    /// Whether it can hide on the map.
    #[serde(default)]
    pub cloak: bool,
    #[serde(default)]
    pub hangar: Option<Hangar>,
}

impl Design {
    /// How far it sees, in light-years.
    pub(crate) fn sight(&self) -> u32 {
        match self.role {
            Role::Scout => 120,
            Role::Base => 60,
            Role::Warship | Role::Freighter => 20,
        }
    }

    /// How many missiles it holds.
    pub(crate) fn magazine(&self) -> u32 {
        self.class.ammo()
    }

    /// How many fighters it holds.
    pub(crate) fn bays(&self) -> u32 {
        self.hangar.as_ref().map_or(0, |hangar| hangar.bays)
    }

    /// The fighters that it is built with. A starbase has to buy its own.
    pub(crate) fn complement(&self) -> u32 {
        if self.role == Role::Base {
            0
        } else {
            self.bays()
        }
    }

    /// Its strength as built, which is what other sides take it to have.
    pub(crate) fn repute(&self) -> u32 {
        self.strength + self.complement() * Hangar::STRENGTH
    }

    /// Its price with a drive, and full magazines and bays.
    pub(crate) fn price(&self, drive: u32) -> Stock {
        self.cost
            + Stock::price(ENGINES[drive as usize - 1].cost)
            + MISSILE.times(self.magazine())
            + FIGHTER.times(self.complement())
    }

    /// The hull, engine, beam and missile tech that it needs.
    pub(crate) fn techs(&self, drive: u32) -> [u32; 4] {
        let grade = |table: [u32; 10], grade: u32, unarmed: bool| {
            if unarmed {
                1
            } else {
                table[grade as usize - 1]
            }
        };
        [
            self.tech,
            ENGINES[drive as usize - 1].tech,
            grade(BEAM_TECH, self.beam_grade, self.class.beams.is_empty()),
            grade(
                MISSILE_TECH,
                self.missile_grade,
                self.class.tubes.is_empty(),
            ),
        ]
    }
}
