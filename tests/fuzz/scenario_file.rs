//! Any text as a scenario. One that loads is played for a few turns.

#![no_main]

use bridgecrew::contract::{Game, Input, Output};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario;

#[allow(dead_code)]
mod common;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(scenario) = scenario::parse("fuzz", text) else {
        return;
    };
    let mut game = Bridge::new(scenario, 1, Start::Running);
    let seatings = common::seats().map(|(seat, plan)| Input::Seated(seat, plan));
    for input in seatings
        .into_iter()
        .chain([Input::Turn, Input::Turn, Input::Turn])
    {
        for output in game.handle(input) {
            if let Output::Say(_, message) = output {
                common::check(&message);
            }
        }
    }
    game.scenes();
});
