//! Ships meet mines, buoys and obstructions, and find them.

use super::Events;
use crate::starship::sim::{
    Blow, Cause, Event, Hazard, HazardKind, Position, Relation, ShipId, SideId, Universe,
};

/// Mines and buoys are small, so a sensor's range is divided by this for finding them.
const FAINT: u32 = 5;

impl Universe {
    /// Whether a hazard leaves a side's ships alone.
    pub fn spares(&self, hazard: &Hazard, side: SideId) -> bool {
        let friendly = |owner| self.side_relation(owner, side) == Relation::Friend;
        hazard.kind != HazardKind::Obstruction && hazard.side.is_some_and(friendly)
    }

    /// Whether a ship is within the reach of a buoy that reports it to a side.
    pub fn buoy_sees(&self, side: SideId, ship: ShipId) -> bool {
        let ship = &self[ship];
        self.hazards.iter().any(|hazard| {
            matches!(hazard.kind, HazardKind::Buoy { .. })
                && self.spares(hazard, side)
                && !self.spares(hazard, ship.side)
                && hazard.contains(ship.position)
        })
    }

    /// The hazards on a side's chart.
    pub fn hazards_known_to(&self, side: SideId) -> impl Iterator<Item = &Hazard> {
        let known =
            move |hazard: &&Hazard| hazard.known_to.contains(&side) || self.spares(hazard, side);
        self.hazards
            .iter()
            .filter(|hazard| !hazard.is_spent())
            .filter(known)
    }

    /// Damages a ship as a mine would, outside any turn. The campaign uses this for hits on its map.
    pub fn explode_against(&mut self, ship: ShipId, from: Position, damage: u32) {
        self.strike(
            ship,
            from,
            damage,
            Cause {
                ship,
                blow: Blow::Mine,
            },
            &mut Events::new(),
        );
    }

    /// Whether an obstruction stops a move. A ship that starts inside one may move outward.
    pub(super) fn obstructs(&mut self, id: ShipId, to: Position, events: &mut Events) -> bool {
        let from = self[id].position;
        let blocks = |hazard: &Hazard| {
            hazard.kind == HazardKind::Obstruction
                && hazard.approach(from, to) < hazard.radius.min(hazard.position.distance(from))
        };
        let Some(place) = self.hazards.iter().position(blocks) else {
            return false;
        };
        self.chart_hazard(id, place, events);
        events.push((id, Event::Obstructed));
        true
    }

    /// Sets off the mines and buoys along the path that a ship has just moved.
    pub(super) fn cross_hazards(&mut self, id: ShipId, from: Position, events: &mut Events) {
        let (to, side, travelled) = (self[id].position, self[id].side, self[id].true_speed());
        for place in 0..self.hazards.len() {
            let hazard = &self.hazards[place];
            if hazard.approach(from, to) >= hazard.radius
                || self.spares(hazard, side)
                || self[id].destroyed
            {
                continue;
            }
            match &mut self.hazards[place].kind {
                HazardKind::Mines {
                    count: count @ 1..,
                    damage,
                    spacing,
                } if self.dice.below(*spacing) < travelled => {
                    *count -= 1;
                    let (damage, ahead) = (*damage, to.moved(self[id].heading, 1));
                    events.push((id, Event::MineBurst));
                    self.strike(
                        id,
                        ahead,
                        damage,
                        Cause {
                            ship: id,
                            blow: Blow::Mine,
                        },
                        events,
                    );
                    self.chart_hazard(id, place, events);
                }
                HazardKind::Buoy { reported } if !reported.contains(&id) => {
                    reported.push(id);
                    events.push((id, Event::Intruded(place)));
                    self.plot_for_buoy(place, id);
                }
                _ => {}
            }
        }
    }

    /// Buoys plot the ships inside them, and sensors find hazards.
    pub(super) fn sweep_hazards(&mut self, events: &mut Events) {
        for place in 0..self.hazards.len() {
            if self.hazards[place].is_spent() {
                continue;
            }
            for id in self.ship_ids() {
                let (hazard, ship) = (&self.hazards[place], &self[id]);
                if !ship.in_play() || self.spares(hazard, ship.side) {
                    continue;
                }
                let range = ship.sensor_reach()
                    / if hazard.kind == HazardKind::Obstruction {
                        1
                    } else {
                        FAINT
                    };
                let found = hazard.gap(ship.position) < range.min(self.sight_into(hazard.position));
                if matches!(hazard.kind, HazardKind::Buoy { .. }) && hazard.contains(ship.position)
                {
                    self.plot_for_buoy(place, id);
                }
                if found {
                    self.chart_hazard(id, place, events);
                }
            }
        }
    }

    fn plot_for_buoy(&mut self, place: usize, id: ShipId) {
        let position = self[id].position;
        for side in 0..self.sides.len() {
            if self.spares(&self.hazards[place], SideId(side)) {
                self.sides[side].chart.locate(id, position);
            }
        }
    }

    fn chart_hazard(&mut self, finder: ShipId, place: usize, events: &mut Events) {
        let (side, hazard) = (self.ships[finder.0].side, &mut self.hazards[place]);
        if !hazard.is_spent() && !hazard.known_to.contains(&side) {
            let friends = self.sides[side.0]
                .relations
                .iter()
                .enumerate()
                .filter(|(_, relation)| **relation == Relation::Friend);
            let told: Vec<_> = friends
                .map(|(friend, _)| SideId(friend))
                .filter(|friend| !hazard.known_to.contains(friend))
                .collect();
            hazard.known_to.extend(told);
            events.push((finder, Event::Found(place)));
        }
    }
}
