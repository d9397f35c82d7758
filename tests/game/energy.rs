//! The seven steps of energy, the battery, and shields recharging.

use bridgecrew::starship::sim::Readiness;

use crate::game::rig::{Rig, has, lacks, monarch, ship};

/// A MONARCH with an SR cloak that costs 100, whose engines make exactly `energy`.
fn making(energy: u32) -> Rig {
    let class = format!(
        "[[class]]\nname = 'MONARCH'\nlike = 'MONARCH'
         cloaks = [{{ band = 'SR', function = 'HULL', strength = 10, cost = 100 }}]
         engines = {{ impulse_energy = {energy}, battery = 5000, max_speed = 80, speed_cost = [[80, 800]] }}\n"
    );
    let mut rig = Rig::with(&[class, monarch()]);
    rig.stage("SETV F0 BATTERY 0");
    rig
}

/// Which of the seven steps are paid for, when all are asked for and there is `energy`.
fn steps_paid(energy: u32) -> [bool; 7] {
    let mut rig = making(energy);
    rig.stage("SENSOR OFF SE EM; CLOAK ON SR; MLOAD PT1; SPEED 50; SETV F0 FRONT 0");
    rig.stage("SHIELD FRONT 600; CHARGE LP").wait(1);
    let ship = rig.ship("F0");
    [
        ship.is_cloaked(),
        !ship.sensors[0].starved,
        ship.tubes[0].readiness == Readiness::Ready,
        !ship.stalled,
        rig.shields("F0")[0] > 0,
        ship.beams[0].readiness == Readiness::Preparing(5),
        ship.battery > 0,
    ]
}

#[test]
fn energy_goes_to_the_seven_steps_in_order() {
    let costs = [100, 300, 1200, 500, 600, 300, 1];
    for steps in 0..=7 {
        let expected = std::array::from_fn(|step| step < steps);
        assert_eq!(steps_paid(costs[..steps].iter().sum()), expected);
    }
}

#[test]
fn a_step_that_cannot_be_paid_leaves_its_energy_to_the_next() {
    assert_eq!(
        steps_paid(750),
        [true, true, false, false, false, true, true]
    );
}

#[test]
fn the_manuals_battery_keeps_its_200_when_a_beam_needs_300() {
    let mut rig = making(0);
    rig.stage("SENSOR OFF ALL; SETV F0 BATTERY 200");
    has(
        &rig.crew("CHARGE FP"),
        "FP is waiting: it needs 300 EU of energy, and 200 are left.",
    );
    assert_eq!(rig.ship("F0").battery, 200);
}

#[test]
fn the_manuals_shields_recharge_to_300_105_35_150_with_50_left() {
    let mut rig = making(250);
    rig.stage(
        "SENSOR OFF ALL; SHIELD ALL 100; SETV F0 RIGHT 100; SETV F0 BACK 30; SETV F0 LEFT 150",
    );
    has(&rig.wait(1), "The left shield is not recharging");
    assert_eq!(rig.shields("F0"), [300, 105, 35, 150]);
    assert_eq!(rig.ship("F0").battery, 50);
}

#[test]
fn a_lowered_shield_keeps_its_strength_and_recharges() {
    let mut rig = Rig::manual();
    rig.stage("SETV F0 LEFT 150").crew("SHIELD LEFT DOWN");
    has(&rig.crew("REPORT SHIELDS"), "Left : 155 100 51% DOWN");
}

#[test]
fn the_battery_covers_a_shortfall_and_a_full_one_loses_the_surplus() {
    let mut rig = Rig::manual();
    rig.crew("SPEED 80");
    assert_eq!(rig.ship("F0").battery, 5000 + 1500 - 420 - 1650);
    rig.crew("SPEED 0; RECON");
    assert_eq!(rig.ship("F0").battery, 5000);
}

#[test]
fn a_ship_that_cannot_pay_for_its_speed_stands_still_and_is_told_once() {
    let mut rig = making(500);
    has(
        &rig.crew("SPEED 80"),
        "We cannot move at speed 80: it needs 800 EU of energy, and 80 are left.",
    );
    lacks(&rig.wait(5), "cannot move");
    assert_eq!(rig.ship("F0").position.to_string(), "500000.500000");
}

#[test]
fn damaged_engines_make_less_energy_and_speed() {
    let mut rig = Rig::with(&[monarch(), ship("F1", "COOK", (0, 500), "")]);
    rig.stage("SPEED 60; DAMAGE F0 WARP 65; DAMAGE F0 IMPULSE 85");
    has(&rig.wait(1), "Engine damage has cut our speed to 40.");
    has(
        &rig.crew("REPORT ENGINES"),
        "Generation 750 Current Maximum Speed 40 Impulse Energy Available 200",
    );
}
