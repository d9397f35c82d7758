//! Which of a replay's frames are heard.

use super::player::{Player, Viewpoint};
use crate::contract::scene::{Contest, Frame, Scene, Volume};

/// Any faster than this, and the sounds would only pile up.
const FASTEST: f64 = 4.0;

/// Follows the player, so that only frames that it plays its way into make a sound.
#[derive(Default)]
pub(super) struct Soundtrack {
    heard: Option<(usize, Viewpoint)>,
}

impl Soundtrack {
    /// Calls `hear` with whatever is new. `has_jumped` says that the viewer has just moved to this frame.
    pub(super) fn follow(
        &mut self,
        player: &Player,
        frame: &Frame,
        has_jumped: bool,
        mut hear: impl FnMut(&[Scene]),
    ) {
        let is_audible = !player.paused && player.speed() <= FASTEST;
        let now = is_audible.then_some((player.frame, player.viewpoint));
        let before = std::mem::replace(&mut self.heard, now);
        if now == before {
            return;
        }
        if has_jumped || now.map(|now| now.1) != before.map(|before| before.1) {
            hear(&[]);
        }
        if let Some(Scene::Contest(contest)) = frame.spectacle.as_ref().filter(|_| is_audible) {
            hear(&[Contest {
                volume: Volume::default(),
                ..contest.clone()
            }
            .into()]);
        } else if let Some(console) = player.viewpoint.of(frame).filter(|_| is_audible) {
            let mut console = console.clone();
            // The volume was set for another room, and may have been 0.
            console.view.volume = Volume::default();
            hear(&[console.into()]);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::super::player::Control;
    use super::*;
    use crate::contract::scene::{Console, Effect, Point};
    use crate::media::sound::Ear;

    const TURN: Duration = Duration::from_secs(2);

    /// How many sounds start at each step, in a film with an explosion in every frame. `None` plays a turn.
    fn sounds(steps: &[Option<Control>]) -> Vec<usize> {
        let mut player = Player::new(100, 0, Viewpoint::Crew(0));
        let (mut track, mut ear) = (Soundtrack::default(), Ear::new(TURN, false));
        let step = |control: &Option<Control>| {
            match *control {
                Some(control) => player.obey(control),
                None => player.play(TURN, TURN),
            }
            let truth = Console {
                turn: player.frame as u64,
                effects: vec![Effect::Destroyed(Point::default())],
                ..Console::default()
            };
            let (crews, mut count) = (vec![truth.clone()], 0);
            let hear = |scenes: &[Scene]| count += ear.hear(scenes).notes.len();
            track.follow(
                &player,
                &Frame {
                    crews,
                    truth,
                    spectacle: None,
                },
                control.is_some(),
                hear,
            );
            count
        };
        steps.iter().map(step).collect()
    }

    #[test]
    fn playing_sounds_each_frame_once_and_the_controls_sound_nothing() {
        for control in [Control::Skip(1), Control::Seek(0.5), Control::Turn(1)] {
            assert_eq!(sounds(&[None, None, Some(control), None]), [0, 1, 0, 1]);
        }
        let (pause, nudge) = (Some(Control::Pause), Some(Control::Nudge(1)));
        assert_eq!(sounds(&[None, pause, nudge, nudge]), [0; 4]);
    }
}
