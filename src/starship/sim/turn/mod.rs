//! One turn, phase by phase.

mod beams;
mod defence;
mod energy;
mod hazards;
mod missiles;
mod movement;
mod self_destruct;
mod sensors;
mod upkeep;

use super::grid::Grid;
use super::{Event, ShipId, Universe};

/// What happened, and to which ship, in order.
pub(super) type Events = Vec<(ShipId, Event)>;

impl Universe {
    /// Plays one turn under the orders given since the last, and returns what happened to whom.
    pub fn turn(&mut self) -> Vec<(ShipId, Event)> {
        let mut events = Events::new();
        self.each_ship(&mut events, Self::launch_missiles);
        self.each_ship(&mut events, Self::share_energy);
        self.each_ship(&mut events, Self::move_ship);
        self.run_calls(&mut events);
        let grid = Grid::new(&self.ships);
        self.fly_missiles(&grid, &mut events);
        self.fire_beams(&mut events);
        self.count_down(&grid, &mut events);
        self.each_ship(&mut events, Self::keep_up);
        self.each_ship(&mut events, Self::run_gear);
        self.age_decoys();
        self.each_ship(&mut events, Self::flicker_cloaks);
        self.listen(&grid, &mut events);
        self.sweep(&grid, &mut events);
        self.sweep_hazards(&mut events);
        self.turns += 1;
        self.stardate = self.stardate.after(1u32);
        events
    }

    /// Brings the sensors up to date without passing time: at the start, and after the GM has
    /// changed something.
    pub fn settle(&mut self) -> Vec<(ShipId, Event)> {
        let mut events = self.break_up();
        self.sweep(&Grid::new(&self.ships), &mut events);
        self.sweep_hazards(&mut events);
        events
    }

    /// Destroys the ships that have too little left to hold together, without passing time.
    pub fn break_up(&mut self) -> Vec<(ShipId, Event)> {
        let mut events = Events::new();
        self.each_ship(&mut events, Self::check_integrity);
        events
    }

    fn each_ship(&mut self, events: &mut Events, phase: fn(&mut Self, ShipId, &mut Events)) {
        for id in self.ship_ids() {
            if self[id].in_play() {
                phase(self, id, events);
            }
        }
    }
}
