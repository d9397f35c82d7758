//! Why a link is down, and what to do about it.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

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
    /// Another program holds it, and that program could not be identified.
    Busy,
    /// The given process holds it.
    Held(Holder),
    /// Its hardware cannot run at this speed.
    Speed(u32),
    /// It has become the terminal of somebody's login session.
    LoginTerminal,
    /// It is a file or a folder, or a serial device node with no hardware behind it.
    NotSerial,
    /// It was working, and vanished.
    Lost,
    /// The far end closed a network connection.
    HungUp,
    /// A server that was dialled is not there, for this reason.
    Unreachable(String),
    /// Anything else, in the system's words.
    Other(String),
}

/// A process that is using a device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holder {
    /// Its program, in printable ASCII.
    pub name: String,
    /// Its process id.
    pub id: i32,
    /// Whether the device is its controlling terminal, as it is for a login or a getty.
    pub is_login: bool,
    /// The lock file that names it, if that is the only sign of it.
    pub lock: Option<PathBuf>,
}

impl Holder {
    fn cure(&self) -> String {
        match (self.name.as_str(), &self.lock) {
            _ if self.is_login => "Log out there, and stop any getty on that port, as in \
                `sudo systemctl mask --now serial-getty@ttyS0`."
                .to_owned(),
            ("bridgecrew", _) => "Quit the other host or `bridgecrew term`.".to_owned(),
            ("ModemManager", _) => "Run `sudo systemctl stop ModemManager`.".to_owned(),
            (_, Some(lock)) => format!("Quit it, or if it has no port, delete {}.", lock.display()),
            (_, None) => "Quit it.".to_owned(),
        }
    }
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
            Self::Held(holder) => return holder.cure(),
            Self::Speed(_) => {
                "Set the terminal and the port to another speed, or use another adapter."
            }
            Self::LoginTerminal => "Start socat again, or stop the getty on that port.",
            Self::NotSerial => "`bridgecrew ports` lists the serial devices.",
            Self::Lost => "It will reopen by itself when it is back.",
            Self::HungUp => "Connect again.",
            Self::Unreachable(_) => {
                "Check the terminal server and its address. It will be dialled again."
            }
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
            Self::Held(Holder {
                name, id, is_login, ..
            }) => {
                let login = if *is_login { "a login session, " } else { "" };
                return write!(f, "busy, in use by {login}{name} (process {id})");
            }
            Self::Speed(rate) => return write!(f, "the adapter cannot run at {rate} baud"),
            Self::LoginTerminal => "in use by a login session",
            Self::NotSerial => "not a serial device",
            Self::Lost => "disconnected",
            Self::HungUp => "hung up",
            Self::Other(words) | Self::Unreachable(words) => words,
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
