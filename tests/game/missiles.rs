//! Missiles, with the manual's worked examples.

use bridgecrew::starship::sim::Readiness;

use crate::game::rig::{Rig, has, lacks, monarch, ship};

/// PT1, loaded and locked on a raider so far dead ahead, which is facing it.
fn facing(distance: i32, proximity: u32, others: &[String]) -> Rig {
    let raider = ship("K1", "COOK", (0, distance), "course = 1800");
    let mut rig = Rig::with(&[&[monarch(), raider], others].concat());
    rig.stage(&format!("PROX {proximity} PT1; MLOCK K1 PT1; MLOAD PT1"))
        .wait(1);
    rig
}

/// Fires PT1, and returns what the officer hears until the missile is gone.
fn shot(rig: &mut Rig) -> String {
    rig.crew("MFIRE PT1") + &rig.wait(10)
}

#[test]
fn proximity_10_reaches_1210_and_does_300() {
    has(
        &shot(&mut facing(1210, 10, &[])),
        "PT1 hit K1 on the front for 300",
    );
    has(
        &shot(&mut facing(1211, 10, &[])),
        "Ran out without hitting: PT1",
    );
}

#[test]
fn proximity_300_reaches_1500_and_does_1() {
    has(
        &shot(&mut facing(1500, 300, &[])),
        "PT1 hit K1 on the front for 1;",
    );
    has(
        &shot(&mut facing(1501, 300, &[])),
        "K1 is at 1501, and PT1 reaches only 1500:",
    );
}

/// The manual's granularity cases start with the missile `gap` from its target.
/// Returns what the officer hears in that turn and after it.
fn granularity(proximity: u32, target_speed: u32, gap: i32) -> (String, String) {
    let mut rig = facing(600 + gap, proximity, &[]);
    rig.crew("MFIRE PT1");
    rig.wait(4);
    rig.stage(&format!("SETV K1 SPEED {target_speed}"));
    (rig.wait(1), rig.wait(10))
}

#[test]
fn a_missile_with_proximity_50_jumps_over_a_ship_70_away() {
    let (then, later) = granularity(50, 10, 70);
    lacks(&then, "hit K1");
    has(&later, "Ran out without hitting: PT1");
}

#[test]
fn a_ship_at_speed_80_runs_past_a_missile_and_is_hit_on_the_back() {
    has(&granularity(50, 80, 60).0, "PT1 hit K1 on the back for 289");
}

#[test]
fn a_missile_with_proximity_90_overshoots_a_still_ship_and_hits_its_back() {
    has(&granularity(90, 0, 100).0, "PT1 hit K1 on the back for 289");
}

#[test]
fn a_friend_does_not_set_a_missile_off_and_cannot_be_locked() {
    let mut rig = facing(1200, 60, &[ship("F1", "COOK", (0, 600), "")]);
    has(&shot(&mut rig), "PT1 hit K1");
    assert_eq!(rig.shields("F1"), [560; 4]);
    has(&rig.crew("MLOCK F1 PT1"), "? F1 is a friend");
}

#[test]
fn a_neutral_in_the_way_takes_the_missile() {
    let heard = shot(&mut facing(1200, 60, &[ship("N1", "COOK", (0, 600), "")]));
    has(&heard, "PT1 hit N1");
    lacks(&heard, "hit K1");
}

#[test]
fn a_blast_hurts_every_ship_in_its_radius_the_firer_too() {
    let heard = shot(&mut facing(130, 10, &[ship("F1", "COOK", (200, 120), "")]));
    has(&heard, "We were caught in the blast of PT1.");
    has(&heard, "PT1 hit F1 on the left for 104");
}

#[test]
fn a_fused_missile_holds_off_beside_a_friend() {
    let mut rig = facing(1200, 60, &[ship("F1", "COOK", (250, 1200), "")]);
    rig.stage("FUSE ON PT1");
    has(&shot(&mut rig), "Ran out without hitting: PT1");
}

#[test]
fn a_missile_turns_after_its_target() {
    let mut rig = Rig::with(&[
        monarch(),
        ship("K1", "COOK", (600, 500), "course = 900\nspeed = 10"),
    ]);
    rig.stage("MLOCK K1 PT1; MLOAD PT1").wait(1);
    has(&shot(&mut rig), "PT1 hit K1");
}

#[test]
fn loading_takes_a_turn_and_a_missile_from_that_tubes_magazine() {
    let mut rig = Rig::manual();
    has(
        &rig.gm("LOAD PT2; REPORT MISSILE"),
        "PT2 0 30 MIS2 100% 300 120 10 0 Loading",
    );
    has(&rig.wait(1), "Loaded: PT2.");
    has(
        &rig.gm("REPORT MISSILE"),
        "PT1 0 30 MIS1 100% 300 120 10 0 Empty none PT2 0 29",
    );
}

#[test]
fn firing_needs_a_load_and_a_lock() {
    let mut rig = facing(1000, 60, &[]);
    has(
        &rig.crew("MFIRE PT2"),
        "? PT2 is not loaded. First: MLOAD PT2",
    );
    has(
        &rig.crew("MUNLOCK PT1; MFIRE PT1"),
        "? PT1 has no target. First: MLOCK",
    );
}

#[test]
fn a_damaged_tube_misfires_both_ways_about_evenly() {
    let (mut good, mut weak, mut lost) = (0, 0, 0);
    for seed in 0..200 {
        let mut rig = Rig::seeded(&[monarch(), ship("K1", "COOK", (0, 1000), "")], seed);
        rig.stage("DAMAGE F0 MIS1 75; MLOCK K1 PT1")
            .crew("MLOAD PT1; MFIRE PT1");
        assert_eq!(rig.ship("F0").tubes[0].readiness, Readiness::Empty);
        match rig
            .game
            .universe()
            .missiles
            .first()
            .map(|m| (m.speed, m.turn_rate, m.endurance))
        {
            Some((120, 300, 9)) => good += 1,
            Some((60, 150, 4)) => weak += 1,
            None => lost += 1,
            other => panic!("{other:?}"),
        }
    }
    assert!(
        (80..120).contains(&good) && weak > 30 && lost > 30,
        "{good} {weak} {lost}"
    );
}

#[test]
fn invisible_missiles_hit_but_never_show() {
    let class = "[[class]]\nname = 'MONARCH'\nlike = 'MONARCH'\ntubes = [{ id = 'PT1', function = 'MIS1', \
                 ammo = 1, load_cost = 1, damage = 50, blast_radius = 100, speed = 100, turn_rate = 10, \
                 endurance = 9, visible = false }]\n";
    let mut rig = facing(800, 50, &[class.to_owned()]);
    rig.crew("MFIRE PT1");
    assert_eq!(
        (
            rig.game.universe().missiles.len(),
            rig.console().missiles.len()
        ),
        (1, 0)
    );
    has(&rig.wait(8), "PT1 hit K1");
    has(&rig.crew("MLOAD PT1"), "? PT1 has no missiles left. RELOAD");
}
