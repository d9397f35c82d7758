//! The main console: a [`Scene`] as 16-colour pixels, in a window or a PNG file.
//!
//! [`draw`] is a pure function of the scene, the size and the [`Moment`]. It paints the `view`
//! and the `panel` where `layout` puts them, or else the `lobby`, the shared `chart` or the
//! arena's `contest`, with the tools in `paint`.

mod chart;
mod contest;
mod layout;
mod lobby;
mod moment;
mod paint;
mod panel;
mod picture;
mod replay;
mod scatter;
mod ship_style;
mod size;
mod sprite;
mod view;
mod widgets;
mod window;

pub use moment::Moment;
pub use paint::{Canvas, PALETTE};
pub use picture::snapshot;
pub use replay::{Film, Viewpoint, replay};
pub use size::Size;
pub use window::{
    Command, Remote, WINDOW_SUBCOMMAND, WindowOptions, channel, run_window, window_process,
};

use crate::contract::scene::{Phase, Scene};
use layout::Layout;

/// Paints the whole canvas with a scene.
pub fn draw(canvas: &mut Canvas, scene: &Scene, moment: Moment) {
    canvas.set_scheme(scene.view.colour);
    let stage = layout::stage(canvas.bounds());
    widgets::plate(canvas, stage);
    if let Some(contest) = &scene.contest {
        contest::draw(canvas, stage, scene, contest, moment);
    } else if scene.phase == Phase::Lobby {
        lobby::draw(canvas, stage, scene);
    } else if scene.shared {
        chart::draw(canvas, stage, scene);
    } else {
        let layout = Layout::new(stage, scene.panel.weapons.len());
        view::draw(canvas, layout.view, scene, moment);
        panel::draw(canvas, &layout, scene, moment);
    }
}
