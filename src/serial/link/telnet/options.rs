//! Option negotiation by RFC 1143, which cannot loop: only a request for a change is answered.
//!
//! The host never asks to turn an option off, so it needs only three of the RFC's states.

use super::{DO, DONT, IAC, SB, SE, WILL, WONT};

const BINARY: u8 = 0;
pub(super) const ECHO: u8 = 1;
pub(super) const NO_GO_AHEAD: u8 = 3;
pub(super) const TERMINAL_TYPE: u8 = 24;
pub(super) const WINDOW_SIZE: u8 = 31;
const SEND: u8 = 1;

#[derive(Clone, Copy, Default, PartialEq)]
enum Agreement {
    #[default]
    No,
    Offered,
    Yes,
}

#[derive(Default)]
pub(super) struct Options {
    our_echo: Agreement,
    our_no_go_ahead: Agreement,
    their_no_go_ahead: Agreement,
    their_type: Agreement,
    their_size: Agreement,
    our_binary: Agreement,
    their_binary: Agreement,
    has_offered: bool,
    has_enquired: bool,
    /// Whether we dialled. A terminal server is offered nothing, and knows nothing of its terminal.
    pub is_client: bool,
}

impl Options {
    pub(super) fn client() -> Self {
        Self {
            is_client: true,
            has_offered: true,
            ..Self::default()
        }
    }

    pub(super) fn host_echoes(&self) -> bool {
        self.our_echo == Agreement::Yes
    }

    /// Offers character mode, and returns true, unless it has been offered before.
    pub(super) fn offer(&mut self, answer: &mut Vec<u8>) -> bool {
        self.offer_except(None, answer)
    }

    /// Takes the client's WILL, WONT, DO or DONT.
    pub(super) fn hear(&mut self, verb: u8, option: u8, answer: &mut Vec<u8>) {
        self.offer_except((verb == DONT).then_some(option), answer);
        let gave_type = self.their_type == Agreement::Yes;
        let (state, agree, refuse) = match (verb, option) {
            (DO | DONT, BINARY) if self.is_client => (Some(&mut self.our_binary), WILL, WONT),
            (DO | DONT, ECHO) if !self.is_client => (Some(&mut self.our_echo), WILL, WONT),
            (DO | DONT, NO_GO_AHEAD) => (Some(&mut self.our_no_go_ahead), WILL, WONT),
            (DO | DONT, _) => (None, WILL, WONT),
            (_, NO_GO_AHEAD) => (Some(&mut self.their_no_go_ahead), DO, DONT),
            (_, BINARY) if self.is_client => (Some(&mut self.their_binary), DO, DONT),
            (_, TERMINAL_TYPE) if !self.is_client => (Some(&mut self.their_type), DO, DONT),
            (_, WINDOW_SIZE) if !self.is_client => (Some(&mut self.their_size), DO, DONT),
            _ => (None, DO, DONT),
        };
        let wants_on = matches!(verb, WILL | DO);
        let reply = match state {
            None => wants_on.then_some(refuse),
            Some(state) if wants_on => {
                (std::mem::replace(state, Agreement::Yes) == Agreement::No).then_some(agree)
            }
            Some(state) => (std::mem::take(state) == Agreement::Yes).then_some(refuse),
        };
        answer.extend(reply.into_iter().flat_map(|reply| [IAC, reply, option]));

        if self.their_type == Agreement::Yes && !gave_type {
            answer.extend([IAC, SB, TERMINAL_TYPE, SEND, IAC, SE]);
        }
        if self.host_echoes() && !std::mem::replace(&mut self.has_enquired, true) {
            self.enquire(answer);
        }
    }

    /// Asks for the terminal's type and size.
    fn enquire(&mut self, answer: &mut Vec<u8>) {
        for (option, state) in [
            (TERMINAL_TYPE, &mut self.their_type),
            (WINDOW_SIZE, &mut self.their_size),
        ] {
            if *state == Agreement::No {
                *state = Agreement::Offered;
                answer.extend([IAC, DO, option]);
            }
        }
    }

    fn offer_except(&mut self, refused: Option<u8>, answer: &mut Vec<u8>) -> bool {
        if std::mem::replace(&mut self.has_offered, true) {
            return false;
        }
        let ours = [
            (ECHO, &mut self.our_echo),
            (NO_GO_AHEAD, &mut self.our_no_go_ahead),
        ];
        for (option, state) in ours {
            if refused != Some(option) {
                *state = Agreement::Offered;
                answer.extend([IAC, WILL, option]);
            }
        }
        true
    }
}
