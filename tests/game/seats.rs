//! One command a turn, type-ahead, stations, and the frozen game.

use bridgecrew::contract::{Input, SeatId, SeatPlan};

use crate::game::rig::{CREW, Rig, has, lacks};

const ONE: SeatId = SeatId::Port(1);

fn type_ahead(rig: &mut Rig, seat: SeatId, lines: &[&str]) {
    for line in lines {
        rig.feed(Input::Line(seat, (*line).to_owned()));
    }
}

#[test]
fn each_port_runs_one_command_a_turn_and_mistakes_are_free() {
    let mut rig = Rig::manual();
    rig.stage("GIVE BEAM 1").heard(ONE);
    type_ahead(&mut rig, CREW, &["SPEED 1", "XYZZY", "SPEED 2", "SPEED 3"]);
    type_ahead(&mut rig, ONE, &["CHARGE FP"]);
    assert_eq!(rig.ship("F0").speed, 0);
    for speed in 1..=3 {
        rig.wait(1);
        assert_eq!(rig.ship("F0").speed, speed);
    }
    has(&rig.heard(ONE), "Charging FP.");
}

#[test]
fn type_ahead_holds_64_lines_of_240_and_ctrl_c_empties_it() {
    let mut rig = Rig::manual();
    type_ahead(&mut rig, CREW, &[&format!("SPEED 1{:234}", "")]);
    has(&rig.heard(CREW), "? That line is over 240 characters");
    type_ahead(&mut rig, CREW, &["SPEED 1"; 65]);
    has(&rig.heard(CREW), "? 64 lines are already waiting");
    rig.feed(Input::Interrupt(CREW));
    has(&rig.heard(CREW), "64 waiting lines were cleared.");
    assert_eq!(rig.wait(2), "");
}

#[test]
fn a_refusal_names_who_holds_the_station() {
    let mut rig = Rig::manual();
    rig.at(ONE, "ME Ann");
    rig.crew("GIVE HELM 1; GIVE DC 1");
    has(&rig.heard(ONE), "* You now hold HELM.");
    has(
        &rig.crew("COURSE 0"),
        "? COURSE belongs to HELM, held by port 1 (Ann). SEC or the GM can move it: GIVE HELM 0.",
    );
    has(&rig.crew("REPORT DC"), "? REPORT DC belongs to DC");
    has(&rig.crew("REPORT SECURITY"), "Ann");
    has(&rig.at(ONE, "WHO"), "port 1 HELM DC (Ann)");
    has(&rig.at(ONE, "GIVE SEC 1"), "? GIVE belongs to SEC");
}

#[test]
fn scan_and_detail_each_belong_to_two_stations() {
    let mut rig = Rig::manual();
    rig.stage("GIVE STRAT 1");
    lacks(&rig.at(ONE, "SCAN GEN F1; DETAIL F1"), "?");
    lacks(&rig.crew("SCAN GEN F1; DETAIL F1"), "?");
    has(&rig.at(ONE, "ANALYSE GEN F1"), "? ANALYSE belongs to SCI");
}

#[test]
fn a_frozen_game_answers_but_stands_still() {
    let mut rig = Rig::manual();
    has(&rig.crew("FREEZE"), "?");
    rig.stage("FREEZE");
    has(&rig.crew("SPEED 40"), "until the GM types RESUME");
    rig.wait(10);
    assert_eq!(rig.turns(), 0);
    rig.stage("RESUME").wait(1);
    assert_eq!(rig.ship("F0").position.to_string(), "500500.195540");
}

#[test]
fn an_empty_line_gives_a_late_terminal_its_bearings() {
    has(
        &Rig::manual().at(ONE, ""),
        "You are port 1, with no station. Ask SEC or the GM for one: GIVE HELM 1. The clock is running.",
    );
}

#[test]
fn a_network_terminal_with_no_station_can_learn_nothing() {
    let mut rig = Rig::manual();
    let visitor = SeatId::Port(9);
    let rejoin_code = Some("K7QM4X".to_owned());
    rig.feed(Input::Seated(
        visitor,
        SeatPlan {
            rejoin_code,
            ..SeatPlan::default()
        },
    ));
    has(
        &rig.at(visitor, "HELP"),
        "General HELP ME PANEL REJOIN TERM VERS WHO HELP with",
    );
    has(&rig.at(visitor, "THINGS"), "? THINGS needs a station.");
    rig.crew("CONDITION RED");
    assert_eq!(rig.heard(visitor), "");
    rig.crew("GIVE SCI 9");
    has(&rig.heard(visitor), "REJOIN K7QM4X");
}
