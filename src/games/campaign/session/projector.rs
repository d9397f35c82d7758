//! What the projector shows. Everybody can see it, so it shows no side's secrets unless that side asks.

use super::{Campaign, Fight};
use crate::contract::Game;
use crate::contract::scene::{
    Chart, Look, Motion, Object, Phase, Point, Scene, Stance, Star, Zone,
};
use crate::games::campaign::reports;
use crate::games::campaign::war::{Role, SideId, Spot, UnitId, View};
use crate::starship::sim::Position;

/// How many bulletins the projector has room for.
const BULLETINS: usize = 4;

impl Campaign {
    pub(in crate::games::campaign) fn project(&mut self, side: SideId, on: bool) {
        self.projected.retain(|&other| other != side);
        self.projected.extend(on.then_some(side));
    }

    /// Whether a crew's console may be shown: its side typed SHOW ON, or is the only human side.
    fn shows(&self, crew: SideId) -> bool {
        self.projected.contains(&crew) || self.war.humans().count() == 1
    }

    pub(super) fn all_scenes(&self) -> Vec<Scene> {
        let consoles = |fight: &Fight| fight.crews.clone().into_iter().zip(fight.bridge.scenes());
        let mut consoles: Vec<_> = self.fights.iter().flat_map(consoles).collect();
        consoles.retain(|&(crew, _)| self.shows(crew));
        match consoles.is_empty() {
            true => vec![Scene::Chart(self.chart())],
            false => consoles.into_iter().map(|(_, scene)| scene).collect(),
        }
    }

    /// The stars, the borders before the war and the bulletins, or the map of a side that has asked.
    fn chart(&self) -> Chart {
        let war = &self.war;
        let mut notices = war.bulletins[war.bulletins.len().saturating_sub(BULLETINS)..].to_vec();
        notices.extend(
            war.result
                .is_none()
                .then(|| format!("Turn {} of {}", war.open_turn(), war.victory.turns)),
        );
        let border = |zone: &crate::starship::sim::Zone| Zone {
            name: zone.name.clone(),
            stance: Stance::Neutral,
            border: zone.border.iter().copied().map(point).collect(),
        };
        let mut scene = Chart {
            title: war.title.clone(),
            stardate: war.stardate(war.open_turn()).to_string(),
            phase: war
                .result
                .as_ref()
                .map_or(Phase::Running, |(winner, text)| Phase::Over {
                    won: winner.is_some_and(|side| war[side].human),
                    drawn: winner.is_none(),
                    text: text.clone(),
                }),
            stars: war
                .planets
                .iter()
                .map(|planet| Star {
                    name: planet.name.clone(),
                    at: point(planet.at.position()),
                })
                .collect(),
            zones: war.galaxy.zones.iter().map(border).collect(),
            notices,
            ..Chart::default()
        };
        if let Some(&side) = self.projected.first() {
            let view = war.view(side);
            (scene.zones, scene.objects) = (holdings(view), squadrons(view));
            scene.notices.splice(
                ..scene.notices.len().saturating_sub(1),
                reports::news(view, view.turn() - 1)
                    .into_iter()
                    .map(str::to_owned),
            );
        }
        scene
    }
}

fn point(position: Position) -> Point {
    Point {
        x: position.x,
        y: position.y,
    }
}

/// A ring round each star whose owner the side knows.
fn holdings(view: View) -> Vec<Zone> {
    const RING: u32 = 60;
    let held = view
        .stars()
        .filter_map(|(id, _, at)| Some((view.survey(id)?.owner?, at)));
    let ring = |(owner, at): (SideId, Spot)| Zone {
        name: String::new(),
        stance: if owner == view.id {
            Stance::Friend
        } else {
            Stance::Foe
        },
        border: at.circle(RING).map(point).collect(),
    };
    held.map(ring).collect()
}

/// One ship symbol for each of the side's squadrons, and each enemy squadron seen in the last turn.
fn squadrons(view: View) -> Vec<Object> {
    let own = view
        .with_role(Role::Warship)
        .map(|unit| (unit.at, unit.id, unit.design, unit.route.first().copied()));
    let fresh = view.side.intel.sightings.iter().filter(|seen| {
        seen.turn + 1 >= view.turn() && view.designs()[seen.design].role == Role::Warship
    });
    let mut ships: Vec<_> = own
        .chain(fresh.map(|seen| (seen.at, seen.unit, seen.design, None)))
        .collect();
    ships.sort_unstable();
    let squadrons = ships.chunk_by(|a, b| (a.0, a.1.side) == (b.0, b.1.side));
    let object = |squadron: &[_]| {
        let (at, leader, design, goal): (Spot, UnitId, usize, Option<Spot>) = squadron[0];
        let (place, heading) = (
            point(at.position()),
            at.position()
                .bearing(goal.unwrap_or(at).position())
                .tenths(),
        );
        Object {
            tag: Some(view.tag(leader) + if squadron.len() > 1 { "+" } else { "" }),
            at: Motion {
                from: place,
                to: place,
            },
            countdown: None,
            look: Look::Silhouette {
                name: view.designs()[design].class.silhouette.clone(),
                stance: if leader.side == view.id {
                    Stance::Friend
                } else {
                    Stance::Foe
                },
                heading: (heading, heading),
                wrecked: false,
            },
        }
    };
    squadrons.map(object).collect()
}
