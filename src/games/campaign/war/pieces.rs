//! Adding, moving and removing units, and planets that change hands.

use super::{Economy, Good, MAX_UNITS, PlanetId, Role, SideId, Spot, Survey, Unit, UnitId, War};

impl War {
    /// Adds a unit as built, with an empty tank and hold.
    pub(crate) fn launch(&mut self, side: SideId, design: usize, at: Spot) -> UnitId {
        let mut unit = Unit::new(self.next_id(side), design, &self.designs[design], at);
        if self.designs[design].role == Role::Warship {
            unit.name = self[side].christen();
        }
        self.enrol(unit)
    }

    fn next_id(&self, side: SideId) -> UnitId {
        UnitId {
            side,
            number: self[side].launched,
        }
    }

    /// Adds a unit that has its side's next id.
    fn enrol(&mut self, mut unit: Unit) -> UnitId {
        let (id, side) = (unit.id, &mut self[unit.id.side]);
        unit.auto |= side.delegates;
        side.launched += 1;
        side.units.insert(id.number, unit);
        id
    }

    /// Gives a ship to another side, under a new id and with no orders, unless that side has no room for it.
    pub(crate) fn capture(&mut self, id: UnitId, captor: SideId) -> Option<UnitId> {
        let old = self[id].clone();
        self.remove(id);
        if self[captor].units.len() >= MAX_UNITS {
            return None;
        }
        let fresh = Unit::new(self.next_id(captor), old.design, self.design(&old), old.at);
        self[captor].intel.sightings.retain(|seen| seen.unit != id);
        Some(self.enrol(Unit {
            name: old.name,
            came_from: old.came_from,
            drive: old.drive,
            warp: old.drive,
            cargo: old.cargo,
            wear: old.wear,
            ammo: old.ammo,
            fighters: old.fighters,
            ..fresh
        }))
    }

    /// Removes a unit, and any that it carries. A starbase takes its stores with it.
    pub(crate) fn remove(&mut self, id: UnitId) {
        if self.design(&self[id]).role == Role::Base
            && let Some(planet) = self.planet_at(self[id].at)
        {
            self[planet].base = None;
        }
        let units = &mut self[id.side].units;
        units.retain(|_, unit| unit.id != id && unit.aboard != Some(id));
    }

    /// Gives a planet to a side, or to nobody. Its starbase and its orders do not change hands.
    pub(crate) fn hand_over(&mut self, id: PlanetId, to: Option<SideId>, clans: u32) {
        if let Some(base) = &self[id].base {
            self.remove(base.unit);
        }
        let loser = self[id].owner;
        self[id].settle(to, clans);
        self[id].pays_double = to.is_some_and(|side| self[side].economy == Some(Economy::Taxes));
        // The former owner gets a last survey, which shows who holds the planet now.
        if let Some(loser) = loser {
            self[loser].intel.surveys[id.0] = Some(Survey::of(&self[id], self.turn));
        }
    }

    /// Gives a planet to the side that has beaten its owner. A capital's fall is no secret.
    pub(crate) fn conquer(&mut self, id: PlanetId, victor: SideId, clans: u32) {
        self.hand_over(id, Some(victor), clans);
        let name = &self[id].name;
        let news = match self[id].owner {
            Some(victor) => format!("{name} has fallen to {}.", self[victor].name),
            None => format!("{name} has fallen, and nobody holds it."),
        };
        match self.sides.iter().any(|side| side.capital == id) {
            true => self.announce(news),
            false => self.chronicle.headlines.push(news),
        }
    }

    /// Moves as much of `wanted` from a planet to a ship as is there and fits, and says how much.
    /// A colony always keeps one clan.
    pub(crate) fn load(&mut self, unit: UnitId, planet: PlanetId, good: Good, wanted: u32) -> u32 {
        let spare = self[planet].stock[good].saturating_sub((good == Good::Clans).into());
        let loaded = wanted
            .min(spare)
            .min(self[unit].room(self.design(&self[unit]), good));
        self[planet].stock[good] -= loaded;
        self[unit].cargo[good] += loaded;
        loaded
    }

    /// Moves up to `wanted` from a ship to a planet, and returns how much.
    pub(crate) fn unload(
        &mut self,
        unit: UnitId,
        planet: PlanetId,
        good: Good,
        wanted: u32,
    ) -> u32 {
        let unloaded = self[unit].cargo.take(good, wanted);
        self[planet].stock[good] += unloaded;
        unloaded
    }

    /// Puts a unit somewhere, with any that it carries.
    pub(crate) fn put(&mut self, id: UnitId, at: Spot) {
        let units = self[id.side].units.values_mut();
        for unit in units.filter(|unit| unit.id == id || unit.aboard == Some(id)) {
            unit.at = at;
        }
    }
}
