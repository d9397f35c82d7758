//! The main console: a [`Scene`] as 16-colour pixels, in a window or a PNG file.
//!
//! [`draw`] is a pure function of the scene, the size and the [`Moment`]. It paints the `view`
//! and the `panel` where `layout` puts them, or else the `lobby`, the shared `chart` or the
//! arena's `contest`, with the tools in `paint`. The GM's window is the `board`.

mod board;
mod chart;
mod contest;
mod dock;
mod layout;
mod lobby;
mod moment;
mod paint;
mod panel;
mod picture;
mod portrait;
mod replay;
mod scatter;
mod ship_style;
mod size;
mod sprite;
mod story;
mod view;
mod widgets;
mod window;

pub use board::{Board, Gesture};
pub use moment::Moment;
pub use paint::{Canvas, PALETTE, Patch, Shown};
pub use picture::snapshot;
pub use replay::{Chapter, Film, Viewpoint, contents, replay};
pub use size::Size;
pub use window::{
    Command, GmNews, Remote, WINDOW_SUBCOMMAND, WindowOptions, channel, open_gm_window, run_window,
    window_process,
};

use crate::contract::scene::{Phase, Scene};
use layout::Layout;

/// Paints the whole canvas with a scene.
pub fn draw(canvas: &mut Canvas, scene: &Scene, moment: Moment) {
    canvas.set_scheme(match scene {
        Scene::Console(console) => console.view.colour,
        Scene::Chart(chart) => chart.colour,
        Scene::Contest(contest) => contest.colour,
        Scene::Overview(_) => 0,
    });
    let stage = layout::stage(canvas.bounds());
    widgets::plate(canvas, stage);
    if let Some(console) = scene.console()
        && let Some(dock) = &console.dock
    {
        return dock::draw(canvas, stage, dock, panel::own_silhouette(console));
    }
    let is_lobby = *scene.phase() == Phase::Lobby;
    match scene {
        Scene::Contest(contest) => contest::draw(canvas, stage, contest, moment),
        Scene::Overview(overview) => view::truth::picture(canvas, overview),
        Scene::Chart(chart) if is_lobby => lobby::draw(canvas, stage, &chart.title, scene),
        Scene::Chart(chart) => chart::draw(canvas, stage, chart),
        Scene::Console(console) if is_lobby => lobby::draw(canvas, stage, &console.title, scene),
        Scene::Console(console) => {
            let mut layout = Layout::new(stage, console);
            story::orders::draw(canvas, &mut layout.view, &console.story);
            if let Some(message) = &console.story.message {
                story::message::draw(canvas, &mut layout.view, message, &console.art);
            }
            // A verdict needs the whole view.
            if !matches!(console.phase, Phase::Over { .. }) || moment.travel < 1.0 {
                layout.make_room_for_target(console);
            }
            view::draw(canvas, layout.view, console, moment);
            panel::draw(canvas, &layout, console, moment);
        }
    }
}
