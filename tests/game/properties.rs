//! What holds whatever anybody types.

use bridgecrew::contract::{Input, SeatId};
use bridgecrew::games::bridge::{Bridge, reference};
use bridgecrew::starship::scenario;
use bridgecrew::starship::sim::People;
use proptest::prelude::*;
use proptest::sample::select;

use crate::game::rig::{CREW, Rig, monarch, ship, terrain};

const WORDS: &str = "F0 F1 K1 K2 S1 X9 SOL 1.1 500000.500100 ALL LP FP PT1 PT2 WARP DC HELM HULL SR ON \
    OFF UP DOWN FRONT CREW PASS TO FROM GEN LIFE ATTACK ESCORT GOTO PATROL SHADOW RETREAT LOWER RED \
    RESET %1 0 1 5 60 300 3599 999999 4294967295 -450 FULL SPEED COURSE AUTO JACKAL RAIDERS FLEET HOSTILE UNLOCK -5 WON";

/// Lines that do something, with `#` for a ship.
const ORDERS: &str = "SPEED 9,SPEED 80,COURSE 900,COURSE 0,CHARGE ALL,BLOCK # ALL,BFIRE ALL,MLOAD ALL,\
    MLOCK # ALL,MFIRE ALL,ASSIGN DC 5 WARP,ASSIGN WARP 9 HELM,ORDER F1 LOWER,ORDER F1 ATTACK #,\
    ORDER F1 GOTO #,TRANS CREW 5 TO # WARP,TRANS CREW 3 FROM # DC,TRANS PASS 2 FROM # OTHER,\
    SHIELD ALL 900,SHIELD ALL DOWN,SENSOR OFF ALL,SENSOR ON ALL,REPAIR # WARP,RELOAD #,SEND # ID,\
    SEND # STATUS,SCAN GEN #,ANALYSE LIFE # F1,SCAN FUNC K1 #,DETAIL #,DIRECT #,ETA # 5 F0,FROM #,\
    FROM F0 #,THINGS #,THINGS,RECON,INTERCEPT #,ZONE #,VIEW #,TRACK #,TAG #,UNTAG #,MODIFY # 0 9,\
    MODSPEED # 9,ORDER # WAIT,COURSE #,ANALYSE GEN #,STUDY #,AIM WARP,ARC 600,TUNE 8,TUNE 4,DECODE DC,\
    JAM #,DEMAND #,MAYDAY,BRACE FRONT,BOOST PH2,LAY DECOY,LAY MINES,LAY BUOY,MARCH WARP,MARCH # HELM,\
    TRANS MARINES 9 TO # WARP,TRANS MARINES 5 FROM #,REPORT GEAR,HAZARDS";

fn line() -> impl Strategy<Value = String> {
    let names: Vec<_> = reference::command_names().collect();
    let words = prop::collection::vec(select(WORDS.split(' ').collect::<Vec<_>>()), 0..6);
    let orders = select(ORDERS.split(',').collect::<Vec<_>>());
    prop_oneof![
        4 => (orders, select(&["F1", "K1", "S1", "X9"][..])).prop_map(|(order, id)| order.replace('#', id)),
        4 => (select(names), words).prop_map(|(name, words)| format!("{name} {}", words.join(" "))),
        1 => prop::collection::vec(any::<char>(), 0..30).prop_map(String::from_iter),
    ]
}

fn lines() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec(line(), 1..80)
}

/// A small battle, near enough for every order to matter. An odd seed adds gear and terrain.
fn battle(seed: u64, more: &[String]) -> Rig {
    let ships = [
        monarch(),
        ship("F1", "COOK", (200, 0), "passengers = 30"),
        ship("S1", "BASTION", (-200, -200), ""),
        ship("K1", "MONARCH", (0, 900), "mission = 'attack F0'"),
        ship("K2", "WRAITH", (900, 900), "mission = 'wait'"),
    ];
    let rough = [
        terrain("GLOOM", "nebula", (900, 1200), 500),
        terrain("GRIT", "belt", (-600, 400), 400),
    ];
    match seed % 2 {
        0 => Rig::seeded(&[&ships, more].concat(), seed),
        _ => Rig::geared(&[&ships, more, &rough].concat(), seed),
    }
}

fn people(rig: &Rig) -> u32 {
    let ships = rig.game.universe().ships.iter();
    let lost = ships
        .clone()
        .flat_map(|ship| &ship.functions)
        .map(|function| function.casualties);
    let alive = ships.map(|ship| ship.count(People::Crew) + ship.count(People::Passengers));
    alive.chain(lost).sum()
}

proptest! {
    #![proptest_config(crate::seeded::seeded(96))]

    #[test]
    fn no_line_panics_and_all_text_suits_a_dumb_terminal(seed: u64, lines in lines()) {
        let mut rig = battle(seed, &[]);
        for (line, seat) in lines.iter().zip([CREW, SeatId::CONSOLE].into_iter().cycle()) {
            for shown in rig.at(seat, line).lines() {
                prop_assert!(shown.len() <= 79 && shown.bytes().all(|b| matches!(b, b' '..=b'~')));
            }
            rig.console();
        }
    }

    #[test]
    fn energy_and_people_are_conserved(seed: u64, lines in lines()) {
        let mut rig = battle(seed, &[]);
        let everyone = people(&rig);
        for line in lines {
            let before = rig.game.universe().clone();
            rig.feed(Input::Line(CREW, line));
            rig.feed(Input::Turn);
            prop_assert_eq!(people(&rig), everyone);
            let after = rig.game.universe();
            for (old, new) in before.ships.iter().zip(&after.ships) {
                if !old.destroyed && after.turns > before.turns {
                    let ledger = new.ledger;
                    prop_assert_eq!(new.battery + ledger.drawn, old.battery + ledger.stored);
                    prop_assert!(ledger.spent + ledger.stored <= ledger.generated + ledger.drawn);
                    prop_assert!(new.battery <= new.class.engines.battery);
                }
            }
        }
    }

    #[test]
    fn an_unknown_ship_is_no_different_from_one_that_does_not_exist(seed: u64, lines in lines()) {
        let mut without = battle(seed, &[]);
        let mut with = battle(seed, &[ship("X9", "COOK", (90_000, 0), "")]);
        for line in lines {
            prop_assert_eq!(with.crew(&line), without.crew(&line));
            prop_assert_eq!(with.console(), without.console());
        }
    }

    #[test]
    fn no_reply_depends_on_where_an_undetected_ship_has_gone(seed: u64, lines in lines()) {
        let mut pair = [0, 1800].map(|angle| {
            let mut rig = battle(seed, &[ship("X9", "COOK", (90_000, 0), "known = true")]);
            rig.stage(&format!("DMOVE X9 X9 {angle} 50000; SETV X9 COURSE {angle}; SETV X9 FRONT {}", angle / 9));
            rig
        });
        for line in lines {
            prop_assert_eq!(pair[0].crew(&line), pair[1].crew(&line));
            prop_assert_eq!(pair[0].console(), pair[1].console());
        }
    }

    #[test]
    fn nothing_tells_where_in_a_nebula_a_ship_is_hiding(seed: u64, lines in lines()) {
        let mut pair = [0, 900].map(|east| {
            let hidden = [monarch(), ship("X9", "MONARCH", (east, 8000), ""), terrain("GLOOM", "nebula", (0, 8000), 1000)];
            let mut rig = Rig::geared(&hidden, seed);
            rig.stage(&format!("AS X9 LAY MINES; AS X9 LAY DECOY; SETV X9 COURSE {east}"));
            rig
        });
        for line in lines.iter().take(50) {
            prop_assert_eq!(pair[0].crew(line), pair[1].crew(line));
            prop_assert_eq!(pair[0].console(), pair[1].console());
        }
    }

    #[test]
    fn a_game_that_is_written_out_and_read_back_plays_on_alike(seed: u64, lines in lines()) {
        let (mut straight, mut copied) = (battle(seed, &[]), battle(seed, &[]));
        for (index, line) in lines.iter().enumerate() {
            if index % 16 == 8 {
                let mut bytes = Vec::new();
                ciborium::into_writer(&copied.game, &mut bytes).unwrap();
                copied.game = ciborium::from_reader::<Bridge, _>(&bytes[..]).unwrap();
            }
            prop_assert_eq!(copied.crew(line), straight.crew(line));
        }
        prop_assert_eq!(copied.game.universe(), straight.game.universe());
    }

    #[test]
    fn a_mangled_scenario_is_refused_or_plays(at: prop::sample::Index, number in select(&["0", "1", "1000", "-1", "100000", "\"\""][..])) {
        let library = include_str!("../../scenarios/library/classes.toml");
        let text = crate::game::rig::scenario_text(&[monarch(), ship("K1", "WRAITH", (0, 500), "mission = 'attack F0'"), library.to_owned()]);
        let figures: Vec<_> = text.match_indices("= ").map(|(at, _)| at + 2).filter(|&at| text.as_bytes()[at].is_ascii_digit()).collect();
        let start = *at.get(&figures);
        let rest = text[start..].trim_start_matches(|c: char| c.is_ascii_digit());
        match scenario::parse("mangled", &format!("{}{number}{rest}", &text[..start])) {
            Ok(scenario) => drop(Rig::new(scenario, 1).crew(&"CHARGE ALL;MLOAD ALL;SPEED 80;REPORT ENERGY;".repeat(8))),
            Err(error) => prop_assert!(error.to_string().starts_with("mangled:"), "{}", error),
        }
    }
}
