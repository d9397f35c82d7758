//! The line discipline for a program: a command in, a reply out, and nothing else.

use std::collections::VecDeque;

use crate::contract::MAX_LINE;
use crate::serial::link::DAMAGED;

const NUL: u8 = 0;

/// Splits a program's bytes into commands, and ends each reply as its command ended.
#[derive(Debug, Default)]
pub struct Exchange {
    unread: VecDeque<u8>,
    command: Vec<u8>,
    /// The last byte read, if it was part of an ending.
    ending: Option<u8>,
    /// How the last command ended.
    usual_ending: Option<u8>,
    owes_reply: bool,
    output: Vec<u8>,
}

impl Exchange {
    /// Takes bytes from the wire. They are kept, so the caller must bound [`Self::backlog`].
    pub fn receive(&mut self, bytes: &[u8]) {
        self.unread.extend(bytes);
    }

    /// How many bytes have been received and not yet read.
    pub fn backlog(&self) -> usize {
        self.unread.len()
    }

    /// Whether a command is waiting for its reply.
    pub fn owes_reply(&self) -> bool {
        self.owes_reply
    }

    /// The next whole command, once the previous one has had its reply. An overlong command is truncated
    /// to one byte over the limit, so that the game can still tell it was too long.
    pub fn next_command(&mut self) -> Option<String> {
        while !self.owes_reply {
            self.finish_ending();
            let byte = self.unread.pop_front()?;
            self.ending = matches!(byte, NUL | b'\n' | b'\r').then_some(byte);
            if self.ending.is_some() {
                (self.owes_reply, self.usual_ending) = (true, self.ending);
                let command = std::mem::take(&mut self.command);
                return Some(String::from_utf8_lossy(&command).into_owned());
            }
            if self.command.len() <= MAX_LINE {
                self.command.push(byte);
            }
        }
        None
    }

    /// Whether the command so far stops at a damaged character, which may have been its ending.
    pub fn may_have_lost_ending(&self) -> bool {
        self.unread.is_empty()
            && self.usual_ending.is_some()
            && self.command.last() == Some(&DAMAGED)
            && self.command.iter().any(u8::is_ascii_alphabetic)
    }

    /// Appends the previous command's line ending, for when this command's ending seems to have been lost.
    pub fn supply_ending(&mut self) {
        self.unread.extend(self.usual_ending);
    }

    /// Answers the waiting command. With none waiting, nothing is sent.
    pub fn reply(&mut self, text: &str) {
        if std::mem::take(&mut self.owes_reply) {
            self.output.extend(text.bytes().chain(self.ending));
            self.finish_ending();
        }
    }

    /// The bytes for the wire.
    pub fn take_output(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.output)
    }

    /// Treats CR LF, CR NUL and LF NUL as one ending. The second byte is sent back whenever it arrives,
    /// rather than waited for, so a program that sends a bare CR still gets its reply at once.
    fn finish_ending(&mut self) {
        while let (Some(b'\r'), Some(&next @ b'\n')) | (Some(b'\r' | b'\n'), Some(&next @ NUL)) =
            (self.ending, self.unread.front())
        {
            self.ending = self.unread.pop_front();
            self.output.push(next);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// What is sent when every command is answered with itself in capitals.
    fn shouted(bytes: &[u8], piece: usize) -> Vec<u8> {
        let mut exchange = Exchange::default();
        for piece in bytes.chunks(piece) {
            exchange.receive(piece);
            while let Some(command) = exchange.next_command() {
                assert_eq!(exchange.next_command(), None);
                exchange.reply(&format!("<{}>", command.to_uppercase()));
            }
        }
        exchange.take_output()
    }

    #[test]
    fn a_reply_with_no_command_is_not_sent() {
        let mut exchange = Exchange::default();
        exchange.receive(b"unfinished");
        assert_eq!(exchange.next_command(), None);
        exchange.reply("news");
        assert_eq!(exchange.take_output(), b"");
    }

    #[test]
    fn an_empty_command_is_a_command() {
        assert_eq!(shouted(b"\n\n\r\r\n", 9), b"<>\n<>\n<>\r<>\r\n");
    }

    #[test]
    fn an_endless_command_takes_no_more_room_than_shows_it_too_long() {
        let sent = [&[b'a'; 100_000][..], b"\0"].concat();
        assert_eq!(shouted(&sent, 512).len(), MAX_LINE + 1 + "<>\0".len());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn each_reply_ends_as_its_command_did_however_the_bytes_are_split(
            commands in prop::collection::vec(("[a-z \x03\x08\x1b]{1,9}", "\0|\n|\r|\r\n|\n\0"), 0..9),
            piece in 1..40_usize,
        ) {
            let sent: String = commands.iter().map(|(text, end)| format!("{text}{end}")).collect();
            let replies = commands.iter().map(|(text, end)| format!("<{text}>{end}"));
            let expected = replies.collect::<String>().to_uppercase();
            prop_assert_eq!(shouted(sent.as_bytes(), piece), expected.into_bytes());
        }
    }
}
