//! `bridgecrew ports`: this machine's serial devices.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Args, value_parser};

use super::probe;
use crate::serial::link::{self, Fault};

/// Where Linux keeps names that survive replugging: by adapter, and by the socket it is in.
const STABLE_NAMES: [&str; 2] = ["/dev/serial/by-id", "/dev/serial/by-path"];

const NONE_FOUND: &str = "\
No serial devices were found. Plug in a USB adapter, or play without one:
`bridgecrew host --pty 2` makes virtual ports, and socat's are given by name.";

const BRLTTY: &str = "\
brltty is running, and takes some USB adapters for braille displays. If yours is
missing and you use no such display: sudo apt remove brltty";

#[derive(Args)]
pub(super) struct Options {
    /// Find the speed and parity of the terminal on DEV, or what is wrong with its cable
    #[arg(long, value_name = "DEV")]
    probe: Option<String>,
    /// How long the probe listens at each speed, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 3000, requires = "probe")]
    #[arg(value_parser = value_parser!(u64).range(1..=60_000))]
    wait_ms: u64,
}

pub(super) fn run(options: Options) -> Result<()> {
    let out = &mut io::stdout().lock();
    if let Some(device) = options.probe {
        return probe::run(&device, Duration::from_millis(options.wait_ms), out);
    }
    if list(&devices()?, &STABLE_NAMES.map(Path::new), out)? == 0 {
        writeln!(out, "{NONE_FOUND}")?;
    }
    if is_running("brltty") {
        writeln!(out, "{BRLTTY}")?;
    }
    Ok(())
}

/// The devices that have hardware behind them, and can be opened now.
pub(super) fn usable() -> Result<Vec<String>> {
    let mut devices = devices()?;
    devices.retain(|device| link::check(device).is_ok());
    Ok(devices)
}

/// For each device, a name that survives replugging if it has one.
pub(super) fn stable_names(devices: &[&str]) -> Vec<String> {
    names_among(devices, STABLE_NAMES.map(Path::new))
}

/// Prefers names by adapter, which work in any USB socket. Cheap adapters all share one such name, so
/// names by socket are used unless every adapter has its own.
fn names_among(devices: &[&str], [by_adapter, by_socket]: [&Path; 2]) -> Vec<String> {
    let link_in = |folder, device: &str| {
        links_to(&fs::canonicalize(device).ok()?, &[folder])
            .into_iter()
            .next()
    };
    let is_told_apart = |device: &&str| {
        link_in(by_socket, device).is_none() || link_in(by_adapter, device).is_some()
    };
    let folder = if devices.iter().all(is_told_apart) {
        by_adapter
    } else {
        by_socket
    };
    let name = |device: &&str| {
        let whole = std::path::absolute(device).ok().filter(|_| cfg!(unix));
        (link_in(folder, device).or(whole))
            .map_or(device.to_string(), |path| path.display().to_string())
    };
    devices.iter().map(name).collect()
}

fn devices() -> Result<Vec<String>> {
    // `serialport` panics without this folder, which containers often lack.
    if cfg!(target_os = "linux") && !Path::new("/sys/class/tty").is_dir() {
        return Ok(Vec::new());
    }
    let ports = serialport::available_ports().context("could not list the serial devices")?;
    let mut names: Vec<_> = ports.into_iter().map(|port| port.port_name).collect();
    // Shorter first puts ttyS2 before ttyS10.
    names.sort_by_key(|name| (name.len(), name.clone()));
    Ok(names)
}

/// Describes each device that has real hardware, and returns how many there were.
fn list(devices: &[String], folders: &[&Path], out: &mut impl Write) -> Result<usize> {
    let mut count = 0;
    for device in devices {
        match link::check(device) {
            Err(Fault::NotSerial | Fault::Missing) => continue,
            Ok(()) => writeln!(out, "{device}: can be opened")?,
            Err(fault) => writeln!(out, "{device}: {fault}. {}", fault.cure())?,
        }
        for name in links_to(Path::new(device), folders) {
            writeln!(out, "    {}", name.display())?;
        }
        count += 1;
    }
    Ok(count)
}

fn links_to(device: &Path, folders: &[&Path]) -> Vec<PathBuf> {
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut links: Vec<_> = entries.map(|entry| entry.path()).collect();
    links.retain(|link| fs::canonicalize(link).is_ok_and(|target| target == device));
    links.sort();
    links
}

fn is_running(program: &str) -> bool {
    let mut processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    processes.any(|process| {
        fs::read_to_string(process.path().join("comm")).is_ok_and(|name| name.trim() == program)
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::serial::link::{Link, Pace};

    #[test]
    fn adapters_are_named_by_socket_once_two_share_a_name() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().canonicalize().unwrap().join(name);
        let text = |name: &str| path(name).display().to_string();
        for name in ["id", "path"] {
            fs::create_dir(path(name)).unwrap();
        }
        for name in ["a", "b", "c", "isa"] {
            fs::write(path(name), "").unwrap();
        }
        for (link, device) in [
            ("id/ftdi", "a"),
            ("id/ch340", "b"),
            ("path/1", "a"),
            ("path/2", "b"),
            ("path/3", "c"),
        ] {
            std::os::unix::fs::symlink(path(device), path(link)).unwrap();
        }
        let names = |devices: [&str; 3]| {
            names_among(
                &devices.map(text).each_ref().map(String::as_str),
                [&path("id"), &path("path")],
            )
        };
        assert_eq!(
            names(["a", "b", "isa"]),
            ["id/ftdi", "id/ch340", "isa"].map(text)
        );
        assert_eq!(
            names(["a", "b", "c"]),
            ["path/1", "path/2", "path/3"].map(text)
        );
    }

    #[test]
    fn each_device_is_listed_with_its_stable_names_and_whether_it_opens() {
        let folder = tempfile::tempdir().unwrap();
        let ptys = [(); 2].map(|()| Link::pty(Pace::default()).unwrap());
        let [free, held] = [0, 1].map(|n| ptys[n].name().to_owned());
        let _holder = Link::serial(held.parse().unwrap(), Pace::default());
        let stable = folder.path().join("usb-FTDI-port0");
        std::os::unix::fs::symlink(&free, &stable).unwrap();

        let devices = [free.clone(), "/dev/null".to_owned(), held.clone()];
        let mut out = Vec::new();
        assert_eq!(list(&devices, &[folder.path()], &mut out).unwrap(), 2);
        let expected = format!(
            "{free}: can be opened\n    {}\n{held}: {}. {}\n",
            stable.display(),
            Fault::Busy,
            Fault::Busy.cure()
        );
        assert_eq!(String::from_utf8(out).unwrap(), expected);
    }
}
