//! A PulseAudio server of the test's own.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use nix::sys::signal::Signal;
use tempfile::TempDir;

use super::{Process, eventually};

/// A folder that the host may enter, and the place in it for a socket.
pub fn socket_place() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
    let socket = folder.path().join("socket");
    (folder, socket)
}

/// A server that plays into a null sink called `room`.
pub struct SoundServer {
    process: Process,
    socket: PathBuf,
}

impl SoundServer {
    /// Starts one, and waits until it answers at `socket`.
    pub fn start(socket: &Path) -> Self {
        let daemon =
            "pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm";
        let sink = "module-null-sink sink_name=room rate=44100 channels=1";
        let door = format!(
            "module-native-protocol-unix socket={} auth-anonymous=1",
            socket.display()
        );
        let process = command(daemon, socket)
            .args(["-L", sink, "-L", &door])
            .spawn();
        let server = Self {
            process: Process(process.unwrap()),
            socket: socket.to_owned(),
        };
        eventually("PulseAudio", || {
            let answer = server.client("pactl info").output().unwrap();
            answer.status.success().then_some(())
        });
        server
    }

    /// A command line that talks to it.
    pub fn client(&self, line: &str) -> Command {
        command(line, &self.socket)
    }

    /// Sends it a signal.
    pub fn signal(&self, signal: Signal) {
        self.process.signal(signal).unwrap();
    }
}

/// A command that knows of no server but the one at `socket`.
fn command(line: &str, socket: &Path) -> Command {
    let (folder, (program, args)) = (socket.parent().unwrap(), line.split_once(' ').unwrap());
    let mut command = Command::new(program);
    command.args(args.split(' ')).stderr(Stdio::null());
    command
        .env_clear()
        .env("PATH", std::env::var_os("PATH").unwrap());
    command.env("HOME", folder).env("XDG_RUNTIME_DIR", folder);
    command.env("PULSE_SERVER", format!("unix:{}", socket.display()));
    command
}
