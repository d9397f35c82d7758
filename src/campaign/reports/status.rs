//! The one screen from which a turn can be played.

use std::collections::BTreeMap;

use super::count;
use crate::campaign::staff;
use crate::campaign::war::{Good, Role, Spot, Unit, View};

/// How many lines of enemies, and of targets, there is room for.
const ENEMY_LINES: usize = 4;
const TARGET_LINES: usize = 3;

/// What a side was told in one turn.
pub fn news<'a>(view: View<'a>, turn: u32) -> Vec<&'a str> {
    view.side
        .news
        .iter()
        .filter(|(when, _)| *when == turn)
        .map(|(_, text)| text.as_str())
        .collect()
}

pub fn status(view: View) -> String {
    let goal = view.victory();
    let capitals = view
        .colonies()
        .filter(|&(id, _)| view.capital_of(id).is_some())
        .count();
    let mut lines = vec![format!(
        "{}, turn {} of {}. Stars: {} of {} to win. Capitals: {capitals} of {}.",
        view.side.name,
        view.turn().min(goal.turns),
        goal.turns,
        view.colonies().count(),
        goal.stars,
        goal.capitals
    )];
    let sections = [
        (
            "News",
            [news(view, view.turn() - 1), news(view, view.turn())]
                .concat()
                .into_iter()
                .map(str::to_owned)
                .collect(),
        ),
        ("Warships", squadrons(view)),
        ("In sight", in_sight(view)),
        ("Targets", targets(view)),
    ];
    for (title, rows) in sections {
        // Wrapped here, so that long lines hang under their section's title.
        let rows = rows.iter().flat_map(|row| {
            textwrap::wrap(
                row,
                textwrap::Options::new(crate::text::COLUMNS - 9).subsequent_indent("  "),
            )
        });
        lines.extend(
            rows.enumerate()
                .map(|(index, row)| format!("{:<9}{row}", if index == 0 { title } else { "" })),
        );
    }
    lines.join("\n")
}

fn squadrons(view: View) -> Vec<String> {
    let mut squadrons: BTreeMap<(Spot, Option<Spot>, bool), Vec<&Unit>> = BTreeMap::new();
    for unit in view.with_role(Role::Warship) {
        squadrons
            .entry((unit.at, unit.route.last().copied(), unit.auto))
            .or_default()
            .push(unit);
    }
    let mut squadrons: Vec<_> = squadrons.into_iter().collect();
    squadrons.sort_by_key(|(_, ships)| ships[0].id);
    let describe = |((at, goal, auto), ships): ((Spot, Option<Spot>, bool), Vec<&Unit>)| {
        let strength: u32 = ships
            .iter()
            .map(|unit| unit.strength(view.design(unit)))
            .sum();
        let doing = match goal {
            Some(goal) => format!(
                "{} from {}",
                count(view.course(ships[0]).0, "turn"),
                view.place(goal)
            ),
            None => format!("at {}", view.whereabouts(at)),
        };
        let needs = |need: &str, test: &dyn Fn(&Unit) -> bool| {
            ships
                .iter()
                .any(|unit| test(unit))
                .then(|| format!(", {need}"))
        };
        let notes = [
            needs("damaged", &|unit| unit.damage(view.design(unit)) >= 20),
            needs("short of missiles", &|unit| {
                unit.missiles() * 4 < view.design(unit).magazine()
            }),
            needs("short of fuel", &|unit| {
                view.fuel_at_hand(unit).max(unit.cargo[Good::Fuel]) * 4 < view.design(unit).tank
            }),
            auto.then(|| ", on AUTO".to_owned()),
        ];
        format!(
            "{}: strength {strength}, {doing}{}",
            view.tags(ships.iter().map(|unit| unit.id)),
            notes.into_iter().flatten().collect::<String>()
        )
    };
    squadrons.into_iter().map(describe).collect()
}

/// The enemy warships seen in the last turn, those nearest to a colony first.
fn in_sight(view: View) -> Vec<String> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let fresh = view
        .side
        .intel
        .sightings
        .iter()
        .filter(|seen| seen.turn + 1 >= view.turn());
    for seen in fresh.filter(|seen| view.designs()[seen.design].role == Role::Warship) {
        let gap = view
            .nearest_colony(seen.at, |_| true)
            .map(|colony| colony.at.distance(seen.at));
        groups
            .entry((gap, seen.at, seen.unit.side))
            .or_default()
            .push(seen);
    }
    let more = (groups.len() > ENEMY_LINES).then(|| "ENEMY lists the rest.".to_owned());
    let rows = groups
        .into_iter()
        .take(ENEMY_LINES)
        .map(|((_, at, side), ships)| {
            let strength: u32 = ships
                .iter()
                .map(|seen| view.designs()[seen.design].strength)
                .sum();
            let tags = view.tags(ships.iter().map(|seen| seen.unit));
            format!(
                "{} {tags}: strength {strength}, at {}",
                view.side_name(side),
                view.whereabouts(at)
            )
        });
    rows.chain(more).collect()
}

/// The enemy colonies that are nearest to any warship.
fn targets(view: View) -> Vec<String> {
    let nearest = |(id, survey)| {
        let ship = view
            .with_role(Role::Warship)
            .min_by_key(|unit| unit.at.distance(view.spot(id)))?;
        Some((ship.at.distance(view.spot(id)), id, survey, ship))
    };
    let mut targets: Vec<_> = staff::targets(view).filter_map(nearest).collect();
    targets.sort_by_key(|&(distance, ..)| distance);
    let rows = targets
        .into_iter()
        .take(TARGET_LINES)
        .map(|(distance, id, survey, ship)| {
            let turns = view.voyage(ship, distance, 0).0;
            format!(
                "{} ({}): strength {}, {} from {}",
                view.place(view.spot(id)),
                survey.owner.map_or("", |owner| view.side_name(owner)),
                staff::defences(view, id, survey),
                count(turns, "turn"),
                view.tag(ship.id)
            )
        });
    rows.collect()
}
