//! The command language that all three games share: how names match, how arguments are read and
//! refused, type-ahead, and the TERM and PORT commands. Each game brings its own table of commands.

mod args;
mod names;
mod ports;
mod term;
mod type_ahead;

pub use args::{Args, usage};
pub use names::{abbreviates, pick, suggest};
pub use ports::port_report;
pub use term::{TERM_HELP, TERM_SYNTAX, on_or_off, term};
pub use type_ahead::TypeAhead;
