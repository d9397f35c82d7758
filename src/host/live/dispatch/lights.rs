//! Gives each crew's lamps to its own terminals, and to the wiring file's lights.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Dispatcher;
use crate::contract::CrewScene;
use crate::host::live::channels::Show;
use crate::host::live::sacn::Sacn;
use crate::media::lights::{Lamps, Watcher};
use crate::serial::wiring::Lights;

/// The least time between two looks at the game, since each builds every console.
const LOOK_EVERY: Duration = Duration::from_millis(50);

pub(super) struct Lighting {
    started: Instant,
    /// Each crew's lights, by its number.
    watchers: BTreeMap<usize, Watcher>,
    sacn: Option<Sacn>,
    looked_at: Duration,
    /// When to look again.
    due: Option<Duration>,
}

impl Lighting {
    pub(super) fn new() -> Self {
        Self {
            started: Instant::now(),
            watchers: BTreeMap::new(),
            sacn: None,
            looked_at: Duration::ZERO,
            due: None,
        }
    }

    /// Notes that the game may have changed.
    pub(super) fn stir(&mut self) {
        self.due = Some(self.looked_at + LOOK_EVERY);
    }

    /// Each crew with its lamps.
    fn look(&mut self, crews: Vec<CrewScene>, now: Duration) -> Vec<(CrewScene, Lamps)> {
        self.watchers
            .retain(|&number, _| crews.iter().any(|crew| crew.number == number));
        let lit = crews.into_iter().map(|crew| {
            let watcher = self.watchers.entry(crew.number).or_default();
            watcher.watch(&crew.console);
            (crew, watcher.lamps(now))
        });
        let lit = lit.collect();
        self.looked_at = now;
        self.due = self
            .watchers
            .values()
            .filter_map(Watcher::next_change)
            .min();
        lit
    }
}

impl Dispatcher {
    /// Starts sending to the wiring file's lights. With none, no socket is opened.
    pub(crate) fn connect_lights(&mut self, lights: &[Lights]) -> Result<()> {
        if !lights.is_empty() {
            let (events, running) = (self.events.clone(), self.running.clone());
            self.lighting.sacn = Some(Sacn::spawn(lights.to_vec(), events, running)?);
        }
        Ok(())
    }

    /// Brings all lights up to date if that is due, and returns when it next will be.
    pub(super) fn tend_lights(&mut self) -> Option<Instant> {
        let now = self.lighting.started.elapsed();
        if self.lighting.due? <= now {
            self.relight(now);
        }
        Some(self.lighting.started + self.lighting.due?)
    }

    fn relight(&mut self, now: Duration) {
        let seats = self.board.with_lamps();
        let crews = match seats.is_empty() && self.lighting.sacn.is_none() {
            true => Vec::new(),
            false => self.game.crews(),
        };
        let lit = self.lighting.look(crews, now);
        for seat in seats {
            let lamps = lamps_of(&lit, |crew| crew.seats.contains(&seat));
            self.show(seat, Show::Lamps(lamps.bits()));
        }
        self.board.flush();
        if let Some(sacn) = &mut self.lighting.sacn {
            // Anyone may be looking at lights that name no crew.
            sacn.show(|lights| match lights.crew {
                Some(number) => lamps_of(&lit, |crew| crew.number == number),
                None => lamps_of(&lit, |crew| !crew.has_rivals),
            });
        }
    }
}

/// The lamps of the crew that is meant, which are dark if there is none.
fn lamps_of(lit: &[(CrewScene, Lamps)], is_meant: impl Fn(&CrewScene) -> bool) -> Lamps {
    let found = lit.iter().find(|(crew, _)| is_meant(crew));
    found.map(|&(_, lamps)| lamps).unwrap_or_default()
}
