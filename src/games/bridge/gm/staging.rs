//! When the sensors catch up with what the GM has changed.
//!
//! It may take the GM several lines to set a scene, such as a SPAWN and then a DMOVE. So the sensors
//! wait for the next turn or officer's command, and the crews never see a scene half set.

use crate::games::bridge::{Bridge, CrewMut};
use crate::starship::sim::{ShipId, Universe};

impl Bridge {
    /// Brings the sensors, objectives and endings up to date, without passing time.
    pub(crate) fn settle(&mut self) {
        self.is_staged = false;
        let news = self.advance(Universe::settle);
        self.mark_objectives(&news);
        self.check_endings(&news);
    }

    /// Brings the sensors up to date, and tells the crews what they show.
    pub(crate) fn look_round(&mut self) {
        self.advance(Universe::settle);
    }
}

impl CrewMut<'_> {
    /// Notes that the GM has changed something.
    pub(crate) fn stage(&mut self) {
        // `Bridge::fire` updates the sensors itself, once, after all of an event's effects.
        self.is_staged |= !self.is_plot;
    }

    /// Announces at once any ship that the GM's change has destroyed.
    pub(crate) fn break_up(&mut self) {
        if self.is_plot {
            return;
        }
        let news = self.advance(Universe::break_up);
        if !news.is_empty() {
            self.mark_objectives(&news);
            self.check_endings(&news);
        }
    }

    /// Shows the crews any changes that are waiting.
    pub(crate) fn catch_up(&mut self) {
        // A ship with no players has caught up already, in `catch_up_aboard`.
        if self.is_staged && self.ship().manned && !self.is_plot {
            self.settle();
        }
    }

    /// Updates one ship's sensors for the GM's AS. The crews learn nothing unless they share its chart.
    pub(crate) fn catch_up_aboard(&mut self, ship: ShipId) {
        if self.shares_chart_with_a_crew(ship) {
            self.catch_up();
        } else if self.is_staged {
            self.universe.sweep_from(ship);
        }
    }
}
