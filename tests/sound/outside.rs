//! Real playback, captured from the null sink of a private PulseAudio server.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use bridgecrew::contract::scene::Condition;
use bridgecrew::media::sound::Sound;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::faults::{NOTICE, notices, socket_place};
use super::signal::*;
use crate::support::{Host, Launch, Process, eventually};

/// A server, and a recorder of all that it plays.
struct Pulse {
    _recorder: Process,
    server: Process,
    capture: PathBuf,
}

impl Pulse {
    fn start(socket: &Path) -> Self {
        let folder = socket.parent().unwrap();
        let command = |line: &str| {
            let (program, args) = line.split_once(' ').unwrap();
            let mut command = Command::new(program);
            command.args(args.split(' ')).stderr(Stdio::null());
            command
                .env_clear()
                .env("PATH", std::env::var_os("PATH").unwrap());
            command.env("HOME", folder).env("XDG_RUNTIME_DIR", folder);
            command.env("PULSE_SERVER", format!("unix:{}", socket.display()));
            command
        };
        let mut server = command(
            "pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm",
        );
        server.args([
            "-L",
            "module-null-sink sink_name=room rate=44100 channels=1",
            "-L",
        ]);
        let place = socket.display();
        server.arg(format!(
            "module-native-protocol-unix socket={place} auth-anonymous=1"
        ));
        let server = Process(server.spawn().unwrap());
        eventually("PulseAudio", || {
            let answer = command("pactl info").output().unwrap();
            answer.status.success().then_some(())
        });
        let capture = folder.join("capture");
        let mut recorder = command(
            "parec -d room.monitor --format=s16le --rate=44100 --channels=1 --latency-msec=50",
        );
        recorder.stdout(File::create(&capture).unwrap());
        Self {
            _recorder: Process(recorder.spawn().unwrap()),
            server,
            capture,
        }
    }

    fn heard(&self) -> Vec<f32> {
        let bytes = fs::read(&self.capture).unwrap();
        let sample = |pair: &[u8]| f32::from(i16::from_le_bytes([pair[0], pair[1]])) / 32_768.0;
        bytes.chunks_exact(2).map(sample).collect()
    }

    /// The next `length` samples.
    fn record(&self, length: usize, start: impl FnOnce()) -> Vec<f32> {
        let from = self.heard().len();
        start();
        let bytes = || fs::metadata(&self.capture).unwrap().len() as usize;
        eventually("samples", || (bytes() >= 2 * (from + length)).then_some(()));
        self.heard().split_off(from)
    }

    /// Sounds the klaxon until it is captured. Only its spectrum is compared, which holds even if a busy
    /// machine leaves gaps.
    fn expect_klaxon(&self, host: &mut Host) {
        let spectrum = |samples: &[f32]| {
            let add = |sum: Vec<f32>, column: Vec<f32>| {
                sum.iter().zip(column).map(|(a, b)| a + b).collect()
            };
            Vec::from_iter(spectrogram(samples).into_iter().reduce(add))
        };
        let klaxon = loudly(vec![Sound::Alert(Condition::Red).after(0.0)], 0);
        let klaxon = spectrum(&render(&[klaxon], 2 * SECOND));
        eventually("the klaxon", || {
            self.record(3 * SECOND / 2, || drop(host.gm.ask("CONDITION GREEN")));
            let heard = self.record(2 * SECOND, || drop(host.gm.ask("CONDITION RED")));
            assert!(peak(&heard) < 0.9);
            (peak(&heard) > 0.1 && likeness(&spectrum(&heard), &klaxon) > 0.9).then_some(())
        });
    }

    fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.server.0.id() as i32), signal).unwrap();
    }
}

/// A host in which nothing happens unasked.
fn host(socket: &Path) -> Host {
    let launch = Launch::new(&["host", "manual", "--headless", "--turn-ms", "3600000"]);
    let mut host = launch.with_sound(socket).piped();
    host.gm.expect("GM> ");
    host
}

#[test]
fn the_klaxon_is_played_and_comes_back_after_the_server_stalls_and_vanishes() {
    let (_folder, socket) = socket_place();
    let pulse = Pulse::start(&socket);
    let mut host = host(&socket);
    pulse.expect_klaxon(&mut host);

    pulse.signal(Signal::SIGSTOP);
    eventually("the notice", || host.log().contains(NOTICE).then_some(()));
    host.gm.ask("WHO");
    pulse.signal(Signal::SIGCONT);
    pulse.expect_klaxon(&mut host);

    drop(pulse);
    Pulse::start(&socket).expect_klaxon(&mut host);
    assert_eq!(notices(host), 1);
}

#[test]
fn the_arena_is_played() {
    let (_folder, socket) = socket_place();
    let pulse = Pulse::start(&socket);
    let launch = Launch::new(&["arena", "--headless", "--seed", "1", "--turn-ms", "100"]);
    let _host = launch.with_sound(&socket).piped();
    eventually("a bomb", || {
        (peak(&pulse.record(SECOND, || ())) > 0.05).then_some(())
    });
}
