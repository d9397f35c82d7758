//! Plays a kept game the way the host does, with its jobs done at once.

use std::collections::{BTreeMap, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use bridgecrew::cli::missions;
use bridgecrew::contract::{Answer, Game, Input, Output, Request, SeatId, SeatPlan, Stored};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario;
use bridgecrew::store::{Autosaver, Plan, Store};
use ciborium::Value;
use tempfile::TempDir;

pub use crate::text::has;

pub const BATTLE: &str = include_str!("battle.toml");

/// Keeps nothing that is not asked for, which is quicker.
pub const BARE: Plan = Plan::Script {
    rewinds: false,
    recorded: false,
};

pub fn battle() -> Bridge {
    Bridge::new(
        scenario::parse("battle", BATTLE).unwrap(),
        7,
        Start::Running,
    )
}

/// All that a save holds of a game.
pub fn state(game: &Bridge) -> Value {
    Value::serialized(&game.clone().pack()).unwrap()
}

/// The files in a folder, in order of name.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
    files.sort();
    files
}

/// A game with ports 0 to 2 and the GM.
pub struct Rig {
    pub autosaver: Autosaver<Bridge>,
    pub data: Rc<TempDir>,
    heard: BTreeMap<SeatId, String>,
}

impl Rig {
    pub fn new(plan: Plan) -> Self {
        Self::start(battle(), plan, Rc::new(TempDir::new().unwrap()))
    }

    pub fn start(game: Bridge, plan: Plan, data: Rc<TempDir>) -> Self {
        let autosaver = Autosaver::new(
            game,
            Store::new(data.path().to_owned()),
            plan,
            missions(None),
        );
        Self::seated(autosaver, data)
    }

    /// The first game in a data folder, as a new host takes it up, and the autosaves passed over.
    pub fn resume(data: Rc<TempDir>) -> anyhow::Result<(Self, Vec<String>)> {
        let store = Store::new(data.path().to_owned());
        let mut resumed = store.games().pop().unwrap().resume::<Bridge>()?;
        (resumed.game).reopen(Start::Running, &seats().collect());
        let passed_over = resumed.passed_over.clone();
        Ok((
            Self::seated(Autosaver::resume(resumed, store, missions(None)), data),
            passed_over,
        ))
    }

    fn seated(autosaver: Autosaver<Bridge>, data: Rc<TempDir>) -> Self {
        let mut rig = Self {
            autosaver,
            data,
            heard: BTreeMap::new(),
        };
        seats().for_each(|seat| rig.feed(Input::Seated(seat, SeatPlan::default())));
        rig.feed(Input::Attached(SeatId::CONSOLE));
        rig
    }

    /// Ends the game without warning, and gives its data folder.
    pub fn crash(self) -> Rc<TempDir> {
        self.data
    }

    pub fn feed(&mut self, input: Input) {
        let mut inputs = VecDeque::from([input]);
        while let Some(input) = inputs.pop_front() {
            for output in self.autosaver.handle(input) {
                inputs.extend(self.obey(output));
            }
        }
    }

    pub fn obey(&mut self, output: Output) -> Option<Input> {
        match output {
            Output::Say(seat, message) => {
                let heard = self.heard.entry(seat).or_default();
                heard.extend(message.lines().into_iter().map(|line| line + "\n"));
                None
            }
            Output::Request(seat, Request::Job(job)) => Some(Input::Answer(seat, job.run())),
            Output::Request(seat, other) => {
                Some(Input::Answer(seat, Answer::Done(format!("{other:?}"))))
            }
            Output::Wipe(seat) => {
                self.heard.insert(seat, "(wiped)\n".to_owned());
                None
            }
            Output::Job(job) => match job.run() {
                Answer::Failed(text) | Answer::News(text) => Some(Input::Trouble(text)),
                _ => None,
            },
            _ => None,
        }
    }

    /// What a seat has been sent since this was last asked.
    pub fn heard(&mut self, seat: SeatId) -> String {
        self.heard.remove(&seat).unwrap_or_default()
    }

    /// Types lines, parted by `;`, at a port, with a tick of the clock after each.
    pub fn at(&mut self, port: u16, lines: &str) -> String {
        let seat = SeatId::Port(port);
        self.heard(seat);
        for line in lines.split(';') {
            self.feed(Input::Line(seat, line.to_owned()));
            self.feed(Input::Turn);
        }
        self.heard(seat)
    }

    /// Types lines, parted by `;`, at the GM's desk.
    pub fn gm(&mut self, lines: &str) -> String {
        self.heard(SeatId::CONSOLE);
        for line in lines.split(';') {
            self.feed(Input::Line(SeatId::CONSOLE, line.to_owned()));
        }
        self.heard(SeatId::CONSOLE)
    }

    pub fn wait(&mut self, turns: u32) -> &mut Self {
        (0..turns).for_each(|_| self.feed(Input::Turn));
        self
    }

    pub fn turn(&self) -> u64 {
        self.autosaver.game().progress().turn
    }

    pub fn state(&self) -> Value {
        state(self.autosaver.game())
    }

    /// A place in the data folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.data.path().join(name)
    }
}

fn seats() -> impl Iterator<Item = SeatId> {
    (0..3).map(SeatId::Port).chain([SeatId::CONSOLE])
}
