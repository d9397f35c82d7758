//! The wiring file. `wiring/README.md` describes each key.

use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail, ensure};
use serde::Deserialize;
use toml::Spanned;

use super::{Device, ListenAddress, Port, Wiring, lights};
use crate::common::files;
use crate::common::text;
use crate::contract::{SeatPlan, Station, Switched, TermSettings};
use crate::serial::link::{Baud, Flow, Framing, LineSettings, Pace};
use crate::serial::types::{AUTO, Types};

/// The format that this program reads. A file that names none is taken to be this one.
pub(super) const VERSION: u32 = 1;

const MAX_BYTES: u64 = 256 * 1024;
pub(super) const MAX_LABEL: usize = 24;
const MAX_LINE_PAUSE_MS: u64 = 2000;

/// The `device` that asks for a virtual port.
const PTY: &str = "pty";

/// Reads and checks a wiring file.
pub fn load(path: &Path) -> Result<Wiring> {
    let text = files::read_text(path, MAX_BYTES)?;
    parse(&path.display().to_string(), &text)
}

fn parse(name: &str, text: &str) -> Result<Wiring> {
    // Check the version first: for a newer file, that is a clearer error than an unknown key.
    let version = files::parse_toml::<Header>(name, text)?.version;
    if let Some(version) = version.filter(|&version| version != VERSION) {
        bail!("{name} is version {version} of the wiring format; this bridgecrew reads {VERSION}");
    }
    let file: File = files::parse_toml(name, text)?;
    let defaults = &file.defaults;
    for (table, entry) in [("defaults", defaults), ("network", &file.network)] {
        ensure!(
            entry.device.is_none()
                && entry.label.is_none()
                && entry.stations.is_none()
                && entry.gm.is_none(),
            "{name}: device, label, stations and gm belong under a [[port]], not [{table}]"
        );
    }
    let (mut types, has_types) = (Types::default(), !file.r#type.is_empty());
    for entry in file.r#type {
        let offset = entry.span().start;
        (types.add(entry.into_inner())).map_err(|error| files::fault(name, text, offset, error))?;
    }

    let ports = file.port.into_iter().map(|entry| {
        let offset = entry.span().start;
        let port = entry.into_inner().into_port(defaults, &types);
        port.map_err(|error| files::fault(name, text, offset, error))
    });
    let mut wiring = Wiring {
        ports: ports.collect::<Result<_>>()?,
        listen: file.listen.map(|listen| listen.0),
        network: (file.network.terminal(&Entry::default(), &types))
            .with_context(|| format!("{name}: [network]"))?,
        types,
        lights: Vec::new(),
    };
    for entry in file.lights {
        let offset = entry.span().start;
        let lights = entry.into_inner().into_lights(&wiring.lights);
        let lights = lights.map_err(|error| files::fault(name, text, offset, error))?;
        wiring.lights.push(lights);
    }
    ensure!(
        !wiring.is_empty()
            || !wiring.lights.is_empty()
            || has_types
            || wiring.network != Port::default(),
        "{name} has no ports; add a [[port]] with a device, or listen"
    );
    wiring.check().context(name.to_owned())?;
    Ok(wiring)
}

/// Whether a file is meant as wiring, rather than as a scenario. It need not be valid wiring.
pub fn is_wiring_file(path: &Path) -> bool {
    let ours = [
        "port", "ports", "listen", "defaults", "network", "type", "lights",
    ];
    let text = files::read_text(path, MAX_BYTES).unwrap_or_default();
    let table: toml::Table = files::parse_toml("", &text).unwrap_or_default();
    ours.iter().any(|&key| table.contains_key(key))
}

#[derive(Deserialize)]
struct Header {
    version: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: Option<u32>,
    listen: Option<Written<ListenAddress>>,
    #[serde(default)]
    defaults: Entry,
    #[serde(default)]
    network: Entry,
    #[serde(default)]
    r#type: Vec<Spanned<toml::Table>>,
    #[serde(default)]
    port: Vec<Spanned<Entry>>,
    #[serde(default)]
    lights: Vec<Spanned<lights::Entry>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    device: Option<String>,
    label: Option<String>,
    stations: Option<Vec<StationCode>>,
    gm: Option<bool>,
    baud: Option<Written<Baud>>,
    framing: Option<Written<Framing>>,
    flow: Option<Written<Flow>>,
    chars_per_second: Option<u32>,
    line_pause_ms: Option<u64>,
    r#type: Option<String>,
    columns: Option<usize>,
    rows: Option<usize>,
    page: Option<usize>,
    panel: Option<bool>,
    upper_case: Option<bool>,
    printer: Option<bool>,
    echo: Option<bool>,
    bs: Option<bool>,
    bell: Option<bool>,
}

impl Entry {
    fn into_port(self, defaults: &Self, types: &Types) -> Result<Port> {
        Ok(Port {
            device: self.device()?,
            label: self.label()?,
            gm: self.gm.unwrap_or(false),
            seat: self.seat()?,
            ..self.terminal(defaults, types)?
        })
    }

    /// All that it says of the terminal and its line.
    fn terminal(&self, defaults: &Self, types: &Types) -> Result<Port> {
        let baud = self.baud.or(defaults.baud).map(|baud| baud.0);
        let framing = self.framing.or(defaults.framing).map(|framing| framing.0);
        let flow = self.flow.or(defaults.flow).map(|flow| flow.0);
        let line = LineSettings {
            baud: baud.unwrap_or_default(),
            framing: framing.unwrap_or_default(),
            flow: flow.unwrap_or_default(),
        };
        let mut pace = self.pace(defaults)?;
        if baud.is_some() {
            // This is what slows a virtual port, which has no speed of its own.
            pace.char_time = pace.char_time.max(line.char_time());
        }
        Ok(Port {
            line,
            pace,
            upper_case: self.upper_case.or(defaults.upper_case).unwrap_or(false),
            printer: self.printer.or(defaults.printer).unwrap_or(false),
            term: self.term(types)?.or(&defaults.term(types)?),
            ..Port::default()
        })
    }

    fn term(&self, types: &Types) -> Result<TermSettings> {
        let (narrowest, heights) = (*TermSettings::WIDTHS.start(), TermSettings::HEIGHTS);
        ensure!(
            self.columns.is_none_or(|columns| columns >= narrowest),
            "columns must be at least {narrowest}"
        );
        let page = self.page.filter(|&page| page != 0);
        ensure!(
            [self.rows, page]
                .iter()
                .flatten()
                .all(|height| heights.contains(height)),
            "rows and page must be from {} to {}, or page 0 for no paging",
            heights.start(),
            heights.end()
        );
        let kind =
            self.r#type
                .as_deref()
                .map(|name| match name.trim().eq_ignore_ascii_case(AUTO) {
                    true => Ok(AUTO.to_owned()),
                    false => types.find(name).map(|kind| kind.name.clone()),
                });
        Ok(TermSettings {
            kind: kind.transpose()?,
            width: self.columns,
            rows: self.rows,
            page: self.page.map(|_| page.map_or(Switched::Off, Switched::To)),
            echo: self.echo,
            backspace: self.bs,
            bell: self.bell,
            panel: self.panel,
            ..TermSettings::default()
        })
    }

    fn device(&self) -> Result<Device> {
        match self.device.as_deref().unwrap_or_default().trim() {
            "" => bail!("this port needs a device, such as device = \"/dev/ttyUSB0\" or \"{PTY}\""),
            name if name.eq_ignore_ascii_case(PTY) => Ok(Device::Pty),
            name => Device::named(name),
        }
    }

    fn label(&self) -> Result<String> {
        let label = text::printable(self.label.as_deref().unwrap_or_default().trim());
        ensure!(
            label.len() <= MAX_LABEL,
            "the label is too long: the limit is {MAX_LABEL} characters, and a terminal would \
             show it as \"{label}\""
        );
        Ok(label)
    }

    fn pace(&self, defaults: &Self) -> Result<Pace> {
        let char_time = match self.chars_per_second.or(defaults.chars_per_second) {
            Some(0) => bail!("chars_per_second must be at least 1"),
            Some(rate) => Duration::from_secs(1) / rate,
            None => Duration::ZERO,
        };
        let pause = self.line_pause_ms.or(defaults.line_pause_ms).unwrap_or(0);
        ensure!(
            pause <= MAX_LINE_PAUSE_MS,
            "line_pause_ms may be at most {MAX_LINE_PAUSE_MS}"
        );
        Ok(Pace {
            char_time,
            line_pause: Duration::from_millis(pause),
            line_end: None,
        })
    }

    fn seat(&self) -> Result<SeatPlan> {
        let mut stations: Vec<_> = self.stations.iter().flatten().map(|code| code.0).collect();
        stations.sort();
        stations.dedup();
        ensure!(
            stations.is_empty() || self.gm != Some(true),
            "a GM's terminal holds no stations; remove either stations or gm"
        );
        Ok(SeatPlan {
            stations,
            rejoin_code: None,
        })
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct StationCode(Station);

impl TryFrom<String> for StationCode {
    type Error = Error;

    fn try_from(code: String) -> Result<Self> {
        Station::from_code(code.trim()).map(Self).with_context(|| {
            let codes = Station::ALL.map(Station::code).join(", ");
            format!("`{code}` is not a station; they are {codes}")
        })
    }
}

/// A setting as the command line would take it. People write numbers with and without quotes.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "toml::Value", bound = "T: FromStr<Err = Error>")]
struct Written<T>(T);

impl<T: FromStr<Err = Error>> TryFrom<toml::Value> for Written<T> {
    type Error = Error;

    fn try_from(value: toml::Value) -> Result<Self> {
        let text = value
            .as_str()
            .map_or_else(|| value.to_string(), text::printable);
        text.trim().parse().map(Self)
    }
}

#[cfg(test)]
mod tests;
