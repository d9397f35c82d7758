//! Just enough telnet (RFC 854, 857, 858) to get keys one at a time, on a port shared with raw TCP.
//!
//! A raw client would print a negotiation as rubbish, so the host opens one only when the client
//! has begun it, or has sent its first line whole with CR LF, as telnet's line mode does.

const SE: u8 = 240;
const INTERRUPT: u8 = 244;
const SB: u8 = 250;
const WILL: u8 = 251;
const WONT: u8 = 252;
const DO: u8 = 253;
const DONT: u8 = 254;
const IAC: u8 = 255;

const ECHO: u8 = 1;
const NO_GO_AHEAD: u8 = 3;

const CTRL_C: u8 = 3;

/// Blanks as many columns as the offer has bytes.
const WIPE: &[u8] = b"\r      \r";

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Data,
    Command,
    Option(u8),
    Subnegotiation,
}

#[derive(Default)]
pub(super) struct Telnet {
    state: State,
    heard: bool,
    offered: bool,
    host_echoes: bool,
}

impl Telnet {
    /// Splits what was received into the user's bytes and the answer that the client is owed.
    pub fn filter(&mut self, received: &[u8]) -> (Vec<u8>, Vec<u8>) {
        let (mut data, mut answer) = (Vec::new(), Vec::new());
        if !self.heard && is_whole_line(received) {
            self.offer(&mut answer);
            // PuTTY's raw mode ends lines the same way, and has just printed the offer.
            answer.extend(WIPE);
        }
        self.heard = true;
        for &byte in received {
            self.state = match (self.state, byte) {
                (State::Data | State::Subnegotiation, IAC) => State::Command,
                (State::Command, WILL..=DONT) => State::Option(byte),
                (State::Command, SB) => State::Subnegotiation,
                (State::Command, INTERRUPT) => {
                    data.push(CTRL_C);
                    State::Data
                }
                (State::Command, SE..SB) => State::Data,
                (State::Option(verb), option) => {
                    self.negotiate(verb, option, &mut answer);
                    State::Data
                }
                // We agree to no subnegotiation, so one that reaches a line's end was noise.
                (State::Subnegotiation, b'\r' | b'\n') | (State::Data | State::Command, _) => {
                    data.push(byte);
                    State::Data
                }
                (State::Subnegotiation, _) => State::Subnegotiation,
            };
        }
        (data, answer)
    }

    /// Whether the client has agreed to leave echoing to the host.
    pub fn host_echoes(&self) -> bool {
        self.host_echoes
    }

    fn offer(&mut self, answer: &mut Vec<u8>) {
        if !std::mem::replace(&mut self.offered, true) {
            answer.extend([IAC, WILL, ECHO, IAC, WILL, NO_GO_AHEAD]);
        }
    }

    fn negotiate(&mut self, verb: u8, option: u8, answer: &mut Vec<u8>) {
        self.offer(answer);
        match (verb, option) {
            (DO | DONT, ECHO) => self.host_echoes = verb == DO,
            (DO, NO_GO_AHEAD) | (WONT | DONT, _) => {}
            (DO, _) => answer.extend([IAC, WONT, option]),
            _ => answer.extend([IAC, DONT, option]),
        }
    }
}

fn is_whole_line(bytes: &[u8]) -> bool {
    let text = bytes.strip_suffix(b"\r\n");
    text.is_some_and(|text| !text.iter().any(u8::is_ascii_control))
}

#[cfg(test)]
mod tests {
    use super::*;

    const OFFER: [u8; 6] = [IAC, WILL, ECHO, IAC, WILL, NO_GO_AHEAD];

    #[test]
    fn a_raw_client_is_sent_no_negotiation() {
        for line in [&b"WHO\n"[..], b"WHO\r", b"W"] {
            assert_eq!(Telnet::default().filter(line), (line.to_vec(), vec![]));
        }
    }

    #[test]
    fn line_mode_telnet_is_offered_character_mode_once() {
        let mut telnet = Telnet::default();
        assert_eq!(telnet.filter(b"\r\n").1, [&OFFER, WIPE].concat());
        assert_eq!(telnet.filter(&[IAC, DO, ECHO]), (vec![], vec![]));
        assert!(telnet.host_echoes());
    }

    #[test]
    fn other_options_are_refused_and_never_reach_the_line() {
        let mut stream = vec![IAC, WILL, 31, IAC, SB, 31, 0, 80, 0, 24, IAC, SE];
        stream.extend([b'a', IAC, DO, 6, IAC, INTERRUPT, IAC, IAC, b'b']);
        for size in 1..=stream.len() {
            let mut telnet = Telnet::default();
            let (data, answer): (Vec<_>, Vec<_>) =
                stream.chunks(size).map(|part| telnet.filter(part)).unzip();
            assert_eq!(data.concat(), [b'a', CTRL_C, IAC, b'b']);
            let refusals = [IAC, DONT, 31, IAC, WONT, 6];
            assert_eq!(answer.concat(), [OFFER, refusals].concat());
        }
    }

    #[test]
    fn an_endless_subnegotiation_costs_one_line() {
        let (data, _) = Telnet::default().filter(b"\xff\xfanoise\rWHO\r");
        assert_eq!(data, b"\rWHO\r");
    }
}
