//! A stand-in for a human crew: it works every station from one terminal, one command in two turns.
//!
//! It follows a plan from `plans/`, whose steps are parted by `;` or a new line:
//!
//! | Step | Does |
//! |---|---|
//! | `to PLACE [speed]` | heads there from now on, and stops near it |
//! | `go PLACE [speed]` | the same, and waits until it has stopped |
//! | `engage RANGE` | from now on breaks off to fight any enemy that near; 0 holds fire |
//! | `until TEXT`, `end` | flies and fights until anyone has been told that; until the end |
//! | `if TEXT: step` | takes the step if anyone has been told that |
//! | `try TEXT: line` | types the line, between other work, until anyone has been told that |
//! | `GM: line`, `1: line` | is typed at that seat |
//! | anything else | is typed at port 0 |

use bridgecrew::contract::SeatId;
use bridgecrew::starship::sim::{Picture, Position, Readiness, Relation, Role, Ship, ShipId};

use super::table::{CREW, Table};

/// How near its goal it stops: inside any transporter's range.
const ALONGSIDE: u32 = 330;

pub struct Typist<'a> {
    table: &'a mut Table,
    /// Where it is going, and how fast.
    goal: Option<(String, u32)>,
    engage: u32,
    target: Option<ShipId>,
    plan: &'a str,
}

/// Plays a plan, and then sits until the mission ends. Says whether it was won.
pub fn play(table: &mut Table, plan: &str) -> bool {
    let mut typist = Typist {
        table,
        goal: None,
        engage: 2500,
        target: None,
        plan,
    };
    let lines = plan.lines().filter(|line| !line.starts_with('#'));
    for step in lines.flat_map(|line| line.split(';')).map(str::trim) {
        if !step.is_empty() && !typist.table.is_over() {
            typist.take(step);
        }
    }
    table.sit_out()
}

impl Typist<'_> {
    fn take(&mut self, step: &str) {
        let (verb, rest) = step.split_once(' ').unwrap_or((step, ""));
        let (text, then) = rest.split_once(": ").unwrap_or((rest, ""));
        match verb {
            "to" | "go" => {
                let (place, speed) = rest.split_once(' ').unwrap_or((rest, "60"));
                self.goal = Some((place.to_owned(), speed.parse().unwrap()));
                while verb == "go" && !self.table.is_over() && !self.has_arrived() {
                    self.work(None);
                }
            }
            "engage" => self.engage = rest.parse().unwrap(),
            "until" => self.work_until(rest, None),
            "end" => self.work_until("MISSION", None),
            "try" => self.work_until(text, Some(then)),
            "if" if self.table.transcript.contains(text) => self.take(then),
            "if" => {}
            "GM:" => self.table.enter(SeatId::CONSOLE, rest),
            "1:" => self.table.enter(SeatId::Port(1), rest),
            _ => self.enter(step),
        }
    }

    fn work_until(&mut self, text: &str, chore: Option<&str>) {
        let mut read = 0;
        while !self.table.is_over() && !self.table.transcript[read..].contains(text) {
            read = self.table.transcript.len();
            self.work(chore);
        }
    }

    /// Spends a turn on the fight, or else on the journey, or else on repairs or the chore.
    fn work(&mut self, chore: Option<&str>) {
        self.target = self.choose_target();
        let line = match self.target {
            Some(target) => self.fight(target).or_else(|| self.mend()),
            None => (self.travel().or_else(|| self.mend()))
                .or_else(|| chore.filter(|_| self.has_arrived()).map(str::to_owned)),
        };
        match line {
            Some(line) => self.enter(&line),
            None => self.table.wait(),
        }
    }

    /// Whether its plan keeps a station, and does not give it to an automatic officer.
    fn holds(&self, station: &str) -> bool {
        !self.plan.contains(&format!("GIVE {station} AUTO"))
    }

    fn enter(&mut self, line: &str) {
        self.table.enter(CREW, line);
        self.table.wait();
    }

    fn choose_target(&self) -> Option<ShipId> {
        let (universe, (own, ship)) = (self.table.universe(), self.table.own());
        let seen = ship.contacts.iter().map(|contact| contact.ship());
        let enemies = seen.filter(|&id| {
            universe.relation(own, id) == Relation::Hostile
                && universe.distance(own, id) < self.engage
        });
        enemies.min_by_key(|&id| {
            universe.distance(own, id) / if self.target == Some(id) { 3 } else { 1 }
        })
    }

    fn fight(&self, target: ShipId) -> Option<String> {
        let (ship, enemy) = (self.table.own().1, &self.table.universe()[target]);
        let (range, id) = (ship.position.distance(enemy.position), &enemy.id);
        let ahead = ship.relative_bearing(enemy.position).off_bow() < 450;
        let works = |function| !ship.performance(function).is_nil();
        let beams =
            (ship.beams.iter().zip(&ship.class.beams)).filter(|(_, spec)| works(spec.function));
        let beams: Vec<_> = beams.map(|(beam, _)| (beam.lock, beam.readiness)).collect();
        let tubes = (ship.tubes.iter().zip(&ship.class.tubes))
            .filter(|(tube, spec)| works(spec.function) && tube.ammo > 0);
        let tubes: Vec<_> = tubes.map(|(tube, _)| (tube.lock, tube.readiness)).collect();
        type Arm = [(Option<ShipId>, Readiness)];
        let unlocked = |arm: &Arm| arm.iter().any(|weapon| weapon.0 != Some(target));
        let ready = |arm: &Arm| {
            !unlocked(arm) && !arm.is_empty() && arm.iter().all(|weapon| weapon.1.is_armed())
        };
        let empty = |arm: &Arm| arm.iter().any(|weapon| weapon.1 == Readiness::Empty);
        // Against good tracking it keeps moving, and keeps the enemy off the bow while the beams charge.
        let is_tracked = enemy.class.gear.tracking >= 150 && range < 1300;
        let speed = match range {
            1100.. => 60,
            // At speed it would only circle an enemy that is this close.
            ..450 if ready(&beams) && !ahead => 5,
            _ if is_tracked => 30,
            450.. => 30,
            _ => 5,
        };
        let bearing = ship.position.bearing(enemy.position);
        let offset = if bearing.turn_to(ship.heading) < 0 {
            -400
        } else {
            400
        };
        let is_charging = beams
            .iter()
            .any(|beam| matches!(beam.1, Readiness::Preparing(3..)));
        let goal = if is_tracked && is_charging {
            ship.position.moved(bearing.plus(offset), range + 1)
        } else {
            enemy.position
        };
        let missile_range = (500..1300).contains(&range) && ahead;
        let choices = [
            (
                ready(&beams) && ahead && range < 700,
                Some("BFIRE ALL".to_owned()),
            ),
            (ready(&tubes) && missile_range, Some("MFIRE ALL".to_owned())),
            (true, steer(ship, goal, ship.speed, 450)),
            (true, self.defend()),
            (empty(&beams), Some("CHARGE ALL".to_owned())),
            (unlocked(&beams), Some(format!("BLOCK {id} ALL"))),
            (true, steer(ship, goal, speed, 200)),
            (
                unlocked(&tubes) && ship.picture_of(target) == Some(Picture::Clear),
                Some(format!("MLOCK {id} ALL")),
            ),
            (
                empty(&tubes) && ship.battery > 2400,
                Some("MLOAD ALL".to_owned()),
            ),
            (true, self.find_weak_point(target)),
        ];
        choices
            .into_iter()
            .find_map(|(due, line)| line.filter(|_| due))
    }

    /// Meets boarders, and reads any cipher.
    fn defend(&self) -> Option<String> {
        let (universe, (own, ship)) = (self.table.universe(), self.table.own());
        let name = |function| &ship.function(function).1.name;
        let guards = ship.marines_from(own).map(|guards| guards.at);
        let boarded = universe
            .boarders(own)
            .next()
            .filter(|party| self.holds("SEC") && guards.is_some_and(|at| at != party.at));
        let cipher = ship.cipher().filter(|_| {
            self.holds("COMP") && ship.gear.job.is_none() && !ship.role_failed(Role::Comp)
        });
        boarded
            .map(|party| format!("MARCH {}", name(party.at)))
            .or(cipher.map(|weak| format!("DECODE {}", name(weak.function))))
    }

    /// The next step toward aiming at a weak point.
    fn find_weak_point(&self, target: ShipId) -> Option<String> {
        let (universe, (own, ship)) = (self.table.universe(), self.table.own());
        let (enemy, is_studied) = (
            &universe[target],
            ship.can_study(target, universe.turns + 1),
        );
        match universe.weak_point(own, target) {
            _ if ship.class.gear.study == 0 || ship.picture_of(target) != Some(Picture::Clear) => {
                None
            }
            Some(weak) if ship.beams[0].aim == Some((target, weak)) => None,
            _ if !is_studied && self.holds("SCI") => Some(format!("ANALYSE GEN {}", enemy.id)),
            Some(weak) => Some(format!("AIM {}", enemy.function(weak).1.name)),
            None if ship.beams[0].aim.is_some() => Some("AIM OFF".to_owned()),
            None => {
                (ship.gear.job.is_none() && !ship.role_failed(Role::Comp) && self.holds("COMP"))
                    .then(|| format!("STUDY {}", enemy.id))
            }
        }
    }

    fn destination(&self) -> Option<(Position, u32)> {
        let (universe, (place, speed)) = (self.table.universe(), self.goal.as_ref()?);
        let ship = universe.ship_named(place).map(|id| universe[id].position);
        Some((ship.or(Position::parse(place)).unwrap(), *speed))
    }

    fn has_arrived(&self) -> bool {
        let ship = self.table.own().1;
        (self.destination())
            .is_none_or(|(place, _)| ship.position.distance(place) <= ALONGSIDE && ship.speed <= 9)
    }

    fn travel(&self) -> Option<String> {
        let (ship, (place, speed)) = (self.table.own().1, self.destination()?);
        let turning = ship.relative_bearing(place).off_bow() > 600;
        match ship.position.distance(place) {
            ..=ALONGSIDE => (ship.speed > 0).then(|| "SPEED 0".to_owned()),
            _ => steer(ship, place, if turning { 5 } else { speed }, 60),
        }
    }

    /// Fits a spare, or sends spare hands to a function that has failed or is short of them.
    fn mend(&self) -> Option<String> {
        let ship = self.table.own().1;
        if let Some((.., spec)) = ship.each_function().find(|(_, function, _)| {
            function.remain == 0 && function.spares > 0 && self.holds("ENG")
        }) {
            return Some(format!("REPAIR F0 {}", spec.name));
        }
        let (_, pool, _) = ship
            .each_function()
            .find(|(_, _, spec)| spec.name == "DC")?;
        let mut failed = ship.each_function().filter(|(_, function, spec)| {
            (function.failed(spec) || function.crew < spec.needed)
                && function.remain > 0
                && (spec.needed > 1 || function.crew < spec.needed)
                && function.crew <= spec.needed
        });
        let (_, function, spec) = failed.next()?;
        let hands = function
            .room_for_crew(spec)
            .min(pool.crew.saturating_sub(1))
            .min(10);
        (hands > 0 && self.holds("DC") && !ship.role_failed(Role::Dc))
            .then(|| format!("ASSIGN DC {hands} {}", spec.name))
    }
}

/// The helm order, if any, that brings the course within `slack` of a place at this speed.
fn steer(ship: &Ship, place: Position, speed: u32, slack: i32) -> Option<String> {
    let (course, speed) = (ship.position.bearing(place), speed.min(ship.safe_speed()));
    if ship.course.turn_to(course).abs() > slack {
        Some(format!("COURSE {course}"))
    } else {
        (ship.speed.abs_diff(speed) > 4).then(|| format!("SPEED {speed}"))
    }
}
