//! Ships arrive when they are said to, and squadrons keep together.

use proptest::collection::vec;
use proptest::prelude::*;

use crate::campaign::rig::{Rig, at, has, lacks, ours, theirs};
use crate::seeded::seeded;
use crate::text::words;

/// The number of turns that follows `before`, whether or not it is only about that many.
#[track_caller]
fn turns_after(text: &str, before: &str) -> u32 {
    let text = words(text).replace("about ", "");
    let rest = text
        .split_once(before)
        .unwrap_or_else(|| panic!("{text}"))
        .1;
    rest.split(' ')
        .next()
        .unwrap()
        .parse()
        .unwrap_or_else(|_| panic!("{text}"))
}

fn place_of(rig: &mut Rig, ship: &str) -> String {
    let report = words(&rig.us(&format!("UNITS {ship}")));
    let place = report.split(" is at ").nth(1).unwrap().split(' ').next();
    place.unwrap().trim_end_matches('.').to_owned()
}

/// Two MONARCHs, of which F0 has been struck so many times, a transport and a hyperdrive scout.
fn fleet(strikes: usize) -> Rig {
    let mut rig = Rig::with(&[
        ours("MONARCH", &at(0, 0)),
        ours("MONARCH DRAY EYE JACKAL", &at(0, -20)),
        theirs(&["MONARCH"; 4].join(" "), &at(0, 140)),
    ]);
    for striker in 0..strikes {
        rig.counter(&format!("STRIKE K{striker} {}", at(0, 0)));
    }
    rig.order("CARRY F2 F4").turns(1);
    rig
}

const PARTIES: [&str; 5] = ["F0+", "F0 F1", "F0 F1 F2 F3", "F2", "F3"];
const FIRST: [&str; 7] = [
    "STATUS",
    "WARP F0 9",
    "WARP F1 6",
    "WARP F2 7",
    "CODE F3 HYP",
    "STRIKE F1 F0",
    "LAY F0",
];

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn ships_arrive_in_the_turn_that_was_announced(
        strikes in 0..=3_usize,
        moves in vec((0..PARTIES.len(), 0..FIRST.len(), vec((-330..60, -200..90), 1..=3)), 5),
    ) {
        let mut rig = fleet(strikes);
        for (party, first, waypoints) in moves {
            let route = Vec::from_iter(waypoints.iter().map(|&(east, north)| at(east, north)));
            let goal = &route[route.len() - 1];
            rig.us(FIRST[first]);
            let reply = rig.us(&format!("MOVE {} {}", PARTIES[party], route.join(" ")));
            let mut due = Vec::new();
            for line in reply.lines().filter(|line| line.contains("will reach")) {
                let ships = line.split(" will").next().unwrap().split(' ');
                due.extend(ships.map(|ship| (ship, turns_after(line, " in "))));
            }
            prop_assert!(!due.is_empty(), "{reply}");
            for turn in 0..=due.iter().map(|due| due.1).max().unwrap().min(20) {
                for &(ship, turns) in due.iter().filter(|due| due.1 >= turn) {
                    let report = rig.us(&format!("UNITS {ship}"));
                    if turns == turn {
                        lacks(&report, "Route:");
                        prop_assert_eq!(&place_of(&mut rig, ship), goal, "{}", reply);
                        continue;
                    }
                    let left = turns_after(&report, &format!("{goal}, in "));
                    prop_assert_eq!(left, turns - turn, "{}{}", reply, report);
                    if ship == "F0" {
                        let status = words(&rig.us("STATUS"));
                        let row = status.split("Warships F0").nth(1).unwrap();
                        prop_assert_eq!(turns_after(row, ", "), left, "{}", status);
                    }
                }
                rig.turns(1);
            }
            rig.order("STOP F0 F1 F2 F3");
        }
    }
}

#[test]
fn a_squadron_goes_at_its_slowest_pace_and_pays_only_for_that() {
    let mut rig = Rig::with(&[ours("MONARCH MONARCH", &at(0, 0))]);
    has(
        &rig.us(&format!("WARP F1 5;MOVE F0+ {}", at(100, 0))),
        "in 4 turns. They keep together, at the pace of F1.",
    );
    rig.turns(1);
    // 8100 * (200 + 800) / 10 * 25 / 81 / 10000
    has(
        &rig.us("UNITS"),
        &format!("F0 MONARCH {} 0% 60 775", at(25, 0)),
    );
    has(&rig.us(&format!("MOVE F0 {}", at(100, 0))), "in 1 turn.");
    rig.turns(1);
    assert_eq!(
        ["F0", "F1"].map(|ship| place_of(&mut rig, ship)),
        [at(100, 0), at(50, 0)]
    );
}

#[test]
fn ships_that_start_apart_each_have_their_own_time() {
    let mut rig = Rig::with(&[ours("MONARCH", &at(0, 0)), ours("MONARCH", &at(-90, 0))]);
    let goal = at(80, 0);
    has(
        &rig.us(&format!("MOVE F0 F1 {goal}")),
        &format!("F0 will reach {goal} in 1 turn. F1 will reach {goal} in 3 turns."),
    );
}

#[test]
fn a_mine_that_stops_one_ship_stops_its_squadron() {
    let field = format!(
        "[[minefield]]\nside = 'RAIDERS'\nat = '{}'\nmines = 22500\n",
        at(0, 0)
    );
    let mut rig = Rig::with(&[ours("DRAY DRAY DRAY", &at(-140, 0)), field]);
    rig.order(&format!("MOVE F0 F1 F2 {}", at(140, 0)));
    let news: String = (0..3).map(|_| rig.turns(1)).collect();
    has(&news, "with the rest of the squadron");
    assert_eq!(rig.us("UNITS").matches(" to ").count(), 0);
}

#[test]
fn no_arrival_is_promised_inside_a_charted_obstruction() {
    let rock = format!("[[obstruction]]\nat = '{}'\nradius = 20\n", at(100, 0));
    let mut rig = Rig::with(&[ours("MONARCH", &at(0, 0)), rock]);
    let reply = rig.us(&format!("MOVE F0 {};STATUS", at(100, 0)));
    has(&reply, "F0 will be stopped short of");
    has(&reply, "blocked from");
    has(&rig.turns(1), "F0 stopped short of an obstruction");
}

#[test]
fn a_target_is_as_far_off_as_the_move_to_it() {
    let mut rig = Rig::with(&[ours("MONARCH JACKAL", &at(0, 0))]);
    let status = words(&rig.us("WARP F1 7;STATUS"));
    let row = status.split("XING (RAIDERS)").nth(1).unwrap();
    assert_eq!(
        turns_after(row, ", "),
        turns_after(&rig.us("MOVE F0+ XING"), " in ")
    );
}
