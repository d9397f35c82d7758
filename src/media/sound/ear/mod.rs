//! Decides what is heard, from one scene and the next.

mod arena;
mod battle;
mod ship;

use std::time::Duration;

use super::{Note, Passage, Sound};
use crate::contract::scene::{Phase, Scene, Volume};
use ship::Warnings;

/// How many seconds of a countdown are heard.
const LAST_SECONDS: u64 = 10;

/// Seconds for which the closing music waits, so that the last explosion is heard first.
const ENDING_DELAY: f32 = 1.0;

/// Follows a game's scenes, and picks out what is new in each.
pub struct Ear {
    /// The real length of a turn.
    turn: Duration,
    is_shared: bool,
    /// The last scene, if the room could hear all of it.
    before: Option<Scene>,
    /// Whether the game was over, or `None` if nothing has been heard yet.
    was_over: Option<bool>,
    warnings: Warnings,
    volume: Volume,
}

impl Ear {
    /// An ear for turns of this length. `is_shared` says that the room sees only the shared chart.
    pub fn new(turn: Duration, is_shared: bool) -> Self {
        Self {
            turn,
            is_shared,
            before: None,
            was_over: None,
            warnings: Warnings::default(),
            volume: Volume::default(),
        }
    }

    /// What the room hears as a game's scenes become these. The first scenes start no sounds.
    ///
    /// No scenes at all stop the engine, and make the next scenes count as the first.
    pub fn hear(&mut self, scenes: &[Scene]) -> Passage {
        // Several scenes mean opposing crews, who share the loudspeaker.
        let scene = match scenes {
            [Scene::Console(_)] if self.is_shared => None,
            [scene] => Some(scene),
            _ => None,
        };
        let before = std::mem::replace(&mut self.before, scene.cloned());
        let (mut notes, speed) = match (scene, &before) {
            (Some(Scene::Console(now)), before) => {
                let before = before.as_ref().and_then(Scene::console);
                let notes = ship::notes(before, now, &mut self.warnings, self.turn);
                (notes, now.panel.speed)
            }
            (Some(Scene::Contest(now)), Some(Scene::Contest(before))) => {
                (arena::notes(before, now, self.turn), arena::speed(now))
            }
            _ => (Vec::new(), 0),
        };
        notes.extend(self.ending(scenes));
        let volumes = scenes.iter().filter_map(Scene::volume);
        self.volume = volumes.min().unwrap_or(self.volume);
        let is_running = scene.is_some_and(|scene| *scene.phase() == Phase::Running);
        Passage {
            notes,
            speed: if is_running { speed } else { 0 },
            volume: self.volume,
        }
    }

    /// The closing music, if the game has just ended. Everyone may know of that.
    fn ending(&mut self, scenes: &[Scene]) -> Option<Note> {
        let is_over = (scenes.iter()).all(|scene| matches!(scene.phase(), Phase::Over { .. }));
        let was_over = std::mem::replace(&mut self.was_over, scenes.first().map(|_| is_over));
        let sound = match scenes.first()?.phase() {
            _ if !is_over || was_over != Some(false) => return None,
            _ if scenes.len() > 1 => Sound::Ending,
            Phase::Over { drawn: true, .. } => Sound::Ending,
            Phase::Over { won: true, .. } => Sound::Victory,
            _ => Sound::Loss,
        };
        Some(sound.after(ENDING_DELAY))
    }
}

/// The pip for so many seconds left, if they are a countdown's last.
fn pip(seconds: u64) -> Option<Sound> {
    (1..=LAST_SECONDS)
        .contains(&seconds)
        .then_some(Sound::Countdown(seconds as u8))
}
