//! sACN, received on loopback. Packets are read by the standard's table, not by the sender's library.

use std::net::UdpSocket;
use std::time::Instant;

use crate::support::{Host, Launch, PATIENCE};

const GREEN: [u8; 3] = [0, 255, 0];
const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const DARK: [u8; 3] = [0; 3];

struct Packet {
    universe: u16,
    is_last: bool,
    levels: Vec<u8>,
}

/// A lighting controller with one universe.
struct Controller {
    socket: UdpSocket,
    sequence: Option<u8>,
}

impl Controller {
    fn new() -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        Self {
            socket,
            sequence: None,
        }
    }

    /// A wiring file's entry for it.
    fn entry(&self, keys: &str) -> String {
        let address = self.socket.local_addr().unwrap();
        format!("[[lights]]\naddress = '{address}'\n{keys}\n")
    }

    fn next(&mut self) -> Packet {
        let mut bytes = [0; 1024];
        assert_eq!(self.socket.recv(&mut bytes).unwrap(), 638);
        assert_eq!(&bytes[..22], b"\0\x10\0\0ASC-E1.17\0\0\0\x72\x6e\0\0\0\x04");
        assert_eq!(&bytes[38..56], b"\x72\x58\0\0\0\x02Bridge Crew\0");
        assert_eq!(bytes[108..111], [100, 0, 0]);
        assert_eq!(&bytes[115..126], b"\x72\x0b\x02\xa1\0\0\0\x01\x02\x01\0");
        if let Some(last) = self.sequence.replace(bytes[111]) {
            assert_eq!(bytes[111], last.wrapping_add(1));
        }
        Packet {
            universe: u16::from_be_bytes([bytes[113], bytes[114]]),
            is_last: bytes[112] == 0x40,
            levels: bytes[126..638].to_vec(),
        }
    }

    /// Waits for a packet whose levels are wanted.
    #[track_caller]
    fn until(&mut self, is_wanted: impl Fn(&[u8]) -> bool) -> Packet {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let packet = self.next();
            if is_wanted(&packet.levels) {
                return packet;
            }
            assert!(Instant::now() < deadline, "{:?}", packet.levels);
        }
    }

    #[track_caller]
    fn shows(&mut self, start: &[u8]) -> Packet {
        self.until(|levels| levels.starts_with(start))
    }
}

fn skirmish(wiring: &str) -> Host {
    let launch = Launch::skirmish(&["--wiring", "party.toml"]);
    launch.with_file("party.toml", wiring).piped()
}

#[test]
fn lamps_and_dimmers_show_the_condition_a_hail_and_a_hit() {
    let mut room = Controller::new();
    let mut host = skirmish(
        &(room.entry("universe = 300\ncount = 2")
            + &room.entry("universe = 300\nchannel = 8\nkind = 'dimmer'")),
    );
    let first = room.shows(&[0, 255, 0, 0, 255, 0, 0, 255, 0, 0, 0, 0, 0, 0]);
    assert_eq!((first.universe, &first.levels[14..]), (300, &[0; 498][..]));
    host.gm.ask("CONDITION RED");
    let red = [255, 0, 0, 255, 0, 0, 0, 0, 0, 255, 0, 0, 0, 0];
    room.shows(&red);
    host.gm.ask("SEND F1 STATUS");
    room.shows(&[255, 0, 255, 255, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255]);
    room.shows(&red);
    host.gm.enter("RESUME");
    let hit = room.until(|levels| levels[11] == 255);
    assert_eq!(hit.levels[..3], [hit.levels[12], 255, 255]);
}

#[test]
fn the_stream_is_kept_alive_and_ends_in_the_dark() {
    let mut room = Controller::new();
    let mut host = skirmish(&room.entry(""));
    for _ in 0..5 {
        assert!(!room.shows(&GREEN).is_last);
    }
    host.gm.enter("QUIT");
    assert!(!room.shows(&DARK).is_last);
    let rest = [(); 5].map(|()| room.next().is_last);
    assert_eq!(rest, [false, false, true, true, true]);
    assert!(host.wait().success());
}

#[test]
fn opposing_crews_light_only_the_entries_that_name_them() {
    let mut room = Controller::new();
    let wiring = [
        "crew = 1",
        "crew = 2\nchannel = 4",
        "channel = 7",
        "crew = 3\nchannel = 10",
    ];
    let wiring = wiring.map(|keys| room.entry(keys)).concat();
    let args = [
        "host",
        "versus",
        "--headless",
        "--pty",
        "2",
        "--wiring",
        "party.toml",
    ];
    let mut host = Launch::new(&args).with_file("party.toml", &wiring).piped();
    let [mut ours, mut theirs] = [0, 1].map(|port| host.pty(port).greeted());
    ours.ask("CONDITION BLUE");
    theirs.ask("CONDITION RED");
    room.shows(&[BLUE, RED, DARK, DARK].concat());
}
