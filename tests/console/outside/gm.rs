//! The GM's window, worked with a real pointer.

use bridgecrew::media::display::Gesture;

use crate::console::board::{Desk, entries};
use crate::game::rig::scenario_text;
use crate::support::{Desktop, Host, Launch, eventually};

const WINDOW: [usize; 4] = [0, 0, 1280, 720];
const RED: u32 = 0xFF5555;
const CYAN: u32 = 0x55FFFF;

fn launch(desktop: &Desktop, more: &[&str]) -> Host {
    let args = [
        &[
            "host",
            "test.toml",
            "--headless",
            "--seed",
            "1",
            "--turn-ms",
            "3600000",
        ],
        more,
    ]
    .concat();
    let launch = Launch::new(&args).with_file("test.toml", &scenario_text(&entries()));
    desktop.receive(launch).piped()
}

/// Waits for a colour within so many pixels of a place.
#[track_caller]
fn shows(desktop: &Desktop, colour: u32, (x, y): (f32, f32), reach: usize) {
    let area = [x as usize - reach, y as usize - reach, 2 * reach, 2 * reach];
    eventually(&format!("{colour:06X} near {x}, {y}"), || {
        desktop.colours(area).contains(&colour).then_some(())
    });
}

/// Presses the left button. The window sees only a press that is held, so wait for its effect.
fn press(desktop: &Desktop, (x, y): (f32, f32)) {
    desktop.window(&format!("mousemove {x} {y} mousedown 1"));
}

#[test]
fn the_pointer_inspects_drags_spawns_and_fires_and_the_desk_shows_each_command() {
    let mut desktop = Desktop::start();
    desktop.title = "Bridge Crew GM";
    let (mut host, mut model) = (launch(&desktop, &["--gm-window"]), Desk::new((1280, 720)));
    desktop.window("windowmove --sync %1 0 0 mousemove 1500 800");
    let ship = model.find("K1");
    shows(&desktop, RED, ship, 8);

    press(&desktop, ship);
    shows(&desktop, CYAN, ship, 30);
    desktop.window("mouseup 1");
    host.gm.expect("Window> INSPECT K1");
    host.gm.expect("JACKAL class");

    let (other, place) = (model.find("K3"), (600.0, 330.0));
    press(&desktop, other);
    shows(&desktop, CYAN, other, 30);
    desktop.window("mousemove 600 330");
    shows(&desktop, CYAN, (585.0, 330.0), 3);
    desktop.window("mouseup 1");
    let command = model.gestures(&[
        Gesture::Move(other),
        Gesture::Press,
        Gesture::Move(place),
        Gesture::Release,
    ]);
    host.gm.expect(&format!("Window> {command}"));
    host.gm.expect("K3 is at");

    press(&desktop, model.find("BOO"));
    host.gm.expect("Window> EVENT BOO");
    desktop.window("mouseup 1");

    desktop.window("windowfocus --sync");
    desktop.window("type --window 0 GLANCE");
    desktop.window("key --window 0 Return");
    host.gm.expect("Window> GLANCE");
    host.gm.expect("hull 100%");

    // Nothing shows that the window has seen a button come up, so the two clicks are tried until they work.
    let click = |(x, y): (f32, f32)| {
        desktop.window(&format!(
            "mousemove {x} {y} mousedown 1 sleep 0.1 mouseup 1 sleep 0.1"
        ))
    };
    eventually("a spawn", || {
        click(model.find("BAILIFF"));
        click((400.0, 300.0));
        host.gm.ask("COMBAT").contains("K4").then_some(())
    });
    assert!(
        String::from_utf8_lossy(host.gm.received()).contains("Window> SPAWN BAILIFF K# RAIDERS")
    );
}

#[test]
fn it_opens_only_when_asked_and_can_be_closed_and_opened_again() {
    let mut desktop = Desktop::start();
    desktop.title = "Bridge Crew GM";
    let mut host = launch(&desktop, &[]);
    host.gm.enter("WINDOW").expect("--headless");
    host.gm.enter("SCENARIO manual").expect("turn 0");
    assert!(!desktop.has_window());
    for _ in 0..2 {
        host.gm
            .enter("WINDOW GM")
            .expect("Keep it off the projector");
        eventually("a picture", || {
            desktop.colours(WINDOW).contains(&CYAN).then_some(())
        });
        desktop.window("windowclose");
        host.gm.expect("The GM's window has closed.");
        eventually("the window to go", || (!desktop.has_window()).then_some(()));
    }
    host.gm.enter("WINDOW GM");
    eventually("a picture", || desktop.has_window().then_some(()));
    drop(host);
    eventually("the window to go", || (!desktop.has_window()).then_some(()));
}
