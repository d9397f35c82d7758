//! Skirmishes in which some seats are automatic, and the rest are empty or worked by a simple program.

use std::thread;

use bridgecrew::contract::{Game, Input, SeatId, SeatPlan, Station};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario::{Difficulty, Scenario};
use bridgecrew::starship::sim::{Readiness, Relation, Ship, ShipId, Universe};

/// Gives the line, if any, that a seat types this turn.
pub type Player = Box<dyn FnMut(&Universe) -> Option<String>>;

/// The seats that are not automatic, each with its stations.
pub type Seats = Vec<(Vec<Station>, Player)>;

const OWN: ShipId = ShipId(0);

/// How some games went.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub games: u64,
    pub wins: u64,
    pub turns: u64,
    /// Turns with an enemy within 1500, and those of them with the battery under a quarter.
    pub fighting: u64,
    pub short: u64,
}

impl Tally {
    pub fn percent(self) -> f64 {
        self.wins as f64 * 100.0 / self.games as f64
    }

    fn and(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            wins: self.wins + other.wins,
            turns: self.turns + other.turns,
            fighting: self.fighting + other.fighting,
            short: self.short + other.short,
        }
    }
}

/// Plays each seed, on two threads.
pub fn tally(
    scenario: &Scenario,
    level: Difficulty,
    seeds: std::ops::Range<u64>,
    seats: impl Fn() -> Seats + Sync,
) -> Tally {
    let mut scenario = scenario.clone();
    scenario.story.difficulty = level;
    let half = |parity| {
        let seeds = seeds.clone().filter(|seed| seed % 2 == parity);
        seeds
            .map(|seed| play(&scenario, seed, seats()))
            .fold(Tally::default(), Tally::and)
    };
    thread::scope(|scope| {
        let odd = scope.spawn(|| half(1));
        half(0).and(odd.join().unwrap())
    })
}

fn play(scenario: &Scenario, seed: u64, mut seats: Seats) -> Tally {
    let mut game = Bridge::new(scenario.clone(), seed, Start::Running);
    let ports = || (0..).map(SeatId::Port);
    for seat in ports().take(seats.len()).chain([SeatId::CONSOLE]) {
        game.handle(Input::Seated(seat, SeatPlan::default()));
    }
    game.automate();
    let mut gm = |line: String| game.handle(Input::Line(SeatId::CONSOLE, line));
    for (port, (stations, _)) in ports().zip(&seats) {
        stations
            .iter()
            .for_each(|station| drop(gm(format!("GIVE {station} {port}"))));
    }
    // The gunners wait for this, and that is not what SEC is being measured for.
    gm("CONDITION RED".to_owned());
    let mut tally = Tally {
        games: 1,
        ..Tally::default()
    };
    while game.outcome().is_none() {
        for (port, (_, player)) in ports().zip(&mut seats) {
            if let Some(line) = player(game.universe()) {
                game.handle(Input::Line(port, line));
            }
        }
        game.handle(Input::Turn);
        let (universe, ship) = (game.universe(), &game.universe()[OWN]);
        let is_fighting =
            nearest(universe).is_some_and(|(id, _)| universe.distance(OWN, id) < 1500);
        tally.fighting += u64::from(is_fighting);
        tally.short += u64::from(is_fighting && ship.battery * 4 < ship.class.engines.battery);
    }
    Tally {
        wins: u64::from(game.outcome() == Some(true)),
        turns: game.universe().turns,
        ..tally
    }
}

fn nearest(universe: &Universe) -> Option<(ShipId, &Ship)> {
    let seen = universe[OWN].contacts.iter().map(|contact| contact.ship());
    let enemies = seen.filter(|&id| universe.relation(OWN, id) == Relation::Hostile);
    enemies
        .min_by_key(|&id| universe.distance(OWN, id))
        .map(|id| (id, &universe[id]))
}

/// Types the same lines round and round, one a turn, from the moment that an enemy is within 1500.
/// `#` stands for the nearest enemy, and a number for a pause of that many turns.
pub fn routine(lines: &str) -> Player {
    let steps = lines
        .split(';')
        .map(str::trim)
        .flat_map(|line| match line.parse() {
            Ok(pause) => vec![String::new(); pause],
            Err(_) => vec![line.to_owned()],
        });
    let (mut steps, mut has_begun) = (Vec::from_iter(steps).into_iter().cycle(), false);
    let is_helm = lines.contains("COURSE");
    Box::new(move |universe| {
        let (id, enemy) = nearest(universe)?;
        has_begun |= is_helm || universe.distance(OWN, id) < 1500;
        let line = has_begun.then(|| steps.next())??;
        (!line.is_empty()).then(|| line.replace('#', &enemy.id))
    })
}

/// Makes a player type only in one turn of three.
fn slow(mut player: impl FnMut(&Universe) -> Option<String> + 'static) -> Player {
    let mut ready = 0;
    Box::new(move |universe| {
        let line = (universe.turns >= ready).then(|| player(universe))??;
        ready = universe.turns + 3;
        Some(line)
    })
}

/// A helmsman who heads for the nearest enemy and keeps moving.
pub fn slow_helm() -> Player {
    slow(|universe| {
        let (ship, (id, enemy)) = (&universe[OWN], nearest(universe)?);
        let speed = if universe.distance(OWN, id) > 1200 {
            50
        } else {
            25
        }
        .min(ship.safe_speed());
        let is_off_course = ship
            .course
            .turn_to(ship.position.bearing(enemy.position))
            .abs()
            > 150;
        match ship.speed == speed {
            false => Some(format!("SPEED {speed}")),
            true => is_off_course.then(|| format!("COURSE {}", enemy.id)),
        }
    })
}

/// A gunner for both beams and missiles, who never aims.
pub fn slow_gunner() -> Player {
    slow(|universe| {
        let (ship, (nearest, _)) = (&universe[OWN], nearest(universe)?);
        let range = |id| universe.distance(OWN, id);
        let is_good = |&id: &ShipId| {
            universe.relation(OWN, id) == Relation::Hostile && range(id) < range(nearest) + 300
        };
        let target = ship.beams[0].lock.filter(is_good).unwrap_or(nearest);
        let (id, is_ahead) = (
            &universe[target].id,
            ship.relative_bearing(universe[target].position).off_bow() < 600,
        );
        let beams = |state| {
            ship.beams
                .iter()
                .filter(|beam| beam.readiness == state)
                .count()
        };
        let tubes = |state| ship.tubes.iter().any(|tube| tube.readiness == state);
        let choices = [
            (ship.beams[0].lock != Some(target), format!("BLOCK {id}")),
            (
                beams(Readiness::Ready) > 1 && is_ahead && range(target) < 700,
                "BFIRE".to_owned(),
            ),
            (
                beams(Readiness::Empty) > 0 && ship.battery > 0 && universe.turns % 4 != 0,
                "CHARGE".to_owned(),
            ),
            (!ship.tubes[0].fused, "FUSE ON".to_owned()),
            (ship.tubes[0].lock != Some(target), format!("MLOCK {id}")),
            (
                tubes(Readiness::Ready) && is_ahead && (500..1200).contains(&range(target)),
                "MFIRE".to_owned(),
            ),
            (
                tubes(Readiness::Empty) && ship.battery > 2400,
                "MLOAD".to_owned(),
            ),
        ];
        choices
            .into_iter()
            .find_map(|(is_due, line)| is_due.then_some(line))
    })
}

/// Points at the nearest enemy and cycles the weapons. Every other seat is empty.
pub fn charger(speed: u32) -> Seats {
    use Station::{Beam, Helm, Miss};
    let idle = Station::ALL
        .into_iter()
        .filter(|station| ![Helm, Beam, Miss].contains(station));
    vec![
        (vec![Helm], routine(&format!("COURSE #; SPEED {speed}"))),
        (vec![Beam], routine("BLOCK #; CHARGE; BFIRE")),
        (vec![Miss], routine("FUSE ON; MLOCK #; MLOAD; MFIRE; 4")),
        (idle.collect(), routine("1")),
    ]
}

pub fn two_typists() -> Seats {
    vec![
        (vec![Station::Helm], slow_helm()),
        (vec![Station::Beam, Station::Miss], slow_gunner()),
    ]
}

/// The routines that a lazy officer might settle into at each station.
#[rustfmt::skip]
pub fn routines(station: Station) -> &'static [&'static str] {
    match station {
        Station::Helm => &["COURSE #; SPEED 25", "COURSE #; SPEED 10", "COURSE #; SPEED 45"],
        Station::Beam => &["BLOCK #; CHARGE; BFIRE", "BLOCK #; CHARGE; 5; BFIRE"],
        Station::Miss => &["FUSE ON; MLOCK #; MLOAD; MFIRE", "FUSE ON; MLOCK #; MLOAD; MFIRE; 6"],
        Station::Shield => &["SHIELD ALL 200", "SHIELD ALL 400", "SHIELD FRONT 400; BRACE FRONT"],
        Station::Dc => &["ASSIGN DC 8 WARP; ASSIGN DC 8 PH1; ASSIGN DC 8 PH2; ASSIGN DC 8 PH3; ASSIGN DC 8 SHIELD"],
        Station::Eng => &["BOOST IMPULSE; 17", "BOOST PH2; 17", "TRANSPORT MARINES 20 TO # WARP; REPAIR F0 WARP; REPAIR F0 SHIELD; BOOST PH2; 14"],
        Station::Sec => &["MARCH WARP", "MARCH WARP; 5; MARCH PH1; 5; MARCH MIS2; 5", "MARCH # HELM"],
        Station::Sci => &["ANALYSE GEN #", "TUNE 8; ANALYSE GEN #", "ANALYSE GEN #; TUNE 4; 3; TUNE 8; 3; TUNE 12; 3"],
        Station::Comms => &["JAM #", "DEMAND #", "JAM #; DEMAND #; 62"],
        Station::Strat => &["LAY DECOY; 9", "LAY DECOY; LAY MINES; 8", "LAY DECOY; LAY MINES; 19"],
        Station::Comp => &["STUDY #", "STUDY #; 5; DECODE WARP; 3"],
    }
}
