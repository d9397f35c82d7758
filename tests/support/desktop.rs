//! An X server of the test's own, whose pixels can be read.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use nix::sys::signal::Signal;
use tempfile::TempDir;

use super::{Launch, Process, eventually};

/// An Xvfb, and one window on it.
pub struct Desktop {
    /// Which window is meant.
    pub title: &'static str,
    server: Process,
    /// What `DISPLAY` must be.
    pub display: String,
    folder: TempDir,
}

/// A window's left, top, width and height.
pub type Geometry = [usize; 4];

impl Desktop {
    /// A screen of 1600 by 900.
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1600x900x24 -nolisten tcp -noreset -nocursor".split(' '))
            .arg("-fbdir")
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next();
        Self {
            title: "Bridge Crew",
            server: Process(server),
            display: format!(":{}", number.unwrap().unwrap()),
            folder,
        }
    }

    /// Has the program open its windows here.
    pub fn receive(&self, mut launch: Launch) -> Launch {
        launch.command.env("DISPLAY", &self.display);
        launch
    }

    /// Starts a program that draws here, such as a window manager.
    pub fn run(&self, command: &mut Command) -> Process {
        command
            .env("DISPLAY", &self.display)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        Process(command.spawn().expect("the program is installed"))
    }

    /// Waits for the window, and runs an xdotool command on it.
    pub fn window(&self, command: &str) -> String {
        let output = eventually("the window", || {
            let output = Command::new("xdotool")
                .env("DISPLAY", &self.display)
                .args([
                    "search",
                    "--onlyvisible",
                    "--name",
                    &format!("^{}$", self.title),
                ])
                .args(command.split_whitespace())
                .output()
                .expect("xdotool is installed");
            output.status.success().then_some(output.stdout)
        });
        String::from_utf8(output).unwrap()
    }

    /// Whether anything is on the screen.
    pub fn has_window(&self) -> bool {
        self.colours([0, 0, 1600, 900])
            .iter()
            .any(|&colour| colour != 0)
    }

    /// Where the window is.
    pub fn geometry(&self) -> Geometry {
        let report = self.window("getwindowgeometry --shell");
        ["X=", "Y=", "WIDTH=", "HEIGHT="].map(|name| {
            let figure = report.lines().find_map(|line| line.strip_prefix(name));
            figure.unwrap().parse().unwrap()
        })
    }

    /// A property of the window, as xprop prints it.
    pub fn property(&self, name: &str) -> String {
        let output = Command::new("xprop")
            .args([
                "-display",
                &self.display,
                "-id",
                self.window("").trim(),
                name,
            ])
            .output();
        String::from_utf8(output.expect("xprop is installed").stdout).unwrap()
    }

    /// Part of the screen as `0xRRGGBB`, from the XWD file that the server draws in.
    pub fn colours(&self, [left, top, width, height]: Geometry) -> Vec<u32> {
        let file = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let field = |at: usize| u32::from_be_bytes(file[at..at + 4].try_into().unwrap()) as usize;
        let (header, row_bytes, colour_map) = (field(0), field(48), field(76) * 12);
        let rows = file[header + colour_map..]
            .chunks(row_bytes)
            .skip(top)
            .take(height);
        rows.flat_map(|row| row[left * 4..][..width * 4].chunks(4))
            .map(|bgr| u32::from_le_bytes([bgr[0], bgr[1], bgr[2], 0]))
            .collect()
    }
}

impl Drop for Desktop {
    /// Asked to stop, the server takes its socket with it.
    fn drop(&mut self) {
        let _ = self.server.signal(Signal::SIGTERM);
        let _ = self.server.0.wait();
    }
}
