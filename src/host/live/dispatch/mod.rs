//! The sim thread: feeds clock ticks and events to the game, and carries out the game's outputs.

mod chain;
mod gm_window;
mod guests;
mod lights;
mod panels;
mod ports;
mod returning;
mod settings;

use std::collections::VecDeque;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use crossbeam_channel::{Receiver, Sender};

use super::Running;
use super::channels::{Event, Order, Show};
use super::clock::Clock;
use super::job_queue::JobQueue;
use super::switchboard::Switchboard;
use crate::contract::{Answer, FileName, Game, Input, Message, Output, Request, SeatId, Tone};
use crate::host::requests::{Work, work_for};
use crate::media::display::{Command, Remote};
use crate::media::sound::Speaker;
use crate::serial::types::Types;
use crate::serial::wiring::Port;
use crate::store::terminals::Terminals;

use guests::Door;

/// How soon a game that cannot hurry is asked again.
const HURRY_RETRY: Duration = Duration::from_millis(2);

/// The least time between rebuilds of the scene in response to commands.
const REDRAW: Duration = Duration::from_millis(50);

/// The most queued events handled between two overdue turns, so that neither starves the other.
const EVENTS_PER_LATE_TURN: usize = 64;

pub(super) struct Dispatcher {
    game: Box<dyn Game>,
    board: Switchboard,
    door: Door,
    lighting: lights::Lighting,
    panels: panels::Panels,
    types: Types,
    /// How each network terminal starts out.
    network: Port,
    remembered: Terminals,
    has_unsaved_settings: bool,
    /// The seats to be offered a panel, once the game has had its say.
    offers_due: Vec<SeatId>,
    disk: JobQueue,
    compute: JobQueue,
    window: Option<Remote>,
    gm_window: Option<gm_window::GmWindow>,
    speaker: Option<Speaker>,
    events: Sender<Event>,
    running: Running,
    /// Inputs queued for the game.
    inputs: VecDeque<Input>,
    /// Whether the game may have changed since it was last drawn.
    is_stale: bool,
    redrawn: Instant,
    /// Whether the game wants its next turn at once.
    hurrying: bool,
    quitting: bool,
}

impl Dispatcher {
    pub(super) fn new(
        game: Box<dyn Game>,
        [disk, compute]: [JobQueue; 2],
        window: Option<Remote>,
        speaker: Option<Speaker>,
        events: Sender<Event>,
        running: Running,
    ) -> Self {
        Self {
            game,
            board: Switchboard::default(),
            door: Door::default(),
            lighting: lights::Lighting::new(),
            panels: panels::Panels::new(),
            types: Types::default(),
            network: Port::default(),
            remembered: Terminals::default(),
            has_unsaved_settings: true,
            offers_due: Vec::new(),
            disk,
            compute,
            window,
            gm_window: None,
            speaker,
            events,
            running,
            inputs: VecDeque::new(),
            is_stale: false,
            redrawn: Instant::now(),
            hurrying: false,
            quitting: false,
        }
    }

    /// Plays until told to quit. It fails if the game could not be saved at the end.
    pub(super) fn run(mut self, events: Receiver<Event>, turn: Duration) -> Result<()> {
        let mut clock = Clock::new(turn, Instant::now());
        self.settle();
        // The first scene makes no sound, so it must come before the first command.
        if let Some(speaker) = &mut self.speaker {
            speaker.hear(&self.game.scenes());
        }
        while !self.quitting {
            if clock.tick(Instant::now()) {
                self.hurrying = false;
                self.inputs.push_back(Input::Turn);
                self.save_settings();
                self.settle();
                self.redraw();
            } else if self.hurrying && self.game.can_hurry() {
                self.hurrying = false;
                self.inputs.push_back(Input::Turn);
                self.settle();
            }
            if self.redraw_at().is_some_and(|at| at <= Instant::now()) {
                self.redraw();
            }
            let rest = |game: &dyn Game| {
                if game.can_hurry() {
                    Duration::ZERO
                } else {
                    HURRY_RETRY
                }
            };
            let hurry_at = self.hurrying.then(|| Instant::now() + rest(&*self.game));
            let wake = [
                self.redraw_at(),
                hurry_at,
                self.tend_lights(),
                self.tend_panels(),
            ]
            .into_iter()
            .flatten();
            let deadline = wake.fold(clock.next(), Instant::min);
            for _ in 0..EVENTS_PER_LATE_TURN {
                let Ok(event) = events.recv_deadline(deadline) else {
                    break;
                };
                self.hear(event);
                self.settle();
                if self.quitting || Instant::now() < deadline {
                    break;
                }
            }
        }
        drop(events);
        self.close()
    }

    /// Dropping the switchboard drops every cord, which ends the ports' threads.
    fn close(mut self) -> Result<()> {
        self.save_settings();
        let mut last_jobs = Vec::new();
        for output in self.game.close() {
            match output {
                Output::Job(job) => last_jobs.push(job),
                output => self.carry_out(output),
            }
        }
        drop(self.lighting);
        self.board.flush();
        drop((self.board, self.window, self.gm_window));
        self.disk.finish(last_jobs)
    }

    fn hear(&mut self, event: Event) {
        match event {
            Event::Terminal(terminal, report) => self.hear_terminal(terminal, report),
            Event::GmWindow(news) => self.hear_gm_window(news),
            Event::Caller(link) => self.admit(*link),
            Event::Input(Input::Trouble(text)) => self.tell_gm(text),
            Event::Input(input) => self.inputs.push_back(input),
            Event::Trouble(text) => self.tell_gm(text),
            Event::Receipt(receipt) => receipt.sign(),
            Event::Quit => {
                for port in self.board.statuses() {
                    self.say(port.seat, Tone::Notice, "The host has shut down.");
                }
                self.quitting = true;
            }
        }
    }

    /// Feeds the game every queued input, and carries out its outputs.
    fn settle(&mut self) {
        while let Some(input) = self.inputs.pop_front() {
            if let Input::Attached(seat) = input {
                self.set_up(seat);
                self.offers_due.push(seat);
            }
            let is_job = matches!(input, Input::Finished(..));
            let outputs = self.game.handle(input);
            // Every turn's autosave ends as a job that has nothing to say.
            if !(is_job && outputs.is_empty()) {
                self.lighting.stir();
                self.stir_panels();
                self.is_stale = true;
            }
            for output in outputs {
                self.carry_out(output);
            }
        }
        for seat in std::mem::take(&mut self.offers_due) {
            self.offer_panel(seat);
        }
        self.board.flush();
    }

    fn carry_out(&mut self, output: Output) {
        let snap_reply = |_: &FileName, path: &Path| format!("Wrote {}.", path.display());
        let refusal = match work_for(output, &*self.game, snap_reply) {
            Work::Disk(asker, job) => self.disk.start(asker, job),
            Work::Compute(asker, job) => self.compute.start(asker, job),
            Work::Own(output) => return self.serve_terminals(output),
        };
        refusal.into_iter().for_each(|refusal| self.hear(refusal));
    }

    fn serve_terminals(&mut self, output: Output) {
        match output {
            Output::Say(seat, message) => {
                if let (SeatId::CONSOLE, Some(window)) = (seat, &mut self.gm_window) {
                    window.overhear(&message);
                }
                self.show(seat, Show::Message(message));
            }
            Output::Prompt(seat, prompt) => self.show(seat, Show::Prompt(prompt)),
            Output::SecretPrompt(seat, prompt) => self.show(seat, Show::SecretPrompt(prompt)),
            Output::Request(seat, Request::Term(change)) => self.change_settings(seat, change),
            Output::Request(seat, Request::AllowPanels(allowed)) => {
                self.allow_panels(seat, allowed)
            }
            Output::Wipe(seat) => self.show(seat, Show::Wipe),
            Output::Request(seat, Request::Ports) => {
                self.answer(seat, Answer::Ports(self.board.statuses()))
            }
            Output::Request(seat, Request::Reset(target)) => self.reset(seat, target),
            Output::Request(seat, Request::OpenWindow) => self.answer(seat, self.open_window()),
            Output::Request(seat, Request::OpenGmWindow) => {
                let answer = self.open_gm_window();
                self.answer(seat, answer);
            }
            Output::Hurry => self.hurrying = true,
            Output::Rejoin { from, to } => self.rejoin(from, to),
            Output::Kick { seat, ban } => self.kick(seat, ban),
            Output::Release(seat) => self.release(seat),
            Output::Quit => self.quitting = true,
            // `work_for` has already turned these into jobs.
            Output::Request(..) | Output::Job(_) | Output::Ask(..) => {}
        }
    }

    fn open_window(&self) -> Answer {
        let Some(window) = &self.window else {
            let why = "This host was started with --headless. SNAP writes the picture to a file.";
            return Answer::Failed(why.to_owned());
        };
        window.send(Command::Open);
        Answer::Done("Opening the window.".to_owned())
    }

    fn redraw_at(&self) -> Option<Instant> {
        (self.is_stale && self.has_audience()).then(|| self.redrawn + REDRAW)
    }

    fn redraw(&mut self) {
        self.redraw_gm_window();
        self.show_scenes();
        (self.is_stale, self.redrawn) = (false, Instant::now());
    }

    fn show_scenes(&mut self) {
        if self.window.is_none() && self.speaker.is_none() {
            return;
        }
        let scenes = self.game.scenes();
        if let Some(speaker) = &mut self.speaker {
            speaker.hear(&scenes);
        }
        if let Some(window) = &self.window {
            window.send(Command::Show(scenes));
        }
    }

    /// Whether anything needs the game's scenes.
    fn has_audience(&self) -> bool {
        self.window.is_some() || self.gm_window.is_some() || self.speaker.is_some()
    }

    fn answer(&mut self, seat: SeatId, answer: Answer) {
        self.inputs.push_back(Input::Answer(seat, answer));
    }

    fn tell_gm(&mut self, text: String) {
        log::info!("{text}");
        self.inputs.push_back(Input::Trouble(text));
    }

    fn say(&mut self, seat: SeatId, tone: Tone, text: &str) {
        self.show(seat, Show::Message(Message::new(tone, text)));
    }

    fn show(&mut self, seat: SeatId, show: Show) {
        self.board.send(seat, Order::Show(show));
    }
}
