//! `bridgecrew ports --probe`.

use std::thread;

use crate::host::command_line::run;
use crate::host::noise::loop_back;
use crate::support::{Cable, assert_has};

fn probe(cable: &Cable, wait_ms: &str) -> (i32, String, String) {
    run(
        &["ports", "--probe", &cable.device(), "--wait-ms", wait_ms],
        "",
    )
}

#[test]
fn it_finds_the_speed_and_parity_at_which_the_terminal_makes_sense() {
    let (cable, mut terminal) = Cable::plugged();
    let (status, out, _) = thread::scope(|scope| {
        let probing = scope.spawn(|| probe(&cable, "20000"));
        for _ in 0..2 {
            terminal.expect("press Enter.");
            // A pty garbles nothing, so this terminal looks at the speed and does it itself.
            match cable.baud() {
                19_200 => terminal.send(b"o\xeb\x8d"),
                _ => terminal.send([0xf8; 4096]),
            };
        }
        probing.join().unwrap()
    });
    assert_eq!(status, 0);
    assert_has(&out, "9600 baud: noise");
    assert_has(&out, &format!("Use --port {},19200,7E1", cable.device()));
}

#[test]
fn it_names_a_loop() {
    let (cable, wire) = Cable::plugged();
    loop_back(&wire);
    let (status, _, errors) = probe(&cable, "20000");
    assert_eq!(status, 1);
    assert_has(&errors, "hears its own output");
}

#[test]
fn silence_points_to_the_cable() {
    let (cable, _terminal) = Cable::plugged();
    let (status, _, errors) = probe(&cable, "1");
    assert_eq!(status, 1);
    assert_has(&errors, "pins 2 and 3 crossed");
}

#[test]
fn a_missing_device_is_named_with_its_cure() {
    let (status, _, errors) = probe(&Cable::unplugged(), "1");
    assert_eq!(status, 1);
    assert_has(&errors, "brltty");
}
