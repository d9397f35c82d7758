//! The campaign's file: a header, and then a gzip stream of the whole campaign.

use std::fs::{self, File, TryLockError};
use std::io::{BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use ciborium::Value;
use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

use super::encoding::{Migration, decode, encode};
use super::format::Format;
use super::{Store, cause};

/// To change what a campaign holds, add a step here that brings the old shape up to date. A fight
/// holds a whole game of Bridge Crew, so a change to a save needs a step here too.
const MIGRATIONS: &[Migration] = &[add_fights];

const FORMAT: Format = Format {
    kind: "CAMPAIGN",
    version: 1 + MIGRATIONS.len() as u32,
};

/// The most that the file may unpack to.
const MAX_BYTES: u64 = 64 * 1024 * 1024;

/// Version 1 held only the war.
fn add_fights(campaign: &mut Value) {
    let war = std::mem::replace(campaign, Value::Null);
    *campaign = Value::Map(vec![
        ("war".into(), war),
        ("fights".into(), Value::Array(Vec::new())),
    ]);
}

/// A data folder's one campaign, which no other host can have while this is held.
pub struct CampaignFile {
    folder: PathBuf,
    path: PathBuf,
    _lock: File,
}

impl Store {
    /// Claims the folder's campaign, whether or not one has been started.
    pub fn campaign(&self) -> Result<CampaignFile> {
        let folder = self.folder.join("campaign");
        let open = || {
            fs::create_dir_all(&folder).and_then(|()| {
                File::options()
                    .create(true)
                    .append(true)
                    .open(folder.join("lock"))
            })
        };
        let lock = open().with_context(|| format!("cannot write in {}", folder.display()))?;
        // Any other failure means a file system without locks, where play must go on.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!(
                "another host is playing the campaign in {}: quit that one first",
                folder.display()
            );
        }
        Ok(CampaignFile {
            path: folder.join("current.war"),
            folder,
            _lock: lock,
        })
    }
}

impl CampaignFile {
    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The campaign, if there is one.
    pub fn read<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        let name = self.path.display().to_string();
        if !self.path.exists() {
            return Ok(None);
        }
        let mut file =
            BufReader::new(File::open(&self.path).with_context(|| format!("cannot open {name}"))?);
        let version = FORMAT.read_version(&name, &mut file)?;
        let unpack = || {
            let (version, mut body) = (version.context("it is not a campaign")?, Vec::new());
            // The stream ends with a checksum, so nothing is believed before the end.
            GzDecoder::new(file)
                .take(MAX_BYTES)
                .read_to_end(&mut body)?;
            ensure!(body.len() < MAX_BYTES as usize, "it is too large");
            decode(&body[..], version, MIGRATIONS)
        };
        unpack().map(Some).map_err(|error| {
            anyhow!(
                "{name} is damaged ({:.100}): --new sets it aside and starts again",
                error.to_string()
            )
        })
    }

    /// Replaces the campaign at a stroke, once all of the new one is on the disk.
    pub fn write(&self, campaign: &impl Serialize) -> Result<()> {
        let write = || {
            let mut body = Vec::new();
            encode(campaign, &mut body)?;
            let mut packer =
                GzEncoder::new((FORMAT.header() + "\n").into_bytes(), Compression::fast());
            packer.write_all(&body)?;
            let mut draft = NamedTempFile::new_in(&self.folder)?;
            draft.as_file_mut().write_all(&packer.finish()?)?;
            draft.as_file().sync_all()?;
            draft.persist(&self.path).map_err(|refusal| refusal.error)?;
            Ok(())
        };
        write().map_err(cause)
    }

    /// Moves any campaign out of the way of a new one, and says where to.
    pub fn set_aside(&self) -> Result<Option<PathBuf>> {
        let mut names = (1..).map(|number: u32| self.folder.join(format!("old-{number}.war")));
        let free = names
            .find(|name| !name.exists())
            .filter(|_| self.path.exists());
        free.iter()
            .try_for_each(|name| fs::rename(&self.path, name))
            .context("cannot set the old campaign aside")?;
        Ok(free)
    }
}
