//! The interface that serial ports, ptys and sockets share.

use std::io::{Read, Write};

use crate::contract::TermSettings;

/// An open serial port, pty or socket. Reading and writing never block: they fail with
/// `WouldBlock`. A read of nothing means that the far end has gone.
pub(super) trait Device: Read + Write + Send {
    /// The descriptor to sleep on.
    #[cfg(unix)]
    fn fd(&self) -> std::os::fd::BorrowedFd<'_>;

    /// Bytes that the driver has taken but not yet sent, where it can tell.
    fn backlog(&self) -> usize {
        0
    }

    /// Discards buffered input and output.
    fn clear(&mut self) {}

    /// Throws away the output that the far end has not taken, where that can be done.
    fn clear_output(&mut self) {}

    /// Adds `data` to `wire`, in the form in which it must be written.
    fn encode(&mut self, data: &[u8], wire: &mut Vec<u8>) {
        wire.extend_from_slice(data);
    }

    /// What must be written in answer to the negotiation that has been read.
    fn take_answer(&mut self) -> Vec<u8> {
        Vec::new()
    }

    /// What the far end has newly said of its terminal.
    fn take_found(&mut self) -> Option<TermSettings> {
        None
    }

    /// Notes whether the far end puts parity in the top bit.
    fn expect_parity(&mut self, _expected: bool) {}

    /// Whether the far end must not be echoed.
    fn refuses_echo(&self) -> bool {
        false
    }

    /// Whether the far end has already shown its user these bytes.
    fn shown_locally(&self, _received: &[u8]) -> bool {
        false
    }
}
