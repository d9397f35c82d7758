//! A picture's width and height, as users write them. The display decides which it can draw.

/// The original's screen, and the size of a SNAP that is given none.
pub const VGA: (u32, u32) = (640, 480);

/// Reads `WIDTHxHEIGHT`, in either letter case.
pub fn parse(word: &str) -> Option<(u32, u32)> {
    let (width, height) = word.split_once(['x', 'X'])?;
    Some((width.parse().ok()?, height.parse().ok()?))
}
