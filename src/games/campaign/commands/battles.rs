//! Ending the turn, and deciding its battles.

use super::{Command, Reply, Run, Words, command};
use crate::games::campaign::battle::Choice;
use crate::games::campaign::referee;
use crate::games::campaign::war::{SideId, UnitId, War};

/// The most crews in one battle.
const CREWS: usize = 2;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    command("END", Run::Order(end))
        .help("Ends our orders. The turn is played when every side has ended."),
    command("FIGHT [unit]", Run::Late(fight))
        .help("Takes the crew into the battle, aboard that unit or else our strongest ship there, or plays a story mission."),
    command("SETTLE [ALL]", Run::Late(|war, side, words| leave(war, side, words, Choice::Settle)))
        .help("Leaves the battle, or all of this turn's, to the captains. It works on the bridge \
               too."),
    command("WITHDRAW [ALL]",
        Run::Late(|war, side, words| leave(war, side, words, Choice::Withdraw)))
        .help("The same, but our captains try to get away."),
];

fn end(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    words.end()?;
    war[side].ready = true;
    let turn = war.turn_of(side);
    referee::advance(war);
    Ok(format!("Our orders for turn {turn} are in."))
}

fn next_battle(war: &War, side: SideId) -> Reply<usize> {
    let place = war.battles.iter().position(|battle| battle.awaits(side));
    place.ok_or_else(|| "No battle is waiting for our word.".to_owned())
}

fn fight(war: &mut War, side: SideId, words: &mut Words) -> Reply {
    let place = next_battle(war, side)?;
    let battle = &war.battles[place];
    if battle.story.is_some() {
        war.battles[place].choose(side, Choice::Play);
        return Ok("The crew is wanted on the bridge.".to_owned());
    }
    let ours = || {
        battle
            .units
            .iter()
            .copied()
            .filter(|unit| unit.side == side)
    };
    let rank = |&id: &UnitId| {
        let design = war.design(&war[id]);
        (
            design.tank > 0 && design.strength > 0,
            war[id].strength(design),
        )
    };
    let named = words.maybe(|words| words.unit(war.view(side)))?;
    let flagship = named
        .or(ours().rev().max_by_key(rank))
        .filter(|unit| battle.units.contains(unit));
    let flagship = flagship.ok_or_else(|| {
        format!(
            "Only these are in the battle: {}.",
            war.view(side).tags(ours())
        )
    })?;
    if battle.flagships().len() == CREWS {
        return Err(
            "Two crews are in this battle already, which is all that it holds. SETTLE or WITHDRAW."
                .to_owned(),
        );
    }
    war.battles[place].choose(side, Choice::Fight(flagship));
    Ok(format!("The crew is to board {}.", war.tag(flagship)))
}

fn leave(war: &mut War, side: SideId, words: &mut Words, choice: Choice) -> Reply {
    next_battle(war, side)?;
    let count = if words.skip("ALL") { usize::MAX } else { 1 };
    words.end()?;
    for battle in war
        .battles
        .iter_mut()
        .filter(|battle| battle.awaits(side))
        .take(count)
    {
        battle.choose(side, choice);
    }
    referee::advance(war);
    Ok("The captains have their orders.".to_owned())
}
