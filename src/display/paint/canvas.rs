//! The pixels. Everything is drawn as clipped horizontal spans, so no shape, however large,
//! costs more than the part of it that shows.

use std::ops::Range;

use super::ink::Brush;
use super::{Ink, Rect};
use crate::display::Size;

/// A picture in the making.
///
/// Callers measure in the pixels of a 640x480 screen, whatever the real size; shapes and type are
/// drawn at the real resolution, never stretched.
pub struct Canvas {
    size: Size,
    pixels: Vec<u32>,
    /// Real pixels to one of the caller's.
    pub(super) zoom: f64,
    /// Real pixels across one dot of a pattern or a hairline.
    dot: usize,
    /// For each column, its bit in a row of a pattern.
    column_bits: Vec<u32>,
    /// For each row, its row of a pattern.
    pattern_rows: Vec<u8>,
    clip: (Range<usize>, Range<usize>),
    scheme: u8,
}

impl Canvas {
    /// A black picture.
    pub fn new(size: Size) -> Self {
        let (width, height) = size.pixels();
        let zoom = (f64::from(width) / 640.0).min(f64::from(height) / 480.0);
        let (width, height, dot) = (width as usize, height as usize, zoom.round() as usize);
        Self {
            size,
            pixels: vec![0; width * height],
            zoom,
            dot,
            column_bits: (0..width).map(|x| 1 << (x / dot % 8)).collect(),
            pattern_rows: (0..height).map(|y| (y / dot % 8) as u8).collect(),
            clip: (0..width, 0..height),
            scheme: 0,
        }
    }

    /// Its size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its pixels as `0xRRGGBB`, row by row from the top.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub(crate) fn set_scheme(&mut self, scheme: u8) {
        self.scheme = scheme;
    }

    /// The whole picture: at least 640 by 480.
    pub(crate) fn bounds(&self) -> Rect {
        let (width, height) = self.size.pixels();
        let measure = |pixels| f64::from(pixels) / self.zoom;
        Rect::new(0.0, 0.0, measure(width), measure(height))
    }

    /// The width of the thinnest line, a whole number of real pixels.
    pub(crate) fn hair(&self) -> f64 {
        self.dot as f64 / self.zoom
    }

    /// Draws with nothing allowed outside `area`.
    pub(crate) fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let inner = (
            self.across(area.x, area.right()),
            self.rows(area.y, area.bottom()),
        );
        let outer = std::mem::replace(&mut self.clip, inner);
        draw(self);
        self.clip = outer;
    }

    /// The part of the picture that may be drawn on.
    pub(super) fn clip(&self) -> Rect {
        let (columns, rows) = &self.clip;
        let [x, y, w, h] = [columns.start, rows.start, columns.len(), rows.len()]
            .map(|pixels| pixels as f64 / self.zoom);
        Rect::new(x, y, w, h)
    }

    /// The real rows whose middles lie between two heights.
    pub(super) fn rows(&self, top: f64, bottom: f64) -> Range<usize> {
        self.cover(top, bottom, &self.clip.1)
    }

    /// The real columns whose middles lie between two edges.
    pub(super) fn across(&self, left: f64, right: f64) -> Range<usize> {
        self.cover(left, right, &self.clip.0)
    }

    /// The height of the middle of a real row.
    pub(super) fn middle(&self, row: usize) -> f64 {
        (row as f64 + 0.5) / self.zoom
    }

    fn cover(&self, from: f64, to: f64, limit: &Range<usize>) -> Range<usize> {
        // A shade over a half, so that edges which fall on a pixel's middle all round one way.
        let snap = |edge: f64| {
            (edge * self.zoom + 0.5001)
                .max(limit.start as f64)
                .min(limit.end as f64) as u32 as usize
        };
        let start = snap(from);
        start..snap(to).max(start)
    }

    pub(super) fn brush(&self, ink: Ink) -> Brush {
        ink.brush(self.scheme)
    }

    /// Inks part of one of the [`Self::rows`].
    #[inline]
    pub(super) fn span(&mut self, row: usize, columns: Range<usize>, brush: &Brush) {
        let colour = brush.colour;
        let pixels = &mut self.pixels[row * self.column_bits.len()..][columns.clone()];
        if brush.opaque {
            pixels.fill(0);
        }
        match brush.dots[usize::from(self.pattern_rows[row])] {
            0 => {}
            0xFF => pixels.fill(colour),
            dots => {
                for (pixel, bit) in pixels.iter_mut().zip(&self.column_bits[columns]) {
                    let inked = u32::from(dots) & bit != 0;
                    *pixel = if inked { colour } else { *pixel };
                }
            }
        }
    }
}
