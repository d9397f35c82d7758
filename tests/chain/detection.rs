//! Telling a relay from a dumb terminal, noise or a looped cable.

use std::time::{Duration, Instant};

use bridgecrew::serial::chain::{Event, Frame, Head, Kind, Relay, SILENCE, Screen, Status};
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::chain::frames::any_frame;
use crate::chain::sim::{Chain, RECOVERY};

fn head() -> Head {
    Head::new(Duration::from_millis(1))
}

#[test]
fn a_dumb_terminal_on_the_host_is_sent_nothing_by_the_chain() {
    let (mut head, now) = (head(), Instant::now());
    assert_eq!(head.receive(now, b"WHO\r"), [Event::Plain(b"WHO\r".into())]);
    assert_eq!(head.tick(now + SILENCE), []);
    assert!(head.transmit(now + SILENCE, usize::MAX).is_empty());
}

#[test]
fn a_dumb_terminal_on_a_relay_sees_its_own_text_and_nothing_else() {
    let mut chain = Chain::ready(2, Screen::Dumb);
    for hop in 0..3 {
        assert!(chain.enter(hop, &format!("AT{hop} 5")));
    }
    chain.run(SILENCE * 2);
    assert_eq!(chain.screens[2], chain.answer(2, "AT2 5"));
}

#[test]
fn an_hour_of_noise_is_not_a_relay() {
    let (mut head, now) = (head(), Instant::now());
    let mut rng = Pcg32::seed_from_u64(1);
    for _ in 0..3600 {
        let mut second = [0; 960];
        rng.fill(&mut second);
        assert_eq!(head.receive(now, &second), [Event::Plain(second.into())]);
    }
}

#[test]
fn a_host_that_hears_its_own_frames_goes_back_to_plain_text() {
    let mut chain = Chain::ready(1, Screen::Smart);
    assert!(chain.enter(0, "R 100"));
    chain.run(Duration::from_secs(1));
    let mut now = chain.now;
    while now <= chain.now + SILENCE {
        now += Duration::from_millis(50);
        let looped = chain.host.transmit(now, usize::MAX);
        assert_eq!(chain.host.head.receive(now, &looped), []);
        chain.host.head.tick(now);
    }
    assert!(!chain.host.head.hears_relay());
}

#[test]
fn a_relay_that_hears_its_own_frames_keeps_calling() {
    let now = Instant::now();
    let mut relay = Relay::new(now, 0, false);
    let looped = relay.transmit_up(now);
    relay.receive_up(now, &looped);
    assert_eq!(*relay.status(), Status::Calling);
}

#[test]
fn a_relay_that_says_goodbye_is_gone_at_once_with_all_beyond_it() {
    for hop in 0..2 {
        let mut chain = Chain::ready(3, Screen::Dumb);
        let farewell = chain.relay(hop).farewell();
        chain.switch_off(hop);
        chain.cables[hop].far.write(&farewell);
        chain.run(Duration::from_millis(100));
        let present = chain.host.seats.iter().filter(|seat| seat.screen.is_some());
        assert_eq!(present.count(), hop);
        assert_eq!(chain.host.head.hears_relay(), hop > 0);
    }
}

#[test]
fn a_relays_port_goes_back_to_plain_text_when_the_next_relay_leaves() {
    let mut chain = Chain::ready(2, Screen::Smart);
    chain.switch_off(1);
    chain.run_until(SILENCE * 2, |chain| {
        chain.host.seats[1].screen == Some(Screen::Dumb)
    });
}

#[test]
fn the_ninth_terminal_is_told_why_it_has_no_seat() {
    let reason = "A chain carries eight terminals. Plug this one into another port.";
    let mut smart = Chain::new(9600, 9, Screen::Smart, 0);
    smart.run(RECOVERY);
    assert_eq!(*smart.relay(7).status(), Status::Open);
    assert_eq!(*smart.relay(8).status(), Status::Denied(reason.into()));

    let mut dumb = Chain::new(9600, 8, Screen::Dumb, 0);
    dumb.run(RECOVERY * 2);
    assert_eq!(dumb.screens[8], format!("? {reason}\r\n"));
}

#[test]
fn a_node_of_another_version_is_denied() {
    let (mut head, now) = (head(), Instant::now());
    let open = Frame {
        text: b"2S".into(),
        ..Frame::empty(0, Kind::Open, 0)
    };
    head.receive(now, &open.encode());
    let mut relay = Relay::new(now, 0, false);
    relay.receive_up(now, &head.transmit(now, usize::MAX));
    assert!(matches!(relay.status(), Status::Denied(why) if why.contains("version 1")));
}

proptest! {
    #![proptest_config(crate::chain::seeded(12))]

    /// Frames with good checks and senseless contents, as from a node with a bug in it.
    #[test]
    fn a_chain_outlives_a_babbling_node(frames in prop::collection::vec(any_frame(), 100)) {
        let mut chain = Chain::ready(2, Screen::Dumb);
        for frame in frames {
            let wire = Frame { hop: frame.hop % 3, session: frame.session % 3, ..frame }.encode();
            chain.cables[0].near.write(&wire);
            chain.cables[1].far.write(&wire);
        }
        chain.run(RECOVERY * 3);
        for hop in 0..3 {
            chain.host.reset(hop);
        }
        chain.run_until(RECOVERY, Chain::is_whole);
        prop_assert!(chain.enter(1, "LAST 2"));
        chain.run_until(RECOVERY, |chain| chain.screens[1].ends_with(&chain.answer(1, "LAST 2")));
    }
}
