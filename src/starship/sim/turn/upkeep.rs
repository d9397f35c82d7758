//! The slow changes aboard a ship: restoration, engine heat and the flicker of cloaks.

use super::Events;
use crate::starship::sim::{Event, FunctionId, MAX_HEAT, Role, ShipId, TerrainKind, Universe};

/// The heat at which the crew is warned.
const HOT: u32 = MAX_HEAT * 3 / 4;

const HEAT_AFTER_BLOWOUT: u32 = MAX_HEAT * 7 / 10;

impl Universe {
    pub(super) fn keep_up(&mut self, id: ShipId, events: &mut Events) {
        self.restore(id, events);
        self.heat_engines(id, events);
    }

    fn restore(&mut self, id: ShipId, events: &mut Events) {
        let ship = &mut self[id];
        let functions = ship.functions.iter_mut().zip(&ship.class.functions);
        for (index, (function, spec)) in functions.enumerate() {
            if function.remain == spec.points {
                function.restored = 0;
                continue;
            }
            let had_failed = function.failed(spec);
            let work = function.restored + function.restoration(spec);
            function.remain = spec.points.min(function.remain + work / 100);
            function.restored = work % 100;
            if had_failed && !function.failed(spec) {
                events.push((id, Event::FunctionRestored(FunctionId(index))));
            }
        }
    }

    fn heat_engines(&mut self, id: ShipId, events: &mut Events) {
        let in_glare = self.is_in(TerrainKind::Glare, self[id].position);
        let ship = &mut self.ships[id.0];
        let engines = &ship.class.engines;
        let excess = ship
            .true_speed()
            .min(ship.max_speed())
            .saturating_sub(ship.safe_speed());
        if excess == 0 || !self.settings.overheating {
            if !in_glare && ship.gear.boost.is_none() {
                ship.heat = ship.heat.saturating_sub(engines.cooling);
            }
            return;
        }
        let before = ship.heat;
        ship.heat = MAX_HEAT.min(before + excess * engines.heating);
        if before < HOT && ship.heat >= HOT {
            events.push((id, Event::RunningHot));
        }
        if ship.heat == MAX_HEAT
            && let Some(warp) = ship.class.role(Role::Warp)
            && self.dice.chance(engines.blowout_chance)
        {
            ship.heat = HEAT_AFTER_BLOWOUT;
            events.push((id, Event::Blowout));
            self.break_function(id, warp, self.settings.heat_damage, events);
            self.check_integrity(id, events);
        }
    }

    pub(super) fn flicker_cloaks(&mut self, id: ShipId, _: &mut Events) {
        for cloak in self.ships[id.0].cloaks.iter_mut().filter(|c| c.on) {
            cloak.flicker = self.dice.between(0, self.settings.cloak_rand);
        }
    }
}
