//! Adds the voices together, and keeps the sum from clipping.

use super::engine::Engine;
use super::patches;
use super::tone::Tone;
use super::voice::Voice;
use super::wave::{Glide, decay};
use crate::contract::scene::Volume;
use crate::media::sound::{Note, Passage, Sound};

/// How many voices may be busy before the noise of battle is left out, and before everything is. A new
/// sound is dropped rather than an old one stopped, which would click.
const MOST_FOR_DIN: usize = 36;
const MOST_VOICES: usize = 72;

/// The limiter leaves anything under the knee alone, and nothing passes the ceiling.
const KNEE: f32 = 0.65;
const CEILING: f32 = 0.9;

/// Turns passages into samples, each between -1 and 1.
pub struct Mixer {
    rate: f32,
    voices: Vec<(Sound, Voice)>,
    /// How many voices there have been, which seeds each one's noise.
    started: u64,
    engine: Engine,
    /// The loudest recent sample, and the factor by which each sample forgets it.
    peak: (f32, f32),
    ducking: Glide,
    volume: Glide,
}

impl Mixer {
    /// A silent mixer, for `rate` samples a second.
    pub fn new(rate: u32) -> Self {
        let rate = rate as f32;
        Self {
            rate,
            voices: Vec::new(),
            started: 0,
            engine: Engine::new(rate),
            peak: (0.0, decay(0.25, rate)),
            ducking: Glide::new(1.0, 0.002, rate),
            volume: Glide::new(gain(Volume::default()), 0.015, rate),
        }
    }

    /// Starts a passage, over whatever is still sounding.
    pub fn play(&mut self, passage: &Passage) {
        self.volume.target = gain(passage.volume);
        if self.is_silent() {
            self.volume.arrive();
        }
        self.engine.follow(passage.speed);
        passage.notes.iter().for_each(|&note| self.start(note));
    }

    fn start(&mut self, note: Note) {
        let is_din = note.sound.is_din();
        // A signal takes over from one of its own kind, as a new alert does from the last.
        let is_replaced = |old: Sound| match (old, note.sound) {
            (Sound::Alert(_), Sound::Alert(_)) => true,
            (old, new) => old == new && !is_din,
        };
        for (_, voice) in self.voices.iter_mut().filter(|(old, _)| is_replaced(*old)) {
            voice.cut(self.rate);
        }
        self.voices.retain(|(_, voice)| !voice.is_done());
        if self.voices.len() >= if is_din { MOST_FOR_DIN } else { MOST_VOICES } {
            return;
        }
        for tone in patches::of(note.sound) {
            let tone = Tone {
                start: tone.start + note.delay,
                level: tone.level * note.strength,
                ..tone
            };
            self.started += 1;
            let voice = Voice::new(tone, self.rate, self.started);
            self.voices.push((note.sound, voice));
        }
    }

    /// Whether everything has died away.
    pub fn is_silent(&self) -> bool {
        self.voices.is_empty() && self.engine.is_silent()
    }

    /// Fills `out` with the next samples.
    pub fn fill(&mut self, out: &mut [f32]) {
        out.fill(0.0);
        if self.is_silent() {
            self.peak.0 = 0.0;
            return;
        }
        self.engine.add_to(out);
        for (_, voice) in &mut self.voices {
            voice.add_to(out);
        }
        self.voices.retain(|(_, voice)| !voice.is_done());
        for sample in out {
            *sample = self.limit(*sample) * self.volume.next();
        }
    }

    /// Turns a loud stretch down, and rounds off whatever comes too suddenly for that.
    fn limit(&mut self, sample: f32) -> f32 {
        self.peak.0 = (self.peak.0 * self.peak.1).max(sample.abs()).max(KNEE);
        self.ducking.target = KNEE / self.peak.0;
        let sample = sample * self.ducking.next();
        let (excess, room) = (sample.abs() - KNEE, CEILING - KNEE);
        if excess > 0.0 {
            (KNEE + room * libm::tanhf(excess / room)).copysign(sample)
        } else {
            sample
        }
    }
}

/// A curve, because the ear hears ratios.
fn gain(volume: Volume) -> f32 {
    let share = f32::from(volume.min(Volume::FULL).0) / f32::from(Volume::FULL.0);
    share * share.sqrt()
}
