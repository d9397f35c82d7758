//! A close look at the contact that the weapons are locked on.

use super::shields;
use crate::contract::Art;
use crate::contract::scene::{Look, Scan, Target, minutes};
use crate::media::display::Moment;
use crate::media::display::paint::{Align, Canvas, Ink, Pattern, Rect, Type, Xy};
use crate::media::display::sprite::{Sprite, blob};
use crate::media::display::view::sweep;
use crate::media::display::widgets::{health, share, titled_well};

const LINE: f64 = 16.0;

/// A tall panel has the readings under the scope, and a squat one has the first few beside it.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    target: Option<&Target>,
    art: &Art,
    moment: Moment,
) {
    let title = target.map_or("TARGET".to_owned(), |it| format!("TARGET {}", it.id));
    let mut floor = titled_well(canvas, area, &title).inset(2.0, 2.0);
    let Some(target) = target else {
        graticule(canvas, Rect::around(floor.centre(), 110.0, 110.0));
        return canvas.fit(floor, Align::Centre, Type::Large, "NO LOCK", Ink::SILVER);
    };
    let scan = target.scan.as_ref();
    if let Some(name) = scan.and_then(|scan| scan.name.as_ref()) {
        for line in canvas.wrap(floor, Type::Body, name, 2) {
            canvas.write(
                floor.cut_top(LINE),
                Align::Centre,
                Type::Body,
                &line,
                Ink::WHITE,
            );
        }
    }
    let mut rows = readings(target).into_iter();
    let height = (floor.h - LINE * rows.len().min(5) as f64).clamp(0.0, floor.w.min(120.0));
    let is_squat = floor.w > 160.0 && height < 80.0;
    let mut top = floor.cut_top(if is_squat { floor.h.min(84.0) } else { height });
    let place = if is_squat { top.cut_left(top.h) } else { top };
    scope(
        canvas,
        Rect::around(place.centre(), place.h, place.h),
        target,
        art,
        moment,
    );
    let beside = top.cells(1, if is_squat { 2 } else { 0 }, top.h);
    for (mut cell, (name, figure, ink)) in beside.zip(rows.by_ref()) {
        canvas.write(
            cell.cut_top(LINE),
            Align::Centre,
            Type::Body,
            name,
            Ink::CYAN,
        );
        canvas.fit(cell, Align::Centre, Type::Large, &figure, ink);
    }
    for (name, figure, ink) in rows.take((floor.h / LINE + 0.01) as usize) {
        let mut row = floor.cut_top(LINE);
        canvas.write(
            row.cut_left(canvas.measure(name, Type::Body).0),
            Align::Left,
            Type::Body,
            name,
            Ink::CYAN,
        );
        canvas.fit(row, Align::Right, Type::Body, &figure, ink);
    }
}

/// The most useful first, since a small panel shows only some.
fn readings(target: &Target) -> Vec<(&str, String, Ink)> {
    let mut rows = vec![
        (
            if matches!(target.look, Look::LastKnown(_)) {
                "LAST AT"
            } else {
                "RANGE"
            },
            target.distance.to_string(),
            Ink::WHITE,
        ),
        ("BEARING", target.bearing.to_string(), Ink::WHITE),
    ];
    rows.extend(
        target
            .edges
            .iter()
            .map(|(name, edge)| (name.as_str(), edge.clone(), Ink::GREEN)),
    );
    let Some(scan) = &target.scan else {
        rows.push(("SCAN", "NONE".to_owned(), Ink::SILVER));
        return rows;
    };
    let fresh = if scan.age <= 20 {
        Ink::GREEN
    } else {
        Ink::YELLOW
    };
    rows.push(("SCAN AGE", minutes(scan.age), fresh));
    rows.extend(scan.damage.map(|lost| {
        (
            "DAMAGE",
            format!("{lost}%"),
            health(1.0 - f64::from(lost) / 100.0),
        )
    }));
    if let Some(shields) = scan.shields {
        let mut order = [0, 1, 2, 3];
        let strength = |side: usize| {
            if shields[side].up {
                shields[side].strength.now
            } else {
                0
            }
        };
        order.sort_by_key(|&side| strength(side));
        rows.extend(order.map(|side| {
            (
                ["FRONT", "RIGHT", "BACK", "LEFT"][side],
                strength(side).to_string(),
                health(share(shields[side].strength)),
            )
        }));
    }
    rows.extend(
        scan.failed
            .iter()
            .map(|name| ("OUT", name.clone(), Ink::RED)),
    );
    rows
}

/// The target on its present heading, inside its shields and its beams' arcs.
fn scope(canvas: &mut Canvas, area: Rect, target: &Target, art: &Art, moment: Moment) {
    graticule(canvas, area);
    let heading = match &target.look {
        Look::Silhouette { heading, .. } => moment.heading(*heading),
        _ => 0.0,
    };
    let (centre, radius) = (area.centre(), area.w / 2.0);
    let Some(Scan { shields, arcs, .. }) = &target.scan else {
        return portrait(canvas, area, &target.look, art, moment);
    };
    for &(arc, _) in arcs {
        canvas.arc(
            centre,
            (radius, radius),
            sweep(arc, heading),
            Ink::RED.through(Pattern::EIGHTH),
        );
    }
    portrait(
        canvas,
        area.inset(radius * 0.3, radius * 0.3),
        &target.look,
        art,
        moment,
    );
    for (side, &shield) in shields.iter().flatten().enumerate() {
        shields::arc(
            canvas,
            centre,
            radius,
            heading + 900.0 * side as f64,
            shield,
            false,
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

fn portrait(canvas: &mut Canvas, scope: Rect, look: &Look, art: &Art, moment: Moment) {
    let (centre, radius) = (scope.centre(), scope.w / 2.0 - 2.0);
    if let Look::Silhouette {
        name,
        stance,
        heading,
        wrecked,
    } = look
        && let Some(silhouette) = art.silhouette(name)
    {
        let mut sprite = Sprite::upright(silhouette, *stance, centre, radius);
        (sprite.heading, sprite.wrecked) = (moment.heading(*heading), *wrecked);
        sprite.draw(canvas);
    } else {
        blob(canvas, centre, radius * 0.6);
    }
}
