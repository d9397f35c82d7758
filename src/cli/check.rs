//! `bridgecrew check`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use clap::Args;

use crate::games::campaign;
use crate::serial::wiring;
use crate::starship::scenario::Findings;

#[derive(Args)]
pub(super) struct Options {
    /// Scenario, campaign and wiring files, or the names of shipped scenarios
    #[arg(required = true, value_name = "FILE")]
    files: Vec<String>,
}

pub(super) fn run(options: &Options) -> Result<()> {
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
    } else {
        super::load(name, None).map(|(_, findings)| ("scenario", findings))
    }
}
