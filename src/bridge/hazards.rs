//! What the crew is told and shown of mines, buoys and obstructions.

use super::{Bridge, console};
use crate::game::{Station, Tone};
use crate::scene::{self, Stance};
use crate::sim::{Event, Hazard, Relation, ShipId};

/// How many hazards HAZARDS lists.
const LISTED: usize = 10;

impl Bridge {
    pub(super) fn watch_hazards(&mut self, events: &[(ShipId, Event)]) {
        let own = self.crew().ship;
        for &(ship, ref event) in events {
            match *event {
                Event::Obstructed if ship == own => {
                    self.tell(
                        &[Station::Helm],
                        Tone::Alert,
                        "We have stopped short of an obstruction. HAZARDS gives its bearing.",
                    );
                    self.headline("Obstruction ahead");
                }
                Event::Found(place) if self.universe.relation(own, ship) == Relation::Friend => {
                    let (hazard, here) = (&self.universe.hazards[place], self.ship().position);
                    let (name, heading, edge) = (
                        hazard.name(),
                        here.bearing(hazard.position),
                        hazard.gap(here),
                    );
                    let text = format!(
                        "{name} found: heading {heading}, edge {edge} away, radius {}.",
                        hazard.radius
                    );
                    self.tell(&[Station::Sci, Station::Helm], Tone::Alert, &text);
                    self.headline(format!("{name} found"));
                }
                Event::Intruded(place)
                    if self
                        .universe
                        .spares(&self.universe.hazards[place], self.ship().side) =>
                {
                    let (buoy, intruder) =
                        (self.universe.hazards[place].position, &self.universe[ship]);
                    let text = format!(
                        "The buoy at {buoy} reports {} at {}.",
                        intruder.id, intruder.position
                    );
                    let headline = format!("Buoy reports {}", intruder.id);
                    self.tell(&[Station::Sci, Station::Strat], Tone::Alert, &text);
                    self.headline(headline);
                }
                _ => {}
            }
        }
    }

    /// The nearest hazards on the crew's chart.
    pub(super) fn list_hazards(&self) -> String {
        let ship = self.ship();
        let mut hazards: Vec<_> = self.universe.hazards_known_to(ship.side).collect();
        if hazards.is_empty() {
            return "We know of no mines, buoys or obstructions.".to_owned();
        }
        hazards.sort_by_key(|hazard| hazard.gap(ship.position));
        let rows = hazards.iter().take(LISTED).map(|hazard| {
            let ours = if self.universe.spares(hazard, ship.side) {
                "  ours"
            } else {
                ""
            };
            let (heading, edge) = (
                ship.position.bearing(hazard.position),
                hazard.gap(ship.position),
            );
            format!(
                "\n{:<13}{:<14}{:>7}{heading:>9}{edge:>9}{ours}",
                hazard.name(),
                hazard.position,
                hazard.radius
            )
        });
        format!(
            "Hazard       Location       Radius  Heading     Edge{}",
            rows.collect::<String>()
        )
    }

    /// A hazard as the main console draws it.
    pub(super) fn ring(&self, hazard: &Hazard) -> scene::Hazard {
        let ours = self.universe.spares(hazard, self.ship().side);
        scene::Hazard {
            name: hazard.name().to_uppercase(),
            at: console::point(hazard.position),
            radius: hazard.radius.into(),
            stance: if ours { Stance::Friend } else { Stance::Foe },
        }
    }
}
