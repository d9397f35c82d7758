//! SCALE AUTO: the view closes in on a fight, so that ships at beam range stand apart.

use crate::contract::scene::{Mode, Stance};
use crate::games::bridge::CrewMut;
use crate::games::bridge::crew::Crew;

/// The scales that it closes in to.
const SCALES: [u32; 3] = [800, 1400, 2400];
/// A foe this near is part of the fight.
const NEAR: u32 = 2000;

impl CrewMut<'_> {
    /// Chooses the closest scale that holds every foe in the fight. It opens out sooner than it closes
    /// in, so that it does not flicker between two.
    pub(crate) fn frame_fight(&mut self) {
        let (view, crew) = (self.view(), self.crew());
        let foes = view
            .ship()
            .contacts
            .iter()
            .filter(|contact| view.stance(contact.ship()) == Stance::Foe);
        let ranges = foes.map(|foe| self.universe.distance(crew.ship, foe.ship()));
        let farthest = ranges.filter(|&range| range <= NEAR).max();
        let holds = |&scale: &u32| {
            let percent = if crew.close_scale.is_some_and(|now| now <= scale) {
                85
            } else {
                60
            };
            farthest.is_some_and(|range| range <= scale * percent / 100)
        };
        self.crew_mut().close_scale = SCALES.into_iter().find(holds);
    }
}

/// The scale that the console shows now.
pub(super) fn scale(crew: &Crew) -> u32 {
    let is_closing = crew.closes_in && crew.autoview() && crew.view.mode == Mode::Tactical;
    let close = crew.close_scale.filter(|_| is_closing);
    close.unwrap_or(u32::MAX).min(crew.view.scale)
}
