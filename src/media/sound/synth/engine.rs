//! The engine's note. It sounds all evening, so it is low and quiet.

use super::wave::{Glide, Oscillator};

/// The speed, in TSU a turn, at which the note has risen half as far as it can.
const HALF_SPEED: f32 = 60.0;

const LOWEST_PITCH: f32 = 52.0;
const PITCH_RANGE: f32 = 150.0;

pub(super) struct Engine {
    rate: f32,
    /// How hard it is working, from 0 to 1.
    effort: Glide,
    presence: Glide,
    oscillators: [Oscillator; 3],
}

impl Engine {
    pub(super) fn new(rate: f32) -> Self {
        Self {
            rate,
            effort: Glide::new(0.0, 0.5, rate),
            presence: Glide::new(0.0, 0.12, rate),
            oscillators: Default::default(),
        }
    }

    pub(super) fn follow(&mut self, speed: u32) {
        self.effort.target = speed as f32 / (speed as f32 + HALF_SPEED);
        self.presence.target = f32::from(speed > 0);
    }

    pub(super) fn is_silent(&self) -> bool {
        self.presence.rests_at_zero()
    }

    /// Adds its next samples to `out`.
    pub(super) fn add_to(&mut self, out: &mut [f32]) {
        let [carrier, modulator, twin] = &mut self.oscillators;
        for sample in out {
            if self.presence.rests_at_zero() {
                return;
            }
            let effort = self.effort.next();
            let step = (LOWEST_PITCH + PITCH_RANGE * effort) / self.rate;
            // The overtones carry the note on small loudspeakers, and the mistuned twin makes it throb.
            let hum = carrier.next(step, (1.6 + effort) * modulator.next(step, 0.0));
            let wave = hum + 0.3 * twin.next(step * 2.01, 0.0);
            *sample += wave * (0.014 + 0.024 * effort) * self.presence.next();
        }
    }
}
