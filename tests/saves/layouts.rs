//! Reading a scenario's file again, writing the game out as one, and what a recording says of an evening.

use std::fs;

use bridgecrew::contract::Game;
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::media::display;
use bridgecrew::starship::scenario::{self, Difficulty};
use bridgecrew::starship::sim::Ship;
use bridgecrew::store::{Plan, Recording};

use super::rig::Rig;
use crate::text::{has, lacks};

const MINE: &str = "# My own words.
Title = 'Mine'
use = ['classes', 'galaxy']
Crew = { Ship = 'f0' }
SHIP = [{ ID = 'f0', class = 'WEDGE', side = 'FLEET', AT = '500000.500000' }]
[[class]]
name = 'WEDGE'
like = 'MONARCH'
silhouette = 'wedge'
[[silhouette]]
name = 'wedge'
parts = [{ coat = 'hull', pair = [[0, 90], [60, -60], [0, -30]] }]
";

fn playing_mine() -> Rig {
    let mut rig = Rig::new(Plan::Host);
    rig.hurries = true;
    fs::create_dir_all(rig.path("scenarios")).unwrap();
    fs::write(rig.path("scenarios/mine.toml"), MINE).unwrap();
    has(&rig.gm("SCENARIO mine hard"), "Mine, turn 0");
    rig
}

#[test]
fn scenario_alone_reads_the_edited_file_with_the_same_seed_and_difficulty() {
    let mut rig = playing_mine();
    let before = rig.state();
    assert!(format!("{before:?}").contains("Hard"));
    rig.gm("STEP 3; SAVE a; RESTORE a");
    fs::write(rig.path("scenarios/mine.toml"), "title = ").unwrap();
    has(&rig.gm("SCENARIO"), "mine.toml:1");
    assert_eq!(rig.turn(), 3);
    fs::write(
        rig.path("scenarios/mine.toml"),
        MINE.replace("'Mine'", "'Ours'"),
    )
    .unwrap();
    has(&rig.gm("SCENARIO"), "Ours, turn 0");
    assert_eq!(
        format!("{:?}", rig.state()).replace("Ours", "Mine"),
        format!("{before:?}")
    );
    rig.gm("SCENARIO easy");
    assert!(format!("{:?}", rig.state()).contains("Easy"));
}

#[test]
fn a_save_and_a_recording_carry_drawings_and_no_path() {
    let mut rig = playing_mine();
    rig.gm("STEP 2; SAVE a; SCENARIO manual");
    fs::remove_file(rig.path("scenarios/mine.toml")).unwrap();
    rig.gm("RESTORE a; STEP 1");
    assert!(
        rig.game.game().consoles()[0]
            .art
            .silhouettes
            .contains_key("wedge")
    );
    lacks(&format!("{:?}", rig.state()), "mine.toml");
    let mut recording = Recording::open(&rig.path("games/0001/recording.replay")).unwrap();
    let last = recording.turns().len() - 1;
    assert!(
        recording
            .frame(last)
            .unwrap()
            .truth
            .art
            .silhouettes
            .contains_key("wedge")
    );
}

fn essence(ship: &Ship) -> String {
    let damage = Vec::from_iter(ship.functions.iter().map(|function| function.remain));
    format!(
        "{} {} {} {:?} {} {} {} {damage:?}",
        ship.id, ship.name, ship.class.name, ship.side, ship.position, ship.heading, ship.active
    )
}

#[test]
fn every_shipped_mission_laid_out_in_play_starts_from_where_it_was() {
    for (name, _) in scenario::shipped() {
        let mut rig = Rig::new(Plan::Script {
            rewinds: false,
            recorded: false,
        });
        rig.hurries = true;
        let side = scenario::load(name).unwrap().universe.sides[1].name.clone();
        rig.gm(&format!("SCENARIO {name}; STEP 5; SPAWN MONARCH Q# {side} F0 AT 450 9000; ORDER Q1 PATROL F0 1.1"));
        rig.gm("DAMAGE Q1 WARP 40; WEATHER GALE STORM Q1 700; SETP HEAT 9; DMOVE F0 F0 0 300");
        has(&rig.gm("LAYOUT laid"), "which SCENARIO laid plays");
        let was = rig.game.game().clone();
        let mut laid = scenario::load(rig.path("scenarios/laid.toml").to_str().unwrap()).unwrap();
        laid.story.difficulty = Difficulty::Normal;
        let now = Bridge::new(laid, 99, Start::Lobby);
        let ships = |game: &Bridge| {
            Vec::from_iter(
                game.universe()
                    .ships
                    .iter()
                    .filter(|ship| !ship.destroyed && !ship.is_awaited)
                    .map(essence),
            )
        };
        assert_eq!(ships(&now), ships(&was), "{name}");
        assert_eq!(
            (now.universe().settings, now.universe().terrain.len()),
            (was.universe().settings, was.universe().terrain.len())
        );
        assert_eq!(
            now.overview().unwrap().truth.hazards.len(),
            was.overview().unwrap().truth.hazards.len()
        );
        let mission =
            |game: &Bridge| game.minds()[game.universe().ship_named("Q1").unwrap().0].mission;
        assert_eq!(mission(&now).parts().0, mission(&was).parts().0);
    }
}

#[test]
fn a_layout_keeps_the_files_own_words_and_the_file_that_it_replaces() {
    let mut rig = playing_mine();
    rig.gm("SPAWN TICK K1 RAIDERS F0 AT 0 900; RELATION FLEET RAIDERS NEUTRAL; CLAIM FLEET F0 500 Home");
    has(
        &rig.gm("LAYOUT mine"),
        "The older file is now mine-old1.toml",
    );
    assert_eq!(
        fs::read_to_string(rig.path("scenarios/mine-old1.toml")).unwrap(),
        MINE
    );
    has(
        &fs::read_to_string(rig.path("scenarios/mine.toml")).unwrap(),
        "# My own words.",
    );
    let before = rig.gm("RELATION; CLAIM");
    rig.gm("SCENARIO; KILL K1; LAYOUT mine; SCENARIO");
    assert_eq!(rig.gm("RELATION; CLAIM"), before);
    assert!(rig.game.game().universe().ships[1].destroyed);
    has(&rig.gm("LAYOUT duel"), "A shipped scenario is called duel");
}

#[test]
fn a_recording_lists_its_missions_and_their_turning_points() {
    let mut rig = playing_mine();
    rig.gm("SPAWN JACKAL K1 RAIDERS F0 AT 0 500; ORDER K1 ATTACK F0; STEP 20; KILL K1; STEP 5; REWIND 2; END WON Well done; STEP 1");
    rig.gm("SCENARIO manual; STEP 3");
    let chapters =
        display::contents(&mut Recording::open(&rig.path("games/0001/recording.replay")).unwrap())
            .unwrap();
    let [.., mine, manual] = &chapters[..] else {
        panic!("{chapters:?}");
    };
    let points = Vec::from_iter(mine.points.iter().map(|point| point.what.as_str()));
    assert_eq!(
        points,
        [
            "The shooting starts",
            "K1 destroyed",
            "The GM goes back from turn 25",
            "Won: Well done"
        ]
    );
    assert_eq!(
        (mine.title.as_str(), mine.frames.end),
        ("Mine", manual.frames.start)
    );
}
