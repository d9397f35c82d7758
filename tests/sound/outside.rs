//! Real playback, captured from the null sink of a private PulseAudio server.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use bridgecrew::contract::scene::Condition;
use bridgecrew::media::sound::Sound;
use nix::sys::signal::Signal;

use super::faults::{NOTICE, notices};
use super::signal::*;
use crate::support::{Host, Launch, Process, SoundServer, eventually, socket_place};

/// A server, and a recorder of all that it plays.
struct Pulse {
    _recorder: Process,
    server: SoundServer,
    capture: PathBuf,
}

impl Pulse {
    fn start(socket: &Path) -> Self {
        let server = SoundServer::start(socket);
        let capture = socket.with_file_name("capture");
        let mut recorder = server.client(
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

    pulse.server.signal(Signal::SIGSTOP);
    eventually("the notice", || host.log().contains(NOTICE).then_some(()));
    host.gm.ask("WHO");
    pulse.server.signal(Signal::SIGCONT);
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
