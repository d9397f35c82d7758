//! Turns a panic into an error, so that the game goes on. Validation cannot catch every value in an
//! untrusted save that makes the rules panic, and a bug of ours should not stop the host.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use anyhow::{Result, anyhow};

thread_local! {
    static CONTAINED: Cell<bool> = const { Cell::new(false) };
    static LATEST: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Runs `work`, catching any panic. After an error, discard whatever `work` was changing.
pub(crate) fn contain<T>(work: impl FnOnce() -> T) -> Result<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        // The default panic message would garble the line that the GM is typing.
        panic::set_hook(Box::new(move |info| match info.location() {
            Some(place) if CONTAINED.get() => LATEST.set(place.to_string()),
            _ => usual(info),
        }));
    });
    let outer = CONTAINED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    CONTAINED.set(outer);
    outcome.map_err(|_| anyhow!("a fault at {}", LATEST.take()))
}
