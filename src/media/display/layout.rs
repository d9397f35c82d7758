//! Where the view and each instrument go, for any shape of screen.

use super::paint::Rect;
use crate::contract::scene::Console;

const HEIGHT: f64 = 480.0;
/// From this width on, the instruments stand on both sides of a full-height view.
const WIDE: f64 = 824.0;
/// Past this width the console is centred rather than stretched.
const WIDEST: f64 = 1000.0;

/// The part of the screen that is used.
pub(super) fn stage(screen: Rect) -> Rect {
    Rect::around(screen.centre(), screen.w.min(WIDEST), HEIGHT)
}

/// The place of everything on the console.
pub(super) struct Layout {
    /// The view, from which the story takes its room.
    pub view: Rect,
    /// The names of the ship and the mission, where there is room for them.
    pub mission: Option<Rect>,
    pub target: Option<Rect>,
    pub condition: Rect,
    pub helm: Rect,
    pub shields: Rect,
    pub gauges: Rect,
    pub weapons: Rect,
    pub damage: Rect,
    pub notices: Option<Rect>,
}

impl Layout {
    pub(super) fn new(stage: Rect, console: &Console) -> Self {
        match stage.w >= WIDE {
            true => Self::flanked(stage, console.panel.weapons.len()),
            false => Self::squarish(stage, console),
        }
    }

    /// On a narrow screen the target stands beside the view, between the orders and the message.
    pub(super) fn make_room_for_target(&mut self, console: &Console) {
        if self.target.is_none() && console.panel.target.is_some() {
            let width = if self.view.h < 230.0 { 186.0 } else { 124.0 };
            self.target = Some(self.view.cut_right(width));
        }
    }

    fn flanked(mut view: Rect, weapons: usize) -> Self {
        let flank = (view.w - view.h) / 2.0;
        let (mut left, mut right) = (view.cut_left(flank), view.cut_right(flank));
        let (mission, notices) = (left.cut_top(46.0), right.cut_bottom(140.0));
        Self {
            view,
            mission: Some(mission),
            condition: left.cut_top(34.0),
            helm: left.cut_top(60.0),
            shields: left.cut_top(164.0),
            gauges: left.cut_top(70.0),
            damage: left,
            weapons: right.cut_bottom(28.0 + 17.0 * weapons.clamp(2, 6) as f64),
            target: Some(right),
            notices: Some(notices),
        }
    }

    fn squarish(mut side: Rect, console: &Console) -> Self {
        let mut view = side.cut_left(side.w - 216.0);
        let notices = match &console.story.message {
            None => Some(view.cut_bottom(56.0)),
            Some(message) => message.answers.is_empty().then(|| view.cut_bottom(40.0)),
        };
        Self {
            view,
            mission: None,
            target: None,
            condition: side.cut_top(34.0),
            helm: side.cut_top(56.0),
            shields: side.cut_top(130.0),
            gauges: side.cut_top(60.0),
            damage: side.cut_bottom(74.0),
            weapons: side,
            notices,
        }
    }
}
