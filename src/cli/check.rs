//! `bridgecrew check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use crate::common::files;
use crate::contract::{FileName, Game};
use crate::games::bridge::{Bridge, Start};
use crate::games::campaign;
use crate::media::display;
use crate::serial::wiring;
use crate::starship::scenario::Findings;
use crate::starship::scenario::{Scenario, complication};
use crate::store;

const MAP_SEED: u64 = 1;
const MAP_SIZE: (u32, u32) = (1280, 720);

#[derive(Args)]
pub(super) struct Options {
    /// Scenario, complication, campaign and wiring files, or the names of shipped scenarios
    #[arg(required = true, value_name = "FILE")]
    files: Vec<String>,
    /// Also draw the scenario's true map, as it starts, to this picture
    #[arg(long, value_name = "FILE.png", value_parser = png_name)]
    map: Option<PathBuf>,
}

pub(super) fn run(options: &Options) -> Result<()> {
    ensure!(
        options.map.is_none() || options.files.len() == 1,
        "--map draws one scenario: name only one"
    );
    let mut faulty = 0;
    for name in &options.files {
        let verdict = check(name).and_then(|(kind, findings)| {
            let _ = write!(io::stderr(), "{}", findings.list_warnings());
            findings.ensure_sound().map(|()| kind)
        });
        match verdict {
            // Ignore a closed stdout, so that the exit status still reports the check's result.
            Ok(kind) => drop(writeln!(io::stdout(), "{name}: ok ({kind})")),
            Err(error) => {
                super::complain(&error);
                faulty += 1;
            }
        }
    }
    // A map helps to find a fault, so it is drawn for any scenario that can be played.
    if let Some(file) = &options.map {
        match super::load(&options.files[0], None) {
            Ok((scenario, _)) => draw_map(scenario, file)?,
            Err(_) => ensure!(
                faulty > 0,
                "--map needs a scenario, and {} is not one",
                options.files[0]
            ),
        }
    }
    let checked = options.files.len();
    ensure!(faulty == 0, "{faulty} of {checked} checked had a fault");
    Ok(())
}

/// Returns the file's kind and its findings. Fails if the file cannot be loaded at all.
fn check(name: &str) -> Result<(&'static str, Findings)> {
    if wiring::is_wiring_file(Path::new(name)) {
        wiring::load(Path::new(name)).map(|_| ("wiring", Findings::default()))
    } else if campaign::is_campaign_file(name) {
        campaign::findings(name).map(|findings| ("campaign", findings))
    } else if let Some(text) = files::read_text(Path::new(name), complication::MAX_BYTES)
        .ok()
        .filter(|text| complication::is_one(text))
    {
        Bridge::vet_complication(name, &text).map(|findings| ("complication", findings))
    } else {
        super::load(name, None).map(|(_, findings)| ("scenario", findings))
    }
}

fn png_name(typed: &str) -> Result<PathBuf, &'static str> {
    typed
        .to_ascii_lowercase()
        .ends_with(".png")
        .then(|| typed.into())
        .ok_or("the picture's name must end in .png")
}

fn draw_map(scenario: Scenario, file: &Path) -> Result<()> {
    let overview = Bridge::new(scenario, MAP_SEED, Start::Lobby)
        .overview()
        .unwrap_or_default();
    let png = display::snapshot(&overview.into(), MAP_SIZE)?;
    let (file, note) = store::picture(Path::new(""), &FileName::Path(file.to_owned()), &png)?;
    Ok(writeln!(
        io::stdout(),
        "Wrote {}, as --seed {MAP_SEED} starts it.{note}",
        file.display()
    )?)
}
