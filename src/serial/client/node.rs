//! The thread that connects a [`Relay`] to its two links.

use std::collections::VecDeque;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossbeam_channel::{Receiver, Sender, TryRecvError, bounded};

use super::Endpoint;
use crate::serial::chain::{Greeting, Line, Relay, Screen, Status, TICK, XOFF_LIMIT};
use crate::serial::link::{Bell, Change, Link, Watch};

/// The capacity of the command and news channels. When they are full, `Node::send` blocks and the host
/// is asked to wait.
const QUEUE: usize = 64;

/// How long the last frame may take to get out.
const FAREWELL: Duration = Duration::from_secs(1);

/// From the user interface to the relay's thread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Line(String),
    Interrupt,
    /// A key that works the panel.
    Key(u8),
}

/// From the relay's thread to the user interface.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum News {
    Lines(Vec<Line>),
    State(State),
    /// A port has failed or the host has refused a seat. The text gives the cause and the fix.
    Trouble(String),
    /// A line was not sent, or may not have arrived.
    LostLine,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub status: Status,
    pub downstream: Option<Screen>,
}

/// A running relay. Dropping it takes the relay off the chain.
pub struct Node {
    commands: Option<Sender<Command>>,
    pub(super) news: Receiver<News>,
    bell: Bell,
    thread: Option<JoinHandle<()>>,
}

impl Node {
    /// Starts relaying. A port that will not open is tried again until it does.
    pub fn start(up: Endpoint, down: Option<Endpoint>, shows_panel: bool) -> Result<Self> {
        let greeting = Greeting {
            panel: shows_panel,
            packs: true,
            ..Screen::Smart.into()
        };
        let (commands, their_commands) = bounded(QUEUE);
        let (their_news, news) = bounded(QUEUE);
        let bell = Bell::new()?;
        let their_bell = bell.clone();
        let serve = move || {
            let mut up = Port::open(up);
            up.link.obey_xoff(Some(XOFF_LIMIT));
            let worker = Worker {
                relay: Relay::greeting(Instant::now(), rand::random(), down.is_some(), greeting),
                up,
                // The relay itself obeys a dumb terminal's XOFF.
                down: down.map(Port::open),
                commands: their_commands,
                news: their_news,
                untold: VecDeque::new(),
                state: None,
                bell: their_bell,
            };
            worker.serve();
        };
        let thread = thread::Builder::new().name("relay".into()).spawn(serve);
        Ok(Self {
            commands: Some(commands),
            news,
            bell,
            thread: Some(thread.context("could not start the relay's thread")?),
        })
    }

    pub(super) fn send(&self, command: Command) {
        if let Some(commands) = &self.commands {
            // If the thread has exited, the caller finds out from the closed `news` channel.
            let _ = commands.send(command);
            self.bell.ring();
        }
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.commands = None;
        self.bell.ring();
        // If the thread panicked, the message has been printed already.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

struct Port {
    link: Link,
    is_tcp: bool,
    /// Whether the link ran out of room while the relay may still have had output.
    more_to_send: bool,
}

impl Port {
    fn open(endpoint: Endpoint) -> Self {
        Self {
            is_tcp: matches!(endpoint, Endpoint::Tcp(_)),
            link: endpoint.open(),
            more_to_send: false,
        }
    }

    /// What has arrived. Any failure is added to `news`.
    fn receive(&mut self, news: &mut VecDeque<News>) -> Vec<u8> {
        for change in self.link.tend() {
            if let Change::Down(fault) = change {
                let cure = match self.is_tcp {
                    true => "Trying again until something listens there.".to_owned(),
                    false => fault.cure(),
                };
                let text = format!("{}: {fault}. {cure}", self.link.name());
                news.push_back(News::Trouble(text));
            }
        }
        let mut buffer = [0; 512];
        let count = self.link.read(&mut buffer);
        buffer[..count].to_vec()
    }

    fn transmit(&mut self, mut next: impl FnMut() -> Vec<u8>) {
        self.more_to_send = true;
        while self.more_to_send && (self.link.room() > 0 || self.link.fault().is_some()) {
            let bytes = next();
            self.more_to_send = !bytes.is_empty();
            self.link.send(&bytes);
        }
    }

    fn watch(&self) -> Watch<'_> {
        Watch {
            link: &self.link,
            read: true,
            write: self.more_to_send,
        }
    }
}

struct Worker {
    relay: Relay,
    up: Port,
    down: Option<Port>,
    commands: Receiver<Command>,
    news: Sender<News>,
    /// News that the channel had no room for.
    untold: VecDeque<News>,
    state: Option<State>,
    bell: Bell,
}

impl Worker {
    fn serve(mut self) {
        loop {
            let now = Instant::now();
            self.receive(now);
            self.relay.tick(now);
            if self.take_commands() == TryRecvError::Disconnected {
                return self.leave();
            }
            self.gather_news();
            self.transmit(now);
            let ports = [&self.up].into_iter().chain(&self.down);
            let watches: Vec<_> = ports.map(Port::watch).collect();
            self.bell.wait(&watches, Some(now + TICK));
        }
    }

    fn receive(&mut self, now: Instant) {
        let bytes = self.up.receive(&mut self.untold);
        self.relay.receive_up(now, &bytes);
        if let Some(down) = &mut self.down {
            let bytes = down.receive(&mut self.untold);
            self.relay.receive_down(now, &bytes);
        }
    }

    fn transmit(&mut self, now: Instant) {
        self.up.transmit(|| self.relay.transmit_up(now));
        if let Some(down) = &mut self.down {
            down.transmit(|| self.relay.transmit_down(now));
        }
    }

    /// Passes on all queued commands. Returns whether the channel is now empty or disconnected.
    fn take_commands(&mut self) -> TryRecvError {
        loop {
            match self.commands.try_recv() {
                Ok(Command::Line(line)) if self.relay.send_line(&line) => {}
                Ok(Command::Line(_)) => self.untold.push_back(News::LostLine),
                Ok(Command::Interrupt) => self.relay.interrupt(),
                Ok(Command::Key(key)) => self.relay.press(key),
                Err(end) => return end,
            }
        }
    }

    fn gather_news(&mut self) {
        if self.relay.take_lost_lines() {
            self.untold.push_back(News::LostLine);
        }
        if self.untold.len() < QUEUE {
            self.note_state();
            let lines = self.relay.read_lines();
            self.untold
                .extend((!lines.is_empty()).then_some(News::Lines(lines)));
        }
        // This drops news only if the screen has been stuck for hours while a port kept failing.
        self.untold.truncate(2 * QUEUE);
        while let Some(news) = self.untold.pop_front() {
            if let Err(full) = self.news.try_send(news) {
                return self.untold.push_front(full.into_inner());
            }
        }
    }

    fn note_state(&mut self) {
        let state = State {
            status: self.relay.status().clone(),
            downstream: self.relay.downstream(),
        };
        let before = self.state.replace(state.clone());
        if before.as_ref() == Some(&state) {
            return;
        }
        if let Status::Denied(reason) = &state.status
            && before.is_none_or(|before| before.status != state.status)
        {
            self.untold.push_back(News::Trouble(reason.clone()));
        }
        self.untold.push_back(News::State(state));
    }

    fn leave(mut self) {
        let give_up = Instant::now() + FAREWELL;
        self.up.link.send(&self.relay.transmit_up(Instant::now()));
        self.up.link.send(&self.relay.farewell());
        let link = &mut self.up.link;
        // Closing a port throws away what it has not sent.
        while link.fault().is_none() && Instant::now() < give_up {
            let read = link.obeys_xoff();
            if read {
                link.read(&mut [0; 512]);
            }
            link.tend();
            let until = link.drained_at().map_or(give_up, |at| at + TICK);
            if until <= Instant::now() {
                return;
            }
            let (link, write) = (&*link, false);
            let deadline = Some(until.min(give_up));
            self.bell.wait(&[Watch { link, read, write }], deadline);
        }
    }
}
