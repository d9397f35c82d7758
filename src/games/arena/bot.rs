//! The built-in opponents. A bot knows only what its replies tell it, as any program does.

use super::command::{Bomb, Command};
use super::reply::{Report, Scan};
use super::rules::{MAX_FUSE, MAX_SHIELD, MAX_THRUST};
use super::space::{Direction, Position, Vector};
use crate::common::dice::Dice;

/// How far from its foe a bot likes to fight.
const STAND_OFF: u32 = 330;
/// Its speed toward a ship that is close, and toward one that is far.
const CRUISE: (u32, u32) = (350, 900);
/// Speed added for each round of chasing a close ship, up to the speed for a far one.
const IMPATIENCE: u32 = 6;
/// The force of a dodge: enough to spoil the aim of the strongest bomb.
const DODGE: u32 = 110;

#[derive(Debug)]
struct Temper {
    name: &'static str,
    bomb: u32,
    shield: u32,
    /// The percent chance that it dodges when it could fire.
    dodges: u32,
}

#[rustfmt::skip]
const TEMPERS: [Temper; 6] = [
    Temper { name: "Terrier", bomb: 90, shield: 0, dodges: 25 },
    Temper { name: "Tortoise", bomb: 80, shield: MAX_SHIELD, dodges: 10 },
    Temper { name: "Mayfly", bomb: 110, shield: 0, dodges: 55 },
    Temper { name: "Badger", bomb: 90, shield: 50, dodges: 20 },
    Temper { name: "Heron", bomb: 140, shield: 0, dodges: 65 },
    Temper { name: "Stoat", bomb: 100, shield: 30, dodges: 40 },
];

/// The kinds of built-in opponent.
pub fn bot_kinds() -> impl Iterator<Item = &'static str> + Clone {
    TEMPERS.iter().map(|temper| temper.name)
}

/// The names of so many built-in opponents, of each kind in turn.
pub fn bots(count: u16) -> Vec<String> {
    bot_kinds()
        .cycle()
        .take(count.into())
        .map(str::to_owned)
        .collect()
}

/// Whether a built-in opponent can have this name.
pub fn is_bot(name: &str) -> bool {
    Bot::named(name).is_some()
}

#[derive(Debug)]
pub(super) struct Bot {
    temper: &'static Temper,
    /// What it will do in its next slot.
    pub plan: Command,
    /// Where its foe was in the last reply.
    foe: Option<Position>,
    chasing_for: u32,
}

impl Bot {
    /// A bot of the kind that its name gives, as in `Heron`, `Heron 2` or `Red/Heron`.
    pub(super) fn named(name: &str) -> Option<Self> {
        let kind = name.rsplit('/').next()?.split(' ').next()?;
        let temper = TEMPERS
            .iter()
            .find(|temper| temper.name.eq_ignore_ascii_case(kind))?;
        Some(Self {
            temper,
            plan: Command::Scan,
            foe: None,
            chasing_for: 0,
        })
    }

    /// Forgets the last match.
    pub(super) fn restart(&mut self) {
        (self.plan, self.foe, self.chasing_for) = (Command::Scan, None, 0);
    }

    /// Decides on its next command.
    pub(super) fn think(&mut self, report: &Report, dice: &mut Dice) {
        // Replies do not identify ships, so take the ship nearest to the foe's last position.
        let was = self.foe;
        let moved = |at: &Position| was.unwrap_or(report.at).to(*at).length() as u32;
        self.foe = report.near.iter().copied().min_by_key(moved);
        self.plan = match (was, self.foe) {
            (_, None) => self.hunt(report),
            (None, Some(foe)) => close_in(report, foe, Vector::default()),
            (Some(was), Some(foe)) => self.fight(report, foe, was.to(foe), dice),
        };
    }

    fn hunt(&mut self, report: &Report) -> Command {
        self.chasing_for += 1;
        let (direction, speed) = match report.scan {
            Some(Scan::Close(direction)) => (direction, CRUISE.0 + IMPATIENCE * self.chasing_for),
            Some(Scan::Far(direction)) => (direction, CRUISE.1),
            None | Some(Scan::Nothing) => return Command::Scan,
        };
        accelerate(direction.step(speed.min(CRUISE.1)) - report.velocity)
    }

    fn fight(&mut self, report: &Report, foe: Position, drift: Vector, dice: &mut Dice) -> Command {
        self.chasing_for = 0;
        let aim = (report.at + report.velocity).to(foe + drift);
        let range = aim.length().round() as u32;
        if !(self.temper.bomb / 2..=MAX_FUSE).contains(&range) {
            close_in(report, foe, drift)
        } else if dice.chance(self.temper.dodges) {
            let anywhere = Direction::from_degrees(dice.below(360).into());
            accelerate(anywhere.step(DODGE))
        } else if report.shield < self.temper.shield / 2 && dice.chance(50) {
            Command::Shield(self.temper.shield)
        } else {
            Command::Bomb(Bomb {
                direction: aim.direction(),
                range,
                strength: self.temper.bomb,
            })
        }
    }
}

/// Matches a foe's velocity, plus enough to close a third of the gap to `STAND_OFF`.
fn close_in(report: &Report, foe: Position, drift: Vector) -> Command {
    let way = report.at.to(foe);
    let gap = way - way.direction().step(STAND_OFF);
    accelerate(drift + gap.limited_to(gap.length() as u32 / 3) - report.velocity)
}

fn accelerate(change: Vector) -> Command {
    Command::Thrust {
        direction: change.direction().opposite(),
        force: MAX_THRUST.min(change.length() as u32),
    }
}
