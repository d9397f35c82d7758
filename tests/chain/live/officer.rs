//! A screen and keyboard on a chain, whatever is behind them.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crate::support::{Cable, Host, PATIENCE, Screen};

pub trait Officer {
    /// Types ASCII.
    fn press(&self, keys: &str);

    /// What the screen shows now.
    fn screen(&self) -> String;

    fn enter(&self, line: &str) {
        self.press(&format!("{line}\r"));
    }

    /// Waits until the screen shows `wanted`, and gives all of it.
    #[track_caller]
    fn sees(&self, wanted: &str) -> String {
        self.sees_times(1, wanted)
    }

    #[track_caller]
    fn sees_times(&self, times: usize, wanted: &str) -> String {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let screen = self.screen();
            if screen.matches(wanted).count() >= times {
                return screen;
            }
            assert!(Instant::now() < deadline, "no {wanted:?} on:\n{screen}");
            thread::sleep(Duration::from_millis(50));
        }
    }

    /// Has a command answered, which shows that all that was sent before has arrived.
    #[track_caller]
    fn signs_as(&self, name: &str) -> String {
        self.enter(&format!("ME {name}"));
        self.sees(&format!("Welcome aboard, {name}."))
    }

    /// The same, with a name that nobody else has.
    fn sign_in(&self) -> String {
        static OFFICERS: AtomicU32 = AtomicU32::new(0);
        self.signs_as(&format!("Ann{}", OFFICERS.fetch_add(1, Ordering::Relaxed)))
    }
}

/// Opens a campaign's side, and checks that the password never reaches the screen.
pub fn keeps_a_password_secret(officer: &dyn Officer) {
    officer.sees("Type OPEN FLEET");
    officer.enter("OPEN");
    officer.sees("New password>");
    officer.enter("swordfish");
    assert!(!officer.sees("The same again>").contains("fish"));
    officer.enter("swordfish");
    assert!(!officer.sees("FLEET>").contains("fish"));
}

/// The same, with a password that is typed before its prompt has come. The side is open already.
pub fn keeps_a_pasted_password_secret(officer: &dyn Officer) {
    officer.press("Password\rcatfish\rcatfish\r");
    officer.sees("> Password");
    officer.enter("FIELDS");
    assert!(!officer.sees("Zones, minefields").contains("catf"));
}

/// All type at once, as the given port numbers, and each sees its own answer and no other.
#[track_caller]
pub fn each_is_answered_alone(officers: &[(u16, &dyn Officer)]) {
    for (port, officer) in officers {
        officer.sees(&format!("You are port {port}"));
    }
    for (port, officer) in officers {
        officer.enter(&format!("ME Crew{port}"));
        officer.enter("WHO");
    }
    for (port, officer) in officers {
        officer.sees(&format!("(Crew{port})"));
    }
    for (port, officer) in officers {
        let screen = officer.signs_as(&format!("Last{port}"));
        let answers = screen.lines().filter(|row| row.starts_with("Welcome"));
        let own = ["Crew", "Last"].map(|name| format!("Welcome aboard, {name}{port}."));
        assert_eq!(Vec::from_iter(answers.map(str::trim)), own, "{screen}");
    }
}

struct Glass {
    parser: vt100::Parser,
    has_rung: bool,
}

/// A video terminal, on a port or under a program.
pub struct Monitor {
    keyboard: File,
    glass: Arc<Mutex<Glass>>,
    /// The program that is drawing on it.
    pub program: Option<Host>,
}

impl Monitor {
    /// A dumb terminal, and the cable that leads to it.
    pub fn dumb() -> (Cable, Self) {
        let (cable, pins) = Cable::plugged();
        (cable, Self::on(pins.keyboard(), None))
    }

    /// A dumb terminal on a device.
    pub fn at(device: &str) -> Self {
        Self::on(Screen::open(device).keyboard(), None)
    }

    pub fn of_program(program: Host) -> Self {
        Self::on(program.gm.keyboard(), Some(program))
    }

    fn on(keyboard: File, program: Option<Host>) -> Self {
        // It is so tall that nothing scrolls off a dumb terminal.
        let [rows, columns] = [200, 132].map(|count| NonZero::new(count).unwrap());
        let glass = Arc::new(Mutex::new(Glass {
            parser: vt100::Parser::new(rows, columns, 0),
            has_rung: false,
        }));
        let (mut input, shared) = (keyboard.try_clone().unwrap(), glass.clone());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = input.read(&mut buffer) {
                let mut glass = shared.lock().unwrap();
                glass.has_rung |= buffer[..count].contains(&0x07);
                glass.parser.process(&buffer[..count]);
            }
        });
        Self {
            keyboard,
            glass,
            program,
        }
    }

    pub fn has_rung(&self) -> bool {
        self.glass.lock().unwrap().has_rung
    }
}

impl Officer for Monitor {
    fn press(&self, keys: &str) {
        (&self.keyboard).write_all(keys.as_bytes()).unwrap();
    }

    fn screen(&self) -> String {
        self.glass.lock().unwrap().parser.screen().contents()
    }
}
