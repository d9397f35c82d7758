//! The arena, in which programs fly the ships: W. D. Morgan's MASCOT of 1987.
//!
//! The physics is in [`Universe`], and the wire format in [`Command`] and [`Reply`]. [`Arena`]
//! runs matches on them as a [`Game`]. `docs/arena.md` is the manual.

mod bot;
mod bout;
mod command;
mod director;
mod entrant;
mod entries;
mod organiser;
mod picture;
mod referee;
mod reply;
mod round;
pub mod rules;
mod series;
mod ship;
mod space;
mod standings;
mod universe;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub use command::{Bomb, Command};
pub use reply::{Reply, Report, Scan};
pub use ship::{Radio, Ship, ShipNumber};
pub use space::{Direction, Position, Vector};
pub use universe::{Burst, Universe};

use crate::common::dice::Dice;
use crate::common::document::Document;
use crate::contract::scene::{Scene, Volume};
use crate::contract::{Discipline, Game, Input, Message, Output, SeatId, Tone};
use bot::Bot;
use bout::Bout;
use director::Director;
use entrant::{Entrant, Pilot};
use referee::Stage;
use series::Absentee;

/// The most built-in opponents.
pub const MAX_BOTS: u16 = 64;
/// Bots count from here, which leaves the low numbers to programs.
const FIRST_BOT: u16 = 101;
/// How many notices the main console is given.
const NOTICES: usize = 8;

/// How an arena is run.
#[derive(Clone, Debug)]
pub struct Settings {
    /// Decides where ships start and what bots do.
    pub seed: u64,
    /// How many built-in opponents fly.
    pub bots: u16,
    /// The most rounds in a match.
    pub rounds: u32,
    /// Whether matches start by themselves and take ships at any time. If not, the organiser
    /// starts each, and its entries close with its first kill.
    pub open: bool,
    /// For how many rounds a result is shown before an open arena goes on, or any arena ends.
    pub pause: u32,
    /// After how many matches the arena ends, if it does.
    pub matches: Option<u32>,
}

/// A series of matches.
#[derive(Debug)]
pub struct Arena {
    settings: Settings,
    dice: Dice,
    entrants: BTreeMap<ShipNumber, Entrant>,
    /// How many programs have ever been seated.
    seated: u64,
    /// The programs with wins that have hung up, keyed by name in capitals.
    absentees: BTreeMap<String, Absentee>,
    /// How many callers have hung up since this match began.
    hang_ups: u32,
    organisers: BTreeSet<SeatId>,
    /// Which match it is, from 1.
    number: u32,
    bout: Bout,
    stage: Stage,
    frozen: bool,
    /// Rounds played in all matches.
    clock: u64,
    director: Director,
    colour: u8,
    volume: Volume,
    notices: VecDeque<String>,
    outputs: Vec<Output>,
}

impl Arena {
    /// An arena with only its bots in it.
    pub fn new(settings: Settings) -> Self {
        let bots = (0..settings.bots).map(|index| {
            let bot = Bot::new(index.into());
            let entrant = Entrant::new(bot.name(), Pilot::Bot(bot));
            (ShipNumber(FIRST_BOT + index), entrant)
        });
        let mut arena = Self {
            dice: Dice::new(settings.seed),
            entrants: bots.collect(),
            settings,
            seated: 0,
            absentees: BTreeMap::new(),
            hang_ups: 0,
            organisers: BTreeSet::new(),
            number: 0,
            bout: Bout::default(),
            stage: Stage::Lobby,
            frozen: false,
            clock: 0,
            director: Director::default(),
            colour: 0,
            volume: Volume::default(),
            notices: VecDeque::new(),
            outputs: Vec::new(),
        };
        if arena.settings.open {
            arena.start_match();
        }
        arena
    }

    fn title(&self, number: ShipNumber) -> String {
        format!("{number} {}", self.entrants[&number].name)
    }

    fn say(&mut self, seat: SeatId, tone: Tone, text: impl Into<Document>) {
        (self.outputs).push(Output::Say(seat, Message::new(tone, text)));
    }

    fn tell_organisers(&mut self, text: impl Into<Document>) {
        let text = text.into();
        for seat in self.organisers.clone() {
            self.say(seat, Tone::Notice, &text);
        }
    }

    /// Tells the organisers and the room.
    fn announce(&mut self, text: String) {
        self.tell_organisers(&text);
        if self.notices.len() == NOTICES {
            self.notices.pop_front();
        }
        self.notices.push_back(text);
    }
}

impl Game for Arena {
    fn handle(&mut self, input: Input) -> Vec<Output> {
        match input {
            Input::Seated(seat @ SeatId::Gm(_), _) => drop(self.organisers.insert(seat)),
            Input::Attached(seat @ SeatId::Gm(_)) => self.greet(seat),
            Input::Line(seat @ SeatId::Gm(_), line) => self.take_order(seat, &line),
            Input::Answer(seat, answer) => self.pass_on(seat, answer),
            Input::Seated(seat, plan) => self.seat(seat, plan.rejoin_code.is_some()),
            Input::Attached(seat) => self.hold(seat, None),
            Input::Line(seat, line) => self.hold(seat, Some(line)),
            Input::Ports(ports) => self.note_ports(&ports),
            Input::Trouble(text) => self.tell_organisers(&text),
            Input::Finished(..) => {}
            Input::Turn => self.play_round(),
            Input::Interrupt(_) => {}
        }
        std::mem::take(&mut self.outputs)
    }

    fn discipline(&self) -> Discipline {
        Discipline::Programs
    }

    fn is_guest(&self, seat: SeatId) -> bool {
        self.is_silent(seat)
    }

    fn scenes(&self) -> Vec<Scene> {
        vec![self.contest().into()]
    }
}
