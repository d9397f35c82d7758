//! Plays a kept game the way the host does, with its jobs done at once.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use bridgecrew::cli::missions;
use bridgecrew::contract::{Input, SeatId};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario;
use bridgecrew::store::Stored;
use bridgecrew::store::{Autosaver, Plan, Store};
use ciborium::Value;
use tempfile::TempDir;

use crate::driver::Driver;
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
    driver: Driver<Autosaver<Bridge>>,
}

crate::drives!(Rig, Autosaver<Bridge>);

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
        let mut driver = Driver::in_folder(autosaver, 3, data);
        driver.hurries = false;
        driver.feed(Input::Attached(SeatId::CONSOLE));
        Self { driver }
    }

    /// Ends the game without warning, and gives its data folder.
    pub fn crash(self) -> Rc<TempDir> {
        self.driver.data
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

    pub fn wait(&mut self, turns: u32) -> &mut Self {
        self.tick(turns);
        self
    }

    pub fn turn(&self) -> u64 {
        self.game.game().progress().turn
    }

    pub fn state(&self) -> Value {
        state(self.game.game())
    }
}

fn seats() -> impl Iterator<Item = SeatId> {
    (0..3).map(SeatId::Port).chain([SeatId::CONSOLE])
}
