//! `bridgecrew term` over TCP.

use super::{Monitor, Officer, await_ports, each_is_answered_alone, smart};
use crate::support::Host;

fn rejoin_command(officer: &Monitor) -> String {
    officer.sees("type REJOIN ");
    let screen = officer.sign_in();
    let code = screen.rsplit("type REJOIN ").next().unwrap();
    format!("REJOIN {}", &code[..8])
}

#[test]
fn a_chain_hangs_off_a_network_connection_and_each_seat_can_be_rejoined() {
    let mut host = Host::start(&["--listen", "0"]);
    let address = host.address();
    let (cable, dumb) = Monitor::dumb();
    let relay = smart(&address, Some(&cable.device()));
    each_is_answered_alone(&[(0, &relay), (1, &dumb)]);
    await_ports(&mut host, "Chain: host---[0]---[1]\n");
    host.gm.ask("GIVE HELM 0");
    host.gm.ask("GIVE BEAM 1");
    let rejoins = [&relay, &dumb].map(rejoin_command);

    drop(relay);
    host.gm.expect("Lost port 0");
    host.gm.expect("Lost port 1");
    let relay = smart(&address, Some(&cable.device()));
    relay.sees("You are port 2");
    dumb.sees("You are port 3");
    relay.enter(&rejoins[0]);
    relay.sees("You are port 0: HELM");
    dumb.enter(&rejoins[1]);
    dumb.sees("You are port 1: BEAM");
    await_ports(&mut host, "Chain: host---[0]---[1]\n");
}

#[test]
fn a_seat_that_moves_off_a_chain_takes_no_other_with_it() {
    let mut host = Host::start(&["--listen", "0"]);
    let address = host.address();
    let (cable, dumb) = Monitor::dumb();
    let relay = smart(&address, Some(&cable.device()));
    dumb.sees("You are port 1");
    host.gm.ask("GIVE HELM 0");
    let laptop = smart(&address, None);
    laptop.sees("You are port 2");
    laptop.enter(&rejoin_command(&relay));
    laptop.sees("You are port 0: HELM");
    relay.sees("This seat has moved");
    dumb.signs_as("Bo");
    relay.enter("WHO");
    relay.sees("You are port 2, with no station");
}
