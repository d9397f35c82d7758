//! Reports on terminals and who is at them.

use super::table;
use crate::contract::{PortState, PortStatus, SeatId, Station};
use crate::games::bridge::Bridge;
use crate::games::bridge::seats::Seats;

pub(super) fn security(game: &Bridge) -> String {
    let rows = Station::ALL.map(|station| {
        format!(
            "{station:8} {:24} {}",
            station.title(),
            game.describe_holder(station)
        )
    });
    let report = table("Security Position                 Terminal", rows);
    format!("{report}\nCondition {}", game.crew().condition.name())
}

/// The PORT report: two lines a port, then a drawing of each chain.
pub(in crate::games::bridge) fn ports(ports: &[PortStatus], seats: &Seats) -> String {
    let mut sorted: Vec<_> = ports.iter().collect();
    sorted.sort_by_key(|port| port.seat);
    let rows = sorted.iter().map(|port| row(port, seats));
    let heads = sorted
        .iter()
        .filter(|port| port.chain.is_some_and(|place| place.head == port.seat));
    let chains = heads.map(|head| chain(head.seat, ports));
    table(
        "Port State   Heard Officer and stations / device and settings",
        rows.chain(chains),
    )
}

fn row(port: &PortStatus, seats: &Seats) -> String {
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
    let seat = seats.all.get(&port.seat);
    let name = seat
        .and_then(|seat| seat.name.as_ref())
        .map(|name| format!("{name}: "));
    let holds = match seat {
        Some(seat) if seat.desk && seat.stations.is_empty() => "the GM's desk".to_owned(),
        Some(seat) if seat.stations.len() == Station::ALL.len() => "all stations".to_owned(),
        seat => seat.map(|seat| seat.holdings()).unwrap_or_default(),
    };
    let details = [&port.device, &port.settings, &port.label, &why].map(String::as_str);
    let details: Vec<_> = details
        .into_iter()
        .filter(|detail| !detail.is_empty())
        .collect();
    let first = format!("{:>4} {state:7} {heard:>5} ", port.seat.to_string());
    let mut lines = crate::common::text::wrap(&first, &(name.unwrap_or_default() + &holds));
    lines.extend(crate::common::text::wrap(
        &" ".repeat(first.len()),
        &details.join(", "),
    ));
    lines.join("\n")
}

/// `Chain: host---[0]---[3]-X-[4]`, with the cross at the break.
fn chain(head: SeatId, ports: &[PortStatus]) -> String {
    let mut members: Vec<_> = (ports.iter())
        .filter_map(|port| Some((port.chain.filter(|place| place.head == head)?.hops, port)))
        .collect();
    members.sort_by_key(|&(hops, _)| hops);
    let is_down = |port: &PortStatus| matches!(port.state, PortState::Down(_));
    let broken = members.iter().position(|(_, port)| is_down(port));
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
