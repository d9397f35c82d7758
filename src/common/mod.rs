//! Small tools that know nothing of any game.

pub mod dice;
pub mod document;
pub(crate) mod fault;
pub mod files;
pub mod resolution;
pub mod text;
