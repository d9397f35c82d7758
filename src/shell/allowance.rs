//! Rate limits, counted in clock ticks.

use std::collections::BTreeMap;

/// Lets each key do something `BURST` times at once, and then once in every `TICKS` ticks.
#[derive(Clone, Debug)]
pub(crate) struct Allowance<K, const BURST: u32, const TICKS: u32> {
    /// Each use adds `TICKS` to its key's debt, and each tick subtracts 1.
    debts: BTreeMap<K, u32>,
}

impl<K, const BURST: u32, const TICKS: u32> Default for Allowance<K, BURST, TICKS> {
    fn default() -> Self {
        let debts = BTreeMap::new();
        Self { debts }
    }
}

impl<K: Ord + Clone, const BURST: u32, const TICKS: u32> Allowance<K, BURST, TICKS> {
    pub(crate) fn tick(&mut self) {
        self.debts.retain(|_, debt| {
            *debt = debt.saturating_sub(1);
            *debt > 0
        });
    }

    pub(crate) fn allows(&self, key: &K) -> bool {
        (self.debts.get(key)).is_none_or(|&debt| debt <= (BURST - 1) * TICKS)
    }

    /// Counts one use if the key has any left, and returns whether it had.
    pub(crate) fn take(&mut self, key: &K) -> bool {
        let allowed = self.allows(key);
        if allowed {
            *self.debts.entry(key.clone()).or_default() += TICKS;
        }
        allowed
    }

    pub(crate) fn refund(&mut self, key: &K) {
        if let Some(debt) = self.debts.get_mut(key) {
            *debt = debt.saturating_sub(TICKS);
        }
    }

    /// Restores a key's full allowance.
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
