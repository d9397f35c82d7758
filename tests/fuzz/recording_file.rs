//! Any bytes as a recording, which is then listed and drawn. Unless they start with a header, they stand for
//! one reel of frames before it is packed and checksummed.

#![no_main]

use std::io::Write;

use bridgecrew::contract::scene::Scene;
use bridgecrew::media::display;
use bridgecrew::store::Recording;
use flate2::Compression;
use flate2::write::DeflateEncoder;

/// Enough to compare one frame with the last.
const FRAMES: u8 = 2;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    match bytes.starts_with(b"BRIDGECREW") {
        true => file.write_all(bytes).unwrap(),
        false => file.write_all(&recording_of(bytes)).unwrap(),
    }
    let Ok(mut recording) = Recording::open(file.path()) else {
        return;
    };
    let _ = display::contents(&mut recording);
    if let Ok(frame) = recording.frame(0) {
        let consoles = frame.crews.iter().chain([&frame.truth]).cloned();
        for scene in consoles.map(Scene::from).chain(frame.spectacle.clone()) {
            display::snapshot(&scene, (640, 480)).unwrap();
        }
    }
});

/// The format is in src/store/recording. The first record holds the whole reel.
fn recording_of(frames: &[u8]) -> Vec<u8> {
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::none());
    packer.write_all(frames).unwrap();
    let (mut packed, mut file) = (
        packer.finish().unwrap(),
        b"BRIDGECREW RECORDING 2\n".to_vec(),
    );
    for place in 0..FRAMES {
        let body = [
            &2_u32.to_le_bytes()[..],
            &[place],
            &[0; 8],
            &std::mem::take(&mut packed),
        ]
        .concat();
        let (length, checksum) = (body.len() as u32, crc32fast::hash(&body));
        file.extend(
            [
                &b"\xF7FRAME\x00\xFE"[..],
                &length.to_le_bytes(),
                &checksum.to_le_bytes(),
                &body,
            ]
            .concat(),
        );
    }
    file
}
