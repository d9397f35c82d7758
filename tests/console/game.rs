//! The real game, played from the GM's console, for the scenes that it makes.

use bridgecrew::contract::scene::{Object, Scene};
use bridgecrew::contract::{Game, Input, Output, SeatId, SeatPlan};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario;

pub const SKIRMISH: &str = include_str!("skirmish.toml");

/// The skirmish, with a second crew aboard K1.
pub fn rivals() -> String {
    let scenario = SKIRMISH.replacen("mission = \"attack F0\"", "", 1);
    scenario + "[second_crew]\nship = \"K1\"\n"
}

pub struct Played(pub Bridge);

impl Played {
    pub fn new(scenario: &str) -> Self {
        let scenario = scenario::parse("test", scenario).unwrap();
        let mut game = Bridge::new(scenario, 1, Start::Running);
        game.handle(Input::Seated(SeatId::CONSOLE, SeatPlan::default()));
        Self(game)
    }

    /// Types a line, which takes no turn, and gives the reply.
    pub fn ask(&mut self, line: &str) -> String {
        let outputs = self.0.handle(Input::Line(SeatId::CONSOLE, line.to_owned()));
        let lines = outputs.iter().flat_map(|output| match output {
            Output::Say(_, message) => message.lines(),
            _ => Vec::new(),
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    /// Types lines that must be obeyed.
    #[track_caller]
    pub fn obey(&mut self, lines: &[&str]) -> Scene {
        for line in lines {
            let reply = self.ask(line);
            assert!(!reply.starts_with("? "), "{line}: {reply}");
        }
        self.0.scene()
    }

    /// Has the GM damage a ship until it is destroyed.
    pub fn destroy(&mut self, id: &str) -> Scene {
        let find = |game: &Bridge| {
            game.universe()
                .ships
                .iter()
                .find(|ship| ship.id == id)
                .cloned()
        };
        for function in &find(&self.0).unwrap().class.functions {
            self.ask(&format!("DAMAGE {id} {} 999999", function.name));
        }
        assert!(find(&self.0).unwrap().destroyed);
        self.0.scene()
    }

    /// The scene after each of some turns.
    pub fn play(&mut self, turns: usize) -> Vec<Scene> {
        (0..turns).map(|_| self.turn()).collect()
    }

    pub fn turn(&mut self) -> Scene {
        self.0.handle(Input::Turn);
        self.0.scene()
    }
}

pub fn tagged<'a>(scene: &'a Scene, id: &str) -> Option<&'a Object> {
    (scene.objects.iter()).find(|object| object.tag.as_deref() == Some(id))
}
