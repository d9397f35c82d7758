//! The arena's console: the fight, the round, the scoreboard and the news.

mod bracket;
mod entrants;
mod scoreboard;

use super::paint::{Canvas, Rect};
use super::widgets::{STEADY, readout};
use super::{Moment, panel, view};
use crate::contract::scene::{Contest, Phase};

/// The least width of the column beside the view.
const SIDE: f64 = 216.0;
/// The height that notices need, below the view or else below the scoreboard.
const NEWS: (f64, f64) = (56.0, 80.0);

pub(super) fn draw(canvas: &mut Canvas, mut side: Rect, contest: &Contest, moment: Moment) {
    if let Some(bracket) = &contest.bracket {
        return bracket::draw(canvas, side, bracket);
    }
    if contest.phase == Phase::Lobby {
        return entrants::draw(
            canvas,
            side,
            &contest.standings,
            contest
                .outlook
                .as_deref()
                .unwrap_or("RESUME starts the match"),
        );
    }
    let (fight, news) = if side.w - SIDE < side.h {
        let news = side.cut_bottom(NEWS.0);
        (side.cut_left(side.h), news)
    } else {
        (side.cut_left(side.h), side.cut_bottom(NEWS.1))
    };
    view::fight(canvas, fight, contest, moment);
    panel::news(canvas, news, &[], &contest.notices);
    let mut clock = side.cut_top(58.0);
    let left = contest.limit.saturating_sub(contest.round);
    for (area, title, figure) in [
        (clock.cut_left(clock.w * 0.4), "MATCH", contest.number),
        (clock, "ROUNDS LEFT", left),
    ] {
        readout(canvas, area, title, &figure.to_string(), STEADY);
    }
    let is_over = matches!(contest.phase, Phase::Over { .. });
    scoreboard::draw(canvas, side, &contest.standings, is_over);
}
