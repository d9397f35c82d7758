//! `bridgecrew run`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{ArgGroup, Args};

use crate::common::files;
use crate::games::bridge::{self, Bridge, Start};
use crate::host::script;
use crate::starship::scenario::Difficulty;
use crate::store::{Autosaver, Plan, Store};

const STEPS: &str = "\
A script has one step a line:
  0: COURSE 900    typed at port 0; it takes its turn
  GM: FREEZE       typed by the GM; it takes none
  wait 5           five turns pass
  # a comment

Examples:
  echo '0: THINGS' | bridgecrew run manual --script -
  bridgecrew run skirmish --crew auto --seed 7";

#[derive(Args)]
#[command(after_help = STEPS, group = ArgGroup::new("players").args(["script", "crew"]).required(true).multiple(true))]
pub(super) struct Options {
    /// A shipped scenario's name, or a scenario file
    scenario: String,
    /// The script; - is standard input
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Give every station to an automatic officer, and play on after the script until the mission ends
    #[arg(long, value_name = "auto", value_parser = ["auto"], ignore_case = true, hide_possible_values = true)]
    crew: Option<String>,
    /// easy, normal or hard [default: the scenario's own]
    #[arg(long, value_name = "LEVEL", value_parser = super::difficulty)]
    difficulty: Option<Difficulty>,
    /// The random seed [default: a new one, shown on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The folder for the recording, saves, macros and logs [default: a temporary one]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

pub(super) fn run(options: Options) -> Result<()> {
    let (scenario, findings) = super::load(&options.scenario, options.difficulty)?;
    let _ = write!(io::stderr(), "{}", findings.for_gm());
    let script = options
        .script
        .as_deref()
        .map(read_script)
        .transpose()?
        .unwrap_or_default();
    // Saving every turn takes many times longer than playing it.
    let plan = Plan::Script {
        rewinds: bridge::may_rewind(&script::typed(&script)?),
        recorded: options.data.is_some(),
    };
    let temporary;
    let store = Store::new(match options.data {
        Some(folder) => folder,
        None => {
            temporary = tempfile::tempdir().context("cannot make a temporary data folder")?;
            temporary.path().to_owned()
        }
    });
    let seed = options.seed.unwrap_or_else(|| {
        let seed = super::new_seed();
        let _ = writeln!(io::stderr(), "Playing with --seed {seed}");
        seed
    });
    let mut out = BufWriter::new(io::stdout().lock());
    let mut game = Bridge::new(scenario, seed, Start::Running);
    let is_automatic = options.crew.is_some();
    if is_automatic {
        game.automate();
    }
    let game = Autosaver::new(
        game,
        store.clone(),
        plan,
        super::missions(options.difficulty),
    );
    if is_automatic {
        script::run_to_end(game, &script, &store, &mut out)?;
    } else {
        script::run(game, &script, &store, &mut out)?;
    }
    Ok(out.flush()?)
}

/// A script's text, from a file or from standard input.
pub(super) fn read_script(path: &Path) -> Result<String> {
    if path == Path::new("-") {
        files::read_from("standard input", io::stdin(), script::MAX_BYTES)
    } else {
        files::read_text(path, script::MAX_BYTES)
    }
}
