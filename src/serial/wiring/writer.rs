//! Writes a wiring file for the terminals that `setup` has found.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use toml::Value;

use super::file::VERSION;
use crate::serial::link::SerialSpec;

/// Writes a wiring file with each device and its label, and returns the file's path. If `path` exists, a
/// number is added to the name.
pub fn write_new(path: &Path, ports: &[(SerialSpec, &str)]) -> Result<PathBuf> {
    let mut text = format!(
        "# Written by `bridgecrew setup`. wiring/README.md has the other keys, such as stations.\n\n\
         version = {VERSION}\n"
    );
    for (SerialSpec { device, line }, label) in ports {
        text += &format!("\n[[port]]\ndevice = {}\n", Value::from(device.as_str()));
        if !label.is_empty() {
            text += &format!("label = {}\n", Value::from(*label));
        }
        text += &format!(
            "baud = {}\nframing = \"{}\"\n",
            line.baud.rate(),
            line.framing
        );
    }

    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let (mut name, mut copy) = (path.to_owned(), 1);
    loop {
        match File::create_new(&name).and_then(|mut file| file.write_all(text.as_bytes())) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => copy += 1,
            // Include the text in the error, so that the user can save it without running setup again.
            written => {
                return written.map(|()| name).with_context(|| {
                    format!("cannot write this in {}:\n\n{text}\n", path.display())
                });
            }
        }
        name = path.with_file_name(format!("{stem}-{copy}.toml"));
    }
}
