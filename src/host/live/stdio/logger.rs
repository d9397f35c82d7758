//! Sends the log to standard error by way of the console's thread, which keeps it off the GM's line.

use std::io::{self, IsTerminal, Write};

use crossbeam_channel::{Receiver, Sender, bounded};
use env_logger::{Builder, Env, Target};

/// Records beyond this many waiting are dropped: nothing may wait on the log.
const QUEUE: usize = 1024;

/// Takes over logging, and gives the records as they come. `RUST_LOG` sets the level.
pub(super) fn install() -> Receiver<String> {
    let (sender, records) = bounded(QUEUE);
    // The GM is told all that is logged as `info`, and need not read it twice on one screen.
    let shares_screen = io::stderr().is_terminal() && io::stdout().is_terminal();
    let level = if shares_screen { "warn" } else { "info" };
    // A program that has its own logger keeps it.
    let _ = Builder::from_env(Env::default().default_filter_or(level))
        .format_target(false)
        .target(Target::Pipe(Box::new(Forward(sender))))
        .try_init();
    records
}

struct Forward(Sender<String>);

impl Write for Forward {
    fn write(&mut self, record: &[u8]) -> io::Result<usize> {
        let _ = self
            .0
            .try_send(String::from_utf8_lossy(record).into_owned());
        Ok(record.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
