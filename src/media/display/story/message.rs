//! A message on screen: the speaker's name and face, the words, and any answers.

use super::{CLOCK, LINE, clock};
use crate::contract::Art;
use crate::contract::scene::Transmission;
use crate::media::display::paint::{Align, Canvas, Ink, Rect, Type};
use crate::media::display::portrait;
use crate::media::display::widgets::{lamp, well};

/// The heights of the portrait, and of the name beside it.
const FACE: f64 = 104.0;
const NAME: f64 = 23.0;
const MOST_LINES: usize = 9;
/// The width of an answer's number, and the space between two answers.
const NUMBER: f64 = 28.0;
const GAP: f64 = 2.0;
const MARGIN: f64 = 6.0;

/// Draws it at the bottom of `area`, and takes its room from it.
pub(crate) fn draw(canvas: &mut Canvas, area: &mut Rect, message: &Transmission, art: &Art) {
    let indented = |by: f64| {
        let mut column = area.inset(MARGIN, 0.0);
        column.cut_left(by);
        column
    };
    let beside_face = portrait::width(FACE) + MARGIN;
    let lines = canvas.wrap(indented(beside_face), Type::Body, &message.text, MOST_LINES);
    let answer = |(number, text): &(u32, String)| {
        (*number, canvas.wrap(indented(NUMBER), Type::Body, text, 2))
    };
    let answers: Vec<_> = message.answers.iter().map(answer).collect();
    let tall = |lines: &[String]| LINE * lines.len() as f64;
    let speech = FACE.max(NAME + GAP + tall(&lines));
    let choices: f64 = answers.iter().map(|(_, lines)| tall(lines) + GAP).sum();

    let place = area.cut_bottom(speech + choices + 2.0 * MARGIN);
    well(canvas, place);
    let mut floor = place.inset(MARGIN, MARGIN);
    let mut words = floor.cut_top(speech);
    let face = words
        .cut_left(beside_face)
        .cut_top(FACE)
        .cut_left(portrait::width(FACE));
    portrait::draw(
        canvas,
        face,
        message
            .portrait
            .as_deref()
            .and_then(|name| art.portrait(name)),
    );
    name(canvas, words.cut_top(NAME), message);
    words.cut_top(GAP);
    for line in &lines {
        canvas.write(
            words.cut_top(LINE),
            Align::Left,
            Type::Body,
            line,
            Ink::WHITE,
        );
    }
    for (number, lines) in answers {
        floor.cut_top(GAP);
        let mut row = floor.cut_top(tall(&lines));
        let badge = row.cut_left(NUMBER).cut_top(LINE).cut_left(NUMBER - 6.0);
        lamp(canvas, badge, Type::Body, &number.to_string(), Ink::YELLOW);
        for line in &lines {
            canvas.write(
                row.cut_top(LINE),
                Align::Left,
                Type::Body,
                line,
                Ink::YELLOW,
            );
        }
    }
}

fn name(canvas: &mut Canvas, mut area: Rect, message: &Transmission) {
    if let Some(seconds) = message.seconds {
        clock(canvas, area.cut_right(CLOCK), seconds);
    }
    canvas.fill(area, Ink::BLUE_GROUND);
    canvas.fill(area.cut_bottom(canvas.hair()), Ink::SKY);
    canvas.fit(
        area.inset(4.0, 0.0),
        Align::Left,
        Type::Large,
        &message.speaker,
        Ink::WHITE,
    );
}
