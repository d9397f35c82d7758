//! What each sound is made of. Each has a register and a rhythm of its own, to be told apart in a noisy room.

use super::tone::{Timbre, Tone};
use crate::contract::scene::Condition;
use crate::media::sound::Sound;

const fn fm(ratio: f32, from: f32, to: f32) -> Timbre {
    Timbre::Fm {
        ratio,
        depth: (from, to),
    }
}

const PURE: Timbre = fm(1.0, 0.3, 0.0);
const BRASS: Timbre = fm(1.0, 2.6, 1.4);
const REED: Timbre = fm(2.0, 1.3, 0.8);
const CHIME: Timbre = fm(4.0, 0.6, 0.0);
const BELL: Timbre = fm(3.5, 1.4, 0.0);
const METAL: Timbre = fm(1.41, 3.6, 1.6);
const NOISE: Timbre = Timbre::Noise;

/// The pitch of a MIDI note: 60 is middle C.
fn key(note: u8) -> f32 {
    440.0 * libm::exp2f((f32::from(note) - 69.0) / 12.0)
}

/// `times` of a tone, `gap` seconds apart.
fn repeat(tone: Tone, times: u8, gap: f32) -> Vec<Tone> {
    (0..times).map(|n| tone.at(f32::from(n) * gap)).collect()
}

/// Notes, each with its start and its length, which die away as they are held.
fn tune(timbre: Timbre, level: f32, decay: f32, notes: &[(u8, f32, f32)]) -> Vec<Tone> {
    let play = |&(note, start, length)| {
        let tone = Tone::new(timbre, key(note), length, level);
        tone.at(start).dying(decay).wavering(5.5, 0.002)
    };
    notes.iter().map(play).collect()
}

/// The tones of a sound.
#[rustfmt::skip]
pub(super) fn of(sound: Sound) -> Vec<Tone> {
    let tone = Tone::new;
    match sound {
        // All clear: a falling chime.
        Sound::Alert(Condition::Green) => tune(CHIME, 0.26, 0.3, &[(79, 0.0, 0.7), (72, 0.22, 1.0)]),
        Sound::Alert(Condition::Yellow) => repeat(tone(REED, key(74), 0.3, 0.2).swelling(0.02), 2, 0.45),
        // The klaxon: three whoops, and no more.
        Sound::Alert(Condition::Red) => {
            repeat(tone(BRASS, 330.0, 0.52, 0.26).sliding_to(720.0).swelling(0.05), 3, 0.64)
        }
        // A low two-tone horn.
        Sound::Alert(Condition::Blue) => {
            tune(fm(3.0, 1.5, 1.0), 0.24, 2.0, &[(61, 0.0, 0.42), (55, 0.42, 0.42), (61, 0.84, 0.42), (55, 1.26, 0.55)])
        }
        // A bosun's whistle.
        Sound::Hail => vec![
            tone(PURE, 1250.0, 0.18, 0.14).sliding_to(1700.0).swelling(0.03),
            tone(PURE, 1760.0, 0.4, 0.15).at(0.14).swelling(0.04).wavering(14.0, 0.008),
            tone(PURE, 1700.0, 0.3, 0.13).at(0.48).sliding_to(1300.0).swelling(0.04),
        ],
        Sound::Beam => vec![
            tone(fm(0.5, 2.2, 0.8), 1900.0, 0.6, 0.2).sliding_to(800.0).dying(0.5).wavering(32.0, 0.035),
        ],
        Sound::FoeBeam => vec![
            tone(fm(0.27, 5.0, 3.0), 620.0, 0.55, 0.22).sliding_to(380.0).dying(0.6).wavering(19.0, 0.09),
        ],
        // A thump, and a rush of air.
        Sound::Launch => vec![
            tone(fm(1.0, 1.5, 0.0), 210.0, 0.18, 0.3).sliding_to(70.0).dying(0.09),
            tone(NOISE, 600.0, 0.75, 0.2).sliding_to(3600.0).swelling(0.12).dying(0.35),
        ],
        Sound::ShieldHit => vec![
            tone(fm(2.76, 1.6, 0.0), 880.0, 0.65, 0.24).sliding_to(1000.0).dying(0.17).wavering(11.0, 0.015),
            tone(PURE, 2350.0, 0.4, 0.07).dying(0.12),
        ],
        // A crunch, and a clang that rings twice.
        Sound::HullHit => vec![
            tone(METAL, 300.0, 0.6, 0.38).sliding_to(280.0).dying(0.16),
            tone(METAL, 410.0, 0.7, 0.22).at(0.11).sliding_to(385.0).dying(0.2),
            tone(NOISE, 2400.0, 0.22, 0.2).sliding_to(900.0).dying(0.06),
        ],
        Sound::Blast => vec![tone(NOISE, 700.0, 0.9, 0.45).sliding_to(110.0).dying(0.27)],
        // A blast, a second one, and a long rumble.
        Sound::Destroyed => vec![
            tone(NOISE, 2200.0, 0.6, 0.3).sliding_to(250.0).dying(0.18),
            tone(NOISE, 420.0, 2.4, 0.4).at(0.22).sliding_to(55.0).swelling(0.03).dying(0.8),
            tone(fm(0.71, 2.5, 0.5), 95.0, 1.8, 0.26).sliding_to(38.0).dying(0.7),
        ],
        // A quick warble, over escaping steam.
        Sound::Heat => {
            let mut tones = repeat(tone(PURE, 1120.0, 0.16, 0.17).wavering(25.0, 0.07), 4, 0.22);
            tones.push(tone(NOISE, 4500.0, 1.1, 0.025).swelling(0.3));
            tones
        }
        // Something winding down.
        Sound::FlatBattery => vec![
            tone(REED, 480.0, 1.4, 0.22).sliding_to(60.0).swelling(0.02).wavering(8.0, 0.05),
        ],
        // Each pip is a semitone higher, and the last is longer.
        Sound::Countdown(seconds) => {
            let length = if seconds == 1 { 0.4 } else { 0.1 };
            vec![tone(fm(2.0, 0.5, 0.3), key(90 - seconds.min(10)), length, 0.18)]
        }
        Sound::Victory => tune(BRASS, 0.15, 1.8, &[
            (67, 0.0, 0.16), (72, 0.17, 0.16), (76, 0.34, 0.16), (79, 0.51, 0.34), (76, 0.87, 0.16),
            (79, 1.04, 1.6), (84, 1.04, 1.6), (76, 1.04, 1.6), (60, 1.04, 1.6),
        ]),
        Sound::Loss => tune(fm(1.0, 1.7, 0.7), 0.17, 1.8, &[
            (63, 0.0, 0.55), (62, 0.55, 0.55), (60, 1.1, 0.55),
            (56, 1.65, 1.9), (53, 1.65, 1.9), (41, 1.65, 1.9),
        ]),
        // Open fifths, which are neither glad nor sad.
        Sound::Ending => tune(BELL, 0.18, 0.8, &[(62, 0.0, 1.6), (69, 0.4, 1.6), (62, 0.8, 2.0), (69, 0.8, 2.0)]),
        Sound::Level => tune(CHIME, 0.24, 0.1, &[(69, 0.0, 0.3)]),
    }
}
