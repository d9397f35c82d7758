//! How saves and recordings turn values into bytes: CBOR, which names every field.

use std::io::Read;

use anyhow::Result;
use ciborium::Value;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Brings a value from one version of its format to the next. It is `None` where the next version
/// has only added fields that have defaults.
pub(super) type Migration = Option<fn(&mut Value)>;

pub(super) fn encode(value: &impl Serialize, bytes: &mut Vec<u8>) -> Result<()> {
    Ok(ciborium::into_writer(value, bytes)?)
}

/// Reads one value that was written at `version`. The first of `migrations` leads from 1 to 2.
pub(super) fn decode<T: DeserializeOwned>(
    source: impl Read,
    version: u32,
    migrations: &[Migration],
) -> Result<T> {
    if due(version, migrations).next().is_none() {
        return Ok(ciborium::from_reader(source)?);
    }
    migrate(ciborium::from_reader(source)?, version, migrations)
}

/// Like `decode`, for a value that has already been parsed.
pub(super) fn migrate<T: DeserializeOwned>(
    mut value: Value,
    version: u32,
    migrations: &[Migration],
) -> Result<T> {
    due(version, migrations).for_each(|step| step(&mut value));
    Ok(value.deserialized()?)
}

fn due(version: u32, migrations: &[Migration]) -> impl Iterator<Item = &fn(&mut Value)> {
    migrations
        .iter()
        .skip(version.saturating_sub(1) as usize)
        .flatten()
}

/// One of a stored value's fields, for a migration to change.
pub fn field<'a>(value: &'a mut Value, name: &str) -> Option<&'a mut Value> {
    let mut fields = value.as_map_mut()?.iter_mut();
    Some(&mut fields.find(|(key, _)| key.as_text() == Some(name))?.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_goes_through_only_the_migrations_after_its_version() {
        let wrap: Migration = Some(|value| *value = Value::Array(vec![value.clone()]));
        let mut bytes = Vec::new();
        encode(&7, &mut bytes).unwrap();
        let from_first: [[u8; 1]; 1] = decode(&bytes[..], 1, &[wrap, wrap]).unwrap();
        let from_second: [u8; 1] = decode(&bytes[..], 2, &[wrap, wrap]).unwrap();
        let current: u8 = decode(&bytes[..], 3, &[wrap, wrap]).unwrap();
        assert_eq!((from_first, from_second, current), ([[7]], [7], 7));
    }
}
