//! Finds a recording's missions and their turning points, from the frames alone.

use std::ops::Range;

use anyhow::Result;

use super::Film;
use crate::contract::scene::{Console, Effect, Phase};

/// A shot after this many turns of quiet starts a new fight.
const QUIET: u64 = 45;

/// One mission in a recording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// Its title.
    pub title: String,
    /// Its frames.
    pub frames: Range<usize>,
    /// Its turning points, in order.
    pub points: Vec<TurningPoint>,
}

/// A moment worth going to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// Its frame.
    pub frame: usize,
    /// Its turn.
    pub turn: u64,
    /// What happened.
    pub what: String,
}

/// Reads every frame, and returns the missions.
pub fn contents(film: &mut impl Film) -> Result<Vec<Chapter>> {
    let (mut chapters, mut before, mut last_shot) =
        (Vec::<Chapter>::new(), Console::default(), None);
    for frame in 0..film.length() {
        let now = &film.frame(frame)?.truth;
        match chapters
            .last_mut()
            .filter(|_| now.title == before.title && (now.turn > 0 || before.turn == 0))
        {
            Some(chapter) => {
                chapter.frames.end += 1;
                let is_firing = now
                    .effects
                    .iter()
                    .any(|effect| matches!(effect, Effect::Beam { .. } | Effect::Launch { .. }));
                let starts_fight = is_firing
                    && last_shot
                        .replace(now.turn)
                        .is_none_or(|last| now.turn.abs_diff(last) > QUIET);
                let what =
                    change(&before, now).or(starts_fight.then(|| "The shooting starts".to_owned()));
                chapter.points.extend(what.map(|what| TurningPoint {
                    frame,
                    turn: now.turn,
                    what,
                }));
            }
            None => {
                chapters.push(Chapter {
                    title: now.title.clone(),
                    frames: frame..frame + 1,
                    points: Vec::new(),
                });
                last_shot = None;
            }
        }
        before.clone_from(now);
    }
    Ok(chapters)
}

/// The most important thing that has happened between two frames.
fn change(before: &Console, now: &Console) -> Option<String> {
    if now.turn < before.turn {
        return Some(format!("The GM goes back from turn {}", before.turn));
    }
    if let Phase::Over { won, drawn, text } = &now.phase {
        if now.objects.is_empty() {
            // The arena names the winner in its last notice.
            return now.notices.last().cloned();
        }
        let verdict = if *won {
            "Won"
        } else if *drawn {
            "Drawn"
        } else {
            "Lost"
        };
        return (now.phase != before.phase).then(|| format!("{verdict}: {text}"));
    }
    let has_blast = now.effects != before.effects
        && now
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Destroyed(_)));
    let gone = before
        .objects
        .iter()
        .filter(|old| has_blast && now.objects.iter().all(|new| new.tag != old.tag));
    let wrecks: Vec<_> = gone
        .filter_map(|object| object.tag.as_deref())
        .take(4)
        .collect();
    let is_decisive = |notice: &&String| {
        ["Objective", "We answered"]
            .iter()
            .any(|start| notice.starts_with(start))
            || (now.objects.is_empty()
                && [" destroyed ", " has fallen"]
                    .iter()
                    .any(|words| notice.contains(words)))
    };
    let notice = now
        .notices
        .iter()
        .filter(is_decisive)
        .find(|notice| !before.notices.contains(notice));
    let is_battered = |console: &Console| console.panel.hull.now < console.panel.hull.max / 2;
    let is_boarded = |console: &Console| !console.panel.boarders.is_empty();
    (!wrecks.is_empty())
        .then(|| format!("{} destroyed", wrecks.join(", ")))
        .or(notice.cloned())
        .or((is_battered(now) && !is_battered(before)).then(|| "Half the hull is gone".to_owned()))
        .or((is_boarded(now) && !is_boarded(before)).then(|| "Boarded".to_owned()))
}
