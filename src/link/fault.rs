//! Why a link is down, and what to do about it.

use std::fmt;
use std::io::{self, ErrorKind};

/// Why a link is down. It displays in a few words; [`Fault::cure`] says the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// There is no such device.
    Missing,
    /// This user may not open it.
    Forbidden {
        /// The group that may, if that would help.
        group: Option<String>,
    },
    /// Another program holds it.
    Busy,
    /// It has become the terminal of somebody's login session.
    LoginTerminal,
    /// It is a file or a folder, or a socket with no hardware behind it.
    NotSerial,
    /// It was working, and vanished.
    Lost,
    /// The far end closed a network connection.
    HungUp,
    /// Anything else, in the system's words.
    Other(String),
}

impl Fault {
    /// What to do about it, as a sentence.
    pub fn cure(&self) -> String {
        let cure = match self {
            Self::Missing if cfg!(target_os = "linux") => {
                "Plug it in or start socat; `bridgecrew ports` lists the names. \
                 If a USB adapter vanishes as it is plugged in, remove the brltty package."
            }
            Self::Missing => "Plug it in; `bridgecrew ports` lists the names.",
            Self::Forbidden { group: Some(group) } => {
                return format!("Run `sudo usermod -aG {group} $USER`, then log in again.");
            }
            Self::Forbidden { group: None } => {
                "Run the host as the device's owner, or give the device to a group that you \
                 are in, usually dialout."
            }
            Self::Busy => {
                "Quit the other host or terminal program that holds it, or stop ModemManager."
            }
            Self::LoginTerminal => "Start socat again, or stop the getty on that port.",
            Self::NotSerial => "`bridgecrew ports` lists the serial devices.",
            Self::Lost => "It will reopen by itself when it is back.",
            Self::HungUp => "Connect again.",
            Self::Other(_) => "Check the device and its settings.",
        };
        cure.to_owned()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Missing => "no such device",
            Self::Forbidden { .. } => "permission denied",
            Self::Busy => "busy, in use by another program",
            Self::LoginTerminal => "in use by a login session",
            Self::NotSerial => "not a serial device",
            Self::Lost => "disconnected",
            Self::HungUp => "hung up",
            Self::Other(words) => words,
        })
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::Missing,
            ErrorKind::PermissionDenied => Self::Forbidden { group: None },
            ErrorKind::ResourceBusy => Self::Busy,
            ErrorKind::IsADirectory => Self::NotSerial,
            _ => Self::Other(error.to_string()),
        }
    }
}
