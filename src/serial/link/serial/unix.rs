//! Opening a serial device on Linux and macOS.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::Path;
use std::time::SystemTime;

use nix::fcntl::OFlag;
use nix::sys::termios::{self, ControlFlags, InputFlags, SetArg};
use nix::unistd::Group;
use serialport::SerialPort;

use super::holders;
pub(crate) use super::holders::is_login_terminal;
use super::lock_file::{self, LockFile};
use super::marks::Marks;
use crate::serial::link::{Fault, SerialSpec};

/// The slowest speed of FTDI's chips. Linux's driver accepts less, and reports it as set.
const FTDI_SLOWEST: u32 = 184;

/// A write through `serialport` can block for ever, so I/O uses our own non-blocking descriptor.
pub(super) struct Stream {
    pub file: File,
    marks: Marks,
    _lock: Option<LockFile>,
}

impl Stream {
    pub(super) fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        match self.marks.decode(&mut buffer[..count]) {
            0 if count > 0 => Err(ErrorKind::WouldBlock.into()),
            decoded => Ok(decoded),
        }
    }

    pub(super) fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }
}

/// Whether `device` could be opened now. Its settings are left alone.
pub fn check(device: &str) -> Result<(), Fault> {
    open_if_free(device).map(drop)
}

pub(super) fn open(spec: &SerialSpec) -> Result<(Box<dyn SerialPort>, Stream), Fault> {
    let file = open_if_free(&spec.device)?;
    let (path, rate) = (fs::canonicalize(&spec.device)?, spec.line.baud.rate());
    if rate < FTDI_SLOWEST && is_ftdi(&path) {
        return Err(Fault::Speed(rate));
    }
    // macOS refuses any termios call once the speed is set, and refuses a speed on a pty.
    let speed_comes_last = cfg!(target_os = "macos");
    let builder = super::builder(spec).baud_rate(if speed_comes_last { 0 } else { rate });
    let mut port = builder.open_native().map_err(io::Error::from)?;
    // Opening took a lock, which ends with this process, and set the exclusive flag. On a pty that flag
    // would outlive a killed host and lock the user out. Closing a clone clears only the flag.
    drop(port.try_clone_native().map_err(io::Error::from)?);
    finish_settings(&file).map_err(io::Error::from)?;
    if speed_comes_last && !is_pty(&path) {
        port.set_baud_rate(rate).map_err(|_| Fault::Speed(rate))?;
    }
    let stream = Stream {
        file,
        marks: Marks::default(),
        // No lock file for a pty: one left by a killed host would block the next user of that pty number.
        _lock: (!is_pty(&path)).then(|| LockFile::take(&path)).flatten(),
    };
    Ok((Box::new(port), stream))
}

/// Opens `device`, unless another program has it.
fn open_if_free(device: &str) -> Result<File, Fault> {
    let opened = open_stream(device);
    // A getty's port often denies permission too. Report the getty, since joining a group would not help.
    if matches!(opened, Ok(_) | Err(Fault::Busy | Fault::Forbidden { .. }))
        && let Some(holder) = holders::find(device).or_else(|| lock_file::owner(device))
    {
        return Err(Fault::Held(holder));
    }
    opened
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

/// Applies the termios settings that `serialport` has no API for.
fn finish_settings(file: &File) -> nix::Result<()> {
    let mut settings = termios::tcgetattr(file)?;
    // Bad characters and BREAKs are to be marked, where the driver would drop them or give NUL.
    settings.input_flags |= InputFlags::PARMRK | InputFlags::INPCK;
    settings.input_flags -= InputFlags::IGNPAR;
    // Dropping DTR at PORT RESET would hang up a modem, and take some terminals off line.
    settings.control_flags -= ControlFlags::HUPCL;
    termios::tcsetattr(file, SetArg::TCSANOW, &settings)
}

fn is_ftdi(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let driver = Path::new("/sys/class/tty").join(name).join("device/driver");
    fs::read_link(driver).is_ok_and(|driver| driver.ends_with("ftdi_sio"))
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

/// The modification time of `device`, if it is a symbolic link to a pty.
pub(crate) fn pty_link_made(device: &str) -> Option<SystemTime> {
    fs::read_link(device).ok().filter(|path| is_pty(path))?;
    fs::symlink_metadata(device).ok()?.modified().ok()
}
