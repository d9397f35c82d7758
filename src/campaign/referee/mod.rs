//! The referee, who alone sees everything, and carries out a turn in the Infolist's host order.

mod cargo;
mod colonies;
mod lookout;
mod mines;
mod movement;
mod victory;
mod yards;

pub use lookout::look_around;
pub use yards::found_base;

use super::war::{Spot, UnitId, War};
use super::{battle, staff};

/// Takes the war as far as it can go without another word from anybody: the turn starts when every
/// side has ended its orders, and finishes when every battle has been settled.
pub fn advance(war: &mut War) {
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
pub fn resume(war: &mut War) {
    battle::settle_unmanned(war);
    if war.battles.is_empty() {
        after_battles(war);
    }
}

fn before_battles(war: &mut War) {
    for side in war.side_ids() {
        staff::give_orders(war, side);
    }
    yards::found_bases(war);
    mines::obstruct(war);
    cargo::land(war);
    cargo::beam(war);
    cargo::gather(war);
    cargo::alchemy(war);
    mines::lay(war);
    mines::sweep(war);
    mines::decay(war);
    mines::destroy_each_other(war);
    yards::fix_and_recycle(war);
    yards::build(war);
    yards::mend_and_make_missiles(war);
    movement::move_units(war);
    yards::rearm_and_dump(war);
    cargo::colonise(war);
}

fn after_battles(war: &mut War) {
    colonies::live(war);
    yards::build(war);
    look_around(war);
    victory::judge(war);
    for side in &mut war.sides {
        side.ready = false;
        for unit in side.units.values_mut() {
            unit.mission = Default::default();
        }
    }
    war.turn += 1;
}

/// Strikes a unit outside a battle, by the bridge's own rules of damage, and tells its side.
fn wound(war: &mut War, id: UnitId, damage: u32, from: Spot, how: &str) {
    let (unit, tag) = (&war[id], war.tag(id));
    let mut stage = (*war.galaxy).clone();
    stage.dice = war.dice(&format!("{tag} {how}"));
    stage
        .ships
        .push(unit.ship(war.design(unit), tag.clone(), war[id.side].flag));
    stage.explode_against(crate::sim::ShipId(0), from.position(), damage);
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
