//! What a terminal does with the bytes it receives.
//!
//! A noise byte may be a corrupted key, so it marks the line as damaged, and the line is refused at
//! Enter. A burst with too much noise to be typing is "garbage", as from a terminal being switched on.
//! Garbage is discarded whole, and damages the line only if something had already been typed.

use std::time::Duration;

use super::editor::Line;
use super::keys::Key;
use super::outbox::Item;
use super::rescue::Rescued;
use super::{Event, Terminal, Trouble};
use crate::common::text;
use crate::contract::{Message, Switched, TermSettings, Tone};

use crate::serial::chain::Hold;

/// A silence this long ends a burst.
pub(super) const PAUSE: Duration = Duration::from_millis(80);

/// More unused control codes than this in one burst count as noise rather than typing mistakes.
const STRAYS_ALLOWED: usize = 2;

/// This many bytes that no keyboard sends make a burst garbage. Characters that the port reports
/// as damaged do not count, because each may have been a key.
const GARBAGE: usize = 4;

const DAMAGED_LINE: &str = "That line held noise, or text that is not UTF-8. Type it again.";

const TAKEN_FOR_DOWN: &str = "That key was taken for Down, so the line has not run. If it was Enter, press Ctrl-C and type again.";

/// Input that has arrived without a pause.
#[derive(Default)]
pub(super) struct Burst {
    last_byte_at: Duration,
    /// The line as it stood before the burst, or after the burst's last Enter.
    before: Line,
    strays: usize,
    /// How many of its bytes no keyboard sends.
    rubbish: usize,
    /// It has held noise of any kind.
    noisy: bool,
    /// A line in this burst has been refused. Garbage gets only one refusal.
    refused: bool,
}

impl Burst {
    fn is_garbage(&self) -> bool {
        self.rubbish >= GARBAGE
    }
}

impl Terminal {
    /// Takes bytes from the wire.
    pub fn receive(&mut self, bytes: &[u8], now: Duration) -> Vec<Event> {
        let mut events = Vec::new();
        for &byte in bytes {
            let mask = if self.profile.seven_bit { 0x7f } else { 0xff };
            self.receive_byte(byte & mask, now, &mut events);
        }
        if let Some(trouble) = self.diagnosis.verdict() {
            self.report(trouble, now, &mut events);
        }
        events
    }

    /// Takes bytes that the far end has already shown to its user, and so must not be echoed.
    pub fn receive_shown(&mut self, bytes: &[u8], now: Duration) -> Vec<Event> {
        let typed_here = !self.editor.line.text().is_empty();
        let echo = self.screen.setup.echo;
        self.screen.setup.echo = echo && typed_here;
        let events = self.receive(bytes, now);
        self.screen.setup.echo = echo;
        events
    }

    /// The line without any garbage that is still arriving.
    pub(super) fn trusted_line(&self) -> &Line {
        if self.is_garbled() {
            &self.burst.before
        } else {
            &self.editor.line
        }
    }

    /// Forgets all that the last user typed.
    pub(super) fn forget_typing(&mut self) {
        self.editor.forget();
        if !self.secrecy.is_ahead() {
            self.discard_line();
        }
        self.burst.before = Line::default();
    }

    /// Whether garbage has fallen within the present line.
    fn is_garbled(&self) -> bool {
        self.burst.is_garbage() && self.editor.line.is_damaged()
    }

    fn receive_byte(&mut self, byte: u8, now: Duration, events: &mut Vec<Event>) {
        let rescued = self.rescue.observe(byte, &self.screen.setup.types);
        let byte = self.strip_parity(byte);
        self.loopback.observe(byte, now);
        if self.loopback.is_looped() {
            return;
        }

        let since_last = now.saturating_sub(self.burst.last_byte_at);
        let char_time = self.profile.char_time.max(self.screen.setup.char_time());
        let gap = since_last.saturating_sub(char_time * 2);
        if self.keys.cut_short_by(byte, gap >= PAUSE) {
            self.hear_noise(Key::Noise);
        }
        if gap >= PAUSE {
            self.start_burst();
        }
        self.burst.last_byte_at = now;

        let keys = self.decode(byte, gap);
        let is_understood = keys.last() == Some(&Key::Enter) && !self.editor.line.is_damaged();
        match rescued.filter(|_| !is_understood) {
            Some(rescued) => self.enter_rescued(rescued, now, events),
            None => keys
                .into_iter()
                .for_each(|key| self.press(key, now, events)),
        }
    }

    fn enter_rescued(&mut self, (line, parity): Rescued, now: Duration, events: &mut Vec<Event>) {
        if let Some(parity) = parity {
            let parity = Some(Switched::To(parity));
            events.push(Event::Found(TermSettings {
                parity,
                ..TermSettings::default()
            }));
        }
        self.keys.reset();
        self.own_keys.abandon();
        self.release();
        self.burst = Burst {
            last_byte_at: now,
            ..Burst::default()
        };
        self.editor.take();
        self.editor.line.push(&line);
        self.enter(now, events);
    }

    fn start_burst(&mut self) {
        let last = std::mem::take(&mut self.burst);
        if last.noisy {
            self.keys.reset();
            self.own_keys.abandon();
            self.release();
        }
        if last.is_garbage() {
            self.editor.line = last.before;
        }
        self.burst.before = self.editor.line.clone();
    }

    fn press(&mut self, key: Key, now: Duration, events: &mut Vec<Event>) {
        self.hold.note_key(now);
        match key {
            Key::Enter | Key::Char(' ') | Key::NextPage
                if self.is_pausing() && !self.burst.noisy =>
            {
                self.pager.turn()
            }
            Key::Enter => self.enter(now, events),
            Key::Xoff if self.obeys_xoff() && !self.burst.is_garbage() => self.hold = Hold::Held,
            Key::Xon | Key::Xoff => self.release(),
            Key::Noise | Key::Spike | Key::Damaged => self.hear_noise(key),
            Key::Stray => {
                self.burst.strays = self.burst.strays.saturating_add(1);
                if self.burst.strays > STRAYS_ALLOWED {
                    self.hear_noise(key);
                }
            }
            _ if self.is_garbled() => {}
            // Noise must not cancel orders, or recall an old command that more noise could then enter.
            Key::Interrupt
            | Key::Retype
            | Key::Redraw
            | Key::Up
            | Key::Down
            | Key::LineFeed
            | Key::NextPage
            | Key::Answer
                if self.burst.noisy => {}
            Key::Ignored => {}
            // The tail of a damaged character can look like Delete.
            Key::Erase if self.burst.noisy && self.editor.line.is_damaged() => {}
            Key::Interrupt => self.interrupt(now, events),
            Key::Redraw if self.screen.text_rows().is_some() => self.redraw_due = true,
            Key::Retype | Key::Redraw => self.outbox.push(Item::Entered(None), Tone::Reply, now),
            Key::Tab | Key::NextPage if self.screen.text_rows().is_some() => {
                events.push(Event::NextPage)
            }
            Key::Answer => {
                let kind = self.screen.setup.types.answering(&self.keys.sequence);
                events.extend(kind.map(|kind| {
                    Event::Found(TermSettings {
                        kind: Some(kind.name.clone()),
                        ..TermSettings::default()
                    })
                }));
            }
            Key::LineFeed if !std::mem::replace(&mut self.has_explained_down, true) => {
                self.refuse(TAKEN_FOR_DOWN.to_owned(), now)
            }
            edit => self.edit(edit),
        }
    }

    fn edit(&mut self, key: Key) {
        self.prompting = true;
        let line = &mut self.editor.line;
        match key {
            Key::Char(c @ ' '..='~') => line.push(c.encode_utf8(&mut [0])),
            Key::Char(c) => line.push(&text::printable(c.encode_utf8(&mut [0; 4]))),
            Key::Tab => line.push(" "),
            Key::Erase => line.erase(),
            Key::EraseWord => line.erase_word(),
            Key::EraseLine => drop(self.editor.take()),
            Key::Up => self.editor.recall_older(),
            Key::Down => self.editor.recall_newer(),
            _ => {}
        }
    }

    fn hear_noise(&mut self, key: Key) {
        self.diagnosis.count_noise();
        self.burst.noisy = true;
        self.burst.rubbish = self
            .burst
            .rubbish
            .saturating_add((key != Key::Damaged).into());
        let may_be_a_key = match key {
            Key::Stray => false,
            Key::Spike => !self.editor.line.text().is_empty(),
            _ => true,
        };
        if may_be_a_key {
            self.editor.line.damage();
        }
        if self.burst.is_garbage() && !self.burst.before.text().is_empty() {
            self.burst.before.damage();
        }
        // The noise may have been a corrupted XON, or the XOFF may itself have been noise.
        self.release();
    }

    fn enter(&mut self, now: Duration, events: &mut Vec<Event>) {
        self.loopback
            .end_line(&String::from_utf8_lossy(&self.screen.encode(&self.prompt)));
        if self.loopback.is_looped() {
            self.discard_line();
            self.prompting = true;
            return self.report(Trouble::Looped, now, events);
        }
        if self.burst.noisy {
            self.release();
        }
        if self.editor.line.is_damaged() {
            return self.refuse_damaged(now);
        }
        let line = self.finish_row("", now);
        if line.is_too_long() {
            return self.refuse(super::too_long(), now);
        }
        if !self.burst.noisy {
            self.diagnosis.forget();
        }
        if self.secrecy.enter(line.text()) && !self.burst.noisy {
            self.editor.remember(&line);
        }
        events.push(Event::Line(line.text().to_owned()));
    }

    fn refuse_damaged(&mut self, now: Duration) {
        if std::mem::replace(&mut self.burst.refused, true) && self.burst.is_garbage() {
            self.discard_line();
        } else {
            self.finish_row("", now);
            self.refuse(DAMAGED_LINE.to_owned(), now);
        }
    }

    fn interrupt(&mut self, now: Duration, events: &mut Vec<Event>) {
        self.outbox.drop_late_replies(now);
        self.pager.take_rest();
        self.ends_lines_with_return = false;
        self.finish_row("^C", now);
        self.secrecy.interrupt();
        self.prompting = true;
        self.release();
        events.push(Event::Interrupt);
    }

    /// Leaves the line on the screen with `mark` after it, and takes it.
    fn finish_row(&mut self, mark: &str, now: Duration) -> Line {
        self.prompting = true;
        let typed = self.editor.line.text();
        let item = match self.screen.setup.echo {
            true => Item::Entered(Some(self.input_row() + mark)),
            false if self.secrecy.shown(typed) == typed => Item::Entered(None),
            false => Item::Exposed(self.prompt.len() + typed.len()),
        };
        self.outbox.push(item, Tone::Reply, now);
        self.pager.is_hurried |= self.pager.is_paused();
        self.prompting = false;
        self.discard_line()
    }

    pub(super) fn discard_line(&mut self) -> Line {
        self.burst.before = Line::default();
        self.editor.take()
    }

    fn report(&mut self, trouble: Trouble, now: Duration, events: &mut Vec<Event>) {
        if self.diagnosis.is_news(trouble, now) {
            if let Trouble::WrongParity(parity) = trouble {
                let hint = format!(
                    "This terminal seems to send parity. Type TERM PARITY {}",
                    parity.name()
                );
                let lines = Message::new(Tone::Refusal, hint).lines_in(self.screen.setup.columns);
                self.outbox
                    .push(Item::InParity(parity, lines), Tone::Reply, now);
            }
            events.push(Event::Trouble(trouble));
        }
    }
}
