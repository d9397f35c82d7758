//! Plays a game the way the host does, and keeps what each terminal is sent.

use bridgecrew::contract::scene::Console;
use bridgecrew::contract::{Input, SeatId};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario::{self, Scenario};
use bridgecrew::starship::sim::{Facing, Function, Ship};

use crate::driver::Driver;
pub use crate::driver::WIPED;
pub use crate::text::{has, lacks, words};

/// The seat that starts with every station.
pub const CREW: SeatId = SeatId::Port(0);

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
    pub driver: Driver<Bridge>,
}

crate::drives!(Rig, Bridge);

impl Rig {
    pub fn new(scenario: Scenario, seed: u64) -> Self {
        Bridge::vet(&scenario).unwrap();
        let driver = Driver::new(Bridge::new(scenario, seed, Start::Running), 4);
        Self { driver }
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

    /// The same, with gear.
    pub fn geared(entries: &[String], seed: u64) -> Self {
        let text = scenario_text(entries).replace("'classes', ", "'classes', 'gear', ");
        Self::new(scenario::parse("test", &text).unwrap(), seed)
    }

    pub fn seeded(entries: &[String], seed: u64) -> Self {
        Self::new(
            scenario::parse("test", &scenario_text(entries)).unwrap(),
            seed,
        )
    }

    /// Types lines, parted by `;`, at port 0.
    pub fn crew(&mut self, lines: &str) -> String {
        self.at(CREW, lines)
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
        self.tick(turns);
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

    /// The first crew's main console.
    pub fn console(&self) -> Console {
        self.game.consoles().remove(0)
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

/// A scenario's entry for terrain, so many TSU east and north of 500000.500000.
pub fn terrain(name: &str, kind: &str, (east, north): (i32, i32), radius: u32) -> String {
    let (x, y) = (500_000 + east, 500_000 + north);
    format!("[[terrain]]\nname = '{name}'\nkind = '{kind}'\nat = '{x}.{y}'\nradius = {radius}\n")
}
