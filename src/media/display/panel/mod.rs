//! The instruments beside the view.

mod damage;
mod lost_ports;
mod notices;
mod shields;
mod target;
mod weapons;

pub(super) use shields::own_silhouette;

use super::Moment;
use super::layout::Layout;
use super::paint::{Align, Canvas, Ink, Rect, Type};
use super::widgets::{STEADY, bar, health, readout, share, titled_well, well};
use crate::contract::scene::{Condition, Console, Panel, Port};

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, scene: &Console, moment: Moment) {
    condition(canvas, layout.condition, scene.panel.condition);
    helm(canvas, layout.helm, &scene.panel);
    shields::draw(canvas, layout.shields, scene, moment);
    gauges(canvas, layout.gauges, &scene.panel);
    weapons::draw(canvas, layout.weapons, &scene.panel.weapons);
    match layout.notices {
        Some(area) => {
            news(canvas, area, &scene.ports, &scene.notices);
            damage::draw(canvas, layout.damage, &scene.panel);
        }
        // A question has taken the notices' room, but a lost port must still show.
        None if scene.ports.iter().any(|port| !port.up) => {
            lost_ports::draw(canvas, layout.damage, &scene.ports);
        }
        None => damage::draw(canvas, layout.damage, &scene.panel),
    }
    if let Some(area) = layout.mission {
        mission(canvas, area, scene);
    }
    if let Some(area) = layout.target {
        target::draw(
            canvas,
            area,
            scene.panel.target.as_ref(),
            &scene.art,
            moment,
        );
    }
}

/// Lost ports and the latest notices.
pub(super) fn news(canvas: &mut Canvas, area: Rect, ports: &[Port], notices: &[String]) {
    let rest = lost_ports::draw(canvas, area, ports);
    notices::draw(canvas, rest, notices);
}

fn mission(canvas: &mut Canvas, area: Rect, scene: &Console) {
    let floor = titled_well(canvas, area, &scene.panel.ship).inset(4.0, 2.0);
    canvas.fit(floor, Align::Centre, Type::Body, &scene.title, Ink::CYAN);
}

fn condition(canvas: &mut Canvas, area: Rect, condition: Condition) {
    let mut floor = well(canvas, area);
    canvas.write(
        floor.cut_left(82.0),
        Align::Centre,
        Type::Body,
        "CONDITION",
        Ink::CYAN,
    );
    let face = floor.inset(2.0, 2.0);
    let (ground, edge, word) = match condition {
        Condition::Green => (Ink::BLACK, Ink::GREEN, Ink::GREEN),
        Condition::Yellow => (Ink::YELLOW, Ink::YELLOW, Ink::BLACK),
        Condition::Red => (Ink::ALARM, Ink::RED, Ink::ON_ALARM),
        Condition::Blue => (Ink::BLUE_GROUND, Ink::SKY, Ink::WHITE),
    };
    canvas.fill(face, ground);
    canvas.frame(face, 2.0, edge);
    canvas.write(face, Align::Centre, Type::Large, condition.name(), word);
}

fn helm(canvas: &mut Canvas, mut area: Rect, panel: &Panel) {
    let turning = panel.heading.1 != panel.course;
    let course = if turning { [Ink::YELLOW; 3] } else { STEADY };
    let left = area.cut_left(area.w / 2.0);
    for (area, title, figure, inks) in [
        (left, "COURSE", u32::from(panel.course), course),
        (area, "SPEED", panel.speed, STEADY),
    ] {
        readout(canvas, area, title, &figure.to_string(), inks);
    }
}

fn gauges(canvas: &mut Canvas, area: Rect, panel: &Panel) {
    let floor = well(canvas, area).inset(6.0, 2.0);
    let gauges = [
        ("BATTERY", panel.battery, health(share(panel.battery))),
        ("HEAT", panel.heat, health(1.0 - share(panel.heat))),
        ("HULL", panel.hull, health(share(panel.hull))),
    ];
    for (mut row, (name, gauge, ink)) in floor.cells(1, 3, floor.h).zip(gauges) {
        let (caption, figure) = (row.cut_left(62.0), row.cut_right(42.0));
        canvas.write(caption, Align::Left, Type::Body, name, Ink::CYAN);
        canvas.fit(
            figure,
            Align::Right,
            Type::Body,
            &gauge.now.to_string(),
            ink,
        );
        bar(canvas, row.inset(0.0, 3.0), share(gauge), ink);
    }
}
