//! Opening and closing a side's orders.

use super::Campaign;
use crate::contract::{Output, SeatId, Tone};
use crate::games::campaign::commands::Reply;
use crate::games::campaign::war::{SideId, War};
use crate::games::campaign::{battle, reports};

impl Campaign {
    pub(in crate::games::campaign) fn side_at(&self, id: SeatId) -> Reply<SideId> {
        let side = self.seats.get(&id).and_then(|seat| seat.side);
        side.ok_or_else(|| "No side is open here. OPEN one first; WHO lists them.".to_owned())
    }

    /// Closes a seat's open side, and wipes the terminal if it may show that side's secrets.
    pub(in crate::games::campaign) fn close_side(&mut self, id: SeatId) {
        self.disembark(id);
        self.orphan_draft(id);
        self.stop_login(id);
        let Some(seat) = self.seats.get_mut(&id) else {
            return;
        };
        if std::mem::take(&mut seat.holds_secrets) {
            self.out.push(Output::Wipe(id));
        }
        if let Some(side) = seat.side.take()
            && self.seats.values().all(|seat| seat.side != Some(side))
        {
            self.projected.remove(&side);
        }
    }

    /// When a second human side appears, wipes the wired terminals that saw battles without a password.
    pub(super) fn wipe_for_new_rivals(&mut self, before: &War) {
        if before.humans().count() == 1 && self.war.humans().count() > 1 {
            for id in
                self.seats_where(|id, seat| seat.side.is_none() && matches!(id, SeatId::Port(_)))
            {
                self.disembark(id);
                self.out.push(Output::Wipe(id));
            }
        }
    }

    /// Opens a side at a seat, and brings its player up to date.
    pub(super) fn admit(&mut self, id: SeatId, side: SideId) {
        self.seats
            .entry(id)
            .and_modify(|seat| (seat.side, seat.holds_secrets) = (Some(side), true));
        if self.board(id) {
            return;
        }
        if self.war.turn_of(side) == 1 {
            self.say(id, Tone::Reply, self.war.briefing.clone());
        }
        let status = reports::status(self.war.view(side));
        self.say(id, Tone::Reply, status + next_step(&self.war, side));
    }
}

/// What the war is waiting for, as far as a side may know.
pub(super) fn next_step(war: &War, side: SideId) -> String {
    let others: Vec<_> = war
        .awaited_by(side)
        .map(|other| war[other].name.as_str())
        .collect();
    match war.battles.iter().find(|battle| battle.awaits(side)) {
        _ if war.result.is_some() => "The war is over.".to_owned(),
        _ if war[side].out => "We are out of the war.".to_owned(),
        Some(battle) if battle.story.is_some() => format!(
            "A mission calls: {}.\nFIGHT it on the bridge, SETTLE it by sending another ship, which has an even chance, or WITHDRAW.",
            battle::summons(war, battle).map_or("", |summons| &summons.title)
        ),
        Some(battle) => format!(
            "{}\nFIGHT it on the bridge, SETTLE it by captains, or WITHDRAW.",
            reports::line_up(war, battle, side)
        ),
        None if !war[side].ready => "Give your orders, and then END.".to_owned(),
        None if !others.is_empty() => {
            format!("The turn is waiting for {}.", others.join(" and "))
        }
        None if war.is_in_battle(side) => "The crew is wanted on the bridge.".to_owned(),
        None => "The war's last battles are being decided.".to_owned(),
    }
}
