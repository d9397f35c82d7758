//! The scoreboard, for the main console and for the organiser's terminal.

use super::referee::Stage;
use super::rules::{FUEL, HIT_POINTS};
use super::{Arena, ShipNumber};
use crate::cells;
use crate::common::document::{Table, left, right};
use crate::contract::scene::{Gauge, Standing, Status};

impl Arena {
    /// The match's ships, best first, and then the entrants who have no ship in it.
    pub(super) fn standings(&self) -> Vec<Standing> {
        let mut standings = match &self.stage {
            Stage::Over(verdict) => verdict.standings.clone(),
            _ => Vec::from_iter(self.bout.ranking().into_iter().map(|n| self.standing(n))),
        };
        // A tournament's match shows only its own ships.
        for &number in self
            .entrants
            .keys()
            .filter(|_| self.tournament.is_none() || self.is_interval())
        {
            if standings.iter().all(|listed| listed.number != number.0) {
                standings.push(self.standing(number));
            }
        }
        standings
    }

    pub(super) fn standing(&self, number: ShipNumber) -> Standing {
        let (entrant, ship) = (
            &self.entrants[&number],
            self.bout.universe.ships.get(&number),
        );
        let record = self.bout.records.get(&number).copied().unwrap_or_default();
        let gauge = |now: Option<u32>, max| Gauge {
            now: now.unwrap_or(max),
            max,
        };
        Standing {
            number: number.0,
            name: entrant.name.clone(),
            status: match ship {
                Some(ship) if !ship.is_alive() => Status::Dead,
                Some(_) if entrant.is_gone() => Status::Adrift,
                Some(_) => Status::Flying,
                None if entrant.is_present() => Status::Ready,
                None => Status::Unheard,
            },
            hit_points: gauge(ship.map(|ship| ship.hit_points), HIT_POINTS),
            fuel: gauge(ship.map(|ship| ship.fuel), FUEL),
            damage: record.damage,
            kills: record.kills,
            wins: self.wins(entrant),
        }
    }
}

pub(super) fn table(standings: &[Standing]) -> Table {
    let rows = standings.iter().map(|row| {
        let (state, hp, fuel) = (row.status.name(), row.hit_points.now, row.fuel.now);
        cells![
            row.number, row.name, state, hp, fuel, row.damage, row.kills, row.wins
        ]
    });
    let columns = [
        right("SHIP", 4),
        left("NAME", 16),
        left("STATE", 7),
        right("HP", 3),
        right("FUEL", 6),
        right("DAMAGE", 6),
        right("KILLS", 5),
        right("WINS", 4),
    ];
    Table::new(&columns, rows)
}
