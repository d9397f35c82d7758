//! Script mode: plays a game at full speed with no devices, and writes the transcript.

mod step;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::Write;
use std::path::Path;

use anyhow::Result;

use super::preferences::Preferences;
use super::requests::{Work, work_for};
use crate::common::text::COLUMNS;
use crate::contract::scene::Phase;
use crate::contract::{
    Answer, FileName, Game, Input, Output, PortKind, PortState, PortStatus, Request, SeatId,
    SeatPlan, Station,
};
use crate::media::sound::Tape;
use crate::serial::types::Types;
use crate::store::Store;
use step::Step;

/// The largest script.
pub const MAX_BYTES: u64 = 16 * 1024 * 1024;

/// Six hours of turns.
const LONGEST_MISSION: u32 = 10_800;

/// Each line that `script` types, with its seat.
pub fn typed(script: &str) -> Result<Vec<(SeatId, String)>> {
    let lines = step::parse(script)?
        .into_iter()
        .filter_map(|step| match step {
            Step::Type(seat, line) => Some((seat, line)),
            Step::Wait(_) => None,
        });
    Ok(lines.collect())
}

/// Plays `script` to its end, or to the GM's QUIT.
pub fn run(game: impl Game, script: &str, store: &Store, out: &mut impl Write) -> Result<()> {
    play(game, script, false, store, out, None)
}

/// Plays `script`, and then goes on until the mission ends or six hours of turns have passed.
pub fn run_to_end(
    game: impl Game,
    script: &str,
    store: &Store,
    out: &mut impl Write,
) -> Result<()> {
    play(game, script, true, store, out, None)
}

/// Does as [`run`], or with `to_end` as [`run_to_end`], and records the sound on any `tape`.
pub fn play(
    game: impl Game,
    script: &str,
    to_end: bool,
    store: &Store,
    out: &mut impl Write,
    tape: Option<&mut Tape>,
) -> Result<()> {
    let steps = step::parse(script)?;
    let typists: BTreeSet<_> = typed(script)?.into_iter().map(|(seat, _)| seat).collect();
    // Always create a port per station, so that a script can GIVE each station to a different port.
    let usual = (0..Station::ALL.len() as u16).map(SeatId::Port);
    let mut player = Player {
        game,
        store,
        out,
        tape,
        spare: usual
            .clone()
            .filter(|seat| !typists.contains(seat))
            .collect(),
        seats: usual
            .chain([SeatId::CONSOLE])
            .chain(typists.clone())
            .collect(),
        secret: BTreeSet::new(),
        terminals: BTreeMap::new(),
        busy: None,
        quit: false,
    };
    player.seat_everyone(&typists)?;
    for step in steps {
        match step {
            _ if player.quit => break,
            Step::Type(seat, line) => player.type_line(seat, line)?,
            Step::Wait(turns) => (0..turns).try_for_each(|_| player.feed(Input::Turn))?,
        }
    }
    if to_end && !player.play_on(LONGEST_MISSION)? {
        writeln!(
            player.out,
            "# The mission had not ended after {LONGEST_MISSION} more turns."
        )?;
    }
    (player.game.close().into_iter()).try_for_each(|output| player.obey(output).map(drop))
}

/// Stands in for the live host.
struct Player<'a, G, W> {
    game: G,
    store: &'a Store,
    out: &'a mut W,
    tape: Option<&'a mut Tape>,
    seats: BTreeSet<SeatId>,
    /// The ports at which the script never types. Their output is hidden until they hold a station.
    spare: BTreeSet<SeatId>,
    /// The seats whose next line is a secret, which the transcript leaves out.
    secret: BTreeSet<SeatId>,
    /// What TERM has set. Only the width changes the transcript.
    terminals: BTreeMap<SeatId, Preferences>,
    /// The seat whose line has not been answered yet.
    busy: Option<SeatId>,
    quit: bool,
}

impl<G: Game, W: Write> Player<'_, G, W> {
    fn seat_everyone(&mut self, typists: &BTreeSet<SeatId>) -> Result<()> {
        for seat in self.seats.clone() {
            self.feed(Input::Seated(seat, SeatPlan::default()))?;
        }
        self.feed(Input::Ports(self.ports()))?;
        (typists.iter()).try_for_each(|&seat| self.feed(Input::Attached(seat)))
    }

    /// Plays up to `turns` turns, and returns whether the game stopped before they ran out.
    fn play_on(&mut self, turns: u32) -> Result<bool> {
        for _ in 0..turns {
            if self.quit || *self.game.scenes()[0].phase() != Phase::Running {
                return Ok(true);
            }
            self.feed(Input::Turn)?;
        }
        Ok(false)
    }

    fn type_line(&mut self, seat: SeatId, line: String) -> Result<()> {
        let shown = if self.secret.contains(&seat) {
            "(not shown)"
        } else {
            &line
        };
        writeln!(self.out, "{}", format!("{seat}> {shown}").trim_end())?;
        self.busy = Some(seat);
        self.feed(Input::Line(seat, line))?;
        while self.busy.is_some() && !self.quit {
            self.feed(Input::Turn)?;
        }
        Ok(())
    }

    /// Hands the game an input, and then the answer to each request that follows from it.
    fn feed(&mut self, input: Input) -> Result<()> {
        let is_turn = input == Input::Turn;
        let mut inputs = VecDeque::from([input]);
        while let Some(input) = inputs.pop_front() {
            let outputs = self.game.handle(input);
            self.man_spare_ports(&outputs);
            for output in outputs {
                inputs.extend(self.obey(output)?);
            }
        }
        if let Some(tape) = &mut self.tape {
            tape.hear(&self.game.scenes());
            if is_turn {
                tape.pass_turn()?;
            }
        }
        Ok(())
    }

    fn obey(&mut self, output: Output) -> Result<Option<Input>> {
        let output = match work_for(output, &self.game, snap_reply) {
            Work::Disk(asker, job) | Work::Compute(asker, job) => {
                return Ok(asker.input(job.run(self.store.folder())));
            }
            Work::Own(output) => output,
        };
        match output {
            Output::Say(seat, _) if self.spare.contains(&seat) => {}
            Output::Say(seat, message) => {
                let columns = (self.terminals.get(&seat)).map_or(COLUMNS, |terminal| {
                    terminal.setup(&Types::default()).columns
                });
                for line in message.lines_in(columns) {
                    writeln!(self.out, "{seat}| {line}")?;
                }
            }
            Output::Prompt(seat, _) => self.prompted(seat, false),
            Output::SecretPrompt(seat, _) => self.prompted(seat, true),
            Output::Request(seat, request) => {
                return Ok(Some(Input::Answer(seat, self.serve(seat, request))));
            }
            Output::Quit => self.quit = true,
            // `Hurry` needs no handling: turns are fed without delay while a line is unanswered.
            _ => {}
        }
        Ok(None)
    }

    fn prompted(&mut self, seat: SeatId, secret: bool) {
        self.busy.take_if(|busy| *busy == seat);
        self.secret.retain(|&other| other != seat);
        self.secret.extend(secret.then_some(seat));
    }

    /// Starts showing the output of any spare port that has been given a station.
    fn man_spare_ports(&mut self, outputs: &[Output]) {
        let is_to_spare =
            |output| matches!(output, &Output::Say(seat, _) if self.spare.contains(&seat));
        if outputs.iter().any(is_to_spare) {
            let scenes = self.game.scenes();
            let ports = scenes.iter().flat_map(|scene| scene.ports());
            for port in ports.filter(|port| !port.stations.is_empty()) {
                self.spare.remove(&SeatId::Port(port.number));
            }
        }
    }

    fn serve(&mut self, seat: SeatId, request: Request) -> Answer {
        match request {
            Request::Term(change) if change.panel.is_none() => self
                .terminals
                .entry(seat)
                .or_default()
                .change(change, &Types::default()),
            Request::Term(_) | Request::AllowPanels(_) => {
                Answer::Failed("A script has no instruments.".to_owned())
            }
            Request::Ports => Answer::Ports(self.ports()),
            Request::Reset(seat) => Answer::Done(format!("Port {seat} has been reset.")),
            _ => Answer::Failed("A script has no window. SNAP writes a picture.".to_owned()),
        }
    }

    fn ports(&self) -> Vec<PortStatus> {
        let status = |&seat| PortStatus {
            seat,
            kind: PortKind::Console,
            device: "script".to_owned(),
            settings: String::new(),
            label: String::new(),
            state: PortState::Open,
            silent_for: Some(0),
            chain: None,
        };
        self.seats.iter().map(status).collect()
    }
}

/// Leaves out the data folder's path, so that a script's transcript is the same in any data folder.
fn snap_reply(file: &FileName, _: &Path) -> String {
    match file {
        FileName::Bare(name) => format!("Picture written to {name}.png in the data folder."),
        FileName::Path(_) => format!("Picture written to {file}."),
    }
}
