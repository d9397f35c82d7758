//! What passes between the sim thread and the threads that serve it.
//!
//! Events go to the sim thread on one bounded channel, and senders block when it is full. Orders go to
//! each link's thread through a [`Cord`], which never blocks the sim thread.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result};
use crossbeam_channel::{Receiver, Sender, unbounded};

use super::Running;
use crate::contract::panel::Panel;
use crate::contract::{Input, Message, SeatId, TermSettings};
use crate::media::display::GmNews;
use crate::serial::chain::Greeting;
use crate::serial::link::{Bell, Fault, Link};
use crate::serial::terminal::{self, Setup, Terminal};

/// How many events may wait for the sim thread.
pub(super) const EVENT_QUEUE: usize = 256;

/// How many batches of orders may wait for a thread before their text is dropped.
const ORDER_QUEUE: usize = 4096;

/// Identifies a link for as long as the host runs. Numbers are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct LinkId(pub u64);

/// Identifies a terminal by its link and position, whichever seat it serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TerminalId {
    pub link: LinkId,
    /// How many relays lie between it and the host.
    pub hop: u8,
}

/// A message to the sim thread.
pub(super) enum Event {
    /// News from the GM's window.
    GmWindow(GmNews),
    Terminal(TerminalId, Report),
    /// A network terminal has connected.
    Caller(Box<Link>),
    /// A job has finished; this is its result, for the game.
    Input(Input),
    /// News for the GM.
    Trouble(String),
    /// Follows a port's line. The port sends no more until this is signed.
    Receipt(Receipt),
    Quit,
}

/// Keeps a port to one line in the queue, so that however much it sends, the others wait for only one.
#[derive(Clone)]
pub(super) struct Receipt {
    is_out: Arc<AtomicBool>,
    bell: Bell,
}

impl Receipt {
    pub(super) fn new(bell: Bell) -> Self {
        Self {
            is_out: Arc::default(),
            bell,
        }
    }

    pub(super) fn is_out(&self) -> bool {
        self.is_out.load(Ordering::Acquire)
    }

    pub(super) fn issue(&self) -> Event {
        self.is_out.store(true, Ordering::Release);
        Event::Receipt(self.clone())
    }

    pub(super) fn sign(self) {
        self.is_out.store(false, Ordering::Release);
        self.bell.ring();
    }
}

/// News of one terminal.
pub(super) enum Report {
    /// Its link has opened, or been cleared.
    Up,
    Down(Fault),
    /// It has joined a chain or, at hop 0, the link has gone back to plain text.
    Joined(Greeting),
    /// It has dropped off a chain.
    Left,
    Stalled(bool),
    /// It has sent something. Reported at most once a second.
    Heard,
    Line(String),
    Interrupt,
    NextPage,
    /// It has shown what some of its settings should be.
    Found(TermSettings),
    Trouble(terminal::Trouble),
    /// The reset that this seat asked for has finished. Earlier reports gave the outcome.
    WasReset(SeatId),
}

impl From<terminal::Event> for Report {
    fn from(event: terminal::Event) -> Self {
        match event {
            terminal::Event::Line(line) => Self::Line(line),
            terminal::Event::Interrupt => Self::Interrupt,
            terminal::Event::NextPage => Self::NextPage,
            terminal::Event::Found(found) => Self::Found(found),
            terminal::Event::Trouble(trouble) => Self::Trouble(trouble),
        }
    }
}

/// A message to a link's thread.
pub(super) enum Order {
    Show(Show),
    /// PORT n RESET, from this seat.
    Reset(SeatId),
}

/// Orders that go together, each with the hop of the terminal that it is for.
pub(super) type Batch = Vec<(u8, Order)>;

/// A change to what a terminal shows.
pub(super) enum Show {
    /// Acknowledges [`Report::Joined`]. Text sent before this was for the previous terminal.
    Begin,
    Message(Message),
    Prompt(String),
    SecretPrompt(String),
    Setup(Box<Setup>),
    /// The newest panel, or `None` for no panel.
    Panel(Option<Arc<Panel>>),
    /// The lamps that a smart terminal should light, a bit each.
    Lamps(u8),
    /// The terminal changes hands. Unlike text, this is never dropped.
    Wipe,
    /// This many lines were dropped because the order queue was full.
    Lost(usize),
}

impl Show {
    pub(super) fn on(self, terminal: &mut Terminal, now: Duration) {
        match self {
            Self::Begin | Self::Lamps(_) => {}
            Self::Wipe => terminal.wipe(),
            Self::Message(message) => terminal.say(&message, now),
            Self::Prompt(prompt) => terminal.prompt(&prompt),
            Self::SecretPrompt(prompt) => terminal.prompt_for_secret(&prompt),
            Self::Setup(setup) => terminal.set_up(*setup, now),
            Self::Panel(panel) => terminal.set_panel(panel),
            Self::Lost(lines) => terminal.report_lost(lines),
        }
    }
}

/// The sim thread's sender to a link's thread. Dropping it tells that thread to finish.
pub(super) struct Cord {
    // Declared before `bell` so that it drops first: the woken thread must find the channel closed.
    orders: Sender<Batch>,
    bell: Option<RingOnDrop>,
    batch: Batch,
    /// How many lines have been dropped for each hop.
    lost: BTreeMap<u8, usize>,
}

struct RingOnDrop(Bell);

impl Drop for RingOnDrop {
    fn drop(&mut self) {
        self.0.ring();
    }
}

impl Cord {
    /// A cord and its receiver. `bell` wakes a thread that sleeps on a link rather than on the channel.
    pub(super) fn new(bell: Option<Bell>) -> (Self, Receiver<Batch>) {
        // `push` and `flush` enforce the limit. A bounded channel would preallocate it for every port.
        let (orders, far_end) = unbounded();
        let cord = Self {
            orders,
            bell: bell.map(RingOnDrop),
            batch: Vec::new(),
            lost: BTreeMap::new(),
        };
        (cord, far_end)
    }

    pub(super) fn push(&mut self, hop: u8, order: Order) {
        match order {
            Order::Show(Show::Message(message)) if self.orders.len() >= ORDER_QUEUE => {
                *self.lost.entry(hop).or_default() += message.lines().len();
            }
            // Lamps and panels are sent again every turn.
            Order::Show(Show::Lamps(_) | Show::Panel(Some(_)))
                if self.orders.len() >= ORDER_QUEUE => {}
            Order::Show(Show::Wipe) => {
                // The dropped lines were for the previous user, so do not report them to the next.
                self.lost.remove(&hop);
                self.batch.push((hop, order));
            }
            order => self.batch.push((hop, order)),
        }
    }

    /// Sends what has been pushed as one batch, so that no prompt is drawn between two messages.
    pub(super) fn flush(&mut self) {
        if self.orders.len() < ORDER_QUEUE {
            let lost = std::mem::take(&mut self.lost);
            let tell = |(hop, lines)| (hop, Order::Show(Show::Lost(lines)));
            self.batch.extend(lost.into_iter().map(tell));
        }
        if self.batch.is_empty() {
            return;
        }
        // Sending fails only if the thread has finished, which it has already reported in an event.
        let _ = self.orders.send(std::mem::take(&mut self.batch));
        if let Some(bell) = &self.bell {
            bell.0.ring();
        }
    }
}

/// Starts the thread that serves a link, until the cord is dropped. Sending orders wakes the thread.
pub(super) fn spawn_for(
    link: Link,
    running: Running,
    serve: impl FnOnce(Link, Receiver<Batch>, Bell) + Send + 'static,
) -> Result<Cord> {
    let (bell, name) = (Bell::new()?, link.name().to_owned());
    let (cord, orders) = Cord::new(Some(bell.clone()));
    spawn(&name, move || {
        serve(link, orders, bell);
        drop(running);
    })?;
    Ok(cord)
}

pub(super) fn spawn<T: Send + 'static>(
    name: &str,
    body: impl FnOnce() -> T + Send + 'static,
) -> Result<JoinHandle<T>> {
    let spawned = thread::Builder::new().name(name.to_owned()).spawn(body);
    spawned.with_context(|| format!("could not start a thread for {name}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::Tone;

    #[test]
    fn text_for_a_thread_that_is_stuck_is_dropped_and_counted() {
        let (mut cord, far_end) = Cord::new(None);
        for _ in 0..ORDER_QUEUE + 10 {
            let message = Message::new(Tone::Reply, "a\nb");
            cord.push(2, Order::Show(Show::Message(message)));
            cord.flush();
        }
        assert_eq!(far_end.try_iter().count(), ORDER_QUEUE);
        cord.flush();
        let batch = far_end.try_recv().unwrap();
        assert!(matches!(batch[..], [(2, Order::Show(Show::Lost(20)))]));
    }

    #[test]
    fn a_wipe_gets_past_a_full_queue_and_no_loss_is_told_after_it() {
        let (mut cord, far_end) = Cord::new(None);
        for _ in 0..ORDER_QUEUE + 10 {
            cord.push(
                2,
                Order::Show(Show::Message(Message::new(Tone::Reply, "a"))),
            );
            cord.flush();
        }
        cord.push(2, Order::Show(Show::Wipe));
        cord.flush();
        let last = far_end.try_iter().last().unwrap();
        assert!(matches!(last[..], [(2, Order::Show(Show::Wipe))]));
        cord.flush();
        assert!(far_end.is_empty());
    }
}
