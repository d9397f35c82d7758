//! A battle with a crew aboard: an ordinary game of Bridge Crew, under the campaign's umpire.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::contract::{
    FileRequest, Game, Input, LogBook, Output, Request, Saveable, SeatId, Stored,
};
use crate::games::bridge::{Bridge, Start};
use crate::games::campaign::battle::{self, Battle, Choice, Umpire};
use crate::games::campaign::referee;
use crate::games::campaign::war::{SideId, War};

/// Ticks between tries at saving a battle's outcome, when the disk has refused it.
const RETRY: u32 = 15;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fight {
    pub bridge: Bridge,
    battle: Battle,
    umpire: Umpire,
    /// The side of each crew, in the bridge's order.
    pub crews: Vec<SideId>,
    pub aboard: BTreeSet<SeatId>,
    /// The crews that want no more of it.
    pub leaving: BTreeMap<SideId, Choice>,
    /// Ticks until its outcome is next saved, once it is over.
    ending: Option<u32>,
}

impl Fight {
    /// The battle as it starts, with nobody aboard.
    pub fn new(war: &War, battle: &Battle) -> Self {
        let (scenario, seed) = (battle::scenario(war, battle), battle::seed(war, battle));
        let bridge = Bridge::new(scenario, seed, Start::Running);
        Self {
            umpire: Umpire::new(bridge.universe()),
            bridge,
            crews: battle.flagships().iter().map(|unit| unit.side).collect(),
            battle: battle.clone(),
            aboard: BTreeSet::new(),
            leaving: BTreeMap::new(),
            ending: None,
        }
    }

    pub fn is_of(&self, battle: &Battle) -> bool {
        self.battle.units == battle.units
    }

    /// Whether the war is still waiting for it.
    pub fn is_pending(&self, war: &War) -> bool {
        war.battles.iter().any(|battle| self.is_of(battle))
    }

    /// A copy to save, without what is being typed or where the terminals are.
    pub fn for_saving(&self) -> Self {
        let mut copy = self.clone();
        copy.bridge.drop_secrets();
        copy.bridge.prompt_all();
        copy
    }

    pub fn disembark(&mut self, id: SeatId) {
        if self.aboard.remove(&id) {
            self.bridge.disembark(id);
        }
    }

    /// Gives the bridge an input. Each side has a log of its own, or the next crew to fight would
    /// read this one's.
    pub fn handle(&mut self, input: Input, war: &War) -> Vec<Output> {
        let mut outputs = self.bridge.handle(input);
        for output in &mut outputs {
            if let Output::Log(entry)
            | Output::Request(_, Request::File(FileRequest::AppendLog(entry))) = output
            {
                self.name_book(&mut entry.book, war);
            } else if let Output::Request(_, Request::File(FileRequest::ReadLog(book))) = output {
                self.name_book(book, war);
            }
        }
        outputs
    }

    fn name_book(&self, book: &mut LogBook, war: &War) {
        if *book == LogBook::Shared {
            *book = LogBook::Ship(war[self.crews[0]].name.clone());
        }
    }

    /// Plays a turn, unless it is over or has lost all its terminals.
    pub fn tick(&mut self, war: &War) -> Vec<Output> {
        if let Some(ticks) = &mut self.ending {
            *ticks = ticks.saturating_sub(1);
        }
        if self.ending.is_some() || self.aboard.is_empty() {
            return Vec::new();
        }
        let turns = self.bridge.universe().turns;
        let outputs = self.handle(Input::Turn, war);
        let universe = self.bridge.universe();
        if universe.turns != turns {
            self.umpire.observe(universe, self.bridge.minds());
        }
        let is_lost = universe
            .ships
            .iter()
            .any(|ship| ship.manned && ship.destroyed);
        // The last blow stays on the projector for a moment.
        self.ending = (self.umpire.is_over() || is_lost).then_some(2);
        outputs
    }

    /// Whether it is time to save its outcome.
    pub fn is_due(&self) -> bool {
        self.ending == Some(0)
    }

    /// The war once the captains have fought what is left. The fight stays until that is saved.
    pub fn outcome(&mut self, war: &War) -> War {
        self.ending = Some(RETRY);
        let (mut war, mut battle) = (war.clone(), self.battle.clone());
        for (&side, &choice) in &self.leaving {
            battle.choose(side, choice);
        }
        war.battles.retain(|other| !self.is_of(other));
        let (universe, minds) = (self.bridge.universe().clone(), self.bridge.minds().to_vec());
        battle::conclude(&mut war, &battle, universe, minds, self.umpire.clone());
        referee::resume(&mut war);
        war
    }
}
