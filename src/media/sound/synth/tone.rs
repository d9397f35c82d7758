//! The settings of one voice, of which a sound has a few.

/// What makes the wave.
#[derive(Clone, Copy)]
pub(super) enum Timbre {
    /// A sine wave bent by another at `ratio` times its pitch. The `depth` of the bend, in radians, goes
    /// from its first value to its second: deeper is brighter.
    Fm { ratio: f32, depth: (f32, f32) },
    /// Noise, up to about the pitch.
    Noise,
}

/// One note of one instrument. Times are in seconds, and pitches in hertz.
#[derive(Clone, Copy)]
pub(super) struct Tone {
    pub timbre: Timbre,
    pub start: f32,
    pub length: f32,
    /// At its start and at its end.
    pub pitch: (f32, f32),
    pub level: f32,
    pub attack: f32,
    /// The time in which it dies away to 1/e.
    pub decay: f32,
    /// How often its pitch wavers, and by what share.
    pub vibrato: (f32, f32),
}

impl Tone {
    /// A steady tone.
    pub(super) fn new(timbre: Timbre, pitch: f32, length: f32, level: f32) -> Self {
        Self {
            timbre,
            start: 0.0,
            length,
            pitch: (pitch, pitch),
            level,
            attack: 0.008,
            decay: f32::INFINITY,
            vibrato: (0.0, 0.0),
        }
    }

    pub(super) fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub(super) fn sliding_to(self, end: f32) -> Self {
        let pitch = (self.pitch.0, end);
        Self { pitch, ..self }
    }

    pub(super) fn swelling(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub(super) fn dying(self, decay: f32) -> Self {
        Self { decay, ..self }
    }

    pub(super) fn wavering(self, hertz: f32, share: f32) -> Self {
        let vibrato = (hertz, share);
        Self { vibrato, ..self }
    }
}
