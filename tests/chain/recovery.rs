//! Noise, reboots, pulled cables and stray XOFFs.

use std::time::Duration;

use bridgecrew::serial::chain::{SILENCE, Screen, XOFF, XON};
use proptest::prelude::*;

use crate::chain::sim::{Chain, RECOVERY};

const PATIENCE: Duration = Duration::from_secs(120);

/// Something that breaks a chain at a hop, and can be undone.
#[derive(Clone, Copy, Debug)]
enum Mishap {
    Reboot,
    Unplug,
    HostRestart,
}

impl Mishap {
    fn strike(self, chain: &mut Chain, hop: usize) {
        match self {
            Self::Reboot => chain.switch_off(hop),
            Self::Unplug => chain.cables[hop].plugged = false,
            Self::HostRestart => chain.cables[0].plugged = false,
        }
    }

    fn undo(self, chain: &mut Chain, hop: usize) {
        match self {
            Self::Reboot => chain.switch_on(hop),
            Self::Unplug => chain.cables[hop].plugged = true,
            Self::HostRestart => {
                chain.restart_host();
                chain.cables[0].plugged = true;
            }
        }
    }
}

/// Types numbered commands at every terminal, and remembers the ones that were taken.
struct Typist(Vec<Vec<String>>);

impl Typist {
    fn at(chain: &Chain) -> Self {
        Self(vec![Vec::new(); chain.screens.len()])
    }

    fn round(&mut self, chain: &mut Chain, report_lines: usize) {
        for (hop, typed) in self.0.iter_mut().enumerate() {
            let command = format!("C{hop}~{:03} {report_lines}", typed.len());
            if chain.enter(hop, &command) {
                typed.push(command);
            }
        }
    }

    /// Asserts that the first `hops` terminals lost nothing, and never had to join again.
    fn assert_undisturbed(&self, chain: &mut Chain, hops: usize) {
        for (hop, typed) in self.0.iter().enumerate().take(hops) {
            let expected: String = typed.iter().map(|line| chain.answer(hop, line)).collect();
            chain.run_until(PATIENCE, |chain| {
                chain.screens[hop].len() >= expected.len()
                    && chain.host.seats[hop].ran.len() >= typed.len()
            });
            assert_eq!(chain.screens[hop], expected);
            assert_eq!(chain.host.seats[hop].ran, *typed);
            assert_eq!(chain.host.seats[hop].joins, 1);
        }
    }
}

fn last_screen() -> impl Strategy<Value = Screen> {
    prop_oneof![Just(Screen::Dumb), Just(Screen::Smart)]
}

fn mishap() -> impl Strategy<Value = Mishap> {
    prop::sample::select(&[Mishap::Reboot, Mishap::Unplug, Mishap::HostRestart])
}

fn noisy_chain(terminals: usize, last: Screen, seed: u64) -> Chain {
    let relays = terminals - usize::from(last == Screen::Dumb);
    let mut chain = Chain::new(9600, relays, last, seed);
    chain.set_noise(0.001);
    chain.run_until(RECOVERY, Chain::is_whole);
    chain
}

proptest! {
    #![proptest_config(crate::chain::seeded(12))]

    #[test]
    fn under_noise_each_command_runs_once_and_each_report_is_whole(
        terminals in prop_oneof![Just(8usize), 2..8usize], last in last_screen(), seed: u64,
        rounds in prop::collection::vec((0..8usize, 0..2000u64), 6),
    ) {
        let mut chain = noisy_chain(terminals, last, seed);
        let mut typist = Typist::at(&chain);
        for (report_lines, pause) in rounds {
            typist.round(&mut chain, report_lines);
            chain.run(Duration::from_millis(pause));
        }
        prop_assert!(typist.0.iter().all(|typed| typed.len() == 6));
        typist.assert_undisturbed(&mut chain, terminals);
    }

    #[test]
    fn after_any_mishap_all_are_back_in_five_seconds_and_nothing_runs_twice(
        terminals in 2..=8usize, last in last_screen(), seed: u64,
        mishaps in prop::collection::vec(
            (mishap(), any::<prop::sample::Index>(), 0..150u64, 0..7000u64), 1..4),
    ) {
        let mut chain = noisy_chain(terminals, last, seed);
        let mut typist = Typist::at(&chain);
        let mut untouched = terminals;
        for (mishap, place, lead, outage) in mishaps {
            let hop = place.index(chain.relays.len());
            untouched = if let Mishap::HostRestart = mishap { 0 } else { untouched.min(hop) };
            typist.round(&mut chain, 2);
            chain.run(Duration::from_millis(lead));
            mishap.strike(&mut chain, hop);
            chain.run(Duration::from_millis(outage));
            mishap.undo(&mut chain, hop);
            chain.run(RECOVERY);
            prop_assert!(chain.is_whole());
        }
        typist.round(&mut chain, 1);
        typist.assert_undisturbed(&mut chain, untouched);
        for (hop, typed) in typist.0.iter().enumerate() {
            let answer = chain.answer(hop, typed.last().unwrap());
            chain.run_until(PATIENCE, |chain| chain.screens[hop].ends_with(&answer));
            // A dumb terminal whose relay was off for half a line has typed the other half.
            let ran = chain.host.seats[hop].ran.iter();
            let whole = ran.filter(|line| hop < chain.relays.len() || line.starts_with('C'));
            let mut rest = typed.iter();
            for line in whole {
                prop_assert!(rest.any(|typed| typed == line), "{line} ran out of turn");
            }
        }
    }
}

#[test]
fn a_quick_reboot_costs_the_terminals_beyond_it_nothing() {
    let mut chain = Chain::ready(3, Screen::Dumb);
    assert!(chain.enter(2, "R 40"));
    chain.run(Duration::from_millis(500));
    chain.switch_off(1);
    chain.run(Duration::from_secs(1));
    chain.switch_on(1);
    chain.run(RECOVERY * 2);
    assert_eq!(chain.screens[2], chain.answer(2, "R 40"));
    let joins = chain.host.seats[..4].iter().map(|seat| seat.joins);
    assert_eq!(joins.collect::<Vec<_>>(), [1, 2, 1, 1]);
}

#[test]
fn a_line_typed_into_a_dead_cable_is_reported_lost_and_never_runs() {
    let mut chain = Chain::ready(1, Screen::Smart);
    chain.cables[0].plugged = false;
    assert!(chain.enter(0, "FIRE"));
    chain.run(SILENCE * 2);
    assert!(chain.relay(0).take_lost_lines());
    assert!(!chain.enter(0, "FIRE"));
    chain.cables[0].plugged = true;
    chain.run(RECOVERY);
    assert!(chain.is_whole());
    assert!(chain.host.seats[0].ran.is_empty());
}

#[test]
fn a_forged_xoff_at_one_end_or_both_stalls_nothing() {
    for (near, far) in [(true, false), (false, true), (true, true)] {
        let mut chain = Chain::ready(3, Screen::Dumb);
        let mut typist = Typist::at(&chain);
        for cable in &mut chain.cables[..3] {
            (cable.near.held, cable.far.held) = (near, far);
        }
        typist.round(&mut chain, 3);
        typist.assert_undisturbed(&mut chain, 4);
    }
}

#[test]
fn a_dumb_terminals_xoff_holds_its_own_text_and_nobody_elses() {
    let mut chain = Chain::ready(2, Screen::Dumb);
    let mut typist = Typist::at(&chain);
    typist.round(&mut chain, 60);
    chain.press(&[XOFF]);
    typist.assert_undisturbed(&mut chain, 2);
    chain.run(Duration::from_secs(15));
    assert!(chain.screens[2].len() < 20);
    assert!(chain.host.head.stalled_since(chain.now, 2).is_some());
    chain.press(&[XON]);
    typist.assert_undisturbed(&mut chain, 3);
    assert_eq!(chain.host.head.stalled_since(chain.now, 2), None);
}

#[test]
fn the_host_learns_of_a_long_xoff_even_with_no_text_waiting() {
    let mut chain = Chain::ready(1, Screen::Dumb);
    chain.press(&[XOFF]);
    let is_stalled = |chain: &Chain| chain.host.head.stalled_since(chain.now, 1).is_some();
    chain.run_until(Duration::from_secs(11), is_stalled);
}

proptest! {
    #![proptest_config(crate::chain::seeded(24))]

    #[test]
    fn cancelled_text_is_never_shown_and_later_text_is_whole(
        seed: u64,
        before_xoff in 0..300_u64,
        noise in prop::sample::select(&[0.0, 0.001]),
    ) {
        let mut chain = Chain::new(9600, 2, Screen::Dumb, seed);
        chain.run_until(RECOVERY, Chain::is_whole);
        chain.set_noise(noise);
        let pause = Duration::from_millis(before_xoff);
        chain.host.head.write(2, &[b'x'; 240]);
        chain.run(pause);
        chain.press(&[XOFF]);
        chain.run(pause + Duration::from_millis(50));
        let shown = chain.screens[2].clone();
        let room = chain.host.head.room(2);
        chain.host.head.write(2, &vec![b'x'; room]);
        chain.host.head.cancel(2);
        chain.run(Duration::from_secs(3));
        chain.press(&[XON]);
        chain.enter(2, "R 9");
        let expected = shown + &chain.answer(2, "R 9");
        chain.run_until(PATIENCE, |chain| chain.screens[2].len() >= expected.len());
        prop_assert_eq!(&chain.screens[2], &expected);
    }
}

#[test]
fn typing_frees_a_dumb_terminal_from_an_xoff_that_it_never_sent() {
    let mut chain = Chain::ready(1, Screen::Dumb);
    let mut typist = Typist::at(&chain);
    chain.press(&[XOFF]);
    typist.round(&mut chain, 3);
    typist.assert_undisturbed(&mut chain, 2);
}

#[test]
fn a_reset_frees_one_terminal_and_disturbs_no_other() {
    let mut chain = Chain::ready(2, Screen::Dumb);
    chain.press(&[XOFF]);
    let mut typist = Typist::at(&chain);
    assert!(chain.enter(0, "R 9"));
    typist.0[0].push("R 9".into());
    chain.run(Duration::from_millis(100));
    chain.host.reset(2);
    chain.run_until(Duration::from_secs(1), Chain::is_whole);
    chain.press(b"x");
    chain.run_until(Duration::from_secs(1), |chain| chain.screens[2] == "x");
    typist.assert_undisturbed(&mut chain, 2);
}

#[test]
fn a_paste_that_overflows_a_relay_loses_whole_lines_only() {
    let mut chain = Chain::ready(1, Screen::Dumb);
    let line = "SPEED 100 ".repeat(9) + "END";
    (0..150).for_each(|_| assert!(chain.enter(1, &line)));
    chain.run(Duration::from_secs(40));
    let ran = &chain.host.seats[1].ran;
    assert!((64..150).contains(&ran.len()), "{} ran", ran.len());
    assert!(ran.iter().all(|ran| *ran == line));
}
