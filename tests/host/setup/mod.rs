//! `bridgecrew setup`, on wires that garble a wrong speed as a UART does.

mod uart;

use std::collections::VecDeque;
use std::fs;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use bridgecrew::serial::chain::Relay;
use bridgecrew::serial::link::{Baud, DAMAGED};
use bridgecrew::serial::wiring::{Finder, Stage};

use crate::host::noise::loop_back;
use crate::support::{Cable, Launch, Screen, assert_has};
use uart::Settings;

const STEP: Duration = Duration::from_millis(10);

/// A player who presses a key each second, and does as the host's screen says. It gives the search
/// once it has ended, and the seconds that it took on a simulated clock.
fn find(terminal: Settings, name: &str, on_error: u8) -> (Finder, u64) {
    let start = Instant::now();
    let (mut finder, mut wire, mut keys) = (Finder::new(start), VecDeque::new(), VecDeque::new());
    for step in 0..12_000 {
        let now = start + STEP * step;
        if step % 100 == 0 {
            if keys.is_empty() {
                keys.extend(match finder.stage() {
                    Stage::Naming => format!("{name}\r").into_bytes(),
                    Stage::Checking => b"ok\r".to_vec(),
                    Stage::Ready => return (finder, (now - start).as_secs()),
                    _ => b"\r".to_vec(),
                });
            }
            let line = finder.listening();
            let port = (line.baud.rate(), &*line.framing.to_string());
            let heard = uart::receive(&[keys.pop_front().unwrap()], terminal, port, on_error);
            wire.extend(
                heard
                    .into_iter()
                    .map(|(at, byte)| (now + Duration::from_secs_f64(at), byte)),
            );
        }
        let line = finder.listening();
        let arrived = wire.partition_point(|(at, _)| *at <= now);
        finder.receive(
            &Vec::from_iter(wire.drain(..arrived).map(|(_, byte)| byte)),
            now,
        );
        finder.tick(now);
        // The question has been asked again.
        if line != finder.listening() {
            keys.clear();
        }
    }
    panic!("{terminal:?} was not found");
}

fn settings(finder: &Finder) -> String {
    let line = finder.found().unwrap();
    format!("{} {}", line.baud.rate(), line.framing)
}

#[test]
fn every_speed_and_framing_is_found_within_a_minute() {
    let mut longest = 0;
    for rate in Baud::ALL {
        for framing in ["8N1", "7E1", "7O1", "7M1", "8E1", "8O1"] {
            let framing = if rate == 110 {
                &framing.replace('1', "2")
            } else {
                framing
            };
            // Every letter of Ida has Enter's parity, so that name shows nothing of the framing.
            for name in ["Ann", "Ida"] {
                let (finder, seconds) = find((rate, framing), name, DAMAGED);
                assert_eq!(
                    (settings(&finder), finder.name()),
                    (format!("{rate} {framing}"), name)
                );
                longest = longest.max(seconds);
            }
        }
    }
    println!("The longest search took {longest} seconds.");
    assert!(longest < 60);
}

#[test]
fn an_adapter_that_gives_nul_for_an_error_does_as_well() {
    for rate in Baud::ALL.into_iter().filter(|&rate| rate != 110) {
        let (finder, seconds) = find((rate, "7E1"), "Ann", 0);
        assert!(
            settings(&finder) == format!("{rate} 7E1") && seconds < 60,
            "{rate}"
        );
    }
}

#[test]
fn the_question_is_put_with_the_terminals_parity() {
    let (mut finder, _) = find((2400, "7E1"), "Ann", DAMAGED);
    let sent = finder.take_output();
    let read = uart::garble(&sent, (2400, "8N1"), (2400, "7E1"));
    assert_has(
        &String::from_utf8_lossy(&read),
        "Type your name, and press Enter: Ann Thank you, Ann.",
    );
}

#[test]
fn a_daisy_chain_is_found_by_its_own_calls() {
    for rate in [9600, 2400, 19_200] {
        let start = Instant::now();
        let (mut finder, mut relay) = (Finder::new(start), Relay::new(start, 0, false));
        for now in (0..6000).map(|step| start + STEP * step) {
            let line = finder.listening();
            let port = (line.baud.rate(), &*line.framing.to_string());
            relay.tick(now);
            finder.receive(
                &uart::garble(&relay.transmit_up(now), (rate, "8N1"), port),
                now,
            );
            finder.tick(now);
        }
        assert_eq!(
            (finder.stage(), settings(&finder)),
            (Stage::Chain, format!("{rate} 8N1"))
        );
    }
}

/// Presses Enter until the terminal asks for a name, and gives it.
fn play(cable: &Cable, mut screen: Screen, terminal: Settings, name: &str) {
    let (asked, mut keyboard) = (AtomicBool::new(false), screen.keyboard());
    let typed = |keys: &str| uart::garble(keys.as_bytes(), terminal, (cable.baud(), "8N1"));
    screen.expect("press Enter, once a second");
    thread::scope(|scope| {
        scope.spawn(|| {
            while !asked.load(Ordering::Relaxed) && keyboard.write_all(&typed("\r")).is_ok() {
                thread::sleep(Duration::from_millis(300));
            }
        });
        screen.expect_seven_bit("Type your name");
        asked.store(true, Ordering::Relaxed);
    });
    screen.send(typed(&format!("{name}\r")));
    screen.expect_seven_bit("is ready");
}

#[test]
fn eight_terminals_at_mixed_speeds_become_a_wiring_file_and_no_file_is_replaced() {
    let crew = [
        ((9600, "8N1"), "Ann"),
        ((19_200, "8N1"), "Bo"),
        ((2400, "7E1"), "Cat"),
        ((1200, "7O1"), "Dee"),
        ((300, "7E1"), "Ed \"Teletype\""),
        ((115_200, "8N1"), "Flo"),
        ((4800, "7M1"), "Gus"),
        ((38_400, "8N1"), "Hal"),
    ];
    let (cables, screens): (Vec<_>, Vec<_>) = crew.iter().map(|_| Cable::plugged()).unzip();
    let mut launch = Launch::without_data(&["setup"]).with_file("party.toml", "mine");
    launch.command.args(cables.iter().map(Cable::device));
    let mut host = launch.piped();
    thread::scope(|scope| {
        for ((cable, screen), (terminal, name)) in cables.iter().zip(screens).zip(crew) {
            scope.spawn(move || play(cable, screen, terminal, name));
        }
    });

    let said = host.gm.expect("host --wiring party-2.toml");
    assert!(host.wait().success());
    assert_eq!(
        fs::read_to_string(host.folder().join("party.toml")).unwrap(),
        "mine"
    );
    let wiring = bridgecrew::serial::wiring::load(&host.folder().join("party-2.toml")).unwrap();
    for (number, ((rate, framing), name)) in crew.into_iter().enumerate() {
        let (port, device) = (&wiring.ports[number], cables[number].device());
        assert_has(&said, &format!("{number} {name} {rate} {framing} {device}"));
        assert_eq!(
            (port.line.to_string(), &*port.label),
            (format!("{rate} {framing} xonxoff"), name)
        );
    }
}

#[test]
fn ports_that_are_silent_looped_or_missing_are_named_and_left_out() {
    let ((silent, _unused), (looped, wire)) = (Cable::plugged(), Cable::plugged());
    loop_back(&wire);
    let devices = [&silent, &looped, &Cable::unplugged()].map(Cable::device);
    let mut host = Launch::without_data(&["setup", &devices[0], &devices[1], &devices[2]]).piped();
    host.gm.expect("no such device");
    host.gm.expect("hears its own output");
    host.gm
        .send("\n")
        .expect(&format!("{} is left out", devices[0]));
    assert!(!host.wait().success());
    assert_has(&host.log(), "no terminal was found, so no file was written");
    assert!(!host.folder().join("party.toml").exists());
}
