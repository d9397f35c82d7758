//! A fight to draw panels of. The benchmark uses it too.

use bridgecrew::contract::panel::Panel;
use bridgecrew::contract::{Game, Input, Output, SeatId, SeatPlan, Station};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario::{self, Difficulty};

pub const SEAT: SeatId = SeatId::Port(1);

/// A hard skirmish with an automatic crew, as the first shots land.
pub fn battle(seed: u64) -> Bridge {
    let mut scenario = scenario::load("skirmish").unwrap();
    scenario.story.difficulty = Difficulty::Hard;
    let mut game = Bridge::new(scenario, seed, Start::Running);
    game.automate();
    let is_hurt = |game: &Bridge| !game.consoles()[0].panel.damage.is_empty();
    while !is_hurt(&game) && game.outcome().is_none() {
        game.handle(Input::Turn);
    }
    game
}

/// A copy of the game, in which [`SEAT`] has just taken these stations.
pub fn seated(game: &Bridge, stations: &[Station]) -> Bridge {
    let mut game = game.clone();
    let plan = SeatPlan {
        stations: stations.to_vec(),
        ..SeatPlan::default()
    };
    game.handle(Input::Seated(SEAT, plan));
    game
}

/// What a station's officer is shown in each of the next turns: the panel, and the notices.
pub fn frames(game: &Bridge, station: Station, turns: usize) -> Vec<(Panel, Vec<Output>)> {
    let mut game = game.clone();
    let frame = |_| {
        // With shipmates in the other seats, so that their notices are not passed on to this one.
        let mut manned = game.clone();
        manned.handle(Input::Seated(
            SeatId::Port(2),
            SeatPlan {
                stations: Station::ALL.to_vec(),
                ..SeatPlan::default()
            },
        ));
        let notices = seated(&manned, &[station]).handle(Input::Turn);
        game.handle(Input::Turn);
        let panel = seated(&game, &[station]).panel(SEAT, 79, 0).unwrap();
        game.outcome().is_none().then_some((panel, notices))
    };
    (0..turns).map_while(frame).collect()
}
