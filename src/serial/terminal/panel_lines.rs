//! The lines that work a smart terminal's panel. `wiring/chain-protocol.md` has their format.

use std::sync::Arc;
use std::time::Duration;

use super::painter::Painter;
use crate::contract::panel::Panel;
use crate::serial::chain::{Line, Tag};
use crate::serial::types::{Code, Codes};

/// The longest that one step can be is nine characters, and a line has at most 79.
const FULL_LINE: usize = 70;

#[derive(Default)]
pub(super) struct PanelLines {
    wanted: Option<Arc<Panel>>,
    /// Set while the terminal has rows set aside.
    painter: Option<Painter>,
}

impl PanelLines {
    pub(super) fn set(&mut self, panel: Option<Arc<Panel>>) {
        self.wanted = panel;
        if let (Some(panel), Some(painter)) = (&self.wanted, &mut self.painter) {
            let mut full_width = Panel::new(crate::common::text::COLUMNS, Panel::ROWS);
            full_width.paste(0, 0, panel);
            painter.want(&full_width, |character| match character {
                b'`' => b'\'',
                b'{' => b'(',
                other => other,
            });
        }
    }

    /// Starts again from a blank panel.
    pub(super) fn redraw(&mut self) {
        self.painter.take_if(|_| self.wanted.is_some());
    }

    pub(super) fn next_line(&mut self) -> Option<Line> {
        let Some(painter) = self.painter.as_mut().filter(|_| self.wanted.is_some()) else {
            return self.resize();
        };
        let mut text = Vec::new();
        while text.len() < FULL_LINE
            && let Some(step) = painter.step()
        {
            text.extend(step);
        }
        (!text.is_empty()).then(|| Line::new(Tag::Instruments, String::from_utf8_lossy(&text)))
    }

    fn resize(&mut self) -> Option<Line> {
        if self.wanted.is_none() {
            return self.painter.take().map(|_| Line::new(Tag::View, " "));
        }
        let codes = Codes {
            origin: b' ',
            r#move: Code::of("`%c%c"),
            r#return: Code::default(),
            plain: Code::of("{0"),
            colour: Code::of("{%d"),
            reverse: Code::of("{8"),
            ..Codes::default()
        };
        self.painter = Some(Painter::new(codes, Duration::ZERO));
        self.set(self.wanted.clone());
        Some(Line::new(Tag::View, char::from(b' ' + Panel::ROWS as u8)))
    }
}
