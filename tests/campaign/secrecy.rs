//! No side's text, and nothing on the projector, depends on anything that the side cannot know.

use bridgecrew::contract::scene::Scene;
use bridgecrew::contract::{Game, SeatId};
use bridgecrew::games::campaign::{self, State};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::campaign::rig::{
    CORSAIRS, PROVING, Rig, SPARE, US, at, has, ours, planet, theirs, units,
};

/// Every report, and orders that name whatever might be out there.
const PROBES: &str = ";STATUS;NEWS;MAP;MAP PLATO;UNITS;COLONIES;STARS PLATO;ENEMY;FIELDS;DESIGNS;WHO;TELL XING;TELL PLATO;TELL MENKENT;\
    ZONE PLATO;ZONE K3;ZONE K9;UNITS K3;FORECAST PLATO;TAX PLATO 5;CODE K3 ABC;AUTO PLATO;BUILD MENKENT MINES 1;FIGHT;SETTLE;MAP K4;\
    SCORE;TREATIES;REPLAY;INTERCEPT F3 K4;TOW F3 K4;INTERCEPT F3 K9";

/// What the enemy may do, all of it far from FLEET.
const PLOTS: [&str; 21] = [
    "MOVE K2 PLATO",
    "MOVE K2 K3 ARISTOTLE",
    "MOVE K3 SCARAB",
    "LAY K2",
    "CODE K2 MDQ",
    "BUILD XING JACKAL",
    "TAX XING 60",
    "CODE XING MFA",
    "WATCH AREA XING SCARAB",
    "WATCH LINE K2 K3",
    "LOAD K3 300 CLANS",
    "LAND K3",
    "STRIKE K2 K3",
    "SCRAP K3",
    "BUILD XING DEFENCES ALL",
    "STOP K2",
    "PATROL K2 PLATO",
    "ESCORT K2 K3",
    "TOW K2 K3",
    "SWEEP K2",
    "TRUCE CORSAIRS",
];

/// FLEET has a battle and a minefield ahead of it, so that it needs the dice too.
fn war(hidden: &str) -> State {
    let field = format!(
        "[[minefield]]\nside = 'RAIDERS'\nat = '{}'\nmines = 2500\n",
        at(0, 200)
    );
    let pieces = [
        ours("MONARCH", &at(0, 0)),
        ours("DRAY DRAY EYE", &at(0, 100)),
        theirs("JACKAL JACKAL", &at(60, 0)),
        theirs("MONARCH DRAY", "XING"),
    ];
    let text = PROVING.replace("capitals = 2", "capitals = 3")
        + CORSAIRS
        + &pieces.concat()
        + &field
        + hidden;
    campaign::parse("test", &text, 3).unwrap()
}

/// All that FLEET's terminal, an idle terminal and the GM's are sent, and all that the projector shows.
fn observed(hidden: &str, plots: &[Vec<&str>]) -> (String, Vec<Scene>) {
    let mut rig = Rig::opened(war(hidden));
    let (mut text, mut scenes) = (String::new(), Vec::new());
    rig.order(&format!(
        "AUTO SOL;MOVE F0 {};MOVE F1 F2 F3 {}",
        at(80, 0),
        at(0, 300)
    ));
    for plot in plots {
        plot.iter().for_each(|order| drop(rig.them(order)));
        text += &rig.type_at(SeatId::CONSOLE, "WHO;TURN");
        text += &(rig.type_at(US, PROBES) + &rig.type_at(SPARE, PROBES));
        scenes.extend(rig.game.scenes());
        scenes.extend(rig.order("SHOW ON").game.scenes());
        rig.order("SHOW OFF");
    }
    (text, scenes)
}

fn hidden_things() -> impl Strategy<Value = String> {
    let things = vec![
        planet("PLATO", "natives = 9000, race = 'avian', fuel = 1"),
        planet("MENKENT", "clans = 7, defences = 200"),
        theirs("MONARCH MONARCH", "SCARAB"),
        theirs("NEST", "SCARAB"),
        units("CORSAIRS", "JACKAL", "SCARAB"),
        "[[minefield]]\nside = 'CORSAIRS'\nat = 'SCARAB'\nmines = 9000\n".to_owned(),
    ];
    proptest::sample::subsequence(things, 0..=6).prop_map(|things| things.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 10, rng_seed: RngSeed::Fixed(12), failure_persistence: None, max_shrink_iters: 20, ..ProptestConfig::default() })]

    #[test]
    fn what_is_hidden_changes_no_text_and_no_picture(hidden in hidden_things(), plots in prop::collection::vec(prop::collection::vec(select(&PLOTS[..]), 0..5), 6)) {
        static PLAIN: std::sync::LazyLock<(String, Vec<Scene>)> = std::sync::LazyLock::new(|| observed("", &vec![Vec::new(); 6]));
        let (text, scenes) = observed(&hidden, &plots);
        let differing = text.lines().zip(PLAIN.0.lines()).find(|(a, b)| a != b);
        prop_assert_eq!(differing, None);
        prop_assert!(text == PLAIN.0 && scenes == PLAIN.1);
    }

    #[test]
    fn no_line_upsets_the_game_or_breaks_the_terminals_rules(lines in prop::collection::vec(line(), 150)) {
        let mut rig = Rig::opened(war(""));
        for line in lines {
            let heard = rig.us(&line) + &rig.us("");
            prop_assert!(heard.lines().all(|row| row.len() < 80 && row.is_ascii()));
            if line.len() % 9 == 0 {
                rig.gm("TURN");
            }
        }
    }
}

/// A command that keeps its side open, with arguments of every kind.
fn line() -> impl Strategy<Value = String> {
    let reference = campaign::reference();
    let names = reference.lines().filter_map(|row| {
        Some(
            row.strip_prefix("| `")?
                .split([' ', '`'])
                .next()?
                .to_owned(),
        )
    });
    let names: Vec<_> = names
        .filter(|name| !["OPEN", "CLOSE", "PASSWORD", "END"].contains(&name.as_str()))
        .collect();
    let units = select(vec!["F0", "F1", "F3", "F4", "F0+", "SOL", "AREA", "+"]);
    let words = select(vec![
        "F1",
        "F2",
        "K0",
        "SOL",
        "PROXIMA",
        "1.1",
        "999999.999999",
        "ALL",
        "0",
        "9",
        "100000",
        "FUEL",
        "CLANS",
        "HYP",
        "JACKAL",
        "tax=9",
        "\u{e9}",
    ]);
    (select(names), units, prop::collection::vec(words, 0..3))
        .prop_map(|(name, unit, words)| format!("{name} {unit} {}", words.join(" ")))
}

#[test]
fn the_comparison_covers_a_battle_and_a_mine_and_would_notice_an_enemy_in_sight() {
    let quiet = vec![Vec::new(); 6];
    let (text, _) = observed("", &quiet);
    has(&text, "Battle at");
    has(&text, "struck a mine");
    assert_ne!(observed(&theirs("DRAY", &at(100, 200)), &quiet).0, text);
}

#[test]
fn the_projector_is_the_same_whatever_any_side_has_or_does() {
    let picture = |seed, orders| {
        let mut rig = Rig::hosting(campaign::load(campaign::SHIPPED, seed).unwrap());
        rig.order(&format!("OPEN;pw;pw;{orders}")).turns(3);
        rig.game.scenes()
    };
    assert_eq!(picture(1, "MOVE F0+ TALLOW"), picture(1, "AUTO ALL"));
}
