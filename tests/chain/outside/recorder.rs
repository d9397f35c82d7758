//! A stand-in for the host, which shows exactly what bytes a relay sends for its dumb terminal.

use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use bridgecrew::serial::chain::{Direction, Frame, FrameReader, Kind};

use crate::support::{Cable, PATIENCE, eventually};

/// It grants every session, and keeps the keys of hop 1.
pub struct Recorder {
    /// The cable to the relay.
    pub cable: Cable,
    state: Arc<Mutex<State>>,
}

struct State {
    port: File,
    /// The open sessions of hops 0 and 1.
    sessions: [Option<u8>; 2],
    keys: Vec<u8>,
    /// How many keys the session of hop 1 has brought.
    keys_at: u16,
    takes_keys: bool,
}

impl Recorder {
    pub fn start() -> Self {
        let (cable, pins) = Cable::plugged();
        let state = Arc::new(Mutex::new(State {
            port: pins.keyboard(),
            sessions: [None; 2],
            keys: Vec::new(),
            keys_at: 0,
            takes_keys: true,
        }));
        let (input, shared) = (BufReader::new(pins.keyboard()), state.clone());
        thread::spawn(move || {
            let mut reader = FrameReader::new(Direction::Up);
            let bytes = input.bytes().map_while(Result::ok);
            for frame in bytes.filter_map(|byte| reader.push(byte)) {
                shared.lock().unwrap().answer(&frame);
            }
        });
        Self { cable, state }
    }

    /// Waits until a hop has a session, and gives its number.
    pub fn session(&self, hop: usize) -> u8 {
        eventually("a session", || self.state.lock().unwrap().sessions[hop])
    }

    /// Sends bytes down the cable, between its own frames.
    pub fn send(&self, bytes: &[u8]) {
        self.state.lock().unwrap().port.write_all(bytes).unwrap();
    }

    /// Says whether keys are acknowledged. If not, they pile up in the relay.
    pub fn set_takes_keys(&self, takes_keys: bool) {
        self.state.lock().unwrap().takes_keys = takes_keys;
    }

    /// Waits until the keys end with `end`, and takes them all.
    #[track_caller]
    pub fn keys_until(&self, end: &str) -> String {
        let deadline = Instant::now() + PATIENCE;
        eventually("the keys", || {
            let keys = &mut self.state.lock().unwrap().keys;
            let text = String::from_utf8(keys.clone()).unwrap();
            assert!(Instant::now() < deadline, "no {end:?} ends {text:?}");
            text.ends_with(end).then(|| keys.clear())?;
            Some(text)
        })
    }
}

impl State {
    fn answer(&mut self, frame: &Frame) {
        let mut answer = Frame::empty(frame.hop, Kind::Text, frame.session);
        if frame.kind == Kind::Open {
            answer.kind = Kind::Accept;
        } else {
            self.sessions[usize::from(frame.hop)] = Some(frame.session);
            if frame.hop == 1 {
                self.take_keys(frame);
                answer.keys_at = self.keys_at % 64;
            }
        }
        // The relay may have gone.
        let _ = self.port.write_all(&answer.encode());
    }

    fn take_keys(&mut self, frame: &Frame) {
        let known = self.keys_at.wrapping_sub(frame.keys_at) % 64;
        if let (true, Some(new)) = (self.takes_keys, frame.text.get(known.into()..)) {
            self.keys.extend(new);
            self.keys_at += new.len() as u16;
        }
    }
}
