//! When to cloak (to stalk or flee) and when to decloak (to fire).

use super::{Arm, Intent, Mind, Mission, Sight, Tactics};
use crate::starship::sim::{BeamOrder, CloakSpec, Order, Ship, TubeOrder};

/// After so many turns of failing to find a cloaked quarry, a ship shows itself to draw the quarry out.
const PATIENCE: u32 = 100;

impl Mind {
    /// Switches the cloaks, given the orders that the weapons are about to get.
    pub(super) fn work_cloaks(
        &self,
        sight: &Sight,
        target: Option<&Ship>,
        shots: &[Order],
        orders: &mut Vec<Order>,
    ) {
        let ship = sight.ship;
        if ship.cloaks.is_empty() {
            return;
        }
        let range = target.map_or(u32::MAX, |target| sight.range(target));
        let fleeing = matches!(self.intent, Intent::Retreat(_) | Intent::Rearm(_));
        let beam_run = self.intent == Intent::Attack
            && self.prime.is_some_and(|prime| prime.arm == Arm::Beams)
            && ship.class.beams.iter().any(|beam| range < beam.range);
        let beams = beam_run
            || shots
                .iter()
                .any(|order| matches!(order, Order::Beam(_, BeamOrder::Fire)));
        let launching = shots
            .iter()
            .any(|order| matches!(order, Order::Tube(_, TubeOrder::Fire)));
        let in_reach = self.intent == Intent::Attack
            && ship.class.tubes.iter().any(|tube| range < tube.reach(0));
        let in_the_way = |spec: &CloakSpec| {
            let tubes = launching || (spec.unloads_missiles && in_reach);
            !fleeing && ((beams && !spec.allows_beams) || (tubes && !spec.allows_missiles))
        };
        let cost: u32 = ship.class.cloaks.iter().map(|spec| spec.cost).sum();
        let is_bait =
            self.baffled >= PATIENCE && matches!(self.mission, Mission::Attack(_)) && !fleeing;
        let hide = self.wants_to_hide() && !is_bait && cost < ship.generation();
        for (index, (cloak, spec)) in ship.cloaks.iter().zip(&ship.class.cloaks).enumerate() {
            let on = hide && !in_the_way(spec);
            if cloak.on != on
                && cloak.wait == 0
                && !(on && ship.performance(spec.function).is_nil())
            {
                orders.push(Order::Cloak(index, on));
            }
        }
    }

    /// Whether it has been sent after a ship that can cloak, and cannot see it.
    pub(super) fn is_baffled(&self, sight: &Sight) -> bool {
        matches!(self.mission, Mission::Attack(quarry) if self.target.is_none() && sight.is_known_to_cloak(quarry))
    }

    fn wants_to_hide(&self) -> bool {
        let open_business = matches!(
            self.mission,
            Mission::Trade(..) | Mission::Escort(_) | Mission::Fleet(_) | Mission::Goto(_)
        );
        self.intent != Intent::Mission
            || !open_business
            || self.character.tactics == Tactics::Shadow
    }
}
