//! Course, speed, heat, and the commands that reckon with them.

use crate::game::rig::{CREW, Rig, has, monarch, ship};

#[test]
fn a_ship_moves_and_then_turns_by_the_shorter_way() {
    let mut rig = Rig::with(&[monarch()]);
    rig.stage("SPEED 10");
    has(&rig.crew("COURSE 2700"), "Course 2700 (270.0 degrees).");
    assert_eq!(rig.ship("F0").position.to_string(), "500000.500010");
    assert_eq!(rig.ship("F0").heading.tenths(), 3500);
    assert_eq!(
        rig.until(20, |rig| rig.ship("F0").heading.tenths() == 2700),
        8
    );
}

#[test]
fn speed_1_on_course_450_gets_somewhere() {
    let mut rig = Rig::with(&[monarch()]);
    rig.stage("SETV F0 COURSE 450; SPEED 1").wait(100);
    assert_eq!(rig.ship("F0").position.to_string(), "500070.500070");
}

#[test]
fn speed_is_clamped_to_the_maximum_and_says_so() {
    has(
        &Rig::manual().crew("SPEED 200"),
        "Speed 80. That is our maximum",
    );
}

#[test]
fn a_ship_stops_at_the_edge_and_the_helm_is_told() {
    let mut rig = Rig::manual();
    rig.stage("DMOVE F0 5.999990 0 0");
    has(&rig.crew("SPEED 40"), "stopped at the edge");
    assert_eq!(rig.ship("F0").position.to_string(), "5.999999");
}

#[test]
fn a_milli_stardate_is_43_turns() {
    let mut rig = Rig::manual();
    rig.wait(42);
    has(&rig.crew(""), "2741.000");
    rig.wait(1);
    has(&rig.crew(""), "2741.001");
}

#[test]
fn engines_heat_above_the_safe_speed_and_blow_out_until_they_cannot() {
    let mut rig = Rig::with(&[monarch()]);
    rig.stage("SETP MOVE ENERGY OFF; SPEED 80").wait(10);
    has(&rig.gm("REPORT ENGINES"), "Temperature 40");
    rig.until(2000, |rig| rig.ship("F0").max_speed() <= 60);
    let heard = rig.heard(CREW);
    has(&heard, "The engines are running hot");
    assert_eq!(heard.matches("Warp blowout").count(), 3);
    rig.until(100, |rig| rig.ship("F0").heat == 0);
}

#[test]
fn with_overheating_off_engines_stay_cold() {
    let mut rig = Rig::with(&[monarch()]);
    rig.stage("SETP MOVE ENERGY OFF; SETP OVERHEATING OFF; SPEED 80")
        .wait(100);
    assert_eq!(rig.ship("F0").heat, 0);
}

#[test]
fn a_damaged_helm_turns_slowly() {
    let mut rig = Rig::manual();
    rig.stage("DAMAGE F0 HELM 75").crew("COURSE 900");
    assert_eq!(rig.ship("F0").heading.tenths(), 50);
}

#[test]
fn direct_takes_the_end_first_and_eta_the_start() {
    let mut rig = Rig::manual();
    has(&rig.crew("DIRECT 1.10 1.1"), "Heading 0 Distance 9");
    has(&rig.crew("DIRECT sol"), "Heading 2492 Distance 524404");
    has(
        &rig.crew("ETA 1.1 10 1.4301"),
        "430 turns, or 14.3 minutes of play. Arrival at stardate 2741.010.",
    );
}

#[test]
fn the_course_from_intercept_meets_the_ship() {
    let mut rig = Rig::with(&[
        monarch(),
        ship("K1", "COOK", (0, 2000), "course = 900\nspeed = 30"),
    ]);
    has(
        &rig.gm("INTERCEPT K1 50"),
        "Course 368 Speed 50 meets K1 in 50 turns.",
    );
    has(
        &rig.gm("INTERCEPT K1 20"),
        "? K1 cannot be caught at speed 20",
    );
    rig.stage("SETV F0 COURSE 368; SPEED 50").wait(50);
    assert!(rig.distance("F0", "K1") < 5);
}

#[test]
fn zones_are_owned_contested_or_unclaimed() {
    let mut rig = Rig::manual();
    has(&rig.crew("ZONE F0"), "belongs to FLEET (the Concord)");
    has(
        &rig.crew("ZONE K1"),
        "contested by FLEET (the Concord) and RAIDERS",
    );
    has(&rig.crew("ZONE 10.999000"), "unclaimed");
    has(
        &rig.crew("TELL menkent"),
        "System MENKENT The space at 643265.512640 belongs to RAIDERS",
    );
}
