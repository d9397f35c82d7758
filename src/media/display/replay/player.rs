//! Where a replay has got to, and what its controls do.

use std::time::Duration;

use crate::contract::scene::Console;
use crate::contract::scene::Frame;

/// The speeds, as powers of two.
const SPEEDS: std::ops::RangeInclusive<i32> = -2..=6;

/// Whose picture is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewpoint {
    /// What a crew's console showed. The first is 0.
    Crew(usize),
    /// Everything, as it really was.
    Truth,
}

impl Viewpoint {
    /// The console for this viewpoint in a frame, or `None` if the frame has no such crew.
    pub fn of(self, frame: &Frame) -> Option<&Console> {
        match self {
            Self::Crew(crew) => frame.crews.get(crew),
            Self::Truth => Some(&frame.truth),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Control {
    Pause,
    /// One frame in this direction when paused, and ten when playing.
    Nudge(isize),
    Skip(isize),
    /// To this share of the way through.
    Seek(f64),
    /// To this frame.
    Jump(usize),
    Speed(i32),
    Zoom(i32),
    /// Switches to the next viewpoint, given the number of crews.
    Turn(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Player {
    last: usize,
    pub frame: usize,
    /// How far through the frame's turn it is, from 0 to 1.
    pub share: f64,
    pub paused: bool,
    speed: i32,
    zoom: i32,
    pub viewpoint: Viewpoint,
}

impl Player {
    pub(super) fn new(length: usize, frame: usize, viewpoint: Viewpoint) -> Self {
        let last = length.saturating_sub(1);
        Self {
            last,
            frame,
            share: 0.0,
            paused: false,
            speed: 0,
            zoom: 0,
            viewpoint,
        }
    }

    /// Lets time pass. At the end it pauses.
    pub(super) fn play(&mut self, elapsed: Duration, turn: Duration) {
        if self.paused {
            return;
        }
        let turns = self.share + elapsed.div_duration_f64(turn) * self.speed();
        (self.frame, self.share) = (self.frame + turns as usize, turns.fract());
        if self.frame > self.last {
            (self.frame, self.share, self.paused) = (self.last, 1.0, true);
        }
    }

    /// Switches to the first crew if this frame lacks the crew being watched.
    pub(super) fn find_viewpoint(&mut self, frame: &Frame) {
        if self.viewpoint.of(frame).is_none() {
            self.viewpoint = Viewpoint::Crew(0);
        }
    }

    pub(super) fn obey(&mut self, control: Control) {
        match control {
            Control::Pause if self.is_at_end() => {
                (self.frame, self.share, self.paused) = (0, 0.0, false);
            }
            Control::Pause => self.paused = !self.paused,
            Control::Nudge(by) => self.obey(Control::Skip(if self.paused { by } else { by * 10 })),
            Control::Skip(by) => self.go_to(self.frame.saturating_add_signed(by)),
            Control::Seek(share) => self.go_to((share * self.last as f64).round() as usize),
            Control::Jump(frame) => self.go_to(frame),
            Control::Speed(by) => {
                self.speed = (self.speed + by).clamp(*SPEEDS.start(), *SPEEDS.end())
            }
            Control::Zoom(by) => self.zoom = (self.zoom + by).clamp(-12, 12),
            Control::Turn(crews) => {
                self.viewpoint = match self.viewpoint {
                    Viewpoint::Crew(crew) if crew + 1 < crews => Viewpoint::Crew(crew + 1),
                    Viewpoint::Crew(_) => Viewpoint::Truth,
                    Viewpoint::Truth => Viewpoint::Crew(0),
                };
            }
        }
    }

    fn go_to(&mut self, frame: usize) {
        self.frame = frame.min(self.last);
        self.share = if self.paused { 1.0 } else { 0.0 };
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.paused && self.frame == self.last && self.share == 1.0
    }

    /// How many times faster than it was played.
    pub(super) fn speed(&self) -> f64 {
        2f64.powi(self.speed)
    }

    /// The share of the recording that has been shown.
    pub(super) fn progress(&self) -> f64 {
        (self.frame as f64 + self.share) / (self.last + 1) as f64
    }

    /// The share of the recording that comes before a frame.
    pub(super) fn share_before(&self, frame: usize) -> f64 {
        frame as f64 / (self.last + 1) as f64
    }

    /// A console's scale, as zoomed.
    pub(super) fn scale(&self, recorded: u32) -> u32 {
        ((f64::from(recorded) / 2f64.powi(self.zoom)) as u32).clamp(1, 999_999)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TURN: Duration = Duration::from_secs(2);

    fn after(controls: &[Control], seconds: u64) -> Player {
        let mut player = Player::new(101, 0, Viewpoint::Crew(0));
        controls.iter().for_each(|&control| player.obey(control));
        player.play(Duration::from_secs(seconds), TURN);
        player
    }

    #[test]
    fn it_plays_at_the_speed_asked_for_and_not_while_paused() {
        assert_eq!((after(&[], 5).frame, after(&[], 5).share), (2, 0.5));
        assert_eq!(after(&[Control::Speed(2)], 5).frame, 10);
        assert_eq!(after(&[Control::Speed(-9)], 8).frame, 1);
        assert_eq!(after(&[Control::Pause], 5).frame, 0);
    }

    #[test]
    fn seeking_stays_within_the_recording() {
        assert_eq!(after(&[Control::Nudge(1)], 0).frame, 10);
        assert_eq!(after(&[Control::Pause, Control::Nudge(1)], 0).frame, 1);
        assert_eq!(
            after(&[Control::Seek(0.5), Control::Skip(-100)], 0).frame,
            0
        );
        assert_eq!(
            after(&[Control::Seek(0.5), Control::Skip(100)], 0).frame,
            100
        );
    }

    #[test]
    fn it_rests_at_the_end_and_then_plays_from_the_start() {
        let mut player = after(&[], 999);
        assert!(player.is_at_end() && player.progress() == 1.0);
        player.obey(Control::Pause);
        assert_eq!((player.frame, player.paused), (0, false));
    }

    #[test]
    fn a_second_crew_that_is_not_there_gives_way_to_the_first() {
        let mut player = Player::new(1, 0, Viewpoint::Crew(1));
        for (crews, viewpoint) in [(2, Viewpoint::Crew(1)), (1, Viewpoint::Crew(0))] {
            player.find_viewpoint(&Frame {
                crews: vec![Console::default(); crews],
                ..Frame::default()
            });
            assert_eq!(player.viewpoint, viewpoint);
        }
    }

    #[test]
    fn the_viewpoint_goes_round_the_crews_and_the_truth() {
        let seen = [1, 2, 3].map(|presses| after(&vec![Control::Turn(2); presses], 0).viewpoint);
        assert_eq!(
            seen,
            [Viewpoint::Crew(1), Viewpoint::Truth, Viewpoint::Crew(0)]
        );
    }
}
