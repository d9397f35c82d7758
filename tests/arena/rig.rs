//! A universe with ships placed by hand.

use bridgecrew::games::arena::{Position, Reply, Ship, ShipNumber, Universe};

pub struct Rig(pub Universe);

impl Rig {
    /// Ships 1, 2 and so on, at rest in these places.
    pub fn new(places: &[(i16, i16)]) -> Self {
        let ships = (1..).zip(places);
        let ships = ships.map(|(n, &(x, y))| (ShipNumber(n), Ship::new(Position { x, y })));
        Self(Universe {
            ships: ships.collect(),
        })
    }

    pub fn alone() -> Self {
        Self::new(&[(1234, -4321)])
    }

    pub fn ship(&mut self, number: u16) -> &mut Ship {
        self.0.ships.get_mut(&ShipNumber(number)).unwrap()
    }

    pub fn obey(&mut self, number: u16, command: &str) -> Reply {
        self.0.obey(ShipNumber(number), command.parse().unwrap()).0
    }

    /// The reply to a command in that ship's slot.
    pub fn send(&mut self, number: u16, command: &str) -> String {
        self.obey(number, command).to_string()
    }

    /// Fails unless the reply to a command holds these whole words.
    #[track_caller]
    pub fn check(&mut self, number: u16, command: &str, words: &str) {
        let reply = format!(" {} ", self.send(number, command));
        assert!(
            reply.contains(&format!(" {words} ")),
            "no {words:?} in{reply}"
        );
    }

    /// Every ship's hit points after ship 1's command.
    pub fn after(&mut self, command: &str) -> Vec<u32> {
        self.send(1, command);
        self.0.ships.values().map(|ship| ship.hit_points).collect()
    }
}
