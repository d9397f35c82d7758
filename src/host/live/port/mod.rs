//! A port's thread, which moves bytes between a link and its terminals. It does the echoing itself.

mod place;
mod terminals;

use std::time::{Duration, Instant};

use anyhow::Result;
use crossbeam_channel::{Receiver, Sender, TryRecvError};

use super::channels::{self, Batch, Cord, Event, LinkId, Order, Receipt, Report, Show, TerminalId};
use super::throttle::Throttle;
use super::{FAREWELL, Running};
use crate::serial::chain::{XOFF, XOFF_LIMIT, XON};
use crate::serial::link::{Bell, Change, Link, Pace, Watch};
use crate::serial::terminal::{Setup, Terminal};
use terminals::Terminals;

/// The most bytes read at once, so that reading cannot starve the loop's other work.
const READ_SIZE: usize = 512;

/// With this many reports waiting for the sim thread, nothing more is read.
const MOST_WAITING: usize = 64;

/// Starts serving `link`, until the cord is dropped.
pub(super) fn spawn(
    id: LinkId,
    link: Link,
    terminal: Terminal,
    events: Sender<Event>,
    running: Running,
) -> Result<Cord> {
    channels::spawn_for(link, running, move |link, orders, bell| {
        let started = Instant::now();
        let port = Port {
            id,
            wired_pace: link.pace(),
            link,
            terminals: Terminals::new(terminal, started),
            orders,
            events,
            receipt: Receipt::new(bell.clone()),
            bell,
            throttle: Throttle::new(started),
        };
        port.serve();
    })
}

struct Port {
    id: LinkId,
    link: Link,
    /// The pace that it has unless TERM SPEED is slower.
    wired_pace: Pace,
    terminals: Terminals,
    orders: Receiver<Batch>,
    events: Sender<Event>,
    receipt: Receipt,
    bell: Bell,
    throttle: Throttle,
}

impl Port {
    fn serve(mut self) {
        loop {
            self.tend_link();
            self.listen();
            self.terminals.tick(Instant::now());
            if self.take_orders() == TryRecvError::Disconnected {
                return self.finish();
            }
            self.transmit();
            let now = Instant::now();
            if self.link.fault().is_none() {
                self.terminals
                    .watch_for_stalls(self.link.stalled_since(), now);
            }
            self.send_reports();
            let shut_until = self.throttle.shut_until(now);
            self.sleep(shut_until.is_none() && !self.is_backed_up(), shut_until);
        }
    }

    fn tend_link(&mut self) {
        for change in self.link.tend() {
            let is_up = change == Change::Up;
            let report = match change {
                Change::Up => Report::Up,
                Change::Down(fault) => Report::Down(fault),
            };
            self.terminals.reports.push((0, report));
            if is_up || self.terminals.is_chain() {
                self.terminals.restart(Instant::now());
            }
        }
    }

    fn is_backed_up(&self) -> bool {
        self.terminals.reports.len() >= MOST_WAITING
    }

    fn listen(&mut self) {
        let (now, waiting) = (Instant::now(), self.terminals.reports.len());
        if self.throttle.shut_until(now).is_some() || self.is_backed_up() {
            return;
        }
        // In plain text, `Terminal` handles XOFF, with no timeout. On a chain the link does, with one.
        let is_chain = self.terminals.is_chain();
        self.link.obey_xoff(is_chain.then_some(XOFF_LIMIT));
        let mut buffer = [0; READ_SIZE];
        let count = self.link.read(&mut buffer);
        self.terminals.forbid_echo(self.link.refuses_echo());
        if let Some(found) = self.link.take_found() {
            self.terminals.reports.push((0, Report::Found(found)));
        }
        let bytes = &buffer[..count];
        if bytes.is_empty() {
            return;
        }
        let shown = self.link.shown_locally(bytes);
        self.terminals.receive(bytes, shown, now);
        self.transmit();
        self.throttle
            .charge(count, self.terminals.reports.len() - waiting, now);
        self.send_reports();
    }

    /// Takes XON and XOFF, and drops any typing.
    fn listen_for_xoff(&mut self) {
        let mut buffer = [0; READ_SIZE];
        let count = self.link.read(&mut buffer);
        let mut bytes = buffer[..count].iter();
        if let Some(&last) = bytes.rfind(|&&byte| matches!(byte, XON | XOFF)) {
            self.terminals.receive(&[last], false, Instant::now());
        }
    }

    /// Carries out all queued orders. Returns whether the channel is now empty or disconnected.
    fn take_orders(&mut self) -> TryRecvError {
        loop {
            match self.orders.try_recv() {
                Ok(batch) => (batch.into_iter()).for_each(|(hop, order)| self.obey(hop, order)),
                Err(end) => return end,
            }
            self.transmit();
        }
    }

    fn obey(&mut self, hop: u8, order: Order) {
        match order {
            Order::Show(show) => {
                match &show {
                    _ if hop > 0 || self.terminals.is_chain() => {}
                    Show::Wipe => self.link.cancel_output(),
                    Show::Setup(setup) => self.suit_link_to(setup),
                    _ => {}
                }
                self.terminals.show(hop, show, Instant::now());
            }
            Order::Reset(asker) if self.terminals.reset(hop, asker, Instant::now()) => {}
            Order::Reset(asker) => {
                if hop == 0 {
                    self.link.reset();
                    self.tend_link();
                }
                self.terminals.reports.push((hop, Report::WasReset(asker)));
            }
        }
    }

    fn suit_link_to(&mut self, setup: &Setup) {
        let line_end = setup.kind.codes.new_line.fill(&[], Duration::ZERO).pop();
        self.link.set_pace(Pace {
            char_time: self.wired_pace.char_time.max(setup.char_time()),
            line_end: line_end.map(|byte| setup.parity.map_or(byte, |parity| parity.on(byte))),
            ..self.wired_pace
        });
        self.link.expect_parity(setup.parity.is_some());
    }

    fn transmit(&mut self) {
        self.terminals.fill(Instant::now());
        while self.terminals.has_output(Instant::now()) {
            let room @ 1.. = self.link.room() else { return };
            let bytes = self.terminals.take_output(room, Instant::now());
            self.link.send(&bytes);
            self.terminals.fill(Instant::now());
        }
    }

    fn sleep(&self, read: bool, deadline: Option<Instant>) {
        let now = Instant::now();
        let is_up = self.link.fault().is_none();
        let tick = self.terminals.next_timer(now).filter(|_| is_up);
        let (link, write) = (&self.link, self.terminals.has_output(now));
        let deadline = deadline.into_iter().chain(tick).min();
        self.bell.wait(&[Watch { link, read, write }], deadline);
    }

    /// Waits up to `FAREWELL` for the remaining output to be sent before the link closes.
    fn finish(mut self) {
        let give_up = Instant::now() + FAREWELL;
        while self.link.fault().is_none() && !self.link.is_stalled() && Instant::now() < give_up {
            self.link.tend();
            self.terminals.reports.clear();
            // A chain stops sending until earlier text is acknowledged, so keep reading.
            match self.terminals.is_chain() {
                true => self.listen(),
                false => self.listen_for_xoff(),
            }
            self.terminals.take_leave();
            self.transmit();
            let drained_at = self.link.drained_at();
            match drained_at.filter(|_| self.terminals.is_drained(Instant::now())) {
                Some(at) if at <= Instant::now() => return,
                at => self.sleep(true, Some(at.unwrap_or(give_up).min(give_up))),
            }
        }
    }

    fn send_reports(&mut self) {
        if self.receipt.is_out() {
            return;
        }
        let reports = &mut self.terminals.reports;
        let line = reports
            .iter()
            .position(|(_, report)| matches!(report, Report::Line(_)));
        let due = reports.drain(..line.map_or(reports.len(), |line| line + 1));
        let due =
            due.map(|(hop, report)| Event::Terminal(TerminalId { link: self.id, hop }, report));
        for event in due.chain(line.map(|_| self.receipt.issue())) {
            // If the sim thread has exited, the closed order channel will end this thread.
            let _ = self.events.send(event);
        }
    }
}
