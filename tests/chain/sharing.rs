//! How the line is shared. `cargo bench --bench chain` prints the figures that these bound.

use std::time::Duration;

use bridgecrew::contract::Station;
use bridgecrew::serial::chain::{Head, Screen};

use crate::chain::sim::figures::{TURN, echo_times, panel_lags, percentile, rate, shares};
use crate::chain::sim::traffic::reports;
use crate::chain::sim::{Chain, MINIMAL, RECOVERY};
use crate::terminals::battle::{battle, frames};

fn text() -> Vec<u8> {
    reports("skirmish", 1, 23_000)
}

#[test]
fn reports_arrive_at_twice_the_rate_of_c_kermit_clean_and_noisy() {
    let text = text();
    for (noise, kermit) in [(0.0, 1.10), (0.001, 0.89)] {
        let rate = rate(&text, noise, 0);
        assert!(rate >= 2.0 * kermit, "{rate} with noise {noise}");
    }
}

#[test]
fn four_minimal_nodes_fill_85_percent_of_the_line_in_equal_parts() {
    for (relays, last) in [(4, Screen::Smart), (3, Screen::Dumb)] {
        let chain = Chain::ready_with(relays, last, MINIMAL);
        let shares = shares(chain, &text(), Duration::from_secs(30));
        assert!(shares.iter().sum::<f64>() >= 0.85, "{shares:?}");
        assert!(shares.iter().all(|&share| share > 0.2), "{shares:?}");
    }
}

#[test]
fn on_a_noisy_chain_the_least_served_gets_half_the_share_of_the_best() {
    let mut chain = Chain::ready(8, Screen::Smart);
    chain.set_noise(0.001);
    let mut shares = shares(chain, &text(), Duration::from_secs(60));
    shares.sort_by(f64::total_cmp);
    assert!(shares[0] >= shares[7] / 2.0, "{shares:?}");
}

#[test]
fn a_far_keystroke_echoes_within_75_ms_while_all_print() {
    let printing = Vec::from_iter(0..7);
    let times = echo_times(Chain::ready(7, Screen::Dumb), &printing, &text(), 200);
    assert!(percentile(&times, 95) <= Duration::from_millis(75));
}

#[test]
fn eight_panels_in_a_battle_are_each_current_within_a_turn() {
    let game = battle(1);
    let films = Station::ALL[..8]
        .iter()
        .map(|&station| frames(&game, station, 15));
    let lags = panel_lags(Chain::ready(8, Screen::Smart), &Vec::from_iter(films));
    assert_eq!(lags.len(), 8 * 14);
    assert!(percentile(&lags, 100) <= TURN, "{lags:?}");
}

#[test]
fn a_flood_of_keys_starves_nobody() {
    let mut chain = Chain::ready(3, Screen::Dumb);
    chain.press(&[b'x'; 20_000]);
    assert!(chain.enter(0, "R 50"));
    let answer = chain.answer(0, "R 50");
    let alone = Duration::from_secs(1) * answer.len() as u32 / 800;
    chain.run_until(alone * 2, |chain| chain.screens[0] == answer);
}

#[test]
fn a_full_chain_works_from_4800_baud_up_and_a_short_one_slower_still() {
    for (baud, relays) in [(1200, 1), (2400, 3), (4800, 7), (38400, 7)] {
        let mut chain = Chain::new(baud, relays, Screen::Dumb, 0);
        chain.run_until(RECOVERY, Chain::is_whole);
        (0..=relays).for_each(|hop| assert!(chain.enter(hop, "R 20")));
        for hop in 0..=relays {
            let answer = chain.answer(hop, "R 20");
            chain.run_until(RECOVERY * 4, |chain| chain.screens[hop] == answer);
            assert_eq!(chain.host.seats[hop].joins, 1);
        }
    }
}

#[test]
fn a_host_that_outruns_the_line_does_not_choke_it_with_repeats() {
    for (baud, relays) in [(9600, 3), (9600, 7), (2400, 1)] {
        let mut chain = Chain::new(baud, relays, Screen::Dumb, 0);
        chain.host.head = Head::new(Duration::from_secs(10) / 9600);
        chain.host_is_paced = false;
        chain.run_until(RECOVERY, Chain::is_whole);
        (0..=relays).for_each(|hop| assert!(chain.enter(hop, "R 100")));
        let answers = Vec::from_iter((0..=relays).map(|hop| chain.answer(hop, "R 100")));
        let bytes = answers.iter().map(String::len).sum::<usize>();
        let raw = Duration::from_secs(10) * bytes as u32 / baud;
        chain.run_until(raw * 3 / 2, |chain| chain.screens == answers);
        assert!(chain.host.seats.iter().all(|seat| seat.joins <= 1));
    }
}
