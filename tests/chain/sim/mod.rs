//! A whole chain in simulated time: a host, relays, perhaps a dumb terminal, and their cables.

mod cable;
pub mod figures;
mod host;
pub mod traffic;

use std::time::{Duration, Instant};

use bridgecrew::serial::chain::{Greeting, Head, Relay, Screen, Status, TICK};

pub use cable::Cable;
use host::Host;
pub use host::report;

/// How long a rebooted node, a replugged cable or a restarted host may take to be back.
pub const RECOVERY: Duration = Duration::from_secs(5);

/// The seed of a chain of minimal nodes.
pub const MINIMAL: u64 = 0xff;

/// How far the host writes ahead of the wire.
const LEAD: Duration = Duration::from_millis(16);

/// Everything on one chain.
pub struct Chain {
    /// The simulated time.
    pub now: Instant,
    /// What is at its head.
    pub host: Host,
    /// `None` while one is switched off.
    pub relays: Vec<Option<Relay>>,
    /// Cable `n` leads to the terminal at hop `n`.
    pub cables: Vec<Cable>,
    /// All that each terminal has shown, with CR LF after each line.
    pub screens: Vec<String>,
    /// Whether the host holds itself to the speed of the line, which on a pty or TCP it cannot.
    pub host_is_paced: bool,
    /// A bit for each relay that is a minimal node, and so takes its text unpacked.
    minimal: u8,
    char_time: Duration,
    next_tick: Instant,
}

impl Chain {
    /// A chain that has just been switched on. Every port between host and relays obeys XOFF, and
    /// only a relay's upstream port limits it, which is the hardest case. The seed's low byte picks
    /// the relays that are minimal nodes.
    pub fn new(baud: u32, relays: usize, last: Screen, seed: u64) -> Self {
        let char_time = Duration::from_secs(10) / baud;
        let terminals = relays + usize::from(last == Screen::Dumb);
        let now = Instant::now();
        let cable = |hop| Cable::new(seed.wrapping_add(hop as u64), hop < relays);
        let mut chain = Self {
            now,
            host: Host::new(char_time),
            relays: (0..relays).map(|_| None).collect(),
            cables: (0..terminals).map(cable).collect(),
            screens: vec![String::new(); terminals],
            host_is_paced: true,
            minimal: seed as u8,
            char_time,
            next_tick: now,
        };
        (0..relays).for_each(|hop| chain.switch_on(hop));
        chain
    }

    /// A clean 9600-baud chain on which every terminal has its session, and takes its text packed.
    pub fn ready(relays: usize, last: Screen) -> Self {
        Self::ready_with(relays, last, 0)
    }

    /// Like `ready`, with a seed for `new`.
    pub fn ready_with(relays: usize, last: Screen, seed: u64) -> Self {
        let mut chain = Self::new(9600, relays, last, seed);
        chain.run_until(RECOVERY, Self::is_whole);
        chain
    }

    /// Has the host send tagged lines to the terminal at `hop`.
    pub fn print(&mut self, hop: usize, lines: &[u8]) {
        self.host.seats[hop].outbox.extend(lines);
    }

    /// Makes every cable that carries frames lose or change this share of its bytes.
    pub fn set_noise(&mut self, noise: f64) {
        for cable in &mut self.cables[..self.relays.len()] {
            cable.noise = noise;
        }
    }

    /// Every relay starts from the same session number, which is the hardest case.
    pub fn switch_on(&mut self, hop: usize) {
        let has_down = hop + 1 < self.cables.len();
        let greeting = Greeting {
            packs: u32::from(self.minimal) >> hop & 1 == 0,
            ..Screen::Smart.into()
        };
        self.relays[hop] = Some(Relay::greeting(self.now, 0, has_down, greeting));
    }

    /// Cuts a relay's power, with no goodbye.
    pub fn switch_off(&mut self, hop: usize) {
        self.relays[hop] = None;
        self.cables[hop].far.clear();
        if let Some(next) = self.cables.get_mut(hop + 1) {
            next.near.clear();
        }
    }

    /// Kills the host and starts another.
    pub fn restart_host(&mut self) {
        self.host.head = Head::new(self.char_time);
        self.host.seats.iter_mut().for_each(|seat| seat.set(None));
        self.cables[0].near.clear();
    }

    /// A relay that is switched on.
    pub fn relay(&mut self, hop: usize) -> &mut Relay {
        self.relays[hop].as_mut().expect("the relay is on")
    }

    /// Whether the host and every terminal agree that it is there.
    pub fn is_whole(&self) -> bool {
        (0..self.cables.len()).all(|hop| {
            let seen = self.host.seats[hop].screen;
            match self.relays.get(hop) {
                Some(Some(relay)) => seen == Some(Screen::Smart) && *relay.status() == Status::Open,
                Some(None) => false,
                None => seen == Some(Screen::Dumb),
            }
        })
    }

    /// Types a command at a terminal, and says whether the terminal took it.
    pub fn enter(&mut self, hop: usize, command: &str) -> bool {
        match self.relays.get_mut(hop) {
            Some(relay) => relay.as_mut().is_some_and(|on| on.send_line(command)),
            None => {
                self.press(format!("{command}\r").as_bytes());
                true
            }
        }
    }

    /// Presses keys on the dumb terminal.
    pub fn press(&mut self, keys: &[u8]) {
        self.cables[self.relays.len()].far.write(keys);
    }

    /// What the terminal at `hop` should show for a command.
    pub fn answer(&self, hop: usize, command: &str) -> String {
        let echo = (hop == self.relays.len()).then(|| command.to_owned());
        let lines = echo.into_iter().chain(report(command));
        lines.map(|line| line + "\r\n").collect()
    }

    /// Lets time pass.
    pub fn run(&mut self, time: Duration) {
        let end = self.now + time;
        while self.now < end {
            self.step();
        }
    }

    /// Runs until `done`, and returns how long that took. Panics if it takes over `limit`.
    #[track_caller]
    pub fn run_until(&mut self, limit: Duration, done: impl Fn(&Self) -> bool) -> Duration {
        let start = self.now;
        while !done(self) {
            assert!(self.now - start < limit, "not done within {limit:?}");
            self.step();
        }
        self.now - start
    }

    fn step(&mut self) {
        self.now += self.char_time;
        if self.now >= self.next_tick {
            self.next_tick = self.now + TICK;
            self.tick();
        }
        let now = self.now;
        if self.host_is_paced {
            let lead = LEAD.div_duration_f32(self.char_time).max(1.0) as usize;
            self.cables[0]
                .near
                .pace(lead, |room| self.host.transmit(now, room));
        } else {
            self.cables[0]
                .near
                .write(&self.host.transmit(now, usize::MAX));
        }
        for (hop, relay) in self.relays.iter_mut().enumerate() {
            let Some(relay) = relay else { continue };
            self.cables[hop].far.pull(|| relay.transmit_up(now));
            if let Some(next) = self.cables.get_mut(hop + 1) {
                next.near.pull(|| relay.transmit_down(now));
            }
        }
        for hop in 0..self.cables.len() {
            let (up, down) = self.cables[hop].step();
            up.into_iter().for_each(|byte| self.arrive_near(hop, byte));
            down.into_iter().for_each(|byte| self.arrive_far(hop, byte));
        }
    }

    fn tick(&mut self) {
        let events = self.host.head.tick(self.now);
        self.host.take(events);
        for (relay, cable) in self.relays.iter_mut().zip(&mut self.cables) {
            if let Some(relay) = relay {
                relay.tick(self.now);
                cable.far.tick(self.now);
            }
        }
    }

    fn arrive_near(&mut self, hop: usize, byte: u8) {
        if hop == 0 {
            let events = self.host.head.receive(self.now, &[byte]);
            self.host.take(events);
        } else if let Some(relay) = &mut self.relays[hop - 1] {
            relay.receive_down(self.now, &[byte]);
        }
    }

    fn arrive_far(&mut self, hop: usize, byte: u8) {
        match self.relays.get_mut(hop) {
            Some(Some(relay)) => {
                relay.receive_up(self.now, &[byte]);
                for line in relay.read_lines() {
                    self.screens[hop] += &(line.text + "\r\n");
                }
            }
            Some(None) => {}
            None => self.screens[hop].push(byte.into()),
        }
    }
}
