//! UUCP lock files, by which minicom, Kermit and cu claim a port: `LCK..ttyS0` holds a process id.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use nix::errno::Errno;
use nix::sys::signal::kill;
use nix::unistd::Pid;

use super::holders::Process;
use crate::serial::link::Holder;

/// A system keeps its locks in the first of these that it has.
const FOLDERS: [&str; 3] = ["/var/lock", "/var/spool/lock", "/var/spool/uucp"];

/// Larger than any real lock file.
const MAX_BYTES: u64 = 256;

/// Our claim on a port, given up when this is dropped.
pub(super) struct LockFile(PathBuf);

impl LockFile {
    /// Claims a device in place of any stale lock, if this user may write there.
    pub(super) fn take(device: &Path) -> Option<Self> {
        let path = path_for(device)?;
        if live_owner(&path).is_none() {
            let _ = fs::remove_file(&path);
        }
        let mut file = File::create_new(&path).ok()?;
        let lock = Self(path);
        let text = format!("{:10}\n", std::process::id());
        file.write_all(text.as_bytes()).ok().map(|()| lock)
    }
}

impl Drop for LockFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

/// The living process that has locked `device`, by this name or by its real one.
pub(super) fn owner(device: &str) -> Option<Holder> {
    let names = [fs::canonicalize(device).ok()?, device.into()];
    names.iter().find_map(|name| live_owner(&path_for(name)?))
}

fn path_for(device: &Path) -> Option<PathBuf> {
    let name = device.to_str()?.strip_prefix("/dev/")?.replace('/', "_");
    let folder = FOLDERS.into_iter().map(Path::new).find(|f| f.is_dir())?;
    Some(folder.join(format!("LCK..{name}")))
}

fn live_owner(lock: &Path) -> Option<Holder> {
    let metadata = fs::symlink_metadata(lock).ok();
    metadata.filter(|metadata| metadata.is_file() && metadata.len() <= MAX_BYTES)?;
    let text = fs::read_to_string(lock).ok()?;
    let id: i32 = text.split_whitespace().next()?.parse().ok()?;
    let process = Process::with_id(id);
    let is_alive = id > 0
        && kill(Pid::from_raw(id), None) != Err(Errno::ESRCH)
        && !process.as_ref().is_some_and(|process| process.is_zombie);
    // In a container, a new host often gets the same process id as the killed host that left the lock.
    (is_alive && id as u32 != std::process::id()).then(|| Holder {
        name: process.map_or("a program".to_owned(), |process| process.name),
        id,
        is_login: false,
        lock: Some(lock.to_owned()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lock_that_names_another_living_process_counts() {
        let lock = tempfile::NamedTempFile::new().unwrap();
        let owner_of = |text: String| {
            fs::write(&lock, text).unwrap();
            live_owner(lock.path()).map(|holder| holder.id)
        };
        let parent = nix::unistd::getppid().as_raw();
        assert_eq!(owner_of(format!("{parent:10}\n")), Some(parent));
        assert_eq!(owner_of(format!("{parent} minicom ann\n")), Some(parent));
        let (ours, dead) = (std::process::id().to_string(), i32::MAX.to_string());
        for stale in ["", "rubbish", "0", "-1", &ours, &dead] {
            assert_eq!(owner_of(stale.to_owned()), None, "{stale}");
        }
    }
}
