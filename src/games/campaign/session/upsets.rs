//! Interruptions to a war: RESTORE, REWIND and UNDO, recovery from a fault, and QUIT.

use anyhow::Error;

use super::{Campaign, Served};
use crate::contract::{Output, SaveRequest, SeatId, Tone};
use crate::games::campaign::commands::Reply;
use crate::games::campaign::{State, reports};

impl Campaign {
    /// Answers the GM's request once its disk job has finished.
    pub(super) fn complete(
        &mut self,
        asker: Option<SeatId>,
        request: &SaveRequest,
        served: Reply<Served>,
    ) {
        let reply = match served {
            served if *request == SaveRequest::Flush => self.quit_if_saved(asker, served.err()),
            Ok(Served { reply, arrival }) => {
                arrival
                    .into_iter()
                    .for_each(|(state, news)| self.give_way(state, &news, asker));
                Ok(reply)
            }
            Err(why) => Err(why),
        };
        asker
            .into_iter()
            .for_each(|id| self.answer(id, reply.clone()));
    }

    /// Replaces the campaign with a loaded state. Sides stay open if it is the same war.
    fn give_way(&mut self, state: State, news: &str, asker: Option<SeatId>) {
        let is_same_war = state.is_same_war(&self.war);
        let released = self.leave_fights();
        (self.war, self.adjourned, self.is_halted) = (state.war, state.fights, false);
        if !is_same_war {
            self.posts.clear();
        }
        let seats = self.seats_where(|_, _| true);
        for &id in &seats {
            // Drop typed-ahead orders and logins, which were meant for the state just replaced.
            let was_asked = self.seats[&id].is_logging_in();
            if Some(id) != asker {
                self.drop_typing(id);
            }
            if was_asked
                || (self.side_at(id)).is_ok_and(|side| !is_same_war || !self.war[side].human)
            {
                self.close_side(id);
                self.prompt(id);
            }
            self.say(id, Tone::Notice, news);
        }
        self.start_fights();
        for id in self.seats_where(|id, _| !self.is_aboard(id)) {
            if let Ok(side) = self.side_at(id) {
                self.say(id, Tone::Reply, reports::status(self.war.view(side)));
                self.say(id, Tone::Reply, self.bearings(id));
            }
            if released.contains(&id) && Some(id) != asker {
                self.prompt(id);
            }
        }
    }

    /// Ends the evening, unless some play could not be saved and the GM has yet to be told so.
    fn quit_if_saved(&mut self, asker: Option<SeatId>, failure: Option<String>) -> Reply {
        if let Some(why) = failure.filter(|_| self.may_be_unsaved() && !self.is_warned_of_loss) {
            self.is_warned_of_loss = true;
            let what = if self.fights.is_empty() {
                "The campaign is"
            } else {
                "The battle's latest turns are"
            };
            return Err(format!(
                "{what} not saved: {why}\nTo rescue it, SAVE it on another disk: SAVE \
                 /media/stick/rescue.war\nQUIT again ends the evening, saved or not."
            ));
        }
        for id in self.seats_where(|id, _| Some(id) != asker) {
            self.say(id, Tone::Notice, "The GM has ended the evening. Goodbye.");
        }
        self.has_quit = true;
        self.out.push(Output::Quit);
        Ok("Goodbye.".to_owned())
    }

    /// Goes on after a fault. The war is whole, since only a copy is ever changed. Fights go back to
    /// their last save and wait for the GM, in case the fault comes again.
    pub(super) fn recover(&mut self, fault: &Error) {
        self.fights.clear();
        self.adjourned = self.autosave.fights.clone();
        self.is_halted = self.war.battles.iter().any(|battle| battle.is_decided());
        let cure = match self.is_halted {
            true => {
                "Battles have stopped. The GM's RESUME goes on with them, TURN leaves them to the \
                     captains, and REWIND goes back."
            }
            false => "If that happens again, the GM can REWIND.",
        };
        let news = format!("The game has met {fault}. The war is as it was last saved. {cure}");
        log::info!("{news}");
        for id in self.seats_where(|_, _| true) {
            self.drop_typing(id);
            self.stop_login(id);
            self.say(id, Tone::Notice, &news);
            self.prompt(id);
        }
    }

    /// RESUME: goes on with the fights that a fault has stopped.
    pub(in crate::games::campaign) fn resume(&mut self) -> Reply {
        if !std::mem::take(&mut self.is_halted) {
            return Err("No battle has been stopped.".to_owned());
        }
        self.start_fights();
        Ok("The battles go on.".to_owned())
    }
}
