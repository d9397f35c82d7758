//! The soak with sound, the main console and the GM's window.

use super::soak;
use crate::support::{Desktop, SoundServer, socket_place};

#[test]
fn the_windows_and_the_sound_last_too() {
    let (desktop, (_folder, socket)) = (Desktop::start(), socket_place());
    let _server = SoundServer::start(&socket);
    let windows = soak(900, |mut launch| {
        launch.command.arg("--gm-window");
        desktop.receive(launch.with_sound(&socket))
    });
    assert_eq!(windows, 2);
}
