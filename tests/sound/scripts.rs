//! `run --sound`.

use std::fs;
use std::process::{Command, Output};

use tempfile::TempDir;

use super::signal::{SECOND, peak};
use crate::text::has;

const OLD: &str = "an older file";

/// Runs a script in a folder that holds an older `out.wav`.
fn run(script: &str, file: &str) -> (Output, TempDir) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("script"), script).unwrap();
    fs::write(folder.path().join("out.wav"), OLD).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_bridgecrew"));
    command.args("run manual --seed 1 --script script --sound".split(' '));
    let output = command.arg(file).current_dir(&folder).output().unwrap();
    (output, folder)
}

fn samples(script: &str) -> Vec<f32> {
    let (output, folder) = run(script, "out.wav");
    assert!(output.status.success(), "{output:?}");
    let wav = hound::WavReader::open(folder.path().join("out.wav")).unwrap();
    let scale = |sample: hound::Result<i16>| f32::from(sample.unwrap()) / 32_768.0;
    wav.into_samples().map(scale).collect()
}

#[test]
fn a_script_sounds_at_two_seconds_a_turn_and_the_same_each_time() {
    let script = "wait 2\nGM: CONDITION RED\nwait 3";
    let heard = samples(script);
    let is_loud: Vec<_> = heard
        .chunks(2 * SECOND)
        .map(|turn| peak(turn) > 0.05)
        .collect();
    assert_eq!(is_loud, [false, false, true, false, false]);
    assert!(heard == samples(script));
}

#[test]
fn the_last_sound_rings_out_unless_the_volume_is_off() {
    let heard = samples("GM: END WON Yes");
    assert!(peak(&heard) > 0.1 && heard.last() == Some(&0.0));
    assert_eq!(peak(&samples("GM: VOLUME 0\nGM: END WON Yes")), 0.0);
}

#[test]
fn a_rewind_is_silent() {
    let heard =
        samples("GM: CONDITION RED\nwait 3\nGM: CONDITION GREEN\nwait 3\nGM: REWIND 5\nwait 1");
    assert_eq!(peak(&heard[12 * SECOND..]), 0.0);
}

#[test]
fn a_failure_is_explained_and_leaves_the_folder_as_it_was() {
    for (script, file, why) in [
        ("GM: FREEZE\nwait 5401", "out.wav", "at most 5400 turns"),
        ("nonsense", "out.wav", "line 1"),
        ("wait 1", "nowhere/out.wav", "cannot write"),
        ("wait 1", ".", "not a file"),
        ("wait 1", "script", "would replace"),
    ] {
        let (output, folder) = run(script, file);
        assert!(!output.status.success());
        has(&String::from_utf8_lossy(&output.stderr), why);
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!([read("out.wav"), read("script")], [OLD, script]);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}
