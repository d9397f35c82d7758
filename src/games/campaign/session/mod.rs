//! The campaign's terminal interface: seats, passwords, saving and crewed battles.

mod access;
mod archive;
mod crews;
mod fight;
mod login;
mod password;
mod projector;
mod recordings;
mod saving;
mod terminals;
mod upsets;

pub use archive::{Archive, Served};
pub(super) use fight::Fight;
pub(super) use password::Password;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::State;
use super::commands::{self, Reply, Run, Words};
use super::war::{SideId, War};
use crate::common::document::Document;
use crate::common::fault::contain;
use crate::contract::panel::Panel;

use crate::contract::scene::Scene;
use crate::contract::{
    Answer, CrewScene, Game, Input, Message, Output, PortStatus, Request, SeatId, SeatPlan, Tone,
};
use crate::games::bridge::Bridge;
use crate::shell::{LoginThrottle, TypeAhead, first_word, port_report};
use access::next_step;
use login::{Hashing, Question};
use saving::{Autosave, Draft};

#[derive(Default)]
struct Seat {
    plan: SeatPlan,
    /// The side whose orders are open here.
    side: Option<SideId>,
    /// The password prompt that its next line answers, if any.
    question: Option<Question>,
    hashing: Option<Hashing>,
    /// Whether its password is waiting because there have been too many tries.
    is_slowed: bool,
    /// Whether its terminal may hold a side's secrets, and so is wiped when that closes.
    holds_secrets: bool,
    /// Who reset its port, kept until this seat has been told.
    reset_by: Option<SeatId>,
    typed: TypeAhead,
    /// Whether the host has yet to answer its last command's request.
    waiting: bool,
}

/// A campaign being played.
pub struct Campaign {
    /// The war as last saved. Players never see unsaved changes.
    war: War,
    archive: Arc<dyn Archive>,
    /// A change to the war that is on its way to the disk. No line runs meanwhile.
    draft: Option<Draft>,
    autosave: Autosave,
    seats: BTreeMap<SeatId, Seat>,
    ports: Vec<PortStatus>,
    logins: LoginThrottle,
    /// The seat whose line ran last. Seats take turns, so that one flooding seat cannot block the rest.
    last_served: SeatId,
    fights: Vec<Fight>,
    /// Fights loaded from a save, which wait here until their crews come back.
    adjourned: Vec<Fight>,
    /// Each side's last bridge and crew index, so that officers keep their names, macros and stations.
    posts: BTreeMap<SideId, (Bridge, usize)>,
    /// The sides that have asked to be on the projector.
    projected: BTreeSet<SideId>,
    recordings: recordings::Recordings,
    /// Once the war is over, the ticks that the projector's replay of it has run for.
    replayed: usize,
    /// Whether a fault has stopped the fights.
    is_halted: bool,
    /// Whether the GM has just been told that QUIT would lose some play.
    is_warned_of_loss: bool,
    has_quit: bool,
    out: Vec<Output>,
}

impl Campaign {
    /// Goes on from `state`, with every side closed. Each change is saved in `archive`.
    pub fn new(state: State, archive: Arc<dyn Archive>) -> Self {
        Self {
            war: state.war,
            archive,
            draft: None,
            autosave: Autosave::of(&state.fights),
            seats: BTreeMap::new(),
            ports: Vec::new(),
            logins: LoginThrottle::default(),
            last_served: SeatId::CONSOLE,
            fights: Vec::new(),
            adjourned: state.fights,
            posts: BTreeMap::new(),
            projected: BTreeSet::new(),
            recordings: Arc::default(),
            replayed: 0,
            is_halted: false,
            is_warned_of_loss: false,
            has_quit: false,
            out: Vec::new(),
        }
    }

    pub(super) fn war(&self) -> &War {
        &self.war
    }

    pub(super) fn emit(&mut self, output: Output) {
        if let Output::Request(id, _) = output
            && let Some(seat) = self.seats.get_mut(&id)
        {
            seat.waiting = true;
        }
        if let Output::Request(asker, Request::Reset(port)) = output {
            self.note_reset(asker, port);
        }
        self.out.push(output);
    }

    fn say(&mut self, id: SeatId, tone: Tone, text: impl Into<Document>) {
        let text = text.into();
        if !text.is_empty() {
            self.out.push(Output::Say(id, Message::new(tone, text)));
        }
    }

    fn seats_where(&self, test: impl Fn(SeatId, &Seat) -> bool) -> Vec<SeatId> {
        self.seats
            .iter()
            .filter(|&(&id, seat)| test(id, seat))
            .map(|(&id, _)| id)
            .collect()
    }

    fn tell_gm(&mut self, text: &str) {
        for id in self.seats_where(|id, _| matches!(id, SeatId::Gm(_))) {
            self.say(id, Tone::Notice, text);
        }
    }

    fn prompt(&mut self, id: SeatId) {
        let Some(seat) = self.seats.get(&id) else {
            return;
        };
        self.out.push(match (&seat.question, seat.side) {
            (Some(question), _) => Output::SecretPrompt(id, question.prompt().to_owned()),
            (None, Some(side)) if !self.is_aboard(id) => {
                Output::Prompt(id, format!("{}> ", self.war[side].name))
            }
            (None, _) => Output::Prompt(id, format!("{id}> ")),
        });
    }

    fn receive(&mut self, id: SeatId, typed: &str) {
        if let Some(Err(why)) = self.seats.get_mut(&id).map(|seat| seat.typed.push(typed)) {
            self.say(id, Tone::Refusal, &why);
            self.prompt(id);
        }
    }

    /// Runs the lines that are waiting, until one has to be saved.
    fn serve(&mut self) {
        while self.draft.is_none()
            && let Some(id) = self.next_to_serve()
        {
            self.last_served = id;
            let seat = self.seats.entry(id).or_default();
            if let Some(hashing) = seat.hashing.take() {
                let reply = self.judge(id, hashing);
                self.answer(id, reply);
                continue;
            }
            let line = seat.typed.pop().unwrap_or_default();
            let reply = match seat.question.take() {
                Some(question) => self.hear_password(id, question, &line).map(Document::from),
                None if self.is_aboard(id) => {
                    self.hear_on_bridge(id, line);
                    continue;
                }
                None => self.run(id, line.trim()),
            };
            self.answer(id, reply);
        }
    }

    fn next_to_serve(&mut self) -> Option<SeatId> {
        let mut ready = self.seats_where(|_, seat| {
            !seat.waiting && (seat.has_hash() || seat.typed.peek().is_some())
        });
        ready.sort_by_key(|&id| id <= self.last_served);
        (ready.into_iter()).find(|&id| self.seats[&id].has_hash() || self.may_take_line(id))
    }

    /// Sends a reply. The prompt follows, unless the seat is waiting for a save or for the host.
    fn answer<T: Into<Document>>(&mut self, id: SeatId, reply: Reply<T>) {
        match reply {
            Ok(text) => self.say(id, Tone::Reply, text),
            Err(why) => self.say(id, Tone::Refusal, &why),
        }
        let is_saving = self.draft.as_ref().is_some_and(|draft| draft.is_for(id));
        if !is_saving && self.seats.get(&id).is_some_and(|seat| !seat.waiting) {
            self.prompt(id);
        }
    }

    fn run(&mut self, id: SeatId, line: &str) -> Reply<Document> {
        if line.is_empty() {
            return Ok(self.bearings(id).into());
        }
        let (name, arguments) = first_word(line);
        let command = commands::find(name)?;
        // A list of ships may have commas.
        let arguments = if command.policy.takes_text {
            arguments.to_owned()
        } else {
            arguments.replace(',', " ")
        };
        let words = &mut Words(command.args(&arguments));
        self.is_warned_of_loss &= matches!(id, SeatId::Port(_)) || command.policy.may_follow_quit;
        let (side, order) = match command.policy.run {
            Run::Desk(_) if !matches!(id, SeatId::Gm(_)) => {
                return Err(format!("{} is for the GM only.", command.name));
            }
            Run::Terminal(run) | Run::Desk(run) => return run(self, id, words).map(Document::from),
            Run::Enquiry(answer) => return answer(self, id, words),
            Run::Report(report) => {
                let text = report(self.war.view(self.side_at(id)?), words)?;
                return words.end().map(|()| text);
            }
            Run::Order(order) | Run::Late(order) => (self.side_at(id)?, order),
        };
        let too_late = self.war[side].ready && matches!(command.policy.run, Run::Order(_));
        if too_late || self.war.result.is_some() || self.war[side].out {
            return Err(format!(
                "It is too late for {}. {}",
                command.name,
                next_step(&self.war, side)
            ));
        }
        self.commit(id, |war| {
            order(war, side, words).and_then(|reply| words.end().map(|()| reply))
        })
        .map(Document::from)
    }

    fn interrupt(&mut self, id: SeatId) {
        if let Some(reply) = self
            .seats
            .get_mut(&id)
            .and_then(|seat| seat.typed.interrupt())
        {
            self.say(id, Tone::Reply, &reply);
        }
        self.stop_login(id);
        if self.is_aboard(id) {
            return self.pass_to_bridge(id, Input::Interrupt(id));
        }
        self.prompt(id);
    }

    fn hear_host(&mut self, id: SeatId, answer: Answer) {
        if self
            .seats
            .get(&id)
            .is_some_and(|seat| seat.hashing.is_some())
        {
            return self.hear_hash(id, &answer);
        }
        if !self
            .seats
            .get_mut(&id)
            .is_some_and(|seat| std::mem::take(&mut seat.waiting))
        {
            return self.pass_to_bridge(id, Input::Answer(id, answer));
        }
        let reply = match answer {
            Answer::Failed(why) => Err(why),
            Answer::Done(text) => Ok(text.into()),
            Answer::Ports(ports) => Ok(port_report(&ports, |_| String::new())),
            _ => Ok(Document::default()),
        };
        self.answer(id, reply);
    }

    fn play(&mut self, input: Input) {
        match input {
            Input::Seated(id, plan) => self.seat(id, plan),
            Input::Attached(id) => self.greet(id),
            Input::Line(id, line) => self.receive(id, &line),
            Input::Interrupt(id) => self.interrupt(id),
            Input::Turn => {
                self.logins.tick();
                self.replayed = if self.war.result.is_some() {
                    self.replayed + 1
                } else {
                    0
                };
                self.tick_fights();
            }
            Input::Ports(ports) => self.update_ports(ports),
            Input::Trouble(text) => self.tell_gm(&text),
            Input::Finished(saving::DRAFT, answer) => self.finish_draft(answer),
            Input::Finished(_, answer) => self.finish_autosave(answer),
            Input::Answer(id, answer) => self.hear_host(id, answer),
        }
        self.serve();
    }
}

impl Game for Campaign {
    fn handle(&mut self, input: Input) -> Vec<Output> {
        if let Err(fault) = contain(|| self.play(input)) {
            self.recover(&fault);
        }
        std::mem::take(&mut self.out)
    }

    fn scenes(&self) -> Vec<Scene> {
        contain(|| self.all_scenes()).unwrap_or_else(|_| vec![Scene::default()])
    }

    fn crews(&self) -> Vec<CrewScene> {
        contain(|| self.crews_aboard()).unwrap_or_default()
    }

    fn has_panels(&self) -> bool {
        true
    }

    fn panel(&self, id: SeatId, columns: usize, page: usize) -> Option<Panel> {
        let fight = self
            .fights
            .iter()
            .find(|fight| fight.aboard.contains(&id))?;
        contain(|| fight.bridge.panel(id, columns, page)).unwrap_or_default()
    }

    fn is_guest(&self, id: SeatId) -> bool {
        self.side_at(id).is_err()
    }

    fn close(&mut self) -> Vec<Output> {
        let last_save = (self.may_be_unsaved() && !self.has_quit).then(|| self.last_save());
        if self.war.humans().count() > 1 {
            for id in self.seats_where(|_, seat| seat.holds_secrets) {
                self.close_side(id);
                self.say(
                    id,
                    Tone::Notice,
                    "The evening is over, and your side is closed.",
                );
            }
        }
        self.out.extend(last_save.map(Output::Job));
        std::mem::take(&mut self.out)
    }
}
