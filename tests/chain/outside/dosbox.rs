//! A PC in DOSBox, seen and typed at through `probe.asm`.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::source;
use crate::live::Officer;
use crate::support::Process;

/// The bytes in which the probe notes the speaker, interrupts and serial ports.
const MACHINE: usize = 16;

/// What kind of PC to be: its display, and its instructions a millisecond.
pub struct Model(&'static str, u32);

/// A colour 286.
pub const AT: Model = Model("vgaonly", 3000);

/// The slowest there was: a mono 8088 at 4.77 MHz.
pub const XT: Model = Model("hercules", 300);

/// Scan codes.
pub mod key {
    pub const ALT_X: u8 = 0x2d;
    pub const F1: u8 = 0x3b;
    pub const F2: u8 = 0x3c;
    pub const F3: u8 = 0x3d;
    pub const F4: u8 = 0x3e;
    pub const UP: u8 = 0x48;
    pub const PAGE_UP: u8 = 0x49;
    pub const LEFT: u8 = 0x4b;
}

pub struct Pc {
    _dosbox: Process,
    disk: TempDir,
}

impl Pc {
    /// A PC at the DOS prompt, with under 200 KB free and these devices as its COM ports.
    pub fn boot(Model(display, cycles): Model, ports: &[(u8, &str)]) -> Self {
        let disk = tempfile::tempdir().unwrap();
        let file = |name| disk.path().join(name);
        fs::copy(source("wiring/dos/CREWTERM.COM"), file("CREWTERM.COM")).unwrap();
        let mut nasm = Command::new("nasm");
        nasm.arg(source("tests/chain/outside/probe.asm"));
        let built = nasm.arg("-o").arg(file("PROBE.COM")).status();
        assert!(built.expect("nasm is installed").success());
        fs::write(file("KEYS"), "").unwrap();
        fs::write(file("SCREEN"), [0; 1 + MACHINE]).unwrap();

        let mut config = format!("[dosbox]\nmachine={display}\n[cpu]\ncycles=fixed {cycles}\n");
        config += "[render]\nframeskip=10\n[mixer]\nnosound=true\n";
        config += "[serial]\nserial1=disabled\nserial2=disabled\n";
        for (number, device) in ports {
            let device = fs::canonicalize(device).unwrap();
            let pty = device.strip_prefix("/dev").unwrap().display();
            config += &format!("serial{number}=directserial realport:{pty}\n");
        }
        config += "[autoexec]\nmount c .\nc:\nprobe\nloadfix -440\ncls\necho Ready\n";
        fs::write(file("dosbox.conf"), config).unwrap();

        let mut dosbox = Command::new("dosbox");
        dosbox.args(["-conf", "dosbox.conf"]);
        dosbox.current_dir(&disk).env("HOME", disk.path());
        dosbox.envs(["SDL_VIDEODRIVER", "SDL_AUDIODRIVER"].map(|name| (name, "dummy")));
        dosbox.stdin(Stdio::null());
        dosbox.stdout(Stdio::null()).stderr(Stdio::null());
        let _dosbox = Process(dosbox.spawn().expect("dosbox is installed"));
        let pc = Self { _dosbox, disk };
        pc.sees("\nReady");
        pc
    }

    /// A PC that has been given a command.
    pub fn running(command: &str, model: Model, ports: &[(u8, &str)]) -> Self {
        let pc = Self::boot(model, ports);
        pc.enter(command);
        pc
    }

    /// Presses a key that has no character.
    pub fn press_key(&self, scan_code: u8) {
        self.add_keys(&[0, scan_code]);
    }

    /// Where a file on its disk is.
    pub fn file(&self, name: &str) -> PathBuf {
        self.disk.path().join(name)
    }

    /// Whether the speaker has ever been on.
    pub fn has_sounded(&self) -> bool {
        self.probe()[0] != 0
    }

    /// All that a program must put back.
    pub fn machine(&self) -> Vec<u8> {
        self.probe()[1..=MACHINE].to_vec()
    }

    fn probe(&self) -> Vec<u8> {
        fs::read(self.file("SCREEN")).unwrap()
    }

    fn add_keys(&self, keys: &[u8]) {
        let path = self.file("KEYS");
        let mut file = File::options().append(true).open(path).unwrap();
        file.write_all(keys).unwrap();
    }
}

impl Officer for Pc {
    fn press(&self, keys: &str) {
        self.add_keys(&Vec::from_iter(keys.bytes().flat_map(|key| [key, 0])));
    }

    /// The probe may catch a screen half painted, so only one that it sees twice counts.
    fn screen(&self) -> String {
        let mut seen = self.probe();
        loop {
            std::thread::sleep(std::time::Duration::from_millis(120));
            if std::mem::replace(&mut seen, self.probe()) == seen {
                break;
            }
        }
        let rows = seen[1 + MACHINE..].chunks(80 * 2).map(|row| {
            let text = String::from_iter(row.iter().step_by(2).map(|&cell| char::from(cell)));
            text.trim_end().to_owned() + "\n"
        });
        rows.collect()
    }
}
