//! Keeps the officers typing until the GM has finished.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};

use super::officer::Officer;

/// What the GM and the officers tell each other.
#[derive(Default)]
pub struct Table {
    pub over: AtomicBool,
    /// How many times the GM has called for the cables to be pulled.
    pub pulls: AtomicU32,
    /// Odd while the chain's cable is out.
    pub chain: AtomicU32,
}

impl Table {
    /// Keeps an officer typing, and calls `pull` whenever the cables are to be pulled.
    pub fn seat(&self, mut officer: Officer, mut pull: impl FnMut(&mut Officer)) -> u32 {
        let (_adjourn, mut pulled) = (Adjourn(self), 0);
        officer.recover();
        while !self.over.load(SeqCst) {
            officer.ask(|| false);
            if pulled < self.pulls.load(SeqCst) {
                pulled = self.pulls.load(SeqCst);
                officer.send("QUIT half a li");
                pull(&mut officer);
                officer.recover();
            }
        }
        officer.answers
    }

    /// The same for a terminal beyond a cable that is pulled without its knowing.
    pub fn seat_on_chain(&self, mut officer: Officer) -> u32 {
        let (_adjourn, mut sure_of) = (Adjourn(self), u32::MAX);
        while !self.over.load(SeqCst) {
            let state = self.chain.load(SeqCst);
            if officer.ask(|| self.chain.load(SeqCst) != sure_of) && state.is_multiple_of(2) {
                sure_of = state;
            }
        }
        officer.answers
    }
}

/// Stops everyone if anyone panics.
pub struct Adjourn<'a>(pub &'a Table);

impl Drop for Adjourn<'_> {
    fn drop(&mut self) {
        self.0.over.store(true, SeqCst);
    }
}
