//! SAVE, RESTORE, REWIND, UNDO and SCENARIO.

use std::fs;
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::rc::Rc;

use bridgecrew::contract::scene::Phase;
use bridgecrew::contract::{Game, Input, Output, SeatId, SeatPlan};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario;
use bridgecrew::store::{Plan, Recording};
use flate2::read::GzDecoder;
use tempfile::TempDir;

use crate::saves::rig::{BARE, BATTLE, Rig, battle, files, has};

const OPENING: &str = "ME Ann; MACRO 1 COURSE %1; 1 1800; SPEED 5; SEND F1 STATUS; CHARGE ALL";

#[test]
fn saving_restoring_and_playing_1000_turns_equals_playing_straight_through() {
    let mut straight = Rig::new(BARE);
    straight.gm("GIVE SCI 1");
    straight.at(0, OPENING);
    straight.gm("SAVE half");
    let mut restored = Rig::start(battle(), BARE, straight.data.clone());
    restored.gm("RESTORE half; RESUME");
    let saved = straight.state();
    assert!(restored.state() == saved);
    for _ in 0..100 {
        let heard = [&mut straight, &mut restored].map(|rig| rig.wait(9).at(0, "THINGS"));
        assert_eq!(heard[0], heard[1]);
        assert_eq!(
            straight.game.game().consoles().remove(0),
            restored.game.game().consoles().remove(0)
        );
    }
    assert_eq!(restored.turn(), 1006);
    assert!(restored.state() == straight.state());
    assert!(
        restored
            .game
            .game()
            .universe()
            .ships
            .iter()
            .any(|ship| ship.destroyed)
    );
}

#[test]
fn a_rewind_is_exact_and_frozen_and_the_same_orders_bring_the_same_future() {
    let mut rig = Rig::new(Plan::Host);
    rig.at(0, OPENING);
    let (past, future) = (rig.state(), rig.wait(12).state());
    has(
        &rig.gm("REWIND 12"),
        "from turn 18 to turn 6. The game is frozen",
    );
    has(&rig.heard(SeatId::Port(0)), "* The GM has rewound the game");
    assert_eq!(
        (
            rig.wait(3).turn(),
            rig.game.game().consoles().remove(0).phase
        ),
        (6, Phase::Frozen)
    );
    rig.gm("RESUME");
    assert!(rig.state() == past && rig.wait(12).state() == future);
}

#[test]
fn a_rewind_follows_the_branch_that_was_played_even_after_a_crash() {
    let mut rig = Rig::new(Plan::Host);
    let early = rig.wait(3).state();
    rig.wait(7).gm("REWIND 5; RESUME");
    rig.at(0, "SPEED 9; COURSE 900");
    let branch = rig.state();
    rig.wait(2);
    let (mut rig, _) = Rig::resume(rig.crash()).unwrap();
    rig.gm("REWIND 2; RESUME");
    assert!(rig.state() == branch);
    rig.gm("REWIND 4; RESUME");
    assert!(rig.state() == early);
    has(&rig.gm("REWIND 99"), "to turn 0.");
    has(&rig.gm("REWIND 1"), "? Nothing before turn 0 has been kept");
}

#[test]
fn each_jump_is_undone_in_turn_and_what_undo_leaves_is_kept() {
    let mut rig = Rig::new(Plan::Host);
    has(
        &rig.gm("UNDO"),
        "? There is no REWIND, RESTORE or SCENARIO to undo.",
    );
    rig.wait(2).gm("SAVE two");
    let mut left = Vec::new();
    for jump in ["REWIND 3", "RESTORE two", "SCENARIO training"] {
        left.push(rig.wait(5).state());
        has(&rig.gm(&format!("{jump}; RESUME")), "UNDO takes it back.");
    }
    let (mut rig, _) = Rig::resume(rig.crash()).unwrap();
    let last = rig.wait(4).state();
    has(&rig.gm("UNDO"), "RESTORE undone");
    rig.gm("RESTORE undone; RESUME");
    assert!(rig.state() == last);
    rig.gm("UNDO");
    left.pop();
    while let Some(state) = left.pop() {
        rig.gm("UNDO; RESUME");
        assert!(rig.state() == state);
    }
    has(&rig.gm("UNDO"), "? There is no");
}

#[test]
fn the_people_now_seated_keep_their_seats() {
    for jump in ["REWIND 9", "RESTORE then", "SCENARIO manual"] {
        let mut rig = Rig::new(Plan::Host);
        rig.gm("GIVE HELM 1; GIVE SCI AUTO");
        rig.wait(1)
            .gm("SAVE then; GIVE HELM 2; GIVE SCI 2; GIVE BEAM AUTO");
        rig.at(2, "ME Bo; MACRO 4 RECON");
        rig.gm(jump);
        has(&rig.at(2, "WHO; MACLIST"), "port 2 HELM SCI (Bo) 4 RECON");
        has(&rig.at(1, "WHO"), "port 1 no station");
        has(&rig.at(1, "CHARGE ALL"), "held by an automatic officer");
    }
}

#[test]
fn a_save_holds_its_scenario_and_scenario_carries_nothing_over() {
    let mut rig = Rig::new(BARE);
    let file = rig.path("My War.toml");
    fs::write(&file, BATTLE.replace("Long War", "Edited War")).unwrap();
    rig.gm("IMIT K1 F0 Turn back");
    rig.at(0, "SPEED 9; CONDITION RED; SCALE 77");
    has(
        &rig.gm(&format!("SCENARIO {}", file.display())),
        "Edited War, turn 0.",
    );
    let (now, mut fresh) = (
        rig.game.game().consoles().remove(0),
        battle().consoles().remove(0),
    );
    (fresh.title, fresh.phase) = ("Edited War".to_owned(), Phase::Frozen);
    assert_eq!(now, fresh);
    has(&rig.at(0, "QUEUE"), "0 of 20 places used");
    rig.gm("SAVE mine; SCENARIO training");
    fs::write(&file, "broken").unwrap();
    has(
        &rig.gm(&format!("SCENARIO {}", file.display())),
        "My War.toml:1:",
    );
    has(&rig.gm("RESTORE mine"), "Edited War");
}

#[test]
fn a_named_save_holds_no_rejoin_code() {
    let mut rig = Rig::new(BARE);
    let plan = SeatPlan {
        rejoin_code: Some("K7K7K7K7".to_owned()),
        ..SeatPlan::default()
    };
    rig.feed(Input::Seated(SeatId::Port(3), plan));
    rig.gm("GIVE HELM 3; SAVE shared");
    let (file, mut body) = (fs::read(rig.path("saves/shared.save")).unwrap(), Vec::new());
    let packed = file.splitn(2, |&byte| byte == b'\n').last().unwrap();
    GzDecoder::new(packed).read_to_end(&mut body).unwrap();
    let body = String::from_utf8_lossy(&body);
    assert!(body.contains("Long War") && !body.contains("K7K7"));
}

#[test]
fn a_game_of_two_crews_is_recorded_for_each_and_can_be_left_and_come_back_to() {
    let two = BATTLE.replace(
        "crew.ship = \"F0\"",
        "crew.ship = 'F0'\nsecond_crew.ship = 'K9'",
    );
    let game = Bridge::new(scenario::parse("two", &two).unwrap(), 1, Start::Running);
    let mut rig = Rig::start(game, Plan::Host, Rc::new(TempDir::new().unwrap()));
    let scenes = rig.wait(3).game.game().consoles();
    let mut recording = Recording::open(&rig.path("games/0001/recording.replay")).unwrap();
    assert!(scenes.len() == 2 && recording.frame(3).unwrap().crews == scenes);
    rig.gm("REWIND 1");
    has(&rig.at(1, "THINGS K9"), "K9 0 0");
    rig.gm("SCENARIO training");
    has(&rig.at(1, "WHO"), "port 1 no station");
    rig.gm("UNDO");
    has(&rig.at(1, "THINGS K9"), "K9 0 0");
    has(&rig.at(1, "WHO"), "port 1 HELM");
}

#[test]
fn saving_under_a_name_again_keeps_the_older_save() {
    let mut rig = Rig::new(BARE);
    has(&rig.gm("RESTORE"), "There are no saves.");
    rig.gm("SAVE The Ambush");
    has(
        &rig.wait(2).gm("SAVE the ambush"),
        "is now the-ambush-old1.",
    );
    has(
        &rig.gm("RESTORE"),
        "the-ambush Long War, turn 2 the-ambush-old1 Long War, turn 0",
    );
    has(&rig.gm("RESTORE the-ambsh"), "Did you mean the-ambush?");
    assert_eq!(rig.wait(1).turn(), 3);
    let notes = rig.path("notes.txt");
    fs::write(&notes, "mine").unwrap();
    has(
        &rig.gm(&format!("SAVE {}", notes.display())),
        "? Nothing was saved",
    );
    assert_eq!(fs::read_to_string(notes).unwrap(), "mine");
}

#[test]
fn a_lent_desk_takes_only_bare_names_inside_the_data_folder() {
    let mut rig = Rig::new(BARE);
    has(&rig.at(1, "SAVE mine"), "? SAVE is for the GM only.");
    rig.gm("GMGM 1");
    let inside = rig.path("x").display().to_string();
    for command in ["SAVE #", "RESTORE #", "SCENARIO #", "SNAP #.png"] {
        for name in [
            &inside, "../x", "a/b", "a\\b", "C:x", "..", ".x", "~x", "com1", "NUL.x",
        ] {
            let reply = rig.at(1, &command.replace('#', name));
            assert!(reply.starts_with("? ") && reply.contains("name"), "{reply}");
        }
    }
    assert!(files(rig.data.path()).is_empty());
    has(&rig.at(1, "SNAP Battle.png"), "Bare(\"battle\")");
    rig.at(1, "SAVE Mine.save");
    assert!(rig.path("saves/mine.save").exists());
    // The tests run beside Cargo.toml, which a lent desk must not reach.
    has(
        &rig.at(1, "SCENARIO Cargo.toml"),
        "? There is no scenario cargo.",
    );
    fs::create_dir(rig.path("scenarios")).unwrap();
    fs::write(rig.path("scenarios/My-War.toml"), BATTLE).unwrap();
    has(&rig.at(1, "SCENARIO my-war"), "Long War, turn 0");
}

/// Plays so many turns with the disk standing still, and gives the jobs that are left for it.
fn outrun_the_disk(rig: &mut Rig, turns: u32) -> Vec<Output> {
    let outputs = (0..turns).flat_map(|_| rig.game.handle(Input::Turn));
    outputs
        .filter(|output| matches!(output, Output::Ask(..)))
        .collect()
}

#[test]
fn a_disk_that_falls_behind_is_given_the_newest_turn_first_and_a_bounded_backlog() {
    let mut rig = Rig::new(Plan::Host);
    let mut jobs = outrun_the_disk(&mut rig, 1100);
    assert_eq!(jobs.len(), 1);
    rig.obey(jobs.remove(0));
    drop(jobs);
    let (mut rig, _) = Rig::resume(rig.crash()).unwrap();
    has(&rig.gm("REWIND 1024"), "from turn 1100 to turn 0.");
}

#[test]
fn a_disk_that_catches_up_has_missed_no_turn_even_if_the_game_has_ended() {
    let mut rig = Rig::new(Plan::Host);
    let jobs = outrun_the_disk(&mut rig, 100);
    let last = rig.game.close();
    let (data, mut disk) = (rig.crash(), Rig::new(BARE));
    jobs.into_iter()
        .chain(last)
        .for_each(|job| drop(disk.obey(job)));
    assert_eq!(files(&data.path().join("games/0001/autosaves")).len(), 101);
}

#[test]
fn a_rewind_from_another_desk_ends_a_step() {
    let mut rig = Rig::new(Plan::Host);
    rig.gm("GMGM 1; STEP 50");
    rig.at(1, "WHO; WHO; REWIND 1");
    has(
        &rig.wait(5).heard(SeatId::CONSOLE),
        "2 turns played. The game is frozen",
    );
    assert_eq!(rig.turn(), 1);
}

#[test]
fn all_of_it_works_in_a_script() {
    let script = "wait 5\nGM: SAVE five\nwait 5\nGM: rewind 3\nGM: RESTORE five\nGM: UNDO\nGM: UNDO\n\
                  GM: SCENARIO manual\nGM: GMGM 0\n0: SNAP a.png\n";
    let mut run = Command::new(env!("CARGO_BIN_EXE_bridgecrew"));
    run.args(["run", "training", "--seed", "1", "--script", "-"]);
    let mut run = run
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    run.stdin
        .take()
        .unwrap()
        .write_all(script.as_bytes())
        .unwrap();
    let transcript = String::from_utf8(run.wait_with_output().unwrap().stdout).unwrap();
    for said in [
        "from turn 10 to turn 7.",
        ", turn 5.",
        ", turn 7.",
        ", turn 10.",
        ", turn 0.",
        "Picture written",
    ] {
        has(&transcript, said);
    }
    assert!(!transcript.contains("| ? "), "{transcript}");
}

#[test]
fn a_transcript_does_not_depend_on_where_the_data_folder_is() {
    let play = || {
        let data = tempfile::tempdir().unwrap();
        let script = data.path().join("script");
        fs::write(&script, "GM: SAVE a\nGM: RESTORE a\nGM: RESTORE b").unwrap();
        let mut run = std::process::Command::new(env!("CARGO_BIN_EXE_bridgecrew"));
        let run = run
            .args(["run", "manual", "--seed", "1", "--script"])
            .arg(script);
        String::from_utf8(run.output().unwrap().stdout).unwrap()
    };
    has(&play(), "Saved turn 0 in saves");
    assert_eq!(play(), play());
}
