//! The Infolist's formulas, as functions of plain numbers. `docs/campaign.md` writes them out.
//!
//! People are counted in clans of a hundred, goods in kT, money in MC and distance in light-years.

mod people;
mod travel;
mod works;

pub use people::{
    Government, MAX_INCOME, Race, attitude, climate, eaten, growth, happiness_change, income,
    max_clans, max_natives, native_growth, native_happiness_change, native_income, overpopulation,
};
pub use travel::{ENGINES, Engine, JUMP, JUMP_FUEL, MAX_WARP, fuel_use, hyperjump, warp_step};
pub use works::{
    Armament, Structure, armament, ground_combat, mined, minefield_radius, mines_laid, mines_swept,
    supplies_made,
};

/// `numerator / denominator` to the nearest whole number, a half going to the even one.
fn rounded(numerator: u64, denominator: u32) -> u32 {
    (numerator as f64 / f64::from(denominator)).round_ties_even() as u32
}
