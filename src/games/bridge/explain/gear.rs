//! Why gear cannot do as it is told.

use super::count;
use crate::games::bridge::view::CrewView;
use crate::starship::sim::{GearError, GearOrder};

/// What carries an order out, as the start of a sentence.
pub(super) fn device(order: GearOrder) -> &'static str {
    match order {
        GearOrder::Compute(_) => "The computer",
        GearOrder::Jam(_) => "The jammer",
        GearOrder::Call => "The distress channel",
        GearOrder::Boost(_) => "The overdrive",
        GearOrder::Assault(_) => "The transporter",
        _ => "The gear",
    }
}

pub(super) fn error(view: CrewView, device: &str, why: GearError) -> String {
    let (ship, id) = (view.ship(), |ship| view.id_of(ship));
    match why {
        GearError::NotFitted => "This ship has none. REPORT GEAR lists what it has.".to_owned(),
        GearError::Busy(turns) => format!("{device} is busy for {}.", count(turns, "more turn")),
        GearError::NotAnalysed(other) => format!(
            "That needs a fresh analysis. Ask SCI to ANALYSE GEN {}",
            id(other)
        ),
        GearError::NotHostile(other) => format!("{} is not an enemy.", id(other)),
        GearError::NoCipher => "We have caught no cipher.".to_owned(),
        GearError::Silenced => {
            "Our COMMS is damaged, and can send nothing until DC has restored it.".to_owned()
        }
        GearError::NoHelp => "Nobody is near enough to come.".to_owned(),
        GearError::NotBoostable(function) => {
            let able = ship
                .each_function()
                .filter(|&(function, ..)| ship.can_boost(function));
            let names = Vec::from_iter(able.map(|(.., spec)| spec.name.as_str())).join(" ");
            format!(
                "{} gains nothing by it. Choose from: {names}",
                ship.function(function).1.name
            )
        }
        GearError::NoneLeft => "There are none left. RELOAD at a base or tender.".to_owned(),
        GearError::TooFewMarines(present) => format!(
            "We have only {} to move. REPORT GEAR says where they all are.",
            count(present, "marine")
        ),
        GearError::NoBreach(other, facing) => format!(
            "{}'s {} shield faces us, and must be below {} for marines.",
            id(other),
            facing.name().to_lowercase(),
            ship.class.gear.breach.max(1)
        ),
        GearError::Screened => {
            "Its HELM is screened. Land them elsewhere, and SEC can MARCH them there.".to_owned()
        }
        GearError::NotMarines(other) => format!(
            "{} is an enemy, and holds none of our crew. Only MARINES can go there.",
            id(other)
        ),
        GearError::Storm => "No transporter works in an ion storm.".to_owned(),
    }
}
