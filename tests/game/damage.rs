//! Functions, their crews, restoration and spares, and the end of a ship.

use bridgecrew::contract::scene::Phase;
use bridgecrew::starship::sim::People;

use crate::game::rig::{CREW, Rig, has, monarch, ship};

#[test]
fn performance_is_the_product_of_damage_and_crew() {
    let mut rig = Rig::manual();
    rig.stage("DAMAGE F0 PH1 60; ASSIGN PH1 5 PH2");
    has(
        &rig.crew("REPORT DC"),
        "PH1 0 60 40 -5 37% PH2 0 0 0 5 100%",
    );
}

#[test]
fn surplus_crew_restore_a_function() {
    let mut rig = Rig::manual();
    rig.stage("DAMAGE F0 WARP 40").wait(20);
    assert_eq!(rig.function("F0", "WARP").remain, 60);
    has(
        &rig.gm("ASSIGN DC 10 WARP; FUNCTION WARP"),
        "Repair rate 1 ",
    );
    has(&rig.wait(10), "WARP is back above its fail point.");
    rig.wait(100);
    assert_eq!(rig.function("F0", "WARP").remain, 100);
}

#[test]
fn a_destroyed_function_needs_a_spare_before_crew_can_restore_it() {
    let mut rig = Rig::manual();
    rig.stage("DAMAGE F0 HELM 100; ASSIGN DC 10 HELM").wait(10);
    assert_eq!(rig.function("F0", "HELM").remain, 0);
    has(&rig.gm("REPAIR F0 HELM"), "A spare is fitted to HELM.");
    assert_eq!(rig.function("F0", "HELM").remain, 1);
    has(&rig.crew("REPAIR F0 HELM"), "? HELM needs no spare");
    assert_eq!(rig.function("F0", "HELM").remain, 2);
    has(
        &rig.gm("DAMAGE F0 HELM 100; REPAIR F0 HELM"),
        "? There are no spares for HELM.",
    );
}

#[test]
fn assign_keeps_to_the_crew_there_are_and_the_room_there_is() {
    let mut rig = Rig::manual();
    has(
        &rig.crew("ASSIGN WARP 3 SHIELD"),
        "WARP (now 62, needs 65) to SHIELD (now 23, needs 20)",
    );
    has(
        &rig.crew("ASSIGN DC 8 SHIELD"),
        "? There is room for only 7 more there.",
    );
    has(
        &rig.crew("ASSIGN COMP 6 HULL"),
        "? Too few crew: there are 5 to move.",
    );
}

#[test]
fn with_dc_damaged_crew_move_only_through_helm() {
    let mut rig = Rig::manual();
    rig.stage("ASSIGN DC 10 WARP; DAMAGE F0 DC 100");
    has(&rig.crew("ASSIGN WARP 3 SHIELD"), "? DC is damaged");
    has(
        &rig.crew("ASSIGN WARP 3 HELM; ASSIGN HELM 3 SHIELD"),
        "to SHIELD (now 23",
    );
}

#[test]
fn damage_slows_shields_and_stops_searches() {
    let mut rig = Rig::manual();
    rig.stage("DAMAGE F0 SHIELD 15; SETV F0 FRONT 0; DAMAGE F0 COMP 95")
        .wait(4);
    assert_eq!(rig.shields("F0")[0], 10);
    has(&rig.crew("SEARCH COOK"), "? COMP is damaged");
}

#[test]
fn a_crew_that_does_nothing_takes_casualties_and_loses() {
    let mut rig = Rig::with(&[
        monarch(),
        ship("K1", "MONARCH", (0, 1500), "mission = 'attack F0'"),
    ]);
    let aboard = rig.ship("F0").count(People::Crew);
    rig.until(2000, |rig| rig.ship("F0").destroyed);
    let own = rig.ship("F0");
    let casualties: u32 = own
        .functions
        .iter()
        .map(|function| function.casualties)
        .sum();
    assert!(casualties > 0 && own.count(People::Crew) + casualties == aboard);
    assert!(own.damage_remaining() < 585);
    has(&rig.heard(CREW), "MISSION LOST.");
    assert!(matches!(
        rig.console().phase,
        Phase::Over { won: false, .. }
    ));
}

#[test]
fn training_is_lost_by_idling_and_won_by_its_own_advice() {
    for seed in 0..5 {
        let training = || {
            Rig::new(
                bridgecrew::starship::scenario::load("training").unwrap(),
                seed,
            )
        };
        training().until(3000, |rig| rig.ship("F0").destroyed);
        let mut rig = training();
        let mut heard = rig.crew("COURSE 130; MLOCK K1 ALL; BLOCK K1 ALL; MLOAD ALL; CHARGE ALL");
        while !heard.contains("MISSION") {
            assert!(rig.turns() < 400, "{heard}");
            let bearing = rig.ship("F0").position.bearing(rig.ship("K1").position);
            heard += &rig.crew(&format!(
                "COURSE {bearing}; MFIRE ALL; MLOAD ALL; BFIRE ALL; CHARGE ALL"
            ));
        }
        has(&heard, "MISSION WON.");
    }
}
