//! Text waiting for a terminal that is slow, stopped or away.
//!
//! Replies and notices have separate queues, or "lanes". They are sent in arrival order until the
//! terminal lags. Then the lanes alternate, so that neither long reports nor battle notices starve the
//! other. A lane that overflows drops its oldest whole messages, and the officer is told.

use std::collections::VecDeque;
use std::time::Duration;

use crate::contract::{Message, Parity, Tone};

/// The bytes that each lane may hold.
const CAPACITY: usize = 64 * 1024;

/// A lane's capacity from an overflow until it next empties. It is small so that a terminal so far
/// behind catches up quickly.
const CAPACITY_AFTER_OVERFLOW: usize = 4 * 1024;

/// What a line costs beyond its text, so that empty ones count too.
const LINE_OVERHEAD: usize = 8;

/// Text that has waited this long means that the terminal is lagging.
const LAG: Duration = Duration::from_secs(4);

pub(super) enum Item {
    /// Enter was pressed, with this on the input row; `None` if the host is not echoing.
    Entered(Option<String>),
    /// Enter was pressed on a password that the terminal echoed locally, in a row this wide.
    Exposed(usize),
    /// The lines of one message.
    Text(Tone, Vec<String>),
    /// Lines for a terminal that seems to need this parity.
    InParity(Parity, Vec<String>),
}

impl Item {
    fn lines(&self) -> &[String] {
        match self {
            Self::Entered(row) => row.as_slice(),
            Self::Exposed(_) => &[],
            Self::Text(_, lines) | Self::InParity(_, lines) => lines,
        }
    }

    fn size(&self) -> usize {
        let sizes = self.lines().iter().map(|line| line.len() + LINE_OVERHEAD);
        sizes.sum::<usize>().max(LINE_OVERHEAD)
    }
}

struct Entry {
    item: Item,
    number: u64,
    queued_at: Duration,
}

#[derive(Default)]
struct Lane {
    entries: VecDeque<Entry>,
    size: usize,
    overflowed: bool,
}

impl Lane {
    /// Adds an entry, however large, and returns how many older lines were dropped.
    fn push(&mut self, entry: Entry) -> usize {
        self.overflowed = !self.entries.is_empty() && (self.overflowed || self.size > CAPACITY);
        let lost = match self.overflowed {
            true => self.shrink(CAPACITY_AFTER_OVERFLOW),
            false => 0,
        };
        self.size += entry.item.size();
        self.entries.push_back(entry);
        lost
    }

    fn shrink(&mut self, size: usize) -> usize {
        let mut lost = 0;
        while self.size > size {
            lost += self.pop().map_or(0, |item| item.lines().len());
        }
        lost
    }

    fn pop(&mut self) -> Option<Item> {
        let item = self.entries.pop_front()?.item;
        self.size -= item.size();
        Some(item)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Sent {
    #[default]
    Reply,
    Notice,
}

#[derive(Default)]
pub(super) struct Outbox {
    replies: Lane,
    notices: Lane,
    count: u64,
    last: Sent,
    /// Lines dropped that the officer has not yet been told of.
    lost: usize,
    just_told: bool,
}

impl Outbox {
    pub(super) fn is_empty(&self) -> bool {
        self.replies.entries.is_empty() && self.notices.entries.is_empty() && self.lost == 0
    }

    pub(super) fn say(&mut self, message: &Message, columns: usize, now: Duration) {
        self.push(
            Item::Text(message.tone, message.lines_in(columns)),
            message.tone,
            now,
        );
    }

    pub(super) fn push(&mut self, item: Item, tone: Tone, queued_at: Duration) {
        let lane = match tone {
            Tone::Reply | Tone::Refusal => &mut self.replies,
            Tone::Notice | Tone::Alert | Tone::Alarm => &mut self.notices,
        };
        self.count += 1;
        self.lost += lane.push(Entry {
            item,
            number: self.count,
            queued_at,
        });
    }

    pub(super) fn pop(&mut self, now: Duration) -> Option<Item> {
        // Never send two loss notices in a row, or a steady overflow would crowd out the text itself.
        if self.lost > 0 && !std::mem::replace(&mut self.just_told, true) {
            let lines = loss_notice(std::mem::take(&mut self.lost));
            return Some(Item::Text(Tone::Notice, lines));
        }
        self.just_told = false;
        self.last = match (self.replies.entries.front(), self.notices.entries.front()) {
            (None, None) if self.lost > 0 => return self.pop(now),
            (Some(reply), Some(notice)) => {
                let lagging = reply.queued_at.min(notice.queued_at) + LAG <= now;
                match (lagging, self.last) {
                    (true, Sent::Reply) => Sent::Notice,
                    (false, _) if notice.number < reply.number => Sent::Notice,
                    _ => Sent::Reply,
                }
            }
            (None, Some(_)) => Sent::Notice,
            (_, None) => Sent::Reply,
        };
        match self.last {
            Sent::Reply => self.replies.pop(),
            Sent::Notice => self.notices.pop(),
        }
    }

    pub(super) fn has_notice(&self) -> bool {
        !self.notices.entries.is_empty()
    }

    pub(super) fn pop_notice(&mut self) -> Option<Item> {
        self.notices.pop()
    }

    /// Counts lines that were dropped before they got here.
    pub(super) fn add_lost(&mut self, lines: usize) {
        self.lost += lines;
    }

    /// Drops the replies that are waiting, if the terminal is lagging behind them.
    pub(super) fn drop_late_replies(&mut self, now: Duration) {
        let oldest = self.replies.entries.front();
        if oldest.is_some_and(|entry| entry.queued_at + LAG / 4 <= now) {
            self.lost += self.replies.shrink(0);
        }
    }

    pub(super) fn drop_all(&mut self) {
        self.lost += self.replies.shrink(0) + self.notices.shrink(0);
    }
}

fn loss_notice(lines: usize) -> Vec<String> {
    let text = match lines {
        1 => "1 line of text for this terminal was dropped.".to_owned(),
        _ => format!("{lines} lines of text for this terminal were dropped."),
    };
    Message::new(Tone::Notice, text).lines()
}
