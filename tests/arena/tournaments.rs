//! Lock step, tournaments, and what the arena keeps.

use std::collections::BTreeSet;

use bridgecrew::contract::Input;
use bridgecrew::contract::scene::{Bracket, Phase};
use bridgecrew::games::arena::{self, Format, Settings, TICKS_A_LIMIT, Tournament};
use bridgecrew::media::display::snapshot;

use super::hall::{Hall, OPEN, refereed};
use crate::text::has;

fn cup(format: Format, bots: &[&str], entrants: usize) -> Settings {
    let tournament = Tournament {
        name: "cup".to_owned(),
        format,
        teams: true,
        matches: 3,
        ..Tournament::default()
    };
    let bots = bots.iter().map(|&name| name.to_owned()).collect();
    Settings {
        bots,
        entrants: Some(entrants),
        grace: 30,
        tournament: Some(tournament),
        ..refereed()
    }
}

fn finish(hall: &mut Hall) -> Bracket {
    for _ in 0..200_000 {
        hall.wait(1);
        if hall.console.contains("wins the tournament") {
            hall.wait(9);
            return hall.contest().bracket.unwrap();
        }
    }
    panic!("no champion:\n{}", hall.console);
}

#[test]
fn each_format_plays_the_right_matches_and_ends_with_a_champion() {
    for count in [2, 3, 5, 8] {
        let names = Vec::from_iter(
            arena::bots(count)
                .iter()
                .zip(1..)
                .map(|(kind, number)| format!("{kind} {number}")),
        );
        let (names, count) = (
            Vec::from_iter(names.iter().map(String::as_str)),
            usize::from(count),
        );
        for (format, matches) in [
            (Format::KnockOut, count - 1),
            (Format::RoundRobin, count * (count - 1) / 2),
            (Format::FreeForAll, 3),
        ] {
            let mut hall = Hall::new(cup(format, &names, count), 0);
            let champion = finish(&mut hall).champion.unwrap();
            let begun = hall
                .console
                .lines()
                .filter(|line| line.ends_with("has begun."));
            let fixtures = BTreeSet::from_iter(begun.map(|line| {
                line.split_once(", ")
                    .filter(|_| format != Format::FreeForAll)
                    .map_or(line, |it| it.1)
            }));
            assert_eq!(fixtures.len(), matches, "{format:?} of {count}");
            if format == Format::KnockOut {
                has(
                    hall.console
                        .lines()
                        .rfind(|line| line.contains("is won by"))
                        .unwrap(),
                    &champion,
                );
            }
            assert!(snapshot(&hall.contest().into(), (640, 480)).is_ok());
        }
    }
}

#[test]
fn a_team_flies_together_and_wins_with_any_of_its_ships() {
    let mut hall = Hall::new(cup(Format::KnockOut, &[], 3), 3);
    for (port, name) in [(0, "Red/Ann"), (1, "red/Bo"), (2, "Cy")] {
        hall.send(port, &format!("RADIO 0 {name}"));
    }
    hall.wait(2);
    has(&hall.console, "Cy against Red has begun");
    hall.blow_up(0);
    assert_eq!(hall.contest().phase, Phase::Running);
    hall.blow_up(2);
    has(&hall.console, "Red wins the tournament");
}

#[test]
fn a_tie_that_is_drawn_three_times_is_decided_all_the_same() {
    let mut hall = Hall::new(
        Settings {
            rounds: 2,
            ..cup(Format::KnockOut, &[], 2)
        },
        2,
    );
    hall.send(0, "RADIO 0 Ann");
    hall.send(1, "RADIO 0 Bo");
    finish(&mut hall);
    assert_eq!(hall.console.matches("is drawn").count(), 3);
}

#[test]
fn a_match_is_held_for_an_entrant_who_restarts_and_the_next_waits_until_the_organiser_insists() {
    let mut hall = Hall::new(cup(Format::FreeForAll, &["Heron"], 2), 1);
    hall.send(0, "RADIO 0 Ann");
    hall.wait(2);
    hall.ask(0, "THRUST 270 100");
    hall.hang_up(0);
    hall.wait(20);
    hall.call(7);
    has(&hall.ask(7, "RADIO 0 ANN"), "OK SHIP 1 X 200 Y 0 VX 100");
    hall.hang_up(7);
    hall.order("END");
    hall.wait(500);
    has(&hall.contest().bracket.unwrap().news, "Waiting for Ann");
    hall.order("RESUME");
    has(&hall.console, "is won by Heron: a walkover");
}

/// Every reply to two programs, of which the second answers only after so many ticks.
fn replies(is_lock_step: bool, delay: u32) -> Vec<(u16, String)> {
    let mut hall = Hall::new(
        Settings {
            is_lock_step,
            rounds: 150,
            ..cup(Format::FreeForAll, &["Stoat", "Badger"], 4)
        },
        2,
    );
    let (mut all, mut due) = (Vec::new(), None);
    hall.send(0, "RADIO 0 Ann");
    hall.send(1, "RADIO 0 Bo");
    while !hall.console.contains("wins the tournament") {
        let command = format!(
            "THRUST {} 9",
            all.iter().filter(|(port, _)| *port == 1).count() * 37 % 360
        );
        due = match due {
            Some(0) => {
                hall.send(1, &command);
                None
            }
            other => other.map(|ticks| ticks - 1),
        };
        for (port, reply) in hall.give(Input::Turn) {
            if port == 0 {
                hall.send(0, "SCAN")
            } else {
                due = Some(delay)
            }
            all.push((port, reply));
        }
    }
    all
}

#[test]
fn the_same_programs_and_seed_give_the_same_matches_at_any_speed_at_which_they_keep_up() {
    let timed = replies(false, 0);
    assert!(timed.len() > 300);
    for delay in [0, 1, TICKS_A_LIMIT] {
        assert_eq!(replies(true, delay), timed, "{delay}");
    }
    assert_ne!(replies(true, TICKS_A_LIMIT + 1), timed);
}

#[test]
fn lock_step_hurries_once_all_have_answered_and_stops_waiting_for_a_silent_program() {
    let mut hall = Hall::new(
        Settings {
            is_lock_step: true,
            ..OPEN
        },
        2,
    );
    hall.send(0, "NULL");
    assert!(!hall.hurries);
    hall.wait(3 * (TICKS_A_LIMIT + 1) - 1);
    assert_eq!(hall.contest().round, 2);
    hall.wait(1);
    hall.send(0, "NULL");
    assert!(hall.hurries);
}

#[cfg(unix)]
#[test]
fn a_tournament_goes_on_after_its_host_is_killed_and_every_match_is_kept() {
    use std::fs;

    use crate::support::{Launch, Screen, eventually};

    let data = tempfile::tempdir().unwrap();
    fs::set_permissions(
        data.path(),
        std::os::unix::fs::PermissionsExt::from_mode(0o777),
    )
    .unwrap();
    let start = |command: &str| {
        let command = format!("{command} --data {}", data.path().display());
        Launch::without_data(&Vec::from_iter(command.split(' '))).piped()
    };
    let host = |more: &str| {
        start(&format!(
            "arena --headless --listen 0 --turn-ms 0 --limit-ms 500 --pause 0 --tournament cup{more}"
        ))
    };
    let results =
        || fs::read_to_string(data.path().join("tournaments/cup/results.toml")).unwrap_or_default();
    let mut first = host(" --format round-robin --bot heron --bot Stoat --entrants 3 --seed 4");
    let mut ship = Screen::connect(&first.address());
    ship.send("RADIO 0 Ann\nFLY \x1b[2J\n")
        .expect("Syntax error");
    drop(ship);
    first.gm.expect("Match 1 is");
    first.gm.expect("Waiting for Ann");
    eventually("a result", || results().contains("[[match]]").then_some(()));
    let logs = || {
        Vec::from_iter((1..=3).filter_map(|n| {
            fs::read_to_string(
                data.path()
                    .join(format!("games/0001/match-000{n}/ship-1.log")),
            )
            .ok()
        }))
        .concat()
    };
    eventually("the log", || {
        logs().contains("missed its slot").then_some(())
    });
    for line in [
        "1 sent RADIO 0 Ann",
        "1 told OK SHIP 1",
        "2 wrong: the commands are",
        "2 told Syntax error",
    ] {
        has(&logs(), line);
    }
    assert!(!logs().contains('\x1b'));
    drop(first);

    assert!(!host(" --format knock-out").wait().success());
    let mut second = host(" --start");
    let mut ship = Screen::connect(&second.address());
    ship.send("RADIO 0 Ann\n");
    assert!(second.wait().success());
    assert_eq!(results().matches("[[match]]").count(), 3);
    has(&results(), "champion = ");
    has(
        &start("replay 1 --list").gm.expect_end(),
        "Mission 1: Match 1,",
    );
    assert!(
        start("replay 2 --mission 1 --turn 5 --snap a.png")
            .wait()
            .success()
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_first_released_results_file_opens() {
    let launch = crate::support::Launch::without_data(&[
        "arena",
        "--headless",
        "--tournament",
        "cup",
        "--data",
        ".",
    ]);
    let folder = launch
        .command
        .get_current_dir()
        .unwrap()
        .join("tournaments/cup");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o777)).unwrap();
    std::fs::write(
        folder.join("results.toml"),
        include_str!("samples/version-1.toml"),
    )
    .unwrap();
    launch.piped().gm.expect("stoat is the champion.");
}
