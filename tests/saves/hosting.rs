//! `host --resume`, with the real program.

use std::fs;
use std::path::Path;

use nix::sys::signal::Signal;

use crate::saves::rig::{files, has};
use crate::support::{Host, Launch, Screen, eventually};

/// Starts a headless host that shares the folder of `first`, and so its data.
pub fn beside(first: &Host, args: &str) -> Host {
    let mut launch = Launch::new(&["host", "--headless", "--turn-ms", "100"]);
    launch
        .command
        .args(args.split_whitespace())
        .current_dir(first.folder());
    launch.piped()
}

/// Kills a host once all that it has answered so far is on the disk.
fn kill(host: &mut Host) {
    // The disk does its work in order, so the answer to SAVE follows the autosaves before it.
    host.gm.ask("WHO");
    host.gm.enter("SAVE fence").expect("Saved turn");

    host.signal(Signal::SIGKILL);
    host.wait();
}

pub fn is_save(path: &Path) -> bool {
    path.extension().is_some_and(|end| end == "save")
}

#[test]
fn a_resumed_game_is_frozen_with_seats_names_macros_and_messages_but_no_lent_desk() {
    let (mut first, [mut ann, _bo]) = Host::with_ptys(&["--start"]);
    ann.ask_until("ME Ann", "Welcome");
    ann.ask_until("MACRO 1 RECON", "Macro 1");
    for line in ["GIVE HELM 1", "GMGM 1", "IMIT K1 F0 Turn back"] {
        first.gm.ask(line);
    }
    kill(&mut first);
    let mut host = beside(&first, "--resume --pty 2");
    host.gm.expect("Resuming game 1 (");
    let [mut ann, mut bo] = [0, 1].map(|port| host.pty(port).greeted());
    has(&ann.ask("WHO"), "(Ann)");
    has(&ann.ask("MACLIST"), "1 RECON");
    has(&ann.ask("QUEUE"), "K1");
    has(&bo.ask("WHO"), "port 1 HELM");
    has(&bo.ask("RESUME"), "for the GM only");
    host.gm.expect("The game is frozen");
}

#[test]
fn a_network_seat_waits_for_its_code_even_when_a_cable_takes_its_number() {
    for (ports, stranger_at) in [("", "port 1,"), ("--pty 1", "port 2,")] {
        let mut first = Host::start(&["--listen", "0"]);
        let mut ann = Screen::connect(&first.address()).greeted();
        first.gm.expect("GM> ");
        first.gm.ask("GIVE HELM 0");
        let code = ann.rest_of_line("REJOIN ");
        kill(&mut first);
        let mut host = beside(&first, &format!("--resume --listen 0 {ports}"));
        let address = host.address();
        let mut stranger = Screen::connect(&address);
        has(&stranger.expect("no station"), stranger_at);
        let mut ann = Screen::connect(&address).greeted();
        ann.enter(&format!("REJOIN {code}")).expect(": HELM");
    }
}

#[test]
fn a_new_game_leaves_the_old_alone_and_each_names_the_other() {
    let mut first = Host::start(&[]);
    first.gm.expect("GM> ");
    let mut rival = eventually("the first autosave", || {
        let saves = files(&first.folder().join("data/games/0001/autosaves"));
        saves
            .iter()
            .any(|path| is_save(path))
            .then(|| beside(&first, "--resume"))
    });
    assert!(!rival.wait().success());
    has(&rival.log(), "another host is playing game 1");
    kill(&mut first);
    let old = first.folder().join("data/games/0001/autosaves");
    let before = files(&old);

    let mut second = beside(&first, "manual");
    has(&second.gm.expect("GM> "), "Kept, unfinished: game 1 (");
    kill(&mut second);
    assert_eq!(files(&old), before);

    let mut host = beside(&first, "--resume");
    let said = host.gm.expect("GM> ");
    has(&said, "Resuming game 2 (");
    has(&said, "host --resume --game 1");
    kill(&mut host);

    fs::write(before.iter().rfind(|path| is_save(path)).unwrap(), "x").unwrap();
    let mut host = beside(&first, "--resume --game 1 --start");
    let said = host.gm.expect("GM> ");
    has(&said, "falling back to the one before");
    has(&said, "Resuming game 1 (");
    has(&said, "The clock is running");
    kill(&mut host);
    beside(&first, "--resume").gm.expect("Resuming game 1 (");
}

#[test]
fn with_nothing_to_resume_it_says_so() {
    let mut host = Host::start(&["--resume"]);
    assert!(!host.wait().success());
    has(&host.log(), "there is no hosted game to resume in data");
}

#[test]
fn a_data_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let mut host = Launch::training(&[])
        .with_file("data", "in the way")
        .piped();
    host.gm.expect("The game cannot be saved");
    fs::remove_file(host.folder().join("data")).unwrap();
    host.gm.expect("The game is being saved again.");
}
