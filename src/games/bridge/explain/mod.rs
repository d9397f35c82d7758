//! Puts the rules' values into words, and above all why an order cannot be carried out.

mod gear;

use super::view::CrewView;
use crate::starship::captain::{Mission, Place};
use crate::starship::sim::{
    BeamOrder, Blow, FunctionId, Order, OrderError, People, ShipId, TubeOrder, Weapon,
};

/// An angle in tenths, as degrees: `45.1 degrees`.
pub(super) fn degrees(tenths: impl Into<u32>) -> String {
    let tenths = tenths.into();
    format!("{}.{} degrees", tenths / 10, tenths % 10)
}

/// `1 turn`, `2 turns`.
pub(super) fn count(number: u32, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// `crew` or `passengers`.
pub(super) fn people(people: People) -> &'static str {
    match people {
        People::Crew => "crew",
        People::Passengers => "passengers",
    }
}

/// The weapon behind a hit, as in `K1's beam`.
pub(super) fn blow(whose: &str, blow: Blow) -> String {
    let what = match blow {
        Blow::Weapon(Weapon::Beam(_)) => "beam",
        Blow::Weapon(Weapon::Tube(_)) => "missile",
        Blow::SelfDestruct => "self-destruction",
        Blow::Mine => return "a mine".to_owned(),
        Blow::Rock => return "a rock".to_owned(),
    };
    format!("{whose} {what}")
}

/// A mission in words, with its places as `place` names them.
pub(super) fn mission(mission: Mission, place: impl Fn(Place) -> String) -> String {
    let ship = |ship| place(Place::Ship(ship));
    let route = |a, b| format!("BETWEEN {} AND {}", place(a), place(b));
    match mission {
        Mission::Wait => "TO WAIT FOR ORDERS".to_owned(),
        Mission::Escort(ward) => format!("TO ESCORT {}", ship(ward)),
        Mission::Trade(a, b) => format!("TO TRADE {}", route(a, b)),
        Mission::Shadow(quarry) => format!("TO SHADOW {}", ship(quarry)),
        Mission::Attack(quarry) => format!("TO ATTACK {}", ship(quarry)),
        Mission::Patrol(a, b) => format!("TO PATROL {}", route(a, b)),
        Mission::Scout(a, b) => format!("TO SCOUT {}", route(a, b)),
        Mission::Goto(goal) => format!("TO GO TO {}", place(goal)),
        Mission::Fleet(leader) => format!("TO KEEP STATION ON {}", ship(leader)),
        Mission::Retreat(Some(goal)) => format!("TO RETREAT TO {}", place(goal)),
        Mission::Retreat(None) => "TO RETREAT".to_owned(),
    }
}

pub(super) fn firing(weapon: Weapon) -> Order {
    match weapon {
        Weapon::Beam(beam) => Order::Beam(beam, BeamOrder::Fire),
        Weapon::Tube(tube) => Order::Tube(tube, TubeOrder::Fire),
    }
}

/// Why the crew's ship cannot carry out `order`.
pub(super) fn order_error(view: CrewView, order: Order, why: OrderError) -> String {
    let ship = view.ship();
    let id = |other: ShipId| view.id_of(other);
    let name = |function: FunctionId| &ship.class.functions[function.0].name;
    // The device, its verbs, and the commands that arm and lock it.
    let (it, arming, armed, arm, lock) = match order {
        Order::Beam(beam, _) => (
            &*ship.class.beams[beam].id,
            "charging",
            "charged",
            "CHARGE",
            "BLOCK",
        ),
        Order::Tube(tube, _) => (
            &*ship.class.tubes[tube].id,
            "loading",
            "loaded",
            "MLOAD",
            "MLOCK",
        ),
        Order::Cloak(cloak, _) => (ship.class.cloaks[cloak].band.name(), "", "", "", ""),
        Order::Gear(order) => (gear::device(order), "", "", "", ""),
        _ => ("The transporter", "", "", "", ""),
    };
    match why {
        OrderError::Destroyed => "The ship has been destroyed.".to_owned(),
        OrderError::NotDetected(other) => {
            format!("{} is not on our sensors. RECON lists what is.", id(other))
        }
        OrderError::PoorPicture(other) => format!(
            "{} is only a blob, and this needs a clear picture. Get closer, or see REPORT SENSOR.",
            id(other)
        ),
        OrderError::OwnShip => format!("{} is our own ship. Name another.", ship.id),
        OrderError::Friendly(other) => {
            format!(
                "{} is a friend, and missiles will not attack a friend.",
                id(other)
            )
        }
        OrderError::Hostile(other) => format!("{} is hostile and will not help us.", id(other)),
        OrderError::Wreck(other) => format!("{} has been destroyed.", id(other)),
        OrderError::OutOfAction(function) => out_of_action(view, it, function),
        OrderError::NoLock => format!("{it} has no target. First: {lock} ship_id {it}"),
        OrderError::Empty => format!("{it} is not {armed}. First: {arm} {it}"),
        OrderError::Preparing(turns) => {
            format!("{it} is still {arming}: {} to go.", count(turns, "turn"))
        }
        OrderError::AlreadyArmed => format!("{it} is already {armed}."),
        OrderError::NoAmmo => format!("{it} has no missiles left. RELOAD at a base or tender."),
        OrderError::Cloaked(band) => {
            format!(
                "{it} cannot fire while cloaked. STRAT must first: CLOAK OFF {}",
                band.name()
            )
        }
        OrderError::CloakResting(turns) => {
            format!(
                "The {it} cloak cannot go on again for {}.",
                count(turns, "turn")
            )
        }
        OrderError::OutOfArc { target, turn } => format!(
            "{} is {} outside the arc of {it}. Turn {} to course {}.",
            id(target),
            degrees(turn.unsigned_abs()),
            if turn > 0 { "right" } else { "left" },
            ship.heading.plus(turn)
        ),
        OrderError::OutOfRange {
            target,
            distance,
            limit,
        } => format!(
            "{} is {} TSU out of range of {}: it is at {distance}, and must be within {limit}.",
            id(target),
            distance - limit,
            it.replace("The ", "the ")
        ),
        OrderError::TooFast(limit) => {
            format!(
                "Speed {} is too fast for that. Slow to {limit} or less.",
                ship.speed
            )
        }
        OrderError::AboveLimit(limit) => match order {
            Order::Tube(..) => {
                format!("The blast of {it} reaches {limit} TSU. Set no more than that.")
            }
            _ => format!("A shield takes at most {limit} EU a turn."),
        },
        OrderError::DcDamaged => {
            "DC is damaged, so crew can move only to and from HELM until it is restored.".to_owned()
        }
        OrderError::Gear(why) => gear::error(view, it, why),
        OrderError::Blocked(other) => format!(
            "A belt lies between us and {}. Get within 300, or go round.",
            id(other)
        ),
        OrderError::NoBomb => "This ship has no way to destroy itself.".to_owned(),
        OrderError::SameFunction => "They are there already. Name two functions.".to_owned(),
        OrderError::TooFew(who, present) => {
            format!("Too few {}: there are {present} to move.", people(who))
        }
        OrderError::NoRoom(room) => format!("There is room for only {room} more there."),
        OrderError::OverCapacity(most) => {
            format!("The transporter takes {most} at a time. See REPORT TRANSPORTER.")
        }
        OrderError::TransporterBusy => "The transporter is in use until the next turn.".to_owned(),
        OrderError::Shielded(other) => format!(
            "{0}'s shields block the transporter. One must be down or below {1}; for a ship in \
             our command: ORDER {0} LOWER",
            id(other),
            ship.class.transporter.penetration
        ),
        OrderError::NoRepairs(other) => {
            format!(
                "{} cannot make repairs. Go to a base, planet or repair ship.",
                id(other)
            )
        }
        OrderError::NoReloads(other) => {
            format!(
                "{} has no missiles to give. Go to a base or tender.",
                id(other)
            )
        }
        OrderError::Undamaged(function) => format!("{} is not damaged.", name(function)),
        OrderError::NotDestroyed(function) => format!(
            "{} needs no spare: surplus crew restore it. DC can ASSIGN some.",
            name(function)
        ),
        OrderError::NoSpares(function) => {
            format!(
                "There are no spares for {}. A base can repair it.",
                name(function)
            )
        }
    }
}

/// Why the crew cannot see a ship well enough. These errors name no device, so the order is a dummy.
pub(super) fn unseen(view: CrewView, why: OrderError) -> String {
    order_error(view, Order::Speed(0), why)
}

fn out_of_action(view: CrewView, device: &str, id: FunctionId) -> String {
    let (function, spec) = view.ship().function(id);
    let (own, name) = (&view.ship().id, &spec.name);
    match function.remain {
        0 => format!(
            "{device} is out of action: {name} is destroyed. ENG can try REPAIR {own} {name}"
        ),
        _ => format!("{device} is out of action: {name} has no crew. DC can ASSIGN some."),
    }
}
