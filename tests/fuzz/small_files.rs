//! Any bytes as a macro file, the ship's log, the terminals' settings and the function keys.

#![no_main]

use std::fs;

use bridgecrew::serial::client::FunctionKeys;
use bridgecrew::store::{macros, ships_log, terminals};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path();
    for name in ["ANN-1.BCM", "BCREWLOG.DAT", "terminals.dat", "keys"] {
        fs::write(data.join(name), bytes).unwrap();
    }
    for text in macros::get(data, "Ann", 1, 0).unwrap_or_default().values() {
        assert!(text.bytes().all(|byte| matches!(byte, b' '..=b'~')));
    }
    let _ = ships_log::latest(data, None);
    let _ = terminals::read(data);
    let _ = FunctionKeys::load(data.join("keys"));
});
