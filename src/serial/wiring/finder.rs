//! Finds the speed and framing of one terminal from its user's Enter key, and then asks for a name.
//!
//! Like the terminals, this is a state machine with no device and no clock.

use std::time::{Duration, Instant};

use crate::contract::Parity;
use crate::serial::chain::{self, Head};
use crate::serial::link::{Baud, DAMAGED, Flow, LineSettings};

/// A silence this long ends a key press. It is longer than one character at 110 baud.
const PAUSE: Duration = Duration::from_millis(120);

/// A key that is held down repeats with no pause, so a burst is judged after at most this long.
const LONGEST_BURST: Duration = Duration::from_millis(400);

/// A port at a low speed may receive nothing from a fast terminal. After this much silence the search
/// returns to 9600 baud, at which every terminal produces at least noise.
const SILENCE: Duration = Duration::from_secs(4);

const INVITATION: &str =
    "Bridge Crew: press Enter, once a second, until you are asked for your name.";

/// The longest name, which is the longest label.
const MAX_NAME: usize = super::file::MAX_LABEL;

/// How far a port has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Nothing has been heard.
    Silent,
    /// Keys are arriving, but not yet as Enter.
    Searching,
    /// The speed is known, and the framing guessed. Its user has been asked for a name.
    Naming,
    /// The name did not show the parity, so its user has been asked for two letters that do.
    Checking,
    /// Everything is known.
    Ready,
    /// It is the first relay of a daisy chain, and needs no name.
    Chain,
    /// The port hears its own output.
    Looped,
}

/// The search on one port.
pub struct Finder {
    stage: Stage,
    /// How the port is set now.
    listening: LineSettings,
    /// The speeds that are still to be tried in this round, the likeliest first.
    untried: Vec<u32>,
    /// The slowest and fastest speeds that the noise so far points to.
    likely: (u32, u32),
    /// The bytes of the key that is arriving, and when it began.
    burst: Option<(Vec<u8>, Instant)>,
    heard_at: Instant,
    /// Every byte since the last noise, as evidence of parity.
    clean: Vec<u8>,
    typed: String,
    name: String,
    output: Vec<u8>,
}

impl Finder {
    /// Starts at 9600 baud, with an invitation that a terminal at that speed can read.
    pub fn new(now: Instant) -> Self {
        Self {
            stage: Stage::Silent,
            listening: line(Baud::ALL[0], "8N1"),
            untried: Baud::ALL[1..].to_vec(),
            likely: (0, u32::MAX),
            burst: None,
            heard_at: now,
            clean: Vec::new(),
            typed: String::new(),
            name: String::new(),
            output: format!("\r\n{INVITATION}\r\n").into_bytes(),
        }
    }

    /// How far it has got.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// How the port must be set now. Seven-bit parity is read from the top bit of 8N1.
    pub fn listening(&self) -> LineSettings {
        self.listening
    }

    /// What its user has given as a name, if anything.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The terminal's settings, once its speed is known.
    pub fn found(&self) -> Option<LineSettings> {
        let framing = match (self.stage, Parity::of(&self.clean)) {
            (Stage::Silent | Stage::Searching | Stage::Looped, _) => return None,
            (_, Some(parity)) => parity.framing().to_owned(),
            (_, None) => self.listening.framing.to_string(),
        };
        let rate = self.listening.baud.rate();
        // A Teletype needs a second stop bit.
        let framing = if rate == 110 {
            framing.replace('1', "2")
        } else {
            framing
        };
        let flow = Flow::default();
        Some(LineSettings {
            flow,
            ..line(rate, &framing)
        })
    }

    /// Takes bytes from the port.
    pub fn receive(&mut self, bytes: &[u8], now: Instant) {
        if bytes.is_empty() {
            return;
        }
        self.heard_at = now;
        match self.stage {
            Stage::Silent | Stage::Searching => {
                self.burst.get_or_insert((Vec::new(), now)).0.extend(bytes)
            }
            Stage::Naming | Stage::Checking => bytes.iter().for_each(|&byte| self.type_in(byte)),
            Stage::Ready | Stage::Chain | Stage::Looped => {}
        }
    }

    /// Lets time pass. Call it every few tens of milliseconds.
    pub fn tick(&mut self, now: Instant) {
        let quiet = now - self.heard_at;
        if let Some((burst, _)) =
            (self.burst).take_if(|(_, began)| quiet >= PAUSE || now - *began >= LONGEST_BURST)
        {
            self.judge(&burst, now);
        } else if self.stage == Stage::Searching && quiet >= SILENCE && self.clean.is_empty() {
            self.listening = line(Baud::ALL[0], "8N1");
        }
    }

    /// The bytes for the port, to be sent as it is set now.
    pub fn take_output(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.output)
    }

    /// Skips the current speed, because the port cannot be set as [`Finder::listening`] asks.
    pub fn pass_over(&mut self) {
        self.search_on();
    }

    fn judge(&mut self, burst: &[u8], now: Instant) {
        let seven_bit: Vec<_> = burst.iter().map(|byte| byte & 0x7f).collect();
        let mut head = Head::new(self.listening.char_time());
        self.stage = Stage::Searching;
        if head
            .receive(now, &seven_bit)
            .contains(&chain::Event::RelayHeard)
        {
            (self.stage, self.clean) = (Stage::Chain, burst.to_vec());
        } else if String::from_utf8_lossy(burst).contains(&INVITATION[..16]) {
            self.stage = Stage::Looped;
        } else if !seven_bit.iter().all(|byte| matches!(byte, b'\r' | b'\n')) {
            self.hear_noise(burst);
        } else {
            // Noise can look like one Enter, but rarely like two.
            let is_second = !self.clean.is_empty();
            self.clean.extend(burst);
            if is_second {
                self.ask_name();
            }
        }
    }

    /// Narrows the search: how an Enter is garbled shows whether the real speed is higher or lower.
    fn hear_noise(&mut self, burst: &[u8]) {
        let (rate, (slowest, fastest)) = (self.listening.baud.rate(), self.likely);
        let is_blank = |byte: &u8| matches!(*byte, 0 | DAMAGED);
        self.likely = match burst {
            // With eight bits and odd parity, Enter has a 0 where 8N1 has its stop bit.
            [byte] if is_blank(byte) && self.listening.framing == line(rate, "8N1").framing => {
                return self.listening = line(rate, "8O1");
            }
            // The whole character passed within our first few bits, so the terminal is faster.
            [0xe0..=0xff] => (rate + 1, fastest),
            // Each 0 bit lasted longer than one of our characters, so the terminal is much slower.
            [_, _, _, ..] if burst.iter().all(is_blank) => (slowest, rate / 8),
            [_, _, ..] => (slowest, rate - 1),
            _ => (slowest, fastest),
        };
        self.search_on();
    }

    /// Tries the next speed. The noise sets only the order of the search, so a wrong hint just costs time.
    fn search_on(&mut self) {
        if self.untried.is_empty() {
            (self.untried, self.likely) = (Baud::ALL.to_vec(), (0, u32::MAX));
        }
        let (slowest, fastest) = self.likely;
        let next = self
            .untried
            .iter()
            .position(|rate| (slowest..=fastest).contains(rate));
        self.listening = line(self.untried.remove(next.unwrap_or(0)), "8N1");
        self.clean.clear();
    }

    fn ask_name(&mut self) {
        self.stage = Stage::Naming;
        self.typed.clear();
        self.say("\r\nType your name, and press Enter: ");
    }

    fn type_in(&mut self, byte: u8) {
        if byte == DAMAGED {
            return self.doubt();
        }
        match byte & 0x7f {
            b'\r' | b'\n' if self.typed.trim().is_empty() => {}
            b'\r' | b'\n' => self.enter(),
            0x08 | 0x7f if self.typed.pop().is_some() => self.say("\x08 \x08"),
            key @ b' '..=b'~' if self.typed.len() < MAX_NAME => {
                self.clean.push(byte);
                self.typed.push(key.into());
                self.say(&char::from(key).to_string());
            }
            _ => {}
        }
    }

    /// Handles a damaged key after Enter was received correctly. Either the framing is 8E1, or the speed
    /// was wrong after all.
    fn doubt(&mut self) {
        let rate = self.listening.baud.rate();
        if self.listening == line(rate, "8N1") && self.clean.is_ascii() {
            self.listening = line(rate, "8E1");
            self.ask_name();
        } else {
            self.stage = Stage::Searching;
            self.search_on();
        }
    }

    fn enter(&mut self) {
        let typed = std::mem::take(&mut self.typed);
        if self.stage == Stage::Naming {
            typed.trim().clone_into(&mut self.name);
        }
        // Telling the framings apart needs one key with an odd count of 1 bits and one with an even.
        let has = |ones| {
            self.clean
                .iter()
                .any(|byte| (byte & 0x7f).count_ones() % 2 == ones)
        };
        if has(0) && has(1) {
            self.stage = Stage::Ready;
            self.say(&format!(
                "\r\nThank you, {}. This terminal is ready.\r\n",
                self.name
            ));
        } else {
            self.stage = Stage::Checking;
            self.say("\r\nNow type ok, and press Enter: ");
        }
    }

    /// Sends text with the parity that the terminal seems to have.
    fn say(&mut self, text: &str) {
        let parity = Parity::of(&self.clean);
        let fit = |byte| parity.map_or(byte, |parity| parity.on(byte));
        self.output.extend(text.bytes().map(fit));
    }
}

fn line(rate: u32, framing: &str) -> LineSettings {
    LineSettings {
        baud: rate.try_into().unwrap_or_default(),
        framing: framing.parse().unwrap_or_default(),
        flow: Flow::None,
    }
}
