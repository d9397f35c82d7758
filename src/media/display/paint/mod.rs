//! A small 16-colour painter. It knows shapes and type, and nothing of the game.

mod canvas;
mod geometry;
mod ink;
mod shapes;
mod typeface;

pub use canvas::Canvas;
pub use geometry::{Rect, Xy};
pub use ink::{Ink, PALETTE, Pattern};
pub use typeface::{Align, Type};
