//! The panes that report on the evening: the clock, the desk, and the right column.

use super::Board;
use super::sheet::{Action, FRAME, LINE, Row, Sheet};
use crate::contract::scene::{Overview, Phase, Piece, minutes};
use crate::media::display::paint::{Align, Ink, Rect, Type};
use crate::media::display::widgets::{bar, health, share, well};

/// The height of a ship's hull and shields.
pub(super) const HEALTH: f64 = 2.0 * LINE;

pub(super) fn draw_health(sheet: &mut Sheet, mut area: Rect, ship: &Piece) {
    let (mut row, hull) = (area.cut_top(LINE), f64::from(ship.hull) / 100.0);
    sheet.write(
        row.cut_left(80.0),
        &format!("Hull {}%", ship.hull),
        health(hull),
    );
    bar(sheet.canvas, row.inset(0.0, 3.0), hull, health(hull));
    for (mut cell, (face, shield)) in area
        .cut_top(LINE)
        .cells(4, 1, LINE)
        .zip(["F", "R", "B", "L"].into_iter().zip(ship.shields))
    {
        let strength = share(shield.strength);
        sheet.write(
            cell.cut_left(9.0),
            face,
            if shield.up { Ink::WHITE } else { Ink::RED },
        );
        bar(
            sheet.canvas,
            cell.inset(2.0, 3.0),
            strength,
            if shield.up {
                health(strength)
            } else {
                Ink::SLATE
            },
        );
    }
}

pub(super) fn draw_evening(sheet: &mut Sheet, mut area: Rect, overview: &Overview) {
    for ship in overview.ships.iter().filter(|ship| ship.is_manned) {
        let mut floor = sheet.pane(
            area.cut_top(FRAME + HEALTH + LINE),
            &format!("{} {}", ship.id, ship.title),
        );
        draw_health(sheet, floor.cut_top(HEALTH), ship);
        match &ship.troubles[..] {
            [] => sheet.write(floor, "In no trouble", Ink::SILVER),
            troubles => sheet.write(floor, &troubles.join(", "), Ink::RED),
        }
    }
    let officers = overview.officers.iter().map(|officer| {
        let row = Row::new(
            minutes(officer.idle_seconds),
            format!("{} {}", officer.who, officer.stations.join(" ")),
            if officer.is_idle {
                Ink::YELLOW
            } else {
                Ink::SILVER
            },
        );
        row.doing(
            Action::Begin(format!(
                "TROUBLE {}",
                officer.stations.first().map_or("", String::as_str)
            )),
            "Enter then gives this officer work",
        )
    });
    let height = (FRAME + LINE * overview.officers.len().max(1) as f64).min(area.h / 4.0);
    sheet.list(
        area.cut_top(height),
        "SINCE THEIR LAST COMMAND",
        (6, 1),
        &Vec::from_iter(officers),
    );
    let plot = overview.plot.iter().map(|(mark, text)| {
        let ink = match mark.as_str() {
            "Open" => Ink::WHITE,
            "Done" => Ink::GREEN,
            "Failed" => Ink::RED,
            time if time.contains(':') => Ink::YELLOW,
            _ => Ink::CYAN,
        };
        Row::new(mark, text, ink)
    });
    let third = (area.h / 3.0).floor();
    sheet.list(
        area.cut_top(third),
        "OBJECTIVES",
        (7, 2),
        &Vec::from_iter(plot),
    );
    let mut events: Vec<_> = overview.events.iter().collect();
    events.sort_by_key(|[_, due, _]| (due != "by hand", due != "answer", !due.contains(':')));
    let events = events.into_iter().map(|[name, due, gist]| {
        Row::new(
            due,
            name,
            if due == "waiting" {
                Ink::SILVER
            } else {
                Ink::WHITE
            },
        )
        .doing(Action::Send(format!("EVENT {name}")), gist)
    });
    sheet.list(
        area.cut_top(third - LINE),
        "EVENTS",
        (8, 1),
        &Vec::from_iter(events),
    );
    let inbox = overview.inbox.iter().rev().map(|(number, text)| {
        Row::new("", format!("{number}? {text}"), Ink::YELLOW).doing(
            Action::Begin(format!("REPLY {number} ")),
            "then type the answer",
        )
    });
    let talk = overview
        .talk
        .iter()
        .rev()
        .map(|said| Row::new("", said, Ink::SILVER));
    sheet.list(
        area,
        "INBOX AND TALK, LATEST FIRST",
        (0, 6),
        &Vec::from_iter(inbox.chain(talk)),
    );
}

impl Board {
    pub(super) fn draw_clock(&self, sheet: &mut Sheet, area: Rect, overview: &Overview) {
        let (mut floor, truth) = (well(sheet.canvas, area), &overview.truth);
        let (state, switch, ink) = match truth.phase {
            Phase::Running => ("Running", "FREEZE", Ink::GREEN),
            Phase::Lobby | Phase::Frozen => ("Frozen", "RESUME", Ink::YELLOW),
            Phase::Over { won: true, .. } => ("Won", "RESUME", Ink::CYAN),
            Phase::Over { .. } => ("Over", "RESUME", Ink::RED),
        };
        let width = (floor.w / 6.0).min(66.0).floor();
        for command in [switch, "STEP", "SKIP"] {
            sheet.button(
                floor.cut_left(width),
                command,
                Ink::WHITE,
                false,
                Action::Send(command.to_owned()),
            );
        }
        for (label, is_lit, action) in [
            ("RANGES", self.all_ranges, Action::Ranges),
            ("ALL", false, Action::Whole),
            ("CREW", self.lens.is_none(), Action::Follow),
        ] {
            sheet.button(floor.cut_right(width), label, Ink::CYAN, is_lit, action);
        }
        sheet.canvas.fit(
            floor,
            Align::Centre,
            Type::Body,
            &format!("{state}, turn {}", truth.turn),
            ink,
        );
    }

    pub(super) fn draw_desk(&self, sheet: &mut Sheet, area: Rect, overview: &Overview) {
        let mut floor = well(sheet.canvas, area).inset(4.0, 2.0);
        let entry = floor.cut_bottom(LINE + 2.0);
        let hint = sheet
            .spots
            .iter()
            .find(|spot| spot.area.contains(self.pointer))
            .and_then(|spot| match &spot.action {
                Action::Send(command) | Action::Begin(command) => {
                    Some(format!("{command}  {}", spot.hint))
                }
                _ => None,
            });
        let (line, ink) = match (self.errand.as_ref().map(|errand| errand.prompt()), hint) {
            (Some(prompt), _) => (prompt, Ink::YELLOW),
            (None, Some(hint)) if self.typed.is_empty() => (hint, Ink::CYAN),
            _ => {
                let hidden = (self.typed.chars().count() + 5)
                    .saturating_sub(sheet.canvas.columns(entry, Type::Body));
                (
                    format!(
                        "GM> {}_",
                        String::from_iter(self.typed.chars().skip(hidden))
                    ),
                    Ink::WHITE,
                )
            }
        };
        sheet.write(entry, &line, ink);
        for line in overview.desk.iter().rev().take((floor.h / 12.0) as usize) {
            let ink = match line.chars().next() {
                Some('?') => Ink::RED,
                Some('>') => Ink::WHITE,
                _ => Ink::SILVER,
            };
            sheet
                .canvas
                .write(floor.cut_bottom(12.0), Align::Left, Type::Small, line, ink);
        }
    }
}
