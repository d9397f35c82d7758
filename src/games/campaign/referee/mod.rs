//! The referee, which sees every side's secrets and plays a turn in the Infolist's host order.

mod cargo;
mod cloaks;
mod colonies;
mod courses;
mod events;
mod lookout;
mod mines;
mod movement;
mod specials;
mod spotters;
mod treaties;
mod victory;
mod weather;
mod yards;

pub(super) use courses::{leader, steer};
pub(super) use lookout::look_around;
pub(super) use specials::is_on;
pub(super) use yards::found_base;

use super::war::{Backlog, Spot, UnitId, War};
use super::{battle, staff};

/// Plays as far as possible without more input. A turn starts when every side has ended its orders, and
/// finishes when every battle has been settled.
pub(super) fn advance(war: &mut War) {
    if war.battles.is_empty() {
        if war.result.is_some() || war.humans().any(|side| !war[side].ready) {
            return;
        }
        before_battles(war);
        war.battles = battle::muster(war);
    }
    resume(war);
}

/// Goes on with a turn that has reached its battles.
pub(super) fn resume(war: &mut War) {
    battle::settle_unmanned(war);
    let was_split = war.backlog.is_some();
    // With rival players, sides with no battle go on early (see `war::progress`), if a next turn exists.
    let may_split = war.humans().count() > 1 && war.turn < war.victory.turns;
    if war.battles.is_empty() || was_split || may_split {
        after_battles(war);
    }
    // The sides that went on early may already have ended their next turn.
    if was_split && war.battles.is_empty() && war.humans().next().is_some() {
        advance(war);
    }
}

fn before_battles(war: &mut War) {
    for side in war.side_ids() {
        staff::give_orders(war, side);
    }
    treaties::ratify(war);
    war.side_ids().for_each(|side| steer(war, side));
    yards::found_bases(war);
    courses::lock_tows(war);
    specials::rob(war);
    specials::parade(war);
    mines::obstruct(war);
    cargo::land(war);
    cargo::beam(war);
    cargo::gather(war);
    cloaks::work(war);
    cargo::alchemy(war);
    mines::lay(war);
    weather::blow(war);
    mines::sweep(war);
    mines::decay(war);
    mines::destroy_each_other(war);
    yards::fix_and_recycle(war);
    yards::build(war, &Vec::from_iter(war.planet_ids()));
    yards::mend_and_make_missiles(war);
    courses::aim(war);
    movement::move_units(war);
    cloaks::spring_ambushes(war);
    spotters::fly(war);
    specials::pillage(war);
    specials::bank(war);
    yards::rearm_and_dump(war);
    cargo::colonise(war);
}

/// Finishes the turn for each planet and side that no battle is holding back.
fn after_battles(war: &mut War) {
    let due = war.backlog.clone().unwrap_or_else(|| Backlog {
        sides: war.side_ids().collect(),
        planets: war.planet_ids().collect(),
    });
    let is_contested = |&planet: &_| {
        war.battles
            .iter()
            .any(|battle| battle.contests(war, planet))
    };
    let (planets, quiet): (_, Vec<_>) = due.planets.into_iter().partition(is_contested);
    let (sides, free): (_, Vec<_>) = due
        .sides
        .into_iter()
        .partition(|&side| war.is_in_battle(side));
    colonies::live(war, &quiet);
    yards::build(war, &quiet);
    for &side in &free {
        look_around(war, side);
        war[side].ready = false;
        for unit in war[side].units.values_mut() {
            unit.mission = Default::default();
        }
    }
    lookout::share(war, &free);
    for side in free {
        steer(war, side);
        courses::lapse(war, side);
    }
    if war.battles.is_empty() {
        events::fire(war);
        victory::judge(war);
        war.close_chapter();
        (war.turn, war.backlog) = (war.turn + 1, None);
    } else {
        war.backlog = Some(Backlog { sides, planets });
    }
}

/// Damages a unit outside a battle, using the bridge's damage rules, and tells its side.
fn wound(war: &mut War, id: UnitId, damage: u32, from: Spot, how: &str) {
    let (unit, tag) = (&war[id], war.tag(id));
    let mut stage = (*war.galaxy).clone();
    stage.dice = war.dice(&format!("{tag} {how}"));
    stage
        .ships
        .push(unit.ship(war.design(unit), tag.clone(), war[id.side].flag));
    stage.explode_against(crate::starship::sim::ShipId(0), from.position(), damage);
    let place = war.whereabouts(unit.at);
    let fate = if stage.ships[0].destroyed {
        war.remove(id);
        "destroyed".to_owned()
    } else {
        war[id].carry_back(&stage.ships[0]);
        format!("{}% damaged", war[id].damage(war.design(&war[id])))
    };
    war.tell(id.side, format!("{tag} {how} at {place}, and is {fate}."));
}
