//! Reports on terminals and who is at them.

use crate::cells;
use crate::common::document::{Document, Table, left, remark};
use crate::contract::{PortStatus, Station};
use crate::games::bridge::seats::{Seat, Seats};
use crate::games::bridge::view::CrewView;
use crate::shell::port_report;

pub(super) fn security(view: CrewView) -> Document {
    let rows =
        Station::ALL.map(|station| cells![station, station.title(), view.describe_holder(station)]);
    let columns = [
        left("Security", 8),
        left("Position", 24),
        remark("Terminal"),
    ];
    Document::from(Table::new(&columns, rows))
        + format!("Condition {}", view.crew().condition.name())
}

pub(crate) fn ports(ports: &[PortStatus], seats: &Seats) -> Document {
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
