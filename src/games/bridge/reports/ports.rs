//! Reports on terminals and who is at them.

use super::table;
use crate::contract::{PortStatus, Station};
use crate::games::bridge::seats::{Seat, Seats};
use crate::games::bridge::view::CrewView;
use crate::shell::port_report;

pub(super) fn security(view: CrewView) -> String {
    let rows = Station::ALL.map(|station| {
        format!(
            "{station:8} {:24} {}",
            station.title(),
            view.describe_holder(station)
        )
    });
    let report = table("Security Position                 Terminal", rows);
    format!("{report}\nCondition {}", view.crew().condition.name())
}

pub(crate) fn ports(ports: &[PortStatus], seats: &Seats) -> String {
    let user = |seat: &Seat| {
        let holds = match seat.stations.len() {
            0 if seat.desk => "the GM's desk".to_owned(),
            count if count == Station::ALL.len() => "all stations".to_owned(),
            _ => seat.holdings(),
        };
        let name = seat.name.as_ref().map(|name| format!("{name}: "));
        name.unwrap_or_default() + &holds
    };
    port_report(ports, |id| seats.all.get(&id).map(user).unwrap_or_default())
}
