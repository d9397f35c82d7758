//! The shipped missions, played one after another as a tour.

use std::collections::BTreeSet;

use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::store::Saveable;

use super::shipped::{load, missions, plans};
use super::table::{CREW, Table};
use super::typist;
use crate::text::{has, words};

fn new_tour() -> Table {
    let mut game = Bridge::new(load("training"), 1, Start::Lobby);
    game.begin_tour("test");
    let mut table = Table::of(game);
    table.at(CREW, "ME Ann; ROLL; ROLL CAPTAIN Bo");
    table
}

/// The names in NEXT's list.
fn offers(table: &mut Table) -> Vec<String> {
    let listed = table.at(CREW, "NEXT");
    let rows = listed
        .lines()
        .filter(|line| line.starts_with(|first: char| first.is_ascii_digit()));
    rows.filter_map(|line| Some(line.split(' ').nth(1)?.to_owned()))
        .collect()
}

/// The tour as it sets out on a mission.
fn setting_out(table: &Table, name: &str, seed: u64) -> Table {
    let mut game = table.game.clone();
    game.give_way(Bridge::new(load(name), seed, Start::Lobby), "");
    let mut table = Table::of(game);
    table.gm("RESUME");
    table.said.clear();
    table
}

/// Wins a mission by its walkthrough, with the first seed that allows it, and then pays the yard for what is needed.
fn win(table: &Table, name: &str) -> Table {
    let played = (1..=12).find_map(|seed| {
        let mut table = setting_out(table, name, seed);
        typist::play(&mut table, &plans(name)[0].1).then_some(table)
    });
    let mut table = played.unwrap_or_else(|| panic!("{name} cannot be won on this tour"));
    table.at(CREW, "REFIT REPAIRS; REFIT HANDS; REFIT STORES");
    table
}

#[test]
fn walkthroughs_win_a_whole_tour_by_three_routes_with_the_ship_as_each_leaves_it() {
    for route in 0..3 {
        let (mut table, mut played) = (new_tour(), 0);
        loop {
            let mut offered = offers(&mut table);
            offered.retain(|name| !["patrol", "regatta", "auction"].contains(&name.as_str()));
            let Some(name) = offered.get((route * 2 + played * route) % offered.len().max(1))
            else {
                break;
            };
            (table, played) = (win(&table, name), played + 1);
        }
        assert_eq!(played, 8);
        has(&table.at(CREW, "ROSTER"), "8 missions");
        has(
            &std::fs::read_to_string(table.path("records/test.txt")).unwrap(),
            "The end",
        );
    }
}

#[test]
fn every_story_is_offered_on_some_route_and_there_are_five_ends() {
    let (mut seen, mut ends) = (BTreeSet::new(), BTreeSet::new());
    for route in 0..12_usize {
        let mut table = new_tour();
        for played in 0.. {
            let offered = offers(&mut table);
            seen.extend(offered.clone());
            let stories = Vec::from_iter(offered.iter().filter(|name| *name != "patrol"));
            let Some(name) = stories.get((route + played) % stories.len().max(1)) else {
                break;
            };
            table = setting_out(&table, name, 1);
            table.gm("COUNT TARSK 2; COUNT OSSUAN 2; COUNT PORTS 2; COUNT CONCORD 2");
            table.gm(if route == 0 {
                "END LOST Oh dear"
            } else {
                "END WON Good"
            });
        }
        ends.insert(
            words(&table.at(CREW, "TOUR"))
                .split_once("The end")
                .unwrap()
                .1[..30]
                .to_owned(),
        );
    }
    let stories = missions().filter(|name| !super::EXERCISES.contains(name));
    assert_eq!(seen, stories.map(str::to_owned).collect());
    assert_eq!((seen.len(), ends.len()), (21, 5));
}

#[test]
fn every_flag_that_a_mission_remembers_is_set_by_one_and_read_by_another() {
    let plots = Vec::from_iter(missions().map(|name| load(name).story.plot));
    let flags: BTreeSet<_> = plots
        .iter()
        .flat_map(|plot| {
            plot.remembers
                .flags
                .iter()
                .chain(plot.endings.iter().flat_map(|it| &it.remember))
        })
        .collect();
    for flag in flags {
        let sets = plots.iter().filter(|plot| {
            let mut effects = plot.events.iter().flat_map(|event| &event.effects);
            plot.endings.iter().any(|it| it.remember.contains(flag))
                || effects.any(|it| it.value == format!("FLAG {flag} ON"))
        });
        let reads = plots.iter().filter(|plot| {
            plot.remembers.flags.contains(flag)
                && format!("{:?}", plot).contains(&format!("Flag({flag:?})"))
        });
        assert!(sets.count() > 0 && reads.count() > 0, "{flag}");
    }
}
