//! The console's widgets: the metal casing, sunken panels ("wells"), lamps, bars and lettering.

use super::paint::{Align, Canvas, Ink, Pattern, Rect, Type, Xy};
use crate::contract::scene::Gauge;

/// The metal that shows round each well.
const RIM: f64 = 3.0;
/// The width of one segment of a bar, with the gap after it.
const SEGMENT: f64 = 6.0;

/// The inks of a [`readout`] that needs no attention.
pub(super) const STEADY: [Ink; 3] = [Ink::WHITE, Ink::WHITE, Ink::CYAN];

/// Fills the screen outside the stage with metal. The stage itself must be covered by wells.
pub(super) fn plate(canvas: &mut Canvas, stage: Rect) {
    canvas.surround(canvas.bounds(), stage, Ink::METAL);
}

/// Draws a sunken black panel, and returns its inner area, the "floor".
pub(super) fn well(canvas: &mut Canvas, area: Rect) -> Rect {
    let hair = canvas.hair();
    let floor = area.inset(RIM, RIM);
    canvas.surround(area, floor, Ink::METAL);
    canvas.bevel(area, 1.0, Ink::ASH, Ink::BLACK);
    canvas.bevel(floor.inset(-hair, -hair), 1.0, Ink::METAL, Ink::ASH);
    canvas.fill(floor, Ink::BLACK);
    floor
}

/// A well with a title across its top. Returns the floor below the title.
pub(super) fn titled_well(canvas: &mut Canvas, area: Rect, title: &str) -> Rect {
    let mut floor = well(canvas, area);
    let mut strip = floor.cut_top(17.0);
    canvas.fill(strip, Ink::BLUE_GROUND);
    canvas.fill(strip.cut_bottom(canvas.hair()), Ink::SKY);
    let words = strip.inset(4.0, 0.0);
    canvas.fit(words, Align::Centre, Type::Body, title, Ink::WHITE);
    floor
}

/// A titled well that holds one large figure.
pub(super) fn readout(canvas: &mut Canvas, area: Rect, title: &str, figure: &str, inks: [Ink; 3]) {
    let floor = titled_well(canvas, area, title);
    headline(canvas, floor, Type::Huge, figure, inks);
}

pub(super) fn lamp(canvas: &mut Canvas, area: Rect, size: Type, word: &str, ink: Ink) {
    canvas.fill(area, ink);
    canvas.fit(area, Align::Centre, size, word, Ink::BLACK);
}

/// How full a gauge is, from 0 to 1.
pub(super) fn share(gauge: Gauge) -> f64 {
    f64::from(gauge.now.min(gauge.max)) / f64::from(gauge.max.max(1))
}

/// Green, yellow or red, as a share of something good runs out.
pub(super) fn health(share: f64) -> Ink {
    match share {
        0.5.. => Ink::GREEN,
        0.25.. => Ink::YELLOW,
        _ => Ink::RED,
    }
}

/// A row of segments. All are dark only when `share` is 0, and all are lit only when it is 1.
pub(super) fn bar(canvas: &mut Canvas, area: Rect, share: f64, ink: Ink) {
    let count = (area.w / SEGMENT).max(2.0) as usize;
    let lit = (share * (count - 1) as f64).ceil() as usize + usize::from(share >= 1.0);
    for (index, mut segment) in area.cells(count, 1, area.h).enumerate() {
        segment.cut_right(2.0 * canvas.hair());
        if index < lit {
            canvas.fill(segment, ink);
        } else {
            canvas.fill(segment.cut_bottom(2.0 * canvas.hair()), Ink::DUST);
        }
    }
}

/// Display lettering: shaded from top to bottom in three inks, over a shadow.
pub(super) fn headline(canvas: &mut Canvas, area: Rect, size: Type, text: &str, inks: [Ink; 3]) {
    let letter = canvas.letter(size);
    let shadow = area.shifted(Xy(1.0, 1.0) * (letter / 10.0));
    canvas.fit(shadow, Align::Centre, size, text, Ink::BLACK);
    let bands = [
        (-1.0, inks[0]),
        (-0.35, inks[1].through(Pattern::HALF)),
        (-0.15, inks[1]),
        (0.15, inks[2].through(Pattern::HALF)),
        (0.35, inks[2]),
    ];
    for (height, ink) in bands {
        let y = area.centre().1 + letter * height;
        canvas.within(Rect { y, ..area }, |canvas| {
            canvas.fit(area, Align::Centre, size, text, ink);
        });
    }
}
