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
use crate::contract::{SeatPlan, Station, TermSettings};
use crate::serial::link::{Baud, Flow, Framing, LineSettings, Pace};

/// The format that this program reads. A file that names none is taken to be this one.
pub(super) const VERSION: u32 = 1;

const MAX_BYTES: u64 = 256 * 1024;
pub(super) const MAX_LABEL: usize = 24;
const MIN_COLUMNS: usize = 20;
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
    ensure!(
        defaults.device.is_none()
            && defaults.label.is_none()
            && defaults.stations.is_none()
            && defaults.gm.is_none(),
        "{name}: device, label, stations and gm belong under a [[port]], not [defaults]"
    );
    let ports = file.port.into_iter().map(|entry| {
        let offset = entry.span().start;
        let port = entry.into_inner().into_port(defaults);
        port.map_err(|error| files::fault(name, text, offset, error))
    });
    let mut wiring = Wiring {
        ports: ports.collect::<Result<_>>()?,
        listen: file.listen.map(|listen| listen.0),
        lights: Vec::new(),
    };
    for entry in file.lights {
        let offset = entry.span().start;
        let lights = entry.into_inner().into_lights(&wiring.lights);
        let lights = lights.map_err(|error| files::fault(name, text, offset, error))?;
        wiring.lights.push(lights);
    }
    ensure!(
        !wiring.is_empty() || !wiring.lights.is_empty(),
        "{name} has no ports; add a [[port]] with a device, or listen"
    );
    wiring.check().context(name.to_owned())?;
    Ok(wiring)
}

/// Whether a file is meant as wiring, rather than as a scenario. It need not be valid wiring.
pub fn is_wiring_file(path: &Path) -> bool {
    let ours = ["port", "ports", "listen", "defaults", "lights"];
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
    columns: Option<usize>,
    upper_case: Option<bool>,
    printer: Option<bool>,
    echo: Option<bool>,
    bs: Option<bool>,
    bell: Option<bool>,
}

impl Entry {
    fn into_port(self, defaults: &Self) -> Result<Port> {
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
        let columns = self.columns.or(defaults.columns);
        ensure!(
            columns.is_none_or(|columns| columns >= MIN_COLUMNS),
            "columns must be at least {MIN_COLUMNS}"
        );
        Ok(Port {
            columns,
            device: self.device()?,
            line,
            pace,
            upper_case: self.upper_case.or(defaults.upper_case).unwrap_or(false),
            printer: self.printer.or(defaults.printer).unwrap_or(false),
            label: self.label()?,
            gm: self.gm.unwrap_or(false),
            seat: self.seat(defaults)?,
        })
    }

    fn device(&self) -> Result<Device> {
        match self.device.as_deref().unwrap_or_default().trim() {
            "" => bail!("this port needs a device, such as device = \"/dev/ttyUSB0\" or \"{PTY}\""),
            name if name.eq_ignore_ascii_case(PTY) => Ok(Device::Pty),
            name => Ok(Device::Serial(name.to_owned())),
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
        })
    }

    fn seat(&self, defaults: &Self) -> Result<SeatPlan> {
        let mut stations: Vec<_> = self.stations.iter().flatten().map(|code| code.0).collect();
        stations.sort();
        stations.dedup();
        ensure!(
            stations.is_empty() || self.gm != Some(true),
            "a GM's terminal holds no stations; remove either stations or gm"
        );
        let usual = TermSettings::default();
        Ok(SeatPlan {
            stations,
            term: TermSettings {
                echo: self.echo.or(defaults.echo).unwrap_or(usual.echo),
                backspace: self.bs.or(defaults.bs).unwrap_or(usual.backspace),
                bell: self.bell.or(defaults.bell).unwrap_or(usual.bell),
            },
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
mod tests {
    use super::*;
    use crate::contract::SeatId;

    const EXAMPLE: &str = r#"
        version = 1
        listen = 2323
        [defaults]
        baud = 2400
        bs = false
        [[port]]
        device = "A"
        gm = true
        [[port]]
        device = "B"
        label = "Zoë"
        stations = ["miss", "Helm"]
        baud = 110
        framing = "7e2"
        flow = "none"
        chars_per_second = 5
        line_pause_ms = 200
        columns = 72
        upper_case = true
        printer = true
        echo = false
        bell = false
    "#;

    #[test]
    fn a_port_takes_its_own_keys_then_the_defaults() {
        let wiring = parse("w.toml", EXAMPLE).unwrap();
        let [(SeatId::Gm(1), gm), (SeatId::Port(0), port)] = wiring.seats().collect::<Vec<_>>()[..]
        else {
            panic!("{wiring:?}");
        };
        assert_eq!(gm.line.to_string(), "2400 8N1 xonxoff");
        assert_eq!(port.line.to_string(), "110 7E2 none");
        assert_eq!(port.label, "Zoe");
        assert_eq!(port.seat.stations, [Station::Helm, Station::Miss]);
        assert!(!port.seat.term.echo && !port.seat.term.backspace && gm.seat.term.echo);
        assert!(!port.seat.term.bell && gm.seat.term.bell);
        assert_eq!(port.pace.char_time, Duration::from_millis(200));
        assert_eq!(port.pace.line_pause, Duration::from_millis(200));
        let profile = port.profile();
        assert_eq!((profile.columns, gm.columns), (Some(72), None));
        assert!(profile.seven_bit && profile.upper_case && profile.printer && !profile.xon_xoff);
        assert_eq!(wiring.listen.unwrap().0.to_string(), "127.0.0.1:2323");
    }

    #[test]
    fn other_ways_of_writing_it_change_nothing() {
        let clean = parse("w.toml", EXAMPLE).unwrap();
        for (old, new) in [
            ("\n", "\r\n"),
            ("baud = 110", "Baud = \"110\""),
            ("2323", "' 2323'"),
            ("7e2", "７Ｅ２"),
            ("version = 1", ""),
        ] {
            assert_eq!(parse("w.toml", &EXAMPLE.replace(old, new)).unwrap(), clean);
        }
    }

    #[test]
    fn each_mistake_is_named() {
        for (old, new, expected) in [
            ("baud = 110", "baud = 100", "the nearest is 110"),
            ("baud = 110", "buad = 110", "unknown field `buad`"),
            ("\"miss\"", "\"guns\"", "`guns` is not a station"),
            ("\"B\"", "\"A\"", "A is given to both port GM and port 0"),
            ("device = \"B\"", "", "w.toml:10: this port needs a device"),
            (
                "gm = true",
                "stations = [\"HELM\"]",
                "HELM is dealt to both",
            ),
            ("echo = false", "gm = true", "holds no stations"),
            ("bs = false", "gm = true", "not [defaults]"),
            ("= 5", "= 0", "at least 1"),
            ("= 72", "= 7", "at least 20"),
            ("= 200", "= 9000", "at most 2000"),
            ("Zoë", "The terminal by the kitchen door", "too long"),
            ("2323", "99999", "is not [ADDR:]PORT"),
            ("version = 1", "version = 2\nnew = 1", "is version 2"),
            (EXAMPLE, "", "has no ports"),
        ] {
            let error = parse("w.toml", &EXAMPLE.replace(old, new)).unwrap_err();
            let error = format!("{error:#}");
            assert!(
                error.contains("w.toml") && error.contains(expected),
                "{error}"
            );
        }
    }
}
