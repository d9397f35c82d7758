//! A panel on each kind of screen, read through an emulator.

use bridgecrew::contract::panel::{Ink, Panel};
use bridgecrew::contract::{Station, Tone};
use bridgecrew::serial::terminal::Event;
use proptest::prelude::*;

use super::battle::{battle, frames};
use super::desk::Desk;
use super::glass::{Glass, MODELS};
use super::wire;
use crate::seeded::seeded;

const INKS: [Ink; 5] = [Ink::Plain, Ink::Label, Ink::Good, Ink::Caution, Ink::Danger];

#[derive(Clone, Debug)]
enum Step {
    Write {
        row: usize,
        column: usize,
        text: String,
        ink: usize,
        is_solid: bool,
    },
    Blank,
    Type(String),
    Say(Tone, String),
    /// So many bytes cross the wire.
    Send(usize),
    /// So many are lost.
    Drop(usize),
    Reset,
    Wipe,
    Off,
}

fn step() -> impl Strategy<Value = Step> {
    let tones = prop::sample::select(vec![Tone::Reply, Tone::Notice, Tone::Alarm]);
    prop_oneof![
        8 => (0..Panel::ROWS, 0..79_usize, "[a-zA-Z0-9#%\\[=\x1b\x1a ]{1,40}", 0..INKS.len(), any::<bool>())
            .prop_map(|(row, column, text, ink, is_solid)| Step::Write { row, column, text, ink, is_solid }),
        1 => Just(Step::Blank),
        4 => "[a-z \r\x08\x15\t\x03\x0c]{1,50}".prop_map(Step::Type),
        4 => (tones, "([a-z\x1b\\[ ]{0,90}\n){1,15}").prop_map(|(tone, text)| Step::Say(tone, text)),
        10 => (1..300_usize).prop_map(Step::Send),
        1 => (1..9_usize).prop_map(Step::Drop),
        1 => prop_oneof![Just(Step::Reset), Just(Step::Wipe), Just(Step::Off)],
    ]
}

/// The panel as a model's `Glass::rows` should give it.
fn expected(panel: &Panel, model: &str) -> Vec<String> {
    let has_reverse = matches!(model, "vt100" | "ansi" | "wyse50");
    let rows = panel.rows().map(|row| {
        let cells = row.iter().map(|cell| match cell.character {
            b' ' if cell.is_solid && has_reverse => '#',
            other => char::from(other),
        });
        String::from_iter(cells).trim_end().to_owned()
    });
    rows.collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_screen_equals_the_panel_whatever_was_typed_or_dropped(model in prop::sample::select(&MODELS[..]), steps in prop::collection::vec(step(), 0..60)) {
        let columns = if model == "minitel" { 39 } else { 79 };
        let (mut desk, mut glass, mut panel) = (Desk::new(model), Glass::new(model), Panel::new(columns, Panel::ROWS));
        let mut is_spoilt = false;
        desk.show(&panel);
        for step in steps {
            match step {
                Step::Write { row, column, text, ink, is_solid } => {
                    panel.write(row, column, &text, INKS[ink], is_solid);
                    desk.show(&panel);
                }
                Step::Blank => panel = Panel::new(columns, Panel::ROWS),
                Step::Type(keys) => _ = desk.type_in(keys),
                Step::Say(tone, text) => _ = desk.say(tone, &text),
                Step::Send(count) => glass.receive(&desk.take(count)),
                Step::Drop(count) => is_spoilt |= !desk.take(count).is_empty(),
                Step::Reset => desk.terminal.restart(),
                Step::Wipe => desk.terminal.wipe(),
                Step::Off => desk.terminal.set_panel(None),
            }
        }
        desk.show(&panel);
        // Enough to get past every pause.
        for _ in 0..70 {
            glass.receive(&desk.press("\x03").output());
        }
        if is_spoilt {
            desk.press(if model == "minitel" { "\x13C" } else { "\x0c" });
        }
        glass.receive(&desk.say(Tone::Notice, "News").output());
        glass.receive(&desk.type_in("WHO").output());

        let (rows, (row, column)) = (glass.rows(), glass.screen().cursor_position());
        prop_assert_eq!(&rows[..Panel::ROWS], expected(&panel, model));
        prop_assert_eq!(&rows[Panel::ROWS], &"-".repeat(columns));
        let text = &rows[Panel::ROWS + 1..];
        let row = usize::from(row) - Panel::ROWS - 1;
        prop_assert_eq!([&text[(row + text.len() - 1) % text.len()], &text[row]], ["* News", "0> WHO"]);
        prop_assert_eq!((column, text.get(row + 1).map_or("", String::as_str)), (6, ""));
    }
}

fn helm() -> Vec<Panel> {
    frames(&battle(3), Station::Helm, 3)
        .into_iter()
        .map(|frame| frame.0)
        .collect()
}

#[test]
fn text_scrolls_below_in_order_and_a_report_is_shown_whole() {
    for model in MODELS {
        let (mut desk, mut glass) = (Desk::new(model), Glass::new(model));
        desk.show(&helm()[0]);
        for last in 0..30 {
            let report =
                Vec::from_iter((0..=last % 12).map(|row| format!("report {last} row {row}")));
            glass.receive(&desk.say(Tone::Reply, &report.join("\n")).output());
            let (mut text, cursor) = (
                glass.rows().split_off(Panel::ROWS + 1),
                glass.screen().cursor_position().0,
            );
            // Where the text cannot scroll, the oldest row is the one under the cursor.
            text.rotate_left(usize::from(cursor) - Panel::ROWS);
            assert!(
                text.ends_with(&[report, vec!["0>".to_owned()]].concat()),
                "{model}: {text:#?}"
            );
            let numbers = text
                .iter()
                .filter_map(|row| row.split(' ').nth(1)?.parse::<usize>().ok());
            assert!(numbers.is_sorted(), "{model}: {text:#?}");
        }
    }
}

#[test]
fn only_changes_are_sent_and_the_newest_picture_wins() {
    let [first, second, third] = &helm()[..] else {
        panic!()
    };
    let sent = |pictures: &[&Panel]| {
        let mut desk = Desk::new("vt100");
        desk.show(first).output();
        pictures.iter().for_each(|picture| _ = desk.show(picture));
        desk.output()
    };
    assert_eq!(sent(&[first]), b"");
    assert_eq!(sent(&[second, third]), sent(&[third]));
    assert!(sent(&[second]).len() * 3 < Desk::new("vt100").show(second).output().len());
}

#[test]
fn an_echo_overtakes_the_panel() {
    for model in MODELS {
        let mut desk = Desk::new(model);
        desk.show(&helm()[0]).take(200);
        let next = desk.press("@").take(24);
        assert!(next.contains(&b'@'), "{model}: {next:?}");
    }
}

#[test]
fn colour_goes_only_where_there_is_any_and_off_gives_the_screen_back() {
    for (model, has_colour) in [("ansi", true), ("vt100", false)] {
        let (mut desk, mut glass) = (Desk::new(model), Glass::new(model));
        glass.receive(&desk.say(Tone::Reply, "Hello").show(&helm()[0]).output());
        assert_eq!(
            glass.screen().cell(1, 0).unwrap().fgcolor() == vt100::Color::Idx(6),
            has_colour
        );
        assert_eq!(desk.press("\t").events, [Event::NextPage]);

        desk.terminal.set_panel(None);
        glass.receive(&desk.say(Tone::Reply, &"row\n".repeat(23)).output());
        assert_eq!(glass.rows().concat(), "row".repeat(23) + "0>");
    }
}

#[test]
fn at_2400_baud_every_panel_is_current_within_its_turn() {
    for (model, station) in [
        ("vt100", Station::Helm),
        ("wyse50", Station::Beam),
        ("ansi", Station::Eng),
    ] {
        let lags = wire::lags(model, &frames(&battle(3), station, 12), 2400);
        assert!(
            lags.iter().all(|&lag| lag <= wire::TURN),
            "{model} {station}: {lags:?}"
        );
    }
}
