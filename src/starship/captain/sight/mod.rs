//! What one captain may know.

mod gear;

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use super::appraisal::Firepower;
use super::{Mind, Place};
use crate::starship::sim::{
    Duty, Fix, Hazard, Kind, Missile, Picture, Position, Relation, Ship, ShipId, SideId, TubeSpec,
    Universe,
};

/// Lookup tables built once a turn for all captains, who read them only through a [`Sight`].
pub(super) struct Survey {
    /// Each ship's weapons, worked out when first asked for.
    firepower: Vec<OnceCell<Firepower>>,
    /// Each ship's side, or `None` if it is destroyed. This is much faster to read than the ship itself.
    sides: Vec<Option<SideId>>,
    /// The ships that are counting down.
    ticking: Vec<ShipId>,
    /// For each ship, the side of each ship that is attacking it.
    attackers: Vec<Vec<SideId>>,
    /// For each ship, the missiles that are following it.
    pursuers: Vec<Vec<usize>>,
    /// Every base, and every ship that repairs or reloads others.
    havens: Vec<ShipId>,
    /// The sides that have a reserve waiting.
    reserves: BTreeSet<SideId>,
    /// The ships whose captains would surrender.
    wavering: Vec<ShipId>,
    /// For each ship that has marines away, a ship that they are aboard.
    abroad: BTreeMap<ShipId, ShipId>,
}

impl Survey {
    pub(super) fn new(universe: &Universe, minds: &[Mind]) -> Self {
        let count = minds.len();
        let mut survey = Self {
            firepower: vec![OnceCell::new(); count],
            sides: Vec::with_capacity(count),
            ticking: Vec::new(),
            attackers: vec![Vec::new(); count],
            pursuers: vec![Vec::new(); count],
            havens: Vec::new(),
            reserves: BTreeSet::new(),
            wavering: Vec::new(),
            abroad: BTreeMap::new(),
        };
        for ((id, ship), mind) in universe.ship_ids().zip(&universe.ships).zip(minds) {
            let services = ship.class.services;
            let is_haven = ship.class.kind == Kind::Base || services.repairs || services.reloads;

            survey.sides.push((!ship.destroyed).then_some(ship.side));
            survey.ticking.extend(ship.countdown.map(|_| id));
            survey.havens.extend(is_haven.then_some(id));
            survey
                .reserves
                .extend(ship.is_waiting().then_some(ship.side));
            survey.wavering.extend(mind.is_wavering.then_some(id));
            let guests = ship
                .gear
                .parties
                .iter()
                .filter(|party| party.home != id && party.duty == Duty::Fighting);
            survey.abroad.extend(guests.map(|party| (party.home, id)));
            if let Some(target) = mind.target {
                survey.attackers[target.0].push(ship.side);
            }
        }
        for (index, missile) in universe.missiles.iter().enumerate() {
            if let Some(target) = missile.target {
                survey.pursuers[target.0].push(index);
            }
        }
        survey
    }
}

/// What one ship may read of the universe: its own state, its sensors, and its side's chart.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    universe: &'a Universe,
    survey: &'a Survey,
    pub id: ShipId,
    pub ship: &'a Ship,
}

impl<'a> Sight<'a> {
    pub(super) fn new(universe: &'a Universe, survey: &'a Survey, id: ShipId) -> Self {
        Self {
            universe,
            survey,
            id,
            ship: &universe[id],
        }
    }

    pub(super) fn turn(&self) -> u64 {
        self.universe.turns
    }

    /// The side's latest knowledge of another ship.
    pub(super) fn fix(&self, other: ShipId) -> Option<&'a Fix> {
        self.universe.chart(self.id).fix(other)
    }

    /// Another ship, as SCAN would show it, if this ship or a friend has it on sensors now.
    pub(super) fn scan(&self, other: ShipId) -> Option<&'a Ship> {
        let seen = self.fix(other).is_some_and(|fix| fix.live) || self.picture(other).is_some();
        seen.then(|| &self.universe[other])
    }

    /// The picture that this ship's own sensors have of another.
    pub(super) fn picture(&self, other: ShipId) -> Option<Picture> {
        self.ship.picture_of(other)
    }

    /// Each undestroyed ship on this ship's own sensors, with its relation to this ship.
    pub(super) fn contacts(&self) -> impl Iterator<Item = (ShipId, &'a Ship, Relation)> + use<'a> {
        let Self {
            universe,
            survey,
            ship,
            ..
        } = *self;
        let relations = &universe[ship.side].relations;
        ship.contacts.iter().filter_map(move |contact| {
            let id = contact.ship();
            Some((id, &universe[id], relations[survey.sides[id.0]?.0]))
        })
    }

    /// Each ship on this ship's own sensors that is counting down.
    pub(super) fn ticking(&self) -> impl Iterator<Item = (ShipId, &'a Ship)> + use<'a> {
        let ticking = &self.survey.ticking;
        self.contacts()
            .filter(|(id, ..)| ticking.binary_search(id).is_ok())
            .map(|(id, other, _)| (id, other))
    }

    pub(super) fn hostiles(&self) -> impl Iterator<Item = (ShipId, &'a Ship)> + use<'a> {
        let hostile = self
            .contacts()
            .filter(|&(.., relation)| relation == Relation::Hostile);
        hostile.map(|(id, other, _)| (id, other))
    }

    pub(super) fn nearest_hostile(&self) -> Option<(ShipId, &'a Ship)> {
        self.hostiles().min_by_key(|(_, other)| self.range(other))
    }

    pub(super) fn is_friend(&self, other: ShipId) -> bool {
        self.universe.relation(self.id, other) == Relation::Friend
    }

    pub(super) fn range(&self, other: &Ship) -> u32 {
        self.ship.position.distance(other.position)
    }

    /// A contact's weapons. A ship that has not been scanned is assumed to have the same as this ship.
    pub(super) fn firepower(&self, other: ShipId) -> Firepower {
        let class = &self.universe[other].class;
        let readable =
            class.scannable || (class.analysable && self.picture(other) == Some(Picture::Clear));
        let read = if readable && self.has_scanned(other, u64::MAX) {
            other
        } else {
            self.id
        };
        *self.survey.firepower[read.0].get_or_init(|| Firepower::scanned(&self.universe[read]))
    }

    /// How many friends, this ship included, were attacking a ship last turn.
    pub(super) fn attackers(&self, target: ShipId) -> u32 {
        let sides = self.survey.attackers[target.0].iter();
        sides
            .filter(|&&side| self.universe.side_relation(self.ship.side, side) == Relation::Friend)
            .count() as u32
    }

    /// The missiles following a ship that are this ship's own or in plain sight.
    pub(super) fn missiles_after(
        &self,
        target: ShipId,
    ) -> impl Iterator<Item = (&'a Missile, &'a TubeSpec)> + use<'a> {
        let Self {
            universe,
            survey,
            id,
            ..
        } = *self;
        (survey.pursuers[target.0].iter())
            .map(move |&index| &universe.missiles[index])
            .map(move |missile| {
                (
                    missile,
                    &universe[missile.fired_by].class.tubes[missile.tube],
                )
            })
            .filter(move |(missile, spec)| {
                missile.fired_by == id || (spec.visible && universe.watches(id, missile.position))
            })
    }

    /// The hazards on the side's chart that affect this ship.
    pub(super) fn hazards(&self) -> impl Iterator<Item = &'a Hazard> + use<'a> {
        let (universe, side) = (self.universe, self.ship.side);
        universe
            .hazards_known_to(side)
            .filter(move |hazard| !universe.spares(hazard, side))
    }

    /// Where a place is, or was last known to be.
    pub(super) fn locate(&self, place: Place) -> Option<Position> {
        match place {
            Place::Point(position) => Some(position),
            Place::Star(star) => Some(self.universe.stars[star].position),
            Place::Ship(other) => match self.scan(other) {
                Some(ship) => Some(ship.position),
                None => self.fix(other).map(|fix| fix.position),
            },
        }
    }

    /// The nearest friendly base or tender that passes `suits` and is not known to be destroyed.
    pub(super) fn nearest_haven(&self, suits: impl Fn(&Ship) -> bool) -> Option<ShipId> {
        let known = self
            .survey
            .havens
            .iter()
            .filter_map(|&other| Some((other, self.fix(other)?)));
        known
            .filter(|&(other, fix)| {
                other != self.id
                    && !fix.destroyed
                    && self.is_friend(other)
                    && suits(&self.universe[other])
            })
            .min_by_key(|(_, fix)| self.ship.position.distance(fix.position))
            .map(|(other, _)| other)
    }

    pub(super) fn speed_cost(&self, speed: u32) -> u32 {
        self.universe.speed_cost(self.id, speed)
    }
}
