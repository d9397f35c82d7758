//! Seeded duels between computer captains, and the table of how they went.

use bridgecrew::starship::captain::{self, Arm, Dispatch, Intent};
use bridgecrew::starship::scenario::{self, Scenario};
use bridgecrew::starship::sim::{Blow, Event, Heading, ShipId, Weapon};

/// Duels in each match.
pub const DUELS: u32 = 200;

/// A duel that is undecided after fifty minutes has stalled.
const LIMIT: u64 = 1500;

/// A retreating ship that gets this far from its enemy has been driven off.
const DRIVEN_OFF: u32 = 3000;

/// So has one that has been running for five minutes.
const ROUT: u32 = 150;

/// A captain's number and nation.
pub type Fighter = (u32, &'static str);

pub const CHARGER: Fighter = (2, "CONCORD");
pub const NATIONS: [&str; 4] = ["CONCORD", "TARSK", "OSSUAN", "CORSAIR"];
pub const CLOAKED: [&str; 2] = ["WRAITH", "LANTERN"];
pub const CLASSES: [&str; 5] = ["MONARCH", "COOK", "JACKAL", "PICKET", "AUGUR"];

/// How a match went for its first fighter. Each is a count of duels, unless it says otherwise.
#[derive(Debug, Default)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    /// Both ships were destroyed.
    pub draws: u32,
    pub stalls: u32,
    pub retreats: u32,
    pub self_destructions: u32,
    /// It was hurt by its own missile.
    pub own_goals: u32,
    /// Turns in which its prime weapon was beams, and missiles.
    pub primes: [u32; 2],
    /// Turns, in all.
    pub turns: u64,
}

impl Tally {
    /// The percent of its fighting that it did with beams as the prime weapon.
    pub fn beam_share(&self) -> u32 {
        self.primes[0] * 100 / (self.primes[0] + self.primes[1]).max(1)
    }
}

/// Two ships of one class, and a crew that is too far away to matter.
fn arena(class: &str, fighters: [Fighter; 2]) -> Scenario {
    let entries = ["A", "B"].into_iter().zip(["B", "A"]).zip(fighters).map(
        |((id, other), (captain, nation))| {
            format!(
                "[[side]]\nname = '{id}'\nnation = '{nation}'\nenemies = ['{other}']
             [[ship]]\nid = '{id}'\nside = '{id}'\nclass = '{class}'\nat = '500000.500000'
             captain = {captain}\nmission = 'attack {other}'\n"
            )
        },
    );
    let text = format!(
        "title = 'Duel'\nuse = ['classes']\ncrew.ship = 'C'\n{}[[side]]\nname = 'C'
         [[ship]]\nid = 'C'\nside = 'C'\nclass = 'WORLD'\nat = '1.1'\ncaptain = 0",
        entries.collect::<String>()
    );
    scenario::parse("duel", &text).expect("the duel's scenario is sound")
}

/// Plays a match. The fighters swap places in the universe's list after each duel.
pub fn play(class: &str, first: Fighter, second: Fighter) -> Tally {
    let arenas = [arena(class, [first, second]), arena(class, [second, first])];
    let mut tally = Tally::default();
    for seed in 0..DUELS {
        let place = seed as usize % 2;
        duel(
            arenas[place].clone().seeded(seed.into()),
            ShipId(place),
            &mut tally,
        );
    }
    tally
}

fn duel(
    Scenario {
        mut universe,
        mut minds,
        ..
    }: Scenario,
    us: ShipId,
    tally: &mut Tally,
) {
    let them = ShipId(1 - us.0);
    let [bearing, ours, theirs] = [(); 3].map(|()| Heading::new(universe.dice.below(3600) as i32));
    let range = universe.dice.between(2500, 5000);
    universe[them].position = universe[us].position.moved(bearing, range);
    (universe[us].heading, universe[them].heading) = (ours, theirs);
    universe.settle();
    let (mut retreated, mut own_goal, mut running) = (false, false, [0, 0]);
    let result = loop {
        let dispatches = captain::command(&mut minds, &mut universe).dispatches;
        retreated |= dispatches.contains(&(us, Dispatch::Retreating));
        if let (Some(prime), Intent::Attack) = (minds[us.0].prime, minds[us.0].intent) {
            tally.primes[usize::from(prime.arm == Arm::Missiles)] += 1;
        }
        for (_, event) in universe.turn().into_iter().filter(|&(ship, _)| ship == us) {
            tally.self_destructions += u32::from(event == Event::SelfDestructed);
            own_goal |= matches!(event, Event::Hit(hit) if hit.cause.ship == us && matches!(hit.cause.blow, Blow::Weapon(Weapon::Tube(_))));
        }
        let beaten = [us, them].map(|ship| {
            let retreating = matches!(minds[ship.0].intent, Intent::Retreat(_));
            running[ship.0] = if retreating { running[ship.0] + 1 } else { 0 };
            let escaped = retreating && universe.distance(us, them) >= DRIVEN_OFF;
            universe[ship].destroyed || escaped || running[ship.0] >= ROUT
        });
        match beaten {
            [false, true] => break &mut tally.wins,
            [true, false] => break &mut tally.losses,
            [true, true] => break &mut tally.draws,
            [false, false] if universe.turns >= LIMIT => break &mut tally.stalls,
            [false, false] => {}
        }
    };
    *result += 1;
    tally.retreats += u32::from(retreated);
    tally.own_goals += u32::from(own_goal);
    tally.turns += universe.turns;
}

/// One line of the table.
pub struct Match {
    pub class: &'static str,
    pub first: Fighter,
    pub second: Fighter,
    pub tally: Tally,
}

/// Every match: against the charger, against a mirror, and each nation against the Concord.
pub fn matches() -> Vec<Match> {
    let concord = (1, "CONCORD");
    let charges = CLASSES.map(|class| (class, concord, CHARGER));
    let mirrors = CLASSES.map(|class| (class, concord, concord));
    let nations = NATIONS[1..].iter().flat_map(|&nation| {
        [CHARGER, (1, nation), concord].map(|other| ("COOK", (1, nation), other))
    });
    let cloaked = CLOAKED.map(|class| (class, concord, concord));
    (charges
        .into_iter()
        .chain(mirrors)
        .chain(cloaked)
        .chain(nations))
    .map(|(class, first, second)| Match {
        class,
        first,
        second,
        tally: play(class, first, second),
    })
    .collect()
}

/// The table in `docs/captains.md`.
pub fn table(matches: &[Match]) -> String {
    let name = |fighter: Fighter| {
        if fighter == CHARGER {
            "charger"
        } else {
            fighter.1
        }
    };
    let rows = matches.iter().map(
        |Match {
             class,
             first,
             second,
             tally,
         }| {
            format!(
                "| {class} | {} | {} | {} | {} | {} | {} | {} | {} | {}% | {} | {} |\n",
                name(*first),
                name(*second),
                tally.wins,
                tally.losses,
                tally.draws,
                tally.stalls,
                tally.retreats,
                tally.self_destructions,
                tally.beam_share(),
                tally.own_goals,
                tally.turns / u64::from(DUELS)
            )
        },
    );
    format!(
        "| Ships | Captain | Against | Won | Lost | Drawn | Stalled | Retreated | Self-destructed | Beams prime | Own blast | Mean turns |\n{}|\n{}",
        "|---".repeat(12),
        rows.collect::<String>()
    )
}
