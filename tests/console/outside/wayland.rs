//! The window under Weston, which like GNOME draws no frames for its clients.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use bridgecrew::media::display::PALETTE;
use tempfile::TempDir;

use super::{STILL, shows_the_game};
use crate::console::picture::Picture;
use crate::support::{Desktop, Launch, Process, eventually};

/// Weston, drawing on the whole of an X server so that its pixels can be read.
struct Weston {
    _compositor: Process,
    folder: TempDir,
}

impl Weston {
    fn start(desktop: &Desktop) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let options = "--backend=x11-backend.so --use-pixman --no-config --socket=wl --width=1600 --height=900";
        let mut command = Command::new("weston");
        let compositor = desktop.run(
            command
                .args(options.split(' '))
                .env("XDG_RUNTIME_DIR", folder.path()),
        );
        // The program runs as another user.
        let open_to_all = |path| fs::set_permissions(path, Permissions::from_mode(0o777)).ok();
        eventually("Weston", || open_to_all(folder.path().join("wl")));
        open_to_all(folder.path().into()).unwrap();
        Self {
            _compositor: compositor,
            folder,
        }
    }

    fn launch(&self, args: &str) -> Launch {
        let mut launch = Launch::new(&Vec::from_iter(args.split_whitespace()));
        launch
            .command
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("WAYLAND_DISPLAY", "wl");
        launch
    }
}

#[test]
fn the_default_command_opens_a_window() {
    let desktop = Desktop::start();
    let weston = Weston::start(&desktop);
    let mut host = weston.launch("").piped();
    host.gm.enter("FREEZE").expect("rozen");
    eventually("Weston to show what SNAP writes", || {
        host.gm.enter("SNAP a.png 1280x720").expect("Wrote");
        let picture = Picture::load(&host.folder().join("a.png"));
        let wanted: Vec<_> = picture
            .entries
            .iter()
            .map(|&entry| PALETTE[usize::from(entry)])
            .collect();
        // Weston chooses the place, so the last rows are looked for anywhere.
        let screen = desktop.colours([0, 0, 1600, 900]);
        let mut rows = wanted.chunks(1280).skip(600);
        let is_at = |start: usize, row: &[u32]| screen[start..].starts_with(row);
        let first = rows.next().unwrap();
        (0..1600 * 780).find(|&start| {
            is_at(start, first)
                && (1..)
                    .zip(rows.clone())
                    .all(|(down, row)| is_at(start + down * 1600, row))
        })
    });
    host.gm.enter("WINDOW").expect("open already");
}

#[test]
fn x11_is_chosen_where_the_desktop_has_both() {
    let (desktop, hidden) = (Desktop::start(), Desktop::start());
    let weston = Weston::start(&hidden);
    let launch = desktop.receive(weston.launch(STILL));
    assert_eq!(shows_the_game(&desktop, &mut launch.piped()).width, 1280);
}
