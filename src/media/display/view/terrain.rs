//! Terrain, each kind with a texture of its own, so that it can be told apart in two colours.

use std::f64::consts::TAU;

use super::camera::Camera;
use super::labels::{Kind, Labels};
use crate::contract::scene::{Point, Terrain, TerrainKind};
use crate::media::display::paint::{Canvas, Ink, Pattern, Xy};
use crate::media::display::scatter::Scatter;

/// Rocks or flashes in each piece of terrain.
const MARKS: u32 = 70;

pub(super) fn draw(canvas: &mut Canvas, camera: &Camera, all: &[Terrain], labels: &mut Labels) {
    for terrain in all {
        let (centre, radius) = (camera.place(terrain.at), camera.length(terrain.radius));
        if !camera.sees(centre, radius) {
            continue;
        }
        let (bright, fill) = match terrain.kind {
            TerrainKind::Nebula => (Ink::PINK, Ink::PURPLE.through(Pattern::QUARTER)),
            TerrainKind::Belt => (Ink::SILVER, Ink::BROWN.through(Pattern::SPECKS)),
            TerrainKind::Storm => (Ink::CYAN, Ink::TEAL.through(Pattern::HATCH)),
            TerrainKind::Glare => (Ink::YELLOW, Ink::BROWN.through(Pattern::EIGHTH)),
        };
        canvas.disc(centre, radius, fill);
        canvas.ring(centre, radius, canvas.hair(), bright.through(Pattern::HALF));
        let mut scatter = Scatter::new(terrain.at.x, terrain.at.y);
        let spots: Vec<_> = (0..MARKS)
            .map(|_| {
                let (east, north) = libm::sincos(scatter.between(0.0, TAU));
                let reach = terrain.radius * scatter.between(0.0, 0.92).sqrt();
                let at = camera.place(Point {
                    x: terrain.at.x + east * reach,
                    y: terrain.at.y + north * reach,
                });
                (at, (radius / 22.0).min(5.0) * scatter.between(0.4, 1.0))
            })
            .collect();
        for (index, &(at, size)) in spots
            .iter()
            .enumerate()
            .filter(|(_, spot)| camera.sees(spot.0, 20.0))
        {
            mark(canvas, terrain.kind, index, at, size);
        }
        let mut places = [centre].into_iter().chain(spots.iter().map(|spot| spot.0));
        if let Some(at) = places.find(|&at| camera.sees(at, -40.0)) {
            labels.add(
                Kind::Zone,
                &format!("{} {}", terrain.name, terrain.kind.name()),
                bright,
                at,
                0.0,
            );
        }
    }
}

fn mark(canvas: &mut Canvas, kind: TerrainKind, index: usize, at: Xy, size: f64) {
    match kind {
        TerrainKind::Belt => {
            let rock = [
                [-1.0, -0.3],
                [-0.4, 0.9],
                [0.7, 0.7],
                [1.0, -0.4],
                [0.0, -1.0],
            ];
            let ink = if index.is_multiple_of(3) {
                Ink::BROWN
            } else {
                Ink::SLATE
            };
            canvas.polygon(
                &rock.map(|point| at.place(Xy::toward(index as f64 * 700.0) * size, point)),
                ink,
            );
        }
        TerrainKind::Storm if index.is_multiple_of(6) => {
            let bolt = [Xy(1.0, -2.5), Xy(-0.8, 0.2), Xy(0.8, -0.2), Xy(-1.0, 2.5)]
                .map(|step| at + step * size);
            bolt.windows(2)
                .for_each(|ends| canvas.line(ends[0], ends[1], 1.0, Ink::CYAN));
        }
        TerrainKind::Nebula if index.is_multiple_of(4) => {
            canvas.disc(at, size * 4.0, Ink::PURPLE.glow().through(Pattern::HALF))
        }
        _ => {}
    }
}
