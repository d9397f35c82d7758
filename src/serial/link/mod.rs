//! Opens, watches and reopens serial ports, ptys and sockets. It knows nothing of what they carry.
//!
//! An open [`Link`] never blocks on its far end. Its owner runs one loop: [`Link::tend`],
//! [`Link::read`], [`Link::send`] as much as [`Link::room`] allows, then [`Bell::wait`].

mod device;
mod fault;
mod network;
mod pacer;
#[cfg(unix)]
mod pty;
mod serial;
mod settings;
mod source;
mod telnet;
mod wait;
mod xoff;

use std::io::{self, ErrorKind};
use std::net::TcpStream;
use std::time::{Duration, Instant};

pub use fault::{Fault, Holder};
pub use pacer::Pace;
pub use serial::{check, handshake_lines};
pub use settings::{Baud, Flow, Framing, LineSettings, SerialSpec};
pub use wait::{Bell, Watch};
pub use xoff::{XOFF, XON};

use crate::contract::TermSettings;
use device::Device;
use network::Socket;
use pacer::Pacer;
use source::Source;
use telnet::Telnet;
use xoff::Xoff;

/// Replaces a character that arrived with a parity or framing error, or was lost to an overrun.
/// It is ASCII's SUB, which fits in seven bits.
pub const DAMAGED: u8 = 0x1a;

/// How often a link that is down tries to open.
const RETRY: Duration = Duration::from_millis(500);

/// How long output must be stuck before the link counts as stalled.
const STALL: Duration = Duration::from_secs(2);

/// How often to poll a driver whose output queue is not draining, since it gives no wake-up.
const BACKLOG_CHECK: Duration = Duration::from_millis(50);

/// A far end that has sent something within this time is taken to be reading too.
const ATTENTIVE: Duration = Duration::from_secs(1);

/// With this much output queued, telnet replies are dropped, so a client that never reads cannot grow it.
const MAX_UNREAD: usize = 64 * 1024;

/// A change in a link's state. A repeated failure is reported once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// It has opened. Any earlier buffered data has been discarded.
    Up,
    /// It has failed, or could not be opened.
    Down(Fault),
}

/// One cable: a stream of bytes each way, which may come and go.
pub struct Link {
    name: String,
    source: Option<Source>,
    device: Result<Box<dyn Device>, Fault>,
    changes: Vec<Change>,
    retry_at: Instant,
    pacer: Pacer,
    unsent: Vec<u8>,
    /// The last write would have blocked, so wait until the device is writable.
    device_full: bool,
    stuck_since: Option<Instant>,
    heard_at: Option<Instant>,
    /// Set while the link handles XON and XOFF itself, rather than passing them to its owner.
    xoff: Option<Xoff>,
}

impl Link {
    /// A serial device, written at the slower of its baud rate and `pace`.
    /// If it cannot be opened the link starts down, and keeps trying.
    pub fn serial(spec: SerialSpec, mut pace: Pace) -> Self {
        pace.char_time = pace.char_time.max(spec.line.char_time());
        Self::reopening(spec.device.clone(), Source::serial(spec), pace)
    }

    /// A raw or telnet connection to `HOST:PORT`, which reconnects whenever it drops. Each attempt may block
    /// this call or [`Link::tend`] for a DNS look-up, plus a second for each address.
    pub fn dial(address: &str, pace: Pace) -> Self {
        let source = Source::Dial(address.to_owned());
        Self::reopening(address.to_owned(), source, pace)
    }

    /// A telnet or raw TCP client. Once down, it stays down.
    pub fn accepted(stream: TcpStream) -> io::Result<Self> {
        Self::caller(stream, Some(Telnet::default()))
    }

    /// Like [`Link::accepted`], but every byte is data and none is ever added.
    pub fn accepted_raw(stream: TcpStream) -> io::Result<Self> {
        Self::caller(stream, None)
    }

    fn caller(stream: TcpStream, telnet: Option<Telnet>) -> io::Result<Self> {
        let name = stream.peer_addr()?.to_string();
        let socket = Socket::new(stream, telnet)?;
        Ok(Self::new(name, Ok(Box::new(socket)), Pace::default()))
    }

    /// A new virtual port, which a terminal program opens by [`Link::name`].
    #[cfg(unix)]
    pub fn pty(pace: Pace) -> io::Result<Self> {
        let (pty, name) = pty::Pty::open()?;
        Ok(Self::new(name, Ok(Box::new(pty)), pace))
    }

    /// Fails: only Unix has virtual ports.
    #[cfg(windows)]
    pub fn pty(_pace: Pace) -> io::Result<Self> {
        Err(io::Error::other("Windows has none; use --listen"))
    }

    fn reopening(name: String, mut source: Source, pace: Pace) -> Self {
        let mut link = Self::new(name, source.open(), pace);
        link.source = Some(source);
        link
    }

    fn new(name: String, device: Result<Box<dyn Device>, Fault>, pace: Pace) -> Self {
        let now = Instant::now();
        let mut link = Self {
            name,
            source: None,
            device: Err(Fault::Missing),
            changes: Vec::new(),
            retry_at: now,
            pacer: Pacer::new(pace, now),
            unsent: Vec::new(),
            device_full: false,
            stuck_since: None,
            heard_at: None,
            xoff: None,
        };
        link.replace(device);
        link
    }

    /// The device's name, or the far end's address.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Why the link is down, if it is.
    pub fn fault(&self) -> Option<&Fault> {
        self.device.as_ref().err()
    }

    /// Whether the far end has taken nothing for a while: it holds CTS down, or is not reading.
    pub fn is_stalled(&self) -> bool {
        self.stalled_since().is_some()
    }

    /// When output became stuck, if the link is stalled.
    pub fn stalled_since(&self) -> Option<Instant> {
        self.stuck_since.filter(|at| at.elapsed() >= STALL)
    }

    /// When the output written so far will have left the wire, or `None` while some is still buffered.
    pub fn drained_at(&self) -> Option<Instant> {
        self.unsent.is_empty().then(|| self.pacer.idle_at())
    }

    /// Reopens the link if a retry is due, writes buffered output, and returns the changes since the
    /// last call. The first call returns the initial state.
    pub fn tend(&mut self) -> Vec<Change> {
        if let (Err(fault), Some(source)) = (&self.device, &mut self.source)
            && Instant::now() >= self.retry_at
        {
            match source.retry() {
                // Do not report the same fault again, or that a lost device is still missing.
                Err(new) if new == *fault || self.is_still_lost(&new) => {
                    self.retry_at = Instant::now() + RETRY;
                }
                device => self.replace(device),
            }
        }
        self.xoff
            .iter_mut()
            .for_each(|xoff| xoff.tick(Instant::now()));
        self.write_unsent();
        std::mem::take(&mut self.changes)
    }

    fn is_still_lost(&self, new: &Fault) -> bool {
        matches!(self.fault(), Some(Fault::Lost | Fault::Unreachable(_)))
            && matches!(
                new,
                Fault::Missing | Fault::Other(_) | Fault::Unreachable(_)
            )
    }

    /// Reads available input, and returns its length: 0 if there is none, or if the link is down.
    /// A serial port gives [`DAMAGED`] for each bad character and each BREAK.
    pub fn read(&mut self, buffer: &mut [u8]) -> usize {
        let Ok(device) = &mut self.device else {
            return 0;
        };
        let read = device.read(buffer);
        let answer = device.take_answer();
        if !answer.is_empty() && self.unsent.len() < MAX_UNREAD {
            self.unsent.extend(answer);
            self.write_unsent();
        }
        match read {
            Ok(count @ 1..) => {
                self.heard_at = Some(Instant::now());
                let xoff = self.xoff.as_mut();
                return xoff.map_or(count, |xoff| xoff.sift(&mut buffer[..count]));
            }
            Err(error) if is_transient(&error) => {}
            _ => self.lose(),
        }
        0
    }

    /// Whether bytes just read come from a client that has already shown them to its user.
    pub fn shown_locally(&self, received: &[u8]) -> bool {
        matches!(&self.device, Ok(device) if device.shown_locally(received))
    }

    /// Whether the far end is a telnet client that has not agreed to be echoed.
    pub fn refuses_echo(&self) -> bool {
        matches!(&self.device, Ok(device) if device.refuses_echo())
    }

    /// What a telnet client has said of its terminal since this was last asked.
    pub fn take_found(&mut self) -> Option<TermSettings> {
        self.device.as_mut().ok()?.take_found()
    }

    /// Changes how fast it is written to.
    pub fn set_pace(&mut self, pace: Pace) {
        self.pacer.pace = pace;
    }

    /// How fast it is written to.
    pub fn pace(&self) -> Pace {
        self.pacer.pace
    }

    /// Says whether the far end puts parity in the top bit, where it could be mistaken for telnet.
    pub fn expect_parity(&mut self, expected: bool) {
        self.device
            .iter_mut()
            .for_each(|device| device.expect_parity(expected));
    }

    /// Has the link handle XOFF itself, for a far end that is a program. On an `xonxoff` serial port,
    /// [`Link::read`] then strips XON and XOFF, and an XOFF pauses output for at most `limit`. With
    /// `None`, the default, both are passed to the owner as data.
    pub fn obey_xoff(&mut self, limit: Option<Duration>) {
        let speaks_xoff = matches!(
            &self.source,
            Some(Source::Serial { spec, .. }) if spec.line.flow == Flow::XonXoff
        );
        let limit = limit.filter(|_| speaks_xoff);
        self.xoff = limit.map(|limit| self.xoff.unwrap_or(Xoff::new(limit)));
    }

    /// Whether it obeys XOFF, and so must be read even while it is sending.
    pub fn obeys_xoff(&self) -> bool {
        self.xoff.is_some()
    }

    /// How many bytes could go out now without queueing.
    pub fn room(&self) -> usize {
        if self.device.is_ok() && self.unsent.is_empty() {
            self.pacer.allowance(Instant::now())
        } else {
            0
        }
    }

    /// Sends bytes. Any beyond [`Link::room`] are buffered; a link that is down drops them.
    pub fn send(&mut self, bytes: &[u8]) {
        if let Ok(device) = &mut self.device {
            device.encode(bytes, &mut self.unsent);
            self.write_unsent();
        }
    }

    /// Discards buffered output, and the driver's too unless the far end is actively reading it.
    pub fn cancel_output(&mut self) {
        self.unsent.clear();
        let is_reading = self.heard_at.is_some_and(|at| at.elapsed() < ATTENTIVE);
        if let Ok(device) = &mut self.device
            && (!is_reading || self.stuck_since.is_some() || device.backlog() > 0)
        {
            device.clear_output();
        }
        // Only a write can show that the device has room again.
        self.device_full = false;
    }

    /// Discards all buffered input and output. A link that can be reopened is closed and opened again.
    pub fn reset(&mut self) {
        let mut device = std::mem::replace(&mut self.device, Err(Fault::Lost));
        if let Ok(device) = &mut device {
            device.clear();
        }
        if let Some(source) = &mut self.source {
            let was_open = device.is_ok();
            drop(device);
            device = if was_open {
                source.open()
            } else {
                source.trust_link();
                source.retry()
            };
        }
        self.replace(device);
    }

    fn write_unsent(&mut self) {
        while let Ok(device) = &mut self.device {
            let now = Instant::now();
            let piece = self.pacer.piece(&self.unsent, now);
            if piece.is_empty() {
                return;
            }
            if self.xoff.as_mut().is_some_and(|xoff| xoff.holds(now)) {
                return;
            }
            // Keep the driver's queue short: it would accept 4 KB, which an XOFF could no longer stop.
            if device.backlog() > self.pacer.burst() {
                self.pacer.rest(BACKLOG_CHECK, now);
                return self.note_stuck(false, now);
            }
            match device.write(piece) {
                Ok(count @ 1..) => {
                    self.pacer.spend(&piece[..count], now);
                    self.unsent.drain(..count);
                    (self.device_full, self.stuck_since) = (false, None);
                }
                Err(error) if is_transient(&error) => return self.note_stuck(true, now),
                _ => self.lose(),
            }
        }
    }

    fn note_stuck(&mut self, device_full: bool, now: Instant) {
        self.device_full = device_full;
        self.stuck_since.get_or_insert(now);
    }

    fn lose(&mut self) {
        self.replace(Err(match self.source {
            Some(Source::Serial { .. }) => Fault::Lost,
            Some(Source::Dial(_)) => Fault::Unreachable("hung up".to_owned()),
            None => Fault::HungUp,
        }));
    }

    fn replace(&mut self, device: Result<Box<dyn Device>, Fault>) {
        self.device = device;
        let change = self.fault().cloned().map_or(Change::Up, Change::Down);
        self.changes.push(change);
        self.retry_at = Instant::now() + RETRY;
        self.unsent.clear();
        self.xoff.iter_mut().for_each(Xoff::release);
        (self.device_full, self.stuck_since) = (false, None);
    }

    /// When the link next needs tending, apart from what its descriptor will signal.
    fn next_timer(&self, more_to_send: bool) -> Option<Instant> {
        if !self.changes.is_empty() {
            Some(Instant::now())
        } else if self.device.is_err() {
            self.source.as_ref().map(|_| self.retry_at)
        } else if let Some(end) = self.xoff.and_then(Xoff::ends_at) {
            Some(end)
        } else if self.device_full {
            let stalls_at = self.stuck_since.map(|at| at + STALL);
            stalls_at.filter(|_| !self.is_stalled())
        } else {
            (more_to_send || !self.unsent.is_empty()).then(|| self.pacer.ready_at())
        }
    }
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
