//! The room's lights: a crew's console in, lamps out. `wiring/lights.md` says what each lamp means.
//!
//! Nothing here reads a clock or a socket. Times are measured from any fixed moment.

mod lamps;
mod stream;
mod watcher;

pub use lamps::{Flash, Lamps};
pub use stream::{Levels, Stream};
pub use watcher::Watcher;
