//! The host's own standard input and output, as the GM's terminal.
//!
//! It has the line discipline of any other terminal. From a pipe it takes each line only after the
//! previous one has been answered, so the output reads as a transcript.

mod logger;

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use crossbeam_channel::{Receiver, Sender, bounded, never, select};

use super::Running;
use super::channels::{self, Batch, Cord, Event, LinkId, Order, Report, Show, TerminalId};
use crate::contract::{Message, TermSettings, Tone};
use crate::serial::terminal::Terminal;
use crate::serial::tty::{self, RawMode};

/// A second Ctrl-C within this time quits.
const QUIT_WINDOW: Duration = Duration::from_secs(2);

/// Starts serving the console, until the cord is dropped.
pub(super) fn spawn(
    id: LinkId,
    raw: &RawMode,
    events: Sender<Event>,
    running: Running,
) -> Result<Cord> {
    let (cord, orders) = Cord::new(None);
    let (typed, keys) = bounded(1);
    if raw.is_on() || !io::stdin().is_terminal() {
        channels::spawn("keyboard", move || read_keys(&typed))?;
    }
    let screen = io::stdout().is_terminal();
    let console = Console {
        id: TerminalId { link: id, hop: 0 },
        terminal: Terminal::standard(screen),
        events,
        started: Instant::now(),
        interactive: raw.is_on(),
        crlf: screen || raw.is_on(),
        unread: VecDeque::new(),
        input_open: true,
        awaiting_prompt: true,
        interrupted_at: None,
        size: None,
    };
    let log = logger::install();
    channels::spawn("console", move || {
        console.serve(&orders, &keys, &log);
        drop(running);
    })?;
    Ok(cord)
}

fn read_keys(typed: &Sender<Vec<u8>>) {
    let (piped, mut last) = (!io::stdin().is_terminal(), b'\n');
    for piece in tty::input() {
        last = piece[piece.len() - 1];
        if typed.send(piece).is_err() {
            return;
        }
    }
    // A piped file's last line may lack a newline, so add one. Never complete a line typed at a terminal.
    if piped && !matches!(last, b'\r' | b'\n') {
        let _ = typed.send(vec![b'\n']);
    }
}

struct Console {
    id: TerminalId,
    terminal: Terminal,
    events: Sender<Event>,
    started: Instant,
    /// Input is a keyboard, not a pipe.
    interactive: bool,
    /// Output needs its carriage returns.
    crlf: bool,
    unread: VecDeque<u8>,
    input_open: bool,
    awaiting_prompt: bool,
    interrupted_at: Option<Instant>,
    /// The size of its window, as last reported.
    size: Option<(u16, u16)>,
}

impl Console {
    fn serve(mut self, orders: &Receiver<Batch>, keys: &Receiver<Vec<u8>>, log: &Receiver<String>) {
        let (no_keys, mut log) = (never(), log.clone());
        loop {
            self.measure();
            let wants_keys = self.input_open && self.unread.is_empty();
            select! {
                recv(orders) -> batch => match batch {
                    Ok(batch) => batch.into_iter().for_each(|(_, order)| self.obey(order)),
                    Err(_) => break,
                },
                recv(if wants_keys { keys } else { &no_keys }) -> bytes => match bytes {
                    Ok(bytes) => self.hear(bytes),
                    Err(_) => self.input_open = false,
                },
                recv(log) -> record => match record {
                    Ok(record) => self.write_log(&record),
                    Err(_) => log = never(),
                },
            }
            self.feed();
            if !self.input_open && self.unread.is_empty() {
                self.terminal.hide_prompt();
            }
            self.transmit();
        }
        self.terminal.take_leave();
        self.transmit();
        log.try_iter().for_each(|record| self.write_log(&record));
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Show(show) => {
                self.awaiting_prompt &= !matches!(show, Show::Prompt(_) | Show::SecretPrompt(_));
                show.on(&mut self.terminal, self.started.elapsed());
            }
            Order::Reset(asker) => {
                self.terminal.restart();
                self.report(Report::Up);
                self.report(Report::WasReset(asker));
            }
        }
    }

    /// Reports the window's size when it changes. Only a window that is also the keyboard's can have a panel.
    fn measure(&mut self) {
        let is_window = self.interactive && io::stdout().is_terminal();
        let size = is_window
            .then(crossterm::terminal::size)
            .and_then(Result::ok);
        if let Some((columns, rows)) = size.filter(|_| size != self.size) {
            self.size = size;
            let kind = Some("ansi".to_owned());
            self.report(Report::Found(TermSettings {
                kind,
                ..TermSettings::of_size(columns, rows)
            }));
        }
    }

    fn hear(&mut self, bytes: Vec<u8>) {
        self.unread = bytes.into();
        self.report(Report::Heard);
    }

    fn feed(&mut self) {
        while (self.interactive || !self.awaiting_prompt)
            && let Some(byte) = self.unread.pop_front()
        {
            let events = self.terminal.receive(&[byte], self.started.elapsed());
            for report in events.into_iter().map(Report::from) {
                match report {
                    Report::Line(_) => self.awaiting_prompt = true,
                    Report::Interrupt => self.interrupt(),
                    Report::NextPage | Report::Found(_) => {}
                    _ => continue,
                }
                self.report(report);
            }
        }
    }

    fn interrupt(&mut self) {
        let before = self.interrupted_at.replace(Instant::now());
        if before.is_some_and(|at| at.elapsed() <= QUIT_WINDOW) {
            let _ = self.events.send(Event::Quit);
        } else {
            let hint = Message::new(Tone::Notice, "Ctrl-C again within two seconds quits.");
            self.terminal.say(&hint, self.started.elapsed());
        }
    }

    fn transmit(&mut self) {
        let bytes = self
            .terminal
            .take_output(usize::MAX, self.started.elapsed());
        self.write(bytes);
    }

    /// Ignores errors, so that the game goes on for the crew even if standard output has closed.
    fn write(&self, mut bytes: Vec<u8>) {
        bytes.retain(|&byte| self.crlf || byte != b'\r');
        let mut stdout = io::stdout().lock();
        let _ = stdout.write_all(&bytes).and_then(|()| stdout.flush());
    }

    fn write_log(&mut self, record: &str) {
        let way = self.terminal.make_way();
        self.write(way);
        let mut stderr = io::stderr().lock();
        let ending = if stderr.is_terminal() { "\r\n" } else { "\n" };
        let _ = stderr.write_all(record.replace('\n', ending).as_bytes());
    }

    fn report(&self, report: Report) {
        // If the sim thread has exited, the closed order channel will end this thread.
        let _ = self.events.send(Event::Terminal(self.id, report));
    }
}
