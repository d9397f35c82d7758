//! A close look at the contact that the weapons are locked on.

use crate::contract::scene::{Look, Target};
use crate::contract::silhouette;
use crate::media::display::Moment;
use crate::media::display::paint::{Align, Canvas, Ink, Rect, Type, Xy};
use crate::media::display::sprite::{Sprite, blob};
use crate::media::display::widgets::titled_well;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, target: Option<&Target>, moment: Moment) {
    let title = target.map_or("TARGET".to_owned(), |it| format!("TARGET {}", it.id));
    let mut floor = titled_well(canvas, area, &title).inset(3.0, 3.0);
    let scope = floor.cut_left(floor.h);
    graticule(canvas, scope);
    let Some(target) = target else {
        return canvas.fit(floor, Align::Centre, Type::Large, "NO LOCK", Ink::SILVER);
    };
    portrait(canvas, scope, &target.look, moment);
    let readings = [
        ("BEARING", u32::from(target.bearing)),
        ("RANGE", target.distance),
    ];
    for (mut cell, (name, figure)) in floor.cells(1, 2, floor.h).zip(readings) {
        let caption = cell.cut_top(15.0);
        canvas.write(caption, Align::Centre, Type::Body, name, Ink::CYAN);
        canvas.fit(
            cell,
            Align::Centre,
            Type::Large,
            &figure.to_string(),
            Ink::WHITE,
        );
    }
}

fn graticule(canvas: &mut Canvas, scope: Rect) {
    let (centre, radius) = (scope.centre(), scope.w / 2.0);
    for reach in [Xy(radius, 0.0), Xy(0.0, radius)] {
        canvas.line(centre - reach, centre + reach, 1.0, Ink::NAVY.glow());
    }
    canvas.ring(centre, radius / 2.0, canvas.hair(), Ink::NAVY.glow());
    canvas.ring(centre, radius, canvas.hair(), Ink::SKY);
}

fn portrait(canvas: &mut Canvas, scope: Rect, look: &Look, moment: Moment) {
    let (centre, radius) = (scope.centre(), scope.w / 2.0 - 2.0);
    if let Look::Silhouette {
        name,
        stance,
        heading,
        wrecked,
    } = look
        && let Some(silhouette) = silhouette::named(name)
    {
        let mut sprite = Sprite::upright(silhouette, *stance, centre, radius);
        (sprite.heading, sprite.wrecked) = (moment.heading(*heading), *wrecked);
        sprite.draw(canvas);
    } else {
        blob(canvas, centre, radius * 0.6);
    }
}
