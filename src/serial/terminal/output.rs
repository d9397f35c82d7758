//! What a terminal is sent next: text first, then the input row, and the panel when the line is idle.

use std::time::Duration;

use super::outbox::Item;
use super::{Terminal, pager};
use crate::common::text;
use crate::contract::Tone;

impl Terminal {
    /// Whether [`Terminal::take_output`] has anything to do.
    pub fn has_output(&self) -> bool {
        let has_text = match self.pager.is_paused() {
            true => self.outbox.has_notice(),
            false => self.pager.has_page_due() || !self.outbox.is_empty(),
        };
        let is_shown = self.screen.shows(&self.input_row()) && self.screen.is_painted();
        let is_due = self.wipe_due || self.redraw_due || !self.screen.wire.is_empty();
        !self.is_held() && (has_text || is_due || !is_shown)
    }

    /// The next bytes for the wire, at most `room` of them.
    pub fn take_output(&mut self, room: usize, now: Duration) -> Vec<u8> {
        self.take_rationed(room, room, now)
    }

    /// Like `take_output`, but the panel is painted only within the first `panel_room` bytes.
    pub fn take_rationed(&mut self, room: usize, panel_room: usize, now: Duration) -> Vec<u8> {
        if self.is_held() {
            return Vec::new();
        }
        if std::mem::take(&mut self.wipe_due) {
            self.screen.clear(self.keys.is_ansi);
        }
        while self.screen.wire.len() < room {
            if std::mem::take(&mut self.redraw_due) {
                self.screen.redraw();
            }
            self.screen.arrange();
            let Some(item) = self.next_item(now) else {
                self.screen.show(&self.input_row());
                while self.screen.wire.len() < panel_room && self.screen.paint() {}
                break;
            };
            self.render(item, now);
        }

        let count = room.min(self.screen.wire.len());
        if count > 0 {
            self.loopback.note_output(now);
        }
        let parity = self.screen.setup.parity;
        let bytes = self.screen.wire.drain(..count);
        bytes
            .map(|byte| parity.map_or(byte, |parity| parity.on(byte & 0x7f)))
            .collect()
    }

    /// Whether the input row is asking for a key to show the next page.
    pub(super) fn is_pausing(&self) -> bool {
        self.pager.is_paused() && self.editor.line.text().is_empty()
    }

    /// The prompt, and as much of the typing as may be shown.
    pub(super) fn input_row(&self) -> String {
        match (self.prompting, self.screen.setup.echo) {
            _ if self.is_pausing() => pager::MORE.to_owned(),
            (false, _) => String::new(),
            (true, false) => self.prompt.clone(),
            (true, true) => self.prompt.clone() + self.secrecy.shown(self.trusted_line().text()),
        }
    }

    fn next_item(&mut self, now: Duration) -> Option<Item> {
        if self.pager.has_page_due() {
            Some(Item::Text(Tone::Reply, self.pager.take_rest()))
        } else if self.pager.is_paused() {
            self.outbox.pop_notice()
        } else {
            self.outbox.pop(now)
        }
    }

    fn render(&mut self, item: Item, now: Duration) {
        self.pager.is_hurried &= matches!(item, Item::Text(..));
        match item {
            Item::Entered(row) => {
                if let Some(row) = row {
                    self.screen.show(&row);
                }
                self.screen.new_line();
            }
            Item::Exposed(width) => self.screen.conceal(width, self.keys.is_ansi),
            Item::Text(tone, lines) => {
                let is_wanted =
                    tone == Tone::Alarm && self.screen.setup.bell && !self.loopback.is_looped();
                if is_wanted && self.bell.strike(now) {
                    self.screen.ring();
                }
                let page = self.screen.setup.page_rows(self.screen.text_rows());
                let may_pause = !matches!(tone, Tone::Alert | Tone::Alarm);
                let rows = self
                    .pager
                    .first_page(self.refold(lines), page.filter(|_| may_pause));
                self.print_rows(&rows);
            }
            Item::InParity(parity, lines) => {
                let start = self.screen.wire.len();
                self.print_rows(&self.refold(lines));
                (self.screen.wire.range_mut(start..))
                    .for_each(|byte| *byte = parity.on(*byte & 0x7f));
            }
        }
    }

    /// Breaks any line that was laid out before the terminal became narrower.
    fn refold(&self, lines: Vec<String>) -> Vec<String> {
        let columns = self.screen.setup.columns;
        let fold = |line: String| {
            if line.len() > columns {
                text::wrap("", &line, columns)
            } else {
                vec![line]
            }
        };
        lines.into_iter().flat_map(fold).collect()
    }

    fn print_rows(&mut self, rows: &[String]) {
        self.screen.make_room(rows.len());
        for row in rows {
            self.screen.print(row);
            self.loopback
                .remember(&String::from_utf8_lossy(&self.screen.encode(row)));
        }
    }
}
