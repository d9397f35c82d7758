//! The samples themselves.

use bridgecrew::contract::scene::{Condition, Volume};
use bridgecrew::media::sound::Passage;
use bridgecrew::media::sound::Sound::{self, *};

use super::signal::*;

/// The sharpness of a jump of 0.2% of full scale.
const CLICK: f32 = 0.02;

fn every_sound() -> Vec<Sound> {
    let battle = [Beam, FoeBeam, Launch, ShieldHit, HullHit, Blast, Destroyed];
    let signals = [
        Hail,
        Heat,
        FlatBattery,
        Countdown(5),
        Victory,
        Loss,
        Ending,
        Level,
    ];
    [&Condition::ALL.map(Alert)[..], &battle, &signals].concat()
}

fn alone(sound: Sound) -> Vec<f32> {
    render(&[loudly(vec![sound.after(0.02)], 0)], 4 * SECOND)
}

#[test]
fn each_sound_is_heard_ends_and_neither_clips_nor_clicks() {
    for sound in every_sound() {
        let samples = alone(sound);
        let (loudest, sharpest) = (peak(&samples), sharpness(&samples));
        println!("{sound:?}: peak {loudest:.2}, sharpness {sharpest:.4}");
        assert!((0.12..0.9).contains(&loudest), "{sound:?}");
        assert!(sharpest < CLICK, "{sound:?}");
        assert_eq!(peak(&samples[SECOND * 39 / 10..]), 0.0, "{sound:?}");
        assert!(samples == alone(sound), "{sound:?}");
    }
}

#[test]
fn a_click_would_be_noticed() {
    let mut samples = alone(Alert(Condition::Red));
    samples[SECOND / 4..].iter_mut().for_each(|x| *x += 0.01);
    assert!(sharpness(&samples) > CLICK);
}

#[test]
fn each_sound_is_unlike_the_others() {
    let picture = |sound| (sound, spectrogram(&alone(sound)[..2 * SECOND]));
    let pictures: Vec<_> = every_sound().into_iter().map(picture).collect();
    let mut closest = (0.0, Hail, Hail);
    for (place, (first, a)) in pictures.iter().enumerate() {
        for (second, b) in &pictures[..place] {
            if likeness(a, b) > closest.0 {
                closest = (likeness(a, b), *first, *second);
            }
        }
    }
    println!("{closest:?}");
    assert!(closest.0 < 0.75, "{closest:?}");
}

#[test]
fn everything_at_once_again_and_again_does_not_clip() {
    let notes = every_sound().into_iter().map(|sound| sound.after(0.0));
    let samples = render(&vec![loudly(notes.collect(), 999); 30], SECOND / 10);
    assert!((0.6..=0.9).contains(&peak(&samples)), "{}", peak(&samples));
}

#[test]
fn nothing_clicks_when_it_is_interrupted() {
    let alert = |condition, speed, volume| Passage {
        volume: Volume(volume),
        ..loudly(vec![Alert(condition).after(0.0)], speed)
    };
    let passages = [
        alert(Condition::Red, 0, 10),
        alert(Condition::Blue, 900, 10),
        alert(Condition::Red, 10, 0),
        alert(Condition::Green, 0, 255),
    ];
    let samples = render(&passages, SECOND / 3);
    assert!(sharpness(&samples) < CLICK && peak(&samples) < 0.9);
}

#[test]
fn the_engine_is_quiet_and_rises_with_speed() {
    let pitches = [5, 20, 50, 80].map(|speed| {
        let samples = render(&[loudly(Vec::new(), speed)], 4 * SECOND);
        assert!((0.01..0.05).contains(&peak(&samples)));
        let strength = |&hertz: &u16| power(&samples[3 * SECOND..], hertz.into()) as u32;
        (40..600).max_by_key(strength).unwrap()
    });
    assert!(pitches.is_sorted_by(|a, b| a < b), "{pitches:?}");
}

#[test]
fn each_step_of_volume_is_louder_and_the_first_is_silence() {
    let peaks = (0..=10).map(|volume| {
        let mut passage = loudly(vec![Hail.after(0.0)], 30);
        passage.volume = Volume(volume);
        peak(&render(&[passage], SECOND))
    });
    let peaks: Vec<_> = peaks.collect();
    assert!(peaks[0] == 0.0 && peaks.is_sorted_by(|a, b| a < b));
}
