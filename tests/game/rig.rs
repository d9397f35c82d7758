//! Plays a game the way the host does, and keeps what each terminal is sent.

use std::collections::{BTreeMap, VecDeque};

use bridgecrew::contract::{Answer, FileRequest, Game, Input, Output, Request, SeatId, SeatPlan};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario::{self, Scenario};
use bridgecrew::starship::sim::{Facing, Function, Ship};
use bridgecrew::store::Store;
use tempfile::TempDir;

pub use crate::text::{has, lacks, words};

/// The seat that starts with every station.
pub const CREW: SeatId = SeatId::Port(0);

/// What stands for all that a terminal was sent before it was wiped.
pub const WIPED: &str = "(wiped)\n";

/// A scenario's entry for a ship, so many TSU east and north of 500000.500000.
/// It has captain 0 unless `more` gives it a mission or a captain.
pub fn ship(id: &str, class: &str, (east, north): (i32, i32), more: &str) -> String {
    let side = match &id[..1] {
        "F" | "S" => "FLEET",
        "K" => "RAIDERS",
        _ => "TRADERS",
    };
    let commanded = more.contains("mission") || more.contains("captain");
    let captain = if commanded { "" } else { "captain = 0" };
    let (x, y) = (500_000 + east, 500_000 + north);
    format!(
        "[[ship]]\nid = '{id}'\nclass = '{class}'\nside = '{side}'\nat = '{x}.{y}'\n{captain}\n{more}\n"
    )
}

/// The crew's usual ship, at 500000.500000.
pub fn monarch() -> String {
    ship("F0", "MONARCH", (0, 0), "")
}

/// A scenario with these entries, in which the crew has F0.
pub fn scenario_text(entries: &[String]) -> String {
    format!(
        "title = 'Test'\nuse = ['classes', 'galaxy']\ncrew.ship = 'F0'\n[[side]]\nname = 'TRADERS'\n{}",
        entries.concat()
    )
}

/// A running game with ports 0 to 3 and the GM.
pub struct Rig {
    pub game: Bridge,
    pub data: TempDir,
    heard: BTreeMap<SeatId, String>,
    busy: Option<SeatId>,
    /// Outputs that are not text.
    pub others: Vec<Output>,
}

impl Rig {
    pub fn new(scenario: Scenario, seed: u64) -> Self {
        Bridge::vet(&scenario).unwrap();
        let mut rig = Self {
            game: Bridge::new(scenario, seed, Start::Running),
            data: TempDir::new().unwrap(),
            heard: BTreeMap::new(),
            busy: None,
            others: Vec::new(),
        };
        for seat in (0..4).map(SeatId::Port).chain([SeatId::CONSOLE]) {
            rig.feed(Input::Seated(seat, SeatPlan::default()));
        }
        rig
    }

    pub fn shipped(name: &str) -> Self {
        Self::new(scenario::load(name).unwrap(), 1)
    }

    pub fn manual() -> Self {
        Self::shipped("manual")
    }

    pub fn with(entries: &[String]) -> Self {
        Self::seeded(entries, 1)
    }

    pub fn seeded(entries: &[String], seed: u64) -> Self {
        Self::new(
            scenario::parse("test", &scenario_text(entries)).unwrap(),
            seed,
        )
    }

    pub fn feed(&mut self, input: Input) {
        let mut inputs = VecDeque::from([input]);
        while let Some(input) = inputs.pop_front() {
            for output in self.game.handle(input) {
                inputs.extend(self.obey(output));
            }
        }
    }

    fn obey(&mut self, output: Output) -> Option<Input> {
        let store = Store::new(self.data.path().to_owned());
        match output {
            Output::Say(seat, message) => {
                let heard = self.heard.entry(seat).or_default();
                heard.extend(message.lines().into_iter().map(|line| line + "\n"));
            }
            Output::Prompt(seat, _) => drop(self.busy.take_if(|busy| *busy == seat)),
            Output::Request(seat, Request::File(request)) => {
                return Some(Input::Answer(seat, store.serve(request)));
            }
            Output::Request(seat, request) => {
                return Some(Input::Answer(seat, Answer::Done(format!("{request:?}"))));
            }
            Output::Hurry => return Some(Input::Turn),
            Output::Debrief(text) => drop(store.serve(FileRequest::KeepDebrief(text))),
            Output::Log(entry) => drop(store.serve(FileRequest::AppendLog(entry))),
            Output::Wipe(seat) => drop(self.heard.insert(seat, WIPED.to_owned())),
            other => self.others.push(other),
        }
        None
    }

    /// What a seat has been sent since this was last asked.
    pub fn heard(&mut self, seat: SeatId) -> String {
        self.heard.remove(&seat).unwrap_or_default()
    }

    /// Types lines at a seat, each taking its turn, and returns what the seat is sent meanwhile.
    pub fn at(&mut self, seat: SeatId, lines: &str) -> String {
        self.heard(seat);
        for line in lines.split(';') {
            self.busy = Some(seat);
            self.feed(Input::Line(seat, line.to_owned()));
            if self.busy.is_some() {
                self.feed(Input::Turn);
            }
        }
        self.heard(seat)
    }

    /// Types lines, parted by `;`, at port 0.
    pub fn crew(&mut self, lines: &str) -> String {
        self.at(CREW, lines)
    }

    /// Types lines at the GM's desk, where they take no turn.
    pub fn gm(&mut self, lines: &str) -> String {
        self.at(SeatId::CONSOLE, lines)
    }

    /// Types lines at the GM's desk that must not be refused.
    #[track_caller]
    pub fn stage(&mut self, lines: &str) -> &mut Self {
        let heard = self.gm(lines);
        assert!(!heard.lines().any(|line| line.starts_with("? ")), "{heard}");
        self
    }

    /// Lets turns pass, and returns what port 0 is sent meanwhile.
    pub fn wait(&mut self, turns: u32) -> String {
        self.heard(CREW);
        (0..turns).for_each(|_| self.feed(Input::Turn));
        self.heard(CREW)
    }

    /// Lets turns pass until `done`, and returns how many that took.
    #[track_caller]
    pub fn until(&mut self, most: u32, done: impl Fn(&Self) -> bool) -> u32 {
        for turns in 0..=most {
            if done(self) {
                return turns;
            }
            self.feed(Input::Turn);
        }
        panic!(
            "not within {most} turns; port 0 heard:\n{}",
            self.heard(CREW)
        );
    }

    pub fn turns(&self) -> u64 {
        self.game.universe().turns
    }

    /// A ship's true state.
    pub fn ship(&self, id: &str) -> &Ship {
        let universe = self.game.universe();
        &universe[universe.ship_named(id).unwrap()]
    }

    pub fn function(&self, id: &str, name: &str) -> Function {
        let ship = self.ship(id);
        *ship.function(ship.class.function_named(name).unwrap()).0
    }

    /// A ship's shields: front, right, back and left.
    pub fn shields(&self, id: &str) -> [u32; 4] {
        Facing::ALL.map(|facing| self.ship(id).shield(facing).strength())
    }

    pub fn distance(&self, a: &str, b: &str) -> u32 {
        self.ship(a).position.distance(self.ship(b).position)
    }
}
