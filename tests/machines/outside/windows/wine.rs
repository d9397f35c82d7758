//! A Windows machine made of Wine and an X server, whose only COM ports are the test's cables.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::LazyLock;

use nix::sys::signal::Signal;
use tempfile::TempDir;

use crate::support::{Cable, Process, Screen, eventually};

pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

/// It is slow to make, so it is kept, and the tests take turns with it.
const PREFIX: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/wine");

static PROGRAM: LazyLock<String> = LazyLock::new(|| {
    let path = output_of(&mut Command::new(format!("{REPOSITORY}/.ci/build-windows")));
    path.trim().to_owned()
});

/// Dropping it ends every program that it runs.
pub struct Wine {
    server: Server,
    _x_server: Server,
    display: String,
    folder: TempDir,
    cables: Vec<Cable>,
    _turn: File,
}

impl Wine {
    pub fn start() -> Self {
        LazyLock::force(&PROGRAM);
        fs::create_dir_all(PREFIX).unwrap();
        let turn = File::open(PREFIX).unwrap();
        turn.lock().unwrap();

        let mut x_server = Command::new("Xvfb");
        x_server.args("-displayfd 1 -screen 0 1600x900x24 -nolisten tcp -noreset".split(' '));
        let mut x_server = spawn(x_server.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number = BufReader::new(x_server.0.stdout.take().unwrap())
            .lines()
            .next();
        // Debian's Wine names a new prefix's socket at its first use, and two first uses would disagree.
        let mut first_use = Command::new("wineserver");
        let _ = first_use.arg("--kill=0").env("WINEPREFIX", PREFIX).status();
        // If the test is killed, the server ends by itself after this many idle seconds.
        let mut server = Command::new("wineserver");
        server.args(["--foreground", "--persistent=60"]);
        let wine = Self {
            server: Server(spawn(server.env("WINEPREFIX", PREFIX))),
            _x_server: Server(x_server),
            display: format!(":{}", number.unwrap().unwrap()),
            folder: tempfile::tempdir().unwrap(),
            cables: Vec::new(),
            _turn: turn,
        };
        wine.boot();
        wine
    }

    fn boot(&self) {
        eventually("Wine's server", || {
            self.succeeds("wineserver", &["--kill=0"]).then_some(())
        });
        assert!(self.succeeds("wine", &["wineboot"]));
        // Each boot links this machine's own serial ports, which no test may open.
        for device in fs::read_dir(format!("{PREFIX}/dosdevices")).unwrap() {
            let device = device.unwrap();
            if !["c:", "z:"]
                .map(Some)
                .contains(&device.file_name().to_str())
            {
                fs::remove_file(device.path()).unwrap();
            }
        }
        let random = format!("{PREFIX}/drive_c/windows/system32/bcryptprimitives.dll");
        if !Path::new(&random).exists() {
            self.compile("random.c", &["-shared", "-o", &random]);
        }
    }

    /// Gives the terminal on a new port: COM1, then COM2.
    pub fn plug_in(&mut self) -> Screen {
        let (cable, screen) = Cable::plugged();
        let port = format!("{PREFIX}/dosdevices/com{}", self.cables.len() + 1);
        symlink(cable.device(), port).unwrap();
        self.cables.push(cable);
        screen
    }

    /// The cable on a COM port.
    pub fn cable(&self, com: usize) -> &Cable {
        &self.cables[com - 1]
    }

    /// How many times a COM port is open. Windows would refuse a second, and Wine does not.
    pub fn times_open(&self, com: usize) -> usize {
        let device = fs::read_link(self.cable(com).device()).unwrap();
        let files = fs::read_dir(format!("/proc/{}/fd", self.server.0.0.id())).unwrap();
        let files = files.flatten().flat_map(|file| fs::read_link(file.path()));
        files.filter(|file| *file == device).count()
    }

    /// A path in the folder in which programs start.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The program with these arguments, and no console.
    pub fn program(&self, args: &str) -> Command {
        let mut command = self.command("wine");
        command.arg(&*PROGRAM).args(args.split_whitespace());
        command
    }

    /// Starts the program, and gives the pipes to it.
    pub fn piped(&self, args: &str) -> (Process, Screen) {
        let mut command = self.program(args);
        let mut process = spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let (output, input) = (process.0.stdout.take(), process.0.stdin.take());
        (process, Screen::new(output.unwrap(), input.unwrap()))
    }

    /// Starts the program in a console window of its own, as a double click does.
    pub fn in_console(&self, args: &str) -> Process {
        let mut command = self.command("wine");
        command.args(["wineconsole", &PROGRAM]);
        let process = spawn(command.args(args.split_whitespace()));
        self.expect_window("bridgecrew.exe$", true);
        self.xdotool(&["mousemove", "200", "200", "click", "1"]);
        process
    }

    /// Presses keys in the console window, by their X names.
    pub fn press(&self, keys: &str) {
        self.xdotool(&Vec::from_iter(["key"].into_iter().chain(keys.split(' '))));
    }

    /// Types text in the console window. A line feed is Enter.
    pub fn type_in(&self, text: &str) {
        self.xdotool(&["type", &text.replace('\n', "\r")]);
    }

    /// Ends the one running program as closing its console would.
    pub fn close_console(&self) {
        self.compile("close.c", &["-o", "close.exe"]);
        assert!(self.succeeds("wine", &["close.exe"]));
    }

    /// Waits until a window whose title matches is there, or is not.
    #[track_caller]
    pub fn expect_window(&self, title: &str, is_open: bool) {
        let search = ["search", "--onlyvisible", "--name", title];
        eventually(title, || {
            let found = self.command("xdotool").args(search).output().unwrap();
            // A search fails with an error if any window goes while it looks.
            (found.stderr.is_empty() && found.status.success() == is_open).then_some(())
        });
    }

    /// Waits until the game's window has this size, and gives it the keyboard.
    #[track_caller]
    pub fn expect_size(&self, title: &str, size: &str) {
        let search = [
            "search",
            "--onlyvisible",
            "--name",
            title,
            "getwindowgeometry",
        ];
        eventually(size, || {
            let found = self.command("xdotool").args(search).output().unwrap();
            String::from_utf8_lossy(&found.stdout)
                .contains(size)
                .then_some(())
        });
        self.xdotool(&["mousemove", "300", "300", "click", "1"]);
    }

    fn xdotool(&self, args: &[&str]) {
        output_of(self.command("xdotool").args(args));
    }

    fn compile(&self, name: &str, args: &[&str]) {
        let source = format!("{REPOSITORY}/tests/machines/outside/windows/{name}");
        output_of(
            self.command("x86_64-w64-mingw32-gcc")
                .arg(source)
                .args(args),
        );
    }

    /// It takes no pipes, which Wine's services would inherit and never close.
    fn succeeds(&self, program: &str, args: &[&str]) -> bool {
        let mut command = self.command(program);
        wait(&mut spawn(command.args(args).stdout(Stdio::null()))).success()
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).stdin(Stdio::null());
        command.env_remove("WAYLAND_DISPLAY").env_remove("RUST_LOG");
        command.envs([
            ("DISPLAY", self.display.as_str()),
            ("BRIDGECREW_MUTE", "1"),
            ("LANG", "C.UTF-8"),
            ("WINEPREFIX", PREFIX),
            ("WINEDEBUG", "-all"),
            // These would download .NET and a browser, and add to this user's menus.
            ("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe="),
        ]);
        command
    }
}

/// A process that is asked to stop when this is dropped, so that it tidies up.
struct Server(Process);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.signal(Signal::SIGINT);
        let _ = self.0.0.wait();
    }
}

#[track_caller]
fn spawn(command: &mut Command) -> Process {
    let child = command.spawn();
    Process(child.unwrap_or_else(|error| panic!("{command:?}: {error}")))
}

/// Waits for a process to end.
#[track_caller]
pub fn wait(process: &mut Process) -> ExitStatus {
    eventually("a program to end", || process.0.try_wait().unwrap())
}

/// What a command prints. It must succeed.
#[track_caller]
pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {errors}");
    String::from_utf8(output.stdout).unwrap()
}
