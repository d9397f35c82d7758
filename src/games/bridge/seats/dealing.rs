//! Dealing ports to crews, and stations to ports.

use super::Seat;
use crate::contract::{SeatId, Station};
use crate::games::bridge::crew::CrewId;
use crate::games::bridge::{Bridge, CrewMut};

/// How the stations are dealt over one to eleven terminals. The busiest posts get terminals of
/// their own first, and posts that are busy at the same moment are kept apart.
pub const DEALS: [&str; 11] = [
    "HELM DC BEAM MISS COMMS ENG SEC SHIELD SCI STRAT COMP",
    "HELM SEC SHIELD DC ENG STRAT, BEAM MISS SCI COMMS COMP",
    "HELM SEC STRAT, BEAM MISS COMP, SHIELD DC ENG SCI COMMS",
    "HELM SEC, BEAM MISS, SHIELD DC ENG, SCI COMMS STRAT COMP",
    "HELM SEC, BEAM COMP, MISS STRAT, SHIELD DC ENG, SCI COMMS",
    "HELM SEC, BEAM COMP, MISS STRAT, DC ENG, SCI SHIELD, COMMS",
    "HELM, BEAM COMP, MISS STRAT, DC ENG, SCI, COMMS, SHIELD SEC",
    "HELM, BEAM, MISS, DC ENG, SCI, COMMS, SHIELD SEC, STRAT COMP",
    "HELM, BEAM, MISS, DC, SCI, COMMS, SHIELD SEC, STRAT COMP, ENG",
    "HELM, BEAM, MISS, DC, SCI, COMMS, SHIELD SEC, STRAT, ENG, COMP",
    "HELM, BEAM, MISS, DC, SCI, COMMS, SHIELD, STRAT, ENG, COMP, SEC",
];

impl Bridge {
    /// The ports that are up and whose seats are `wanted`.
    pub(crate) fn ports_up(&self, wanted: impl Fn(&Seat) -> bool) -> Vec<SeatId> {
        let mut ports = self.seats.such(wanted);
        ports.retain(|&port| matches!(port, SeatId::Port(_)) && !self.seats.is_down(port));
        ports
    }

    /// Divides these ports among the crews and clears their stations. It goes by even and odd port
    /// numbers, or alternates down the list if that would leave a crew with nobody.
    pub(crate) fn deal_crews(&mut self, ports: &[SeatId]) {
        let crews = self.crews.len();
        let by_number = |port: SeatId| match port {
            SeatId::Port(number) => usize::from(number) % crews,
            SeatId::Gm(_) => 0,
        };
        let mans_all = (0..crews).all(|crew| ports.iter().any(|&port| by_number(port) == crew));
        for (place, &port) in ports.iter().enumerate() {
            let crew = if mans_all {
                by_number(port)
            } else {
                place % crews
            };
            self.seats.all.entry(port).and_modify(|seat| {
                seat.join(CrewId(crew));
                seat.stations.clear();
            });
        }
    }
}

impl CrewMut<'_> {
    /// Deals all of the crew's stations over these ports, or over the first eleven.
    pub(crate) fn deal_stations(&mut self, ports: &[SeatId]) {
        let count = ports.len().min(DEALS.len());
        let hands = count.checked_sub(1).map_or("", |last| DEALS[last]);
        for (&port, hand) in ports.iter().zip(hands.split(',')) {
            for station in hand.split(' ').filter_map(Station::from_code) {
                self.give(station, port);
            }
        }
    }
}
