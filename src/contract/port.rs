//! What the host tells a game about its ports, for PORT and the lobby.

use serde::{Deserialize, Serialize};

use super::SeatId;

/// One terminal's connection, as the host sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PortStatus {
    /// The seat that it serves.
    pub seat: SeatId,
    /// What carries it.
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

/// Where a seat's user is, as far as the host can tell: a network terminal's address, or else the port.
pub fn origin_of(seat: SeatId, ports: &[PortStatus]) -> String {
    let port = (ports.iter()).find(|port| port.seat == seat && port.kind == PortKind::Network);
    port.map_or_else(
        || format!("port {seat}"),
        |port| address_in(&port.device).to_owned(),
    )
}

/// A network terminal's address, from its [`PortStatus::device`].
pub fn address_in(device: &str) -> &str {
    device
        .rsplit_once(':')
        .map_or(device, |(address, _)| address)
}

/// What carries a port.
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
    /// Text flows.
    Open,
    /// Open, but the terminal holds XOFF or is not reading.
    Stalled,
    /// Not there, for the reason given in a few words.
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
