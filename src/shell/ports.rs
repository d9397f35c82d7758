//! The PORT report.

use crate::common::document::Document;
use crate::contract::{PortState, PortStatus, SeatId};

/// Two lines a port, then a drawing of each chain. `user_of` says who is at a seat.
pub(crate) fn port_report(ports: &[PortStatus], user_of: impl Fn(SeatId) -> String) -> Document {
    let mut sorted: Vec<_> = ports.iter().collect();
    sorted.sort_by_key(|port| port.seat);
    let rows = sorted.iter().map(|port| row(port, &user_of(port.seat)));
    let heads = sorted
        .iter()
        .filter(|port| port.chain.is_some_and(|place| place.head == port.seat));
    let chains = heads.map(|head| chain(head.seat, ports));
    let header = Document::labelled(
        "Port State   Heard ",
        "Officer and stations / device and settings",
    );
    header + Document::from_iter(rows) + Document::from_iter(chains)
}

fn row(port: &PortStatus, user: &str) -> Document {
    let (state, why) = match &port.state {
        PortState::Open => ("open", String::new()),
        PortState::Stalled => (
            "stalled",
            format!("not reading; try PORT {} RESET", port.seat),
        ),
        PortState::Down(why) => ("DOWN", why.clone()),
    };
    let heard = match port.silent_for {
        None => "never".to_owned(),
        Some(seconds @ ..120) => format!("{seconds}s"),
        Some(seconds) => format!("{}m", seconds / 60),
    };
    let details = [&port.device, &port.settings, &port.label, &why].map(String::as_str);
    let details: Vec<_> = details
        .into_iter()
        .filter(|detail| !detail.is_empty())
        .collect();
    let first = format!("{:>4} {state:7} {heard:>5} ", port.seat.to_string());
    Document::labelled(first, format!("{user}\n{}", details.join(", ")))
}

/// `Chain: host---[0]---[3]-X-[4]`, with the cross at the break.
fn chain(head: SeatId, ports: &[PortStatus]) -> String {
    let mut members: Vec<_> = (ports.iter())
        .filter_map(|port| Some((port.chain.filter(|place| place.head == head)?.hops, port)))
        .collect();
    members.sort_by_key(|&(hops, _)| hops);

    let broken = members.iter().position(|(_, port)| port.is_down());
    let mut drawing = "Chain: host".to_owned();
    for (index, (_, port)) in members.iter().enumerate() {
        let cable = if Some(index) == broken { "-X-" } else { "---" };
        drawing += &format!("{cable}[{}]", port.seat);
    }
    if let Some(index) = broken {
        let seat = members[index].1.seat;
        drawing +=
            &format!("\n       broken before port {seat}: check that cable and its two ends");
    }
    drawing
}
