//! Text, in Frederic Cambus's Spleen font, at whichever of its sizes suits the picture.

use std::sync::LazyLock;

use spleen_font::{FONT_6X12, FONT_8X16, FONT_12X24};

use super::{Canvas, Ink, Rect, Xy};
use crate::common::text::printable;

/// A size of type: the height of its line. A letter is at most half as wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Type {
    Small = 12,
    Body = 16,
    Large = 24,
    Huge = 32,
    Title = 64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// One bitmap size, with each ASCII character as runs of `[row, start, end]`.
struct Face {
    height: u32,
    glyphs: Vec<Vec<[u32; 3]>>,
}

/// When two faces fit equally well, the later is used. The 24-pixel face is thickened to match the 16.
static FACES: LazyLock<[Face; 3]> = LazyLock::new(|| {
    [
        Face::load(&FONT_6X12[PSF2_HEADER..], 12, 0),
        Face::load(&FONT_12X24[PSF2_HEADER..], 24, 1),
        Face::load(&FONT_8X16[PSF1_HEADER..], 16, 0),
    ]
});

/// The bytes before the first bitmap. `spleen_font`'s own reader misreads a PSF1 header.
const PSF1_HEADER: usize = 4;
const PSF2_HEADER: usize = 32;

impl Face {
    fn load(bitmaps: &[u8], height: u32, thicken: u32) -> Self {
        let row_bytes = (height / 2).div_ceil(8) as usize;
        let runs = |bitmap: &[u8]| {
            let mut runs: Vec<[u32; 3]> = Vec::new();
            for (y, row) in (0..).zip(bitmap.chunks(row_bytes)) {
                for x in (0..height / 2).filter(|x| row[*x as usize / 8] << (x % 8) & 0x80 != 0) {
                    match runs.last_mut() {
                        Some([row, _, end]) if *row == y && *end >= x => *end = x + 1 + thicken,
                        _ => runs.push([y, x, x + 1 + thicken]),
                    }
                }
            }
            runs
        };
        let ascii = bitmaps.chunks(row_bytes * height as usize).take(128);
        Self {
            glyphs: ascii.map(runs).collect(),
            height,
        }
    }
}

impl Canvas {
    /// The face that comes closest to a size without passing it, and the size of one of its dots.
    fn face(&self, size: Type) -> (&'static Face, f64) {
        let pixels = (f64::from(size as u8) * self.zoom + 0.01) as u32;
        // The smallest face is too thin to enlarge.
        let enlarged = |face: &Face| match pixels / face.height {
            times if face.height < 16 => times.min(1),
            times => times,
        };
        let face = FACES.iter().max_by_key(|face| face.height * enlarged(face));
        let face = face.expect("there are faces");
        (face, f64::from(enlarged(face)) / self.zoom)
    }

    pub(crate) fn letter(&self, size: Type) -> f64 {
        let (face, dot) = self.face(size);
        f64::from(face.height / 2) * dot
    }

    /// How many letters fit across a box.
    pub(crate) fn columns(&self, area: Rect, size: Type) -> usize {
        (area.w / self.letter(size) + 0.01) as usize
    }

    /// The size of the box that just holds some text.
    pub(crate) fn measure(&self, text: &str, size: Type) -> Xy {
        let letter = self.letter(size);
        Xy(printable(text).len() as f64 * letter, letter * 1.75)
    }

    /// Writes one line, midway down its box, cut short if it is too long.
    pub(crate) fn write(&mut self, area: Rect, align: Align, size: Type, text: &str, ink: Ink) {
        let mut text = printable(text);
        let columns = self.columns(area, size);
        if text.len() > columns {
            text = format!("{}~", &text[..columns.saturating_sub(1)]);
            text.truncate(columns);
        }
        let ((face, dot), letter) = (self.face(size), self.letter(size));
        let spare = area.w - text.len() as f64 * letter;
        let left = match align {
            Align::Left => area.x,
            Align::Centre => area.x + spare / 2.0,
            Align::Right => area.x + spare,
        };
        // Capitals are centred seven sixteenths of the way down the line.
        let top = area.centre().1 - letter * 7.0 / 8.0;
        for (place, character) in text.bytes().enumerate() {
            let corner = Xy(left + place as f64 * letter, top);
            for run in &face.glyphs[usize::from(character)] {
                let [y, start, end] = run.map(|dots| f64::from(dots) * dot);
                self.fill(Rect::new(start, y, end - start, dot).shifted(corner), ink);
            }
        }
    }

    /// Like [`Self::write`], but tries smaller type before cutting the text short.
    pub(crate) fn fit(&mut self, area: Rect, align: Align, largest: Type, text: &str, ink: Ink) {
        let letters = printable(text).len();
        let size = [Type::Title, Type::Huge, Type::Large, Type::Body]
            .into_iter()
            .find(|&size| size <= largest && letters <= self.columns(area, size));
        self.write(area, align, size.unwrap_or(Type::Small), text, ink);
    }

    /// Breaks text into lines that fit a box, ending in dots if there are more than `most`.
    pub(crate) fn wrap(&self, area: Rect, size: Type, text: &str, most: usize) -> Vec<String> {
        let (text, columns) = (printable(text), self.columns(area, size));
        let wrapped = textwrap::wrap(&text, columns);
        let mut lines: Vec<_> = wrapped.iter().take(most).map(|s| s.to_string()).collect();
        if let Some(last) = lines.last_mut().filter(|_| wrapped.len() > most) {
            last.truncate(columns.saturating_sub(3));
            last.push_str("...");
        }
        lines
    }
}
