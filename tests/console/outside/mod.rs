//! The real window, under Xvfb, opened by a user who is not root.

mod gm;
mod projector;
mod replay;
mod wayland;

use std::collections::BTreeSet;

use bridgecrew::contract::scene::{Chart, Scene};
use bridgecrew::media::display::PALETTE;

use crate::console::game::{Played, rivals};
use crate::console::picture::Picture;
use crate::support::{Desktop, Host, Launch, eventually};

impl Desktop {
    /// The program, with its window here and `rivals.toml` to hand.
    fn launch(&self, args: &str) -> Host {
        let launch = Launch::new(&Vec::from_iter(args.split(' ')));
        self.receive(launch.with_file("rivals.toml", &rivals()))
            .piped()
    }
}

/// Nothing moves in this game until it is told to, and the stardate stands still.
const STILL: &str = "host manual --turn-ms 3600000";

/// Waits until the window shows what SNAP writes, pixel for pixel.
#[track_caller]
fn shows_the_game(desktop: &Desktop, host: &mut Host) -> Picture {
    eventually("the window to show the game", || {
        let geometry @ [.., width, height] = desktop.geometry();
        host.gm
            .enter(&format!("SNAP a.png {width}x{height}"))
            .expect("Wrote");
        let picture = Picture::load(&host.folder().join("a.png"));
        let colours = picture
            .entries
            .iter()
            .map(|&entry| PALETTE[usize::from(entry)]);
        colours.eq(desktop.colours(geometry)).then_some(picture)
    })
}

#[test]
fn the_window_shows_the_game_follows_the_helm_and_ends_with_the_host() {
    let desktop = Desktop::start();
    let mut host = desktop.launch(STILL);
    assert_eq!(shows_the_game(&desktop, &mut host).width, 1280);
    host.gm.enter("COLOUR 4").expect("Colour 4.");
    assert_eq!(
        shows_the_game(&desktop, &mut host).colours(),
        [0, 15].into()
    );
    drop(host);
    eventually("the window to go", || (!desktop.has_window()).then_some(()));
}

#[test]
fn a_resized_window_is_drawn_afresh_and_never_stretched() {
    let desktop = Desktop::start();
    let mut host = desktop.launch(&format!("{STILL} --window-position 0,0"));
    shows_the_game(&desktop, &mut host);
    for (width, height) in [(640, 480), (1501, 777), (700, 880)] {
        desktop.window("windowsize --sync %1 200 100");
        desktop.window(&format!("windowsize --sync %1 {width} {height}"));
        assert_eq!(shows_the_game(&desktop, &mut host).width, width);
    }
}

#[test]
fn a_borderless_window_has_the_size_and_position_given() {
    let desktop = Desktop::start();
    let options = "--borderless --window-size 800x600 --window-position 700,40";
    let mut host = desktop.launch(&format!("{STILL} {options}"));
    shows_the_game(&desktop, &mut host);
    assert_eq!(desktop.geometry(), [700, 40, 800, 600]);
    // The flag that decorations are specified, any functions, and no decorations.
    assert!(
        desktop
            .property("_MOTIF_WM_HINTS")
            .contains("0x2, 0x0, 0x0")
    );
}

#[test]
fn closing_the_window_does_not_end_the_game_and_the_gm_opens_it_again() {
    let desktop = Desktop::start();
    let mut host = desktop.launch(STILL);
    for scale in [3000, 4000] {
        shows_the_game(&desktop, &mut host);
        host.gm.enter("WINDOW").expect("open already");
        desktop.window("windowclose");
        host.gm.expect("The window has closed.");
        host.gm.enter(&format!("SCALE {scale}")).expect("Scale");
        host.gm.enter("WINDOW").expect("window is open.");
    }
    shows_the_game(&desktop, &mut host);
}

#[test]
fn the_game_outlives_its_x_server() {
    let desktop = Desktop::start();
    let mut host = desktop.launch(STILL);
    shows_the_game(&desktop, &mut host);
    drop(desktop);
    host.gm.expect("The window has closed.");
    host.gm.enter("COURSE 900").expect("Course 900");
    host.gm.enter("QUIT");
    assert!(host.wait().success());
}

#[test]
fn the_lobby_shows_who_has_arrived_and_gives_way_to_the_game() {
    let desktop = Desktop::start();
    let mut host = desktop.launch("host manual --pty 2 --turn-ms 100 --window-size 640x480");
    let mut officer = host.pty(1);
    let mut pictures = BTreeSet::from([shows_the_game(&desktop, &mut host)]);
    officer.enter("ME Ann").expect("Ann");
    officer.ask("VERS");
    pictures.insert(shows_the_game(&desktop, &mut host));
    host.gm.enter("RESUME").expect("running");
    pictures.insert(shows_the_game(&desktop, &mut host));
    assert_eq!(pictures.len(), 3);
}

#[test]
fn a_ship_glides_between_turns() {
    let desktop = Desktop::start();
    let mut host = desktop.launch("host manual --turn-ms 4000 --window-size 640x480");
    host.gm
        .enter("SCALE 200")
        .enter("SPEED 60")
        .expect("Speed 60");
    let [left, top, ..] = desktop.geometry();
    let (view, position) = (
        [left + 150, top, 120, 260],
        [left + 310, top + 404, 110, 16],
    );
    // The position is that of the turn, so every view under one position is of one turn.
    let (mut turn, mut views) = (Vec::new(), BTreeSet::new());
    eventually("five views in one turn", || {
        let now = desktop.colours(position);
        if now != turn {
            (turn, views) = (now, BTreeSet::new());
        }
        views.insert(desktop.colours(view));
        (views.len() >= 5).then_some(())
    });
}

/// Two crews before the first turn.
const RIVALS: &str = "host rivals.toml --turn-ms 3600000 --window-size 640x480";

#[track_caller]
fn shows(desktop: &Desktop, scene: &(impl Clone + Into<Scene>)) {
    let entries = Picture::of(scene).entries.into_iter();
    let colours: Vec<_> = entries.map(|entry| PALETTE[usize::from(entry)]).collect();
    eventually("the window to show the scene", || {
        (desktop.colours(desktop.geometry()) == colours).then_some(())
    });
}

#[test]
fn each_of_two_crews_has_a_window_of_its_own() {
    let mut desktop = Desktop::start();
    let places = "--window-position 0,0 --second-window-position 800,100";
    let mut host = desktop.launch(&format!("{RIVALS} {places}"));
    let scenes = Played::new(&rivals()).game.consoles();
    desktop.title = "Bridge Crew: F0 .*";
    shows(&desktop, &scenes[0]);
    desktop.title = "Bridge Crew: K1.*";
    shows(&desktop, &scenes[1]);
    desktop.window("windowclose");
    host.gm.expect("The second crew's window has closed.");
    host.gm
        .enter("WINDOW")
        .expect("The second crew's window is open.");
    shows(&desktop, &scenes[1]);
    assert_eq!(desktop.geometry(), [800, 100, 640, 480]);
}

#[test]
fn two_crews_can_share_one_window() {
    let desktop = Desktop::start();
    let _host = desktop.launch(&format!("{RIVALS} --shared-window"));
    shows(
        &desktop,
        &Chart::shared_by(&Played::new(&rivals()).game.consoles()).unwrap(),
    );
}
