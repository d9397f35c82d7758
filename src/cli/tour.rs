//! `--tour`, for `host`, `run` and `campaign`. A tour is one hosted game, which is resumed every evening.

use std::collections::BTreeSet;
use std::io::{self, Write};

use anyhow::{Context, Result, ensure};

use crate::contract::{FileName, SeatId};
use crate::games::bridge::{Bridge, Company, Start};
use crate::starship::scenario::Difficulty;
use crate::store::{
    self, Autosaver, GameFolder, HostedGame, Plan, Resumed, Saveable, Store, Stored,
};

/// The game that a new tour waits in.
const DRILL: &str = "training";

/// What the command line says about a tour.
pub(super) struct Outing<'a> {
    pub name: &'a str,
    /// A mission to go straight to.
    pub scenario: Option<&'a str>,
    pub difficulty: Option<Difficulty>,
    pub seed: u64,
    pub start: Start,
    /// The seats that are on cables.
    pub wired: BTreeSet<SeatId>,
}

pub(super) fn name(typed: &str) -> Result<String, String> {
    FileName::bare(typed, "").map(|name| name.to_string())
}

fn hosted(store: &Store) -> Vec<HostedGame> {
    store
        .games()
        .into_iter()
        .filter_map(GameFolder::hosted::<Bridge>)
        .collect()
}

fn folder_of(games: &[HostedGame], name: &str) -> Option<GameFolder> {
    // The oldest, since a later game has the tour only if one of its saves was restored there.
    let game = games.iter().rfind(|game| game.tour() == Some(name));
    game.map(|game| game.folder.clone())
}

fn resume(games: &[HostedGame], name: &str) -> Result<Option<Resumed<Bridge>>> {
    let resume = |folder| super::games::resume_from(folder, &mut io::stderr());
    folder_of(games, name).map(resume).transpose()
}

/// A tour's officers, for a campaign. The tour itself is left as it is.
pub(super) fn company(store: &Store, name: &str) -> Result<Company> {
    let stored = folder_of(&hosted(store), name).map(GameFolder::resume::<Bridge>);
    let company = stored
        .transpose()?
        .and_then(|resumed| resumed.game.company());
    company.with_context(|| {
        format!(
            "there is no tour {name} in {}: `bridgecrew host --tour {name}` starts one",
            store.folder().display()
        )
    })
}

/// The tour as it was left, or a new one. `prepare` may change the game before it is played.
pub(super) fn open(
    store: &Store,
    outing: &Outing,
    prepare: impl FnOnce(&mut Bridge),
) -> Result<Autosaver<Bridge>> {
    let games = hosted(store);
    let missions = super::missions(outing.difficulty);
    if let Some(mut resumed) = resume(&games, outing.name)? {
        set_out(&mut resumed.game, outing)?;
        prepare(&mut resumed.game);
        return Ok(Autosaver::resume(resumed, store.clone(), missions));
    }
    let others = Vec::from_iter(
        games
            .iter()
            .filter_map(HostedGame::tour)
            .collect::<BTreeSet<_>>(),
    )
    .join(", ");
    let others = if others.is_empty() {
        others
    } else {
        format!(" The other tours here are: {others}")
    };
    writeln!(
        io::stderr(),
        "Starting a new tour, {}.{others}",
        outing.name
    )?;
    let mut game = Bridge::new(
        super::load(DRILL, outing.difficulty)?.0,
        outing.seed,
        Start::Lobby,
    );
    game.begin_tour(outing.name);
    set_out(&mut game, outing)?;
    prepare(&mut game);
    Ok(Autosaver::new(game, store.clone(), Plan::Host, missions))
}

fn set_out(game: &mut Bridge, outing: &Outing) -> Result<()> {
    if let Some(name) = outing.scenario {
        let (scenario, findings) = super::load(name, outing.difficulty)?;
        let progress = game.progress();
        ensure!(
            !game.is_under_way() || progress.title == scenario.story.title,
            "the tour is in the middle of {}: name no scenario to go on with it, or have the GM type SCENARIO {name}",
            store::describe(&progress)
        );
        if !game.is_under_way() {
            write!(io::stderr(), "{}", findings.for_gm())?;
            game.give_way(Bridge::new(scenario, outing.seed, Start::Lobby), "");
        }
    }
    // Between missions the clock waits, whatever is asked.
    let is_playing = game.is_under_way() || outing.scenario.is_some();
    game.reopen(
        if is_playing {
            outing.start
        } else {
            Start::Lobby
        },
        &outing.wired,
    );
    Ok(())
}
