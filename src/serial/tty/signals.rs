//! Turns termination signals and console events into an orderly quit.

use std::io;
use std::sync::atomic::AtomicBool;

use super::RawMode;

/// The first signal calls `quit`, on another thread. A second ends the program at once.
#[cfg(unix)]
pub(crate) fn on_quit(quit: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use std::io::IsTerminal;
    use std::sync::Arc;

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    // With no terminal to lose, SIGHUP is left alone so that `nohup` works.
    if io::stdout().is_terminal() {
        signals.add_signal(SIGHUP)?;
    }
    // Catch SIGXFSZ, so that exceeding the file size limit fails the write instead of killing us.
    signal_hook::flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false)))?;
    let watch = move || {
        let mut signals = signals.forever();
        signals.next();
        quit();
        if let Some(signal) = signals.next() {
            end_now(128 + signal);
        }
    };
    let thread = std::thread::Builder::new().name("signals".into());
    thread.spawn(watch).map(drop)
}

/// Ctrl-C, Ctrl-Break or the closing of the console calls `quit`, on another thread.
/// A second of them ends the program at once.
#[cfg(windows)]
pub(crate) fn on_quit(quit: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    use std::sync::atomic::Ordering;
    use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;

    let is_quitting = AtomicBool::new(false);
    crate::serial::win32::on_console_event(move || {
        if is_quitting.swap(true, Ordering::Relaxed) {
            end_now(STATUS_CONTROL_C_EXIT);
        }
        quit();
        // If the console is closing, Windows ends the program when this returns, or in five seconds.
        loop {
            std::thread::park();
        }
    })
}

fn end_now(status: i32) -> ! {
    RawMode::restore();
    std::process::exit(status)
}
