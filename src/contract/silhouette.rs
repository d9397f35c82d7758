//! The outlines of ships, bases and planets, read from `assets/silhouettes.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

static SILHOUETTES: LazyLock<BTreeMap<String, Silhouette>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/silhouettes.toml"))
        .expect("the silhouettes are valid")
});

/// How far any part may lie from the centre of its drawing.
pub const REACH: f64 = 100.0;

/// The name of every silhouette, in alphabetical order.
pub fn names() -> impl Iterator<Item = &'static str> {
    SILHOUETTES.keys().map(String::as_str)
}

/// The silhouette with this name.
pub fn named(name: &str) -> Option<&'static Silhouette> {
    SILHOUETTES.get(name)
}

/// A drawing of one class, from above, on course 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Silhouette {
    /// How large it is drawn; a cruiser is 1.
    pub size: f64,
    /// Whether it is a round world, which has a night side and never turns.
    #[serde(default)]
    pub globe: bool,
    /// Its parts, from the bottom up.
    pub parts: Vec<Part>,
}

/// One shape in one coat of paint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    /// How it is painted.
    pub coat: Coat,
    /// Its outline.
    #[serde(flatten)]
    pub shape: Shape,
}

/// An outline. Points are `[starboard, ahead]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// A polygon.
    Single(Vec<[f64; 2]>),
    /// A polygon to starboard, and its mirror image to port.
    Pair(Vec<[f64; 2]>),
    /// Circles, each as its centre and then its radius.
    Discs(Vec<[f64; 3]>),
}

impl Shape {
    /// Each corner or circle, as `[x, y, radius]`.
    pub fn extents(&self) -> Vec<[f64; 3]> {
        match self {
            Self::Single(points) | Self::Pair(points) => {
                points.iter().map(|&[x, y]| [x, y, 0.0]).collect()
            }
            Self::Discs(discs) => discs.clone(),
        }
    }
}

/// A paint. All but the hull are the same whoever owns the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Coat {
    /// The colour that tells friend from foe, shaded on the side away from the light.
    Hull,
    /// Girders and machinery.
    Steel,
    /// Bare plate.
    Plate,
    /// Gaps and shadows.
    Black,
    /// Windows.
    Glass,
    /// Exhaust.
    Flame,
    /// The Concord's livery, and seas.
    Blue,
    /// The Tarsk clans' livery.
    Gold,
    /// The Ossuan regency's livery.
    Violet,
    /// Corsairs' patches, cargo and deserts.
    Rust,
    /// Land.
    Green,
    /// Ice and cloud.
    White,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_stays_within_reach() {
        for (name, silhouette) in SILHOUETTES.iter() {
            for part in &silhouette.parts {
                let is_within = |&[x, y, radius]: &[f64; 3]| x.hypot(y) + radius <= REACH;
                assert!(
                    part.shape.extents().iter().all(is_within),
                    "{name}: {part:?}"
                );
            }
        }
    }
}
