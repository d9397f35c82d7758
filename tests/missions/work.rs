//! When each station has something to decide or report.
//!
//! That is a command of the station's that the walkthrough gives and the game accepts, or a notice that is not for the whole crew.
//! A notice that has been given before, word for word, is busywork, and so are STRAT's routine position reports.

use std::collections::{BTreeMap, BTreeSet};

use bridgecrew::contract::{SeatId, Station};
use bridgecrew::games::bridge::DEALS;

const ROUTINE: &str = "* Position updated";

#[derive(Default)]
pub struct Work {
    turns: BTreeMap<Station, BTreeSet<u64>>,
    heard: BTreeSet<(SeatId, String)>,
}

/// A station's own terminal. Ports 0 and 1 are the typist's.
pub fn port_of(station: Station) -> SeatId {
    SeatId::Port(2 + station as u16)
}

impl Work {
    pub fn note(&mut self, station: Station, turn: u64) {
        self.turns.entry(station).or_default().insert(turn);
    }

    pub fn hear(&mut self, said: &[(SeatId, String)], turn: u64) {
        let is_for_all = |line: &String| {
            said.iter()
                .any(|(seat, other)| *seat == SeatId::Port(0) && other == line)
        };
        for (seat, line) in said.iter().filter(|(_, line)| {
            line.starts_with("* ") && !line.starts_with(ROUTINE) && !is_for_all(line)
        }) {
            if let Some(station) = Station::ALL
                .into_iter()
                .find(|&station| port_of(station) == *seat)
                && self.heard.insert((*seat, line.clone()))
            {
                self.note(station, turn);
            }
        }
    }

    /// Each seat of a crew of this size as SEAT deals it, with each stretch between two pieces of its work, in a game of so many turns.
    pub fn stretches(&self, crew: usize, end: u64) -> Vec<(&'static str, Vec<(u64, u64)>)> {
        let stretches = |hand: &'static str| {
            let stations = hand.split(' ').filter_map(Station::from_code);
            let turns: BTreeSet<_> = stations
                .filter_map(|station| self.turns.get(&station))
                .flatten()
                .copied()
                .chain([0, end])
                .collect();
            (
                hand.trim(),
                turns
                    .iter()
                    .copied()
                    .zip(turns.iter().copied().skip(1))
                    .collect(),
            )
        };
        DEALS[crew - 1].split(',').map(stretches).collect()
    }

    /// The seat that waits longest, and for how many turns.
    pub fn longest(&self, crew: usize, end: u64) -> (&'static str, u64) {
        let all = self
            .stretches(crew, end)
            .into_iter()
            .flat_map(|(hand, all)| all.into_iter().map(move |(from, to)| (hand, to - from)));
        all.max_by_key(|&(_, turns)| turns).unwrap_or_default()
    }
}
