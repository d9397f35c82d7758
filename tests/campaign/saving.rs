//! Every order is saved, and a turn happens whole or not at all.

use std::sync::atomic::Ordering;

use bridgecrew::contract::{Game, Input, Output, SeatId};
use ciborium::Value;

use crate::campaign::rig::{Rig, US, at, has, ours, theirs};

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
fn a_battle_cut_short_goes_on_from_its_last_turn_with_the_same_posts() {
    let fighting = || {
        let mut rig = skirmish();
        rig.order("END").counter("SETTLE");
        rig.order("FIGHT;ME Ann;GIVE BEAM AUTO;GIVE MISS AUTO;SPEED 60");
        (0..30).for_each(|_| rig.feed(Input::Turn));
        rig
    };
    let (mut steady, mut restarted) = (fighting(), fighting().restarted());
    // Nothing moves until the crew is back, however often the host is restarted.
    (0..30).for_each(|_| restarted.feed(Input::Turn));
    let mut restarted = restarted
        .order("")
        .counter("OPEN RAIDERS;theirs")
        .restarted();
    restarted.order("OPEN FLEET;ours");
    let reports = "WHO;REPORT SHIP;RECON;REPORT MISSILE";
    assert_eq!(restarted.us(reports), steady.us(reports));
    assert_eq!(restarted.fight_it_out(), steady.fight_it_out());
}

#[test]
fn a_full_disk_stops_no_battle_but_its_outcome_waits() {
    let mut rig = skirmish();
    rig.order("END").counter("SETTLE").order("FIGHT");
    rig.disk_full.store(true, Ordering::Relaxed);
    has(&rig.us("SPEED 60;SPEED 50;SETTLE"), "could not be saved");
    let told = rig.heard(SeatId::CONSOLE);
    assert_eq!(
        told.matches("The battle is not being saved").count(),
        1,
        "{told}"
    );
    rig.disk_full.store(false, Ordering::Relaxed);
    (0..20).for_each(|_| rig.feed(Input::Turn));
    has(&rig.heard(US), "won.");
}

#[test]
fn quitting_with_a_battle_unsaved_says_so_and_asks_again() {
    let mut rig = skirmish();
    rig.order("END").counter("SETTLE").order("FIGHT");
    rig.disk_full.store(true, Ordering::Relaxed);
    rig.order("SPEED 60");
    let warning = rig.gm("QUIT");
    has(
        &warning,
        "? The battle's latest turns are not saved: the disk is full.",
    );
    has(&warning, "SAVE /media/stick/rescue.war");
    assert!(!rig.others.contains(&Output::Quit));

    let [Output::Job(last)] = &Vec::from_iter(
        rig.game
            .close()
            .into_iter()
            .filter(|o| matches!(o, Output::Job(_))),
    )[..] else {
        panic!("a host that is told to end must try to save");
    };
    has(
        &format!("{:?}", last.clone().run(".".as_ref())),
        "The campaign is not saved: the disk is full. Rescued",
    );
}

#[test]
fn a_second_quit_or_one_with_nothing_unsaved_ends_the_evening() {
    for (orders, quits) in [("STATUS", "QUIT"), ("FIGHT", "QUIT;WHO;QUIT;QUIT")] {
        let mut rig = skirmish();
        rig.order("END").counter("SETTLE").order(orders);
        rig.disk_full.store(true, Ordering::Relaxed);
        assert_eq!(rig.gm(quits).matches("Goodbye").count(), 1);
        assert!(rig.others.contains(&Output::Quit));
    }
}

/// The saved campaign with the list at `path` emptied, which the rules will trip over.
fn forged(rig: &Rig, path: &[&str]) -> Rig {
    let mut state = Value::serialized(&*rig.saved.lock().unwrap()).unwrap();
    let list = path.iter().fold(&mut state, |value, name| match value {
        Value::Array(items) => &mut items[0],
        value => {
            let mut fields = value.as_map_mut().unwrap().iter_mut();
            &mut fields
                .find(|(key, _)| key.as_text() == Some(name))
                .unwrap()
                .1
        }
    });
    *list = Value::Array(Vec::new());
    Rig::hosting(state.deserialized().unwrap())
}

#[test]
fn a_fault_in_a_turn_changes_nothing_and_the_host_goes_on() {
    let mut rig = forged(&skirmish(), &["war", "galaxy", "sides"]);
    rig.order("OPEN FLEET;ours");
    let before = rig.us("UNITS");
    has(&rig.gm("TURN"), "* The game has met a fault at src");
    has(&rig.heard(US), "The war is as it was last saved.");
    assert_eq!(rig.us("UNITS"), before);
}

#[test]
fn a_fault_in_a_battle_stops_it_until_the_gm_chooses_a_way_on() {
    let mut rig = skirmish();
    rig.order("END")
        .counter("SETTLE")
        .order("FIGHT;ME Ann;SPEED 60");
    let mut rig = forged(&rig, &["fights", "0", "bridge", "story", "voices"]);
    has(
        &rig.us("OPEN FLEET;ours;SEND K0 NEWS"),
        "Battles have stopped.",
    );
    (0..5).for_each(|_| rig.feed(Input::Turn));
    assert_eq!(
        (rig.heard(US).as_str(), rig.prompts[&US].0.as_str()),
        ("", "FLEET> ")
    );

    rig.gm("RESUME");
    has(&rig.us("WHO"), "(Ann)");
    rig.us("SEND K0 NEWS");
    rig.gm("TURN");
    has(&rig.us("STATUS"), "FLEET, turn 2");
}
