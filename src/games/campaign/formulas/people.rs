//! Colonists and natives: happiness, taxes, growth and the limits that climate sets.

use serde::{Deserialize, Serialize};

use super::rounded;

/// The most that one planet pays in a turn, colonists and natives together.
pub const MAX_INCOME: u32 = 5000;

/// The percent of an overcrowded colony that dies in a turn.
const CLIMATE_DEATH_RATE: u32 = 10;

/// Above this many clans, growth is halved.
const CROWDED: u32 = 66_000;

/// A native race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Race {
    /// Gives a starbase hull tech 10.
    Humanoid,
    /// Makes supplies.
    Bovinoid,
    /// Doubles mining.
    Reptilian,
    /// Gains ten more happiness a turn.
    Avian,
    /// Pays nothing, and eats colonists.
    Amorphous,
    /// Pays double.
    Insectoid,
    /// Gives a starbase beam tech 10.
    Amphibian,
    /// Gives a starbase engine tech 10.
    Ghipsoldal,
    /// Loves heat, and gives a starbase missile tech 10.
    Siliconoid,
}

impl Race {
    /// Every race, with its name.
    pub const ALL: [(&'static str, Self); 9] = [
        ("HUMANOID", Self::Humanoid),
        ("BOVINOID", Self::Bovinoid),
        ("REPTILIAN", Self::Reptilian),
        ("AVIAN", Self::Avian),
        ("AMORPHOUS", Self::Amorphous),
        ("INSECTOID", Self::Insectoid),
        ("AMPHIBIAN", Self::Amphibian),
        ("GHIPSOLDAL", Self::Ghipsoldal),
        ("SILICONOID", Self::Siliconoid),
    ];

    /// Its name.
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }
}

/// A native government, from 1 (anarchy) to 9 (unity).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Government(pub u32);

impl Government {
    /// Their names, from the first to the ninth.
    pub const NAMES: [&'static str; 9] = [
        "ANARCHY",
        "PRE-TRIBAL",
        "EARLY-TRIBAL",
        "TRIBAL",
        "FEUDAL",
        "MONARCHY",
        "REPRESENTATIVE",
        "PARTICIPATORY",
        "UNITY",
    ];

    /// The government that neither raises nor lowers tax income.
    pub const FEUDAL: Self = Self(5);

    /// Its name.
    pub fn name(self) -> &'static str {
        Self::NAMES[self.0 as usize - 1]
    }
}

/// The word for a temperature.
pub fn climate(temperature: u32) -> &'static str {
    match temperature {
        85.. => "desert",
        65.. => "tropical",
        40.. => "warm",
        15.. => "cool",
        _ => "arctic",
    }
}

/// The word for a happiness.
pub fn attitude(happiness: i32) -> &'static str {
    match happiness {
        90.. => "happy",
        70.. => "calm",
        50.. => "unhappy",
        40.. => "very angry",
        20.. => "rioting",
        _ => "fighting",
    }
}

/// A turn's change in the colonists' happiness. `works` is factories and mines together.
pub fn happiness_change(clans: u32, tax: u32, temperature: u32, works: u32) -> i32 {
    mood(clans, 80 * tax + 3 * temperature.abs_diff(50) + works / 3)
}

/// A turn's change in the natives' happiness.
pub fn native_happiness_change(
    clans: u32,
    tax: u32,
    works: u32,
    government: Government,
    race: Race,
) -> i32 {
    let cheer = if race == Race::Avian { 10 } else { 0 };
    mood(clans, 85 * tax + works / 2 + 50 * (10 - government.0)) + cheer
}

fn mood(clans: u32, grievances: u32) -> i32 {
    ((1000.0 - f64::from(clans).sqrt() - f64::from(grievances)) / 100.0) as i32
}

/// What colonists pay.
pub fn income(clans: u32, tax: u32) -> u32 {
    rounded(u64::from(clans) * u64::from(tax), 1000).min(MAX_INCOME)
}

/// What natives pay. It takes a clan of colonists to collect each MC.
pub fn native_income(
    clans: u32,
    tax: u32,
    government: Government,
    race: Race,
    colonists: u32,
) -> u32 {
    let owed = rounded(u64::from(clans) * u64::from(tax * government.0), 5000);
    let paid = match race {
        Race::Amorphous => 0,
        Race::Insectoid => 2 * owed.min(colonists),
        _ => owed.min(colonists),
    };
    paid.min(MAX_INCOME)
}

/// How well a climate suits most life, from 0 to nearly 1.
fn comfort(temperature: u32) -> f64 {
    // The Infolist uses 3.14 for pi, and its figures depend on that.
    libm::sin(314.0 / 100.0 * f64::from(temperature) / 100.0)
}

/// The most colonists that a climate supports.
pub fn max_clans(temperature: u32) -> u32 {
    match temperature {
        85.. => (200_999 - 2000 * temperature) / (10 * CLIMATE_DEATH_RATE),
        15.. => (100_000.0 * comfort(100 - temperature)).round() as u32,
        _ => (2999 + 2000 * temperature) / (10 * CLIMATE_DEATH_RATE),
    }
}

/// The number of natives at which they stop growing.
pub fn max_natives(temperature: u32, race: Race) -> u32 {
    match race {
        Race::Siliconoid => 1000 * temperature,
        _ => (150_000.0 * comfort(100 - temperature)).round() as u32,
    }
}

/// The clans that a contented colony gains in a turn.
pub fn growth(clans: u32, tax: u32, temperature: u32) -> u32 {
    if !(15..=84).contains(&temperature) {
        return 0;
    }
    births(clans, comfort(temperature) / 20.0, tax)
        .min(max_clans(temperature).saturating_sub(clans))
}

/// The clans that contented natives gain in a turn.
pub fn native_growth(clans: u32, tax: u32, temperature: u32, race: Race) -> u32 {
    let comfort = match race {
        _ if clans > max_natives(temperature, race) => 0.0,
        Race::Siliconoid => f64::from(temperature) / 100.0,
        _ => comfort(temperature),
    };
    births(clans, comfort / 25.0, tax)
}

fn births(clans: u32, rate: f64, tax: u32) -> u32 {
    let born = (rate * f64::from(clans) * 5.0 / f64::from(tax + 5)).round_ties_even() as u32;
    if clans > CROWDED { born / 2 } else { born }
}

/// The clans and supplies that are left after a turn of overcrowding.
pub fn overpopulation(clans: u32, supplies: u32, temperature: u32) -> (u32, u32) {
    let limit = max_clans(temperature);
    if clans <= limit {
        return (clans, supplies);
    }
    let supplies = supplies.saturating_sub(1 + (clans - limit) / 40);
    let hardy = match temperature {
        85.. => 2 * (100 - temperature),
        15.. => 0,
        _ => 2 * (temperature + 1),
    };
    let survivors = clans - clans * CLIMATE_DEATH_RATE / 100 + hardy;
    (survivors.max(limit + supplies / 40).min(clans), supplies)
}

/// The clans that amorphous natives eat in a turn.
pub fn eaten(native_happiness: i32) -> u32 {
    (95 - native_happiness).max(5) as u32
}
