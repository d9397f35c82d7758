//! REPORT GEAR.

use crate::common::document::Document;
use crate::games::bridge::explain::count;
use crate::games::bridge::view::CrewView;
use crate::starship::sim::{CAPTURE_TURNS, Duty, Job, Party, ShipId, Store};

pub(super) fn gear(view: CrewView) -> Document {
    let entries = gear_entries(view).into_iter();
    let lines = entries.map(|(label, state)| Document::labelled(format!("{label:9}"), state));
    Document::from_iter(lines).or("This ship has no gear: it is as the 1995 manual describes.")
}

/// Each piece of gear and each party, with a label and its state.
pub(crate) fn gear_entries(view: CrewView) -> Vec<(&'static str, String)> {
    let (ship, gear) = (view.ship(), view.ship().class.gear);
    let name = |function| ship.function(function).1.name.as_str();
    let stock = Store::NAMED.map(|(name, store)| format!("{name} {}", ship.stock(store)));
    let rest = ship.gear.jammer_ready.saturating_sub(view.turns()) as u32;
    let boost = ship
        .gear
        .boost
        .map(|(function, _)| format!("{} overdriven, ", name(function)));
    let rows = [
        (gear.tuner > 0).then(|| ("ZZ", view.traces())),
        (gear.study > 0).then(|| ("Computer", computer(view))),
        view.cipher().map(|cipher| {
            (
                "Cipher",
                format!("{cipher}. DECODE the function that it names"),
            )
        }),
        (gear.jammer > 0).then(|| {
            (
                "Jammer",
                if rest == 0 {
                    "ready".to_owned()
                } else {
                    format!("ready in {}", count(rest, "turn"))
                },
            )
        }),
        (gear.brace > 0).then(|| {
            (
                "Brace",
                ship.gear
                    .brace
                    .map_or("off", |facing| facing.name())
                    .to_uppercase(),
            )
        }),
        (gear.overdrive > 0).then(|| {
            (
                "Boost",
                format!("{}heat {}", boost.unwrap_or_default(), ship.heat / 100),
            )
        }),
        (gear.stores != [0; 3]).then(|| ("Stores", stock.join(", "))),
    ];
    let parties = view.parties().map(|(host, party)| {
        (
            if party.duty == Duty::Fighting {
                "Marines"
            } else {
                "Our crew"
            },
            post(view, host, party),
        )
    });
    let boarders = view
        .boarders()
        .map(|party| ("BOARDERS", post(view, view.crew().ship, party)));
    rows.into_iter()
        .flatten()
        .chain(parties)
        .chain(boarders)
        .collect()
}

fn computer(view: CrewView) -> String {
    let job = match view.ship().gear.job {
        None => "idle".to_owned(),
        Some((Job::Study(ship), turns)) => format!("studying {}, {turns} to go", view.id_of(ship)),
        Some((Job::Decode(_), turns)) => format!("decoding, {turns} to go"),
        Some((Job::Reset, turns)) => format!("stalled, {turns} to go"),
    };
    let weak = view.ship().contacts.iter().filter_map(|contact| {
        let function = view.function_name(contact.ship(), view.weak_point(contact.ship())?);
        Some(format!(
            "; {} is weak at {function}",
            view.id_of(contact.ship())
        ))
    });
    job + &weak.collect::<String>()
}

/// Where a party is, and what it faces.
fn post(view: CrewView, host: ShipId, party: &Party) -> String {
    let (id, function) = (view.id_of(host), view.function_name(host, party.at));
    let mut text = match party.duty {
        Duty::Held => return format!("{} held aboard {id}", party.count),
        _ if party.marching > 0 => format!("{} making for {id}'s {function}", party.count),
        _ => format!("{} in {id}'s {function}", party.count),
    };
    if party.holding > 0 {
        text += &format!(
            ", ours in {}",
            count(CAPTURE_TURNS.saturating_sub(party.holding), "turn")
        );
    }
    if let Some(guards) = view
        .guards_against(host)
        .filter(|_| party.duty == Duty::Fighting)
    {
        text += &format!(
            "; it has {} in {}",
            guards.count,
            view.function_name(host, guards.at)
        );
    }
    text
}
