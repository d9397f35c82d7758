//! What colonies build and make, how they defend themselves, and minefields.

use super::Race;

/// Mines that each beam sweeps, before its grade is counted.
const SWEEP_RATE: u32 = 4;

/// Something that a colony builds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Structure {
    /// Makes a kT of supplies a turn.
    Factory,
    /// Digs minerals.
    Mine,
    /// Arms the colony.
    Defence,
}

impl Structure {
    /// Every kind, with its name.
    pub const ALL: [(&'static str, Self); 3] = [
        ("FACTORIES", Self::Factory),
        ("MINES", Self::Mine),
        ("DEFENCES", Self::Defence),
    ];

    /// Its price in MC. It takes a kT of supplies too.
    pub fn price(self) -> u32 {
        [3, 4, 10][self as usize]
    }

    /// How many a colony of this size can keep up.
    pub fn limit(self, clans: u32) -> u32 {
        let easy = [100, 200, 50][self as usize];
        clans.min(easy)
            + f64::from(clans.saturating_sub(easy))
                .sqrt()
                .round_ties_even() as u32
    }
}

/// A turn's supplies.
pub fn supplies_made(factories: u32, natives: Option<(Race, u32)>) -> u32 {
    match natives {
        Some((Race::Bovinoid, clans)) => factories + clans / 100,
        _ => factories,
    }
}

/// A turn's yield of one mineral, while it lasts. `density` is in percent.
pub fn mined(mines: u32, density: u32, natives: Option<Race>) -> u32 {
    let pace = if natives == Some(Race::Reptilian) {
        2
    } else {
        1
    };
    mines * density / 100 * pace
}

/// The weapons that defence posts give a planet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Armament {
    /// Fighters, which this game flies as missiles.
    pub fighters: u32,
    /// The grade of its beams.
    pub beam_grade: u32,
    /// How many beams.
    pub beams: u32,
}

/// A planet's weapons. A starbase's defences add only to the number of beams.
pub fn armament(posts: u32, base_defences: u32) -> Armament {
    let most =
        |step: u32, posts: u32| (1..).take_while(|n| step * n * (n - 1) < posts).count() as u32;
    Armament {
        fighters: most(1, posts),
        beam_grade: most(2, posts).min(10),
        beams: most(3, posts + base_defences).min(10),
    }
}

/// The attacking and defending clans that survive a landing. Each side is `(clans, combat factor)`.
pub fn ground_combat(attackers: (u32, u32), defenders: (u32, u32), posts: u32) -> (u32, u32) {
    let value = |(clans, factor): (u32, u32)| u64::from(clans) * u64::from(factor);
    let (attack, defence) = (
        value(attackers),
        value(defenders) * u64::from(20 + posts) / 20,
    );
    let left = |margin: u64, clans: u32| margin.min(clans.into()) as u32;
    (
        left(attack.saturating_sub(defence), attackers.0),
        left(defence.saturating_sub(attack), defenders.0),
    )
}

/// The mines that some missiles make.
pub fn mines_laid(missiles: u32, grade: u32) -> u32 {
    missiles * grade * grade
}

/// The mines that a ship's beams sweep in a turn.
pub fn mines_swept(beams: u32, grade: u32) -> u32 {
    beams * grade * grade * SWEEP_RATE
}

/// A minefield's radius.
pub fn minefield_radius(mines: u32) -> u32 {
    mines.isqrt()
}
