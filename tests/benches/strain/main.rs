//! The real program under strain, and each way of reaching it at the usual size and at ten times that.
//! It needs Linux, Xvfb and xdotool.
//!
//! `cargo bench --bench strain -- guests` runs one part.

#[path = "../common/mod.rs"]
mod common;
mod crowd;
mod evening;
mod guests;
mod spawns;
#[path = "../../support/mod.rs"]
pub mod support;
mod terminals;
#[path = "../../common/text.rs"]
pub mod text;
mod windows;

use std::time::Instant;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// The ships in a large mission, and ten times as many.
const SIZES: [usize; 2] = [30, 300];

fn main() {
    let wanted = std::env::args()
        .skip(1)
        .find(|arg| arg != "--bench")
        .unwrap_or_default();
    let parts: [(&str, fn()); 6] = [
        ("spawns", spawns::run),
        ("crowd", crowd::run),
        ("guests", guests::run),
        ("evening", evening::run),
        ("terminals", terminals::run),
        ("windows", windows::run),
    ];
    for (_, part) in parts.into_iter().filter(|(name, _)| name.contains(&wanted)) {
        part();
    }
}

fn millis<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn median(run: impl FnMut() -> f64) -> f64 {
    let mut times = Vec::from_iter(std::iter::repeat_with(run).take(7));
    times.sort_by(f64::total_cmp);
    times[3]
}

/// A battle of so many ships, all within 7,000 TSU of the crew's, with the ids that HELP's examples use.
fn melee(ships: usize) -> String {
    let mut rng = Pcg32::seed_from_u64(9100);
    let mut scenario =
        String::from("title = 'Melee'\nuse = ['classes', 'gear', 'galaxy']\ncrew.ship = 'F0'\n");
    for n in 0..ships {
        let (letter, side, classes) = [
            ("F", "FLEET", ["MONARCH", "COOK", "PICKET"]),
            ("K", "RAIDERS", ["JACKAL", "BAILIFF", "TICK"]),
        ][n % 2];
        let (number, reach) = (n / 2, if n < 6 { 500 } else { 5000 });
        let [x, y] = [(); 2].map(|()| 300_000 + rng.random_range(-reach..reach));
        scenario += &format!(
            "[[ship]]\nid = '{letter}{number}'\nclass = '{}'\nside = '{side}'\nat = '{x}.{y}'\n",
            classes[number % 3]
        );
    }
    scenario
}
