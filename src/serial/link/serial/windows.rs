//! Opening a serial device on Windows, where one thread must do both reading and writing.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::time::{Duration, SystemTime};

use serialport::{ClearBuffer, SerialPort};
use windows_sys::Win32::Devices::Communication::{
    CE_FRAME, CE_OVERRUN, CE_RXOVER, CE_RXPARITY, COMSTAT,
};

use super::suspects::Suspects;
use crate::serial::link::{Fault, LineSettings, SerialSpec};
use crate::serial::win32;

/// The longest that a write may hold up its port's thread.
const TIMEOUT: Duration = Duration::from_millis(20);

/// The errors that spoil or lose a received character.
const DAMAGE: u32 = CE_FRAME | CE_OVERRUN | CE_RXOVER | CE_RXPARITY;

/// Querying a queue's length on Windows also clears the port's error flags, so all queries must go
/// through this type. `serialport`'s `bytes_to_read` and `bytes_to_write` discard the flags.
pub(crate) struct Stream {
    file: File,
    suspects: Cell<Suspects>,
}

/// Whether `device` could be opened now.
pub fn check(device: &str) -> Result<(), Fault> {
    let (device, line) = (device.to_owned(), LineSettings::default());
    open(&SerialSpec { device, line }).map(drop)
}

/// Each change of settings drops RTS and DTR, so they are all made here, before those are raised.
pub(crate) fn open(spec: &SerialSpec) -> Result<(Box<dyn SerialPort>, Stream), Fault> {
    let opened = super::builder(spec).timeout(TIMEOUT).open_native();
    let port = opened.map_err(|error| match error.kind() {
        // `serialport` reports `NoDevice` both for a missing port and for a busy one.
        serialport::ErrorKind::NoDevice if is_listed(&spec.device) => Fault::Busy,
        serialport::ErrorKind::NoDevice => Fault::Missing,
        _ => Fault::Other(error.description.trim_end_matches('.').to_owned()),
    })?;
    let file = win32::duplicate(&port)?;
    // Discard any input and errors from before the settings were applied.
    win32::take_port_status(&file)?;
    port.clear(ClearBuffer::Input).map_err(io::Error::from)?;
    let suspects = Cell::default();
    Ok((Box::new(port), Stream { file, suspects }))
}

fn is_listed(device: &str) -> bool {
    let mut ports = serialport::available_ports().into_iter().flatten();
    ports.any(|port| port.port_name.eq_ignore_ascii_case(device))
}

/// Windows has no logins on serial ports.
pub(crate) fn is_login_terminal(_device: &str) -> bool {
    false
}

/// Windows has no ptys.
pub(crate) fn pty_link_made(_device: &str) -> Option<SystemTime> {
    None
}

impl Stream {
    pub(crate) fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut count = buffer.len().min(self.queues(0)?.cbInQue as usize);
        if count > 0 {
            count = self.file.read(&mut buffer[..count])?;
            // A driver may report an error just after it has queued the character, so check again.
            self.queues(count)?;
        }
        let (suspects, count) = self.suspects.get().mark(buffer, count);
        self.suspects.set(suspects);
        unless_blocked(Ok(count))
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_blocked(self.file.write(bytes))
    }

    pub(crate) fn bytes_to_write(&self) -> io::Result<u32> {
        Ok(self.queues(0)?.cbOutQue)
    }

    /// Returns the queues' lengths. An error makes the queued bytes and those `in_hand` suspect.
    fn queues(&self, in_hand: usize) -> io::Result<COMSTAT> {
        let (errors, queues) = win32::take_port_status(&self.file)?;
        let unread = in_hand + queues.cbInQue as usize;
        let damaged = errors & DAMAGE != 0;
        self.suspects.set(self.suspects.get().note(damaged, unread));
        Ok(queues)
    }
}

fn unless_blocked(moved: io::Result<usize>) -> io::Result<usize> {
    match moved {
        Ok(0) => Err(ErrorKind::WouldBlock.into()),
        Err(error) if error.kind() == ErrorKind::TimedOut => Err(ErrorKind::WouldBlock.into()),
        moved => moved,
    }
}
