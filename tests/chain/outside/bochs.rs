//! A PC in Bochs, which has a real BIOS and keyboard controller, and 16550s that keep time.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::{assemble, source};
use crate::chain::live::{Monitor, Officer};
use crate::support::{Cable, Process, Screen, eventually};

/// A PC with no DOS: `floppy.asm` starts CREWTERM.
pub struct BarePc {
    _bochs: Process,
    _folder: TempDir,
    monitor: Monitor,
    keyboard: Screen,
    com3: (Cable, Screen),
}

impl BarePc {
    /// A PC that runs CREWTERM, with these devices as COM1 and COM2.
    pub fn running(com1: &str, com2: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = |name| folder.path().join(name);
        fs::copy(source("wiring/dos/CREWTERM.COM"), file("crewterm")).unwrap();
        assemble("floppy.asm", &file("floppy"));
        let com3 = Cable::plugged();
        let mut config = include_str!("bochsrc").to_owned();
        for (number, device) in (1..).zip([com1, com2, &com3.0.device()]) {
            config += &format!("com{number}: enabled=1, mode=term, dev={device}\n");
        }
        fs::write(file("bochsrc"), config).unwrap();
        // Debian's Bochs starts in its debugger, and puts the screen on a pty of its own.
        fs::write(file("debugger"), "continue\n").unwrap();

        let mut bochs = Command::new("bochs");
        bochs.args(["-q", "-f", "bochsrc", "-rc", "debugger"]);
        bochs.current_dir(&folder);
        bochs.envs([("TERM", "vt100"), ("LINES", "25"), ("COLUMNS", "80")]);
        let console = File::create(file("console")).unwrap();
        bochs.stdin(Stdio::null());
        bochs.stdout(console.try_clone().unwrap()).stderr(console);
        let mut process = Process(bochs.spawn().expect("bochs is installed"));
        let screen = eventually("Bochs's screen", || {
            let said = fs::read_to_string(file("console")).unwrap();
            assert!(process.0.try_wait().unwrap().is_none(), "{said}");
            let (_, rest) = said.split_once("connected to screen \"")?;
            Some(rest.split_once('"')?.0.to_owned())
        });
        Self {
            _bochs: process,
            _folder: folder,
            monitor: Monitor::at(&screen),
            keyboard: Screen::open(&screen),
            com3,
        }
    }

    /// Presses a letter with Alt, which Bochs takes from the top bit.
    pub fn press_alt(&mut self, letter: u8) {
        self.keyboard.send([letter | 0x80]);
    }

    /// Keeps the PC from reading its ports while something is done to it.
    pub fn while_held(&mut self, act: impl FnOnce()) {
        self.com3.1.send("H").expect("H");
        act();
        self.com3.1.send("G");
    }
}

impl Officer for BarePc {
    /// Bochs drops keys that come all at once, so each must change the input line first.
    fn press(&self, keys: &str) {
        let input_line = || self.screen().lines().nth_back(1).map(str::to_owned);
        for key in keys.chars() {
            let before = input_line();
            self.monitor.press(&key.to_string());
            if key != ' ' {
                eventually("a key's echo", || (input_line() != before).then_some(()));
            }
        }
    }

    fn screen(&self) -> String {
        self.monitor.screen()
    }
}
