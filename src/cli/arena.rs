//! `bridgecrew arena`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum, value_parser};

use super::port_options::PortOptions;
use crate::games::arena::{Arena, MAX_BOTS, Settings};
use crate::host::live::{self, Config};
use crate::media::display::WindowOptions;
use crate::media::sound::SoundOptions;
use crate::store::Store;

/// How many bots fight when there is no way for a program to join.
const SHOW_BOTS: u16 = 6;

const EXAMPLES: &str = "\
Examples:
  bridgecrew arena --bots 6                        watch a fight
  bridgecrew arena --example python > ship.py      a ship to start from
  bridgecrew arena --bots 1 --listen 2323 --start  try it on a bot...
  python3 ship.py localhost 2323                   ...from a new shell
  bridgecrew arena --listen 0.0.0.0:2323 --port /dev/ttyUSB0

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
    /// Start matches unasked, and let ships in at any time; otherwise RESUME starts each
    #[arg(long)]
    start: bool,
    /// The most rounds in a match
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// Quit after N matches
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    matches: Option<u32>,
    /// How long a result is shown before the arena goes on or quits
    #[arg(long, value_name = "SECONDS", default_value_t = 10)]
    pause: u16,
    /// The length of a round, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 500)]
    #[arg(value_parser = value_parser!(u32).range(1..=3_600_000))]
    turn_ms: u32,
    /// The random seed [default: a new one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Taken as `host` takes it, though the arena keeps nothing there
    #[arg(long, value_name = "DIR", hide = true)]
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

pub(super) fn run(options: Options) -> Result<()> {
    if let Some(language) = options.example {
        let source = match language {
            Language::Python => include_str!("../../assets/arena/ship.py"),
            Language::Qbasic => include_str!("../../assets/arena/SHIP.BAS"),
        };
        return Ok(io::stdout().write_all(source.as_bytes())?);
    }
    let wiring = options.ports.into_wiring()?;
    let is_show = wiring.listen.is_none() && wiring.ports.iter().all(|port| port.gm);
    let settings = Settings {
        seed: options.seed.unwrap_or_else(super::new_seed),
        bots: options.bots.unwrap_or(if is_show { SHOW_BOTS } else { 0 }),
        rounds: options.rounds,
        open: options.start || is_show,
        pause: u32::from(options.pause) * 1000 / options.turn_ms,
        matches: options.matches,
    };
    ensure!(
        !is_show || settings.bots >= 2,
        "a fight needs two ships: give --bots 2 or more, or let programs in with --listen or --port"
    );
    let config = Config {
        gm_window: false,
        terminals: Default::default(),
        wiring,
        turn: Duration::from_millis(options.turn_ms.into()),
        store: Store::new(super::data_folder(options.data)?),
        window: (!options.headless).then_some(options.window),
        sound: options.sound.is_on(),
    };
    writeln!(
        io::stdout(),
        "Hosting the arena with --seed {}",
        settings.seed
    )?;
    live::run(Arena::new(settings), config)
}
