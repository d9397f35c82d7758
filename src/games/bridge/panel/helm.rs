//! HELM's course, speed, bearings and plot.

use super::Instruments;
use super::contacts::{Sighting, on_sensors, turn};
use super::line::{Line, at_most, label, or_else, tile};
use super::plot::Plot;
use crate::contract::panel::{Ink, Panel};
use crate::games::bridge::view::CrewView;
use crate::starship::sim::Heading;

pub(super) const INSTRUMENTS: Instruments = Instruments {
    tiles: [bearings, plot],
    digest,
};

fn bearings(view: CrewView) -> Panel {
    let ship = view.ship();
    let ink = if ship.speed > ship.safe_speed() {
        Ink::Caution
    } else {
        Ink::Good
    };
    let speed = label("Speed   ")
        .plain(format!("{:4}  ", ship.true_speed()))
        .gauge(ink, (ship.true_speed(), ship.max_speed()), 10);
    let speed = match ship.stalled {
        true => speed.plain(" ").lamp(Ink::Danger, "NO ENERGY"),
        false => speed.label(format!(" safe {}/{}", ship.safe_speed(), ship.max_speed())),
    };
    let heading = label("Heading ")
        .plain(format!("{:4}", ship.heading))
        .label("  Course ")
        .plain(format!("{:4}", ship.course));
    let within = view.terrain().iter().find(|it| it.contains(ship.position));
    let heading = heading.inked(
        Ink::Caution,
        within.map_or(String::new(), |it| format!("  In {}", it.kind.name())),
    );

    let contacts = or_else(
        on_sensors(view).into_iter().map(bearing),
        "Nothing is on the sensors.",
    );
    tile(
        [
            vec![
                heading,
                speed,
                Line::default(),
                label("Id   Heading   Dist  Off bow"),
            ],
            at_most(5, contacts),
        ]
        .concat(),
    )
}

fn bearing(contact: Sighting) -> Line {
    contact.line().plain(format!(
        "{:>9}",
        turn(Heading::NORTH.turn_to(contact.bearing))
    ))
}

fn plot(view: CrewView) -> Panel {
    let contacts = on_sensors(view);
    Plot::north_up(
        view,
        500,
        contacts.first().map_or(0, |first| first.distance),
    )
    .finish(view, &contacts)
}

fn digest(view: CrewView) -> Vec<Line> {
    let ship = view.ship();
    let own = label("Heading ")
        .plain(format!("{:4}", ship.heading))
        .label("  Speed ")
        .plain(ship.true_speed());
    [own]
        .into_iter()
        .chain(on_sensors(view).into_iter().map(bearing))
        .collect()
}
