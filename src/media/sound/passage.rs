//! What is to be heard, before it is any particular noise.

use crate::contract::scene::{Condition, Volume};

/// Something that has a sound of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// The alert condition has changed to this.
    Alert(Condition),
    /// A message has reached COMMS.
    Hail,
    /// A beam of the crew's, or of a friend's.
    Beam,
    /// Anyone else's beam.
    FoeBeam,
    /// A missile is launched.
    Launch,
    /// A shield has stopped a hit.
    ShieldHit,
    /// A hit has got through.
    HullHit,
    /// A missile, mine or bomb explodes.
    Blast,
    /// A ship is destroyed.
    Destroyed,
    /// The engines are getting too hot.
    Heat,
    /// The battery has run flat.
    FlatBattery,
    /// A countdown has this many seconds left, from 10 to 1.
    Countdown(u8),
    /// The game is won.
    Victory,
    /// The game is lost.
    Loss,
    /// The game is drawn, or has ended with both winners and losers in the room.
    Ending,
    /// A sample of a new volume.
    Level,
}

impl Sound {
    /// Whether it is the noise of battle, which gives way to signals when too much is sounding.
    pub(super) fn is_din(self) -> bool {
        use Sound::*;
        matches!(
            self,
            Beam | FoeBeam | Launch | ShieldHit | HullHit | Blast | Destroyed
        )
    }

    /// This sound at full strength, after `delay` seconds.
    pub fn after(self, delay: f32) -> Note {
        Note {
            sound: self,
            delay,
            strength: 1.0,
        }
    }
}

/// One playing of a sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// Which.
    pub sound: Sound,
    /// Seconds before it starts.
    pub delay: f32,
    /// How loud it is, up to 1.
    pub strength: f32,
}

impl Note {
    pub(super) fn at_strength(self, strength: f32) -> Self {
        Self { strength, ..self }
    }
}

/// What a change of scene sounds like.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Passage {
    /// The sounds that start.
    pub notes: Vec<Note>,
    /// The speed that the engine's note follows from now on. At 0 it is silent.
    pub speed: u32,
    /// How loud everything is from now on.
    pub volume: Volume,
}
