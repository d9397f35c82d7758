//! The end of a mission: who won, what killed the crew, and the debrief.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::crew::CrewId;
use super::turn::Clock;
use super::{Bridge, reports};
use crate::common::document::Document;
use crate::contract::{Job, Output, SeatId, Station, Tone};
use crate::starship::scenario::Counts;
use crate::starship::sim::{Event, Relation, ShipId};
use crate::store::debrief;

/// How many of a mission's log entries the debrief keeps.
const LOG_ENTRIES: usize = 100;

/// Somebody who gives commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Officer {
    Seat(SeatId),
    Automatic(Station),
}

/// What a crew has done and suffered, as far as it knows.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Service {
    /// Hits scored and damage dealt: by beams, then by missiles.
    pub dealt: [(u32, u64); 2],
    /// Damage that struck the ship, and how much of it got through the shields.
    pub taken: (u64, u64),
    /// The ships that it saw destroyed.
    pub wrecks: Vec<ShipId>,
    /// How often its ship was destroyed. The GM may have let it play on.
    #[serde(default)]
    pub deaths: u32,
    /// What last damaged the ship, as the crew was told it.
    pub last_harm: Option<String>,
    /// How often each officer gave each command.
    pub commands: BTreeMap<Officer, BTreeMap<String, u32>>,
    /// The mission's latest log entries.
    pub log: VecDeque<String>,
}

impl Service {
    pub(crate) fn count(&mut self, officer: Officer, command: &str) {
        let count = self
            .commands
            .entry(officer)
            .or_default()
            .entry(command.to_owned())
            .or_default();
        *count = count.saturating_add(1);
    }

    pub(crate) fn log(&mut self, entry: String) {
        self.log.push_back(entry);
        if self.log.len() > LOG_ENTRIES {
            self.log.pop_front();
        }
    }
}

impl Bridge {
    /// Ends the mission if an ending's condition holds or a crew has died.
    pub(super) fn check_endings(&mut self, news: &[(ShipId, Event)]) {
        let dead = |crew: &CrewId| self.universe[self.crews[crew.0].ship].destroyed;
        let over = matches!(self.clock, Clock::Over { .. });
        let lost: Vec<_> = self.crew_ids().filter(|crew| dead(crew) && !over).collect();
        let endings = self.story.plot.endings.iter().enumerate();
        let come: Vec<_> = endings
            .filter(|(index, ending)| {
                !self.progress.ended.contains(index)
                    && self.holds(&ending.when.value, Counts::Plain, news)
            })
            // A dead crew cannot win. The ending stays unused, so it can still be won after a rescue.
            .filter(|(_, ending)| !(ending.won && dead(&CrewId::FIRST)))
            .map(|(index, _)| index)
            .collect();
        let outcome = come.first().copied();
        if outcome.is_some() || !lost.is_empty() {
            self.progress.outcome = outcome;
        }
        let (winner, text) = match (
            outcome.map(|index| &self.story.plot.endings[index]),
            &lost[..],
        ) {
            (Some(ending), _) => (
                self.winner(ending.won)
                    .filter(|crew| !dead(crew) && !ending.drawn),
                self.fill(&ending.text).into_owned(),
            ),
            (None, []) => return,
            (None, _) => (
                self.crew_ids().find(|crew| !dead(crew)),
                Vec::from_iter(lost.iter().map(|&crew| self.epitaph(crew))).join(" "),
            ),
        };
        self.progress.ended.extend(come);
        for crew in &lost {
            self.crews[crew.0].service.deaths += 1;
        }
        self.end(winner, text);
        if self.embedded_for.is_none() {
            for crew in lost {
                self.offer_a_way_on(crew, news);
            }
        }
    }

    /// The winner, given whether the first crew `won`: that crew, or else its rival if it has just one.
    pub(super) fn winner(&self, won: bool) -> Option<CrewId> {
        match won {
            true => Some(CrewId::FIRST),
            false => (self.crews.len() == 2).then_some(CrewId(1)),
        }
    }

    /// Whether a mission with this result is a draw, rather than a win or a lone crew's loss.
    pub(super) fn is_drawn(&self, winner: Option<CrewId>, text: &str) -> bool {
        let mut endings = self.story.plot.endings.iter();

        winner.is_none()
            && (self.crews.len() > 1
                || endings.any(|end| end.drawn && self.fill(&end.text) == text))
    }

    fn epitaph(&self, crew: CrewId) -> String {
        let crew = &self.crews[crew.0];
        let cause = crew
            .service
            .last_harm
            .as_ref()
            .map(|harm| format!(" by {harm}"));
        format!(
            "{} has been destroyed{}.",
            self.universe[crew.ship].name,
            cause.unwrap_or_default()
        )
    }

    /// Stops the clock, and gives each crew the result and its debrief.
    pub(super) fn end(&mut self, winner: Option<CrewId>, text: String) {
        self.clock = Clock::Over { winner, text };

        let mut whole = Vec::new();
        self.for_each_crew(|game| {
            let (verdict, debrief) = (game.view().clock_state(), reports::debrief(game.view()));
            game.tell_all(Tone::Alert, &verdict);
            game.tell_all(Tone::Reply, &debrief);
            whole.push(format!("{verdict}\n{debrief}\n"));
        });
        let keep = Job::replying(move |data| debrief::keep(data, &whole.join("\n")));
        self.out.push(Output::Job(keep));
        self.conclude_tour_mission();
    }

    /// Tells the GM what really killed the crew, and what can be done about it.
    fn offer_a_way_on(&mut self, crew: CrewId, news: &[(ShipId, Event)]) {
        let (own, universe) = (self.crews[crew.0].ship, &self.universe);
        let id = &universe[own].id;
        let blow = news.iter().rev().find_map(|(ship, event)| match event {
            Event::Hit(hit) if *ship == own => Some(hit.cause),
            _ => None,
        });
        let cause = blow.map(|cause| {
            let whose = format!("{}'s", universe[cause.ship].id);
            format!(" by {}", super::explain::blow(&whose, cause.blow))
        });
        let way =
            |command: &str, effect: &str| Document::labelled(format!("{command:11} "), effect);
        let cause = cause.unwrap_or_default();
        let ways = Document::from(format!(
            "{id} was destroyed{cause}. To play on, do one of these and then RESUME:"
        )) + way("REWIND 30", "goes back a minute")
            + way(
                &format!("EXHUME {id}"),
                "rescues the crew, with the ship made whole",
            );
        let friends = universe.ship_ids().filter(|&ship| {
            universe[ship].in_play()
                && !universe[ship].manned
                && universe[ship].max_speed() > 0
                && universe.relation(own, ship) == Relation::Friend
        });
        let last = match friends.min_by_key(|&ship| universe.distance(own, ship)) {
            Some(friend) => way(
                &format!("BOARD {}", universe[friend].id),
                "moves the crew to another ship",
            ),
            None => "SPAWN a friend and BOARD it, to go on in another ship".into(),
        };
        self.say_to_each(self.seats.desks(), Tone::Notice, ways + last);
    }
}
