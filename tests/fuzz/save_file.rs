//! A mission's or a campaign's save: its header, and then its body before gzip, whose checksum would stop every change.
//! What resumes is drawn.

#![no_main]

use std::fs::{self, File};
use std::io::Write;

use bridgecrew::games::bridge::Bridge;
use bridgecrew::games::campaign::State;
use bridgecrew::media::display;
use bridgecrew::store::{Saveable, Store, Stored};
use flate2::Compression;
use flate2::write::GzEncoder;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(end) = bytes.iter().position(|&byte| byte == b'\n') else {
        return;
    };
    let (header, body) = bytes.split_at(end + 1);
    resume::<State>(header, body);
    if let Some(game) = resume::<Bridge>(header, body) {
        let frame = game.frame();
        for console in frame.crews.into_iter().chain([frame.truth]) {
            display::snapshot(&console.into(), (640, 480)).unwrap();
        }
    }
});

fn resume<G: Stored>(header: &[u8], body: &[u8]) -> Option<G> {
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().join("games/0001/autosaves");
    fs::create_dir_all(&folder).unwrap();
    let name = format!("000001-turn-1.{}", G::ENVELOPE.extension);
    let mut file = File::create(folder.join(name)).unwrap();
    file.write_all(header).unwrap();
    GzEncoder::new(file, Compression::none())
        .write_all(body)
        .unwrap();
    let game = Store::new(data.path().to_owned()).games().remove(0);
    Some(game.resume().ok()?.game)
}
