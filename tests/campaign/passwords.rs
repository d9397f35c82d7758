//! Opening and closing a side.

use bridgecrew::contract::{
    Game, Input, Output, PortKind, PortState, PortStatus, Request, SeatId, SeatPlan,
};

use crate::campaign::rig::{Rig, SPARE, US, WIPED, has, lacks};

#[test]
fn the_first_to_open_a_side_chooses_its_password_at_a_secret_prompt_and_it_is_never_repeated_or_stored()
 {
    let mut rig = Rig::hosting(Rig::state(&[], 1));
    has(&rig.us("STATUS"), "No side is open here");
    let mut heard = rig.us("OPEN fleet");
    for _ in 0..2 {
        assert!(rig.prompts[&US].1);
        heard += &rig.us("Swordfish 7");
    }
    has(&heard, "FLEET, turn 1");
    assert_eq!(rig.prompts[&US], ("FLEET> ".to_owned(), false));
    let mut bytes = Vec::new();
    ciborium::into_writer(&*rig.saved.lock().unwrap(), &mut bytes).unwrap();
    lacks(
        &(heard + &String::from_utf8_lossy(&bytes)).to_uppercase(),
        "SWORDFISH",
    );
    has(
        &rig.restarted().ask(SPARE, "OPEN FLEET;SWORDFISH 7"),
        "FLEET, turn 1",
    );
}

#[test]
fn a_wrong_mistyped_or_abandoned_password_opens_nothing() {
    let mut rig = Rig::hosting(Rig::state(&[], 1));
    has(
        &rig.us("OPEN FLEET;one;two;STATUS"),
        "The two were not the same, so nothing has changed. ? No side is open",
    );
    has(&rig.us("OPEN FLEET hunter2"), "Type only OPEN and the side");
    rig.order("OPEN FLEET;one;one");
    has(
        &rig.ask(SPARE, "OPEN FLEET;two;STATUS"),
        "That is not the password",
    );
    rig.ask(SPARE, "OPEN FLEET");
    rig.feed(Input::Interrupt(SPARE));
    has(&rig.ask(SPARE, "one"), "? There is no such command.");
    has(
        &rig.order("PASSWORD;new;new").ask(SPARE, "OPEN FLEET;one"),
        "That is not the password",
    );
}

/// Types a password's lines with no tick between, and says whether they were all answered.
fn is_answered_at_once(rig: &mut Rig, seat: SeatId, lines: &[&str]) -> bool {
    lines
        .iter()
        .for_each(|line| rig.feed(Input::Line(seat, (*line).to_owned())));
    !rig.prompts[&seat].1
}

#[test]
fn only_the_guesser_is_slowed_and_the_gm_is_told_once() {
    let mut rig = Rig::with(&[]);
    let guesses =
        (0..9).take_while(|_| is_answered_at_once(&mut rig, SPARE, &["OPEN FLEET", "guess"]));
    assert_eq!(guesses.count(), 5);
    has(&rig.heard(SPARE), "this one waits a moment");
    assert!(is_answered_at_once(&mut rig, US, &["OPEN FLEET", "ours"]));
    has(&rig.heard(US), "FLEET, turn 1");

    (0..3).for_each(|_| rig.feed(Input::Turn));
    has(&rig.heard(SPARE), "That is not the password");
    let told = rig.heard(SeatId::CONSOLE);
    assert_eq!(
        told.matches("Port 2 keeps giving wrong passwords for FLEET")
            .count(),
        1
    );
    has(&rig.gm("KICK 2"), "You have removed port 2.");
}

#[test]
fn a_password_is_hashed_by_the_host_while_other_terminals_go_on() {
    let mut rig = Rig::with(&[]);
    rig.ask(SPARE, "OPEN FLEET");
    let outputs = rig.game.handle(Input::Line(SPARE, "ours".to_owned()));
    let [Output::Request(SPARE, Request::Compute(job))] = &outputs[..] else {
        panic!("{outputs:?}");
    };
    has(&rig.them("STATUS"), "RAIDERS, turn 1");

    // Whoever is at the terminal by the time that the answer comes may be somebody else.
    rig.feed(Input::Attached(SPARE));
    rig.feed(Input::Answer(SPARE, job.clone().run(".".as_ref())));
    has(&rig.ask(SPARE, "STATUS"), "No side is open");
}

#[test]
fn two_new_passwords_that_differ_cost_no_hashing() {
    let mut rig = Rig::hosting(Rig::state(&[], 1));
    for line in ["OPEN RAIDERS", "a", "b"].repeat(300) {
        let outputs = rig.game.handle(Input::Line(SPARE, line.to_owned()));
        assert!(
            !outputs
                .iter()
                .any(|output| matches!(output, Output::Request(..)))
        );
    }
}

#[test]
fn a_terminal_is_wiped_however_its_side_comes_to_be_closed() {
    let closings: [fn(&mut Rig); 6] = [
        |rig| rig.feed(Input::Line(US, "CLOSE".to_owned())),
        |rig| rig.feed(Input::Line(US, "OPEN RAIDERS".to_owned())),
        |rig| rig.feed(Input::Attached(US)),
        |rig| drop(rig.gm("FORGET FLEET")),
        |rig| drop(rig.gm("PLAYER FLEET COMPUTER")),
        |rig| drop(rig.gm("KICK 0")),
    ];
    for close in closings {
        let mut rig = Rig::with(&[]);
        rig.feed(Input::Line(US, "STATUS".to_owned()));
        close(&mut rig);
        let heard = rig.heard(US);
        assert!(heard.starts_with(WIPED), "{heard}");
        lacks(&heard, "FLEET, turn");
    }

    let mut rig = Rig::with(&[]);
    assert!(rig.game.close().contains(&Output::Wipe(US)));
    assert!(rig.restarted().heard(US).starts_with(WIPED));
}

#[test]
fn a_side_is_closed_by_close_by_a_new_terminal_and_by_the_gms_forget_which_all_hear_of() {
    let mut rig = Rig::with(&[]);
    has(&rig.us("CLOSE;UNITS"), "No side is open");
    rig.order("OPEN FLEET;ours").feed(Input::Attached(US));
    has(&rig.us("UNITS"), "No side is open");
    has(
        &rig.order("OPEN FLEET;ours").us("FORGET RAIDERS"),
        "for the GM only",
    );
    rig.gm("FORGET RAIDERS");
    has(
        &rig.heard(US),
        "The GM has cleared the password of RAIDERS.",
    );
    has(&rig.them("UNITS"), "No side is open");
}

#[test]
fn a_network_terminal_that_drops_leaves_nothing_for_the_next_caller() {
    let (mut rig, seat) = (Rig::with(&[]), SeatId::Port(7));
    let plan = SeatPlan {
        rejoin_code: Some("CODE".to_owned()),
        ..SeatPlan::default()
    };
    rig.feed(Input::Seated(seat, plan.clone()));
    has(&rig.ask(seat, "OPEN FLEET;ours"), "FLEET, turn 1");
    let (device, settings, label) = Default::default();
    let state = PortState::Down("hung up".to_owned());
    rig.feed(Input::Ports(vec![PortStatus {
        seat,
        kind: PortKind::Network,
        device,
        settings,
        label,
        state,
        silent_for: None,
        chain: None,
    }]));
    assert!(rig.others.contains(&Output::Release(seat)));
    rig.feed(Input::Seated(seat, plan));
    has(&rig.ask(seat, "UNITS"), "No side is open");
}
