//! Nobody at one terminal can flood or lock out the others, and the GM can remove them.

use bridgecrew::contract::{Input, Output, PortKind, PortState, PortStatus, SeatId, SeatPlan};

use crate::game::rig::{CREW, Rig, WIPED, has};

const GUEST: SeatId = SeatId::Port(4);
const SECOND: SeatId = SeatId::Port(1);

fn status(seat: SeatId, address: &str, state: PortState) -> PortStatus {
    PortStatus {
        seat,
        kind: PortKind::Network,
        device: format!("{address}:4000"),
        settings: String::new(),
        label: String::new(),
        state,
        silent_for: None,
        chain: None,
    }
}

/// Connects at a seat, types a line with no tick of the clock, and hangs up. Gives what was heard.
fn visit(rig: &mut Rig, seat: SeatId, address: &str, line: &str) -> String {
    connect(rig, seat, address);
    rig.feed(Input::Line(seat, line.to_owned()));
    rig.feed(Input::Ports(vec![status(
        seat,
        address,
        PortState::Down(String::new()),
    )]));
    rig.heard(seat)
}

fn connect(rig: &mut Rig, seat: SeatId, address: &str) {
    let plan = SeatPlan {
        rejoin_code: Some(format!("CODE{seat}")),
        ..SeatPlan::default()
    };
    rig.feed(Input::Seated(seat, plan));
    rig.feed(Input::Ports(vec![status(seat, address, PortState::Open)]));
}

fn frozen() -> Rig {
    let mut rig = Rig::manual();
    rig.gm("FREEZE");
    rig.heard(CREW);
    rig
}

#[test]
fn two_hundred_arrivals_from_one_address_are_collapsed_and_hide_nobody_elses() {
    let mut rig = frozen();
    for _ in 0..200 {
        visit(&mut rig, GUEST, "10.0.0.7", "ME Pest");
    }
    visit(&mut rig, GUEST, "10.0.0.8", "ME Ann");
    let (officer, gm) = (rig.heard(CREW), rig.heard(SeatId::CONSOLE));
    assert_eq!(officer.matches("Pest has connected").count(), 8);
    assert_eq!(
        gm.matches("So many guests are coming from 10.0.0.7")
            .count(),
        1
    );
    has(&officer, "Ann has connected");
}

#[test]
fn wrong_codes_are_limited_by_address_across_connections_and_the_gm_is_told() {
    let mut rig = frozen();
    connect(&mut rig, SeatId::Port(5), "10.0.0.8");
    rig.gm("GIVE HELM 5");
    let tries = (0..200).map(|_| visit(&mut rig, GUEST, "10.0.0.7", "REJOIN GUESS"));
    assert_eq!(
        tries
            .filter(|heard| heard.contains("No seat has that code"))
            .count(),
        10
    );
    has(
        &rig.heard(SeatId::CONSOLE),
        "Port 4, at 10.0.0.7, keeps giving wrong REJOIN codes",
    );

    visit(&mut rig, GUEST, "10.0.0.8", "REJOIN CODE5");
    let (from, to) = (GUEST, SeatId::Port(5));
    assert!(rig.others.contains(&Output::Rejoin { from, to }));
}

#[test]
fn a_guest_cannot_keep_an_officer_from_a_name() {
    let mut rig = frozen();
    connect(&mut rig, GUEST, "10.0.0.7");
    rig.at(GUEST, "ME Ann");
    has(&rig.crew("ME Ann"), "Welcome aboard, Ann.");
    has(&rig.at(GUEST, "ME Ann"), "That name is in use");
}

#[test]
fn a_reset_is_never_anonymous() {
    let mut rig = Rig::manual();
    rig.at(SECOND, "ME Bo;PORT 0 RESET");
    has(
        &rig.heard(CREW),
        "* This terminal was reset by port 1 (Bo).",
    );
    has(
        &rig.heard(SeatId::CONSOLE),
        "* Port 0 was reset by port 1 (Bo).",
    );
}

#[test]
fn a_frozen_game_writes_twenty_files_at_once_for_a_seat_and_then_one_a_turn() {
    for (line, reply) in [
        ("LOG Again", "Logged"),
        ("MACSAVE 1", "saved"),
        ("PORT 1 RESET", "Reset"),
    ] {
        let mut rig = frozen();
        rig.crew("ME Ann;MACRO 1 RECON");
        (0..60).for_each(|_| rig.feed(Input::Line(CREW, line.to_owned())));
        assert_eq!(rig.heard(CREW).matches(reply).count(), 20);
        assert_eq!(rig.wait(5).matches(reply).count(), 5);
        has(&rig.at(SECOND, "LOG Mine"), "Logged");
    }
}

#[test]
fn a_wired_terminal_that_is_kicked_can_do_nothing_until_it_is_given_a_station() {
    let mut rig = Rig::manual();
    rig.gm("GIVE SCI 1");
    rig.at(SECOND, "ME Bo");
    has(&rig.gm("KICK 1 BAN"), "no address to BAN");
    has(
        &rig.gm("KICK 1"),
        "You have removed port 1 (Bo). Nobody holds SCI",
    );
    assert_eq!(
        rig.heard(SECOND),
        format!("{WIPED}* The GM has removed you from the game.\n")
    );
    has(&rig.at(SECOND, "PORT 0 RESET"), "PORT needs a station");
    has(&rig.crew("KICK 1"), "for the GM only");
    rig.gm("GIVE HELM 1");
    has(&rig.at(SECOND, "SPEED 5"), "Speed 5.");
}
