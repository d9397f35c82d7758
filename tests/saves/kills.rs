//! One game, killed a hundred times.

use std::path::PathBuf;
use std::time::Instant;

use bridgecrew::contract::{Game, Input, SeatId, SeatPlan};
use bridgecrew::games::bridge::Bridge;
use bridgecrew::store::Stored;
use bridgecrew::store::{Recording, Store};
use nix::sys::signal::Signal;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::saves::hosting::{beside, is_save};
use crate::saves::rig::{BATTLE, battle, files};
use crate::support::{Launch, PATIENCE, Screen, eventually};

const KILLS: usize = 100;

/// The turn that the host has reached, from how far north the crew has come at speed 1.
fn turn_at(helm: &mut Screen) -> u64 {
    let north = helm.enter("THINGS F0").rest_of_line("500000.");
    // The reply is made at the start of a turn, and sent at its end.
    north[..6].parse::<u64>().unwrap() - 500_000 + 1
}

#[test]
fn after_each_of_a_hundred_kills_the_game_goes_on_as_if_it_had_never_stopped() {
    let args = [
        "host",
        "battle.toml",
        "--headless",
        "--seed",
        "7",
        "--pty",
        "1",
    ];
    let mut first = Launch::new(&args).with_file("battle.toml", BATTLE).piped();
    let mut helm = first.pty(0).greeted();
    helm.enter("ME Ann").expect("Welcome");
    helm.enter("SPEED 1").expect("nothing happens");
    first.gm.enter("QUIT");
    first.wait();
    let store = Store::new(first.folder().join("data"));
    let autosaves = store.folder().join("games/0001/autosaves");
    let has_draft = || files(&autosaves).iter().any(|path| !is_save(path));
    let (mut straight, mut dice) = (battle(), Pcg32::seed_from_u64(1995));
    straight.handle(Input::Seated(SeatId::CONSOLE, SeatPlan::default()));
    straight.handle(Input::Line(SeatId::CONSOLE, "SPEED 1".to_owned()));
    let mut in_mid_save = 0;
    for kill in 0..KILLS {
        let mut host = beside(&first, "--resume --start --pty 1");
        let mut helm = host.pty(0).greeted();
        assert!(!String::from_utf8_lossy(host.gm.received()).contains("falling back"));
        let reached = (0..dice.random_range(1..4))
            .map(|_| turn_at(&mut helm))
            .max()
            .unwrap();
        assert!(reached > straight.progress().turn);
        let is_newer = |path: &PathBuf| {
            path.to_string_lossy()
                .ends_with(&format!("-turn-{reached}.save"))
        };
        eventually("that turn's autosave", || {
            files(&autosaves).into_iter().find(is_newer)
        });
        let deadline = Instant::now() + PATIENCE;
        while kill % 4 == 0 && !has_draft() {
            assert!(Instant::now() < deadline, "no save was ever begun");
        }
        host.signal(Signal::SIGKILL);
        host.wait();
        in_mid_save += usize::from(has_draft());
        let saved = store.games().remove(0).resume::<Bridge>().unwrap().game;
        while straight.progress().turn < saved.progress().turn {
            straight.handle(Input::Turn);
        }
        assert!(saved.universe() == straight.universe(), "after kill {kill}");
        assert!(saved.progress().turn >= reached, "after kill {kill}");
    }
    assert!(in_mid_save > 0);
    let mut host = beside(&first, "--resume --pty 1");
    assert!(host.pty(0).greeted().ask("WHO").contains("(Ann)"));
    let mut recording = Recording::open(&store.games()[0].recording()).unwrap();
    for (number, turn) in Vec::from_iter(recording.turns().enumerate()) {
        assert_eq!(recording.frame(number).unwrap().truth.turn, turn);
    }
}
