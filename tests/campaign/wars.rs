//! Whole wars of the shipped campaign.

use bridgecrew::contract::Game;
use bridgecrew::contract::scene::{Phase, Scene};
use bridgecrew::games::campaign;

use crate::campaign::rig::{PROVING, Rig, has, lacks, planet};
use crate::text::words;

#[test]
fn four_computer_sides_fight_a_50_turn_war_to_a_result() {
    let mut state = campaign::load(campaign::SHIPPED, 1).unwrap();
    state.deal_sides(&[]).unwrap();
    let mut rig = Rig::hosting(state);
    assert!(matches!(&rig.game.scenes()[0], Scene::Chart(chart) if chart.stars.len() == 46));
    let heard = rig.gm("TURN 50");
    has(&heard, "has won the war");
    let Phase::Over { text, .. } = rig.game.scenes()[0].phase().clone() else {
        panic!("{heard}")
    };
    // The sides start with 30 stars, and none with more than ten.
    let words = Vec::from_iter(text.split(' '));
    let figures = |place: usize| {
        let scores = words.windows(3).filter(|words| words[1] == "from");
        Vec::from_iter(scores.map(|words| words[place].parse::<u32>().unwrap()))
    };
    let (points, stars) = (figures(0), figures(2));
    assert!(stars.iter().sum::<u32>() >= 40 && stars[0] > 10, "{text}");
    assert!(points.is_sorted_by(|a, b| a >= b), "{text}");
    // Each of the four capitals is worth three points more than a star.
    assert_eq!(points.iter().sum::<u32>(), stars.iter().sum::<u32>() + 12);
}

/// The proving war, cut to one turn, in which RAIDERS has these colonies.
fn short_war(colonies: &str, more: &str) -> Rig {
    let text = (PROVING.replace("turns = 200", "turns = 1")).replace("[\"MENKENT\"]", colonies);
    Rig::opened(campaign::parse("short", &(text + more), 1).unwrap())
}

#[test]
fn the_score_is_a_sides_own_until_the_war_is_over() {
    let mut rig = short_war("['MENKENT', 'PLATO']", "");
    let score = rig.us("SCORE");
    has(&score, "Side Points Stars Capitals Clans FLEET 5 2 1 32500");
    lacks(&score, "RAIDERS");
    has(
        &rig.turns(1),
        "RAIDERS has won the war in turn 1, on points. Points, with 4 for a capital: \
         RAIDERS 6 from 3 stars, FLEET 5 from 2 stars.",
    );
    has(&rig.us("SCORE"), "Clans RAIDERS 6 3 1");
}

#[test]
fn a_war_that_clans_decide_says_so() {
    let mut rig = short_war("['MENKENT']", &planet("SOL", "clans = 50000"));
    has(
        &rig.turns(1),
        "FLEET has won the war in turn 1, level on points, by 5",
    );
}

#[test]
fn a_raid_that_is_only_driven_off_is_still_a_win() {
    let is_shown = |seed| {
        let mut rig = Rig::hosting(campaign::load(campaign::SHIPPED, seed).unwrap());
        let news = words(&rig.us(&format!(
            "OPEN FLEET;pw;pw;AUTO ALL;{}",
            "END;SETTLE ALL;".repeat(10)
        )));
        let mut battles = news
            .split(": won.")
            .skip(1)
            .filter_map(|rest| rest.split("Battle at").next()?.split("Warships").next());
        battles.any(|battle| battle.contains("Driven off"))
    };
    assert!((0..20).any(is_shown));
}

#[test]
fn a_player_who_only_ends_each_turn_has_no_riots_and_a_growing_realm() {
    let mut rig = Rig::hosting(campaign::load(campaign::SHIPPED, 2).unwrap());
    let mut heard = rig.us("OPEN;pw;pw");
    for _ in 0..12 {
        heard += &rig.us("END;SETTLE ALL");
    }
    lacks(&heard, "riots");
    has(&heard, "We have founded a colony");
    has(&heard, "has launched");
    assert!(rig.us("STATUS").lines().count() < 24);
}

#[test]
fn the_briefings_first_move_brings_a_battle_that_the_fleet_wins() {
    let mut rig = Rig::hosting(campaign::load(campaign::SHIPPED, 1).unwrap());
    has(&rig.us("OPEN;pw;pw"), "MOVE F0+ TALLOW");
    has(&rig.us("MOVE F0+ TALLOW;END;SETTLE;END;SETTLE"), "won.");
}
