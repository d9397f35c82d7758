//! XOFF, BREAK, speeds, resets and replugging.

use super::guest::{Guest, ISA, PCI, SPARE, USB, unread};
use super::{host, start_host};
use crate::support::{Screen, assert_has};

fn arrived(screen: &Screen) -> usize {
    screen.received().len() + unread(screen)
}

#[test]
fn xoff_stops_a_report_midway_and_xon_brings_the_rest() {
    let mut guest = Guest::take();
    let (mut gm, mut screens) = host(&mut guest, [ISA, PCI, USB]);
    for (port, screen) in screens.iter_mut().enumerate() {
        let report = screen.ask("HELP");
        screen
            .send("HELP\r".repeat(8))
            .enter(&format!("ME Ann{port}"));
        screen.expect(&report[..40]);
        let before = arrived(screen.send("\x13"));
        gm.ask_until("PORT", &format!("{port} stalled"));
        // Each exchange with the GM gives the driver time to send whatever it has.
        gm.ask("HELP");
        let held_at = arrived(screen);
        gm.ask("HELP");
        assert_eq!(arrived(screen), held_at);
        println!("port {port} ran on for {} bytes", held_at - before);

        let rest = screen.send("\x11").expect("Welcome aboard");
        assert!(screen.received().len() > held_at);
        let last_line = report.lines().rev().nth(1).unwrap();
        assert_eq!(rest.matches(last_line).count(), 8, "{rest}");
    }
}

#[test]
fn a_break_in_a_line_has_it_refused_and_a_nul_does_not() {
    let mut guest = Guest::take();
    // QEMU's adapter reports a BREAK in a form that Linux's driver ignores.
    let ports = [ISA, PCI];
    let (_gm, screens) = host(&mut guest, ports);
    for (port, mut screen) in ports.into_iter().zip(screens) {
        screen.send("ME A").expect("ME A");
        guest.send_break(port);
        screen.expect("?");
        screen.enter("n").expect("That line held noise");
        let name = port.device.replace("/dev/", "");
        screen.enter(&format!("ME \0{name}\0"));
        screen.expect(&format!("Welcome aboard, {name}."));
    }
}

#[test]
fn a_real_ff_is_noise_and_takes_no_later_key_with_it() {
    let mut guest = Guest::take();
    let (_gm, screens) = host(&mut guest, [ISA, PCI, USB]);
    for mut screen in screens {
        screen.send(b"\xff\0WHO\r").expect("port ");
        screen.send(b"W\xffO\r").expect("That line held noise");
    }
}

#[test]
fn a_reset_frees_a_held_port() {
    let mut guest = Guest::take();
    let (mut gm, screens) = host(&mut guest, [ISA, PCI, USB]);
    for (port, mut screen) in screens.into_iter().enumerate() {
        screen.send("\x13");
        gm.ask_until("PORT", &format!("{port} stalled"));
        gm.enter(&format!("PORT {port} RESET"));
        gm.expect("closed and reopened");
        assert_has(&screen.greeted().ask("WHO"), &format!("port {port}"));
    }
}

#[test]
fn closing_a_port_leaves_dtr_up() {
    let mut guest = Guest::take();
    let mut dtr_is_up = |command: &str| {
        guest.run(command);
        let uart = guest.run("grep ^1: /proc/tty/driver/serial");
        uart.contains("DTR")
    };
    assert!(!dtr_is_up(&format!("stty -F {} hupcl", ISA.device)));
    let host = "bridgecrew host training --headless --data data --port";
    assert!(dtr_is_up(&format!("echo QUIT | {host} {}", ISA.device)));
}

#[test]
fn a_speed_that_the_hardware_lacks_is_reported() {
    let mut guest = Guest::take();
    // With so slow a clock the UART stops at 9600, and its driver keeps its old speed.
    let clock = "setserial /dev/ttyS1 baud_base";
    guest.run(&format!("{clock} 9600"));
    let slow = guest.terminal(PCI);
    let ports = [
        "/dev/ttyS1,38400",
        "/dev/ttyUSB0,110",
        "/dev/ttyS4,14400,7E1",
    ];
    let start = start_host(&mut guest, &ports).expect("GM> ");
    guest.run(&format!("{clock} 115200"));
    let start = start.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_has(&start, "cannot run at 38400 baud");
    assert_has(&start, "cannot run at 110 baud");
    assert_has(&slow.greeted().ask("WHO"), "port 2");
}

#[test]
fn an_adapter_that_is_pulled_out_under_xoff_comes_back_with_its_officer() {
    let mut guest = Guest::take();
    guest.plug_in_spare();
    let (mut gm, [mut officer]) = host(&mut guest, [SPARE]);
    officer.ask("ME Ann");
    officer.send("\x13HELP\r");
    gm.ask_until("PORT", "0 stalled");
    guest.unplug_spare();
    gm.expect("disconnected");
    guest.plug_in_spare();
    gm.expect("is open again");
    assert_has(&officer.greeted().ask("WHO"), "(Ann)");
    guest.unplug_spare();
}
