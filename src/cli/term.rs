//! `bridgecrew term`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use crossbeam_channel::bounded;

use crate::serial::client::{Endpoint, FunctionKeys, Node, full_screen, plain};
use crate::serial::tty;

const KEYS_FILE: &str = "function-keys.txt";

const EXAMPLES: &str = "\
Examples:
  bridgecrew term --up /dev/ttyUSB0
  bridgecrew term --up /dev/ttyUSB0,19200 --down /dev/ttyUSB1,19200
  bridgecrew term --up COM3
  bridgecrew term --up 192.168.1.5:2323
  echo WHO | bridgecrew term --up /dev/ttyUSB0 --plain";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Options {
    /// The way to the host: DEV[,BAUD[,8N1[,xonxoff|rtscts|none]]], or HOST:PORT for a host with --listen [default settings: 9600,8N1,xonxoff]
    #[arg(long, value_name = "DEV")]
    up: Endpoint,
    /// The port to the next terminal on the chain, smart or dumb, written like --up
    #[arg(long, value_name = "DEV")]
    down: Option<Endpoint>,
    /// Pass text through standard input and output, for a pipe or a relay with no screen
    #[arg(long)]
    plain: bool,
    /// The folder in which function keys are kept [default: your user data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

pub(super) fn run(options: Options) -> Result<()> {
    let Options { up, down, .. } = options;
    ensure!(
        down.as_ref().map(Endpoint::name) != Some(up.name()),
        "--up and --down are both {}; a relay needs two ports",
        up.name()
    );
    // An orderly exit tidies the screen and tells the host.
    let (signals, quit) = bounded(1);
    tty::on_quit(move || _ = signals.send(()))?;
    if options.plain {
        let relays = down.is_some();
        return plain::run(&Node::start(up, down, false)?, relays, &quit);
    }
    full_screen::check()?;
    let folder = super::data_folder(options.data)?;
    let keys = FunctionKeys::load(folder.join(KEYS_FILE))?;
    full_screen::run(&Node::start(up, down, true)?, keys, &quit)
}
