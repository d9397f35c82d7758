//! Takes telnet and raw TCP connections.

use std::io::{self, ErrorKind};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use crossbeam_channel::Sender;
use rand::seq::IndexedRandom;

use super::channels::{self, Event};
use crate::serial::link::Link;

pub(super) const MAX_CALLERS: usize = 64;

/// A sleep after each `accept`, so that neither a flood of connections nor repeated errors can spin.
const REST: Duration = Duration::from_millis(2);

pub(super) fn bind(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).map_err(|error| {
        let cure = match error.kind() {
            ErrorKind::AddrInUse => "quit the host that is using it, or pick another port number",
            ErrorKind::PermissionDenied => "pick a port number above 1023, such as 2323",
            _ => "give one of this machine's addresses, or 0.0.0.0 for all of them",
        };
        anyhow!("could not listen on {address}: {error}; {cure}")
    })
}

/// Wraps an accepted connection in a link.
pub(super) type Accept = fn(TcpStream) -> io::Result<Link>;

pub(super) fn spawn(listener: TcpListener, accept: Accept, events: Sender<Event>) -> Result<()> {
    channels::spawn("listener", move || {
        for stream in listener.incoming() {
            match stream.and_then(accept) {
                Ok(link) => {
                    if events.send(Event::Caller(Box::new(link))).is_err() {
                        return;
                    }
                }
                Err(error) => log::debug!("A caller was lost: {error}"),
            }
            thread::sleep(REST);
        }
    })?;
    Ok(())
}

/// A code from the system's random source, never from the game's seed. The alphabet has no look-alike
/// characters, and no vowels, so codes spell no words. There are 38 billion codes.
pub(super) fn rejoin_code() -> String {
    const ALPHABET: &[u8] = b"CDFHJKMNPRTVWXY234679";
    const LENGTH: usize = 8;
    let picks = (0..LENGTH).filter_map(|_| ALPHABET.choose(&mut rand::rng()));
    picks.map(|&byte| char::from(byte)).collect()
}
