//! A lock file that keeps a game's folder to one host. The OS releases it however the process ends.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::disk;

const NAME: &str = "lock";

pub(super) struct Lock {
    path: PathBuf,
    file: Handle,
}

/// The state of the lock file, which a user may delete, with its folder, in the middle of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LockState {
    Held,
    Removed,
    /// It was deleted, and another host has since created its own lock there.
    Replaced,
}

impl Lock {
    /// Creates the folder if need be, and locks it. Returns `None` if another host holds the lock.
    pub(super) fn take(folder: &Path) -> io::Result<Option<Self>> {
        disk::make_folder(folder)?;
        let path = folder.join(NAME);
        let file = File::create(&path)?;
        // Any other error means that the file system has no locks, so carry on without one.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Ok(None);
        }
        let file = Handle::from_file(file)?;
        Ok(Some(Self { path, file }))
    }

    /// Whether a host has this folder locked.
    pub(super) fn is_taken(folder: &Path) -> bool {
        File::open(folder.join(NAME))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    pub(super) fn state(&self) -> LockState {
        match Handle::from_path(&self.path) {
            Ok(file) if file != self.file => LockState::Replaced,
            Err(error) if error.kind() == io::ErrorKind::NotFound => LockState::Removed,
            _ => LockState::Held,
        }
    }
}
