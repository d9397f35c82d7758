//! The terminals on one link: a dumb one in plain text or, once a relay is heard, a daisy chain.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use super::place::{Face, Place};
use crate::contract::SeatId;
use crate::host::live::channels::{Report, Show};
use crate::serial::chain::{self, Greeting, Head, SILENCE, Screen, TICK};
use crate::serial::terminal::{self, Profile, SmartTerminal, Terminal};

/// A PORT n RESET that is waiting for its terminal to join again.
struct Reset {
    hop: u8,
    asker: SeatId,
    give_up: Instant,
}

/// Every terminal on a link, each named by its hop. In plain text there is only hop 0.
pub(super) struct Terminals {
    /// Describes a terminal that is plugged straight into the link.
    profile: Profile,
    head: Head,
    places: BTreeMap<u8, Place>,
    resets: Vec<Reset>,
    /// The hops whose wipe may not have arrived. Each is wiped again when its terminal reconnects.
    unwiped: BTreeSet<u8>,
    /// Reports for the sim thread, each with its terminal's hop.
    pub reports: Vec<(u8, Report)>,
}

impl Terminals {
    /// A link in plain text, with `terminal` on it.
    pub(super) fn new(terminal: Terminal, now: Instant) -> Self {
        let profile = terminal.profile();
        Self {
            profile,
            head: Head::new(profile.char_time),
            places: [(0, Place::new(Face::Dumb(terminal.into()), now))].into(),
            resets: Vec::new(),
            unwiped: BTreeSet::new(),
            reports: Vec::new(),
        }
    }

    /// Whether the link carries frames, and so must be ticked.
    pub(super) fn is_chain(&self) -> bool {
        self.head.hears_relay()
    }

    /// Takes bytes from the link. `shown` is whether its user has already seen them.
    pub(super) fn receive(&mut self, bytes: &[u8], shown: bool, now: Instant) {
        let mask = if self.profile.seven_bit { 0x7f } else { 0xff };
        let bytes: Vec<_> = bytes.iter().map(|byte| byte & mask).collect();
        let events = self.head.receive(now, &bytes);
        self.follow(events, shown, now);
    }

    /// Stops or allows the echo of a dumb terminal that is plugged straight into the link.
    pub(super) fn forbid_echo(&mut self, forbidden: bool) {
        if let Some(Face::Dumb(terminal)) = self.places.get_mut(&0).map(|place| &mut place.face) {
            terminal.forbid_echo(forbidden);
        }
    }

    pub(super) fn tick(&mut self, now: Instant) {
        self.places.values_mut().for_each(|place| place.tick(now));
        let events = self.head.tick(now);
        self.follow(events, false, now);
        for Reset { hop, asker, .. } in self.resets.extract_if(.., |reset| reset.give_up <= now) {
            let news = [(hop, Report::Left), (hop, Report::WasReset(asker))];
            self.reports.extend(news);
        }
    }

    /// Goes back to plain text, because the link has closed or has just opened.
    pub(super) fn restart(&mut self, now: Instant) {
        let events = self.head.unplug();
        self.follow(events, false, now);
        self.places.values_mut().for_each(Place::restart);
        self.wipe_if_owed(0, now);
    }

    /// When the next timer expires.
    pub(super) fn next_timer(&self, now: Instant) -> Option<Instant> {
        let timers = self.places.values().filter_map(Place::next_timer);
        timers.chain(self.is_chain().then(|| now + TICK)).min()
    }

    /// Text for a disconnected terminal is dropped, but a wipe is kept until the terminal returns.
    pub(super) fn show(&mut self, hop: u8, show: Show, now: Instant) {
        if matches!(show, Show::Wipe) {
            self.unwiped.insert(hop);
            return self.wipe_if_owed(hop, now);
        }
        let begins = matches!(show, Show::Begin);
        if let Some(place) = self.places.get_mut(&hop) {
            place.show(show, now);
        }
        if begins {
            self.wipe_if_owed(hop, now);
        }
    }

    /// Makes a chained terminal start a new session. Returns false if there is none at `hop`.
    pub(super) fn reset(&mut self, hop: u8, asker: SeatId, now: Instant) -> bool {
        let is_there = self.head.reset(hop) || self.is_resetting(hop);
        if is_there {
            self.places.remove(&hop);
            self.resets.push(Reset {
                hop,
                asker,
                give_up: now + SILENCE,
            });
        }
        is_there
    }

    /// Moves waiting text into the chain's sessions, as far as they have room.
    pub(super) fn fill(&mut self, now: Instant) {
        for (&hop, place) in &mut self.places {
            if let room @ 1.. = self.head.room(hop) {
                let text = place.take_output(room, self.head.panel_room(hop), now);
                self.head.write(hop, &text);
            }
        }
    }

    pub(super) fn has_output(&self, now: Instant) -> bool {
        match self.places.get(&0).map(|place| &place.face) {
            Some(Face::Dumb(terminal)) if !self.is_chain() => terminal.has_output(),
            _ => self.head.has_output(now),
        }
    }

    /// The next bytes for the link: at most `room` of plain text, or of a frame.
    pub(super) fn take_output(&mut self, room: usize, now: Instant) -> Vec<u8> {
        match self.places.get_mut(&0) {
            Some(place) if !self.head.hears_relay() => place.take_output(room, room, now),
            _ => self.head.transmit(now, room),
        }
    }

    /// Whether nothing is waiting to be sent or acknowledged, or for an XON.
    pub(super) fn is_drained(&self, now: Instant) -> bool {
        let is_held = self.places.values().any(Place::is_held);
        !self.has_output(now) && !is_held && self.head.is_drained()
    }

    pub(super) fn watch_for_stalls(&mut self, link_stalled: Option<Instant>, now: Instant) {
        for (&hop, place) in &mut self.places {
            let since = link_stalled.or(self.head.stalled_since(now, hop));
            let report = place.note_blocked(since, now);
            self.reports.extend(report.map(|report| (hop, report)));
        }
    }

    /// Prepares for shutdown. A pending wipe overrides XOFF, since there is no later chance to send it.
    pub(super) fn take_leave(&mut self) {
        for (hop, place) in &mut self.places {
            if let Face::Dumb(terminal) = &mut place.face {
                terminal.take_leave();
                if self.unwiped.contains(hop) {
                    terminal.release();
                }
            }
        }
    }

    fn wipe_if_owed(&mut self, hop: u8, now: Instant) {
        if self.unwiped.contains(&hop)
            && let Some(place) = self.places.get_mut(&hop)
        {
            place.show(Show::Wipe, now);
            // A smart terminal needs no cancel: it keeps reading, and the wipe clears what it has read.
            match place.face {
                Face::Dumb(_) => self.head.cancel(hop),
                Face::Smart(_) => self.head.forget(hop),
            }
        }
    }

    /// Whether everything queued for the terminal at `hop` has been sent to it.
    fn is_up_to_date(&self, hop: u8, now: Instant) -> bool {
        let is_taking = |place: &Place| place.is_known && !place.is_stalled();
        self.places.get(&hop).is_some_and(is_taking)
            && match self.is_chain() {
                true => self.head.has_delivered(hop),
                false => !self.has_output(now),
            }
    }

    fn follow(&mut self, events: Vec<chain::Event>, shown: bool, now: Instant) {
        for event in events {
            match event {
                chain::Event::Plain(keys) => self.type_at(0, &keys, shown, now),
                chain::Event::Typed(hop, keys) => self.type_at(hop, &keys, false, now),
                chain::Event::RelayHeard => self.places.clear(),
                chain::Event::RelayGone => {
                    self.resets.iter_mut().for_each(|reset| reset.give_up = now);
                    self.tick(now);
                    self.join(0, Screen::Dumb.into(), self.profile, now);
                }
                // The last relay deals with a dumb terminal's parity and its XOFF.
                chain::Event::Joined(hop, kind) => self.join(hop, kind, Profile::default(), now),
                chain::Event::Left(hop) => {
                    self.places.remove(&hop);
                    self.reports.push((hop, Report::Left));
                }
            }
        }
    }

    fn join(&mut self, hop: u8, greeting: Greeting, profile: Profile, now: Instant) {
        let face = match greeting.screen {
            Screen::Dumb => Face::Dumb(Terminal::new(profile).into()),
            Screen::Smart => Face::Smart(SmartTerminal::new(greeting).into()),
        };
        let mut place = Place::new(face, now);
        place.is_known = false;
        place.restart();
        self.places.insert(hop, place);
        self.reports.push((hop, Report::Joined(greeting)));
        let done = self.resets.extract_if(.., |reset| reset.hop == hop);
        self.reports
            .extend(done.map(|reset| (hop, Report::WasReset(reset.asker))));
    }

    fn type_at(&mut self, hop: u8, keys: &[u8], shown: bool, now: Instant) {
        let was_up_to_date = self.is_up_to_date(hop, now);
        let Some(place) = self.places.get_mut(&hop) else {
            return;
        };
        let events = place.receive(keys, shown, now);
        // A wipe counts as delivered only once a whole line is typed, which proves a terminal is there.
        let is_line = |event| matches!(event, &terminal::Event::Line(_));
        if was_up_to_date && events.iter().any(is_line) {
            self.unwiped.remove(&hop);
        }
        let heard = place.note_heard(now).into_iter();
        let reports = heard.chain(events.into_iter().map(Report::from));
        self.reports.extend(reports.map(|report| (hop, report)));
    }

    fn is_resetting(&self, hop: u8) -> bool {
        self.resets.iter().any(|reset| reset.hop == hop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::{Message, Tone};
    use crate::serial::chain::{Relay, Tag};

    #[test]
    fn a_wipe_for_a_terminal_that_is_cut_off_comes_before_its_greeting() {
        let mut now = Instant::now();
        let mut terminals = Terminals::new(Terminal::new(Profile::default()), now);
        terminals.show(0, Show::Wipe, now);
        let (mut relay, mut tags) = (Relay::new(now, 0, false), Vec::new());
        for _ in 0..100 {
            now += TICK;
            terminals.receive(&relay.transmit_up(now), false, now);
            let reports = std::mem::take(&mut terminals.reports);
            if matches!(reports[..], [(0, Report::Joined(_))]) {
                terminals.show(0, Show::Begin, now);
                terminals.show(0, Show::Message(Message::new(Tone::Reply, "Hello")), now);
            }
            terminals.fill(now);
            relay.receive_up(now, &terminals.take_output(usize::MAX, now));
            tags.extend(relay.read_lines().into_iter().map(|line| line.tag));
        }
        assert_eq!(tags, [Tag::Wipe, Tag::Reply]);
    }
}
