//! The crew's own damaged functions.

use crate::contract::scene::Panel;
use crate::media::display::paint::{Align, Canvas, Ink, Rect, Type};
use crate::media::display::widgets::{lamp, titled_well};

const ROW: f64 = 16.0;

/// One that has failed is lit. Those that do not fit are counted in the title.
pub(super) fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    Panel {
        damage, boarders, ..
    }: &Panel,
) {
    if let Some((function, _)) = boarders.first() {
        let count: u32 = boarders.iter().map(|party| party.1).sum();
        lamp(
            canvas,
            area.cut_top(ROW + 2.0),
            Type::Body,
            &format!("{count} BOARDERS: {function}"),
            Ink::RED,
        );
    }
    let rows = ((area.h - 24.0) / ROW).max(1.0) as usize;
    let title = match damage.len().saturating_sub(2 * rows) {
        0 => "DAMAGE".to_owned(),
        rest => format!("DAMAGE, {rest} MORE"),
    };
    let floor = titled_well(canvas, area, &title).inset(1.0, 0.5);
    if damage.is_empty() {
        canvas.write(floor, Align::Centre, Type::Body, "NONE", Ink::GREEN);
    }
    for (cell, damage) in floor.cells(2, rows, ROW).zip(damage) {
        let mut cell = cell.inset(2.5, 0.5);
        let ink = match damage.failed {
            true => {
                canvas.fill(cell, Ink::RED);
                Ink::BLACK
            }
            false => Ink::YELLOW,
        };
        let figure = cell.cut_right(26.0);
        canvas.write(
            figure,
            Align::Right,
            Type::Body,
            &format!("{}%", damage.left),
            ink,
        );
        canvas.fit(cell, Align::Left, Type::Body, &damage.function, ink);
    }
}
