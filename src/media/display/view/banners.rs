//! What the whole room must know: a stopped clock, or the end of the mission.

use super::camera::Camera;
use super::labels::Labels;
use crate::contract::scene::{Console, Phase};
use crate::media::display::paint::{Align, Canvas, Ink, Rect, Type};
use crate::media::display::widgets::{headline, lamp};

const ENDING_LINES: usize = 10;
const ITEM_LINES: usize = 2;
const LINE: f64 = 18.0;
/// The height of an ending with no lines.
const HEAD: f64 = 92.0;
/// The space between an ending's words and its debrief.
const RULE: f64 = 12.0;
/// How much of the top left corner the word FROZEN takes.
pub(super) const FROZEN_HEIGHT: f64 = 36.0;

/// `crew` is `None` on a shared screen, whose verdict names no winner.
pub(super) fn draw(
    canvas: &mut Canvas,
    camera: &Camera,
    title: &str,
    phase: &Phase,
    crew: Option<&Console>,
    labels: &mut Labels,
) {
    match phase {
        Phase::Lobby | Phase::Running => {}
        Phase::Frozen => labels.avoid(frozen(canvas, camera.area)),
        // Hold back the verdict until the turn has played, so that it does not hide the last explosion.
        Phase::Over { .. } if camera.moment.travel < 1.0 => {}
        Phase::Over { won, drawn, text } => {
            let verdict = match crew {
                None => ("MISSION OVER", Ink::BLUE_GROUND, Ink::CYAN),
                _ if *drawn => ("MISSION DRAWN", Ink::BLUE_GROUND, Ink::CYAN),
                _ if *won => ("MISSION ACCOMPLISHED", Ink::BLUE_GROUND, Ink::GREEN),
                _ => ("MISSION FAILED", Ink::RED_GROUND, Ink::RED),
            };
            let debrief = crew.map_or(&[][..], |crew| &crew.debrief);
            labels.cover(ending(canvas, camera.area, verdict, [title, text], debrief));
        }
    }
}

/// Draws FROZEN in a corner, since crews study the view while the clock is stopped.
pub(super) fn frozen(canvas: &mut Canvas, view: Rect) -> Rect {
    let area = Rect::new(view.x, view.y, 116.0, FROZEN_HEIGHT);
    canvas.frame(view, 3.0, Ink::CYAN);
    lamp(canvas, area, Type::Huge, "FROZEN", Ink::CYAN);
    area
}

fn ending(
    canvas: &mut Canvas,
    view: Rect,
    (verdict, ground, edge): (&str, Ink, Ink),
    [title, text]: [&str; 2],
    debrief: &[String],
) -> Rect {
    // Above the middle, where the crew's ship usually is, unless a debrief needs the whole view.
    let room = match debrief {
        [] => view.inset(28.0, 42.0),
        _ => view.inset(10.0, 10.0),
    };
    let column = room.inset(12.0, 0.0);
    let lines = canvas.wrap(column, Type::Body, text, ENDING_LINES);
    let mut height = HEAD + LINE * lines.len() as f64;
    let items = fitting(
        canvas,
        Rect {
            h: room.h - height - RULE,
            ..column
        },
        debrief,
    );
    if !items.is_empty() {
        height += RULE + LINE * items.concat().len() as f64;
    }
    let mut area = Rect { h: height, ..room };
    if !items.is_empty() {
        canvas.fill(view, Ink::BLACK);
        area.y += (room.h - height) / 2.0;
    }
    let mut words = placard(canvas, area, verdict, ground, edge);
    canvas.fit(words.cut_top(30.0), Align::Centre, Type::Large, title, edge);
    for line in &lines {
        canvas.write(
            words.cut_top(LINE),
            Align::Centre,
            Type::Body,
            line,
            Ink::WHITE,
        );
    }
    if !items.is_empty() {
        let rule = words.cut_top(RULE);
        canvas.fill(Rect::around(rule.centre(), column.w, canvas.hair()), edge);
    }
    for item in &items {
        debrief_item(
            canvas,
            words.cut_top(LINE * item.len() as f64).inset(7.0, 0.0),
            item,
        );
    }
    if items.is_empty() { area } else { view }
}

/// A framed card under a verdict. Returns the room below the verdict.
pub(super) fn placard(
    canvas: &mut Canvas,
    area: Rect,
    verdict: &str,
    ground: Ink,
    edge: Ink,
) -> Rect {
    canvas.fill(area.inset(-2.0, -2.0), Ink::BLACK);
    canvas.frame(area, 2.0, edge);
    let mut words = area.inset(5.0, 5.0);
    let band = words.cut_top(48.0);
    canvas.fill(band, ground);
    headline(
        canvas,
        band,
        Type::Huge,
        verdict,
        [Ink::WHITE, Ink::WHITE, Ink::YELLOW],
    );
    words
}

/// The lines of as many of the first items as fit. Type is never made smaller to fit more.
fn fitting(canvas: &Canvas, mut area: Rect, debrief: &[String]) -> Vec<Vec<String>> {
    area.cut_left(2.0 * canvas.letter(Type::Body));
    let wrap = |item: &String| canvas.wrap(area, Type::Body, item, ITEM_LINES);
    let mut room = area.h;
    let fits = |lines: &Vec<String>| {
        room -= LINE * lines.len() as f64;
        room >= 0.0
    };
    debrief.iter().map(wrap).take_while(fits).collect()
}

/// Highlights whatever comes before a colon, and indents later lines.
fn debrief_item(canvas: &mut Canvas, mut area: Rect, lines: &[String]) {
    for (index, line) in lines.iter().enumerate() {
        let mut row = area.cut_top(LINE);
        if index > 0 {
            row.cut_left(2.0 * canvas.letter(Type::Body));
        }
        canvas.write(row, Align::Left, Type::Body, line, Ink::CYAN);
        if let Some((lead, _)) = line.split_once(": ").filter(|_| index == 0) {
            canvas.write(
                row,
                Align::Left,
                Type::Body,
                &format!("{lead}:"),
                Ink::YELLOW,
            );
        }
    }
}
