//! The specification's Hit Points, Weapon, Damage and Shields.

use bridgecrew::games::arena::{ShipNumber, Vector};

use crate::arena::rig::Rig;

fn duel() -> Rig {
    Rig::new(&[(0, 0), (0, 400)])
}

#[test]
fn a_direct_hit_does_the_bombs_strength_which_is_also_its_cost() {
    let mut rig = duel();
    rig.check(1, "BOMB 0 400 200", "FUEL 99800 HP 300");
    rig.check(2, "NULL", "HP 100");
}

#[test]
fn a_burst_weakens_by_two_for_each_unit_of_distance() {
    for (range, left) in [(399, 102), (370, 160), (301, 298), (300, 300)] {
        assert_eq!(duel().after(&format!("BOMB 0 {range} 200")), [300, left]);
    }
    let mut rig = Rig::new(&[(0, 0), (430, 40), (400, -10)]);
    assert_eq!(rig.after("BOMB 90 400 150"), [300, 250, 170]);
}

#[test]
fn a_bomb_bursts_early_on_the_first_ship_in_its_path() {
    let mut rig = Rig::new(&[(0, 0), (500, 0), (200, 0), (-200, 0), (210, 0)]);
    assert_eq!(rig.after("BOMB 90 500 100"), [300, 300, 200, 300, 220]);
}

#[test]
fn a_bomb_flies_past_a_ship_one_unit_aside() {
    assert_eq!(
        Rig::new(&[(0, 0), (1, 200)]).after("BOMB 0 500 200"),
        [300, 300]
    );
}

#[test]
fn a_tenth_of_a_degree_can_hit_any_ship_in_range() {
    let places = (-500..=500)
        .step_by(7)
        .flat_map(|x| (-500..=500).step_by(11).map(move |y| (x, y)));
    for (x, y) in places {
        let way = Vector { x, y };
        if way.length() <= 500.0 {
            let mut rig = Rig::new(&[(0, 0), (x as i16, y as i16)]);
            assert_eq!(
                rig.after(&format!("BOMB {} 500 1", way.direction()))[1],
                299,
                "{way:?}"
            );
        }
    }
}

#[test]
fn a_bomb_cannot_hit_its_owner_but_its_burst_can_hurt() {
    assert_eq!(Rig::alone().after("BOMB 0 100 200"), [300]);
    assert_eq!(Rig::alone().after("BOMB 0 60 200"), [220]);
    assert_eq!(
        Rig::new(&[(0, 0), (0, 25)]).after("BOMB 0 500 200"),
        [150, 100]
    );
}

#[test]
fn a_ship_moves_before_its_bomb_flies() {
    let mut rig = Rig::new(&[(0, 0), (300, 400)]);
    rig.ship(1).velocity = Vector { x: 300, y: 0 };
    assert_eq!(rig.after("BOMB 0 400 200"), [300, 100]);
}

#[test]
fn a_bomb_flies_over_the_edge_of_the_universe() {
    let mut rig = Rig::new(&[(32_700, 0), (-32_700, 0)]);
    assert_eq!(rig.after("BOMB 90 500 50"), [300, 250]);
}

#[test]
fn at_no_hit_points_a_ship_is_dead_loses_its_fuel_and_is_no_object() {
    let mut rig = duel();
    assert_eq!(rig.after("BOMB 0 400 200"), [300, 100]);
    assert_eq!(rig.after("BOMB 0 400 99"), [300, 1]);
    rig.check(1, "BOMB 0 400 1", "NEAR 0");
    assert_eq!(rig.ship(2).fuel, 0);
    assert_eq!(rig.send(2, "BOMB 180 400 200"), "You are dead");
    rig.check(1, "SCAN", "HP 300 SHIELD 0 NEAR 0 SCAN 0.0 NONE");
}

#[test]
fn a_ship_that_kills_itself_is_told_at_once() {
    let mut rig = Rig::alone();
    rig.check(1, "BOMB 0 0 200", "HP 100");
    assert_eq!(rig.send(1, "BOMB 0 0 200"), "You are dead");
}

#[test]
fn a_unit_of_shield_costs_a_unit_of_fuel_in_every_slot_until_it_is_changed() {
    let mut rig = Rig::alone();
    rig.check(1, "SHIELD 100", "FUEL 99900 HP 300 SHIELD 100");
    rig.0.coast(ShipNumber(1));
    rig.check(1, "NULL", "FUEL 99700 HP 300 SHIELD 100");
    rig.check(1, "SHIELD 30", "FUEL 99670 HP 300 SHIELD 30");
    rig.check(1, "SHIELD 0", "FUEL 99670 HP 300 SHIELD 0");
}

#[test]
fn a_shield_saves_at_most_50_of_each_hit_and_loses_what_it_saves() {
    for (shield, bomb, after) in [
        (100, 200, (150, 50)),
        (100, 30, (300, 70)),
        (20, 30, (290, 0)),
    ] {
        let mut rig = duel();
        rig.send(2, &format!("SHIELD {shield}"));
        rig.send(1, &format!("BOMB 0 400 {bomb}"));
        assert_eq!((rig.ship(2).hit_points, rig.ship(2).shield), after);
    }
    let mut rig = duel();
    rig.send(2, "SHIELD 100");
    assert_eq!(
        [0; 3].map(|_| rig.after("BOMB 0 400 60")[1]),
        [290, 280, 220]
    );
}
