//! Between a tournament's matches: the bracket or the league table, and the champion.

use crate::contract::scene::Bracket;
use crate::media::display::paint::{Align, Canvas, Ink, Rect, Type, Xy};
use crate::media::display::widgets::{headline, well};

/// The most names in a column that can be read. A larger bracket is shown from the round in which it fits.
const MOST_ROWS: usize = 32;

pub(super) fn draw(canvas: &mut Canvas, mut stage: Rect, bracket: &Bracket) {
    let top = well(canvas, stage.cut_top(42.0));
    canvas.fill(top, Ink::BLUE_GROUND);
    headline(
        canvas,
        top,
        Type::Huge,
        &bracket.title,
        [Ink::WHITE, Ink::CYAN, Ink::SKY],
    );
    let foot = well(canvas, stage.cut_bottom(42.0));
    match &bracket.champion {
        Some(name) => headline(
            canvas,
            foot,
            Type::Huge,
            &format!("CHAMPION: {name}"),
            [Ink::WHITE, Ink::YELLOW, Ink::RED],
        ),
        None => canvas.fit(foot, Align::Centre, Type::Large, &bracket.news, Ink::YELLOW),
    }
    let floor = well(canvas, stage).inset(6.0, 2.0);
    match bracket
        .columns
        .iter()
        .position(|column| column.len() <= MOST_ROWS)
    {
        Some(first) => knock_out(canvas, floor, &bracket.columns[first..], first == 0),
        None => league(canvas, floor, &bracket.league),
    }
}

fn size_for(height: f64) -> Type {
    [Type::Large, Type::Body]
        .into_iter()
        .find(|&size| f64::from(size as u8) + 2.0 <= height)
        .unwrap_or(Type::Small)
}

fn knock_out(canvas: &mut Canvas, floor: Rect, columns: &[Vec<Option<String>>], has_byes: bool) {
    let size = size_for(floor.h / columns[0].len() as f64);
    for (round, (area, column)) in floor
        .cells(columns.len(), 1, floor.h)
        .zip(columns)
        .enumerate()
    {
        for (place, (cell, name)) in area.cells(1, column.len(), area.h).zip(column).enumerate() {
            let winner = columns.get(round + 1).and_then(|next| next.get(place / 2));
            let ink = match winner {
                None => Ink::YELLOW,
                Some(None) => Ink::WHITE,
                Some(winner) if winner == name => Ink::GREEN,
                Some(_) => Ink::SLATE,
            };
            let words = Rect::around(cell.centre(), cell.w - 8.0, f64::from(size as u8));
            let (start, end) = (Xy(cell.x, words.bottom()), Xy(cell.right(), words.bottom()));
            canvas.line(start, end, 1.0, Ink::SKY);
            if winner.is_some() {
                canvas.line(
                    end,
                    end + Xy(0.0, if place % 2 == 0 { cell.h } else { -cell.h } / 2.0),
                    1.0,
                    Ink::SKY,
                );
            }
            match name {
                Some(name) => canvas.fit(words, Align::Left, size, name, ink),
                None if round == 0 && has_byes => {
                    canvas.fit(words, Align::Left, size, "bye", Ink::SLATE)
                }
                None => {}
            }
        }
    }
}

fn league(canvas: &mut Canvas, floor: Rect, sides: &[(String, [u32; 3])]) {
    let (columns, sides) = (
        if sides.len() > 20 { 2 } else { 1 },
        &sides[..sides.len().min(2 * MOST_ROWS - 2)],
    );
    let rows = sides.len().div_ceil(columns).max(1);
    let heading = (
        "SIDE".to_owned(),
        ["PLAYED", "WON", "POINTS"].map(str::to_owned),
        Ink::TEAL,
    );
    let lines = Vec::from_iter((1..).zip(sides).map(|(place, (name, figures))| {
        (
            format!("{place:2} {name}"),
            figures.map(|figure| figure.to_string()),
            if place == 1 { Ink::YELLOW } else { Ink::WHITE },
        )
    }));
    for (area, lines) in floor.cells(columns, 1, floor.h).zip(lines.chunks(rows)) {
        for (mut cell, (name, figures, ink)) in area
            .inset(6.0, 0.0)
            .cells(1, rows + 1, 36.0)
            .zip([&heading].into_iter().chain(lines))
        {
            let (size, width) = (size_for(cell.h), cell.w * 0.17);
            figures.iter().rev().for_each(|figure| {
                canvas.fit(cell.cut_right(width), Align::Right, size, figure, *ink)
            });
            canvas.fit(cell, Align::Left, size, name, *ink);
        }
    }
}
