//! How a serial line is set, in the forms that people write: `9600`, `8N1`, `xonxoff`.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail, ensure};
use serialport::{DataBits, Parity, StopBits};

use crate::contract;

/// A line speed in bits a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Baud(u32);

impl Baud {
    /// Every speed that a port may have, the likeliest first.
    pub const ALL: [u32; 20] = [
        9600, 19_200, 2400, 1200, 4800, 38_400, 57_600, 115_200, 300, 600, 110, 134, 150, 200,
        1800, 2000, 3600, 7200, 14_400, 28_800,
    ];

    /// Bits a second.
    pub fn rate(self) -> u32 {
        self.0
    }
}

impl Default for Baud {
    fn default() -> Self {
        Self(9600)
    }
}

impl TryFrom<u32> for Baud {
    type Error = Error;

    fn try_from(rate: u32) -> Result<Self> {
        let nearest = Self::ALL.into_iter().min_by_key(|r| r.abs_diff(rate));
        match nearest {
            Some(nearest) if nearest != rate => bail!(
                "{rate} is not a standard speed from 110 to 115200 baud; the nearest is {nearest}"
            ),
            _ => Ok(Self(rate)),
        }
    }
}

impl FromStr for Baud {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let rate: u32 = text.parse().ok().with_context(|| {
            format!("`{text}` is not a speed; give one from 110 to 115200, such as 9600")
        })?;
        rate.try_into()
    }
}

/// Data bits, parity and stop bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Framing {
    pub(super) data: DataBits,
    pub(super) parity: Parity,
    pub(super) stop: StopBits,
    /// Seven bits with mark parity. Few drivers support that, so send eight bits with the top one set.
    pub(super) mark: bool,
}

impl Framing {
    /// Whether the top bit of each byte is not part of the character.
    pub fn is_seven_bit(self) -> bool {
        self.data == DataBits::Seven || self.mark
    }

    /// The parity of a seven-bit character, as it looks on an eight-bit line.
    pub fn top_bit(self) -> Option<contract::Parity> {
        match self.parity {
            _ if self.mark => Some(contract::Parity::Mark),
            _ if !self.is_seven_bit() => None,
            Parity::Even => Some(contract::Parity::Even),
            Parity::Odd => Some(contract::Parity::Odd),
            Parity::None => None,
        }
    }

    /// Bits on the wire for each character, the start bit included.
    fn bits(self) -> u32 {
        let parity = u8::from(self.parity != Parity::None);
        u32::from(1 + u8::from(self.data) + parity + u8::from(self.stop))
    }
}

impl Default for Framing {
    fn default() -> Self {
        Self {
            data: DataBits::Eight,
            parity: Parity::None,
            stop: StopBits::One,
            mark: false,
        }
    }
}

impl FromStr for Framing {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let ([
            data @ (b'7' | b'8'),
            parity @ (b'N' | b'E' | b'O'),
            stop @ (b'1' | b'2'),
        ]
        | [data @ b'7', parity @ b'M', stop @ (b'1' | b'2')]) =
            *text.to_ascii_uppercase().as_bytes()
        else {
            bail!(
                "`{text}` is not a framing; give 7 or 8 data bits, N, E or O for parity, \
                 and 1 or 2 stop bits, such as 8N1 or 7E1; mark parity is 7M1 or 7M2"
            );
        };
        let mark = parity == b'M';
        Ok(Self {
            mark,
            data: match data {
                b'7' if !mark => DataBits::Seven,
                _ => DataBits::Eight,
            },
            parity: match parity {
                b'E' => Parity::Even,
                b'O' => Parity::Odd,
                _ => Parity::None,
            },
            stop: match stop {
                b'2' => StopBits::Two,
                _ => StopBits::One,
            },
        })
    }
}

impl fmt::Display for Framing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let data = if self.is_seven_bit() { 7 } else { 8 };
        let parity = match self.parity {
            _ if self.mark => 'M',
            Parity::None => 'N',
            Parity::Even => 'E',
            Parity::Odd => 'O',
        };
        write!(f, "{data}{parity}{}", u8::from(self.stop))
    }
}

/// How a terminal tells the host to wait.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flow {
    /// With Ctrl-S and Ctrl-Q, which works on three wires.
    #[default]
    XonXoff,
    /// With the RTS and CTS wires.
    RtsCts,
    /// No flow control.
    None,
}

impl FromStr for Flow {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.to_ascii_lowercase().replace(['/', '-'], "").as_str() {
            "xonxoff" => Ok(Self::XonXoff),
            "rtscts" => Ok(Self::RtsCts),
            "none" => Ok(Self::None),
            _ => bail!("`{text}` is not a kind of flow control; give xonxoff, rtscts or none"),
        }
    }
}

impl fmt::Display for Flow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::XonXoff => "xonxoff",
            Self::RtsCts => "rtscts",
            Self::None => "none",
        })
    }
}

/// Everything that both ends of a cable must agree on. The default is 9600, 8N1, XON/XOFF.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineSettings {
    /// The speed.
    pub baud: Baud,
    /// The shape of a character.
    pub framing: Framing,
    /// Flow control.
    pub flow: Flow,
}

impl LineSettings {
    /// How long one character takes to cross the wire.
    pub fn char_time(self) -> Duration {
        Duration::from_secs(self.framing.bits().into()) / self.baud.rate()
    }
}

impl fmt::Display for LineSettings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.baud.rate(), self.framing, self.flow)
    }
}

/// A serial device and its settings, written `DEV[,BAUD[,8N1[,xonxoff|rtscts|none]]]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SerialSpec {
    /// The device's name, such as `/dev/ttyUSB0`, `COM3` or `tcp://server:4001`.
    pub device: String,
    /// How it is set.
    pub line: LineSettings,
}

impl FromStr for SerialSpec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const FORM: &str = "write DEV[,BAUD[,8N1[,xonxoff|rtscts|none]]]";
        let mut parts = text.split(',').map(str::trim);
        let device = parts.next().unwrap_or_default().to_owned();
        ensure!(!device.is_empty(), "the device's name is missing; {FORM}");
        let line = LineSettings {
            baud: or_default(parts.next())?,
            framing: or_default(parts.next())?,
            flow: or_default(parts.next())?,
        };
        ensure!(parts.next().is_none(), "too many commas; {FORM}");
        Ok(Self { device, line })
    }
}

fn or_default<T: FromStr<Err = Error> + Default>(part: Option<&str>) -> Result<T> {
    part.map_or_else(|| Ok(T::default()), str::parse)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(text: &str) -> LineSettings {
        text.parse::<SerialSpec>().unwrap().line
    }

    #[test]
    fn what_is_left_out_takes_its_default() {
        assert_eq!(line("COM3").to_string(), "9600 8N1 xonxoff");
        assert_eq!(line("COM3,300").to_string(), "300 8N1 xonxoff");
    }

    #[test]
    fn letter_case_and_spaces_do_not_matter() {
        assert_eq!(line("d, 110, 7e2, RTS/CTS").to_string(), "110 7E2 rtscts");
        assert_eq!(line("d,110,7m2").to_string(), "110 7M2 xonxoff");
    }

    #[test]
    fn a_character_takes_its_start_parity_and_stop_bits() {
        assert_eq!(line("d,110,7E2").char_time(), Duration::from_millis(100));
        assert_eq!(line("d,110,7M2").char_time(), Duration::from_millis(100));
        assert_eq!(line("d,9600").char_time().as_micros(), 1041);
    }

    #[test]
    fn each_mistake_is_named_with_its_cure() {
        for (text, cure) in [
            ("d,960", "the nearest is 1200"),
            ("d,230400", "the nearest is 115200"),
            ("d,8N1", "such as 9600"),
            ("d,9600,9N1", "such as 8N1"),
            ("d,9600,8M1", "mark parity is 7M1"),
            ("d,9600,8N1,dtr", "xonxoff, rtscts or none"),
            ("d,9600,8N1,none,x", "too many commas"),
            (",9600", "name is missing"),
        ] {
            let error = text.parse::<SerialSpec>().unwrap_err().to_string();
            assert!(error.contains(cure), "{text}: {error}");
        }
    }
}
