//! Prints the table of win rates in `docs/missions.md`.
//!
//! `cargo bench --bench missions -- convoy 7` prints the typist's game of that mission and seed instead.

#[path = "../common/driver.rs"]
pub mod driver;
#[path = "../missions/shipped.rs"]
mod shipped;
#[path = "../missions/table.rs"]
#[allow(dead_code)]
mod table;
#[path = "../missions/typist.rs"]
mod typist;

use bridgecrew::starship::scenario::Difficulty;

const GAMES: u64 = 40;

fn main() {
    let args: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    match &args[..] {
        [name, seed] => {
            let mut table = table::Table::new(&shipped::load(name), seed.parse().unwrap());
            typist::play(&mut table, &shipped::plans(name)[0].1);
            print!("{}", table.transcript);
        }
        [name] => row(name),
        _ => shipped::MISSIONS.into_iter().for_each(row),
    }
}

fn row(name: &str) {
    let (scenario, plan) = (shipped::load(name), shipped::plans(name).remove(0).1);
    let cells = [Some(plan.as_str()), None].map(|plan| {
        let tallies =
            Difficulty::NAMED.map(|(_, level)| shipped::tally(&scenario, level, plan, GAMES));
        let minutes = tallies[1]
            .minutes
            .map_or("-".to_owned(), |minutes| minutes.to_string());
        format!(
            "{} | {minutes}",
            tallies.map(|tally| format!("{}%", tally.won)).join(" / ")
        )
    });
    println!("| `{name}` | {} |", cells.join(" | "));
}
