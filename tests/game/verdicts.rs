//! Objectives, endings and debriefs say only what is true.

use bridgecrew::contract::SeatId;
use bridgecrew::starship::sim::People;

use crate::game::plots::{cast, event};
use crate::game::rig::{CREW, Rig, has, lacks};

/// Whether a condition holds once the GM has staged something.
fn holds_after(when: &str, staging: &str) -> bool {
    let when = format!("flag = 'go', {when}");
    let plot =
        event("it", &when, "'NOTIFY ALL Fired'") + "[[event]]\nname = 'go'\ndo = ['FLAG GO ON']\n";
    let mut rig = Rig::with(&[cast(), vec![plot]].concat());
    rig.stage(staging)
        .stage("FLAG GO ON")
        .wait(2)
        .contains("Fired")
}

/// All that the crew is told of what the GM stages in a shipped mission, and of the turns after.
fn told(mission: &str, staging: &str, turns: u32) -> String {
    let mut rig = Rig::shipped(mission);
    rig.wait(2);
    rig.stage(staging).heard(CREW) + &rig.wait(turns)
}

#[test]
fn nothing_is_said_of_a_ship_that_is_gone() {
    for when in [
        "not.near = { ship = 'K1', place = 'SOL', within = 5 }",
        "not.near = { place = 'K1', within = 5 }",
        "not.inside = { ship = 'K1', zone = 'the concord' }",
        "not.sighted.ship = 'K1'",
        "not.sighted = { ship = 'K1', by = 'FLEET' }",
        "not.carrying = { ship = 'K1', passengers = 1 }",
        "not.working = { ship = 'K1', function = 'WARP' }",
        "not.any = [{ turn = 99 }, { near = { place = 'K1', within = 5 } }]",
    ] {
        let far = "DMOVE K1 900000.100000 0 0; ADJUST CREW K1 WARP 0";
        assert!(holds_after(when, far), "{when}");
        for gone in ["KILL K1", "DEACTIVATE K1"] {
            assert!(
                !holds_after(when, &format!("{far}; {gone}")),
                "{when}: {gone}"
            );
        }
    }
}

#[test]
fn a_ship_that_is_gone_does_not_hide_what_is_true_without_it() {
    for when in [
        "not.any = [{ near = { place = 'K1', within = 5 } }, { near = { place = 'N1', within = 5 } }]",
        "not = { turn = 99, near = { place = 'K1', within = 5 } }",
        "not.sighted.by = 'K1'",
        "any = [{ destroyed = 'K1' }, { not.sighted.ship = 'K1' }]",
    ] {
        assert!(holds_after(when, "KILL K1"), "{when}");
    }
}

#[test]
fn a_crew_that_dies_is_not_told_that_it_strayed_or_escaped() {
    let mut rig = Rig::shipped("duel");
    rig.stage("FREEZE; DMOVE F0 TALLOW 0 100; RESUME").wait(2);
    let heard = rig.stage("KILL F0").heard(CREW) + &rig.wait(2);
    has(&heard, "MISSION LOST. RESOLUTE has been destroyed");
    has(&heard, "Ship destroyed");
    lacks(&heard, "forfeit");
    lacks(
        &told("covert", "EVENT HOMEWARD; STEP 1; RESUME; KILL F0", 2),
        "Objective done",
    );
}

#[test]
fn the_liners_passengers_are_everybody_aboard() {
    let rig = Rig::shipped("rescue");
    for id in ["N1", "N2"] {
        let ship = rig.ship(id);
        assert_eq!(
            (ship.count(People::Crew), ship.room_for(People::Crew)),
            (0, 0)
        );
    }
}

#[test]
fn a_crew_that_was_rescued_or_mended_is_not_praised_for_its_paint() {
    for (harm, cure, debrief) in [
        ("KILL F0", "EXHUME F0; RESUME", "Rescued 1 time"),
        ("DAMAGE F0 HULL 450", "SUPPLY F0", "Hull 100%"),
    ] {
        let mut rig = Rig::shipped("skirmish");
        rig.stage(harm).wait(1);
        rig.stage(cure)
            .stage("CAPTAIN K2 0; BLOCK K2 FP; CHARGE FP")
            .wait(7);
        rig.stage("DMOVE K2 F0 0 300").crew("BFIRE FP");
        for side in ["RAIDERS", "REGENCY", "CORSAIRS"] {
            rig.stage(&format!("RELATION FLEET {side} NEUTRAL"));
        }
        let heard = rig.heard(CREW) + &rig.wait(1);
        has(&heard, "MISSION WON. The field is yours. Damage control");
        has(&heard, debrief);
    }
}

#[test]
fn the_dead_do_not_yield_and_the_living_do_not_burn() {
    for (mission, staging, untrue) in [
        (
            "duel",
            "EVENT SECOND_BOUT; STEP 1; RESUME; KILL K1; RESUME",
            "Vahl yields",
        ),
        ("hunt", "KILL K1; RESUME", "stopped fighting"),
        ("hunt", "EVENT CORNERED", "burns"),
        ("plato", "EVENT TIP; KILL C4; RESUME", "surrenders"),
    ] {
        lacks(&told(mission, staging, 50), untrue);
    }
}

#[test]
fn an_answer_given_before_the_question_counts() {
    let mut rig = Rig::shipped("duel");
    rig.crew("SEND K1 I owe nothing");
    let heard = rig.wait(25);
    has(&heard, "Objective done: Give K1 the correct answer");
    lacks(&heard, "wants the captain's answer");
}

#[test]
fn an_order_to_attack_does_not_stop_the_hothead() {
    let mut rig = Rig::shipped("border");
    rig.stage("EVENT HOTHEAD").wait(2);
    lacks(&rig.crew("ORDER F1 ATTACK R3"), "Objective done");
    has(&rig.crew("ORDER F1 WAIT"), "Objective done");
}

#[test]
fn a_draw_is_told_as_one_and_leaves_objectives_unmet() {
    let plot = "[[objective]]\nname = 'look'\ntext = 'Scan N1.'\nwhen.scanned = 'N1'
        [[ending]]\nwon = false\ndrawn = true\nwhen.turn = 2\ntext = 'Even.'\n";
    let heard = Rig::with(&[cast(), vec![plot.to_owned()]].concat()).wait(3);
    has(&heard, "MISSION DRAWN. Even.");
    has(&heard, "Unmet Scan N1.");
}

#[test]
fn two_crews_that_die_together_draw() {
    let mut rig = Rig::with(&[
        "[second_crew]\nship = 'K1'\n".to_owned(),
        cast().concat(),
        event("doom", "turn = 1", "'KILL F0', 'KILL K1'"),
    ]);
    rig.wait(2);
    has(
        &rig.heard(SeatId::Port(1)),
        "MISSION DRAWN. F0 has been destroyed. K1 has been destroyed.",
    );
}
