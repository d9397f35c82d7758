//! One ship's standing orders, and the captain who follows them.

use serde::{Deserialize, Serialize};

use super::appraisal::Firepower;
use super::manoeuvre::{self, Helm};
use super::{
    Arm, Character, Choice, Mission, Morale, Pace, Place, Post, Sight, Tactics, Threat, charge,
    damage_control, evasion,
};
use crate::starship::sim::{Facing, Order, Position, Ship, ShipId};

/// How long LOWER keeps the shields down.
const LOWER_TURNS: u32 = 10;

/// When a ship takes the crew's orders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obedience {
    /// Always.
    Always,
    /// Only under condition red or blue.
    Alert,
    /// Never.
    #[default]
    Never,
}

/// Something that a captain has to report.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dispatch {
    /// The ship has reached where it was sent.
    Arrived(Place),
    /// The ship that its mission was about has been destroyed.
    SubjectDestroyed(ShipId),
    /// It is leaving the fight.
    Retreating,
    /// It is fit to fight again.
    Returning,
    /// It means to self-destruct beside its target.
    Ramming,
    /// It is going to this base or tender for missiles.
    Rearming(ShipId),
    /// Anyone listening can tell that it would surrender.
    Wavering,
    /// It has refused to surrender to this ship.
    Defying(ShipId),
}

/// What a captain is trying to do this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Intent {
    /// Get on with the mission.
    #[default]
    Mission,
    /// Bring the prime weapon to bear on the target.
    Attack,
    /// Look for a lost contact where it was last seen.
    Search(Position),
    /// Get away and repair, at this base or tender if there is one.
    Retreat(Option<ShipId>),
    /// Fetch missiles from this ship.
    Rearm(ShipId),
    /// Close with the target and self-destruct.
    Ram,
    /// Get away from this ship, which is counting down.
    KeepClear(ShipId),
    /// Stop with the shields down, as ordered by LOWER.
    HeaveTo,
}

/// What a ship has been told, how far it has got, and what its captain thinks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mind {
    /// Its captain's number. 0 means no captain: the ship holds course and speed and never fires.
    pub captain: u32,
    /// Its captain's nature.
    pub character: Character,
    /// When it takes the crew's orders.
    pub obedience: Obedience,
    /// Its standing order.
    pub mission: Mission,
    /// Its speed on that mission.
    pub pace: Pace,
    /// Its station, when it follows a ship; `None` until it is told or takes one up.
    pub post: Option<Post>,
    /// Tenths of a degree a turn by which the station circles the leader.
    pub rotate: i32,
    /// Whether it has been told to hold its fire.
    pub holding_fire: bool,
    /// Whether its crew has yet to call condition red or blue, so that it must not attack.
    pub at_peace: bool,
    /// The weapon that it has been told to prefer.
    pub preferred: Option<Arm>,
    /// Its captain's willingness to fight.
    pub morale: Morale,
    /// What it is trying to do.
    pub intent: Intent,
    /// The ship that it is shooting at.
    pub target: Option<ShipId>,
    /// Why that target was chosen.
    pub threat: Threat,
    /// Its prime weapon against that ship.
    pub prime: Option<Choice>,
    /// Whether it is keeping to its safe speed until the engines cool.
    pub cooling: bool,
    /// The last target, and where it was last seen.
    pub(super) trail: Option<(ShipId, Position)>,
    /// Turns spent attacking the ship in `trail`.
    pub(super) engaged: u32,
    /// Turns spent searching at the place in `trail`.
    pub(super) searched: u32,
    /// The turn until which it refuses every order.
    pub(super) sulking_until: u64,
    /// Whether it is heading for the second end of its route, rather than the first.
    pub(super) returning: bool,
    /// Turns spent at the end of its route.
    pub(super) paused: u32,
    /// Turns until it raises the shields that LOWER dropped.
    lowered: u32,
    /// Whether it would surrender if that were demanded.
    #[serde(default)]
    pub is_wavering: bool,
    /// The turn until which it will not.
    #[serde(default)]
    pub(super) defiant_until: u64,
    /// Turns that it has spent trying to ram.
    #[serde(default)]
    pub(super) rammed_for: u32,
    /// Turns for which it has hunted a cloaked ship without seeing it.
    #[serde(default)]
    pub(super) baffled: u32,
    /// Whether it was appointed after its ship was taken.
    #[serde(default)]
    is_prize_crew: bool,
}

impl Mind {
    /// The captain who takes over a ship that has none when it is given a mission.
    pub const ACTING_CAPTAIN: u32 = 1;

    /// A mind with the acting captain, whose character is still to be drawn.
    pub fn commanded() -> Self {
        Self {
            captain: Self::ACTING_CAPTAIN,
            ..Self::default()
        }
    }

    /// Starts a new mission. A beaten captain who accepts a mission does not retreat from it.
    pub fn assign(&mut self, mission: Mission) {
        self.mission = mission;
        (self.returning, self.paused, self.trail, self.baffled) = (false, 0, None, 0);
        self.holding_fire &= !matches!(mission, Mission::Attack(_));
        if self.morale != Morale::Steady {
            self.morale = match mission {
                Mission::Retreat(None) => Morale::Retreating,
                _ => Morale::Rallied,
            };
        }
    }

    /// Leaves a ship that has just been taken with no captain and no orders.
    pub(super) fn note_capture(&mut self, is_prize: bool) {
        if is_prize && !self.is_prize_crew {
            *self = Self {
                obedience: self.obedience,
                ..Self::default()
            };
        }
        self.is_prize_crew = is_prize;
    }

    /// Where its mission is taking it now.
    pub fn destination(&self) -> Option<Place> {
        let (_, places) = self.mission.parts();
        places
            .get(usize::from(self.returning))
            .or(places.first())
            .copied()
    }

    /// Lowers the shields for ten turns, and then carries on.
    pub fn lower_shields(&mut self) {
        self.lowered = LOWER_TURNS + 1;
    }

    /// Adds this turn's orders to `orders`: only those that change something, the most pressing first.
    pub(super) fn decide(&mut self, sight: &Sight, orders: &mut Vec<Order>) -> Option<Dispatch> {
        let parley = self.parley(sight, orders);
        self.command(sight, orders).or(parley)
    }

    fn command(&mut self, sight: &Sight, orders: &mut Vec<Order>) -> Option<Dispatch> {
        if self.heave_to(orders) || self.captain == 0 {
            return None;
        }
        if let Some(subject) = self.mission.subject()
            && sight.fix(subject).is_some_and(|fix| fix.destroyed)
        {
            (self.mission, self.target) = (Mission::Wait, None);
            return Some(Dispatch::SubjectDestroyed(subject));
        }
        self.choose_target(sight);
        let target = self.target.and_then(|id| Some((id, sight.scan(id)?)));
        if self.character.tactics == Tactics::Charge {
            return charge::decide(self, sight, target, orders);
        }
        let power = Firepower::own(sight.ship);
        let aggression = self.character.traits.aggression;
        let must_close =
            self.is_impatient() || target.is_some_and(|(_, target)| sight.is_sheltered(target));
        let preferred = self.preferred.or(must_close.then_some(Arm::Beams));
        self.baffled = self.baffled.saturating_add(self.is_baffled(sight).into());
        self.prime =
            target.map(|(id, _)| Choice::make(power, sight.firepower(id), aggression, preferred));
        let morale = self.weigh_morale(sight, power);
        let errand = self.form_intent(sight, target, power);

        self.fight(sight, target, orders);
        self.work_gear(sight, target, orders);
        let (helm, arrival) = self.steer(sight, target, orders);
        let helm = self.keep_off_hazards(sight, evasion::avoid_probes(sight, helm));
        self.share_power(sight, helm, orders);
        damage_control::mend(sight, orders);
        morale.or(errand).or(arrival)
    }

    /// Counts down LOWER, and returns whether the ship is still stopped with its shields down.
    fn heave_to(&mut self, orders: &mut Vec<Order>) -> bool {
        if self.lowered == 0 {
            return false;
        }
        self.lowered -= 1;
        let up = self.lowered == 0;
        orders.extend(Facing::ALL.map(|facing| Order::ShieldUp(facing, up)));
        if self.captain != 0 && !up {
            self.intent = Intent::HeaveTo;
            orders.extend([Order::Speed(0), Order::Destruct(false)]);
        }
        !up
    }

    fn form_intent(
        &mut self,
        sight: &Sight,
        target: Option<(ShipId, &Ship)>,
        power: Firepower,
    ) -> Option<Dispatch> {
        let chased =
            target.filter(|&(id, ship)| power.total() > 0 && self.would_chase(sight, id, ship));
        self.follow_trail(sight, chased);
        let intent = if self.morale == Morale::Ramming {
            Intent::Ram
        } else if let Some(bomb) = evasion::ticking_ship(sight) {
            Intent::KeepClear(bomb)
        } else if self.morale == Morale::Retreating {
            Intent::Retreat(sight.nearest_haven(|haven| haven.class.services.repairs))
        } else if let Some(depot) = self.depot(sight, chased.is_some()) {
            Intent::Rearm(depot)
        } else if chased.is_some() {
            Intent::Attack
        } else if let Some((_, place)) = self.trail {
            Intent::Search(place)
        } else {
            Intent::Mission
        };
        match (std::mem::replace(&mut self.intent, intent), intent) {
            (before, Intent::Rearm(depot)) if before != intent => Some(Dispatch::Rearming(depot)),
            _ => None,
        }
    }

    /// Remembers where the target is, until it is destroyed, no longer worth chasing, or lost too long.
    fn follow_trail(&mut self, sight: &Sight, chased: Option<(ShipId, &Ship)>) {
        if let Some((id, target)) = chased {
            let same = self.trail.is_some_and(|(last, _)| last == id);
            self.engaged = if same {
                self.engaged.saturating_add(1)
            } else {
                0
            };
            (self.trail, self.searched) = (Some((id, target.position)), 0);
        }
        let patience = 30 + self.character.traits.aggression / 2;
        let free = matches!(
            self.mission,
            Mission::Wait | Mission::Patrol(..) | Mission::Attack(_)
        ) && !self.holding_fire;
        self.trail = self.trail.filter(|&(id, _)| {
            let fix = sight.fix(id);
            let found = fix.is_some_and(|fix| {
                fix.destroyed || (fix.live && chased.is_none() && self.morale != Morale::Retreating)
            });
            free && !found && self.searched < patience
        });
    }

    /// Where to fetch missiles, if it is time to.
    fn depot(&self, sight: &Sight, in_action: bool) -> Option<ShipId> {
        let ship = sight.ship;
        let empty = ship
            .tubes
            .iter()
            .all(|tube| tube.ammo == 0 && !tube.readiness.is_armed());
        let stocked = ship.class.tubes.iter().any(|tube| tube.ammo > 0);
        let free = matches!(
            self.mission,
            Mission::Wait | Mission::Patrol(..) | Mission::Attack(_)
        ) && self.morale == Morale::Steady;
        // A ship that still has beams leaves a fight to reload only if its captain is not aggressive.
        let stays = in_action && !ship.beams.is_empty() && self.character.traits.aggression >= 40;
        (empty && stocked && free && !stays && ship.max_speed() > 0)
            .then(|| sight.nearest_haven(|haven| haven.class.services.reloads))?
    }

    /// Course and speed for the intent.
    fn steer(
        &mut self,
        sight: &Sight,
        target: Option<(ShipId, &Ship)>,
        orders: &mut Vec<Order>,
    ) -> (Helm, Option<Dispatch>) {
        let ramming = target.filter(|_| self.intent == Intent::Ram);
        evasion::work_bomb(sight, ramming.map(|(_, ship)| ship), orders);
        let helm = match (self.intent, target) {
            (Intent::Attack, Some((id, target))) => self.attack(sight, id, target, orders),
            (Intent::Ram, Some((id, target))) => manoeuvre::ram(sight, id, target),
            (Intent::KeepClear(bomb), _) => evasion::keep_clear(sight, bomb),
            (Intent::Retreat(haven), _) => self.retreat(sight, haven),
            (Intent::Rearm(depot), _) => self.visit(sight, depot),
            (Intent::Search(place), _) => self.search(sight, place),
            _ => return self.navigate(sight),
        };
        (helm, None)
    }
}
