//! F1 to F10, and the file that keeps them. CREWTERM reads the same lines: `F4=SHIELD UP`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use crate::common::files;
use crate::common::text;
use crate::contract::MAX_LINE;

const COUNT: usize = 10;

const DEFAULTS: [&str; 3] = ["WHO", "RECON", "THINGS"];

/// The first line of a file that we write. One written by hand needs none.
const VERSION: &str = "KEYS 1";

/// Each definition appends a line, so leave room for thousands.
const MAX_FILE: u64 = 1 << 20;

/// What each function key types.
#[derive(Debug)]
pub struct FunctionKeys {
    texts: [String; COUNT],
    file: PathBuf,
    /// The keys as loaded at start-up. They belong to the machine, so a wipe restores them.
    loaded: [String; COUNT],
    /// The lines that have been added to the file since then.
    typed: Vec<String>,
}

impl FunctionKeys {
    /// The default keys, as changed by `file` if there is one.
    pub fn load(file: PathBuf) -> Result<Self> {
        let mut texts = [const { String::new() }; COUNT];
        texts[..DEFAULTS.len()].clone_from_slice(&DEFAULTS.map(String::from));
        let name = file.display();
        let content = match file.try_exists() {
            Ok(false) => String::new(),
            _ => files::read_text(&file, MAX_FILE)?,
        };
        let lines = content.split(['\n', '\r']);
        for line in lines
            .map(text::printable)
            .filter(|line| !["", VERSION].contains(&line.trim()))
        {
            let (key, text) = definition(&line)
                .filter(|_| line.len() <= MAX_LINE)
                .with_context(|| {
                    format!("{name}: `{line:.40}` is not like F4=SHIELD UP, or is too long")
                })?;
            text.clone_into(&mut texts[key]);
        }
        Ok(Self {
            loaded: texts.clone(),
            texts,
            file,
            typed: Vec::new(),
        })
    }

    /// Each key's text, F1 first. An unset key's is empty.
    pub(super) fn texts(&self) -> &[String; COUNT] {
        &self.texts
    }

    /// Sets and saves a key. Returns `None` if `line` is not a definition, or else the result of saving.
    pub(super) fn define(&mut self, line: &str) -> Option<Result<()>> {
        let (key, text) = definition(line)?;
        text.clone_into(&mut self.texts[key]);
        let saved = self.append(line);
        self.typed.extend(saved.is_ok().then(|| line.to_owned()));
        Some(saved.with_context(|| self.unwritable()))
    }

    /// Undoes every definition typed since start-up. Fails if they could not be removed from the file.
    pub(super) fn forget_typed(&mut self) -> Result<()> {
        self.texts.clone_from(&self.loaded);
        if !self.typed.is_empty() {
            self.remove_typed().with_context(|| self.unwritable())?;
            self.typed.clear();
        }
        Ok(())
    }

    /// Removes only our own lines, since another terminal or the user may have added others.
    fn remove_typed(&self) -> Result<()> {
        let content = files::read_text(&self.file, MAX_FILE)?;
        let mut lines: Vec<_> = content.split('\n').collect();
        for typed in &self.typed {
            if let Some(at) = lines.iter().rposition(|line| line.trim() == typed.trim()) {
                lines.remove(at);
            }
        }
        let file = fs::canonicalize(&self.file)?;
        let mut new = NamedTempFile::new_in(file.parent().unwrap_or(&file))?;
        new.write_all(lines.join("\n").as_bytes())?;
        new.as_file().sync_all()?;
        new.persist(&file)?;
        Ok(())
    }

    fn unwritable(&self) -> String {
        format!("{} could not be written", self.file.display())
    }

    /// Appending is enough, because later lines override earlier ones.
    fn append(&self, line: &str) -> io::Result<()> {
        self.file.parent().map(fs::create_dir_all).transpose()?;
        let mut file = File::options().create(true).append(true).open(&self.file)?;
        let is_empty = file.metadata()?.len() == 0;
        let heading = if is_empty { VERSION } else { "" };
        write!(file, "{heading}\n{line}")
    }
}

/// The key, counted from 0, and its text.
fn definition(line: &str) -> Option<(usize, &str)> {
    let (name, text) = line.split_once('=')?;
    let key = (0..COUNT).find(|key| name.trim().eq_ignore_ascii_case(&format!("F{}", key + 1)))?;
    Some((key, text.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(content: &[u8]) -> Result<FunctionKeys> {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, content).unwrap();
        FunctionKeys::load(file.path().into())
    }

    #[test]
    fn a_file_as_windows_saves_it_changes_the_defaults() {
        let keys = load("\u{feff}f2 = \r\n\r\nF10=SEND Zoë a=b \r\n\x1a".as_bytes()).unwrap();
        assert_eq!(keys.texts[..3], ["WHO", "", "THINGS"]);
        assert_eq!(keys.texts[9], "SEND Zoe a=b");
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        let error = |content| load(content).unwrap_err().to_string();
        assert!(error(b"F11=WHO").contains("`F11=WHO` is not like"));
        assert!(error(b"KEYS 2\nF1=WHO").contains("`KEYS 2`"));
        assert!(error(b"\xff\xfeF\0").contains("save it again as UTF-8"));
    }

    #[test]
    fn a_key_that_is_set_is_there_next_time() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("new/keys.txt");
        let mut keys = FunctionKeys::load(file.clone()).unwrap();
        assert!(keys.define("FIRE 1").is_none());
        for line in ["F4=SPEED 1", "F5=SPEED 2", "F4=SPEED 3"] {
            keys.define(line).unwrap().unwrap();
        }
        let again = FunctionKeys::load(file).unwrap();
        assert_eq!(again.texts[3..5], ["SPEED 3", "SPEED 2"]);
    }

    #[test]
    fn only_the_keys_that_were_typed_here_are_forgotten() {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, "F4=SHIELD UP\r\n").unwrap();
        let [mut ours, mut other] =
            [(); 2].map(|()| FunctionKeys::load(file.path().into()).unwrap());
        ours.define("F4=MOVE F3 SOL").unwrap().unwrap();
        other.define("F6=WHO").unwrap().unwrap();
        ours.define("F5=END").unwrap().unwrap();
        ours.forget_typed().unwrap();
        assert_eq!(ours.texts[3..5], ["SHIELD UP", ""]);
        let kept = fs::read_to_string(&file).unwrap();
        assert_eq!(kept, "F4=SHIELD UP\r\n\nF6=WHO");
    }
}
