//! The real host and `bridgecrew term`, joined by ptys.

mod faults;
mod hosting;
mod network;
mod officer;
mod term;
mod wiping;
mod wire;

pub use officer::{
    Monitor, Officer, each_is_answered_alone, keeps_a_password_secret,
    keeps_a_pasted_password_secret,
};
#[cfg(feature = "outside-programs")]
pub use wiping::{campaign, forgets_its_last_user, holds_a_dumb_terminal};
pub use wire::Wire;

use crate::support::{Host, Launch, eventually};

/// `bridgecrew term` with these ports and further arguments.
fn term(up: &str, down: Option<&str>, more: &[&str]) -> Launch {
    let down = down.map(|down| ["--down", down]);
    let args = ["term", "--up", up].into_iter();
    let args = args.chain(down.into_iter().flatten());
    Launch::new(&args.chain(more.iter().copied()).collect::<Vec<_>>())
}

/// `bridgecrew term` on a screen of its own.
pub fn smart(up: &str, down: Option<&str>) -> Monitor {
    Monitor::of_program(term(up, down, &[]).on_terminal().0)
}

/// Asks for PORT until it holds `wanted`, and gives that report.
#[track_caller]
pub fn await_ports(host: &mut Host, wanted: &str) -> String {
    eventually(wanted, || {
        host.gm.enter("PORT").expect("Port State");
        let report = host.gm.expect("GM> ");
        report.contains(wanted).then_some(report)
    })
}
