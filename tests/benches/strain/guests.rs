//! Guests who flood the host.

use std::io::{self, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use crate::common::{battle, report};
use crate::millis;
use crate::support::{Launch, Screen};

/// An officer's slowest answer while one guest misbehaves, and then four. The clock is stopped, so no command waits for a turn.
pub fn run() {
    [1, 4].into_iter().for_each(behind_guests);
}

fn behind_guests(count: usize) {
    let long = "WHO;".repeat(59) + "WHO\r";
    let heavy = "THINGS;".repeat(33) + "THINGS\r";
    let tricks = [
        ("long reports", &*heavy),
        ("reports", "THINGS\rHELP\rRECON\rWHO\r"),
        ("full lines", &long),
        ("mistakes", "xyzzy plugh\rHELP xyzzy\r"),
        ("passwords", "OPEN FLEET\rguess\r"),
        ("codes", "REJOIN ABCDEF\r"),
        ("files", "LOG words\rMACSAVE\rPORT 1 RESET\r"),
        (
            "settings",
            "TERM TYPE VT100\rPANEL ON\r\x0c\tTERM WIDTH 40\r",
        ),
        ("noise", "\x1b[\u{fffd}\x01\x13\x11\x03\x08~"),
        ("reconnecting", ""),
    ];
    for (game, command) in [
        (&["host", "battle.toml"][..], "WHO"),
        (&["campaign"], "STATUS"),
    ] {
        let args = [game, &["--headless", "--listen", "127.0.0.1:0"]].concat();
        let mut host = Launch::new(&args)
            .with_file("battle.toml", &battle(100))
            .piped();
        let address = host.address();
        let mut officer = Screen::connect(&address).greeted();
        if game == ["campaign"] {
            for line in ["OPEN FLEET", "swordfish", "swordfish"] {
                officer.enter(line);
                thread::sleep(Duration::from_secs(1));
            }
            officer.expect("FLEET> ");
        }
        let (mut slowest, mut worst) = (0.0, "");
        for (name, keys) in tricks {
            let is_on = Arc::new(AtomicBool::new(true));
            for _ in 0..count {
                let (address, keys, is_on) = (address.clone(), keys.to_owned(), is_on.clone());
                thread::spawn(move || misbehave(&address, &keys, &is_on));
            }
            for _ in 0..20 {
                thread::sleep(Duration::from_millis(150));
                officer.forget();
                let time = millis(|| officer.ask(command));
                if time > slowest {
                    (slowest, worst) = (time, name);
                }
            }
            is_on.store(false, Ordering::Relaxed);
        }
        report(
            &format!(
                "{}: slowest {command}, behind {worst} from {count}",
                game[0]
            ),
            slowest,
            20.0,
            "ms",
        );
    }
}

/// Types `keys` as fast as the host takes them or, with none, connects again and again.
fn misbehave(address: &str, keys: &str, is_on: &AtomicBool) -> io::Result<()> {
    while is_on.load(Ordering::Relaxed) {
        let mut socket = TcpStream::connect(address)?;
        let mut screen = socket.try_clone()?;
        socket.write_all(b"ME Guest\r")?;
        thread::spawn(move || io::copy(&mut screen, &mut io::sink()));
        socket.set_write_timeout(Some(Duration::from_millis(100)))?;
        while !keys.is_empty() && is_on.load(Ordering::Relaxed) {
            let _ = socket.write_all(keys.repeat(100).as_bytes());
        }
        thread::sleep(Duration::from_millis(2));
        let _ = socket.shutdown(std::net::Shutdown::Both);
    }
    Ok(())
}
