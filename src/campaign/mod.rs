//! The campaign: a hidden war between evenings, whose battles are fought on the bridge.
//!
//! `war` is the state and `referee` moves it on. `staff` gives standing orders, `battle` is the join
//! with the bridge, and `session` is the game as terminals meet it. None of them does any I/O.
//! `docs/campaign.md` is the guide.

mod battle;
mod commands;
pub mod forecast;
pub mod formulas;
mod plan;
mod referee;
mod reports;
mod session;
mod staff;
mod war;

pub use commands::reference;
pub use plan::{SHIPPED, findings, is_campaign_file, load, parse};
pub use session::{Campaign, Keep};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

/// Everything about a campaign that outlasts an evening.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    war: war::War,
    /// The battles that crews are in the middle of.
    fights: Vec<session::Fight>,
}

impl State {
    /// Gives the named sides to people, and all others to the computer.
    pub fn deal_sides(&mut self, humans: &[String]) -> Result<()> {
        let war = &mut self.war;
        let named = |name: &String| {
            let names = war
                .sides
                .iter()
                .map(|side| side.name.as_str())
                .collect::<Vec<_>>()
                .join(", ");
            war.side_named(name)
                .with_context(|| format!("there is no side {name}: the sides are {names}"))
        };
        let humans: Vec<_> = humans.iter().map(named).collect::<Result<_>>()?;
        war.side_ids()
            .for_each(|side| war.deal(side, humans.contains(&side)));
        Ok(())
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
