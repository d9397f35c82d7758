//! `bridgecrew run`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{ArgGroup, Args};

use super::tour::{self, Outing};
use crate::common::files;
use crate::games::bridge::{self, Bridge, Start};
use crate::host::script;
use crate::media::sound::Tape;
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
    #[arg(required_unless_present = "tour")]
    scenario: Option<String>,
    /// Play as part of the tour of duty of this name, which is kept in the data folder
    #[arg(long, value_name = "NAME", value_parser = tour::name)]
    tour: Option<String>,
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
    /// The folder for the recording, saves, macros and logs [default: a temporary one, or for --tour your user data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Write the game's sound to this file, at two seconds a turn, for up to 5400 turns
    #[arg(long, value_name = "FILE.wav")]
    sound: Option<PathBuf>,
}

pub(super) fn run(options: Options) -> Result<()> {
    let alone = options
        .scenario
        .as_deref()
        .filter(|_| options.tour.is_none());
    let loaded = alone
        .map(|name| super::load(name, options.difficulty))
        .transpose()?;
    if let Some((_, findings)) = &loaded {
        let _ = write!(io::stderr(), "{}", findings.for_gm());
    }
    let script = options
        .script
        .as_deref()
        .map(read_script)
        .transpose()?
        .unwrap_or_default();
    let mut tape = blank_tape(&options)?;
    // Saving every turn takes many times longer than playing it.
    let plan = Plan::Script {
        rewinds: bridge::may_rewind(&script::typed(&script)?),
        recorded: options.data.is_some(),
    };
    let temporary;
    let store = Store::new(match options.data {
        Some(folder) => folder,
        None if options.tour.is_some() => super::data_folder(None)?,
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
    let is_automatic = options.crew.is_some();
    let prepare = |game: &mut Bridge| {
        if is_automatic {
            game.automate();
        }
    };
    let game = if let Some((scenario, _)) = loaded {
        let mut game = Bridge::new(scenario, seed, Start::Running);
        prepare(&mut game);
        Autosaver::new(
            game,
            store.clone(),
            plan,
            super::missions(options.difficulty),
        )
    } else {
        let (name, scenario) = (
            options.tour.as_deref().unwrap_or_default(),
            options.scenario.as_deref(),
        );
        let outing = Outing {
            name,
            scenario,
            difficulty: options.difficulty,
            seed,
            start: Start::Running,
            wired: Default::default(),
        };
        tour::open(&store, &outing, prepare)?
    };
    let played = script::play(game, &script, is_automatic, &store, &mut out, tape.as_mut());
    let played = played.and_then(|()| Ok(out.flush()?));
    let Some(tape) = tape else {
        return played;
    };
    // A new error, so that even a closed pipe counts as a failure.
    played.map_err(|why| anyhow!("{why:#}. No sound was written"))?;
    tape.write()
}

/// The tape for `--sound`, if that was given.
fn blank_tape(options: &Options) -> Result<Option<Tape>> {
    let Some(path) = &options.sound else {
        return Ok(None);
    };
    let scenario = options.scenario.as_deref().map(Path::new);
    let mut inputs = options.script.as_deref().into_iter().chain(scenario);
    ensure!(
        !path.is_file()
            || !inputs.any(|input| same_file::is_same_file(input, path).unwrap_or(false)),
        "--sound would replace {}, which this run reads: name another file",
        path.display()
    );
    Tape::new(path).map(Some)
}

/// A script's text, from a file or from standard input.
pub(super) fn read_script(path: &Path) -> Result<String> {
    if path == Path::new("-") {
        files::read_from("standard input", io::stdin(), script::MAX_BYTES)
    } else {
        files::read_text(path, script::MAX_BYTES)
    }
}
