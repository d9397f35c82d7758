//! Any lines of a campaign, from the GM, two sides and a network guest, with ticks between them.
//! The war is kept in memory, so no file is touched.

#![no_main]

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock, Mutex};

use anyhow::Result;
use bridgecrew::contract::{Answer, Game, Input, Output, Request, SaveRequest, SeatId};
use bridgecrew::games::campaign::{self, Archive, Campaign, Served, State};
use bridgecrew::store::Stored;

mod common;

const PROVING: &str = include_str!("../campaign/proving.toml");

/// Units of every kind, with enemies in reach so that one END brings a battle.
const UNITS: &str = "
[[unit]]
side = 'FLEET'
at = '350000.200000'
designs = ['MONARCH', 'JACKAL', 'DRAY', 'EYE']
[[unit]]
side = 'FLEET'
at = 'SOL'
designs = ['MONARCH', 'DRAY', 'ALEMBIC']
[[unit]]
side = 'RAIDERS'
at = '352000.200000'
designs = ['JACKAL', 'JACKAL']
";

/// Hashing takes longer than a whole run, so the sides are opened once, in a campaign that every
/// run then goes on with after a RESTORE.
static TABLE: LazyLock<Mutex<Campaign>> = LazyLock::new(|| {
    let start = campaign::parse("fuzz", &(PROVING.to_owned() + UNITS), 1).unwrap();
    let mut game = Campaign::new(start.clone(), Arc::new(Memory(start)));
    for (seat, plan) in common::seats() {
        feed(&mut game, Input::Seated(seat, plan));
    }
    Mutex::new(game)
});

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let game = &mut *TABLE.lock().unwrap();
    reset(game);
    for input in common::inputs(text) {
        if !is_slow(&input) {
            feed(game, input);
        }
    }
    (0..3).for_each(|_| drop(feed(game, Input::Turn)));
    game.scenes();
});

/// TURN 500 is in order, but would use up the fuzzer's time.
fn is_slow(input: &Input) -> bool {
    let digits = |line: &str| line.chars().filter(char::is_ascii_digit).count();
    matches!(input, Input::Line(_, line) if line.to_uppercase().contains("TURN") && digits(line) > 0)
}

/// Brings back the first turn, with both sides open.
fn reset(game: &mut Campaign) {
    for (seat, _) in common::seats() {
        feed(game, Input::Interrupt(seat));
    }
    feed(
        game,
        Input::Line(SeatId::CONSOLE, "RESTORE start".to_owned()),
    );
    for (port, side) in [(0, "FLEET"), (1, "RAIDERS")] {
        let mut enter = |line: &str| feed(game, Input::Line(SeatId::Port(port), line.to_owned()));
        if enter("") != format!("{side}> ") {
            feed(game, Input::Line(SeatId::CONSOLE, format!("FORGET {side}")));
            for line in [&format!("OPEN {side}"), "pw", "pw"] {
                feed(game, Input::Line(SeatId::Port(port), line.to_owned()));
            }
            (0..3).for_each(|_| drop(feed(game, Input::Turn)));
        }
    }
}

/// Stands in for the host, and gives the last prompt.
fn feed(game: &mut Campaign, input: Input) -> String {
    let (mut inputs, mut last) = (VecDeque::from([input]), String::new());
    while let Some(input) = inputs.pop_front() {
        for output in game.handle(input) {
            match output {
                Output::Say(_, message) => common::check(&message),
                Output::Prompt(_, prompt) => last = prompt,
                Output::Ask(id, job) => {
                    inputs.push_back(Input::Finished(id, job.run(".".as_ref())))
                }
                Output::Request(seat, Request::Job(job) | Request::Compute(job)) => {
                    inputs.push_back(Input::Answer(seat, job.run(".".as_ref())));
                }
                Output::Request(seat, _) => {
                    inputs.push_back(Input::Answer(seat, Answer::Failed("No.".to_owned())));
                }
                _ => {}
            }
        }
    }
    last
}

/// Keeps nothing, and takes every REWIND, RESTORE or UNDO back to the start.
struct Memory(State);

impl Archive for Memory {
    fn keep(&self, _: &State) -> Result<()> {
        Ok(())
    }

    fn tend(&self, _: &State) -> Result<()> {
        Ok(())
    }

    fn serve(&self, request: &SaveRequest, now: &State) -> Result<Served> {
        let arrival = match request {
            SaveRequest::Save(_) => {
                let mut bytes = Vec::new();
                ciborium::into_writer(&now.clone().pack(), &mut bytes).unwrap();
                State::unpack(ciborium::from_reader(&bytes[..]).unwrap()).unwrap();
                None
            }
            SaveRequest::List | SaveRequest::Flush => None,
            _ => {
                let mut start = self.0.clone();
                start.keep_passwords_of(now);
                Some((start, "The GM has gone back.".to_owned()))
            }
        };
        let reply = String::new();
        Ok(Served { reply, arrival })
    }

    fn rescue(&self, _: &State) -> String {
        String::new()
    }
}
