//! The host's end of a cable, which speaks plain text until it hears a relay.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::frame::{Frame, Kind};
use super::lane::{Lane, Need};
use super::neighbour::Neighbour;
use super::outgoing::Outgoing;
use super::{Greeting, MAX_TERMINALS};

const FULL_CHAIN: &str = "A chain carries eight terminals. Plug this one into another port.";
const WRONG_VERSION: &str = "The host speaks version 1 of the chain protocol. Use its terminal.";

/// A terminal that has asked for no text for this long is stalled, rather than slow.
const STALL: Duration = Duration::from_secs(10);

/// The text that a frame may be cut to if the last was cut too, so that fast typing starves nobody.
const LEAST_AFTER_A_CUT: usize = 32;

/// Something that happened on a cable. A terminal is named by its hop: 0 is the nearest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Bytes that came while no relay was there: a dumb terminal's typing.
    Plain(Vec<u8>),
    /// A relay is there. From now on only [`Head::transmit`] may write to the cable.
    RelayHeard,
    /// The relay has gone, so plain text is allowed again. Comes after each terminal's [`Event::Left`].
    RelayGone,
    /// A terminal has joined.
    Joined(u8, Greeting),
    /// A terminal sent keys.
    Typed(u8, Vec<u8>),
    /// A terminal has gone, or is about to join afresh.
    Left(u8),
}

/// The host's end of a cable.
#[derive(Debug)]
pub struct Head {
    neighbour: Neighbour,
    lanes: BTreeMap<u8, Lane>,
    /// Sessions that have been accepted but not yet used. The hop's old lane stays until the new session
    /// is used, so an open frame with a corrupted hop cannot disconnect anybody.
    offers: BTreeMap<u8, (u8, Greeting)>,
    /// Pending accept, reset and deny frames: at most one per hop.
    replies: BTreeMap<u8, Frame>,
    /// How long to wait for an acknowledgement.
    patience: Duration,
    outgoing: Option<Outgoing>,
    /// Whether the last frame of bulk text was cut short.
    was_cut: bool,
    /// How much the last lane to send bulk text had been served. A lane that has been idle starts from here.
    pace: usize,
    /// The hops that have sent a short frame out of turn since then. Each may do so once.
    jumped: Vec<u8>,
}

impl Head {
    /// The end of a cable that takes `char_time` to send a character.
    pub fn new(char_time: Duration) -> Self {
        Self {
            neighbour: Neighbour::new(),
            lanes: BTreeMap::new(),
            offers: BTreeMap::new(),
            replies: BTreeMap::new(),
            patience: Duration::from_millis(250) + char_time * 200,
            outgoing: None,
            was_cut: false,
            pace: 0,
            jumped: Vec::new(),
        }
    }

    /// Whether a relay is at the other end.
    pub fn hears_relay(&self) -> bool {
        self.neighbour.is_relay()
    }

    /// Takes bytes from the cable.
    pub fn receive(&mut self, now: Instant, bytes: &[u8]) -> Vec<Event> {
        let mut events = Vec::new();
        let mut plain = Vec::new();
        for &byte in bytes {
            let was_plain = !self.hears_relay();
            if let Some(frame) = self.neighbour.hear(now, byte) {
                if was_plain {
                    plain.clear();
                    events.push(Event::RelayHeard);
                }
                self.take_frame(now, &frame, &mut events);
            } else if was_plain {
                plain.push(byte);
            }
        }
        if !plain.is_empty() {
            events.push(Event::Plain(plain));
        }
        events
    }

    /// Runs the retransmission and silence timeouts.
    pub fn tick(&mut self, now: Instant) -> Vec<Event> {
        if self.neighbour.has_lapsed(now) {
            return self.unplug();
        }
        let mut events = Vec::new();
        self.lanes.retain(|&hop, lane| {
            lane.retry(now, self.patience);
            let lapsed = lane.has_lapsed(now);
            events.extend(lapsed.then_some(Event::Left(hop)));
            !lapsed
        });
        events
    }

    /// Ends every session at once, for when the cable is known to be gone.
    pub fn unplug(&mut self) -> Vec<Event> {
        let mut events = self.cut_at(0);
        events.extend(self.hears_relay().then_some(Event::RelayGone));
        self.neighbour.forget();
        self.outgoing = None;
        self.offers.clear();
        self.replies.clear();
        events
    }

    /// Makes one terminal drop its buffers and start a new session, without affecting the others.
    /// Returns false if there is no terminal at `hop`.
    pub fn reset(&mut self, hop: u8) -> bool {
        let lane = self.lanes.remove(&hop);
        let reset = lane.map(|lane| Frame::empty(hop, Kind::Reset, lane.session));
        reset.map(|frame| self.reply(frame)).is_some()
    }

    /// How much text the terminal at `hop` can be given now.
    pub fn room(&self, hop: u8) -> usize {
        self.lanes.get(&hop).map_or(0, Lane::room)
    }

    /// How much of that room may go to a panel. It is less, since typing has to wait behind it.
    pub fn panel_room(&self, hop: u8) -> usize {
        self.lanes.get(&hop).map_or(0, Lane::panel_room)
    }

    /// Queues text for the terminal at `hop`, which should be no more than [`Head::room`].
    pub fn write(&mut self, hop: u8, text: &[u8]) {
        if let Some(lane) = self.lanes.get_mut(&hop) {
            lane.write(text);
        }
    }

    /// Cancels the text that the dumb terminal at `hop` has been sent but has not yet shown, and
    /// has it forget the rest.
    pub fn cancel(&mut self, hop: u8) {
        if let Some(lane) = self.lanes.get_mut(&hop) {
            lane.cancel();
        }
    }

    /// Has the terminal at `hop` forget the text that it has been sent, since it is changing hands.
    pub fn forget(&mut self, hop: u8) {
        self.lanes.get_mut(&hop).into_iter().for_each(Lane::forget);
    }

    /// Whether the terminal at `hop` is there, and has had all the text that was queued for it.
    pub fn has_delivered(&self, hop: u8) -> bool {
        self.lanes.get(&hop).is_some_and(Lane::is_drained)
    }

    /// Whether all the text that was queued has arrived.
    pub fn is_drained(&self) -> bool {
        self.lanes.values().all(Lane::is_drained)
    }

    /// When the terminal at `hop` stopped accepting text, as with XOFF, if it has been stopped for long.
    pub fn stalled_since(&self, now: Instant, hop: u8) -> Option<Instant> {
        let since = self.lanes.get(&hop).and_then(Lane::waiting_since);
        since.filter(|&since| now - since >= STALL)
    }

    /// Whether [`Head::transmit`] has anything to give.
    pub fn has_output(&self, now: Instant) -> bool {
        self.neighbour.is_owed_xon(now)
            || self.outgoing.is_some()
            || !self.replies.is_empty()
            || self.lanes.values().any(|lane| lane.need().is_some())
    }

    /// At most `room` more characters of a frame. Call it only when the line is about to fall idle, and with little
    /// room, because an echo cannot overtake bytes that are already in the driver's buffer.
    pub fn transmit(&mut self, now: Instant, room: usize) -> Vec<u8> {
        let mut wire = Vec::from_iter(self.neighbour.xon(now));
        match self.outgoing {
            Some(_) => self.make_way_for_echo(),
            None => self.outgoing = self.next_frame(now),
        }
        if let Some(outgoing) = &mut self.outgoing {
            wire.extend(outgoing.take(room.saturating_sub(wire.len())));
        }
        self.outgoing.take_if(|outgoing| outgoing.is_done());
        wire
    }

    fn make_way_for_echo(&mut self) {
        let Some(outgoing) = &mut self.outgoing else {
            return;
        };
        let Frame { hop, session, .. } = outgoing.frame;
        let is_waiting = |(other, lane): (&u8, &Lane)| {
            *other != hop && !self.jumped.contains(other) && lane.need() == Some(Need::Echo)
        };
        if self.lanes.iter().any(is_waiting) && outgoing.cut() {
            self.was_cut = true;
            if let Some(lane) = self
                .lanes
                .get_mut(&hop)
                .filter(|lane| lane.session == session)
            {
                lane.unsend(&outgoing.frame);
            }
        }
    }

    fn next_frame(&mut self, now: Instant) -> Option<Outgoing> {
        self.lanes
            .values_mut()
            .for_each(|lane| lane.served = lane.served.max(self.pace));
        let replies = self.replies.keys().map(|&hop| (hop, Need::Answer, 0));
        let needs = replies.chain(
            self.lanes
                .iter()
                .filter_map(|(&hop, lane)| Some((hop, lane.need()?, lane.served))),
        );
        let (hop, need, served) = needs.min_by_key(|&(hop, need, served)| {
            let has_jumped = need != Need::Bulk && self.jumped.contains(&hop);
            (has_jumped, need, served, hop)
        })?;
        if need == Need::Bulk || self.jumped.contains(&hop) {
            self.jumped.clear();
        }
        let reply = self.replies.remove(&hop);
        let least = if need == Need::Bulk && reply.is_none() {
            self.pace = served;
            if std::mem::take(&mut self.was_cut) {
                LEAST_AFTER_A_CUT
            } else {
                1
            }
        } else {
            self.jumped.push(hop);
            usize::MAX
        };
        let frame = reply.or_else(|| Some(self.lanes.get_mut(&hop)?.frame(now, hop)))?;
        Some(Outgoing::new(frame, least))
    }

    fn take_frame(&mut self, now: Instant, frame: &Frame, events: &mut Vec<Event>) {
        let Frame { hop, session, .. } = *frame;
        match frame.kind {
            Kind::Open => self.answer_open(frame),
            Kind::Bye if self.is_taken(hop, session) && self.lane(hop, session).is_none() => {}
            Kind::Bye if hop == 0 => events.extend(self.unplug()),
            Kind::Bye => events.extend(self.cut_at(hop)),
            _ => {
                self.take_up_offer(now, frame, events);
                match self.lane(hop, session).map(|lane| lane.receive(now, frame)) {
                    Some(keys) if keys.is_empty() => {}
                    Some(keys) => events.push(Event::Typed(hop, keys)),
                    None => self.reply(Frame::empty(hop, Kind::Reset, session)),
                }
            }
        }
    }

    fn answer_open(&mut self, open: &Frame) {
        let Frame { hop, session, .. } = *open;
        let (kind, reason) = match Greeting::decode(&open.text) {
            None => (Kind::Deny, WRONG_VERSION),
            Some(_) if hop >= MAX_TERMINALS => (Kind::Deny, FULL_CHAIN),
            Some(_) if self.is_taken(hop, session) => (Kind::Reset, ""),
            Some(greeting) => {
                self.offers.insert(hop, (session, greeting));
                (Kind::Accept, "")
            }
        };
        self.reply(Frame {
            text: reason.into(),
            ..Frame::empty(hop, kind, session)
        });
    }

    /// Session numbers are unique on a chain, so a frame with a corrupted hop matches no session.
    fn is_taken(&self, hop: u8, session: u8) -> bool {
        let mut offers = self.offers.iter();
        self.lanes.values().any(|lane| lane.session == session)
            || offers.any(|(&other, &(offered, _))| other != hop && offered == session)
    }

    fn take_up_offer(&mut self, now: Instant, frame: &Frame, events: &mut Vec<Event>) {
        let Frame { hop, session, .. } = *frame;
        if let Some(&(offered, greeting)) = self.offers.get(&hop)
            && offered == session
        {
            self.offers.remove(&hop);
            let before = self.lanes.insert(hop, Lane::new(now, session, greeting));
            events.extend(before.map(|_| Event::Left(hop)));
            events.push(Event::Joined(hop, greeting));
        }
    }

    fn lane(&mut self, hop: u8, session: u8) -> Option<&mut Lane> {
        let lane = self.lanes.get_mut(&hop);
        lane.filter(|lane| lane.session == session)
    }

    fn reply(&mut self, frame: Frame) {
        self.replies.insert(frame.hop, frame);
    }

    /// Ends the sessions at `hop` and beyond.
    fn cut_at(&mut self, hop: u8) -> Vec<Event> {
        let cut = self.lanes.split_off(&hop);
        cut.into_keys().map(Event::Left).collect()
    }
}
