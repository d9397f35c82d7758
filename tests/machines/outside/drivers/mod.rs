//! Linux's own serial drivers, under QEMU.

mod guest;
mod holders;
mod hosting;
mod setup;

use crate::support::Screen;
use guest::{Guest, Port};

/// Starts a frozen game with these `--port` options, and gives its console.
fn start_host(guest: &mut Guest, ports: &[&str]) -> Screen {
    let ports = ports.join(" --port ");
    guest.start(&format!(
        "host training --headless --data data --port {ports}"
    ))
}

/// The same with the usual settings. It also gives each port's terminal, at its first prompt.
fn host<const N: usize>(guest: &mut Guest, ports: [Port; N]) -> (Screen, [Screen; N]) {
    let screens = ports.map(|port| guest.terminal(port));
    let gm = start_host(guest, &ports.map(|port| port.device));
    (gm.greeted(), screens.map(Screen::greeted))
}
