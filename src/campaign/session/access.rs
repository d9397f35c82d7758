//! Opening and closing a side's orders.

use std::collections::BTreeMap;

use super::{Campaign, Password};
use crate::campaign::commands::Reply;
use crate::campaign::reports;
use crate::campaign::war::SideId;
use crate::game::{SeatId, Tone};

/// Wrong passwords that a side may be given in a row. Then it takes one more every few ticks.
const FREE_TRIES: u32 = 5;
const TICKS_A_TRY: u32 = 3;

/// What a secret prompt is asking.
pub enum Question {
    Known(SideId),
    /// A new one, to replace the one that the side had when it was asked for.
    New(SideId, Option<Password>),
    Again(SideId, Option<Password>, Password),
}

impl Question {
    pub fn prompt(&self) -> &'static str {
        match self {
            Self::Known(_) => "Password> ",
            Self::New(..) => "New password> ",
            Self::Again(..) => "The same again> ",
        }
    }
}

/// Slows guessing down. It counts by side, since a guesser can change terminals.
#[derive(Default)]
pub struct Doorman {
    /// Each side's wrong tries, in ticks still to be worked off.
    debts: BTreeMap<SideId, u32>,
}

impl Doorman {
    pub fn tick(&mut self) {
        self.debts
            .values_mut()
            .for_each(|debt| *debt = debt.saturating_sub(1));
    }

    fn admits(&mut self, side: SideId, password: &Password, typed: &str) -> Reply<()> {
        let debt = self.debts.entry(side).or_default();
        if *debt > (FREE_TRIES - 1) * TICKS_A_TRY {
            return Err(
                "There have been too many wrong passwords. Wait ten seconds, and OPEN again."
                    .to_owned(),
            );
        }
        if password.is(typed) {
            return Ok(());
        }
        *debt += TICKS_A_TRY;
        Err("That is not the password. If it is lost, the GM can FORGET it.".to_owned())
    }
}

impl Campaign {
    pub(in crate::campaign) fn side_at(&self, id: SeatId) -> Reply<SideId> {
        let side = self.seats.get(&id).and_then(|seat| seat.side);
        side.ok_or_else(|| "No side is open here. OPEN one first; WHO lists them.".to_owned())
    }

    pub(in crate::campaign) fn close_side(&mut self, id: SeatId) {
        self.disembark(id);
        self.orphan_draft(id);
        let Some(seat) = self.seats.get_mut(&id) else {
            return;
        };
        seat.question = None;
        if let Some(side) = seat.side.take()
            && self.seats.values().all(|seat| seat.side != Some(side))
        {
            self.projected.remove(&side);
        }
    }

    pub(in crate::campaign) fn ask_password(&mut self, id: SeatId, side: SideId) -> Reply {
        let name = self.war[side].name.clone();
        if !self.war[side].human {
            return Err(format!(
                "The computer plays {name}. The GM can change that: PLAYER {name} HUMAN."
            ));
        }
        self.close_side(id);
        if self.war[side].password.is_some() {
            self.ask(id, Question::Known(side));
            return Ok(String::new());
        }
        self.ask(id, Question::New(side, None));
        Ok(format!(
            "{name} has no password yet. Choose one; it will not be shown."
        ))
    }

    pub(in crate::campaign) fn change_password(&mut self, id: SeatId) -> Reply {
        let side = self.side_at(id)?;
        self.ask(id, Question::New(side, self.war[side].password.clone()));
        Ok(String::new())
    }

    fn ask(&mut self, id: SeatId, question: Question) {
        self.seats
            .entry(id)
            .and_modify(|seat| seat.question = Some(question));
    }

    pub(super) fn hear_password(&mut self, id: SeatId, question: Question, typed: &str) -> Reply {
        match question {
            _ if typed.trim().is_empty() => {
                Err("No password was typed, so nothing has changed.".to_owned())
            }
            Question::Known(side) => {
                let password = self.war[side]
                    .password
                    .as_ref()
                    .ok_or("The password has just been cleared. OPEN again.")?;
                self.doorman.admits(side, password, typed)?;
                self.admit(id, side);
                Ok(String::new())
            }
            Question::New(side, old) => {
                let new = Password::new(
                    typed,
                    self.war.dice(&format!("salt for {}", self.war[side].name)),
                );
                self.ask(id, Question::Again(side, old, new));
                Ok(String::new())
            }
            Question::Again(side, old, _) if self.war[side].password != old => {
                Err("Somebody has just set that password. OPEN again.".to_owned())
            }
            Question::Again(.., new) if !new.is(typed) => {
                Err("The two were not the same, so nothing has changed.".to_owned())
            }
            Question::Again(side, old, new) => {
                let reply = self.commit(id, |war| {
                    war[side].password = Some(new);
                    Ok("The password is set.".to_owned())
                });
                self.draft
                    .iter_mut()
                    .for_each(|draft| draft.admits = old.is_none().then_some(side));
                reply
            }
        }
    }

    /// Opens a side at a seat, and brings its player up to date.
    pub(super) fn admit(&mut self, id: SeatId, side: SideId) {
        self.seats
            .entry(id)
            .and_modify(|seat| seat.side = Some(side));
        if self.board(id) {
            return;
        }
        if self.war.turn_of(side) == 1 {
            self.say(id, Tone::Reply, &self.war.briefing.clone());
        }
        self.say(
            id,
            Tone::Reply,
            &format!(
                "{}\n{}",
                reports::status(self.war.view(side)),
                self.next_step(side)
            ),
        );
    }

    /// What the war is waiting for, as far as a side may know.
    pub(super) fn next_step(&self, side: SideId) -> String {
        let war = &self.war;
        let others: Vec<_> = war
            .awaited_by(side)
            .map(|other| war[other].name.as_str())
            .collect();
        match war.battles.iter().find(|battle| battle.awaits(side)) {
            _ if war.result.is_some() => "The war is over.".to_owned(),
            _ if war[side].out => "We are out of the war.".to_owned(),
            Some(battle) => format!(
                "{}\nFIGHT it on the bridge, SETTLE it by captains, or WITHDRAW.",
                reports::line_up(war, battle, side)
            ),
            None if !war[side].ready => "Give your orders, and then END.".to_owned(),
            None if !others.is_empty() => {
                format!("The turn is waiting for {}.", others.join(" and "))
            }
            None if war.is_in_battle(side) => "The crew is wanted on the bridge.".to_owned(),
            None => "The war's last battles are being decided.".to_owned(),
        }
    }
}
