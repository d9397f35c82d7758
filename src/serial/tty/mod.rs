//! The terminal that the program itself runs in, made to behave alike on every system.

mod input;
#[cfg(any(windows, test))]
mod key_codes;
mod raw;
mod signals;

use std::io::{self, IsTerminal, Write};

pub(crate) use input::input;
pub(crate) use raw::RawMode;
pub(crate) use signals::on_quit;

/// Makes a Windows console interpret ANSI sequences, which it would otherwise print.
pub(crate) fn enable_ansi() {
    #[cfg(windows)]
    crossterm::ansi_support::supports_ansi();
}

/// Waits for Enter if the terminal will vanish with this program, as it does after a double click.
pub(crate) fn keep_on_screen() {
    #[cfg(windows)]
    let will_vanish = crate::serial::win32::is_alone_in_console();
    #[cfg(unix)]
    let will_vanish = false;
    if will_vanish && io::stdin().is_terminal() && io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\nPress Enter to close this window.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}
