//! A scenario's mines, watch buoys and obstructions.

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

use super::build::side_named;
use super::source::Source;
use super::values::{Distance, Location, Name, Points, Whole, or};
use crate::starship::sim::{Hazard, HazardKind, SideId, Universe};

/// The limit for each kind of hazard.
const MAX_HAZARDS: usize = 200;

type Radius = Whole<1, 200_000>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MineEntry {
    at: Spanned<Location>,
    side: Option<Name>,
    radius: Option<Radius>,
    damage: Option<Points>,
    count: Option<Whole<1, 100_000>>,
    spacing: Option<Distance>,
    #[serde(default)]
    known: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BuoyEntry {
    at: Spanned<Location>,
    side: Name,
    radius: Option<Radius>,
    #[serde(default)]
    known: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ObstructionEntry {
    at: Spanned<Location>,
    radius: Radius,
    #[serde(default)]
    known: bool,
}

pub(super) fn place(source: &Source, universe: &Universe) -> Result<Vec<Hazard>> {
    let file = &source.file;
    source.at_most(file.mine.iter().map(|mine| &mine.at), MAX_HAZARDS, "mines")?;
    source.at_most(file.buoy.iter().map(|buoy| &buoy.at), MAX_HAZARDS, "buoys")?;
    source.at_most(
        file.obstruction.iter().map(|o| &o.at),
        MAX_HAZARDS,
        "obstructions",
    )?;
    let hazard = |at: &Spanned<Location>, radius, side: Option<&Name>, known: bool, kind| {
        Ok(Hazard {
            position: at.get_ref().0,
            radius,
            side: side
                .map(|name| side_named(source, name, &universe.sides))
                .transpose()?,
            kind,
            known_to: (0..universe.sides.len())
                .map(SideId)
                .filter(|_| known)
                .collect(),
        })
    };
    let mines = file.mine.iter().map(|mine| {
        let kind = HazardKind::Mines {
            count: or(mine.count, 1),
            damage: or(mine.damage, 400),
            spacing: or(mine.spacing, 0),
        };
        hazard(
            &mine.at,
            or(mine.radius, 300),
            mine.side.as_ref(),
            mine.known,
            kind,
        )
    });
    let buoys = file.buoy.iter().map(|buoy| {
        hazard(
            &buoy.at,
            or(buoy.radius, 2500),
            Some(&buoy.side),
            buoy.known,
            HazardKind::Buoy {
                reported: Vec::new(),
            },
        )
    });
    let obstructions = (file.obstruction.iter())
        .map(|o| hazard(&o.at, o.radius.0, None, o.known, HazardKind::Obstruction));
    mines.chain(buoys).chain(obstructions).collect()
}
