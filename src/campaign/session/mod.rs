//! The campaign as terminals meet it: seats, passwords, saving and crewed battles.

mod access;
mod crews;
mod fight;
mod password;
mod projector;
mod saving;

pub use fight::Fight;
pub use password::Password;
pub use saving::Keep;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::State;
use super::commands::{self, Reply, Run, Words};
use super::war::{SideId, War};
use crate::bridge::Bridge;
use crate::game::{
    Answer, Game, Input, MAX_LINE, Message, Output, PortState, PortStatus, SeatId, SeatPlan,
    TermSettings, Tone,
};
use crate::scene::Scene;
use crate::text;
use access::{Doorman, Question};
use saving::{Autosave, Draft};

/// How many lines a seat may type ahead.
const TYPE_AHEAD: usize = 64;

#[derive(Default)]
struct Seat {
    plan: SeatPlan,
    /// The side whose orders are open here.
    side: Option<SideId>,
    /// What its next line answers, if that is a password.
    question: Option<Question>,
    typed: VecDeque<String>,
    /// Whether the host has yet to answer its last command's request.
    waiting: bool,
}

/// A campaign being played.
pub struct Campaign {
    /// The war as it was last saved. Nobody sees any other.
    war: War,
    keep: Keep,
    /// A change to the war that is on its way to the disk. No line runs meanwhile.
    draft: Option<Draft>,
    autosave: Autosave,
    seats: BTreeMap<SeatId, Seat>,
    ports: Vec<PortStatus>,
    doorman: Doorman,
    fights: Vec<Fight>,
    /// The fights that the last host was stopped in, until their crews come back.
    adjourned: Vec<Fight>,
    /// Each side's last bridge and its crew there: officers keep their names, macros and posts.
    posts: BTreeMap<SideId, (Bridge, usize)>,
    /// The sides that have asked to be on the projector.
    projected: BTreeSet<SideId>,
    out: Vec<Output>,
}

impl Campaign {
    /// Goes on from `state`, with every side closed. `keep` is given each change to save.
    pub fn new(state: State, keep: Keep) -> Self {
        Self {
            war: state.war,
            keep,
            draft: None,
            autosave: Autosave::default(),
            seats: BTreeMap::new(),
            ports: Vec::new(),
            doorman: Doorman::default(),
            fights: Vec::new(),
            adjourned: state.fights,
            posts: BTreeMap::new(),
            projected: BTreeSet::new(),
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
        self.out.push(output);
    }

    pub(super) fn set_term(&mut self, id: SeatId, change: impl FnOnce(&mut TermSettings)) {
        if let Some(seat) = self.seats.get_mut(&id) {
            change(&mut seat.plan.term);
            self.out.push(Output::Term(id, seat.plan.term));
        }
    }

    fn say(&mut self, id: SeatId, tone: Tone, text: &str) {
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

    /// Whoever is newly at a terminal may be anybody, so its side is closed.
    fn greet(&mut self, id: SeatId) {
        self.close_side(id);
        self.set_term(id, |_| {});
        if !self.board(id) {
            let banner = format!(
                "BRIDGE CREW {} - {}\n{}",
                env!("CARGO_PKG_VERSION"),
                self.war.title,
                self.bearings(id)
            );
            self.say(id, Tone::Reply, &banner);
            self.prompt(id);
        }
    }

    /// Where the war stands for a seat, and what to type next.
    fn bearings(&self, id: SeatId) -> String {
        let war = &self.war;
        if let Ok(side) = self.side_at(id) {
            return self.next_step(side);
        }
        let open: Vec<_> = war
            .humans()
            .map(|side| format!("OPEN {}", war[side].name))
            .collect();
        let stage = war.result.as_ref().map_or(
            format!("It is turn {} of {}.", war.open_turn(), war.victory.turns),
            |(_, text)| text.clone(),
        );
        let advice = match open.is_empty() {
            true => "The computer plays every side, and the GM's TURN moves it on.".to_owned(),
            false => format!("Type {}, or HELP.", open.join(" or ")),
        };
        let place = if let SeatId::Port(number) = id {
            format!("port {number}")
        } else {
            "the GM".to_owned()
        };
        format!("You are {place}. {stage} {advice}")
    }

    fn receive(&mut self, id: SeatId, typed: &str) {
        let (line, Some(seat)) = (text::printable(typed), self.seats.get_mut(&id)) else {
            return;
        };
        if line.len() <= MAX_LINE && seat.typed.len() < TYPE_AHEAD {
            return seat.typed.push_back(line);
        }
        let why = format!(
            "That line was not run: the limits are {MAX_LINE} characters, and {TYPE_AHEAD} lines waiting."
        );
        self.say(id, Tone::Refusal, &why);
        self.prompt(id);
    }

    /// Runs the lines that are waiting, until one has to be saved.
    fn serve(&mut self) {
        while self.draft.is_none()
            && let Some((id, line)) = self
                .seats
                .iter_mut()
                .filter(|(_, seat)| !seat.waiting)
                .find_map(|(&id, seat)| Some((id, seat.typed.pop_front()?)))
        {
            if self.is_aboard(id) {
                self.hear_on_bridge(id, line);
                continue;
            }
            let reply = match self
                .seats
                .get_mut(&id)
                .and_then(|seat| seat.question.take())
            {
                Some(question) => self.hear_password(id, question, &line),
                None => self.run(id, line.trim()),
            };
            self.answer(id, reply);
        }
    }

    /// Gives a reply and the next prompt, unless the disk or the host is still to be heard from.
    fn answer(&mut self, id: SeatId, reply: Reply) {
        match reply {
            Ok(text) => self.say(id, Tone::Reply, &text),
            Err(why) => self.say(id, Tone::Refusal, &why),
        }
        if self.draft.is_none() && self.seats.get(&id).is_some_and(|seat| !seat.waiting) {
            self.prompt(id);
        }
    }

    fn run(&mut self, id: SeatId, line: &str) -> Reply {
        if line.is_empty() {
            return Ok(self.bearings(id));
        }
        let (name, arguments) = line.split_once(' ').unwrap_or((line, ""));
        let command = commands::find(name)?;
        let words = &mut Words::new(arguments, command.usage());
        let (side, order) = match command.run {
            Run::Desk(_) if !matches!(id, SeatId::Gm(_)) => {
                return Err(format!("{} is for the GM only.", command.name));
            }
            Run::Terminal(run) | Run::Desk(run) => return run(self, id, words),
            Run::Report(report) => {
                let text = report(self.war.view(self.side_at(id)?), words)?;
                return words.end().map(|()| text);
            }
            Run::Order(order) | Run::Battle(order) => (self.side_at(id)?, order),
        };
        let too_late = self.war[side].ready && matches!(command.run, Run::Order(_));
        if too_late || self.war.result.is_some() || self.war[side].out {
            return Err(format!(
                "It is too late for {}. {}",
                command.name,
                self.next_step(side)
            ));
        }
        self.commit(id, |war| {
            order(war, side, words).and_then(|reply| words.end().map(|()| reply))
        })
    }

    fn interrupt(&mut self, id: SeatId) {
        if let Some(seat) = self.seats.get_mut(&id) {
            seat.typed.clear();
            seat.question = None;
        }
        if self.is_aboard(id) {
            return self.pass_to_bridge(id, Input::Interrupt(id));
        }
        self.prompt(id);
    }

    /// A terminal that drops is closed. A network seat is forgotten: its password brings a player back.
    fn update_ports(&mut self, ports: Vec<PortStatus>) {
        for place in 0..self.fights.len() {
            self.pass_to_fight(place, Input::Ports(ports.clone()));
        }
        for port in ports
            .iter()
            .filter(|port| matches!(port.state, PortState::Down(_)))
        {
            self.close_side(port.seat);
            if self
                .seats
                .get(&port.seat)
                .is_some_and(|seat| seat.plan.rejoin_code.is_some())
            {
                self.seats.remove(&port.seat);
                self.out.push(Output::Release(port.seat));
            }
        }
        self.ports = ports;
    }

    fn hear_host(&mut self, id: SeatId, answer: Answer) {
        if !self
            .seats
            .get_mut(&id)
            .is_some_and(|seat| std::mem::take(&mut seat.waiting))
        {
            return self.pass_to_bridge(id, Input::Answer(id, answer));
        }
        let row = |port: &PortStatus| {
            let state = match &port.state {
                PortState::Open => "open",
                PortState::Stalled => "stalled",
                PortState::Down(why) => why,
            };
            format!(
                "{:<4}{} {}: {state}\n",
                port.seat.to_string(),
                port.device,
                port.settings
            )
        };
        let reply = match answer {
            Answer::Failed(why) => Err(why),
            Answer::Done(text) => Ok(text),
            Answer::Ports(ports) => Ok(ports.iter().map(row).collect()),
            _ => Ok(String::new()),
        };
        self.answer(id, reply);
    }
}

impl Game for Campaign {
    fn handle(&mut self, input: Input) -> Vec<Output> {
        match input {
            Input::Seated(id, plan) => drop(self.seats.entry(id).or_insert(Seat {
                plan,
                ..Seat::default()
            })),
            Input::Attached(id) => self.greet(id),
            Input::Line(id, line) => self.receive(id, &line),
            Input::Interrupt(id) => self.interrupt(id),
            Input::Turn => {
                self.doorman.tick();
                self.tick_fights();
            }
            Input::Ports(ports) => self.update_ports(ports),
            Input::Trouble(text) => self.tell_gm(&text),
            Input::Answer(saving::CLERK, answer) => self.hear_clerk(answer),
            Input::Answer(saving::PURSER, answer) => self.hear_purser(answer),
            Input::Answer(id, answer) => self.hear_host(id, answer),
        }
        self.serve();
        std::mem::take(&mut self.out)
    }

    fn scene(&self) -> Scene {
        self.main_scene()
    }

    fn scenes(&mut self) -> Vec<Scene> {
        self.all_scenes()
    }
}
