//! `bridgecrew arena`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum, value_parser};

use super::port_options::PortOptions;
use crate::common::text;
use crate::games::arena::{self, Arena, Format, MAX_BOTS, Settings, TICKS_A_LIMIT, Tournament};
use crate::host::live::{self, Config};
use crate::media::display::WindowOptions;
use crate::media::sound::SoundOptions;
use crate::store::{ResultsFile, Store};

/// How many bots fight when there is no way for a program to join.
const SHOW_BOTS: u16 = 6;
/// This leaves room in a ship's name for a number.
const LONGEST_BOT: usize = 13;
const FREE_FOR_ALL_MATCHES: u32 = 5;
/// How long a tournament's match is held for a program that has hung up.
const GRACE_MS: u32 = 15_000;

const EXAMPLES: &str = "\
Examples:
  bridgecrew arena --bots 6                        watch a fight
  bridgecrew arena --example python > ship.py      a ship to start from
  bridgecrew arena --bots 1 --listen 2323 --start  try it on a bot...
  python3 ship.py localhost 2323                   ...from a new shell
  bridgecrew arena --listen 0.0.0.0:2323 --port /dev/ttyUSB0
  bridgecrew arena --listen 0.0.0.0:2323 --tournament cup --entrants 8

Each port takes one program. docs/arena.md, which `bridgecrew export`
writes, has the commands and the rules.";

const LISTEN: &str = "Take programs over raw TCP, from this machine only unless ADDR is given; 0.0.0.0 is every network";

#[derive(Args)]
#[command(after_help = EXAMPLES, mut_args = super::one_window)]
#[command(mut_arg("listen", |listen| listen.help(LISTEN)))]
pub(super) struct Options {
    /// Add N built-in opponents [default: none, or 6 if there are no ports]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(..=i64::from(MAX_BOTS)))]
    bots: Option<u16>,
    /// Add one built-in opponent: Terrier, Tortoise, Mayfly, Badger, Heron or Stoat. Red/Heron is of the team Red
    #[arg(long, value_name = "NAME", value_parser = bot_name)]
    bot: Vec<String>,
    /// Wait for N entrants, bots included, and then begin
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=128))]
    entrants: Option<u8>,
    /// Run the tournament of this name, or go on with it
    #[arg(long, value_name = "NAME", value_parser = super::tour::name, help_heading = "Tournament")]
    tournament: Option<String>,
    /// How it is played [default: knock-out]
    #[arg(
        long,
        ignore_case = true,
        requires = "tournament",
        help_heading = "Tournament"
    )]
    format: Option<Format>,
    /// Ships named Team/Ship fly together
    #[arg(long, requires = "tournament", help_heading = "Tournament")]
    teams: bool,
    /// Start matches unasked, and let ships in at any time; otherwise RESUME starts each
    #[arg(long)]
    start: bool,
    /// The most rounds in a match
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// Quit after N matches, or play N in a free-for-all tournament [default there: 5]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    matches: Option<u32>,
    /// How long a result is shown before the arena goes on or quits
    #[arg(long, value_name = "SECONDS", default_value_t = 10)]
    pause: u16,
    /// The length of a round, in milliseconds; 0 plays in lock step, as fast as the programs answer
    #[arg(long, value_name = "N", default_value_t = 500)]
    #[arg(value_parser = value_parser!(u32).range(0..=3_600_000))]
    turn_ms: u32,
    /// In lock step, how long a round waits for a program, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u32).range(10..=3_600_000))]
    limit_ms: u32,
    /// The random seed [default: a new one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The folder for recordings, logs and results [default: your user data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Print an example ship, and do nothing else
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    example: Option<Language>,
    /// Open no window
    #[arg(long, help_heading = "Main console")]
    headless: bool,
    #[command(flatten)]
    window: WindowOptions,
    #[command(flatten)]
    sound: SoundOptions,
    #[command(flatten, next_help_heading = "Ports")]
    ports: PortOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    Python,
    Qbasic,
}

pub(super) fn run(mut options: Options) -> Result<()> {
    if let Some(language) = options.example {
        let source = match language {
            Language::Python => include_str!("../../assets/arena/ship.py"),
            Language::Qbasic => include_str!("../../assets/arena/SHIP.BAS"),
        };
        return Ok(io::stdout().write_all(source.as_bytes())?);
    }
    let wiring = std::mem::take(&mut options.ports).into_wiring()?;
    let is_show = wiring.listen.is_none() && wiring.ports.iter().all(|port| port.gm);
    let store = Store::new(super::data_folder(options.data.take())?);
    let tick_ms = if options.turn_ms == 0 {
        options.limit_ms / TICKS_A_LIMIT
    } else {
        options.turn_ms
    };
    let mut settings = Settings {
        seed: options.seed.unwrap_or_else(super::new_seed),
        bots: bots(&options, is_show)?,
        rounds: options.rounds,
        open: options.start || (is_show && options.tournament.is_none()),
        pause: u32::from(options.pause) * 1000 / tick_ms,
        matches: options.matches,
        entrants: options.entrants.map(usize::from),
        is_lock_step: options.turn_ms == 0,
        grace: GRACE_MS.div_ceil(tick_ms),
        tournament: None,
    };
    let results = options
        .tournament
        .as_ref()
        .map(|name| enter_tournament(name, &options, &store, &mut settings))
        .transpose()?;
    ensure!(
        !is_show
            || settings.bots.len() >= 2
            || settings
                .tournament
                .as_ref()
                .is_some_and(|it| it.champion.is_some()),
        "a fight needs two ships: give --bots 2 or more, or let programs in with --listen or --port"
    );
    if is_show && settings.tournament.is_some() {
        settings.entrants = Some(settings.bots.len());
    }
    let config = Config {
        gm_window: false,
        terminals: Default::default(),
        wiring,
        turn: Duration::from_millis(tick_ms.into()),
        store: store.clone(),
        window: (!options.headless).then_some(options.window),
        sound: options.sound.is_on(),
    };
    writeln!(
        io::stdout(),
        "Hosting the arena with --seed {}",
        settings.seed
    )?;
    let mut arena = Arena::new(settings);
    arena.keep_in(store, results);
    live::run(arena, config)
}

fn bot_name(typed: &str) -> Result<String, String> {
    let name = text::printable(typed.trim());
    match arena::is_bot(&name) && name.len() <= LONGEST_BOT {
        true => Ok(name),
        false => Err(format!(
            "choose from {}, in at most {LONGEST_BOT} characters with any team",
            Vec::from_iter(arena::bot_kinds()).join(", ")
        )),
    }
}

/// The names of the bots. A tournament goes by names, so there a second Heron is `Heron 2`.
fn bots(options: &Options, is_show: bool) -> Result<Vec<String>> {
    let count = options
        .bots
        .unwrap_or(if is_show && options.bot.is_empty() {
            SHOW_BOTS
        } else {
            0
        });
    let all = [options.bot.clone(), arena::bots(count)].concat();
    ensure!(all.len() <= MAX_BOTS.into(), "the limit is {MAX_BOTS} bots");
    let name = |(place, name): (usize, &String)| match all[..place]
        .iter()
        .filter(|other| other.eq_ignore_ascii_case(name))
        .count()
    {
        earlier @ 1.. if options.tournament.is_some() => format!("{name} {}", earlier + 1),
        _ => name.clone(),
    };
    Ok(all.iter().enumerate().map(name).collect())
}

/// Puts the tournament in the settings. One that has begun keeps the rules that it began with.
fn enter_tournament(
    name: &str,
    options: &Options,
    store: &Store,
    settings: &mut Settings,
) -> Result<ResultsFile> {
    let file = store.tournament(name)?;
    let stored: Option<Tournament> = file.read()?;
    let tournament = stored.unwrap_or_else(|| Tournament {
        name: name.to_owned(),
        format: options.format.unwrap_or_default(),
        teams: options.teams,
        matches: options.matches.unwrap_or(FREE_FOR_ALL_MATCHES),
        rounds: settings.rounds,
        seed: settings.seed.to_string(),
        bots: settings.bots.clone(),
        ..Tournament::default()
    });
    let seed = tournament
        .seed
        .parse()
        .with_context(|| format!("{} has a seed that is not a number", file.path().display()))?;
    ensure!(
        options
            .format
            .is_none_or(|format| format == tournament.format)
            && options.seed.is_none_or(|given| given == seed)
            && (tournament.teams || !options.teams),
        "{name} began with another --format, --teams or --seed: leave those out to go on with it, or choose another name"
    );
    writeln!(
        io::stdout(),
        "The tournament's results are kept in {}",
        file.path().display()
    )?;
    (settings.seed, settings.rounds, settings.matches) = (seed, tournament.rounds, None);
    settings.bots = tournament
        .bots
        .iter()
        .take(MAX_BOTS.into())
        .cloned()
        .collect();
    settings.tournament = Some(tournament);
    Ok(file)
}
