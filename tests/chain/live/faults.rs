//! Damaged characters and XOFFs on a chain's serial ports.

use std::time::Instant;

use bridgecrew::serial::chain::{Frame, Kind, XOFF, XOFF_LIMIT};

use super::{Wire, term};
use crate::support::{Cable, Host};

#[test]
fn a_damaged_line_from_a_relays_dumb_terminal_is_refused() {
    let (wire, (cable, officer)) = (Wire::new(), Cable::plugged());
    let _host = Host::start(&["--port", &wire.near()]);
    let _relay = term(&wire.far(), Some(&cable.device()), &["--plain"]).piped();
    let mut officer = officer.greeted();
    officer.enter("ME A\x1an").expect("? That line held noise");
    officer.enter("ME Ann").expect("Welcome aboard, Ann.");
}

#[test]
fn the_host_holds_its_frames_for_an_xoff_but_not_for_good() {
    let (cable, relay) = Cable::plugged();
    let _host = Host::start(&["--port", &cable.device()]);
    let open = |session| Frame {
        text: b"1S".into(),
        ..Frame::empty(0, Kind::Open, session)
    };
    let mut relay = relay.greeted();
    relay.send(open(1).encode()).expect("\x020A1");
    let stopped = Instant::now();
    relay.send([XOFF]).send(open(2).encode()).expect("\x020A2");
    assert!(stopped.elapsed() >= XOFF_LIMIT);
}

#[test]
fn term_holds_its_frames_for_an_xoff_but_not_for_good() {
    let (cable, mut host) = Cable::plugged();
    let _relay = term(&cable.device(), None, &["--plain"]).piped();
    host.expect("\x010O");
    let session = host.expect("\x15").as_bytes()[0] - b'0';
    let stopped = Instant::now();
    host.send([XOFF]);
    host.send(Frame::empty(0, Kind::Accept, session).encode());
    host.expect("\x010K");
    assert!(stopped.elapsed() >= XOFF_LIMIT);
}
