//! Marines, boarders, away teams and lent crew.

use bridgecrew::starship::sim::{People, ShipId};

use crate::game::rig::{Rig, has, lacks, monarch, ship};

/// Beside a BAILIFF, whose back is to us.
fn alongside(more: &str) -> Rig {
    Rig::geared(&[monarch(), ship("K1", "BAILIFF", (0, 300), more)], 1)
}

fn marines_at_home(rig: &Rig) -> u32 {
    rig.ship("F0")
        .marines_from(ShipId(0))
        .map_or(0, |party| party.count)
}

#[test]
fn marines_need_the_facing_shield_to_be_weak_and_cannot_land_in_helm() {
    let mut rig = alongside("");
    has(
        &rig.stage("SETV K1 FRONT 0")
            .crew("TRAN MARINES 10 TO K1 WARP"),
        "back shield faces us",
    );
    has(
        &rig.stage("SETV K1 BACK 0")
            .crew("TRAN MARINES 10 TO K1 HELM"),
        "screened",
    );
    has(
        &rig.crew("TRAN MARINES 31 TO K1 WARP"),
        "only 30 marines to move",
    );
    has(
        &rig.crew("TRAN MARINES 10 TO K1 WARP"),
        "10 marines sent to K1",
    );
    assert_eq!(marines_at_home(&rig), 20);
}

#[test]
fn marines_wreck_a_function_and_can_be_fetched_through_shields() {
    let mut rig = alongside("");
    rig.stage("SETV K1 BACK 0")
        .crew("TRAN MARINES 30 TO K1 TUBE");
    rig.stage("SETV K1 BACK 250").tick(6);
    assert_eq!(rig.function("K1", "TUBE").remain, 0);
    has(
        &rig.crew("TRAN MARINES 20 FROM K1"),
        "20 marines back from K1",
    );
}

#[test]
fn holding_the_helm_captures_a_damaged_ship_unless_it_is_steadfast() {
    let ending =
        "[[objective]]\nname = 'x'\ntext = 'Beat K1.'\nwhen = { beaten = 'K1', taken = 'K1' }";
    for (more, damage, is_taken) in [
        ("", 1500, true),
        ("", 100, false),
        ("steadfast = true", 1500, false),
    ] {
        let mut rig = alongside(&format!("{more}\n{ending}"));
        rig.stage(&format!("SETV K1 BACK 0; DAMAGE K1 HULL {damage}"));
        rig.crew("BLOCK K1; TRAN MARINES 20 TO K1 TUBE; MARCH K1 HELM");
        let heard = rig.wait(18);
        assert_eq!(
            heard.contains("K1 has been captured") && heard.contains("Objective done"),
            is_taken,
            "{heard}"
        );
        assert_eq!(rig.ship("F0").beams[0].lock.is_none(), is_taken);
    }
}

#[test]
fn boarders_show_in_the_invade_column_and_wreck_what_is_not_guarded() {
    for (line, is_saved) in [("MARCH PH1", true), ("WHO", false)] {
        let mut rig = alongside("");
        rig.stage("SETV F0 FRONT 0; AS K1 TRANSPORT MARINES 12 TO F0 PH1");
        has(&rig.wait(1), "12 boarders in PH1! SEC can MARCH PH1");
        let invaders = rig.console().panel.boarders[0].1;
        has(&rig.gm("REPORT PEOPLE"), &format!("0 {invaders} "));
        rig.crew(line);
        assert_eq!(rig.wait(20).contains("boarders is beaten"), is_saved);
        assert_eq!(rig.function("F0", "PH1").remain > 0, is_saved);
    }
}

#[test]
fn marines_in_a_cell_let_its_prisoners_be_lifted_through_the_shields() {
    let mut rig = Rig::geared(&[monarch(), ship("K1", "HOLDFAST", (0, 300), "")], 1);
    let lift = "TRANSPORT PASSENGERS 5 FROM K1 CELLS";
    has(
        &rig.stage("ADJUST PASSENGERS K1 CELLS 9").crew(lift),
        "shields block",
    );
    rig.stage("SETV K1 BACK 0")
        .crew("TRAN MARINES 5 TO K1 CELLS");
    has(
        &rig.stage("SETV K1 BACK 500").crew(lift),
        "Transported 5 passengers",
    );
}

#[test]
fn our_crew_never_work_for_an_enemy() {
    let mut rig = Rig::geared(&[monarch(), ship("N1", "DRAY", (0, 200), "")], 1);
    let theirs = rig.ship("N1").count(People::Crew);
    rig.stage("AS N1 SHIELD ALL DOWN")
        .crew("TRANSPORT CREW 5 TO N1 WARP");
    assert_eq!(rig.ship("N1").count(People::Crew), theirs + 5);
    rig.stage("SIDE N1 RAIDERS").tick(1);
    assert_eq!(rig.ship("N1").count(People::Crew), theirs);
    has(&rig.crew("REPORT GEAR"), "5 held aboard N1");
    has(&rig.crew("TRANSPORT CREW 1 TO N1 WARP"), "Only MARINES");
    has(
        &rig.crew("TRANSPORT CREW 5 FROM N1 WARP"),
        "Transported 5 crew",
    );
    has(
        &rig.crew("TRANSPORT CREW 1 FROM N1 WARP"),
        "holds none of our crew",
    );
    assert_eq!(rig.ship("N1").count(People::Crew), theirs);
}

#[test]
fn a_plot_can_follow_an_away_team() {
    let objective = "[[objective]]\nname = 'x'\ntext = 'Search the hold.'\nwhen.aboard = { ship = 'N1', function = 'HOLD', people = 3 }";
    let mut rig = Rig::geared(
        &[
            monarch(),
            ship("N1", "DRAY", (0, 200), ""),
            objective.to_owned(),
        ],
        1,
    );
    lacks(
        &rig.stage("AS N1 SHIELD ALL DOWN")
            .crew("TRAN MARINES 3 TO N1 WARP; MARCH N1 HOLD"),
        "Objective done",
    );
    has(&rig.wait(4), "Objective done");
    assert_eq!(rig.ship("N1").casualties(), 0);
}

#[test]
fn a_captain_boards_through_a_worn_shield_and_repels_boarders() {
    let mut rig = alongside("captain = 3\ncourse = 1800");
    has(&rig.stage("SETV F0 FRONT 0").wait(3), "boarders in");
    let mut rig = alongside("captain = 3");
    rig.stage("ORDER K1 HOLD; SETV K1 BACK 0")
        .crew("TRAN MARINES 4 TO K1 WARP");
    has(&rig.wait(12), "We have lost our marines aboard K1");
}
