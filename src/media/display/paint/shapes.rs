//! Rectangles, polygons, lines and parts of circles.

use std::ops::Range;

use super::{Canvas, Ink, Rect, Xy};

/// The length of a dash and the gap after it.
const DASH_PITCH: f64 = 8.0;

/// A side of a polygon: the rows it has still to cross, where it crosses the first, and its slant.
struct Edge {
    rows: Range<usize>,
    x: f64,
    step: f64,
}

impl Canvas {
    pub(crate) fn fill(&mut self, area: Rect, ink: Ink) {
        let (columns, brush) = (self.across(area.x, area.right()), self.brush(ink));
        for row in self.rows(area.y, area.bottom()) {
            self.span(row, columns.clone(), &brush);
        }
    }

    /// Fills the part of `area` that lies outside `hole`.
    pub(crate) fn surround(&mut self, mut area: Rect, hole: Rect, ink: Ink) {
        self.fill(area.cut_top(hole.y - area.y), ink);
        self.fill(area.cut_bottom(area.bottom() - hole.bottom()), ink);
        self.fill(area.cut_left(hole.x - area.x), ink);
        self.fill(area.cut_right(area.right() - hole.right()), ink);
    }

    /// A border just inside `area`, in one ink at top and left and another at bottom and right.
    pub(crate) fn bevel(&mut self, mut area: Rect, hairs: f64, upper: Ink, lower: Ink) {
        let width = hairs * self.hair();
        self.fill(area.cut_bottom(width), lower);
        self.fill(area.cut_right(width), lower);
        self.fill(area.cut_top(width), upper);
        self.fill(area.cut_left(width), upper);
    }

    /// A border just inside `area`.
    pub(crate) fn frame(&mut self, area: Rect, hairs: f64, ink: Ink) {
        self.bevel(area, hairs, ink, ink);
    }

    /// A square mark, `hairs` across.
    pub(crate) fn speck(&mut self, at: Xy, hairs: f64, ink: Ink) {
        let side = hairs * self.hair();
        self.fill(Rect::around(at, side, side), ink);
    }

    pub(crate) fn polygon(&mut self, corners: &[Xy], ink: Ink) {
        let (mut edges, brush) = (Vec::with_capacity(corners.len()), self.brush(ink));
        for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (top, bottom) = if a.1 < b.1 { (a, b) } else { (b, a) };
            let rows = self.rows(top.1, bottom.1);
            if !rows.is_empty() {
                let slope = (bottom.0 - top.0) / (bottom.1 - top.1);
                let x = top.0 + (self.middle(rows.start) - top.1) * slope;
                edges.push(Edge {
                    rows,
                    x,
                    step: slope / self.zoom,
                });
            }
        }
        // Between one corner's row and the next, the same edges cross every row.
        while let Some(first) = edges.iter().map(|edge| edge.rows.start).min() {
            let ends = edges
                .iter()
                .flat_map(|edge| [edge.rows.start, edge.rows.end]);
            let next = ends
                .filter(|&row| row > first)
                .min()
                .expect("no edge is empty");
            let halfway = (next - first - 1) as f64 / 2.0;
            let order = |edge: &Edge| (edge.rows.start, edge.x + edge.step * halfway);
            edges.sort_unstable_by(|a, b| {
                let (a, b) = (order(a), order(b));
                a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))
            });
            let crossing = edges.partition_point(|edge| edge.rows.start == first);
            for [left, right] in edges[..crossing].as_chunks_mut().0 {
                for row in first..next {
                    self.span(row, self.across(left.x, right.x), &brush);
                    (left.x, right.x) = (left.x + left.step, right.x + right.step);
                }
            }
            edges.retain_mut(|edge| {
                edge.rows.start = edge.rows.start.max(next);
                !edge.rows.is_empty()
            });
        }
    }

    pub(crate) fn line(&mut self, from: Xy, to: Xy, hairs: f64, ink: Ink) {
        let side = (to - from).direction().right() * (hairs * self.hair() / 2.0);
        self.polygon(&[from - side, from + side, to + side, to - side], ink);
    }

    pub(crate) fn dashes(&mut self, from: Xy, to: Xy, hairs: f64, ink: Ink) {
        let (along, length, clip) = ((to - from).direction(), (to - from).length(), self.clip());
        // Only the stretch that passes the visible area is walked.
        let (abreast, reach) = ((clip.centre() - from).dot(along), clip.w.max(clip.h));
        let first = ((abreast - reach) / DASH_PITCH).floor().max(0.0);
        for dash in 0..(2.0 * reach / DASH_PITCH) as u32 {
            let start = (first + f64::from(dash)) * DASH_PITCH;
            if start >= length {
                break;
            }
            let end = length.min(start + DASH_PITCH / 2.0);
            self.line(from + along * start, from + along * end, hairs, ink);
        }
    }

    pub(crate) fn disc(&mut self, centre: Xy, radius: f64, ink: Ink) {
        let brush = self.brush(ink);
        for row in self.rows(centre.1 - radius, centre.1 + radius) {
            let half = chord(radius, self.middle(row) - centre.1);
            self.span(row, self.across(centre.0 - half, centre.0 + half), &brush);
        }
    }

    /// A band of some `width` just inside a circle.
    pub(crate) fn ring(&mut self, centre: Xy, radius: f64, width: f64, ink: Ink) {
        self.band(centre, radius, width, &[], ink);
    }

    /// The part of a [`Self::ring`] that runs clockwise from a heading through `sweep` tenths.
    pub(crate) fn arc(
        &mut self,
        centre: Xy,
        (radius, width): (f64, f64),
        (start, sweep): (f64, f64),
        ink: Ink,
    ) {
        // Up to a half turn, a sector is what two half-planes have in common.
        let pieces = if sweep > 1800.0 { 2 } else { 1 };
        let sweep = sweep / f64::from(pieces);
        for piece in 0..pieces {
            let start = start + f64::from(piece) * sweep;
            let sides = [start + 900.0, start + sweep - 900.0].map(Xy::toward);
            self.band(centre, radius, width, &sides, ink);
        }
    }

    /// The part of a disc that lies outside another disc.
    pub(crate) fn crescent(&mut self, centre: Xy, radius: f64, bite: (Xy, f64), ink: Ink) {
        let brush = self.brush(ink);
        for row in self.rows(centre.1 - radius, centre.1 + radius) {
            let y = self.middle(row);
            let (outer, inner) = (chord(radius, y - centre.1), chord(bite.1, y - bite.0.1));
            let (left, right) = (centre.0 - outer, centre.0 + outer);
            self.span(row, self.across(left, right.min(bite.0.0 - inner)), &brush);
            self.span(row, self.across(left.max(bite.0.0 + inner), right), &brush);
        }
    }

    /// The part of a ring that lies toward every one of `sides` from its centre.
    fn band(&mut self, centre: Xy, radius: f64, width: f64, sides: &[Xy], ink: Ink) {
        let (hole, brush) = ((radius - width).max(0.0), self.brush(ink));
        for row in self.rows(centre.1 - radius, centre.1 + radius) {
            let y = self.middle(row) - centre.1;
            let (outer, inner) = (chord(radius, y), chord(hole, y));
            let (mut left, mut right) = (-outer, outer);
            for side in sides {
                let edge = -y * side.1 / side.0;
                if side.0.is_sign_positive() {
                    left = left.max(edge);
                } else {
                    right = right.min(edge);
                }
            }
            for (left, right) in [(left, right.min(-inner)), (left.max(inner), right)] {
                self.span(row, self.across(centre.0 + left, centre.0 + right), &brush);
            }
        }
    }
}

/// Half the width of a circle at some height from its centre.
fn chord(radius: f64, height: f64) -> f64 {
    (radius * radius - height * height).max(0.0).sqrt()
}

#[cfg(test)]
mod tests {
    use std::f64::consts::PI;

    use super::*;
    use crate::media::display::Size;

    const CENTRE: Xy = Xy(320.0, 240.0);

    fn inked(draw: impl FnOnce(&mut Canvas)) -> Vec<Xy> {
        let mut canvas = Canvas::new(Size::SMALLEST);
        draw(&mut canvas);
        (0..640 * 480)
            .filter(|&index| canvas.entries()[index] != 0)
            .map(|index| Xy((index % 640) as f64, (index / 640) as f64))
            .collect()
    }

    #[test]
    fn an_arc_covers_its_share_of_the_ring() {
        for start in [0.0, 450.0, 900.0, 1800.0, 2700.0, 3333.0] {
            for sweep in [100.0, 900.0, 1800.0, 2700.0, 3600.0] {
                let arc = inked(|c| c.arc(CENTRE, (200.0, 100.0), (start, sweep), Ink::WHITE));
                let area = PI * 30_000.0 * sweep / 3600.0;
                assert!((arc.len() as f64 - area).abs() < 100.0, "{start} {sweep}");
            }
        }
    }

    #[test]
    fn headings_run_clockwise_from_the_top() {
        let arc = inked(|c| c.arc(CENTRE, (50.0, 10.0), (0.0, 900.0), Ink::WHITE));
        assert!(arc.iter().all(|at| at.0 >= 320.0 && at.1 < 240.0));
    }

    #[test]
    fn dashes_from_far_away_cross_the_whole_picture() {
        let dashes = inked(|c| c.dashes(Xy(-1e9, 10.5), Xy(1e9, 10.5), 1.0, Ink::WHITE));
        assert_eq!(dashes.len(), 320);
    }

    #[test]
    fn nothing_escapes_a_clip() {
        let clip = Rect::new(10.0, 20.0, 30.0, 40.0);
        let disc = inked(|c| c.within(clip, |c| c.disc(CENTRE, 1e12, Ink::WHITE)));
        assert_eq!(disc.len(), 30 * 40);
        assert!(disc.iter().all(|&at| clip.contains(at)));
    }
}
