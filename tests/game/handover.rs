//! A terminal that changes hands keeps nothing of its last user, and names keep macro files apart.

use bridgecrew::contract::SeatId;

use crate::game::rig::{Rig, WIPED, has, lacks};

const SECOND: SeatId = SeatId::Port(1);

#[test]
fn a_terminal_that_goes_over_to_the_other_crew_is_wiped_and_then_briefed() {
    let mut rig = Rig::shipped("versus");
    rig.at(SECOND, "ME Bo;MACRO 1 DIRECT T1;GET 0");
    rig.gm("GIVE HELM 1");
    let heard = rig.heard(SECOND);
    assert!(heard.starts_with(WIPED), "{heard}");
    has(&heard, "your tender S1");
    let now = heard + &rig.at(SECOND, "WHO;MACLIST");
    lacks(&now, "T1");
    lacks(&now, "Bo");
}

#[test]
fn a_desk_that_is_taken_back_is_wiped_but_a_station_that_moves_is_not() {
    let mut rig = Rig::manual();
    rig.gm("GIVE HELM 1;GIVE HELM 0;GMGM 1");
    lacks(&rig.heard(SECOND), "wiped");
    rig.gm("GMGM");
    assert_eq!(
        rig.heard(SECOND),
        format!("{WIPED}* The GM has taken back the desk.\n")
    );
}

#[test]
fn a_name_in_use_is_refused_in_any_case_and_by_either_crew() {
    let mut rig = Rig::shipped("versus");
    rig.crew("ME Ann;MACRO 1 DIRECT S1;MACSAVE 1");
    for port in [1, 2] {
        let heard = rig.at(SeatId::Port(port), "ME  aNN ;MACGET 1");
        has(&heard, "? That name is in use by port 0 (Ann).");
        lacks(&heard, "S1");
    }
    has(&rig.crew("ME ANN"), "Welcome aboard, ANN.");
}

#[test]
fn macros_that_a_save_has_replaced_can_be_had_back() {
    let mut rig = Rig::manual();
    has(
        &rig.crew("ME Ann;MACRO 1 RECON;MACSAVE 1;MACGET 1 OLD"),
        "has never been replaced",
    );
    has(
        &rig.crew("MACRO 1 THINGS;MACSAVE 1"),
        "MACGET 1 OLD fetches those that it held.",
    );
    rig.crew("MACRO 1 WHO;MACSAVE 1;MACSAVE 1");
    has(&rig.crew("MACGET 1 OLD"), "1 THINGS");
    has(&rig.crew("MACGET 1 OLD 2"), "1 RECON");
    has(
        &rig.crew("MACGET 1 OLD 3"),
        "The oldest macros of file 1 are OLD 2",
    );
    has(&rig.crew("MACGET 1"), "1 WHO");
}
