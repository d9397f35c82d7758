//! Finds what is wrong with a plot before it is played.
//!
//! Only certain faults are reported. The checks assume that the GM fires the events that have no
//! condition, and does nothing else to the plot.

mod cast;
mod effects;
mod flags;
mod logic;
mod needs;
mod obstacles;
mod reach;

use std::collections::BTreeSet;

use anyhow::Result;

use crate::games::bridge::{Bridge, Start, officers};
use crate::starship::scenario::{Cited, Findings, Scenario};
use cast::Cast;
use logic::Logic;
use reach::{Depth, Reach};

impl Bridge {
    /// Checks a scenario's events, objectives and endings. The error lists faults that make it
    /// unplayable. The findings list parts that could never work, which play would skip.
    pub fn vet(scenario: &Scenario) -> Result<Findings> {
        let (cast, plot) = (Cast::of(scenario), &scenario.story.plot);
        let (mut fatal, mut findings) = (Findings::default(), scenario.findings.clone());
        Self::rehearsal(scenario).parse_effects(&cast, &mut fatal, &mut findings);
        let reach = Reach::of(&cast, Depth::Plain);
        for when in plot.conditions() {
            if let Some(why) = reach.obstacle(&when.value) {
                fatal.never(&when.place, &why);
            }
        }
        fatal.ensure_sound()?;
        let reach = Reach::of(&cast, Depth::Thorough);
        let logic = Logic::of(&cast, &reach, &mut findings);
        effects::vet(&cast, &logic, &mut findings);
        flags::vet(&cast, &mut findings);
        Ok(findings)
    }

    /// A game in which no ship is destroyed, so that any effect can name any ship.
    fn rehearsal(scenario: &Scenario) -> Self {
        let mut game = Self::new(scenario.clone(), 0, Start::Lobby);
        for ship in &mut game.universe.ships {
            ship.destroyed = false;
        }
        game
    }

    fn parse_effects(mut self, cast: &Cast, fatal: &mut Findings, findings: &mut Findings) {
        let mut parse = |game: &mut Self, effect: &Cited<String>, may_run| {
            if let Err(why) = game.narrate(&effect.value, may_run) {
                let quoted = format!("{why}\n    {:.120}", effect.value);
                fatal.fault(&effect.place, quoted);
            }
        };
        let (spawns, others): (Vec<_>, Vec<_>) = (cast.all_effects())
            .partition(|effect| effect.verb == "SPAWN" && effect.ship.is_none());
        // Two events may each spawn the same ship, if only one of them is to fire.
        let mut ids = BTreeSet::new();
        let (first, again): (Vec<_>, Vec<_>) =
            (spawns.into_iter()).partition(|effect| ids.insert(effect.word(1)));
        for effect in first {
            parse(&mut self, effect.written, true);
        }
        self.universe.disclose_everything();
        // Terrain is a place that later effects may name.
        let (weather, others): (Vec<_>, Vec<_>) = others
            .into_iter()
            .partition(|effect| effect.verb == "WEATHER" && !effect.says(1, "OFF"));
        for effect in weather {
            parse(&mut self, effect.written, true);
        }
        for effect in others {
            parse(&mut self, effect.written, false);
        }
        for line in cast
            .plot
            .objectives
            .iter()
            .flat_map(|objective| &objective.auto)
        {
            parse(&mut self, line, false);
            if officers::station_for(&line.value).is_none() {
                findings.fault(
                    &line.place,
                    "no automatic officer can give this: it is not one station's command",
                );
            }
        }
        let is_free = |id: &String| cast.ship(id).is_none() && !ids.contains(id.as_str());
        let mut spares = (0..).map(|number| format!("Z{number}")).filter(is_free);
        let spare = spares.find(|id| self.universe.star_named(id).is_none());
        for effect in again {
            let mut words = effect.words.clone();
            words
                .iter_mut()
                .skip(1)
                .zip(&spare)
                .for_each(|(id, spare)| id.clone_from(spare));
            if let Err(why) = self.narrate(&format!("SPAWN {}", words.join(" ")), false) {
                findings.fault(&effect.written.place, why);
            }
        }
    }
}
