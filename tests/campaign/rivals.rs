//! Several sides of people: one side's battle neither holds up the others nor shows to them.

use bridgecrew::contract::{Game, Input, SeatId};
use bridgecrew::games::campaign;

use crate::campaign::rig::{PROVING, Rig, SPARE, THEM, US, at, has, lacks, ours, theirs};

/// Where a warship has no battle, and the computer's two planets, where it has one.
const QUIET: &str = "350000.200000";
const ALSO_QUIET: &str = "350000.400000";
const COLONY: &str = "SCARAB";
const CAPITAL: &str = "ARISTOTLE";

/// FLEET and RAIDERS are people, with a warship each. CORSAIRS is the computer.
fn war(fleet: &str, raiders: &str) -> Rig {
    let third = "[[side]]\nname = 'CORSAIRS'\nprefix = 'C'\ncapital = 'ARISTOTLE'\ncolonies = ['SCARAB']\nbuilds = ['BASTION']\n";
    let text = PROVING.replace("capitals = 2", "capitals = 3")
        + third
        + &ours("MONARCH", fleet)
        + &theirs("MONARCH", raiders);
    Rig::opened(campaign::parse("test", &text, 3).unwrap())
}

/// All that FLEET, an idle terminal, the GM and the projector are shown in two turns.
fn observed(mut rig: Rig, their_battle: &str) -> String {
    let mut text = String::new();
    let mut look = |rig: &mut Rig| {
        text += &rig.type_at(US, ";WHO;STATUS;NEWS;COLONIES;TELL SOL");
        text += &(rig.type_at(SPARE, ";WHO") + &rig.type_at(SeatId::CONSOLE, ";WHO"));
        text += &format!("{:?}", rig.game.scenes());
    };
    rig.type_at(US, "AUTO SOL;END");
    rig.them("END");
    look(&mut rig);
    rig.feed(Input::Line(US, format!("MOVE F0 {}", at(50, 0))));
    rig.feed(Input::Line(US, "END".to_owned()));
    look(&mut rig);
    for line in their_battle.split(';') {
        rig.them(line);
        look(&mut rig);
    }
    rig.counter("END");
    look(&mut rig);
    text
}

#[test]
fn nobody_else_can_tell_whether_a_side_has_a_battle() {
    let fight = "FIGHT;SPEED 20;WITHDRAW";
    let mut embattled = war(QUIET, CAPITAL);
    has(
        &embattled.order("END").them("END"),
        "FIGHT it on the bridge",
    );
    let quiet = observed(war(QUIET, ALSO_QUIET), fight);
    has(&quiet, "FLEET, turn 3 of");
    let noisy = observed(war(QUIET, CAPITAL), fight);
    assert_eq!(noisy.lines().zip(quiet.lines()).find(|(a, b)| a != b), None);
    assert_eq!(noisy.len(), quiet.len());
}

#[test]
fn a_colony_that_is_fought_over_lives_its_turn_once_and_after_the_battle() {
    let colonies = |steps: &dyn Fn(&mut Rig)| {
        let mut rig = Rig::with(&[ours("JACKAL", "XING")]);
        steps(&mut rig);
        rig.them("COLONIES;TELL XING;UNITS") + &rig.us("COLONIES;UNITS")
    };
    let by_hand = colonies(&|rig| drop(rig.order("END").counter("END;SETTLE").us("SETTLE")));
    let alone = colonies(&|rig| drop(rig.gm("PLAYER FLEET COMPUTER;TURN;PLAYER FLEET HUMAN")));
    let xing = |text: &str| {
        text.lines()
            .find(|line| line.starts_with("XING"))
            .map(str::to_owned)
    };
    assert!(xing(&by_hand).is_some(), "{by_hand}");
    assert_eq!(xing(&by_hand), xing(&alone));
}

#[test]
fn two_crews_fight_their_own_battles_at_once() {
    let mut rig = war(COLONY, CAPITAL);
    rig.order("END").counter("END");
    has(&rig.us("FIGHT"), "You are aboard F0");
    has(&rig.them("FIGHT"), "You are aboard K0");
    lacks(&rig.us("RECON;WHO"), "K0");
    has(&rig.us("WITHDRAW"), "FLEET, turn 2 of");
    has(&rig.us("END"), "The turn is waiting for RAIDERS.");
    assert_eq!(rig.prompts[&THEM].0, "1> ");
    has(&rig.them("WITHDRAW"), "RAIDERS, turn 2 of");
    has(&rig.them("END"), "turn 3 of");
}

#[test]
fn orders_given_during_a_rivals_battle_are_saved_and_the_gm_can_move_on_from_there() {
    let mut rig = war(QUIET, CAPITAL);
    rig.order("END")
        .counter("END;FIGHT")
        .order(&format!("MOVE F0 {}", at(50, 0)));
    let mut rig = rig.restarted();
    has(&rig.us("OPEN FLEET;ours"), "FLEET, turn 2 of");
    has(&rig.gm("TURN 2"), "Turn 3 has begun.");
    has(&rig.us("UNITS"), &at(50, 0));
    has(&rig.us(""), "Give your orders");
}

#[test]
fn a_side_that_went_on_is_not_kept_waiting_for_a_rival_that_the_computer_takes_over() {
    let mut rig = war(QUIET, CAPITAL);
    rig.order("END").counter("END").order("END");
    rig.gm("PLAYER RAIDERS COMPUTER");
    has(&rig.heard(US), "FLEET, turn 3 of");
}

#[test]
fn a_side_has_lamps_only_while_it_fights_and_only_at_its_own_terminals() {
    let mut rig = war(QUIET, CAPITAL);
    rig.order("END").them("END");
    assert_eq!(rig.game.crews(), []);
    rig.them("FIGHT");
    let [crew] = &rig.game.crews()[..] else {
        panic!("one crew is fighting");
    };
    assert_eq!(
        (crew.number, crew.has_rivals, &crew.seats[..]),
        (2, true, &[THEM][..])
    );
    rig.them("WITHDRAW");
    assert_eq!(rig.game.crews(), []);
}
