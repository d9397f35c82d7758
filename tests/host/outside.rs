//! The programs that users really bring: socat, picocom, minicom, telnet, plink and nc.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::host::battle::fight;
use crate::host::reopening::as_hosts_user;
use crate::host::stalls::hold;
use crate::support::{Host, Process, Screen, assert_has, eventually, open_pty};

/// A folder for socat's links, and the names of the host's end and the crew's.
fn ends() -> (TempDir, String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::set_permissions(folder.path(), Permissions::from_mode(0o755)).unwrap();
    let [host, crew] = ["host", "crew"].map(|end| folder.path().join(end).display().to_string());
    (folder, host, crew)
}

fn socat(host: &str, crew: &str) -> Process {
    let _ = fs::remove_file(crew);
    let ends = [host, crew].map(|link| format!("pty,raw,echo=0,mode=666,link={link}"));
    let process = Process(Command::new("socat").args(ends).spawn().unwrap());
    eventually("socat's links", || Path::new(crew).exists().then_some(()));
    process
}

/// Runs a program on a terminal of its own.
pub fn at_terminal(program: &str, args: &[&str]) -> (Process, Screen) {
    start_at_terminal(Command::new(program).args(args))
}

fn start_at_terminal(command: &mut Command) -> (Process, Screen) {
    let (master, slave, _) = open_pty();
    let end = || slave.try_clone().unwrap();
    command.env("TERM", "vt100");
    command.env("LINES", "24").env("COLUMNS", "80");
    let child = command.stdin(end()).stdout(end()).stderr(end()).spawn();
    (Process(child.unwrap()), Screen::on(master))
}

fn picocom(device: &str) -> (Process, Screen) {
    let (process, mut screen) = at_terminal("picocom", &["-b", "115200", device]);
    screen.expect("Terminal ready");
    (process, screen)
}

#[test]
fn two_picocoms_over_socat_destroy_the_raider() {
    let cables = [ends(), ends()];
    let _socats = cables.each_ref().map(|(_, host, crew)| socat(host, crew));
    let [(_first, helm), (_second, weapons)] = cables.each_ref().map(|cable| picocom(&cable.2));
    let [first, second] = cables.each_ref().map(|cable| format!("{},115200", cable.1));
    let mut host = Host::start(&["--port", &first, "--port", &second]);
    fight(&mut host.gm, &mut helm.greeted(), &mut weapons.greeted());
}

#[test]
fn minicom_types_erases_and_recalls() {
    let (_folder, port, crew) = ends();
    let _socat = socat(&port, &crew);
    let (_minicom, mut screen) = at_terminal("minicom", &["-o", "-b", "9600", "-D", &crew]);
    screen.expect_shown("for help");
    let _host = Host::start(&["--port", &port]);
    screen.expect_shown("0>");
    screen
        .enter("ME Anx\x08n")
        .expect_shown("Welcome aboard, Ann.");
    screen
        .enter("\x1b[Aa")
        .expect_shown("Welcome aboard, Anna.");
}

#[test]
fn minicom_on_the_hosts_own_port_is_named_until_it_quits() {
    let (_folder, port, crew) = ends();
    let _socat = socat(&port, &crew);
    let mut minicom = Command::new("minicom");
    minicom
        .args(["-o", "-D", &port])
        .env("HOME", "/nonexistent");
    let (minicom, mut screen) = start_at_terminal(as_hosts_user(&mut minicom));
    screen.expect_shown("for help");
    let mut host = Host::start(&["--port", &port]);
    let named = format!("in use by minicom (process {})", minicom.0.id());
    assert_has(&host.gm.expect("GM> "), &named);
    screen.send("\x01x").expect_shown("Leave Minicom?");
    screen.enter("");
    assert_has(&Screen::open(&crew).greeted().ask("WHO"), "port 0");
}

#[test]
fn socat_killed_and_restarted_keeps_its_officer() {
    let (_folder, port, crew) = ends();
    let first = socat(&port, &crew);
    let mut host = Host::start(&["--port", &port]);
    let mut officer = Screen::open(&crew).greeted();
    officer.ask("ME Ann");
    drop(first);
    host.gm.expect("disconnected");
    let _second = socat(&port, &crew);
    assert_has(&Screen::open(&crew).greeted().ask("WHO"), "COMP (Ann)");
}

/// Joins with a program, types two lines, and checks that each is shown once and cleanly.
fn signs_on_with(program: &str, args: &str, second_line: &str) {
    let mut host = Host::start(&["--listen", "0"]);
    let address = host.address();
    let args = args.replace("PORT", address.split_once(':').unwrap().1);
    let (_client, screen) = at_terminal(program, &args.split(' ').collect::<Vec<_>>());
    let mut screen = screen.greeted();
    // The greeting can arrive before the client has stopped echoing. A reply cannot.
    screen.enter("ME Bo").expect_shown("Welcome aboard, Bo.");
    screen.enter("ME Ann").expect_shown("Welcome aboard, Ann.");
    let shown = screen
        .enter(second_line)
        .expect_shown("Welcome aboard, Anna.");
    assert_eq!(shown.matches("ME Ann").count(), 2, "{shown}");
    assert!(screen.received().is_ascii(), "{shown}");
}

#[test]
fn telnet_shows_each_line_once_and_then_sends_single_keys() {
    signs_on_with("telnet", "127.0.0.1 PORT", "\x1b[Aa");
}

#[test]
fn plink_negotiates_at_once() {
    signs_on_with("plink", "-telnet -P PORT 127.0.0.1", "\x1b[Aa");
}

#[test]
fn nc_is_shown_no_negotiation() {
    signs_on_with("nc", "127.0.0.1 PORT", "ME Anna");
}

#[test]
fn enter_wakes_a_terminal_that_was_switched_off_after_its_xoff() {
    let (_folder, port, crew) = ends();
    let _socat = socat(&port, &crew);
    let mut host = Host::start(&["--port", &port]);
    hold(&mut Screen::open(&crew).greeted(), &mut host.gm);
    Screen::open(&crew).enter("").expect("You are port 0");
}
