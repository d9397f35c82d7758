//! The screen that opposing sides share: the galaxy, the stardate and what has been announced.

use super::paint::{Align, Canvas, Ink, Rect, Type};
use super::widgets::{STEADY, readout, titled_well};
use super::{panel, view};
use crate::contract::scene::Chart;

pub(super) fn draw(canvas: &mut Canvas, mut side: Rect, chart: &Chart) {
    let map = side.cut_left(side.h.min(side.w - 200.0));
    view::galaxy(canvas, map, chart);
    let floor = titled_well(canvas, side.cut_top(104.0), "BRIDGE CREW").inset(4.0, 3.0);
    let lines = canvas.wrap(floor, Type::Large, &chart.title, 3);
    for (area, line) in floor.cells(1, lines.len(), floor.h).zip(&lines) {
        canvas.write(area, Align::Centre, Type::Large, line, Ink::YELLOW);
    }
    let date = side.cut_top(68.0);
    readout(canvas, date, "STARDATE", &chart.stardate, STEADY);
    if !chart.powers.is_empty() {
        let floor = titled_well(
            canvas,
            side.cut_top(30.0 + 18.0 * chart.powers.len() as f64),
            "STARS",
        )
        .inset(4.0, 1.0);
        for (number, (mut row, power)) in floor
            .cells(1, chart.powers.len(), floor.h)
            .zip(&chart.powers)
            .enumerate()
        {
            let ink = view::powers::badge(canvas, number, row.cut_left(22.0).centre());
            canvas.write(
                row.cut_right(28.0),
                Align::Right,
                Type::Body,
                &power.stars.len().to_string(),
                ink,
            );
            canvas.fit(row, Align::Left, Type::Body, &power.name, ink);
        }
    }
    panel::news(canvas, side, &chart.ports, &chart.notices);
}
