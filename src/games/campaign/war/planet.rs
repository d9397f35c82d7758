//! A star's one planet, its people and its starbase.

use serde::{Deserialize, Serialize};

use super::{Code, Design, Good, SideId, Spot, Stock, UnitId};
use crate::contract::scene::TerrainKind;
use crate::games::campaign::forecast::Conditions;
use crate::games::campaign::formulas::{Government, Race, Structure};

/// The price of a starbase.
pub(crate) const STARBASE: Stock = Stock::price([900, 120, 402, 340]);

/// How people feel, and what they are asked to pay.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Populace {
    pub happiness: i32,
    pub tax: u32,
}

impl Populace {
    pub(crate) const CONTENT: Self = Self {
        happiness: 80,
        tax: 0,
    };

    pub(crate) fn shift(&mut self, change: i32) {
        self.happiness = (self.happiness + change).clamp(-300, 100);
    }
}

/// The people who were there first.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Natives {
    pub race: Race,
    pub government: Government,
    pub clans: u32,
    pub mood: Populace,
}

/// A starbase's hull, engine, beam and missile tech, each from 1 to 10.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Tech(pub [u32; 4]);

impl Tech {
    /// A new starbase's tech: 1 in each field, or 10 in the field that the planet's natives are good at.
    pub(crate) fn native(race: Option<Race>) -> Self {
        let gifted = [
            Race::Humanoid,
            Race::Ghipsoldal,
            Race::Amphibian,
            Race::Siliconoid,
        ];
        Self(gifted.map(|gifted| if race == Some(gifted) { 10 } else { 1 }))
    }

    /// The price of raising it to `needed`. Going from level n to n + 1 costs 100 n MC.
    fn price(self, needed: [u32; 4]) -> Stock {
        let steps = self
            .0
            .into_iter()
            .zip(needed)
            .flat_map(|(has, needs)| has..needs);
        Stock::of(Good::Money, 100 * steps.sum::<u32>())
    }

    pub(crate) fn raise(&mut self, needed: [u32; 4]) {
        self.0 = std::array::from_fn(|field| self.0[field].max(needed[field]));
    }
}

/// A starbase's yard and stores. The part that fights is the separate [`Unit`](super::Unit) `unit`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Starbase {
    pub unit: UnitId,
    pub tech: Tech,
    pub defences: u32,
    pub missiles: u32,
    pub spares: u32,
    /// The designs that it is to build, each with its drive, first to last.
    pub orders: Vec<(usize, u32)>,
}

impl Starbase {
    /// What a ship costs here, with any tech that it needs.
    pub(crate) fn quote(&self, design: &Design, drive: u32) -> Stock {
        design.price(drive) + self.tech.price(design.techs(drive))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Planet {
    pub name: String,
    pub at: Spot,
    pub temperature: u32,
    pub owner: Option<SideId>,
    /// What is on the surface, colonists included.
    pub stock: Stock,
    /// What is still in the ground, and how rich each ore is in percent.
    pub ore: Stock,
    pub density: Stock,
    pub mood: Populace,
    pub natives: Option<Natives>,
    /// Factories, mines and defence posts.
    pub structures: [u32; 3],
    pub base: Option<Starbase>,
    /// Whether it is saving for a starbase.
    pub wants_base: bool,
    pub code: Code,
    /// Whether its governor builds, and whether the governor sets its taxes.
    pub auto: bool,
    pub auto_tax: bool,
    /// Whether its owner's economy doubles its taxes.
    #[serde(default)]
    pub pays_double: bool,
    /// What a battle here is fought among.
    #[serde(default)]
    pub terrain: Option<TerrainKind>,
}

impl Planet {
    /// How far a colony sees, in light-years.
    pub(crate) const SIGHT: u32 = 40;

    pub(crate) fn clans(&self) -> u32 {
        self.stock[Good::Clans]
    }

    pub(crate) fn count(&self, structure: Structure) -> u32 {
        self.structures[structure as usize]
    }

    pub(crate) fn race(&self) -> Option<Race> {
        self.natives.map(|natives| natives.race)
    }

    /// Builds as many of `wanted` as its population and stock allow, and returns how many.
    pub(crate) fn build(&mut self, structure: Structure, wanted: u32) -> u32 {
        let room = structure
            .limit(self.clans())
            .saturating_sub(self.count(structure));
        let price = Stock::of(Good::Money, structure.price()) + Stock::of(Good::Supplies, 1);
        let built = self.stock.buy(price, wanted.min(room));
        self.structures[structure as usize] += built;
        built
    }

    /// Changes the happiness of its colonists and its natives.
    pub(crate) fn cheer(&mut self, change: i32) {
        self.mood.shift(change);
        self.natives
            .iter_mut()
            .for_each(|natives| natives.mood.shift(change));
    }

    /// Starts afresh under a new owner, or none.
    pub(crate) fn settle(&mut self, owner: Option<SideId>, clans: u32) {
        self.owner = owner.filter(|_| clans > 0);
        self.stock[Good::Clans] = if self.owner.is_some() { clans } else { 0 };
        (self.mood, self.code) = (Populace::CONTENT, Code::default());
        (self.wants_base, self.auto, self.auto_tax) = (false, true, true);
        if let Some(natives) = &mut self.natives {
            natives.mood.tax = 0;
        }
    }

    /// What its next turn depends on.
    pub(crate) fn conditions(&self) -> Conditions {
        let colony = Conditions {
            clans: self.clans(),
            temperature: self.temperature,
            tax: self.mood.tax,
            factories: self.count(Structure::Factory),
            mines: self.count(Structure::Mine),
            happiness: Some(self.mood.happiness),
            pays_double: self.pays_double,
            ..Conditions::default()
        };
        self.natives.map_or(colony, |natives| Conditions {
            natives: natives.clans,
            native_tax: natives.mood.tax,
            government: natives.government,
            race: natives.race,
            native_happiness: Some(natives.mood.happiness),
            ..colony
        })
    }
}
