//! Play is not lost to a folder that goes, a disk that fails or a crowd of ships.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::rc::Rc;

use bridgecrew::contract::{Game, Input, Output, SeatId};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario;
use bridgecrew::store::{Plan, Recording};
use nix::sys::signal::Signal;
use tempfile::TempDir;

use crate::saves::hosting::{beside, is_save};
use crate::saves::rig::{BARE, Rig, files, has};
use crate::support::{Host, Launch, eventually};

/// A host whose data folder cannot be made, beside a folder `stick` that it can write in.
fn host_with_no_disk() -> Host {
    let mut launch = Launch::training(&[]).with_file("data", "in the way");
    launch.command.env("TMPDIR", "stick");
    let mut host = launch.piped();
    fs::create_dir(host.folder().join("stick")).unwrap();
    fs::set_permissions(host.folder().join("stick"), Permissions::from_mode(0o777)).unwrap();
    host.gm.expect("The game cannot be saved");
    host
}

#[test]
fn quit_says_what_is_unsaved_and_a_save_elsewhere_rescues_it() {
    let mut host = host_with_no_disk();
    let warning = host.gm.enter("STEP 5").enter("QUIT").expect("saved or not");
    has(&warning, "? The game is not saved in data");
    has(&warning, "no autosave of it, and this is turn");
    host.gm.enter("WHO").enter("QUIT").expect("saved or not");
    host.gm.enter("SAVE stick/rescue.save").expect("Saved turn");
    host.gm.enter("QUIT").expect("Goodbye.");
    assert!(host.wait().success());

    fs::remove_file(host.folder().join("data")).unwrap();
    beside(&host, "")
        .gm
        .enter("RESTORE stick/rescue.save")
        .expect("The GM has restored a save");
}

#[test]
fn a_host_that_is_told_to_end_with_play_unsaved_rescues_it_and_says_where() {
    let mut host = host_with_no_disk();
    host.signal(Signal::SIGTERM);
    assert!(!host.wait().success());
    has(&host.log(), "The game is not saved in data");
    let log = host.log();
    let path = log.rsplit_once("RESTORE ").unwrap().1.trim();
    fs::remove_file(host.folder().join("data")).unwrap();
    beside(&host, "")
        .gm
        .enter(&format!("RESTORE {path}"))
        .expect("The GM has restored a save");
}

fn wait_for_an_autosave(game: &Path) {
    eventually("an autosave", || {
        files(&game.join("autosaves"))
            .into_iter()
            .find(|path| is_save(path))
    });
}

#[test]
fn a_frozen_games_folder_and_lock_are_made_again() {
    let mut host = Host::start(&[]);
    host.gm
        .enter("FREEZE")
        .enter("SAVE fence")
        .expect("Saved turn");
    fs::rename(host.folder().join("data"), host.folder().join("gone")).unwrap();
    wait_for_an_autosave(&host.folder().join("data/games/0001"));
    let mut rival = beside(&host, "--resume");
    assert!(!rival.wait().success());
    has(&rival.log(), "another host is playing game 1");
}

#[test]
fn a_game_whose_removed_folder_another_host_has_taken_moves_to_a_new_one() {
    let mut first = Rig::new(Plan::Host);
    fs::remove_dir_all(first.wait(3).path("games")).unwrap();
    let mut second = Rig::start(
        crate::saves::rig::battle(),
        Plan::Host,
        Rc::clone(&first.data),
    );
    let theirs = files(&second.wait(1).path("games/0001/autosaves"));
    first.wait(2);
    assert_eq!(files(&second.path("games/0001/autosaves")), theirs);
    assert_eq!(files(&first.path("games/0002/autosaves")).len(), 2);
}

#[test]
fn resume_passes_over_a_game_that_is_being_played() {
    let mut crashed = Host::start(&[]);
    wait_for_an_autosave(&crashed.folder().join("data/games/0001"));
    crashed.signal(Signal::SIGKILL);
    crashed.wait();
    let _running = beside(&crashed, "manual");
    wait_for_an_autosave(&crashed.folder().join("data/games/0002"));
    let said = beside(&crashed, "--resume").gm.expect("GM> ");
    has(&said, "Resuming game 1 (");
    assert!(!said.contains("--game 2"), "{said}");
}

/// A game of so many ships, all within sight of each other.
fn crowd(ships: u32) -> Rig {
    let ship = |n| {
        let (x, y) = (500_000 + n % 20 * 50, 500_000 + n / 20 * 50);
        format!("{{ id = 'F{n}', class = 'MONARCH', side = 'FLEET', at = '{x}.{y}' }},")
    };
    let ships: String = (0..ships).map(ship).collect();
    let text =
        format!("title = 'Crowd'\nuse = ['classes', 'galaxy']\ncrew.ship = 'F0'\nship = [{ships}]");
    let game = Bridge::new(scenario::parse("crowd", &text).unwrap(), 1, Start::Running);
    Rig::start(game, BARE, Rc::new(TempDir::new().unwrap()))
}

#[test]
fn a_save_grows_in_line_with_the_ships_however_close_they_are() {
    let size = |ships| {
        let mut bytes = Vec::new();
        ciborium::into_writer(&crowd(ships).state(), &mut bytes).unwrap();
        bytes.len()
    };
    assert!(size(400) < 4 * size(100));

    let mut rig = crowd(100);
    let before = rig.wait(1).game.game().universe().clone();
    assert_eq!(before.ships[7].contacts.len(), 99);
    rig.gm("SAVE a; RESTORE a");
    assert!(*rig.game.game().universe() == before);
}

#[test]
fn a_step_that_outruns_the_disk_waits_for_it_and_every_turn_is_recorded() {
    let mut rig = Rig::new(Plan::Host);
    let mut jobs = rig
        .game
        .handle(Input::Line(SeatId::CONSOLE, "STEP 5000".to_owned()));
    while rig.game.can_hurry() {
        jobs.extend(rig.game.handle(Input::Turn));
    }
    jobs.retain(|output| matches!(output, Output::Ask(..)));
    let finished = rig.obey(jobs.remove(0)).unwrap();
    rig.feed(finished);
    let mut turns = Vec::from_iter(
        Recording::open(&rig.path("games/0001/recording.replay"))
            .unwrap()
            .turns(),
    );
    turns.dedup();
    assert!(rig.turn() > 100 && rig.game.can_hurry());
    assert_eq!(turns, Vec::from_iter(0..=rig.turn()));
}
