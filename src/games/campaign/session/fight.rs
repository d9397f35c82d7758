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
/// Ticks for which the verdict stays on the projector.
const VERDICT_TICKS: u32 = 5;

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
        let (seed, crews) = (battle::seed(war, battle), battle.crews());
        let mut bridge = match battle::summons(war, battle) {
            Some(summons) => summons
                .script
                .start(seed)
                .expect("a war's missions are checked as it is opened"),
            None => Bridge::new(battle::scenario(war, battle), seed, Start::Running),
        };
        if let Some(company) = war[crews[0]].company.clone() {
            bridge.bring_aboard(company);
        }
        Self {
            umpire: Umpire::new(battle),
            bridge,
            crews,
            battle: battle.clone(),
            aboard: BTreeSet::new(),
            leaving: BTreeMap::new(),
            ending: None,
        }
    }

    pub(crate) fn is_of(&self, battle: &Battle) -> bool {
        (&self.battle.units, self.battle.story) == (&battle.units, battle.story)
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
    pub(crate) fn tick(&mut self, war: &War) -> Vec<Output> {
        if let Some(ticks) = &mut self.ending {
            *ticks = ticks.saturating_sub(1);
        }
        if !self.is_live() {
            return Vec::new();
        }
        let turns = self.bridge.universe().turns;
        let mut outputs = self.bridge.handle(Input::Turn);
        let (universe, is_battle) = (self.bridge.universe(), self.battle.story.is_none());
        if is_battle && universe.turns != turns {
            self.umpire.observe(universe, self.bridge.minds());
        }
        if is_battle && self.umpire.is_over() {
            outputs.extend(self.bridge.declare(battle::verdict_flag(
                war,
                &self.battle,
                universe,
                &self.umpire,
            )));
        }
        self.ending =
            (self.umpire.is_over() || self.bridge.outcome().is_some()).then_some(VERDICT_TICKS);
        outputs
    }

    /// Whether turns are still being played.
    pub(crate) fn is_live(&self) -> bool {
        self.ending.is_none() && !self.aboard.is_empty()
    }

    /// Whether it is time to save its outcome.
    pub(crate) fn is_due(&self) -> bool {
        self.ending == Some(0)
    }

    /// What the crew is told when it leaves before the end.
    pub(crate) fn farewell(&self) -> &'static str {
        match self.battle.story {
            Some(_) => "The mission is given up.",
            None => "The captains take over.",
        }
    }

    /// The war after the captains finish this battle. The fight is kept until that war has been saved.
    pub(crate) fn outcome(&mut self, war: &War) -> War {
        self.ending = Some(RETRY);
        let (mut war, mut battle) = (war.clone(), self.battle.clone());
        for (&side, &choice) in &self.leaving {
            battle.choose(side, choice);
        }
        war.battles.retain(|other| !self.is_of(other));
        war[self.crews[0]].company = self.bridge.company().or(war[self.crews[0]].company.take());
        if battle.story.is_some() {
            let flags = self.bridge.lasting_flags().cloned().collect();
            battle::conclude_story(
                &mut war,
                &battle,
                self.bridge.outcome() == Some(true),
                flags,
            );
        } else {
            let (universe, minds) = (self.bridge.universe().clone(), self.bridge.minds().to_vec());
            battle::conclude(&mut war, &battle, universe, minds, self.umpire.clone());
        }
        referee::resume(&mut war);
        war
    }
}
