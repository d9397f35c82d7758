//! How damage is applied: first to a shield, then to functions and the people in them.

use super::turn::Events;
use super::{
    Cause, Duty, Event, FunctionId, GearEvent, Hit, Position, Role, ShipId, SideId, Universe,
};

/// Damage that gets through lands in lumps of at most this many points.
const CHUNK: u32 = 20;

/// The percent of a function's people lost while it goes from whole to destroyed.
const LETHALITY: u32 = 30;

impl Universe {
    /// Strikes `target` with `damage` that comes from the direction of `from`.
    pub(super) fn strike(
        &mut self,
        target: ShipId,
        from: Position,
        damage: u32,
        cause: Cause,
        events: &mut Events,
    ) {
        self.strike_at((target, None), from, damage, cause, events);
    }

    /// The same, but a share of what gets through lands on the function that was aimed at.
    pub(super) fn strike_at(
        &mut self,
        (target, aim): (ShipId, Option<FunctionId>),
        from: Position,
        damage: u32,
        cause: Cause,
        events: &mut Events,
    ) {
        if self[target].destroyed || damage == 0 {
            return;
        }
        let facing = self[target].facing(from);
        let damage = self[target].braced(facing, damage);
        let through = damage - self[target].shields[facing as usize].absorb(damage);
        let through = self.ships[target.0].past_bulkheads(self.turns, through);
        let mut consequences = Events::new();
        let (mut left, mut casualties) = (through, 0);
        if let Some(function) = aim {
            let share = through * self[cause.ship].class.gear.aim / 100;
            let lump = share.min(self[target].functions[function.0].remain);
            casualties += self.hurt_people(target, function, lump);
            self.break_function(target, function, lump, &mut consequences);
            left -= lump;
        }
        while left > 0
            && let Some(function) = self.function_in_the_way(target)
        {
            let lump = left
                .min(CHUNK)
                .min(self[target].functions[function.0].remain);
            casualties += self.hurt_people(target, function, lump);
            self.break_function(target, function, lump, &mut consequences);
            left -= lump;
        }
        let hit = Hit {
            cause,
            facing,
            damage,
            through,
            casualties,
        };
        events.push((target, Event::Hit(hit)));
        events.append(&mut consequences);
        self.check_integrity(target, events);
    }

    /// Takes `points` from a function, and adds an event if that fails or destroys the function.
    pub(super) fn break_function(
        &mut self,
        ship: ShipId,
        id: FunctionId,
        points: u32,
        events: &mut Events,
    ) {
        let fail = self[ship].class.functions[id.0].fail;
        let function = &mut self[ship].functions[id.0];
        let before = function.remain;
        function.remain = before.saturating_sub(points);
        let crossed = |line: u32| before >= line && function.remain < line;
        let event = (ship, Event::FunctionFailed(id));
        if (crossed(fail) || crossed(1)) && !events.contains(&event) {
            events.push(event);
        }
    }

    /// Destroys a ship that has too little left to hold together.
    pub(super) fn check_integrity(&mut self, id: ShipId, events: &mut Events) {
        let ship = &self[id];
        let broken = self.settings.integrity && ship.damage_remaining() < ship.class.failure_point;
        if !ship.destroyed && (broken || self.exposed_points(id).all(|(_, points)| points == 0)) {
            self.destroy(id, events);
        }
    }

    pub(super) fn destroy(&mut self, id: ShipId, events: &mut Events) {
        let ship = &mut self[id];
        ship.destroyed = true;
        ship.speed = 0;
        ship.transport = None;
        ship.countdown = None;
        let lost = std::mem::take(&mut ship.gear.parties).into_iter();
        let lost = lost.filter(|party| party.duty == Duty::Fighting && party.home != id);
        events.extend(lost.map(|party| (id, Event::Gear(GearEvent::Overwhelmed(party.home)))));
        for cloak in &mut ship.cloaks {
            cloak.on = false;
        }
        for side in 0..self.sides.len() {
            let watched = self.buoy_sees(SideId(side), id);
            self.sides[side].chart.witness_end(id, watched);
        }
        events.push((id, Event::Destroyed));
    }

    /// Each function that damage can fall on, with the points it has left.
    fn exposed_points(&self, id: ShipId) -> impl Iterator<Item = (FunctionId, u32)> {
        let ship = &self[id];
        let spared = ship
            .class
            .role(Role::Helm)
            .filter(|_| !self.settings.helm_hit);
        ship.each_function()
            .filter(move |&(id, ..)| Some(id) != spared)
            .map(|(id, function, _)| (id, function.remain))
    }

    /// Picks a function at random, weighted by its remaining points.
    fn function_in_the_way(&mut self, ship: ShipId) -> Option<FunctionId> {
        let total = self.exposed_points(ship).map(|(_, points)| points).sum();
        let mut roll = self.dice.below(total);
        self.exposed_points(ship).find_map(|(id, points)| {
            let struck = roll < points;
            roll = roll.saturating_sub(points);
            struck.then_some(id)
        })
    }

    /// Turns some of a function's people into casualties, and returns how many.
    fn hurt_people(&mut self, ship: ShipId, id: FunctionId, damage: u32) -> u32 {
        let ship = &mut self.ships[ship.0];
        let whole = ship.class.functions[id.0].points * 100;
        let function = &mut ship.functions[id.0];
        let mut toll = |people: &mut u32| {
            // Rounds up or down at random, in proportion to the fraction, so small hits still add up.
            let share = u64::from(*people) * u64::from(damage) * u64::from(LETHALITY);
            let lost = ((share + u64::from(self.dice.below(whole))) / u64::from(whole)) as u32;
            *people -= lost;
            lost
        };
        let lost = toll(&mut function.crew) + toll(&mut function.passengers);
        function.casualties += lost;
        lost
    }
}
