//! One universe of sACN (ANSI E1.31): its packets, and when each is due.
//!
//! Only the `sacn` crate's packets are used. Its sender has a thread and a socket of its own, and by
//! default announces itself by multicast.

use std::time::Duration;

use sacn::packet::{
    AcnRootLayerProtocol, DataPacketDmpLayer, DataPacketFramingLayer, E131_DEFAULT_PRIORITY,
    E131RootLayer, E131RootLayerData,
};
use uuid::Uuid;

/// The level of each channel of a universe.
pub type Levels = [u8; 512];

/// The standard asks for three packets of new levels, and three to end a stream.
const COPIES: u8 = 3;

/// Packets must come no faster than DMX's 44 a second.
const GAP: Duration = Duration::from_millis(25);

/// The standard asks for 800 to 1000 ms.
const KEEP_ALIVE: Duration = Duration::from_millis(850);

/// The start code of plain levels.
const NULL_START: u8 = 0;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Running,
    /// Receivers ignore the levels in a stream's last packets, and many then keep the ones before.
    Darkening,
    Ending,
}

/// The packets for one universe at one address.
pub struct Stream {
    source: Uuid,
    universe: u16,
    levels: Levels,
    stage: Stage,
    sequence: u8,
    copies_left: u8,
    sent_at: Option<Duration>,
}

impl Stream {
    /// A dark universe. `source` tells this sender from any other.
    pub fn new(source: Uuid, universe: u16) -> Self {
        Self {
            source,
            universe,
            levels: [0; _],
            stage: Stage::Running,
            sequence: 0,
            copies_left: COPIES,
            sent_at: None,
        }
    }

    /// Sets every channel.
    pub fn set(&mut self, levels: Levels) {
        if self.levels != levels {
            (self.levels, self.copies_left) = (levels, COPIES);
        }
    }

    /// Puts the lights out, and then ends the stream.
    pub fn close(&mut self) {
        (self.levels, self.copies_left, self.stage) = ([0; _], COPIES, Stage::Darkening);
    }

    /// When the next packet is due, unless the stream has ended.
    pub fn due(&self) -> Option<Duration> {
        let wait = match (self.copies_left, self.stage) {
            (0, Stage::Ending) => return None,
            (0, _) => KEEP_ALIVE,
            _ => GAP,
        };
        Some(self.sent_at.map_or(Duration::ZERO, |at| at + wait))
    }

    /// The packet to send now, if one is due.
    pub fn take_packet(&mut self, now: Duration) -> Option<Vec<u8>> {
        self.due().filter(|&at| at <= now)?;
        let packet = self.packet();
        self.sent_at = Some(now);
        self.sequence = self.sequence.wrapping_add(1);
        self.copies_left = self.copies_left.saturating_sub(1);
        if (self.copies_left, self.stage) == (0, Stage::Darkening) {
            (self.copies_left, self.stage) = (COPIES, Stage::Ending);
        }
        packet
    }

    fn packet(&self) -> Option<Vec<u8>> {
        let data = E131RootLayerData::DataPacket(DataPacketFramingLayer {
            source_name: "Bridge Crew".into(),
            priority: E131_DEFAULT_PRIORITY,
            synchronization_address: 0,
            sequence_number: self.sequence,
            preview_data: false,
            stream_terminated: self.stage == Stage::Ending,
            force_synchronization: false,
            universe: self.universe,
            data: DataPacketDmpLayer {
                property_values: [&[NULL_START], &self.levels[..]].concat().into(),
            },
        });
        let pdu = E131RootLayer {
            cid: self.source,
            data,
        };
        AcnRootLayerProtocol { pdu }.pack_alloc().ok()
    }
}
