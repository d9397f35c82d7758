//! Any lines, from the GM, two officers and a network visitor, with turns passing between them.
//! Saves are kept in memory, so no file is touched.

#![no_main]

use std::collections::{BTreeMap, VecDeque};
use std::sync::LazyLock;

use bridgecrew::contract::{Answer, Game, Input, Output, Request, SaveRequest, SeatId};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario;
use bridgecrew::store::{Saveable, Stored};

mod common;

use common::MAX_LINES;

static GAMES: LazyLock<[Bridge; 5]> =
    LazyLock::new(|| ["training", "manual", "versus", "skirmish", "tribunal"].map(seated));

// The number of line ends at the very end picks the game.
libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let ends = text.iter().rev().take_while(|&&byte| byte == b'\n').count();
    let game = &GAMES[ends % GAMES.len()];
    let mut table = Table {
        game: game.clone(),
        kept: game.clone(),
        unanswered: BTreeMap::new(),
        hurried: false,
    };
    for input in common::inputs(text) {
        if let Input::Line(seat, _) = input {
            *table.unanswered.entry(seat).or_default() += 1;
        }
        table.feed(input);
    }
    for _ in 0..MAX_LINES {
        if table.is_waiting() {
            table.feed(Input::Turn);
        }
    }
    let settled = table.hurried || !table.is_waiting();
    assert!(settled, "a line never got its prompt");
    table.feed(Input::Turn);
    table.game.frame();
});

fn seated(name: &str) -> Bridge {
    let mut game = Bridge::new(scenario::load(name).unwrap(), 1, Start::Running);
    for (seat, plan) in common::seats() {
        game.handle(Input::Seated(seat, plan));
    }
    game
}

/// Stands in for the host, and does nothing that the game asks but save and go back.
struct Table {
    game: Bridge,
    /// The game as it was at the last SAVE, or before the last jump.
    kept: Bridge,
    unanswered: BTreeMap<SeatId, usize>,
    hurried: bool,
}

impl Table {
    fn is_waiting(&self) -> bool {
        self.unanswered.values().any(|&lines| lines > 0)
    }

    fn feed(&mut self, input: Input) {
        let mut inputs = VecDeque::from([input]);
        while let Some(input) = inputs.pop_front() {
            for output in self.game.handle(input) {
                inputs.extend(self.take(output));
            }
        }
    }

    fn serve(&mut self, request: SaveRequest) {
        let other = match request {
            SaveRequest::List | SaveRequest::Flush => return,
            SaveRequest::Save(_) => {
                self.kept = self.game.clone();
                return self.kept.drop_secrets();
            }
            SaveRequest::Restore(_) | SaveRequest::Rewind(_) | SaveRequest::Undo => {
                let mut bytes = Vec::new();
                ciborium::into_writer(&self.kept.clone().pack(), &mut bytes).unwrap();
                Bridge::unpack(ciborium::from_reader(&bytes[..]).unwrap()).unwrap()
            }
            SaveRequest::Scenario(mission) => {
                GAMES[mission.name.to_string().len() % GAMES.len()].clone()
            }
        };
        self.kept = self.game.clone();
        for output in self.game.give_way(other, "The GM has changed the game.") {
            if let Some(input) = self.take(output) {
                self.feed(input);
            }
        }
    }

    fn take(&mut self, output: Output) -> Option<Input> {
        match output {
            Output::Say(_, message) => common::check(&message),
            // A terminal that changes hands, or is removed, loses its type-ahead.
            Output::Wipe(seat) | Output::Kick { seat, .. } | Output::Release(seat) => {
                self.unanswered.remove(&seat);
            }
            Output::Prompt(seat, _) => {
                let lines = self.unanswered.entry(seat).or_default();
                *lines = lines.saturating_sub(1);
            }
            Output::Request(seat, Request::Saves(request)) => {
                self.serve(request);
                return Some(Input::Answer(seat, Answer::Done("Done.".to_owned())));
            }
            Output::Request(seat, request) => {
                // A reset throws its port's type-ahead away.
                if let Request::Reset(target) = request {
                    self.unanswered.remove(&target);
                }
                return Some(Input::Answer(seat, Answer::Failed("No.".to_owned())));
            }
            // SKIP holds its prompt for more turns than a run has time for.
            Output::Hurry => self.hurried = true,
            _ => {}
        }
        None
    }
}
