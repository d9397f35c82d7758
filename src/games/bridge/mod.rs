//! The game of Bridge Crew as its players meet it: seats, commands, reports and notices.
//!
//! [`Bridge`] is the whole game as one serialisable value. It knows nothing of bytes or devices.

mod call;
mod commands;

mod crew;
mod dealing;
mod desk;
mod dispatch;
mod embedding;
mod ending;
mod explain;
mod foresight;
mod gm_line;
mod handover;
mod hurry;

mod cues;
mod line;
mod macros;
mod notices;
mod officers;
mod queue;
mod quitting;
mod radio;
pub mod reference;
mod reports;
mod reseating;
mod saving;
mod scene;
mod seating;
mod seats;
mod staging;
mod story;
mod truth;
mod turn;
mod view;
mod watch;

pub use foresight::may_rewind;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::contract::scene::Scene;
use crate::contract::{Game, Input, Message, Output, PortStatus, SeatId, Station, Tone};
use crate::starship::captain::{Mind, Obedience, Roster};
use crate::starship::scenario::{Catalogue, CrewPlan, Scenario, Story};
use crate::starship::sim::{Relation, Ship, ShipId, Universe};
use crew::{Crew, CrewId};
use desk::Desk;
use handover::Shown;
use hurry::Hurry;
use seats::Seats;
use story::{NARRATOR, Progress};
use truth::Truth;
use turn::Clock;

/// How the clock starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// Turns pass at once.
    Running,
    /// The universe waits for the GM's RESUME.
    Lobby,
}

/// A game in progress.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bridge {
    universe: Universe,
    /// Each ship's standing orders, in the universe's order.
    minds: Vec<Mind>,
    roster: Roster,
    classes: Arc<Catalogue>,
    story: Story,
    progress: Progress,
    desk: Desk,
    /// One crew, or two that oppose each other.
    crews: Vec<Crew>,
    /// The crew whose command or news is in hand. Between inputs it is the first.
    #[serde(skip)]
    serving: CrewId,
    seats: Seats,
    clock: Clock,
    /// Whether the GM has changed something that the sensors have not caught up with.
    #[serde(default)]
    is_staged: bool,
    /// Whether it is a campaign's battle, which cannot be rewound, and is left to the captains if the crew dies.
    #[serde(skip)]
    is_embedded: bool,
    /// Whether the GM has just been told that QUIT would lose some play.
    #[serde(skip)]
    is_warned_of_loss: bool,
    #[serde(skip)]
    hurry: Option<Hurry>,
    #[serde(skip)]
    truth: Truth,
    /// What the input in hand has produced so far.
    #[serde(skip)]
    out: Vec<Output>,
}

impl Bridge {
    /// Starts a mission. The seed and the inputs decide everything that follows.
    pub fn new(scenario: Scenario, seed: u64, start: Start) -> Self {
        let scenario = scenario.seeded(seed);
        let mut universe = scenario.universe;
        Self {
            progress: Progress::new(&scenario.story.plot, &mut universe.dice),
            classes: scenario.classes,
            desk: Desk::default(),
            is_staged: false,
            is_embedded: false,
            is_warned_of_loss: false,
            hurry: None,
            crews: (scenario.crews.into_iter())
                .map(|plan| Crew::new(plan, &universe))
                .collect(),
            serving: CrewId::FIRST,
            universe,
            minds: scenario.minds,
            roster: scenario.roster,
            story: scenario.story,
            seats: Seats::default(),
            clock: match start {
                Start::Running => Clock::Running,
                Start::Lobby => Clock::Lobby,
            },
            truth: Truth::default(),
            out: Vec::new(),
        }
    }

    /// Gives every station to an automatic officer, under a computer captain.
    pub fn automate(&mut self) {
        self.for_each_crew(|game| {
            Station::ALL
                .into_iter()
                .for_each(|station| game.give_auto(station))
        });
    }

    /// Whether the first crew has won or lost, once the mission is over.
    pub fn outcome(&self) -> Option<bool> {
        match self.clock {
            Clock::Over { winner, .. } => Some(winner == Some(CrewId::FIRST)),
            _ => None,
        }
    }

    /// The true state of everything, for tests and benchmarks. Players never see it.
    pub fn universe(&self) -> &Universe {
        &self.universe
    }

    fn crew(&self) -> &Crew {
        &self.crews[self.serving.0]
    }

    fn crew_mut(&mut self) -> &mut Crew {
        &mut self.crews[self.serving.0]
    }

    fn crew_ids(&self) -> impl Iterator<Item = CrewId> + use<> {
        (0..self.crews.len()).map(CrewId)
    }

    /// The crew aboard a ship, if it has one.
    fn crew_of(&self, ship: ShipId) -> Option<CrewId> {
        self.crews
            .iter()
            .position(|crew| crew.ship == ship)
            .map(CrewId)
    }

    /// The crew that a message for a ship is meant for, though it may have moved to a friend since.
    fn crew_addressed_as(&self, ship: ShipId) -> CrewId {
        let is_friend = |crew: &CrewId| {
            self.universe.relation(self.crews[crew.0].ship, ship) == Relation::Friend
        };
        let crew = self.crew_of(ship).or(self.crew_ids().find(is_friend));
        crew.unwrap_or(CrewId::FIRST)
    }

    /// Does something as one crew sees it.
    fn for_crew<T>(&mut self, crew: CrewId, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.serving, crew);
        let result = work(self);
        self.serving = before;
        result
    }

    fn for_each_crew(&mut self, mut work: impl FnMut(&mut Self)) {
        for crew in self.crew_ids() {
            self.for_crew(crew, &mut work);
        }
    }

    /// Does something as the crew that a seat belongs to sees it.
    fn for_seat(&mut self, seat: SeatId, work: impl FnOnce(&mut Self)) {
        if let Some(seat) = self.seats.all.get(&seat) {
            self.for_crew(seat.crew, work);
        }
    }

    /// Does something aboard any ship, as its crew would see it. One is lent if it has none.
    fn aboard_ship<T>(&mut self, ship: ShipId, work: impl FnOnce(&mut Self) -> T) -> T {
        if let Some(crew) = self.crew_of(ship) {
            return self.for_crew(crew, work);
        }
        self.crews
            .push(Crew::new(CrewPlan::bare(ship), &self.universe));
        let result = self.for_crew(CrewId(self.crews.len() - 1), work);
        self.crews.pop();
        result
    }

    /// Puts a ship in the first crew's command if it is on that crew's side, and otherwise out of it.
    fn enlist(&mut self, ship: ShipId) {
        let ours = self.universe[ship].side == self.universe[self.crews[0].ship].side;
        self.minds[ship.0].obedience = if ours {
            Obedience::Always
        } else {
            Obedience::Never
        };
    }

    fn appoint(&mut self, captain: u32, ship: ShipId) {
        self.roster
            .appoint(captain, &mut self.minds[ship.0], ship, &mut self.universe);
    }

    fn shares_chart_with_a_crew(&self, ship: ShipId) -> bool {
        self.crews
            .iter()
            .any(|crew| self.universe[crew.ship].side == self.universe[ship].side)
    }

    /// The crew's ship.
    fn ship(&self) -> &Ship {
        &self.universe[self.crew().ship]
    }

    fn say(&mut self, seat: SeatId, tone: Tone, text: impl Into<String>) {
        if seat == NARRATOR {
            return;
        }
        self.keep_terminal_current(seat);
        let message = Message::new(tone, text);
        for watcher in self.seats.watchers(seat) {
            let copy: Vec<_> = message
                .lines()
                .iter()
                .map(|line| format!("{seat}| {line}"))
                .collect();
            self.out.push(Output::Say(
                watcher,
                Message::new(Tone::Reply, copy.join("\n")),
            ));
        }
        self.out.push(Output::Say(seat, message));
    }

    fn say_to_each(&mut self, seats: impl IntoIterator<Item = SeatId>, tone: Tone, text: &str) {
        for seat in seats {
            self.say(seat, tone, text);
        }
    }

    /// Tells whoever holds any of `stations`, once each.
    fn tell(&mut self, stations: &[Station], tone: Tone, text: &str) {
        self.say_to_each(self.audience(stations, tone), tone, text);
    }
}

impl Game for Bridge {
    fn handle(&mut self, input: Input) -> Vec<Output> {
        match input {
            Input::Seated(seat, plan) => self.seat(seat, plan),
            Input::Attached(seat) => self.for_seat(seat, |game| game.greet(seat)),
            Input::Line(seat, text) => self.receive(seat, &text),
            Input::Interrupt(seat) => self.interrupt(seat),
            Input::Turn => self.tick(),
            Input::Ports(ports) => self.update_ports(ports),
            Input::Trouble(text) => self.tell_gm(&text),
            Input::Finished(..) => {}
            Input::Answer(seat, answer) => self.for_seat(seat, |game| game.finish(seat, answer)),
        }
        for seat in self.seats.such(|seat| seat.shown != Shown::to(seat)) {
            self.keep_terminal_current(seat);
        }
        std::mem::take(&mut self.out)
    }

    fn scene(&self) -> Scene {
        scene::scene(self.view())
    }

    fn is_guest(&self, seat: SeatId) -> bool {
        self.seats
            .all
            .get(&seat)
            .is_some_and(|seat| seat.is_visitor())
    }

    fn remembered_ports(&self) -> Vec<PortStatus> {
        self.seats.ports.clone()
    }

    fn scenes(&mut self) -> Vec<Scene> {
        self.crew_ids()
            .map(|crew| scene::scene(self.view_of(crew)))
            .collect()
    }
}
