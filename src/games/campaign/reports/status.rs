//! The one screen from which a turn can be played.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::forces::course;
use super::{count, letter};
use crate::common::document::Document;
use crate::games::campaign::staff;
use crate::games::campaign::war::{Arrival, Good, Role, Score, Spot, Unit, View};

/// How many lines of enemies, and of targets, there is room for.
const ENEMY_LINES: usize = 4;
const TARGET_LINES: usize = 3;

/// 24 lines, less the next-step line and the prompt. A dumb terminal cannot scroll back to the news.
const SCREEN: usize = 22;
/// The width of the sections' titles.
const TITLE: usize = 9;

/// Warships that are together, and bound for the same place.
#[derive(Clone)]
struct Squadron {
    row: String,
    ships: usize,
    strength: u32,
    awaits_orders: bool,
}

/// What a side was told in one turn.
pub(crate) fn news<'a>(view: View<'a>, turn: u32) -> Vec<&'a str> {
    view.side
        .news
        .iter()
        .filter(|(when, _)| *when == turn)
        .map(|(_, text)| text.as_str())
        .collect()
}

pub(crate) fn status(view: View) -> Document {
    let goal = view.victory();
    let Score {
        stars, capitals, ..
    } = view.score();
    let heading = format!(
        "{}, turn {} of {}. Stars: {stars} of {} to win. Capitals: {capitals} of {}.",
        view.side.name,
        view.turn().min(goal.turns),
        goal.turns,
        goal.stars,
        goal.capitals
    );
    let news = [news(view, view.turn() - 1), news(view, view.turn())].concat();
    let mail = view
        .side
        .mail
        .iter()
        .filter(|mail| mail.turn + 1 >= view.turn())
        .map(|mail| letter(view, mail));
    let (news, in_sight, targets) = (
        Vec::from_iter(news.into_iter().map(str::to_owned).chain(mail)),
        in_sight(view),
        targets(view),
    );
    let squadrons = squadrons(view);

    Document::drawing(|width| {
        let above = Document::from(&heading) + section("News", &news, width);
        let with_targets = |count: usize| {
            let targets = &targets[..count.min(targets.len())];
            let below = section("In sight", &in_sight, width) + section("Targets", targets, width);
            let room = SCREEN.saturating_sub((above.clone() + &below).lines("", width).len());
            above.clone()
                + section(
                    "Warships",
                    &shortlist(squadrons.clone(), room, width),
                    width,
                )
                + below
        };
        // The farther targets make way for the news.
        let mut fuller = (2..=targets.len()).rev().map(with_targets);
        fuller
            .find(|status| status.lines("", width).len() <= SCREEN)
            .unwrap_or_else(|| with_targets(1))
    })
}

/// Wrapped here, so that what runs over is indented beyond the next row.
fn wrap(row: &str, width: usize) -> Vec<Cow<'_, str>> {
    textwrap::wrap(
        row,
        textwrap::Options::new(width - TITLE).subsequent_indent("  "),
    )
}

fn section(title: &str, rows: &[String], width: usize) -> Document {
    let lines = rows.iter().flat_map(|row| wrap(row, width));
    let titles = [title].into_iter().chain(std::iter::repeat(""));
    titles
        .zip(lines)
        .map(|(title, line)| format!("{title:TITLE$}{line}"))
        .collect()
}

/// The squadrons that fit in `room` lines. Squadrons with orders are left out, weakest first.
fn shortlist(mut squadrons: Vec<Squadron>, room: usize, width: usize) -> Vec<String> {
    let height = |squadron: &Squadron| wrap(&squadron.row, width).len();
    let (mut lines, mut left_out) = (squadrons.iter().map(height).sum::<usize>(), 0);
    while lines + usize::from(left_out > 0) > room
        && let Some(weakest) = (0..squadrons.len())
            .filter(|&index| !squadrons[index].awaits_orders)
            .min_by_key(|&index| squadrons[index].strength)
    {
        let squadron = squadrons.remove(weakest);
        (lines, left_out) = (lines - height(&squadron), left_out + squadron.ships);
    }
    let rest = (left_out > 0).then(|| {
        format!(
            "UNITS lists {} with orders already.",
            count(left_out as u32, "more ship")
        )
    });
    let rows = squadrons.into_iter().map(|squadron| squadron.row);
    rows.chain(rest).collect()
}

fn squadrons(view: View) -> Vec<Squadron> {
    type Key = (Spot, Option<(Spot, Arrival)>, bool, Option<String>);
    let warships: Vec<_> = view.with_role(Role::Warship).map(|unit| unit.id).collect();
    let arrivals = view.arrivals(&warships);
    let mut squadrons: BTreeMap<Key, Vec<&Unit>> = BTreeMap::new();
    for unit in view.with_role(Role::Warship) {
        let goal = unit.route.last().map(|&goal| (goal, arrivals[&unit.id]));
        squadrons
            .entry((unit.at, goal, unit.auto, course(view, unit)))
            .or_default()
            .push(unit);
    }
    let mut squadrons: Vec<_> = squadrons.into_iter().collect();
    squadrons.sort_by_key(|(_, ships)| ships[0].id);
    let describe = |((at, goal, auto, course), ships): (Key, Vec<&Unit>)| {
        let strength: u32 = ships
            .iter()
            .map(|unit| unit.strength(view.design(unit)))
            .sum();
        let doing = match goal {
            Some((goal, arrival)) => format!("{arrival} from {}", view.place(goal)),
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
            needs("cloaked", &|unit| unit.is_hidden),
            course.as_ref().map(|course| format!(", to {course}")),
            auto.then(|| ", on AUTO".to_owned()),
        ];
        let row = format!(
            "{}: strength {strength}, {doing}{}",
            view.tags(ships.iter().map(|unit| unit.id)),
            notes.into_iter().flatten().collect::<String>()
        );
        Squadron {
            row,
            ships: ships.len(),
            strength,
            awaits_orders: goal.is_none() && !auto && course.is_none(),
        }
    };
    squadrons.into_iter().map(describe).collect()
}

/// The enemy warships seen in the last turn, those nearest to a colony first.
fn in_sight(view: View) -> Vec<String> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for seen in view
        .warships_seen(1)
        .filter(|seen| view.fears(seen.unit.side))
    {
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
                .map(|seen| view.designs()[seen.design].repute())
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
            .filter(|unit| unit.is_afloat())
            .min_by_key(|unit| unit.at.distance(view.spot(id)))?;
        Some((ship.at.distance(view.spot(id)), id, survey, ship))
    };
    let mut targets: Vec<_> = staff::targets(view).filter_map(nearest).collect();
    targets.sort_by_key(|&(distance, ..)| distance);
    let rows = targets
        .into_iter()
        .take(TARGET_LINES)
        .map(|(_, id, survey, ship)| {
            let squadron: Vec<_> = view.with_company(ship.id).collect();
            let arrival = view.reckon(view.sent(&squadron, &[view.spot(id)]))[&ship.id];
            format!(
                "{} ({}): strength {}, {arrival} from {}",
                view.place(view.spot(id)),
                survey.owner.map_or("", |owner| view.side_name(owner)),
                staff::defences(view, id, survey),
                view.tag(ship.id)
            )
        });
    rows.collect()
}
