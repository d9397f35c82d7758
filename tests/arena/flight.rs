//! The specification's Universe, Fuel, Movement and Ship Collision.

use bridgecrew::games::arena::ShipNumber;

use crate::arena::rig::Rig;

#[test]
fn a_ship_starts_at_its_own_origin_with_100000_fuel_and_300_hit_points() {
    assert_eq!(
        Rig::alone().send(1, "NULL"),
        "OK SHIP 1 X 0 Y 0 VX 0 VY 0 FUEL 100000 HP 300 SHIELD 0 NEAR 0"
    );
}

#[test]
fn a_unit_of_thrust_costs_a_unit_of_fuel_and_pushes_the_opposite_way() {
    for (direction, x, y) in [("0", 0, -1), ("90", -1, 0), ("180", 0, 1), ("270", 1, 0)] {
        let expected = format!("X {x} Y {y} VX {x} VY {y} FUEL 99999");
        Rig::alone().check(1, &format!("THRUST {direction} 1"), &expected);
    }
}

#[test]
fn a_tenth_of_a_degree_tells() {
    Rig::alone().check(1, "THRUST 180.1 500", "VX 1 VY 500");
    Rig::alone().check(1, "THRUST 216.9 500", "VX 300 VY 400 FUEL 99500");
}

#[test]
fn thrust_is_one_burn_and_a_ship_with_no_command_coasts() {
    let mut rig = Rig::alone();
    rig.send(1, "THRUST 270 100");
    rig.0.coast(ShipNumber(1));
    rig.check(1, "NULL", "X 300 Y 0 VX 100 VY 0 FUEL 99900");
}

#[test]
fn speed_is_limited_to_2000_in_any_direction_and_the_fuel_is_still_burnt() {
    let mut rig = Rig::alone();
    for speed in [500, 1000, 1500, 2000, 2000] {
        rig.check(1, "THRUST 180 500", &format!("VX 0 VY {speed}"));
    }
    rig.check(1, "THRUST 270 500", "VX 485 VY 1940 FUEL 97000");
}

#[test]
fn one_step_left_or_down_from_minus_32768_is_32767() {
    for (away, back, edge, over) in [
        (90, 270, "X -32768 Y 0", "X 32767 Y 0"),
        (0, 180, "X 0 Y -32768", "X 0 Y 32767"),
    ] {
        let mut rig = Rig::alone();
        rig.send(1, &format!("THRUST {away} 256"));
        (0..126).for_each(|_| rig.0.coast(ShipNumber(1)));
        rig.check(1, "NULL", edge);
        rig.check(1, &format!("THRUST {back} 255"), over);
        rig.check(1, &format!("THRUST {back} 2"), edge);
    }
}

#[test]
fn ships_can_occupy_the_same_place() {
    let mut rig = Rig::new(&[(0, 0), (0, 100)]);
    rig.check(1, "THRUST 180 100", "HP 300 SHIELD 0 NEAR 1 0 100");
    rig.check(2, "NULL", "HP 300 SHIELD 0 NEAR 1 0 0");
}

#[test]
fn the_last_of_the_fuel_buys_what_it_can() {
    let low = || {
        let mut rig = Rig::new(&[(0, 0), (0, 400)]);
        rig.ship(1).fuel = 9;
        rig
    };
    low().check(1, "THRUST 180 500", "VY 9 FUEL 0");
    low().check(1, "SHIELD 100", "FUEL 0 HP 300 SHIELD 9");
    low().check(1, "SCAN", "FUEL 9");
    assert!(!low().send(1, "SCAN").contains("SCAN"));
    assert_eq!(low().after("BOMB 0 400 200"), [300, 291]);
}

#[test]
fn with_no_fuel_only_what_is_free_is_done() {
    let mut rig = Rig::new(&[(0, 0), (0, 400)]);
    (rig.ship(1).fuel, rig.ship(1).shield) = (0, 50);
    for command in [
        "THRUST 0 9",
        "BOMB 0 400 200",
        "SHIELD 9",
        "SCAN",
        "RADIO 2 help",
    ] {
        let unchanged = "OK SHIP 1 X 0 Y 0 VX 0 VY 0 FUEL 0 HP 300 SHIELD 0 NEAR 1 0 400";
        assert_eq!(rig.send(1, command), unchanged);
    }
    rig.check(2, "NULL", "HP 300 SHIELD 0 NEAR 1 0 -400 RADIO 1 help");
}
