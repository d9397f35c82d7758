//! The real game, played from the GM's console, for the scenes that it makes.

use bridgecrew::contract::scene::{Console, Object};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario;

use crate::driver::Driver;

pub const SKIRMISH: &str = include_str!("skirmish.toml");

/// The skirmish, with a second crew aboard K1.
pub fn rivals() -> String {
    let scenario = SKIRMISH.replacen("mission = \"attack F0\"", "", 1);
    scenario + "[second_crew]\nship = \"K1\"\n"
}

pub struct Played {
    driver: Driver<Bridge>,
}

crate::drives!(Played, Bridge);

impl Played {
    pub fn new(scenario: &str) -> Self {
        let scenario = scenario::parse("test", scenario).unwrap();
        Self {
            driver: Driver::new(Bridge::new(scenario, 1, Start::Running), 0),
        }
    }

    /// The first crew's main console.
    pub fn console(&self) -> Console {
        self.game.consoles().remove(0)
    }

    /// Types lines that must be obeyed.
    #[track_caller]
    pub fn obey(&mut self, lines: &[&str]) -> Console {
        for line in lines {
            let reply = self.gm(line);
            assert!(!reply.starts_with("? "), "{line}: {reply}");
        }
        self.console()
    }

    /// Has the GM damage a ship until it is destroyed.
    pub fn destroy(&mut self, id: &str) -> Console {
        let find = |game: &Bridge| {
            game.universe()
                .ships
                .iter()
                .find(|ship| ship.id == id)
                .cloned()
        };
        for function in &find(&self.game).unwrap().class.functions {
            self.gm(&format!("DAMAGE {id} {} 999999", function.name));
        }
        assert!(find(&self.game).unwrap().destroyed);
        self.console()
    }

    /// The scene after each of some turns.
    pub fn play(&mut self, turns: usize) -> Vec<Console> {
        (0..turns).map(|_| self.turn()).collect()
    }

    pub fn turn(&mut self) -> Console {
        self.tick(1);
        self.console()
    }
}

pub fn tagged<'a>(scene: &'a Console, id: &str) -> Option<&'a Object> {
    (scene.objects.iter()).find(|object| object.tag.as_deref() == Some(id))
}
