//! `bridgecrew replay`.

use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};

use crate::common::text;
use crate::contract::FileName;
use crate::contract::scene::Frame;
use crate::contract::scene::Scene;
use crate::media::display::Chapter;
use crate::media::display::{self, Film, Viewpoint, WindowOptions};
use crate::media::sound::SoundOptions;
use crate::store::{self, GameFolder, Recording, Store};

const KEYS: &str = "\
Keys:
  Space          pause, or play
  Left, Right    back or on one turn when paused, ten when playing
  PgUp, PgDn     back or on a hundred turns
  Home, End      to the start, or the end
  N, P           to the next turning point, or the one before
  M              to the next mission
  Up, Down       faster or slower
  Tab            as a crew saw it, or as it really was
  + and -        zoom
  F11            full screen, or back
  Esc            quit
A click on the bar goes to that moment.

Examples:
  bridgecrew replay
  bridgecrew replay --list
  bridgecrew replay --mission 2 --turn 200 --truth
  bridgecrew replay --snap last.png --window-size 1920x1080";

#[derive(Args)]
#[command(after_help = KEYS, mut_args = super::one_window)]
pub(super) struct Options {
    /// A recording's file, or a game's folder or number [default: the last game played]
    recording: Option<PathBuf>,
    /// The data folder [default: your user data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Show it as it really was, not as the crew saw it
    #[arg(long, conflicts_with = "crew")]
    truth: bool,
    /// Whose console to show, in a game of several crews
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    crew: u8,
    /// List the missions and their turning points, and open no window
    #[arg(long, conflicts_with_all = ["mission", "turn", "snap"])]
    list: bool,
    /// The mission to go to, as --list numbers them
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    mission: Option<u32>,
    /// The turn to start at [default: the first, or for --snap the last]
    #[arg(long, value_name = "N")]
    turn: Option<u64>,
    /// The length of a turn at normal speed, in milliseconds [default: 2000, or 500 for the arena]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u64).range(1..=3_600_000))]
    turn_ms: Option<u64>,
    /// Open no window, and write one turn to this PNG file, at --window-size
    #[arg(long, value_name = "FILE")]
    snap: Option<PathBuf>,
    #[command(flatten)]
    window: WindowOptions,
    #[command(flatten)]
    sound: SoundOptions,
}

impl Film for Recording {
    fn length(&self) -> usize {
        self.turns().len()
    }

    fn frame(&mut self, number: usize) -> Result<&Frame> {
        self.frame(number)
    }
}

pub(super) fn run(options: Options) -> Result<()> {
    let path = find(&options)?;
    let mut recording = Recording::open(&path)?;
    let (mut out, length) = (io::stdout(), recording.length());
    writeln!(out, "{}: {length} frames", path.display())?;
    if recording.has_gaps {
        writeln!(out, "Part of it is damaged, and is left out.")?;
    }
    if options.list {
        return list(&display::contents(&mut recording)?);
    }
    let mut frames = 0..length;
    if let Some(number) = options.mission {
        let chapters = display::contents(&mut recording)?;
        let chapter = chapters.get(number as usize - 1);
        frames = chapter
            .with_context(|| {
                format!(
                    "there is no mission {number}: the last is {}",
                    chapters.len()
                )
            })?
            .frames
            .clone();
    }
    let start = match options.turn {
        Some(turn) => place_of(turn, &recording, frames)?,
        None if options.snap.is_some() => frames.end - 1,
        None => frames.start,
    };
    let viewpoint = match options.truth {
        true => Viewpoint::Truth,
        false => Viewpoint::Crew(usize::from(options.crew) - 1),
    };
    let Some(file) = options.snap else {
        let usual = if recording.frame(start)?.spectacle.is_some() {
            500
        } else {
            2000
        };
        let turn = Duration::from_millis(options.turn_ms.unwrap_or(usual));
        // Finding the turning points reads every frame, which the window does not wait for.
        let chapters = Arc::new(OnceLock::new());
        let (found, mut copy) = (Arc::clone(&chapters), recording.clone());
        thread::spawn(move || found.set(display::contents(&mut copy).unwrap_or_default()));
        return display::replay(
            recording,
            &chapters,
            start,
            viewpoint,
            turn,
            &options.window,
            options.sound,
        );
    };
    let frame = recording.frame(start)?;
    let scene = frame
        .spectacle
        .clone()
        .or_else(|| viewpoint.of(frame).cloned().map(Scene::from));
    let scene = scene.with_context(|| format!("that game had no crew {}", options.crew))?;
    let png = display::snapshot(&scene, options.window.size())?;
    let (file, note) = store::picture(Path::new(""), &FileName::Path(file), &png)?;
    let (turn, file) = (frame.truth.turn, file.display());
    Ok(writeln!(out, "Wrote turn {turn} to {file}.{note}")?)
}

fn find(options: &Options) -> Result<PathBuf> {
    let number = match &options.recording {
        None => None,
        Some(path) => match path.to_string_lossy().parse::<u32>() {
            Ok(number) if !path.exists() => Some(number),
            _ if path.is_dir() => return Ok(store::recording_in(path)),
            _ => return Ok(path.clone()),
        },
    };
    let store = Store::new(super::data_folder(options.data.clone())?);
    let is_wanted = |game: &GameFolder| number.is_none_or(|number| game.number == number);
    let recordings = store
        .games()
        .into_iter()
        .rev()
        .filter(is_wanted)
        .filter_map(|game| {
            let path = game.recording();
            Some((path.metadata().ok()?.modified().ok()?, path))
        });
    let (_, path) = recordings
        .max_by_key(|&(modified, _)| modified)
        .with_context(|| {
            let game = number.map_or(String::new(), |number| format!(" of game {number}"));
            let folder = store.folder().display();
            format!("there is no recording{game} in {folder}: check --data, or name a file")
        })?;
    Ok(path)
}

/// The index of the last frame of `turn` (its final play, if rewound), or else of the nearest turn.
fn place_of(turn: u64, recording: &Recording, frames: Range<usize>) -> Result<usize> {
    let places = || {
        recording
            .turns()
            .enumerate()
            .filter(|(place, _)| frames.contains(place))
    };
    let last = places().map(|(_, turn)| turn).max().unwrap_or_default();
    ensure!(turn <= last, "the recording ends at turn {last}");
    Ok(places()
        .rev()
        .min_by_key(|&(_, other)| other.abs_diff(turn))
        .map_or(0, |(place, _)| place))
}

fn list(chapters: &[Chapter]) -> Result<()> {
    let mut out = io::stdout();
    for (number, chapter) in (1..).zip(chapters) {
        writeln!(out, "Mission {number}: {}", text::printable(&chapter.title))?;
        for point in &chapter.points {
            writeln!(
                out,
                "  turn {:<5} {:.66}",
                point.turn,
                text::printable(&point.what)
            )?;
        }
    }
    Ok(())
}
