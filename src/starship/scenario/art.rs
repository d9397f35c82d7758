//! Reads `[[silhouette]]` and `[[portrait]]`.

use std::sync::Arc;

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

use super::build::merged;
use super::source::Source;
use super::values::{Name, Whole};
use crate::contract::Art;
use crate::contract::portrait::{self, Portrait, Stroke};
use crate::contract::silhouette::{self, Part, Shape, Silhouette};

/// The limit for each kind of drawing.
const MAX_DRAWINGS: usize = 100;
const MAX_PARTS: usize = 40;
/// The most corners or circles in a part.
const MAX_POINTS: usize = 40;
const MAX_FEATURES: usize = 20;
const LONGEST_NAME: usize = 24;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SilhouetteEntry {
    name: Name,
    size: Option<Spanned<f64>>,
    #[serde(default)]
    globe: bool,
    parts: Vec<Spanned<Part>>,
}

type PaintEntry = Option<Spanned<Vec<Whole<0, 15>>>>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PortraitEntry {
    name: Name,
    like: Option<Name>,
    wall: PaintEntry,
    skin: PaintEntry,
    shade: PaintEntry,
    hair: PaintEntry,
    cloth: PaintEntry,
    trim: PaintEntry,
    features: Option<Vec<Name>>,
    #[serde(default)]
    parts: Vec<Spanned<Stroke>>,
}

pub(super) fn build(sources: &[Source]) -> Result<Art> {
    let mut art = Art::default();
    let key = |name: &Name| name.get_ref().0.to_ascii_lowercase();
    for (source, entry) in merged(
        sources,
        |f| &f.silhouette,
        |s| &s.name,
        (MAX_DRAWINGS, LONGEST_NAME, "silhouette"),
    )? {
        art.silhouettes
            .insert(key(&entry.name), Arc::new(outline(source, entry)?));
    }
    for (source, entry) in merged(
        sources,
        |f| &f.portrait,
        |p| &p.name,
        (MAX_DRAWINGS, LONGEST_NAME, "portrait"),
    )? {
        let face = face(source, entry, &art)?;
        art.portraits.insert(key(&entry.name), Arc::new(face));
    }
    Ok(art)
}

/// The silhouette that a `silhouette` key names.
pub(super) fn silhouette_named(source: &Source, name: &Name, art: &Art) -> Result<String> {
    let mut names: Vec<&str> = silhouette::names().collect();
    names.extend(art.silhouettes.keys().map(String::as_str));
    Ok(names[source.find(name, "silhouette", names.iter().copied())?].to_owned())
}

/// The portrait that a `portrait` key names, if there is such a key.
pub(super) fn portrait_named(
    source: &Source,
    name: &Option<Name>,
    art: &Art,
) -> Result<Option<String>> {
    let find = |name| {
        let mut names: Vec<&str> = portrait::names().collect();
        names.extend(art.portraits.keys().map(String::as_str));
        Ok(names[source.find(name, "portrait", names.iter().copied())?].to_owned())
    };
    name.as_ref().map(find).transpose()
}

fn outline(source: &Source, entry: &SilhouetteEntry) -> Result<Silhouette> {
    source.ensure(
        !entry.parts.is_empty(),
        &entry.name,
        "a silhouette needs at least one part",
    )?;
    let is_within = |[x, y, radius]: [f64; 3]| libm::hypot(x, y) + radius <= silhouette::REACH;
    let parts = parts(
        source,
        &entry.parts,
        |part| &part.shape,
        is_within,
        "100 from the centre",
    )?;
    if let Some(size) = &entry.size {
        source.ensure(
            (0.2..=4.0).contains(size.get_ref()),
            size,
            "`size` is from 0.2 to 4, and a cruiser is 1",
        )?;
    }
    Ok(Silhouette {
        size: entry.size.as_ref().map_or(1.0, |size| *size.get_ref()),
        globe: entry.globe,
        parts,
    })
}

fn face(source: &Source, entry: &PortraitEntry, art: &Art) -> Result<Portrait> {
    let like = portrait_named(source, &entry.like, art)?;
    let mut face = art
        .portrait(like.as_deref().unwrap_or("concord"))
        .expect("it was found by name")
        .clone();
    for (paint, written) in [
        (&mut face.wall, &entry.wall),
        (&mut face.skin, &entry.skin),
        (&mut face.shade, &entry.shade),
        (&mut face.hair, &entry.hair),
        (&mut face.cloth, &entry.cloth),
        (&mut face.trim, &entry.trim),
    ] {
        if let Some(written) = written {
            *paint = written
                .get_ref()
                .iter()
                .map(|colour| colour.0 as u8)
                .collect();
            source.ensure(
                (1..=2).contains(&paint.len()),
                written,
                "a paint is one colour, or two to dither",
            )?;
        }
    }
    if let Some(features) = &entry.features {
        source.at_most(features.iter(), MAX_FEATURES, "features to a portrait")?;
        let find = |name: &Name| {
            source
                .find(name, "feature", portrait::features())
                .map(|_| name.get_ref().0.to_ascii_lowercase())
        };
        face.features = features.iter().map(find).collect::<Result<_>>()?;
    }
    if !entry.parts.is_empty() {
        let (across, up) = portrait::REACH;
        let is_within =
            |[x, y, radius]: [f64; 3]| x.abs() <= across && y.abs() <= up && radius <= up;
        face.parts = parts(
            source,
            &entry.parts,
            |part| &part.shape,
            is_within,
            "50 across and 56 up or down from the centre",
        )?;
    }
    Ok(face)
}

fn parts<T: Clone>(
    source: &Source,
    written: &[Spanned<T>],
    shape: fn(&T) -> &Shape,
    is_within: impl Fn([f64; 3]) -> bool,
    reach: &str,
) -> Result<Vec<T>> {
    source.at_most(written.iter(), MAX_PARTS, "parts to a drawing")?;
    let part = |written: &Spanned<T>| {
        let shape = shape(written.get_ref());
        let (extents, least) = (
            shape.extents(),
            if let Shape::Discs(_) = shape { 1 } else { 3 },
        );
        let count = format_args!("this part needs {least} to {MAX_POINTS} points");
        source.ensure(
            (least..=MAX_POINTS).contains(&extents.len()),
            written,
            count,
        )?;
        match extents
            .into_iter()
            .find(|&extent| !(extent[2] >= 0.0 && is_within(extent)))
        {
            Some([x, y, _]) => Err(source.fault(
                written,
                format!("[{x}, {y}] reaches too far: keep within {reach}"),
            )),
            None => Ok(written.get_ref().clone()),
        }
    };
    written.iter().map(part).collect()
}
