//! Prints the tables in `docs/campaign.md`: who wins the shipped campaign, and what a turn asks of a player.
//!
//! `cargo bench --bench wars -- steward 1 10` plays only the rows with that word, on ten seeds from 1.

#[path = "../common/driver.rs"]
pub mod driver;
#[path = "../campaign/players.rs"]
#[allow(dead_code)]
mod players;
#[path = "../campaign/rig.rs"]
#[allow(dead_code, unused_imports)]
mod rig;
#[path = "../common/text.rs"]
#[allow(dead_code)]
mod text;

use std::sync::Mutex;

use bridgecrew::games::campaign;
use bridgecrew::starship::scenario::Difficulty::{self, Easy, Hard, Normal};
use players::{Effort, Style};
use rig::Rig;

const SIDES: [&str; 4] = ["FLEET", "RAIDERS", "REGENCY", "CORSAIRS"];
/// The campaign was tuned on seeds below 1000.
const SEEDS: (u64, u64) = (60_000, 40);

const fn greedy(margin: u32, is_tidy: bool) -> Option<Style> {
    Some(Style::Greedy { margin, is_tidy })
}

const ROWS: [(&str, Option<Style>, Difficulty); 10] = [
    ("the computer", None, Normal),
    ("greedy, at any odds", greedy(100, false), Normal),
    ("greedy, at 3 to 2", greedy(150, false), Normal),
    ("greedy and tidy, at any odds", greedy(100, true), Normal),
    ("greedy and tidy, at 3 to 2", greedy(150, true), Normal),
    ("greedy and tidy, at 2 to 1", greedy(200, true), Normal),
    ("`AUTO ALL`", Some(Style::Auto), Normal),
    ("the steward", Some(Style::Steward), Normal),
    ("the same on easy", Some(Style::Steward), Easy),
    ("the same on hard", Some(Style::Steward), Hard),
];

/// The verdict, and what each turn took.
fn fight(style: Option<Style>, level: Difficulty, seed: u64) -> (String, Vec<Effort>) {
    let mut state = campaign::load(campaign::SHIPPED, seed).unwrap();
    state.set_difficulty(level);
    let (mut rig, turns) = match style {
        Some(style) => players::play(state, style),
        None => {
            state.deal_sides(&[]).unwrap();
            let mut rig = Rig::hosting(state);
            rig.gm("TURN 50");
            (rig, Vec::new())
        }
    };
    (text::words(&rig.gm("")), turns)
}

fn main() {
    let args = Vec::from_iter(std::env::args().skip(1).filter(|arg| arg != "--bench"));
    let number =
        |place: usize, default| args.get(place).map_or(default, |arg| arg.parse().unwrap());
    let (first, count) = (number(1, SEEDS.0), number(2, SEEDS.1));
    println!(
        "| FLEET is played by | {} | Ended outright | Commands, keys and words in a turn |",
        SIDES.join(" | ")
    );
    println!("|---|---|---|---|---|---|---|");
    for (name, style, level) in ROWS
        .into_iter()
        .filter(|row| args.first().is_none_or(|word| row.0.contains(word)))
    {
        let (seeds, wars) = (Mutex::new(first..first + count), Mutex::new(Vec::new()));
        std::thread::scope(|scope| {
            for _ in 0..std::thread::available_parallelism().unwrap().get() {
                scope.spawn(|| {
                    for seed in std::iter::from_fn(|| seeds.lock().unwrap().next()) {
                        let war = fight(style, level, seed);
                        wars.lock().unwrap().push(war);
                    }
                });
            }
        });
        let wars = wars.into_inner().unwrap();
        let with = |words: &str| {
            wars.iter()
                .filter(|(verdict, _)| verdict.contains(words))
                .count()
        };
        let wins = SIDES
            .map(|side| with(&format!("{side} has won")).to_string())
            .join(" | ");
        let spread = |figure: fn(&Effort) -> usize| {
            let mut figures = Vec::from_iter(wars.iter().flat_map(|(_, turns)| turns).map(figure));
            figures.sort_unstable();
            Some(format!(
                "{} ({})",
                figures.get(figures.len() / 2)?,
                figures[figures.len() * 9 / 10]
            ))
        };
        let effort = [
            spread(|turn| turn.commands),
            spread(|turn| turn.keys),
            spread(|turn| turn.words),
        ];
        println!(
            "| {name} | {wins} | {} | {} |",
            with("by holding") + with("last side left"),
            Vec::from_iter(effort.into_iter().flatten()).join(", ")
        );
    }
}
