//! The ships on the sensors, as several stations list them.

use super::line::{Line, inked};
use crate::contract::panel::Ink;
use crate::contract::scene::Stance;
use crate::games::bridge::view::CrewView;
use crate::starship::sim::{Heading, Position, ShipId};

/// As much of a ship as RECON or THINGS would tell.
#[derive(Clone, Copy)]
pub(super) struct Sighting<'a> {
    pub ship: ShipId,
    pub id: &'a str,
    pub at: Position,
    pub is_foe: bool,
    pub ink: Ink,
    pub heading: Heading,
    /// Its direction from our bow.
    pub bearing: Heading,
    pub distance: u32,
}

impl<'a> Sighting<'a> {
    pub(super) fn new(view: CrewView<'a>, ship: ShipId, at: Position) -> Self {
        let (own, stance) = (view.ship(), view.stance(ship));
        Self {
            ship,
            id: view.id_of(ship),
            at,
            is_foe: stance == Stance::Foe,
            ink: match stance {
                Stance::Foe => Ink::Danger,
                Stance::Friend | Stance::Own => Ink::Good,
                Stance::Neutral => Ink::Caution,
            },
            heading: own.position.bearing(at),
            bearing: own.relative_bearing(at),
            distance: own.position.distance(at),
        }
    }

    /// A ship, if it is on the sensors.
    pub(super) fn of(view: CrewView<'a>, ship: ShipId) -> Option<Self> {
        Some(Self::new(view, ship, view.seen(ship)?.position))
    }

    /// Its id, heading and distance, in 19 characters.
    pub(super) fn line(self) -> Line {
        inked(self.ink, format!("{:6}", self.id))
            .plain(format!("{:6}{:7}", self.heading, self.distance))
    }
}

/// Enemies first, and otherwise the nearest first.
pub(super) fn on_sensors(view: CrewView<'_>) -> Vec<Sighting<'_>> {
    let contacts = view.ship().contacts.iter();
    in_order(
        contacts
            .filter_map(|contact| Sighting::of(view, contact.ship()))
            .collect(),
    )
}

/// The same for every other ship on the chart, where it was last known to be.
pub(super) fn on_chart(view: CrewView<'_>) -> Vec<Sighting<'_>> {
    let others = view.known().filter(|&(ship, _)| ship != view.crew().ship);
    in_order(
        others
            .map(|(ship, fix)| Sighting::new(view, ship, fix.position))
            .collect(),
    )
}

fn in_order(mut all: Vec<Sighting<'_>>) -> Vec<Sighting<'_>> {
    all.sort_by_key(|it| (!it.is_foe, it.distance));
    all
}

/// A turn in tenths of a degree, as `L350` or `R20`.
pub(super) fn turn(tenths: i32) -> String {
    match tenths {
        0 => "ahead".to_owned(),
        ..0 => format!("L{}", -tenths),
        _ => format!("R{tenths}"),
    }
}
