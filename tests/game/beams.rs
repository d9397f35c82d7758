//! Beam weapons: charging, arcs and fall-off.

use crate::game::rig::{Rig, has, monarch, ship};

/// Every beam charged and locked on a raider at this angle and distance.
fn armed(angle: u32, distance: u32) -> Rig {
    let mut rig = Rig::with(&[monarch(), ship("K1", "COOK", (0, 100), "course = 1800")]);
    rig.stage(&format!(
        "DMOVE K1 F0 {angle} {distance}; BLOCK K1 LP FP RP; BCHARGE ALL"
    ));
    rig.wait(6);
    rig
}

#[test]
fn charging_takes_energy_in_each_of_six_turns() {
    let mut rig = Rig::manual();
    rig.stage("CHARGE FP").wait(5);
    assert_eq!(rig.ship("F0").ledger.spent, 420 + 300);
    has(&rig.gm("BFIRE FP"), "? FP is still charging: 1 turn to go.");
    has(&rig.wait(1), "* Charged: FP.");
    rig.wait(1);
    assert_eq!(rig.ship("F0").ledger.spent, 420);
}

#[test]
fn damage_is_full_to_point_blank_and_then_falls_in_a_line() {
    for (distance, damage) in [(100, 300), (300, 300), (650, 150), (990, 4)] {
        has(
            &armed(0, distance).crew("BFIRE FP"),
            &format!("FP hit K1 on the front for {damage};"),
        );
    }
}

#[test]
fn a_beam_out_of_range_says_how_far_and_keeps_its_charge() {
    let mut rig = armed(0, 1200);
    has(&rig.crew("BFIRE FP"), "? K1 is 201 TSU out of range of FP");
    has(
        &rig.crew("REPORT BEAM"),
        "FP 10 3149-451 PH2 100% 300 0 Charged K1",
    );
}

#[test]
fn only_the_beams_that_bear_fire_and_the_rest_say_where_to_turn() {
    let mut rig = armed(600, 200);
    let heard = rig.crew("BFIRE LP FP RP");
    has(&heard, "Firing RP.");
    has(
        &heard,
        "? K1 is 14.9 degrees outside the arc of FP. Turn right to course 149.",
    );
    has(
        &rig.crew("REPORT BEAM"),
        "Charged K1 RP 10 0-900 PH3 100% 300 0 Empty K1",
    );
}

#[test]
fn all_three_beams_bear_dead_ahead_and_what_the_shield_cannot_stop_gets_through() {
    let mut rig = armed(0, 200);
    let whole = rig.ship("K1").damage_remaining();
    has(
        &rig.crew("BFIRE ALL"),
        "FP hit K1 on the front for 300; 40 got through.",
    );
    assert_eq!(rig.shields("K1"), [0, 560, 560, 560]);
    // Its surplus crew restore a few points in the same turn.
    assert!((330..=340).contains(&(whole - rig.ship("K1").damage_remaining())));
}

#[test]
fn each_shield_covers_ninety_degrees() {
    for (course, side) in [
        (1360, "front"),
        (1340, "right"),
        (460, "right"),
        (440, "back"),
        (2700, "left"),
    ] {
        let mut rig = armed(0, 200);
        rig.stage(&format!("SETV K1 COURSE {course}"));
        has(&rig.crew("BFIRE FP"), &format!("on the {side}"));
    }
}

#[test]
fn a_target_that_leaves_the_arc_as_the_ships_move_is_not_fired_on() {
    let mut rig = armed(440, 200);
    rig.stage("SETV K1 COURSE 900; SETV K1 SPEED 60");
    has(&rig.crew("BFIRE FP"), "* FP held its fire.");
    has(&rig.crew("REPORT BEAM"), "PH2 100% 300 0 Charged");
}

#[test]
fn arc_is_recorded_and_bunlock_drops_a_lock() {
    let mut rig = armed(0, 200);
    has(
        &rig.crew("ARC 25 LP; BUNLOCK LP; REPORT BEAM"),
        "LP 25 2699-1 PH1 100% 300 0 Charged NONE",
    );
}

#[test]
fn perform_is_the_chance_of_a_good_shot() {
    let hits = (0..200).filter(|&seed| {
        let mut rig = Rig::seeded(&[monarch(), ship("K1", "COOK", (0, 100), "")], seed);
        rig.stage("DAMAGE F0 PH2 80; BLOCK K1 FP; CHARGE FP")
            .wait(6);
        rig.crew("BFIRE FP").contains("FP hit K1")
    });
    assert!((35..65).contains(&hits.count()));
}
