//! Which ports a host has, how each is set, and who sits there.

mod file;
mod finder;
mod lights;
mod writer;

use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};

pub use file::{is_wiring_file, load};
pub use finder::{Finder, Stage};
pub use lights::{LightKind, Lights};
pub use writer::write_new;

use crate::contract::{SeatId, SeatPlan, Station, Switched, TermSettings};
use crate::serial::link::{Flow, LineSettings, Pace, SerialSpec};
use crate::serial::terminal::Profile;
use crate::serial::types::Types;

/// The most serial and virtual ports that one host may have.
pub const MAX_PORTS: usize = 64;

/// All of a host's ports.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wiring {
    /// Officers' and GMs' ports, in the order given.
    pub ports: Vec<Port>,
    /// Where laptops may join.
    pub listen: Option<ListenAddress>,
    /// How every terminal that joins there starts out. It has no device or stations.
    pub network: Port,
    /// The shipped terminal types, and the file's own.
    pub types: Types,
    /// The lights that are reached by sACN.
    pub lights: Vec<Lights>,
}

/// What a port is plugged into.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// A serial device, by name.
    Serial(String),
    /// A port on a terminal server, at `HOST:PORT`.
    Server(String),
    /// A virtual port that the host makes.
    #[default]
    Pty,
}

impl Device {
    /// A serial device, or with `tcp://` before it a terminal server's port.
    fn named(name: &str) -> Result<Self> {
        let Some((_, address)) = name
            .split_at_checked("tcp:".len())
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("tcp:"))
        else {
            return Ok(Self::Serial(name.to_owned()));
        };
        let address = address.trim_matches('/');
        let is_address = (address.rsplit_once(':'))
            .is_some_and(|(host, port)| !host.is_empty() && port.parse::<u16>().is_ok());
        ensure!(
            is_address,
            "`{name}` is not tcp://HOST:PORT, such as tcp://192.168.1.9:4001"
        );
        Ok(Self::Server(address.to_owned()))
    }
}

/// One port and the terminal on it. The default is a virtual port.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Port {
    /// What it is plugged into.
    pub device: Device,
    /// Speed, framing and flow control.
    pub line: LineSettings,
    /// Slower output than the speed allows, for a terminal that overruns.
    pub pace: Pace,
    /// The terminal has no lower case.
    pub upper_case: bool,
    /// The terminal prints on paper.
    pub printer: bool,
    /// The TERM settings that it starts with.
    pub term: TermSettings,
    /// What PORT calls it.
    pub label: String,
    /// It is a Game Master's terminal, and has no port number.
    pub gm: bool,
    /// The stations that its seat starts with.
    pub seat: SeatPlan,
}

impl Port {
    /// What its line discipline must know and start with, if a network lies between. There is no UART
    /// here, so the host deals with any parity itself.
    pub fn over_network(&self) -> (Profile, TermSettings) {
        let parity = self.line.framing.top_bit().map(Switched::To);
        let seven_bit = self.line.framing.is_seven_bit() && parity.is_none();
        (
            Profile {
                seven_bit,
                ..self.profile()
            },
            TermSettings {
                parity,
                ..self.term.clone()
            },
        )
    }

    /// What its line discipline must know.
    pub fn profile(&self) -> Profile {
        Profile {
            seven_bit: self.line.framing.is_seven_bit(),
            upper_case: self.upper_case,
            printer: self.printer,
            xon_xoff: self.line.flow == Flow::XonXoff,
            char_time: self.line.char_time(),
        }
    }
}

impl TryFrom<SerialSpec> for Port {
    type Error = Error;

    fn try_from(spec: SerialSpec) -> Result<Self> {
        Ok(Self {
            device: Device::named(&spec.device)?,
            line: spec.line,
            ..Self::default()
        })
    }
}

impl Wiring {
    /// Whether the host's console is the only terminal there can be.
    pub fn is_empty(&self) -> bool {
        self.ports.is_empty() && self.listen.is_none()
    }

    /// Each port with its seat. Officers' ports count from 0, and GMs' follow the console.
    pub fn seats(&self) -> impl Iterator<Item = (SeatId, &Port)> {
        let (mut officers, mut gms) = (0, 0);
        self.ports.iter().map(move |port| {
            if port.gm {
                gms += 1;
                (SeatId::Gm(gms), port)
            } else {
                officers += 1;
                (SeatId::Port(officers - 1), port)
            }
        })
    }

    /// Refuses too many ports, and a device or a station that is given twice.
    pub fn check(&self) -> Result<()> {
        let count = self.ports.len();
        ensure!(
            count <= MAX_PORTS,
            "{count} ports are too many: the limit is {MAX_PORTS}"
        );
        let seats: Vec<_> = self.seats().collect();
        for (index, &(seat, port)) in seats.iter().enumerate() {
            for &(earlier, other) in &seats[..index] {
                let both = format!("both port {earlier} and port {seat}");
                if let Some(device) = shared_device(other, port) {
                    bail!("{device} is given to {both}; each needs a device of its own");
                }
                if let Some(station) = shared_station(other, port) {
                    bail!("{station} is dealt to {both}; a station has one officer");
                }
            }
        }
        Ok(())
    }
}

fn shared_device<'a>(one: &Port, other: &'a Port) -> Option<&'a str> {
    match (&one.device, &other.device) {
        (Device::Serial(one), Device::Serial(other))
        | (Device::Server(one), Device::Server(other))
            if one == other =>
        {
            Some(other)
        }
        _ => None,
    }
}

fn shared_station(one: &Port, other: &Port) -> Option<Station> {
    let mut stations = one.seat.stations.iter().copied();
    stations.find(|station| other.seat.stations.contains(station))
}

/// Where to take network terminals, written `[ADDR:]PORT`. With no address it is loopback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListenAddress(pub SocketAddr);

impl FromStr for ListenAddress {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let address = match text.trim_start_matches(':').parse::<u16>() {
            Ok(port) => Some((Ipv4Addr::LOCALHOST, port).into()),
            Err(_) => text.to_socket_addrs().ok().and_then(|mut all| all.next()),
        };
        address.map(Self).with_context(|| {
            format!(
                "`{text}` is not [ADDR:]PORT; give 2323 for this machine alone, \
                 or 0.0.0.0:2323 for the whole network"
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn listening_is_on_loopback_unless_an_address_is_given() {
        for (text, address) in [
            ("2323", "127.0.0.1:2323"),
            (":2323", "127.0.0.1:2323"),
            ("0.0.0.0:23", "0.0.0.0:23"),
            ("[::1]:23", "[::1]:23"),
        ] {
            let parsed: ListenAddress = text.parse().unwrap();
            assert_eq!(parsed.0.to_string(), address);
        }
        for text in ["", "70000", "0.0.0.0"] {
            assert!(text.parse::<ListenAddress>().is_err(), "{text}");
        }
    }
}
