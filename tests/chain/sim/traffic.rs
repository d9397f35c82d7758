//! What a host really sends: the reports and notices of missions that an automatic crew plays.

use std::time::Duration;

use bridgecrew::contract::{Game, Input, Output, SeatId, SeatPlan, Station};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::serial::terminal::SmartTerminal;
use bridgecrew::starship::scenario;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

pub const SEAT: SeatId = SeatId::Port(1);

const REPORTS: [&str; 13] = [
    "WHO",
    "RECON",
    "THINGS",
    "HAZARDS",
    "REPORT SHIP",
    "REPORT DC",
    "REPORT BEAM",
    "REPORT MISSILE",
    "REPORT SHIELD",
    "REPORT ENG",
    "REPORT PEOPLE",
    "REPORT OBJECTIVES",
    "REPORT GEAR",
];

/// At least `length` bytes of tagged lines, for an officer with every station who asks for one of
/// the reports at random in every third turn. A mission that ends is played again.
pub fn reports(mission: &str, seed: u64, length: usize) -> Vec<u8> {
    let (mut terminal, mut text) = (SmartTerminal::default(), Vec::new());
    let mut rng = Pcg32::seed_from_u64(seed);
    for seed in seed.. {
        let mut game = Bridge::new(scenario::load(mission).unwrap(), seed, Start::Running);
        game.automate();
        let mut turn = 0;
        while game.outcome().is_none() {
            // The officer sits in a copy, or the automatic crew would give up their stations.
            let mut copy = game.clone();
            let stations = Station::ALL.to_vec();
            copy.handle(Input::Seated(
                SEAT,
                SeatPlan {
                    stations,
                    ..SeatPlan::default()
                },
            ));
            let report = REPORTS.choose(&mut rng).filter(|_| turn % 3 == 0);
            let asked = report.map(|&report| Input::Line(SEAT, report.into()));
            for output in asked
                .into_iter()
                .chain([Input::Turn])
                .flat_map(|input| copy.handle(input))
            {
                match output {
                    Output::Say(SEAT, message) => terminal.say(&message, Duration::ZERO),
                    Output::Prompt(SEAT, prompt) => terminal.prompt(&prompt),
                    _ => {}
                }
            }
            text.extend(terminal.take_output(usize::MAX, Duration::ZERO));
            if text.len() >= length {
                return text;
            }
            game.handle(Input::Turn);
            turn += 1;
        }
    }
    unreachable!("the seeds have no end")
}
