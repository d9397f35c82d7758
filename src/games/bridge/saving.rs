//! Saving a game, and checking and restoring a saved one.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::seats::Seats;
use super::seats::handover::Shown;
use super::turn::Clock;
use super::{Bridge, Start};
use crate::contract::scene::Frame;
use crate::contract::scene::{Console, Phase};
use crate::contract::{Output, SeatId, TermSettings, Tone};
use crate::starship::scenario;
use crate::starship::sim::{Class, Contact, Position};
use crate::store::{Envelope, Progress, Saveable, Stored};

/// Roughly the memory used by one ship, with its captain and its entries on the charts.
const SHIP_BYTES: usize = 2000;

/// A mission as it is stored, alone or in a campaign. Each class is written once, and what the
/// sensors detect is worked out again on loading.
#[derive(Serialize, Deserialize)]
pub struct Packed {
    classes: Vec<Arc<Class>>,
    /// Each ship's index into `classes`.
    class_of: Vec<usize>,
    game: Bridge,
}

impl Stored for Bridge {
    const ENVELOPE: Envelope = Envelope {
        names: ("save", "SAVE"),
        extension: "save",
        migrations: &[None],
        labelled_from: 1,
        has_long_turns: false,
    };

    type Packed = Packed;

    fn progress(&self) -> Progress {
        Progress {
            title: self.story.title.clone(),
            tour: self.tour.as_ref().map(|tour| tour.name.clone()),
            turn: self.universe.turns,
            finished: matches!(self.clock, Clock::Over { .. }),
        }
    }

    fn pack(mut self) -> Packed {
        self.universe.forget_contacts();
        let (mut classes, mut class_of) = (Vec::new(), Vec::new());
        let blank = Arc::<Class>::default();
        for ship in &mut self.universe.ships {
            let class = std::mem::replace(&mut ship.class, Arc::clone(&blank));
            let known =
                (classes.iter()).position(|known| Arc::ptr_eq(known, &class) || *known == class);
            class_of.push(known.unwrap_or(classes.len()));
            classes.extend(known.is_none().then_some(class));
        }
        Packed {
            classes,
            class_of,
            game: self,
        }
    }

    fn unpack(packed: Packed) -> Result<Self> {
        let mut game = packed.game;
        for (index, ship) in game.universe.ships.iter_mut().enumerate() {
            let class = (packed.class_of.get(index)).and_then(|&class| packed.classes.get(class));
            ship.class = Arc::clone(class.context("a ship has no class")?);
        }
        game.check()?;
        game.universe.recall_contacts();
        game.rehearse();
        Ok(game)
    }

    fn drop_secrets(&mut self) {
        self.story
            .origin
            .take_if(|origin| !scenario::is_shipped(origin));
        self.seats.ports.clear();
        self.seats.all.retain(|_, seat| seat.rejoin_code.is_none());
    }
}

impl Saveable for Bridge {
    fn footprint(&self) -> usize {
        let ships = self.universe.ships.iter();
        ships
            .map(|ship| SHIP_BYTES + size_of_val::<[Contact]>(&ship.contacts))
            .sum()
    }

    fn frame(self) -> Frame {
        // A recording leaves out who was connected, and from where.
        let unseated = |mut scene: Console| {
            scene.ports.clear();
            scene.dock = None;
            if scene.phase == Phase::Lobby {
                scene.phase = Phase::Frozen;
            }
            scene
        };
        let crews: Vec<_> = self.consoles().into_iter().map(unseated).collect();
        let truth = self.true_scene(crews[0].clone());
        Frame {
            crews,
            truth,
            spectacle: None,
        }
    }

    fn give_way(&mut self, other: Self, news: &str) -> Vec<Output> {
        let mut before = std::mem::replace(self, other);
        self.hurry = before.hurry.take();
        // A named save may be shared, so it holds no path.
        if self.story.origin.is_none() && self.story.title == before.story.title {
            self.story.origin = before.story.origin.take();
        }
        let news = &self
            .inherit_tour(before.tour.take())
            .unwrap_or(news.to_owned());
        let dealt = self.reseat(before);
        self.halt();
        for id in self.seats.everyone() {
            let is_due = self.hand_over(id) || self.universe.turns == 0;
            self.for_seat(id, |game| {
                let briefing = Some(game.view().briefing()).filter(|b| is_due && !b.is_empty());
                let post = dealt.contains(&id).then(|| game.post_of(id));
                let lines = [
                    Some(news.to_owned()),
                    briefing,
                    post,
                    Some(game.view().clock_state()),
                ];
                let text = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
                game.say(id, Tone::Notice, text);
            });
        }
        // Another desk may have been in the middle of a STEP.
        self.hurry_on(false);
        std::mem::take(&mut self.out)
    }

    fn prompt_all(&mut self) -> Vec<Output> {
        for (id, mut seat) in std::mem::take(&mut self.seats.all) {
            seat.waiting = None;
            seat.typed.clear();
            self.seats.all.insert(id, seat);
            self.prompt(id);
        }
        std::mem::take(&mut self.out)
    }
}

impl Bridge {
    /// Prepares a loaded game for a new host. `wired` is the host's seats that are on cables.
    pub fn reopen(&mut self, start: Start, wired: &BTreeSet<SeatId>) {
        self.halt();
        if start == Start::Running && self.clock == Clock::Frozen {
            self.clock = Clock::Running;
        }
        self.seats.make_room_for(wired);
        for (id, seat) in &mut self.seats.all {
            seat.shown = Shown::to(seat);
            seat.desk = matches!(id, SeatId::Gm(_));
        }
    }

    /// Gives up the TERM settings that a version 1 save holds, for the host to keep.
    pub fn take_term_settings(&mut self) -> impl Iterator<Item = (SeatId, TermSettings)> {
        (self.seats.all.iter_mut()).filter_map(|(&id, seat)| Some((id, seat.term.take()?)))
    }

    /// Stops the clock. A mission that has ended stays ended.
    fn halt(&mut self) {
        if !matches!(self.clock, Clock::Over { .. }) {
            self.clock = Clock::Frozen;
        }
    }

    /// Checks the invariants that the game needs before it can safely do anything.
    fn check(&self) -> Result<()> {
        let ships = &self.universe.ships;
        let crews = self.crews.len();
        ensure!(crews > 0, "it has no crew");
        let is_aboard = self.crews.iter().all(|crew| crew.ship.0 < ships.len());
        ensure!(is_aboard, "a crew has no ship");
        ensure!(self.minds.len() == ships.len(), "a ship has no captain");
        let is_crewed = self.seats.all.values().all(|seat| seat.crew.0 < crews);
        ensure!(is_crewed, "a seat has no crew");
        let events = self.story.plot.events.len();
        let mut asked = self.progress.questions.iter().chain(&self.progress.offers);
        ensure!(
            asked.all(|&event| event < events),
            "a question has no event"
        );
        let span = 0.0..=f64::from(Position::EDGE) + 1.0;
        let is_on_map = |at: Position| span.contains(&at.x) && span.contains(&at.y);
        ensure!(
            ships.iter().all(|ship| is_on_map(ship.position)),
            "a ship is off the map"
        );
        Ok(())
    }

    /// Draws a copy and plays it for a turn, so that most corrupt saves fail here and not in play.
    fn rehearse(&self) {
        let mut copy = self.clone();
        copy.clock = Clock::Running;
        copy.seats = Seats::default();
        self.clone().frame();
        copy.tick();
        copy.frame();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::bridge::seats::Seat;

    #[test]
    fn the_term_settings_of_a_version_1_seat_are_read() {
        let mut stored = serde_json::to_value(Seat::default()).unwrap();
        stored["term"] = serde_json::json!({ "echo": false, "backspace": true });
        let seat: Seat = serde_json::from_value(stored).unwrap();
        assert_eq!(
            seat.term,
            Some(TermSettings {
                echo: Some(false),
                backspace: Some(true),
                ..TermSettings::default()
            })
        );
    }
}
