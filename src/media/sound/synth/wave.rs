//! The raw materials: sine waves, noise and gradual change.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use crate::common::dice::Dice;

const STEPS: usize = 4096;

static SINE: LazyLock<[f32; STEPS]> =
    LazyLock::new(|| std::array::from_fn(|step| libm::sinf(TAU * step as f32 / STEPS as f32)));

/// A sine wave read from a table, as the chip's was. Its phase wraps with the integer.
#[derive(Default)]
pub(super) struct Oscillator(u32);

impl Oscillator {
    /// Moves on by `step` cycles, and reads the wave `bend` radians further on.
    pub(super) fn next(&mut self, step: f32, bend: f32) -> f32 {
        let phase = |cycles: f32| (cycles * 4_294_967_296.0) as i64 as u32;
        self.0 = self.0.wrapping_add(phase(step));
        SINE[(self.0.wrapping_add(phase(bend / TAU)) >> (32 - STEPS.ilog2())) as usize]
    }
}

/// White noise through a resonant low-pass filter.
pub(super) struct Noise {
    dice: Dice,
    /// The last two rolls.
    rolls: [f32; 2],
    low: f32,
    band: f32,
}

impl Noise {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            dice: Dice::new(seed),
            rolls: [0.0; 2],
            low: 0.0,
            band: 0.0,
        }
    }

    /// The next sample, about as loud whatever the `cutoff`, which is in cycles a sample.
    pub(super) fn next(&mut self, cutoff: f32) -> f32 {
        // The filter is unstable much above 1.
        let tuning = (TAU * cutoff).min(0.9);
        let roll = self.dice.below(1 << 16) as f32 / 32_768.0 - 1.0;
        // Averaging takes off the fizz that the filter alone lets through.
        let white = (roll + 2.0 * self.rolls[0] + self.rolls[1]) / 4.0;
        self.rolls = [roll, self.rolls[0]];
        self.low += tuning * self.band;
        self.band += tuning * (white / tuning.sqrt() - self.low - 0.8 * self.band);
        self.low
    }
}

/// The factor that, applied each sample, shrinks something to 1/e in `seconds`.
pub(super) fn decay(seconds: f32, rate: f32) -> f32 {
    libm::expf(-1.0 / (seconds * rate))
}

/// Rises from 0 to 1 as `share` does, with no corner at either end to click.
pub(super) fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A value that slides to its target, since a jump would click.
pub(super) struct Glide {
    pub target: f32,
    now: f32,
    keep: f32,
}

impl Glide {
    pub(super) fn new(start: f32, seconds: f32, rate: f32) -> Self {
        Self {
            target: start,
            now: start,
            keep: decay(seconds, rate),
        }
    }

    pub(super) fn next(&mut self) -> f32 {
        let gap = (self.now - self.target) * self.keep;
        self.now = self.target + if gap.abs() < 1e-4 { 0.0 } else { gap };
        self.now
    }

    pub(super) fn arrive(&mut self) {
        self.now = self.target;
    }

    pub(super) fn rests_at_zero(&self) -> bool {
        self.now == 0.0 && self.target == 0.0
    }
}
