//! The arena, in which programs fly the ships: W. D. Morgan's MASCOT of 1987.
//!
//! The physics is in [`Universe`], and the wire format in [`Command`] and [`Reply`]. [`Arena`]
//! runs matches on them as a [`Game`]. `docs/arena.md` is the manual.

mod archive;
mod bot;
mod bout;
mod command;
mod director;
mod entrant;
mod entries;
mod organiser;
mod pace;
mod picture;
mod referee;
mod reply;
mod round;
pub mod rules;
mod series;
mod ship;
mod space;
mod standings;
mod steward;
mod tournament;
mod universe;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub use bot::{bot_kinds, bots, is_bot};
pub use command::{Bomb, Command};
pub use pace::TICKS_A_LIMIT;
pub use reply::{Reply, Report, Scan};
pub use ship::{Radio, Ship, ShipNumber};
pub use space::{Direction, Position, Vector};
pub use tournament::{Format, Played, Side, Tournament};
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
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// Decides where ships start and what bots do.
    pub seed: u64,
    /// The names of the built-in opponents.
    pub bots: Vec<String>,
    /// The most rounds in a match.
    pub rounds: u32,
    /// Whether matches start by themselves and take ships at any time. If not, the organiser
    /// starts each, and its entries close with its first kill.
    pub open: bool,
    /// For how many ticks of the clock a result is shown before an open arena goes on, or any arena ends.
    pub pause: u32,
    /// After how many matches the arena ends, if it does.
    pub matches: Option<u32>,
    /// How many entrants the first match waits for, after which it starts by itself.
    pub entrants: Option<usize>,
    /// Whether rounds follow the programs' commands. A tick is then one of [`TICKS_A_LIMIT`] in their time limit.
    pub is_lock_step: bool,
    /// For how many ticks a tournament's match is held for a program that has hung up.
    pub grace: u32,
    /// The tournament to start or go on with.
    pub tournament: Option<Tournament>,
}

/// A series of matches.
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
    tournament: Option<Tournament>,
    /// Whether the organisers have been told who the next match is waiting for.
    has_called: bool,
    /// Ticks for which the match is held.
    grace: u32,
    /// Ticks for which this round has waited for commands, in lock step.
    waited: u32,
    archive: Option<archive::Archive>,
    outputs: Vec<Output>,
}

impl Arena {
    /// An arena with only its bots in it.
    pub fn new(mut settings: Settings) -> Self {
        let bots = (FIRST_BOT..)
            .zip(&settings.bots)
            .filter_map(|(number, name)| {
                Some((
                    ShipNumber(number),
                    Entrant::new(name, Pilot::Bot(Bot::named(name)?)),
                ))
            });
        let (entrants, tournament) = (bots.collect(), settings.tournament.take());
        let mut arena = Self {
            dice: Dice::new(settings.seed),
            entrants,
            settings,
            seated: 0,
            absentees: BTreeMap::new(),
            hang_ups: 0,
            organisers: BTreeSet::new(),
            number: tournament
                .as_ref()
                .map_or(0, |tournament| tournament.played.len() as u32),
            tournament,
            has_called: false,
            grace: 0,
            waited: 0,
            archive: None,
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
        if arena.settings.open && arena.settings.entrants.is_none() && arena.tournament.is_none() {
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
            Input::Finished(_, answer) => self.finish_writing(answer),
            Input::Turn => self.tick(),
            Input::Interrupt(_) => {}
        }
        self.tend_archive();
        self.outputs.extend(self.is_due().then_some(Output::Hurry));
        std::mem::take(&mut self.outputs)
    }

    fn can_hurry(&self) -> bool {
        self.archive.as_ref().is_none_or(archive::Archive::has_room)
    }

    fn close(&mut self) -> Vec<Output> {
        self.last_jobs()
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
