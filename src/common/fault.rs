//! Turns a panic into an error. No check of a stranger's save can foresee every figure that the
//! rules will trip on, and no slip of ours should end an evening.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use anyhow::{Result, anyhow};

thread_local! {
    static CONTAINED: Cell<bool> = const { Cell::new(false) };
    static LATEST: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Does the work. If that fails, whatever it was changing must be thrown away.
pub(crate) fn contain<T>(work: impl FnOnce() -> T) -> Result<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        // The usual report would tear the GM's line.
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
