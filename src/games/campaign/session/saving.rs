//! Every change to the war is made to a copy, which becomes the war only once it is on the disk.
//! So an order that has been answered is never lost, and a turn happens whole or not at all.

use std::sync::Arc;

use super::access::next_step;
use super::{Archive, Campaign, Fight, Served};
use crate::common::document::Document;
use crate::common::fault::contain;
use crate::contract::{Answer, Job, JobId, Output, Receipt, SaveRequest, SeatId, Tone};
use crate::games::campaign::commands::Reply;
use crate::games::campaign::war::{SideId, War};
use crate::games::campaign::{State, reports};

/// The job that saves a [`Draft`].
pub(super) const DRAFT: JobId = JobId(0);

/// The job that saves between orders.
const AUTOSAVE: JobId = JobId(1);

/// The state of background saving, which no command waits for.
#[derive(Default)]
pub(super) struct Autosave {
    under_way: bool,
    pub failing: bool,
    /// The fights as they were last sent to the disk, to go back to after a fault.
    pub fights: Vec<Fight>,
}

impl Autosave {
    pub(super) fn of(fights: &[Fight]) -> Self {
        Self {
            fights: fights.to_vec(),
            ..Self::default()
        }
    }
}

/// A save or other disk job in progress. No typed line runs until it finishes.
pub(super) struct Draft {
    work: Work,
    /// Who asked for it, and what they will be told.
    reply: Option<(SeatId, String)>,
    /// The side to open for the asker afterwards, when the change sets that side's first password.
    pub admits: Option<SideId>,
}

enum Work {
    /// The war is being changed to this.
    Change(Box<War>),
    /// The GM has asked for this.
    Request(SaveRequest, Receipt<Served>),
}

impl Draft {
    pub(super) fn is_for(&self, id: SeatId) -> bool {
        self.reply.as_ref().is_some_and(|&(asker, _)| asker == id)
    }
}

impl Campaign {
    /// Makes a change and saves it. The seat is answered once that is done.
    pub(in crate::games::campaign) fn commit(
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
        let (job, _) = self.job(&war, |archive, state| archive.keep(state));
        self.begin(job, Work::Change(Box::new(war)), reply);
    }

    /// Starts the GM's SAVE, RESTORE, REWIND, UNDO or QUIT. The seat is answered once that is done.
    pub(in crate::games::campaign) fn request(
        &mut self,
        id: SeatId,
        request: SaveRequest,
    ) -> Reply {
        let asked = request.clone();
        let (job, receipt) = self.job(&self.war.clone(), move |archive, now| {
            archive.serve(&asked, now)
        });
        self.begin(
            job,
            Work::Request(request, receipt),
            Some((id, String::new())),
        );
        Ok(String::new())
    }

    fn begin(&mut self, job: Job, work: Work, reply: Option<(SeatId, String)>) {
        self.out.push(Output::Ask(DRAFT, job));
        let admits = None;
        self.draft = Some(Draft {
            work,
            reply,
            admits,
        });
    }

    /// Saves the fights in progress, or else checks that the campaign's file still exists. Does nothing
    /// while the previous autosave is still running.
    pub(super) fn autosave(&mut self) {
        if !std::mem::replace(&mut self.autosave.under_way, true) {
            let has_changed = self.may_be_unsaved();
            let (job, _) = self.job(&self.war.clone(), move |archive, state| match has_changed {
                true => archive.keep(state),
                false => archive.tend(state),
            });
            self.out.push(Output::Ask(AUTOSAVE, job));
        }
    }

    /// Whether some play may be unsaved. Orders never are, since they are saved before they take effect.
    pub(super) fn may_be_unsaved(&self) -> bool {
        self.autosave.failing || self.fights.iter().any(|fight| !fight.aboard.is_empty())
    }

    /// The final save when the host exits without a QUIT. If the save fails, the job tries a rescue.
    pub(super) fn last_save(&mut self) -> Job {
        let war = match self.draft.take().map(|draft| draft.work) {
            Some(Work::Change(war)) => *war,
            _ => self.war.clone(),
        };
        let keep = |archive: &dyn Archive, state: &State| {
            archive.keep(state).map_err(|why| {
                anyhow::anyhow!(
                    "The campaign is not saved: {why:#}. {}",
                    archive.rescue(state)
                )
            })
        };
        self.job(&war, keep).0
    }

    /// A job that runs `work` on a state made of `war` and the fights that `war` is still waiting for.
    fn job<T: Send + 'static>(
        &mut self,
        war: &War,
        work: impl Fn(&dyn Archive, &State) -> anyhow::Result<T> + Send + Sync + 'static,
    ) -> (Job, Receipt<T>) {
        let fights = self.fights.iter().chain(&self.adjourned);
        self.autosave.fights = fights.map(Fight::for_saving).collect();
        let mut state = State {
            war: war.clone(),
            fights: self.autosave.fights.clone(),
        };
        state.fights.retain(|fight| fight.is_pending(war));
        let archive = Arc::clone(&self.archive);
        Job::returning(move |_| contain(|| work(&*archive, &state)).flatten())
    }

    pub(super) fn finish_autosave(&mut self, answer: Answer) {
        let was_failing = self.autosave.failing;
        (self.autosave.under_way, self.autosave.failing) =
            (false, matches!(answer, Answer::Failed(_)));
        let what = if self.fights.is_empty() {
            "campaign"
        } else {
            "battle"
        };
        match answer {
            Answer::Failed(why) if !was_failing => self.tell_gm(&format!(
                "The {what} is not being saved: {why} That is tried again every turn."
            )),
            Answer::Done(_) if was_failing => {
                self.tell_gm(&format!("The {what} is being saved again."))
            }
            _ => {}
        }
    }

    /// Drops the pending save's reply if it is for this seat, where someone else may sit by then.
    pub(super) fn orphan_draft(&mut self, id: SeatId) {
        if let Some(draft) = &mut self.draft {
            draft.reply.take_if(|(asker, _)| *asker == id);
        }
    }

    pub(super) fn finish_draft(&mut self, answer: Answer) {
        let Some(Draft {
            work,
            reply,
            admits,
        }) = self.draft.take()
        else {
            return;
        };
        let asker = reply.as_ref().map(|(id, _)| *id);
        match (work, answer) {
            (Work::Request(request, receipt), answer) => {
                let served = match answer {
                    Answer::Failed(why) => Err(why),
                    _ => Ok(receipt.take().unwrap_or_default()),
                };
                self.complete(asker, &request, served);
            }
            (Work::Change(_), Answer::Failed(why)) => {
                let why = format!("The campaign could not be saved, so nothing has changed: {why}");
                if asker != Some(SeatId::CONSOLE) {
                    self.tell_gm(&why);
                }
                asker
                    .into_iter()
                    .for_each(|id| self.answer::<String>(id, Err(why.clone())));
            }
            (Work::Change(war), _) => self.adopt(*war, reply, admits),
        }
    }

    /// Makes a newly saved war the current one, and tells each seat what has changed for it.
    fn adopt(&mut self, war: War, reply: Option<(SeatId, String)>, admits: Option<SideId>) {
        let asker = reply.as_ref().map(|(id, _)| *id);
        let before = std::mem::replace(&mut self.war, war);
        self.is_halted &= !self.war.battles.is_empty();
        self.wipe_for_new_rivals(&before);
        if before.result.is_none() && self.war.result.is_some() {
            self.record_war();
        }
        let released = self.end_fights();
        if let Some((id, text)) = reply {
            self.say(id, Tone::Reply, &text);
            admits.into_iter().for_each(|side| self.admit(id, side));
        }
        self.start_fights();
        for id in
            self.seats_where(|id, _| !self.is_aboard(id) && (admits.is_none() || Some(id) != asker))
        {
            self.catch_up(id, &before, released.contains(&id));
        }
        released
            .into_iter()
            .chain(asker)
            .for_each(|id| self.prompt(id));
    }

    /// Tells a seat what has changed for it.
    fn catch_up(&mut self, id: SeatId, before: &War, released: bool) {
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
            return self.say(id, Tone::Notice, lines.join("\n"));
        };
        let (view, step) = (war.view(side), next_step(war, side));
        let is_new_turn = view.turn() != before.turn_of(side);
        let news = match is_new_turn {
            true => reports::status(view),
            // News from before the battles is held back until the turn's STATUS report.
            false if !before.is_in_battle(side) && before.bulletins == war.bulletins => {
                Document::default()
            }
            false => fresh_news(before, war, side).collect(),
        };
        let step = (is_new_turn || step != next_step(before, side)).then_some(step);
        let fresh = war[side]
            .mail
            .iter()
            .filter(|letter| letter.turn == view.turn());
        let known = before[side]
            .mail
            .iter()
            .filter(|letter| letter.turn == view.turn())
            .count();
        let mail = Document::from_iter(
            fresh
                .skip(known)
                .filter(|_| !is_new_turn)
                .map(|letter| reports::letter(view, letter)),
        );
        self.say(id, Tone::Notice, mail);
        self.say(id, Tone::Reply, news + step);
    }
}

/// The news that a side has received since `before`, for the turn that the side was in then.
fn fresh_news(before: &War, war: &War, side: SideId) -> impl Iterator<Item = String> {
    let turn = before.turn_of(side);
    let known = reports::news(before.view(side), turn).len();
    reports::news(war.view(side), turn)
        .into_iter()
        .skip(known)
        .map(str::to_owned)
}
