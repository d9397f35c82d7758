//! Renders sounds, and measures samples.

use std::f32::consts::TAU;

use bridgecrew::contract::scene::Volume;
use bridgecrew::media::sound::{Mixer, Note, Passage, RATE};

pub const SECOND: usize = RATE as usize;

/// Samples in one column of a spectrogram.
const COLUMN: usize = 4096;

pub fn loudly(notes: Vec<Note>, speed: u32) -> Passage {
    Passage {
        notes,
        speed,
        volume: Volume::FULL,
    }
}

/// Each passage in turn, for so many samples each.
pub fn render(passages: &[Passage], each: usize) -> Vec<f32> {
    let (mut mixer, mut samples) = (Mixer::new(RATE), vec![0.0; passages.len() * each]);
    for (passage, part) in passages.iter().zip(samples.chunks_mut(each)) {
        mixer.play(passage);
        mixer.fill(part);
    }
    samples
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, x| x.abs().max(peak))
}

/// How far the sharpest corner stands out from those a few milliseconds either side, as a click does and
/// a bright sound does not. The sixth difference finds corners: a jump of 0.01 gives 0.1.
pub fn sharpness(samples: &[f32]) -> f32 {
    let weights = [1.0, -6.0, 15.0, -20.0, 15.0, -6.0, 1.0];
    let corner = |near: &[f32]| near.iter().zip(weights).map(|(x, w)| x * w).sum();
    let corners: Vec<_> = samples.windows(7).map(corner).collect();
    let peaks: Vec<_> = corners.chunks(64).map(peak).collect();
    let excess = |near: &[f32]| near[4] - 2.0 * peak(&near[..3]).max(peak(&near[6..]));
    peaks.windows(9).map(excess).fold(0.0, f32::max)
}

/// The strength of each quarter of an octave from 50 Hz up, for each tenth of a second or so.
pub fn spectrogram(samples: &[f32]) -> Vec<Vec<f32>> {
    let bands = |column: &[f32]| {
        let mut bands = vec![0.0; 28];
        let hann = |(n, x): (usize, &f32)| x * (1.0 - (TAU * n as f32 / COLUMN as f32).cos());
        let column: Vec<_> = column.iter().enumerate().map(hann).collect();
        for hertz in (50..6400).step_by(20).map(|hertz| hertz as f32) {
            bands[((hertz / 50.0).log2() * 4.0) as usize] += power(&column, hertz);
        }
        bands.into_iter().map(f32::sqrt).collect()
    };
    samples.chunks_exact(COLUMN).map(bands).collect()
}

/// The power at one pitch, by Goertzel's method.
pub fn power(samples: &[f32], hertz: f32) -> f32 {
    let factor = 2.0 * f64::from(TAU * hertz / RATE as f32).cos();
    let step = |(a, b): (f64, f64), &x: &f32| (f64::from(x) + factor * a - b, a);
    let (a, b) = samples.iter().fold((0.0, 0.0), step);
    (a * a + b * b - factor * a * b).max(0.0) as f32
}

/// How alike two spectrograms are, from 0 to 1, whatever their loudness.
pub fn likeness(a: &[Vec<f32>], b: &[Vec<f32>]) -> f32 {
    let (a, b) = (a.concat(), b.concat());
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}
