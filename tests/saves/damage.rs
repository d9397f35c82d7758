//! Damaged files, strangers' files, newer files and a disk that fails.

use std::fs;
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};

use bridgecrew::contract::{Game, SeatId};
use bridgecrew::store::{Plan, Recording};
use ciborium::Value;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::saves::rig::{BARE, Rig, files, has};

const AUTOSAVES: &str = "games/0001/autosaves";

/// A game of five turns, and its newest autosave.
fn played() -> (Rig, PathBuf) {
    let mut rig = Rig::new(Plan::Host);
    let newest = files(&rig.wait(5).path(AUTOSAVES)).pop().unwrap();
    (rig, newest)
}

fn edit(path: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(path).unwrap();
    change(&mut bytes);
    fs::write(path, bytes).unwrap();
}

#[test]
fn a_damaged_newest_autosave_falls_back_to_the_one_before() {
    let harms: [fn(&mut Vec<u8>); 5] = [
        Vec::clear,
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes.truncate(bytes.len() - 1),
        |bytes| bytes.fill(0),
        |bytes| bytes[2000] ^= 1,
    ];
    for harm in harms {
        let (rig, newest) = played();
        edit(&newest, harm);
        let (mut rig, passed_over) = Rig::resume(rig.crash()).unwrap();
        has(&passed_over.concat(), "-turn-5.save is damaged");
        assert_eq!(rig.turn(), 4);
        let (rig, passed_over) = Rig::resume({
            rig.wait(2);
            rig.crash()
        })
        .unwrap();
        assert_eq!((rig.turn(), passed_over.len()), (6, 0));
    }
}

#[test]
fn files_from_a_newer_version_are_refused_and_left_alone() {
    let (mut rig, newest) = played();
    rig.gm("SAVE a");
    let recording = rig.path("games/0001/recording.replay");
    let newer = [
        (rig.path("saves/a.save"), "BRIDGECREW SAVE 999\nnew"),
        (
            newest.with_file_name("000099-turn-6.save"),
            "BRIDGECREW SAVE 999\nnew",
        ),
        (recording.clone(), "BRIDGECREW RECORDING 999\nnew"),
    ];
    newer
        .iter()
        .for_each(|(path, text)| fs::write(path, text).unwrap());
    let refusal = "written by a newer Bridge Crew";
    has(&rig.gm("RESTORE a"), refusal);
    has(&rig.gm("SAVE a"), refusal);
    has(
        &Recording::open(&recording).err().unwrap().to_string(),
        refusal,
    );
    let data = rig.crash();
    has(
        &format!("{:#}", Rig::resume(data.clone()).err().unwrap()),
        refusal,
    );
    for (path, text) in &newer {
        assert_eq!(&fs::read_to_string(path).unwrap(), text);
    }
    fs::remove_file(&newer[1].0).unwrap();
    has(
        &Rig::resume(data.clone())
            .unwrap()
            .0
            .wait(1)
            .heard(SeatId::CONSOLE),
        refusal,
    );
    assert_eq!(fs::read_to_string(recording).unwrap(), newer[2].1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_once_and_play_goes_on() {
    let (rig, _) = played();
    let recording = rig.path("games/0001/recording.replay");
    fs::remove_file(&recording).unwrap();
    std::os::unix::fs::symlink("/dev/full", &recording).unwrap();
    let (mut rig, _) = Rig::resume(rig.crash()).unwrap();
    let heard = rig.wait(5).heard(SeatId::CONSOLE);
    has(&heard, "the disk is full. Play goes on");
    assert_eq!((heard.matches("cannot").count(), rig.turn()), (1, 10));
    rig.gm("FREEZE");
    fs::remove_file(&recording).unwrap();
    has(
        &rig.wait(1).heard(SeatId::CONSOLE),
        "* The game is being saved again.",
    );
    assert_eq!(
        Vec::from_iter(Recording::open(&recording).unwrap().turns()),
        [10]
    );
}

#[test]
fn no_jump_is_made_that_could_not_be_undone() {
    let (mut rig, _) = played();
    fs::remove_dir_all(rig.path(AUTOSAVES)).unwrap();
    fs::write(rig.path(AUTOSAVES), "in the way").unwrap();
    has(&rig.gm("SCENARIO training"), "? Nothing was changed");
    assert_eq!(rig.turn(), 5);
}

/// Every number and list in a value, outermost first, until `visit` has had enough.
fn walk(value: &mut Value, visit: &mut impl FnMut(&mut Value) -> bool) -> bool {
    if matches!(value, Value::Integer(_) | Value::Float(_) | Value::Array(_)) && visit(value) {
        return true;
    }
    match value {
        Value::Array(items) => items.iter_mut().take(3).any(|item| walk(item, visit)),
        Value::Map(fields) => fields.iter_mut().any(|(_, field)| walk(field, visit)),
        _ => false,
    }
}

fn falsify(game: &mut Value, dice: &mut Pcg32) {
    let mut places = 0;
    walk(game, &mut |_| {
        places += 1;
        false
    });
    let mut left = dice.random_range(1..=places);
    walk(game, &mut |value| {
        left -= 1;
        match value {
            _ if left > 0 => return false,
            Value::Array(items) => items.truncate(items.len() / 2),
            Value::Float(figure) => *figure = [f64::NAN, 1e300, -5.0][dice.random_range(0..3)],
            _ => *value = [0, 99, u32::MAX.into(), u64::MAX][dice.random_range(0..4)].into(),
        }
        true
    });
}

/// Changes the game in the save `honest`, and writes it as `forged` with a good checksum.
fn forge(rig: &Rig, change: impl FnOnce(&mut Value)) {
    let file = fs::read(rig.path("saves/honest.save")).unwrap();
    let (header, packed) = file.split_at(file.iter().position(|&byte| byte == b'\n').unwrap() + 1);
    let mut body = BufReader::new(GzDecoder::new(packed));
    let [label, mut game]: [Value; 2] = [(); 2].map(|()| ciborium::from_reader(&mut body).unwrap());
    change(&mut game);
    let mut body = Vec::new();
    ciborium::into_writer(&label, &mut body).unwrap();
    ciborium::into_writer(&game, &mut body).unwrap();
    let mut forged = GzEncoder::new(header.to_vec(), Compression::none());
    forged.write_all(&body).unwrap();
    fs::write(rig.path("saves/forged.save"), forged.finish().unwrap()).unwrap();
}

#[test]
fn a_strangers_save_with_false_figures_never_ends_the_game() {
    let mut rig = Rig::new(BARE);
    rig.at(0, "SPEED 5; SEND F1 STATUS; CHARGE ALL; MLOAD ALL");
    rig.gm("SAVE honest");
    let (mut dice, mut refused) = (Pcg32::seed_from_u64(1995), 0);
    for _ in 0..200 {
        forge(&rig, |game| falsify(game, &mut dice));
        refused += usize::from(rig.gm("RESTORE forged; RESUME").starts_with("? "));
        rig.at(
            0,
            "REPORT ENERGY; REPORT DAMAGE; THINGS; QUEUE; SPEED 70; DETAIL F1; ZONE F1",
        );
        rig.game.scenes();
        has(&rig.at(0, "WHO"), "port 0");
    }
    assert!(refused > 0);
    has(&rig.gm("RESTORE honest"), "Long War, turn 4");
}

#[test]
fn a_fault_in_play_takes_the_game_back_to_its_last_turn_and_says_so() {
    let mut rig = Rig::new(Plan::Host);
    rig.gm("SAVE honest");
    forge(&rig, |packed| {
        let voices = ["game", "story", "voices"]
            .iter()
            .fold(packed, |value, name| {
                let mut fields = value.as_map_mut().unwrap().iter_mut();
                &mut fields
                    .find(|(key, _)| key.as_text() == Some(name))
                    .unwrap()
                    .1
            });
        *voices = Value::Array(Vec::new());
    });
    rig.gm("RESTORE forged; RESUME");
    let heard = rig.wait(3).at(0, "DETAIL F1");
    has(&heard, "* The game has met a fault at src");
    has(&heard, "gone back to turn 3.");
    rig.gm("UNDO");
    has(&rig.at(0, "DETAIL F1"), "MONARCH");
}
