//! The thread of a port with a program on it.
//!
//! It takes a command only when the last reply has gone. So whatever a program floods it with,
//! or fails to read, waits in the system's buffers and holds up nobody else.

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

/// A program that has closed only its sending side looks like one that has gone. It is owed its
/// reply, so nothing is read until that has been sent, or has been this long in coming.
const PATIENCE: Duration = Duration::from_secs(3);

/// A program that is silent for this long after a damaged character is waiting for its reply.
const LOST_ENDING: Duration = Duration::from_secs(1);

/// Starts serving `link`, until the cord is dropped.
pub(super) fn spawn(
    id: LinkId,
    link: Link,
    events: Sender<Event>,
    running: Running,
) -> Result<Cord> {
    channels::spawn_for(link, running, move |mut link, orders, bell| {
        // Noise can forge an XOFF, and a program that is waiting for its reply will send no XON.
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

    /// Obeys orders until there are no more, and says why not.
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
                self.exchange.reply(&message.text);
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

    /// From when the link may be read, unless that waits on a reply. It never does where an XOFF
    /// may come.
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
        // If the sim thread has gone, the cord is about to say so.
        let _ = self.events.send(Event::Terminal(self.id, report));
    }
}
