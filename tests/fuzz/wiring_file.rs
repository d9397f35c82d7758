//! Any bytes as a wiring file, with its terminal types and lights. No port is opened.

#![no_main]

use std::io::Write;

use bridgecrew::serial::wiring;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    if let Ok(wiring) = wiring::load(file.path()) {
        let _ = wiring.check();
    }
});
