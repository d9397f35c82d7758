//! The screen between the missions of a tour: the story so far, the ship, her officers, and where to go next.

use super::paint::{Align, Canvas, Ink, Rect, Type};
use super::sprite::Sprite;
use super::widgets::{headline, lamp, titled_well, well};
use crate::contract::scene::Dock;
use crate::contract::scene::Stance;
use crate::contract::silhouette::Silhouette;

const LINE: f64 = 16.0;
/// What a titled well takes from the height of its area.
const FRAME: f64 = 27.0;
const NUMBER: f64 = 26.0;

type Lines = Vec<(String, Ink)>;

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, dock: &Dock, ship: Option<&Silhouette>) {
    let top = well(canvas, area.cut_top(40.0));
    headline(
        canvas,
        top,
        Type::Huge,
        &dock.heading,
        [Ink::WHITE, Ink::CYAN, Ink::SKY],
    );
    offers(canvas, &mut area, &dock.offers);
    let mut side = area.cut_right((area.w * 0.44).floor());
    let column = side.inset(7.0, 0.0);
    let facts = dock.facts.iter().flat_map(|(label, text)| {
        paragraph(canvas, column, &format!("{label}: {text}"), 2, Ink::CYAN)
    });
    let facts: Lines = facts.collect();
    let place = side.cut_top((FRAME + LINE * facts.len() as f64).min(side.h / 2.0));
    pane(canvas, place, "THE SHIP", &facts);
    // Each officer gets two lines if there is room, and otherwise only a name.
    let is_roomy = dock.officers.len() as f64 * 2.0 * LINE <= side.h - FRAME;
    let officers = dock
        .officers
        .iter()
        .flat_map(|(name, about)| match is_roomy {
            true => vec![
                (name.clone(), Ink::WHITE),
                (format!(" {about}"), Ink::SILVER),
            ],
            false => vec![(
                format!("{name}: {}", about.split(", ").next().unwrap_or_default()),
                Ink::WHITE,
            )],
        });
    pane(canvas, side, "OFFICERS", &Vec::from_iter(officers));
    let spare = pane(canvas, area, "THE STORY SO FAR", &story(canvas, area, dock));
    if let Some(ship) = ship.filter(|_| spare.h > 70.0) {
        Sprite {
            heading: 900.0,
            ..Sprite::upright(
                ship,
                Stance::Own,
                spare.centre(),
                (spare.h * 0.62).min(spare.w * 0.4),
            )
        }
        .draw(canvas);
    }
}

fn paragraph(canvas: &Canvas, column: Rect, text: &str, most: usize, ink: Ink) -> Lines {
    canvas
        .wrap(column, Type::Body, text, most)
        .into_iter()
        .map(|line| (line, ink))
        .collect()
}

/// The latest chapters whole, and as many earlier ones by title as fit.
fn story(canvas: &Canvas, area: Rect, dock: &Dock) -> Lines {
    let (room, mut lines, mut is_whole) = (((area.h - FRAME) / LINE) as usize, Lines::new(), true);
    for (title, text) in dock.story.iter().rev() {
        let words = paragraph(
            canvas,
            area.inset(7.0, 0.0),
            text,
            room.saturating_sub(1),
            Ink::WHITE,
        );
        is_whole &= lines.len() + words.len() < room;
        if lines.len() < room {
            lines.splice(
                ..0,
                [(title.clone(), Ink::YELLOW)]
                    .into_iter()
                    .chain(words.into_iter().filter(|_| is_whole)),
            );
        }
    }
    lines
}

/// Returns the room that is left.
fn pane(canvas: &mut Canvas, area: Rect, title: &str, lines: &[(String, Ink)]) -> Rect {
    let mut floor = titled_well(canvas, area, title).inset(4.0, 2.0);
    for (line, ink) in lines.iter().take((floor.h / LINE + 0.01) as usize) {
        canvas.fit(floor.cut_top(LINE), Align::Left, Type::Body, line, *ink);
    }
    floor
}

fn offers(canvas: &mut Canvas, area: &mut Rect, offers: &[String]) {
    if offers.is_empty() {
        return;
    }
    let place = area.cut_bottom(FRAME + (LINE + 2.0) * offers.len() as f64);
    let mut floor = titled_well(
        canvas,
        place,
        "CAPTAIN, WHERE TO? AN OFFICER TYPES REFIT, AND THEN NEXT AND A NUMBER",
    )
    .inset(4.0, 2.0);
    for (number, pitch) in (1..).zip(offers) {
        let mut row = floor.cut_top(LINE + 2.0).inset(0.0, 1.0);
        lamp(
            canvas,
            row.cut_left(NUMBER).cut_left(NUMBER - 6.0),
            Type::Body,
            &number.to_string(),
            Ink::YELLOW,
        );
        canvas.fit(row, Align::Left, Type::Body, pitch, Ink::YELLOW);
    }
}
