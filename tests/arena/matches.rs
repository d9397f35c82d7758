//! Slots, entries and results, with the arena driven as the host drives it.

use bridgecrew::contract::scene::{Phase, Status};
use bridgecrew::contract::{Game, Input, SeatId, SeatPlan};
use bridgecrew::games::arena::{self, Settings};

use super::hall::{Hall, OPEN, refereed};

#[test]
fn each_ship_has_one_slot_a_round_in_order_and_only_a_command_is_answered() {
    let mut hall = Hall::new(OPEN, 3);
    hall.send(2, "RADIO 1 late");
    hall.send(0, "NULL");
    let replies = hall.give(Input::Turn);
    assert!(matches!(&replies[..], [(0, first), (2, _)] if first.ends_with("NEAR 0")));
    assert_eq!(hall.give(Input::Turn), []);
    assert!(hall.ask(0, "NULL").ends_with("RADIO 3 late"));
}

#[test]
fn a_ship_coasts_through_silence_and_through_a_syntax_error() {
    let mut hall = Hall::new(OPEN, 1);
    hall.ask(0, "THRUST 180 10");
    hall.wait(2);
    assert_eq!(hall.ask(0, "THRUST 180 501"), "Syntax error in command");
    assert!(
        hall.ask(0, "NULL")
            .contains("X 0 Y 50 VX 0 VY 10 FUEL 99990")
    );
}

#[test]
fn the_organiser_hears_why_a_ships_first_bad_command_was_bad() {
    let mut hall = Hall::new(OPEN, 1);
    hall.ask(0, "SHIELD 101");
    hall.ask(0, "WARP");
    hall.assert_told(
        "1 Unnamed sent \"SHIELD 101\": the strength must be a whole number from 0 to 100.",
    );
    assert!(!hall.console.contains("WARP"));
}

#[test]
fn a_dead_ship_is_told_so_whatever_it_sends() {
    let mut hall = Hall::new(OPEN, 3);
    hall.blow_up(0);
    assert_eq!(hall.ask(0, "nonsense"), "You are dead");
}

#[test]
fn commands_wait_in_the_lobby_and_while_frozen() {
    let mut hall = Hall::new(refereed(), 2);
    assert_eq!(hall.ask(0, "RADIO 0 A name that is much too long"), "");
    assert_eq!(hall.contest().standings[0].name, "A name that is m");
    hall.order("resume");
    assert_eq!(hall.give(Input::Turn).len(), 1);
    hall.order("FREEZE");
    assert_eq!(hall.ask(0, "NULL"), "");
    hall.order("RESUME");
    assert_eq!((hall.give(Input::Turn).len(), hall.contest().round), (1, 2));
}

#[test]
fn the_last_ship_flying_wins_and_then_all_get_new_ships() {
    let mut hall = Hall::new(OPEN, 2);
    hall.blow_up(0);
    hall.assert_told("Match 1 is won by 2 Unnamed: the last ship flying.");
    hall.blow_up(1);
    assert_eq!(hall.statuses(), [Status::Flying, Status::Dead]);
    hall.wait(4);
    assert!(hall.ask(0, "NULL").contains("FUEL 100000 HP 300"));
    let wins = hall
        .contest()
        .standings
        .iter()
        .map(|ship| ship.wins)
        .collect::<Vec<_>>();
    assert_eq!((hall.contest().number, wins), (2, vec![0, 1]));
}

#[test]
fn at_the_limit_the_best_ship_wins_or_equals_draw() {
    for (command, result) in [
        ("BOMB 0 0 1", "is won by 2 Unnamed: ahead on points."),
        ("SCAN", "is won by 2 Unnamed: ahead on points."),
        ("NULL", "is drawn: the leaders are level."),
    ] {
        let mut hall = Hall::new(Settings { rounds: 10, ..OPEN }, 2);
        hall.ask(0, command);
        hall.wait(8);
        assert_eq!(hall.arena.contest().phase, Phase::Running);
        hall.wait(1);
        hall.assert_told(result);
    }
}

#[test]
fn damage_done_counts_for_more_than_hiding_unhurt() {
    let mut hall = Hall::new(
        Settings {
            bots: arena::bots(2),
            ..OPEN
        },
        1,
    );
    while hall.contest().standings.iter().all(|ship| ship.damage == 0) {
        hall.wait(1);
    }
    hall.order("END");
    hall.assert_told("Match 1 is won by 10");
}

#[test]
fn a_lone_ship_may_practise_for_ever() {
    let mut hall = Hall::new(Settings { rounds: 10, ..OPEN }, 1);
    hall.wait(50);
    assert_eq!((hall.contest().number, hall.contest().round), (1, 0));
}

#[test]
fn a_refereed_match_closes_at_its_first_kill_and_the_next_waits_for_resume() {
    let mut hall = Hall::new(refereed(), 2);
    hall.order("RESUME");
    hall.call(2);
    hall.blow_up(0);
    hall.call(3);
    assert_eq!(hall.ask(3, "NULL"), "");
    hall.order("END");
    hall.wait(50);
    assert_eq!(
        hall.statuses(),
        [Status::Flying, Status::Flying, Status::Dead, Status::Ready]
    );
    hall.order("RESUME");
    assert!(hall.give(Input::Turn)[0].1.starts_with("OK SHIP 4 "));
}

#[test]
fn a_program_that_hangs_up_leaves_its_ship_adrift_for_that_match_only() {
    let mut hall = Hall::new(OPEN, 1);
    hall.hang_up(0);
    hall.call(0);
    assert!(hall.ask(0, "NULL").starts_with("OK SHIP 2 "));
    assert_eq!(hall.statuses(), [Status::Adrift, Status::Flying]);
    hall.order("END");
    hall.order("RESUME");
    assert_eq!(hall.statuses(), [Status::Flying]);
}

#[test]
fn calling_again_and_again_cannot_fill_the_universe() {
    let mut hall = Hall::new(OPEN, 0);
    for _ in 0..300 {
        hall.call(0);
        hall.ask(0, "BOMB 0 500 1");
        hall.hang_up(0);
    }
    assert_eq!(hall.contest().standings.len(), 64);
}

#[test]
fn a_serial_port_has_no_ship_until_it_speaks() {
    let mut hall = Hall::new(OPEN, 0);
    for port in 0..2 {
        hall.give(Input::Seated(SeatId::Port(port), SeatPlan::default()));
    }
    assert!(hall.ask(1, "SCAN").starts_with("OK SHIP 2 "));
    assert_eq!(hall.statuses(), [Status::Flying, Status::Unheard]);
}

#[test]
fn bots_fight_to_a_finish_and_a_seed_decides_it() {
    let play = |seed, bots| {
        let mut hall = Hall::new(
            Settings {
                seed,
                bots: arena::bots(bots),
                matches: Some(1),
                ..OPEN
            },
            0,
        );
        while !hall.closed {
            hall.wait(1);
        }
        hall.assert_told("the last ship flying");
        hall.console
    };
    for seed in 0..20 {
        assert_eq!(play(seed, 2 + seed as u16), play(seed, 2 + seed as u16));
    }
    assert_ne!(play(1, 6), play(2, 6));
}

#[test]
fn the_organisers_mistakes_are_named() {
    let mut hall = Hall::new(refereed(), 0);
    for (line, answer) in [
        (
            "COLOUR",
            "COLOUR needs a scheme from 0 to 4. Usage: COLOUR scheme",
        ),
        ("colo 5", "5 is not a scheme from 0 to 4."),
        ("QUIT now", "QUIT has no use for now."),
        ("TRACK 9", "No ship 9 is flying."),
        ("END", "No match is being played."),
        ("FIRE", "The arena has no command FIRE."),
    ] {
        hall.order(line);
        hall.assert_told(answer);
    }
}

#[test]
fn the_organiser_picks_the_colours_and_the_ship_to_watch() {
    let mut hall = Hall::new(
        Settings {
            bots: arena::bots(20),
            ..OPEN
        },
        1,
    );
    hall.order("COLOUR 3");
    hall.order("TRACK 1");
    hall.wait(5);
    let (scene, contest) = (hall.arena.contest(), hall.contest());
    let (ship, centre) = (contest.fighters[0].at.to, scene.centre.to);
    assert!((ship.x - centre.x).hypot(ship.y - centre.y) < contest.scale.1);
    assert_eq!(scene.colour, 3);
}

/// A hall in which port 1, named Valiant, has won the first match.
fn won_by_valiant(settings: Settings) -> Hall {
    let mut hall = Hall::new(settings, 2);
    hall.order("RESUME");
    hall.ask(1, "RADIO 0 Valiant");
    hall.blow_up(0);
    hall
}

impl Hall {
    fn wins(&self, name: &str) -> Vec<u32> {
        let standings = self.contest().standings;
        let named = standings.iter().filter(|ship| ship.name == name);
        named.map(|ship| ship.wins).collect()
    }

    fn call_as(&mut self, port: u16, name: &str) {
        self.call(port);
        self.ask(port, &format!("RADIO 0 {name}"));
    }
}

#[test]
fn wins_are_kept_for_a_program_that_calls_again_under_its_name() {
    for hangs_up_first in [true, false] {
        let mut hall = won_by_valiant(refereed());
        if hangs_up_first {
            hall.hang_up(1);
            hall.order("RESUME");
            hall.call_as(2, "VALIANT");
        } else {
            hall.call_as(2, "VALIANT");
            hall.hang_up(1);
            hall.order("RESUME");
        }
        assert_eq!(hall.wins("VALIANT"), [1]);
        hall.blow_up(0);
        assert_eq!(hall.wins("VALIANT"), [2]);
        hall.order("SCORE");
        hall.assert_told("VALIANT             2");
        assert!(!hall.console.contains("gone"), "{}", hall.console);
    }
}

#[test]
fn nobody_else_gets_an_absent_winners_wins() {
    let mut hall = won_by_valiant(refereed());
    hall.ask(0, "RADIO 0 Valiant");
    hall.hang_up(1);
    hall.call_as(2, "Valiant");
    hall.ask(2, "RADIO 0 Magpie");
    hall.order("RESUME");
    assert_eq!(
        (hall.wins("Valiant"), hall.wins("Magpie")),
        (vec![0], vec![0])
    );
    hall.order("QUIT");
    hall.assert_told("    1 gone Valiant             1");
}

#[test]
fn a_series_closes_with_its_table_in_order_of_wins() {
    let settings = Settings {
        seed: 2,
        bots: arena::bots(6),
        matches: Some(20),
        ..OPEN
    };
    let mut hall = Hall::new(settings, 0);
    while !hall.closed {
        hall.wait(1);
    }
    let standings = hall.contest().standings;
    assert!(standings.is_sorted_by(|a, b| a.wins >= b.wins));
    let table = hall.console.rsplit("WINS\n").next().unwrap();
    assert_eq!(table.lines().count(), 6);
    for (row, ship) in table.lines().zip(&standings) {
        let won = hall
            .console
            .matches(&format!("is won by {} ", ship.number))
            .count();
        assert!(
            row.ends_with(&format!("{:<16} {:>4}", ship.name, won)),
            "{table}"
        );
    }
    hall.assert_told(&format!("{} takes the series", standings[0].name));
}

#[test]
fn a_program_that_keeps_calling_cannot_fill_the_news() {
    let mut hall = Hall::new(OPEN, 0);
    for _ in 0..100 {
        hall.call(0);
        hall.hang_up(0);
    }
    hall.assert_told("No more callers are announced");
    assert_eq!(hall.console.lines().count(), 17);
}

#[test]
fn a_caller_is_silent_until_its_first_command() {
    let mut hall = Hall::new(refereed(), 2);
    hall.send(1, "NULL");
    let silent = [0, 1].map(|port| hall.arena.is_guest(SeatId::Port(port)));
    assert_eq!(silent, [true, false]);
}
