//! Helpers for starting and resuming autosaved missions.

use std::cmp::Reverse;
use std::io::{self, Write};

use anyhow::{Context, Result, bail};

use crate::contract::FileName;
use crate::games::bridge::{Bridge, Start};
use crate::starship::scenario::{self, Difficulty};
use crate::store::Stored;
use crate::store::{self, GameFolder, HostedGame, Missions, Resumed, Store};

/// How many recent games are checked for being unfinished when a new one starts. Each check reads a file.
const LOOKED_AT: usize = 10;

/// The most unfinished games that are listed.
const MENTIONED: usize = 3;

/// Makes the games for SCENARIO. A `difficulty` from the command line overrides each scenario's own.
pub fn missions(difficulty: Option<Difficulty>) -> Missions<Bridge> {
    Box::new(move |mission, store| {
        let level = mission.level.and_then(|name| super::difficulty(name).ok());
        let (scenario, findings) =
            super::load(&locate(&mission.name, store)?, level.or(difficulty))?;
        Ok((
            Bridge::new(scenario, mission.seed, Start::Lobby),
            findings.for_gm(),
        ))
    })
}

/// A shipped scenario's name, or a file's path. A bare name's file is in the data folder.
fn locate(name: &FileName, store: &Store) -> Result<String> {
    let shipped: Vec<_> = scenario::shipped()
        .into_iter()
        .map(|(name, _)| name)
        .collect();
    let folder = store.folder().join("scenarios");
    let path = store::find(name, &folder, "toml");
    match name {
        FileName::Bare(name) if shipped.contains(&name.as_str()) => Ok(name.clone()),
        _ if path.is_file() => Ok(path.to_string_lossy().into_owned()),
        _ => bail!(
            "There is no scenario {name}. Give one of {}, or one in the data folder's scenarios",
            shipped.join(", ")
        ),
    }
}

/// Lists recent unfinished games, when a new game starts.
pub(super) fn mention_unfinished(store: &Store) -> Result<()> {
    let games = store
        .games()
        .into_iter()
        .filter_map(GameFolder::hosted::<Bridge>);
    mention(
        games
            .take(LOOKED_AT)
            .filter(HostedGame::is_unfinished)
            .take(MENTIONED),
    )
}

/// Loads game `number`, or else the most recently saved game that no host is playing.
pub(super) fn resume(store: &Store, number: Option<u32>) -> Result<Resumed<Bridge>> {
    let mut games: Vec<_> = store
        .games()
        .into_iter()
        .filter_map(GameFolder::hosted::<Bridge>)
        .collect();
    games.sort_by_cached_key(|game| (game.folder.is_being_played(), Reverse(game.saved())));
    let is_wanted = |game: &HostedGame| number.is_none_or(|number| game.folder.number == number);
    let place = games.iter().position(is_wanted).with_context(|| {
        let number = number.map_or(String::new(), |number| format!(" {number}"));
        let folder = store.folder().display();
        format!("there is no hosted game{number} to resume in {folder}: check --data")
    })?;
    let resumed = resume_from(games.remove(place).folder, &mut io::stdout());
    mention(games.into_iter().filter(HostedGame::is_unfinished))?;
    resumed
}

/// Loads a game, and says on `out` what was found.
pub(super) fn resume_from(folder: GameFolder, out: &mut impl Write) -> Result<Resumed<Bridge>> {
    let number = folder.number;
    let resumed = folder.resume::<Bridge>()?;
    if let Some(newest) = resumed.passed_over.first() {
        let before = match resumed.passed_over.len() {
            1 => "the one before".to_owned(),
            count => format!("the one {count} before"),
        };
        writeln!(
            out,
            "The newest autosave cannot be used, so falling back to {before}:"
        )?;
        writeln!(out, "  {newest}")?;
    }
    writeln!(
        out,
        "Resuming game {number} ({})",
        store::describe(&resumed.game.progress())
    )?;
    Ok(resumed)
}

fn mention(games: impl Iterator<Item = HostedGame>) -> Result<()> {
    for game in games {
        let number = game.folder.number;
        writeln!(
            io::stdout(),
            "Kept, unfinished: {game}; host --resume --game {number}"
        )?;
    }
    Ok(())
}
