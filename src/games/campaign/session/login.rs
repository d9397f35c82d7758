//! Asking for passwords, and checking them away from the game's thread.

use super::{Campaign, Password, Seat};
use crate::contract::{Answer, Job, Output, Receipt, Request, SeatId, Tone, origin_of};
use crate::games::campaign::commands::Reply;
use crate::games::campaign::war::SideId;

/// What a secret prompt is asking.
pub(super) enum Question {
    Known(SideId),
    /// A new password. Holds the side's password at the time of asking, to detect a change since.
    New(SideId, Option<Password>),
    /// The new password again. Also holds what was typed the first time.
    Again(SideId, Option<Password>, String),
}

/// An answer that is being hashed.
pub(super) struct Hashing {
    question: Question,
    receipt: Receipt<Password>,
    hash: Option<Password>,
}

impl Question {
    pub(super) fn prompt(&self) -> &'static str {
        match self {
            Self::Known(_) => "Password> ",
            Self::New(..) => "New password> ",
            Self::Again(..) => "The same again> ",
        }
    }

    fn needs_hash(&self, typed: &str) -> bool {
        match self {
            Self::Known(_) => !typed.trim().is_empty(),
            Self::New(..) => false,
            Self::Again(.., first) => first.trim().eq_ignore_ascii_case(typed.trim()),
        }
    }
}

impl Seat {
    pub(super) fn is_logging_in(&self) -> bool {
        self.question.is_some() || self.hashing.is_some()
    }

    /// Whether its answer has been hashed, and is ready to be judged.
    pub(super) fn has_hash(&self) -> bool {
        (self.hashing.as_ref()).is_some_and(|hashing| hashing.hash.is_some())
    }
}

impl Campaign {
    pub(in crate::games::campaign) fn ask_password(&mut self, id: SeatId, side: SideId) -> Reply {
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

    pub(in crate::games::campaign) fn change_password(&mut self, id: SeatId) -> Reply {
        let side = self.side_at(id)?;
        self.ask(id, Question::New(side, self.war[side].password.clone()));
        Ok(String::new())
    }

    fn ask(&mut self, id: SeatId, question: Question) {
        (self.seats.entry(id)).and_modify(|seat| seat.question = Some(question));
    }

    pub(super) fn stop_login(&mut self, id: SeatId) {
        if let Some(seat) = self.seats.get_mut(&id) {
            seat.waiting &= seat.hashing.take().is_none();
            (seat.question, seat.is_slowed) = (None, false);
        }
    }

    /// Whether a seat's next line may run now. A line that must be hashed counts as a login attempt.
    pub(super) fn may_take_line(&mut self, id: SeatId) -> bool {
        let seat = self.seats.entry(id).or_default();
        let Some(line) = seat.typed.peek() else {
            return false;
        };
        let is_try = (seat.question.as_ref()).is_some_and(|question| question.needs_hash(line));
        let is_slowed = is_try && !self.logins.may_try(id, &origin_of(id, &self.ports));
        if !std::mem::replace(&mut seat.is_slowed, is_slowed) && is_slowed {
            self.say(
                id,
                Tone::Notice,
                "There have been many tries from here, so this one waits a moment.",
            );
        }
        !is_slowed
    }

    pub(super) fn hear_password(&mut self, id: SeatId, question: Question, typed: &str) -> Reply {
        let work = match &question {
            _ if typed.trim().is_empty() => {
                return Err("No password was typed, so nothing has changed.".to_owned());
            }
            Question::New(side, old) => {
                self.ask(id, Question::Again(*side, old.clone(), typed.to_owned()));
                return Ok(String::new());
            }
            Question::Again(..) if !question.needs_hash(typed) => {
                return Err("The two were not the same, so nothing has changed.".to_owned());
            }
            &Question::Again(side, ..) => Password::hash_new(
                typed,
                self.war.dice(&format!("salt for {}", self.war[side].name)),
            ),
            &Question::Known(side) => (self.war[side].password.as_ref())
                .ok_or("The password has just been cleared. OPEN again.")?
                .hash_try(typed),
        };
        self.start_hashing(id, question, work);
        Ok(String::new())
    }

    fn start_hashing(
        &mut self,
        id: SeatId,
        question: Question,
        (job, receipt): (Job, Receipt<Password>),
    ) {
        let hash = None;
        self.seats.entry(id).or_default().hashing = Some(Hashing {
            question,
            receipt,
            hash,
        });
        self.emit(Output::Request(id, Request::Compute(job)));
    }

    /// Takes the host's answer for a seat whose password is being hashed. If no hash is ready, the
    /// answer belongs to an abandoned attempt and is ignored.
    pub(super) fn hear_hash(&mut self, id: SeatId, answer: &Answer) {
        let seat = self.seats.entry(id).or_default();
        if let Answer::Failed(_) = answer {
            self.stop_login(id);
            self.answer::<String>(id, Err("The host is too busy. Try again.".to_owned()));
        } else if let Some(hashing) = &mut seat.hashing
            && let Some(hash) = hashing.receipt.take()
        {
            (hashing.hash, seat.waiting) = (Some(hash), false);
        }
    }

    /// Acts on a hashed password. Uses the side's current password, which may have changed meanwhile.
    pub(super) fn judge(&mut self, id: SeatId, hashing: Hashing) -> Reply {
        let origin = origin_of(id, &self.ports);
        match hashing.question {
            Question::Known(side)
                if self.war[side].human && self.war[side].password == hashing.hash =>
            {
                self.logins.was_right(id, &origin);
                self.admit(id, side);
                Ok(String::new())
            }
            Question::Known(side) => {
                if let (SeatId::Port(_), true) = (id, self.logins.should_warn(id, &origin)) {
                    self.tell_gm(&format!(
                        "Port {id} keeps giving wrong passwords for {}, and is being slowed down. \
                         KICK {id} removes it.",
                        self.war[side].name
                    ));
                }
                Err("That is not the password. If it is lost, the GM can FORGET it.".to_owned())
            }
            Question::New(side, old) | Question::Again(side, old, _) => {
                if self.war[side].password != old {
                    return Err("Somebody has just set that password. OPEN again.".to_owned());
                }
                let reply = self.commit(id, |war| {
                    war[side].password = hashing.hash;
                    Ok("The password is set.".to_owned())
                });
                (self.draft.iter_mut())
                    .for_each(|draft| draft.admits = old.is_none().then_some(side));
                reply
            }
        }
    }
}
