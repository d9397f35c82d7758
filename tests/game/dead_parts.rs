//! The parts of a playable scenario that `check` finds can never work.

use bridgecrew::games::bridge::Bridge;
use bridgecrew::starship::scenario::{self, Difficulty, Findings};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::game::rig::{CREW, Rig, has, monarch, scenario_text, ship};
use crate::seeded::seeded;

const LOCKED: &str = "[[record]]\nnumber = 5\ntitle = 'Cure'\ntext = 'Rest.'\nlocked = true\n";
const HULK: &str = "[[class]]\nname = 'HULK'\nfunctions = [{ name = 'HULL', points = 50 }]\n";

/// A scenario with a plot. Its steps are parted by `;`, and each is an event, `name: when: effects`,
/// or else `won: when` or `lost: when`. Anything that starts with `[` is left as it is.
fn text(plot: &str) -> String {
    let step = |step: &str| match step.trim().splitn(3, ": ").collect::<Vec<_>>()[..] {
        _ if step.trim().starts_with('[') => format!("{step}\n"),
        [end @ ("won" | "lost"), when] => {
            format!(
                "[[ending]]\nwon = {}\nwhen = {{ {when} }}\ntext = 'Over.'\n",
                end == "won"
            )
        }
        [name, "by hand", effects] => format!("[[event]]\nname = '{name}'\ndo = [{effects}]\n"),
        [name, when, ref effects @ ..] => format!(
            "[[event]]\nname = '{name}'\nwhen = {{ {when} }}\ndo = [{}]\n",
            effects.concat()
        ),
        _ => panic!("{step}"),
    };
    let cast = [
        monarch(),
        ship("F1", "COOK", (100, 0), ""),
        ship("K1", "COOK", (0, 400), ""),
        ship("K2", "COOK", (0, 900), "active = false"),
        ship("K3", "COOK", (0, 1900), "difficulty = 'hard'"),
        ship("N1", "HULK", (0, 150), ""),
        format!("{LOCKED}{HULK}"),
    ];
    let steps: Vec<_> = plot.split(';').map(step).collect();
    "draw = [['EAST', 'WEST']]\n".to_owned() + &scenario_text(&[&cast[..], &steps].concat())
}

#[track_caller]
fn findings(plot: &str) -> Findings {
    Bridge::vet(&scenario::parse("mine", &text(plot)).unwrap()).unwrap()
}

#[track_caller]
fn is_dead(plot: &str, why: &str) {
    let faults = findings(plot).faults;
    assert_eq!(faults.len(), 1, "{plot}: {faults:?}");
    has(&faults[0], why);
}

#[test]
fn no_shipped_scenario_has_a_fault_or_a_warning() {
    for (name, _) in scenario::shipped() {
        let findings = Bridge::vet(&scenario::load(name).unwrap()).unwrap();
        assert_eq!(findings, Findings::default());
    }
}

#[test]
fn an_effect_that_is_always_refused_is_a_fault() {
    for (effect, why) in [
        ("COMP 55 UNLOCK", "there is no record 55"),
        ("IMIT N1 K1 Hello", "K1 has no players to read it"),
        ("BOARD K1", "K1 is never the crew's friend"),
        ("BOARD K2", "K2 starts inactive"),
        ("BOARD F0", "F0 has a crew aboard"),
        ("DEACTIVATE F0", "F0 has a crew aboard"),
        ("SIDE F0 RAIDERS", "F0 has a crew aboard"),
        ("EXHUME K2", "K2 is never destroyed"),
        ("ADJUST CREW N1 HULL 11", "N1 HULL has room for 10"),
        ("SHIELD ALL 999999", "F0's shields take"),
        ("PROXIMITY 9999 ALL", "beyond the blast radius"),
        ("AS N1 DESTRUCT ON", "N1 cannot self-destruct"),
        ("ASSIGN DC 1 DC", "name two functions"),
        ("ASSIGN DC 999 HELM", "do not hold so many"),
        ("TRANSPORT CREW 999 TO N1 HULL", "F0's transporter takes"),
        ("SEND F0 Hello", "aboard F0 itself"),
        ("BLOCK F0 ALL", "aboard F0 itself"),
        ("BLOCK K2 ALL", "K2 starts inactive"),
        ("AS K2 SEND F0 Hello", "K2 starts inactive"),
        ("MLOCK F1 ALL", "F1 is always a friend"),
        ("REPAIR K1 WARP", "K1 is always an enemy"),
        ("REPAIR F1 WARP", "F1 makes no repairs"),
        ("RELOAD F1", "F1 has no missiles to give"),
    ] {
        let plot = format!("it: turn = 9: '{effect}'");
        is_dead(&plot, why);
        let mut rig = Rig::new(scenario::parse("mine", &text(&plot)).unwrap(), 1);
        has(&rig.gm(effect), "? ");
    }
}

#[test]
fn an_effect_that_comes_to_nothing_is_a_fault() {
    let spawn = "'SPAWN COOK K9 RAIDERS SOL'";
    for (plot, why) in [
        ("it: turn = 9: 'SCAN GEN K1'", "only gives a report"),
        ("it: turn = 9: 'COMP 5'", "only gives a report"),
        (
            "it: turn = 9: 'AS K1 CONDITION RED'",
            "K1 has no players aboard",
        ),
        (
            "it: turn = 9: 'TRANSPORT CREW 1 TO K3 LAB'",
            "K3 has no function LAB",
        ),
        (
            "it: destroyed = 'K1': 'IMIT K1 F0 Alas'",
            "K1 is destroyed by then",
        ),
        (
            "a: destroyed = 'K1'; b: after = 'a': 'AS K1 SPEED 5'",
            "K1 is destroyed by then",
        ),
        (
            &format!("it: turn = 9: 'KILL K9', {spawn}"),
            "before the SPAWN of K9",
        ),
        (
            &format!("it: turn = 9: {spawn}, {spawn}"),
            "K9 has just been spawned",
        ),
        (
            &format!("a: turn = 9: {spawn}; b: turn = 5: 'SPAWN COK K9 RAIDERS SOL'"),
            "no class COK",
        ),
    ] {
        is_dead(plot, why);
    }
}

#[test]
fn a_condition_that_can_never_hold_is_a_fault() {
    let rivals = "a: scanned = 'K1', not.after = 'b': 'FLAG A ON'; b: turn = 9, not.flag = 'a'";
    let tick = "[[event]]\nname = 'tick'\nwhen.turn = 5\nrepeat = 10";
    let objective = "[[objective]]\nname = 'o'\ntext = 'Go.'\nwhen.destroyed = 'K1'";
    for (plot, why) in [
        ("won: read = 5", "record 5 is locked"),
        ("it: read = 5: 'COMP 5 UNLOCK'", "record 5 is locked"),
        ("won: flag = ['EAST', 'WEST']", "both EAST and WEST"),
        (
            "a: flag = 'EAST'; won: after = 'a', flag = 'WEST'",
            "both EAST and WEST",
        ),
        (
            &format!("{rivals}; won: after = ['a', 'b']"),
            "each rules out the other",
        ),
        (
            &format!("{rivals}; won: after = 'b', flag = 'a'"),
            "each rules out the other",
        ),
        ("lost: turn = 600; won: turn = 900", "always comes sooner"),
        (
            "a: turn = 500; b: after = 'a', delay = 101; lost: turn = 600",
            "always comes sooner",
        ),
        (
            "a: turn = 5; lost: after = 'a', delay = 5; b: turn = 20",
            "always comes sooner",
        ),
        (
            "a: beaten = 'K1'; b: after = 'a', delay = 1; won: after = 'a'",
            "always comes sooner",
        ),
        (
            "won: beaten = 'K1'; won: destroyed = 'K1', flag = 'EAST'",
            "is tried first",
        ),
        ("lost: turn = 600; won: turn = 600", "is tried first"),
        ("won: destroyed = 'F0'", "nobody wins"),
        (
            &format!("{objective}\nfails.beaten = 'K1'"),
            "its `fails` holds",
        ),
        ("a: turn = 50; b: after = 'a', not.turn = 20", "denies"),
        (
            "a: scanned = 'K1'; b: after = 'a'; c: after = 'b', not.after = 'a'",
            "denies",
        ),
        ("a: difficulty = 'easy', scanned = 'K3'", "no difficulty"),
        (
            "a: condition = 'red', all = [{ condition = 'blue' }]",
            "two alert conditions",
        ),
        (
            "a: destroyed = 'K1', near = { place = 'K1', within = 99 }",
            "K1 is destroyed by then",
        ),
        (
            &format!("{tick}; won: after = 'tick', delay = 11"),
            "starts again",
        ),
        (
            "a: message.words = ['help', '?']",
            "`?` has no letter or digit",
        ),
        ("a: message.to = 'F0'", "the crew's own ship"),
        ("a: transported_to = 'F0'", "the crew's own ship"),
        (
            "a: command = 'KILL K1'",
            "not a command that a plot can notice",
        ),
        ("a: carrying.passengers = 1", "0 passengers in all"),
        ("a: hit.by = 'N1'", "N1 has no weapons"),
        (
            "a: near = { ship = 'N1', place = 'SOL', within = 99 }",
            "N1 cannot move",
        ),
    ] {
        is_dead(plot, why);
    }
}

#[test]
fn a_reply_or_record_that_nobody_can_get_is_a_fault() {
    let replies = |first: &str, second: &str| {
        let replies =
            [first, second].map(|words| format!("{{ words = [{words}], text = 'Aye.' }}"));
        ship(
            "N2",
            "DRAY",
            (9, 9),
            &format!("replies = [{}]", replies.join(", ")),
        )
    };
    is_dead(
        &replies("", "'toll'"),
        "N2 never gives reply 2: reply 1 answers",
    );
    is_dead(
        &replies("'toll'", "'pay', 'TOLL'"),
        "N2 never gives reply 2",
    );
    is_dead(&replies("'!'", "'toll'"), "N2 never gives reply 1");
    is_dead(&format!("{LOCKED}ship = 'K1'"), "no crew starts aboard K1");
    assert_eq!(
        findings(&replies("'pay', 'toll'", "'toll'")),
        Findings::default()
    );
}

#[test]
fn what_can_happen_is_no_fault() {
    for plot in [
        "a: by hand: 'COMP 5 UNLOCK'; won: read = 5",
        "a: turn = 1: 'COMP 55 0 Title', 'COMP 55 LOCK'; won: read = 55",
        "a: turn = 1: 'SIDE K1 FLEET', 'BOARD K1', 'IMIT N1 K1 Hello', 'DEACTIVATE F0'",
        "a: turn = 1: 'RELATION RAIDERS FLEET FRIEND', 'BOARD K1'; won: destroyed = 'F0'",
        "a: turn = 1: 'SPAWN COOK F9 FLEET SOL', 'BOARD F9', 'SEND F0 Goodbye'",
        "a: turn = 1: 'KILL K2'; won: destroyed = 'K2'",
        "a: destroyed = 'K1': 'EXHUME K1', 'IMIT K1 F0 Again'",
        "a: turn = 1: 'FLAG WEST ON'; won: flag = ['EAST', 'WEST']",
        "a: scanned = 'K1', not.after = 'b'; b: turn = 9; won: after = ['a', 'b']",
        "a: turn = 600; lost: turn = 600",
        "won: beaten = 'K1'; lost: destroyed = ['K1', 'F0']",
        "won: destroyed = 'K1', flag = 'EAST'; won: beaten = 'K1'",
        "lost: turn = 600, flag = 'EAST'; won: turn = 900",
        "lost: turn = 600; won: any = [{ turn = 900 }, { beaten = 'K1' }]",
        "a: difficulty = 'easy', destroyed = 'K3'",
        "a: message = { to = 'N1', words = ['stand down', 'hello', '?|what'] }",
        "a: turn = 1: 'DMOVE N1 SOL 0 0'; b: near = { ship = 'N1', place = 'SOL', within = 9 }",
    ] {
        assert_eq!(findings(plot).faults, [""; 0], "{plot}");
    }
}

#[test]
fn a_flag_that_is_never_read_or_never_set_is_only_a_warning() {
    let findings = findings("a: turn = 1: 'FLAG KIDN ON'; b: turn = 2, not.flag = 'KIND'");
    assert!(findings.ensure_sound().is_ok() && findings.for_gm().is_empty());
    has(
        &findings.warnings[0],
        "no condition reads the flag KIDN. Did you mean KIND?",
    );
    has(&findings.warnings[1], "nothing turns the flag KIND on");
}

#[test]
fn a_chain_of_the_most_events_is_followed_to_its_end_whatever_its_order() {
    let link = |n| format!("e{n}: after = 'e{}', delay = 1;", n + 1);
    let chain: String = (0..999).map(link).collect();
    is_dead(
        &format!("{chain} e999: turn = 1; lost: turn = 999"),
        "always comes sooner",
    );
}

const EVENTS: usize = 6;

fn condition() -> impl Strategy<Value = String> {
    let simple = prop_oneof![
        2 => (1..14).prop_map(|turn| format!("turn = {turn}")),
        2 => (0..EVENTS).prop_map(|event| format!("after = 'e{event}'")),
        1 => (0..EVENTS, 1..5).prop_map(|(event, delay)| format!("after = 'e{event}', delay = {delay}")),
        3 => "flag = '(A|EAST|WEST)'|difficulty = '(easy|hard)'|(destroyed|beaten) = 'K[13]'|condition = 'red'",
    ];
    simple.prop_recursive(2, 6, 2, |inner| {
        (0..3, inner.clone(), inner).prop_map(|(form, a, b)| match form {
            0 => format!("all = [{{ {a} }}, {{ {b} }}]"),
            1 => format!("any = [{{ {a} }}, {{ {b} }}]"),
            _ => format!("all = [{{ {a} }}], not = {{ {b} }}"),
        })
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn nothing_that_is_called_dead_ever_happens(
        events in vec((condition(), "('FLAG A O(N|FF)'|'(KILL|EXHUME) K1')?", 0..9), EVENTS),
        endings in vec((condition(), any::<bool>()), 2),
        plays in vec((0..3_usize, vec("wait|wait|EVENT hand|KILL K1|CONDITION (RED|GREEN)", 24)), 3),
    ) {
        let mut plot = "hand: by hand: 'FLAG A ON'".to_owned();
        for (n, (when, effect, repeat)) in events.iter().enumerate() {
            let repeat = if (1..3).contains(repeat) { format!("repeat = {repeat}") } else { String::new() };
            plot += &format!(
                ";[[event]]\nname = 'e{n}'\nwhen = {{ {when} }}\ndo = ['NOTIFY ALL Mark {n}.', {effect}]\n{repeat}"
            );
        }
        for (n, (when, won)) in (EVENTS..).zip(&endings) {
            plot += &format!(";[[ending]]\nwon = {won}\nwhen = {{ {when} }}\ntext = 'Mark {n}.'");
        }
        let scenario = scenario::parse("mine", &text(&plot)).unwrap();
        let faults = Bridge::vet(&scenario).unwrap_or_default().faults;
        let events = scenario.story.plot.events.iter().flat_map(|event| &event.when);
        let whens = events.chain(scenario.story.plot.endings.iter().map(|ending| &ending.when));
        let dead: Vec<_> = (whens.enumerate())
            .filter(|(_, when)| faults.iter().any(|fault| fault.starts_with(&format!("{}:", when.place))))
            .collect();
        prop_assume!(!dead.is_empty());
        for (seed, (level, lines)) in (0..).zip(plays) {
            let mut scenario = scenario.clone();
            scenario.story.difficulty = Difficulty::NAMED[level].1;
            let (mut rig, mut heard) = (Rig::new(scenario, seed), String::new());
            for line in lines {
                if rig.game.outcome().is_some() {
                    break;
                } else if line == "wait" {
                    heard += &rig.wait(1);
                } else {
                    rig.gm(&line);
                    heard += &rig.heard(CREW);
                }
            }
            for (n, _) in &dead {
                prop_assert!(!heard.contains(&format!("Mark {n}.")), "{n} in {plot}\n{faults:?}");
            }
        }
    }
}
