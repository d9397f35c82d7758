//! A PC on the chain: an officer's smart terminal, and the way to the host for those beyond it.

use std::time::{Duration, Instant};

use super::dumb::DumbTerminal;
use super::forward::Forwarder;
use super::frame::{Direction, Frame, FrameReader, Kind};
use super::line::{Line, LineReader};
use super::neighbour::{Neighbour, XonTimer};
use super::session::{Session, Status};
use super::{Greeting, INTERRUPT, Screen, XOFF, XON};

/// If a frame being forwarded up pauses this long, abandon it, so that our own frames can be sent.
const PAUSE: Duration = Duration::from_millis(150);

/// A PC on the chain. "Up" is its port towards the host and "down" is the other.
#[derive(Debug)]
pub struct Relay {
    own: Session,
    lines: LineReader,
    /// The session that `lines` is reading.
    reading: u8,
    from_host: FrameReader,
    xon: XonTimer,
    /// Whether our own frames come next, rather than one that is passing up.
    own_turn: bool,
    down: Downstream,
    neighbour: Neighbour,
    /// When a byte that may be part of a frame last came from downstream.
    last_rise: Instant,
}

/// What is on the downstream port.
#[derive(Debug)]
enum Downstream {
    /// There is no such port.
    Nothing,
    Dumb(Box<DumbTerminal>),
    Relay {
        rising: Forwarder,
        falling: Forwarder,
    },
}

impl Downstream {
    /// A dumb terminal behind a relay with this session number and greeting.
    fn dumb(now: Instant, number: u8, relay: Greeting) -> Self {
        Self::Dumb(Box::new(DumbTerminal::new(now, number ^ 32, relay.packs)))
    }
}

impl Relay {
    /// A relay that has just started. `seed` is its first session number; a random one avoids collisions.
    pub fn new(now: Instant, seed: u8, has_down: bool) -> Self {
        Self::greeting(now, seed, has_down, Screen::Smart.into())
    }

    /// Like `new`, for a smart terminal that wants some options. If it takes its text packed, so
    /// does its dumb terminal's session.
    pub fn greeting(now: Instant, seed: u8, has_down: bool, greeting: Greeting) -> Self {
        Self {
            own: Session::new(now, greeting, seed),
            lines: LineReader::default(),
            reading: 0,
            from_host: FrameReader::new(Direction::Down),
            xon: XonTimer::default(),
            own_turn: true,
            down: match has_down {
                true => Downstream::dumb(now, seed, greeting),
                false => Downstream::Nothing,
            },
            neighbour: Neighbour::new(),
            last_rise: now,
        }
    }

    /// Whether its own terminal has a session.
    pub fn status(&self) -> &Status {
        self.own.status()
    }

    /// The kind of terminal detected on the downstream port, or `None` if there is no such port.
    pub fn downstream(&self) -> Option<Screen> {
        match self.down {
            Downstream::Nothing => None,
            Downstream::Dumb(_) => Some(Screen::Dumb),
            Downstream::Relay { .. } => Some(Screen::Smart),
        }
    }

    /// Sends the officer's line. Returns false if there is no session or no buffer space. The line is
    /// not kept for a later session, when it could be a stale order.
    #[must_use]
    pub fn send_line(&mut self, line: &str) -> bool {
        self.send_keys(&[line.as_bytes(), b"\r"].concat())
    }

    /// Sends Ctrl-C, which empties the officer's type-ahead, if there is a session.
    pub fn interrupt(&mut self) {
        self.send_keys(&[INTERRUPT]);
    }

    /// Sends a key that works the panel, if there is a session.
    pub fn press(&mut self, key: u8) {
        self.send_keys(&[key]);
    }

    /// Whether, since the last call, a session has ended with lines that the host had not acknowledged.
    pub fn take_lost_lines(&mut self) -> bool {
        self.own.take_lost_keys()
    }

    /// Takes the lines received for the relay's own terminal. If they pile up, the host is asked to wait.
    pub fn read_lines(&mut self) -> Vec<Line> {
        if self.reading != self.own.number() {
            self.reading = self.own.number();
            self.lines = LineReader::default();
        }
        let text = self.own.read(usize::MAX).into_iter();
        text.filter_map(|byte| self.lines.push(byte)).collect()
    }

    /// Takes bytes from the upstream port.
    pub fn receive_up(&mut self, now: Instant, bytes: &[u8]) {
        for &byte in bytes {
            if let Downstream::Relay { falling, .. } = &mut self.down {
                falling.push(byte);
            }
            let Some(frame) = self.from_host.push(byte) else {
                continue;
            };
            match (frame.hop, &mut self.down) {
                (0, _) => self.own.receive(now, &frame),
                (1, Downstream::Dumb(terminal)) => terminal.receive(now, &frame),
                _ => {}
            }
        }
    }

    /// Takes bytes from the downstream port.
    pub fn receive_down(&mut self, now: Instant, bytes: &[u8]) {
        for &byte in bytes {
            match &mut self.down {
                Downstream::Nothing => return,
                Downstream::Dumb(terminal) => terminal.key(now, byte),
                Downstream::Relay { rising, .. } => rising.push(byte),
            }
            if !matches!(byte, XON | XOFF) {
                self.last_rise = now;
            }
            let Some(frame) = self.neighbour.hear(now, byte) else {
                continue;
            };
            if let Downstream::Dumb(_) = self.down {
                self.down = Downstream::Relay {
                    rising: Forwarder::new(Direction::Up),
                    falling: Forwarder::new(Direction::Down),
                };
            }
            if frame.kind == Kind::Bye && frame.hop == 0 {
                self.neighbour.forget();
            }
        }
    }

    /// Runs the relay's timeouts.
    pub fn tick(&mut self, now: Instant) {
        self.own.tick(now);
        if self.neighbour.has_lapsed(now) {
            self.neighbour.forget();
        }
        match &mut self.down {
            Downstream::Nothing => {}
            Downstream::Dumb(terminal) => terminal.tick(now),
            Downstream::Relay { rising, .. } => {
                if now - self.last_rise >= PAUSE {
                    rising.abandon();
                }
                // Forward a departing relay's bye frame before going back to plain text.
                if !self.neighbour.is_relay() && rising.is_empty() {
                    self.down = Downstream::dumb(now, self.own.number(), self.own.greeting);
                }
            }
        }
    }

    /// The next bytes for the upstream port. Call it when the line is about to fall idle.
    pub fn transmit_up(&mut self, now: Instant) -> Vec<u8> {
        let mut wire = Vec::from_iter(self.xon.poll(now));
        let may_cut_in = match &self.down {
            Downstream::Relay { rising, .. } => {
                !rising.is_mid_frame() && (self.own_turn || rising.is_empty())
            }
            _ => true,
        };
        if may_cut_in && let own @ [_, ..] = &*self.own_frames(now) {
            self.own_turn = false;
            wire.extend(own);
        } else if let Downstream::Relay { rising, .. } = &mut self.down {
            self.own_turn = true;
            wire.extend(rising.take());
        }
        wire
    }

    /// The next bytes for the downstream port. Call it when the line is about to fall idle.
    pub fn transmit_down(&mut self, now: Instant) -> Vec<u8> {
        match &mut self.down {
            Downstream::Nothing => Vec::new(),
            Downstream::Dumb(terminal) => terminal.print(),
            Downstream::Relay { falling, .. } => {
                let xon = self.neighbour.xon(now);
                xon.into_iter().chain(falling.take()).collect()
            }
        }
    }

    /// A bye frame for the upstream port, so that the host need not wait for a timeout when we exit.
    pub fn farewell(&self) -> Vec<u8> {
        Frame::empty(0, Kind::Bye, self.own.number()).encode()
    }

    fn send_keys(&mut self, keys: &[u8]) -> bool {
        let can = *self.status() == Status::Open && keys.len() <= self.own.room();
        if can {
            self.own.write(keys);
        }
        can
    }

    fn own_frames(&mut self, now: Instant) -> Vec<u8> {
        let dumb = match &mut self.down {
            Downstream::Dumb(terminal) => terminal.transmit(now),
            _ => None,
        };
        let frames = dumb.into_iter().chain(self.own.transmit(now, 0));
        frames.flat_map(|frame| frame.encode()).collect()
    }
}
