//! REWIND, RESTORE, SCENARIO and UNDO. Each is a "jump": it replaces the game, after saving the old one.

use anyhow::{Context, Error, Result, bail};

use super::history::History;
use super::trail::Trail;
use super::{Store, cause, describe, envelope, named};
use crate::contract::{FileName, SaveRequest};
use crate::store::Stored;

/// The save in which UNDO keeps the game that it leaves.
const UNDONE: &str = "undone";

/// A game that is ready to take the place of the one being played.
pub struct Arrival<G> {
    /// The game.
    pub game: G,
    /// What everyone is told.
    pub news: String,
    /// What the GM is told besides.
    pub advice: String,
    pub(super) trail: Trail,
}

/// The game being played, which a jump is about to replace.
pub(super) struct Jump<'a, G> {
    game: &'a G,
    trail: &'a Trail,
    history: &'a mut History<G>,
}

impl<'a, G: Stored> Jump<'a, G> {
    pub(super) fn new(
        game: &'a G,
        trail: &'a Trail,
        history: Result<&'a mut History<G>>,
    ) -> Result<Self> {
        Ok(Self {
            game,
            trail,
            history: history.map_err(not_kept)?,
        })
    }

    /// Does a REWIND, RESTORE or UNDO.
    pub(super) fn serve(self, request: &SaveRequest, store: &Store) -> Result<Arrival<G>> {
        match request {
            SaveRequest::Rewind(turns) => self.rewind(*turns),
            SaveRequest::Restore(name) => self.enter(named::read(store, name)?, "restored a save"),
            SaveRequest::Undo => self.undo(store),
            _ => bail!("This game cannot be changed for another"),
        }
    }

    /// Switches to a game that shares no history with this one, so REWIND cannot go back past the switch.
    pub(super) fn enter(self, game: G, how: &str) -> Result<Arrival<G>> {
        let news = format!("The GM has {how}: {}.", describe(&game.progress()));
        self.arrive(game, Trail::default(), news)
    }

    fn rewind(self, turns: u64) -> Result<Arrival<G>> {
        let turn = self.game.progress().turn;
        let goal = turn.saturating_sub(turns);
        let past = self.history.past(self.trail).into_iter();
        let past = past.filter(|old| old.turn < turn || turns == 0);
        let (early, late): (Vec<_>, Vec<_>) = past.partition(|old| old.turn <= goal);

        // Try the goal turn, then earlier turns, then later ones, nearest first.
        let mut nearest = early.into_iter().rev().chain(late);
        let Some((trail, game)) = nearest.find_map(|old| envelope::read::<G>(&old.path).ok())
        else {
            bail!("Nothing before turn {turn} has been kept, so there is nowhere to rewind to");
        };
        let reached = game.progress().turn;
        let news = match reached == turn {
            true => format!("The GM has rewound the game to the start of turn {turn}."),
            false => format!("The GM has rewound the game from turn {turn} to turn {reached}."),
        };
        let mut arrival = self.arrive(game, trail, news)?;
        if turn.checked_sub(turns) != Some(reached) {
            (arrival.advice).insert_str(0, "That is the nearest turn that has been kept. ");
        }
        Ok(arrival)
    }

    fn undo(self, store: &Store) -> Result<Arrival<G>> {
        let number = self.trail.undo.last();
        let number = *number.context("There is no REWIND, RESTORE or SCENARIO to undo")?;
        let before = self.history.all().find(|old| old.number == number);
        let before = before.context("The autosave that UNDO needs is no longer there")?;
        let (trail, game) = envelope::read::<G>(&before.path)?;
        named::write(store, &FileName::Bare(UNDONE.to_owned()), self.game)?;
        Ok(Arrival {
            news: format!("The GM has gone back to {}.", describe(&game.progress())),
            advice: format!("RESTORE {UNDONE} returns to the game that you have just left."),
            game,
            trail,
        })
    }

    /// Saves the current game first, so that UNDO can return to it. If that fails, there is no jump.
    fn arrive(self, game: G, trail: Trail, news: String) -> Result<Arrival<G>> {
        (self.history.add_and_flush(self.game, self.trail)).map_err(not_kept)?;
        Ok(Arrival {
            game,
            trail: trail.leaving(self.trail),
            news,
            advice: "UNDO takes it back.".to_owned(),
        })
    }
}

fn not_kept(error: Error) -> Error {
    cause(error).context("Nothing was changed, as the game could not be saved first")
}
