//! The command line.

mod arena;
mod campaign;
mod check;
mod export;
mod games;
mod host;
mod manual;
mod port_options;
mod ports;
mod probe;
mod replay;
mod run;
mod setup;
mod term;
mod tour;

pub use games::missions;

use std::io::{self, Write};
use std::panic;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Error, Result};
use clap::{Arg, CommandFactory, Parser, Subcommand};

use crate::games::bridge::Bridge;
use crate::media::display;
use crate::serial::tty;
use crate::starship::scenario::{self, Difficulty, Findings, Scenario};
use crate::store;

/// The exit status that Rust gives a panic.
const PANICKED: u8 = 101;

const EXAMPLES: &str = "\
Examples:
  bridgecrew                  play the training mission at this terminal
  bridgecrew host --pty 2     try two officers with no hardware
  bridgecrew host --port /dev/ttyUSB0 --port /dev/ttyUSB1,2400,7E1
  bridgecrew setup            find the terminals, and write a wiring file
  bridgecrew host --help       all about hosting; each command has this
  bridgecrew export kit       the guides are then in kit/docs

Your user data folder is ~/.local/share/bridgecrew on Linux;
docs/saves.md gives it for other systems.";

const HOST_EXAMPLES: &str = "\
Examples:
  bridgecrew host skirmish --pty 2 --difficulty easy
  bridgecrew host mine.toml --port /dev/ttyUSB0,2400,7E1
  bridgecrew host --port COM3 --port COM4,2400,7E1
  bridgecrew host --listen 0.0.0.0:2323
  bridgecrew host --wiring party.toml --resume
  bridgecrew host --wiring party.toml --tour fridays

This terminal is the GM's: HELP lists its commands, and QUIT ends the
game. `bridgecrew ports` lists the serial devices.";

/// A co-operative starship game for RS-232 dumb terminals and a projector.
///
/// With no command it plays the training mission, with this terminal as GM and whole crew.
#[derive(Parser)]
#[command(name = "bridgecrew", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    game: host::GameOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Host a game for a crew at terminals
    #[command(after_help = HOST_EXAMPLES)]
    Host(host::Options),
    /// Play a script at full speed, with no devices, and print the transcript
    Run(run::Options),
    /// Host a hidden war that lasts many evenings, or forecast one of its planets
    Campaign(Box<campaign::Options>),
    /// Show a recorded game
    Replay(replay::Options),
    /// Check scenario, complication, campaign and wiring files
    #[command(
        after_help = "Examples:\n  bridgecrew check mine.toml party.toml\n  bridgecrew check mine.toml --map mine.png"
    )]
    Check(check::Options),
    /// List the shipped scenarios
    #[command(
        after_help = "Example:\n  bridgecrew scenarios\n\nTo play one, give its name to host."
    )]
    Scenarios,
    /// List this machine's serial devices, or find a terminal's settings
    #[command(
        after_help = "Examples:\n  bridgecrew ports\n  bridgecrew ports --probe /dev/ttyUSB0"
    )]
    Ports(ports::Options),
    /// Find every terminal's speed and parity, and write a wiring file
    Setup(setup::Options),
    /// Be an officer's smart terminal, and a relay on a daisy chain
    Term(term::Options),
    /// Host the arena, in which programs fly the ships
    Arena(arena::Options),
    /// Write out the shipped scenarios, wiring examples, CREWTERM.COM and docs
    Export(export::Options),
    /// Print a script that completes these commands in a shell
    #[command(after_help = "Example:\n  source <(bridgecrew completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(after_help = "Example:\n  bridgecrew man | man -l -")]
    Man,
    #[command(name = display::WINDOW_SUBCOMMAND, hide = true)]
    WindowProcess,
}

/// Does what the program's arguments say.
pub fn main() -> ExitCode {
    tty::enable_ansi();
    let status = panic::catch_unwind(run_command).unwrap_or(ExitCode::from(PANICKED));
    if status != ExitCode::SUCCESS {
        tty::keep_on_screen();
    }
    status
}

fn run_command() -> ExitCode {
    // Windows leaves wildcards for the program to expand.
    let cli = match Cli::try_parse_from(wild::args_os()) {
        Ok(cli) => cli,
        Err(usage) => {
            let _ = usage.print();
            return ExitCode::from(usage.exit_code() as u8);
        }
    };
    let outcome = match cli.command {
        None => host::run(cli.game.into()),
        Some(Command::Host(options)) => host::run(options),
        Some(Command::Run(options)) => run::run(options),
        Some(Command::Campaign(options)) => campaign::run(*options),
        Some(Command::Replay(options)) => replay::run(options),
        Some(Command::Check(options)) => check::run(&options),
        Some(Command::Scenarios) => list_scenarios(),
        Some(Command::Ports(options)) => ports::run(options),
        Some(Command::Setup(options)) => setup::run(options),
        Some(Command::Term(options)) => term::run(options),
        Some(Command::Arena(options)) => arena::run(options),
        Some(Command::Export(options)) => export::run(&options),
        Some(Command::Completions { shell }) => manual::completions(&Cli::command(), shell),
        Some(Command::Man) => manual::man(&Cli::command()),
        Some(Command::WindowProcess) => display::window_process(),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            complain(&error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn list_scenarios() -> Result<()> {
    for (name, summary) in scenario::shipped() {
        writeln!(io::stdout(), "{name:<12} {summary}")?;
    }
    Ok(())
}

/// Loads and validates a scenario. The findings are problems that do not prevent play.
fn load(name_or_path: &str, difficulty: Option<Difficulty>) -> Result<(Scenario, Findings)> {
    let mut scenario = scenario::load(name_or_path)?;
    let findings = Bridge::vet(&scenario)?;
    scenario.story.difficulty = difficulty.unwrap_or(scenario.story.difficulty);
    Ok((scenario, findings))
}

fn difficulty(typed: &str) -> Result<Difficulty, &'static str> {
    let mut levels = Difficulty::NAMED.into_iter();
    let found = levels.find(|(name, _)| name.eq_ignore_ascii_case(typed));
    found
        .map(|(_, level)| level)
        .ok_or("choose easy, normal or hard")
}

fn data_folder(given: Option<PathBuf>) -> Result<PathBuf> {
    given.map_or_else(store::default_folder, Ok)
}

/// Hides the second crew's window options from the help of a command that opens only one window.
fn one_window(option: Arg) -> Arg {
    let is_for_two =
        ["second_window_position", "shared_window"].contains(&option.get_id().as_str());
    if is_for_two {
        option.hide(true)
    } else {
        option
    }
}

/// A seed short enough to copy by hand.
fn new_seed() -> u64 {
    rand::random::<u32>().into()
}

fn complain(error: &Error) {
    let _ = writeln!(io::stderr(), "bridgecrew: {error:#}");
}

/// A closed pipe, as in `bridgecrew run ... | head`, does not count as a failure.
fn is_closed_pipe(error: &Error) -> bool {
    let error = error.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
