//! A command being carried out: the game, and the seat that gets the reply.

use super::line::{Done, Stop};
use crate::common::document::Document;
use crate::contract::{Output, Request, SeatId, Tone};
use crate::games::bridge::seats::{Seat, Waiting};
use crate::games::bridge::turn::Clock;
use crate::games::bridge::view::CrewView;
use crate::games::bridge::{Bridge, CrewMut, explain};
use crate::starship::sim::{GearOrder, Order, Ship};

/// A command whose turn has come.
pub(crate) struct Call<'a> {
    pub game: CrewMut<'a>,
    /// The seat that gave it, or `None` for a scenario's event.
    pub caller: Option<SeatId>,
}

pub(crate) fn seat_of(caller: Option<SeatId>) -> Done<SeatId> {
    caller.ok_or_else(|| Stop::Unparsed("A scenario has no terminal.".to_owned()))
}

pub(crate) fn refuse<T>(why: impl Into<String>) -> Done<T> {
    Err(Stop::Refused(why.into()))
}

impl Call<'_> {
    pub(crate) fn ship(&self) -> &Ship {
        self.game.ship()
    }

    /// The caller's seat, for a command that makes no sense without one.
    pub(crate) fn seat(&self) -> Done<SeatId> {
        seat_of(self.caller)
    }

    pub(crate) fn own_seat(&mut self) -> Done<&mut Seat> {
        let id = self.seat()?;
        Ok(self.game.seats.all.entry(id).or_default())
    }

    pub(crate) fn reply(&mut self, text: impl Into<Document>) -> Done {
        self.game.say_to_each(self.caller, Tone::Reply, text);
        Ok(())
    }

    /// Tells all of `seats` but the caller.
    pub(crate) fn tell_others(&mut self, seats: Vec<SeatId>, tone: Tone, text: &str) {
        let others = seats.into_iter().filter(|&seat| Some(seat) != self.caller);
        self.game.say_to_each(others, tone, text);
    }

    /// Replies with a report on what the crew knows.
    pub(crate) fn report<T: Into<Document>>(&mut self, write: impl FnOnce(CrewView) -> T) -> Done {
        self.reply(write(self.game.view()))
    }

    /// Replies to the GM with a report on the game as it really is.
    pub(crate) fn reveal<T: Into<Document>>(&mut self, write: impl FnOnce(&Bridge) -> T) -> Done {
        self.reply(write(&self.game))
    }

    /// Replies to an order, adding a warning if the clock is stopped.
    pub(crate) fn confirm(&mut self, text: impl Into<String>) -> Done {
        let mut text = text.into();
        if let Clock::Over { .. } = self.game.clock {
            text += "\nThe mission is over: nothing happens unless the GM types RESUME.";
        } else if !self.game.clock.is_running() {
            text += "\nThe game is frozen: nothing happens until the GM types RESUME.";
        }
        self.reply(text)
    }

    /// Replies to a change by the GM. The crews see the change at the next turn or officer's command.
    pub(crate) fn staged(&mut self, reply: impl Into<Document>) -> Done {
        self.reply(reply)?;
        self.game.stage();
        Ok(())
    }

    /// The same, for a change that may destroy a ship. It has to look at them all.
    pub(crate) fn staged_harm(&mut self, reply: impl Into<Document>) -> Done {
        self.staged(reply)?;
        self.game.break_up();
        Ok(())
    }

    /// Asks the host for something. Its answer is the reply.
    pub(crate) fn request(&mut self, request: Request) -> Done {
        self.wait_for(request, Waiting::Reply)
    }

    /// Asks the host for something. `then` says what to do with the answer.
    pub(crate) fn wait_for(&mut self, request: Request, then: Waiting) -> Done {
        self.own_seat()?.waiting = Some(then);
        let request = Output::Request(self.seat()?, request);
        self.game.out.push(request);
        Ok(())
    }

    /// Rate-limits commands that write a file or reset a port. The GM's desk is exempt.
    pub(crate) fn pace(&mut self) -> Done {
        let id = self.seat()?;
        match self.own_seat()?.desk || self.game.seats.limits.requests.take(&id) {
            true => Ok(()),
            false => Err(Stop::Later),
        }
    }

    /// Gives the crew's ship an order, or refuses with the reason why it cannot obey.
    pub(crate) fn order(&mut self, order: Order) -> Done {
        self.try_order(order).map_err(Stop::Refused)
    }

    /// Gives the gear an order, and confirms it.
    pub(crate) fn work_gear(
        mut self,
        order: GearOrder,
        confirmation: impl FnOnce(CrewView) -> String,
    ) -> Done {
        self.order(Order::Gear(order))?;
        self.confirm(confirmation(self.game.view()))
    }

    /// Gives one order to each of several devices. Those that obey are confirmed together by
    /// `confirmation`; each of the others is refused with its own reason.
    pub(crate) fn order_each(
        &mut self,
        orders: impl IntoIterator<Item = (String, Order)>,
        confirmation: impl FnOnce(&str) -> String,
    ) -> Done {
        let (mut obeyed, mut refusals) = (Vec::new(), Vec::new());
        for (name, order) in orders {
            match self.try_order(order) {
                Ok(()) => obeyed.push(name),
                Err(why) if refusals.contains(&why) => {}
                Err(why) => refusals.push(why),
            }
        }
        if !obeyed.is_empty() {
            self.confirm(confirmation(&obeyed.join(" ")))?;
        }
        for why in refusals {
            self.game.say_to_each(self.caller, Tone::Refusal, &why);
        }
        Ok(())
    }

    fn try_order(&mut self, order: Order) -> Result<(), String> {
        let (ship, game) = (self.game.crew().ship, &mut self.game);
        let outcome = game.universe.order(ship, order);
        outcome.map_err(|why| explain::order_error(game.view(), order, why))?;
        game.crew_mut().expect_news_of(order);
        Ok(())
    }
}
