//! The thread for a port that is used by a program rather than a person.
//!
//! It takes a command only after sending the last reply. If a program floods the port or stops reading,
//! the data waits in the system's buffers and delays nobody else.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossbeam_channel::{Receiver, Sender, TryRecvError};

use super::channels::{self, Batch, Cord, Event, LinkId, Order, Report, Show, TerminalId};
use super::throttle::Throttle;
use super::{FAREWELL, Running};
use crate::contract::Tone;
use crate::serial::chain::XOFF_GRACE;
use crate::serial::link::{Bell, Change, Link, Watch};
use crate::serial::terminal::Exchange;

/// The most that is read at once, and the backlog at which reading stops.
const READ_SIZE: usize = 4096;

/// Reading from a half-closed socket looks like a hang-up, and would lose the reply. So reading pauses
/// until the reply has been sent, or until this timeout expires.
const PATIENCE: Duration = Duration::from_secs(3);

/// After a damaged character and this much silence, assume that the character was the line ending.
const LOST_ENDING: Duration = Duration::from_secs(1);

/// Starts serving `link`, until the cord is dropped.
pub(super) fn spawn(
    id: LinkId,
    link: Link,
    events: Sender<Event>,
    running: Running,
) -> Result<Cord> {
    channels::spawn_for(link, running, move |mut link, orders, bell| {
        // Noise can look like XOFF, and a program waiting for its reply sends no XON, so use a timeout.
        link.obey_xoff(Some(XOFF_GRACE));
        let port = ProgramPort {
            id: TerminalId { link: id, hop: 0 },
            link,
            exchange: Exchange::default(),
            asked_at: Instant::now(),
            heard_at: Instant::now(),
            throttle: Throttle::new(Instant::now()),
            events,
        };
        port.serve(&orders, &bell);
    })
}

struct ProgramPort {
    id: TerminalId,
    link: Link,
    exchange: Exchange,
    /// When the latest command was passed on.
    asked_at: Instant,
    heard_at: Instant,
    throttle: Throttle,
    events: Sender<Event>,
}

impl ProgramPort {
    fn serve(mut self, orders: &Receiver<Batch>, bell: &Bell) {
        while self.take_orders(orders) == TryRecvError::Empty {
            self.tend_link();
            self.pass_command();
            if self
                .reading_resumes()
                .is_some_and(|at| at <= Instant::now())
            {
                self.listen();
                if self.ending_due().is_some_and(|at| at <= Instant::now()) {
                    self.exchange.supply_ending();
                }
                self.pass_command();
            }
            let (resumes, now) = (self.reading_resumes(), Instant::now());
            let read = resumes.is_some_and(|at| at <= now);
            self.sleep(bell, read, if read { self.ending_due() } else { resumes });
        }
        let give_up = Instant::now() + FAREWELL;
        while self.link.fault().is_none() && Instant::now() < give_up {
            let read = self.link.obeys_xoff();
            match self.link.drained_at() {
                Some(at) if at <= Instant::now() => return,
                at => self.sleep(bell, read, Some(at.unwrap_or(give_up).min(give_up))),
            }
            if read {
                self.link.read(&mut [0; READ_SIZE]);
            }
            self.link.tend();
        }
    }

    /// Carries out all queued orders. Returns whether the channel is now empty or disconnected.
    fn take_orders(&mut self, orders: &Receiver<Batch>) -> TryRecvError {
        loop {
            match orders.try_recv() {
                Ok(batch) => batch.into_iter().for_each(|(_, order)| self.obey(order)),
                Err(end) => return end,
            }
        }
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Show(Show::Message(message)) if message.tone == Tone::Reply => {
                self.exchange.reply(&message.text.to_string());
                self.link.send(&self.exchange.take_output());
            }
            Order::Show(_) => {}
            Order::Reset(asker) => {
                self.link.reset();
                self.tend_link();
                self.report(Report::WasReset(asker));
            }
        }
    }

    fn tend_link(&mut self) {
        for change in self.link.tend() {
            self.exchange = Exchange::default();
            self.report(match change {
                Change::Up => Report::Up,
                Change::Down(fault) => Report::Down(fault),
            });
        }
    }

    fn is_sending(&self) -> bool {
        self.link.drained_at().is_none()
    }

    /// When the link may next be read, or `None` while a reply is being sent or the backlog is full. A
    /// link that obeys XOFF never waits for a reply, because it must be read to see the XOFF.
    fn reading_resumes(&self) -> Option<Instant> {
        let awaits_reply = !self.link.obeys_xoff();
        if (awaits_reply && self.is_sending()) || self.exchange.backlog() >= READ_SIZE {
            None
        } else if awaits_reply && self.exchange.owes_reply() {
            Some(self.asked_at + PATIENCE)
        } else {
            let shut_until = self.throttle.shut_until(Instant::now());
            Some(shut_until.unwrap_or(self.asked_at))
        }
    }

    fn ending_due(&self) -> Option<Instant> {
        let may_be_lost = self.exchange.may_have_lost_ending();
        may_be_lost.then(|| self.heard_at + LOST_ENDING)
    }

    fn listen(&mut self) {
        let mut buffer = [0; READ_SIZE];
        let count = self.link.read(&mut buffer);
        if count > 0 {
            self.heard_at = Instant::now();
        }
        self.exchange.receive(&buffer[..count]);
        self.throttle.charge(count, 0, Instant::now());
    }

    fn pass_command(&mut self) {
        if self.is_sending() {
            return;
        }
        if let Some(command) = self.exchange.next_command() {
            self.asked_at = Instant::now();
            self.report(Report::Line(command));
        }
        self.link.send(&self.exchange.take_output());
    }

    fn sleep(&self, bell: &Bell, read: bool, deadline: Option<Instant>) {
        let (link, write) = (&self.link, false);
        bell.wait(&[Watch { link, read, write }], deadline);
    }

    fn report(&self, report: Report) {
        // If the sim thread has exited, the closed order channel will end this thread.
        let _ = self.events.send(Event::Terminal(self.id, report));
    }
}
