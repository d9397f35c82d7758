//! An arena ship's shape and colour, which follow from its number.

use super::paint::{Canvas, Ink, Xy};
use super::sprite::Sprite;
use crate::contract::scene::Stance;
use crate::contract::silhouette;

/// Seven shapes and six colours: consecutive ships differ in both, and the first 42 are all distinct.
const SHAPES: [&str; 7] = [
    "concord-cruiser",
    "tarsk-raider",
    "ossuan-stalker",
    "corsair-cutter",
    "concord-scout",
    "tarsk-cruiser",
    "ossuan-cruiser",
];
const COLOURS: [(Ink, Ink); 6] = [
    (Ink::WHITE, Ink::ASH),
    (Ink::GREEN, Ink::FOREST),
    (Ink::YELLOW, Ink::BROWN),
    (Ink::RED, Ink::CRIMSON),
    (Ink::CYAN, Ink::COBALT),
    (Ink::PINK, Ink::PURPLE),
];

#[derive(Clone, Copy)]
pub(super) struct ShipStyle(pub u16);

impl ShipStyle {
    fn index(self) -> usize {
        self.0.saturating_sub(1).into()
    }

    /// The ink for its name.
    pub(super) fn ink(self) -> Ink {
        COLOURS[self.index() % COLOURS.len()].0.on_ship()
    }

    pub(super) fn sprite(self, at: Xy, radius: f64) -> Sprite<'static> {
        let shape = silhouette::named(SHAPES[self.index() % SHAPES.len()]);
        Sprite {
            colours: COLOURS[self.index() % COLOURS.len()],
            ..Sprite::upright(shape.expect("it is built in"), Stance::Own, at, radius)
        }
    }

    /// Draws it upright and at rest.
    pub(super) fn badge(self, canvas: &mut Canvas, at: Xy, radius: f64, wrecked: bool) {
        Sprite {
            wrecked,
            ..self.sprite(at, radius)
        }
        .draw(canvas);
    }
}
