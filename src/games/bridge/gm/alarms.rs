//! Warns the GM when a crew is in trouble, or an officer has nothing to do.

use crate::contract::SeatId;
use crate::contract::scene::minutes;
use crate::games::bridge::Bridge;
use crate::games::bridge::turn::SECONDS_A_TURN;
use crate::starship::captain;
use crate::starship::sim::{Role, ShipId, Weapon};

/// Three minutes without a command.
pub(crate) const IDLE_TURNS: u32 = 90;
/// How much longer an officer must stay idle to be mentioned again.
const IDLE_AGAIN: u32 = 150;
/// A trouble is news again once it has been gone for this many turns.
const FORGOTTEN: u64 = 30;

impl Bridge {
    /// Gives the warnings that are due after a turn.
    pub(crate) fn raise_alarms(&mut self) {
        if self.clock.is_running() {
            self.crew_ids()
                .for_each(|crew| self.warn_of_trouble(self.crews[crew.0].ship));
        }
        // Skipped turns take no time in the room.
        if self.hurry.is_none() {
            self.warn_of_idleness();
        }
    }

    /// What is wrong with a ship.
    pub(crate) fn troubles(&self, id: ShipId) -> Vec<String> {
        let ship = &self.universe[id];
        let hull = [25, 50, 75]
            .into_iter()
            .find(|left| captain::damage(ship) > 100 - left);
        let mut weapons = (0..ship.beams.len())
            .map(Weapon::Beam)
            .chain((0..ship.tubes.len()).map(Weapon::Tube))
            .peekable();
        let is_unarmed = weapons.peek().is_some()
            && weapons.all(|weapon| ship.performance(ship.weapon_function(weapon)).is_nil());
        let others = [
            (self.universe.boarders(id).next().is_some(), "boarded"),
            (ship.role_failed(Role::Warp), "WARP has failed"),
            (ship.role_failed(Role::Helm), "HELM has failed"),
            (ship.role_failed(Role::Shield), "SHIELD has failed"),
            (is_unarmed, "no weapon works"),
            (ship.countdown.is_some(), "self-destruct is on"),
        ];
        let others = others
            .into_iter()
            .filter(|(holds, _)| *holds)
            .map(|(_, what)| what.to_owned());
        hull.map(|left| format!("hull under {left}%"))
            .into_iter()
            .chain(others)
            .collect()
    }

    fn warn_of_trouble(&mut self, id: ShipId) {
        let (now, all) = (self.universe.turns, self.troubles(id));
        let mut is_news = false;
        for trouble in &all {
            is_news |= self
                .desk
                .troubles
                .insert((id, trouble.clone()), now)
                .is_none_or(|last| last + FORGOTTEN < now);
        }
        if is_news {
            let attacker = self.universe.ship_ids().find(|&other| {
                self.universe[other].in_play() && self.minds[other.0].target == Some(id)
            });
            let relief =
                attacker.map(|other| format!(" or ORDER {} RETREAT", self.universe[other].id));
            let id = &self.universe[id].id;
            self.tell_referee(&format!(
                "{id} is in trouble: {}. SUPPLY {id}{} would ease it.",
                all.join(", "),
                relief.unwrap_or_default()
            ));
        }
    }

    /// The ports at which somebody is working a station.
    pub(crate) fn officers_seated(&self) -> Vec<SeatId> {
        let mut seats = self
            .seats
            .such(|seat| !seat.desk && !seat.stations.is_empty());
        seats.retain(|&id| !self.seats.is_down(id));
        seats
    }

    fn warn_of_idleness(&mut self) {
        let mut lines = Vec::new();
        for id in self.officers_seated() {
            let seat = self.seats.all.entry(id).or_default();
            seat.idle_turns = seat.idle_turns.saturating_add(1);
            let (turns, station) = (seat.idle_turns, seat.stations.first().copied());
            if let Some(station) = station.filter(|_| {
                turns
                    .checked_sub(IDLE_TURNS)
                    .is_some_and(|over| over % IDLE_AGAIN == 0)
            }) {
                let (who, time) = (
                    self.seats.describe(id),
                    minutes(u64::from(turns) * SECONDS_A_TURN),
                );
                lines.push(format!(
                    "No command from {who} for {time}. TROUBLE {station} makes work."
                ));
            }
        }
        if !lines.is_empty() {
            self.tell_referee(&lines.join("\n"));
        }
    }
}
