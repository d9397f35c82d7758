//! Finds the parts of a picture that differ from the last one shown.

use std::ops::Range;

use super::{Canvas, PALETTE};

/// The width and height of the tiles that are compared.
const TILE: (usize, usize) = (32, 8);

/// A part of a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch {
    /// Its real columns.
    pub columns: Range<usize>,
    /// Its real rows.
    pub rows: Range<usize>,
}

/// What a screen is showing. The default shows nothing, so every part of a picture differs from it.
#[derive(Default)]
pub struct Shown(Vec<u8>);

impl Shown {
    /// The patches that bring it up to date with `canvas`. It takes them to have been shown.
    pub fn update(&mut self, canvas: &Canvas) -> Vec<Patch> {
        let (width, entries) = (canvas.size().pixels().0 as usize, canvas.entries());
        // No entry of the palette is this high.
        self.0.resize(entries.len(), u8::MAX);
        let mut patches = Vec::<Patch>::new();
        let bands = entries
            .chunks(width * TILE.1)
            .zip(self.0.chunks_mut(width * TILE.1));
        for (top, (new, old)) in (0..)
            .step_by(TILE.1)
            .zip(bands)
            .filter(|(_, (new, old))| new != old)
        {
            let mut differs = vec![false; width.div_ceil(TILE.0)];
            for (new, old) in new
                .chunks(width)
                .zip(old.chunks_mut(width))
                .filter(|(new, old)| new != old)
            {
                let ((new_tiles, new_rest), (old_tiles, old_rest)) =
                    (new.as_chunks::<{ TILE.0 }>(), old.as_chunks());
                for ((differs, new), old) in differs.iter_mut().zip(new_tiles).zip(old_tiles) {
                    *differs |= new != old;
                }
                if new_rest != old_rest {
                    differs[new_tiles.len()] = true;
                }
                old.copy_from_slice(new);
            }
            let rows = top..top + new.len() / width;
            for left in (0..width)
                .step_by(TILE.0)
                .filter(|left| differs[left / TILE.0])
            {
                let right = width.min(left + TILE.0);
                match patches.last_mut() {
                    Some(last) if last.rows == rows && last.columns.end == left => {
                        last.columns.end = right
                    }
                    _ => patches.push(Patch {
                        columns: left..right,
                        rows: rows.clone(),
                    }),
                }
            }
        }
        patches
    }
}

impl Patch {
    /// Its pixels, row by row, each as the bytes blue, green, red and zero.
    pub fn pixels(&self, canvas: &Canvas) -> Vec<[u8; 4]> {
        let width = canvas.size().pixels().0 as usize;
        let mut pixels = Vec::with_capacity(self.rows.len() * self.columns.len());
        for row in self.rows.clone() {
            let entries = canvas.entries()[row * width..][self.columns.clone()].iter();
            pixels.extend(entries.map(|&entry| PALETTE[usize::from(entry % 16)].to_le_bytes()));
        }
        pixels
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::display::Size;
    use crate::media::display::paint::{Ink, Xy};

    #[test]
    fn the_patches_make_each_picture_and_cover_little_more_than_what_moved() {
        let mut canvas = Canvas::new(Size::new((645, 483)).unwrap());
        let (mut shown, mut screen, mut wanted) =
            (Shown::default(), vec![u32::MAX; 645 * 483], Vec::new());
        for step in 0..=20 {
            canvas.fill(canvas.bounds(), Ink::BROWN);
            canvas.disc(Xy(32.0, 24.0) * f64::from(step), 10.0, Ink::CYAN);
            let mut area = 0;
            for patch in shown.update(&canvas) {
                let places = patch
                    .rows
                    .clone()
                    .flat_map(|row| patch.columns.clone().map(move |column| row * 645 + column));
                for (place, pixel) in places.zip(patch.pixels(&canvas)) {
                    screen[place] = u32::from_le_bytes(pixel);
                    area += 1;
                }
            }
            canvas.show_on(&mut wanted);
            assert!(
                screen == wanted && (step == 0 || area <= 2 * 64 * 32),
                "step {step}: {area}"
            );
            assert_eq!(shown.update(&canvas), []);
        }
    }
}
