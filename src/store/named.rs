//! The saves that the GM names, in the `saves` folder or anywhere else.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::envelope;
use super::trail::Trail;
use super::{Store, cause, describe, disk, files_in, find};
use crate::common::text;
use crate::contract::FileName;
use crate::store::Stored;

const LISTED: usize = 20;

fn folder(store: &Store) -> PathBuf {
    store.folder.join("saves")
}

/// Writes a save, and returns the reply. An older save of that name is renamed, not overwritten.
pub(super) fn write<G: Stored>(store: &Store, name: &FileName, game: &G) -> Result<String> {
    let path = find(name, &folder(store), G::ENVELOPE.extension);
    if path.exists() {
        envelope::ensure_ours::<G>(&path).context("Nothing was saved")?;
    }
    let write = || {
        if let FileName::Bare(_) = name {
            disk::make_folder(&folder(store))?;
        }
        Ok(disk::replace_keeping_old(&path, &to_pass_on(game)?)?)
    };
    let aside = write().map_err(cause);
    let aside = aside.with_context(|| format!("Cannot write {}", path.display()))?;
    let aside = aside.map(|old| format!(" The older save of that name is now {}.", stem(&old)));
    Ok(format!(
        "Saved turn {} in {}.{}",
        game.progress().turn,
        // Print a relative path, so that a script's transcript is the same in any data folder.
        path.strip_prefix(&store.folder).unwrap_or(&path).display(),
        aside.unwrap_or_default()
    ))
}

/// Saves the game in the system's temporary folder, when the host must exit and the data folder cannot
/// be written. Returns a message about the outcome.
pub(super) fn rescue<G: Stored>(game: &G) -> String {
    let (number, extension) = (rand::random::<u32>(), G::ENVELOPE.extension);
    let path = env::temp_dir().join(format!("bridgecrew-{number:08x}.{extension}"));
    let written = to_pass_on(game).and_then(|bytes| Ok(disk::replace(&path, &bytes)?));
    match written.map_err(cause) {
        Ok(()) => format!(
            "It has been kept among the temporary files, so move it somewhere safe. To go on with \
             it: RESTORE {}",
            path.display()
        ),
        Err(why) => format!("Nor could it be kept among the temporary files: {why}"),
    }
}

fn to_pass_on<G: Stored>(game: &G) -> Result<Vec<u8>> {
    let mut game = game.clone();
    game.drop_secrets();
    envelope::seal(&game, &Trail::default())
}

pub(super) fn read<G: Stored>(store: &Store, name: &FileName) -> Result<G> {
    let path = find(name, &folder(store), G::ENVELOPE.extension);
    if let FileName::Bare(name) = name
        && !path.exists()
    {
        let names: Vec<_> = all::<G>(store).map(|path| stem(&path)).collect();
        let guess = text::nearest(name, names.iter().map(String::as_str));
        let guess = guess.map_or(String::new(), |guess| format!(" Did you mean {guess}?"));
        bail!("There is no save called {name}.{guess} RESTORE alone lists them");
    }
    Ok(envelope::read(&path)?.1)
}

pub(super) fn list<G: Stored>(store: &Store) -> String {
    let mut saves: Vec<_> = all::<G>(store)
        .map(|path| (stem(&path), envelope::label::<G>(&path).ok()))
        .collect();
    if saves.is_empty() {
        return "There are no saves. SAVE with a name makes one.".to_owned();
    }
    saves.sort_by_key(|(_, label)| std::cmp::Reverse(label.as_ref().map(|label| label.written)));
    let mut lines = vec!["Saves, newest first:".to_owned()];
    lines.extend(saves.iter().take(LISTED).map(|(name, label)| match label {
        Some(label) => format!("{name:<20} {}", describe(&label.progress)),
        None => format!("{name:<20} damaged, or from a newer Bridge Crew"),
    }));
    if saves.len() > LISTED {
        lines.push(format!("and {} older ones.", saves.len() - LISTED));
    }
    lines.join("\n")
}

fn all<G: Stored>(store: &Store) -> impl Iterator<Item = PathBuf> + use<G> {
    let extension = G::ENVELOPE.extension;
    files_in(&folder(store))
        .filter(move |path| path.extension().is_some_and(|end| end == extension))
}

fn stem(path: &Path) -> String {
    (path.file_stem().unwrap_or_default().to_string_lossy()).into_owned()
}
