//! Cues: the moments of a turn that can be seen.
//!
//! Events become cues once, here. `CrewView::perceives` picks out each crew's cues, and the recording's
//! true view uses them whoever saw them.

use super::point;
use crate::contract::scene::{Effect, Stance};
use crate::starship::sim::{Event, Facing, Position, ShipId, Universe};

const MINE_FLASH: u32 = 150;

/// One moment, as it really happened.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cue {
    /// `target` is `None` for a beam that shot down a missile.
    Beam {
        by: ShipId,
        target: Option<ShipId>,
        from: Position,
        to: Position,
    },
    /// A radius of 0 is a missile that did no harm.
    Blast {
        at: Position,
        radius: u32,
        source: Source,
    },
    Launch {
        by: ShipId,
        is_visible: bool,
    },
    Destroyed {
        ship: ShipId,
        at: Position,
    },
    Hit {
        ship: ShipId,
        facing: Facing,
        penetrated: bool,
    },
}

/// What decides whether a blast in sensor range is seen.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Source {
    /// An exploding missile, which every ship in range sees.
    Missile,
    /// Seen only if this ship is, since the blast would give away its position.
    Ship(ShipId),
    /// An invisible missile running out, which nobody sees.
    Unseen,
}

/// The cues of a turn's events, in order.
pub(crate) fn of(universe: &Universe, events: &[(ShipId, Event)]) -> Vec<Cue> {
    let mut cues = Vec::new();
    for &(id, ref event) in events {
        let ship = &universe[id];
        let (by, from, here) = (id, ship.position, Source::Ship(id));
        let beam = |target, to| Cue::Beam {
            by,
            target,
            from,
            to,
        };
        let blast = |at, radius, source| Cue::Blast { at, radius, source };
        match *event {
            Event::BeamFired(target) => cues.push(beam(Some(target), universe[target].position)),
            Event::ShotDown { at, .. } => cues.extend([beam(None, at), blast(at, 0, here)]),
            Event::Blast { tube, at } => cues.push(blast(
                at,
                ship.class.tubes[tube].blast_radius,
                Source::Missile,
            )),
            Event::Spent { tube, at } if ship.class.tubes[tube].visible => {
                cues.push(blast(at, 0, Source::Missile))
            }
            Event::Spent { at, .. } => cues.push(blast(at, 0, Source::Unseen)),
            Event::SelfDestructed => cues.push(blast(from, ship.class.self_destruct.radius, here)),
            Event::Launched(tube) => cues.push(Cue::Launch {
                by,
                is_visible: ship.class.tubes[tube].visible,
            }),
            Event::MineBurst => cues.push(blast(from, MINE_FLASH, here)),
            Event::Destroyed => cues.push(Cue::Destroyed { ship: id, at: from }),
            Event::Hit(hit) => cues.push(Cue::Hit {
                ship: id,
                facing: hit.facing,
                penetrated: hit.through > 0,
            }),
            _ => {}
        }
    }
    cues
}

impl Cue {
    /// How the main console draws the cue. `stance` gives each ship's stance toward the viewer.
    pub(crate) fn effect(self, stance: impl Fn(ShipId) -> Stance) -> Effect {
        match self {
            Self::Beam { by, from, to, .. } => Effect::Beam {
                from: point(from),
                to: point(to),
                stance: stance(by),
            },
            Self::Blast { at, radius, .. } => Effect::Blast {
                at: point(at),
                radius: radius.into(),
            },
            Self::Launch { by, .. } => Effect::Launch { stance: stance(by) },
            Self::Destroyed { at, .. } => Effect::Destroyed(point(at)),
            Self::Hit {
                facing, penetrated, ..
            } => Effect::Hit {
                shield: facing as usize,
                penetrated,
            },
        }
    }
}
