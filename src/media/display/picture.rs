//! A picture as a PNG file.

use anyhow::Result;

use super::{Canvas, Moment, PALETTE, Size, draw};
use crate::contract::scene::Scene;

/// The scene as a 16-colour PNG file, from [`Size::SMALLEST`] to [`Size::LARGEST`].
pub fn snapshot(scene: &Scene, size: (u32, u32)) -> Result<Vec<u8>> {
    let size = Size::new(size)?;
    let mut canvas = if let Scene::Overview(_) = scene {
        Canvas::fine(size)
    } else {
        Canvas::new(size)
    };
    draw(&mut canvas, scene, Moment::STILL);
    encode(&canvas)
}

fn encode(canvas: &Canvas) -> Result<Vec<u8>> {
    let palette = PALETTE
        .iter()
        .flat_map(|colour| colour.to_be_bytes().into_iter().skip(1));
    let (width, height) = canvas.size().pixels();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.collect::<Vec<_>>());
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.entries())?;
    writer.finish()?;
    Ok(file)
}
