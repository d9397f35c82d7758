//! Drops a complication into the mission that is being played.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use crate::contract::{SeatId, Tone};
use crate::games::bridge::{Bridge, Start};
use crate::starship::scenario::{self, Findings, MAX_RECORD, MAX_SHIPS, complication};
use crate::starship::sim::{Heading, Relation, Role, SideId};

/// The most in one mission.
const MOST: usize = 50;
/// The functions that a complication leaves alone, since the crew needs them to deal with it.
const SPARED: [Role; 5] = [Role::Dc, Role::Comms, Role::Comp, Role::Hull, Role::Other];
/// How far past its fail point `{DAMAGE}` takes a function.
const PAST_FAILING: u32 = 10;

impl Bridge {
    /// Starts a complication, from the text of its file, and replies to the GM's seat.
    pub(crate) fn start_trouble(&mut self, seat: SeatId, name: &str, text: &str) {
        match self.graft(name, text) {
            Ok(first) => {
                let tag = self.progress.complications.len();
                self.say(
                    seat,
                    Tone::Reply,
                    format!("Complication {name} has begun. Its events start with T{tag}."),
                );
                self.fire(first);
                self.settle();
            }
            Err(why) => self.say(seat, Tone::Refusal, format!("{why:#}")),
        }
    }

    /// Checks a complication by dropping it into a skirmish.
    pub fn vet_complication(name: &str, text: &str) -> Result<Findings> {
        let mut game = Self::new(scenario::load("skirmish")?, 1, Start::Lobby);
        let (first, mut findings) = (game.graft(name, text)?, Findings::default());
        for event in &Arc::clone(&game.story.plot).events[first..] {
            for effect in &event.effects {
                game.universe.disclose_everything();
                if let Err(why) = game.narrate(&effect.value, true) {
                    findings.fault(&effect.place, why);
                }
            }
        }
        Ok(findings)
    }

    /// Adds a complication's steps to the plot, and returns the index of its first event.
    fn graft(&mut self, name: &str, text: &str) -> Result<usize> {
        let number = self.progress.complications.len() + 1;
        ensure!(
            number <= MOST,
            "The limit is {MOST} complications to a mission."
        );
        let mut text = text.to_owned();
        for (blank, value) in self.blanks(number) {
            let blank = format!("{{{blank}}}");
            if text.contains(&blank) {
                text = text.replace(
                    &blank,
                    &value.with_context(|| {
                        format!("This mission has nothing to be {name}'s {blank}.")
                    })?,
                );
            }
        }
        let read = complication::read(
            name,
            text,
            &self.universe,
            &self.classes,
            self.crews[0].ship,
        )?;
        ensure!(
            self.universe.ships.len() + read.awaited.len() <= MAX_SHIPS,
            "The limit is {MAX_SHIPS} ships."
        );
        for ship in read.awaited {
            self.launch(ship);
        }
        self.classes = Arc::new(read.classes);
        Arc::make_mut(&mut self.story.art).absorb(read.art);
        self.progress.complications.push(name.to_owned());
        let (first, now) = (
            self.story.plot.events.len(),
            u32::try_from(self.universe.turns).unwrap_or(u32::MAX),
        );
        Arc::make_mut(&mut self.story.plot).graft(read.plot, &format!("T{number}."), now);
        Ok(first)
    }

    /// What stands for each blank in the complication with this number.
    fn blanks(&self, number: usize) -> [(&'static str, Option<String>); 10] {
        let (universe, crew) = (&self.universe, &self.crews[0]);
        let (ship, mut dice) = (
            &universe[crew.ship],
            self.turn_dice(universe.turns, u64::MAX - number as u64),
        );
        let sides = || (0..universe.sides.len()).map(SideId);
        let stands = |side: SideId, relation| universe.side_relation(ship.side, side) == relation;
        let has_ships = |side: SideId| {
            universe
                .ships
                .iter()
                .any(|ship| ship.side == side && ship.in_play())
        };
        let foes = sides()
            .filter(|&side| stands(side, Relation::Hostile))
            .min_by_key(|&side| !has_ships(side));
        let wars = |side: SideId| {
            universe[side]
                .relations
                .iter()
                .filter(|&&it| it == Relation::Hostile)
                .count()
        };
        let others = sides()
            .filter(|&side| stands(side, Relation::Neutral))
            .min_by_key(|&side| wars(side));
        let name = |side: SideId| universe[side].name.clone();
        let can_fail = ship.each_function().filter(|&(id, function, spec)| {
            spec.fail > PAST_FAILING
                && !function.failed(spec)
                && spec.max_crew > spec.crew
                && !SPARED.iter().any(|&role| ship.class.role(role) == Some(id))
        });
        let can_fail: Vec<_> = can_fail.collect();
        let failing = can_fail.get(dice.below(can_fail.len() as u32) as usize);
        let record = (1..=MAX_RECORD)
            .rev()
            .find(|&free| crew.records.iter().all(|record| record.number != free));
        [
            ("CREW", Some(ship.id.clone())),
            ("SHIP", self.free_id("U")),
            ("OURS", Some(name(ship.side))),
            ("FOES", foes.map(name)),
            ("OTHERS", Some(name(others.unwrap_or(ship.side)))),
            ("FUNCTION", failing.map(|(_, _, spec)| spec.name.clone())),
            (
                "DAMAGE",
                failing.map(|(_, function, spec)| {
                    (function.remain + PAST_FAILING - spec.fail).to_string()
                }),
            ),
            (
                "ANGLE",
                Some(Heading::new(dice.below(3600) as i32).tenths().to_string()),
            ),
            ("RECORD", record.map(|number| number.to_string())),
            ("NUMBER", Some(number.to_string())),
        ]
    }
}
