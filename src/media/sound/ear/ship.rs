//! What one crew hears aboard its ship.

use std::time::Duration;

use super::{battle, pip};
use crate::contract::scene::{Console, Gauge, Panel, Phase};
use crate::media::sound::{Note, Sound};

/// A turn, in the seconds of play that deadlines count.
const TURN_SECONDS: u64 = 2;

/// Seconds for which a signal waits for the one before it.
const SIGNAL_GAP: f32 = 1.0;

/// Which warnings have been given. A gauge must recover well before its warning is given again, or one
/// that hovers at the mark would nag.
#[derive(Default)]
pub(super) struct Warnings {
    hot: bool,
    critical: bool,
    flat: bool,
}

impl Warnings {
    fn fresh(&mut self, panel: &Panel) -> impl Iterator<Item = Sound> {
        let heat = percent(panel.heat).unwrap_or(0);
        let charge = percent(panel.battery).unwrap_or(100);
        let hot = trips(&mut self.hot, heat >= 70, heat < 50);
        let critical = trips(&mut self.critical, heat >= 95, heat < 80);
        let flat = trips(&mut self.flat, charge < 5, charge >= 25);
        let heat = (hot || critical).then_some(Sound::Heat);
        heat.into_iter().chain(flat.then_some(Sound::FlatBattery))
    }
}

fn percent(gauge: Gauge) -> Option<u64> {
    (u64::from(gauge.now) * 100).checked_div(gauge.max.into())
}

fn trips(given: &mut bool, is_bad: bool, has_recovered: bool) -> bool {
    let is_news = is_bad && !*given;
    *given = is_bad || (*given && !has_recovered);
    is_news
}

/// The sounds between two scenes. There are none if the second does not follow from the first, as
/// after a rewind, a restore or a skip.
pub(super) fn notes(
    before: Option<&Console>,
    now: &Console,
    warnings: &mut Warnings,
    turn: Duration,
) -> Vec<Note> {
    let Some(before) = before.filter(|before| follows(before, now)) else {
        *warnings = Warnings::default();
        warnings.fresh(&now.panel).for_each(drop);
        return Vec::new();
    };
    let is_new_turn = now.turn != before.turn;
    // Within a turn the list only grows, as when the GM stages an explosion.
    let heard = if is_new_turn { 0 } else { before.effects.len() };
    let mut notes = battle::notes(&now.effects[heard..], now.panel.at.to, turn);
    if now.view.volume != before.view.volume {
        notes.push(Sound::Level.after(0.1));
    }
    let warned = warnings.fresh(&now.panel);
    if matches!(now.phase, Phase::Over { .. }) {
        return notes;
    }
    let condition = now.panel.condition;
    let alert = (condition != before.panel.condition).then_some(Sound::Alert(condition));
    let hail = (now.story.hails > before.story.hails).then_some(Sound::Hail);
    let signals = alert.into_iter().chain(hail).chain(warned).zip(0u8..);
    notes.extend(signals.map(|(sound, place)| sound.after(f32::from(place) * SIGNAL_GAP)));
    if let Some(seconds) = countdown(now).filter(|_| is_new_turn) {
        let second = turn.as_secs_f32() / TURN_SECONDS as f32;
        notes.extend(pip(seconds).map(|pip| pip.after(0.0)));
        notes.extend(pip(seconds - 1).map(|pip| pip.after(second)));
    }
    notes
}

fn follows(before: &Console, now: &Console) -> bool {
    let is_next = match now.turn.checked_sub(before.turn) {
        Some(0) => now.effects.starts_with(&before.effects),
        step => step == Some(1),
    };
    is_next && now.title == before.title && now.panel.ship == before.panel.ship
}

/// Seconds left of the nearest countdown that is still running.
fn countdown(console: &Console) -> Option<u64> {
    let story = &console.story;
    let deadlines = story.deadlines.iter().map(|deadline| deadline.seconds);
    let question = story.message.as_ref().and_then(|message| message.seconds);
    let fuses = console.objects.iter().filter_map(|object| object.countdown);
    let fuses = fuses.map(|turns| u64::from(turns) * TURN_SECONDS);
    let all = deadlines.chain(question).chain(fuses);
    all.filter(|&seconds| seconds > 0).min()
}
