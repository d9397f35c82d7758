//! Whole wars of the shipped campaign.

use bridgecrew::campaign;
use bridgecrew::game::Game;
use bridgecrew::scene::Phase;

use crate::rig::{Rig, has, lacks};

#[test]
fn four_computer_sides_fight_a_50_turn_war_to_a_result() {
    let mut state = campaign::load(campaign::SHIPPED, 1).unwrap();
    state.deal_sides(&[]).unwrap();
    let mut rig = Rig::hosting(state);
    assert_eq!(rig.game.scene().stars.len(), 46);
    let heard = rig.gm("TURN 50");
    has(&heard, "has won the war");
    let Phase::Over { text, .. } = rig.game.scene().phase else {
        panic!("{heard}")
    };
    // The sides start with 30 stars, and none with more than ten.
    let stars: Vec<u32> = text
        .split("held: ")
        .nth(1)
        .unwrap()
        .split([' ', ',', '.'])
        .filter_map(|word| word.parse().ok())
        .collect();
    assert!(stars.iter().sum::<u32>() >= 40 && stars[0] > 10, "{text}");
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
