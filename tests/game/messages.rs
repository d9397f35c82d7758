//! The message queue, automatic replies and the ship's computer.

use bridgecrew::contract::SeatId;

use crate::game::rig::{CREW, Rig, has, lacks};

/// The answer to a message, or nothing.
pub fn answer(rig: &mut Rig, to_and_text: &str) -> String {
    let heard = rig.crew(&format!("SEND {to_and_text}"));
    let read = heard.find("READ ").map(|at| &heard[at..]);
    let command = read.and_then(|rest| rest.split(" shows").next());
    command.map_or(String::new(), |command| rig.crew(command))
}

#[test]
fn the_five_standard_messages_are_answered() {
    let mut rig = Rig::manual();
    has(&answer(&mut rig, "F1 id"), "This is F1, the LASAGNE.");
    rig.gm("SPAWN COOK F7 FLEET F0 AT 0 500");
    has(&answer(&mut rig, "F7 id"), "This is F7.");
    has(&answer(&mut rig, "F1 Hello!"), "friendly voice");
    has(&answer(&mut rig, "F1 NEWS"), "Three raiders");
    has(&answer(&mut rig, "F1 QUERY"), "TO PATROL THE QUADRANT");
    has(
        &answer(&mut rig, "F1 STATUS"),
        "Hull 100%, shields 560/560/560/560",
    );
}

#[test]
fn a_ship_outside_our_command_gives_nothing_away() {
    let mut rig = Rig::shipped("training");
    lacks(&answer(&mut rig, "K1 QUERY"), "ATTACK");
    lacks(&answer(&mut rig, "K1 STATUS"), "Hull");
    lacks(&rig.crew("DETAIL K1"), "mission");
}

#[test]
fn other_messages_go_to_the_scenario_and_then_to_the_gm() {
    let mut rig = Rig::shipped("training");
    has(
        &answer(&mut rig, "K1 Will you surrender?"),
        "We accept your surrender.",
    );
    assert_eq!(answer(&mut rig, "K1 hello there"), "");
    has(&rig.heard(SeatId::CONSOLE), "hello there");
}

#[test]
fn damaged_comms_at_either_end_means_silence() {
    let mut rig = Rig::manual();
    rig.stage("DAMAGE F1 COMMS 80");
    assert_eq!(answer(&mut rig, "F1 ID"), "");
    rig.stage("DAMAGE F0 COMMS 31");
    has(&rig.crew("SEND F2 ID"), "? Our COMMS is damaged");
}

#[test]
fn twenty_are_held_two_hundred_wait_and_the_rest_are_logged() {
    let mut rig = Rig::manual();
    for number in 1..=221 {
        rig.stage(&format!("IMIT K1 F0 Signal {number}"));
    }
    has(&rig.heard(CREW), "The queue is full");
    has(
        &rig.crew("QUEUE"),
        "20 of 20 places used; 200 more waiting.",
    );
    has(&rig.crew("LOG"), "Signal 221");
    has(&rig.crew("DELETE 7"), "Message 21 from K1.");
    has(&rig.at(SeatId::Port(2), "READ 8"), "Signal 8");
    has(
        &rig.crew("QUEUE"),
        "Unread Signal 6 8 K1 2741.000 Read Signal 8",
    );
    has(&rig.crew("READ 7"), "? There is no message 7.");
}

#[test]
fn search_wants_every_key_and_skips_locked_records() {
    let mut rig = Rig::manual();
    has(
        &rig.crew("SEARCH cruiser"),
        "1 Open The MONARCH class 2 Open The COOK class",
    );
    has(
        &rig.crew("FIND cruiser shields"),
        "Record 2: The COOK class",
    );
    has(&rig.crew("SEARCH secret"), "No record matches SECRET.");
    has(&rig.crew("GET 3"), "? Record 3 is locked.");
    lacks(&rig.crew("REPORT COMPUTER"), "Sealed");
    has(&rig.crew("GET 200"), "from 0 to 199");
}
