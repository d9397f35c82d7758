//! CREWTERM.COM, as it is committed, running in DOSBox and Bochs.

mod bochs;
mod damage;
mod dosbox;
mod lamps;
mod packed;
mod recorder;
mod sending;
mod snow;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use bochs::BarePc;
use dosbox::{AT, CGA_XT, Pc, XT, key};

use crate::chain::live::{
    Monitor, Officer, Wire, await_ports, campaign, each_is_answered_alone, forgets_its_last_user,
    holds_a_dumb_terminal, keeps_a_password_secret, keeps_a_pasted_password_secret, smart,
};
use crate::support::{Cable, Host, eventually};

fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Assembles a file of this folder, which may include CREWTERM's own.
fn assemble(name: &str, output: &Path) {
    let mut nasm = Command::new("nasm");
    nasm.arg(source("tests/chain/outside").join(name));
    nasm.arg("-I").arg(source("wiring/dos/"));
    let built = nasm.arg("-o").arg(output).status();
    assert!(built.expect("nasm is installed").success());
}

#[test]
fn the_committed_program_matches_its_source() {
    let mut check = Command::new("sh");
    check.arg(source("wiring/dos/build.sh")).arg("--check");
    assert!(check.status().unwrap().success());
}

#[test]
fn two_pcs_and_a_dumb_terminal_are_each_answered_alone() {
    let wires = [Wire::new(), Wire::new()];
    let (cable, dumb) = Monitor::dumb();
    let mut host = Host::start(&["--port", &wires[0].near()]);
    let first = Pc::running(
        "CREWTERM",
        CGA_XT,
        &[(1, &wires[0].far()), (2, &wires[1].near())],
    );
    let second = Pc::running(
        "CREWTERM",
        XT,
        &[(1, &wires[1].far()), (2, &cable.device())],
    );
    each_is_answered_alone(&[(0, &first), (1, &second), (2, &dumb)]);
    await_ports(&mut host, "Chain: host---[0]---[1]---[2]\n");

    host.gm.ask("GIVE HELM 1");
    second.press_key(key::ALT_X);
    await_ports(&mut host, "Chain: host---[0]-X-[1]---[2]\n");
    first.sees("COM2: plain text");
    second.enter("CREWTERM");
    second.sees("You are port 1: HELM");
    dumb.sees_times(2, "You are port 2");
    dumb.signs_as("Again");
}

#[test]
fn the_released_crewterm_relays_packed_text_and_takes_its_own_plain() {
    let wires = [Wire::new(), Wire::new()];
    let (cable, dumb) = Monitor::dumb();
    let _host = Host::start(&["--port", &wires[0].near()]);
    let old = Pc::boot(AT, &[(1, &wires[0].far()), (2, &wires[1].near())]);
    fs::copy(
        source("tests/chain/outside/CREWTERM-0.2.0.COM"),
        old.file("CREWTERM.COM"),
    )
    .unwrap();
    old.enter("CREWTERM");
    let new = Pc::running(
        "CREWTERM",
        AT,
        &[(1, &wires[1].far()), (2, &cable.device())],
    );
    each_is_answered_alone(&[(0, &old), (1, &new), (2, &dumb)]);
}

#[test]
fn on_bochs_it_is_a_terminal_and_a_relay_and_leaves_the_screen_as_it_was() {
    let (wire, (cable, dumb)) = (Wire::new(), Monitor::dumb());
    let mut host = Host::start(&["--port", &wire.near()]);
    let mut pc = BarePc::running(&wire.far(), &cable.device());
    each_is_answered_alone(&[(0, &pc), (1, &dumb)]);
    await_ports(&mut host, "Chain: host---[0]---[1]\n");
    host.gm.ask("CONDITION RED");
    pc.sees("RED");
    dumb.sees("RED");

    pc.press_alt(b'x');
    pc.sees("CREWTERM has ended");
    pc.sees("Booting from");
    host.gm.expect("now has 0 terminals");
}

#[test]
fn both_kinds_of_relay_mix_on_noisy_cables_and_survive_a_replug() {
    let wires = [(); 4].map(|()| Wire::new());
    wires.iter().for_each(|wire| wire.set_noise(0.001));
    let (cable, dumb) = Monitor::dumb();
    let mut host = Host::start(&["--port", &wires[0].near()]);
    let (near, far) = (
        wires.each_ref().map(Wire::near),
        wires.each_ref().map(Wire::far),
    );
    let first = smart(&far[0], Some(&near[1]));
    let second = Pc::running("crewterm com3 com4", AT, &[(3, &far[1]), (4, &near[2])]);
    let third = smart(&far[2], Some(&near[3]));
    let command = "CREWTERM COM2,9600,8N1,3 COM1 /M";
    let fourth = Pc::running(command, AT, &[(2, &far[3]), (1, &cable.device())]);
    let crew: [&dyn Officer; 5] = [&first, &second, &third, &fourth, &dumb];
    each_is_answered_alone(&Vec::from_iter((0..).zip(crew)));

    wires[1].set_plugged(false);
    await_ports(&mut host, "host---[0]-X-[1]---[2]---[3]---[4]\n");
    for port in 1..=4 {
        await_ports(&mut host, &format!("{port} DOWN"));
    }
    fourth.sees("COM2: no host");
    wires[1].set_plugged(true);
    for (port, officer) in crew.iter().enumerate().skip(1) {
        officer.sees_times(2, &format!("You are port {port}"));
        officer.sign_in();
    }
}

#[test]
fn crewterm_has_keys_history_scroll_back_and_alerts_and_leaves_the_pc_as_it_was() {
    let wire = Wire::new();
    let mut host = Host::start(&["--port", &wire.near()]);
    let pc = Pc::boot(AT, &[(1, &wire.far())]);
    let before = pc.machine();
    pc.enter("CREWTERM");
    pc.sees("You are port 0");
    assert_ne!(pc.machine(), before);
    for (key, answer) in [
        (key::F1, "0> WHO\nport 0 HELM"),
        (key::F2, "0> RECON\nId"),
        (key::F3, "0> THINGS\nId"),
    ] {
        pc.press_key(key);
        pc.sees(answer);
    }
    pc.enter("f4=ME ...");
    pc.press_key(key::F4);
    pc.enter("Ann");
    pc.sees("Welcome aboard, Ann.");
    pc.press_key(key::UP);
    pc.press_key(key::LEFT);
    pc.enter("\x08ro");
    pc.sees("Welcome aboard, Aron.");
    pc.enter("HELP");
    assert!(!pc.signs_as("Bo").contains("Aron"));
    (0..5).for_each(|_| pc.press_key(key::PAGE_UP));
    pc.sees("BRIDGE CREW");

    assert!(!pc.has_sounded());
    host.gm.ask("CONDITION RED");
    let screen = pc.sees("RED");
    assert!(screen.find(" Messages") < screen.find("RED"), "{screen}");
    eventually("the speaker", || pc.has_sounded().then_some(()));

    pc.press_key(key::ALT_X);
    assert!(!pc.sees("C:\\>CREWTERM").contains("Messages"));
    assert_eq!(pc.machine(), before);
    host.gm.expect("Lost port 0");
    pc.enter("CREWTERM");
    pc.sees("F4 ME ...");
}

#[test]
fn crewterm_refuses_a_wrong_command_line_with_its_cause() {
    let wire = Wire::new();
    let pc = Pc::boot(AT, &[(1, &wire.far())]);
    for (command, cause) in [
        ("CREWTERM COM2", "This PC has no COM2."),
        ("CREWTERM COM1 COM1", "The two ports must differ."),
        ("CREWTERM COM1,9601", "baud 110 to 115200"),
    ] {
        pc.enter(command);
        pc.sees(cause);
    }
}

#[test]
fn crewterm_neither_shows_nor_recalls_a_password() {
    let wire = Wire::new();
    let _host = campaign(&wire);
    let pc = Pc::running("CREWTERM", AT, &[(1, &wire.far())]);
    keeps_a_password_secret(&pc);
    keeps_a_pasted_password_secret(&pc);
    pc.enter("WHO");
    pc.sees("Capital");
    (0..4).for_each(|_| pc.press_key(key::UP));
    pc.press(" ALL");
    assert!(!pc.sees(" ALL").contains("fish"));
}

#[test]
fn crewterm_forgets_its_last_user_and_their_keys() {
    const OWNERS_KEYS: &str = "F4=WHO ELSE\r\n";
    let wire = Wire::new();
    let _host = campaign(&wire);
    let pc = Pc::boot(AT, &[(1, &wire.far())]);
    fs::write(pc.file("CREWTERM.KEY"), OWNERS_KEYS).unwrap();
    pc.enter("CREWTERM");
    pc.sees("F4 WHO ELSE");
    pc.enter("F4=FIELDS");
    pc.enter("F5=FIELDS");
    pc.sees("F5 FIELDS");
    forgets_its_last_user(&pc, || {
        pc.press_key(key::UP);
        pc.press_key(key::PAGE_UP);
    });
    pc.sees("F4 WHO ELSE");
    let kept = fs::read_to_string(pc.file("CREWTERM.KEY"));
    assert_eq!(kept.unwrap(), OWNERS_KEYS);
}

#[test]
fn crewterm_refuses_a_bad_file_of_keys() {
    let wire = Wire::new();
    let pc = Pc::boot(AT, &[(1, &wire.far())]);
    for (times, line) in (1..).zip(["F11=WHO".to_owned(), "F4=".to_owned() + &"x".repeat(238)]) {
        fs::write(pc.file("CREWTERM.KEY"), line).unwrap();
        pc.enter("CREWTERM");
        pc.sees_times(times, "Mend the file or delete it.");
    }
}

#[test]
fn a_dumb_terminal_behind_crewterm_is_woken_by_enter_and_shown_nothing_from_before_a_wipe() {
    let (wire, (cable, dumb)) = (Wire::new(), Cable::plugged());
    let mut host = campaign(&wire);
    let _pc = Pc::running("CREWTERM", AT, &[(1, &wire.far()), (2, &cable.device())]);
    holds_a_dumb_terminal(&mut host, dumb);
}

#[test]
fn crewterm_shows_a_panel_on_the_slowest_pc() {
    let wire = Wire::new();
    let mut host = Host::start(&["--port", &wire.near()]);
    let pc = Pc::running("CREWTERM", CGA_XT, &[(1, &wire.far())]);
    pc.sees("type PANEL ON");
    crate::terminals::live::works_a_panel(&mut host, &pc);
}
