//! Scouts and spotters survey whatever is nearest and least known.

use super::{BATTERED, can_return_from, filling_station, send, stage_toward, targets};
use crate::games::campaign::war::{Duty, Mission, Role, SideId, Special, Spot, Unit, View, War};

const STALE: u32 = 8;

pub(super) fn dispatch(war: &mut War, side: SideId) {
    let scouts: Vec<_> = war
        .view(side)
        .with_role(Role::Scout)
        .filter(|unit| unit.auto && unit.is_afloat())
        .map(|unit| unit.id)
        .collect();
    let mut taken = Vec::new();
    for id in scouts {
        let goal = goal(war.view(side), &war[id], &taken);
        taken.extend(goal);
        send(war, id, goal);
        war[id].duty = (war[side].special == Some(Special::Sense)).then_some(Duty::Special);
        war[id].cloaks = war.design(&war[id]).cloak;
    }
}

/// Each carrier and starbase that has no orders for its fighters looks at the enemy colony in reach that it knows least about.
pub(super) fn fly_spotters(war: &mut War, side: SideId) {
    let mut taken = Vec::new();
    for id in war.such(|unit| {
        unit.id.side == side && unit.auto && unit.fighters > 0 && unit.mission == Mission::Sweep
    }) {
        let (view, from) = (war.view(side), war[id].at);
        // A starbase's fighters would shoot it down.
        let in_reach = targets(view).filter(|&(star, survey)| {
            !survey.base
                && !taken.contains(&star)
                && view.spot(star).distance(from) <= Mission::SORTIE
        });
        if let Some((star, _)) = in_reach
            .min_by_key(|(_, survey)| survey.turn)
            .filter(|(_, survey)| survey.turn + 2 < view.turn())
        {
            taken.push(star);
            war[id].mission = Mission::Spot(view.spot(star));
        }
    }
}

fn goal(view: View, scout: &Unit, taken: &[Spot]) -> Option<Spot> {
    if scout.damage(view.design(scout)) >= BATTERED {
        return stage_toward(view, scout, view.haven(scout.at)?);
    }
    let age = |id| {
        view.survey(id).map_or(4 * STALE, |survey| {
            (view.turn() - survey.turn).min(2 * STALE)
        })
    };
    let sight = view.design(scout).sight();
    let wanted = view.stars().filter(|&(id, _, at)| {
        age(id) >= STALE && taken.iter().all(|other| other.distance(at) > sight)
    });
    let reachable = wanted.filter(|&(.., at)| can_return_from(view, scout, at));
    let best = reachable.min_by_key(|&(id, _, at)| scout.at.distance(at) * STALE / age(id));
    best.map(|(.., at)| at)
        .or_else(|| filling_station(view, scout))
}
