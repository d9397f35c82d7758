//! The crew's ship, bow up, inside its four shields.

use crate::contract::scene::{Console, Look, Shield, Stance};
use crate::contract::silhouette::Silhouette;
use crate::media::display::Moment;
use crate::media::display::paint::{Align, Canvas, Ink, Pattern, Rect, Type, Xy};
use crate::media::display::sprite::Sprite;
use crate::media::display::view::struck;
use crate::media::display::widgets::{health, lamp, share, titled_well};

/// How much of its quarter of the circle a shield's arc takes, in tenths.
const SWEEP: f64 = 780.0;
const FIGURE: f64 = 22.0;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, scene: &Console, moment: Moment) {
    let floor = titled_well(canvas, area, "SHIELDS");
    let centre = floor.centre();
    let radius = (floor.h / 2.0 - FIGURE - 2.0).min(floor.w / 2.0 - 41.0);
    if let Some(silhouette) = own_silhouette(scene) {
        let mut sprite = Sprite::upright(silhouette, Stance::Own, centre, radius * 0.66);
        sprite.under_way = scene.panel.speed > 0;
        sprite.draw(canvas);
    }
    for (index, &shield) in scene.panel.shields.iter().enumerate() {
        let facing = 900.0 * index as f64;
        let hit = struck(scene, moment).any(|(shield, _)| shield == index);
        arc(canvas, centre, radius, facing, shield, hit);
        if scene.panel.brace == Some(index) {
            canvas.arc(
                centre,
                (radius * 0.76, radius * 0.1),
                (facing - SWEEP / 2.0, SWEEP),
                Ink::CYAN,
            );
        }
        let room = floor.w / 2.0 - radius - 2.0;
        let (width, depth) = [(floor.w / 3.0, FIGURE), (room, room)][index % 2];
        let at = centre + Xy::toward(facing) * (radius + 1.0 + depth / 2.0);
        figure(canvas, Rect::around(at, width, FIGURE), shield);
    }
    if scene.panel.cloaked {
        let corner = Rect::new(floor.x + 3.0, floor.y + 3.0, 48.0, 17.0);
        lamp(canvas, corner, Type::Body, "CLOAK", Ink::PINK);
    }
}

pub(crate) fn own_silhouette(scene: &Console) -> Option<&Silhouette> {
    scene.objects.iter().find_map(|object| match &object.look {
        Look::Silhouette { name, stance, .. } if *stance == Stance::Own => {
            scene.art.silhouette(name)
        }
        _ => None,
    })
}

pub(super) fn arc(
    canvas: &mut Canvas,
    centre: Xy,
    radius: f64,
    facing: f64,
    shield: Shield,
    hit: bool,
) {
    let strength = share(shield.strength);
    let band = (radius, radius * 0.2);
    let whole = (facing - SWEEP / 2.0, SWEEP);
    let empty = if hit { Ink::RED } else { Ink::DUST };
    canvas.arc(centre, band, whole, empty.through(Pattern::QUARTER));
    let ink = match (shield.up, hit) {
        (false, _) => Ink::SLATE,
        (true, true) => Ink::WHITE,
        (true, false) => health(strength),
    };
    if strength > 0.0 {
        let sweep = (SWEEP * strength).max(40.0);
        canvas.arc(centre, band, (facing - sweep / 2.0, sweep), ink);
    }
}

fn figure(canvas: &mut Canvas, area: Rect, shield: Shield) {
    if shield.up {
        let (strength, ink) = (shield.strength.now, health(share(shield.strength)));
        canvas.fit(area, Align::Centre, Type::Large, &strength.to_string(), ink);
    } else {
        let area = Rect::around(area.centre(), 36.0, 17.0);
        lamp(canvas, area, Type::Body, "DOWN", Ink::RED);
    }
}
