//! Subcommands, options and exit statuses.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use crate::support::{Cable, Host, Launch, assert_has, program};

/// Runs the program to its end, and gives its exit status, output and errors.
pub fn run(args: &[&str], input: &str) -> (i32, String, String) {
    let mut command = program();
    command.args(args).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(input.as_bytes()).unwrap();
    drop(keyboard);
    let done = child.wait_with_output().unwrap();
    let [out, errors] = [done.stdout, done.stderr].map(|text| String::from_utf8(text).unwrap());
    (done.status.code().unwrap(), out, errors)
}

#[test]
fn by_itself_it_plays_training_and_does_without_a_display() {
    let mut host = Launch::new(&[]).piped();
    host.gm.expect("The clock is running");
    host.gm.expect("No window could be opened");
    host.gm.enter("SPEED 5").expect("Speed 5");
    host.gm.enter("QUIT");
    assert!(host.wait().success());
}

#[test]
fn the_same_seed_and_script_give_the_same_transcript() {
    let play = |seed| {
        let args = ["run", "training", "--script", "-", "--seed", seed];
        run(&args, "0: SPEED 20\nwait 200\nGM: FREEZE\n")
    };
    let first = play("7");
    assert_has(&first.1, "0> SPEED 20\n0| Speed 20.");
    assert_eq!(first, play("7"));
    assert_ne!(first, play("8"));
}

#[test]
fn every_listed_scenario_and_wiring_example_passes_the_check() {
    let (_, listing, _) = run(&["scenarios"], "");
    let names = listing.lines().map(|line| line.split(' ').next().unwrap());
    let mut files: Vec<_> = names.map(str::to_owned).collect();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/wiring")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        files.extend(name.ends_with(".toml").then(|| format!("wiring/{name}")));
    }
    let args = ["check"]
        .into_iter()
        .chain(files.iter().map(String::as_str));
    let (status, out, errors) = run(&args.collect::<Vec<_>>(), "");
    assert_eq!((status, errors.as_str()), (0, ""));
    assert_has(&out, "training: ok (scenario)");
    assert_has(&out, "wiring/vt100.toml: ok (wiring)");
}

#[test]
fn check_names_the_line_at_fault_and_goes_on_to_the_next_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("party.toml");
    fs::write(&path, "[[port]]\ndevice = 'A'\nbaud = 9601\n").unwrap();
    let (status, out, errors) = run(&["check", path.to_str().unwrap(), "training"], "");
    assert_eq!(status, 1);
    assert_has(&errors, "party.toml:3");
    assert_has(&errors, "the nearest is 9600");
    assert_has(&out, "training: ok");
}

#[test]
fn each_mistaken_option_is_named() {
    for (args, cause) in [
        ("host trainig", "Did you mean training?"),
        ("host --port A,9601", "the nearest is 9600"),
        ("host --port A --port A", "each needs a device of its own"),
        ("host --pty 65", "65 is not in"),
        ("host --listen party", "is not [ADDR:]PORT"),
        ("host --turn-ms 0", "0 is not in"),
        ("host --wiring absent.toml", "absent.toml"),
        ("run training --script absent.txt", "absent.txt"),
    ] {
        let (status, _, errors) = run(&args.split(' ').collect::<Vec<_>>(), "");
        assert_ne!(status, 0, "{args}");
        assert_has(&errors, cause);
    }
}

#[test]
fn ports_count_in_the_order_given_and_a_gms_takes_no_number() {
    let [(desk, gm), (first, zero), (last, two)] = [(); 3].map(|()| Cable::plugged());
    let [desk, first, last] = [&desk, &first, &last].map(Cable::device);
    let mut host = Host::start(&[
        "--gm", &desk, "--port", &first, "--pty", "1", "--port", &last,
    ]);
    for (number, screen) in [zero, host.pty(1), two].into_iter().enumerate() {
        assert_has(&screen.greeted().ask("WHO"), &format!("port {number}"));
    }
    assert_has(&gm.greeted().ask("RESUME"), "The clock is running");
}

#[test]
fn the_log_is_kept_in_the_data_folder() {
    let (host, [mut officer]) = Host::with_ptys(&[]);
    officer.ask("LOG All quiet");
    let files = fs::read_dir(host.folder().join("data")).unwrap().flatten();
    let kept: String = files.flat_map(|f| fs::read_to_string(f.path())).collect();
    assert_has(&kept, "port 0: All quiet");
}

#[test]
fn export_writes_files_that_play_and_replaces_none() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &[&str]| {
        program()
            .args(args)
            .current_dir(folder.path())
            .output()
            .unwrap()
    };
    assert!(run(&["export", "kit"]).status.success());
    let program = std::fs::read(folder.path().join("kit/wiring/dos/CREWTERM.COM"));
    assert_eq!(
        program.unwrap(),
        include_bytes!("../../wiring/dos/CREWTERM.COM")
    );
    assert!(
        run(&[
            "check",
            "kit/scenarios/training.toml",
            "kit/wiring/vt100.toml"
        ])
        .status
        .success()
    );
    let edited = folder.path().join("kit/scenarios/training.toml");
    std::fs::write(&edited, "mine").unwrap();
    assert_has(
        &String::from_utf8_lossy(&run(&["export", "kit"]).stderr),
        "left alone: kit/scenarios/training.toml",
    );
    assert_eq!(std::fs::read_to_string(edited).unwrap(), "mine");
}

#[test]
fn completions_and_the_man_page_know_the_options_and_hide_the_window_process() {
    for args in [
        &["completions", "bash"][..],
        &["completions", "zsh"],
        &["completions", "fish"],
        &["man"],
    ] {
        let text = String::from_utf8(program().args(args).output().unwrap().stdout).unwrap();
        let text = text.replace("\\-", "-");
        assert!(
            text.contains("turn-ms") && text.contains("probe") && !text.contains("window-process"),
            "{args:?}"
        );
    }
}
