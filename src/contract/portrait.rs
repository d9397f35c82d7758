//! The faces of nations and characters, read from `assets/portraits.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::silhouette::Shape;

static GALLERY: LazyLock<Gallery> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/portraits.toml")).expect("the portraits are valid")
});

/// Half the width and half the height of a portrait, in the units of its shapes.
pub const REACH: (f64, f64) = (50.0, 56.0);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Gallery {
    feature: BTreeMap<String, Vec<Stroke>>,
    portrait: BTreeMap<String, Portrait>,
}

/// The name of every portrait, in alphabetical order.
pub fn names() -> impl Iterator<Item = &'static str> {
    GALLERY.portrait.keys().map(String::as_str)
}

/// The name of every feature, in alphabetical order.
pub fn features() -> impl Iterator<Item = &'static str> + Clone {
    GALLERY.feature.keys().map(String::as_str)
}

/// The portrait with this name.
pub fn named(name: &str) -> Option<&'static Portrait> {
    GALLERY.portrait.get(name)
}

/// One or two of the sixteen colours, by their places in the palette. Two are dithered together.
pub type Paint = Vec<u8>;

/// A face, put together from features that others share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Portrait {
    /// The wall behind it.
    pub wall: Paint,
    /// Its skin, shell or casing.
    pub skin: Paint,
    /// The same, in shadow.
    pub shade: Paint,
    /// Its hair, horns or feathers.
    pub hair: Paint,
    /// Its clothes.
    pub cloth: Paint,
    /// Braid, jewels and lamps.
    pub trim: Paint,
    /// The names of its built-in features.
    pub features: Vec<String>,
    /// Shapes of its own, painted over them.
    #[serde(default)]
    pub parts: Vec<Stroke>,
}

impl Portrait {
    /// Its shapes, from the back forward.
    pub fn strokes(&self) -> impl Iterator<Item = &Stroke> {
        let features = self
            .features
            .iter()
            .filter_map(|name| GALLERY.feature.get(name));
        features.flatten().chain(&self.parts)
    }
}

/// One shape of a feature. Points are `[right, up]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    /// Which of the portrait's paints it takes.
    pub coat: Coat,
    /// Its outline.
    #[serde(flatten)]
    pub shape: Shape,
}

/// One of a portrait's paints, or plain black or white.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Coat {
    /// Outlined, and bright in two colours.
    Skin,
    /// Not outlined.
    Shade,
    /// Outlined, and half-toned in two colours.
    Hair,
    /// The same.
    Cloth,
    /// Outlined, and bright in two colours.
    Trim,
    /// Eyes, mouths and lines.
    Black,
    /// Outlined.
    White,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_portrait_has_features_that_exist_and_colours_of_the_palette() {
        for (name, face) in &GALLERY.portrait {
            assert!(
                face.features
                    .iter()
                    .all(|it| GALLERY.feature.contains_key(it)),
                "{name}"
            );
            for paint in [
                &face.wall,
                &face.skin,
                &face.shade,
                &face.hair,
                &face.cloth,
                &face.trim,
            ] {
                assert!(
                    (1..=2).contains(&paint.len()) && paint.iter().all(|&entry| entry < 16),
                    "{name}"
                );
            }
        }
    }
}
