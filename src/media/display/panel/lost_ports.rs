//! The warning that terminals are lost. It takes space from the notices and not from the view, because
//! a cable may stay unplugged all evening.

use crate::contract::scene::Port;
use crate::media::display::paint::{Align, Canvas, Ink, Rect, Type};
use crate::media::display::widgets::well;

/// Draws the warning, if there is one, and returns what is left of `area`.
pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, ports: &[Port]) -> Rect {
    let lost: Vec<_> = ports.iter().filter(|port| !port.up).collect();
    let (heading, detail) = match lost[..] {
        [] => return area,
        [port] => (
            format!("PORT {} LOST", port.number),
            format!("{} {}", port.officer, port.stations.join(" ")),
        ),
        _ => {
            let numbers: Vec<_> = lost.iter().map(|port| port.number.to_string()).collect();
            (
                format!("{} PORTS LOST", lost.len()),
                format!("Ports {}", numbers.join(", ")),
            )
        }
    };
    let place = if area.h > 100.0 {
        area.cut_top(56.0)
    } else {
        area.cut_right(area.w.min(216.0))
    };
    let floor = well(canvas, place);
    canvas.fill(floor, Ink::ALARM);
    canvas.frame(floor, 2.0, Ink::YELLOW);
    let mut words = floor.inset(5.0, 3.0);
    if !detail.trim().is_empty() {
        canvas.write(
            words.cut_bottom(18.0),
            Align::Centre,
            Type::Body,
            detail.trim(),
            Ink::ON_ALARM,
        );
    }
    canvas.fit(words, Align::Centre, Type::Large, &heading, Ink::ON_ALARM);
    area
}
