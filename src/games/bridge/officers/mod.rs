//! Automatic officers, who work the stations that nobody is sitting at.
//!
//! The ship's own computer captain suggests orders for every station. Each turn, each officer carries
//! out one command's worth of them, or else does the post's other `duties`.

mod duties;
mod errands;
mod speech;

pub(super) use errands::station_for;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::CrewMut;
use super::ending::Officer;
use super::reports::Subject;
use super::story::Deed;
use super::view::Depth;
use crate::contract::{SeatId, Station, Tone};
use crate::starship::captain::Mind;
use crate::starship::sim::{BeamOrder, GearOrder, Heading, Order, ShipId};
use speech::Spoken;

/// The helm reports a new course only when it is this far from the last that it reported.
const NEWSWORTHY_TURN: i32 = 400;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Officers {
    /// Each station that they hold, with the last command that its officer gave.
    posts: BTreeMap<Station, String>,
    /// The course and speed that the helm last reported.
    reported: (Heading, u32),
    /// The last turn in which an enemy was near.
    last_alarm: u64,
    /// The records that COMP has told the captain of.
    cited: BTreeSet<u32>,
    /// The classes that COMP has no more records for.
    #[serde(default)]
    looked_up: BTreeSet<String>,
    /// The turn in which each of the objectives' `auto` commands last worked.
    #[serde(default)]
    errands: BTreeMap<String, u64>,
}

impl Officers {
    pub(crate) fn holds(&self, station: Station) -> bool {
        self.posts.contains_key(&station)
    }

    pub(crate) fn any(&self) -> bool {
        !self.posts.is_empty()
    }

    pub(crate) fn relieve(&mut self, station: Station) {
        self.posts.remove(&station);
    }
}

impl CrewMut<'_> {
    pub(super) fn give_auto(&mut self, station: Station) {
        if let Some(seat) = self
            .view()
            .holder(station)
            .and_then(|seat| self.seats.all.get_mut(&seat))
        {
            seat.stations.remove(&station);
        }
        self.crew_mut().officers.posts.entry(station).or_default();
        self.find_a_captain();
    }

    pub(super) fn find_a_captain(&mut self) {
        let ship = self.crew().ship;
        if self.minds[ship.0].captain == 0 {
            self.appoint(Mind::ACTING_CAPTAIN, ship);
        }
    }

    /// Lets each automatic officer give one command, and reports them all on one line.
    pub(super) fn work_officers(&mut self, advice: &[(ShipId, Order)]) {
        let ship = self.crew().ship;
        let stations: Vec<_> = self.crew().officers.posts.keys().copied().collect();
        if stations.is_empty() || self.ship().destroyed {
            return;
        }
        let advice = advice
            .iter()
            .filter(|&&(to, order)| to == ship && self.authorised(order));
        let advice: Vec<_> = advice
            .map(|&(_, order)| (order, speech::spoken(self, order)))
            .collect();
        let reports: Vec<_> = (stations.into_iter())
            .filter_map(|station| {
                let report = self
                    .take_advice(station, &advice)
                    .or_else(|| self.run_errand(station))
                    .or_else(|| self.do_duty(station))?;
                (!report.is_empty()).then(|| format!("{station}: {report}"))
            })
            .collect();
        if !reports.is_empty() {
            self.report_officers(&reports.join("  "));
        }
    }

    /// Weapon orders other than DEFEND need condition red or blue.
    fn authorised(&self, order: Order) -> bool {
        match order {
            Order::Beam(_, BeamOrder::Defend(_)) => true,
            Order::Beam(..) | Order::Tube(..) => self.crew().is_alert(),
            _ => true,
        }
    }

    /// Gives a station's most pressing command, but not the same twice running if another is waiting.
    /// Returns what there is to report of it.
    fn take_advice(&mut self, station: Station, advice: &[(Order, Spoken)]) -> Option<String> {
        let own = || {
            advice
                .iter()
                .filter(|(_, spoken)| spoken.station == station)
        };
        let last = &self.crew().officers.posts[&station];
        let urgent = own().find(|(_, spoken)| spoken.urgent);
        let (first, chosen) = urgent
            .or(own().find(|(_, spoken)| spoken.verb != last))
            .or(own().next())?;
        let (ship, mut command, mut obeyed) = (self.crew().ship, chosen.head.clone(), false);
        for (order, spoken) in own().filter(|(_, spoken)| spoken.head == chosen.head) {
            if self.universe.order(ship, *order).is_ok() {
                command.extend(spoken.part.iter().map(|part| format!(" {part}")));
                obeyed = true;
                if let Order::Gear(GearOrder::Analyse(target)) = *order {
                    self.record_scan((target, ship), Subject::General, Depth::Analyse);
                }
            }
        }
        self.crew_mut()
            .officers
            .posts
            .insert(station, chosen.verb.to_owned());
        if obeyed {
            self.crew_mut()
                .service
                .count(Officer::Automatic(station), chosen.verb);
            let (verb, arguments) = command.split_once(' ').unwrap_or((&command, ""));
            self.note(Deed::Command(format!(
                "{} {arguments}",
                super::commands::find(verb).map_or(verb, |found| found.name)
            )));
        }
        // A refused command leaves the officer free for other work.
        obeyed.then(|| {
            if self.is_news(*first) {
                command + "."
            } else {
                String::new()
            }
        })
    }

    /// Whether an order is worth reporting. The helm and the shields make constant small adjustments.
    fn is_news(&mut self, order: Order) -> bool {
        let calm = self.universe.turns.is_multiple_of(5);
        let (course, speed) = &mut self.crew_mut().officers.reported;
        match order {
            Order::Course(new) if course.turn_to(new).abs() >= NEWSWORTHY_TURN => *course = new,
            Order::Speed(new) if speed.abs_diff(new) >= 20 || (new == 0) != (*speed == 0) => {
                *speed = new
            }
            Order::Course(_) | Order::Speed(_) => return false,
            Order::ShieldRate(..) => return calm,
            Order::Gear(
                GearOrder::Tune(_)
                | GearOrder::Brace(_)
                | GearOrder::Analyse(_)
                | GearOrder::Compute(_),
            ) => return false,
            _ => {}
        }
        true
    }

    pub(super) fn report_officers(&mut self, text: &str) {
        if !self.is_skipping() {
            let seats = self.overseers();
            self.say_to_each(seats, Tone::Notice, text);
        }
    }

    /// Who hears from the automatic officers: SEC, or else the first officer, or else the GM.
    fn overseers(&self) -> Vec<SeatId> {
        let holders = [Station::Sec].into_iter().chain(Station::ALL);
        let mut present = holders
            .filter_map(|station| self.view().holder(station))
            .filter(|&seat| !self.seats.is_down(seat));
        present
            .next()
            .map_or_else(|| self.seats.desks(), |seat| vec![seat])
    }

    /// Who hears a notice meant for an automatic officer. Only alarms and sightings are passed on.
    pub(super) fn passed_on(&self, station: Station, tone: Tone) -> Vec<SeatId> {
        match (station, tone) {
            (Station::Comms, _) => Vec::new(),
            (Station::Sci | Station::Strat | Station::Eng, _) | (_, Tone::Alert | Tone::Alarm) => {
                self.overseers()
            }
            _ => Vec::new(),
        }
    }
}
