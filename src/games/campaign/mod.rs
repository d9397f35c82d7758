//! The campaign: a hidden war between evenings, whose battles are fought on the bridge.
//!
//! `war` is the state and `referee` plays its turns. `staff` gives the computer's orders, `battle` turns
//! contacts into bridge games, and `session` handles terminals. None of them blocks on I/O: saving runs
//! as a job of the host's. `docs/campaign.md` is the guide.

mod battle;
mod commands;
pub mod forecast;
pub mod formulas;
mod plan;
mod referee;
mod reports;
mod session;
mod staff;
mod stored;
mod war;

pub use commands::reference;
pub use plan::{SHIPPED, findings, is_campaign_file, load, parse};
pub use session::{Archive, Campaign, Served};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::games::bridge::{Bridge, Company};
use crate::starship::scenario::Difficulty;

/// Everything that is saved of a campaign. `B` holds a fight's bridge game, live or packed for saving.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State<B = Bridge> {
    war: war::War,
    /// The battles that crews are in the middle of.
    fights: Vec<session::Fight<B>>,
}

impl State {
    /// Gives the named sides to people, and all others to the computer.
    pub fn deal_sides(&mut self, humans: &[String]) -> Result<()> {
        let humans = self.sides_named(humans)?;
        (self.war.side_ids()).for_each(|side| self.war.deal(side, humans.contains(&side)));
        Ok(())
    }

    /// The names of the sides that are given to people.
    pub fn humans(&self) -> Vec<&str> {
        let humans = self.war.sides.iter().filter(|side| side.human);
        humans.map(|side| side.name.as_str()).collect()
    }

    /// Whether people play just the named sides.
    pub fn is_played_by(&self, humans: &[String]) -> Result<bool> {
        let (war, humans) = (&self.war, self.sides_named(humans)?);
        Ok(war
            .side_ids()
            .all(|side| war[side].human == humans.contains(&side)))
    }

    /// Sets how well the computer's sides are played from now on.
    pub fn set_difficulty(&mut self, level: Difficulty) {
        self.war.difficulty = level;
    }

    /// Has a tour's officers serve with the first human side. Those who are serving already keep their records.
    pub fn enlist(&mut self, company: Company) -> Result<()> {
        let side = self
            .war
            .humans()
            .next()
            .context("a tour's officers need a side that people play")?;
        match &mut self.war[side].company {
            Some(serving) => serving.take_on(company),
            none => *none = Some(company),
        }
        Ok(())
    }

    /// The seed that it was started with.
    pub fn seed(&self) -> u64 {
        self.war.seed
    }

    /// Copies the passwords from a later state of the same war, so that going back never leaves a side
    /// with no password, or with a password that its player has since changed.
    pub fn keep_passwords_of(&mut self, later: &Self) {
        if self.is_same_war(&later.war) {
            for (side, today) in self.war.sides.iter_mut().zip(&later.war.sides) {
                side.password.clone_from(&today.password);
            }
        }
    }

    fn sides_named(&self, names: &[String]) -> Result<Vec<war::SideId>> {
        let all: Vec<_> = self
            .war
            .sides
            .iter()
            .map(|side| side.name.as_str())
            .collect();
        let named = |name: &String| {
            (self.war.side_named(name)).with_context(|| {
                format!("there is no side {name}: the sides are {}", all.join(", "))
            })
        };
        names.iter().map(named).collect()
    }

    /// Whether both are the same war, at whatever turn.
    fn is_same_war(&self, war: &war::War) -> bool {
        let names = |war: &war::War| Vec::from_iter(war.sides.iter().map(|side| side.name.clone()));
        (self.war.seed, &self.war.title, names(&self.war)) == (war.seed, &war.title, names(war))
    }

    /// Its title and turn.
    pub fn describe(&self) -> String {
        let stage = if self.war.result.is_some() {
            "which is over".to_owned()
        } else {
            format!("turn {}", self.war.open_turn())
        };
        format!("{}, {stage}", self.war.title)
    }
}
