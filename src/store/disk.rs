//! Atomic, durable writes: a crash or power cut never leaves a partial file or loses the old one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Makes a folder and its parents, and waits until they are on the disk.
pub(super) fn make_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<_> = (folder.ancestors())
        .take_while(|folder| !folder.exists())
        .collect();
    fs::create_dir_all(folder)?;
    missing.into_iter().for_each(flush_name);
    Ok(())
}

/// Writes a temporary file in the folder of `path`. Persisting it renames it into place atomically.
pub(super) fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut draft = NamedTempFile::new_in(folder_of(path))?;
    draft.as_file_mut().write_all(bytes)?;
    Ok(draft)
}

/// Removes the drafts that a killed host has left in a folder.
pub(super) fn remove_drafts(folder: &Path) {
    let is_draft = |path: &PathBuf| {
        (path.file_name()).is_some_and(|name| name.as_encoded_bytes().starts_with(b".tmp"))
    };
    for draft in super::files_in(folder).filter(is_draft) {
        let _ = fs::remove_file(draft);
    }
}

/// Replaces a file, and waits until the new one is on the disk.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = draft(path, bytes)?;
    draft.as_file().sync_all()?;
    put_in_place(draft, path)
}

/// Like `replace`, but keeps a differing old file as its next [`old_copy`], and returns that path.
pub(super) fn replace_keeping_old(path: &Path, bytes: &[u8]) -> io::Result<Option<PathBuf>> {
    let draft = draft(path, bytes)?;
    draft.as_file().sync_all()?;
    let is_different = |old: fs::Metadata| {
        old.len() != bytes.len() as u64 || !fs::read(path).is_ok_and(|old| old == bytes)
    };
    let old = match fs::metadata(path) {
        Ok(old) if !old.is_file() => return Err(io::Error::other("that is not a file")),
        old => old.is_ok_and(is_different),
    };
    let aside = old.then(|| set_aside(path, |number| old_copy(path, number)));
    let aside = aside.transpose()?;
    put_in_place(draft, path).map(|()| aside)
}

/// Where a replaced file is kept: `ambush.save` becomes `ambush-old1.save`, then `ambush-old2.save`.
pub(super) fn old_copy(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-old{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// Renames a file to the first of `name(1)`, `name(2)`... that is free.
pub(super) fn set_aside(path: &Path, name: impl Fn(u32) -> PathBuf) -> io::Result<PathBuf> {
    let free = (1..u32::MAX).map(name).find(|name| !name.exists());
    let free = free.ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    flush_name(&free);
    Ok(free)
}

/// Syncs a file and its directory entry to the disk.
pub(super) fn flush(path: &Path) -> io::Result<()> {
    File::options().write(true).open(path)?.sync_all()?;
    flush_name(path);
    Ok(())
}

fn put_in_place(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.persist(path).map_err(|failure| failure.error)?;
    flush_name(path);
    Ok(())
}

/// Syncs the folder that holds `path`, which makes a new name durable. Windows and some network file
/// systems cannot sync a folder, so errors are ignored.
pub(super) fn flush_name(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn folder_of(path: &Path) -> PathBuf {
    Path::new(".").join(path.parent().unwrap_or(Path::new("")))
}
