//! Locking, arming and firing.

use super::forecast::Forecast;
use super::{Arm, Intent, Mind, Sight, damage, evasion, gear};
use crate::starship::sim::{
    BeamOrder, BeamSpec, HazardKind, Order, Picture, Readiness, Role, Ship, ShipId, Store,
    TubeOrder, TubeSpec, USUAL_ARC,
};

/// Weapons are armed once the target is within this many times their range.
const ARMING: u32 = 4;

/// The DV of incoming missiles that is worth a wide beam's charge.
const WORTH_A_CHARGE: u32 = 400;

/// The percent of its strength under which a shield is worth a heavy missile.
const WORN: u32 = 55;

/// The percent of damage past which a captain saves nothing for later.
const DESPERATE: u32 = 60;

/// The width of a beam against missiles or a swarm.
const SWEEP: u32 = 600;

impl Mind {
    /// Works the weapons and the cloaks. Firing comes first, then locking, then arming.
    pub(super) fn fight(
        &self,
        sight: &Sight,
        target: Option<(ShipId, &Ship)>,
        orders: &mut Vec<Order>,
    ) {
        let ship = sight.ship;
        let mut shots = Vec::new();
        // A ship that our marines have nearly taken is worth more whole.
        let is_spared =
            |&(id, target): &(ShipId, &Ship)| sight.is_being_taken(id) && damage(target) >= 60;
        let is_screening = ship.class.gear.aim > 0
            && ship.stock(Store::Decoy) == 0
            && gear::incoming(sight) >= WORTH_A_CHARGE;
        if let Some((id, target)) = target.filter(|target| !is_spared(target)) {
            focus_beams(sight, (id, target), is_screening, &mut shots);
            self.aim_beams(sight, id, target, &mut shots);
            self.aim_tubes(sight, id, target, &mut shots);
        }
        self.work_cloaks(sight, target.map(|(_, ship)| ship), &shots, orders);
        orders.append(&mut shots);
        let probed = evasion::nearest_probe(sight).is_some();
        let range = target.map_or(u32::MAX, |(_, target)| sight.range(target));
        let wasted = ship
            .cloaks
            .iter()
            .zip(&ship.class.cloaks)
            .filter(|(cloak, _)| cloak.on);
        let (beams_wasted, tubes_wasted) =
            wasted.fold((false, false), |(beams, tubes), (_, spec)| {
                (beams || spec.unloads_beams, tubes || spec.unloads_missiles)
            });
        for (index, (beam, spec)) in ship.beams.iter().zip(&ship.class.beams).enumerate() {
            let wanted =
                (probed && !self.holding_fire) || range < spec.range.saturating_mul(ARMING);
            if wanted
                && beam.readiness == Readiness::Empty
                && !beams_wasted
                && !ship.performance(spec.function).is_nil()
            {
                orders.push(Order::Beam(index, BeamOrder::Charge));
            }
            if beam.defending != (probed || spec.shoots_missiles || is_screening) {
                orders.push(Order::Beam(index, BeamOrder::Defend(!beam.defending)));
            }
        }
        for (index, (tube, spec)) in ship.tubes.iter().zip(&ship.class.tubes).enumerate() {
            let wanted = range < spec.reach(0) * ARMING && tube.ammo > 0 && !tubes_wasted;
            if wanted
                && tube.readiness == Readiness::Empty
                && !ship.performance(spec.function).is_nil()
            {
                orders.push(Order::Tube(index, TubeOrder::Load));
            }
        }
    }

    fn aim_beams(&self, sight: &Sight, id: ShipId, target: &Ship, orders: &mut Vec<Order>) {
        let ship = sight.ship;
        // Keep one beam charged for a nearby probe, and every anti-missile beam for incoming missiles.
        let probe = evasion::nearest_probe(sight).is_some();
        let missiles = sight.missiles_after(sight.id).next().is_some();
        let mut kept = false;
        for (index, (beam, spec)) in ship.beams.iter().zip(&ship.class.beams).enumerate() {
            if beam.lock != Some(id) {
                orders.push(Order::Beam(index, BeamOrder::Lock(id)));
            }
            if beam.readiness != Readiness::Ready || (missiles && spec.shoots_missiles) {
                continue;
            }
            if probe && !std::mem::replace(&mut kept, true) {
                continue;
            }
            if self.worth_a_beam(ship, spec, target) && !sight.is_blocked(target) {
                orders.push(Order::Beam(index, BeamOrder::Fire));
            }
        }
    }

    /// Whether to fire, judged by the range after the ships move. A closing ship waits for a better
    /// shot.
    fn worth_a_beam(&self, ship: &Ship, spec: &BeamSpec, target: &Ship) -> bool {
        let now = ship.position.distance(target.position);
        let ahead =
            |ship: &Ship, turns: u32| ship.position.moved(ship.heading, ship.true_speed() * turns);
        let damage_in = |turns| spec.damage_at(ahead(ship, turns).distance(ahead(target, turns)));
        let (soon, later) = (damage_in(1), damage_in(2));
        let running_in = self.intent == Intent::Attack
            && self.prime.is_some_and(|prime| prime.arm == Arm::Beams);
        // Energy is short aboard a ship with gear, so it passes up poor shots.
        let percent = match (
            running_in && later > soon + spec.damage / 20,
            ship.class.gear.aim,
        ) {
            (true, _) => 60,
            (false, 0) => 25,
            (false, _) => 45,
        };
        now < spec.range
            && ship.tracked(target, soon) * 100 >= spec.damage * percent
            && spec.arc.turn_needed(ship.relative_bearing(target.position)) == 0
    }

    fn aim_tubes(&self, sight: &Sight, id: ShipId, target: &Ship, orders: &mut Vec<Order>) {
        let ship = sight.ship;
        if sight.picture(id) != Some(Picture::Clear)
            || sight.is_friend(id)
            || self.intent == Intent::Ram
        {
            return;
        }
        let is_decoyed = sight
            .hazards()
            .any(|it| matches!(it.kind, HazardKind::Decoy { .. }) && it.contains(target.position));
        // A ship with a tuner keeps its few missiles for a lock.
        let needs_lock = is_decoyed || sight.is_sheltered(target) || ship.gear.dial.is_some();
        // One that can track keeps heavy ones for a worn shield, unless it may not live to see one.
        let shield = target.shield(target.facing(ship.position)).protection();
        let is_heavy = ship
            .class
            .tubes
            .iter()
            .any(|tube| tube.damage >= target.class.shields.strength);
        let is_early = ship.class.gear.tracking > 0
            && is_heavy
            && shield * 100 > target.class.shields.strength * WORN
            && damage(ship) < DESPERATE;
        let is_wasted =
            is_early || (needs_lock && !ship.is_locked_on(id)) || sight.is_blocked(target);
        for (index, (tube, spec)) in ship.tubes.iter().zip(&ship.class.tubes).enumerate() {
            if tube.lock != Some(id) {
                orders.push(Order::Tube(index, TubeOrder::Lock(id)));
            }
            if !tube.fused {
                orders.push(Order::Tube(index, TubeOrder::Fuse(true)));
            }
            let proximity = spec.usual_proximity();
            if tube.proximity != proximity {
                orders.push(Order::Tube(index, TubeOrder::Proximity(proximity)));
            }
            if tube.readiness != Readiness::Ready
                || is_wasted
                || (spec.probe && !self.worth_a_probe(sight, spec, id, target))
            {
                continue;
            }
            // Aggressive captains take long shots. Others leave a margin in case the target turns away.
            let spare = spec.endurance * (100 - self.character.traits.aggression) / 400;
            let reliable = ship.performance(spec.function).percent() == 100;
            let shot = Forecast::of(ship, spec, proximity, target);
            if shot.is_some_and(|shot| {
                shot.turns + spare <= spec.endurance && shot.is_safe(sight, target, reliable)
            }) {
                orders.push(Order::Tube(index, TubeOrder::Fire));
            }
        }
    }

    /// Fires one probe at a time, at a ship that it could destroy, that is too slow, or that is closing.
    fn worth_a_probe(&self, sight: &Sight, spec: &TubeSpec, id: ShipId, target: &Ship) -> bool {
        let shield = target
            .shield(target.facing(sight.ship.position))
            .protection();
        let finishes =
            sight.has_scanned(id, 15) && spec.damage >= shield + target.hull_before_fail();
        let closing =
            target.true_speed() > 0 && target.relative_bearing(sight.ship.position).off_bow() < 450;
        let alone = sight.missiles_after(id).all(|(_, spec)| !spec.probe);
        alone && (finishes || target.max_speed() < spec.speed || closing)
    }
}

/// Sets the beams wide for missiles or a swarm, and otherwise aims them at a weak point or a runaway's engines.
fn focus_beams(
    sight: &Sight,
    (id, target): (ShipId, &Ship),
    is_screening: bool,
    orders: &mut Vec<Order>,
) {
    let ship = sight.ship;
    if ship.class.gear.aim == 0 {
        return;
    }
    let axis = ship.position.bearing(target.position);
    let in_cone = |(_, other): &(ShipId, &Ship)| {
        sight.range(other) < 600
            && axis
                .turn_to(ship.position.bearing(other.position))
                .unsigned_abs()
                < SWEEP / 2
    };
    let is_wide = is_screening || sight.hostiles().filter(in_cone).count() >= 3;
    let is_running = target.true_speed() > ship.safe_speed()
        && target.relative_bearing(ship.position).off_bow() > 1350;
    let aim = sight
        .weak_point(id)
        .or(target.class.role(Role::Warp).filter(|_| is_running));
    let aim = aim.filter(|_| ship.scan_of(id).is_some_and(|scan| scan.analysed.is_some()));
    for (index, beam) in ship
        .beams
        .iter()
        .enumerate()
        .filter(|(_, beam)| beam.lock == Some(id))
    {
        let order = match aim {
            _ if is_wide => (beam.dispersion != SWEEP).then_some(BeamOrder::Arc(SWEEP)),
            Some(function) => (beam.aim != Some((id, function))).then_some(BeamOrder::Aim(aim)),
            None => (beam.dispersion != USUAL_ARC).then_some(BeamOrder::Arc(USUAL_ARC)),
        };
        orders.extend(order.map(|order| Order::Beam(index, order)));
    }
}
