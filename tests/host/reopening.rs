//! Devices that are missing, held, pulled out and put back.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::Command;

use nix::sys::signal::Signal;

use crate::host::NO_TURNS;
use crate::support::{Cable, Host, Process, assert_has, eventually};

/// Runs a program as the user that hosts run as. A host cannot see what another user has open.
pub fn as_hosts_user(command: &mut Command) -> &mut Command {
    let host = Host::start(&[]);
    let user = fs::metadata(format!("/proc/{}", host.id())).unwrap();
    command.uid(user.uid()).gid(user.gid())
}

fn host_on(cable: &Cable) -> Host {
    Host::start(&[&["--port", &cable.device()], &NO_TURNS[..]].concat())
}

#[test]
fn a_device_that_returns_is_reopened_with_its_officer_but_not_the_half_typed_line() {
    let (mut cable, officer) = Cable::plugged();
    let mut host = host_on(&cable);
    let mut officer = officer.greeted();
    officer.ask("ME Ann");
    officer.ask("MACRO 1 WHO");
    officer.send("ME Bob").expect("ME Bob");

    cable.pull_out(officer);
    host.gm.expect("disconnected");
    host.assert_falls_idle();
    assert_has(&host.gm.ask("PORT"), "0 DOWN");

    let mut officer = cable.plug_in().greeted();
    assert_has(&officer.ask(""), "You are port 0: HELM");
    assert_has(&officer.ask("1"), "STRAT COMP (Ann)");
    let log = eventually("the log", || {
        Some(host.log()).filter(|l| l.contains("open again"))
    });
    assert_eq!(log.lines().count(), 2, "{log}");
}

#[test]
fn a_missing_port_is_named_with_its_cure_and_joins_when_it_appears() {
    let mut cable = Cable::unplugged();
    let mut host = host_on(&cable);
    assert_has(&host.gm.expect("GM> "), "no such device. Plug it in");
    assert_has(&cable.plug_in().greeted().ask("WHO"), "port 0 HELM");
}

#[test]
fn a_forbidden_port_is_named_with_its_cure_and_joins_when_allowed() {
    let (cable, officer) = Cable::plugged();
    let set_mode = |mode| fs::set_permissions(cable.device(), Permissions::from_mode(mode));
    set_mode(0o000).unwrap();
    let mut host = host_on(&cable);
    let start = host.gm.expect("GM> ");
    assert_has(&start, "permission denied");
    assert_has(&start, "dialout");
    set_mode(0o666).unwrap();
    assert_has(&officer.greeted().ask("WHO"), "port 0");
}

#[test]
fn a_second_host_is_kept_out_until_the_first_has_gone() {
    let (cable, officer) = Cable::plugged();
    let first = host_on(&cable);
    let mut officer = officer.greeted();
    let mut second = host_on(&cable);
    assert_has(&second.gm.expect("GM> "), "Quit the other host");
    officer.ask("ME Ann");
    assert_has(&officer.ask("WHO"), "(Ann)");
    drop(first);
    assert!(!officer.greeted().ask("WHO").contains("Ann"));
}

#[test]
fn a_program_that_reads_the_port_is_named_and_one_that_only_writes_is_left_alone() {
    let (cable, officer) = Cable::plugged();
    let sleeper = |reads: bool| {
        let mut options = fs::File::options();
        options
            .read(reads)
            .write(!reads)
            .custom_flags(nix::libc::O_NOCTTY);
        let mut sleep = Command::new("sleep");
        sleep
            .arg("1000")
            .stdin(options.open(cable.device()).unwrap());
        Process(as_hosts_user(&mut sleep).spawn().unwrap())
    };
    let (_writer, reader) = (sleeper(false), sleeper(true));
    let mut host = host_on(&cable);
    let named = format!("in use by sleep (process {}). Quit it.", reader.0.id());
    assert_has(&host.gm.expect("GM> "), &named);
    drop(reader);
    assert_has(&officer.greeted().ask("WHO"), "port 0");
}

#[test]
fn a_host_that_was_killed_gets_its_ports_back() {
    let (cable, mut officer) = Cable::plugged();
    for _ in 0..2 {
        let mut host = host_on(&cable);
        officer = officer.greeted();
        assert_has(&officer.ask("WHO"), "port 0");
        host.signal(Signal::SIGKILL);
        host.wait();
    }
}

#[test]
fn a_reset_really_closes_and_reopens_the_device() {
    let (mut cable, before) = Cable::plugged();
    let mut host = host_on(&cable);
    let mut before = before.greeted();
    let after = cable.plug_in();
    host.gm.enter("PORT 0 RESET").expect("closed and reopened");
    before.expect_end();
    assert_has(&after.greeted().ask("WHO"), "port 0 HELM");
}

#[test]
fn the_link_of_a_dead_pty_is_not_followed_to_a_strangers_unless_the_gm_says_so() {
    // A path by way of /dev/pts stands in for a pty number that is dead and then given out again.
    let (cable, mut stranger) = (Cable::unplugged(), Cable::unplugged());
    symlink(
        format!("/dev/pts/../..{}", stranger.device()),
        cable.device(),
    )
    .unwrap();
    let mut host = host_on(&cable);
    host.gm.expect("GM> ");
    let screen = stranger.plug_in();
    host.assert_falls_idle();
    assert_has(&host.gm.ask("PORT"), "0 DOWN");
    host.gm.enter("PORT 0 RESET");
    assert_has(&screen.greeted().ask("WHO"), "port 0");
}
