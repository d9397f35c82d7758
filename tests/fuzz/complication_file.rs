//! Any text as a complication, which is dropped into a skirmish as `check` does.

#![no_main]

use bridgecrew::games::bridge::Bridge;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = Bridge::vet_complication("fuzz", text);
});
