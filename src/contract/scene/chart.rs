//! The screen that opposing sides share.

use serde::{Deserialize, Serialize};

use super::{Console, Phase, Point, Port, Stance, Star, Terrain, Zone};

/// The whole galaxy, with only what every side may know.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    /// The title of the mission or the war.
    pub title: String,
    /// The stardate, as printed.
    pub stardate: String,
    /// Whether the game is waiting, running, frozen or over.
    pub phase: Phase,
    /// The colour scheme, 0 to 4.
    pub colour: u8,
    /// Every star.
    pub stars: Vec<Star>,
    /// Owned space.
    pub zones: Vec<Zone>,
    /// The ion storms.
    pub terrain: Vec<Terrain>,
    /// What each side holds, as one side has chosen to show it or as a finished war is replayed.
    pub powers: Vec<Power>,
    /// Where there was fighting, in a replay.
    pub battles: Vec<Point>,
    /// What has been announced, oldest first.
    pub notices: Vec<String>,
    /// The officers' ports, by number.
    pub ports: Vec<Port>,
}

/// A side in a war.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Power {
    /// Its name.
    pub name: String,
    /// Its stars.
    pub stars: Vec<Point>,
    /// Its squadrons, each with its strength.
    pub forces: Vec<(Point, u32)>,
}

impl Chart {
    /// The shared chart, holding only what all of these crews may see. `None` if there are no crews.
    pub fn shared_by<'a>(crews: impl IntoIterator<Item = &'a Console>) -> Option<Self> {
        let mut crews = crews.into_iter().peekable();
        let first = (*crews.peek()?).clone();
        let mut ports: Vec<_> = crews.flat_map(|crew| crew.ports.clone()).collect();
        ports.sort_by_key(|port| port.number);
        let unowned = |zone| Zone {
            stance: Stance::Neutral,
            ..zone
        };
        Some(Self {
            title: first.title,
            stardate: first.stardate,
            phase: first.phase,
            colour: first.view.colour,
            stars: first.stars,
            zones: first.zones.into_iter().map(unowned).collect(),
            ports,
            ..Self::default()
        })
    }
}
