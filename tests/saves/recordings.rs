//! What is recorded, and `bridgecrew replay` without its window.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use bridgecrew::contract::scene::{Console, Effect};
use bridgecrew::store::{Plan, Recording};

use crate::saves::rig::{Rig, files, has};

const RECORDING: &str = "games/0001/recording.replay";
const RECORDED: Plan = Plan::Script {
    rewinds: false,
    recorded: true,
};

fn turns(rig: &Rig) -> Vec<u64> {
    Recording::open(&rig.path(RECORDING))
        .unwrap()
        .turns()
        .collect()
}

#[test]
fn any_frame_shows_what_the_crew_saw_and_what_it_did_not() {
    let mut rig = Rig::new(RECORDED);
    let mut seen = vec![rig.game.game().consoles().remove(0)];
    seen.extend((0..70).map(|_| rig.wait(1).game.game().consoles().remove(0)));
    let mut recording = Recording::open(&rig.path(RECORDING)).unwrap();
    let shows_k9 = |scene: &Console| {
        scene
            .objects
            .iter()
            .any(|object| object.tag.as_deref() == Some("K9"))
    };
    let shots = |scene: &Console| {
        scene
            .effects
            .iter()
            .filter(|effect| matches!(effect, Effect::Beam { .. }))
            .count()
    };
    let mut unseen_shots = 0;
    for number in (0..seen.len()).map(|number| number * 37 % seen.len()) {
        let frame = recording.frame(number).unwrap();
        assert_eq!(frame.crews, seen[number..=number]);
        assert!(shows_k9(&frame.truth) && !shows_k9(&frame.crews[0]));
        unseen_shots += shots(&frame.truth) - shots(&frame.crews[0]);
    }
    assert!(unseen_shots > 0);
}

#[test]
fn a_frozen_game_adds_nothing_and_a_rewind_is_recorded_as_it_happened() {
    let mut rig = Rig::new(Plan::Host);
    rig.wait(2).gm("FREEZE");
    rig.wait(50).gm("WHO; REWIND 1; RESUME");
    assert_eq!(turns(rig.wait(1)), [0, 1, 2, 2, 1, 1, 2]);
}

#[test]
fn damage_loses_only_the_rest_of_a_reel_and_a_resumed_game_adds_to_a_torn_recording() {
    let mut rig = Rig::new(Plan::Host);
    let path = rig.path(RECORDING);
    let tenth = fs::metadata(rig.wait(9).path(RECORDING)).unwrap().len() as usize;
    rig.wait(31);
    let mut bytes = fs::read(&path).unwrap();
    bytes[tenth + 30] ^= 1;
    bytes.pop();
    fs::write(&path, bytes).unwrap();
    let (mut rig, _) = Rig::resume(rig.crash()).unwrap();
    assert_eq!(turns(rig.wait(2)), Vec::from_iter((0..10).chain(32..=42)));
    let mut recording = Recording::open(&path).unwrap();
    assert!(recording.has_gaps);
    assert_eq!(recording.frame(20).unwrap().truth.turn, 42);
}

#[test]
fn replay_writes_a_turn_to_a_picture_with_no_display() {
    let mut rig = Rig::new(RECORDED);
    rig.gm("VIEW F1");
    rig.wait(6);
    let replay = |args: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bridgecrew"));
        command
            .current_dir(rig.data.path())
            .args(["replay", "--data", "."]);
        let output = command.args(args.split_whitespace()).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    has(&replay("--truth --snap last.png"), "Wrote turn 6");
    has(&replay("1 --turn 3 --snap seen.png"), "Wrote turn 3");
    replay("games/0001/recording.replay --turn 3 --truth --snap true.png");
    let [last, seen, truth] =
        ["last.png", "seen.png", "true.png"].map(|name| fs::read(rig.path(name)).unwrap());
    assert!(last != truth && truth != seen);
    has(
        &replay("--turn 7 --snap x.png"),
        "the recording ends at turn 6",
    );
    has(&replay("2"), "there is no recording of game 2");
    has(
        &replay("last.png"),
        "last.png is not a Bridge Crew recording",
    );
}

#[test]
fn autosaves_stop_growing_and_three_hours_fit_in_50_mb() {
    let mut rig = Rig::new(Plan::Host);
    rig.at(0, "SPEED 5");
    let autosaves = files(&rig.wait(1079).path("games/0001/autosaves"));
    let size = |path: &PathBuf| fs::metadata(path).unwrap().len();
    let (kept, recorded) = (
        autosaves.iter().map(size).sum::<u64>(),
        size(&rig.path(RECORDING)),
    );
    assert!(autosaves.len() <= 1000 && kept <= 16_000_000);
    // That was a fifth of three hours.
    assert!(16_000_000 + 5 * recorded < 50_000_000);
    has(&rig.gm("REWIND 100"), "from turn 1080 to turn 980.");
    has(&rig.gm("REWIND 980"), "to turn 0.");
}
