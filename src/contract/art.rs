//! A scenario's own silhouettes and portraits, which travel with its saves and scenes.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::portrait::{self, Portrait};
use super::silhouette::{self, Silhouette};

/// Drawings by their names, in lower case. Each replaces any built-in drawing of its name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Art {
    /// Outlines of ships.
    pub silhouettes: BTreeMap<String, Arc<Silhouette>>,
    /// Faces.
    pub portraits: BTreeMap<String, Arc<Portrait>>,
}

impl Art {
    /// Whether it adds nothing to the built-in drawings.
    pub fn is_empty(&self) -> bool {
        self.silhouettes.is_empty() && self.portraits.is_empty()
    }

    /// The silhouette with this name.
    pub fn silhouette(&self, name: &str) -> Option<&Silhouette> {
        self.silhouettes
            .get(name)
            .map(Arc::as_ref)
            .or_else(|| silhouette::named(name))
    }

    /// The portrait with this name.
    pub fn portrait(&self, name: &str) -> Option<&Portrait> {
        self.portraits
            .get(name)
            .map(Arc::as_ref)
            .or_else(|| portrait::named(name))
    }

    /// Only the drawings with these names, so that a scene holds nothing that it does not show.
    pub fn only<'a>(
        &self,
        silhouettes: impl Iterator<Item = &'a str>,
        portrait: Option<&'a str>,
    ) -> Self {
        Self {
            silhouettes: pick(&self.silhouettes, silhouettes),
            portraits: pick(&self.portraits, portrait),
        }
    }

    /// Adds the drawings of `other` whose names are free.
    pub fn absorb(&mut self, other: Self) {
        let own = std::mem::replace(self, other);
        self.silhouettes.extend(own.silhouettes);
        self.portraits.extend(own.portraits);
    }
}

fn pick<'a, T>(
    all: &BTreeMap<String, Arc<T>>,
    names: impl IntoIterator<Item = &'a str>,
) -> BTreeMap<String, Arc<T>> {
    let found = names.into_iter().filter_map(|name| all.get_key_value(name));
    found
        .map(|(name, drawing)| (name.clone(), Arc::clone(drawing)))
        .collect()
}
