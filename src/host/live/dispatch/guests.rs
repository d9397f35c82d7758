//! Who gets a network seat when there are too few, and who is turned away.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::Dispatcher;
use crate::contract::{BAN_MINUTES, SeatId, Tone, address_in};
use crate::host::live::listener::MAX_CALLERS;
use crate::serial::link::Fault;

/// The least time between warnings to the GM that the network seats are full.
const REPEAT: Duration = Duration::from_secs(300);

/// Bans, and when the GM was last warned that the seats are full.
#[derive(Default)]
pub(super) struct Door {
    /// The addresses that the GM has banned, and until when.
    banned: BTreeMap<String, Instant>,
    told_of_crowd_at: Option<Instant>,
}

impl Dispatcher {
    /// Frees a seat for a new connection from `device` if need be. The error is the refusal to send it.
    pub(super) fn make_room(&mut self, device: &str) -> Result<(), String> {
        self.door.banned.retain(|_, until| *until > Instant::now());
        if self.door.banned.contains_key(address_in(device)) {
            return Err("The GM has closed the game to this address for a few minutes.".to_owned());
        }
        if self.board.callers().count() < MAX_CALLERS {
            return Ok(());
        }

        // Evict from the address with the most guests, so that a flood of connections evicts only itself.
        let guests = self.guests_by_address();
        let crowd = guests.iter().max_by_key(|(_, seats)| seats.len());
        let idlest = crowd.and_then(|(_, seats)| seats.iter().min_by_key(|&&(_, at)| at));
        let full = format!("All {MAX_CALLERS} network seats are taken");
        let news = match crowd {
            Some((address, seats)) => format!(
                "{full}, so idle guests are hung up to make room. Guests from {address} hold {}. \
                 PORT lists them, and KICK with a port and BAN removes them.",
                seats.len(),
            ),
            None => format!("{full}, so {device} was turned away. KICK with a port frees one."),
        };
        if (self.door.told_of_crowd_at).is_none_or(|at| at.elapsed() >= REPEAT) {
            self.door.told_of_crowd_at = Some(Instant::now());
            self.tell_gm(news);
        }
        let &(seat, _) = idlest.ok_or_else(|| format!("{full}. Try again later."))?;
        self.say(
            seat,
            Tone::Notice,
            &format!("{full}, so this idle one is given to another."),
        );
        self.hang_up(seat, &Fault::HungUp);
        Ok(())
    }

    pub(super) fn kick(&mut self, seat: SeatId, ban: bool) {
        let address = self
            .board
            .get(seat)
            .map(|connection| address_in(&connection.device).to_owned());
        if let Some(address) = address.filter(|_| ban) {
            for (guest, _) in self
                .guests_by_address()
                .remove(&address)
                .unwrap_or_default()
            {
                self.hang_up(guest, &Fault::HungUp);
            }
            let until = Instant::now() + Duration::from_secs(60 * BAN_MINUTES);
            self.door.banned.insert(address, until);
        }
        self.hang_up(seat, &Fault::HungUp);
    }

    /// The network seats that have no part in the game, each with when it last did anything.
    fn guests_by_address(&self) -> BTreeMap<String, Vec<(SeatId, Instant)>> {
        let mut guests = BTreeMap::<_, Vec<_>>::new();
        for (seat, connection) in self
            .board
            .callers()
            .filter(|&(seat, _)| self.game.is_guest(seat))
        {
            let active_at = connection.heard_at.unwrap_or(connection.made_at);
            let address = address_in(&connection.device).to_owned();
            guests.entry(address).or_default().push((seat, active_at));
        }
        guests
    }
}
