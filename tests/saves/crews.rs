//! Going between games of one crew and of two.

use bridgecrew::contract::SeatId;

use crate::saves::rig::{BARE, Rig, has};
use crate::text::lacks;

fn heard(rig: &mut Rig) -> [String; 3] {
    [0, 1, 2].map(|port| rig.heard(SeatId::Port(port)))
}

#[test]
fn two_crews_are_dealt_before_either_is_briefed() {
    let mut rig = Rig::new(BARE);
    rig.at(1, "ME Bo; MACRO 1 RECON");
    rig.gm("SEAT");
    heard(&mut rig);
    rig.gm("SCENARIO versus");
    let [first, second, third] = heard(&mut rig);
    for fleet in [&first, &third] {
        has(fleet, "your tender S1");
        lacks(fleet, "T1");
    }
    assert!(second.starts_with("(wiped)"), "{second}");
    has(&second, "your tender T1");
    lacks(&second, "S1");
    has(
        &second,
        "You are port 1: HELM DC BEAM MISS COMMS ENG SEC SHIELD SCI STRAT COMP",
    );
    has(&first, "You are port 0: HELM DC ENG SEC SHIELD STRAT");
    has(&rig.at(1, "WHO; MACLIST"), "(Bo) 1 RECON");
}

#[test]
fn a_crew_that_comes_back_gets_its_own_people_whatever_posts_they_have_had_since() {
    let mut rig = Rig::new(BARE);
    rig.gm("SCENARIO versus; AS K0 GIVE HELM 2; SCENARIO training; SEAT");
    heard(&mut rig);
    rig.gm("UNDO");
    let [_, second, third] = heard(&mut rig);
    for raider in [second, third] {
        has(&raider, "(wiped)");
        lacks(&raider, "S1");
    }
    has(&rig.at(2, "WHO; REPORT SHIP"), "port 2 HELM");
    has(&rig.at(2, "GET 0"), "T1");
}
