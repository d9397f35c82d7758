//! A small 16-colour painter. It knows shapes and type, and nothing of the game.

mod canvas;
mod geometry;
mod ink;
mod patches;
mod shapes;
mod typeface;

pub use canvas::Canvas;
pub(super) use geometry::{Rect, Xy};
pub use ink::PALETTE;
pub(super) use ink::{Ink, Pattern};
pub use patches::{Patch, Shown};
pub(super) use typeface::{Align, Type};
