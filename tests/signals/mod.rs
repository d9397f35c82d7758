//! The bell and the lights, with no host and no clock.

mod bell;
mod flashes;
mod smart;
mod stream;
mod table;
