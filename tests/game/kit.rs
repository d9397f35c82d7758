//! Counters, scores, chance, spawned ships and a scenario's own drawings.

use bridgecrew::games::bridge::Bridge;
use bridgecrew::starship::scenario;

use super::rig::{Rig, has, lacks, monarch, scenario_text, ship};

fn with(plot: &str, seed: u64) -> Rig {
    Rig::seeded(
        &[
            monarch(),
            ship("F1", "COOK", (500, 0), "hello = 'We have {CRATES}.'"),
            plot.to_owned(),
        ],
        seed,
    )
}

#[track_caller]
fn fault(plot: &str) -> String {
    let checked = scenario::parse("test", &scenario_text(&[monarch(), plot.to_owned()]));
    format!(
        "{:#}",
        checked
            .and_then(|scenario| Bridge::vet(&scenario)?.ensure_sound())
            .unwrap_err()
    )
}

const COUNTED: &str = "
[[counter]]\nname = 'crates'\nlabel = 'Crates'\nstart = 1\npoints = 10
[[counter]]\nname = 'guilt'\nstart = 77
[[event]]\nname = 'load'\nwhen.turn = 1\nrepeat = 2\ndo = ['COUNT CRATES +1', 'NOTIFY ALL Now {crates}, {odd} {']
[[objective]]\nname = 'three'\ntext = 'Load 3: {CRATES} so far'\nwhen.count = { name = 'crates', at_least = 3 }\npoints = 5
[[ending]]\nwon = true\nwhen.count = { name = 'score', at_least = 45 }\npoints = 100\ntext = 'You score {SCORE}.'
";

#[test]
fn counters_show_in_text_on_the_console_and_in_the_debrief() {
    let mut rig = with(COUNTED, 1);
    has(&rig.wait(1), "Now 2, {odd} {");
    let story = rig.console().story;
    assert_eq!(story.objectives, ["Load 3: 2 so far"]);
    assert_eq!(
        story.tallies,
        [("Crates".to_owned(), 2), ("Score".to_owned(), 20)]
    );
    let heard = rig.wait(4);
    has(&heard, "MISSION WON. You score 145.");
    has(&heard, "Count Crates: 4");
    has(&heard, "Score 145: Crates +40, Objectives +5, Outcome +100");
}

#[test]
fn a_secret_counter_cannot_be_drawn_out_by_a_player() {
    let mut rig = with(COUNTED, 1);
    rig.stage("FREEZE");
    let heard = rig.crew("SEND F1 HELLO; READ 1; SEND F1 {GUILT}; LOG {GUILT}; LOG; FIND {GUILT}; REPORT OBJECTIVES; ME {GUILT}; COUNT GUILT");
    has(&heard, "We have 1.");
    lacks(&heard, "77");
    has(&rig.gm("COUNT"), "GUILT is 77.");
}

#[test]
fn count_sets_adds_and_stays_within_its_limit() {
    let mut rig = with(COUNTED, 1);
    rig.stage("FREEZE");
    for (line, value) in [
        ("5", "5"),
        ("-7", "-2"),
        ("+-3", "-5"),
        ("--1", "-4"),
        ("+1000000", "999996"),
        ("+9", "1000000"),
    ] {
        has(
            &rig.gm(&format!("COUNT guilt {line}")),
            &format!("GUILT is {value}."),
        );
    }
    has(
        &rig.gm("COUNT GUILT 1000001; COUNT GILT 1"),
        "Did you mean GUILT?",
    );
    has(&rig.gm("COUNT SCORE 3"), "SCORE is 3.");
}

#[test]
fn a_chance_comes_as_often_as_it_says_and_follows_from_the_seed() {
    let plot = "[[counter]]\nname = 'a'\n[[counter]]\nname = 'both'
        [[event]]\nname = 'x'\nwhen.chance = 25\nrepeat = 1\ndo = ['COUNT A +1']
        [[event]]\nname = 'y'\nwhen.all = [{ chance = 50 }, { chance = 50 }]\nrepeat = 1\ndo = ['COUNT BOTH +1']";
    let counts = |seed| {
        let mut rig = with(plot, seed);
        rig.wait(1000);
        rig.heard(bridgecrew::contract::SeatId::CONSOLE);
        let told = rig.gm("COUNT");
        Vec::from_iter(
            told.split([' ', '.'])
                .filter_map(|word| word.parse::<u32>().ok())
                .take(2),
        )
    };
    let first = counts(1);
    assert!(
        first.len() == 2 && first.iter().all(|count| (200..300).contains(count)),
        "{first:?}"
    );
    assert_eq!(first, counts(1));
    assert_ne!(first, counts(2));
}

#[test]
fn a_countdown_never_foretells_a_chance() {
    for seed in 0..8 {
        let rig = with(
            "[[event]]\nname = 'x'\nwhen = { turn = 9, chance = 50 }\ncountdown = 'Soon'",
            seed,
        );
        assert!(rig.console().story.deadlines.is_empty());
    }
}

#[test]
fn a_draw_leaves_exactly_one_of_its_flags_on() {
    let mut rig = with("", 1);
    let outcomes: Vec<_> = (0..60).map(|_| rig.gm("DRAW A A B; FLAG")).collect();
    assert!(outcomes.iter().all(|told| !told.contains("A B")));
    assert!(
        (30..52).contains(
            &outcomes
                .iter()
                .filter(|told| told.contains("on: A"))
                .count()
        )
    );
}

#[test]
fn conditions_follow_a_spawned_ship_which_does_not_exist_until_then() {
    let mut rig = with(
        "[[event]]\nname = 'come'\nwhen.turn = 3\ndo = ['SPAWN JACKAL K7 RAIDERS F0 0 AT 900 800']
        [[event]]\nname = 'close'\nwhen.near = { place = 'K7', within = 900 }\ndo = ['NOTIFY ALL Close!']
        [[conversation]]\nname = 'hail'\nfrom = 'K7'\nwhen.after = 'close'\ntext = 'Well?'\nanswer = [{ text = 'No.' }]
        [[ending]]\nwon = true\nwhen.destroyed = 'K7'\ntext = 'Gone.'",
        1,
    );
    has(&rig.gm("ACTIVATE K7"), "There is no ship K7.");
    lacks(&rig.gm("COMBAT; MAP"), "K7");
    lacks(&rig.wait(2), "Close!");
    let heard = rig.wait(1);
    has(&heard, "Close!");
    has(&heard, "K7 wants the captain's answer");
    assert_eq!(
        (rig.distance("F0", "K7"), rig.game.universe().ships.len()),
        (800, 3)
    );
    has(&rig.gm("KILL K7"), "MISSION WON");
}

#[test]
fn waves_take_free_ids_and_are_counted() {
    let mut rig = with(
        "[[event]]\nname = 'wave'\nwhen.ships = { side = 'raiders', class = 'tick', at_most = 1 }\nrepeat = 1
        do = ['SPAWN TICK K# RAIDERS F0 AT 0 90000', 'ORDER {SPAWNED} GOTO 1.1']",
        1,
    );
    rig.wait(5);
    rig.stage("KILL K1");
    rig.wait(5);
    let ids = Vec::from_iter(
        rig.game
            .universe()
            .ships
            .iter()
            .map(|ship| ship.id.as_str()),
    );
    assert_eq!(ids, ["F0", "F1", "K1", "K2", "K3"]);
    has(&rig.gm("WHY K3"), "1.1");
}

const DRAWN: &str = "
[[silhouette]]\nname = 'Wedge'\nparts = [{ coat = 'hull', pair = [[0, 90], [60, -60], [0, -30]] }]
[[portrait]]\nname = 'Mo'\nlike = 'tarsk'\nskin = [9]
[[class]]\nname = 'WEDGE'\nlike = 'JACKAL'\nsilhouette = 'wedge'
";

#[test]
fn a_console_carries_a_drawing_only_while_it_shows_it() {
    let mut rig = Rig::with(&[
        monarch(),
        ship("K1", "WEDGE", (0, 90_000), "portrait = 'mo'"),
        DRAWN.to_owned(),
    ]);
    assert!(rig.console().art.is_empty());
    rig.stage("DMOVE K1 F0 0 500; IMIT K1 F0 Boo");
    rig.crew("SCREEN");
    let art = rig.console().art;
    assert_eq!(art.silhouette("wedge").unwrap().parts.len(), 1);
    assert_eq!(art.portrait("mo").unwrap().skin, [9]);
}

#[test]
fn each_mistake_and_limit_is_named() {
    let many = |count: usize, entry: &str| {
        String::from_iter((0..count).map(|n| entry.replace('@', &n.to_string())))
    };
    let part = "{ coat = 'hull', discs = [[0, 0, 9]] },";
    for (plot, cause) in [
        ("[[counter]]\nname = 'score'".to_owned(), "every mission has SCORE"),
        ("[[counter]]\nname = 'a'\npoints = 1".to_owned(), "needs a `label`"),
        ("[[counter]]\nname = 'a'\nstart = 1000001".to_owned(), "to 1000000"),
        (many(201, "[[counter]]\nname = 'a@'\n"), "the limit is 200 counters"),
        (many(7, "[[counter]]\nname = 'a@'\nlabel = 'A'\n"), "the limit is 6"),
        ("[[event]]\nname = 'e'\nwhen.count = { name = 'x', at_least = 1 }".to_owned(), "there is no counter X"),
        ("[[event]]\nname = 'e'\nwhen.count.name = 'score'".to_owned(), "give `at_least`"),
        ("[[counter]]\nname = 'a'\n[[event]]\nname = 'e'\nwhen.count = { name = 'a', at_least = 1 }".to_owned(), "no event has COUNT A"),
        ("[[event]]\nname = 'e'\nwhen.chance = 0".to_owned(), "above 0"),
        ("[[event]]\nname = 'e'\nwhen.destroyed = 'K7'\ndo = ['SPAWN TICK K7 RAIDERS F0']".to_owned(), "no event that can fire spawns K7"),
        (many(101, &format!("[[silhouette]]\nname = 's@'\nparts = [{part}]\n")), "the limit is 100 silhouettes"),
        (format!("[[silhouette]]\nname = 's'\nparts = [{}]", part.repeat(41)), "the limit is 40 parts"),
        ("[[silhouette]]\nname = 's'\nparts = [{ coat = 'hull', single = [[0, 0], [99, 99], [1, 0]] }]".to_owned(), "[99, 99] reaches too far"),
        ("[[silhouette]]\nname = 's'\nparts = [{ coat = 'hull', discs = [[nan, 0, 1]] }]".to_owned(), "reaches too far"),
        ("[[silhouette]]\nname = 's'\nparts = [{ coat = 'hull', pair = [[0, 0]] }]".to_owned(), "3 to 40 points"),
        ("[[portrait]]\nname = 'p'\nskin = [16]".to_owned(), "0 to 15"),
        ("[[portrait]]\nname = 'p'\nfeatures = ['monacle']".to_owned(), "did you mean monocle?"),
        (ship("K1", "TICK", (0, 0), "damage = { WRAP = 1 }"), "did you mean WARP?"),
    ] {
        has(&fault(&plot), cause);
    }
}

#[test]
fn a_scenario_cannot_reach_a_file_or_a_window() {
    for effect in [
        "LAYOUT x",
        "TROUBLE /etc/passwd",
        "WINDOW GM",
        "SCENARIO",
        "SNAP a.png TRUTH",
        "AS F0 LAYOUT x",
    ] {
        has(
            &fault(&format!("[[event]]\nname = 'e'\ndo = ['{effect}']")),
            "may only change the universe or speak",
        );
    }
}

#[test]
fn an_effect_may_fetch_marines_without_naming_a_function() {
    let plot = "[[event]]\nname = 'e'\ndo = ['TRANSPORT MARINES 5 FROM F1']".to_owned();
    let text = scenario_text(&[monarch(), ship("F1", "COOK", (50, 0), ""), plot])
        .replace("'classes', ", "'classes', 'gear', ");
    assert_eq!(
        Bridge::vet(&scenario::parse("test", &text).unwrap())
            .unwrap()
            .faults,
        [""; 0]
    );
}
