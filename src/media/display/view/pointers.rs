//! Arrows to known ships that are out of view.

use super::camera::Camera;
use super::contacts::{ink, stance};
use super::guides::BEZEL;
use super::labels::{Kind, Labels};
use crate::contract::scene::{Console, Object, Stance};
use crate::media::display::paint::{Canvas, Pattern, Rect, Xy};

/// How many of the nearest get a pointer. Foes and blobs come before the rest.
const POINTERS: usize = 8;

/// Arrows inside the compass ring, each with its range from the crew's ship.
pub(super) fn draw(canvas: &mut Canvas, camera: &Camera, scene: &Console, labels: &mut Labels) {
    let ship = scene.panel.at.to;
    let range =
        |object: &Object| Xy(object.at.to.x - ship.x, object.at.to.y - ship.y).length() as u64;
    let mut unseen: Vec<_> = scene.objects.iter().collect();
    unseen.retain(|object| !camera.sees(camera.follow(object.at), 0.0));
    unseen.sort_by_key(|object| {
        let harmless = matches!(stance(object), Some(Stance::Friend | Stance::Neutral));
        (stance(object) != Some(Stance::Own), harmless, range(object))
    });
    let mut drawn: Vec<Xy> = Vec::new();
    for object in unseen.into_iter().take(POINTERS) {
        let outward = (camera.follow(object.at) - camera.area.centre()).direction();
        let at = camera.area.centre() + outward * (camera.radius() - BEZEL - 21.0);
        let (stance, tag) = (stance(object), object.tag.as_deref().unwrap_or_default());
        // Ships on one bearing share the first one's arrow.
        if drawn.iter().all(|&other| (other - at).length() > 12.0) {
            pointer(canvas, at, outward, stance);
            drawn.push(at);
        }
        let text = match range(object) {
            _ if stance == Some(Stance::Own) => tag.to_owned(),
            far @ 100_000.. => format!("{tag} {}k", far / 1000),
            near => format!("{tag} {near}"),
        };
        labels.avoid_round(at + outward * 5.0, 7.0);
        labels.add(Kind::Pointer, text.trim(), ink(stance), at, 12.0);
    }
}

/// An arrowhead, with the sign of a side for its tail.
fn pointer(canvas: &mut Canvas, at: Xy, outward: Xy, stance: Option<Stance>) {
    let ink = ink(stance);
    let head = [[0.0, 21.0], [8.0, 7.0], [0.0, 10.0], [-8.0, 7.0]];
    canvas.polygon(&head.map(|point| at.place(outward, point)), ink);
    match stance {
        None => canvas.disc(at, 5.0, ink.through(Pattern::HALF)),
        Some(Stance::Own) => canvas.line(at + outward * 12.0, at - outward * 6.0, 3.0, ink),
        Some(Stance::Friend) => canvas.ring(at, 5.0, 2.0, ink),
        Some(Stance::Neutral) => canvas.frame(Rect::around(at, 8.0, 8.0), 2.0, ink),
        Some(Stance::Foe) => {
            let corners = [0.0, 900.0, 1800.0, 2700.0].map(|side| at + Xy::toward(side) * 5.5);
            canvas.polygon(&corners, ink);
        }
    }
}
