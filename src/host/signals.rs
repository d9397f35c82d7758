//! Turns the signals that end a program into an orderly quit.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use crossbeam_channel::Sender;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::channels::{self, Event};
use super::console::RawMode;

/// The first signal asks the game to quit. A second doesn't wait for it.
pub(super) fn watch(events: Sender<Event>) -> Result<()> {
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    // With no terminal to put back, SIGHUP is left alone so that `nohup` works.
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        signals.add_signal(SIGHUP)?;
    }
    // Caught, a file that outgrows its limit is a failed write like any other.
    signal_hook::flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false)))?;
    channels::spawn("signals", move || {
        let mut signals = signals.forever();
        signals.next();
        let _ = events.send_timeout(Event::Quit, super::FAREWELL);
        if let Some(signal) = signals.next() {
            RawMode::restore();
            std::process::exit(128 + signal);
        }
    })?;
    Ok(())
}
