//! The planet calculator: `bridgecrew campaign forecast`, and FORECAST in play.

use std::fmt;

use super::formulas::{self, Government, MAX_INCOME, Race, Structure};
use crate::common::text;

/// Below this happiness the population does not grow.
pub(super) const CALM: i32 = 70;

/// At or below this happiness no tax is paid.
const DEFIANT: i32 = 30;

/// More clans than any planet can hold.
const MAX_CLANS: u32 = 10_000_000;

const KEYS: [&str; 11] = [
    "clans",
    "temperature",
    "tax",
    "factories",
    "mines",
    "natives",
    "native-tax",
    "government",
    "race",
    "happiness",
    "native-happiness",
];

/// What a planet's next turn depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conditions {
    /// Clans of colonists.
    pub clans: u32,
    /// 0 to 100.
    pub temperature: u32,
    /// The colonists' tax, in percent.
    pub tax: u32,
    /// Factories.
    pub factories: u32,
    /// Mineral mines.
    pub mines: u32,
    /// Clans of natives.
    pub natives: u32,
    /// The natives' tax, in percent.
    pub native_tax: u32,
    /// The natives' government.
    pub government: Government,
    /// The natives' race.
    pub race: Race,
    /// The colonists' happiness. With none given, they are taken to stay content.
    pub happiness: Option<i32>,
    /// The same for the natives.
    pub native_happiness: Option<i32>,
    /// Whether the owner's economy doubles the taxes.
    pub pays_double: bool,
}

impl Default for Conditions {
    fn default() -> Self {
        Self {
            clans: 0,
            temperature: 50,
            tax: 0,
            factories: 0,
            mines: 0,
            natives: 0,
            native_tax: 0,
            government: Government::FEUDAL,
            race: Race::Humanoid,
            happiness: None,
            native_happiness: None,
            pays_double: false,
        }
    }
}

/// What a turn will do to a planet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The conditions that the forecast starts from.
    pub of: Conditions,
    /// The change in the colonists' happiness, which stops at 100.
    pub happiness_change: i32,
    /// The same for the natives.
    pub native_happiness_change: i32,
    /// MC from the colonists.
    pub income: u32,
    /// MC from the natives.
    pub native_income: u32,
    /// Clans of colonists born.
    pub growth: u32,
    /// Clans of natives born.
    pub native_growth: u32,
    /// Supplies made.
    pub supplies: u32,
}

impl Conditions {
    /// These conditions, changed by some `key=value` words. A fault names its cause.
    pub fn with<'a>(mut self, words: impl IntoIterator<Item = &'a str>) -> Result<Self, String> {
        let mut given = Vec::new();
        for word in words {
            let word = text::printable(word).to_ascii_lowercase();
            let (key, value) = (word.split_once('='))
                .ok_or_else(|| format!("`{word:.30}` is not key=value, such as clans=2500"))?;
            let key = key.trim().replace('_', "-");
            if given.contains(&key) {
                return Err(format!("{key} is given twice"));
            }
            self.set(&key, value.trim())?;
            given.push(key);
        }
        Ok(self)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let within = |low: i32, high: u32| {
            let number = value
                .parse()
                .ok()
                .filter(|n| (low..=high as i32).contains(n));
            number.ok_or_else(|| format!("{key} is a whole number from {low} to {high}"))
        };
        let up_to = |high| within(0, high).map(|number: i32| number as u32);
        let named = |names: &[&str]| {
            names
                .iter()
                .position(|name| name.eq_ignore_ascii_case(value))
        };
        match key {
            "clans" => self.clans = up_to(MAX_CLANS)?,
            "temperature" => self.temperature = up_to(100)?,
            "tax" => self.tax = up_to(100)?,
            "factories" => self.factories = up_to(MAX_CLANS)?,
            "mines" => self.mines = up_to(MAX_CLANS)?,
            "natives" => self.natives = up_to(MAX_CLANS)?,
            "native-tax" => self.native_tax = up_to(100)?,
            "happiness" => self.happiness = Some(within(-300, 100)?),
            "native-happiness" => self.native_happiness = Some(within(-300, 100)?),
            "government" => {
                self.government = Government(match named(&Government::NAMES) {
                    Some(place) => place as u32 + 1,
                    None => within(1, 9).map_err(|why| {
                        format!("{why}, or one of {}", Government::NAMES.join(", "))
                    })? as u32,
                });
            }
            "race" => {
                let names = Race::ALL.map(|(name, _)| name);
                let place =
                    named(&names).ok_or_else(|| format!("race is one of {}", names.join(", ")))?;
                self.race = Race::ALL[place].1;
            }
            _ => {
                return Err(format!(
                    "there is no key `{key:.30}`: the keys are {}",
                    KEYS.join(", ")
                ));
            }
        }
        Ok(())
    }

    /// The next turn, in the host's order: happiness changes first, then taxes and growth follow.
    pub fn forecast(self) -> Forecast {
        let Self {
            clans,
            temperature,
            tax,
            natives,
            native_tax,
            government,
            race,
            ..
        } = self;
        let works = self.factories + self.mines;
        let happiness_change = formulas::happiness_change(clans, tax, temperature, works);
        let native_happiness_change = match natives {
            0 => 0,
            _ => formulas::native_happiness_change(natives, native_tax, works, government, race),
        };
        let mood = self.happiness.map_or(CALM, |now| now + happiness_change);
        let native_mood = self
            .native_happiness
            .map_or(CALM, |now| now + native_happiness_change);
        let when = |willing: bool, amount: u32| if willing { amount } else { 0 };
        let rate = 1 + u32::from(self.pays_double);
        let income = when(
            mood > DEFIANT,
            (rate * formulas::income(clans, tax)).min(MAX_INCOME),
        );
        let owed = rate * formulas::native_income(natives, native_tax, government, race, clans);
        Forecast {
            of: self,
            happiness_change,
            native_happiness_change,
            income,
            native_income: when(native_mood > DEFIANT, owed.min(MAX_INCOME - income)),
            growth: when(mood >= CALM, formulas::growth(clans, tax, temperature)),
            native_growth: when(
                native_mood >= CALM,
                formulas::native_growth(natives, native_tax, temperature, race),
            ),
            supplies: formulas::supplies_made(self.factories, Some((race, natives))),
        }
    }
}

/// One `name value` to a line.
impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Conditions {
            clans,
            temperature,
            race,
            ..
        } = self.of;
        writeln!(f, "happiness-change {}", self.happiness_change)?;
        writeln!(
            f,
            "native-happiness-change {}",
            self.native_happiness_change
        )?;
        let amounts = [
            ("income", self.income),
            ("native-income", self.native_income),
            ("growth", self.growth),
            ("native-growth", self.native_growth),
            ("supplies", self.supplies),
            ("max-clans", formulas::max_clans(temperature)),
            ("max-natives", formulas::max_natives(temperature, race)),
            ("max-factories", Structure::Factory.limit(clans)),
            ("max-mines", Structure::Mine.limit(clans)),
            ("max-defences", Structure::Defence.limit(clans)),
        ];
        amounts
            .iter()
            .try_for_each(|(name, amount)| writeln!(f, "{name} {amount}"))
    }
}
