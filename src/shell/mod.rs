//! The command language that all three games share: table entries, the four-letter rule, arguments,
//! type-ahead, limits on floods, and the TERM, PANEL and PORT commands.

mod allowance;
mod args;
mod command;
mod login_throttle;
mod names;
mod ports;
mod term;
mod type_ahead;

pub(crate) use allowance::Allowance;
pub(crate) use args::Args;
pub(crate) use command::{Command, first_word};
pub(crate) use login_throttle::LoginThrottle;
pub(crate) use names::{abbreviates, pick, suggest};
pub(crate) use ports::port_report;
pub(crate) use term::{PANEL_HELP, PANEL_USAGE, TERM_HELP, TERM_USAGE, on_or_off, panel, term};
pub(crate) use type_ahead::TypeAhead;
