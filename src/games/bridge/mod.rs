//! The game of Bridge Crew as its players meet it: seats, commands, reports and notices.
//!
//! [`Bridge`] is the whole game as one serialisable value. It knows nothing of bytes or devices.

mod commands;
mod console;
mod crew;
mod crew_mut;
mod embedding;
mod ending;
mod explain;
mod files;
mod gm;
mod notices;
mod officers;
mod panel;
mod queue;
mod radio;
mod reports;
mod saving;
mod seats;
mod story;
mod tour;
mod turn;
mod view;
mod watch;

pub use commands::reference;
pub use embedding::Company;
pub use gm::foresight::may_rewind;
pub use seats::dealing::DEALS;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::common::document::Document;
use crate::contract::panel::Panel;
use crate::contract::scene::Overview;
use crate::contract::scene::{Console, Scene};
use crate::contract::{CrewScene, Game, Input, Message, Output, PortStatus, SeatId, Station, Tone};
use crate::starship::captain::{Mind, Obedience, Roster};
use crate::starship::scenario::{Catalogue, Scenario, Story};
use crate::starship::sim::{Relation, ShipId, Universe};
use console::truth::Truth;
use crew::{Crew, CrewId};
use crew_mut::CrewMut;
use gm::desk::Desk;
use gm::hurry::Hurry;
use seats::Seats;
use seats::handover::Shown;
use story::Progress;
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
    /// One crew, or several that oppose each other. The plot is about the first.
    crews: Vec<Crew>,
    seats: Seats,
    clock: Clock,
    /// Whether the GM has changed something that the sensors have not caught up with.
    #[serde(default)]
    is_staged: bool,
    /// The tour that it is part of.
    #[serde(default)]
    tour: Option<Box<tour::Tour>>,
    /// In a campaign's battle, the name of the first crew's side. Such a battle cannot be rewound, and
    /// computer captains finish it if the crew dies.
    #[serde(skip)]
    embedded_for: Option<String>,
    /// Whether the GM has just been told that QUIT would lose some play.
    #[serde(skip)]
    is_warned_of_loss: bool,
    #[serde(skip)]
    hurry: Option<Hurry>,
    #[serde(skip)]
    truth: Truth,
    /// The outputs gathered so far for the input being handled.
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
            tour: None,
            embedded_for: None,
            is_warned_of_loss: false,
            hurry: None,
            crews: (scenario.crews.into_iter())
                .map(|plan| Crew::new(plan, &universe))
                .collect(),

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

    /// What each crew's main console shows.
    pub fn consoles(&self) -> Vec<Console> {
        let crews = self.crew_ids();
        crews
            .map(|crew| Console {
                dock: tour::reports::dock(self),
                ..console::of(self.view_of(crew))
            })
            .collect()
    }

    fn crew_ids(&self) -> impl Iterator<Item = CrewId> + use<> {
        (0..self.crews.len()).map(CrewId)
    }

    fn crew_of(&self, ship: ShipId) -> Option<CrewId> {
        self.crews
            .iter()
            .position(|crew| crew.ship == ship)
            .map(CrewId)
    }

    /// The crew that gets a message sent to `ship`. The crew may since have moved to a friendly ship.
    fn crew_addressed_as(&self, ship: ShipId) -> CrewId {
        let is_friend = |crew: &CrewId| {
            self.universe.relation(self.crews[crew.0].ship, ship) == Relation::Friend
        };
        let crew = self.crew_of(ship).or(self.crew_ids().find(is_friend));
        crew.unwrap_or(CrewId::FIRST)
    }

    /// Makes a ship obey the first crew if it is on that crew's side, and otherwise never.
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

    fn say(&mut self, seat: SeatId, tone: Tone, text: impl Into<Document>) {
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

    fn say_to_each(
        &mut self,
        seats: impl IntoIterator<Item = SeatId>,
        tone: Tone,
        text: impl Into<Document>,
    ) {
        let text = text.into();
        for seat in seats {
            self.say(seat, tone, &text);
        }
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
            Input::Answer(seat, answer) => self.finish(seat, answer),
        }
        for seat in self.seats.such(|seat| seat.shown != Shown::to(seat)) {
            self.keep_terminal_current(seat);
        }
        std::mem::take(&mut self.out)
    }

    fn is_guest(&self, seat: SeatId) -> bool {
        self.seats
            .all
            .get(&seat)
            .is_some_and(|seat| seat.is_visitor())
    }

    fn has_panels(&self) -> bool {
        true
    }

    fn panel(&self, id: SeatId, columns: usize, page: usize) -> Option<Panel> {
        let seat = self.seats.all.get(&id).filter(|seat| !seat.is_visitor())?;
        let stations: Vec<_> = Station::ALL
            .into_iter()
            .filter(|&station| seat.works(station))
            .collect();
        (!stations.is_empty()).then(|| panel::of(self.view_of(seat.crew), &stations, columns, page))
    }

    fn remembered_ports(&self) -> Vec<PortStatus> {
        self.seats.ports.clone()
    }

    fn crews(&self) -> Vec<CrewScene> {
        let crews = self.crew_ids().map(|id| CrewScene {
            number: id.0 + 1,
            has_rivals: self.crews.len() > 1,
            seats: (self.seats).such(|seat| Shown::to(seat).crew == Some(id)),
            console: console::of(self.view_of(id)),
        });
        crews.collect()
    }

    fn overview(&self) -> Option<Overview> {
        Some(gm::overview::of(self))
    }

    fn scenes(&self) -> Vec<Scene> {
        self.consoles().into_iter().map(Scene::from).collect()
    }
}
