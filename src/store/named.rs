//! The saves that the GM names, in the `saves` folder or anywhere else.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::save::{self, EXTENSION};
use super::trail::Trail;
use super::{Store, describe, files_in, find};
use crate::game::{FileName, Saveable};
use crate::text;

/// How many saves a list shows.
const LISTED: usize = 20;

fn folder(store: &Store) -> PathBuf {
    store.folder.join("saves")
}

/// Writes a save, and says where. An older one of that name is kept under another.
pub(super) fn write<G: Saveable>(store: &Store, name: &FileName, game: &G) -> Result<String> {
    let path = find(name, &folder(store), EXTENSION);
    if path.exists() {
        save::ensure_ours(&path).context("Nothing was saved")?;
    }
    let mut game = game.clone();
    game.drop_secrets();
    let write = || -> Result<_> {
        fs::create_dir_all(folder(store))?;
        let draft = save::draft(&path, &game, &Trail::default())?;
        draft.as_file().sync_all()?;
        let aside = path.exists().then(|| set_aside(&path)).transpose()?;
        draft.persist(&path).map_err(|failure| failure.error)?;
        Ok(aside)
    };
    let aside = write().map_err(super::cause);
    let aside = aside.with_context(|| format!("Cannot write {}", path.display()))?;
    let aside = aside.map(|aside| format!(" The older save of that name is now {aside}."));
    Ok(format!(
        "Saved turn {} in {}.{}",
        game.progress().turn,
        // The data folder's own place would differ between two runs of one script.
        path.strip_prefix(&store.folder).unwrap_or(&path).display(),
        aside.unwrap_or_default()
    ))
}

/// Renames a save to the first name like its own that is free.
fn set_aside(path: &Path) -> Result<String> {
    let beside = |name: &str| path.with_file_name(format!("{name}.{EXTENSION}"));
    let mut names = (1u32..).map(|copy| format!("{}-old{copy}", stem(path)));
    let name = (names.find(|name| !beside(name).exists())).context("no name is free")?;
    fs::rename(path, beside(&name))?;
    Ok(name)
}

pub(super) fn read<G: Saveable>(store: &Store, name: &FileName) -> Result<G> {
    let path = find(name, &folder(store), EXTENSION);
    if let FileName::Bare(name) = name
        && !path.exists()
    {
        let names: Vec<_> = all(store).map(|path| stem(&path)).collect();
        let guess = text::nearest(name, names.iter().map(String::as_str));
        let guess = guess.map_or(String::new(), |guess| format!(" Did you mean {guess}?"));
        bail!("There is no save called {name}.{guess} RESTORE alone lists them");
    }
    Ok(save::read(&path)?.1)
}

/// The latest saves, one a line.
pub(super) fn list(store: &Store) -> String {
    let mut saves: Vec<_> = all(store)
        .map(|path| (stem(&path), save::label(&path).ok()))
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

fn all(store: &Store) -> impl Iterator<Item = PathBuf> + use<> {
    files_in(&folder(store)).filter(|path| path.extension().is_some_and(|end| end == EXTENSION))
}

fn stem(path: &Path) -> String {
    (path.file_stem().unwrap_or_default().to_string_lossy()).into_owned()
}
