//! What one captain may know of gear and terrain.

use super::Sight;
use crate::starship::sim::{
    Assault, FunctionId, Hazard, Party, Position, Relation, Ship, ShipId, Terrain, TerrainKind,
};

impl<'a> Sight<'a> {
    pub(crate) fn is_hostile(&self, other: ShipId) -> bool {
        self.universe.relation(self.id, other) == Relation::Hostile
    }

    /// Whether a ship was scanned within so many turns. A computer's ship scans all the time, but
    /// automatic officers know only what SCI has found out.
    pub(crate) fn has_scanned(&self, other: ShipId, turns: u64) -> bool {
        !self.ship.manned
            || self
                .ship
                .scan_of(other)
                .is_some_and(|scan| self.turn() <= scan.turn.saturating_add(turns))
    }

    pub(crate) fn weak_point(&self, other: ShipId) -> Option<FunctionId> {
        self.universe.weak_point(self.id, other)
    }

    pub(crate) fn is_known_to_cloak(&self, other: ShipId) -> bool {
        self.fix(other).is_some_and(|fix| fix.identified)
            && !self.universe[other].class.cloaks.is_empty()
    }

    /// Whether an enemy that is no longer in sight was last seen this near.
    pub(crate) fn has_lost_an_enemy(&self, range: u32) -> bool {
        self.universe.chart(self.id).fixes().any(|(other, fix)| {
            fix.identified
                && !fix.destroyed
                && !fix.live
                && self.ship.position.distance(fix.position) < range
                && self.is_hostile(other)
        })
    }

    /// The DV that an enemy's beams could do now. Until it is scanned, any that is near is feared alike.
    pub(crate) fn beam_threat(&self, id: ShipId, enemy: &Ship) -> u32 {
        let range = self.range(enemy);
        if !self.has_scanned(id, u64::MAX) {
            return 1000_u32.saturating_sub(range) / 10;
        }
        let bearing = enemy.relative_bearing(self.ship.position);
        let bearing_beams = enemy
            .class
            .beams
            .iter()
            .filter(|beam| beam.arc.turn_needed(bearing).abs() <= 100);
        bearing_beams
            .map(|beam| beam.damage_at(range.saturating_sub(50)))
            .sum()
    }

    /// The enemies nearby whose beams punish a ship that is not crossing them.
    pub(crate) fn trackers(&self) -> impl Iterator<Item = (ShipId, &'a Ship)> {
        self.hostiles().filter(|(_, enemy)| {
            enemy.class.gear.tracking > 0
                && enemy
                    .class
                    .beams
                    .iter()
                    .any(|beam| self.range(enemy) < beam.range + 200)
        })
    }

    pub(crate) fn can_call(&self) -> bool {
        self.survey.reserves.contains(&self.ship.side)
            && self.turn() >= self.universe[self.ship.side].call.ready
    }

    /// Whether this ship can hear another, which is an enemy on its sensors.
    fn overhears(&self, other: ShipId) -> bool {
        self.ship.can_talk()
            && self.universe[other].can_talk()
            && self.picture(other).is_some()
            && self.is_hostile(other)
    }

    /// An enemy that is calling for help.
    pub(crate) fn enemy_caller(&self) -> Option<ShipId> {
        let mut callers = self
            .universe
            .sides
            .iter()
            .filter_map(|side| Some(side.call.caller?.0));
        callers.find(|&caller| self.overhears(caller))
    }

    /// An enemy whose captain sounds ready to surrender.
    pub(crate) fn wavering_enemy(&self) -> Option<ShipId> {
        let mut wavering = self.survey.wavering.iter().copied();
        wavering.find(|&other| self.overhears(other) && self.universe[other].gear.demand.is_none())
    }

    /// The enemy marines who are aboard.
    pub(crate) fn boarders(&self) -> impl Iterator<Item = &'a Party> + use<'a> {
        self.universe.boarders(self.id)
    }

    /// A ship that our marines are aboard. They tell us what they see of it.
    pub(crate) fn marines_abroad(&self) -> Option<(ShipId, &'a Ship, &'a Party)> {
        let &id = self.survey.abroad.get(&self.id)?;
        Some((
            id,
            &self.universe[id],
            self.universe[id].marines_from(self.id)?,
        ))
    }

    /// Whether friendly marines hold a ship's HELM, and will soon have the ship.
    pub(crate) fn is_being_taken(&self, other: ShipId) -> bool {
        (self.universe[other].gear.parties.iter())
            .any(|party| party.holding > 0 && self.is_friend(party.home))
    }

    pub(crate) fn allows(&self, assault: Assault) -> bool {
        self.universe.check_assault(self.id, assault).is_ok()
    }

    /// The decoys, mines and buoys of this ship's friends.
    pub(crate) fn own_hazards(&self) -> impl Iterator<Item = &'a Hazard> + use<'a> {
        let (universe, side) = (self.universe, self.ship.side);
        universe
            .hazards_known_to(side)
            .filter(move |hazard| universe.spares(hazard, side))
    }

    pub(crate) fn terrain(&self) -> &'a [Terrain] {
        &self.universe.terrain
    }

    pub(crate) fn is_in(&self, kind: TerrainKind, place: Position) -> bool {
        self.universe.is_in(kind, place)
    }

    /// Whether a belt would stop a beam at a ship.
    pub(crate) fn is_blocked(&self, other: &Ship) -> bool {
        self.universe.is_blocked(self.ship.position, other.position)
    }

    /// Whether terrain keeps missiles from a ship.
    pub(crate) fn is_sheltered(&self, other: &Ship) -> bool {
        let is_in = |kind, ship: &Ship| self.is_in(kind, ship.position);
        self.is_blocked(other)
            || is_in(TerrainKind::Belt, self.ship)
            || is_in(TerrainKind::Belt, other)
            || is_in(TerrainKind::Nebula, other)
            || is_in(TerrainKind::Glare, other)
    }
}
