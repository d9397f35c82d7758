//! The GM's window, worked with a real pointer.

use bridgecrew::media::display::Gesture;

use crate::console::board::{Desk, entries};
use crate::game::rig::scenario_text;
use crate::support::{Desktop, Host, Launch, eventually};

const WINDOW: [usize; 4] = [0, 0, 1280, 720];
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

/// Runs an xdotool command, and waits until the window has answered it within so many pixels of a place.
fn work(desktop: &Desktop, command: &str, (x, y): (f32, f32), reach: usize) {
    let area = [
        (x as usize).saturating_sub(reach),
        (y as usize).saturating_sub(reach),
        2 * reach,
        2 * reach,
    ];
    let before = desktop.colours(area);
    desktop.window(command);
    eventually(command, || (desktop.colours(area) != before).then_some(()));
}

fn press(desktop: &Desktop, at: (f32, f32)) {
    work(desktop, &format!("mousemove {} {}", at.0, at.1), at, 8);
    work(desktop, "mousedown 1", at, 8);
}

#[test]
fn the_pointer_inspects_drags_spawns_and_fires_and_the_desk_shows_each_command() {
    let mut desktop = Desktop::start();
    desktop.title = "Bridge Crew GM";
    let (mut host, mut model) = (launch(&desktop, &["--gm-window"]), Desk::new((1280, 720)));
    desktop.window("windowmove --sync %1 0 0 mousemove 1500 800");
    let ship = model.find("K1");
    eventually("the ship", || {
        desktop
            .colours([ship.0 as usize - 8, ship.1 as usize - 8, 16, 16])
            .contains(&0xFF5555)
            .then_some(())
    });

    work(
        &desktop,
        &format!("mousemove {} {} mousedown 1", ship.0, ship.1),
        ship,
        30,
    );
    desktop.window("mouseup 1");
    host.gm.expect("Window> INSPECT K1");
    host.gm.expect("JACKAL class");

    let (other, place) = (model.find("K3"), (600.0, 330.0));
    work(
        &desktop,
        &format!("mousemove {} {} mousedown 1", other.0, other.1),
        other,
        30,
    );
    desktop.window("mousemove 600 330");
    eventually("the drag", || {
        desktop
            .colours([582, 328, 6, 4])
            .contains(&CYAN)
            .then_some(())
    });
    desktop.window("mouseup 1");
    let command = model.gestures(&[
        Gesture::Move(other),
        Gesture::Press,
        Gesture::Move(place),
        Gesture::Release,
    ]);
    host.gm.expect(&format!("Window> {command}"));
    host.gm.expect("K3 is at");

    let event = model.find("BOO");
    press(&desktop, event);
    host.gm.expect("Window> EVENT BOO");
    work(&desktop, "mouseup 1", event, 8);

    desktop.window("windowfocus --sync");
    desktop.window("type --window 0 GLANCE");
    desktop.window("key --window 0 Return");
    host.gm.expect("Window> GLANCE");
    host.gm.expect("hull 100%");

    // The button stays lit once it is let go, so only time tells the window that the next press is a new one.
    press(&desktop, model.find("BAILIFF"));
    eventually("a spawn", || {
        desktop.window("mouseup 1 sleep 0.1 mousemove 400 300 mousedown 1 sleep 0.1");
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
