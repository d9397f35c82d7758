//! What tests on every system share.

pub mod driver;
pub mod seeded;
pub mod text;
