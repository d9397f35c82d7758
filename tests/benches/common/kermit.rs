//! C-Kermit sending a file over the chain's simulated cable, in real time.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use nix::fcntl::{FcntlArg, OFlag, fcntl};

use crate::sim::Cable;
use crate::sim::figures::RAW_RATE;
use crate::support::open_pty;

const SETTINGS: &str = "set speed 9600, set carrier-watch off, set flow none, set reliable off, \
    set streaming off, set window 8, set receive packet-length 250, set file type binary, set quiet on";

/// The rate at which it delivers `text`, as a share of the line's raw rate, its start-up included.
pub fn rate(text: &[u8], noise: f64, seed: u64) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("sent"), text).unwrap();
    let start = |command| {
        let (master, slave, device) = open_pty();
        fcntl(&master, FcntlArg::F_SETFL(OFlag::O_NONBLOCK)).unwrap();
        (
            File::from(master),
            slave,
            kermit(&device, command, folder.path()),
        )
    };
    let (mut far, _held, mut receiver) = start("receive /as-name:received");
    thread::sleep(Duration::from_secs(1));
    let (mut near, _held, mut sender) = start("send sent");

    let mut cable = Cable::new(seed, false);
    cable.noise = noise;
    let (began, mut steps) = (Instant::now(), 0.0);
    while sender.try_wait().unwrap().is_none() && receiver.try_wait().unwrap().is_none() {
        for (pty, port) in [(&mut near, &mut cable.near), (&mut far, &mut cable.far)] {
            let mut buffer = [0; 4096];
            let count = pty.read(&mut buffer).unwrap_or(0);
            port.write(&buffer[..count]);
        }
        while steps < began.elapsed().as_secs_f64() * RAW_RATE {
            let (up, down) = cable.step();
            near.write_all(up.as_slice()).unwrap();
            far.write_all(down.as_slice()).unwrap();
            steps += 1.0;
        }
        thread::sleep(Duration::from_millis(1));
    }
    let time = began.elapsed();
    for kermit in [&mut sender, &mut receiver] {
        kermit.kill().and_then(|()| kermit.wait()).unwrap();
    }
    assert!(fs::read(folder.path().join("received")).unwrap() == text);
    text.len() as f64 / time.as_secs_f64() / RAW_RATE
}

fn kermit(device: &Path, command: &str, folder: &Path) -> Child {
    let script = format!("set line {}, {SETTINGS}, {command}, exit", device.display());
    let mut kermit = Command::new("kermit");
    kermit.args(["-Y", "-B", "-C", &script]).current_dir(folder);
    kermit.stdin(Stdio::null()).stdout(Stdio::null());
    kermit.spawn().expect("ckermit is installed")
}
