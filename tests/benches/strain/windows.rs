//! How soon the picture follows a key, the wheel or a command, in each window. The times include xdotool's own.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use crate::common::memory::megabytes;
use crate::common::report;
use crate::support::{Desktop, Geometry, Host, Launch, PATIENCE};
use crate::{SIZES, melee, millis};

const WINDOW: Geometry = [0, 0, 1280, 720];

/// Long enough for anything that was moving to stop.
const REST: Duration = Duration::from_millis(300);

/// The longest wait, in milliseconds, that passes for none.
const AT_ONCE: f64 = 250.0;

const TRIES: usize = 11;

pub fn run() {
    for ships in SIZES {
        let launch = |more: &[&str]| {
            let args = [&["host", "melee.toml", "--seed", "9100", "--stepped"], more].concat();
            Launch::new(&args).with_file("melee.toml", &melee(ships))
        };
        let start = |what: &str, title, launch| {
            let (desktop, mut host) = open(&format!("{what}, {ships} ships"), title, launch);
            host.gm.enter("STEP 5").expect("5 turns played");
            (desktop, host)
        };

        let (desktop, mut host) = start("The main console", "Bridge Crew", launch(&[]));
        follow(&desktop, "SCALE", |n| {
            _ = host.gm.enter(&format!("SCALE {}", 5000 + 300 * n))
        });
        follow(&desktop, "STEP", |_| _ = host.gm.enter("STEP"));
        drop(host);

        let (desktop, mut host) = start(
            "The GM's window",
            "Bridge Crew GM",
            launch(&["--headless", "--gm-window"]),
        );
        follow(&desktop, "DMOVE", |n| {
            _ = host.gm.enter(&format!("DMOVE K1 F0 {} 900", 300 * n))
        });
        follow(&desktop, "the wheel", |n| {
            _ = desktop.window(&format!("mousemove 500 300 click --delay 0 {}", 4 + n % 2))
        });
        follow(&desktop, "a letter", |_| press(&desktop, "x"));
        press(&desktop, "Escape");
        for line in ["GLANCE", "COMBAT", "STEP"] {
            desktop.window(&format!("type --window 0 {line}"));
            let time = millis(|| {
                press(&desktop, "Return");
                host.gm.expect(&format!("Window> {line}\n"));
                host.gm.expect("\n")
            });
            report(
                &format!("  {line}, typed in it, is answered"),
                time,
                AT_ONCE,
                "ms",
            );
        }
    }
}

/// The window of a long recording.
pub fn replay(ships: usize, recording: &Path) {
    let path = recording.to_str().unwrap();
    let launch = Launch::new(&["replay", path, "--turn-ms", "3600000"]);
    let (desktop, player) = open(
        &format!("The replay, {ships} ships"),
        "Bridge Crew replay",
        launch,
    );
    press(&desktop, "space");
    for key in ["Next", "Left", "Tab"] {
        follow(&desktop, key, |_| press(&desktop, key));
    }
    println!(
        "  peak memory: {:.0} MB",
        megabytes(&player.id().to_string(), "VmHWM:")
    );
    drop(player);
    let time = millis(|| Launch::new(&["replay", path, "--list"]).command.output());
    println!("  replay --list: {time:.0} ms");
}

/// Starts the program on a desktop of its own, and times its first picture.
fn open(what: &str, title: &'static str, launch: Launch) -> (Desktop, Host) {
    let mut desktop = Desktop::start();
    desktop.title = title;
    let (launch, mut host) = (desktop.receive(launch), None);
    let time = delay(&desktop, || host = Some(launch.piped()));
    report(
        &format!("{what}: the first picture"),
        time,
        2.0 * AT_ONCE,
        "ms",
    );
    desktop.window("windowmove --sync %1 0 0 windowfocus --sync mousemove 1500 800");
    (desktop, host.unwrap())
}

fn press(desktop: &Desktop, key: &str) {
    desktop.window(&format!("key --window 0 --delay 0 {key}"));
}

/// Reports the slowest of several tries. `act` is given the number of each.
fn follow(desktop: &Desktop, what: &str, mut act: impl FnMut(usize)) {
    let mut times = Vec::from_iter((1..=TRIES).map(|n| {
        // Rests of one length would always meet the window at the same point in its loop.
        thread::sleep(REST + Duration::from_millis(7) * n as u32);
        delay(desktop, || act(n))
    }));
    times.sort_by(f64::total_cmp);
    report(
        &format!("  after {what} (median {:.0} ms)", times[TRIES / 2]),
        times[TRIES - 1],
        AT_ONCE,
        "ms",
    );
}

/// The milliseconds from the start of `act` until the picture changes.
fn delay(desktop: &Desktop, act: impl FnOnce()) -> f64 {
    let (before, deadline) = (desktop.colours(WINDOW), Instant::now() + PATIENCE);
    millis(|| {
        act();
        while desktop.colours(WINDOW) == before {
            assert!(Instant::now() < deadline, "the picture never changed");
        }
    })
}
