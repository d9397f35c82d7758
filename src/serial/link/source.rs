//! How to reopen a link: a serial device's settings, or a TCP address.

use std::time::SystemTime;

use super::device::Device;
use super::network::Socket;
use super::serial::{self, Serial};
use super::{Fault, SerialSpec};

type Opened = Result<Box<dyn Device>, Fault>;

pub(super) enum Source {
    Serial {
        spec: SerialSpec,
        /// The timestamp of the symbolic link, if it points to a pty that we opened or found missing.
        /// Retries skip that same link, because a killed socat's pty number is reused by other programs.
        spent_link: Option<SystemTime>,
    },
    Dial(String),
}

impl Source {
    pub(super) fn serial(spec: SerialSpec) -> Self {
        let spent_link = None;
        Self::Serial { spec, spent_link }
    }

    pub(super) fn open(&mut self) -> Opened {
        match self {
            Self::Serial { spec, spent_link } => {
                let made = serial::pty_link_made(&spec.device);
                let opened = Serial::open(spec);
                *spent_link = made.filter(|_| matches!(opened, Ok(_) | Err(Fault::Missing)));
                Ok(Box::new(opened?))
            }
            Self::Dial(address) => Ok(Box::new(
                Socket::dial(address).map_err(|error| Fault::Unreachable(error.to_string()))?,
            )),
        }
    }

    /// Like [`Self::open`], for automatic retries: it avoids a pty that may now be another program's.
    pub(super) fn retry(&mut self) -> Opened {
        if let Self::Serial { spec, spent_link } = self {
            if spent_link.is_some() && *spent_link == serial::pty_link_made(&spec.device) {
                return Err(Fault::Missing);
            }
            if serial::is_login_terminal(&spec.device) {
                // `check` names the login's process, but accepts a borrowed login. Refuse that too.
                return serial::check(&spec.device).and(Err(Fault::LoginTerminal));
            }
        }
        self.open()
    }

    /// Lets the next retry follow an old symbolic link, because the user has asked for a reset.
    pub(super) fn trust_link(&mut self) {
        if let Self::Serial { spent_link, .. } = self {
            *spent_link = None;
        }
    }
}
