//! A host with no game: it echoes dumb terminals, notes each command, and answers with a report.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use bridgecrew::serial::chain::{Event, Head, Line, MAX_TERMINALS, Screen, Tag};
use bridgecrew::serial::link::DAMAGED;
use bridgecrew::serial::terminal::SmartTerminal;

/// What the host knows of one place on the chain.
#[derive(Default)]
pub struct Seat {
    /// What is there now.
    pub screen: Option<Screen>,
    /// How many times a terminal has joined there.
    pub joins: usize,
    /// Every command that has run.
    pub ran: Vec<String>,
    /// Text that waits for room in the session.
    pub outbox: VecDeque<u8>,
    /// Where text comes from when the outbox is empty.
    pub terminal: Option<SmartTerminal>,
    typed: Vec<u8>,
}

pub struct Host {
    pub head: Head,
    pub seats: Vec<Seat>,
}

/// The answer to a command: as many lines, of mixed lengths, as its last word asks for.
pub fn report(command: &str) -> Vec<String> {
    let count = command.rsplit(' ').next().and_then(|n| n.parse().ok());
    let line = |n: usize| format!("{command}/{n} {}", "=".repeat(n * 23 % 60));
    (0..count.unwrap_or(0)).map(line).collect()
}

impl Host {
    pub fn new(char_time: Duration) -> Self {
        Self {
            head: Head::new(char_time),
            seats: (0..MAX_TERMINALS).map(|_| Seat::default()).collect(),
        }
    }

    pub fn take(&mut self, events: Vec<Event>) {
        for event in events {
            match event {
                Event::Joined(hop, greeting) => {
                    self.seats[usize::from(hop)].set(Some(greeting.screen))
                }
                Event::Left(hop) => self.seats[usize::from(hop)].set(None),
                Event::Typed(hop, keys) => {
                    let seat = &mut self.seats[usize::from(hop)];
                    keys.into_iter().for_each(|key| seat.key(key));
                }
                Event::Plain(_) | Event::RelayHeard | Event::RelayGone => {}
            }
        }
    }

    pub fn reset(&mut self, hop: u8) {
        if self.head.reset(hop) {
            self.seats[usize::from(hop)].set(None);
        }
    }

    /// Whether the terminal at `hop` has acknowledged all that there is for it.
    pub fn is_current(&mut self, hop: u8) -> bool {
        self.fill();
        self.head.has_delivered(hop)
    }

    pub fn transmit(&mut self, now: Instant, room: usize) -> Vec<u8> {
        self.fill();
        self.head.transmit(now, room)
    }

    fn fill(&mut self) {
        for (hop, seat) in (0..).zip(&mut self.seats) {
            let text = match &mut seat.terminal {
                _ if !seat.outbox.is_empty() => {
                    let count = self.head.room(hop).min(seat.outbox.len());
                    seat.outbox.drain(..count).collect()
                }
                Some(terminal) => terminal.take_rationed(
                    self.head.room(hop),
                    self.head.panel_room(hop),
                    Duration::ZERO,
                ),
                None => continue,
            };
            if !text.is_empty() {
                self.head.write(hop, &text);
            }
        }
    }
}

impl Seat {
    pub fn set(&mut self, screen: Option<Screen>) {
        self.joins += usize::from(screen.is_some());
        self.screen = screen;
        self.typed.clear();
        self.outbox.clear();
    }

    fn key(&mut self, key: u8) {
        match key {
            b'\r' if self.typed.contains(&DAMAGED) => self.typed.clear(),
            b'\r' => self.run(),
            0x15 => self.typed.clear(),
            _ => {
                self.typed.push(key);
                if self.screen == Some(Screen::Dumb) {
                    self.outbox.push_back(key);
                }
            }
        }
    }

    fn run(&mut self) {
        let command = String::from_utf8_lossy(&std::mem::take(&mut self.typed)).into_owned();
        let dumb = self.screen == Some(Screen::Dumb);
        if dumb {
            self.outbox.extend(b"\r\n");
        }
        for line in report(&command) {
            self.outbox.extend(match dumb {
                true => format!("{line}\r\n").into_bytes(),
                false => Line::new(Tag::Reply, line).encode(),
            });
        }
        self.ran.push(command);
    }
}
