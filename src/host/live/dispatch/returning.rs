//! The seats of a resumed game that no wired port serves.

use super::Dispatcher;
use crate::contract::{PortKind, SeatId};
use crate::host::live::channels::TerminalId;
use crate::host::live::switchboard::Connection;
use crate::serial::link::Fault;

impl Dispatcher {
    /// Reserves these seats' numbers, so that each goes back to its own terminal and not to a newcomer.
    pub(super) fn hold_remembered_seats(&mut self) {
        for port in self.game.remembered_ports() {
            if matches!(port.seat, SeatId::Gm(_)) || self.board.get(port.seat).is_some() {
                continue;
            }
            let is_network = port.kind == PortKind::Network;
            let head = port.chain.filter(|_| !is_network).and_then(|place| {
                let head = self.board.get(place.head)?;
                Some((
                    head,
                    TerminalId {
                        hop: place.hops,
                        ..head.terminal?
                    },
                ))
            });
            let connection = match head {
                Some((head, terminal)) => Connection {
                    terminal: Some(terminal),
                    settings: head.settings.clone(),
                    cut_off: true,
                    ..Connection::new(head.kind, &head.device)
                },
                None => Connection {
                    fault: Some(match is_network {
                        true => Fault::HungUp,
                        false => Fault::Other("not given to this host".to_owned()),
                    }),
                    ..Connection::new(port.kind, &port.device)
                },
            };
            self.board.hold(port.seat, connection);
        }
    }
}
