//! QUIT, which first makes sure that nothing played is lost.

use crate::contract::{Answer, Output, Request, SaveRequest, SeatId, Tone};
use crate::games::bridge::Bridge;
use crate::games::bridge::commands::call::Call;
use crate::games::bridge::commands::line::Done;
use crate::games::bridge::seats::Waiting;
use crate::games::bridge::turn::Clock;

impl Call<'_> {
    pub(crate) fn quit(&mut self) -> Done {
        self.wait_for(Request::Saves(SaveRequest::Flush), Waiting::Quit)
    }
}

impl Bridge {
    /// Quits, unless the game could not be saved and the GM has not yet been warned of that.
    pub(crate) fn quit_if_saved(&mut self, id: SeatId, answer: Answer) {
        let mut others = self.seats.everyone();
        others.retain(|&seat| seat != id);
        match answer {
            Answer::Failed(why) if !self.is_warned_of_loss => {
                if self.clock.is_running() {
                    self.clock = Clock::Frozen;
                    self.say_to_each(others, Tone::Notice, "The GM has frozen the game.");
                }
                self.is_warned_of_loss = true;
                let text = format!(
                    "{why}\nTo rescue it, SAVE it on another disk: SAVE /media/stick/rescue.save\n\
                     QUIT again ends the game, saved or not."
                );
                self.say(id, Tone::Refusal, text);
            }
            _ => {
                self.say_to_each(others, Tone::Notice, "The GM has ended the game. Goodbye.");
                self.say(id, Tone::Reply, "Goodbye.");
                self.out.push(Output::Quit);
            }
        }
    }
}
