//! When a captain retreats, returns or self-destructs, and whether the captain obeys orders.

use serde::{Deserialize, Serialize};

use super::appraisal::Firepower;
use super::{Dispatch, Mind, Sight, Traits};
use crate::common::dice::Dice;
use crate::starship::sim::{People, Performance, Ship};

/// From this fanaticism up, a beaten captain self-destructs rather than retreats.
const FANATIC: u32 = 70;

/// From this loyalty up, no order is ever refused.
const STAUNCH: u32 = 85;

/// Below this bravery, a captain retreats on seeing an enemy.
const CRAVEN: u32 = 10;

/// Turns for which a captain tries to ram before seeing that it cannot be done.
const RAM_PATIENCE: u32 = 45;

/// No captain surrenders with less than this percent of damage.
const SHAKEN: u32 = 25;

/// Turns for which a refusal stands, so that repeating the order does not get round it.
const SULK: u64 = 15;

/// A captain's willingness to fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Morale {
    /// Willing.
    #[default]
    Steady,
    /// Beaten, and retreating until the ship is repaired.
    Retreating,
    /// Beaten, and trying to self-destruct beside the enemy.
    Ramming,
    /// Beaten, but carrying out a new order instead of retreating.
    Rallied,
}

/// The percent of its Hull Before Fail that a ship has lost.
pub fn damage(ship: &Ship) -> u32 {
    100 - Performance::share(ship.hull_before_fail(), ship.class.hull_before_fail()).percent()
}

impl Mind {
    /// Updates the morale, and returns a report if the captain retreats, returns or starts to ram.
    pub(super) fn weigh_morale(&mut self, sight: &Sight, power: Firepower) -> Option<Dispatch> {
        let (ship, traits) = (sight.ship, self.character.traits);
        // Players decide for themselves when to retreat, and a ship with no engines cannot.
        if ship.manned || ship.class.engines.max_speed == 0 {
            return None;
        }
        let damage = damage(ship);
        let cowed =
            traits.bravery < CRAVEN && power.total() > 0 && sight.hostiles().next().is_some();
        let sensors = &ship.class.sensors;
        let blind = !sensors.is_empty()
            && sensors
                .iter()
                .all(|spec| ship.performance(spec.function).percent() < 10);
        let unfit = cowed || (damage > 0 && (blind || is_disarmed(ship, power, traits)));
        // Nobody runs from an enemy who is plainly worse off.
        let is_winning = self
            .target
            .and_then(|id| sight.scan(id))
            .is_some_and(|enemy| self::damage(enemy) > damage && !enemy.manned);
        let beaten = unfit || (damage >= traits.bravery.max(1) && !is_winning);
        // The brave come back barely patched; the timid wait until they are whole.
        let mended = !unfit && damage <= traits.bravery * traits.bravery / 130;
        let glorious =
            traits.aggression + traits.fanaticism >= 170 && damage * 3 >= traits.bravery.max(1);
        let fanatic = traits.fanaticism >= FANATIC
            && !cowed
            && ship.class.self_destruct.damage > 0
            && self.rammed_for < RAM_PATIENCE;
        self.rammed_for += u32::from(self.morale == Morale::Ramming && ship.countdown != Some(1));
        let (morale, dispatch) = match self.morale {
            Morale::Steady if (beaten || glorious) && fanatic && self.target.is_some() => {
                (Morale::Ramming, Some(Dispatch::Ramming))
            }
            Morale::Steady if beaten => (Morale::Retreating, Some(Dispatch::Retreating)),
            Morale::Ramming if self.target.is_none() || self.rammed_for >= RAM_PATIENCE => {
                (Morale::Steady, None)
            }
            Morale::Retreating if mended => (Morale::Steady, Some(Dispatch::Returning)),
            Morale::Rallied if mended => (Morale::Steady, None),
            same => (same, None),
        };
        self.morale = morale;
        dispatch
    }

    /// Whether the captain is hurt enough, and of a mind, to surrender.
    pub(super) fn is_shaken(&self, ship: &Ship) -> bool {
        let traits = self.character.traits;
        let could_yield = self.captain != 0
            && !ship.manned
            && !ship.gear.is_steadfast
            && traits.bravery < 100
            && traits.fanaticism < FANATIC;
        could_yield
            && damage(ship) >= (traits.bravery * 80 / 100).max(SHAKEN)
            && ship.count(People::Crew) > 0
    }

    /// Whether the captain takes an order given in this turn.
    pub fn consents(&mut self, turn: u64, dice: &mut Dice) -> bool {
        let loyalty = self.character.traits.loyalty;
        if self.captain == 0 || loyalty >= STAUNCH {
            return true;
        }
        if turn < self.sulking_until {
            return false;
        }
        // A beaten captain is more likely to refuse.
        let strain = if self.morale == Morale::Steady {
            65
        } else {
            115_u32
        };
        let refuses = dice.chance(strain.saturating_sub(loyalty));
        if refuses {
            self.sulking_until = turn + SULK;
        }
        !refuses
    }
}

/// Whether a warship has lost the weapons that its captain is willing to fight with.
fn is_disarmed(ship: &Ship, power: Firepower, traits: Traits) -> bool {
    let (beams, tubes) = (&ship.class.beams, &ship.class.tubes);
    let big_gun = tubes
        .iter()
        .filter(|tube| !tube.probe)
        .max_by_key(|tube| tube.damage);
    let relied_on = big_gun.filter(|gun| gun.damage > beams.iter().map(|beam| beam.damage).sum());
    let lost_it = relied_on.is_some_and(|gun| ship.performance(gun.function).is_nil());
    (power.total() == 0 && beams.len() + tubes.len() > 0) || (lost_it && traits.aggression < 50)
}
