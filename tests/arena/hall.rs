//! An arena, driven as the host drives it.

use bridgecrew::contract::scene::{Contest, Status};
use bridgecrew::contract::{
    Game, Input, Output, PortKind, PortState, PortStatus, SeatId, SeatPlan,
};
use bridgecrew::games::arena::{Arena, Settings};

pub const OPEN: Settings = Settings {
    seed: 1,
    bots: Vec::new(),
    rounds: 600,
    open: true,
    pause: 5,
    matches: None,
    entrants: None,
    is_lock_step: false,
    grace: 0,
    tournament: None,
};

pub fn refereed() -> Settings {
    Settings {
        open: false,
        ..OPEN
    }
}

pub struct Hall {
    pub arena: Arena,
    /// All that the console has been told.
    pub console: String,
    pub closed: bool,
    /// Whether it has asked for its next round at once.
    pub hurries: bool,
}

impl Hall {
    pub fn new(settings: Settings, callers: u16) -> Self {
        let mut hall = Self {
            arena: Arena::new(settings),
            console: String::new(),
            closed: false,
            hurries: false,
        };
        hall.give(Input::Seated(SeatId::CONSOLE, SeatPlan::default()));
        (0..callers).for_each(|port| hall.call(port));
        hall
    }

    /// What ports are sent.
    pub fn give(&mut self, input: Input) -> Vec<(u16, String)> {
        let mut replies = Vec::new();
        for output in self.arena.handle(input) {
            match output {
                Output::Say(SeatId::Port(port), message) => {
                    replies.push((port, message.text.to_string()))
                }
                Output::Say(_, message) => self.console += &format!("{}\n", message.text),
                Output::Quit => self.closed = true,
                Output::Hurry => self.hurries = true,
                _ => {}
            }
        }
        replies
    }

    pub fn call(&mut self, port: u16) {
        let plan = SeatPlan {
            rejoin_code: Some(String::new()),
            ..SeatPlan::default()
        };
        assert_eq!(self.give(Input::Seated(SeatId::Port(port), plan)), []);
    }

    pub fn hang_up(&mut self, port: u16) {
        self.give(Input::Ports(vec![PortStatus {
            seat: SeatId::Port(port),
            kind: PortKind::Network,
            device: String::new(),
            settings: String::new(),
            label: String::new(),
            state: PortState::Down(String::new()),
            silent_for: None,
            chain: None,
        }]));
    }

    pub fn send(&mut self, port: u16, line: &str) {
        assert_eq!(
            self.give(Input::Line(SeatId::Port(port), line.to_owned())),
            []
        );
    }

    pub fn ask(&mut self, port: u16, line: &str) -> String {
        self.send(port, line);
        self.give(Input::Turn)
            .into_iter()
            .map(|(_, text)| text)
            .collect()
    }

    pub fn order(&mut self, line: &str) {
        self.give(Input::Line(SeatId::CONSOLE, line.to_owned()));
    }

    pub fn wait(&mut self, rounds: u32) {
        (0..rounds).for_each(|_| drop(self.give(Input::Turn)));
    }

    pub fn blow_up(&mut self, port: u16) {
        self.ask(port, "BOMB 0 0 200");
        assert_eq!(self.ask(port, "BOMB 0 0 200"), "You are dead");
    }

    pub fn contest(&self) -> Contest {
        self.arena.contest()
    }

    pub fn statuses(&self) -> Vec<Status> {
        self.contest()
            .standings
            .iter()
            .map(|ship| ship.status)
            .collect()
    }

    #[track_caller]
    pub fn assert_told(&self, text: &str) {
        assert!(
            self.console.contains(text),
            "no {text:?} in:\n{}",
            self.console
        );
    }
}
