//! A tour of duty: the officers, the ship and the story that last from one mission to the next.
//!
//! The tour is part of the game, so it is saved, resumed and rewound with it. A mission's result is worked out from
//! the [`Fortunes`] that it began with, and enters the log only as another mission begins. So a mission that ends
//! twice, or is played again, counts once.

mod chart;
mod merit;
mod officer;
pub(super) mod reports;
mod rolls;
mod vessel;
mod yard;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Bridge;
use super::crew::CrewId;
use super::story::Standing;
use super::turn::Clock;
use crate::contract::{Output, SeatId, Station, Tone};
pub(super) use chart::CHART;
use officer::Duty;
pub(super) use officer::Officer;
use vessel::Vessel;

/// The counter of crowns that the ship owes.
const DEBT: &str = "DEBT";
/// The standing that falls with a loss.
const CONCORD: &str = "CONCORD";
/// Crowns for a lost mission and a won one, and for each objective and prize.
const PAY: [i64; 2] = [20, 40];
const OBJECTIVE_PAY: i64 = 5;
const PRIZE_PAY: i64 = 25;
/// The most objectives, and prizes, that are paid for in a mission.
const MOST_PAID: usize = 6;
/// What raising a destroyed ship adds to the debt.
const SALVAGE: i64 = 100;
const MAX_MISSIONS: usize = 100;
/// Ticks for which a verdict stays on the main console before the story takes its place.
const VERDICT_TICKS: u32 = 20;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tour {
    pub name: String,
    pub officers: Vec<Officer>,
    /// The name of the officer in the captain's chair.
    pub captain: Option<String>,
    /// How many officers have been rolled, which picks the dice for the next.
    rolls: u64,
    /// The missions before this one.
    log: Vec<Entry>,
    /// How things stood as this mission began.
    fortunes: Fortunes,
    /// This mission's name, unless it does not count.
    mission: Option<String>,
    /// Each officer's part in it so far, by name.
    duties: BTreeMap<String, Duty>,
    /// How it last ended, and how things have stood since.
    result: Option<(Entry, Fortunes)>,
    /// Ticks until the main console shows the story, while the clock is stopped.
    story_in: Option<u32>,
    /// Whether this is a campaign's copy, in which only the officers' records move on.
    #[serde(default)]
    pub is_at_war: bool,
}

/// What one mission hands on to the next.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Fortunes {
    pub ship: Vessel,
    pub crowns: i64,
    flags: BTreeSet<String>,
    counters: BTreeMap<String, i64>,
}

/// A mission that has ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    mission: String,
    title: String,
    won: bool,
    /// Whether it was between two crews, so that losing it is no disgrace.
    is_contest: bool,
    ending: String,
    pay: i64,
    duties: BTreeMap<String, Duty>,
}

impl Fortunes {
    fn count(&self, name: &str) -> i64 {
        self.counters.get(name).copied().unwrap_or(0)
    }

    fn add(&mut self, name: &str, amount: i64) {
        self.counters
            .insert(name.to_owned(), self.count(name).saturating_add(amount));
    }
}

impl Tour {
    /// Every mission that has ended, this one included.
    fn entries(&self) -> Vec<&Entry> {
        self.log
            .iter()
            .chain(self.result.iter().map(|(entry, _)| entry))
            .collect()
    }

    pub(crate) fn fortunes(&self) -> &Fortunes {
        self.result
            .as_ref()
            .map_or(&self.fortunes, |(_, fortunes)| fortunes)
    }

    pub(crate) fn fortunes_mut(&mut self) -> &mut Fortunes {
        self.result
            .as_mut()
            .map_or(&mut self.fortunes, |(_, fortunes)| fortunes)
    }

    /// The names of the missions on offer, each with its pitch.
    pub(crate) fn offers(&self) -> Vec<(&'static str, &'static str)> {
        CHART
            .offers(&self.entries(), self.fortunes())
            .into_iter()
            .map(|(name, mission)| (name, mission.pitch.as_str()))
            .collect()
    }

    /// Has the main console show the story.
    pub(crate) fn show_story(&mut self) {
        self.story_in = Some(0);
    }

    /// Leaves this mission for another, or for a game that does not count.
    fn move_on(&mut self, next: Option<String>) {
        let is_again =
            next.is_some() && next == self.mission && next.as_ref() != Some(&CHART.routine);
        if let Some((entry, fortunes)) = self.result.take().filter(|_| !is_again) {
            self.log.push(entry);
            self.fortunes = fortunes;
        }
        let is_open = self.log.len() < MAX_MISSIONS && CHART.epilogue(&self.entries()).is_none();
        let counts = |name: &String| {
            *name == CHART.routine
                || (!CHART.drills.contains(name)
                    && self.log.iter().all(|entry| entry.mission != *name))
        };
        self.mission = next.filter(|name| is_open && counts(name));
        (self.duties, self.story_in) = (BTreeMap::new(), None);
    }

    /// Leaves this mission for a campaign's battle.
    pub(crate) fn go_to_war(&mut self, title: &str) {
        if !std::mem::replace(&mut self.is_at_war, true) {
            // So that SERVICE does not overwrite the tour's own records.
            self.name += "-war";
        }
        self.move_on(None);
        self.mission = (self.log.len() < MAX_MISSIONS).then(|| title.to_owned());
    }

    /// Adds a citation to this mission's record, and says whether there is such a record.
    pub(crate) fn cite(&mut self, name: &str, citation: &str) -> bool {
        let ended = self.result.iter_mut().map(|(entry, _)| &mut entry.duties);
        for duties in ended
            .chain([&mut self.duties])
            .filter(|_| self.mission.is_some())
        {
            let citations = &mut duties.entry(name.to_owned()).or_default().citations;
            if citations.len() < Station::ALL.len()
                && citations.iter().all(|other| other != citation)
            {
                citations.push(citation.to_owned());
            }
        }
        self.mission.is_some()
    }
}

impl Bridge {
    /// Starts a tour in the first crew's ship. This game is only its drill.
    pub fn begin_tour(&mut self, name: &str) {
        let ship = &self.universe[self.crews[0].ship];
        let ship = Vessel {
            name: ship.name.clone(),
            class: ship.class.name.clone(),
            ..Vessel::default()
        };
        let fortunes = Fortunes {
            ship,
            ..Fortunes::default()
        };
        self.tour = Some(Box::new(Tour {
            name: name.to_owned(),
            fortunes,
            story_in: Some(0),
            ..Tour::default()
        }));
    }

    /// Whether a mission of a tour has been begun and has not ended.
    pub fn is_under_way(&self) -> bool {
        let is_over = matches!(self.clock, Clock::Over { .. });
        self.tour
            .as_ref()
            .is_some_and(|tour| tour.is_at_war || (tour.mission.is_some() && !is_over))
    }

    /// Takes over the tour from the game that this one replaces, and says what that means, if anything.
    pub(super) fn inherit_tour(&mut self, tour: Option<Box<Tour>>) -> Option<String> {
        let mut tour = tour?;
        if let Some(own) = self.tour.as_mut().filter(|own| own.name == tour.name) {
            // Going back in time does not send away those who have joined since.
            let absent: Vec<_> = own
                .officers
                .iter()
                .filter(|officer| tour.officer(&officer.name).is_none())
                .cloned()
                .collect();
            tour.officers.extend(absent);
            (own.officers, own.rolls) = (tour.officers, tour.rolls);
            own.captain = tour.captain.or(own.captain.take());
            return None;
        }
        let is_fresh =
            self.tour.is_none() && self.clock == Clock::Lobby && self.universe.turns == 0;
        let stem = self
            .story
            .origin
            .as_ref()
            .and_then(|origin| Path::new(origin).file_stem())
            .map(|stem| stem.to_string_lossy().to_lowercase());
        tour.move_on(is_fresh.then(|| stem.unwrap_or_else(|| self.story.title.clone())));
        let news = match tour.mission {
            Some(_) => format!(
                "Mission {} of the tour: {}.",
                tour.log.len() + 1,
                self.story.title
            ),
            None => format!(
                "{} is only an exercise: the tour will not remember it.",
                self.story.title
            ),
        };
        if tour.mission.is_some() {
            self.embark(&tour.fortunes);
        }
        self.tour = Some(tour);
        Some(news)
    }

    fn embark(&mut self, fortunes: &Fortunes) {
        let (id, remembers) = (self.crews[0].ship, &self.story.plot.remembers);
        self.progress.flags.extend(
            remembers
                .flags
                .iter()
                .filter(|flag| fortunes.flags.contains(*flag))
                .cloned(),
        );
        let counters = remembers
            .counters
            .iter()
            .filter_map(|name| Some((name.clone(), *fortunes.counters.get(name)?)));
        self.progress.counters.extend(counters);
        // Two crews must be evenly matched.
        if fortunes.ship.is(&self.universe[id]) && self.crews.len() == 1 {
            fortunes.ship.sail_as(&mut self.universe[id], id);
            self.universe.settle();
        }
    }

    /// Counts a station's command toward the service of whoever gave it.
    pub(super) fn note_duty(&mut self, seat: SeatId, stations: &[Station], command: &str) {
        let (Some(tour), Some(seat)) = (
            self.tour.as_mut().filter(|_| self.clock.is_running()),
            self.seats.all.get(&seat),
        ) else {
            return;
        };
        if let Some(name) = seat
            .name
            .as_ref()
            .and_then(|name| tour.officer(name))
            .map(|officer| officer.name.clone())
        {
            let duty = tour.duties.entry(name).or_default();
            if let Some(&station) = stations
                .iter()
                .find(|&&station| seat.works(station) && seat.crew == CrewId::FIRST)
            {
                *duty.stations.entry(station).or_default() += 1;
                duty.commands.insert(command.to_owned());
            }
        }
    }

    /// Counts a tick toward showing the story.
    pub(super) fn tend_tour(&mut self) {
        let is_running = self.clock.is_running();
        if let Some(tour) = &mut self.tour {
            tour.story_in = tour
                .story_in
                .filter(|_| !is_running)
                .map(|ticks| ticks.saturating_sub(1));
        }
    }

    /// Works out what the mission that has just ended means for the tour, and tells everyone.
    pub(super) fn conclude_tour_mission(&mut self) {
        let Some(mut tour) = self.tour.take() else {
            return;
        };
        tour.story_in = Some(VERDICT_TICKS);
        if let (Some(mission), Clock::Over { winner, text }) = (tour.mission.clone(), &self.clock) {
            let (won, is_contest, mut duties) = (
                *winner == Some(CrewId::FIRST),
                self.crews.len() > 1,
                tour.duties.clone(),
            );
            tour.captain
                .iter()
                .for_each(|name| duties.entry(name.clone()).or_default().is_captain = true);
            self.weigh_duties(&mut duties, won);
            let fortunes = if tour.is_at_war {
                tour.fortunes.clone()
            } else {
                self.fortunes_after(&tour.fortunes, won)
            };
            let pay = fortunes.crowns - tour.fortunes.crowns;
            tour.result = Some((
                Entry {
                    mission,
                    title: self.story.title.clone(),
                    won,
                    is_contest,
                    ending: text.clone(),
                    pay,
                    duties,
                },
                fortunes,
            ));
            self.say_to_each(
                self.seats.everyone(),
                Tone::Reply,
                reports::aftermath(&tour),
            );
            if !tour.is_at_war && CHART.epilogue(&tour.entries()).is_some() {
                self.out
                    .push(Output::Job(reports::print_records(&tour, true)));
            }
        }
        self.tour = Some(tour);
    }

    fn fortunes_after(&self, before: &Fortunes, won: bool) -> Fortunes {
        let (mut after, plot, ship) = (
            before.clone(),
            &self.story.plot,
            &self.universe[self.crews[0].ship],
        );
        after
            .flags
            .retain(|flag| !plot.remembers.flags.contains(flag));
        after.flags.extend(self.lasting_flags().cloned());
        after.counters.extend(
            plot.remembers
                .counters
                .iter()
                .filter_map(|name| Some((name.clone(), self.count(name)?))),
        );
        let done = self
            .progress
            .objectives
            .values()
            .filter(|&&standing| standing == Standing::Done)
            .count()
            .min(MOST_PAID);
        let prizes: Vec<_> = self
            .prizes()
            .take(MOST_PAID)
            .map(|prize| prize.name.clone())
            .collect();
        let pay =
            PAY[usize::from(won)] + OBJECTIVE_PAY * done as i64 + PRIZE_PAY * prizes.len() as i64;
        after.crowns = after
            .crowns
            .saturating_add(pay - (after.count(DEBT) / 10).clamp(0, pay));
        // A mission may take more off the debt than was owed, and the rest is the crew's.
        let credit = (-after.count(DEBT)).max(0);
        after.add(DEBT, credit);
        after.crowns = after.crowns.saturating_add(credit);
        after.ship.prizes.extend(prizes);
        if self.crews.len() == 1 {
            after.add(CONCORD, if won { 0 } else { -1 });
            if after.ship.is(ship) {
                after.ship.dock(ship, &self.story.title);
                after.add(DEBT, if ship.destroyed { SALVAGE } else { 0 });
            }
        }
        after
    }
}
