//! Before the first match: who has joined.

use crate::contract::scene::{Standing, Status};
use crate::media::display::paint::{Align, Canvas, Ink, Rect, Type};
use crate::media::display::ship_style::ShipStyle;
use crate::media::display::widgets::{headline, titled_well, well};

/// Columns, rows and type size, for ever larger numbers of entrants.
const GRIDS: [(usize, usize, Type); 4] = [
    (1, 7, Type::Huge),
    (2, 10, Type::Large),
    (4, 20, Type::Body),
    (7, 28, Type::Small),
];

pub(super) fn draw(canvas: &mut Canvas, mut stage: Rect, standings: &[Standing], advice: &str) {
    let top = well(canvas, stage.cut_top(78.0));
    canvas.fill(top, Ink::BLUE_GROUND);
    let inks = [Ink::WHITE, Ink::YELLOW, Ink::RED];
    headline(canvas, top, Type::Title, "THE ARENA", inks);
    let foot = well(canvas, stage.cut_bottom(36.0));
    canvas.fit(foot, Align::Centre, Type::Large, advice, Ink::YELLOW);
    let ready = standings.iter().filter(|ship| ship.status == Status::Ready);
    let title = format!("SHIPS READY: {}", ready.count());
    let floor = titled_well(canvas, stage, &title).inset(8.0, 3.0);
    let roomy = GRIDS.iter().find(|grid| grid.0 * grid.1 >= standings.len());
    let &(columns, rows, size) = roomy.unwrap_or(&GRIDS[GRIDS.len() - 1]);
    for (mut cell, ship) in floor.cells(columns, rows, floor.h).zip(standings) {
        let (style, badge) = (ShipStyle(ship.number), cell.cut_left(cell.h * 1.2));
        let is_ready = ship.status == Status::Ready;
        style.badge(canvas, badge.centre(), cell.h * 0.45, !is_ready);
        let (name, ink) = match is_ready {
            true => (ship.name.as_str(), style.ink()),
            false => ("(not heard)", Ink::SILVER),
        };
        canvas.write(
            cell,
            Align::Left,
            size,
            &format!("{} {name}", ship.number),
            ink,
        );
    }
}
