//! TCP connections: accepted by the host, or dialled.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};

use super::device::Device;
use super::telnet::Telnet;
use crate::contract::TermSettings;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);

/// By default the system would buffer megabytes for a client that never reads.
const SEND_BUFFER: usize = 32 * 1024;

/// A sleeping laptop does not close its connection. These probes detect that within half a minute.
const KEEPALIVE: TcpKeepalive = TcpKeepalive::new()
    .with_time(Duration::from_secs(10))
    .with_interval(Duration::from_secs(2));

pub(super) struct Socket {
    stream: TcpStream,
    /// Set unless every byte is data.
    telnet: Option<Telnet>,
}

impl Socket {
    pub(super) fn dial(address: &str) -> io::Result<Self> {
        let mut failure = io::Error::from(ErrorKind::AddrNotAvailable);
        for address in address.to_socket_addrs()? {
            match TcpStream::connect_timeout(&address, CONNECT_TIMEOUT) {
                Ok(stream) => return Self::new(stream, Some(Telnet::client())),
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }

    pub(super) fn new(stream: TcpStream, telnet: Option<Telnet>) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        let socket = SockRef::from(&stream);
        socket.set_send_buffer_size(SEND_BUFFER)?;
        socket.set_tcp_keepalive(&KEEPALIVE)?;
        Ok(Self { stream, telnet })
    }
}

impl Read for Socket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(telnet) = &mut self.telnet else {
            return self.stream.read(buffer);
        };
        // Leave one byte spare: an IAC held back from the last read may turn out to be data.
        let room = buffer.len().saturating_sub(1);
        let count @ 1.. = self.stream.read(&mut buffer[..room])? else {
            return Ok(0);
        };
        let data = telnet.filter(&buffer[..count]);
        buffer[..data.len()].copy_from_slice(&data);
        match data.len() {
            0 => Err(ErrorKind::WouldBlock.into()),
            count => Ok(count),
        }
    }
}

impl Write for Socket {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Device for Socket {
    #[cfg(unix)]
    fn fd(&self) -> std::os::fd::BorrowedFd<'_> {
        std::os::fd::AsFd::as_fd(&self.stream)
    }

    fn encode(&mut self, data: &[u8], wire: &mut Vec<u8>) {
        match &mut self.telnet {
            Some(telnet) => telnet.encode(data, wire),
            None => wire.extend_from_slice(data),
        }
    }

    fn take_answer(&mut self) -> Vec<u8> {
        let telnet = self.telnet.as_mut();
        telnet.map(Telnet::take_answer).unwrap_or_default()
    }

    fn take_found(&mut self) -> Option<TermSettings> {
        self.telnet.as_mut()?.found.take()
    }

    fn expect_parity(&mut self, expected: bool) {
        self.telnet
            .iter_mut()
            .for_each(|telnet| telnet.expects_parity = expected);
    }

    fn refuses_echo(&self) -> bool {
        self.telnet.as_ref().is_some_and(Telnet::refuses_echo)
    }

    /// netcat, and telnet in line mode, let their user edit a line and then send it with its LF.
    fn shown_locally(&self, received: &[u8]) -> bool {
        let line_mode = self.telnet.as_ref().is_some_and(Telnet::is_in_line_mode);
        line_mode && received.ends_with(b"\n")
    }
}
