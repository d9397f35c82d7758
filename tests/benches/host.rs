//! The real program against the wire: echo, the turn clock, idling and launch. Linux only.
//!
//! With `DISPLAY` and `PULSE_SERVER` set, it has both windows, sound, and a panel on every terminal.

mod common;
#[path = "../support/mod.rs"]
pub mod support;
#[path = "../common/text.rs"]
pub mod text;

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use common::{battle, report, resident};
use nix::fcntl::OFlag;
use nix::sys::termios::{SetArg, cfmakeraw, tcgetattr, tcsetattr};
use support::{Host, Launch, Process, open_pty};

const PORTS: u16 = 16;
const TURN: Duration = Duration::from_secs(2);

/// One character's time at 9600 baud, in milliseconds.
const CHARACTER: f64 = 10.0 / 9.6;

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// The value that `percent` of the samples are at or under.
pub fn percentile(samples: &[Duration], percent: usize) -> Duration {
    let mut sorted = samples.to_vec();
    sorted.sort();
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}

/// The display and the sound server's socket, if there are both.
fn room() -> Option<(String, String)> {
    let server = std::env::var("PULSE_SERVER").ok()?;
    Some((
        std::env::var("DISPLAY").ok()?,
        server.strip_prefix("unix:")?.to_owned(),
    ))
}

fn launching(args: &[&str]) -> Launch {
    let Some((display, socket)) = room() else {
        return Launch::new(&[args, &["--headless"]].concat());
    };
    let mut launch = Launch::new(&[args, &["--gm-window", "--window-size", "1920x1080"]].concat())
        .with_sound(socket.as_ref());
    launch.command.env("DISPLAY", display);
    launch
}

/// The share of a core, in percent, that some processes use in ten turns.
fn load(processes: &[String]) -> f64 {
    let busy = || -> f64 {
        let threads = processes.iter().flat_map(|process| {
            fs::read_dir(format!("/proc/{process}/task"))
                .expect("Linux's /proc")
                .flatten()
        });
        let stats = threads.flat_map(|thread| fs::read_to_string(thread.path().join("schedstat")));
        stats
            .filter_map(|stat| stat.split(' ').next()?.parse::<f64>().ok())
            .sum()
    };
    let (before, start) = (busy(), Instant::now());
    thread::sleep(TURN * 10);
    (busy() - before) / start.elapsed().as_nanos() as f64 * 100.0
}

/// The host and its one window, while the crew's ship flies and fights.
fn glide() {
    const AUTO: &[&str] = &[
        "CONDITION RED",
        "SPEED 15",
        "GIVE BEAM AUTO",
        "GIVE MISS AUTO",
        "GIVE SHIELD AUTO",
    ];
    for (mission, orders) in [
        ("manual", &["SPEED 20"][..]),
        ("skirmish", AUTO),
        ("siege", AUTO),
    ] {
        let Some((display, socket)) = room() else {
            return;
        };
        let args = [
            "host",
            mission,
            "--start",
            "--seed",
            "9000",
            "--window-size",
            "1920x1080",
        ];
        let mut launch = Launch::new(&args).with_sound(socket.as_ref());
        launch.command.env("DISPLAY", display);
        let mut host = launch.piped();
        host.gm.expect("GM> ");
        for line in [orders, &["STEP 25", "RESUME"]].concat() {
            host.gm.ask(line);
        }
        thread::sleep(TURN * 2);
        let processes = [host.windows(), vec![host.id().to_string()]].concat();
        assert_eq!(processes.len(), 2);
        report(
            &format!("{mission}, gliding at 1920x1080 with sound, of one core"),
            load(&processes),
            7.0,
            "%",
        );
    }
}

/// A running host of a hundred-ship battle, and its sixteen terminals.
fn start(turn: Duration, scenario: &str) -> (Host, Vec<File>) {
    let (ports, turn) = (PORTS.to_string(), turn.as_millis().to_string());
    let args = [
        "host",
        scenario,
        "--start",
        "--seed",
        "1",
        "--pty",
        &ports,
        "--turn-ms",
        &turn,
    ];
    let mut host = launching(&args)
        .with_file("battle.toml", &battle(100))
        .piped();
    let mut open = |port| {
        let device = host.gm.rest_of_line(&format!("Port {port}: "));
        let file = File::options()
            .read(true)
            .write(true)
            .custom_flags(OFlag::O_NOCTTY.bits())
            .open(device);
        let mut file = file.expect("the host's pty");
        read_until(&mut file, b"> ");
        if room().is_some() {
            file.write_all(b"TERM TYPE VT100\rPANEL ON\r")
                .expect("an open terminal");
        }
        file
    };
    let terminals = (0..PORTS).map(&mut open).collect();
    (host, terminals)
}

fn read_until(terminal: &mut File, wanted: &[u8]) {
    let (mut seen, mut buffer) = (Vec::new(), [0; 4096]);
    while !seen.windows(wanted.len()).any(|window| window == wanted) {
        let count = terminal.read(&mut buffer).expect("an open terminal");
        seen.extend_from_slice(&buffer[..count]);
    }
}

/// Has a terminal type `text` again and again, and read all that comes, until the host goes.
fn keep_typing(mut terminal: File, text: &'static [u8], pause: Duration) {
    let mut screen = terminal.try_clone().expect("a second handle");
    thread::spawn(move || std::io::copy(&mut screen, &mut std::io::sink()));
    thread::spawn(move || {
        while terminal.write_all(text).is_ok() {
            thread::sleep(pause);
        }
    });
}

fn echo() {
    let (_host, mut terminals) = start(TURN, "battle.toml");
    let ours = terminals.pop().expect("sixteen terminals");
    for (n, terminal) in (0..).zip(terminals) {
        keep_typing(
            terminal,
            b"REPORT FUNCTIONS\r",
            TURN + Duration::from_millis(n * 7),
        );
    }
    let (master, slave, _) = open_pty();
    let mut settings = tcgetattr(&slave).expect("a pty's settings");
    cfmakeraw(&mut settings);
    tcsetattr(&slave, SetArg::TCSANOW, &settings).expect("a raw pty");
    let mut cat = Command::new("cat");
    let _cat = Process(
        cat.stdin(slave.try_clone().expect("a second handle"))
            .stdout(slave)
            .stderr(Stdio::null())
            .spawn()
            .expect("cat"),
    );
    // The two are timed in turn, so that both meet the same load.
    let (mut ends, mut times) = ([ours, File::from(master)], [Vec::new(), Vec::new()]);
    for _ in 0..2000 {
        for (end, times) in ends.iter_mut().zip(&mut times) {
            thread::sleep(Duration::from_millis(10));
            let typed = Instant::now();
            end.write_all(b"~").expect("an open terminal");
            read_until(end, b"~");
            times.push(typed.elapsed());
            end.write_all(b"\x08").expect("an open terminal");
            read_until(end, b"\x08");
        }
    }
    let [host, cat] = times.each_ref().map(|times| millis(percentile(times, 50)));
    println!(
        "echo: median {host:.3} ms; cat's {cat:.3} ms, and its 99th percentile {:.3} ms",
        millis(percentile(&times[1], 99))
    );
    report("echo, median against cat", host / cat, 3.0, "times");
    report(
        "echo, 99th percentile",
        millis(percentile(&times[0], 99)),
        (CHARACTER * 100.0).round() / 100.0,
        "ms",
    );
}

/// Lateness does not depend on the turn's length, so short turns are used unless TURN_MS is set.
fn clock() {
    const TURNS: u32 = 500;
    let turn = turn_length();
    let (_host, mut terminals) = start(turn, "battle.toml");
    let [mut stalled, flooding, mut ours] =
        [(); 3].map(|()| terminals.pop().expect("sixteen terminals"));
    stalled
        .write_all(&[b"\x13", &b"HELP\r".repeat(60)[..]].concat())
        .expect("an open terminal");
    keep_typing(flooding, b"THINGS\rxyzzy plugh\r", Duration::ZERO);
    ours.write_all(b"TERM ECHO OFF\rVERS\rVERS\r")
        .expect("an open terminal");
    let mut next_turn = || {
        read_until(&mut ours, b"BRIDGE CREW");
        let now = Instant::now();
        ours.write_all(b"VERS\r").expect("an open terminal");
        now
    };
    // How late this machine wakes a thread that does nothing else.
    let sleeper = thread::spawn(move || {
        let nap = |_| {
            let start = Instant::now();
            thread::sleep(turn);
            start.elapsed() - turn
        };
        percentile(&(0..TURNS).map(nap).collect::<Vec<_>>(), 99)
    });
    let first = next_turn();
    let offsets: Vec<_> = (1..=TURNS)
        .map(|n| (next_turn() + TURN).duration_since(first + turn * n))
        .collect();
    let earliest = |offsets: &[Duration]| percentile(offsets, 1);
    let lateness: Vec<_> = offsets
        .iter()
        .map(|&offset| offset.saturating_sub(earliest(&offsets)))
        .collect();
    let drift = earliest(&offsets[400..]).abs_diff(earliest(&offsets[..100]));
    println!(
        "turn clock: median lateness {:.3} ms; a bare sleep's 99th percentile {:.3} ms",
        millis(percentile(&lateness, 50)),
        millis(sleeper.join().expect("the sleeper"))
    );
    report(
        "turn clock, drift from the first 100 turns to the last",
        millis(drift),
        1.0,
        "ms",
    );
    report(
        "turn clock, 99th percentile lateness, of two seconds",
        millis(percentile(&lateness, 99)) / 20.0,
        0.5,
        "%",
    );
}

fn idle() {
    let (host, _terminals) = start(TURN, "training");
    let process = host.id().to_string();
    thread::sleep(TURN * 2);
    report(
        "idle host, of one core",
        load(std::slice::from_ref(&process)),
        0.5,
        "%",
    );
    report("idle host, resident memory", resident(&process), 30.0, "MB");
    for window in host.windows() {
        let megabytes = resident(&window);
        println!(
            "a window: {:.2}% of one core, {megabytes:.0} MB",
            load(&[window])
        );
    }
}

fn launch() {
    let once = |_| {
        let launch = launching(&[]);
        let start = Instant::now();
        let mut host = launch.piped();
        host.gm.expect("GM> ");
        start.elapsed()
    };
    let times: Vec<_> = (0..21).map(once).collect();
    report(
        "launch to first prompt, median, of two seconds",
        millis(percentile(&times, 50)) / 20.0,
        5.0,
        "%",
    );
}

fn main() {
    launch();
    idle();
    echo();
    clock();
    glide();
}

/// The time between turns: short, unless TURN_MS is set.
fn turn_length() -> Duration {
    let ms = std::env::var("TURN_MS").map_or(100, |ms| ms.parse().expect("milliseconds"));
    Duration::from_millis(ms)
}
