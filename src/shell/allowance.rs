//! Limits on how often something may be done, counted in ticks of the clock.

use std::collections::BTreeMap;

/// Lets each key do something `BURST` times at once, and then once in every `TICKS` ticks.
#[derive(Clone, Debug)]
pub(crate) struct Allowance<K, const BURST: u32, const TICKS: u32> {
    /// The ticks that each key has still to work off.
    debts: BTreeMap<K, u32>,
}

impl<K, const BURST: u32, const TICKS: u32> Default for Allowance<K, BURST, TICKS> {
    fn default() -> Self {
        let debts = BTreeMap::new();
        Self { debts }
    }
}

impl<K: Ord + Clone, const BURST: u32, const TICKS: u32> Allowance<K, BURST, TICKS> {
    /// Call this at each tick.
    pub(crate) fn tick(&mut self) {
        self.debts.retain(|_, debt| {
            *debt = debt.saturating_sub(1);
            *debt > 0
        });
    }

    /// Whether a key has any allowance left.
    pub(crate) fn allows(&self, key: &K) -> bool {
        (self.debts.get(key)).is_none_or(|&debt| debt <= (BURST - 1) * TICKS)
    }

    /// Uses one, and says whether there was one to use.
    pub(crate) fn take(&mut self, key: &K) -> bool {
        let allowed = self.allows(key);
        if allowed {
            *self.debts.entry(key.clone()).or_default() += TICKS;
        }
        allowed
    }

    /// Gives one back.
    pub(crate) fn refund(&mut self, key: &K) {
        if let Some(debt) = self.debts.get_mut(key) {
            *debt = debt.saturating_sub(TICKS);
        }
    }

    /// Gives a key its whole allowance again.
    pub(crate) fn forget(&mut self, key: &K) {
        self.debts.remove(key);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_passes_and_then_one_in_so_many_ticks_for_each_key() {
        let mut allowance = Allowance::<char, 3, 5>::default();
        let mut granted = Vec::new();
        for tick in 0..11 {
            while allowance.take(&'a') {
                granted.push(tick);
            }
            allowance.tick();
        }
        assert_eq!(granted, [0, 0, 0, 5, 10]);
        assert!(allowance.take(&'b'));
    }
}
