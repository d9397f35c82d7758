//! Automatic officers.

use bridgecrew::contract::SeatId;
use bridgecrew::starship::scenario;
use bridgecrew::starship::sim::Readiness;

use crate::game::rig::{CREW, Rig, has, lacks, monarch, ship};

fn with_auto(stations: &str) -> Rig {
    let mut rig = Rig::with(&[
        monarch(),
        ship("K1", "COOK", (0, 500), "course = 1800"),
        ship("F1", "COOK", (-3000, 0), ""),
    ]);
    for station in stations.split(' ') {
        rig.stage(&format!("GIVE {station} AUTO"));
    }
    rig
}

#[test]
fn a_beam_officer_waits_for_red_and_then_takes_one_command_a_turn() {
    let mut rig = with_auto("BEAM");
    assert_eq!(rig.wait(10), "");
    has(
        &rig.crew("CHARGE ALL"),
        "? CHARGE belongs to BEAM, held by an automatic officer.",
    );
    has(&rig.crew("CONDITION RED"), "* BEAM: BLOCK K1 LP FP RP.");
    assert_eq!(rig.ship("F0").beams[0].readiness, Readiness::Empty);
    assert_eq!(rig.wait(1), "* BEAM: CHARGE LP FP RP.\n");
    has(&rig.wait(6), "* BEAM: BFIRE LP FP RP.");
}

#[test]
fn officers_hold_their_fire_when_told_and_stand_down_when_relieved() {
    let mut rig = with_auto("BEAM MISS");
    rig.crew("ORDER F0 HOLD; CONDITION RED");
    assert_eq!(rig.wait(10), "");
    rig.crew("GIVE BEAM 0; GIVE MISS 0");
    rig.stage("ORDER F0 FIRE");
    assert_eq!(rig.wait(10), "");
}

#[test]
fn the_helm_flies_where_it_is_told_and_says_when_it_is_there() {
    let mut rig = with_auto("HELM");
    let heard = rig.crew("ORDER F0 GOTO F1") + &rig.wait(80);
    has(&heard, "HELM: COURSE 2700.");
    has(&heard, "HELM: we have reached F1.");
    assert!(heard.lines().count() < 12, "{heard}");
}

#[test]
fn engineering_and_damage_control_mend_the_ship() {
    let mut rig = with_auto("DC ENG");
    let heard = rig.stage("DAMAGE F0 WARP 100").wait(110);
    has(&heard, "ENG: REPAIR F0 WARP.");
    has(&heard, "DC: ASSIGN DC 10 WARP.");
    assert_eq!(rig.function("F0", "WARP").remain, 100);
}

#[test]
fn security_calls_the_condition_and_comms_reads_the_mail() {
    let mut rig = with_auto("SEC COMMS");
    has(&rig.wait(1), "Condition RED.");
    has(
        &rig.stage("IMIT K1 F0 Turn back").wait(1),
        "COMMS: K1 says: \"Turn back\"",
    );
    has(&rig.stage("DMOVE K1 SOL 0 0").wait(31), "Condition GREEN.");
}

#[test]
fn an_automatic_crew_wins_training_and_reports_to_the_gm() {
    for seed in 0..10 {
        let mut rig = Rig::new(scenario::load("training").unwrap(), seed);
        rig.game.automate();
        rig.until(900, |rig| rig.game.outcome().is_some());
        assert_eq!(rig.game.outcome(), Some(true));
        has(&rig.heard(SeatId::CONSOLE), "COMP: GET 0");
        lacks(&rig.heard(CREW), "COMP:");
    }
}
