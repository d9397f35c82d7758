//! Serial devices, opened through `serialport`.

#[cfg(unix)]
mod holders;
#[cfg(unix)]
mod lock_file;
#[cfg(unix)]
mod marks;
#[cfg(any(windows, test))]
mod suspects;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, Read, Write};

use serialport::{ClearBuffer, FlowControl, SerialPort, SerialPortBuilder};

pub use system::check;
pub(super) use system::{is_login_terminal, pty_link_made};

use super::device::Device;
use super::{Fault, Flow, Framing, SerialSpec};

/// The two ends of a cable may differ in speed by about one part in this many, which is 4%.
const SPEED_TOLERANCE: u32 = 25;

pub(super) struct Serial {
    /// For settings, and for the lock that keeps a second host out.
    port: Box<dyn SerialPort>,
    /// For reading and writing without blocking.
    stream: system::Stream,
    framing: Framing,
}

impl Serial {
    pub(super) fn open(spec: &SerialSpec) -> Result<Self, Fault> {
        let (mut port, stream) = system::open(spec)?;
        let asked = spec.line.baud.rate();
        // A driver may silently substitute another speed. A macOS pty reports 0, which is accepted.
        if let Ok(actual @ 1..) = port.baud_rate()
            && actual.abs_diff(asked) > asked / SPEED_TOLERANCE
        {
            return Err(Fault::Speed(asked));
        }
        // Some terminals stay silent until DTR and RTS are up. Ignore errors: a pty has neither line.
        let _ = port.write_data_terminal_ready(true);
        let _ = port.write_request_to_send(true);
        let framing = spec.line.framing;
        Ok(Self {
            port,
            stream,
            framing,
        })
    }
}

/// Whether CTS and DSR are up, on a device that has them.
pub fn handshake_lines(spec: &SerialSpec) -> Option<(bool, bool)> {
    let port = &mut Serial::open(spec).ok()?.port;
    Some((
        port.read_clear_to_send().ok()?,
        port.read_data_set_ready().ok()?,
    ))
}

fn builder(spec: &SerialSpec) -> SerialPortBuilder {
    serialport::new(&spec.device, spec.line.baud.rate())
        .data_bits(spec.line.framing.data)
        .parity(spec.line.framing.parity)
        .stop_bits(spec.line.framing.stop)
        .flow_control(match spec.line.flow {
            Flow::RtsCts => FlowControl::Hardware,
            // Many USB drivers swallow XOFF and go on sending, so we handle it ourselves.
            Flow::XonXoff | Flow::None => FlowControl::None,
        })
}

impl Read for Serial {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        if self.framing.is_seven_bit() {
            buffer[..count].iter_mut().for_each(|byte| *byte &= 0x7f);
        }
        Ok(count)
    }
}

impl Write for Serial {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.framing.mark {
            let marked: Vec<_> = bytes.iter().map(|byte| byte | 0x80).collect();
            return self.stream.write(&marked);
        }
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

// A device that has vanished fails all of these calls; the next read reports it.
impl Device for Serial {
    #[cfg(unix)]
    fn fd(&self) -> std::os::fd::BorrowedFd<'_> {
        std::os::fd::AsFd::as_fd(&self.stream.file)
    }

    fn backlog(&self) -> usize {
        #[cfg(unix)]
        let count = self.port.bytes_to_write();
        #[cfg(windows)]
        let count = self.stream.bytes_to_write();
        count.map_or(0, |count| count as usize)
    }

    fn clear(&mut self) {
        let _ = self.port.clear(ClearBuffer::All);
    }

    fn clear_output(&mut self) {
        let _ = self.port.clear(ClearBuffer::Output);
    }
}

impl Drop for Serial {
    /// Discards pending output, because closing would block for up to 30 seconds if CTS is down.
    fn drop(&mut self) {
        if self.backlog() > 0 {
            self.clear();
        }
    }
}
