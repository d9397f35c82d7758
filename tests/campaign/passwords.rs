//! Opening and closing a side.

use bridgecrew::game::{Input, Output, PortKind, PortState, PortStatus, SeatId, SeatPlan};

use crate::rig::{Rig, SPARE, US, has, lacks};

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

#[test]
fn guessing_is_slowed_down_at_every_terminal() {
    let mut rig = Rig::with(&[]);
    rig.ask(SPARE, &["OPEN FLEET;guess"; 5].join(";"));
    has(&rig.gm("OPEN FLEET;ours"), "too many wrong passwords");
    (0..5).for_each(|_| rig.feed(Input::Turn));
    has(&rig.gm("OPEN FLEET;ours"), "FLEET, turn 1");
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
