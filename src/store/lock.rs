//! Keeps a game's folder to one host. The system lets go when the process ends, however it ends.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::disk;

const NAME: &str = "lock";

/// A locked folder.
pub(super) struct Lock {
    path: PathBuf,
    file: Handle,
}

/// What has become of a lock's file, since anyone may delete a folder in the middle of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LockState {
    Held,
    Removed,
    /// It was removed, and another host has made the folder its own.
    Replaced,
}

impl Lock {
    /// Makes the folder if need be, and locks it unless another host has.
    pub(super) fn take(folder: &Path) -> io::Result<Option<Self>> {
        disk::make_folder(folder)?;
        let path = folder.join(NAME);
        let file = File::create(&path)?;
        // Any other failure means a file system without locks, where play must go on.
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
