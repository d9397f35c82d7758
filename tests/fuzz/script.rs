//! Any text as a script. It is read, but not played: the `commands` target plays lines.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = bridgecrew::host::script::typed(text);
});
