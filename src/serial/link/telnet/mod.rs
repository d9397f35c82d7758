//! Just enough telnet to get keys one at a time (RFC 854, 857, 858) and the terminal's type and size
//! (RFC 1091, 1073), on a port shared with raw TCP.
//!
//! A raw client would print a negotiation as garbage. So the host negotiates only if the client does so
//! first, or ends its first line as telnet does: sent whole with CR LF, or with CR NUL.

mod options;
#[cfg(test)]
mod tests;

use crate::contract::TermSettings;
use options::{Options, TERMINAL_TYPE, WINDOW_SIZE};

const SE: u8 = 240;
const INTERRUPT: u8 = 244;
const ARE_YOU_THERE: u8 = 246;
const ERASE_CHARACTER: u8 = 247;
const ERASE_LINE: u8 = 248;
const SB: u8 = 250;
const WILL: u8 = 251;
const WONT: u8 = 252;
const DO: u8 = 253;
const DONT: u8 = 254;
const IAC: u8 = 255;

/// More than a size, or the 40 characters of a type's name.
const MAX_SUBNEGOTIATION: usize = 64;
/// Erases the six columns in which a raw client has printed our offer.
const WIPE: &[u8] = b"\r      \r";

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Data,
    Command,
    Option(u8),
    Subnegotiation,
    CommandInSubnegotiation,
}

#[derive(Default)]
pub(super) struct Telnet {
    state: State,
    options: Options,
    answer: Vec<u8>,
    /// Whether any data has come.
    heard: bool,
    /// Whether a line has ended.
    heard_line: bool,
    /// Whether the client is surely telnet. Noise on a raw connection can look like a request.
    is_telnet: bool,
    /// Whether the last byte sent was CR.
    sent_return: bool,
    subnegotiation: Vec<u8>,
    /// What the client has said of its terminal, until it is taken.
    pub found: Option<TermSettings>,
    /// With parity, Delete is the same byte as IAC. It is then data, unless the client is surely telnet.
    pub expects_parity: bool,
}

impl Telnet {
    /// The end that has dialled a terminal server, which may or may not speak telnet.
    pub(super) fn client() -> Self {
        Self {
            options: Options::client(),
            ..Self::default()
        }
    }

    /// Strips telnet commands from `received`. The result may be one byte longer, from a held-back IAC.
    pub(super) fn filter(&mut self, received: &[u8]) -> Vec<u8> {
        if self.ends_first_line_as_telnet(received) && self.options.offer(&mut self.answer) {
            // PuTTY's raw mode ends lines the same way, and has just printed the offer.
            self.answer.extend(WIPE);
        }
        let mut data = Vec::new();
        for &byte in received {
            self.state = self.next(byte, &mut data);
            self.heard |= !data.is_empty();
        }
        self.heard_line |= data.iter().any(|byte| matches!(byte, b'\r' | b'\n'));
        data
    }

    /// Takes the negotiation replies that must be sent to the client.
    pub(super) fn take_answer(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.answer)
    }

    /// Adds `data` to `wire`. For telnet, IAC is doubled and a CR with no LF gets a NUL.
    pub(super) fn encode(&mut self, data: &[u8], wire: &mut Vec<u8>) {
        for &byte in data {
            if self.is_telnet && self.sent_return && byte != b'\n' {
                wire.push(0);
            }
            if self.is_telnet && byte == IAC {
                wire.push(IAC);
            }
            wire.push(byte);
            self.sent_return = byte == b'\r';
        }
    }

    /// Whether a caller has yet to leave echoing to the host.
    pub(super) fn is_in_line_mode(&self) -> bool {
        !self.options.host_echoes() && !self.options.is_client
    }

    /// Whether the client is telnet and has not agreed to host echo. A raw client is always echoed.
    pub(super) fn refuses_echo(&self) -> bool {
        self.is_telnet && self.is_in_line_mode()
    }

    fn ends_first_line_as_telnet(&self, received: &[u8]) -> bool {
        let is_typing = |text: &[u8]| !text.iter().any(|&b| b.is_ascii_control() || b == IAC);
        (!self.heard && received.strip_suffix(b"\r\n").is_some_and(is_typing))
            || (!self.heard_line && received.strip_suffix(b"\r\0").is_some_and(is_typing))
    }

    fn next(&mut self, byte: u8, data: &mut Vec<u8>) -> State {
        match (self.state, byte) {
            (State::Data, IAC) if self.is_telnet || !(self.expects_parity && self.heard) => {
                return State::Command;
            }
            (State::Command, WILL..=DONT) => return State::Option(byte),
            (State::Command, SB) => {
                self.subnegotiation.clear();
                return State::Subnegotiation;
            }
            (State::CommandInSubnegotiation, IAC) => return self.gather(byte),
            (State::Subnegotiation, IAC) => return State::CommandInSubnegotiation,
            (State::Command, SE..SB) => data.extend(self.key_for(byte)),
            (State::CommandInSubnegotiation, SE) => self.learn(),
            // A size may hold any byte.
            (State::Subnegotiation, _)
                if self.subnegotiation.len() < 5
                    && self.subnegotiation.first() == Some(&WINDOW_SIZE)
                    && self.is_telnet =>
            {
                return self.gather(byte);
            }
            (State::Option(verb), option) => {
                self.is_telnet |= !self.heard || option == options::ECHO;
                self.options.hear(verb, option, &mut self.answer);
            }
            (State::Data, _) | (State::Command, IAC) => data.push(byte),
            // An invalid command means that the IAC was noise, perhaps a damaged key, so pass it on. A
            // subnegotiation that reaches a line ending was noise too.
            (State::Command | State::CommandInSubnegotiation, _)
            | (State::Subnegotiation, b'\r' | b'\n') => data.extend([IAC, byte]),
            (State::Subnegotiation, _) => return self.gather(byte),
        }
        State::Data
    }

    fn gather(&mut self, byte: u8) -> State {
        if self.subnegotiation.len() < MAX_SUBNEGOTIATION {
            self.subnegotiation.push(byte);
        }
        State::Subnegotiation
    }

    /// Takes a finished subnegotiation.
    fn learn(&mut self) {
        let found = match self.subnegotiation[..] {
            [TERMINAL_TYPE, 0, ref name @ ..] => TermSettings {
                kind: Some(String::from_utf8_lossy(name).into_owned()),
                ..TermSettings::default()
            },
            [WINDOW_SIZE, a, b, c, d] => {
                TermSettings::of_size(u16::from_be_bytes([a, b]), u16::from_be_bytes([c, d]))
            }
            _ => return,
        };
        self.found = Some(found.or(&self.found.take().unwrap_or_default()));
    }

    /// The key that does what a command asks.
    fn key_for(&self, command: u8) -> Option<u8> {
        let control = |letter: u8| Some(letter & 0x1f);
        match command {
            INTERRUPT => control(b'C'),
            ERASE_CHARACTER if self.is_telnet => control(b'H'),
            ERASE_LINE if self.is_telnet => control(b'U'),
            ARE_YOU_THERE if self.is_telnet => control(b'R'),
            _ => None,
        }
    }
}
