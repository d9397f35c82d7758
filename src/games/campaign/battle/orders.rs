//! A battle's plot: objectives from the situation, and endings that wait for the umpire's word.

use super::{Battle, Umpire, is_fierce, verdict};
use crate::games::campaign::war::{Role, SideId, UnitId, War};
use crate::starship::scenario::{Cited, Ending, Objective, Plot, When};
use crate::starship::sim::{ShipId, Universe};

/// The flags that end a battle, as its first crew sees it.
const WON: &str = "WON";
const LOST: &str = "LOST";
const DRAWN: &str = "DRAWN";
pub(crate) const HANDED_OVER: &str = "HANDED_OVER";

/// The flag for a battle that the umpire has stopped.
pub(crate) fn verdict_flag(
    war: &War,
    battle: &Battle,
    universe: &Universe,
    umpire: &Umpire,
) -> &'static str {
    let crews = battle.crews();
    match verdict::victor(war, battle, universe, umpire) {
        // The bridge cannot show two crews as both winning, or both losing.
        Some(victor)
            if crews.len() > 1
                && war.are_enemies(victor, crews[0]) == war.are_enemies(victor, crews[1]) =>
        {
            DRAWN
        }
        Some(victor) if war.are_enemies(victor, crews[0]) => LOST,
        Some(_) => WON,
        None => DRAWN,
    }
}

fn cited(value: When) -> Cited<When> {
    Cited {
        value,
        place: "the campaign".to_owned(),
    }
}

fn flag(name: &str) -> When {
    When::Flag(name.to_owned())
}

pub(super) fn plot(war: &War, battle: &Battle, flagship: UnitId) -> Plot {
    let (ours, place) = (&war[flagship.side].name, war.place(battle.at));
    let ending = |name, text| Ending {
        won: name == WON,
        drawn: name != WON && name != LOST,
        when: cited(flag(name)),
        text,
        countdown: None,
        remember: Vec::new(),
        points: 0,
    };
    let objective = |(number, (text, when, fails)): (usize, Aim)| Objective {
        name: format!("aim{number}"),
        text,
        given: None,
        when: cited(when),
        fails: fails.map(cited),
        auto: Vec::new(),
        points: 0,
    };
    Plot {
        objectives: aims(war, battle, flagship)
            .into_iter()
            .enumerate()
            .map(objective)
            .collect(),
        endings: vec![
            ending(WON, format!("{ours} holds the field at {place}.")),
            ending(LOST, format!("{ours} has been driven from {place}.")),
            ending(DRAWN, format!("The fighting at {place} is over.")),
            ending(
                HANDED_OVER,
                "So far, that is: the captains will fight the rest.".to_owned(),
            ),
        ],
        ..Plot::default()
    }
}

/// An objective's text, when it is done, and when it has failed.
type Aim = (String, When, Option<When>);

fn aims(war: &War, battle: &Battle, flagship: UnitId) -> Vec<Aim> {
    let side = flagship.side;
    let ships = |test: &dyn Fn(SideId, UnitId) -> bool| {
        let chosen = battle
            .units
            .iter()
            .enumerate()
            .filter(|&(_, &id)| test(id.side, id));
        let (ships, ids): (Vec<_>, Vec<_>) = chosen.map(|(index, &id)| (ShipId(index), id)).unzip();
        (!ships.is_empty()).then(|| (ships, war.view(side).tags(ids)))
    };
    let each = |ships: &[ShipId], when: fn(ShipId) -> When| {
        ships.iter().copied().map(when).collect::<Vec<_>>()
    };
    let is_gone = |ship| When::AtLeast(1, vec![When::Destroyed(ship), When::Taken(ship)]);
    let is_foe = |other| war.are_enemies(side, other);

    let fort = When::Destroyed(ShipId(battle.units.len()));
    let mut aims = vec![match battle.colony {
        Some((colony, owner)) if is_foe(owner) => (
            format!(
                "Destroy the FORT and hold the field, to take {}",
                war[colony].name
            ),
            When::All(vec![fort, flag(WON)]),
            None,
        ),
        Some((colony, _)) => (
            format!(
                "Drive the enemy from {}, and keep its FORT standing",
                war[colony].name
            ),
            flag(WON),
            Some(fort),
        ),
        None => (
            "Destroy the enemy, or drive them off".to_owned(),
            flag(WON),
            None,
        ),
    }];
    let base = ships(&|other, id| is_foe(other) && war.design(&war[id]).role == Role::Base);
    aims.extend(base.map(|(ships, tags)| {
        (
            format!("Destroy the starbase {tags}"),
            When::All(each(&ships, When::Destroyed)),
            None,
        )
    }));
    let convoy = ships(&|other, id| other == side && !is_fierce(war, &war[id]));
    let is_over = When::AtLeast(1, [WON, LOST, DRAWN].map(flag).into());
    aims.extend(convoy.map(|(ships, tags)| {
        (
            format!("Bring {tags} through"),
            is_over,
            Some(When::AtLeast(1, each(&ships, is_gone))),
        )
    }));
    let prey = ships(&|other, id| is_foe(other) && !is_fierce(war, &war[id]));
    aims.extend(prey.map(|(ships, tags)| {
        (
            format!("Stop {tags} from getting away"),
            When::All(each(&ships, is_gone)),
            None,
        )
    }));
    let gear = war.design(&war[flagship]).class.gear;
    let prizes = ships(&|other, id| is_foe(other) && war.design(&war[id]).role != Role::Base)
        .filter(|_| gear.demands || gear.marines > 0);
    aims.extend(prizes.map(|(ships, _)| {
        (
            "If you can, take a prize".to_owned(),
            When::AtLeast(1, each(&ships, When::Taken)),
            None,
        )
    }));
    aims
}
