//! Any frames and any noise, into a host and a relay that are talking to each other.

#![no_main]

use std::time::{Duration, Instant};

use bridgecrew::serial::chain::{Frame, Greeting, Head, Kind, Relay, Screen, Status};

const TICK: Duration = Duration::from_millis(50);

/// What to do, the hop and kind of a frame, its two positions, and its bytes.
type Step<'a> = (u8, u8, u16, u8, &'a [u8]);

libfuzzer_sys::fuzz_target!(|input: (bool, Vec<Step>)| {
    let (packs, steps) = input;
    let greeting = Greeting {
        packs,
        ..Screen::Smart.into()
    };
    let now = Instant::now();
    let mut cable = Cable {
        now,
        head: Head::new(Duration::from_millis(1)),
        relay: Relay::greeting(now, 0, true, greeting),
    };
    (0..3).for_each(|_| cable.step());
    for (action, address, text_at, keys_at, bytes) in steps {
        let kind = Kind::ALL[usize::from(address >> 2) % Kind::ALL.len()];
        let text = bytes.iter().take(32).map(|byte| byte & 0x7f).collect();
        let (text_at, keys_at) = (text_at % 4096, u16::from(keys_at % 64));
        let frame = Frame {
            text_at,
            keys_at,
            text,
            ..Frame::empty(address & 1, kind, (address & 2) << 4)
        };
        let wire = if action & 8 == 0 {
            frame.encode()
        } else {
            bytes.to_vec()
        };
        let Cable { now, head, relay } = &mut cable;
        match action & 7 {
            0 => drop(head.receive(*now, &wire)),
            1 => relay.receive_up(*now, &wire),
            2 => relay.receive_down(*now, &wire),
            3 => head.write(
                frame.hop,
                &frame.text.repeat(8)[..head.room(frame.hop).min(frame.text.len() * 8)],
            ),
            4 => head.cancel(frame.hop),
            5 => drop(head.transmit(*now, keys_at.into())),
            6 => *now += TICK * keys_at.into(),
            _ => cable.step(),
        }
    }
    // Whatever came before, the relay has a session again in time.
    (0..300).for_each(|_| cable.step());
    assert_eq!(*cable.relay.status(), Status::Open);
});

struct Cable {
    now: Instant,
    head: Head,
    relay: Relay,
}

impl Cable {
    fn step(&mut self) {
        self.now += TICK;
        self.head.tick(self.now);
        self.relay.tick(self.now);
        self.head
            .receive(self.now, &self.relay.transmit_up(self.now));
        for _ in 0..4 {
            self.relay
                .receive_up(self.now, &self.head.transmit(self.now, 16));
        }
        self.relay.transmit_down(self.now);
        for line in self.relay.read_lines() {
            assert!(line.text.bytes().all(|byte| matches!(byte, b' '..=b'~')));
        }
    }
}
