//! The screen that opposing sides share.

use serde::{Deserialize, Serialize};

use super::{Console, Object, Phase, Port, Stance, Star, Zone};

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
    /// The ships that a side has chosen to show.
    pub objects: Vec<Object>,
    /// What has been announced, oldest first.
    pub notices: Vec<String>,
    /// The officers' ports, by number.
    pub ports: Vec<Port>,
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
