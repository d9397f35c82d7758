//! What one side may know of the war. Reports, orders and the staff read the war only through this.

use super::{
    Design, Minefield, Planet, PlanetId, Role, Score, Side, SideId, Spot, Survey, Unit, UnitId,
    Victory, War,
};
use super::{Sighting, Storm};
use crate::starship::scenario::Difficulty;

/// What is public, what is the side's own, and what it has found.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(super) war: &'a War,
    pub id: SideId,
    pub side: &'a Side,
}

impl War {
    pub(crate) fn view(&self, id: SideId) -> View<'_> {
        View {
            war: self,
            id,
            side: &self[id],
        }
    }
}

impl<'a> View<'a> {
    /// Space belongs to whoever holds a star within this many light-years.
    pub(crate) const CLAIM: u32 = 100;

    pub(crate) fn turn(self) -> u32 {
        self.war.turn_of(self.id)
    }

    pub(crate) fn victory(self) -> Victory {
        self.war
            .victory
            .in_turn(self.turn().min(self.war.victory.turns))
    }

    /// Every side's score, best first, once the war is over and that is no secret.
    pub(crate) fn final_ranks(self) -> Option<Vec<(Score, SideId)>> {
        self.war.result.as_ref().map(|_| self.war.ranks())
    }

    /// The turn of the last census, and a side's points in it.
    pub(crate) fn census(self, side: SideId) -> Option<(u32, u32)> {
        self.war
            .census
            .as_ref()
            .map(|(turn, points)| (*turn, points[side.0]))
    }

    /// The side that is nearest to winning by its stars, and the turn in which it will.
    pub(crate) fn claimant(self) -> Option<(u32, SideId)> {
        self.war
            .side_ids()
            .filter_map(|side| Some((self.war[side].wins_in?, side)))
            .min()
    }

    pub(crate) fn difficulty(self) -> Difficulty {
        self.war.difficulty
    }

    pub(crate) fn storms(self) -> &'a [Storm] {
        &self.war.storms
    }

    /// The sightings of other sides' warships that are at most so many turns old.
    pub(crate) fn warships_seen(self, turns: u32) -> impl Iterator<Item = &'a Sighting> + Clone {
        let is_wanted = move |seen: &&Sighting| {
            seen.turn + turns >= self.turn() && self.designs()[seen.design].role == Role::Warship
        };
        self.side.intel.sightings.iter().filter(is_wanted)
    }

    pub(crate) fn sighting(self, unit: UnitId) -> Option<&'a Sighting> {
        self.side
            .intel
            .sightings
            .iter()
            .find(|seen| seen.unit == unit)
    }

    pub(crate) fn designs(self) -> &'a [Design] {
        &self.war.designs
    }

    pub(crate) fn design(self, unit: &Unit) -> &'a Design {
        &self.war.designs[unit.design]
    }

    pub(crate) fn side_name(self, side: SideId) -> &'a str {
        &self.war[side].name
    }

    /// The strength of the starbases that a side builds.
    pub(crate) fn base_strength(self, side: SideId) -> u32 {
        let mut designs = self.war[side]
            .builds
            .iter()
            .map(|&design| &self.designs()[design]);
        designs
            .find(|design| design.role == Role::Base)
            .map_or(0, |design| design.strength)
    }

    /// Whose capital a star was when the war began.
    pub(crate) fn capital_of(self, planet: PlanetId) -> Option<SideId> {
        self.war
            .side_ids()
            .find(|&side| self.war[side].capital == planet)
    }

    pub(crate) fn tag(self, unit: UnitId) -> String {
        self.war.tag(unit)
    }

    pub(crate) fn tags(self, units: impl IntoIterator<Item = UnitId>) -> String {
        units
            .into_iter()
            .map(|unit| self.tag(unit))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub(crate) fn place(self, spot: Spot) -> String {
        self.war.place(spot)
    }

    pub(crate) fn whereabouts(self, spot: Spot) -> String {
        self.war.whereabouts(spot)
    }

    /// Every star, with its name and place.
    pub(crate) fn stars(self) -> impl Iterator<Item = (PlanetId, &'a str, Spot)> + Clone {
        let planets = self.war.planets.iter().enumerate();
        planets.map(|(id, planet)| (PlanetId(id), planet.name.as_str(), planet.at))
    }

    pub(crate) fn spot(self, planet: PlanetId) -> Spot {
        self.war[planet].at
    }

    pub(crate) fn star_at(self, spot: Spot) -> Option<PlanetId> {
        self.war.planet_at(spot)
    }

    pub(crate) fn colony(self, planet: PlanetId) -> Option<&'a Planet> {
        Some(&self.war[planet]).filter(|planet| planet.owner == Some(self.id))
    }

    pub(crate) fn colonies(self) -> impl Iterator<Item = (PlanetId, &'a Planet)> {
        self.war
            .planet_ids()
            .filter_map(move |id| Some((id, self.colony(id)?)))
    }

    /// The nearest of its colonies that passes a test.
    pub(crate) fn nearest_colony(
        self,
        to: Spot,
        test: impl Fn(&Planet) -> bool,
    ) -> Option<&'a Planet> {
        let suited = self
            .colonies()
            .map(|(_, planet)| planet)
            .filter(|planet| test(planet));
        suited.min_by_key(|planet| planet.at.distance(to))
    }

    /// Where to mend: the nearest starbase, or failing that the nearest colony.
    pub(crate) fn haven(self, from: Spot) -> Option<Spot> {
        let base = self.nearest_colony(from, |planet| planet.base.is_some());
        base.or_else(|| self.nearest_colony(from, |_| true))
            .map(|planet| planet.at)
    }

    /// The side's latest survey of a planet. For its own colonies this is always current.
    pub(crate) fn survey(self, planet: PlanetId) -> Option<Survey> {
        let own = self
            .colony(planet)
            .map(|own| Survey::of(own, self.turn() - 1));
        own.or(self.side.intel.surveys[planet.0])
    }

    /// The stars whose owners, as far as it knows, claim a spot.
    pub(crate) fn claims(self, spot: Spot) -> impl Iterator<Item = (SideId, &'a str)> {
        let near = self
            .stars()
            .filter(move |&(.., at)| at.distance(spot) <= Self::CLAIM);
        near.filter_map(move |(id, name, _)| Some((self.survey(id)?.owner?, name)))
    }

    pub(crate) fn units(self) -> impl Iterator<Item = &'a Unit> + Clone {
        self.side.units.values()
    }

    pub(crate) fn with_role(self, role: Role) -> impl Iterator<Item = &'a Unit> {
        self.units()
            .filter(move |unit| self.design(unit).role == role)
    }

    /// A ship and the warships that are with it, which is what `F1+` means.
    pub(crate) fn with_company(self, id: UnitId) -> impl Iterator<Item = UnitId> {
        let at = self.side.units[&id.number].at;
        let company = (self.with_role(Role::Warship))
            .filter(move |unit| unit.id != id && unit.at == at && unit.is_afloat());
        company.map(|unit| unit.id).chain([id])
    }

    /// The minefields that the side owns or laid.
    pub(crate) fn own_minefields(self) -> impl Iterator<Item = &'a Minefield> {
        self.war
            .minefields
            .iter()
            .filter(move |field| field.owner == self.id || field.layer == self.id)
    }

    /// The place of each of the side's units and colonies, with how far each sees.
    pub(crate) fn lookouts(self) -> impl Iterator<Item = (Spot, u32)> {
        let afloat = self.units().filter(|unit| unit.is_afloat());
        let colonies = self
            .colonies()
            .map(|(_, planet)| (planet.at, Planet::SIGHT));
        afloat
            .map(move |unit| (unit.at, unit.sight(self.design(unit))))
            .chain(colonies)
    }
}
