//! The missile weapons officer's commands.

use crate::contract::Station;
use crate::games::bridge::commands::call::Call;
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, station};
use crate::shell::on_or_off;
use crate::starship::sim::{Order, Position, Readiness, TubeOrder};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    station(&[Station::Miss], "FUSE ON|OFF [weapon_list]", fuse)
        .help("Makes missiles hold off while we or a friend are inside their blast. It starts \
               off.")
        .example("FUSE ON PT1 PT2"),
    station(&[Station::Miss], "MLOAD [weapon_list]",
        |line| work(line, TubeOrder::Load, |ids| format!("Loading {ids}.")).map(drop))
        .help("Loads tubes from their magazines, which takes a turn and much energy.")
        .example("MLOAD PT1 PT2").alias("LOAD"),
    station(&[Station::Miss], "MFIRE [weapon_list]", fire)
        .help("Fires tubes that are loaded and locked. The blast hurts any ship near it, ours \
               too.")
        .example("MFIRE PT1 PT2"),
    station(&[Station::Miss], "MLOCK target [weapon_list]", lock)
        .help("Locks tubes on a ship that is not a friend. It needs a clear picture.")
        .example("MLOCK K1 PT1 PT2"),
    station(&[Station::Miss], "MUNLOCK [weapon_list]",
        |line| work(line, TubeOrder::Unlock, |ids| format!("{ids} unlocked.")).map(drop))
        .help("Drops the tubes' locks.")
        .example("MUNLOCK PT1 PT2"),
    station(&[Station::Miss], "PROXIMITY range [weapon_list]", proximity)
        .help("Sets how near a ship missiles explode. Less hurts more, but under half the \
               missile's speed it can fly right past.")
        .example("PROXIMITY 90 PT1 PT2"),
    station(&[Station::Miss], "RELOAD starbase", reload)
        .help("Refills the magazines from a base or tender within transporter range.")
        .example("RELOAD S1"),
];

fn lock(mut line: Line) -> Done {
    let target = line.ship()?;
    let id = line.game().universe[target].id.clone();
    work(line, TubeOrder::Lock(target), |ids| {
        format!("{ids} locked on {id}.")
    })
    .map(drop)
}

fn fuse(mut line: Line) -> Done {
    let on = line.switch()?;
    let state = on_or_off(on);
    work(line, TubeOrder::Fuse(on), |ids| {
        format!("Fuse {state} for {ids}.")
    })
    .map(drop)
}

fn proximity(mut line: Line) -> Done {
    let range = line.number("a range", 0..=Position::EDGE)?;
    work(line, TubeOrder::Proximity(range), |ids| {
        format!("Proximity {range} on {ids}.")
    })
    .map(drop)
}

/// Fires, and warns of a shot that will fall short unless the target comes closer.
fn fire(line: Line) -> Done {
    let mut call = work(line, TubeOrder::Fire, |ids| format!("Firing {ids}."))?;
    let (game, ship) = (&call.game, call.ship());
    let firing = ship.tubes.iter().zip(&ship.class.tubes);
    let mut firing = firing.filter(|(tube, _)| tube.readiness == Readiness::Firing);
    let warning = firing.find_map(|(tube, spec)| {
        let (target, reach) = (tube.lock?, spec.reach(tube.proximity));
        let distance = game.universe.distance(game.crew().ship, target);
        let id = &game.universe[target].id;
        (distance > reach).then(|| {
            format!(
                "{id} is at {distance}, and {} reaches only {reach}: it hits only if {id} closes.",
                spec.id
            )
        })
    });
    warning.map_or(Ok(()), |warning| call.reply(warning))
}

fn reload(mut line: Line) -> Done {
    let base = line.ship()?;
    let mut call = line.end()?;
    call.order(Order::Reload(base))?;
    let missiles = call.ship().ammo();
    call.confirm(format!("Reloaded. The magazines hold {missiles} missiles."))
}

/// Gives `order` to each tube that the rest of the line lists.
fn work(mut line: Line, order: TubeOrder, confirmation: impl FnOnce(&str) -> String) -> Done<Call> {
    let ids = line.names(|ship| &ship.class.tubes, |tube| &tube.id);
    let tubes = line.weapons("missile tube", &ids)?;
    let orders = tubes
        .into_iter()
        .map(|tube| (ids[tube].clone(), Order::Tube(tube, order)));
    let mut call = line.end()?;
    call.order_each(orders, confirmation)?;
    Ok(call)
}
