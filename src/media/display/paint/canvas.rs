//! The pixels. Everything is drawn as clipped horizontal spans, so no shape, however large,
//! costs more than the part of it that shows.

use std::array;
use std::ops::Range;

use super::ink::Brush;
use super::{Ink, PALETTE, Rect, Xy};
use crate::media::display::Size;

/// How many pixels are painted at once: what one vector register holds.
const STROKE: usize = 16;

/// For each length, a mask of that many pixels at the start of a stroke.
static FIRST: [[u8; STROKE]; STROKE + 1] = {
    let (mut masks, mut length) = ([[0; STROKE]; STROKE + 1], 1);
    while length <= STROKE {
        masks[length] = masks[length - 1];
        masks[length][length - 1] = 0xFF;
        length += 1;
    }
    masks
};

/// A picture being drawn.
///
/// Callers measure in the pixels of a 640x480 screen, whatever the real size; shapes and type are
/// drawn at the real resolution, never stretched.
pub struct Canvas {
    size: Size,
    width: usize,
    /// Palette entries, padded so that the last stroke can run past the end.
    pixels: Vec<u8>,
    /// Real pixels for each of the caller's units.
    pub(super) zoom: f64,
    /// Real pixels across one dot of a pattern or a hairline.
    dot: usize,
    /// For each column, its bit in a row of a pattern.
    column_bits: Vec<u8>,
    /// For each row, its row of a pattern.
    pattern_rows: Vec<u8>,
    clip: (Range<usize>, Range<usize>),
    scheme: u8,
}

impl Canvas {
    /// A black picture.
    pub fn new(size: Size) -> Self {
        Self::zoomed(size, size.zoom())
    }

    /// A black picture for reading at a desk: a larger one holds more, and is enlarged only from 2560x1440.
    pub fn fine(size: Size) -> Self {
        let (width, height) = size.pixels();
        Self::zoomed(size, (width / 1280).min(height / 720).max(1).into())
    }

    fn zoomed(size: Size, zoom: f64) -> Self {
        let (width, height) = size.pixels();
        let (width, height, dot) = (width as usize, height as usize, zoom.round() as usize);
        Self {
            size,
            width,
            pixels: vec![0; width * height + STROKE],
            zoom,
            dot,
            column_bits: (0..width + STROKE).map(|x| 1 << (x / dot % 8)).collect(),
            pattern_rows: (0..height).map(|y| (y / dot % 8) as u8).collect(),
            clip: (0..width, 0..height),
            scheme: 0,
        }
    }

    /// Its size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its pixels as entries of the [`PALETTE`], row by row from the top.
    pub fn entries(&self) -> &[u8] {
        &self.pixels[..self.pixels.len() - STROKE]
    }

    /// Replaces what `screen` holds with its pixels as `0xRRGGBB`.
    pub fn show_on(&self, screen: &mut Vec<u32>) {
        screen.resize(self.entries().len(), 0);
        // Two pixels to a look-up.
        let colours: [_; 256] = array::from_fn(|pair| [PALETTE[pair % 16], PALETTE[pair / 16]]);
        let (pairs, odd) = self.entries().as_chunks();
        let (places, last) = screen.as_chunks_mut();
        for (place, &pair) in places.iter_mut().zip(pairs) {
            let pair = u16::from_le_bytes(pair);
            *place = colours[usize::from((pair | pair >> 4) as u8)];
        }
        if let ([place], &[entry]) = (last, odd) {
            *place = PALETTE[usize::from(entry)];
        }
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

    /// The place of a real pixel.
    pub(crate) fn place_of(&self, (x, y): (f32, f32)) -> Xy {
        Xy(x.into(), y.into()) * (1.0 / self.zoom)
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
        // Just over a half, so that edges that fall on a pixel's middle all round the same way.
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
        let dots = brush.dots[usize::from(self.pattern_rows[row])];
        let covered = if brush.opaque { 0xFF } else { dots };
        let pixels = &mut self.pixels[row * self.width..];
        if dots == 0xFF && columns.len() > 2 * STROKE {
            return pixels[columns].fill(brush.entry);
        }
        // Most spans are short, and masking a whole stroke is quicker than counting pixels.
        let (mut start, mask) = (columns.start, |yes: bool| u8::from(yes).wrapping_neg());
        while covered != 0 && start < columns.end {
            let inside = FIRST[(columns.end - start).min(STROKE)];
            let bits: [u8; STROKE] = *self.column_bits[start..].first_chunk().expect("padded");
            let stroke: &mut [u8; STROKE] = pixels[start..].first_chunk_mut().expect("padded");
            let mut inked = *stroke;
            for place in 0..STROKE {
                let bit = bits[place] & inside[place];
                inked[place] &= mask(bit & covered == 0);
                inked[place] |= brush.entry & mask(bit & dots != 0);
            }
            *stroke = inked;
            start += STROKE;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::display::paint::Pattern;

    #[test]
    fn every_pixel_is_shown_in_its_colour_even_an_odd_last_one() {
        let mut canvas = Canvas::new(Size::new((641, 481)).unwrap());
        canvas.fill(canvas.bounds(), Ink::BROWN);
        canvas.fill(canvas.bounds(), Ink::CYAN.through(Pattern::HALF));
        let mut screen = Vec::new();
        canvas.show_on(&mut screen);
        let colours = canvas
            .entries()
            .iter()
            .map(|&entry| PALETTE[usize::from(entry)]);
        assert!(colours.eq(screen));
    }
}
