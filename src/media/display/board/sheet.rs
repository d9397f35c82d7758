//! Buttons and lists, which note where they can be clicked as they are drawn.

use std::collections::BTreeMap;

use super::tools::Errand;
use crate::media::display::paint::{Align, Canvas, Ink, Rect, Type, Xy};
use crate::media::display::widgets::titled_well;

/// The height of a line of text.
pub(super) const LINE: f64 = 16.0;
/// The height of a row of buttons.
pub(super) const BUTTON: f64 = 20.0;
/// What a titled well takes from the height of its area.
pub(super) const FRAME: f64 = 27.0;

/// What a click does.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    Send(String),
    /// Waits for a click on the map.
    Aim(Errand),
    /// Starts a line, for the GM to finish.
    Begin(String),
    Side(usize),
    Ranges,
    Follow,
    Whole,
}

/// Something that can be clicked.
pub(super) struct Spot {
    pub area: Rect,
    pub label: String,
    pub action: Action,
    /// What it does, for when the pointer is over it.
    pub hint: String,
}

/// An entry in a list.
pub(super) struct Row {
    /// A few letters for the left column.
    pub mark: String,
    pub text: String,
    pub ink: Ink,
    pub click: Option<(Action, String)>,
}

impl Row {
    pub(super) fn new(mark: impl Into<String>, text: impl Into<String>, ink: Ink) -> Self {
        Self {
            mark: mark.into(),
            text: text.into(),
            ink,
            click: None,
        }
    }

    pub(super) fn doing(self, action: Action, hint: &str) -> Self {
        Self {
            click: Some((action, hint.to_owned())),
            ..self
        }
    }
}

pub(super) struct Sheet<'a> {
    pub canvas: &'a mut Canvas,
    pub spots: Vec<Spot>,
    pub lists: &'a mut BTreeMap<&'static str, (Rect, usize)>,
    pub pointer: Xy,
    pub is_pressed: bool,
}

impl Sheet<'_> {
    /// A titled well, and the floor inside its margins.
    pub(super) fn pane(&mut self, area: Rect, title: &str) -> Rect {
        titled_well(self.canvas, area, title).inset(4.0, 2.0)
    }

    pub(super) fn write(&mut self, area: Rect, text: &str, ink: Ink) {
        self.canvas.fit(area, Align::Left, Type::Body, text, ink);
    }

    pub(super) fn button(
        &mut self,
        area: Rect,
        label: &str,
        ink: Ink,
        is_lit: bool,
        action: Action,
    ) {
        let (area, is_under) = (
            area.inset(1.0, 1.0),
            area.inset(1.0, 1.0).contains(self.pointer),
        );
        let is_lit = is_lit || (is_under && self.is_pressed);
        self.canvas.fill(
            area,
            if is_lit {
                ink
            } else if is_under {
                Ink::BLUE_GROUND
            } else {
                Ink::BLACK
            },
        );
        self.canvas.frame(area, 1.0, Ink::SLATE);
        self.canvas.fit(
            area.inset(2.0, 0.0),
            Align::Centre,
            Type::Body,
            label,
            if is_lit { Ink::BLACK } else { ink },
        );
        self.spots.push(Spot {
            area,
            label: label.to_owned(),
            action,
            hint: String::new(),
        });
    }

    /// Buttons in rows, scrolled by the wheel if they do not fit. `list` names them for that.
    pub(super) fn buttons(
        &mut self,
        mut area: Rect,
        list: &'static str,
        across: usize,
        all: Vec<(String, Ink, bool, Action)>,
    ) {
        let rows: Vec<_> = all.chunks(across).collect();
        let shown = self.scroll(&mut area, list, rows.len(), BUTTON);
        for row in &rows[shown] {
            for (cell, (label, ink, is_lit, action)) in
                area.cut_top(BUTTON).cells(across, 1, BUTTON).zip(*row)
            {
                self.button(cell, label, *ink, *is_lit, action.clone());
            }
        }
    }

    /// A titled list, with `marks` letters for its left column, and each row wrapped onto `most` lines.
    pub(super) fn list(
        &mut self,
        area: Rect,
        title: &'static str,
        (marks, most): (usize, usize),
        rows: &[Row],
    ) {
        let mut floor = self.pane(area, title);
        let indent = self.canvas.letter(Type::Body) * marks as f64;
        let column = Rect {
            w: floor.w - indent - 6.0,
            ..floor
        };
        let wrap = |row: &Row| {
            self.canvas
                .wrap(column, Type::Body, &row.text, most)
                .into_iter()
                .enumerate()
        };
        let lines: Vec<_> = rows
            .iter()
            .flat_map(|row| wrap(row).map(move |(place, line)| (row, place == 0, line)))
            .collect();
        let shown = self.scroll(&mut floor, title, lines.len(), LINE);
        for (row, is_first, line) in &lines[shown] {
            let mut area = floor.cut_top(LINE);
            if let Some((action, hint)) = row.click.clone() {
                if area.inset(0.0, 0.5).contains(self.pointer) {
                    self.canvas.fill(
                        area,
                        if self.is_pressed {
                            Ink::SLATE
                        } else {
                            Ink::BLUE_GROUND
                        },
                    );
                }
                self.spots.push(Spot {
                    area: area.inset(0.0, 0.5),
                    label: row.text.clone(),
                    action,
                    hint,
                });
            }
            let mark = area.cut_left(indent);
            self.write(mark, if *is_first { &row.mark } else { "" }, row.ink);
            self.write(area, line, row.ink);
        }
    }

    /// Which of so many rows show. If not all do, it draws a scroll bar and takes its room from `area`.
    fn scroll(
        &mut self,
        area: &mut Rect,
        list: &'static str,
        rows: usize,
        height: f64,
    ) -> std::ops::Range<usize> {
        let room = ((area.h / height) as usize).min(rows);
        let (place, skipped) = self.lists.entry(list).or_default();
        (*place, *skipped) = (*area, (*skipped).min(rows - room));
        if room < rows {
            let (bar, share) = (area.cut_right(4.0), |count: usize| {
                count as f64 / rows as f64
            });
            self.canvas.fill(bar, Ink::SLATE);
            self.canvas.fill(
                Rect::new(
                    bar.x,
                    bar.y + bar.h * share(*skipped),
                    bar.w,
                    (bar.h * share(room)).max(4.0),
                ),
                Ink::CYAN,
            );
            area.cut_right(2.0);
        }
        *skipped..*skipped + room
    }
}
