//! Events, objectives and endings, and the faults that `check` finds in them.

use bridgecrew::contract::SeatId;
use bridgecrew::games::bridge::Bridge;
use bridgecrew::starship::scenario::{self, Difficulty};

use crate::game::rig::{CREW, Rig, has, lacks, monarch, scenario_text, ship};

pub fn event(name: &str, when: &str, effects: &str) -> String {
    format!("[[event]]\nname = '{name}'\nwhen = {{ {when} }}\ndo = [{effects}]\n")
}

pub fn cast() -> Vec<String> {
    let record = "[[record]]\nnumber = 7\ntitle = 'Codes'\ntext = 'None.'\n".to_owned();
    let others = [
        ship("K1", "COOK", (0, 20_000), "known = true"),
        ship("N1", "DRAY", (0, 300), "passengers = 20"),
    ];
    [vec![monarch(), record], others.to_vec()].concat()
}

/// Checks that an event waits through idle turns, and fires after what the GM stages and the crew types.
#[track_caller]
fn fires(when: &str, staging: &str, typed: &str) {
    let mut rig = Rig::with(
        &[
            cast(),
            vec![
                event("it", when, "'NOTIFY ALL Fired'"),
                "[[event]]\nname = 'first'\ndo = ['FLAG GO ON']\n".to_owned(),
            ],
        ]
        .concat(),
    );
    lacks(&rig.wait(5), "Fired");
    rig.stage(staging);
    let heard = rig.heard(CREW) + &rig.crew(typed) + &rig.wait(8);
    assert_eq!(heard.matches("* Fired").count(), 1, "{when}: {heard}");
}

#[test]
fn each_kind_of_condition_fires_once_when_it_should() {
    fires("turn = 10", "", "");
    fires("after = 'first', delay = 3", "EVENT first", "");
    fires("flag = 'go'", "FLAG GO ON", "");
    fires("condition = ['red', 'blue']", "", "CONDITION BLUE");
    fires("destroyed = 'N1'", "KILL N1", "");
    fires("no_enemies = true", "SIDE K1 TRADERS", "");
    fires("beaten = 'K1'", "CAPTAIN K1 4; DAMAGE K1 HULL 400", "");
    fires("damaged = { percent = 20 }", "DAMAGE F0 HULL 400", "");
    fires(
        "near = { place = 'SOL', within = 100 }",
        "DMOVE F0 SOL 0 100",
        "",
    );
    fires(
        "near = { ship = 'K1', place = 'N1', within = 500 }",
        "DMOVE K1 N1 0 400",
        "",
    );
    fires("inside = { zone = 'the concord' }", "DMOVE F0 SOL 0 0", "");
    fires("sighted.ship = 'K1'", "DMOVE K1 F0 0 9000", "");
    fires("sighted.by = 'RAIDERS'", "DMOVE K1 F0 0 7000", "");
    fires(
        "carrying.passengers = 5",
        "SETV N1 BACK 0",
        "TRANS PASS 5 FROM N1 HOLD",
    );
    fires(
        "transported_to = 'N1'",
        "SETV N1 BACK 0",
        "TRANS CREW 1 TO N1 DC",
    );
    fires(
        "hit = { ship = 'N1', by = 'F0' }",
        "BLOCK N1 FP; CHARGE FP; STEP 6; RESUME",
        "BFIRE FP",
    );
    fires(
        "message = { to = 'K1', words = ['stand down'] }",
        "",
        "SEND K1 Please, STAND down!",
    );
    fires("scanned = 'N1'", "", "SCAN LIFE N1");
    fires("read = 7", "", "FIND codes");
    fires(
        "command = 'report dc'",
        "",
        "REPORT SHIP; MACRO 1 repo DC; 1",
    );
    fires(
        "any = [{ turn = 99 }, { command = 'BCHARGE' }], not.flag = 'stop'",
        "",
        "CHARGE FP",
    );
}

#[test]
fn an_event_changes_the_universe_speaks_and_can_repeat() {
    let effects = "'ACTIVATE K2', 'ORDER K2 ATTACK F0', 'IMIT K2 F0 Surprise', 'AS K2 SHIELD ALL DOWN', 'SCALE 900'";
    let nag = event("nag", "after = 'trap'", "'NOTIFY HELM Run'") + "repeat = 4\n";
    let mut rig = Rig::with(&[
        monarch(),
        ship("K2", "COOK", (0, 5000), "active = false"),
        event("trap", "turn = 3", effects),
        nag,
    ]);
    assert_eq!(rig.wait(2), "");
    let heard = rig.wait(9);
    has(&heard, "Message 1 from K2");
    has(&heard, "New contact: K2");
    assert_eq!(heard.matches("* Run").count(), 3);
    assert_eq!(rig.console().view.scale, 900);
    has(&rig.heard(SeatId::CONSOLE), "* Event TRAP.");
}

#[test]
fn the_scenario_answers_before_the_gm_unless_the_gm_has_taken_that_voice() {
    let talk = event(
        "talk",
        "message.to = 'K1', message.words = ['peace']",
        "'IMIT K1 F0 Never'",
    ) + "repeat = 1\n";
    let mut rig = Rig::with(&[cast(), vec![talk]].concat());
    has(&rig.crew("SEND K1 Peace?; READ 1"), "Never");
    has(&rig.gm("INBOX"), "empty");
    rig.stage("VOICE K1 ON");
    lacks(&rig.crew("SEND K1 Peace now?; SEND K1 ID"), "Message 2");
    lacks(&rig.heard(SeatId::CONSOLE), "Never");
    has(&rig.gm("INBOX"), "Peace now? 2 F0 to K1: ID");
    has(&rig.gm("EVENT TALK"), "K1 would have said: Never");
}

#[test]
fn objectives_are_given_done_or_failed_and_endings_follow_them() {
    let plot = "[[objective]]\nname = 'look'\ntext = 'Scan N1.'\nwhen.scanned = 'N1'
        [[objective]]\nname = 'spare'\ntext = 'Keep N1 whole.'\ngiven.after = 'look'\nwhen.turn = 20\nfails.destroyed = 'N1'
        [[ending]]\nwon = true\nwhen.after = 'spare'\ntext = 'Well done.'\n";
    let start = || Rig::with(&[cast(), vec![plot.to_owned()]].concat());
    let mut rig = start();
    assert_eq!(rig.gm("REPORT OBJECTIVES"), "Open   Scan N1.\n");
    has(
        &rig.crew("SCAN GEN N1"),
        "* Objective done: Scan N1. * New objective: Keep N1 whole.",
    );
    has(&rig.wait(20), "MISSION WON. Well done.");
    let mut rig = start();
    rig.crew("SCAN GEN N1");
    rig.stage("KILL N1").wait(30);
    has(
        &rig.gm("REPORT OBJECTIVES"),
        "Done Scan N1. FAILED Keep N1 whole.",
    );
    assert_eq!(rig.game.outcome(), None);
}

fn fault(entry: String) -> String {
    let text = scenario_text(
        &[
            cast(),
            vec![ship("K2", "COOK", (0, 0), "active = false"), entry],
        ]
        .concat(),
    );
    let error = scenario::parse("mine", &text).and_then(|scenario| Bridge::vet(&scenario));
    let fault = format!("{:#}", error.unwrap_err());
    assert!(
        fault.starts_with("mine:3") || fault.starts_with("mine:4"),
        "{fault}"
    );
    fault
}

#[test]
fn a_scenario_can_never_touch_files_ports_or_seats() {
    let forbidden = [
        "SNAP x.png",
        "LOG x",
        "MACSAVE 1",
        "PORT 0 RESET",
        "GIVE HELM AUTO",
        "GMGM",
        "SEAT",
        "WATCH OFF",
        "QUIT",
        "WINDOW",
        "ME x",
        "TERM ECHO OFF",
        "EVENT it",
        "SKIP",
        "SAVE x",
        "REWIND 1",
    ];
    for effect in forbidden {
        for route in ["", "AS F0 "] {
            has(
                &fault(event("it", "turn = 1", &format!("'{route}{effect}'"))),
                "A scenario may only change the universe or speak",
            );
        }
    }
    has(
        &fault(event("it", "turn = 1", "'SETP PORT LOSS ON'")),
        "PORT is not one of",
    );
}

#[test]
fn every_bad_effect_is_listed_with_its_cure() {
    let fault = fault(event(
        "it",
        "turn = 1",
        "'DMOVE K9 F0 0 5', 'ACTIVTE', 'SPAWN JAKAL K3 RAIDERS SOL', 'SETV K1 SPEED 500'",
    ));
    for part in [
        "There is no ship K9",
        "ACTIVATE needs a ship's id",
        "Did you mean JACKAL?",
        "500 is not a value from 0 to 80",
    ] {
        has(&fault, part);
    }
}

#[test]
fn an_event_that_can_never_fire_is_a_fault() {
    for (when, effects, why) in [
        ("flag = 'go'", "", "no event that can fire has FLAG GO ON"),
        ("flag = 'go'", "'FLAG GO ON'", "FLAG GO ON"),
        ("after = 'it'", "", "it waits for IT, which never comes"),
        ("after = 'tit'", "", "did you mean IT?"),
        ("destroyed = 'K2'", "", "K2 starts inactive"),
        ("turn = 50, not.turn = 20", "", "denies"),
        ("read = 8", "", "there is no record 8"),
        ("command = 'DANCE'", "", "is not a command"),
        ("delay = 4", "", "`delay` counts from an `after`"),
        ("", "", "a condition needs at least one key"),
    ] {
        has(&fault(event("it", when, effects)), why);
    }
}

#[test]
fn conditions_nested_without_end_are_refused() {
    let when = format!("{}turn = 1{}", "not = { ".repeat(5000), " }".repeat(5000));
    has(&fault(event("it", &when, "")), "recurs");
}

#[test]
fn difficulty_scales_enemies_and_chooses_ships() {
    let text = scenario_text(&[
        monarch(),
        ship("K1", "COOK", (0, 900), ""),
        ship("K2", "COOK", (900, 0), "difficulty = 'hard'"),
    ]);
    for (level, damage, ships) in [
        (Difficulty::Easy, "108", 1),
        (Difficulty::Normal, "180", 1),
        (Difficulty::Hard, "234", 2),
    ] {
        let mut scenario = scenario::parse("test", &text).unwrap();
        scenario.story.difficulty = level;
        let mut rig = Rig::new(scenario, 1);
        has(&rig.crew("SCAN BEAM K1"), damage);
        assert_eq!(rig.crew("THINGS").matches('K').count(), ships);
    }
}

#[test]
fn the_seed_draws_flags_and_scatters_ships() {
    let text = format!(
        "draw = [['A', 'B']]\n{}",
        scenario_text(&[monarch(), ship("K1", "COOK", (0, 0), "scatter = 900")])
    );
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..12 {
        let mut rig = Rig::new(scenario::parse("test", &text).unwrap(), seed);
        assert!((1..900).contains(&rig.distance("F0", "K1")));
        seen.insert(rig.gm("FLAG"));
    }
    assert_eq!(Vec::from_iter(seen), ["Flags on: A\n", "Flags on: B\n"]);
}

#[test]
fn conditions_can_count_wait_for_several_steps_and_take_any_of_several_words() {
    let two = "at_least = 2, any = [{ flag = 'go' }, { turn = 1 }, { turn = 99 }]";
    fires(two, "EVENT first", "");
    fires("after = ['first', 'first'], delay = 2", "EVENT first", "");
    fires("not.working.function = 'warp'", "DAMAGE F0 WARP 31", "");
    let half = "not.working = { ship = 'N1', function = 'WARP', percent = 50 }";
    fires(half, "ADJUST CREW N1 WARP 3", "");
    fires(
        "message.words = ['yes|very well']",
        "",
        "SEND K1 Very; SEND K1 Oh, very well",
    );
    for (when, why) in [
        (
            "at_least = 2, any = [{ turn = 1 }]",
            "needs an `any` with that many",
        ),
        (
            "at_least = 2, any = [{ turn = 1 }, { flag = 'go' }]",
            "FLAG GO ON",
        ),
        ("working.function = 'WRAP'", "did you mean WARP?"),
    ] {
        has(&fault(event("it", when, "")), why);
    }
}

#[test]
fn an_automatic_science_officer_scans_what_the_plot_waits_for() {
    fires("scanned = 'N1'", "GIVE SCI AUTO", "");
}

#[test]
fn a_neutral_that_may_turn_hostile_is_scaled_by_the_difficulty() {
    let text = scenario_text(&[monarch(), ship("N1", "COOK", (0, 900), "")]);
    let mut scenario = scenario::parse("test", &text).unwrap();
    scenario.story.difficulty = Difficulty::Easy;
    has(&Rig::new(scenario, 1).crew("SCAN BEAM N1"), "108");
}

#[test]
fn a_spawned_ship_is_scaled_by_the_difficulty_unless_it_is_a_friend() {
    let mut scenario = scenario::parse("test", &scenario_text(&[monarch()])).unwrap();
    scenario.story.difficulty = Difficulty::Easy;
    let mut rig = Rig::new(scenario, 1);
    rig.stage("SPAWN COOK K1 RAIDERS 500000.500900 0; SPAWN COOK F1 FLEET 500900.500000 0");
    has(&rig.crew("SCAN BEAM K1"), "108");
    has(&rig.crew("SCAN BEAM F1"), "180");
}
