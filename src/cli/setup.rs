//! `bridgecrew setup`: finds the terminal on each port, and writes a wiring file.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use crossbeam_channel::{Receiver, bounded};

use super::ports;
use crate::serial::link::{Bell, Fault, Link, Pace, SerialSpec, Watch};
use crate::serial::wiring::{self, Finder, MAX_PORTS, Stage};

/// How often the ports are polled.
const TICK: Duration = Duration::from_millis(20);

/// Once every speed is known, stop waiting for names after this long with no progress on any port.
const NAME_WAIT: Duration = Duration::from_secs(30);

/// How long to wait at the end for output to reach the terminals.
const FAREWELL: Duration = Duration::from_secs(5);

const EXAMPLES: &str = "\
Examples:
  bridgecrew setup                          choose among this machine's ports
  bridgecrew setup COM3 COM4 --file us.toml
  bridgecrew host --wiring party.toml       then play";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Options {
    /// The serial devices to listen on [default: ask]
    #[arg(value_name = "DEV")]
    devices: Vec<String>,

    /// The wiring file to write. One that is there already is never replaced: the new one gets a number
    #[arg(long, value_name = "FILE", default_value = "party.toml")]
    file: PathBuf,

    /// The longest that it waits for players, in seconds
    #[arg(long, value_name = "SECONDS", default_value_t = 600, value_parser = value_parser!(u64).range(1..=86_400))]
    wait: u64,
}

struct Port {
    finder: Finder,
    /// What the link was opened with.
    spec: SerialSpec,
    link: Option<Link>,
    /// The last status printed for this port.
    told: String,
}

pub(super) fn run(options: Options) -> Result<()> {
    let (lines, out) = (read_lines(), &mut io::stdout());
    let mut devices = options.devices;
    if devices.is_empty() {
        devices = choose(&ports::usable()?, &lines, out)?;
    }
    ensure!(devices.len() <= MAX_PORTS, "the limit is {MAX_PORTS} ports");
    writeln!(
        out,
        "Ask each player to press Enter, once a second, until asked for a name.\n\
         If the question is garbled, they should type their name anyway.\n\
         Press Enter here to stop waiting.\n"
    )?;
    let mut ports: Vec<_> = devices.into_iter().map(Port::new).collect();
    listen(&mut ports, Duration::from_secs(options.wait), &lines, out)?;

    let (found, missing): (Vec<_>, Vec<_>) =
        ports.iter().partition(|port| port.finder.found().is_some());
    for Port { spec, .. } in missing {
        let device = &spec.device;
        writeln!(
            out,
            "{device} is left out. For the cause: bridgecrew ports --probe {device}"
        )?;
    }
    ensure!(
        !found.is_empty(),
        "no terminal was found, so no file was written"
    );
    let names = ports::stable_names(&Vec::from_iter(
        found.iter().map(|port| port.spec.device.as_str()),
    ));
    let wired = found.iter().zip(names).filter_map(|(port, device)| {
        let line = port.finder.found()?;
        Some((SerialSpec { device, line }, port.finder.name()))
    });
    report(&Vec::from_iter(wired), &options.file, out)
}

fn report(wired: &[(SerialSpec, &str)], file: &Path, out: &mut impl Write) -> Result<()> {
    writeln!(out, "\nPort Player            Speed      Device")?;
    for (number, (SerialSpec { device, line }, name)) in wired.iter().enumerate() {
        writeln!(
            out,
            "{number:>4} {name:<16} {:>6} {}  {device}",
            line.baud.rate(),
            line.framing
        )?;
    }
    let written = wiring::write_new(file, wired)?;
    if written != file {
        writeln!(
            out,
            "\n{} is there already, and is left alone.",
            file.display()
        )?;
    }
    Ok(writeln!(
        out,
        "\nWrote {0}. To play: bridgecrew host --wiring {0}",
        written.display()
    )?)
}

/// Reads lines from standard input on a thread, until the input ends.
fn read_lines() -> Receiver<String> {
    let (sender, lines) = bounded(0);
    thread::spawn(move || {
        io::stdin()
            .lines()
            .map_while(Result::ok)
            .try_for_each(|line| sender.send(line))
    });
    lines
}

/// Asks the user which devices to use. Some may be a modem or a UPS, which must not be sent text.
fn choose(
    devices: &[String],
    lines: &Receiver<String>,
    out: &mut impl Write,
) -> Result<Vec<String>> {
    ensure!(
        !devices.is_empty(),
        "no serial device can be opened; `bridgecrew ports` says why"
    );
    for (number, device) in (1..).zip(devices) {
        writeln!(out, "{number:>3}  {device}")?;
    }
    loop {
        write!(
            out,
            "Which have terminals? Type their numbers, or press Enter for all: "
        )?;
        out.flush()?;
        let line = lines
            .recv()
            .ok()
            .context("no ports were chosen: name them after `setup`")?;
        let pick = |word: &str| devices.get(word.parse::<usize>().ok()?.checked_sub(1)?);
        let words = line
            .split([' ', ','])
            .map(str::trim)
            .filter(|word| !word.is_empty());
        match words.map(pick).collect::<Option<Vec<_>>>() {
            Some(picked) => {
                let is_picked = |device: &&String| picked.is_empty() || picked.contains(device);
                return Ok(devices.iter().filter(is_picked).cloned().collect());
            }
            None => writeln!(out, "The numbers are 1 to {}.", devices.len())?,
        }
    }
}

fn listen(
    ports: &mut [Port],
    wait: Duration,
    lines: &Receiver<String>,
    out: &mut impl Write,
) -> Result<()> {
    let (bell, started) = (Bell::new()?, Instant::now());
    let mut news_at = started;
    while started.elapsed() < wait && lines.try_recv().is_err() {
        for port in ports.iter_mut() {
            port.tend();
            let state = port.state();
            if state != port.told {
                writeln!(out, "{}: {state}", port.spec.device)?;
                (port.told, news_at) = (state, Instant::now());
            }
        }
        let is_done = |port: &Port| {
            matches!(
                port.finder.stage(),
                Stage::Ready | Stage::Chain | Stage::Looped
            )
        };
        let is_found = |port: &Port| is_done(port) || port.finder.found().is_some();
        if ports.iter().all(is_done)
            || (ports.iter().all(is_found) && news_at.elapsed() >= NAME_WAIT)
        {
            break;
        }
        let (links, read, write) = (ports.iter().flat_map(|port| &port.link), true, false);
        bell.wait(
            &Vec::from_iter(links.map(|link| Watch { link, read, write })),
            Some(Instant::now() + TICK),
        );
    }

    let give_up = Instant::now() + FAREWELL;
    while ports.iter_mut().any(Port::is_sending) && Instant::now() < give_up {
        thread::sleep(TICK);
    }
    Ok(())
}

impl Port {
    fn new(device: String) -> Self {
        let finder = Finder::new(Instant::now());
        let line = finder.listening();
        Self {
            finder,
            spec: SerialSpec { device, line },
            link: None,
            told: String::new(),
        }
    }

    fn tend(&mut self) {
        // A device can be open only once, so close the old link before opening it with new settings.
        if std::mem::replace(&mut self.spec.line, self.finder.listening()) != self.spec.line {
            self.link = None;
        }
        let link =
            (self.link).get_or_insert_with(|| Link::serial(self.spec.clone(), Pace::default()));
        link.tend();
        match link.fault() {
            Some(Fault::Speed(_) | Fault::Other(_)) if self.finder.stage() == Stage::Searching => {
                self.finder.pass_over()
            }
            Some(_) => {}
            None => {
                link.send(&self.finder.take_output());
                let mut buffer = [0; 256];
                let count = link.read(&mut buffer);
                self.finder.receive(&buffer[..count], Instant::now());
                self.finder.tick(Instant::now());
            }
        }
    }

    fn is_sending(&mut self) -> bool {
        self.tend();
        (self.link.as_ref())
            .is_some_and(|link| link.drained_at().is_none_or(|at| at > Instant::now()))
    }

    fn state(&self) -> String {
        let fault = self.link.as_ref().and_then(Link::fault);
        let line = self.finder.found().unwrap_or_default();
        let (rate, framing) = (line.baud.rate(), line.framing);
        match (fault, self.finder.stage()) {
            (None | Some(Fault::Speed(_) | Fault::Other(_)), Stage::Searching) => {
                "keys heard; keep pressing Enter".to_owned()
            }
            (Some(fault), _) => format!("{fault}. {}", fault.cure()),
            (_, Stage::Silent) => "listening".to_owned(),
            (_, Stage::Naming) => format!("{rate} baud; asking for a name"),
            (_, Stage::Checking) => format!("{}; asking them to type ok", self.finder.name()),
            (_, Stage::Ready) => format!("{}, at {rate} {framing}", self.finder.name()),
            (_, Stage::Chain) => format!("a daisy chain, at {rate} {framing}"),
            (_, Stage::Looped) => {
                "hears its own output: the cable is looped back, or the far end echoes".to_owned()
            }
        }
    }
}
