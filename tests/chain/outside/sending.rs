//! `send.sh`, against a stand-in for DOS's DEBUG. DOSBox has neither that nor CTTY.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Output};
use std::thread;

use nix::sys::termios::{ControlFlags, SetArg, tcgetattr, tcsetattr};

use super::source;
use crate::support::Cable;

/// Runs the script, and gives the file that it made. `wire` may change each line on its way.
fn send(wire: fn(String) -> String) -> (Output, Vec<u8>) {
    let (cable, pins) = Cable::plugged();
    // A real port starts so: it drops DTR when it is closed.
    let mut settings = tcgetattr(cable.host_end()).unwrap();
    settings.control_flags.insert(ControlFlags::HUPCL);
    tcsetattr(cable.host_end(), SetArg::TCSANOW, &settings).unwrap();
    let mut port = pins.keyboard();
    let debug = thread::spawn(move || {
        let (mut memory, mut size, mut file) = (vec![0; 0x10000], 0, Vec::new());
        let hex = |word: &str| usize::from_str_radix(word, 16).unwrap();
        let lines = BufReader::new(port.try_clone().unwrap()).split(b'\r');
        let mut prompt = ">";
        for line in lines.map_while(Result::ok) {
            let line = wire(String::from_utf8(line).unwrap());
            match line.split(' ').collect::<Vec<_>>()[..] {
                [value] if prompt == ":" => size = hex(value),
                ["W"] => file = memory[0x100..][..size].to_vec(),
                [at, ref bytes @ ..] if at.starts_with('E') => {
                    let places = memory[hex(&at[1..])..].iter_mut().zip(bytes);
                    places.for_each(|(place, byte)| *place = hex(byte) as u8);
                }
                _ => {}
            }
            prompt = match line.as_str() {
                "R CX" => ":",
                "Q" => "A>",
                "CTTY CON" => "",
                _ => "-",
            };
            let _ = write!(port, "{line}\r\n{prompt}");
        }
        file
    });
    let mut script = Command::new(source("wiring/dos/send.sh"));
    let output = script.arg(cable.device()).output().unwrap();
    let flags = tcgetattr(cable.host_end()).unwrap().control_flags;
    assert!(!flags.contains(ControlFlags::HUPCL), "DTR would drop");
    drop(cable);
    (output, debug.join().unwrap())
}

#[test]
fn the_program_arrives_byte_for_byte() {
    let (output, file) = send(|line| line);
    assert!(output.status.success(), "{output:?}");
    assert!(file == fs::read(source("wiring/dos/CREWTERM.COM")).unwrap());
}

#[test]
fn a_garbled_line_stops_it_before_anything_is_written() {
    let (output, file) = send(|line| line.replace("E200", "E208"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("Check the cable"));
    assert!(!output.status.success() && file.is_empty());
}

#[test]
fn it_waits_for_the_echo_of_the_line_that_gives_the_keyboard_back() {
    let (output, _) = send(|line| line.replace("CTTY CON", "CTTY COM"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("answered \"CTTY CON\""));
    assert!(!output.status.success());
}
