//! Files as the GM names them.

use std::fmt;
use std::path::{Path, PathBuf};

const MAX_NAME: usize = 40;

/// A file that a command reads or writes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileName {
    /// A file in the data folder, and nowhere else. [`FileName::bare`] checks the name.
    Bare(String),
    /// Any file on the host.
    Path(PathBuf),
}

impl FileName {
    /// Validates a bare name, typed with or without `extension`. The error is a message for the user.
    /// Letter case makes no difference, and spaces become dashes.
    pub fn bare(typed: &str, extension: &str) -> Result<Self, String> {
        let words: Vec<_> = typed.split_whitespace().collect();
        let name = words.join("-").to_ascii_lowercase();
        let name = name.strip_suffix(&format!(".{extension}")).unwrap_or(&name);
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        if !name.starts_with(|c: char| c.is_ascii_alphanumeric()) || !name.chars().all(is_plain) {
            Err("A name is letters and digits, and may go on with - _ or a dot.".to_owned())
        } else if name.len() > MAX_NAME {
            Err(format!("A name has at most {MAX_NAME} characters."))
        } else if is_device(name) {
            Err(format!("Windows keeps the name {name} for a device."))
        } else {
            Ok(Self::Bare(name.to_owned()))
        }
    }

    /// What the GM typed: a path if it has a folder or ends in `extension`, and otherwise a bare name.
    pub fn any(typed: &str, extension: &str) -> Result<Self, String> {
        let has_extension = (typed.to_ascii_lowercase()).ends_with(&format!(".{extension}"));
        match has_extension || typed.contains(['/', '\\']) {
            true => Ok(Self::Path(typed.into())),
            false => Self::bare(typed, extension),
        }
    }

    /// The file's path. A bare name is placed in `folder` and given `extension`.
    pub fn within(&self, folder: &Path, extension: &str) -> PathBuf {
        match self {
            Self::Bare(name) => folder.join(format!("{name}.{extension}")),
            Self::Path(path) => path.clone(),
        }
    }
}

fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default();
    matches!(stem, "con" | "prn" | "aux" | "nul")
        || matches!(
            stem.as_bytes(),
            [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
        )
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bare(name) => name.fmt(f),
            Self::Path(path) => path.display().fmt(f),
        }
    }
}
