//! The window of `bridgecrew replay`, and the windows of a game that is changed for another.

use bridgecrew::media::display::PALETTE;

use super::STILL;
use crate::console::picture::Picture;
use crate::support::{Desktop, eventually};

/// The rows of a window of 640 by 480 that lie above the replay's bar.
const ABOVE_THE_BAR: usize = 360;

#[test]
fn the_keys_and_the_mouse_pause_seek_and_change_the_viewpoint() {
    let mut desktop = Desktop::start();
    let mut host = desktop.launch(&format!("{STILL} --headless"));
    host.gm
        .enter("SPEED 50")
        .enter("STEP 12")
        .expect("12 turns played");
    host.gm.enter("QUIT");
    host.wait();
    let recording = host.folder().join("data/games/0001");
    let replay = format!("replay {} --window-size 640x480", recording.display());
    desktop.title = "Bridge Crew replay";
    let mut window = desktop.launch(&format!(
        "{replay} --turn 1 --turn-ms 3600000 --window-position 0,0"
    ));
    desktop.window("windowfocus --sync");
    for (action, shown) in [
        ("key --window 0 space Right", "--turn 2"),
        ("key --window 0 Tab", "--turn 2 --truth"),
        ("key --window 0 End Left Left Left Tab", "--turn 9"),
        ("mousemove 228 385 mousedown 1", "--turn 6"),
    ] {
        desktop.window(action);
        let mut snap = desktop.launch(&format!("{replay} {shown} --snap a.png"));
        assert!(snap.wait().success());
        let picture = Picture::load(&snap.folder().join("a.png"));
        let wanted = picture.entries[..640 * ABOVE_THE_BAR].iter();
        let wanted: Vec<_> = wanted.map(|&entry| PALETTE[usize::from(entry)]).collect();
        eventually(shown, || {
            (desktop.colours([0, 0, 640, ABOVE_THE_BAR]) == wanted).then_some(())
        });
    }
    desktop.window("mouseup 1 key --window 0 Escape");
    assert!(window.wait().success());
}

#[test]
fn the_second_crews_window_goes_when_its_crew_does() {
    let desktop = Desktop::start();
    let places = "--window-size 640x480 --window-position 0,0 --second-window-position 800,0";
    let mut host = desktop.launch(&format!("host rivals.toml --turn-ms 3600000 {places}"));
    let is_lit = || {
        desktop
            .colours([800, 0, 640, 480])
            .iter()
            .any(|&colour| colour != 0)
    };
    for (line, lit) in [("WHO", true), ("SCENARIO manual", false), ("UNDO", true)] {
        host.gm.enter(line);
        eventually(line, || (is_lit() == lit).then_some(()));
    }
}
