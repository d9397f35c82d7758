//! Prints the tables in `docs/gear.md`: what each seat is worth in a hard skirmish.
//!
//! `cargo bench --bench seats -- FILE FIRST COUNT [STATION ...]` tries another scenario, other seeds or some seats.

#[path = "../seats/crews.rs"]
mod crews;

use bridgecrew::contract::Station;
use bridgecrew::starship::scenario::{self, Difficulty};
use crews::{routine, tally};

/// The gear was tuned on seeds under 10,000.
const FIRST_SEED: u64 = 100_000;

fn main() {
    let args: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    let number = |index: usize, usual| args.get(index).map_or(usual, |arg| arg.parse().unwrap());
    let scenario = scenario::load(args.first().map_or("skirmish", String::as_str)).unwrap();
    let seeds = number(1, FIRST_SEED)..number(1, FIRST_SEED) + number(2, 200);
    let is_wanted = |name: &str| args.len() <= 3 || args[3..].iter().any(|arg| arg == name);
    let at = |level, seats: &(dyn Fn() -> crews::Seats + Sync)| {
        tally(&scenario, level, seeds.clone(), seats)
    };

    let full = at(Difficulty::Hard, &Vec::new);
    println!(
        "Full automatic crew, hard: {}% in {} turns, short of energy for {}% of the fighting",
        full.percent(),
        full.turns / full.games,
        full.short * 100 / full.fighting
    );
    println!(
        "\n| Seat | Points lost when empty | Regained by the best routine | That routine |\n|---|---|---|---|"
    );
    for station in Station::ALL
        .into_iter()
        .filter(|station| is_wanted(station.code()))
    {
        let with = |lines| {
            at(Difficulty::Hard, &move || {
                vec![(vec![station], routine(lines))]
            })
            .percent()
        };
        let (empty, routines) = (
            with("1"),
            crews::routines(station)
                .iter()
                .filter(|_| is_wanted("ROUTINES")),
        );
        let best = routines
            .map(|&lines| (with(lines), lines))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        let (won, lines) = best.unwrap_or((empty, ""));
        println!(
            "| {station} | {:.1} | {:.1} | `{lines}` |",
            full.percent() - empty,
            won - empty
        );
    }
    if is_wanted("CREWS") {
        let charges =
            [0, 25].map(|speed| at(Difficulty::Normal, &move || crews::charger(speed)).percent());
        println!("\nPointing and firing at speeds 0 and 25, normal: {charges:?}");
        println!(
            "Two slow typists, easy: {}%",
            at(Difficulty::Easy, &crews::two_typists).percent()
        );
    }
}
