//! `bridgecrew campaign`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Error, Result, ensure};
use clap::{Args, Subcommand};

use super::host::HostOptions;
use super::port_options::PortOptions;
use crate::games::campaign::forecast::Conditions;
use crate::games::campaign::{self, Campaign, State};
use crate::host::live;
use crate::host::script;
use crate::starship::scenario::Difficulty;
use crate::store::Stored;
use crate::store::{CampaignFile, Store};

const EXAMPLES: &str = "\
Examples:
  bridgecrew campaign            start the shipped one, or go on with it
  bridgecrew campaign --pty 3    the same, with three virtual ports
  bridgecrew campaign --new --human FLEET,RAIDERS
  bridgecrew campaign forecast clans=25000 temperature=50 tax=10";

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub(super) struct Options {
    #[command(subcommand)]
    tool: Option<Tool>,
    /// A campaign file to start from [default: the shipped War of the Hatching]
    campaign: Option<String>,
    /// Start afresh. Any campaign in the data folder is set aside, not lost
    #[arg(long)]
    new: bool,
    /// Go on with the campaign in the data folder, which is the default if there is one
    #[arg(long, conflicts_with = "new")]
    resume: bool,
    /// The sides that people play in a new campaign, or none [default: the file's]
    #[arg(long, value_name = "SIDE,...", value_delimiter = ',')]
    human: Option<Vec<String>>,
    /// How well the computer's sides play: easy, normal or hard [default: normal, or as before]
    #[arg(long, value_name = "LEVEL", value_parser = super::difficulty)]
    difficulty: Option<Difficulty>,
    /// Bring the officers of this tour of duty to the war's battles
    #[arg(long, value_name = "NAME", value_parser = super::tour::name)]
    tour: Option<String>,
    /// Play a script, as run does, in a temporary data folder unless given one; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["port", "pty", "gm", "listen", "wiring"])]
    script: Option<PathBuf>,
    #[command(flatten)]
    host: HostOptions,
    #[command(flatten, next_help_heading = "Ports")]
    ports: PortOptions,
}

#[derive(Subcommand)]
enum Tool {
    /// Work out a planet's next turn
    Forecast {
        /// The keys are clans, temperature, tax, factories, mines, natives, native-tax, government, race,
        /// happiness and native-happiness. Unless given, temperature is 50 and government 5
        #[arg(value_name = "KEY=VALUE")]
        conditions: Vec<String>,
    },
}

pub(super) fn run(mut options: Options) -> Result<()> {
    if let Some(Tool::Forecast { conditions }) = &options.tool {
        let conditions = Conditions::default()
            .with(conditions.iter().map(String::as_str))
            .map_err(Error::msg)?;
        return Ok(write!(io::stdout(), "{}", conditions.forecast())?);
    }
    let Some(path) = &options.script else {
        let config = options
            .host
            .config(std::mem::take(&mut options.ports), options.resume)?;
        return live::run(open(&options, &config.store, &mut io::stdout())?, config);
    };
    let script = super::run::read_script(path)?;
    let temporary = tempfile::tempdir().context("cannot make a temporary data folder")?;
    let store = Store::new(
        options
            .host
            .data
            .clone()
            .unwrap_or(temporary.path().to_owned()),
    );
    let mut out = BufWriter::new(io::stdout().lock());
    script::run(
        open(&options, &store, &mut io::stderr())?,
        &script,
        &store,
        &mut out,
    )?;
    Ok(out.flush()?)
}

/// The campaign in the data folder, or a new one.
fn open(options: &Options, store: &Store, notes: &mut impl Write) -> Result<Campaign> {
    let mut file = store.campaign()?;
    let place = file.path().display().to_string();
    let saved = if options.new { None } else { file.read()? };
    let state = match saved {
        Some((mut state, damage)) => {
            check_agrees(options, &state)
                .with_context(|| format!("{place} holds {}", state.describe()))?;
            adjust(options, store, &mut state)?;
            match damage {
                None => writeln!(notes, "Going on with {}, from {place}", state.describe())?,
                Some(why) => writeln!(
                    notes,
                    "{why}, and is set aside. Falling back to the last whole copy: {}",
                    state.describe()
                )?,
            }
            // Writing creates the first autosave if there is none. The first order will report any error.
            let _ = file.write(&state);
            state
        }
        None => {
            ensure!(
                !options.resume,
                "there is no campaign at {place}: leave out --resume to start one"
            );
            start(options, store, &mut file, notes)?
        }
    };
    Ok(Campaign::new(state, Arc::new(Mutex::new(file))))
}

/// Fails if the options describe a different campaign from the stored one.
fn check_agrees(options: &Options, state: &State) -> Result<()> {
    let cure = "Leave that out to go on with it, or add --new to set it aside and start another";
    if let Some(name) = &options.campaign {
        let title = campaign::load(name, 0)?.progress().title;
        ensure!(
            title == state.progress().title,
            "{name} is another campaign. {cure}"
        );
    }
    if let Some(humans) = humans(options) {
        let sides = Some(state.humans().join(",")).filter(|sides| !sides.is_empty());
        let sides = sides.as_deref().unwrap_or("none");
        ensure!(
            state.is_played_by(&humans)?,
            "--human is {sides} there. {cure}"
        );
    }
    let is_same_seed = options.host.seed.is_none_or(|seed| seed == state.seed());
    ensure!(is_same_seed, "it has another --seed. {cure}");
    Ok(())
}

/// Applies the options that may change from one evening to the next.
fn adjust(options: &Options, store: &Store, state: &mut State) -> Result<()> {
    options
        .difficulty
        .into_iter()
        .for_each(|level| state.set_difficulty(level));
    options
        .tour
        .iter()
        .try_for_each(|name| state.enlist(super::tour::company(store, name)?))
}

fn humans(options: &Options) -> Option<Vec<String>> {
    let mut names = options.human.clone()?;
    names.retain(|name| !name.eq_ignore_ascii_case("none"));
    Some(names)
}

fn start(
    options: &Options,
    store: &Store,
    file: &mut CampaignFile<State>,
    notes: &mut impl Write,
) -> Result<State> {
    // The seed is not shown, since it would give away every planet.
    let seed = options.host.seed.unwrap_or_else(rand::random);
    let name = options.campaign.as_deref().unwrap_or(campaign::SHIPPED);
    let mut state = campaign::load(name, seed)?;
    if let Some(humans) = humans(options) {
        state.deal_sides(&humans)?;
    }
    adjust(options, store, &mut state)?;
    if let Some(old) = file.set_aside()? {
        writeln!(notes, "The old campaign is kept as {}", old.display())?;
    }
    file.write(&state)
        .with_context(|| format!("cannot write {}", file.path().display()))?;
    writeln!(
        notes,
        "Starting {}, in {}",
        state.describe(),
        file.path().display()
    )?;
    let findings = campaign::findings(name).unwrap_or_default();
    write!(notes, "{}", findings.for_gm())?;
    Ok(state)
}
