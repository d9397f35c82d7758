//! A PC in DOSBox, seen and typed at through `probe.asm`.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::{assemble, source};
use crate::chain::live::Officer;
use crate::support::{Process, eventually};

// The parts of the shot that the probe takes at each tick of the PC's clock.
const SOUNDED_AT: usize = 0;
const HOLD_AT: usize = 1;
const MACHINE_AT: usize = 2;
const PRINTER_AT: usize = MACHINE_AT + 16;
const CELLS_AT: usize = PRINTER_AT + 1;
const SHOT: usize = CELLS_AT + 80 * 25 * 2;

/// How the probe keeps a PC from reading its ports.
#[derive(Clone, Copy)]
pub enum Hold {
    /// Interrupts run, so bytes wait in the program's queue.
    ProgramOnly = 1,
    /// Nothing runs, so bytes wait in the UART.
    Everything = 2,
    /// Nothing runs, and COM2 holds one byte from then on, as an 8250 does.
    WithoutFifo = 3,
}

/// What kind of PC to be: its display, and its instructions a millisecond.
pub struct Model(pub &'static str, pub u32);

/// A colour 286.
pub const AT: Model = Model("vgaonly", 3000);

/// The slowest there was: a mono 8088 at 4.77 MHz.
pub const XT: Model = Model("hercules", 300);

/// The same with a CGA.
pub const CGA_XT: Model = Model("cga", XT.1);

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
        assemble("probe.asm", &file("PROBE.COM"));
        for name in ["KEYS", "FILM", "HOLD"] {
            fs::write(file(name), "").unwrap();
        }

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
        self.probe()[SOUNDED_AT] != 0
    }

    /// All that a program must put back.
    pub fn machine(&self) -> Vec<u8> {
        self.probe()[MACHINE_AT..CELLS_AT].to_vec()
    }

    /// Holds the PC while something is done to it.
    pub fn while_held(&self, hold: Hold, act: impl FnOnce()) {
        let set = |hold: u8| {
            fs::write(self.file("HOLD"), [hold]).unwrap();
            eventually("the probe", || {
                (self.probe()[HOLD_AT] == hold).then_some(())
            });
        };
        set(hold as u8);
        act();
        set(0);
    }

    /// The cells of the screen, two bytes each, at every tick of the PC's clock so far.
    pub fn film(&self) -> Vec<Vec<u8>> {
        let film = fs::read(self.file("FILM")).unwrap();
        let shots = film.chunks_exact(SHOT);
        shots.map(|shot| shot[CELLS_AT..].to_vec()).collect()
    }

    /// The data pins of LPT1 at every tick of the PC's clock so far.
    pub fn printer_pins(&self) -> Vec<u8> {
        let film = fs::read(self.file("FILM")).unwrap();
        film.chunks_exact(SHOT)
            .map(|shot| shot[PRINTER_AT])
            .collect()
    }

    fn probe(&self) -> [u8; SHOT] {
        let [shot] = self.last_shots().unwrap();
        shot
    }

    fn last_shots<const N: usize>(&self) -> Option<[[u8; SHOT]; N]> {
        let film = File::open(self.file("FILM")).unwrap();
        let taken = film.metadata().unwrap().len() as usize / SHOT;
        let start = taken.checked_sub(N)? * SHOT;
        let mut shots = [[0; SHOT]; N];
        film.read_exact_at(shots.as_flattened_mut(), start as u64)
            .unwrap();
        Some(shots)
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

    /// The probe may catch a screen half painted, so only one that it sees three times counts.
    fn screen(&self) -> String {
        let seen = eventually("a still screen", || {
            let [first, second, third] = self.last_shots()?;
            (first == second && second == third).then_some(third)
        });
        let rows = seen[CELLS_AT..].chunks(80 * 2).map(|row| {
            let text = String::from_iter(row.iter().step_by(2).map(|&cell| char::from(cell)));
            text.trim_end().to_owned() + "\n"
        });
        rows.collect()
    }
}
