//! STEP and SKIP: turns played as fast as the host can feed them.

use std::collections::BTreeSet;

use crate::contract::{Answer, Output, SeatId, Tone};
use crate::games::bridge::Bridge;
use crate::games::bridge::crew::Crew;
use crate::games::bridge::explain::count;
use crate::games::bridge::turn::Clock;
use crate::starship::captain::Place;
use crate::starship::sim::{Heading, Position, Ship};

/// SKIP stops when the crew comes this near to a contact or a star.
const ARRIVING: u32 = 2000;

/// SKIP stops this many turns before the crew would pass something, so the helm has time to slow.
const WARNING_TURNS: f64 = 10.0;

/// While the crew's goal is still ahead, SKIP stops for passing other things only if this close.
const ALONGSIDE: u32 = 500;

/// Something that a crew can arrive at, by its index in the universe's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Landmark {
    Ship(usize),
    Star(usize),
    Zone(usize),
}

/// Pairs of a crew's ship and a landmark that is near it.
type Near = BTreeSet<(usize, Landmark)>;

/// Turns that the GM has asked for and that are still to be played.
#[derive(Clone, Debug)]
pub(crate) struct Hurry {
    /// The seat that is waiting for them.
    seat: SeatId,
    played: u32,
    most: u32,
    /// For SKIP, what was near the crews a turn ago.
    near: Option<Near>,
    /// The first news that should stop a SKIP.
    stirred: Option<String>,
    /// Whether the clock keeps running afterward.
    run_on: bool,
}

impl Bridge {
    /// Starts playing up to `most` turns at once. A `skipping` run stops for anything of interest.
    pub(crate) fn start_hurry(&mut self, seat: SeatId, most: u32, skipping: bool) {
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

    pub(crate) fn is_skipping(&self) -> bool {
        self.hurry
            .as_ref()
            .is_some_and(|hurry| hurry.near.is_some())
    }

    /// Notes that something has happened which should stop a SKIP.
    pub(crate) fn stir(&mut self, what: &str) {
        if let Some(hurry) = &mut self.hurry {
            hurry
                .stirred
                .get_or_insert_with(|| format!(" {}.", what.trim_end_matches('.')));
        }
    }

    /// Counts a turn, and asks for another or stops.
    pub(crate) fn hurry_on(&mut self, played: bool) {
        let Some(mut hurry) = self.hurry.take() else {
            return;
        };
        hurry.played += u32::from(played);
        let arrived = hurry.near.as_mut().is_some_and(|near| {
            let now = self.things_near();
            let before = std::mem::replace(near, now);
            !near.is_subset(&before)
        });
        let passing = hurry.near.as_ref().and_then(|_| self.about_to_pass());
        let passing = passing.map(|name| format!(" The crew is about to pass {name}."));
        let why = match (&hurry.stirred, &passing) {
            (Some(what), _) if hurry.near.is_some() => what,
            _ if arrived => " The crew has come near something.",
            (_, Some(passing)) => passing,
            _ if hurry.played < hurry.most && self.clock.is_running() => {
                self.hurry = Some(hurry);
                return self.out.push(Output::Hurry);
            }
            _ => "",
        };
        self.stop_hurry(&hurry, why);
    }

    /// Handles Ctrl-C: stops a run that `seat` started, and returns whether there was one.
    pub(crate) fn interrupt_hurry(&mut self, seat: SeatId) -> bool {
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
            let text = format!("{moved} {}", game.view().clock_state());
            game.say_to_each(others, Tone::Notice, &text);
        });
        self.for_seat(hurry.seat, |game| {
            let (played, state) = (count(hurry.played, "turn"), game.view().clock_state());
            game.finish(
                hurry.seat,
                Answer::Done(format!("{played} played.{why}\n{state}")),
            )
        });
    }

    /// The contacts and stars that are near the crews, and the zones that they are in.
    fn things_near(&self) -> Near {
        let (universe, mut near) = (&self.universe, Near::new());
        for crew in &self.crews {
            let ship = &universe[crew.ship];
            let contacts = (ship.contacts.iter()).map(|contact| {
                (
                    Landmark::Ship(contact.ship().0),
                    universe[contact.ship()].position,
                )
            });
            let stars = (universe.stars.iter().enumerate())
                .map(|(index, star)| (Landmark::Star(index), star.position));
            let places = (contacts.chain(stars))
                .filter(|&(_, place)| ship.position.distance(place) <= ARRIVING)
                .map(|(landmark, _)| landmark);
            let zones = (universe.zones.iter().enumerate())
                .filter(|(_, zone)| zone.contains(ship.position))
                .map(|(index, _)| Landmark::Zone(index));
            near.extend(places.chain(zones).map(|landmark| (crew.ship.0, landmark)));
        }
        near
    }

    /// What a crew is about to fly past, if anything.
    pub(crate) fn about_to_pass(&self) -> Option<String> {
        let place = self.crews.iter().find_map(|crew| self.place_ahead(crew))?;
        Some(place.name(&self.universe))
    }

    /// What the crew will soon pass: its goal, at any distance, or else a close star or known ship.
    fn place_ahead(&self, crew: &Crew) -> Option<Place> {
        let (universe, own) = (&self.universe, &self.universe[crew.ship]);
        let chart = universe.chart(crew.ship);
        let charted = |place| match place {
            Place::Point(position) => Some((position, None)),
            Place::Star(star) => Some((universe.stars[star].position, None)),
            Place::Ship(ship) => {
                let fix = chart
                    .fix(ship)
                    .filter(|_| ship != crew.ship && universe[ship].is_present())?;
                Some((fix.position, fix.live.then(|| &universe[ship])))
            }
        };
        let miss = |place| charted(place).and_then(|(at, ship)| miss(own, at, ship));
        let is_ahead = |(at, _)| {
            own.position.moved(own.course, ALONGSIDE).distance(at) < own.position.distance(at)
        };
        let closely = if crew.goal.and_then(charted).is_some_and(is_ahead) {
            ALONGSIDE
        } else {
            ARRIVING
        };
        let ships = chart.fixes().map(|(ship, _)| Place::Ship(ship));
        let mut others = ships.chain((0..universe.stars.len()).map(Place::Star));
        (crew.goal.filter(|&goal| miss(goal).is_some()))
            .or_else(|| others.find(|&place| miss(place).is_some_and(|miss| miss <= closely)))
    }
}

/// How far `own` will be from `place` at its closest, if it is closing and will get there within
/// [`WARNING_TURNS`]. An escort that keeps pace does not count as being closed on.
fn miss(own: &Ship, place: Position, other: Option<&Ship>) -> Option<u32> {
    let step = |heading: Heading, ship: &Ship| {
        let next = ship.position.moved(heading, ship.true_speed());
        (next.x - ship.position.x, next.y - ship.position.y)
    };
    let (ours, theirs) = (
        step(own.course, own),
        other.map_or((0.0, 0.0), |other| step(other.heading, other)),
    );
    let (vx, vy) = (ours.0 - theirs.0, ours.1 - theirs.1);
    let (dx, dy) = (place.x - own.position.x, place.y - own.position.y);
    let turns = (dx * vx + dy * vy) / (vx * vx + vy * vy);
    let is_closing =
        own.true_speed() > 0 && 2.0 * libm::hypot(vx, vy) >= f64::from(own.true_speed());
    let is_ahead = dx * ours.0 + dy * ours.1 > 0.0;
    (is_closing && is_ahead && turns > 0.0 && turns <= WARNING_TURNS)
        .then(|| libm::hypot(dx - vx * turns, dy - vy * turns) as u32)
}
