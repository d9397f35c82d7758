//! Every order is saved, and a turn happens whole or not at all.

use std::sync::atomic::Ordering;

use bridgecrew::game::Input;

use crate::rig::{Rig, US, at, has, ours, theirs};

const EVERYTHING: &str = "STATUS;UNITS;COLONIES;ENEMY;FIELDS;TELL SOL";

fn skirmish() -> Rig {
    let mut rig = Rig::with(&[ours("MONARCH", &at(0, 0)), theirs("JACKAL", &at(50, 0))]);
    rig.order(&format!("AUTO SOL;MOVE F0 {}", at(80, 0)))
        .counter("END");
    rig
}

#[test]
fn a_host_that_is_restarted_after_every_order_plays_the_same_war() {
    let (mut steady, mut restarted) = (skirmish(), skirmish());
    for order in [
        "WATCH LINE SOL PROXIMA",
        "BUILD SOL JACKAL",
        "END",
        "SETTLE",
    ] {
        for rig in [&mut steady, &mut restarted] {
            rig.order(order);
        }
        restarted = restarted.restarted();
        restarted.order("OPEN FLEET;ours");
        assert_eq!(restarted.us(EVERYTHING), steady.us(EVERYTHING));
    }
    assert_eq!(restarted.turns(5), steady.turns(5));
    assert_eq!(restarted.us(EVERYTHING), steady.us(EVERYTHING));
}

#[test]
fn an_order_or_a_turn_that_cannot_be_saved_does_not_happen() {
    let mut rig = skirmish();
    let before = rig.us(EVERYTHING);
    rig.disk_full.store(true, Ordering::Relaxed);
    for order in ["STOP F0", "END"] {
        assert_eq!(
            rig.us(order),
            "? The campaign could not be saved, so nothing has changed: the disk is full.\n"
        );
    }
    has(&rig.gm("TURN 3"), "nothing has changed");
    assert_eq!(rig.us(EVERYTHING), before);
    rig.disk_full.store(false, Ordering::Relaxed);
    has(&rig.us("END"), "Battle at");
}

#[test]
fn a_battle_cut_short_is_fought_again_from_the_start_and_one_that_ends_waits_for_the_disk() {
    let mut rig = skirmish();
    rig.order("END").counter("SETTLE").order("FIGHT;SPEED 60");
    let mut rig = rig.restarted();
    has(&rig.us("OPEN FLEET;ours"), "You are aboard F0");
    rig.disk_full.store(true, Ordering::Relaxed);
    has(&rig.us("SETTLE"), "could not be saved");
    rig.disk_full.store(false, Ordering::Relaxed);
    (0..20).for_each(|_| rig.feed(Input::Turn));
    has(&rig.heard(US), "won.");
}
