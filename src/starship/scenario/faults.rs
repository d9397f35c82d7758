//! Collects errors, so that a scenario's author sees many at once.

use anyhow::{Error, Result, anyhow};

use super::format::File;
use crate::common::files;

/// How many faults of one kind are looked for before giving up.
const MOST: usize = 20;

/// Every value, or else the faults among them.
pub(super) fn every<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let (mut values, mut faults) = (Vec::new(), Vec::new());
    for result in results {
        match result {
            Ok(value) => values.push(value),
            Err(fault) => faults.push(fault),
        }
        if faults.len() == MOST {
            break;
        }
    }
    if faults.is_empty() {
        Ok(values)
    } else {
        Err(joined(&faults))
    }
}

/// Both values, or else the faults of either.
pub(super) fn both<A, B>(a: Result<A>, b: Result<B>) -> Result<(A, B)> {
    match (a, b) {
        (Ok(a), Ok(b)) => Ok((a, b)),
        (Err(a), Err(b)) => Err(joined(&[a, b])),
        (Err(fault), _) | (_, Err(fault)) => Err(fault),
    }
}

fn joined(faults: &[Error]) -> Error {
    let lines: Vec<_> = faults.iter().map(|fault| format!("{fault:#}")).collect();
    anyhow!(lines.join("\n"))
}

/// For a file that failed to parse: the first error in each of its entries, or else just `first`.
pub(super) fn of_form(name: &str, text: &str, first: Error) -> Error {
    let each = files::parse_toml_entries::<File>(name, text)
        .map(|entries| every(entries.map(|entry| entry.map(drop))));
    each.ok().and_then(Result::err).unwrap_or(first)
}
