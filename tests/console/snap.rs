//! SNAP, in the program itself with no display.

use crate::console::game::{Played, SKIRMISH};
use crate::console::picture::Picture;
use crate::support::{Host, Launch};

fn size(host: &Host, name: &str) -> (usize, usize) {
    let picture = Picture::load(&host.folder().join(name));
    (picture.width, picture.entries.len() / picture.width)
}

#[test]
fn a_script_writes_the_picture_of_that_very_turn() {
    let mut host = Launch::new(&["run", "fight.toml", "--seed", "1", "--script", "steps"])
        .with_file("fight.toml", SKIRMISH)
        .with_file("steps", "wait 9\nGM: SNAP Nine.png\nwait 1")
        .piped();
    assert!(host.wait().success());
    let mut game = Played::new(SKIRMISH);
    game.play(9);
    assert!(Picture::load(&host.folder().join("Nine.png")) == Picture::of(&game.console()));
}

#[test]
fn a_headless_host_writes_the_size_asked_for() {
    let mut host = Host::start(&[]);
    host.gm.enter("SNAP usual.png").expect("Wrote");
    host.gm.enter("snap wide.PNG 1366X768").expect("Wrote");
    assert_eq!(size(&host, "usual.png"), (640, 480));
    assert_eq!(size(&host, "wide.PNG"), (1366, 768));
}

#[test]
fn a_bad_snap_names_its_cause_and_the_game_goes_on() {
    let mut host = Host::start(&[]);
    for (line, cause) in [
        ("SNAP notes.txt", ".png"),
        ("SNAP a.png big", "not a size"),
        ("SNAP a.png 99999x99999", "640x480 to 7680x4320"),
        (
            "SNAP missing/a.png",
            "Cannot write missing/a.png: there is no such folder",
        ),
    ] {
        host.gm.enter(line).expect("? ");
        host.gm.expect(cause);
    }
    assert!(!host.folder().join("a.png").exists());
}

#[test]
fn a_host_with_no_display_says_so_and_still_takes_pictures() {
    let mut host = Launch::new(&["host"]).piped();
    host.gm
        .expect("No window could be opened (there is no display)");
    host.gm.enter("SNAP a.png").expect("Wrote");
    assert_eq!(size(&host, "a.png"), (640, 480));
}
