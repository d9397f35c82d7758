//! The GM's window. Its commands are given at the host's own console, as if they had been typed there.

use std::collections::VecDeque;

use super::Dispatcher;
use crate::common::text;
use crate::contract::{Answer, Input, Message, SeatId, Tone};
use crate::host::live::channels::Event;
use crate::media::display::{self, Command, GmNews, Remote};

/// How many of the desk's lines the window is sent, and how many of any one message.
const DESK_LINES: usize = 7;
const MESSAGE_LINES: usize = 6;

pub(super) struct GmWindow {
    remote: Remote,
    desk: VecDeque<String>,
}

impl GmWindow {
    /// Copies the start of something that the console is told.
    pub(super) fn overhear(&mut self, message: &Message) {
        let mark = if message.tone == Tone::Refusal {
            "? "
        } else {
            ""
        };
        for line in message.lines().iter().take(MESSAGE_LINES) {
            self.note(format!("{mark}{line}"));
        }
    }

    fn note(&mut self, line: String) {
        self.desk.push_back(line);
        self.desk
            .drain(..self.desk.len().saturating_sub(DESK_LINES));
    }
}

impl Dispatcher {
    pub(in crate::host::live) fn open_gm_window(&mut self) -> Answer {
        if self.gm_window.is_some() {
            return Answer::Done("The GM's window is open already.".to_owned());
        }
        if self.game.overview().is_none() {
            return Answer::Failed("Only a mission has a GM's window.".to_owned());
        }
        let events = self.events.clone();
        let remote = display::open_gm_window(move |news| drop(events.send(Event::GmWindow(news))));
        self.gm_window = Some(GmWindow {
            remote,
            desk: VecDeque::new(),
        });
        Answer::Done("Opening the GM's window.".to_owned())
    }

    pub(super) fn hear_gm_window(&mut self, news: GmNews) {
        match news {
            GmNews::Typed(line) => {
                let line = text::printable(&line);
                self.say(SeatId::CONSOLE, Tone::Notice, &format!("Window> {line}"));
                if let Some(window) = &mut self.gm_window {
                    window.note(format!("> {line}"));
                }
                self.inputs.push_back(Input::Line(SeatId::CONSOLE, line));
            }
            GmNews::Opened => self.inputs.push_back(Input::Trouble(
                "The GM's window is open. Keep it off the projector.".to_owned(),
            )),
            GmNews::Gone(why) => {
                self.gm_window = None;
                self.tell_gm(why);
            }
        }
    }

    pub(super) fn redraw_gm_window(&self) {
        if let Some(window) = &self.gm_window
            && let Some(mut overview) = self.game.overview()
        {
            overview.desk = window.desk.iter().cloned().collect();
            window.remote.send(Command::Show(vec![overview.into()]));
        }
    }
}
