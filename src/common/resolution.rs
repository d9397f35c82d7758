//! Parses a picture size such as `640x480`. The display decides which sizes it can draw.

/// The original game's screen size, and the default for SNAP.
pub const VGA: (u32, u32) = (640, 480);

/// Reads `WIDTHxHEIGHT`, in either letter case.
pub fn parse(word: &str) -> Option<(u32, u32)> {
    let (width, height) = word.split_once(['x', 'X'])?;
    Some((width.parse().ok()?, height.parse().ok()?))
}
