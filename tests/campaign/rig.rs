//! Plays a campaign the way the host does, and keeps what each terminal is sent.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use bridgecrew::contract::{Input, SaveRequest, SeatId};
use bridgecrew::games::campaign::{self, Archive, Campaign, Served, State};

use bridgecrew::store::Stored;

use crate::driver::Driver;
pub use crate::driver::WIPED;
pub use crate::text::{has, lacks};

pub const PROVING: &str = include_str!("proving.toml");

/// Where FLEET and RAIDERS are played, and a terminal at which nobody is.
pub const US: SeatId = SeatId::Port(0);
pub const THEM: SeatId = SeatId::Port(1);
pub const SPARE: SeatId = SeatId::Port(2);

/// A third side, which the computer plays.
pub const CORSAIRS: &str =
    "[[side]]\nname = 'CORSAIRS'\nprefix = 'C'\ncapital = 'ARISTOTLE'\nbuilds = ['BASTION']\n";

/// A location so many light-years east and north of an empty part of space.
pub fn at(east: i32, north: i32) -> String {
    format!("{}.{}", (700 + east) * 500, (400 + north) * 500)
}

/// A campaign file's entry for some units of FLEET, or of RAIDERS.
pub fn ours(designs: &str, place: &str) -> String {
    units("FLEET", designs, place)
}

pub fn theirs(designs: &str, place: &str) -> String {
    units("RAIDERS", designs, place)
}

pub fn units(side: &str, designs: &str, place: &str) -> String {
    format!(
        "[[unit]]\nside = '{side}'\nat = '{place}'\ndesigns = {:?}\n",
        Vec::from_iter(designs.split(' '))
    )
}

pub fn planet(star: &str, keys: &str) -> String {
    format!(
        "[[planet]]\nstar = '{star}'\n{}\n",
        keys.replace(", ", "\n")
    )
}

/// A disk that holds only the latest state, and can be made full.
struct Memory {
    saved: Arc<Mutex<State>>,
    full: Arc<AtomicBool>,
}

impl Archive for Memory {
    fn keep(&self, state: &State) -> anyhow::Result<()> {
        anyhow::ensure!(!self.full.load(Ordering::Relaxed), "the disk is full");
        *self.saved.lock().unwrap() = state.clone();
        Ok(())
    }

    fn tend(&self, _: &State) -> anyhow::Result<()> {
        Ok(())
    }

    fn serve(&self, _: &SaveRequest, now: &State) -> anyhow::Result<Served> {
        self.keep(now).map(|()| Served::default())
    }

    fn rescue(&self, _: &State) -> String {
        "Rescued".to_owned()
    }
}

pub struct Rig {
    driver: Driver<Campaign>,
    /// What is on the disk, and whether the disk is full.
    pub saved: Arc<Mutex<State>>,
    pub disk_full: Arc<AtomicBool>,
}

crate::drives!(Rig, Campaign);

impl Rig {
    /// A host that has just started, with no side open.
    pub fn hosting(state: State) -> Self {
        let (saved, disk_full) = (
            Arc::new(Mutex::new(state.clone())),
            Arc::<AtomicBool>::default(),
        );
        let memory = Memory {
            saved: Arc::clone(&saved),
            full: Arc::clone(&disk_full),
        };
        let mut driver = Driver::new(Campaign::new(state, Arc::new(memory)), 3);
        for seat in [US, THEM, SPARE, SeatId::CONSOLE] {
            driver.feed(Input::Attached(seat));
        }
        Self {
            driver,
            saved,
            disk_full,
        }
    }

    pub fn state(entries: &[String], seed: u64) -> State {
        campaign::parse("test", &(PROVING.to_owned() + &entries.concat()), seed).unwrap()
    }

    /// The proving war with both sides open, and nothing left to their staffs.
    pub fn with(entries: &[String]) -> Self {
        Self::opened(Self::state(entries, 1))
    }

    /// The same, with some text in the campaign file replaced.
    pub fn edited(edits: &[(&str, &str)], entries: &[String]) -> Self {
        let text = edits.iter().fold(PROVING.to_owned(), |text, (old, new)| {
            text.replacen(old, new, 1)
        });
        Self::opened(campaign::parse("test", &(text + &entries.concat()), 1).unwrap())
    }

    pub fn opened(state: State) -> Self {
        let mut rig = Self::hosting(state);
        rig.order("OPEN FLEET;ours;ours;MANUAL ALL")
            .counter("OPEN RAIDERS;theirs;theirs;MANUAL ALL");
        rig
    }

    /// A new host that has only what was saved, by way of bytes.
    pub fn restarted(&self) -> Self {
        let mut bytes = Vec::new();
        ciborium::into_writer(&self.saved.lock().unwrap().clone().pack(), &mut bytes).unwrap();
        Self::hosting(State::unpack(ciborium::from_reader(&bytes[..]).unwrap()).unwrap())
    }

    /// Types lines, parted by `;`, and returns all that the seat has been sent since it was last asked.
    pub fn type_at(&mut self, seat: SeatId, lines: &str) -> String {
        for line in lines.split(';') {
            // An order on the bridge waits one tick, and a password after too many tries up to three.
            assert!(self.enter(seat, line, 3), "{line} got no prompt");
        }
        self.heard(seat)
    }

    /// The same, with only what follows.
    pub fn ask(&mut self, seat: SeatId, lines: &str) -> String {
        self.heard(seat);
        self.type_at(seat, lines)
    }

    pub fn us(&mut self, lines: &str) -> String {
        self.ask(US, lines)
    }

    pub fn gm(&mut self, lines: &str) -> String {
        self.ask(SeatId::CONSOLE, lines)
    }

    pub fn them(&mut self, lines: &str) -> String {
        self.ask(THEM, lines)
    }

    #[track_caller]
    fn obeyed(&mut self, seat: SeatId, lines: &str) -> &mut Self {
        let heard = self.ask(seat, lines);
        assert!(!heard.lines().any(|line| line.starts_with("? ")), "{heard}");
        self
    }

    /// Gives FLEET orders that must not be refused.
    #[track_caller]
    pub fn order(&mut self, lines: &str) -> &mut Self {
        self.obeyed(US, lines)
    }

    /// The same for RAIDERS.
    #[track_caller]
    pub fn counter(&mut self, lines: &str) -> &mut Self {
        self.obeyed(THEM, lines)
    }

    /// Has the GM play turns, and returns FLEET's news of the last.
    #[track_caller]
    pub fn turns(&mut self, turns: u32) -> String {
        self.obeyed(SeatId::CONSOLE, &format!("TURN {turns}"))
            .us("NEWS")
    }

    /// Lets the bridge's clock tick until FLEET is back at the campaign's prompt, and returns what it heard.
    #[track_caller]
    pub fn fight_it_out(&mut self) -> String {
        for _ in 0..1000 {
            if self.prompts[&US].0 == "FLEET> " {
                return self.heard(US);
            }
            self.feed(Input::Turn);
        }
        panic!("the battle never ended:\n{}", self.heard(US));
    }
}
