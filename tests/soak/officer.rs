//! An officer who types without rest, and checks that each command is answered once.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use nix::poll::{PollFd, PollFlags, poll};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::support::PATIENCE;

/// Typed between the numbered commands. Some are broken, and many are another station's.
const CHATTER: &str = "RECON,SPEED 40,SPEED 0,COURSE 900,COURSE 2700,BLOCK K1 ALL,CHARGE ALL,BFIRE ALL,MLOCK K1 ALL,\
    MLOAD ALL,MFIRE ALL,REPORT SHIP,SCAN GEN K1,SEND F1 STATUS,SEND K1 Go home,DELETE 1,ORDER F1 ATTACK K2,\
    JAM K1,BOOST WARP,BRACE FRONT,TUNE 8,LAY DECOY,STUDY K1,AIM OFF,DEMAND K2,ANSWER 1,SCREEN,\
    ASSIGN DC 3 WARP,CONDITION RED,MACRO 1 WHO,1,LOG soaking,COURSE east,BFIRE,SHIELD ALL -1,%1,REPORT,\x1b[5~?";

/// What comes before the number in the answer to a good command, and to a broken one.
const ANSWERS: [&str; 2] = ["Heading 0  Distance ", "There is no command Q"];

/// The numbers start here, so that no report holds one by chance.
const FIRST: u32 = 100_000;

/// How long to wait on a cable that is known to be in trouble before typing something else.
const DOUBT: Duration = Duration::from_millis(700);

pub struct Officer {
    pub terminal: File,
    dice: Pcg32,
    unread: String,
    /// The lines since the last answer, to explain a failure.
    unanswered: String,
    asked: u32,
    last_answered: u32,
    pub answers: u32,
    /// The code that REJOIN takes, once one has been shown.
    pub code: Option<String>,
}

impl Officer {
    pub fn new(terminal: File, seed: u64) -> Self {
        let dice = Pcg32::seed_from_u64(seed);
        Self {
            terminal,
            dice,
            unread: String::new(),
            unanswered: String::new(),
            asked: FIRST,
            last_answered: 0,
            answers: 0,
            code: None,
        }
    }

    pub fn send(&mut self, text: &str) {
        self.terminal.write_all(text.as_bytes()).unwrap();
    }

    /// Types one line of chatter and one numbered command, and says whether that was answered.
    /// It must be, unless the cable is `in_doubt`.
    pub fn ask(&mut self, in_doubt: impl Fn() -> bool) -> bool {
        self.asked += 1;
        let (roll, number) = (self.dice.next_u32() as usize, self.asked);
        let chatter = CHATTER.split(',').cycle().nth(roll % 1000).unwrap();
        let command = match number % 3 {
            0 => format!("Q{number}"),
            _ => format!("DIRECT 1.{} 1.1", number + 1),
        };
        self.send(&format!("{chatter}\r{command}\r"));
        let start = Instant::now();
        while self.last_answered < number {
            if start.elapsed() > DOUBT && in_doubt() {
                return false;
            }
            assert!(
                start.elapsed() < PATIENCE,
                "{command} was never answered:\n{}",
                self.unanswered
            );
            self.read();
        }
        true
    }

    /// Asks until the terminal is working again.
    pub fn recover(&mut self) {
        let start = Instant::now();
        while !self.ask(|| true) {
            assert!(start.elapsed() < PATIENCE, "the terminal never came back");
        }
    }

    /// Takes in what has come. No answer may come twice or out of order.
    pub fn read(&mut self) {
        let mut buffer = [0; 4096];
        if poll(
            &mut [PollFd::new(self.terminal.as_fd(), PollFlags::POLLIN)],
            100_u8,
        ) != Ok(0)
        {
            let count = self.terminal.read(&mut buffer).unwrap();
            self.unread += &String::from_utf8_lossy(&buffer[..count]);
        }
        while let Some(end) = self.unread.find('\n') {
            let line: String = self.unread.drain(..=end).collect();
            self.unanswered += &line;
            if let Some((_, code)) = line.split_once("type REJOIN ") {
                self.code = Some(code.trim().to_owned());
            }
            let after = ANSWERS.iter().find_map(|start| line.split_once(start));
            let number = after.and_then(|(_, rest)| rest.get(..6)?.parse().ok());
            if let Some(number) = number {
                assert!(
                    number > self.last_answered && number <= self.asked,
                    "{line}"
                );
                (self.last_answered, self.answers) = (number, self.answers + 1);
                self.unanswered.clear();
            }
        }
    }
}
