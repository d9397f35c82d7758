//! The host's own terminal, and every way of leaving it.

use nix::sys::signal::Signal;
use nix::sys::termios::{LocalFlags, tcgetattr};

use crate::host::NO_TURNS;
use crate::support::{Cable, Host, Launch, assert_has};

#[test]
fn every_way_of_quitting_restores_the_console_and_frees_the_ports() {
    let ways: [fn(&mut Host); 6] = [
        |host| _ = host.gm.enter("QUIT"),
        |host| _ = host.gm.send("\x03\x03"),
        |host| host.signal(Signal::SIGINT),
        |host| host.signal(Signal::SIGTERM),
        |host| host.signal(Signal::SIGHUP),
        |host| host.signal(Signal::SIGQUIT),
    ];
    let (cable, mut officer) = Cable::plugged();
    let port = cable.device() + ",115200";
    for quit in ways {
        let (mut host, console) = Launch::training(&["--port", &port]).on_terminal();
        let cooked = LocalFlags::ICANON | LocalFlags::ECHO | LocalFlags::ISIG;
        let flags = || tcgetattr(&console).unwrap().local_flags & cooked;
        host.gm.expect("GM> ");
        officer = officer.greeted();
        assert_eq!(flags(), LocalFlags::empty());
        quit(&mut host);
        assert!(host.wait().success());
        assert_eq!(flags(), cooked);
    }
}

#[test]
fn one_ctrl_c_only_clears_the_line() {
    let (mut host, _console) = Launch::training(&[]).on_terminal();
    host.gm.expect("GM> ");
    host.gm.send("QUIT\x03").expect("Ctrl-C again");
    host.gm
        .enter("WHO")
        .expect("GM, with the use of every station");
}

#[test]
fn the_host_outlives_its_consoles_input_without_spinning() {
    let (mut host, [mut officer]) = Host::with_ptys(&NO_TURNS);
    host.gm.send("VERS").close_keyboard();
    host.gm.expect("BRIDGE CREW");
    host.assert_falls_idle();
    assert_has(&officer.ask("WHO"), "port 0");
}

#[test]
fn a_console_that_nobody_reads_holds_up_nobody() {
    let (mut host, [mut officer]) = Host::with_ptys(&[]);
    host.gm.ask("RESUME");
    // Several times what a pipe holds.
    host.gm.send("HELP\n".repeat(500));
    for _ in 0..20 {
        assert_has(&officer.ask("WHO"), "port 0");
    }
    host.signal(Signal::SIGTERM);
    assert!(host.wait().success());
}

#[test]
fn the_log_never_tears_the_gms_line() {
    let (mut cable, officer) = Cable::plugged();
    let mut launch = Launch::training(&["--port", &cable.device()]);
    launch.command.env("RUST_LOG", "info");
    let (mut host, _console) = launch.on_terminal();
    host.gm.expect("GM> ");
    host.gm.send("FREE").expect("FREE");
    cable.pull_out(officer);
    host.gm.expect_shown("INFO");
    host.gm.expect_shown("* Lost port 0");
    let shown = host.gm.send("ZE").expect_shown("GM> FREEZE");
    assert_eq!(shown.matches("GM>").count(), 1, "{shown}");
}
