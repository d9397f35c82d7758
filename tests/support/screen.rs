//! The far end of a connection: something to type at and to read.

use std::fs::File;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::OpenOptionsExt;
use std::time::Instant;

use nix::fcntl::OFlag;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};

use super::{PATIENCE, eventually};

/// A terminal. It reads only while it is waiting for something, so an idle one is a stalled one.
pub struct Screen {
    input: File,
    keyboard: Option<File>,
    received: Vec<u8>,
    /// How much of `received` earlier waits have used up.
    seen: usize,
}

impl Screen {
    /// A terminal that reads from one descriptor and types into another.
    pub fn new(input: impl Into<OwnedFd>, keyboard: impl Into<OwnedFd>) -> Self {
        Self {
            input: input.into().into(),
            keyboard: Some(keyboard.into().into()),
            received: Vec::new(),
            seen: 0,
        }
    }

    /// A terminal on one descriptor.
    pub fn on(fd: impl Into<OwnedFd>) -> Self {
        let fd = fd.into();
        Self::new(fd.try_clone().unwrap(), fd)
    }

    /// A terminal on a device, such as one that `--pty` printed.
    pub fn open(device: &str) -> Self {
        let mut options = File::options();
        options.read(true).write(true);
        options.custom_flags(OFlag::O_NOCTTY.bits());
        Self::on(options.open(device).unwrap())
    }

    /// A raw TCP client.
    pub fn connect(address: &str) -> Self {
        Self::on(TcpStream::connect(address).unwrap())
    }

    /// The keyboard, for another thread to type at.
    pub fn keyboard(&self) -> File {
        self.keyboard.as_ref().unwrap().try_clone().unwrap()
    }

    /// Ends the input of a terminal made of two pipes.
    pub fn close_keyboard(&mut self) {
        self.keyboard = None;
    }

    /// Sends bytes just as they are.
    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.keyboard().write_all(bytes.as_ref()).unwrap();
        self
    }

    /// Types a line and Enter.
    pub fn enter(&mut self, line: &str) -> &mut Self {
        self.send(format!("{line}\r"))
    }

    /// Types a line, and gives all that comes between its echo and the prompt after its reply.
    /// Notices may be mixed in.
    #[track_caller]
    pub fn ask(&mut self, line: &str) -> String {
        self.enter(line).expect(&format!("{line}\n"));
        // A prompt left from the line before may be drawn ahead of the reply.
        self.expect("\n") + &self.expect_prompt()
    }

    /// Waits for a prompt, and gives all that was new up to its end.
    #[track_caller]
    pub fn expect_prompt(&mut self) -> String {
        self.wait_for("a prompt", |text| {
            let mut prompts = text.match_indices("> ").map(|(at, _)| at);
            Some(prompts.find(|&at| is_prompt(&text[..at]))? + "> ".len())
        })
    }

    /// Waits for the banner and the first prompt.
    #[track_caller]
    pub fn greeted(mut self) -> Self {
        self.expect("BRIDGE CREW");
        self.expect("> ");
        self
    }

    /// Types a line again and again until the reply holds `wanted`, and gives that reply.
    #[track_caller]
    pub fn ask_until(&mut self, line: &str, wanted: &str) -> String {
        eventually(wanted, || {
            Some(self.ask(line)).filter(|reply| reply.contains(wanted))
        })
    }

    /// Waits until a VT100 that had been sent everything so far would show `wanted`.
    #[track_caller]
    pub fn expect_shown(&mut self, wanted: &str) -> String {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let mut vt100 = vt100::Parser::default();
            vt100.process(&self.received);
            let shown = vt100.screen().contents();
            if shown.contains(wanted) {
                return shown;
            }
            let open = self.read_more(wanted, deadline);
            assert!(open, "closed before {wanted:?}:\n{shown}");
        }
    }

    /// Waits for `wanted`, and gives all that was new up to its end.
    #[track_caller]
    pub fn expect(&mut self, wanted: &str) -> String {
        let wanted = wanted.replace('\r', "");
        self.wait_for(&wanted, |text| Some(text.find(&wanted)? + wanted.len()))
    }

    /// Waits for `wanted` on a terminal that takes the top bit for parity.
    #[track_caller]
    pub fn expect_seven_bit(&mut self, wanted: &str) {
        let deadline = Instant::now() + PATIENCE;
        let strip = |byte: &u8| char::from(byte & 0x7f);
        while !String::from_iter(self.received.iter().map(strip)).contains(wanted) {
            assert!(self.read_more(wanted, deadline), "closed before {wanted:?}");
        }
    }

    /// Waits for a line that holds `start`, and gives the rest of it.
    #[track_caller]
    pub fn rest_of_line(&mut self, start: &str) -> String {
        self.expect(start);
        self.expect("\n").trim().to_owned()
    }

    /// Waits for the far end to close, and gives all that was new.
    #[track_caller]
    pub fn expect_end(&mut self) -> String {
        let deadline = Instant::now() + PATIENCE;
        while self.read_more("the end", deadline) {}
        self.wait_for("the end", |text| Some(text.len()))
    }

    /// Throws away all that has been received, so that a long game does not slow the waits.
    pub fn forget(&mut self) {
        (self.received, self.seen) = (Vec::new(), 0);
    }

    /// Every byte received so far.
    pub fn received(&self) -> &[u8] {
        &self.received
    }

    /// Reads until `end` finds where some new text ends. Carriage returns are left out.
    #[track_caller]
    fn wait_for(&mut self, what: &str, end: impl Fn(&str) -> Option<usize>) -> String {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let text = plain(&self.received);
            if let Some(length) = end(&text[self.seen..]) {
                self.seen += length;
                return text[self.seen - length..self.seen].to_owned();
            }
            let open = self.read_more(what, deadline);
            assert!(open, "closed before {what:?}:\n{text}");
        }
    }

    /// Says whether the far end is still open.
    #[track_caller]
    fn read_more(&mut self, what: &str, deadline: Instant) -> bool {
        let left = deadline.saturating_duration_since(Instant::now());
        let mut fds = [PollFd::new(self.input.as_fd(), PollFlags::POLLIN)];
        let ready =
            !left.is_zero() && poll(&mut fds, PollTimeout::try_from(left).unwrap()) != Ok(0);
        assert!(ready, "never saw {what:?}:\n{}", plain(&self.received));
        let mut buffer = vec![0; 64 * 1024];
        let count = self.input.read(&mut buffer).unwrap_or(0);
        self.received.extend_from_slice(&buffer[..count]);
        count > 0
    }
}

fn plain(bytes: &[u8]) -> String {
    let mut text = String::from_utf8_lossy(bytes).into_owned();
    text.retain(|c| c != '\r');
    text
}

/// Whether `before` ends with a short word alone on its row, as a prompt is.
fn is_prompt(before: &str) -> bool {
    let row = before.rsplit('\n').next().unwrap_or_default();
    row.len() < 24 && !row.contains(['<', '-']) && !row.starts_with(' ')
}
