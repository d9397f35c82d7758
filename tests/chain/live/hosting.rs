//! What the host makes of a chain: seats, PORT, resets and notices.

use nix::sys::signal::Signal;

use super::{Monitor, Officer, Wire, await_ports, each_is_answered_alone, smart};
use crate::support::{Cable, Host, Launch};

const WHOLE: &str = "Chain: host---[0]---[1]---[2]\n";
const BANNER: &str = "BRIDGE CREW";

/// A host, two relays and a dumb terminal.
struct Bridge {
    host: Host,
    wires: [Wire; 2],
    last_cable: Cable,
    crew: [Monitor; 3],
}

impl Bridge {
    fn new() -> Self {
        let wires = [Wire::new(), Wire::new()];
        let (last_cable, dumb) = Monitor::dumb();
        let mut host = Host::start(&["--port", &wires[0].near()]);
        let first = smart(&wires[0].far(), Some(&wires[1].near()));
        let second = smart(&wires[1].far(), Some(&last_cable.device()));
        let crew = [first, second, dumb];
        for (port, officer) in crew.iter().enumerate() {
            officer.sees(&format!("You are port {port}"));
        }
        host.gm.expect("The chain on port 0 now has 3 terminals");
        Self {
            host,
            wires,
            last_cable,
            crew,
        }
    }

    fn all_are_answered(&self) {
        let [first, second, dumb] = &self.crew;
        each_is_answered_alone(&[(0, first), (1, second), (2, dumb)]);
    }
}

#[track_caller]
fn assert_greeted(officer: &Monitor, times: usize) {
    let screen = officer.sign_in();
    assert_eq!(screen.matches(BANNER).count(), times, "{screen}");
}

#[test]
fn eight_terminals_take_the_next_free_numbers_in_order_and_are_answered_alone() {
    let wires: Vec<_> = (0..7).map(|_| Wire::new()).collect();
    let ((last_cable, last), (direct_cable, direct)) = (Monitor::dumb(), Monitor::dumb());
    let mut host = Host::start(&["--port", &wires[0].near(), "--port", &direct_cable.device()]);
    let downs = wires[1..].iter().map(Wire::near);
    let downs = downs.chain([last_cable.device()]);
    let start = |(wire, down): (&Wire, String)| smart(&wire.far(), Some(&down));
    let mut chain: Vec<_> = wires.iter().zip(downs).map(start).collect();
    chain.push(last);
    let numbered = [0].into_iter().chain(2..).zip(&chain);
    let numbered = numbered.chain([(1, &direct)]);
    let crew: Vec<_> = numbered.map(|(n, one)| (n, one as &dyn Officer)).collect();
    each_is_answered_alone(&crew);
    let drawing = "Chain: host---[0]---[2]---[3]---[4]---[5]---[6]---[7]---[8]\n";
    await_ports(&mut host, drawing);
}

#[test]
fn a_host_serves_several_chains() {
    let wires = [Wire::new(), Wire::new()];
    let [(cable_a, dumb_a), (cable_b, dumb_b)] = [Monitor::dumb(), Monitor::dumb()];
    let mut host = Host::start(&["--port", &wires[0].near(), "--port", &wires[1].near()]);
    let relay_b = smart(&wires[1].far(), Some(&cable_b.device()));
    dumb_b.sees("You are port 2");
    let relay_a = smart(&wires[0].far(), Some(&cable_a.device()));
    each_is_answered_alone(&[(0, &relay_a), (1, &relay_b), (2, &dumb_b), (3, &dumb_a)]);
    let drawings = "Chain: host---[0]---[3]\nChain: host---[1]---[2]\n";
    await_ports(&mut host, drawings);
}

#[test]
fn a_resumed_game_gives_chained_terminals_their_old_numbers() {
    let wires = [Wire::new(), Wire::new()];
    let [(cable_a, dumb_a), (cable_b, dumb_b)] = [Monitor::dumb(), Monitor::dumb()];
    let ports = ["--port", &wires[0].near(), "--port", &wires[1].near()];
    let mut first = Host::start(&ports);
    let relay_b = smart(&wires[1].far(), Some(&cable_b.device()));
    dumb_b.sees("You are port 2");
    first.gm.ask("GIVE HELM 2");
    first.gm.enter("QUIT");
    first.wait();
    wires[1].set_plugged(false);
    let mut launch = Launch::training(&[&ports[..], &["--resume"]].concat());
    launch.command.current_dir(first.folder());
    let _host = launch.piped();
    let _relay_a = smart(&wires[0].far(), Some(&cable_a.device()));
    dumb_a.sees("You are port 3, with no station");
    wires[1].set_plugged(true);
    dumb_b.sees("You are port 2: HELM");
    each_is_answered_alone(&[(1, &relay_b), (2, &dumb_b), (3, &dumb_a)]);
}

#[test]
fn a_pulled_cable_is_drawn_and_told_and_costs_nobody_a_seat() {
    let mut bridge = Bridge::new();
    let (host, crew) = (&mut bridge.host, &bridge.crew);
    host.gm.ask("GIVE HELM 1");
    host.gm.ask("GIVE BEAM 2");
    host.gm.ask("GMGM 2");
    bridge.wires[1].set_plugged(false);
    host.gm
        .expect("Port 2 dropped, so it no longer has the desk");
    crew[0].sees("now has 1 terminal:");
    crew[0].sees("port 1, cut off, holds HELM");
    crew[1].sees("no host");
    // The first relay now takes its empty socket for a dumb terminal, which must not hide the break.
    crew[0].sees("down: plain text");
    host.gm
        .enter("PORT 1 RESET")
        .expect("Port 1 is not answering");
    let broken = "Chain: host---[0]-X-[1]---[2]\n       broken before port 1";
    await_ports(host, broken);

    bridge.wires[1].set_plugged(true);
    crew[1].sees("You are port 1: HELM");
    crew[2].sees("You are port 2: BEAM");
    await_ports(host, WHOLE);
    assert_greeted(&crew[0], 1);
}

#[test]
fn a_rebooted_relay_gets_its_seat_back() {
    let mut bridge = Bridge::new();
    bridge.host.gm.ask("GIVE HELM 1");
    bridge.crew[1].program = None;
    let down = bridge.last_cable.device();
    bridge.crew[1] = smart(&bridge.wires[1].far(), Some(&down));
    bridge.crew[1].sees("You are port 1: HELM");
    bridge.crew[2].sees_times(2, BANNER);
    bridge.all_are_answered();
    assert_greeted(&bridge.crew[0], 1);
}

#[test]
fn a_restarted_host_finds_the_chain() {
    let mut bridge = Bridge::new();
    bridge.host.signal(Signal::SIGKILL);
    bridge.host.wait();
    bridge.host = Host::start(&["--port", &bridge.wires[0].near()]);
    for officer in &bridge.crew {
        officer.sees_times(2, BANNER);
    }
    bridge.all_are_answered();
    await_ports(&mut bridge.host, WHOLE);
}

#[test]
fn the_hosts_last_words_reach_the_whole_chain() {
    let bridge = Bridge::new();
    bridge.host.signal(Signal::SIGTERM);
    for officer in &bridge.crew {
        officer.sees("The host has shut down.");
    }
}

#[test]
fn a_reset_clears_one_terminal_and_no_other() {
    let mut bridge = Bridge::new();
    let (host, crew) = (&mut bridge.host, &bridge.crew);
    crew[2].press("half a line\x13");
    for (port, officer) in crew.iter().enumerate() {
        host.gm.enter(&format!("PORT {port} RESET"));
        host.gm.expect(&format!("Port {port} was cleared."));
        officer.sees_times(2, BANNER);
    }
    for officer in crew {
        assert_greeted(officer, 2);
    }
    crew[1].enter("PORT 1 RESET");
    crew[1].sees("Port 1 was cleared.");
}

#[test]
fn a_dumb_terminal_on_a_chain_has_its_own_term_settings() {
    let bridge = Bridge::new();
    bridge.crew[2].enter("TERM ECHO OFF");
    bridge.crew[2].sees_times(2, "2>");
    assert!(!bridge.crew[2].signs_as("Cy").contains("ME Cy"));
    assert!(bridge.crew[1].signs_as("Bo").contains("ME Bo"));
}

#[test]
fn a_port_goes_back_to_plain_text_when_its_relay_leaves() {
    let wire = Wire::new();
    let mut host = Host::start(&["--port", &wire.near()]);
    let mut relay = smart(&wire.far(), None);
    relay.sees("You are port 0");
    await_ports(&mut host, "smart terminal");
    relay.press("\x11");
    assert!(relay.program.as_mut().unwrap().wait().success());
    host.gm.expect("Lost port 0");

    let dumb = Monitor::at(&wire.far());
    assert!(dumb.signs_as("Ann").contains("0> ME Ann"));
    host.gm.expect("is back.");
    assert!(!await_ports(&mut host, "0 open").contains("smart"));
}

#[test]
fn on_noisy_cables_each_command_runs_once_and_each_report_is_whole() {
    let bridge = Bridge::new();
    let dumb = &bridge.crew[2];
    bridge.wires.iter().for_each(|wire| wire.set_noise(0.001));
    let mut reports = Vec::new();
    for round in 1..=12 {
        dumb.enter("HELP");
        dumb.sees_times(round, "Four letters are enough.");
        let screen = dumb.signs_as(&format!("Round{round}"));
        assert_eq!(screen.matches("Welcome").count(), round, "{screen}");
        assert_eq!(screen.matches("General").count(), round, "{screen}");
        let latest = screen.rsplit("General").next().unwrap();
        reports.push(latest.split("2>").next().unwrap().to_owned());
    }
    reports.dedup();
    assert_eq!(reports.len(), 1, "{reports:?}");
}
