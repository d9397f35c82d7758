//! The latest notices, newest last and brightest.

use crate::media::display::paint::{Align, Canvas, Ink, Rect, Type};
use crate::media::display::widgets::{titled_well, well};

const LINE: f64 = 16.0;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, notices: &[String]) {
    let floor = if area.h > 80.0 {
        titled_well(canvas, area, "NOTICES").inset(4.0, 3.0)
    } else {
        well(canvas, area).inset(4.0, 0.5)
    };
    let mut words = floor;
    let margin = words.cut_left(7.0);
    let mut room = (floor.h / LINE) as usize;
    let mut shown = Vec::new();
    for notice in notices.iter().rev() {
        // Only the newest is ever cut short; an older one shows whole or not at all.
        let most = room + usize::from(!shown.is_empty());
        let lines = canvas.wrap(words, Type::Body, notice, most);
        if lines.len() > room {
            break;
        }
        room -= lines.len();
        shown.push(lines);
    }
    for (age, lines) in shown.iter().enumerate().rev() {
        let ink = if age == 0 { Ink::YELLOW } else { Ink::SILVER };
        let mark = Rect::new(margin.x, words.y, 3.0, LINE * lines.len() as f64);
        canvas.fill(
            mark.inset(0.0, 2.0),
            if age == 0 { ink } else { Ink::SLATE },
        );
        for line in lines {
            canvas.write(words.cut_top(LINE), Align::Left, Type::Body, line, ink);
        }
    }
}
