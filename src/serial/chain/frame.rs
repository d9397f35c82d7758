//! Frames, as they are written on the wire and read from it.

use super::{XOFF, XON};

/// Ends a frame. It is Ctrl-U, so a frame that lands in a line editor erases itself.
pub(super) const END: u8 = 0x15;

/// The most characters of text in a frame, with escapes counted in full.
pub(super) const MAX_TEXT: usize = 96;

/// Hop, kind, session and the three digits of the two positions.
const HEADER: usize = 6;

const CHECK: usize = 4;

/// The most characters between a frame's start and its end.
pub(super) const MAX_BODY: usize = HEADER + MAX_TEXT + CHECK;

/// The characters before a frame's text, and those that it has besides its text.
pub(super) const OPENING: usize = 1 + HEADER;
pub(super) const FRAMING: usize = OPENING + CHECK + 1;
/// The farthest hop that a frame can name. It is past the end of a full chain, so that one
/// terminal too many can be told why it gets no seat.
pub(super) const MAX_HOP: u8 = 15;

const ESCAPE: u8 = b'~';

const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_24_OPENPGP);

/// Which way a frame travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the host.
    Up,
    /// Away from the host.
    Down,
}

impl Direction {
    /// The byte that starts a frame. It is a control code, so typed text cannot imitate it, and it
    /// differs by direction, so a looped cable cannot be mistaken for the other end.
    pub(super) fn start(self) -> u8 {
        match self {
            Self::Up => 0x01,
            Self::Down => 0x02,
        }
    }

    /// How many characters a byte takes in a frame's text.
    pub(super) fn width(self, byte: u8) -> usize {
        if self.is_bare(byte) { 1 } else { 3 }
    }

    /// Whether `byte` is sent unescaped in a frame's text. Line ends are escaped going up, because a
    /// host still in plain-text mode would run the preceding bytes as a command.
    fn is_bare(self, byte: u8) -> bool {
        (b' '..ESCAPE).contains(&byte) || (self == Self::Down && matches!(byte, b'\r' | b'\n'))
    }
}

/// What a frame is for. Each kind travels one way only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Kind {
    /// Up: a terminal asks for a session.
    Open = b'O',
    /// Up: keys, if any, and how much text has arrived.
    Keys = b'K',
    /// Up: like `Keys`, from a terminal that wants no more text for now.
    Wait = b'W',
    /// Up: the text between two positions has arrived, after a gap.
    Gap = b'G',
    /// Up: the relay is leaving.
    Bye = b'B',
    /// Down: the host grants a session.
    Accept = b'A',
    /// Down: text, if any, and how many keys have arrived.
    Text = b'T',
    /// Down: discard any text before this position that has not been shown yet.
    Cancel = b'C',
    /// Down: the session is unknown or its number is taken; open another.
    Reset = b'R',
    /// Down: the terminal cannot be served, for the reason in the text.
    Deny = b'D',
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 10] = [
        Self::Open,
        Self::Keys,
        Self::Wait,
        Self::Gap,
        Self::Bye,
        Self::Accept,
        Self::Text,
        Self::Cancel,
        Self::Reset,
        Self::Deny,
    ];

    /// Which way frames of this kind travel.
    pub fn direction(self) -> Direction {
        match self {
            Self::Open | Self::Keys | Self::Wait | Self::Gap | Self::Bye => Direction::Up,
            Self::Accept | Self::Text | Self::Cancel | Self::Reset | Self::Deny => Direction::Down,
        }
    }
}

/// One frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// How many relays lie between this cable and the terminal, 0 to 15.
    pub hop: u8,
    /// What it is for.
    pub kind: Kind,
    /// The session's number, 0 to 63.
    pub session: u8,
    /// A position in the host's text, modulo 4096: where this text starts, or the next byte expected.
    pub text_at: u16,
    /// A position in the terminal's keys, modulo 64: where these keys start, or the next key expected.
    pub keys_at: u16,
    /// What it carries: at most 96 characters once escaped.
    pub text: Vec<u8>,
}

impl Frame {
    /// A frame that carries nothing.
    pub fn empty(hop: u8, kind: Kind, session: u8) -> Self {
        Self {
            hop,
            kind,
            session,
            text_at: 0,
            keys_at: 0,
            text: Vec::new(),
        }
    }

    /// The frame as it is sent.
    pub fn encode(&self) -> Vec<u8> {
        let direction = self.kind.direction();
        let mut wire = vec![direction.start(), digit(self.hop), self.kind as u8];
        wire.push(digit(self.session));
        wire.extend(digits::<2>(self.text_at.into()));
        wire.extend(digits::<1>(self.keys_at.into()));
        for &byte in &self.text {
            if direction.is_bare(byte) {
                wire.push(byte);
            } else {
                wire.push(ESCAPE);
                wire.extend(digits::<2>(byte.into()));
            }
        }
        // Relays change the hop as they forward a frame, so the CRC leaves it out.
        wire.extend(digits::<CHECK>(CRC.checksum(&wire[2..])));
        wire.push(END);
        wire
    }

    fn decode(direction: Direction, body: &[u8]) -> Option<Self> {
        let (checked, check) = body.split_last_chunk::<CHECK>()?;
        let (&[hop, kind, session, high, low, keys_at], text) = checked.split_first_chunk()?;
        if number(check)? != CRC.checksum(&checked[1..]) {
            return None;
        }
        Some(Self {
            hop: hop_of(hop)?,
            kind: Kind::ALL
                .into_iter()
                .find(|&known| known as u8 == kind && known.direction() == direction)?,
            session: number(&[session])? as u8,
            text_at: number(&[high, low])? as u16,
            keys_at: number(&[keys_at])? as u16,
            text: unescape(text)?,
        })
    }
}

/// Picks the good frames of one direction out of whatever arrives.
#[derive(Debug)]
pub struct FrameReader {
    direction: Direction,
    /// What has come since the start of a frame, if one has started.
    body: Option<Vec<u8>>,
}

impl FrameReader {
    /// A reader of the frames that travel in `direction`.
    pub fn new(direction: Direction) -> Self {
        let body = None;
        Self { direction, body }
    }

    /// Takes one byte, and returns the frame that it completes.
    pub fn push(&mut self, byte: u8) -> Option<Frame> {
        match byte {
            XON | XOFF => {}
            END => return Frame::decode(self.direction, &self.body.take()?),
            _ if byte == self.direction.start() => self.body = Some(Vec::new()),
            _ => {
                self.body.take_if(|body| body.len() == MAX_BODY);
                self.body.as_mut()?.push(byte);
            }
        }
        None
    }
}

/// The character for a value below 64.
pub(super) fn digit(value: u8) -> u8 {
    b'0' + value % 64
}

/// The hop that a character names, if any.
pub(super) fn hop_of(digit: u8) -> Option<u8> {
    digit.checked_sub(b'0').filter(|&hop| hop <= MAX_HOP)
}

/// A number in base 64, most significant digit first.
pub(super) fn digits<const N: usize>(value: u32) -> [u8; N] {
    std::array::from_fn(|place| digit((value >> (6 * (N - 1 - place))) as u8))
}

pub(super) fn number(digits: &[u8]) -> Option<u32> {
    digits.iter().try_fold(0, |sum, digit| {
        let value = digit.checked_sub(b'0').filter(|&value| value < 64)?;
        Some(sum * 64 + u32::from(value))
    })
}

fn unescape(mut wire: &[u8]) -> Option<Vec<u8>> {
    let mut text = Vec::with_capacity(wire.len());
    while let Some((&byte, rest)) = wire.split_first() {
        if byte == ESCAPE {
            let (code, rest) = rest.split_first_chunk::<2>()?;
            text.push(number(code)?.try_into().ok()?);
            wire = rest;
        } else {
            text.push(byte);
            wire = rest;
        }
    }
    Some(text)
}
