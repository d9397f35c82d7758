//! A recording in a game's folder of its own, where `bridgecrew replay` finds it.

use anyhow::Result;

use super::Recorder;
use crate::contract::scene::Frame;
use crate::store::games::Claim;
use crate::store::{GameFolder, Store, cause};

/// The recording of a game that has no autosaves there. Its folder is made when it is first added to.
#[derive(Default)]
pub struct GameRecording(Option<(Claim, Recorder)>);

impl GameRecording {
    /// Its folder, if it has been started.
    pub fn folder(&self) -> Option<&GameFolder> {
        self.0.as_ref().map(|(claim, _)| &claim.folder)
    }

    /// Adds frames, and returns its folder.
    pub fn add(
        &mut self,
        store: &Store,
        frames: impl IntoIterator<Item = Frame>,
    ) -> Result<&GameFolder> {
        let (claim, recorder) = match &mut self.0 {
            Some(game) => game,
            none => {
                let claim = store.new_game().map_err(cause)?;
                let recorder = Recorder::new(claim.folder.recording());
                none.insert((claim, recorder))
            }
        };
        frames
            .into_iter()
            .try_for_each(|frame| recorder.add(frame))
            .map_err(cause)?;
        Ok(&claim.folder)
    }
}
