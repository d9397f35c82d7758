//! What a wiring file sets, seen from the terminals.

use std::io::{self, BufReader, Read, Write};
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::termios::{ControlFlags, InputFlags, tcgetattr};

use crate::support::{Cable, Host, Launch, Screen, assert_has};

fn wired(text: &str) -> Host {
    let launch = Launch::training(&["--wiring", "party.toml"]);
    launch.with_file("party.toml", text).piped()
}

#[test]
fn the_device_is_set_and_its_seat_dealt_and_port_shows_it_all() {
    let (cable, officer) = Cable::plugged();
    let device = cable.device();
    let mut host = wired(&format!(
        "[[port]]\ndevice = 'pty'\n\
         [[port]]\ndevice = '{device}'\nlabel = 'Sofa'\nstations = ['BEAM', 'MISS']\n\
         baud = 19200\nframing = '8N2'\nflow = 'rtscts'\nbs = false"
    ));
    let (mut first, mut officer) = (host.pty(0).greeted(), officer.greeted());
    let line = tcgetattr(cable.host_end()).unwrap();
    assert_eq!(cable.baud(), 19_200);
    assert!(
        line.control_flags
            .contains(ControlFlags::CRTSCTS | ControlFlags::CSTOPB)
    );
    assert!(!line.input_flags.contains(InputFlags::IXON));

    assert_has(&first.ask("PORT"), "1 open never BEAM MISS");
    assert_has(&first.ask("WHO"), "port 0 HELM DC COMMS");
    assert_has(&officer.ask("TERM"), "BS OFF  ECHO ON");
    officer.ask("ME Ann");
    let report = first.ask("PORT");
    assert_has(
        &report,
        &format!("s Ann: BEAM MISS {device}, 19200 8N2 rtscts, Sofa"),
    );
}

#[test]
fn a_printing_terminal_gets_capitals_and_is_never_overprinted() {
    let mut host = wired("[[port]]\ndevice = 'pty'\nupper_case = true\nprinter = true");
    let mut paper = host.pty(0).greeted();
    paper.send("me annn").expect("ME ANNN");
    paper.send("\x7f").expect("\\");
    paper.enter("").expect("WELCOME ABOARD, ANN.");
    let unprintable = |byte: &u8| byte.is_ascii_lowercase() || *byte == 0x08;
    assert!(!paper.received().iter().any(unprintable));
}

#[test]
fn a_terminal_that_overruns_gets_no_more_than_its_pace() {
    let started = Instant::now();
    let mut host = wired("[[port]]\ndevice = 'pty'\nchars_per_second = 250\nline_pause_ms = 100");
    let screen = host.pty(0).greeted();
    let sent = screen.received();
    let lines = sent.iter().filter(|&&byte| byte == b'\n').count();
    let least = Duration::from_millis((sent.len() * 4 + lines * 100) as u64 - 20);
    assert!(started.elapsed() >= least);
}

#[test]
fn a_teletype_gets_mark_parity_and_no_row_of_over_72_columns() {
    let (cable, paper) = Cable::plugged();
    let device = cable.device();
    let _host = wired(&format!(
        "[[port]]\ndevice = '{device}'\nbaud = 115200\nframing = '7M2'\ncolumns = 72"
    ));
    let (text, mut decoder) = io::pipe().unwrap();
    let wire = BufReader::new(paper.keyboard()).bytes();
    // A byte that lacks its mark comes out as rubbish.
    thread::spawn(move || {
        wire.map_while(Result::ok)
            .try_for_each(|b| decoder.write_all(&[b ^ 0x80]))
    });
    let mut paper = Screen::new(text, paper.keyboard()).greeted();
    paper.send(b"HELP\rME Ann\r".map(|key| key | 0x80));
    let help = paper.expect("Welcome aboard");
    assert!(
        help.is_ascii() && help.lines().all(|row| row.len() <= 72),
        "{help}"
    );
    let line = tcgetattr(cable.host_end()).unwrap().control_flags;
    assert!(line.contains(ControlFlags::CS8 | ControlFlags::CSTOPB));
}
