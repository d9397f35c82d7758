//! A game of a shipped mission, with one terminal and a record of what was typed and told.

use bridgecrew::contract::{Input, SeatId, SeatPlan, Station};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario::Scenario;
use bridgecrew::starship::sim::{Ship, ShipId, Universe};

use super::work::{Work, port_of};
use crate::driver::Driver;

/// The seat that starts with every station of the first crew.
pub const CREW: SeatId = SeatId::Port(0);

/// No mission may last longer than six hours.
const LONGEST: u64 = 10_800;

pub struct Table {
    driver: Driver<Bridge>,
    /// All that was typed and told, a line at a time, each after its turn's number.
    pub transcript: String,
    /// What was typed, as a script for `bridgecrew run`.
    pub script: String,
    /// The turns in which the main console gave the captain nothing to do, or no time to do it in.
    pub aimless: Vec<u64>,
    /// Whether to look for those, which is slow.
    pub watches: bool,
    /// If each station has a terminal of its own, the turns in which it had something to decide or report.
    pub work: Option<Work>,
    /// Turns since the script's last line.
    waited: u32,
}

crate::drives!(Table, Bridge);

impl Table {
    pub fn new(scenario: &Scenario, seed: u64) -> Self {
        Self::of(Bridge::new(scenario.clone(), seed, Start::Running))
    }

    pub fn of(game: Bridge) -> Self {
        Self {
            driver: Driver::new(game, 2),
            work: None,
            transcript: String::new(),
            script: String::new(),
            aimless: Vec::new(),
            watches: false,
            waited: 0,
        }
    }

    /// A game in which the work of each station is noted. Lines for port 0 go to the station that they belong to.
    pub fn dealt(scenario: &Scenario, seed: u64) -> Self {
        let mut table = Self::new(scenario, seed);
        for station in Station::ALL {
            let port = port_of(station);
            table.feed(Input::Seated(port, SeatPlan::default()));
            table.gm(&format!("GIVE {station} {port}"));
        }
        table.driver.said.clear();
        table.work = Some(Work::default());
        table
    }

    /// Types a line at port 0 or, if that is refused, at the station that the refusal names.
    fn route(&mut self, line: &str) {
        let (before, turn) = (self.driver.said.len(), self.universe().turns);
        self.driver.enter(CREW, line, 1);
        let refusal = self.driver.said[before..]
            .iter()
            .find_map(|(_, said)| said.split_once(" belongs to "));
        if let Some(station) =
            refusal.and_then(|(_, rest)| Station::from_code(rest.split(',').next()?))
        {
            self.driver.said.truncate(before);
            self.driver.enter(port_of(station), line, 1);
            let is_refused = self.driver.said[before..]
                .iter()
                .any(|(seat, said)| *seat == port_of(station) && said.starts_with("? "));
            self.work
                .iter_mut()
                .filter(|_| !is_refused)
                .for_each(|work| work.note(station, turn));
        }
    }

    pub fn universe(&self) -> &Universe {
        self.game.universe()
    }

    pub fn own(&self) -> (ShipId, &Ship) {
        let id = self.universe().ship_named("F0").unwrap();
        (id, &self.universe()[id])
    }

    pub fn is_over(&self) -> bool {
        assert!(
            self.universe().turns < LONGEST,
            "no ending came:\n{}",
            self.transcript
        );
        self.game.outcome().is_some()
    }

    /// Types a line, and lets its turn pass if it takes one.
    pub fn enter(&mut self, seat: SeatId, line: &str) {
        self.write_wait();
        self.script += &format!("{seat}: {line}\n");
        self.transcript += &format!("{:5} {seat}> {line}\n", self.universe().turns);
        if seat == CREW && self.work.is_some() {
            self.route(line);
        } else {
            self.driver.enter(seat, line, 1);
        }
        self.transcribe();
    }

    pub fn wait(&mut self) {
        self.waited += 1;
        self.tick(1);
        self.transcribe();
    }

    /// Types nothing until the mission ends, and says whether it was won.
    pub fn sit_out(&mut self) -> bool {
        while !self.is_over() {
            self.wait();
        }
        self.write_wait();
        self.game.outcome() == Some(true)
    }

    fn write_wait(&mut self) {
        match std::mem::take(&mut self.waited) {
            0 => {}
            turns => self.script += &format!("wait {turns}\n"),
        }
    }

    fn transcribe(&mut self) {
        let turn = self.universe().turns;
        if self.watches && !self.is_over() {
            let story = self.game.consoles().remove(0).story;
            let is_asked = story
                .message
                .is_some_and(|message| message.seconds.is_some());
            if !is_asked
                && (story.deadlines.is_empty()
                    || (story.objectives.is_empty() && story.deadlines[0].seconds > 60))
            {
                self.aimless.push(turn);
            }
        }
        if let Some(work) = &mut self.work {
            work.hear(&self.driver.said, turn);
        }
        for (seat, line) in self.driver.said.drain(..) {
            self.transcript += &format!("{turn:5} {seat}| {line}\n");
        }
    }
}
