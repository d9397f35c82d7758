//! Mines, buoys and obstructions, each as a dashed ring with its name.

use super::camera::Camera;
use super::labels::{Kind, Labels};
use crate::contract::scene::{Console, Point, Stance};
use crate::media::display::paint::Canvas;
use crate::media::display::sprite::colours;

/// Dashes in a ring, and the gaps between them.
const SEGMENTS: u32 = 96;

pub(super) fn draw(canvas: &mut Canvas, camera: &Camera, scene: &Console, labels: &mut Labels) {
    for hazard in &scene.hazards {
        let rim = |segment: u32| {
            let (east, north) =
                libm::sincos(f64::from(segment) * std::f64::consts::TAU / f64::from(SEGMENTS));
            camera.place(Point {
                x: hazard.at.x + east * hazard.radius,
                y: hazard.at.y + north * hazard.radius,
            })
        };
        // Friendly and dangerous hazards differ in line weight as well as colour.
        let (weight, period) = if hazard.stance == Stance::Friend {
            (1.0, 4)
        } else {
            (3.0, 2)
        };
        let (ink, _) = colours(hazard.stance);
        for segment in (0..SEGMENTS).step_by(period) {
            canvas.line(rim(segment), rim(segment + 1), weight, ink);
        }
        let centre = camera.place(hazard.at);
        let mut spots = [centre].into_iter().chain((0..SEGMENTS).map(rim));
        if let Some(at) = spots.find(|&at| camera.sees(at, -40.0)) {
            labels.add(Kind::Zone, &hazard.name, ink, at, 0.0);
        }
    }
}
