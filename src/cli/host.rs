//! `bridgecrew host`, and `bridgecrew` by itself.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};

use super::games;
use super::port_options::PortOptions;
use super::tour::{self, Outing};
use crate::games::bridge::{Bridge, Start};
use crate::host::live::{self, Config};
use crate::media::display::WindowOptions;
use crate::media::sound::SoundOptions;
use crate::starship::scenario::Difficulty;
use crate::store::terminals::{self, Remembered};
use crate::store::{Autosaver, Plan, Store};

const TRAINING: &str = "training";

#[derive(Args)]
pub(super) struct Options {
    /// A name from `bridgecrew scenarios`, or a scenario file [default: training]
    scenario: Option<String>,
    /// Go on with the tour of duty of this name, or start it: officers, ship and story last between missions
    #[arg(long, value_name = "NAME", value_parser = tour::name, conflicts_with = "resume")]
    tour: Option<String>,
    /// Run the clock at once; otherwise a host with ports waits for the GM's RESUME
    #[arg(long)]
    start: bool,
    /// Go on with the last hosted game, whatever its scenario; frozen unless --start
    #[arg(long)]
    resume: bool,
    /// With --resume, go on with this game instead; the host lists unfinished ones as it starts
    #[arg(long = "game", value_name = "NUMBER", requires = "resume")]
    number: Option<u32>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten, next_help_heading = "Ports")]
    ports: PortOptions,
}

#[derive(Args)]
pub(super) struct GameOptions {
    /// easy, normal or hard [default: the scenario's own]
    #[arg(long, value_name = "LEVEL", value_parser = super::difficulty)]
    difficulty: Option<Difficulty>,
    /// Open the GM's window, which shows the truth. Keep it off the projector
    #[arg(long)]
    gm_window: bool,
    #[command(flatten)]
    host: HostOptions,
}

/// What the bridge and the campaign both take.
#[derive(Args)]
pub(super) struct HostOptions {
    /// The length of a turn, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 2000)]
    #[arg(value_parser = value_parser!(u64).range(1..=3_600_000))]
    turn_ms: u64,
    /// The random seed [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The folder for games, saves, macros and logs [default: your user data folder]
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Open no window for the main console
    #[arg(long, help_heading = "Main console")]
    headless: bool,
    #[command(flatten)]
    window: WindowOptions,
    #[command(flatten)]
    sound: SoundOptions,
}

impl HostOptions {
    pub(super) fn config(&self, ports: PortOptions, resumes: bool) -> Result<Config> {
        let data = super::data_folder(self.data.clone())?;
        // The game can go on without them, so a fault is only mentioned.
        let terminals = resumes.then(|| {
            terminals::read(&data)
                .map_err(|error| super::complain(&error))
                .ok()
        });
        Ok(Config {
            gm_window: false,
            terminals: terminals.flatten().unwrap_or_default(),
            wiring: ports.into_wiring()?,
            turn: Duration::from_millis(self.turn_ms),
            store: Store::new(data),
            window: (!self.headless).then(|| self.window.clone()),
            sound: self.sound.is_on(),
        })
    }
}

impl From<GameOptions> for Options {
    fn from(game: GameOptions) -> Self {
        Self {
            scenario: None,
            tour: None,
            start: true,
            resume: false,
            number: None,
            game,
            ports: PortOptions::default(),
        }
    }
}

pub(super) fn run(options: Options) -> Result<()> {
    let game = options.game;
    let mut config = game
        .host
        .config(options.ports, options.resume || options.tour.is_some())?;
    config.gm_window = game.gm_window;
    let start = if options.start || (config.wiring.is_empty() && !options.resume) {
        Start::Running
    } else {
        Start::Lobby
    };
    let (store, missions) = (config.store.clone(), games::missions(game.difficulty));
    let wired = config.wiring.seats().map(|(seat, _)| seat).collect();
    let seed = game.host.seed.unwrap_or_else(super::new_seed);
    if let Some(name) = &options.tour {
        let start = if options.start {
            Start::Running
        } else {
            Start::Lobby
        };
        let outing = Outing {
            name,
            scenario: options.scenario.as_deref(),
            difficulty: game.difficulty,
            seed,
            start,
            wired,
        };
        return live::run(tour::open(&store, &outing, |_| {})?, config);
    }
    if options.resume {
        let mut resumed = games::resume(&store, options.number)?;
        resumed.game.reopen(start, &wired);
        let stored = resumed.game.take_term_settings();
        config
            .terminals
            .all
            .extend(stored.map(|(seat, settings)| Remembered {
                seat,
                device: None,
                settings,
            }));
        return live::run(Autosaver::resume(resumed, store, missions), config);
    }
    let name = options.scenario.as_deref().unwrap_or(TRAINING);
    let (scenario, findings) = super::load(name, game.difficulty)?;
    games::mention_unfinished(&store)?;
    writeln!(io::stdout(), "Hosting {name} with --seed {seed}")?;
    write!(io::stdout(), "{}", findings.for_gm())?;
    let game = Bridge::new(scenario, seed, start);
    live::run(Autosaver::new(game, store, Plan::Host, missions), config)
}
