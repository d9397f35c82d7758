//! What planets and holds contain, and what things cost.

use std::fmt;
use std::ops::{Add, Index, IndexMut};

use serde::{Deserialize, Serialize};

/// Something that can be stored and carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Good {
    Fuel,
    Duranium,
    Tritanium,
    Molybdenum,
    Supplies,
    Money,
    Clans,
}

impl Good {
    pub(crate) const ALL: [(&'static str, Self); 7] = [
        ("FUEL", Self::Fuel),
        ("DURANIUM", Self::Duranium),
        ("TRITANIUM", Self::Tritanium),
        ("MOLYBDENUM", Self::Molybdenum),
        ("SUPPLIES", Self::Supplies),
        ("MONEY", Self::Money),
        ("CLANS", Self::Clans),
    ];

    /// What is mined.
    pub(crate) const MINERALS: [Self; 4] = [
        Self::Fuel,
        Self::Duranium,
        Self::Tritanium,
        Self::Molybdenum,
    ];

    /// What ships are made of.
    pub(crate) const METALS: [Self; 3] = [Self::Duranium, Self::Tritanium, Self::Molybdenum];

    /// An amount of it, in words.
    pub(crate) fn amount(self, amount: u32) -> String {
        match self {
            Self::Money => format!("{amount} MC"),
            _ => format!("{amount} {}", Self::ALL[self as usize].0.to_lowercase()),
        }
    }
}

/// An amount of each good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stock([u32; 7]);

/// The price of a missile.
pub(crate) const MISSILE: Stock = Stock::price([5, 1, 1, 1]);

/// The price of a fighter.
pub(crate) const FIGHTER: Stock = Stock::price([100, 0, 3, 2]);
/// The price of a spare for any function.
pub(crate) const SPARE: Stock = Stock::price([5, 1, 1, 0]);

impl Stock {
    /// MC, duranium, tritanium and molybdenum.
    pub(crate) const fn price([money, duranium, tritanium, molybdenum]: [u32; 4]) -> Self {
        Self([0, duranium, tritanium, molybdenum, 0, money, 0])
    }

    /// So much of one good, and nothing else.
    pub(crate) fn of(good: Good, amount: u32) -> Self {
        let mut stock = Self::default();
        stock[good] = amount;
        stock
    }

    pub(crate) fn times(self, count: u32) -> Self {
        Self(self.0.map(|amount| amount * count))
    }

    /// The hold space that it takes. Fuel goes in the tank, and money weighs nothing.
    pub(crate) fn bulk(&self) -> u32 {
        self.0.iter().sum::<u32>() - self[Good::Fuel] - self[Good::Money]
    }

    /// Removes as much of `wanted` as there is, and says how much that was.
    pub(crate) fn take(&mut self, good: Good, wanted: u32) -> u32 {
        let taken = wanted.min(self[good]);
        self[good] -= taken;
        taken
    }

    /// What is missing from `price`. Spare supplies sell for an MC each.
    pub(crate) fn shortfall(&self, price: Self) -> Self {
        let mut means = *self;
        means[Good::Money] += self[Good::Supplies].saturating_sub(price[Good::Supplies]);
        Self(std::array::from_fn(|good| {
            price.0[good].saturating_sub(means.0[good])
        }))
    }

    pub(crate) fn affords(&self, price: Self) -> bool {
        self.shortfall(price) == Self::default()
    }

    /// Buys as many of `wanted` as it can at `price` each, and says how many.
    pub(crate) fn buy(&mut self, price: Self, wanted: u32) -> u32 {
        let mut bought = 0;
        while bought < wanted && self.affords(price) {
            let sold = price[Good::Money].saturating_sub(self[Good::Money]);
            self[Good::Supplies] -= sold;
            self[Good::Money] += sold;
            self.0 = std::array::from_fn(|good| self.0[good] - price.0[good]);
            bought += 1;
        }
        bought
    }
}

impl Add for Stock {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|good| self.0[good] + other.0[good]))
    }
}

impl Index<Good> for Stock {
    type Output = u32;

    fn index(&self, good: Good) -> &u32 {
        &self.0[good as usize]
    }
}

impl IndexMut<Good> for Stock {
    fn index_mut(&mut self, good: Good) -> &mut u32 {
        &mut self.0[good as usize]
    }
}

impl fmt::Display for Stock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = Good::ALL.into_iter().filter(|&(_, good)| self[good] > 0);
        let amounts: Vec<_> = held.map(|(_, good)| good.amount(self[good])).collect();
        f.write_str(&if amounts.is_empty() {
            "nothing".to_owned()
        } else {
            amounts.join(", ")
        })
    }
}
