//! STEP and SKIP: turns played as fast as the host can feed them.

use super::Bridge;
use super::explain::count;
use super::turn::Clock;
use crate::game::{Answer, Output, SeatId, Tone};

/// SKIP stops when the crew comes this near to a contact or a star.
const ARRIVING: u32 = 2000;

/// Turns that the GM has asked for and that are still to be played.
#[derive(Clone, Debug)]
pub(super) struct Hurry {
    /// The seat that is waiting for them.
    seat: SeatId,
    played: u32,
    most: u32,
    /// For SKIP, how many things were near each crew a turn ago.
    near: Option<usize>,
    /// The first thing to have happened that SKIP stops for.
    stirred: Option<String>,
    /// Whether the clock runs on afterward.
    run_on: bool,
}

impl Bridge {
    /// Starts playing up to `most` turns at once. A `skipping` run stops for anything of interest.
    pub(super) fn start_hurry(&mut self, seat: SeatId, most: u32, skipping: bool) {
        self.hurry = Some(Hurry {
            seat,
            played: 0,
            most,
            near: skipping.then(|| self.things_near()),
            stirred: None,
            run_on: skipping && self.clock.is_running(),
        });
        self.clock = Clock::Running;
        self.out.push(Output::Hurry);
    }

    pub(super) fn is_skipping(&self) -> bool {
        self.hurry
            .as_ref()
            .is_some_and(|hurry| hurry.near.is_some())
    }

    /// Notes that something has happened which nobody would want skipped.
    pub(super) fn stir(&mut self, what: &str) {
        if let Some(hurry) = &mut self.hurry {
            hurry
                .stirred
                .get_or_insert_with(|| format!(" {}.", what.trim_end_matches('.')));
        }
    }

    /// Counts a turn, and asks for another or stops.
    pub(super) fn hurry_on(&mut self, played: bool) {
        let Some(mut hurry) = self.hurry.take() else {
            return;
        };
        hurry.played += u32::from(played);
        let arrived = hurry.near.as_mut().is_some_and(|near| {
            let now = self.things_near();
            now > std::mem::replace(near, now)
        });
        let why = match &hurry.stirred {
            Some(what) if hurry.near.is_some() => what,
            _ if arrived => " The crew has come near something.",
            _ if hurry.played < hurry.most && self.clock.is_running() => {
                self.hurry = Some(hurry);
                return self.out.push(Output::Hurry);
            }
            _ => "",
        };
        self.stop_hurry(&hurry, why);
    }

    /// Ctrl-C at the seat that is waiting stops the run, and says whether it did.
    pub(super) fn interrupt_hurry(&mut self, seat: SeatId) -> bool {
        let hurry = self.hurry.take_if(|hurry| hurry.seat == seat);
        hurry
            .map(|hurry| self.stop_hurry(&hurry, " Interrupted."))
            .is_some()
    }

    fn stop_hurry(&mut self, hurry: &Hurry, why: &str) {
        if self.clock.is_running() && !hurry.run_on {
            self.clock = Clock::Frozen;
        }
        let moved = format!(
            "The GM has moved the game on {}.",
            count(hurry.played, "turn")
        );
        self.for_each_crew(|game| {
            let others = game.aboard().into_iter().filter(|&seat| seat != hurry.seat);
            game.say_to_each(
                others,
                Tone::Notice,
                &format!("{moved} {}", game.clock_state()),
            );
        });
        let text = format!(
            "{} played.{why}\n{}",
            count(hurry.played, "turn"),
            self.clock_state()
        );
        self.for_seat(hurry.seat, |game| {
            game.finish(hurry.seat, Answer::Done(text))
        });
    }

    /// How many contacts and stars are near the crews, and how many zones they are in.
    fn things_near(&self) -> usize {
        let universe = &self.universe;
        let near = self.crews.iter().map(|crew| {
            let ship = &universe[crew.ship];
            let contacts = ship
                .contacts
                .iter()
                .map(|contact| universe[contact.ship].position);
            let places = contacts.chain(universe.stars.iter().map(|star| star.position));
            let zones = universe
                .zones
                .iter()
                .filter(|zone| zone.contains(ship.position));
            places
                .filter(|&place| ship.position.distance(place) <= ARRIVING)
                .count()
                + zones.count()
        });
        near.sum()
    }
}
