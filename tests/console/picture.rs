//! Pictures as grids of palette entries.

use std::collections::BTreeSet;
use std::path::Path;

use bridgecrew::contract::scene::Scene;
use bridgecrew::media::display::{Canvas, Moment, PALETTE, Size, draw};

/// The side of the square at the top left of a 640x480 picture that holds the view.
pub const VIEW: usize = 424;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Picture {
    pub width: usize,
    pub entries: Vec<u8>,
}

impl Picture {
    /// A scene as SNAP shows it by default.
    pub fn of(scene: &(impl Clone + Into<Scene>)) -> Self {
        Self::at(scene, Moment::STILL)
    }

    pub fn at(scene: &(impl Clone + Into<Scene>), moment: Moment) -> Self {
        let mut canvas = Canvas::new(Size::SMALLEST);
        draw(&mut canvas, &scene.clone().into(), moment);
        Self {
            width: 640,
            entries: canvas.entries().to_vec(),
        }
    }

    /// Fails on any colour that is not one of the sixteen.
    fn from_colours(width: usize, colours: impl Iterator<Item = u32>) -> Self {
        let entry = |colour| PALETTE.iter().position(|&entry| entry == colour);
        let entries = colours.map(|colour| entry(colour).expect("a palette colour") as u8);
        Self {
            width,
            entries: entries.collect(),
        }
    }

    pub fn load(path: &Path) -> Self {
        let file = std::fs::read(path).unwrap_or_else(|e| panic!("{}: {e}", path.display()));
        let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        let colours = bytes
            .chunks(3)
            .map(|rgb| u32::from_be_bytes([0, rgb[0], rgb[1], rgb[2]]));
        Self::from_colours(width, colours)
    }

    pub fn colours(&self) -> BTreeSet<u8> {
        (0..16)
            .filter(|entry| self.entries.contains(entry))
            .collect()
    }

    /// The places where two pictures differ.
    pub fn changes(&self, other: &Self) -> Vec<(usize, usize)> {
        assert_eq!(
            (self.width, self.entries.len()),
            (other.width, other.entries.len())
        );
        (0..self.entries.len())
            .filter(|&index| self.entries[index] != other.entries[index])
            .map(|index| (index % self.width, index / self.width))
            .collect()
    }

    /// The same picture with every colour but black turned white.
    pub fn shape(mut self) -> Self {
        for entry in self.entries.iter_mut().filter(|entry| **entry != 0) {
            *entry = 15;
        }
        self
    }
}
