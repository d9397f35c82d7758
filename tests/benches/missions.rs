//! Prints the table of win rates in `docs/missions.md`.
//!
//! `cargo bench --bench missions -- convoy 7` prints the typist's game of that mission and seed instead, and a third
//! argument picks another of its plans, from 1. `-- convoy proof` says what a mission's tests would find, and where its seats wait.

#[path = "../common/driver.rs"]
pub mod driver;
#[path = "../missions/shipped.rs"]
mod shipped;
#[path = "../missions/table.rs"]
#[allow(dead_code)]
mod table;
#[path = "../missions/typist.rs"]
mod typist;
#[path = "../missions/work.rs"]
mod work;

use bridgecrew::contract::scene::minutes;
use bridgecrew::games::bridge::Bridge;
use bridgecrew::starship::scenario::Difficulty;
use table::Table;

const GAMES: u64 = 40;

fn main() {
    let args: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    match &args[..] {
        [name, what] if what == "proof" => proof(name),
        [name, seed, plan @ ..] => {
            let mut table = Table::new(&shipped::load(name), seed.parse().unwrap());
            let plan: usize = plan.first().map_or(1, |number| number.parse().unwrap());
            typist::play(&mut table, &shipped::plans(name)[plan - 1].1);
            print!("{}", table.transcript);
        }
        [name] => row(name),
        _ => shipped::missions().for_each(row),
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
    let (work, end) = shipped::work(&scenario, &plan);
    let waits = [3, 5, 8].map(|crew| minutes(work.longest(crew, end).1 * 2));
    println!(
        "| `{name}` | {} | {} |",
        cells.join(" | "),
        waits.join(" / ")
    );
}

fn proof(name: &str) {
    let (mut scenario, plans) = (shipped::load(name), shipped::plans(name));
    println!("check: {:?}", Bridge::vet(&scenario));
    for ending in scenario.story.plot.endings.iter().filter(|ending| {
        !plans
            .iter()
            .any(|(words, _)| ending.text.starts_with(words))
    }) {
        println!("NO PLAN for: {}", ending.text);
    }
    for (number, (words, plan)) in (1..).zip(&plans) {
        let mut table = Table::new(&scenario, 1);
        typist::play(&mut table, plan);
        let verdict = if table.transcript.contains(&format!(". {words}")) {
            "reaches"
        } else {
            "MISSES"
        };
        println!(
            "plan {number} {verdict} `{words}`, ending at turn {}",
            table.universe().turns
        );
    }
    let (work, end) = shipped::work(&scenario, &plans[0].1);
    for crew in [3, 5, 8] {
        for (hand, mut stretches) in work.stretches(crew, end) {
            stretches.retain(|(from, to)| to - from > shipped::LONGEST_WAIT);
            if !stretches.is_empty() {
                println!(
                    "crew of {crew}: {hand} WAITS over three minutes, between the turns {stretches:?} of {end}"
                );
            }
        }
    }
    for (word, level) in Difficulty::NAMED {
        scenario.story.difficulty = level;
        let won = shipped::tally(&scenario, level, Some(&plans[0].1), 5).won;
        let idle = (0..2)
            .filter(|&seed| Table::new(&scenario, seed).sit_out())
            .count();
        println!(
            "{word}: the first plan wins {won}% of seeds 1 to 5, and an idle crew wins {idle} of 2"
        );
    }
}
