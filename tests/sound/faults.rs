//! A sound server that is missing, stalls or vanishes.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::Path;

use crate::support::{Host, Launch, assert_has, eventually, socket_place};

pub const NOTICE: &str = "No sound: ";

/// Quits, and counts the notices that the GM had.
pub fn notices(mut host: Host) -> usize {
    host.gm.enter("QUIT").expect_end();
    assert!(host.wait().success());
    let shown = String::from_utf8_lossy(host.gm.received());
    assert_eq!(
        shown.matches(NOTICE).count(),
        host.log().matches(NOTICE).count()
    );
    shown.matches(NOTICE).count()
}

fn listen(socket: &Path) -> UnixListener {
    let server = UnixListener::bind(socket).unwrap();
    server.set_nonblocking(true).unwrap();
    fs::set_permissions(socket, Permissions::from_mode(0o777)).unwrap();
    server
}

fn next_call(server: &UnixListener) -> UnixStream {
    eventually("the host to connect", || server.accept().ok()).0
}

#[test]
fn a_server_that_is_missing_and_then_keeps_hanging_up_costs_one_notice() {
    let (_folder, socket) = socket_place();
    let mut host = Launch::training(&[]).with_sound(&socket).piped();
    host.gm.expect("No sound: no PulseAudio");
    let server = listen(&socket);
    (0..2).for_each(|_| drop(next_call(&server)));
    assert_eq!(notices(host), 1);
}

#[test]
fn a_server_that_never_answers_costs_one_notice_and_the_game_goes_on() {
    let (_folder, socket) = socket_place();
    let server = listen(&socket);
    let mut host = Launch::training(&[]).with_sound(&socket).piped();
    let _first = next_call(&server);
    host.gm.expect("the sound server has stalled");
    let _second = next_call(&server);
    assert_has(&host.gm.ask("VOLUME 3"), "Volume 3.");
    assert_eq!(notices(host), 1);
}

#[test]
fn mute_looks_for_no_server() {
    for game in ["host", "campaign", "arena"] {
        let (_folder, socket) = socket_place();
        let server = listen(&socket);
        let launch = Launch::new(&[game, "--headless", "--mute"]);
        let mut host = launch.with_sound(&socket).piped();
        host.gm.expect("> ");
        host.gm.ask("HELP");
        assert_eq!(notices(host), 0);
        assert!(server.accept().is_err());
    }
}
