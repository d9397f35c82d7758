//! Beams, explosions and hits. Each plays once, early in the turn after it happened.

use std::f64::consts::PI;

use super::camera::Camera;
use crate::contract::scene::{Console, Effect, Point, Stance};
use crate::media::display::Moment;
use crate::media::display::paint::{Canvas, Ink, Pattern, Xy};
use crate::media::display::scatter::Scatter;

/// The shares of a turn for which beams and hits show, and for which a missile burns.
const FLASH: f64 = 0.65;
const BURN: f64 = 0.8;
/// The share of a turn for which a hit shakes the view.
const SHAKE: f64 = 0.25;

/// The shields being hit at this moment, each with whether damage got through.
pub(crate) fn struck(scene: &Console, moment: Moment) -> impl Iterator<Item = (usize, bool)> {
    scene
        .effects
        .iter()
        .filter_map(move |effect| match *effect {
            Effect::Hit { shield, penetrated } if moment.age < FLASH => Some((shield, penetrated)),
            _ => None,
        })
}

/// How far the view is shaken: only just after damage has got through.
pub(super) fn jolt(scene: &Console, moment: Moment) -> Xy {
    let shaken = struck(scene, moment).any(|(_, penetrated)| penetrated);
    let force = (1.0 - moment.age / SHAKE).max(0.0) * f64::from(shaken);
    Xy(libm::sin(moment.age * 90.0), libm::cos(moment.age * 70.0)) * (6.0 * force)
}

/// An effect's screen position. It is recorded where a ship ends the turn, but follows that ship.
fn anchor(camera: &Camera, scene: &Console, point: Point) -> Xy {
    let ship = scene.objects.iter().find(|object| object.at.to == point);
    ship.map_or(camera.place(point), |ship| camera.follow(ship.at))
}

/// A foe's beam crackles; any other is straight.
pub(super) fn beams(canvas: &mut Canvas, camera: &Camera, scene: &Console) {
    let life = camera.moment.age / FLASH;
    for effect in scene.effects.iter().filter(|_| life < 1.0) {
        let &Effect::Beam { from, to, stance } = effect else {
            continue;
        };
        let (from, to) = (anchor(camera, scene, from), anchor(camera, scene, to));
        let to = from + (to - from) * (life * 6.0).min(1.0);
        let width = 1.0 + 2.0 * libm::sin(life * PI);
        let (halo, body) = match stance {
            Stance::Own | Stance::Friend => (Ink::SKY, Ink::CYAN),
            Stance::Neutral => (Ink::BROWN, Ink::YELLOW),
            Stance::Foe => (Ink::CRIMSON, Ink::RED),
        };
        canvas.line(from, to, width * 3.0, halo.glow().through(Pattern::HALF));
        canvas.line(from, to, width, body);
        if stance == Stance::Foe {
            canvas.dashes(from, to, width + 3.0, Ink::YELLOW);
        } else {
            canvas.line(from, to, 1.0, Ink::WHITE);
        }
    }
}

pub(super) fn explosions(canvas: &mut Canvas, camera: &Camera, scene: &Console) {
    let age = camera.moment.age;
    for effect in &scene.effects {
        match *effect {
            Effect::Blast { at, radius } if age < BURN => {
                let (centre, life) = (anchor(camera, scene, at), age / BURN);
                let wave = camera.length(radius) * (life * 2.5).min(1.0);
                canvas.ring(
                    centre,
                    wave,
                    6.0 * (1.0 - life),
                    Ink::BROWN.through(Pattern::HALF),
                );
                canvas.ring(centre, wave, canvas.hair(), Ink::YELLOW);
                let size = camera.ship_radius(if radius > 0.0 { 0.8 } else { 0.35 });
                fireball(
                    canvas,
                    centre,
                    size.max(7.0),
                    life,
                    Scatter::new(at.x, at.y),
                );
            }
            Effect::Destroyed(at) if age < 1.0 => {
                let (centre, size) = (anchor(camera, scene, at), camera.ship_radius(1.6).max(14.0));
                canvas.ring(centre, size * age * 4.0, 3.0 * (1.0 - age), Ink::WHITE);
                fireball(canvas, centre, size, age, Scatter::new(at.y, at.x));
            }
            Effect::Beam { to, .. } if (FLASH / 6.0..FLASH).contains(&age) => {
                let scatter = Scatter::new(to.x, age * 20.0);
                sparks(
                    canvas,
                    anchor(camera, scene, to),
                    camera.ship_radius(0.6),
                    0.2,
                    scatter,
                );
            }
            _ => {}
        }
    }
}

/// Billows that swell, cool from white to red, and thin away as `life` goes from 0 to 1.
pub(super) fn fireball(canvas: &mut Canvas, at: Xy, radius: f64, life: f64, mut scatter: Scatter) {
    let radius = radius * (0.3 + life.sqrt());
    let billows = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0].map(|eighth| {
        let heading = 450.0 * eighth + scatter.between(0.0, 400.0);
        let step = Xy::toward(heading) * scatter.between(0.3, 0.7);
        (step * radius, scatter.between(0.28, 0.45) * radius)
    });
    let (body, fringe) = match life {
        ..0.65 => (Pattern::SOLID, Pattern::HALF),
        ..0.85 => (Pattern::HALF, Pattern::QUARTER),
        _ => (Pattern::EIGHTH, Pattern::SPECKS),
    };
    let layers = [
        (Ink::CRIMSON, 0.0),
        (Ink::RED, 0.45),
        (Ink::YELLOW, 0.9),
        (Ink::WHITE, 1.5),
    ];
    for (ink, cooling) in layers {
        let heat = (1.0 - cooling * (life + 0.1)).max(0.0);
        for (swell, pattern) in [(1.3, fringe), (1.0, body)] {
            for (step, size) in billows.into_iter().chain([(Xy(0.0, 0.0), radius / 2.0)]) {
                canvas.disc(at + step * heat, size * heat * swell, ink.through(pattern));
            }
        }
    }
    sparks(canvas, at, radius * 1.6, 0.7 + life * 0.3, scatter);
}

/// Rays that start some share of the way out.
fn sparks(canvas: &mut Canvas, at: Xy, radius: f64, start: f64, mut scatter: Scatter) {
    for ray in 0..12 {
        let heading = f64::from(ray) * 300.0 + scatter.between(0.0, 250.0);
        let tip = Xy::toward(heading) * (radius * scatter.between(0.6, 1.0));
        let ink = if ray % 2 == 0 {
            Ink::YELLOW
        } else {
            Ink::WHITE
        };
        canvas.line(at + tip * start, at + tip, 1.0, ink);
    }
}

/// Flares the struck shield. Damage that gets through also lights the edge of the view, so that it
/// shows even when the ship is out of view.
pub(super) fn hits(canvas: &mut Canvas, camera: &Camera, scene: &Console) {
    let ship = camera.follow(scene.panel.at);
    let heading = camera.moment.heading(scene.panel.heading);
    let radius = camera.ship_radius(1.2) + 8.0;
    let mut hits: Vec<_> = struck(scene, camera.moment).collect();
    hits.sort_unstable();
    hits.dedup();
    for &(shield, penetrated) in &hits {
        let quarter = (heading + 900.0 * shield as f64 - 450.0, 900.0);
        let ink = if penetrated { Ink::RED } else { Ink::CYAN };
        canvas.arc(
            ship,
            (radius + 3.0, 10.0),
            quarter,
            ink.through(Pattern::HALF),
        );
        canvas.arc(ship, (radius, 3.0), quarter, Ink::WHITE);
    }
    if hits.iter().any(|&(_, penetrated)| penetrated) {
        canvas.frame(camera.area, 3.0, Ink::RED);
    }
}
