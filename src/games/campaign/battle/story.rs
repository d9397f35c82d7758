//! The story missions that a campaign's events call for. Each waits on its side's word, as a battle does.

use super::{Battle, Choice};
use crate::games::campaign::war::{Mark, Summons, War};

/// The percent of missions that another ship wins, if the crew leaves it to one.
const STAND_IN: u32 = 50;

/// The missions of the events that fired in the last turn.
pub(super) fn due(war: &War) -> impl Iterator<Item = Battle> {
    war.events.iter().enumerate().filter_map(|(index, event)| {
        let side = event.summons.as_ref()?.side;
        (war.marked(&Mark::Fired(index))? + 1 == war.turn && !war[side].out).then(|| Battle {
            at: war[war[side].capital].at,
            units: Vec::new(),
            colony: None,
            minefields: Vec::new(),
            choices: Vec::from_iter(war[side].human.then_some((side, None))),
            story: Some((index, side)),
        })
    })
}

/// The story mission that a battle stands for, if any.
pub(crate) fn summons<'a>(war: &'a War, battle: &Battle) -> Option<&'a Summons> {
    war.events[battle.story?.0].summons.as_ref()
}

/// WITHDRAW declines a mission, which loses it. SETTLE, or the computer, sends another ship.
pub(super) fn leave_to_others(war: &mut War, battle: &Battle) {
    let is_declined = battle
        .choices
        .iter()
        .any(|&(_, choice)| choice == Some(Choice::Withdraw));
    let won = !is_declined
        && war
            .dice(&format!("mission {:?}", battle.story))
            .chance(STAND_IN);
    conclude(war, battle, won, Vec::new());
}

/// Records how a mission ended, for the events that wait on it.
pub(crate) fn conclude(war: &mut War, battle: &Battle, won: bool, flags: Vec<String>) {
    let (Some((index, side)), Some(summons)) = (battle.story, summons(war, battle)) else {
        return;
    };
    let news = format!(
        "{} has {} the mission: {}.",
        war[side].name,
        if won { "won" } else { "lost" },
        summons.title
    );
    let (marks, turn) = (
        flags
            .into_iter()
            .map(Mark::Flag)
            .chain([Mark::Ended(index, won)]),
        war.turn,
    );
    war.marks.extend(marks.map(|mark| (mark, turn)));
    war.tell(side, &news);
    war.chronicle.headlines.push(news);
}
