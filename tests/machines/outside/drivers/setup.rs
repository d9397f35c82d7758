//! `bridgecrew setup` on the guest's ports.

use super::guest::{Guest, ISA, PCI, USB};
use crate::support::{Screen, assert_has};

#[test]
fn setup_offers_the_ports_that_are_free_and_writes_a_file_that_hosts() {
    let mut guest = Guest::take();
    let crew = [(ISA, "Ann"), (PCI, "Bo"), (USB, "Dee")];
    let mut screens = crew.map(|(port, _)| guest.terminal(port));
    let mut host = guest.start("setup --file /tmp/party.toml");
    let offer = host.expect("press Enter for all: ");
    let number = |device| {
        let line = offer.lines().find(|line| line.contains(device)).unwrap();
        line.split_whitespace().next().unwrap()
    };
    host.send(crew.map(|(port, _)| number(port.device)).join(" "))
        .send("\n");
    for (screen, (port, name)) in screens.iter_mut().zip(crew) {
        screen.expect("asked for your name.\n");
        screen.enter("");
        host.expect(&format!("{}: keys heard", port.device));
        screen.enter("").expect("Type your name");
        screen.enter(name).expect("is ready");
    }
    assert_has(&host.expect("To play"), "2 Dee 9600 8N1 /dev/ttyUSB0");
    guest.kill_started();

    let gm = guest.start("host training --headless --data data --wiring /tmp/party.toml");
    let _answered = screens.map(Screen::greeted);
    assert_has(&gm.greeted().ask("PORTS"), "Dee");
}
