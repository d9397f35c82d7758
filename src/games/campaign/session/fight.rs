//! A battle with a crew aboard: an ordinary game of Bridge Crew, under the campaign's umpire.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::contract::{Game, Input, Output, SeatId};
use crate::games::bridge::{Bridge, Start};
use crate::games::campaign::battle::{self, Battle, Choice, Umpire};
use crate::games::campaign::referee;
use crate::games::campaign::war::{SideId, War};
use crate::store::{Saveable, Stored};

/// Ticks between tries at saving a battle's outcome, when the disk has refused it.
const RETRY: u32 = 15;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Fight<B = Bridge> {
    pub bridge: B,
    battle: Battle,
    umpire: Umpire,
    /// The side of each crew, in the bridge's order.
    pub crews: Vec<SideId>,
    pub aboard: BTreeSet<SeatId>,
    /// The crews that have typed SETTLE or WITHDRAW, and which of the two.
    pub leaving: BTreeMap<SideId, Choice>,
    /// Once the fight is over, the ticks until the next try at saving its outcome.
    ending: Option<u32>,
}

impl<B> Fight<B> {
    /// The same fight with `bridge` replaced, for packing or unpacking a save.
    pub(crate) fn with<C>(&self, bridge: C) -> Fight<C> {
        Fight {
            bridge,
            battle: self.battle.clone(),
            umpire: self.umpire.clone(),
            crews: self.crews.clone(),
            aboard: self.aboard.clone(),
            leaving: self.leaving.clone(),
            ending: self.ending,
        }
    }
}

impl Fight {
    /// The battle as it starts, with nobody aboard.
    pub(crate) fn new(war: &War, battle: &Battle) -> Self {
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

    pub(crate) fn is_of(&self, battle: &Battle) -> bool {
        self.battle.units == battle.units
    }

    /// Whether the war still lists this fight's battle as unsettled.
    pub(crate) fn is_pending(&self, war: &War) -> bool {
        war.battles.iter().any(|battle| self.is_of(battle))
    }

    /// A copy to save, without what is being typed or where the terminals are.
    pub(crate) fn for_saving(&self) -> Self {
        let mut copy = self.clone();
        copy.bridge.drop_secrets();
        copy.bridge.prompt_all();
        copy
    }

    pub(crate) fn disembark(&mut self, id: SeatId) {
        if self.aboard.remove(&id) {
            self.bridge.disembark(id);
        }
    }

    /// Plays a turn, unless it is over or has lost all its terminals.
    pub(crate) fn tick(&mut self) -> Vec<Output> {
        if let Some(ticks) = &mut self.ending {
            *ticks = ticks.saturating_sub(1);
        }
        if self.ending.is_some() || self.aboard.is_empty() {
            return Vec::new();
        }
        let turns = self.bridge.universe().turns;
        let outputs = self.bridge.handle(Input::Turn);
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
    pub(crate) fn is_due(&self) -> bool {
        self.ending == Some(0)
    }

    /// The war after the captains finish this battle. The fight is kept until that war has been saved.
    pub(crate) fn outcome(&mut self, war: &War) -> War {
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
