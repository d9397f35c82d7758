//! A screen with a panel at the top, and the text scrolling below a rule.
//!
//! The text scrolls in a region, or by deleting its top row. On a terminal that can do neither, it goes on
//! from the top when it reaches the bottom, with a blank row kept under the newest. Moving it up would
//! mean sending it all again, which takes a slow line seconds.

use std::sync::Arc;

use super::Screen;
use crate::contract::panel::{Ink, Panel};
use crate::serial::terminal::painter::Painter;

/// The text's first row.
const TOP: usize = Panel::ROWS + 1;

pub(super) struct Split {
    painter: Painter,
    /// The row of the text's cursor.
    row: usize,
    /// How many characters each row of the screen has, where the text cannot scroll.
    widths: Vec<usize>,
}

impl Screen {
    /// Takes the newest panel, or `None` to give the text the whole screen.
    pub(in crate::serial::terminal) fn set_panel(&mut self, panel: Option<Arc<Panel>>) {
        self.panel = panel;
        self.aim_painter();
    }

    /// How many rows the text has, if a panel has the others.
    pub(in crate::serial::terminal) fn text_rows(&self) -> Option<usize> {
        self.wants_split().then(|| self.setup.rows - TOP)
    }

    /// Whether the screen shows the newest panel, or none if there should be none.
    pub(in crate::serial::terminal) fn is_painted(&self) -> bool {
        match &self.split {
            Some(split) => {
                self.wants_split() && split.painter.is_done() && split.painter.cursor.is_none()
            }
            None => !self.wants_split(),
        }
    }

    /// Divides the screen or makes it whole again, if either is due.
    pub(in crate::serial::terminal) fn arrange(&mut self) {
        if self.wants_split() != self.split.is_some() {
            self.redraw();
        }
    }

    /// Clears the screen and writes the text again. The panel follows when the line is idle.
    pub(in crate::serial::terminal) fn redraw(&mut self) {
        self.reset();
        let area = self.text_rows().unwrap_or(self.setup.rows);
        let kept = self.above.len().min(area - 1);
        if self.wants_split() {
            let painter = Painter::new(self.codes().clone(), self.pad_time());
            let origin = usize::from(self.codes().origin);
            let region = [origin + TOP, origin + self.setup.rows - 1];
            self.emit(&self.codes().region.fill(&region, self.pad_time()));
            // A terminal that echoes locally moves its own cursor, but never off the bottom row.
            let row = TOP + if self.can_scroll() { area - 1 } else { kept };
            self.emit(&painter.jump((row - kept, 0)));
            let mut widths = vec![0; row - kept];
            widths.extend(self.above.range(self.above.len() - kept..).map(String::len));
            widths.resize(self.setup.rows, 0);
            self.split = Some(Split {
                painter,
                row,
                widths,
            });
            self.aim_painter();
        }
        for age in (1..=kept).rev() {
            self.emit(&self.encode(&self.above[self.above.len() - age]));
            self.send(|codes| &codes.new_line);
        }
        self.emit(&self.encode(&self.row));
    }

    /// Mends one cell of the panel. Returns false, with the cursor back in the text, if none is stale.
    pub(in crate::serial::terminal) fn paint(&mut self) -> bool {
        let Some(Split { painter, .. }) = &mut self.split else {
            return false;
        };
        let is_leaving_text = painter.cursor.is_none();
        let Some(step) = painter.step() else {
            self.leave_panel();
            return false;
        };
        if is_leaving_text {
            self.wire
                .extend(self.codes().save.fill(&[], self.pad_time()));
        }
        self.wire.extend(step);
        true
    }

    /// Where the text cannot scroll, goes to the top if that would keep a report of so many rows together.
    pub(in crate::serial::terminal) fn make_room(&mut self, rows: usize) {
        let cursor = self.split.as_ref().map_or(TOP, |split| split.row);
        if !self.can_scroll() && rows > 2 && cursor > TOP && cursor + rows >= self.setup.rows {
            self.vacate();
            (cursor + 1..self.setup.rows).for_each(|row| self.blank(row));
            self.start_row(TOP);
        }
    }

    /// Gives the text the whole screen, if it has not got it.
    pub(super) fn join(&mut self) {
        if self.split.is_some() {
            let panel = self.panel.take();
            self.redraw();
            self.panel = panel;
        }
    }

    /// Clears the screen, whatever state noise or a dropped byte has left it in.
    pub(super) fn reset(&mut self) {
        self.split = None;
        // If half a code has arrived, it swallows some of this instead of what matters.
        let corner = [self.codes().origin.into(); 2];
        self.emit(&self.codes().r#move.fill(&corner, self.pad_time()));
        self.send(|codes| &codes.plain);
        self.send(|codes| &codes.no_region);
        self.send(|codes| &codes.clear);
    }

    pub(super) fn leave_panel(&mut self) {
        if let Some(Split { painter, row, .. }) = &mut self.split
            && painter.cursor.is_some()
        {
            self.wire.extend(painter.leave_for((*row, self.row.len())));
        }
    }

    /// Starts a new row of text under a panel. Returns false if a plain new line will do.
    pub(super) fn scroll_under_panel(&mut self) -> bool {
        let (bottom, can_scroll) = (self.setup.rows - 1, self.can_scroll());
        let has_region = !self.codes().region.is_empty();
        let Some(split) = self.split.as_mut().filter(|_| !has_region) else {
            return false;
        };
        split.widths[split.row] = self.above.back().map_or(0, String::len);
        let next = if split.row == bottom {
            TOP
        } else {
            split.row + 1
        };
        if can_scroll {
            self.jump_to(TOP);
            self.send(|codes| &codes.delete_line);
            self.jump_to(bottom);
        } else {
            self.start_row(next);
        }
        true
    }

    /// Goes to the start of a row, once that and the next are blank.
    fn start_row(&mut self, row: usize) {
        (row..self.setup.rows)
            .take(2)
            .for_each(|row| self.blank(row));
        self.jump_to(row);
    }

    fn blank(&mut self, row: usize) {
        let width = self
            .split
            .as_mut()
            .map_or(0, |split| std::mem::take(&mut split.widths[row]));
        if width > 0 {
            self.jump_to(row);
            match self.codes().erase_line.is_empty() {
                true => self.emit(&vec![b' '; width]),
                false => self.send(|codes| &codes.erase_line),
            }
        }
    }

    fn jump_to(&mut self, row: usize) {
        self.leave_panel();
        if let Some(split) = &mut self.split {
            self.wire.extend(split.painter.jump((row, 0)));
            split.row = row;
        }
    }

    fn aim_painter(&mut self) {
        let (Some(panel), Some(mut split)) =
            (&self.panel, self.split.take_if(|_| self.panel.is_some()))
        else {
            return;
        };
        let mut ruled = Panel::new(self.setup.columns, TOP);
        ruled.paste(0, 0, panel);
        ruled.write(
            Panel::ROWS,
            0,
            &"-".repeat(self.setup.columns),
            Ink::Label,
            false,
        );
        split.painter.want(&ruled, |ascii| self.encode_one(ascii));
        self.split = Some(split);
    }

    fn wants_split(&self) -> bool {
        self.panel.is_some() && !self.is_paper() && self.setup.why_no_panel().is_none()
    }

    fn can_scroll(&self) -> bool {
        !self.codes().region.is_empty() || !self.codes().delete_line.is_empty()
    }
}
