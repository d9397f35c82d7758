//! Mines, watch buoys and obstructions in ordinary scenarios.

use bridgecrew::starship::sim::Position;

use crate::game::rig::{Rig, has, lacks, monarch, ship};

fn hazard(kind: &str, (east, north): (i32, i32), more: &str) -> String {
    format!(
        "[[{kind}]]\nat = '{}.{}'\n{more}\n",
        500_000 + east,
        500_000 + north
    )
}

fn is_whole(rig: &Rig, id: &str) -> bool {
    rig.ship(id).hull_before_fail() == rig.ship(id).class.hull_before_fail()
}

#[test]
fn a_mine_is_found_then_strikes_once_and_is_gone() {
    let mut rig = Rig::with(&[
        monarch(),
        hazard("mine", (0, 3000), "side = 'RAIDERS'\ndamage = 450"),
    ]);
    has(&rig.crew("HAZARDS"), "We know of no mines");
    assert_eq!(rig.console().hazards, []);
    has(
        &(rig.crew("SPEED 50") + &rig.wait(20)),
        "Mines found: heading 0, edge 1850 away, radius 300.",
    );
    has(&rig.crew("HAZARDS"), "Mines 500000.503000 300 0");
    assert_eq!(rig.console().hazards[0].name, "MINES");
    let heard = rig.wait(60);
    has(
        &heard,
        "Hit on the front by a mine for 450; 150 got through.",
    );
    assert_eq!(heard.matches("a mine").count(), 1);
    has(&rig.crew("HAZARDS"), "We know of no mines");
}

#[test]
fn mines_spare_friends_and_ships_that_lie_still() {
    let field = |side| {
        hazard(
            "mine",
            (0, 0),
            &format!("side = '{side}'\nradius = 5000\ncount = 99"),
        )
    };
    let mut rig = Rig::with(&[monarch(), field("FLEET")]);
    has(&rig.crew("SPEED 50; HAZARDS"), "ours");
    lacks(&rig.wait(30), "mine");
    lacks(&Rig::with(&[monarch(), field("RAIDERS")]).wait(30), "mine");
}

#[test]
fn a_thin_field_strikes_about_once_in_its_spacing() {
    let mut rig = Rig::with(&[
        monarch(),
        hazard(
            "mine",
            (0, 0),
            "radius = 200000\ncount = 999\nspacing = 500\ndamage = 1",
        ),
    ]);
    rig.stage("SPEED 50");
    let hits = rig.wait(1000).matches("by a mine").count();
    assert!((70..=130).contains(&hits), "{hits} hits in 50000 TSU");
}

#[test]
fn an_obstruction_stops_a_ship_short_even_if_one_step_would_clear_it() {
    let mut rig = Rig::with(&[monarch(), hazard("obstruction", (0, 90), "radius = 10")]);
    has(
        &(rig.crew("SPEED 60") + &rig.wait(3)),
        "We have stopped short of an obstruction.",
    );
    assert_eq!(
        (
            rig.ship("F0").position.to_string().as_str(),
            rig.ship("F0").speed
        ),
        ("500000.500060", 0)
    );
}

#[test]
fn a_buoy_reports_an_intruder_once_and_keeps_it_on_the_chart() {
    let raider = ship("K1", "JACKAL", (50_000, -1200), "speed = 40");
    let mut rig = Rig::with(&[
        monarch(),
        raider,
        hazard("buoy", (50_000, 0), "side = 'FLEET'\nradius = 1000"),
    ]);
    lacks(&rig.crew("THINGS"), "K1");
    let heard = rig.wait(29);
    has(
        &heard,
        "The buoy at 550000.500000 reports K1 at 550000.499040.",
    );
    assert_eq!(heard.matches("The buoy").count(), 1);
    has(&rig.gm("THINGS"), "550000.500000");
}

#[test]
fn an_enemy_buoy_and_a_far_mine_change_nothing_that_the_crew_sees() {
    let play = |extra: String| {
        let mut rig = Rig::with(&[monarch(), ship("K1", "JACKAL", (90_000, 0), ""), extra]);
        (
            rig.crew("SENSOR OFF 0; SENSOR OFF 1; SENSOR OFF 2; SPEED 50")
                + &rig.wait(99)
                + &rig.crew("HAZARDS; THINGS"),
            rig.console(),
        )
    };
    let hidden = hazard("buoy", (0, 4500), "side = 'RAIDERS'\nradius = 500")
        + &hazard("mine", (5000, 0), "");
    assert_eq!(play(hidden), play(String::new()));
}

/// How a captain who is sent 8000 north fares.
fn voyage(captain: u32, hazards: &[String]) -> Rig {
    let orders = format!("mission = 'goto 500000.508000'\ncaptain = {captain}");
    let mut entries = vec![
        ship("F0", "MONARCH", (90_000, 0), ""),
        ship("K1", "JACKAL", (0, 0), &orders),
    ];
    entries.extend_from_slice(hazards);
    let mut rig = Rig::with(&entries);
    rig.until(600, |rig| {
        rig.ship("K1")
            .position
            .distance(Position::parse("500000.508000").unwrap())
            < 50
    });
    rig
}

#[test]
fn captains_go_round_a_wall_of_mines_and_an_obstruction() {
    let wall =
        (-4..=4).map(|step| hazard("mine", (step * 450, 2500), "side = 'FLEET'\nknown = true"));
    let hazards: Vec<_> = wall
        .chain([hazard("obstruction", (0, 6200), "radius = 1500")])
        .collect();
    for captain in [1, 2] {
        let rig = voyage(captain, &hazards);
        assert!(is_whole(&rig, "K1"));
        assert!(
            rig.game
                .universe()
                .hazards
                .iter()
                .all(|hazard| !hazard.is_spent())
        );
    }
}

#[test]
fn a_captain_slips_past_a_buoy_that_it_has_found() {
    let rig = voyage(
        1,
        &[hazard("buoy", (0, 4000), "side = 'FLEET'\nradius = 1500")],
    );
    let universe = rig.game.universe();
    assert_eq!(
        universe
            .chart(universe.ship_named("F0").unwrap())
            .fixes()
            .count(),
        1
    );
}

#[test]
fn a_captain_runs_onto_a_mine_that_it_cannot_know_of() {
    let blind = "[[class]]\nname = 'JACKAL'\nlike = 'JACKAL'\nsensors = []\n".to_owned();
    let rig = voyage(
        1,
        &[
            blind,
            hazard("mine", (0, 2500), "side = 'FLEET'\ndamage = 150"),
        ],
    );
    assert!(rig.game.universe().hazards[0].is_spent());
}

#[test]
fn a_buoy_tells_a_captain_where_a_ship_is_but_not_which_way_it_faces() {
    let track = |course| {
        let mut rig = Rig::with(&[
            monarch(),
            ship("F1", "COOK", (500, 0), ""),
            ship("K1", "JACKAL", (0, 30_000), &format!("course = {course}")),
            hazard("buoy", (0, 30_000), "side = 'FLEET'"),
        ]);
        let heard = rig.crew("ORDER F1 SHADOW K1; MODIFY F1 900 2000");
        lacks(&heard, "? ");
        rig.wait(30);
        rig.ship("F1").position
    };
    assert!(track(0).y > 500_500.0);
    assert_eq!(track(0), track(1800));
}
