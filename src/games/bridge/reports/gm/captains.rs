//! What the GM is told of computer captains.

use crate::cells;
use crate::common::document::{Document, Table, remark, right};
use crate::games::bridge::{Bridge, explain};
use crate::starship::captain::{self, Arm, Intent, Mind, Morale, Traits};
use crate::starship::sim::ShipId;

/// Every captain that can be appointed.
pub(crate) fn captains(game: &Bridge) -> Document {
    let listed = game
        .roster
        .captains
        .iter()
        .map(|(number, captain)| cells![number, captain.title]);
    let rows = [cells![0, "nobody"]].into_iter().chain(listed);
    Table::new(&[right("Captain", 7), remark("")], rows).into()
}

pub(crate) fn captain(game: &Bridge, id: ShipId) -> String {
    let (ship, mind) = (&game.universe[id], &game.minds[id.0]);
    let Some(captain) = game.roster.captains.get(&mind.captain) else {
        return format!(
            "{} has captain 0, nobody: it holds its course and speed, and never fires.",
            ship.id
        );
    };
    let Traits {
        bravery,
        aggression,
        loyalty,
        fanaticism,
    } = mind.character.traits;
    format!(
        "{} has captain {}, {} ({}).\nBravery {bravery}, aggression {aggression}, \
         loyalty {loyalty}, fanaticism {fanaticism}.",
        ship.id, mind.captain, captain.title, game.roster.nations[ship.side.0].name
    )
}

/// A captain's reasons.
pub(crate) fn why(game: &Bridge, id: ShipId) -> Document {
    let (ship, mind) = (&game.universe[id], &game.minds[id.0]);
    if mind.captain == 0 {
        return captain(game, id).into();
    }
    let mut report = Document::from(captain(game, id));
    if ship.manned {
        report += "Players crew it, so this is only what its automatic officers would do.";
    }

    let morale = match mind.morale {
        Morale::Steady => "steady",
        Morale::Retreating => "beaten",
        Morale::Ramming => "beaten, and fanatical",
        Morale::Rallied => "beaten, but under orders",
    };
    let cooling = if mind.cooling {
        "; cooling its engines"
    } else {
        ""
    };
    let entries = [
        (
            "Mission:",
            explain::mission(mind.mission, |place| place.name(&game.universe)),
        ),
        ("Target:", target(game, mind)),
        ("Weapon:", weapon(mind)),
        ("Intention:", intention(game, mind)),
        (
            "Morale:",
            format!("{morale}, with {}% damage{cooling}", captain::damage(ship)),
        ),
    ];
    report
        + Document::from_iter(
            entries.map(|(label, text)| Document::labelled(format!("{label:11}"), text)),
        )
}

fn target(game: &Bridge, mind: &Mind) -> String {
    let Some(target) = mind.target else {
        return if mind.holding_fire {
            "none: holding fire, as ordered"
        } else {
            "none in sight that its orders allow"
        }
        .to_owned();
    };
    let (id, threat) = (&game.universe[target].id, mind.threat);
    let why = match mind.mission.subject() == Some(target) {
        true => "as ordered".to_owned(),
        false => format!("the highest threat, at {}", threat.level()),
    };
    format!(
        "{id}, {why}\nrange {}, firepower {}, other attackers {}{}",
        threat.range,
        threat.firepower,
        threat.attackers,
        if threat.current {
            ", already engaged"
        } else {
            ""
        }
    )
}

fn weapon(mind: &Mind) -> String {
    let Some(prime) = mind.prime else {
        return "none chosen".to_owned();
    };
    let name = match prime.arm {
        Arm::Beams => "beams",
        Arm::Missiles => "missiles",
    };
    let ordered = if mind.preferred == Some(prime.arm) {
        ", as ordered"
    } else {
        ""
    };
    format!(
        "{name}{ordered} (it rates a duel of beams {}, of missiles {})",
        prime.beams, prime.missiles
    )
}

fn intention(game: &Bridge, mind: &Mind) -> String {
    let id = |ship: ShipId| &game.universe[ship].id;
    match mind.intent {
        Intent::Mission => "to carry on with its mission".to_owned(),
        Intent::Attack => match mind.prime.map(|prime| prime.arm) {
            Some(Arm::Missiles) => "to attack, standing off at missile range",
            _ => "to attack, closing to point-blank range",
        }
        .to_owned(),
        Intent::Search(place) => format!("to search round {place}, where it lost its target"),
        Intent::Retreat(Some(haven)) => format!("to retreat to {} for repairs", id(haven)),
        Intent::Retreat(None) => "to retreat, and repair itself".to_owned(),
        Intent::Rearm(depot) => format!("to reload at {}", id(depot)),
        Intent::Ram => "to close with its target and self-destruct".to_owned(),
        Intent::KeepClear(bomb) => format!("to get clear of {}, which is counting down", id(bomb)),
        Intent::HeaveTo => "to lie still with its shields down".to_owned(),
    }
}
