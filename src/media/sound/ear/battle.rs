//! The noise of a turn's effects.

use std::time::Duration;

use crate::contract::scene::{Effect, Point, Stance};
use crate::media::sound::{Note, Sound};

/// How many of one sound a turn may have. More would only blur.
const MOST_ALIKE: usize = 3;

/// Seconds between two of one sound, so that a salvo can be counted.
const STAGGER: f32 = 0.16;

/// The distance, in TSU, at which a sound has lost half of what it can lose.
const EARSHOT: f64 = 2000.0;

/// The notes of `effects`, for a ship at `here`.
pub(super) fn notes(effects: &[Effect], here: Point, turn: Duration) -> Vec<Note> {
    spread(effects.iter().map(|effect| note(effect, here)), turn)
}

/// Keeps the loudest few of each sound, one after another, and fits them into a short turn.
pub(super) fn spread(notes: impl Iterator<Item = Note>, turn: Duration) -> Vec<Note> {
    let mut notes: Vec<_> = notes.collect();
    notes.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    let pace = (turn.as_secs_f32() / 2.0).clamp(0.5, 1.0);
    let mut kept: Vec<Note> = Vec::new();
    for note in notes {
        let alike = kept.iter().filter(|kept| kept.sound == note.sound).count();
        if alike < MOST_ALIKE {
            let delay = (note.delay + alike as f32 * STAGGER) * pace;
            kept.push(Note { delay, ..note });
        }
    }
    kept
}

/// A shot is heard just before what it does.
fn note(effect: &Effect, here: Point) -> Note {
    let from_afar = |at: Point| {
        let distance = libm::hypot(at.x - here.x, at.y - here.y);
        // `max` also disposes of a damaged recording's NaN.
        (0.3 + 0.7 * EARSHOT / (EARSHOT + distance)).max(0.3) as f32
    };
    let (note, strength) = match *effect {
        Effect::Beam { from, stance, .. } => match stance {
            Stance::Own | Stance::Friend => (Sound::Beam.after(0.0), from_afar(from)),
            Stance::Neutral | Stance::Foe => (Sound::FoeBeam.after(0.05), from_afar(from)),
        },
        Effect::Launch { stance } => {
            let strength = if stance == Stance::Own { 1.0 } else { 0.45 };
            (Sound::Launch.after(0.0), strength)
        }
        Effect::Blast { at, radius } => {
            let size = if radius > 0.0 { 1.0 } else { 0.3 };
            (Sound::Blast.after(0.08), size * from_afar(at))
        }
        Effect::Destroyed(at) => (Sound::Destroyed.after(0.2), from_afar(at)),
        Effect::Hit { penetrated, .. } if penetrated => (Sound::HullHit.after(0.15), 1.0),
        Effect::Hit { .. } => (Sound::ShieldHit.after(0.15), 1.0),
    };
    note.at_strength(strength)
}
