//! A port's thread, where a link's bytes meet its terminal. Echo never leaves this thread.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossbeam_channel::{Receiver, Sender, TryRecvError};

use super::channels::{self, Cord, Event, LinkId, Order, Report, TerminalId};
use super::throttle::Throttle;
use super::{FAREWELL, Running};
use crate::link::{Bell, Change, Link, Watch};
use crate::terminal::{self, Terminal};

/// The most that is read before other work gets its turn.
const READ_SIZE: usize = 512;

const HEARD_EVERY: Duration = Duration::from_secs(1);

/// Starts serving `link`, until the cord is dropped.
pub(super) fn spawn(
    id: LinkId,
    link: Link,
    terminal: Terminal,
    events: Sender<Event>,
    running: Running,
) -> Result<Cord> {
    let bell = Bell::new()?;
    let (cord, orders) = Cord::new(Some(bell.clone()));
    let name = link.name().to_owned();
    let started = Instant::now();
    let port = Port {
        id: TerminalId { link: id },
        link,
        terminal,
        orders,
        events,
        bell,
        started,
        throttle: Throttle::new(started),
        heard_at: None,
        stalled: false,
    };
    channels::spawn(&name, move || {
        port.serve();
        drop(running);
    })?;
    Ok(cord)
}

struct Port {
    id: TerminalId,
    link: Link,
    terminal: Terminal,
    orders: Receiver<Vec<Order>>,
    events: Sender<Event>,
    bell: Bell,
    started: Instant,
    throttle: Throttle,
    heard_at: Option<Instant>,
    stalled: bool,
}

impl Port {
    fn serve(mut self) {
        loop {
            self.tend_link();
            self.listen();
            if self.take_orders() == TryRecvError::Disconnected {
                return self.finish();
            }
            self.transmit();
            self.watch_for_stall();
            let shut_until = self.throttle.shut_until(Instant::now());
            self.sleep(shut_until.is_none(), shut_until);
        }
    }

    fn tend_link(&mut self) {
        for change in self.link.tend() {
            self.stalled = false;
            match change {
                Change::Up => {
                    self.terminal.restart();
                    self.report(Report::Up);
                }
                Change::Down(fault) => self.report(Report::Down(fault)),
            }
        }
    }

    fn listen(&mut self) {
        let now = Instant::now();
        if self.throttle.shut_until(now).is_some() {
            return;
        }
        let mut buffer = [0; READ_SIZE];
        let count = self.link.read(&mut buffer);
        let bytes = &buffer[..count];
        if bytes.is_empty() {
            return;
        }
        let events = if self.link.shown_locally(bytes) {
            self.terminal.receive_shown(bytes, now - self.started)
        } else {
            self.terminal.receive(bytes, now - self.started)
        };
        if events.contains(&terminal::Event::ReleaseFlow) {
            self.link.release_flow();
        }
        self.transmit();
        self.throttle.charge(count, events.len(), now);
        if self.heard_at.is_none_or(|at| now >= at + HEARD_EVERY) {
            self.heard_at = Some(now);
            self.report(Report::Heard);
        }
        let reports = events.into_iter().filter_map(Report::of);
        reports.for_each(|report| self.report(report));
    }

    /// Obeys orders until there are no more, and says why not.
    fn take_orders(&mut self) -> TryRecvError {
        loop {
            match self.orders.try_recv() {
                Ok(batch) => batch.into_iter().for_each(|order| self.obey(order)),
                Err(end) => return end,
            }
            self.transmit();
        }
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Show(show) => show.on(&mut self.terminal, self.started.elapsed()),
            Order::Reset(asker) => {
                self.link.reset();
                self.tend_link();
                self.report(Report::WasReset(asker));
            }
        }
    }

    fn transmit(&mut self) {
        while self.terminal.has_output() {
            let room @ 1.. = self.link.room() else { return };
            let bytes = self.terminal.take_output(room, self.started.elapsed());
            self.link.send(&bytes);
        }
    }

    fn watch_for_stall(&mut self) {
        let stalled = self.terminal.is_held() || self.link.is_stalled();
        if stalled != self.stalled && self.link.fault().is_none() {
            self.stalled = stalled;
            self.report(Report::Stalled(stalled));
        }
    }

    fn sleep(&self, read: bool, deadline: Option<Instant>) {
        let (link, write) = (&self.link, self.terminal.has_output());
        self.bell.wait(&[Watch { link, read, write }], deadline);
    }

    /// Gives the last words a moment to go out before the link closes.
    fn finish(mut self) {
        let give_up = Instant::now() + FAREWELL;
        self.terminal.hide_prompt();
        while self.link.fault().is_none() && !self.link.is_stalled() && Instant::now() < give_up {
            self.link.tend();
            self.transmit();
            let drained_at = self.link.drained_at();
            match drained_at.filter(|_| !self.terminal.has_output()) {
                Some(at) if at <= Instant::now() => return,
                at => self.sleep(false, Some(at.unwrap_or(give_up).min(give_up))),
            }
        }
    }

    fn report(&self, report: Report) {
        // If the sim thread has gone, the cord is about to say so.
        let _ = self.events.send(Event::Terminal(self.id, report));
    }
}
