//! Which moment of which scene is due, and whether that needs drawing.

use std::time::{Duration, Instant};

use super::Setup;
use crate::contract::scene::{Look, Motion, Phase, Scene};
use crate::media::display::Moment;

/// The latest scene, played once through.
pub(super) struct Playback {
    scene: Scene,
    turn: Duration,
    stepped: bool,
    /// When the scene's turn began, or `None` if that was before the window opened.
    began: Option<Instant>,
}

impl Playback {
    pub(super) fn new(scene: Scene, setup: &Setup) -> Self {
        Self {
            scene,
            turn: setup.turn,
            stepped: setup.options.stepped,
            began: None,
        }
    }

    pub(super) fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Takes a new scene. Only a new turn, or an explosion that the GM has staged between
    /// turns, sets things moving again.
    pub(super) fn show(&mut self, scene: Scene, now: Instant) {
        let is_new = match (&scene, &self.scene) {
            (Scene::Console(new), Scene::Console(old)) => {
                new.turn != old.turn || (!new.effects.is_empty() && new.effects != old.effects)
            }
            (Scene::Contest(new), Scene::Contest(old)) => new.turn != old.turn,
            _ => true,
        };
        if is_new {
            self.began = Some(now);
        }
        self.scene = scene;
    }

    pub(super) fn moment(&self, now: Instant) -> Moment {
        match self.began {
            _ if self.stepped => Moment::STILL,
            Some(began) if self.is_moving(now) => {
                Moment::at((now - began).div_duration_f64(self.turn))
            }
            _ => Moment::at(1.0),
        }
    }

    /// Whether a later moment would look any different.
    pub(super) fn is_moving(&self, now: Instant) -> bool {
        let playing = self.began.is_some_and(|began| now - began < self.turn);
        playing && !self.stepped && has_motion(&self.scene)
    }
}

fn has_motion(scene: &Scene) -> bool {
    let moves = |motion: Motion| motion.from != motion.to;
    let turns =
        |look: &Look| matches!(look, Look::Silhouette { heading, .. } if heading.0 != heading.1);
    match scene {
        _ if *scene.phase() == Phase::Lobby => false,
        Scene::Console(console) => {
            moves(console.centre)
                || !console.effects.is_empty()
                || !console.missiles.is_empty()
                || (console.objects.iter()).any(|object| moves(object.at) || turns(&object.look))
        }
        Scene::Chart(_) | Scene::Overview(_) => false,
        Scene::Contest(contest) => contest.bracket.is_none(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::scene::{Console, Effect, Point};
    use crate::media::display::WindowOptions;

    const SECOND: Duration = Duration::from_secs(1);

    fn eventful(turn: u64) -> Scene {
        Scene::from(Console {
            turn,
            effects: vec![Effect::Destroyed(Point::default())],
            ..Console::default()
        })
    }

    /// Playback that has just been shown `scene`, and when that was.
    fn showing(scene: Scene, stepped: bool) -> (Playback, Instant) {
        let options = WindowOptions {
            stepped,
            ..WindowOptions::default()
        };
        let setup = Setup {
            options,
            turn: 2 * SECOND,
            ..Setup::default()
        };
        let (mut playback, start) = (Playback::new(eventful(0), &setup), Instant::now());
        playback.show(scene, start);
        (playback, start)
    }

    #[test]
    fn a_turn_plays_once_and_then_rests() {
        let (playback, start) = showing(eventful(1), false);
        assert_eq!(playback.moment(start + SECOND), Moment::at(0.5));
        assert_eq!(playback.moment(start + 9 * SECOND), Moment::at(1.0));
        assert!(!playback.is_moving(start + 2 * SECOND));
    }

    #[test]
    fn a_change_within_a_turn_does_not_start_it_again() {
        let (mut playback, start) = showing(eventful(1), false);
        playback.show(eventful(1), start + SECOND);
        assert_eq!(playback.moment(start + SECOND), Moment::at(0.5));
    }

    #[test]
    fn an_explosion_staged_while_frozen_is_played() {
        let (mut playback, start) = showing(Scene::default(), false);
        playback.show(eventful(0), start + 9 * SECOND);
        assert_eq!(playback.moment(start + 10 * SECOND), Moment::at(0.5));
    }

    #[test]
    fn a_new_window_does_not_replay_an_old_turn() {
        let (playback, start) = showing(eventful(0), false);
        assert_eq!(playback.moment(start), Moment::at(1.0));
    }

    #[test]
    fn a_turn_in_which_nothing_moves_needs_no_frames() {
        let (playback, start) = showing(
            Scene::from(Console {
                turn: 1,
                ..Console::default()
            }),
            false,
        );
        assert!(!playback.is_moving(start));
    }

    #[test]
    fn stepped_playback_holds_one_picture_for_the_turn() {
        let (playback, start) = showing(eventful(1), true);
        assert_eq!(playback.moment(start + SECOND), Moment::STILL);
        assert!(!playback.is_moving(start));
    }
}
