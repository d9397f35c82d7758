//! A few of the games from `cargo bench --bench seats`, which measures the marks themselves.

#[allow(dead_code)]
mod crews;

use bridgecrew::contract::Station;
use bridgecrew::starship::scenario::{self, Difficulty};

use crews::{Seats, routine, tally};

fn wins(level: Difficulty, seats: impl Fn() -> Seats + Sync) -> u64 {
    tally(&scenario::load("skirmish").unwrap(), level, 0..30, seats).wins
}

#[test]
fn a_full_crew_wins_most_hard_skirmishes_and_misses_its_quiet_seats() {
    let full = wins(Difficulty::Hard, Vec::new);
    assert!((17..=28).contains(&full), "{full}");
    for station in [Station::Sci, Station::Comp, Station::Comms] {
        let short = wins(Difficulty::Hard, || vec![(vec![station], routine("1"))]);
        assert!(short + 3 <= full, "{station}: {short} of {full}");
    }
}

#[test]
fn pointing_and_firing_loses_and_two_slow_typists_win_on_easy() {
    assert!(wins(Difficulty::Normal, || crews::charger(25)) < 9);
    assert!(wins(Difficulty::Easy, crews::two_typists) >= 25);
}
