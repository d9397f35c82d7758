//! What the projector shows. Everybody can see it, so it shows no side's secrets unless that side asks.

use std::collections::BTreeMap;

use super::{Campaign, Fight};
use crate::contract::Game;
use crate::contract::scene::{
    Chart, Phase, Point, Power, Scene, Stance, Star, Terrain, TerrainKind, Zone,
};
use crate::games::campaign::reports;
use crate::games::campaign::war::{Moment, Role, SideId, Spot, Storm, TSU_PER_LY, View, War};
use crate::starship::sim::{self, Position};

/// Ticks for which the verdict stays before each replay of the war.
const VERDICT_TICKS: usize = 10;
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

    /// The public chart, or the map of a side that has asked. Once the war is over, the verdict and the replay take turns.
    fn chart(&self) -> Chart {
        let (war, history) = (&self.war, self.war.history());
        let place = (self.replayed % (VERDICT_TICKS + history.len())).checked_sub(VERDICT_TICKS);
        match (place, self.projected.first(), history.last()) {
            (Some(place), ..) => revealed(war, &history[place]),
            (_, _, Some(last)) => Chart {
                phase: public(war).phase,
                ..revealed(war, last)
            },
            (_, Some(&side), _) => known(war, war.view(side)),
            _ => public(war),
        }
    }
}

fn point(position: Position) -> Point {
    Point {
        x: position.x,
        y: position.y,
    }
}

fn weather(storms: &[Storm]) -> Vec<Terrain> {
    let terrain = |storm: &Storm| Terrain {
        name: storm.name.clone(),
        kind: TerrainKind::Storm,
        at: point(storm.centre.position()),
        radius: f64::from(storm.radius * TSU_PER_LY),
    };
    storms.iter().map(terrain).collect()
}

/// The stars, the borders before the war, the storms and the bulletins.
fn public(war: &War) -> Chart {
    let mut notices = war.bulletins[war.bulletins.len().saturating_sub(BULLETINS)..].to_vec();
    notices.extend(
        war.result
            .is_none()
            .then(|| format!("Turn {} of {}", war.open_turn(), war.victory.turns)),
    );
    let border = |zone: &sim::Zone| Zone {
        name: zone.name.clone(),
        stance: Stance::Neutral,
        border: zone.border.iter().copied().map(point).collect(),
    };
    Chart {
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
        terrain: weather(&war.storms),
        notices,
        ..Chart::default()
    }
}

/// The public chart, with the sides' colours in place of the old borders.
fn coloured(
    war: &War,
    owners: impl Iterator<Item = Option<SideId>>,
    forces: impl Iterator<Item = (SideId, Spot, u32)>,
) -> Chart {
    let mut powers = Vec::from_iter(war.sides.iter().map(|side| Power {
        name: side.name.clone(),
        ..Power::default()
    }));
    for (owner, planet) in owners
        .zip(&war.planets)
        .filter_map(|(owner, planet)| Some((owner?, planet)))
    {
        powers[owner.0].stars.push(point(planet.at.position()));
    }
    for (side, at, strength) in forces {
        powers[side.0].forces.push((point(at.position()), strength));
    }
    Chart {
        zones: Vec::new(),
        powers,
        ..public(war)
    }
}

/// What a side knows: who holds each star, its own warships, and those seen in the last turn.
fn known(war: &War, view: View) -> Chart {
    let own = view
        .with_role(Role::Warship)
        .map(|unit| (view.id, unit.at, unit.strength(view.design(unit))));
    let seen = view.warships_seen(1).map(|seen| {
        (
            seen.unit.side,
            seen.at,
            view.designs()[seen.design].repute(),
        )
    });
    let mut forces = BTreeMap::new();
    own.chain(seen)
        .for_each(|(side, at, strength)| *forces.entry((side, at)).or_insert(0) += strength);
    let owners = view.stars().map(|(id, ..)| view.survey(id)?.owner);
    let mut chart = coloured(
        war,
        owners,
        forces
            .into_iter()
            .map(|((side, at), strength)| (side, at, strength)),
    );
    let news = reports::news(view, view.turn() - 1)
        .into_iter()
        .map(str::to_owned);
    chart
        .notices
        .splice(..chart.notices.len().saturating_sub(1), news);
    chart
}

/// A turn of a finished war, as it really was.
pub(super) fn revealed(war: &War, moment: &Moment) -> Chart {
    Chart {
        stardate: war.stardate(moment.turn + 1).to_string(),
        phase: Phase::Running,
        terrain: weather(&moment.storms),
        battles: moment
            .battles
            .iter()
            .map(|at| point(at.position()))
            .collect(),
        notices: moment
            .headlines
            .iter()
            .cloned()
            .chain([format!("Replay: turn {}", moment.turn)])
            .collect(),
        ..coloured(
            war,
            moment.owners.iter().copied(),
            moment.forces.iter().copied(),
        )
    }
}
