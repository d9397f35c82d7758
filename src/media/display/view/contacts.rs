//! Ships, blobs and missiles.
//!
//! Colour is never the only sign of a side: a friend is in a circle, a foe in a diamond and a
//! neutral in a square.

use super::camera::Camera;
use super::labels::{Kind, Labels};
use crate::contract::scene::{Console, Look, Missile, Mode, Object, Stance};
use crate::media::display::paint::{Canvas, Ink, Pattern, Xy};
use crate::media::display::sprite::{Sprite, blob, colours};

/// How much smaller things are on the map, which has more on it than a battle.
const ON_MAP: f64 = 0.6;
const CROWDED: f64 = 0.25;

/// Every ship but the crew's.
pub(super) fn others(canvas: &mut Canvas, camera: &Camera, all: &[Object], labels: &mut Labels) {
    let mut objects: Vec<_> = all.iter().collect();
    objects.retain(|object| !is_own(object));
    objects.sort_by_key(|object| !is_globe(camera, object));
    if camera.mode == Mode::Strategic {
        // Clear the zones' patterns behind all ships first, so that no clearing erases a neighbour.
        for object in all {
            let radius = camera.ship_radius(ON_MAP) + 4.0;
            canvas.disc(camera.follow(object.at), radius, Ink::BLACK);
        }
    }
    for object in objects {
        contact(canvas, camera, object, labels);
    }
}

/// The crew's ship, drawn separately so that nothing hides it, not even an explosion.
pub(super) fn own(canvas: &mut Canvas, camera: &Camera, scene: &Console, labels: &mut Labels) {
    if let Some(ship) = scene.objects.iter().find(|object| is_own(object)) {
        contact(canvas, camera, ship, labels);
    }
}

/// How far ships must shrink for none to overlap the crew's. Below [`CROWDED`] they would be too small to read.
pub(super) fn crowding(camera: &Camera, objects: &[Object]) -> f64 {
    let radius = |object: &Object| match &object.look {
        Look::Silhouette { name, .. } => camera
            .art
            .silhouette(name)
            .filter(|it| !it.globe)
            .map(|it| camera.ship_radius(it.size)),
        Look::Blob => Some(camera.ship_radius(0.85)),
        Look::LastKnown(_) => None,
    };
    let own = objects
        .iter()
        .find(|object| is_own(object) && camera.mode == Mode::Tactical);
    let fit = |other: &Object| {
        let gap = (camera.follow(other.at) - camera.follow(own?.at)).length();
        Some((gap - 3.0) / (radius(own?)? + radius(other)?))
    };
    let fits = objects
        .iter()
        .filter(|object| !is_own(object))
        .filter_map(fit);
    fits.fold(1.0, f64::min).max(CROWDED)
}

fn is_own(object: &Object) -> bool {
    stance(object) == Some(Stance::Own)
}

fn is_globe(camera: &Camera, object: &Object) -> bool {
    matches!(&object.look, Look::Silhouette { name, .. }
        if camera.art.silhouette(name).is_some_and(|silhouette| silhouette.globe))
}

/// An object's stance, or `None` if it has not been identified.
pub(super) fn stance(object: &Object) -> Option<Stance> {
    match object.look {
        Look::Blob => None,
        Look::Silhouette { stance, .. } => Some(stance),
        Look::LastKnown(stance) => stance,
    }
}

pub(super) fn ink(stance: Option<Stance>) -> Ink {
    stance.map_or(Ink::RED, |stance| colours(stance).0.on_ship())
}

fn contact(canvas: &mut Canvas, camera: &Camera, object: &Object, labels: &mut Labels) {
    let at = camera.follow(object.at);
    let size = if camera.mode == Mode::Strategic {
        ON_MAP
    } else {
        1.0
    };
    if !camera.sees(at, camera.ship_radius(2.0)) {
        return;
    }
    let radius = match &object.look {
        Look::LastKnown(_) => return,
        Look::Blob => blob(canvas, at, camera.ship_radius(0.7 * size)),
        Look::Silhouette {
            name,
            stance,
            heading,
            wrecked,
        } => {
            let mut radius = camera.ship_radius(size);
            if let Some(silhouette) = camera.art.silhouette(name) {
                radius = camera.ship_radius(silhouette.size * size);
                let mut sprite = Sprite::upright(silhouette, *stance, at, radius);
                sprite.wrecked = *wrecked;
                if camera.mode == Mode::Tactical {
                    sprite.heading = camera.moment.heading(*heading);
                    sprite.under_way = object.at.from != object.at.to;
                }
                sprite.draw(canvas);
            }
            bracket(canvas, at, radius, *stance)
        }
    };
    labels.avoid_round(at, radius * 0.85);
    if let Some(turns) = object.countdown {
        let reach = hazard(canvas, at, radius);
        let tag = object.tag.as_deref().unwrap_or_default();
        let warning = format!("{tag} BLAST IN {turns}");
        labels.add(Kind::Warning, warning.trim(), Ink::YELLOW, at, reach);
    } else if let Some(tag) = &object.tag {
        labels.add(Kind::Tag, tag, ink(stance(object)), at, radius);
    }
}

/// A striped ring round a ship that is counting down. Returns how far out it reaches.
fn hazard(canvas: &mut Canvas, at: Xy, radius: f64) -> f64 {
    let reach = radius + 7.0;
    canvas.ring(at, reach, 5.0, Ink::RED_GROUND);
    for start in (0..3600).step_by(300) {
        canvas.arc(at, (reach, 5.0), (f64::from(start), 150.0), Ink::YELLOW);
    }
    reach
}

/// A spiked ball, with no flame.
fn probe(canvas: &mut Canvas, at: Xy, ahead: Xy, ink: Ink) {
    for spike in [[1.0, 0.0], [0.7, 0.7], [0.0, 1.0], [-0.7, 0.7]] {
        let step = Xy::default().place(ahead, spike);
        canvas.line(at - step, at + step, 2.0, ink);
    }
    canvas.disc(at, ahead.length() * 0.68, ink);
    canvas.disc(at, ahead.length() * 0.42, Ink::BLACK);
    canvas.disc(at, ahead.length() * 0.25, Ink::YELLOW);
}

/// Draws the sign of a side round something, and returns how far out it reaches.
pub(super) fn bracket(canvas: &mut Canvas, at: Xy, radius: f64, stance: Stance) -> f64 {
    let (ink, radius) = (ink(Some(stance)), radius + 3.0);
    let hairs = if radius > 16.0 { 2.0 } else { 1.0 };
    let (first, corner, reach) = match stance {
        Stance::Own => return radius,
        Stance::Friend => {
            canvas.ring(at, radius, canvas.hair(), ink);
            return radius;
        }
        Stance::Neutral => (450.0, radius * 1.3, radius),
        Stance::Foe => (0.0, radius * 1.25, radius * 1.25),
    };
    for quarter in [0.0, 900.0, 1800.0, 2700.0] {
        let outward = Xy::toward(first + quarter) * corner;
        for side in [-0.25, 0.25] {
            canvas.line(at + outward, at.place(outward, [side, 0.75]), hairs, ink);
        }
    }
    reach
}

pub(super) fn missile(
    canvas: &mut Canvas,
    camera: &Camera,
    missile: &Missile,
    labels: &mut Labels,
) {
    let at = camera.follow(missile.at);
    let radius = camera.ship_radius(0.35).min(11.0) * if missile.probe { 1.5 } else { 1.0 };
    if !camera.sees(at, radius * 5.0) {
        return;
    }
    let ahead = Xy::toward(f64::from(missile.heading)) * radius;
    let shape = if missile.probe { probe } else { dart };
    shape(canvas, at, ahead, ink(Some(missile.stance)));
    // Only a missile that can hurt the crew is marked out.
    let reach = match missile.stance {
        Stance::Foe => bracket(canvas, at, radius, Stance::Foe),
        _ => radius,
    };
    labels.avoid_round(at, reach * 0.85);
}

fn dart(canvas: &mut Canvas, at: Xy, ahead: Xy, ink: Ink) {
    const DART: [[f64; 2]; 7] = [
        [0.0, 1.0],
        [0.3, 0.3],
        [0.25, -0.4],
        [0.6, -0.9],
        [-0.6, -0.9],
        [-0.25, -0.4],
        [-0.3, 0.3],
    ];
    let flames = [(4.5, Ink::BROWN.through(Pattern::HALF)), (2.6, Ink::YELLOW)];
    for (length, ink) in flames {
        let flame = [[-0.4, -1.1], [0.4, -1.1], [0.0, -length]];
        canvas.polygon(&flame.map(|point| at.place(ahead, point)), ink);
    }
    canvas.polygon(&DART.map(|point| at.place(ahead, point)), ink);
}
