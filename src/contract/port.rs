//! What the host tells a game about its ports, for PORT and the lobby.

use serde::{Deserialize, Serialize};

use super::SeatId;

/// One terminal's connection, as the host sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PortStatus {
    /// The seat that this port serves.
    pub seat: SeatId,
    /// The kind of connection.
    pub kind: PortKind,
    /// The device's name, or a network terminal's address.
    pub device: String,
    /// Line settings in brief, such as `9600 8N1 xonxoff`.
    pub settings: String,
    /// The wiring file's label, or nothing.
    pub label: String,
    /// Whether it works.
    pub state: PortState,
    /// Seconds since it last sent anything; `None` if it never has.
    pub silent_for: Option<u64>,
    /// Where it sits, if its cable carries a daisy chain.
    pub chain: Option<ChainPlace>,
}

impl PortStatus {
    /// Whether its terminal is not there.
    pub fn is_down(&self) -> bool {
        matches!(self.state, PortState::Down(_))
    }
}

/// Identifies a seat's user for rate limits: a network terminal's address, or else the port number.
pub fn origin_of(seat: SeatId, ports: &[PortStatus]) -> String {
    let port = (ports.iter()).find(|port| port.seat == seat && port.kind == PortKind::Network);
    port.map_or_else(
        || format!("port {seat}"),
        |port| address_in(&port.device).to_owned(),
    )
}

/// A network terminal's IP address: its [`PortStatus::device`] without the TCP port.
pub fn address_in(device: &str) -> &str {
    device
        .rsplit_once(':')
        .map_or(device, |(address, _)| address)
}

/// The kind of connection that a port uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PortKind {
    /// A serial device.
    Serial,
    /// A virtual port made by the host.
    Pty,
    /// A telnet or raw TCP connection.
    Network,
    /// The host's standard input and output, or a script.
    Console,
}

/// Whether a port works.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PortState {
    /// Working normally.
    Open,
    /// Open, but the terminal holds XOFF or is not reading.
    Stalled,
    /// Disconnected, with a short reason.
    Down(String),
}

/// A terminal's place on a daisy chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChainPlace {
    /// The seat of the chain's first terminal, which keeps the device's number.
    pub head: SeatId,
    /// How many relays lie between it and the host: 0 for the first.
    pub hops: u8,
}
