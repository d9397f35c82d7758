//! Plays any game the way the host does, with its jobs done at once.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::PathBuf;
use std::rc::Rc;

use bridgecrew::contract::{Answer, Game, Input, Output, Request, SeatId, SeatPlan};
use tempfile::TempDir;

/// What stands for all that a terminal was sent before it was wiped.
pub const WIPED: &str = "(wiped)\n";

/// A game, and what each of its terminals has been sent.
pub struct Driver<G> {
    /// The game.
    pub game: G,
    /// Its data folder.
    pub data: Rc<TempDir>,
    /// Each seat's latest prompt, and whether it was for a secret.
    pub prompts: BTreeMap<SeatId, (String, bool)>,
    /// Every line that has been sent, in order, with its seat.
    pub said: Vec<(SeatId, String)>,
    /// Outputs that are neither text nor work.
    pub others: Vec<Output>,
    /// Whether STEP and SKIP get their turns at once.
    pub hurries: bool,
    unread: BTreeMap<SeatId, String>,
    unanswered: BTreeSet<SeatId>,
}

impl<G: Game> Driver<G> {
    /// Seats the GM and so many ports, with a new data folder.
    pub fn new(game: G, ports: u16) -> Self {
        Self::in_folder(game, ports, Rc::new(TempDir::new().unwrap()))
    }

    /// The same, in a data folder that another game may have used.
    pub fn in_folder(game: G, ports: u16, data: Rc<TempDir>) -> Self {
        let mut driver = Self {
            game,
            data,
            prompts: BTreeMap::new(),
            said: Vec::new(),
            others: Vec::new(),
            hurries: true,
            unread: BTreeMap::new(),
            unanswered: BTreeSet::new(),
        };
        for seat in (0..ports).map(SeatId::Port).chain([SeatId::CONSOLE]) {
            driver.feed(Input::Seated(seat, SeatPlan::default()));
        }
        driver
    }

    /// Gives the game an input, and then the answers to all that it asks for.
    pub fn feed(&mut self, input: Input) {
        let mut inputs = VecDeque::from([input]);
        while let Some(input) = inputs.pop_front() {
            for output in self.game.handle(input) {
                inputs.extend(self.obey(output));
            }
        }
    }

    /// Carries out an output, and gives the game's answer. A request that only a real host could
    /// serve is answered with its own description.
    pub fn obey(&mut self, output: Output) -> Option<Input> {
        let (data, is_secret) = (self.data.path(), matches!(output, Output::SecretPrompt(..)));
        match output {
            Output::Say(seat, message) => {
                for line in message.lines() {
                    *self.unread.entry(seat).or_default() += &format!("{line}\n");
                    self.said.push((seat, line));
                }
            }
            Output::Prompt(seat, prompt) | Output::SecretPrompt(seat, prompt) => {
                self.unanswered.remove(&seat);
                self.prompts.insert(seat, (prompt, is_secret));
            }
            Output::Wipe(seat) => drop(self.unread.insert(seat, WIPED.to_owned())),
            Output::Ask(id, job) => return Some(Input::Finished(id, job.run(data))),
            Output::Request(seat, Request::Job(job) | Request::Compute(job)) => {
                return Some(Input::Answer(seat, job.run(data)));
            }
            Output::Request(seat, request) => {
                return Some(Input::Answer(seat, Answer::Done(format!("{request:?}"))));
            }
            Output::Job(job) => {
                if let Answer::Failed(text) | Answer::News(text) = job.run(data) {
                    return Some(Input::Trouble(text));
                }
            }
            Output::Hurry if self.hurries => return Some(Input::Turn),
            other => self.others.push(other),
        }
        None
    }

    /// What a seat has been sent since this was last asked.
    pub fn heard(&mut self, seat: SeatId) -> String {
        self.unread.remove(&seat).unwrap_or_default()
    }

    /// Types a line, and lets the clock tick until it is answered, up to `patience` times. It says
    /// whether it was answered.
    pub fn enter(&mut self, seat: SeatId, line: &str, patience: u32) -> bool {
        self.unanswered.insert(seat);
        self.feed(Input::Line(seat, line.to_owned()));
        for _ in 0..patience {
            if self.unanswered.contains(&seat) {
                self.feed(Input::Turn);
            }
        }
        !self.unanswered.remove(&seat)
    }

    /// Types lines, parted by `;`, each taking its turn, and gives what the seat is sent meanwhile.
    pub fn at(&mut self, seat: SeatId, lines: &str) -> String {
        self.heard(seat);
        for line in lines.split(';') {
            self.enter(seat, line, 1);
        }
        self.heard(seat)
    }

    /// Types lines at the GM's desk, where they take no turn.
    pub fn gm(&mut self, lines: &str) -> String {
        self.heard(SeatId::CONSOLE);
        for line in lines.split(';') {
            self.enter(SeatId::CONSOLE, line, 0);
        }
        self.heard(SeatId::CONSOLE)
    }

    /// Lets the clock tick.
    pub fn tick(&mut self, times: u32) {
        (0..times).for_each(|_| self.feed(Input::Turn));
    }

    /// A place in the data folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.data.path().join(name)
    }
}

/// Lets a rig stand in for the [`Driver`] in its field `driver`.
#[macro_export]
macro_rules! drives {
    ($rig:ty, $game:ty) => {
        impl std::ops::Deref for $rig {
            type Target = $crate::driver::Driver<$game>;

            fn deref(&self) -> &Self::Target {
                &self.driver
            }
        }

        impl std::ops::DerefMut for $rig {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.driver
            }
        }
    };
}
