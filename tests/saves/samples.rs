//! A file in each version of each format, which every later version must still read.
//!
//! `BLESS=1 cargo test --test all saves::samples` writes a new version's sample. It never replaces one.

use std::fs;
use std::path::{Path, PathBuf};

use bridgecrew::store::{Plan, Recording, macros, ships_log};

use crate::saves::rig::{BARE, Rig, files, has};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/samples");

/// The samples that end in `extension`. One is of the version in which `fresh` was written.
fn samples(fresh: &Path, extension: &str) -> Vec<PathBuf> {
    let bytes = fs::read(fresh).unwrap();
    let header = String::from_utf8_lossy(bytes.split(|&byte| byte == b'\n').next().unwrap());
    let version = header.rsplit(' ').next().unwrap();
    let current = Path::new(FOLDER).join(format!("version-{version}.{extension}"));
    if std::env::var_os("BLESS").is_some() && !current.exists() {
        fs::write(&current, &bytes).unwrap();
    }
    let mut all = files(Path::new(FOLDER));
    all.retain(|path| path.extension().is_some_and(|end| end == extension));
    assert_eq!(
        all.len().to_string(),
        version,
        "each version needs a sample"
    );
    all
}

fn played() -> Rig {
    let mut rig = Rig::new(Plan::Host);
    rig.at(0, "ME Ann; MACRO 1 RECON; SPEED 5; SEND F1 STATUS");
    rig.wait(6).gm("SAVE sample");
    rig
}

#[test]
fn every_version_of_a_save_is_restored_and_plays() {
    for sample in samples(&played().path("saves/sample.save"), "save") {
        let mut rig = Rig::new(BARE);
        fs::create_dir(rig.path("saves")).unwrap();
        fs::copy(sample, rig.path("saves/old.save")).unwrap();
        has(&rig.gm("RESTORE old; RESUME"), "Long War, turn 10.");
        has(&rig.at(0, "WHO; MACLIST"), "(Ann)");
        assert_eq!(rig.wait(50).game.game().universe().ships[0].speed, 5);
        assert_eq!(rig.turn(), 62);
    }
}

#[test]
fn every_version_of_a_recording_plays() {
    for sample in samples(&played().path("games/0001/recording.replay"), "replay") {
        let mut recording = Recording::open(&sample).unwrap();
        let frame = recording.frame(10).unwrap();
        assert_eq!((frame.crews[0].turn, frame.crews[0].panel.speed), (10, 5));
        assert!(frame.truth.objects.len() > frame.crews[0].objects.len());
    }
}

#[test]
fn every_version_of_a_macro_file_and_a_log_is_read() {
    let data = tempfile::tempdir().unwrap();
    let (data, text) = (data.path(), "2741.000 Ann: Under way");
    let kept = [(1, "RECON".to_owned())].into();
    macros::save(data, "Ann", 0, &kept).unwrap();
    for sample in samples(&data.join("ANN-0.BCM"), "bcm") {
        fs::copy(sample, data.join("ANN-0.BCM")).unwrap();
        assert_eq!(macros::get(data, "Ann", 0, 0).unwrap(), kept);
    }
    ships_log::append(data, None, text).unwrap();
    for sample in samples(&data.join("BCREWLOG.DAT"), "dat") {
        fs::copy(sample, data.join("BCREWLOG.DAT")).unwrap();
        assert_eq!(ships_log::latest(data, None).unwrap(), [text]);
    }
}

#[test]
fn the_first_released_tour_goes_on() {
    let mut rig = Rig::new(BARE);
    fs::create_dir(rig.path("saves")).unwrap();
    fs::copy(
        Path::new(FOLDER).join("version-2.tour"),
        rig.path("saves/old.save"),
    )
    .unwrap();
    rig.gm("RESTORE old");
    has(&rig.at(0, "ROSTER"), "Ensign Ann: LAW, 1 mission");
    has(&rig.at(0, "TOUR"), "EARS");
}
