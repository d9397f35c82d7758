//! The deadlines, the open objectives and the counters.

use super::{CLOCK, LINE, clock};
use crate::contract::scene::Story;
use crate::media::display::paint::{Align, Canvas, Ink, Rect, Type, Xy};
use crate::media::display::widgets::well;

const MOST_DEADLINES: usize = 3;
const DEADLINE: f64 = 23.0;
/// The lines that objectives may take, alone and beside a question.
const MOST_LINES: (usize, usize) = (5, 2);
const BULLET: f64 = 12.0;
const MARGIN: Xy = Xy(7.0, 5.0);

/// Draws them at the top of `area`, and takes their room from it.
pub(crate) fn draw(canvas: &mut Canvas, area: &mut Rect, story: &Story) {
    let deadlines = &story.deadlines[..story.deadlines.len().min(MOST_DEADLINES)];
    let mut column = area.inset(MARGIN.0, 0.0);
    column.cut_left(BULLET);
    let lines = objective_lines(canvas, column, story);
    let tallies = tally_lines(canvas.columns(column, Type::Body), &story.tallies);
    let height = DEADLINE * deadlines.len() as f64 + LINE * (lines.len() + tallies.len()) as f64;
    if height == 0.0 {
        return;
    }
    let place = area.cut_top(height + 2.0 * MARGIN.1);
    well(canvas, place);
    let mut words = place.inset(MARGIN.0, MARGIN.1);
    for deadline in deadlines {
        let mut row = words.cut_top(DEADLINE);
        clock(
            canvas,
            row.cut_left(CLOCK).inset(0.0, 0.5),
            deadline.seconds,
        );
        row.cut_left(8.0);
        canvas.fit(row, Align::Left, Type::Body, &deadline.text, Ink::YELLOW);
    }
    for (is_first, line) in lines {
        let mut row = words.cut_top(LINE);
        let bullet = row.cut_left(BULLET).centre();
        if is_first {
            canvas.polygon(
                &[Xy(-5.0, -4.0), Xy(2.0, 0.0), Xy(-5.0, 4.0)].map(|at| bullet + at),
                Ink::GREEN,
            );
        }
        canvas.write(row, Align::Left, Type::Body, &line, Ink::WHITE);
    }
    for line in tallies {
        canvas.write(
            words.cut_top(LINE),
            Align::Right,
            Type::Body,
            &line,
            Ink::CYAN,
        );
    }
}

/// The counters and the score, with none split between two lines.
fn tally_lines(columns: usize, tallies: &[(String, i64)]) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for tally in tallies
        .iter()
        .map(|(label, value)| format!("{label} {value}"))
    {
        match lines
            .last_mut()
            .filter(|line| line.len() + 3 + tally.len() <= columns)
        {
            Some(line) => *line += &format!("   {tally}"),
            None => lines.push(tally),
        }
    }
    lines
}

/// As many objectives as fit whole, then a count of the rest. Each line says whether it starts one.
fn objective_lines(canvas: &Canvas, column: Rect, story: &Story) -> Vec<(bool, String)> {
    let is_asked = story
        .message
        .as_ref()
        .is_some_and(|message| !message.answers.is_empty());
    let most = if is_asked { MOST_LINES.1 } else { MOST_LINES.0 };
    let mut lines = Vec::new();
    for (shown, text) in story.objectives.iter().enumerate() {
        let wrapped = canvas.wrap(column, Type::Body, text, most.min(3));
        let left = story.objectives.len() - shown;
        // Room is kept for the count, unless this is the last objective or the first.
        if shown > 0 && lines.len() + wrapped.len() + usize::from(left > 1) > most {
            lines.push((false, format!("and {left} more: REPORT OBJECTIVES")));
            break;
        }
        lines.extend(
            wrapped
                .into_iter()
                .enumerate()
                .map(|(place, line)| (place == 0, line)),
        );
    }
    lines
}
