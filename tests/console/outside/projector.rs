//! What a projector needs of the desktop: the whole screen, and no screen saver.

use std::process::{Command, Stdio};

use x11rb::connection::Connection;
use x11rb::protocol::screensaver::{ConnectionExt as _, State};
use x11rb::protocol::xproto::{AtomEnum, Blanking, ConnectionExt as _, Exposures};

use super::{STILL, shows_the_game};
use crate::support::{Desktop, Geometry, Launch, Process, Screen, eventually};

const WHOLE_SCREEN: Geometry = [0, 0, 1600, 900];

/// Starts a window manager, without which nothing can be full screen.
fn manage(desktop: &Desktop) -> Process {
    let manager = desktop.run(Command::new("openbox").arg("--sm-disable"));
    let (server, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    let check = server
        .intern_atom(false, b"_NET_SUPPORTING_WM_CHECK")
        .unwrap();
    let (root, check) = (server.setup().roots[0].root, check.reply().unwrap().atom);
    eventually("the window manager", || {
        let property = server.get_property(false, root, check, AtomEnum::ANY, 0, 1);
        property.unwrap().reply().unwrap().value.first().copied()
    });
    manager
}

#[track_caller]
fn press(desktop: &Desktop, key: &str, width: usize) {
    desktop.window(&format!("windowactivate --sync %1 key --window 0 {key}"));
    eventually("the window's size", || {
        (desktop.geometry()[2] == width).then_some(())
    });
}

#[test]
fn f11_fills_the_screen_and_f11_or_escape_gives_it_back() {
    let desktop = Desktop::start();
    let _manager = manage(&desktop);
    let mut host = desktop.launch(&format!("{STILL} --window-size 800x600"));
    for way_back in ["F11", "Escape"] {
        press(&desktop, "F11", 1600);
        assert_eq!(desktop.geometry(), WHOLE_SCREEN);
        shows_the_game(&desktop, &mut host);
        press(&desktop, way_back, 800);
    }
}

#[test]
fn a_window_can_open_full_screen_with_or_without_its_frame() {
    for options in ["--full-screen", "--full-screen --borderless"] {
        let desktop = Desktop::start();
        let _manager = manage(&desktop);
        let _host = desktop.launch(&format!("{STILL} {options}"));
        eventually(options, || {
            (desktop.geometry() == WHOLE_SCREEN).then_some(())
        });
    }
}

#[test]
fn the_x_servers_screen_saver_waits_until_the_window_has_closed() {
    let desktop = Desktop::start();
    let mut host = desktop.launch(STILL);
    shows_the_game(&desktop, &mut host);
    let (server, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    let after_a_second = server.set_screen_saver(1, 0, Blanking::NOT_PREFERRED, Exposures::ALLOWED);
    after_a_second.unwrap().check().unwrap();
    let saver = || {
        let root = server.setup().roots[0].root;
        server
            .screensaver_query_info(root)
            .unwrap()
            .reply()
            .unwrap()
    };
    let idle = saver().ms_since_user_input;
    let later = eventually("three idle seconds", || {
        Some(saver()).filter(|now| now.ms_since_user_input > idle + 3000)
    });
    assert_eq!(State::from(later.state), State::OFF);

    drop(host);
    eventually("the screen saver", || {
        (State::from(saver().state) == State::ON).then_some(())
    });
}

/// Starts a program, and gives its output to read.
fn start(command: &mut Command) -> (Process, Screen) {
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().expect("D-Bus is installed");
    let screen = Screen::new(child.stdout.take().unwrap(), child.stdin.take().unwrap());
    (Process(child), screen)
}

#[test]
fn the_desktops_own_screen_saver_is_asked_to_stay_off() {
    let desktop = Desktop::start();
    let mut launch = Launch::new(&Vec::from_iter(STILL.split(' ')))
        .with_file("bus.xml", include_str!("bus.xml"));
    let folder = launch.command.get_current_dir().unwrap().to_owned();
    let address = format!("unix:path={}/bus", folder.display());
    let mut bus = Command::new("dbus-daemon");
    bus.current_dir(folder).args([
        "--config-file=bus.xml",
        "--print-address",
        "--address",
        &address,
    ]);
    let (_bus, mut said) = start(&mut bus);
    said.expect("guid=");
    let (_monitor, mut calls) = start(Command::new("dbus-monitor").args(["--address", &address]));
    calls.expect("NameLost");

    launch
        .command
        .env("DISPLAY", &desktop.display)
        .env("DBUS_SESSION_BUS_ADDRESS", &address);
    let _host = launch.piped();
    calls.expect(
        "path=/org/freedesktop/ScreenSaver; interface=org.freedesktop.ScreenSaver; member=Inhibit",
    );
    calls.expect("string \"Bridge Crew\"");
}
