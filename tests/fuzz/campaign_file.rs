//! Any text as a campaign file. What loads must also load from a save.

#![no_main]

use bridgecrew::games::campaign::{self, State};
use bridgecrew::store::Stored;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(state) = campaign::parse("fuzz", text, 1) {
        State::unpack(state.pack()).unwrap();
    }
});
