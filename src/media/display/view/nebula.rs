//! A faint cloud behind the tactical view, so far off that it never moves.

use std::sync::LazyLock;

use crate::media::display::paint::{Canvas, Ink, Pattern, Rect, Xy};
use crate::media::display::scatter::Scatter;

/// How many cells the sky has each way.
const CELLS: usize = 160;

/// The cloud's shades, from edge to centre. The two-colour schemes show no cloud, for clarity.
const SHADES: [Ink; 4] = [
    Ink::BLUE_GROUND.through(Pattern::SPECKS),
    Ink::BLUE_GROUND.through(Pattern::EIGHTH),
    Ink::BLUE_GROUND.through(Pattern::QUARTER),
    Ink::BLUE_GROUND.through(Pattern::HALF),
];

/// Cells side by side in one shade.
struct Run {
    row: usize,
    start: usize,
    length: usize,
    ink: Ink,
}

static RUNS: LazyLock<Vec<Run>> = LazyLock::new(|| (0..CELLS).flat_map(runs).collect());

pub(super) fn draw(canvas: &mut Canvas, area: Rect) {
    let cell = area.w / CELLS as f64;
    for run in RUNS.iter() {
        let [x, y, w] = [run.start, run.row, run.length].map(|cells| cells as f64 * cell);
        canvas.fill(Rect::new(area.x + x, area.y + y, w, cell), run.ink);
    }
}

fn runs(row: usize) -> Vec<Run> {
    let shade = |column| shade(column as f64 / CELLS as f64, row as f64 / CELLS as f64);
    let shades: Vec<_> = (0..CELLS).map(shade).collect();
    let (mut runs, mut start) = (Vec::new(), 0);
    for same in shades.chunk_by(PartialEq::eq) {
        let length = same.len();
        runs.extend(same[0].map(|ink| Run {
            row,
            start,
            length,
            ink,
        }));
        start += length;
    }
    runs
}

/// A ragged band across the sky, which runs from 0 to 1 each way.
fn shade(x: f64, y: f64) -> Option<Ink> {
    let octaves = [4.0, 9.0, 20.0].map(|waves| noise(x * waves, y * waves) * 0.9 / waves.sqrt());
    let band = (x * 0.6 + y - 0.62).abs();
    let depth = (0.36 + octaves.iter().sum::<f64>() * 0.55 - band) * 6.5;
    let in_compass = Xy(x - 0.5, y - 0.5).length() < 0.49;
    (depth >= 0.0 && in_compass).then(|| SHADES[(depth as usize).min(SHADES.len() - 1)])
}

/// From -1 to 1, changing smoothly between whole numbers.
fn noise(x: f64, y: f64) -> f64 {
    let corner = |east, south| Scatter::new(x.floor() + east, y.floor() + south).between(-1.0, 1.0);
    let blend = |from: f64, to: f64, t: f64| from + (to - from) * t * t * (3.0 - 2.0 * t);
    let edge = |south| blend(corner(0.0, south), corner(1.0, south), x.fract());
    blend(edge(0.0), edge(1.0), y.fract())
}
