//! The options that say which ports a host has.

use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgMatches, Args, Command, FromArgMatches, value_parser};

use crate::serial::link::SerialSpec;
use crate::serial::wiring::{self, ListenAddress, MAX_PORTS, Port, Wiring};

#[derive(Args)]
struct Flags {
    /// A terminal's serial port: DEV[,BAUD[,8N1[,xonxoff|rtscts|none]]], where DEV may be a terminal
    /// server's tcp://HOST:PORT. Repeat it; ports count
    /// from 0 in the order given [default settings: 9600,8N1,xonxoff]
    #[arg(long, value_name = "DEV", value_parser = port)]
    port: Vec<Port>,
    /// Make N virtual ports and print their device names (Unix)
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=MAX_PORTS as i64))]
    pty: Option<u8>,
    /// A GM's terminal besides this one, written like --port
    #[arg(long, value_name = "DEV", value_parser = port)]
    gm: Vec<Port>,
    /// Take telnet and raw TCP terminals, from this machine only unless ADDR is given; 0.0.0.0 is every network
    #[arg(long, value_name = "[ADDR:]PORT")]
    listen: Option<ListenAddress>,
    /// Read ports and their stations from a TOML file; they are numbered first. `bridgecrew export` writes examples
    #[arg(long, value_name = "FILE")]
    wiring: Option<PathBuf>,
}

fn port(text: &str) -> Result<Port> {
    text.parse::<SerialSpec>()?.try_into()
}

/// The flags, with `--port` and `--pty` merged in the order given, which a derive can't do.
#[derive(Default)]
pub(super) struct PortOptions {
    file: Option<PathBuf>,
    added: Wiring,
}

impl PortOptions {
    pub(super) fn into_wiring(self) -> Result<Wiring> {
        let file = self.file.as_deref().map(wiring::load).transpose()?;
        let mut wiring = file.unwrap_or_default();
        wiring.ports.extend(self.added.ports);
        wiring.listen = self.added.listen.or(wiring.listen);
        wiring.check()?;
        Ok(wiring)
    }
}

impl FromArgMatches for PortOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let flags = Flags::from_arg_matches(matches)?;
        let mut ports = flags.port;
        let places = matches.indices_of("port").into_iter().flatten();
        let before = places.filter(|&place| Some(place) < matches.index_of("pty"));
        let (at, count) = (before.count(), flags.pty.unwrap_or(0).into());
        ports.splice(at..at, vec![Port::default(); count]);
        ports.extend(flags.gm.into_iter().map(|port| Port { gm: true, ..port }));
        let listen = flags.listen;
        Ok(Self {
            file: flags.wiring,
            added: Wiring {
                ports,
                listen,
                ..Wiring::default()
            },
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl Args for PortOptions {
    fn augment_args(command: Command) -> Command {
        Flags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Flags::augment_args_for_update(command)
    }
}
