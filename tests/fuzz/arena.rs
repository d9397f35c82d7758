//! Any lines from the arena's organiser and three programs, with ticks between them.

#![no_main]

use bridgecrew::contract::{Game, Input, Output};
use bridgecrew::games::arena::{Arena, Settings, bots};

#[allow(dead_code)]
mod common;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let settings = Settings {
        bots: bots(2),
        rounds: 20,
        open: true,
        is_lock_step: text.len().is_multiple_of(2),
        ..Settings::default()
    };
    let mut game = Arena::new(settings);
    let seatings =
        common::seats().map(|(seat, plan)| [Input::Seated(seat, plan), Input::Attached(seat)]);
    for input in seatings.into_iter().flatten().chain(common::inputs(text)) {
        for output in game.handle(input) {
            if let Output::Say(_, message) = output {
                assert!(
                    message
                        .lines()
                        .concat()
                        .bytes()
                        .all(|byte| matches!(byte, b' '..=b'~'))
                );
            }
        }
    }
    game.scenes();
});
