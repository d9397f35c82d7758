//! Opening a serial device on Linux and macOS.

use std::fs::{self, File, TryLockError};
use std::io::{self, IsTerminal};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::Path;
use std::time::SystemTime;

use nix::fcntl::OFlag;
use nix::sys::termios::{self, InputFlags, SetArg};
use nix::unistd::Group;
use serialport::SerialPort;

use crate::link::{Fault, SerialSpec};

/// `serialport` can block in a write for good, so bytes go through a descriptor of our own.
pub type Stream = File;

/// Whether `device` could be opened now. Its settings are left alone.
pub fn check(device: &str) -> Result<(), Fault> {
    open_stream(device).map(drop)
}

pub fn open(spec: &SerialSpec) -> Result<(Box<dyn SerialPort>, Stream), Fault> {
    let stream = open_stream(&spec.device)?;
    let mut builder = super::builder(spec);
    // macOS refuses to set a speed on a pty.
    if cfg!(target_os = "macos") && fs::canonicalize(&spec.device).is_ok_and(|p| is_pty(&p)) {
        builder = builder.baud_rate(0);
    }
    let port = builder.open_native().map_err(io::Error::from)?;
    // Opening took a lock, which dies with this process, and set the exclusive flag, which on a
    // pty would outlive a killed host and shut its user out. Closing a clone clears just the flag.
    drop(port.try_clone_native().map_err(io::Error::from)?);
    if spec.line.framing.is_seven_bit() {
        strip_top_bit(&stream).map_err(io::Error::from)?;
    }
    Ok((Box::new(port), stream))
}

fn open_stream(device: &str) -> Result<File, Fault> {
    let opened = File::options()
        .read(true)
        .write(true)
        .custom_flags((OFlag::O_NONBLOCK | OFlag::O_NOCTTY).bits())
        .open(device);
    let file = opened.map_err(|error| match Fault::from(error) {
        Fault::Forbidden { .. } => Fault::Forbidden {
            group: group_with_access(device),
        },
        fault => fault,
    })?;
    if !file.is_terminal() {
        return Err(Fault::NotSerial);
    }
    match file.try_lock() {
        Ok(()) => file.unlock()?,
        Err(TryLockError::WouldBlock) => return Err(Fault::Busy),
        Err(TryLockError::Error(error)) => return Err(error.into()),
    }
    Ok(file)
}

/// Lets the driver recognise XON and XOFF whatever their parity bit.
fn strip_top_bit(stream: &File) -> nix::Result<()> {
    let mut settings = termios::tcgetattr(stream)?;
    settings.input_flags.insert(InputFlags::ISTRIP);
    termios::tcsetattr(stream, SetArg::TCSANOW, &settings)
}

/// The group whose members may read and write `device`, unless that is root's.
fn group_with_access(device: &str) -> Option<String> {
    let metadata = fs::metadata(device).ok()?;
    let group = Group::from_gid(metadata.gid().into()).ok()??;
    (metadata.mode() & 0o060 == 0o060 && metadata.gid() != 0).then_some(group.name)
}

fn is_pty(path: &Path) -> bool {
    path.starts_with("/dev/pts") || path.to_string_lossy().starts_with("/dev/ttys")
}

/// When `device` was made, if it is a symbolic link to a pty.
pub fn pty_link_made(device: &str) -> Option<SystemTime> {
    fs::read_link(device).ok().filter(|path| is_pty(path))?;
    fs::symlink_metadata(device).ok()?.modified().ok()
}

/// Whether some process has `device` as its controlling terminal, as far as `/proc` tells.
/// A dead socat's pty number goes to the next terminal window that anyone opens.
pub fn is_login_terminal(device: &str) -> bool {
    const TERMINAL_FIELD: usize = 4;
    let Ok(metadata) = fs::metadata(device) else {
        return false;
    };
    let processes = fs::read_dir("/proc").into_iter().flatten();
    let terminal_of = |process: fs::DirEntry| -> Option<u64> {
        let stat = fs::read_to_string(process.path().join("stat")).ok()?;
        let (_, fields) = stat.rsplit_once(") ")?;
        fields.split(' ').nth(TERMINAL_FIELD)?.parse().ok()
    };
    let mut terminals = processes.flatten().filter_map(terminal_of);
    metadata.rdev() != 0 && terminals.any(|terminal| terminal == metadata.rdev())
}
