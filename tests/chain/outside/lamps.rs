//! CREWTERM's light box, seen on the data pins of DOSBox's printer port.

use bridgecrew::serial::chain::{Frame, Kind};

use super::dosbox::{AT, Pc, XT, key};
use super::recorder::Recorder;
use crate::chain::live::{Officer, Wire};
use crate::support::{Cable, Launch, eventually};

/// What `probe.asm` leaves on the pins.
const UNTOUCHED: u8 = 0xaa;
const GREEN: u8 = 0x01;
const RED: u8 = 0x04;
const BLUE: u8 = 0x08;
const HIT: u8 = 0x10;
const HAIL: u8 = 0x40;

#[track_caller]
fn settles_on(pc: &Pc, lamps: u8) {
    eventually("the lamps", || {
        (pc.printer_pins().last() == Some(&lamps)).then_some(())
    });
}

#[track_caller]
fn flashes(pc: &Pc, lamp: u8) {
    let is_lit = |&pins: &u8| pins != UNTOUCHED && pins & lamp != 0;
    eventually("a flash", || {
        pc.printer_pins().iter().any(is_lit).then_some(())
    });
}

#[test]
fn the_box_shows_the_condition_hails_and_hits_and_is_dark_with_no_host_and_at_exit() {
    let wire = Wire::new();
    let mut host = Launch::skirmish(&["--port", &wire.near()]).piped();
    let pc = Pc::running("CREWTERM /l", XT, &[(1, &wire.far())]);
    settles_on(&pc, GREEN);
    host.gm.ask("CONDITION RED");
    settles_on(&pc, RED);
    pc.enter("SEND F1 STATUS");
    flashes(&pc, HAIL);
    settles_on(&pc, RED);

    wire.set_plugged(false);
    settles_on(&pc, 0);
    wire.set_plugged(true);
    settles_on(&pc, RED);
    host.gm.enter("RESUME");
    flashes(&pc, HIT);
    pc.press_key(key::ALT_X);
    pc.sees("C:\\>CREWTERM");
    settles_on(&pc, 0);
}

#[test]
fn each_box_shows_its_own_crew() {
    let wires = [Wire::new(), Wire::new()];
    let args = [
        "host",
        "versus",
        "--headless",
        "--port",
        &wires[0].near(),
        "--port",
        &wires[1].near(),
    ];
    let _host = Launch::new(&args).piped();
    let ours = Pc::running("CREWTERM /L1", AT, &[(1, &wires[0].far())]);
    let theirs = Pc::running("CREWTERM COM1 NONE /L", AT, &[(1, &wires[1].far())]);
    for (pc, condition, lamps) in [(&ours, "BLUE", BLUE), (&theirs, "RED", RED)] {
        pc.sees("You are port");
        pc.enter(&format!("CONDITION {condition}"));
        settles_on(pc, lamps);
    }
    assert!(!theirs.printer_pins().contains(&BLUE));
    settles_on(&ours, BLUE);
}

#[test]
fn without_the_option_the_port_is_untouched_and_the_terminal_beyond_still_rings() {
    let (wire, (cable, dumb)) = (Wire::new(), Cable::plugged());
    let mut host = Launch::skirmish(&["--port", &wire.near()]).piped();
    let pc = Pc::running(
        "CREWTERM /L3",
        AT,
        &[(1, &wire.far()), (2, &cable.device())],
    );
    pc.sees("This PC has no such printer port.");
    pc.enter("CREWTERM");
    let mut dumb = dumb.greeted();
    host.gm.ask("GIVE COMMS 1");
    dumb.enter("SEND F1 STATUS").expect("\x07");
    host.gm.ask("CONDITION RED");
    assert!(!pc.sees("RED").lines().any(|row| row == "10" || row == "40"));
    pc.press_key(key::ALT_X);
    pc.sees("C:\\>CREWTERM\n");
    assert!(pc.printer_pins().iter().all(|&pins| pins == UNTOUCHED));
}

#[test]
fn lines_that_come_together_make_one_slow_flash_and_a_wipe_puts_the_box_out() {
    let host = Recorder::start();
    let pc = Pc::running("CREWTERM /L", AT, &[(1, &host.cable.device())]);
    let (session, mut text_at) = (host.session(0), 0);
    let mut say = |text: &str| {
        let empty = Frame::empty(0, Kind::Text, session);
        host.send(
            &Frame {
                text_at,
                text: text.into(),
                ..empty
            }
            .encode(),
        );
        text_at += text.len() as u16;
    };
    say(&"L41\nL40\n".repeat(5));
    flashes(&pc, HIT);
    settles_on(&pc, RED);
    let pins = pc.printer_pins();
    let runs = pins
        .chunk_by(|a, b| a == b)
        .filter(|run| run[0] == RED | HIT);
    assert!(runs.map(<[u8]>::len).all(|ticks| ticks >= 4), "{pins:?}");
    say("W\n");
    settles_on(&pc, 0);
}
