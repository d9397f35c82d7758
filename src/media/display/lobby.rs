//! The screen before the game starts: the mission, and who is at which terminal.

use super::paint::{Align, Canvas, Ink, Pattern, Rect, Type, Xy};
use super::panel::own_silhouette;
use super::scatter::Scatter;
use super::sprite::Sprite;
use super::story;
use super::widgets::{headline, lamp, titled_well, well};
use crate::common::text::printable;
use crate::contract::Station;
use crate::contract::scene::{Console, Port, Scene, Stance};

/// The most rows and columns of ports.
const ROWS: usize = 5;
const COLUMNS: usize = 4;
/// The height of a port's card when there is room, and when there is not.
const CARD: (f64, f64) = (62.0, 37.0);

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, mission: &str, scene: &Scene) {
    let footer = well(canvas, area.cut_bottom(30.0));
    let advice = "Officers: press ENTER, then type ME and your name.  GM: RESUME starts.";
    canvas.fit(footer, Align::Centre, Type::Body, advice, Ink::YELLOW);

    let count = scene.ports().len().max(1);
    let columns = count
        .div_ceil(ROWS)
        .clamp(if count > 3 { 2 } else { 1 }, COLUMNS);
    let rows = count.div_ceil(columns).min(ROWS);
    // The cards shrink to leave room for the briefing and the title.
    let height = (CARD.0 * rows.min(2) as f64).max(CARD.1 * rows as f64);
    let roster = area.cut_bottom(height + 29.0);
    if let Some(console) = scene.console()
        && let Some(briefing) = &console.story.message
    {
        story::message::draw(canvas, &mut area, briefing, &console.art);
    }
    let sky = well(canvas, area);
    canvas.within(sky, |canvas| title(canvas, sky, mission, scene.console()));

    let heard = scene
        .ports()
        .iter()
        .filter(|port| port.up && port.heard)
        .count();
    let mut heading = format!("CREW: {heard} OF {} TERMINALS HEARD", scene.ports().len());
    if count > rows * columns {
        heading += &format!(", {} SHOWN", rows * columns);
    }
    let floor = titled_well(canvas, roster, &heading).inset(2.0, 3.0);
    // List a chain's terminals together, whatever their port numbers.
    let mut ports: Vec<_> = scene.ports().iter().collect();
    ports.sort_by_key(|port| port.chain.unwrap_or((port.number, 0)));
    for (cell, port) in floor.cells(columns, rows, CARD.0).zip(ports) {
        card(canvas, cell.inset(4.0, 0.0), port);
    }
}

/// The game's name and the mission's, over a ship leaving a world.
fn title(canvas: &mut Canvas, sky: Rect, title: &str, console: Option<&Console>) {
    let mut scatter = Scatter::new(19.0, 95.0);
    let specks = [
        (1.0, Ink::DUST),
        (1.0, Ink::SKY),
        (1.0, Ink::SILVER),
        (1.0, Ink::DUST),
        (2.0, Ink::WHITE),
    ];
    for (hairs, ink) in specks
        .into_iter()
        .cycle()
        .take((sky.w * sky.h / 700.0) as usize)
    {
        let at = Xy(
            scatter.between(sky.x, sky.right()),
            scatter.between(sky.y, sky.bottom()),
        );
        canvas.speck(at, hairs, ink);
    }
    let mut below = sky;
    below.cut_top(4.0 + (sky.h - 120.0).max(0.0) * 0.1);
    let size = if sky.h < 120.0 {
        Type::Huge
    } else {
        Type::Title
    };
    let (name, mission) = (below.cut_top(f64::from(size as u8)), below.cut_top(26.0));
    let ship = below.cut_top(20.0);
    horizon(canvas, below);
    if let Some(silhouette) = console.and_then(own_silhouette).filter(|_| below.h > 50.0) {
        let radius = (below.h * 0.6).min(95.0);
        let mut sprite = Sprite::upright(silhouette, Stance::Own, below.centre(), radius);
        (sprite.heading, sprite.under_way) = (900.0, true);
        sprite.draw(canvas);
    }
    let lines = [
        (name, size, "BRIDGE CREW", [Ink::WHITE, Ink::CYAN, Ink::SKY]),
        (mission, Type::Large, title, [Ink::YELLOW; 3]),
        (
            ship,
            Type::Body,
            console.map_or("", |it| &it.panel.ship),
            [Ink::SILVER; 3],
        ),
    ];
    for (area, size, text, inks) in lines {
        let Xy(w, h) = canvas.measure(text, size);
        canvas.fill(Rect::around(area.centre(), w + 8.0, h), Ink::BLACK);
        headline(canvas, area, size, text, inks);
    }
}

/// The edge of a world, rising from the bottom left.
fn horizon(canvas: &mut Canvas, area: Rect) {
    let radius = area.w * 0.9;
    let centre = Xy(area.x + area.w * 0.15, area.y + area.h * 0.45 + radius);
    let bands = [
        (-12.0, Ink::NAVY.through(Pattern::EIGHTH)),
        (-5.0, Ink::SKY.through(Pattern::HALF)),
        (0.0, Ink::CYAN),
        (2.0, Ink::COBALT),
        (8.0, Ink::BLUE_GROUND.through(Pattern::HALF)),
        (18.0, Ink::BLUE_GROUND),
        (40.0, Ink::BLACK.through(Pattern::QUARTER)),
        (60.0, Ink::BLACK.through(Pattern::HALF)),
    ];
    for (depth, ink) in bands {
        canvas.disc(centre, radius - depth, ink);
    }
}

fn card(canvas: &mut Canvas, mut area: Rect, port: &Port) {
    let (state, ink) = match (port.up, port.heard) {
        (false, _) => ("NO LINK", Ink::RED),
        (true, false) => ("SILENT", Ink::YELLOW),
        (true, true) => ("HEARD", Ink::GREEN),
    };
    number(canvas, area.cut_left(area.h.min(area.w / 6.0)), port, ink);
    area.cut_left(6.0);
    let mut words = area.inset(0.0, 2.0);
    stations(canvas, words.cut_bottom(16.0), &port.stations);
    let device = port.label.trim_start_matches("/dev/");
    let place = match port.chain {
        Some((_, relays)) => format!("{device}, #{} on chain", u16::from(relays) + 1),
        None => device.to_owned(),
    };
    let roomy = words.h >= 34.0;
    let mut wiring = if roomy { words.cut_bottom(16.0) } else { words };
    let word = wiring.cut_left(canvas.measure(state, Type::Body).0 + 8.0);
    canvas.write(word, Align::Left, Type::Body, state, ink);
    if roomy {
        let (name, ink) = match port.officer.as_str() {
            "" => ("-", Ink::SILVER),
            name => (name, Ink::WHITE),
        };
        canvas.fit(words, Align::Left, Type::Large, name, ink);
    } else if !port.officer.is_empty() {
        let name = wiring.cut_left(
            wiring
                .w
                .min(canvas.measure(&port.officer, Type::Body).0 + 8.0),
        );
        canvas.write(name, Align::Left, Type::Body, &port.officer, Ink::WHITE);
    }
    let place = tail(&place, canvas.columns(wiring, Type::Small));
    canvas.fit(wiring, Align::Left, Type::Body, &place, Ink::SILVER);
}

/// The end of a device's name, since that is the part that differs between devices.
fn tail(name: &str, most: usize) -> String {
    let name = printable(name);
    match name.len().saturating_sub(most) {
        0 => name,
        over => format!("..{}", name.get(over + 2..).unwrap_or_default()),
    }
}

/// A port's number, lit once it is heard, with a cable from the terminal before it on a chain.
fn number(canvas: &mut Canvas, area: Rect, port: &Port, ink: Ink) {
    if port.chain.is_some_and(|(_, relays)| relays > 0) {
        canvas.fill(
            Rect::around(Xy(area.centre().0, area.y), 8.0, 8.0),
            Ink::CYAN,
        );
    }
    let (area, number) = (area.inset(0.0, 4.0), port.number.to_string());
    if port.up && port.heard {
        lamp(canvas, area, Type::Huge, &number, ink);
    } else {
        canvas.frame(area, 2.0, ink);
        canvas.fit(area, Align::Centre, Type::Huge, &number, ink);
    }
}

/// As many stations as fit, and a count of the rest.
fn stations(canvas: &mut Canvas, area: Rect, stations: &[String]) {
    let list = |shown: usize| match stations.len() - shown {
        0 if shown == Station::ALL.len() => "ALL STATIONS".to_owned(),
        0 => stations.join(" "),
        rest => format!("{} +{rest}", stations[..shown].join(" ")),
    };
    let mut lists = (1..=stations.len()).rev().map(list);
    match lists.find(|list| list.len() <= canvas.columns(area, Type::Body)) {
        Some(list) => canvas.write(area, Align::Left, Type::Body, &list, Ink::CYAN),
        None => canvas.write(area, Align::Left, Type::Body, "no station", Ink::SILVER),
    }
}
