//! Opening a serial device on Windows, where one thread must do both reading and writing.

use std::io::{self, ErrorKind, Read, Write};
use std::time::{Duration, SystemTime};

use serialport::SerialPort;

use crate::link::{Fault, LineSettings, SerialSpec};

/// The longest that a write may hold up its port's thread.
const TIMEOUT: Duration = Duration::from_millis(20);

pub struct Stream(Box<dyn SerialPort>);

/// Whether `device` could be opened now.
pub fn check(device: &str) -> Result<(), Fault> {
    let (device, line) = (device.to_owned(), LineSettings::default());
    open(&SerialSpec { device, line }).map(drop)
}

pub fn open(spec: &SerialSpec) -> Result<(Box<dyn SerialPort>, Stream), Fault> {
    let opened = super::builder(spec).timeout(TIMEOUT).open();
    let port = opened.map_err(|error| match error.kind() {
        // `serialport` gives this one kind for a port that is absent and for one that is held.
        serialport::ErrorKind::NoDevice if is_listed(&spec.device) => Fault::Busy,
        _ => io::Error::from(error).into(),
    })?;
    let stream = Stream(port.try_clone().map_err(io::Error::from)?);
    Ok((port, stream))
}

fn is_listed(device: &str) -> bool {
    let mut ports = serialport::available_ports().into_iter().flatten();
    ports.any(|port| port.port_name.eq_ignore_ascii_case(device))
}

/// Windows has no logins on serial ports.
pub fn is_login_terminal(_device: &str) -> bool {
    false
}

/// Windows has no ptys.
pub fn pty_link_made(_device: &str) -> Option<SystemTime> {
    None
}

impl Stream {
    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match buffer.len().min(self.0.bytes_to_read()? as usize) {
            0 => Err(ErrorKind::WouldBlock.into()),
            waiting => self.0.read(&mut buffer[..waiting]),
        }
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0.write(bytes) {
            Ok(0) => Err(ErrorKind::WouldBlock.into()),
            Err(error) if error.kind() == ErrorKind::TimedOut => Err(ErrorKind::WouldBlock.into()),
            written => written,
        }
    }
}
