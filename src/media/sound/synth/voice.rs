//! One tone as it plays.

use super::tone::{Timbre, Tone};
use super::wave::{Noise, Oscillator, decay, ease};

/// The share of a tone's length over which it fades out.
const RELEASE: f32 = 0.25;

/// The seconds in which a tone that is cut short fades out.
const CUT: f32 = 0.04;

/// Times are in samples.
pub(super) struct Voice {
    timbre: Timbre,
    wait: usize,
    age: usize,
    length: usize,
    attack: f32,
    /// The age at which it is silent, which is its length unless it is cut short.
    end: usize,
    release: f32,
    /// The pitch in cycles a sample, and the factor by which each sample changes it.
    step: (f64, f64),
    /// The level, and the factor by which each sample changes it.
    level: (f32, f32),
    vibrato: (f32, f32),
    /// The carrier, its modulator, and the vibrato's wave.
    oscillators: [Oscillator; 3],
    noise: Noise,
}

impl Voice {
    pub(super) fn new(tone: Tone, rate: f32, seed: u64) -> Self {
        let length = (tone.length * rate) as usize;
        let slide = libm::pow((tone.pitch.1 / tone.pitch.0).into(), 1.0 / length as f64);
        Self {
            timbre: tone.timbre,
            wait: (tone.start * rate) as usize,
            age: 0,
            length,
            attack: tone.attack * rate,
            end: length,
            release: RELEASE * length as f32,
            step: ((tone.pitch.0 / rate).into(), slide),
            level: (tone.level, decay(tone.decay, rate)),
            vibrato: (tone.vibrato.0 / rate, tone.vibrato.1),
            oscillators: Default::default(),
            noise: Noise::new(seed),
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.age >= self.end
    }

    /// Fades it out now, unless it is already fading.
    pub(super) fn cut(&mut self, rate: f32) {
        if self.age == 0 {
            self.end = 0;
        } else if (self.end - self.age) as f32 > self.release {
            let fade = (CUT * rate) as usize;
            (self.end, self.release) = (self.age + fade, fade as f32);
        }
    }

    /// Adds its next samples to `out`.
    pub(super) fn add_to(&mut self, out: &mut [f32]) {
        let skipped = self.wait.min(out.len());
        self.wait -= skipped;
        for sample in out[skipped..].iter_mut().take(self.end - self.age) {
            *sample += self.next();
        }
    }

    fn next(&mut self) -> f32 {
        let [carrier, modulator, waver] = &mut self.oscillators;
        let step = self.step.0 as f32 * (1.0 + self.vibrato.1 * waver.next(self.vibrato.0, 0.0));
        let wave = match self.timbre {
            Timbre::Fm { ratio, depth } => {
                let depth = depth.0 + (depth.1 - depth.0) * self.age as f32 / self.length as f32;
                carrier.next(step, depth * modulator.next(step * ratio, 0.0))
            }
            Timbre::Noise => self.noise.next(step),
        };
        let rise = ease(self.age as f32 / self.attack);
        let fall = ease((self.end - self.age) as f32 / self.release);
        self.age += 1;
        self.step.0 *= self.step.1;
        self.level.0 *= self.level.1;
        wave * self.level.0 * rise * fall
    }
}
