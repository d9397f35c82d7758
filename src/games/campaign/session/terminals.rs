//! Terminals arriving, dropping and being removed.

use super::access::next_step;
use super::{Campaign, Seat};
use crate::contract::{BAN_MINUTES, Input, Output, PortStatus, SeatId, SeatPlan, Tone, origin_of};
use crate::games::campaign::commands::Reply;

impl Campaign {
    pub(super) fn seat(&mut self, id: SeatId, plan: SeatPlan) {
        // The last host may have stopped with a side open on any wired terminal.
        let has_rivals = self.war.humans().count() > 1;
        let has_begun = self.war.sides.iter().any(|side| side.password.is_some());
        let is_wired = id != SeatId::CONSOLE && plan.rejoin_code.is_none();
        self.seats.entry(id).or_insert(Seat {
            plan,
            holds_secrets: has_rivals && has_begun && is_wired,
            ..Seat::default()
        });
    }

    /// Greets a newly attached terminal. Anybody could be at it, so any open side is closed first.
    pub(super) fn greet(&mut self, id: SeatId) {
        self.vacate(id);

        if !self.board(id) {
            let (version, title) = (env!("CARGO_PKG_VERSION"), &self.war.title);
            let banner = format!("BRIDGE CREW {version} - {title}\n{}", self.bearings(id));
            self.say(id, Tone::Reply, &banner);
            self.prompt(id);
        }
        if let Some(by) = self
            .seats
            .get_mut(&id)
            .and_then(|seat| seat.reset_by.take())
        {
            self.say(
                id,
                Tone::Notice,
                format!("This terminal was reset by {}.", describe(by)),
            );
        }
    }

    /// Arranges for a port's user, and the GM, to be told who reset the port.
    pub(super) fn note_reset(&mut self, asker: SeatId, port: SeatId) {
        if asker != port {
            (self.seats.entry(port)).and_modify(|seat| seat.reset_by = Some(asker));
        }
        // A GM who is on the bridge is told there.
        if let (SeatId::Port(_), true) = (asker, asker != port && !self.is_aboard(SeatId::CONSOLE))
        {
            self.tell_gm(&format!("Port {port} was reset by port {asker}."));
        }
    }

    /// Where the war stands for a seat, and what to type next.
    pub(super) fn bearings(&self, id: SeatId) -> String {
        let war = &self.war;
        if let Ok(side) = self.side_at(id) {
            return next_step(war, side);
        }
        let open: Vec<_> = war
            .humans()
            .map(|side| format!("OPEN {}", war[side].name))
            .collect();
        let stage = war.result.as_ref().map_or(
            format!("It is turn {} of {}.", war.open_turn(), war.victory.turns),
            |(_, text)| text.clone(),
        );
        let advice = match open.is_empty() {
            true => "The computer plays every side, and the GM's TURN moves it on.".to_owned(),
            false => format!("Type {}, or HELP.", open.join(" or ")),
        };
        format!("You are {}. {stage} {advice}", describe(id))
    }

    /// Closes the side at each dropped terminal. Network seats are removed: players return with OPEN.
    pub(super) fn update_ports(&mut self, ports: Vec<PortStatus>) {
        for place in 0..self.fights.len() {
            self.pass_to_fight(place, Input::Ports(ports.clone()));
        }
        for port in ports.iter().filter(|port| port.is_down()) {
            self.vacate(port.seat);
            if (self.seats.get(&port.seat)).is_some_and(|seat| seat.plan.rejoin_code.is_some()) {
                self.seats.remove(&port.seat);
                self.logins.forget(port.seat);
                self.out.push(Output::Release(port.seat));
            }
        }
        self.ports = ports;
    }

    /// KICK: closes whatever is open at a port, and hangs up a network terminal.
    pub(in crate::games::campaign) fn kick(&mut self, port: SeatId, ban: bool) -> Reply {
        let seat = (self.seats.get(&port))
            .ok_or_else(|| format!("There is no port {port}; PORT lists them."))?;
        let is_network = seat.plan.rejoin_code.is_some();
        if ban && !is_network {
            return Err(format!(
                "Port {port} is wired, so it has no address to BAN. Type KICK {port}."
            ));
        }
        self.drop_typing(port);
        self.close_side(port);
        self.say(port, Tone::Notice, "The GM has removed you from the game.");
        match is_network {
            true => self.out.push(Output::Kick { seat: port, ban }),
            false => self.prompt(port),
        }
        let address = origin_of(port, &self.ports);
        let banned = ban.then(|| format!(" {address} is turned away for {BAN_MINUTES} minutes."));
        Ok(format!(
            "You have removed port {port}.{}",
            banned.unwrap_or_default()
        ))
    }

    /// Throws away a seat's type-ahead. Its terminal is owed a prompt for each line.
    pub(super) fn drop_typing(&mut self, id: SeatId) {
        let lines = self.seats.get_mut(&id).map_or(0, |seat| seat.typed.clear());
        (0..lines).for_each(|_| self.prompt(id));
    }

    /// Closes a seat's side and clears its type-ahead, in case that holds the last user's password.
    fn vacate(&mut self, id: SeatId) {
        self.close_side(id);
        (self.seats.entry(id)).and_modify(|seat| _ = seat.typed.clear());
    }
}

fn describe(id: SeatId) -> String {
    match id {
        SeatId::Port(number) => format!("port {number}"),
        SeatId::Gm(_) => "the GM".to_owned(),
    }
}
