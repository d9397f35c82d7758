//! What the staff makes of its side's surveys and sightings.

use super::Doctrine;
use crate::games::campaign::battle::fort_strength;
use crate::games::campaign::war::{PlanetId, Score, SideId, Spot, Survey, View};

/// Enemies seen this near a star are counted among its defenders.
pub(super) const NEAR: u32 = 90;
/// The points by which a leader must be ahead.
const LEAD: u32 = 3;

/// The strength of the enemy warships seen within a range of a place, in the last so many turns.
pub(super) fn enemies_near(view: View, at: Spot, range: u32, turns: u32) -> u32 {
    let near = view
        .warships_seen(turns)
        .filter(|seen| view.fears(seen.unit.side) && seen.at.distance(at) <= range);
    near.map(|seen| view.designs()[seen.design].repute()).sum()
}

/// The strength of a colony's own posts and starbase.
pub(super) fn walls(view: View, survey: Survey) -> u32 {
    let base = survey
        .owner
        .filter(|_| survey.base)
        .map(|owner| view.base_strength(owner));
    fort_strength(survey.posts) + base.unwrap_or(0)
}

/// The strength that a side expects to meet at an enemy colony.
pub(crate) fn defences(view: View, planet: PlanetId, survey: Survey) -> u32 {
    walls(view, survey) + enemies_near(view, view.spot(planet), NEAR, 4)
}

/// The enemy colonies that a side knows of.
pub(crate) fn targets<'a>(view: View<'a>) -> impl Iterator<Item = (PlanetId, Survey)> + use<'a> {
    let surveys = view
        .stars()
        .filter_map(move |(id, ..)| Some((id, view.survey(id)?)));
    surveys.filter(move |(_, survey)| survey.owner.is_some_and(|owner| view.is_enemy(owner)))
}

/// A side's points, by the last census or else by this side's surveys.
pub(super) fn points(view: View, side: SideId) -> u32 {
    let held = view.stars().filter(|&(id, ..)| {
        view.survey(id)
            .is_some_and(|survey| survey.owner == Some(side))
    });
    let surveyed = held
        .map(|(id, ..)| {
            if view.capital_of(id).is_some() {
                Score::CAPITAL
            } else {
                1
            }
        })
        .sum();
    view.census(side).map_or(surveyed, |(_, points)| points)
}

/// The side, perhaps this one, that is so far ahead that the rest should combine against it.
pub(super) fn leader(view: View) -> Option<SideId> {
    let mut ranks = Vec::from_iter(
        view.others()
            .chain([view.id])
            .map(|side| (points(view, side), side)),
    );
    ranks.sort_unstable();
    let [.., (second, _), (first, side)] = ranks[..] else {
        return None;
    };
    let is_clear =
        first * 100 >= view.victory().stars * Doctrine::of(view).alarm && first >= second + LEAD;
    view.claimant()
        .map(|(_, side)| side)
        .or(is_clear.then_some(side))
}
