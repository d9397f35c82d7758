//! Where a link that can be opened again comes from.

use std::time::SystemTime;

use super::device::Device;
use super::network::Socket;
use super::serial::{self, Serial};
use super::{Fault, SerialSpec};

type Opened = Result<Box<dyn Device>, Fault>;

pub(super) enum Source {
    Serial {
        spec: SerialSpec,
        /// When the symbolic link was made, if it leads to a pty that is open or known to be gone.
        /// A pty never returns: a killed socat's link leads to whoever is given its number next.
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
            Self::Dial(address) => Ok(Box::new(Socket::dial(address)?)),
        }
    }

    /// Like [`Self::open`], but nobody asked for it just now, so it takes nobody else's pty.
    pub(super) fn retry(&mut self) -> Opened {
        if let Self::Serial { spec, spent_link } = self {
            if spent_link.is_some() && *spent_link == serial::pty_link_made(&spec.device) {
                return Err(Fault::Missing);
            }
            if serial::is_login_terminal(&spec.device) {
                // The check names the login, unless it is one that the user may lend.
                return serial::check(&spec.device).and(Err(Fault::LoginTerminal));
            }
        }
        self.open()
    }

    /// Takes the user's word that an old link leads to the right place again.
    pub(super) fn trust_link(&mut self) {
        if let Self::Serial { spent_link, .. } = self {
            *spent_link = None;
        }
    }
}
