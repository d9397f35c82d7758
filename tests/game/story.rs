//! What the main console tells the captain: orders, deadlines, messages, scans and damage.

use bridgecrew::contract::scene::{Scan, Transmission};

use crate::game::rig::{Rig, has, monarch, ship};

fn with(plot: &str) -> Rig {
    Rig::with(&[
        monarch(),
        ship("K1", "JACKAL", (0, 900), "name = 'SNAP'"),
        ship("K2", "JACKAL", (0, 90_000), "name = 'FAR'"),
        plot.to_owned(),
    ])
}

fn deadlines(rig: &Rig) -> Vec<String> {
    let deadlines = rig.console().story.deadlines.into_iter();
    deadlines
        .map(|it| format!("{} {}", it.seconds, it.text))
        .collect()
}

fn message(rig: &Rig) -> Transmission {
    rig.console().story.message.unwrap_or_default()
}

fn scan(rig: &Rig) -> Option<Scan> {
    rig.console().panel.target?.scan
}

#[test]
fn a_countdown_follows_its_condition_and_goes_when_that_cannot_come() {
    let mut rig = with(
        "[[event]]\nname = 'lit'\n[[event]]\nname = 'bang'\ncountdown = 'Bang'\nwhen = { any = [{ turn = 100 }, { after = 'lit', delay = 5 }], not.flag = 'SAFE' }",
    );
    rig.tick(10);
    assert_eq!(deadlines(&rig), ["180 until: Bang"]);
    has(
        &rig.stage("EVENT LIT").gm("REPORT OBJECTIVES"),
        "0:10 until: Bang",
    );
    assert!(deadlines(rig.stage("FLAG SAFE ON")).is_empty());
    rig.stage("FLAG SAFE OFF").tick(5);
    assert!(deadlines(&rig).is_empty());
    has(&rig.gm("EVENT"), "BANG turn 15");
}

#[test]
fn a_plain_time_limit_counts_down_unasked_but_one_that_rests_on_a_secret_does_not() {
    let rig = with(
        "[[objective]]\nname = 'o'\ntext = 'Hurry.'\nwhen.destroyed = 'K1'\nfails.turn = 30\n\
         [[ending]]\nwon = false\ntext = 'Late.'\nwhen = { turn = 60, not.after = 'o' }\n\
         [[ending]]\nwon = false\ntext = 'Trap.'\nwhen = { turn = 45, not.destroyed = 'K2' }",
    );
    assert_eq!(deadlines(&rig), ["60 Hurry.", "120 until: Time runs out"]);
    assert_eq!(rig.console().story.objectives, ["Hurry."]);
}

#[test]
fn the_briefing_is_on_screen_at_the_start_and_then_gives_way() {
    let mut rig = Rig::shipped("duel");
    has(&message(&rig).text, "has called you out");
    rig.tick(15);
    assert_eq!(rig.console().story.message, None);
}

#[test]
fn screen_shows_a_message_for_a_while_and_an_automatic_comms_does_it_unasked() {
    let mut rig = with("");
    rig.stage("IMIT K1 F0 One; IMIT K1 F0 Two");
    assert_eq!(
        (rig.console().story.message, rig.console().story.hails),
        (None, 2)
    );
    rig.crew("SCREEN 1");
    assert_eq!(
        (&*message(&rig).speaker, &*message(&rig).text),
        ("K1 SNAP", "One")
    );
    rig.crew("SCREEN OFF");
    assert_eq!(rig.console().story.message, None);
    rig.stage("GIVE COMMS AUTO").tick(1);
    assert_eq!(message(&rig).text, "Two");
    rig.tick(15);
    assert_eq!(rig.console().story.message, None);
}

#[test]
fn a_caller_shows_its_nation_only_once_it_has_been_identified() {
    let mut rig = with("");
    assert_eq!(
        message(rig.stage("IMIT K1 F0 Boo; SCREEN"))
            .portrait
            .unwrap(),
        "tarsk"
    );
    let stranger = message(rig.stage("IMIT K2 F0 Boo; SCREEN"));
    assert_eq!((&*stranger.speaker, stranger.portrait), ("K2", None));
}

#[test]
fn the_target_is_as_it_was_last_scanned_and_no_more() {
    let mut rig = with("");
    rig.crew("BLOCK K1 ALL");
    assert_eq!(scan(&rig), None);
    rig.crew("SCAN LIFE K1");
    assert_eq!(
        scan(&rig),
        Some(Scan {
            name: Some("SNAP".to_owned()),
            age: 2,
            ..Scan::default()
        })
    );
    rig.crew("SCAN GEN K1");
    let before = scan(&rig).unwrap();
    assert!(before.shields.is_some() && before.damage == Some(0) && before.arcs.is_empty());
    rig.stage("SETV K1 FRONT 0; DAMAGE K1 WARP 60").tick(4);
    assert_eq!(scan(&rig), Some(Scan { age: 10, ..before }));
    rig.crew("ANALYSE GEN K1");
    let after = scan(&rig).unwrap();
    assert!(after.damage > Some(0) && after.age == 2);
    assert_eq!(after.arcs.len(), rig.ship("K1").beams.len());
}

#[test]
fn our_own_damage_is_listed_worst_first() {
    let mut rig = with("");
    let damage = rig
        .stage("DAMAGE F0 HULL 50; DAMAGE F0 HELM 9999")
        .console()
        .panel
        .damage;
    let listed: Vec<_> = damage.iter().map(|it| (&*it.function, it.failed)).collect();
    assert_eq!(
        (listed, damage[0].left),
        (vec![("HELM", true), ("HULL", false)], 0)
    );
}

#[test]
fn scale_auto_closes_in_on_a_fight_and_a_number_stops_it() {
    let mut rig = with("");
    for (lines, scale) in [
        ("AUTOVIEW ON; SCALE 6000", 6000),
        ("SCALE AUTO", 2400),
        ("DMOVE K1 F0 0 300", 800),
        ("DMOVE K1 F0 0 4000", 6000),
        ("DMOVE K1 F0 0 300; SCALE 5000", 5000),
    ] {
        rig.stage(lines).tick(1);
        assert_eq!(rig.console().view.scale, scale, "{lines}");
    }
}
