//! Routes the log to standard error through the console's thread, so it cannot garble the GM's typing.

use std::io::{self, IsTerminal, Write};

use crossbeam_channel::{Receiver, Sender, bounded};
use env_logger::{Builder, Env, Target};

/// Records are dropped when this many are queued, because logging must never block.
const QUEUE: usize = 1024;

/// Installs the logger, and returns the channel of its records. `RUST_LOG` sets the level.
pub(super) fn install() -> Receiver<String> {
    let (sender, records) = bounded(QUEUE);
    // Every `info` record is also a notice to the GM, so do not show both on one screen.
    let shares_screen = io::stderr().is_terminal() && io::stdout().is_terminal();
    let level = if shares_screen { "warn" } else { "info" };
    // If a logger is already installed, it is kept.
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
