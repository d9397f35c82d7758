//! Raw mode on the program's own terminal, and putting it back.

use std::io::{self, IsTerminal};
use std::panic;

use crossterm::terminal;

/// Keeps the console in raw mode until it is dropped or a thread panics. Only for a foreground terminal.
pub(crate) struct RawMode {
    on: bool,
}

impl RawMode {
    pub(crate) fn enter() -> Self {
        let on =
            io::stdin().is_terminal() && in_foreground() && terminal::enable_raw_mode().is_ok();
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            Self::restore();
            report_panic(info);
        }));
        Self { on }
    }

    pub(crate) fn is_on(&self) -> bool {
        self.on
    }

    /// Restores the console's original mode, ignoring errors in case the console has gone.
    pub(crate) fn restore() {
        let _ = terminal::disable_raw_mode();
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        Self::restore();
    }
}

/// A job started with `&` is stopped if it touches its terminal's settings or input.
#[cfg(unix)]
fn in_foreground() -> bool {
    use nix::unistd::{getpgrp, tcgetpgrp};
    !tcgetpgrp(io::stdin()).is_ok_and(|group| group != getpgrp())
}

#[cfg(windows)]
fn in_foreground() -> bool {
    true
}
