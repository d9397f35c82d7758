//! Every change to the war is made to a copy, which becomes the war only once it is on the disk.
//! So an order that has been answered is never lost, and a turn happens whole or not at all.

use std::sync::Arc;

use super::{Campaign, Fight};
use crate::campaign::commands::Reply;
use crate::campaign::war::{SideId, War};
use crate::campaign::{State, reports};
use crate::game::{Answer, Job, Output, Request, SeatId, Tone};

/// Saves a campaign, all or nothing. It runs as a job of the host's, and may block.
pub type Keep = Arc<dyn Fn(&State) -> anyhow::Result<()> + Send + Sync>;

/// Saves are asked for in this name, which is no terminal's, so that no other answer is taken for theirs.
pub const CLERK: SeatId = SeatId::Gm(u8::MAX);

/// The same for the saves of fights in progress.
pub const PURSER: SeatId = SeatId::Gm(u8::MAX - 1);

/// How the saving of fights is going. Nobody waits on it.
#[derive(Default)]
pub struct Autosave {
    under_way: bool,
    failing: bool,
}

/// A change that is being saved.
pub struct Draft {
    war: War,
    /// Who asked for it, and what they will be told.
    reply: Option<(SeatId, String)>,
    /// The side that it opens to them.
    pub admits: Option<SideId>,
}

impl Campaign {
    /// Makes a change and saves it. The seat is answered once that is done.
    pub(in crate::campaign) fn commit(
        &mut self,
        id: SeatId,
        change: impl FnOnce(&mut War) -> Reply,
    ) -> Reply {
        let mut war = self.war.clone();
        let reply = change(&mut war)?;
        self.save(war, Some((id, reply)));
        Ok(String::new())
    }

    pub(super) fn save(&mut self, war: War, reply: Option<(SeatId, String)>) {
        self.out.push(Output::Request(CLERK, self.saving_of(&war)));
        self.draft = Some(Draft {
            war,
            reply,
            admits: None,
        });
    }

    /// Saves the fights as they stand, unless the disk is still busy with their last turn.
    pub(super) fn autosave(&mut self) {
        if !std::mem::replace(&mut self.autosave.under_way, true) {
            self.out
                .push(Output::Request(PURSER, self.saving_of(&self.war)));
        }
    }

    fn saving_of(&self, war: &War) -> Request {
        let fights = self
            .fights
            .iter()
            .chain(&self.adjourned)
            .filter(|fight| fight.is_pending(war));
        let state = State {
            war: war.clone(),
            fights: fights.map(Fight::for_saving).collect(),
        };
        let keep = Arc::clone(&self.keep);
        Request::Job(Job::new(move || match keep(&state) {
            Ok(()) => Answer::Done(String::new()),
            Err(error) => Answer::Failed(format!("{error:#}")),
        }))
    }

    pub(super) fn hear_purser(&mut self, answer: Answer) {
        let Autosave { failing, .. } = std::mem::take(&mut self.autosave);
        self.autosave.failing = matches!(answer, Answer::Failed(_));
        match answer {
            Answer::Failed(why) if !failing => self.tell_gm(&format!(
                "The battle is not being saved: {why}. It goes on."
            )),
            Answer::Done(_) if failing => self.tell_gm("The battle is being saved again."),
            _ => {}
        }
    }

    /// Forgets who asked for the change in hand, if it was this seat: another person may be there by the time it is saved.
    pub(super) fn orphan_draft(&mut self, id: SeatId) {
        if let Some(draft) = &mut self.draft {
            draft.reply.take_if(|(asker, _)| *asker == id);
        }
    }

    pub(super) fn hear_clerk(&mut self, answer: Answer) {
        let Some(Draft { war, reply, admits }) = self.draft.take() else {
            return;
        };
        let asker = reply.as_ref().map(|(id, _)| *id);
        if let Answer::Failed(why) = answer {
            let why = format!("The campaign could not be saved, so nothing has changed: {why}.");
            if asker != Some(SeatId::CONSOLE) {
                self.tell_gm(&why);
            }
            return asker
                .into_iter()
                .for_each(|id| self.answer(id, Err(why.clone())));
        }
        let steps: Vec<_> = self
            .war
            .side_ids()
            .map(|side| self.next_step(side))
            .collect();
        let before = std::mem::replace(&mut self.war, war);
        let released = self.end_fights();
        if let Some((id, text)) = reply {
            self.say(id, Tone::Reply, &text);
            admits.into_iter().for_each(|side| self.admit(id, side));
        }
        self.start_fights();
        for id in
            self.seats_where(|id, _| !self.is_aboard(id) && (admits.is_none() || Some(id) != asker))
        {
            self.catch_up(id, &before, &steps, released.contains(&id));
        }
        released
            .into_iter()
            .chain(asker)
            .for_each(|id| self.prompt(id));
    }

    /// Tells a seat what has changed for it.
    fn catch_up(&mut self, id: SeatId, before: &War, steps: &[String], released: bool) {
        let locked_out = |side: SideId| !self.war[side].human || self.war[side].password.is_none();
        if self.side_at(id).is_ok_and(locked_out) {
            self.close_side(id);
            self.prompt(id);
        }
        let war = &self.war;
        let Ok(side) = self.side_at(id) else {
            let mut lines = war.bulletins[before.bulletins.len()..].to_vec();
            if released && war.humans().count() <= 1 {
                // It was aboard without a password, so there is just the one human side.
                let news = war.humans().flat_map(|side| fresh_news(before, war, side));
                lines.extend(news.filter(|text| text.starts_with("Battle at")));
                lines.push(self.bearings(id));
            } else if war.open_turn() != before.open_turn() && war.result.is_none() {
                lines.push(format!("Turn {} has begun.", war.open_turn()));
            }
            return self.say(id, Tone::Notice, &lines.join("\n"));
        };
        let (view, step) = (war.view(side), self.next_step(side));
        let is_new_turn = view.turn() != before.turn_of(side);
        let mut lines = match is_new_turn {
            true => vec![reports::status(view)],
            // What came before the battles keeps until the turn's report.
            false if !before.is_in_battle(side) && before.bulletins == war.bulletins => Vec::new(),
            false => fresh_news(before, war, side).collect(),
        };
        lines.extend((is_new_turn || step != steps[side.0]).then_some(step));
        self.say(id, Tone::Reply, &lines.join("\n"));
    }
}

/// What a side has been told since `before`, of the turn that it was then in.
fn fresh_news(before: &War, war: &War, side: SideId) -> impl Iterator<Item = String> {
    let turn = before.turn_of(side);
    let known = reports::news(before.view(side), turn).len();
    reports::news(war.view(side), turn)
        .into_iter()
        .skip(known)
        .map(str::to_owned)
}
