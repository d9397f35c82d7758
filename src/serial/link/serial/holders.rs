//! Finds the process that is using a device, as far as `/proc` shows.
//!
//! The system lets two processes read one port, and each then gets only some of the keys.

use std::fs;
use std::iter::successors;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use crate::common::text;
use crate::serial::link::Holder;

/// What `/proc/ID/stat` says, which any user may read.
pub(super) struct Process {
    id: i32,
    pub name: String,
    /// It has ended, and its parent has not yet noticed.
    pub is_zombie: bool,
    parent: i32,
    /// The device number of its controlling terminal, or 0.
    terminal: u64,
    in_foreground: bool,
}

impl Process {
    pub(super) fn with_id(id: i32) -> Option<Self> {
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        let (name, fields) = stat.split_once('(')?.1.rsplit_once(") ")?;
        let fields: Vec<_> = fields.split(' ').collect();
        let &[state, parent, group, _session, terminal, foreground] = fields.first_chunk()?;
        Some(Self {
            id,
            name: text::printable(name),
            is_zombie: state == "Z",
            parent: parent.parse().ok()?,
            terminal: terminal.parse().ok()?,
            in_foreground: group == foreground,
        })
    }

    fn all() -> impl Iterator<Item = Self> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        entries.filter_map(|entry| Self::with_id(entry.file_name().to_str()?.parse().ok()?))
    }

    /// Whether it has `device` open for reading. Only root can see this for another user's process.
    fn can_read(&self, device: &Path) -> bool {
        let descriptors = fs::read_dir(format!("/proc/{}/fd", self.id));
        let mut reads = false;
        for descriptor in descriptors.into_iter().flatten().flatten() {
            let target = fs::read_link(descriptor.path()).unwrap_or_default();
            // The creator of a pty, such as socat, holds the slave open only to keep it alive.
            if target.ends_with("ptmx") && device.starts_with("/dev/pts") {
                return false;
            }
            // The link's own permissions tell how the file was opened.
            reads |= target == device && descriptor.metadata().is_ok_and(|m| m.mode() & 0o400 != 0);
        }
        reads
    }

    fn into_holder(self, is_login: bool) -> Holder {
        Holder {
            name: self.name,
            id: self.id,
            is_login,
            lock: None,
        }
    }
}

/// The process that would compete for what is typed on `device`.
pub(super) fn find(device: &str) -> Option<Holder> {
    let (path, us) = (fs::canonicalize(device).ok()?, std::process::id() as i32);
    let number = device_number(device)?;
    let lineage: Vec<_> =
        successors(Process::with_id(us), |child| Process::with_id(child.parent)).collect();
    let (logins, others): (Vec<_>, Vec<_>) = Process::all().partition(|p| p.terminal == number);
    // A login's terminal is free to use if we were started from it, or if its shell is running `sleep`.
    let lends = |login: &Process| login.id == us || (login.in_foreground && login.name == "sleep");
    if logins.iter().any(lends) {
        return None;
    }
    if let Some(login) = logins.into_iter().next() {
        return Some(login.into_holder(true));
    }
    // Skip our ancestors, which may hold the port on purpose, and our window, which inherits it.
    let is_ours = |other: &Process| other.parent == us || lineage.iter().any(|p| p.id == other.id);
    let mut rivals = others.into_iter().filter(|other| !is_ours(other));
    let rival = rivals.find(|other| other.can_read(&path))?;
    Some(rival.into_holder(false))
}

/// Whether some process has `device` as its controlling terminal.
/// This matters because a dead socat's pty number is reused by the next terminal window to open.
pub(crate) fn is_login_terminal(device: &str) -> bool {
    device_number(device).is_some_and(|number| Process::all().any(|p| p.terminal == number))
}

fn device_number(device: &str) -> Option<u64> {
    let number = fs::metadata(device).ok()?.rdev();
    (number != 0).then_some(number)
}
