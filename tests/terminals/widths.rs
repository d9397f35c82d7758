//! Every report of the three games, on narrow screens.

use std::collections::BTreeSet;

use bridgecrew::contract::{Game, Input, Message, Output, SeatId, SeatPlan};
use bridgecrew::games::arena::{Arena, Settings};
use bridgecrew::games::campaign;

use super::battle::battle;
use crate::campaign::rig::{Rig, US};

const BRIDGE: &str = "REPORT BEAM;REPORT CLOAKING;REPORT COMPUTER;REPORT CREW;REPORT CROSSSECTION;REPORT DC;REPORT ENERGY;\
    REPORT ENGINES;REPORT FUNCTIONS;REPORT GEAR;REPORT MISSILE;REPORT OBJECTIVES;REPORT PEOPLE;REPORT SECURITY;REPORT SENSOR;\
    REPORT SHIELDS;REPORT SHIP;REPORT TRANSPORTER;FUNCTION WARP;RECON;THINGS;SYSTEMS;HAZARDS;QUEUE;SCAN GEN;SCAN LIFE;SCAN FUNC;\
    SCAN BEAM;DETAIL K2;HELP;HELP REPORT;HELP HELM;HELP TERM;COMBAT;MAP;INSPECT K2;WHY K2;CAPTAIN;RELATION;SETP;EVENT;DEBRIEF";
const CAMPAIGN: &str = "STATUS;SCORE;MAP;UNITS;COLONIES;STARS;TELL SOL;ENEMY;DESIGNS;WHO;HELP";
const ARENA: &str = "SCORE;HELP";

/// The replies to some commands, parted by `;`.
fn replies(
    game: &mut impl Game,
    seat: SeatId,
    commands: &'static str,
) -> Vec<(&'static str, Message)> {
    let reply = |command: &'static str| {
        let mut outputs = game
            .handle(Input::Line(seat, command.to_owned()))
            .into_iter();
        let message = outputs.find_map(|output| match output {
            Output::Say(to, message) if to == seat => Some(message),
            _ => None,
        });
        (command, message.expect(command))
    };
    commands.split(';').map(reply).collect()
}

fn every_report() -> Vec<(&'static str, Message)> {
    let mut bridge = battle(3);
    let mut arena = Arena::new(Settings {
        seed: 1,
        bots: bridgecrew::games::arena::bots(2),
        rounds: 10,
        open: true,
        pause: 0,
        ..Settings::default()
    });
    let console = || Input::Seated(SeatId::CONSOLE, SeatPlan::default());
    bridge.handle(console());
    arena.handle(console());

    let mut state = campaign::load(campaign::SHIPPED, 1).unwrap();
    state.deal_sides(&["FLEET".to_owned()]).unwrap();
    let mut war = Rig::hosting(state);
    war.type_at(US, "OPEN;fish4;fish4");
    [
        replies(&mut bridge, SeatId::CONSOLE, BRIDGE),
        replies(&mut war.game, US, CAMPAIGN),
        replies(&mut arena, SeatId::CONSOLE, ARENA),
    ]
    .concat()
}

#[test]
fn every_report_fits_and_loses_no_word() {
    let words = |lines: Vec<String>| {
        BTreeSet::from_iter(lines.join(" ").split_whitespace().map(str::to_owned))
    };
    for (command, message) in every_report() {
        assert!(
            !message.lines()[0].starts_with("? "),
            "{command}: {message:?}"
        );
        for columns in [20, 39, 40, 64, 72] {
            let lines = message.lines_in(columns);
            assert!(
                lines.iter().all(|line| line.len() <= columns),
                "{command} in {columns}"
            );
            // A map is drawn afresh, STATUS keeps to one screen, and a heading may go with its column.
            if columns > 20 && !["MAP", "STATUS"].contains(&command) {
                let lost = &words(message.lines()[1..].to_vec()) - &words(lines);
                assert!(lost.is_empty(), "{command} in {columns} loses {lost:?}");
            }
        }
    }
}

#[test]
fn how_they_read() {
    let reports = every_report();
    for columns in [39, 64] {
        let changed = reports
            .iter()
            .filter(|(_, message)| message.lines_in(columns) != message.lines());
        let shown = changed.map(|(command, message)| {
            format!("> {command}\n{}\n", message.lines_in(columns).join("\n"))
        });
        insta::assert_snapshot!(format!("in_{columns}_columns"), shown.collect::<String>());
    }
}
