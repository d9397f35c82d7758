//! The size of a picture, as users write it.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::common::resolution::{self, VGA};

/// A picture's width and height in pixels, within [`Size::SMALLEST`] and [`Size::LARGEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size(u32, u32);

impl Size {
    /// The original's VGA screen.
    pub const SMALLEST: Self = Self(VGA.0, VGA.1);
    /// An 8K screen.
    pub const LARGEST: Self = Self(7680, 4320);

    /// Checks a width and height.
    pub fn new((width, height): (u32, u32)) -> Result<Self> {
        let size = Self(width, height);
        ensure!(
            size == Self::nearest((width, height)),
            "{size} is out of range: give a size from {} to {}",
            Self::SMALLEST,
            Self::LARGEST
        );
        Ok(size)
    }

    /// The allowed size that is closest to a width and height.
    pub fn nearest((width, height): (u32, u32)) -> Self {
        Self(
            width.clamp(Self::SMALLEST.0, Self::LARGEST.0),
            height.clamp(Self::SMALLEST.1, Self::LARGEST.1),
        )
    }

    /// Real pixels for each pixel of a 640x480 screen. A 16:10 screen leaves a little height unused,
    /// which makes it wide enough for instruments on both sides of the view.
    pub(super) fn zoom(self) -> f64 {
        let (width, height) = (f64::from(self.0), f64::from(self.1));
        let wide = width / height > 1.55 && width >= 840.0;
        (width / if wide { 840.0 } else { 640.0 }).min(height / 480.0)
    }

    /// The width and height.
    pub fn pixels(self) -> (u32, u32) {
        (self.0, self.1)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.0, self.1)
    }
}

impl FromStr for Size {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let pixels = resolution::parse(text);
        Self::new(pixels.context("write a size as WIDTHxHEIGHT, such as 1920x1080")?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(text: &str) -> String {
        text.parse::<Size>().unwrap_err().to_string()
    }

    #[test]
    fn either_letter_case_separates_width_from_height() {
        for text in ["800x600", "800X600"] {
            assert_eq!(text.parse::<Size>().unwrap().pixels(), (800, 600));
        }
    }

    #[test]
    fn a_size_out_of_range_is_refused_with_the_range() {
        for text in ["639x480", "640x479", "7681x4320", "640x4321", "0x0"] {
            assert!(refusal(text).ends_with("from 640x480 to 7680x4320"));
        }
    }

    #[test]
    fn anything_else_is_refused_with_the_form() {
        for text in ["", "800", "800x", "x600", "-800x600", "800x600x24"] {
            assert!(refusal(text).contains("WIDTHxHEIGHT"), "{text}");
        }
    }
}
