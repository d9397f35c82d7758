//! Watch zones, minefields, obstructions and strikes.

use crate::campaign::rig::{Rig, at, has, lacks, ours, theirs};

fn minefield(side: &str, place: &str, mines: u32) -> String {
    format!("[[minefield]]\nside = '{side}'\nat = '{place}'\nmines = {mines}\n")
}

#[test]
fn each_kind_of_zone_reports_a_ship_that_crosses_it_in_mid_turn_and_only_once() {
    for (shape, spot) in [("LINE", at(0, 200)), ("AREA", at(3, 200))] {
        let mut rig = Rig::with(&[ours("DRAY", &at(0, 0)), theirs("DRAY DRAY", &at(-40, 100))]);
        rig.order(&format!("WATCH {shape} F0 {spot}"))
            .counter(&format!("MOVE K0 K1 {}", at(41, 100)));
        let news = rig.turns(1);
        has(&news, "Zone 1 reports K0");
        assert_eq!(news.matches("Zone").count(), 1);
        lacks(&rig.us("FIELDS"), "Zone");
        has(&rig.them("NEWS"), "no news");
    }
}

#[test]
fn a_zone_needs_a_base_near_something_of_ours_and_a_scout_finds_that() {
    let mut rig = Rig::with(&[
        ours("DRAY", &at(0, 0)),
        theirs("EYE", &at(-40, -30)),
        theirs("DRAY", &at(-40, 25)),
    ]);
    has(
        &rig.us(&format!("WATCH LINE {} F0", at(21, 0))),
        "within 20 LY",
    );
    has(&rig.us("WATCH LINE F0 SOL"), "a zone reaches 250");
    rig.order(&format!("WATCH LINE {} {}", at(20, 0), at(200, 0)));
    rig.counter(&format!("MOVE K1 {}", at(41, 25))).turns(1);
    lacks(&rig.them("FIELDS"), "Base");
    rig.counter(&format!("MOVE K0 {}", at(41, -30))).turns(1);
    has(
        &rig.them("NEWS"),
        &format!("A scout found the base of a FLEET zone at {}", at(20, 0)),
    );
}

#[test]
fn missiles_become_mines_which_decay_and_can_be_scooped_up() {
    let mut rig = Rig::with(&[ours("MONARCH", &at(0, 0))]);
    has(
        &rig.order("CODE F0 MDQ;LAY F0").turns(1),
        "F0 laid 540 mines",
    );
    has(&rig.us("FIELDS"), "FLEET mines: 512");
    has(
        &rig.order("CODE F0 MD1;LAY F0").turns(1),
        "F0 laid 360 mines",
    );
    has(
        &rig.order("CODE F0 MSC").turns(1),
        "F0 scooped up 828 mines",
    );
    has(&rig.us("UNITS F0"), "Missiles 58 of 60");
}

#[test]
fn mines_can_be_laid_under_a_false_flag_and_enemy_fields_destroy_each_other() {
    let mut rig = Rig::with(&[
        ours("JACKAL", &at(0, 0)),
        ours("MONARCH", &at(300, 0)),
        minefield("RAIDERS", &at(300, 3), 100),
    ]);
    rig.order("CODE F0 MI2;LAY F0;CODE F1 MD1;LAY F1").turns(1);
    // 341 and 94 are left after decay, and go mine for mine.
    let fields = rig.us("FIELDS");
    has(&fields, &format!("RAIDERS mines: 3 at {}", at(0, 0)));
    has(&fields, "FLEET mines: 247");
}

#[test]
fn beams_sweep_a_field_from_five_light_years_outside_it() {
    let mut rig = Rig::with(&[
        ours("MONARCH", &at(0, 35)),
        ours("MONARCH", &at(0, -36)),
        minefield("RAIDERS", &at(0, 0), 900),
    ]);
    let news = rig.turns(1);
    has(&news, "F0 swept 300 mines");
    lacks(&news, "F1");
}

/// How many of 40 freighters strike a mine in going 81 light-years through a field.
fn mined(orders: &str, enemy_orders: &str) -> usize {
    let convoy = ours(&["DRAY"; 40].join(" "), &at(0, 0));
    let mut rig = Rig::with(&[convoy, minefield("RAIDERS", &at(40, 0), 10_000)]);
    for ship in 0..40 {
        rig.order(&format!("CODE F{ship} {orders};MOVE F{ship} {}", at(81, 0)));
    }
    rig.counter(enemy_orders)
        .turns(1)
        .matches("struck a mine")
        .count()
}

#[test]
fn a_field_strikes_one_ship_in_a_hundred_each_light_year_unless_it_has_the_code() {
    // 40 * (1 - 0.99 ^ 81) is 22.
    assert!((14..=30).contains(&mined("ABC", "CODE XING ABC;CODE MENKENT XYZ")));
    assert_eq!(mined("XYZ", "CODE XING ABC;CODE MENKENT XYZ"), 0);
    assert_eq!(mined("MF7", "CODE XING MF7;CODE MENKENT XYZ"), 0);
}

#[test]
fn an_unknown_obstruction_stops_a_ship_short_and_a_charted_one_is_gone_round() {
    let mut rig = Rig::with(&[ours("DRAY", &at(0, 0)), theirs("DRAY", "MENKENT")]);
    rig.counter(&format!("LOAD K0 50 SUPPLIES;MOVE K0 {}", at(60, 20)))
        .turns(11);
    has(
        &rig.them(&format!("OBSTRUCT K0 {}", at(60, -1))),
        "which reaches 20",
    );
    rig.counter(&format!("OBSTRUCT K0 {};MOVE K0 MENKENT", at(60, 0)))
        .turns(1);
    lacks(&rig.us("FIELDS"), "Obstruction");
    has(
        &rig.order(&format!("MOVE F0 {}", at(120, 0))).turns(1),
        "F0 stopped short of an obstruction",
    );
    has(&rig.us("UNITS F0"), &format!("is at {}", at(52, 0)));
    rig.order(&format!("MOVE F0 {}", at(120, 0))).turns(3);
    has(&rig.us("UNITS F0"), &format!("is at {}", at(120, 0)));
}

#[test]
fn a_strike_hits_a_ship_that_passes_its_point_and_tells_the_striker_nothing() {
    let strike = |north| {
        let mut rig = Rig::with(&[
            ours("MONARCH", &at(0, -140)),
            theirs("MONARCH", &at(-40, north)),
        ]);
        has(
            &rig.us(&format!("STRIKE F0 {}", at(0, 11))),
            "which reaches 150",
        );
        rig.order(&format!("STRIKE F0 {}", at(0, 0)))
            .counter(&format!("MOVE K0 {}", at(41, north)));
        (rig.turns(1) + &rig.us("UNITS F0"), rig.them("NEWS"))
    };
    let (hit, miss) = (strike(5), strike(6));
    has(&hit.1, "K0 came under fire from afar");
    has(&hit.1, "is 27% damaged");
    has(&miss.1, "no news");
    has(&hit.0, "Missiles 56 of 60");
    assert_eq!(hit.0, miss.0);
}

#[test]
fn a_side_holds_200_units_100_zones_40_minefields_and_20_obstructions() {
    let posts = (0..200).map(|n| ours("MONARCH", &at(n % 20 * 30 - 300, n / 20 * 30 - 150)));
    let rocks =
        (0..20).map(|n| format!("[[obstruction]]\nat = '{}'\nradius = 9\n", at(n * 30, -300)));
    let enemy = theirs(&["DRAY"; 200].join(" "), &at(900, 0));
    let mut rig = Rig::with(&Vec::from_iter(posts.chain(rocks).chain([enemy])));
    for n in 0..100 {
        rig.order(&format!("WATCH AREA F{n} F{}", n + 20));
    }
    has(
        &rig.us("WATCH AREA F0 F1"),
        "We have 100 zones, which is the limit",
    );
    for n in 0..41 {
        rig.order(&format!("CODE F{n} MD1;LAY F{n}"));
    }
    has(
        &rig.turns(1),
        "F40 laid nothing: the limit is 40 minefields",
    );
    let fields = rig.restarted().us("OPEN FLEET;ours;FIELDS");
    assert_eq!(
        ["Zone ", "FLEET mines", "Obstruction at"].map(|kind| fields.matches(kind).count()),
        [100, 40, 20]
    );
    has(&rig.us("UNITS"), "F199");
}

#[test]
fn a_scout_finds_no_zone_that_it_jumps_over() {
    let mut rig = Rig::with(&[ours("EYE", &at(0, 0)), theirs("DRAY", &at(170, 0))]);
    rig.counter(&format!("WATCH LINE K0 {}", at(170, 20)));
    rig.order(&format!("CODE F0 HYP;MOVE F0 {}", at(350, 0)));
    lacks(&rig.turns(1), "zone");
    rig.order(&format!("CODE F0 NONE;MOVE F0 {}", at(200, 0)));
    has(&rig.turns(2), "A scout found the base of a RAIDERS zone");
}

#[test]
fn a_scout_finds_no_zone_that_it_was_carried_past() {
    let mut rig = Rig::with(&[ours("DRAY EYE", &at(0, 0)), theirs("DRAY", &at(0, 30))]);
    rig.counter(&format!("WATCH LINE K0 {}", at(0, 40)));
    rig.order("CARRY F0 F1;MOVE F0 SOL").turns(10);
    let news = rig.order("SCRAP F0").turns(1);
    has(&news, "F0 has been broken up on SOL.");
    lacks(&news, "zone");
}
