//! The scene as it really is, for recordings. No player sees it while the game is on.

use super::cues::Cue;
use super::{motion, ring};
use crate::contract::scene::{self, Console, Effect, Look, Mode, Object, Stance};
use crate::games::bridge::Bridge;
use crate::games::bridge::crew::CrewId;
use crate::starship::sim::{Heading, Position, ShipId, SideId};

/// What really happened in the last turn, whether or not a crew saw it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Truth {
    /// Each ship's position and heading before that turn, in the universe's order.
    earlier: Vec<(Position, Heading)>,
    pub cues: Vec<Cue>,
}

impl Bridge {
    pub(crate) fn note_true_places(&mut self) {
        let ships = self.universe.ships.iter();
        self.truth = Truth {
            earlier: ships.map(|ship| (ship.position, ship.heading)).collect(),
            cues: Vec::new(),
        };
    }

    /// Adds to the first crew's scene everything that its sensors missed.
    pub(crate) fn true_scene(&self, mut scene: Console) -> Console {
        let hazards = self
            .universe
            .hazards
            .iter()
            .filter(|hazard| !hazard.is_spent());
        scene.hazards = hazards
            .map(|hazard| ring(self.view_of(CrewId::FIRST), hazard))
            .collect();
        let present = (self.universe.ship_ids()).filter(|&id| self.universe[id].is_present());
        scene.view.mode = Mode::Tactical;
        scene.objects = present.map(|id| self.true_object(id)).collect();
        let missiles = self.universe.missiles.iter().map(|missile| scene::Missile {
            at: motion(missile.previous, missile.position),
            heading: missile.heading.tenths(),
            probe: self.universe[missile.fired_by].class.tubes[missile.tube].probe,
            stance: self.true_stance(missile.fired_by, missile.side),
        });
        scene.missiles = missiles.collect();
        (scene.effects).retain(|effect| matches!(effect, Effect::Hit { .. }));
        let stance = |ship| self.true_stance(ship, self.universe[ship].side);
        let cues = self
            .truth
            .cues
            .iter()
            .filter(|cue| !matches!(cue, Cue::Hit { .. }));
        scene.effects.extend(cues.map(|cue| cue.effect(stance)));
        scene.illustrate(&self.story.art);
        scene
    }

    fn true_object(&self, id: ShipId) -> Object {
        let ship = &self.universe[id];
        let earlier = self.truth.earlier.get(id.0).copied();
        let (from, heading) = earlier.unwrap_or((ship.position, ship.heading));
        Object {
            tag: Some(ship.id.clone()),
            countdown: ship.countdown,
            at: motion(from, ship.position),
            look: Look::Silhouette {
                name: ship.class.silhouette.clone(),
                stance: self.true_stance(id, ship.side),
                heading: (heading.tenths(), ship.heading.tenths()),
                wrecked: ship.destroyed,
            },
        }
    }

    pub(crate) fn true_stance(&self, ship: ShipId, side: SideId) -> Stance {
        match ship == self.crews[0].ship {
            true => Stance::Own,
            false => self.view_of(CrewId::FIRST).side_stance(side),
        }
    }
}
