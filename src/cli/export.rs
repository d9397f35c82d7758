//! `bridgecrew export`: writes out the files that are built into the program.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use include_dir::{Dir, DirEntry, File, include_dir};

static SHIPPED: [(&str, Dir); 4] = [
    ("assets", include_dir!("$CARGO_MANIFEST_DIR/assets")),
    ("scenarios", include_dir!("$CARGO_MANIFEST_DIR/scenarios")),
    ("wiring", include_dir!("$CARGO_MANIFEST_DIR/wiring")),
    ("docs", include_dir!("$CARGO_MANIFEST_DIR/docs")),
];

const EXAMPLES: &str = "\
Examples:
  bridgecrew export kit
  bridgecrew host kit/scenarios/training.toml
  bridgecrew host --wiring kit/wiring/vt100.toml

The terminal program for old PCs is kit/wiring/dos/CREWTERM.COM.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Options {
    /// The folder to write in. A file that is there already is never replaced
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
}

pub(super) fn run(options: &Options) -> Result<()> {
    let (mut count, mut kept) = (0, Vec::new());
    for (name, dir) in &SHIPPED {
        for file in files(dir) {
            let path = options.folder.join(name).join(file.path());
            match write_new(&path, file.contents())
                .with_context(|| format!("cannot write {}", path.display()))?
            {
                true => count += 1,
                false => kept.push(path.display().to_string()),
            }
        }
    }
    writeln!(
        io::stdout(),
        "{count} files are in scenarios, wiring, docs and assets under {}",
        options.folder.display()
    )?;
    ensure!(
        kept.is_empty(),
        "these differ from the shipped files, and were left alone: {}",
        kept.join(", ")
    );
    Ok(())
}

fn files<'a>(dir: &'a Dir) -> Vec<&'a File<'a>> {
    let within = |entry: &'a DirEntry| match entry {
        DirEntry::Dir(dir) => files(dir),
        DirEntry::File(file) => vec![file],
    };
    dir.entries().iter().flat_map(within).collect()
}

/// Writes a file unless it exists, and says whether it now holds `contents`.
fn write_new(path: &Path, contents: &[u8]) -> io::Result<bool> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    match fs::File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            Ok(fs::read(path)? == contents)
        }
        file => file?.write_all(contents).map(|()| true),
    }
}
