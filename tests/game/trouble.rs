//! Complications, weather, and the warnings at the GM's desk.

use std::fs;

use bridgecrew::contract::{SeatId, Station};
use bridgecrew::games::bridge::Bridge;
use bridgecrew::starship::scenario::{self, complication};

use super::rig::{Rig, has, lacks, monarch, ship, terrain};

fn quiet(seed: u64) -> Rig {
    Rig::geared(&[monarch()], seed)
}

/// What the GM hears in so many turns.
fn desk_after(rig: &mut Rig, turns: u32) -> String {
    rig.heard(SeatId::CONSOLE);
    rig.tick(turns);
    rig.heard(SeatId::CONSOLE)
}

/// The function that a complication has named to the crew, as the last word of a command that it suggests.
fn named_after(heard: &str, start: &str) -> String {
    let rest = crate::text::words(heard)
        .split_once(start)
        .unwrap_or_else(|| panic!("{heard}"))
        .1
        .to_owned();
    rest.split_whitespace().next().unwrap().to_owned()
}

#[test]
fn every_complication_is_sound_and_runs_twice_in_every_mission_with_nothing_passed_over() {
    for listing in complication::shipped() {
        Bridge::vet_complication(listing.name, complication::text_of(listing.name).unwrap())
            .unwrap()
            .ensure_sound()
            .unwrap();
    }
    for (mission, _) in scenario::shipped() {
        let mut rig = Rig::shipped(mission);
        for listing in complication::shipped()
            .iter()
            .chain(complication::shipped())
        {
            let told =
                rig.gm(&format!("SUPPLY F0; TROUBLE {}", listing.name)) + &desk_after(&mut rig, 1);
            has(&told, "has begun");
            lacks(&told, "passed over");
        }
    }
}

#[test]
fn every_station_has_a_complication_and_gets_a_new_one_first() {
    for station in Station::ALL {
        has(&quiet(1).gm(&format!("TROUBLE {station}")), "has begun");
    }
    let told = quiet(1).gm("TROUBLE COMMS; TROUBLE COMMS");
    has(&told, "distress");
    has(&told, "hulk");
}

#[test]
fn the_crew_can_solve_each_from_what_it_is_told() {
    for seed in 1..=4 {
        let start = |name: &str| {
            let mut rig = quiet(seed);
            rig.wait(7);
            rig.stage(&format!("TROUBLE {name}"));
            let heard = rig.heard(super::rig::CREW) + &rig.wait(1);
            (rig, heard)
        };
        let (mut rig, heard) = start("failure");
        let function = named_after(&heard, "ASSIGN DC 8 ");
        has(
            &(rig.crew(&format!("ASSIGN DC 8 {function}")) + &rig.wait(60)),
            "sandwich",
        );

        let (mut rig, _) = start("saboteur");
        let function = named_after(&rig.crew("FIND HATCH"), "ASSIGN DC 3 ");
        has(
            &(rig.crew(&format!("ASSIGN DC 3 {function}")) + &rig.wait(2)),
            "We have the saboteur",
        );

        let (mut rig, _) = start("hulk");
        let heard = rig.crew("SCAN GEN U1; FIND BELLWETHER; SEND U1 lullaby") + &rig.wait(130);
        has(&heard, "Objective done");
        lacks(&heard, "burnt out F");

        let (mut rig, _) = start("distress");
        rig.crew("ANSWER 1; COURSE U1");
        rig.wait(18);
        rig.crew("SPEED 60");
        rig.until(60, |rig| rig.distance("F0", "U1") < 400);
        let heard = rig.crew(
            "SPEED 0; TRANSPORT PASSENGERS 5 FROM U1 HOLD; TRANSPORT PASSENGERS 5 FROM U1 HOLD",
        ) + &rig.wait(2);
        has(&heard, "Objective done");

        let (mut rig, _) = start("storm");
        assert_eq!(rig.console().story.deadlines[0].seconds, 38);
        rig.wait(21);
        assert!(rig.game.universe().terrain[0].contains(rig.ship("F0").position));
        rig.wait(80);
        assert!(rig.game.universe().terrain.is_empty());
    }
}

#[test]
fn a_gms_own_complication_is_read_from_the_data_folder_and_a_bad_one_changes_nothing() {
    let mut rig = quiet(1);
    fs::create_dir_all(rig.path("complications")).unwrap();
    let good = "\u{feff}Stations = ['eng']\r\n[[event]]\r\nname = 'a'\r\ndo = ['NOTIFY ALL Mice aboard {CREW}']\r\n";
    fs::write(rig.path("complications/Mice.toml"), good).unwrap();
    fs::write(
        rig.path("complications/bad.toml"),
        format!("{good}[[ending]]\nwon = true\nwhen.turn = 1\ntext = ''"),
    )
    .unwrap();
    has(&rig.gm("TROUBLE bad"), "a complication holds only");
    has(&rig.gm("TROUBLE rats"), "There is no complication rats.");
    has(&rig.gm("TROUBLE mice"), "T1.");
    has(&rig.heard(super::rig::CREW), "Mice aboard F0");
    has(
        &rig.gm(&["TROUBLE mice"; 50].join(";")),
        "The limit is 50 complications",
    );
}

#[test]
fn weather_that_the_plot_asks_about_cannot_be_cleared() {
    let plot = "[[event]]\nname = 'e'\nwhen.in_terrain.name = 'FOG'".to_owned();
    let mut rig = Rig::with(&[monarch(), terrain("FOG", "nebula", (9000, 0), 500), plot]);
    has(&rig.gm("WEATHER FOG OFF"), "The plot needs FOG");
    has(&rig.gm("WEATHER F0 STORM F0 500"), "is a ship or a star");
    has(
        &rig.gm("WEATHER GALE STORM F0 500 AT 900 100; WEATHER GALE OFF"),
        "GALE has cleared.",
    );
}

#[test]
fn the_desk_is_warned_once_of_each_trouble_and_the_crew_hears_nothing() {
    let mut rig = Rig::with(&[monarch(), ship("K1", "JACKAL", (0, 90_000), "")]);
    rig.stage("DAMAGE F0 HULL 390; DAMAGE F0 OTHER 100");
    has(
        &desk_after(&mut rig, 1),
        "F0 is in trouble: hull under 75%. SUPPLY F0",
    );
    lacks(&desk_after(&mut rig, 40), "trouble");
    rig.stage("DAMAGE F0 WARP 90");
    has(&desk_after(&mut rig, 1), "WARP has failed");
    has(&rig.gm("GLANCE"), "WARP has failed");
    lacks(&rig.heard(super::rig::CREW), "trouble");
}

#[test]
fn the_desk_is_told_of_an_idle_officer_but_not_for_time_that_is_skipped_or_frozen() {
    let mut rig = quiet(1);
    rig.stage("GIVE SCI 1");
    lacks(&rig.gm("STEP 200"), "No command");
    lacks(&desk_after(&mut rig, 200), "No command");
    rig.stage("RESUME");
    rig.tick(50);
    rig.crew("THINGS");
    let told = desk_after(&mut rig, 45);
    has(
        &told,
        "No command from port 1 for 3:00. TROUBLE SCI makes work.",
    );
    lacks(&told, "port 0");
    has(&rig.gm("GLANCE"), "since a command from port 1: SCI");
}

#[test]
fn a_repeating_event_is_announced_once() {
    let plot = "[[event]]\nname = 'a'\nwhen.turn = 1\nrepeat = 20\n[[event]]\nname = 'b'\nwhen.turn = 1\nrepeat = 3";
    let told = desk_after(&mut Rig::with(&[monarch(), plot.to_owned()]), 70);
    assert_eq!(told.matches("Event").count(), 2, "{told}");
}
