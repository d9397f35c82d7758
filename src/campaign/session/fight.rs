//! A battle with a crew aboard: an ordinary game of Bridge Crew, played at the campaign's terminals.

use std::collections::{BTreeMap, BTreeSet};

use super::Campaign;
use crate::bridge::{Bridge, Start};
use crate::campaign::battle::{self, Battle, Choice, Umpire};
use crate::campaign::commands::means;
use crate::campaign::referee;
use crate::campaign::war::SideId;
use crate::game::{FileRequest, Game, Input, LogBook, Output, Request, SeatId, Tone};

/// Ticks between tries at saving a battle's outcome, when the disk has refused it.
const RETRY: u32 = 15;

pub struct Fight {
    pub bridge: Bridge,
    battle: Battle,
    umpire: Umpire,
    /// The side of each crew, in the bridge's order.
    pub crews: Vec<SideId>,
    aboard: BTreeSet<SeatId>,
    /// The crews that want no more of it.
    leaving: BTreeMap<SideId, Choice>,
    /// Ticks until its outcome is next saved, once it is over.
    ending: Option<u32>,
}

impl Campaign {
    pub(super) fn is_aboard(&self, id: SeatId) -> bool {
        self.fight
            .as_ref()
            .is_some_and(|fight| fight.aboard.contains(&id))
    }

    /// Starts the first battle that a crew has chosen, once one of its players is here.
    pub(super) fn start_fight(&mut self) {
        let war = &self.war;
        let present = |side: SideId| self.seats.values().any(|seat| seat.side == Some(side));
        let due = |battle: &&Battle| {
            battle.is_decided() && battle.flagships().iter().any(|unit| present(unit.side))
        };
        let Some(battle) = war
            .battles
            .iter()
            .find(due)
            .filter(|_| self.fight.is_none())
        else {
            return;
        };
        let bridge = Bridge::new(
            battle::scenario(war, battle),
            battle::seed(war, battle),
            Start::Running,
        );
        self.fight = Some(Fight {
            umpire: Umpire::new(bridge.universe()),
            bridge,
            crews: battle.flagships().iter().map(|unit| unit.side).collect(),
            battle: battle.clone(),
            aboard: BTreeSet::new(),
            leaving: BTreeMap::new(),
            ending: None,
        });
        self.pass_to_bridge(Input::Ports(self.ports.clone()));
        // The first aboard takes the stations that are dealt to nobody, so a player's seat goes first.
        let mut seats = self.seats_where(|_, _| true);
        seats.sort_by_key(|id| self.seats[id].side.is_none());
        seats.retain(|&id| self.seat_on_bridge(id));
        if let (Some(fight), Some(earlier)) = (&mut self.fight, &self.last_fight) {
            let same =
                |(now, side)| Some((now, earlier.crews.iter().position(|then| then == side)?));
            let crews: Vec<_> = fight.crews.iter().enumerate().filter_map(same).collect();
            fight.bridge.carry_on_from(&earlier.bridge, &crews);
        }
        seats
            .into_iter()
            .for_each(|id| self.pass_to_bridge(Input::Attached(id)));
    }

    /// Brings a seat that has just attached, or opened its side, into any fight, and says whether it is in one.
    pub(super) fn board(&mut self, id: SeatId) -> bool {
        self.start_fight();
        if self.seat_on_bridge(id) {
            self.pass_to_bridge(Input::Attached(id));
        }
        self.is_aboard(id)
    }

    /// Puts a seat on the bridge if it belongs there, and says whether that is new.
    ///
    /// With only one human side there is nobody to keep secrets from, so the room's terminals and the
    /// GM need no password.
    fn seat_on_bridge(&mut self, id: SeatId) -> bool {
        let alone = self.war.humans().count() == 1;
        let (Some(fight), Some(seat)) = (&mut self.fight, self.seats.get(&id)) else {
            return false;
        };
        let crew = match seat.side {
            Some(side) => fight.crews.iter().position(|&crew| crew == side),
            None => (alone && seat.plan.rejoin_code.is_none()).then_some(0),
        };
        let crew =
            crew.filter(|_| seat.question.is_none() && !seat.waiting && fight.aboard.insert(id));
        // The desk sees everything, so a GM who has human rivals does without it.
        let desk = alone && matches!(id, SeatId::Gm(_));
        crew.inspect(|&crew| fight.bridge.board(id, &seat.plan, crew, desk))
            .is_some()
    }

    pub(super) fn disembark(&mut self, id: SeatId) {
        if let Some(fight) = &mut self.fight
            && fight.aboard.remove(&id)
        {
            fight.bridge.disembark(id);
        }
    }

    pub(super) fn pass_to_bridge(&mut self, input: Input) {
        let Some(fight) = &mut self.fight else { return };
        for mut output in fight.bridge.handle(input) {
            let book = match &mut output {
                Output::Log(entry)
                | Output::Request(_, Request::File(FileRequest::AppendLog(entry))) => {
                    Some(&mut entry.book)
                }
                Output::Request(_, Request::File(FileRequest::ReadLog(book))) => Some(book),
                Output::Term(id, term) => {
                    self.seats
                        .entry(*id)
                        .and_modify(|seat| seat.plan.term = *term);
                    None
                }
                _ => None,
            };
            // Each side has a log of its own, or the next crew to fight would read this one's.
            if let Some(book @ LogBook::Shared) = book {
                *book = LogBook::Ship(self.war[fight.crews[0]].name.clone());
            }
            self.out.push(output);
        }
    }

    /// The bridge hears every line but the campaign's three.
    pub(super) fn hear_on_bridge(&mut self, id: SeatId, line: String) {
        let word = line.split_whitespace().next().unwrap_or_default();
        let choice = [("SETTLE", Choice::Settle), ("WITHDRAW", Choice::Withdraw)]
            .into_iter()
            .find(|(name, _)| means(word, name));
        let reply = match choice {
            Some((_, choice)) => Ok(self.leave_fight(id, choice)),
            None if means(word, "SHOW") => self.run(id, line.trim()),
            None => return self.pass_to_bridge(Input::Line(id, line)),
        };
        self.answer(id, reply);
    }

    fn leave_fight(&mut self, id: SeatId, choice: Choice) -> String {
        let side = self.side_at(id).ok();
        let Some(fight) = &mut self.fight else {
            return String::new();
        };
        fight.leaving.insert(side.unwrap_or(fight.crews[0]), choice);
        // A crew that has lost all its terminals cannot be waited for.
        let manned = |crew: &SideId| {
            fight
                .aboard
                .iter()
                .any(|id| self.seats[id].side == Some(*crew))
        };
        if fight
            .crews
            .iter()
            .any(|crew| !fight.leaving.contains_key(crew) && manned(crew))
        {
            let others: Vec<_> = fight
                .aboard
                .iter()
                .copied()
                .filter(|other| self.seats[other].side != side)
                .collect();
            for other in others {
                self.say(other, Tone::Notice, "The other crew offers to leave the rest to the captains. SETTLE or WITHDRAW agrees.");
            }
            return "The fight goes on until the other crew agrees.".to_owned();
        }
        self.conclude_fight(Some((id, "The captains take over.".to_owned())));
        String::new()
    }

    pub(super) fn tick_fight(&mut self) {
        let Some(fight) = self.fight.as_mut().filter(|_| self.draft.is_none()) else {
            return;
        };
        match &mut fight.ending {
            Some(0) => return self.conclude_fight(None),
            Some(ticks) => return *ticks -= 1,
            None => {}
        }
        let turns = fight.bridge.universe().turns;
        self.pass_to_bridge(Input::Turn);
        let Some(fight) = &mut self.fight else { return };
        let universe = fight.bridge.universe();
        if universe.turns != turns {
            fight.umpire.observe(universe, fight.bridge.minds());
        }
        // The last blow stays on the projector for a moment.
        if fight.umpire.is_over()
            || universe
                .ships
                .iter()
                .any(|ship| ship.manned && ship.destroyed)
        {
            fight.ending = Some(1);
        }
    }

    /// The fight stays as it is until its outcome has been saved.
    fn conclude_fight(&mut self, reply: Option<(SeatId, String)>) {
        let Some(fight) = &mut self.fight else { return };
        fight.ending = Some(RETRY);
        let (mut war, mut battle) = (self.war.clone(), fight.battle.clone());
        fight
            .leaving
            .iter()
            .for_each(|(&side, &choice)| battle.choose(side, choice));
        war.battles.retain(|other| other.units != battle.units);
        let (universe, minds) = (
            fight.bridge.universe().clone(),
            fight.bridge.minds().to_vec(),
        );
        battle::conclude(&mut war, &battle, universe, minds, fight.umpire.clone());
        referee::resume(&mut war);
        self.save(war, reply);
    }

    /// Ends the fight if the war has moved past it, and gives the seats that were aboard.
    pub(super) fn end_fight(&mut self) -> BTreeSet<SeatId> {
        let is_settled = |fight: &mut Fight| {
            self.war
                .battles
                .iter()
                .all(|battle| battle.units != fight.battle.units)
        };
        let fight = self.fight.take_if(is_settled);
        fight.map_or_else(BTreeSet::new, |fight| {
            self.last_fight.insert(fight).aboard.clone()
        })
    }
}
