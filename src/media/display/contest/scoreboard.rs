//! The standings: in detail for a few ships, and a line each for many.

use crate::contract::scene::{Standing, Status};
use crate::media::display::paint::{Align, Canvas, Ink, Rect, Type};
use crate::media::display::ship_style::ShipStyle;
use crate::media::display::widgets::{bar, health, share, titled_well};

const LINE: f64 = 17.0;
/// The most height that a ship gets.
const TALLEST: f64 = 54.0;

/// A one-line entry has room for one figure: damage during a match, and wins once it `is_over`.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, standings: &[Standing], is_over: bool) {
    let flying = |ship: &&Standing| matches!(ship.status, Status::Flying | Status::Adrift);
    let title = format!("{} FLYING", standings.iter().filter(flying).count());
    let mut floor = titled_well(canvas, area, &title).inset(4.0, 1.0);
    let mut heading = floor.cut_top(LINE);
    let height = (floor.h / standings.len() as f64).min(TALLEST);
    let is_roomy = height >= 2.0 * LINE;
    let columns = [(56.0, "DAMAGE"), (48.0, "KILLS"), (40.0, "WINS")];
    let shown = match (is_roomy, is_over) {
        (true, _) => &columns[..],
        (false, false) => &columns[..1],
        (false, true) => &columns[2..],
    };
    for &(width, word) in shown {
        canvas.write(
            heading.cut_right(width),
            Align::Right,
            Type::Body,
            word,
            Ink::TEAL,
        );
    }
    if is_roomy {
        for ship in standings {
            detail(canvas, floor.cut_top(height), ship);
        }
        return;
    }
    let room = (floor.h / LINE) as usize;
    let shown = if standings.len() > room {
        room - 1
    } else {
        room
    };
    for ship in standings.iter().take(shown) {
        let mut line = floor.cut_top(height.max(LINE));
        let figure = if is_over { ship.wins } else { ship.damage }.to_string();
        canvas.write(
            line.cut_right(40.0),
            Align::Right,
            Type::Body,
            &figure,
            Ink::WHITE,
        );
        condition(canvas, line.cut_right(line.w * 0.33), ship);
        name(canvas, line, Type::Body, ship);
    }
    if let Some(rest @ 1..) = standings.len().checked_sub(shown) {
        let text = format!("and {rest} more");
        canvas.write(floor, Align::Centre, Type::Body, &text, Ink::SILVER);
    }
}

/// The name, hit points over a thin line of fuel, and the figures.
fn detail(canvas: &mut Canvas, mut area: Rect, ship: &Standing) {
    canvas.fill(area.cut_top(canvas.hair()), Ink::DUST);
    let badge = area.cut_left(area.h.min(area.w * 0.16));
    let wrecked = ship.status == Status::Dead;
    ShipStyle(ship.number).badge(canvas, badge.centre(), badge.w * 0.42, wrecked);
    area.cut_left(2.0);
    // If the figures would leave no width for the gauges, the gauges get their own line.
    let is_stacked = area.w < 200.0 && area.h >= 2.9 * LINE;
    let size = if area.h >= 44.0 && !is_stacked {
        Type::Large
    } else {
        Type::Body
    };
    let mut figures = area.cut_bottom(if is_stacked { LINE } else { area.h * 0.46 });
    for (width, figure) in [(56.0, ship.damage), (48.0, ship.kills), (20.0, ship.wins)] {
        let (area, text) = (figures.cut_right(width), figure.to_string());
        canvas.fit(area, Align::Right, Type::Body, &text, Ink::WHITE);
    }
    let gauges = if is_stacked {
        area.cut_bottom(LINE - 1.0)
    } else {
        figures
    };
    name(canvas, area, size, ship);
    hit_points_and_fuel(canvas, gauges, ship);
}

fn hit_points_and_fuel(canvas: &mut Canvas, mut area: Rect, ship: &Standing) {
    if ship.status == Status::Flying {
        let mut fuel = area.cut_bottom(5.0);
        fuel = fuel
            .cut_left((fuel.w - 2.0) * share(ship.fuel))
            .cut_top(2.0);
        canvas.fill(fuel, Ink::SKY);
    }
    condition(canvas, area, ship);
}

fn name(canvas: &mut Canvas, area: Rect, largest: Type, ship: &Standing) {
    let text = format!("{} {}", ship.number, ship.name);
    let fits = text.len() <= canvas.columns(area, largest);
    let ink = match ship.status {
        Status::Flying | Status::Adrift => ShipStyle(ship.number).ink(),
        _ => Ink::SILVER,
    };
    canvas.write(
        area,
        Align::Left,
        if fits { largest } else { Type::Body },
        &text,
        ink,
    );
}

fn condition(canvas: &mut Canvas, area: Rect, ship: &Standing) {
    let left = share(ship.hit_points);
    match ship.status {
        Status::Flying => bar(
            canvas,
            Rect::around(area.centre(), area.w, 10.0),
            left,
            health(left),
        ),
        Status::Dead => canvas.fit(area, Align::Left, Type::Body, "DEAD", Ink::RED),
        other => canvas.fit(area, Align::Left, Type::Body, other.name(), Ink::SILVER),
    }
}
