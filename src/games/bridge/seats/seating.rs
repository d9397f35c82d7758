//! Terminals coming and going: the banner, lost ports, and chains that change length.

use std::collections::BTreeMap;

use super::Seat;
use crate::contract::{Output, PortStatus, SeatId, SeatPlan, Station, Tone};
use crate::games::bridge::crew::CrewId;
use crate::games::bridge::explain::count;
use crate::games::bridge::turn::Clock;
use crate::games::bridge::{Bridge, CrewMut};

pub(crate) const VERSION: &str = concat!("BRIDGE CREW ", env!("CARGO_PKG_VERSION"));

impl Bridge {
    pub(crate) fn seat(&mut self, id: SeatId, plan: SeatPlan) {
        if self.seats.all.contains_key(&id) {
            return;
        }
        // Crews take the ports in turn.
        let (number, crews) = match id {
            SeatId::Port(number) => (usize::from(number), self.crews.len()),
            SeatId::Gm(_) => (usize::MAX, 1),
        };
        let takes_the_rest = number < crews && plan.rejoin_code.is_none();
        let seat = Seat {
            crew: CrewId(number % crews),

            desk: matches!(id, SeatId::Gm(_)),
            rejoin_code: plan.rejoin_code,
            ..Seat::default()
        };
        self.sit_down(id, seat, &plan.stations, takes_the_rest);
    }

    /// Adds a seat with the stations `dealt` to it, plus every vacant one if it `takes_the_rest`.
    pub(crate) fn sit_down(
        &mut self,
        id: SeatId,
        seat: Seat,
        dealt: &[Station],
        takes_the_rest: bool,
    ) {
        self.seats.all.insert(id, seat);
        self.for_seat(id, |game| {
            for station in Station::ALL {
                if dealt.contains(&station) || (takes_the_rest && game.is_vacant(station)) {
                    game.give(station, id);
                }
            }
        });
        // Mark the seat as briefed, since its greeting includes the briefing.
        self.hand_over(id);
    }

    pub(crate) fn prompt(&mut self, id: SeatId) {
        self.out.push(Output::Prompt(id, format!("{id}> ")));
    }

    /// Which seat this is, and what it holds.
    pub(crate) fn post_of(&self, id: SeatId) -> String {
        let seat = &self.seats.all[&id];
        let holds = match id {
            SeatId::Gm(_) => "You are the GM, and may also give any officer's command.".to_owned(),
            _ if seat.stations.is_empty() => format!(
                "You are port {id}, with no station. Ask SEC or the GM for one: GIVE HELM {id}."
            ),
            _ => format!("You are port {id}: {}", seat.holdings()),
        };
        let way_back = match seat.is_visitor() && seat.rejoin_code.is_some() {
            true => {
                Some("If you were cut off, REJOIN and your code brings your seat back.".to_owned())
            }
            false => self.rejoin_advice(id),
        };
        way_back.map_or(holds.clone(), |advice| format!("{holds}\n{advice}"))
    }

    /// How a seated network player gets back in.
    pub(crate) fn rejoin_advice(&self, id: SeatId) -> Option<String> {
        let seat = self
            .seats
            .all
            .get(&id)
            .filter(|seat| !seat.stations.is_empty())?;
        let code = seat.rejoin_code.as_ref()?;
        Some(format!(
            "If you are cut off, connect again and type REJOIN {code}"
        ))
    }

    pub(crate) fn update_ports(&mut self, ports: Vec<PortStatus>) {
        let before = std::mem::replace(&mut self.seats.ports, ports);
        for old in &before {
            if !old.is_down() && self.seats.is_down(old.seat) {
                self.for_seat(old.seat, |game| game.lose(old));
            }
        }
        self.release_idle_seats();
    }

    /// Reports changes in chains' lengths. It runs once a turn, so that one break gives one notice.
    pub(crate) fn announce_chains(&mut self) {
        let lengths = chains(&self.seats.ports);
        let told = std::mem::replace(&mut self.seats.chains, lengths.clone());
        for (head, length) in lengths {
            if told.get(&head) != Some(&length) {
                self.for_seat(head, |game| game.announce_chain(head, length));
            }
        }
    }

    /// Tells a port's officer, and the GM, who has reset it.
    pub(crate) fn tell_of_reset(&mut self, asker: SeatId, port: SeatId) {
        if asker == port {
            return;
        }
        let who = self.seats.describe(asker);
        self.say(
            port,
            Tone::Notice,
            format!("This terminal was reset by {who}."),
        );
        if let SeatId::Port(_) = asker {
            self.tell_gm(&format!("Port {port} was reset by {who}."));
        }
    }

    /// Forgets network seats that have dropped and have no station to come back to.
    pub(crate) fn release_idle_seats(&mut self) {
        for id in self
            .seats
            .such(|seat| seat.is_visitor() && seat.rejoin_code.is_some())
        {
            if self.seats.is_down(id) {
                self.release(id);
            }
        }
    }

    pub(crate) fn release(&mut self, id: SeatId) {
        self.seats.all.remove(&id);
        self.seats.limits.logins.forget(id);
        self.seats.ports.retain(|port| port.seat != id);
        self.out.push(Output::Release(id));
    }
}

impl CrewMut<'_> {
    pub(crate) fn greet(&mut self, id: SeatId) {
        self.hand_over(id);
        let Some(seat) = self.seats.all.get(&id) else {
            return;
        };
        let mut lines = vec![format!("{VERSION} - {}", self.story.title)];
        if !seat.is_visitor() && self.tour.is_some() && !self.is_under_way() {
            lines.push(match seat.desk {
true => "This is a tour, between missions. NEXT sets out; RESUME plays on here, for practice.".to_owned(),
false => "This is a tour. Type ME and your name and, if you are new, ROLL. TOUR tells the story.".to_owned(),
});
        } else if !seat.is_visitor() && !self.crew().briefing.is_empty() {
            lines.push(self.view().briefing());
        }
        lines.push(self.bearings(id));

        self.say(id, Tone::Reply, lines.join("\n"));
        self.prompt(id);
    }

    /// Which seat this is, what it holds, and the state of the clock.
    pub(crate) fn bearings(&self, id: SeatId) -> String {
        format!("{}\n{}", self.post_of(id), self.view().clock_state())
    }

    /// Handles a port going down. A lent desk is taken back, since anybody might plug in next.
    fn lose(&mut self, port: &PortStatus) {
        let (SeatId::Port(_), Some(seat)) = (port.seat, self.seats.all.get_mut(&port.seat)) else {
            return;
        };
        if std::mem::take(&mut seat.desk) {
            seat.typed.clear();
            self.tell_gm(&format!(
                "Port {} dropped, so it no longer has the desk.",
                port.seat
            ));
        }
        let seat = &self.seats.all[&port.seat];
        let on_chain = (self.seats.port(port.seat)).is_some_and(|now| now.chain.is_some());
        let seated = !seat.stations.is_empty();
        if !on_chain && seated {
            let text = format!(
                "Lost {}, which holds {}. GIVE can move its stations.",
                self.seats.describe(port.seat),
                seat.holdings()
            );
            self.tell_security(&text);
        }
        if seated && self.seats.freeze_on_loss && self.clock.is_running() {
            self.clock = Clock::Frozen;
            let text = format!(
                "The game is frozen because port {} was lost. The GM's RESUME goes on.",
                port.seat
            );
            let seats = self.seats.everyone();
            self.say_to_each(seats, Tone::Alert, &text);
        }
    }

    fn announce_chain(&mut self, head: SeatId, length: usize) {
        let on_chain = |port: &&PortStatus| port.chain.is_some_and(|c| c.head == head);
        let mut members: Vec<_> = self.seats.ports.iter().filter(on_chain).collect();
        members.sort_by_key(|port| port.chain.map(|place| place.hops));
        let holdings = members.into_iter().map(|port| {
            let holds = self.seats.all.get(&port.seat).map(Seat::holdings);
            let state = if !port.is_down() { "" } else { ", cut off," };
            let who = self.seats.describe(port.seat);
            format!("{who}{state} holds {}", holds.unwrap_or_default())
        });
        // One paragraph, because a smart terminal has only four rows for messages.
        let holdings = holdings.collect::<Vec<_>>().join("; ");
        let terminals = count(length as u32, "terminal");
        let text = format!("The chain on port {head} now has {terminals}: {holdings}.");
        self.tell_security(&text);
    }

    pub(crate) fn tell_security(&mut self, text: &str) {
        let mut seats = self.audience(&[Station::Sec], Tone::Alert);
        seats.extend(self.seats.desks());
        self.say_to_each(seats, Tone::Notice, text);
    }
}

/// How many terminals each chain has, by its first port.
fn chains(ports: &[PortStatus]) -> BTreeMap<SeatId, usize> {
    let mut lengths = BTreeMap::new();
    for port in ports {
        if let Some(place) = port.chain {
            *lengths.entry(place.head).or_default() += usize::from(!port.is_down());
        }
    }
    lengths
}
