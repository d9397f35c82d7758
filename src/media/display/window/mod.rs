//! The window, which lives in a process of its own.
//!
//! Xlib ends any process whose window is destroyed or whose server goes away, and the game must
//! outlive both. So the host's `supervisor` starts this program again as the `projector`, and sends it
//! lines of JSON: a [`Setup`], then scenes. The projector answers with one line: [`MARK`], followed by
//! the reason if it could not open a window. The GM's window then sends a marked line for each command.

#[cfg_attr(all(unix, not(target_os = "macos")), path = "desktop/x11.rs")]
#[cfg_attr(target_os = "macos", path = "desktop/macos.rs")]
#[cfg_attr(windows, path = "desktop/windows.rs")]
mod desktop;
mod gm;
mod options;
mod playback;
mod process;
mod projector;
mod remote;
mod supervisor;
mod surface;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use gm::{GmNews, open_gm_window};
pub use options::WindowOptions;
pub use projector::window_process;
pub use remote::{Command, Remote, channel};
pub use supervisor::run_window;
pub(super) use surface::{FRAME, Surface};

/// The hidden subcommand that must call [`window_process`].
pub const WINDOW_SUBCOMMAND: &str = "window-process";

/// Marks the projector's answer, since minifb also prints warnings on standard output.
const MARK: &str = "bridgecrew window:";

/// What the projector needs before it opens a window.
#[derive(Default, Serialize, Deserialize)]
struct Setup {
    title: String,
    position: Option<(i16, i16)>,
    options: WindowOptions,
    turn: Duration,
    /// Whether it is the GM's window.
    is_gms: bool,
}
