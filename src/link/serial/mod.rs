//! Serial devices, opened through `serialport`.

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
use super::{Fault, Flow, SerialSpec};

pub(super) struct Serial {
    /// For settings, and for the lock that keeps a second host out.
    port: Box<dyn SerialPort>,
    /// For reading and writing without blocking.
    stream: system::Stream,
    flow: Flow,
}

impl Serial {
    pub fn open(spec: &SerialSpec) -> Result<Self, Fault> {
        let (mut port, stream) = system::open(spec)?;
        // Some terminals stay silent until these are up. A pty has neither, and says so.
        let _ = port.write_data_terminal_ready(true);
        let _ = port.write_request_to_send(true);
        let flow = spec.line.flow;
        Ok(Self { port, stream, flow })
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
            Flow::XonXoff => FlowControl::Software,
            Flow::RtsCts => FlowControl::Hardware,
            Flow::None => FlowControl::None,
        })
}

impl Read for Serial {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.read(buffer)
    }
}

impl Write for Serial {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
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
        std::os::fd::AsFd::as_fd(&self.stream)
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

    fn release_flow(&mut self) {
        if self.flow == Flow::XonXoff {
            let _ = self.port.set_flow_control(FlowControl::None);
            let _ = self.port.set_flow_control(FlowControl::Software);
        }
    }
}

impl Drop for Serial {
    /// Closing waits up to 30 seconds for output that an XOFF is holding.
    fn drop(&mut self) {
        if self.backlog() > 0 {
            self.clear();
        }
    }
}
