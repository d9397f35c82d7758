//! What the arena's spectators hear. Rounds come fast, so all but a ship's end is kept soft.

use std::time::Duration;

use super::{battle, pip};
use crate::contract::scene::{Condition, Contest, Fighter, Phase};
use crate::media::sound::{Note, Sound};

/// The sounds between two scenes of the arena.
pub(super) fn notes(before: &Contest, now: &Contest, turn: Duration) -> Vec<Note> {
    let mut notes = Vec::new();
    if now.turn.checked_sub(before.turn) == Some(1) {
        let bombs = (now.shots.iter()).map(|_| Sound::Blast.after(0.0).at_strength(0.3));
        let harm = now.fighters.iter().filter_map(|ship| harm(before, ship));
        notes = battle::spread(bombs.chain(harm), turn);
    }
    if now.phase == Phase::Running {
        let seconds_left = |contest: &Contest| {
            let left = turn.saturating_mul(contest.limit.saturating_sub(contest.round));
            left.as_secs_f64().ceil() as u64
        };
        if now.number != before.number || before.phase == Phase::Lobby {
            notes.push(Sound::Alert(Condition::Yellow).after(0.0));
        } else if seconds_left(now) < seconds_left(before) {
            notes.extend(pip(seconds_left(now)).map(|pip| pip.after(0.0)));
        }
    }
    if now.volume != before.volume {
        notes.push(Sound::Level.after(0.1));
    }
    notes
}

fn harm(before: &Contest, ship: &Fighter) -> Option<Note> {
    let was_flying = (before.fighters.iter()).any(|was| was.number == ship.number && !was.wrecked);
    match ship {
        _ if !was_flying => None,
        Fighter { wrecked: true, .. } => Some(Sound::Destroyed.after(0.1)),
        Fighter { lost: 0, .. } => None,
        Fighter { shield: 0, .. } => Some(Sound::HullHit.after(0.1).at_strength(0.4)),
        _ => Some(Sound::ShieldHit.after(0.1).at_strength(0.4)),
    }
}

/// A speed for the engine's note, which rises with the number of ships that are burning fuel.
pub(super) fn speed(contest: &Contest) -> u32 {
    10 * contest.fighters.iter().filter(|ship| ship.burning).count() as u32
}
