//! The program itself, running.

use std::fs::{self, File, Permissions};
use std::os::fd::OwnedFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use nix::sys::signal::Signal;
use nix::unistd::geteuid;
use tempfile::TempDir;

use super::cable::open_pty;
use super::{Process, Screen, eventually};

const PROGRAM: &str = env!("CARGO_BIN_EXE_bridgecrew");
const NOBODY: u32 = 65_534;

/// The program, with no display, no sound and the usual logging.
pub fn program() -> Command {
    command_for(PROGRAM.into())
}

fn command_for(path: PathBuf) -> Command {
    let mut command = Command::new(path);
    for name in [
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "XDG_RUNTIME_DIR",
        "DBUS_SESSION_BUS_ADDRESS",
        "PULSE_RUNTIME_PATH",
        "PULSE_COOKIE",
        "RUST_LOG",
    ] {
        command.env_remove(name);
    }
    command.env("BRIDGECREW_MUTE", "1");
    command
}

/// The program, about to start in a folder of its own, which also takes its data.
pub struct Launch {
    /// Add to it as you please.
    pub command: Command,
    folder: TempDir,
}

impl Launch {
    /// The program with these arguments, as a user who is not root: root may open any port,
    /// which hides faults.
    pub fn new(args: &[&str]) -> Self {
        Self::without_data(&[args, &["--data", "data"]].concat())
    }

    /// The same, for a command that has no data folder.
    pub fn without_data(args: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut command = program();
        if geteuid().is_root() {
            fs::set_permissions(folder.path(), Permissions::from_mode(0o777)).unwrap();
            // The build may lie in a folder that only root can enter.
            let copy = folder.path().join("bridgecrew");
            if fs::hard_link(PROGRAM, &copy).is_err() {
                let copied = Command::new("cp").arg(PROGRAM).arg(&copy).status();
                assert!(copied.unwrap().success());
            }
            command = command_for(copy);
            command.uid(NOBODY).gid(NOBODY);
        }
        command.args(args);
        command.current_dir(folder.path());
        Self { command, folder }
    }

    /// A headless host of the training mission with quick turns, and these further arguments.
    pub fn training(args: &[&str]) -> Self {
        let usual = ["host", "training", "--headless", "--seed", "1"];
        let mut launch = Self::new(&usual);
        if !args.contains(&"--turn-ms") {
            launch.command.args(["--turn-ms", "100"]);
        }
        launch.command.args(args);
        launch
    }

    /// A headless host of a fight in which the crew is soon hit, and whose friend F1 answers hails.
    pub fn skirmish(args: &[&str]) -> Self {
        let usual = [
            "host",
            "fight.toml",
            "--headless",
            "--seed",
            "1",
            "--turn-ms",
            "100",
        ];
        let launch = Self::new(&[&usual, args].concat());
        launch.with_file("fight.toml", include_str!("../console/skirmish.toml"))
    }

    /// Lets it play sound, but only to a server at this socket.
    pub fn with_sound(mut self, socket: &std::path::Path) -> Self {
        let server = format!("unix:{}", socket.display());
        self.command.env_remove("BRIDGECREW_MUTE");
        self.command.env("PULSE_SERVER", server);
        self.command.env("HOME", self.folder.path());
        self
    }

    /// Puts a file in its folder.
    pub fn with_file(self, name: &str, text: &str) -> Self {
        fs::write(self.folder.path().join(name), text).unwrap();
        self
    }

    /// Starts it with pipes for a console, and its log in a file.
    pub fn piped(mut self) -> Host {
        let log = File::create(self.folder.path().join("log")).unwrap();
        let command = self.command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(log).spawn().unwrap();
        Host {
            gm: Screen::new(child.stdout.take().unwrap(), child.stdin.take().unwrap()),
            process: Process(child),
            folder: self.folder,
        }
    }

    /// Starts it on a terminal, and also gives that terminal's device, to inspect.
    pub fn on_terminal(mut self) -> (Host, OwnedFd) {
        let (master, slave, _) = open_pty();
        let end = || slave.try_clone().unwrap();
        let command = self.command.stdin(end()).stdout(end()).stderr(end());
        let host = Host {
            gm: Screen::on(master),
            process: Process(command.spawn().unwrap()),
            folder: self.folder,
        };
        (host, slave)
    }
}

/// A running host. Dropping it kills it.
pub struct Host {
    /// Its console.
    pub gm: Screen,
    process: Process,
    folder: TempDir,
}

impl Host {
    /// Starts [`Launch::training`] with pipes for a console.
    pub fn start(args: &[&str]) -> Self {
        Launch::training(args).piped()
    }

    /// Starts one with `N` virtual ports, and waits for the prompt on each and on the console.
    pub fn with_ptys<const N: usize>(args: &[&str]) -> (Self, [Screen; N]) {
        let mut host = Self::start(&[&["--pty", &N.to_string()], args].concat());
        let screens = std::array::from_fn(|port| host.pty(port as u16).greeted());
        host.gm.expect("GM> ");
        (host, screens)
    }

    /// The terminal on a virtual port. Ask for them in order.
    pub fn pty(&mut self, port: u16) -> Screen {
        Screen::open(&self.gm.rest_of_line(&format!("Port {port}: ")))
    }

    /// Where it is listening.
    pub fn address(&mut self) -> String {
        self.gm.rest_of_line("raw TCP on ")
    }

    /// Its working folder.
    pub fn folder(&self) -> &std::path::Path {
        self.folder.path()
    }

    /// All that a piped host has logged.
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder().join("log")).unwrap()
    }

    /// Its process id.
    pub fn id(&self) -> u32 {
        self.process.0.id()
    }

    /// The process ids of its windows.
    pub fn windows(&self) -> Vec<String> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.id()))
            .unwrap()
            .flatten();
        let children =
            threads.flat_map(|thread| fs::read_to_string(thread.path().join("children")));
        String::from_iter(children)
            .split_whitespace()
            .map(str::to_owned)
            .collect()
    }

    /// Sends it a signal.
    pub fn signal(&self, signal: Signal) {
        self.process.signal(signal).unwrap();
    }

    /// Waits for it to end.
    pub fn wait(&mut self) -> ExitStatus {
        eventually("the host to end", || self.process.0.try_wait().unwrap())
    }

    /// Waits for a whole second in which it hardly wakes and hardly uses the processor.
    #[track_caller]
    pub fn assert_falls_idle(&self) {
        eventually("an idle second", || {
            let before = self.effort();
            thread::sleep(Duration::from_secs(1));
            let after = self.effort();
            (after.0 < before.0 + 10 && after.1 < before.1 + 3).then_some(())
        });
    }

    /// How often its threads have gone to sleep, and its processor time in hundredths of a second.
    fn effort(&self) -> (u64, u64) {
        let folder = PathBuf::from(format!("/proc/{}", self.process.0.id()));
        let number = |text: &str| text.trim().parse::<u64>().unwrap();
        let threads = fs::read_dir(folder.join("task")).unwrap().flatten();
        let statuses = threads.flat_map(|thread| fs::read_to_string(thread.path().join("status")));
        let statuses: String = statuses.collect();
        let switches = statuses
            .lines()
            .filter_map(|l| l.strip_prefix("voluntary_ctxt_switches:"));
        let stat = fs::read_to_string(folder.join("stat")).unwrap();
        let times = stat
            .rsplit_once(") ")
            .unwrap()
            .1
            .split(' ')
            .skip(11)
            .take(2);
        (switches.map(number).sum(), times.map(number).sum())
    }
}
