//! Nebulae, belts, storms and glare.

use bridgecrew::starship::scenario;

use crate::game::rig::{Rig, has, lacks, monarch, scenario_text, ship, terrain};

/// K1 lies `north`, with terrain of radius 400 centred at `centre`.
fn field(kind: &str, centre: i32, north: i32) -> Rig {
    Rig::geared(
        &[
            monarch(),
            ship("K1", "MONARCH", (0, north), "course = 1800"),
            terrain("GLOOM", kind, (0, centre), 400),
        ],
        1,
    )
}

#[test]
fn terrain_has_a_name_a_place_and_a_picture() {
    let mut rig = field("nebula", 2000, 5000);
    has(
        &rig.crew("HAZARDS"),
        "GLOOM 500000.502000 400 0 1600 nebula",
    );
    has(&rig.crew("DIRECT gloom"), "Distance 2000");
    has(&rig.gm("MAP"), "~GLOOM");
    assert_eq!(rig.console().terrain[0].name, "GLOOM");
    rig.crew("SPEED 60");
    has(&rig.wait(30), "We are in the GLOOM nebula.");
}

#[test]
fn a_nebula_hides_a_ship_and_its_missiles_until_they_are_near() {
    let mut rig = field("nebula", 1200, 1200);
    has(&rig.crew("RECON"), "Nothing is on the sensors");
    rig.stage("AS K1 MLOCK F0; AS K1 MLOAD").tick(1);
    rig.stage("AS K1 MFIRE").tick(2);
    assert_eq!(
        (rig.console().missiles.len(), rig.console().effects.len()),
        (0, 0)
    );
    rig.tick(2);
    assert_eq!(rig.console().missiles.len(), 2);
    has(&rig.stage("DMOVE F0 K1 1800 690").crew("RECON"), "K1");
}

#[test]
fn a_belt_stops_beams_and_missiles_and_hurts_only_a_fast_ship() {
    let mut rig = field("belt", 450, 900);
    rig.crew("BLOCK K1; CHARGE; MLOCK K1; MLOAD; MFIRE");
    has(&rig.wait(6), "Charged");
    has(&rig.crew("BFIRE"), "A belt lies between");
    assert_eq!(rig.shields("K1"), [300; 4]);
    for (speed, is_hit) in [(20, false), (60, true)] {
        let mut rig = field("belt", 450, 9000);
        rig.crew(&format!("SPEED {speed}"));
        assert_eq!(rig.wait(45).contains("by a rock"), is_hit);
    }
}

#[test]
fn a_storm_drains_shields_and_stops_the_transporter() {
    let mut rig = field("storm", 0, 300);
    rig.tick(10);
    assert_eq!(rig.shields("F0"), [270; 4]);
    has(&rig.crew("TRANSPORT MARINES 1 TO K1 DC"), "ion storm");
}

#[test]
fn glare_makes_a_blob_of_a_ship() {
    let mut rig = field("glare", 900, 900);
    has(&rig.crew("MLOCK K1"), "only a blob");
    lacks(&rig.crew("BLOCK K1"), "? ");
}

#[test]
fn a_captain_goes_round_a_belt_or_crosses_it_slowly() {
    for goal in [3000, 1500] {
        let mission = format!("mission = 'goto 509000.{}'", 500_000 + goal);
        let mut rig = Rig::geared(
            &[
                monarch(),
                ship("F1", "COOK", (9000, 0), &mission),
                terrain("GRIT", "belt", (9000, 1500), 700),
            ],
            1,
        );
        rig.until(150, |rig| {
            assert_eq!(rig.shields("F1"), [560; 4]);
            rig.ship("F1").position.y > 499_970.0 + f64::from(goal)
        });
    }
}

#[test]
fn bad_terrain_and_gear_are_refused_with_the_cause() {
    for (entry, cause) in [
        (terrain("GLOOM", "nebual", (0, 0), 500), "nebula"),
        (terrain("F0", "belt", (0, 0), 500), "already a ship's id"),
        (
            terrain("SOL", "glare", (0, 0), 500),
            "a star somewhere else",
        ),
        (terrain("A", "belt", (0, 0), 500).repeat(101), "100"),
        (
            "[[class]]\nname = 'X'\nlike = 'COOK'\ngear.brace = 100".to_owned(),
            "0 to 90",
        ),
        (
            ship("K1", "COOK", (0, 0), "reserve = true\nactive = true"),
            "inactive until",
        ),
    ] {
        let error = scenario::parse("test", &scenario_text(&[monarch(), entry])).unwrap_err();
        has(&format!("{error:#}"), cause);
    }
}

#[test]
fn a_plot_can_ask_whether_a_ship_is_in_terrain() {
    let objective =
        "[[objective]]\nname = 'x'\ntext = 'Hide.'\nwhen.in_terrain.name = 'gloom'".to_owned();
    let mut rig = Rig::with(&[
        monarch(),
        terrain("GLOOM", "nebula", (0, 900), 400),
        objective,
    ]);
    lacks(&rig.crew("SPEED 60"), "Objective done");
    has(&rig.wait(9), "Objective done");
}
