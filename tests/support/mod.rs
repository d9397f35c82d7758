//! Drives the real program as its users do: through its console, ptys and sockets.
//!
//! A benchmark takes this in with `#[path = "../support/mod.rs"] pub mod support;`.

mod cable;
mod desktop;
mod host;
mod pulse;
mod screen;

use std::process::Child;
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

pub use crate::text::has as assert_has;
pub use cable::{Cable, open_pty};
pub use desktop::{Desktop, Geometry};
pub use host::{Host, Launch, program};
pub use pulse::{SoundServer, socket_place};
pub use screen::Screen;

/// How long anything may take. It is reached only by a test that is about to fail.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Looks again and again until `look` finds something.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// A child process that is killed when this is dropped, even by a failing test.
pub struct Process(pub Child);

impl Process {
    /// Sends it a signal.
    pub fn signal(&self, signal: Signal) -> nix::Result<()> {
        kill(Pid::from_raw(self.0.id() as i32), signal)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
