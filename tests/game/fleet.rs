//! The manual's eleven missions, with MODIFY and MODSPEED.

use bridgecrew::starship::sim::{Facing, Position};

use crate::game::rig::{CREW, Rig, has, monarch, ship};

/// F1, just east of the crew, with a raider that never fights back so far to the north.
fn ordered(order: &str, raider_north: i32, others: &[String]) -> Rig {
    let ships = [
        monarch(),
        ship("F1", "COOK", (500, 0), ""),
        ship("K1", "JACKAL", (0, raider_north), "known = true"),
    ];
    let mut rig = Rig::with(&[&ships, others].concat());
    let heard = rig.crew(order);
    assert!(!heard.contains("? "), "{heard}");
    rig
}

/// Beyond every sensor.
const FAR: i32 = 30_000;

fn near(place: &str) -> impl Fn(&Rig) -> bool {
    let place = Position::parse(place).unwrap();
    move |rig| rig.ship("F1").position.distance(place) <= 25
}

fn raider_is_dead(rig: &Rig) -> bool {
    rig.ship("K1").destroyed
}

fn raider_is_untouched(rig: &Rig) -> bool {
    rig.shields("K1") == [120; 4]
}

#[test]
fn wait_stays_put_but_attacks_hostiles() {
    let mut rig = ordered("ORDER F1 WAIT", FAR, &[]);
    rig.wait(50);
    assert!(near("500500.500000")(&rig));
    rig.stage("DMOVE K1 F1 0 2000").until(300, raider_is_dead);
}

#[test]
fn goto_goes_there_stops_and_reports() {
    let mut rig = ordered("ORDER F1 GOTO 498000.497000", FAR, &[]);
    rig.until(120, near("498000.497000"));
    rig.wait(20);
    assert!(near("498000.497000")(&rig));
    has(&rig.crew("READ 1"), "498000.497000");
}

#[test]
fn attack_hunts_down_a_ship_that_is_out_of_sight() {
    let mut rig = ordered("order f1 attack k1", 15_000, &[]);
    has(&rig.crew("DETAIL F1"), "mission TO ATTACK K1");
    rig.until(700, raider_is_dead);
}

#[test]
fn trade_shuttles_and_pauses_at_each_end() {
    let mut rig = ordered("ORDER F1 TRADE 500500.501000 501500.501000", FAR, &[]);
    for end in ["500500.501000", "501500.501000", "500500.501000"] {
        rig.until(80, near(end));
        assert!(rig.until(80, |rig| !near(end)(rig)) >= 10);
    }
}

#[test]
fn patrol_fights_what_it_meets_and_goes_on() {
    let mut rig = ordered("ORDER F1 PATROL 500500.501000 502500.501000", 3000, &[]);
    rig.until(400, raider_is_dead);
    rig.until(300, near("502500.501000"));
    rig.until(300, near("500500.501000"));
}

#[test]
fn scout_shuttles_and_never_fires() {
    let mut rig = ordered("ORDER F1 SCOUT 500200.501000 502500.501000", 1200, &[]);
    for end in ["500200.501000", "502500.501000", "500200.501000"] {
        rig.until(100, near(end));
    }
    assert!(raider_is_untouched(&rig));
}

#[test]
fn shadow_follows_at_a_distance_cloaked_and_never_fires() {
    let mut rig = ordered(
        "ORDER F2 SHADOW K1",
        4000,
        &[ship("F2", "WRAITH", (0, 100), "")],
    );
    rig.stage("SETV K1 SPEED 20").wait(400);
    assert!((2000..3000).contains(&rig.distance("F2", "K1")));
    assert!(rig.ship("F2").is_cloaked() && raider_is_untouched(&rig));
}

#[test]
fn fleet_keeps_the_station_that_modify_gives_relative_to_the_leaders_heading() {
    let mut rig = ordered(
        "ORDER F1 FLEET F0; MODIFY F1 900 1000; COURSE 900; SPEED 20",
        FAR,
        &[],
    );
    rig.wait(150);
    let (leader, follower) = (rig.ship("F0").position, rig.ship("F1").position);
    assert!((1750..1850).contains(&leader.bearing(follower).tenths()));
    assert!((950..1050).contains(&leader.distance(follower)));
}

#[test]
fn an_escort_leaves_its_station_to_fight_and_a_fleet_ship_does_not() {
    ordered("ORDER F1 ESCORT F0", 2200, &[]).until(400, raider_is_dead);
    let mut rig = ordered("ORDER F1 FLEET F0", 2200, &[]);
    rig.wait(400);
    assert!(rig.distance("F0", "F1") < 400 && raider_is_untouched(&rig));
}

#[test]
fn the_manuals_escort_circles_its_ward() {
    let mut rig = ordered(
        "order f1 escort f0; modspeed f1 safe 50; modify f1 900 1000",
        FAR,
        &[],
    );
    rig.wait(60);
    for facing in Facing::ALL.into_iter().cycle().take(8) {
        rig.until(80, |rig| {
            rig.ship("F0").facing(rig.ship("F1").position) == facing
        });
        assert!((400..1200).contains(&rig.distance("F0", "F1")));
    }
}

#[test]
fn modspeed_takes_a_number_full_or_safe() {
    let mut rig = ordered("ORDER F1 GOTO 500500.900000", -FAR, &[]);
    for (pace, speed) in [("25", 25), ("FULL", 80), ("SAFE", 60), ("0", 0)] {
        rig.crew(&format!("MODSPEED F1 {pace}"));
        assert_eq!(rig.ship("F1").speed, speed);
    }
}

#[test]
fn retreat_makes_for_the_nearest_friendly_base_or_the_place_given() {
    let bases = [
        ship("S1", "BASTION", (9000, 0), ""),
        ship("S2", "BASTION", (0, -5000), ""),
    ];
    ordered("ORDER F1 RETREAT", FAR, &bases).until(150, |rig| rig.distance("F1", "S2") < 200);
    ordered("ORDER F1 RETREAT S1", FAR, &bases).until(200, |rig| rig.distance("F1", "S1") < 200);
}

#[test]
fn after_lower_the_earlier_mission_goes_on() {
    let mut rig = ordered("ORDER F1 GOTO 500500.502000; ORDER F1 LOWER", FAR, &[]);
    assert_eq!(rig.until(20, |rig| rig.ship("F1").shields[0].up), 10);
    rig.until(60, near("500500.502000"));
}

#[test]
fn merchants_obey_only_under_condition_red_or_blue_and_enemies_never() {
    let mut rig = ordered(
        "VERS",
        3000,
        &[ship("N1", "DRAY", (0, 300), "obeys = 'alert'")],
    );
    for (condition, obeys) in [
        ("YELLOW", false),
        ("RED", true),
        ("BLUE", true),
        ("GREEN", false),
    ] {
        let heard = rig.at(CREW, &format!("CONDITION {condition}; ORDER N1 WAIT"));
        assert_eq!(heard.contains("only under condition RED or BLUE"), !obeys);
    }
    has(&rig.crew("ORDER K1 WAIT"), "? K1 is not in our command.");
}
