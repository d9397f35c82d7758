//! Where the view and each instrument go, for any shape of screen.

use super::paint::Rect;

const HEIGHT: f64 = 480.0;
/// From this width on, the instruments stand on both sides of a full-height view.
const WIDE: f64 = 824.0;
/// Past this width the console is centred rather than stretched.
const WIDEST: f64 = 1000.0;

/// The part of the screen that is used.
pub(super) fn stage(screen: Rect) -> Rect {
    Rect::around(screen.centre(), screen.w.min(WIDEST), HEIGHT)
}

pub(super) struct Layout {
    pub view: Rect,
    /// The names of the ship and the mission, where there is room for them.
    pub mission: Option<Rect>,
    /// A close look at the locked target, where there is room for it.
    pub target: Option<Rect>,
    pub condition: Rect,
    pub helm: Rect,
    pub shields: Rect,
    pub gauges: Rect,
    pub weapons: Rect,
    pub notices: Rect,
}

impl Layout {
    pub(super) fn new(stage: Rect, weapons: usize) -> Self {
        if stage.w >= WIDE {
            Self::flanked(stage, weapons)
        } else {
            Self::squarish(stage)
        }
    }

    fn flanked(mut view: Rect, weapons: usize) -> Self {
        let flank = (view.w - view.h) / 2.0;
        let (mut left, mut right) = (view.cut_left(flank), view.cut_right(flank));
        Self {
            view,
            condition: left.cut_top(62.0),
            helm: left.cut_top(68.0),
            shields: left.cut_top(194.0),
            gauges: left,
            mission: Some(right.cut_top(62.0)),
            target: Some(right.cut_top(106.0)),
            weapons: right.cut_top(28.0 + 22.0 * weapons.clamp(2, 6) as f64),
            notices: right,
        }
    }

    fn squarish(mut side: Rect) -> Self {
        let notices = side.cut_bottom(56.0);
        Self {
            view: side.cut_left(side.h),
            condition: side.cut_top(34.0),
            helm: side.cut_top(56.0),
            shields: side.cut_top(138.0),
            gauges: side.cut_top(68.0),
            mission: None,
            target: None,
            weapons: side,
            notices,
        }
    }
}
