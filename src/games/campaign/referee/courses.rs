//! Standing orders that steer a ship: INTERCEPT, ESCORT, PATROL and TOW.

use crate::games::campaign::war::{CONTACT, Course, Good, SideId, Spot, Stride, UnitId, War};

/// Sets the routes of a side's ships from their standing orders, with only what the side knows.
pub(crate) fn steer(war: &mut War, side: SideId) {
    for id in war.such(|unit| unit.id.side == side && unit.is_afloat()) {
        let (view, unit) = (war.view(side), &war[id]);
        let places = match &unit.course {
            Some(Course::Patrol(places)) if unit.route.is_empty() => places.clone(),
            Some(Course::Intercept(quarry)) => {
                Vec::from_iter(view.sighting(*quarry).map(|seen| seen.at))
            }
            Some(Course::Escort(ward)) => Vec::from_iter(war.unit(*ward).map(|ward| ward.at)),
            _ => continue,
        };
        war[id].route = view.plot_through(unit.at, &places);
    }
    fall_in(war, side);
}

/// As a turn ends, cancels each chase whose quarry was not seen in it, and each escort whose ward is gone.
pub(super) fn lapse(war: &mut War, side: SideId) {
    for id in war.such(|unit| unit.id.side == side) {
        let why = match war[id].course {
            Some(Course::Intercept(quarry))
                if war
                    .view(side)
                    .sighting(quarry)
                    .is_none_or(|seen| seen.turn < war.turn) =>
            {
                format!("is no longer chasing {}", war.tag(quarry))
            }
            Some(Course::Escort(ward)) if war.unit(ward).is_none() => {
                format!("has no {} to escort", war.tag(ward))
            }
            _ => continue,
        };
        war[id].course = None;
        if !war[id].auto {
            war.tell(side, format!("{} {why}.", war.tag(id)));
        }
    }
}

/// The ship that an escort follows in the end, since an escort may have escorts.
pub(crate) fn leader(war: &War, id: UnitId) -> UnitId {
    let ward = |id: &UnitId| match war[*id].course {
        Some(Course::Escort(ward)) => war.unit(ward).map(|ward| ward.aboard.unwrap_or(ward.id)),
        _ => None,
    };
    std::iter::successors(Some(id), ward)
        .take(war[id.side].units.len() + 1)
        .last()
        .unwrap_or(id)
}

/// Gives each escort that is with its leader the same route, in the same squadron.
fn fall_in(war: &mut War, side: SideId) {
    for id in
        war.such(|unit| unit.id.side == side && matches!(unit.course, Some(Course::Escort(_))))
    {
        let leader = leader(war, id);
        if war[leader].at == war[id].at {
            let squadron = *war[leader].squadron.get_or_insert(leader.number);
            (war[id].route, war[id].squadron) = (war[leader].route.clone(), Some(squadron));
        }
    }
}

/// Points each chasing ship at where its quarry is about to be. `steer` must follow the move, since that is a secret.
pub(super) fn aim(war: &mut War) {
    let chasers = war
        .units()
        .filter(|unit| unit.is_afloat())
        .filter_map(|unit| {
            let quarry = match unit.course.as_ref()? {
                Course::Intercept(quarry) => war.unit(*quarry).filter(|quarry| quarry.is_visible()),
                Course::Escort(_) => {
                    Some(&war[leader(war, unit.id)]).filter(|leader| leader.at != unit.at)
                }
                Course::Patrol(_) => None,
            };
            Some((unit.id, destination(war, quarry?.id)))
        });
    for (id, goal) in Vec::from_iter(chasers) {
        war[id].route = war.view(id.side).plot_through(war[id].at, &[goal]);
    }
    war.side_ids().for_each(|side| fall_in(war, side));
}

/// Where a ship will end this move if nothing stops it. A hyperjump leaves no trail.
fn destination(war: &War, id: UnitId) -> Spot {
    let view = war.view(id.side);
    let company: Vec<_> = view.units().filter(|unit| unit.at == war[id].at).collect();
    let mut strides = Vec::from_iter(
        company
            .iter()
            .map(|&unit| unit.clone().set_out(view.design(unit), view.load(unit.id))),
    );
    Stride::keep_together(company.iter().copied().zip(&mut strides));
    let own = company
        .iter()
        .zip(strides)
        .find(|(unit, stride)| unit.id == id && stride.reach.is_some());
    own.map_or(war[id].at, |(_, stride)| stride.to)
}

/// Casts off each tow that cannot hold, and boards each enemy in tow that has no fuel.
pub(super) fn lock_tows(war: &mut War) {
    for id in war.such(|unit| unit.tow.is_some()) {
        let Some((tug, towed)) = war.unit(id).and_then(|tug| Some((tug, tug.tow?))) else {
            continue;
        };
        let (ship, tag) = (
            war.unit(towed)
                .filter(|ship| ship.is_afloat() && tug.is_afloat()),
            war.tag(towed),
        );
        let is_prize = ship.is_some_and(|ship| {
            war.are_enemies(id.side, towed.side)
                && ship.is_visible()
                && ship.cargo[Good::Fuel] == 0
                && ship.at.distance(tug.at) <= CONTACT
        });
        if is_prize {
            war.tell(
                towed.side,
                format!("{tag} had no fuel, and has been boarded and taken."),
            );
            let (prize, at) = (war.capture(towed, id.side), war[id].at);
            war[id].tow = prize;
            if let Some(prize) = prize {
                (war[prize].at, war[prize].auto) = (at, false);
                war.tell(
                    id.side,
                    format!(
                        "{} has boarded {tag}, and is towing it as {}.",
                        war.tag(id),
                        war.tag(prize)
                    ),
                );
            }
        } else if !ship.is_some_and(|ship| {
            towed.side == id.side
                && ship.at == tug.at
                && ship.route.is_empty()
                && !tug.code.is("HYP")
        }) {
            war[id].tow = None;
            war.tell(
                id.side,
                format!("{} does not have {tag} in tow.", war.tag(id)),
            );
        }
    }
}
