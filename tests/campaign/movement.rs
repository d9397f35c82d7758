//! Waypoints, fuel, contact, scouts, hyperjumps and transports.

use crate::campaign::rig::{Rig, at, has, lacks, ours, theirs};

#[test]
fn a_ship_follows_its_waypoints_and_pays_by_its_mass() {
    let mut rig = Rig::with(&[ours("MONARCH", &at(0, 0))]);
    has(
        &rig.us(&format!("MOVE F0 {} {}", at(100, 0), at(100, 50))),
        "in 3 turns",
    );
    rig.turns(1);
    // 8100 * (200 + 800) / 10 / 10000
    has(
        &rig.us("UNITS"),
        &format!("F0 MONARCH {} 0% 60 719", at(81, 0)),
    );
    rig.turns(2);
    has(&rig.us("UNITS F0"), &at(100, 50));
    rig.order(&format!("WARP F0 4;MOVE F0 {}", at(0, 50)))
        .turns(1);
    has(&rig.us("UNITS F0"), &at(84, 50));
}

#[test]
fn a_ship_short_of_fuel_is_warned_and_goes_its_share_of_the_way() {
    let mut rig = Rig::with(&[ours("MONARCH", &at(0, 0))]);
    has(
        &rig.us(&format!("MOVE F0 {0} {1} {0} {1}", at(1200, 0), at(0, 0))),
        "fuel and has 800",
    );
    let news: String = (0..24).map(|_| rig.turns(1)).collect();
    has(&news, "F0 ran out of fuel");
    assert_eq!(news.matches("out of fuel").count(), 1);
    has(&rig.us("UNITS"), "60 0 to");
}

#[test]
fn contact_halts_both_ships_ten_light_years_apart_and_a_new_order_gets_them_away() {
    let mut rig = Rig::with(&[ours("DRAY", &at(0, 0)), theirs("DRAY", &at(100, 0))]);
    rig.order(&format!("MOVE F0 {}", at(300, 0)))
        .counter(&format!("MOVE K0 {}", at(-300, 0)));
    has(&rig.turns(1), &format!("F0 halted at {}", at(45, 0)));
    has(&rig.them("NEWS"), &format!("K0 halted at {}", at(55, 0)));
    rig.turns(1);
    has(&rig.us("UNITS F0"), &at(45, 0));
    rig.order(&format!("MOVE F0 {}", at(300, 0))).turns(1);
    has(&rig.us("UNITS F0"), &at(126, 0));
}

#[test]
fn a_scout_sees_further_and_is_not_halted() {
    let pass = |design| {
        let mut rig = Rig::with(&[
            ours(design, &at(0, 0)),
            theirs("DRAY", &at(40, 5)),
            theirs("DRAY", &at(80, 110)),
        ]);
        rig.order(&format!("MOVE F0 {}", at(300, 0))).turns(1);
        rig.us("UNITS F0;ENEMY")
    };
    let (scout, freighter) = (pass("EYE"), pass("DRAY"));
    has(&scout, &format!("is at {}", at(81, 0)));
    has(&scout, "K1 RAIDERS DRAY");
    has(&freighter, &format!("is at {}", at(31, 0)));
    lacks(&freighter, "K1");
}

#[test]
fn a_hyperjump_goes_350_for_50_fuel_and_touches_nothing_between() {
    let mut rig = Rig::with(&[ours("EYE", &at(0, 0)), theirs("DRAY", &at(170, 0))]);
    rig.counter(&format!("WATCH AREA K0 {}", at(200, -20)))
        .order(&format!("CODE F0 hyp;MOVE F0 {}", at(500, 0)))
        .turns(1);
    has(&rig.us("UNITS"), &format!("{} 0% 0 250", at(350, 0)));
    lacks(&(rig.them("NEWS;ENEMY") + &rig.us("ENEMY")), "0 ");
}

#[test]
fn a_transport_carries_a_ship_unseen_and_pays_for_its_mass() {
    let mut rig = Rig::with(&[
        ours("DRAY JACKAL MONARCH", &at(0, 0)),
        theirs("EYE", &at(81, 119)),
    ]);
    has(
        &rig.us("CARRY F0 F2"),
        "F2 weighs 1000 kT, and F0 has room for 400",
    );
    rig.order(&format!("CARRY F0 F1;MOVE F0 {}", at(81, 0)))
        .turns(1);
    has(&rig.us("MOVE F1 SOL"), "F1 is aboard F0");
    // 8100 * (1000 + 350) / 10 / 10000
    has(
        &rig.us("UNITS"),
        &format!(
            "F0 DRAY {0} 0% 0 791 hold F1 JACKAL {0} 0% 4 300 aboard F0",
            at(81, 0)
        ),
    );
    let seen = rig.them("ENEMY");
    has(&seen, "F0");
    lacks(&seen, "F1");
    has(&rig.us("DROP F0"), &format!("F1 set free at {}", at(81, 0)));
}

#[test]
fn a_plus_means_the_whole_squadron_and_a_slip_changes_nothing() {
    let mut rig = Rig::with(&[
        ours("MONARCH DRAY JACKAL", "SOL"),
        ours("JACKAL", "EINSTEIN"),
    ]);
    has(
        &rig.us("move f2+ to proxima"),
        "F0 F2 will reach PROXIMA in 2 turns.",
    );
    has(&rig.us("MOVE F0 F3 PROXIMO"), "Did you mean PROXIMA?");
    has(&rig.us("STOP F0 now"), "STOP has no use for now.");
    has(&rig.us("UNITS"), "to PROXIMA F1 DRAY SOL 0% 0 900 hold F2");
}

#[test]
fn a_ship_with_an_empty_tank_limps_at_a_quarter_speed() {
    let mut rig = Rig::with(&[ours("MONARCH", &at(0, 0))]);
    rig.order(&format!("MOVE F0  {0} {1} {0} {1}", at(810, 0), at(0, 0)));
    rig.turns(24);
    let place = |rig: &mut Rig| {
        rig.us("UNITS F0").split(" is at ").nth(1).unwrap()[..6]
            .parse::<i32>()
            .unwrap()
            / 500
    };
    let before = place(&mut rig);
    rig.turns(1);
    // 4 kT of the 16 that a full move needs.
    assert_eq!((place(&mut rig) - before).abs(), 20);
}

#[test]
fn new_warships_make_for_the_rally_point() {
    let mut rig = Rig::with(&[]);
    rig.order("RALLY PROXIMA;BUILD SOL JACKAL").turns(2);
    has(&rig.us("UNITS"), "F1 JACKAL PROXIMA");
}

#[test]
fn commands_are_taken_as_on_the_bridge() {
    let mut rig = Rig::with(&[ours("MONARCH", &at(0, 0))]);
    has(&rig.us("terminal echo off"), "echo: Some(false)");
    has(&rig.us("SHOW MAYBE"), "MAYBE is not one of ON OFF.");
}
