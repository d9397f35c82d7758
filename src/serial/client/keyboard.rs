//! `--plain` when standard input is a keyboard. The OS would echo a pasted password at once, so the
//! keyboard stays in raw mode and uses a dumb terminal's line discipline.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::Instant;

use anyhow::Result;
use crossbeam_channel::{Receiver, bounded, never, select};
use crossterm::terminal;

use super::node::{Command, News};
use super::{HOST_GONE, LOST_LINE, Node};
use crate::serial::chain::{INTERRUPT, Line, Status, Tag};
use crate::serial::terminal::{Event, Terminal};
use crate::serial::tty;

/// With this many lines queued for the host, the keyboard is no longer read.
const TYPE_AHEAD: usize = 1024;

const CTRL_D: u8 = 0x04;

/// Sends each line once the previous one has been answered. Exits on `quit` or Ctrl-C. Unless the node
/// `relays` for others, it also exits after Ctrl-D, once every line has been answered.
pub(super) fn run(node: &Node, relays: bool, quit: &Receiver<()>) -> Result<()> {
    let mut session = Session::open()?;
    let (mut keys, no_keys) = (read_keys(), never());
    let mut ended = false;
    loop {
        select! {
            recv(quit) -> _ => break,
            recv(node.news) -> news => session.hear(news?)?,
            recv(if session.typed.len() < TYPE_AHEAD { &keys } else { &no_keys }) -> key => match key {
                Ok(INTERRUPT) => break,
                Ok(CTRL_D) => ended = !relays,
                Ok(key) => session.press(key),
                Err(_) => (keys, ended) = (never(), !relays),
            },
        }
        if session.ready {
            match session.typed.pop_front() {
                Some(line) => {
                    session.ready = false;
                    node.send(Command::Line(line));
                }
                None if ended => break,
                None => {}
            }
        }
        session.show()?;
    }
    session.terminal.hide_prompt();
    Ok(session.show()?)
}

fn read_keys() -> Receiver<u8> {
    let (sender, keys) = bounded(0);
    thread::spawn(move || tty::input().flatten().try_for_each(|key| sender.send(key)));
    keys
}

/// The keyboard in raw mode, and what has been typed at it.
struct Session {
    terminal: Terminal,
    started: Instant,
    /// The lines that wait for the host.
    typed: VecDeque<String>,
    /// Whether the host has prompted for a line.
    ready: bool,
    on_line: bool,
}

impl Session {
    fn open() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        Ok(Self {
            terminal: Terminal::standard(io::stdout().is_terminal()),
            started: Instant::now(),
            typed: VecDeque::new(),
            ready: false,
            on_line: false,
        })
    }

    fn press(&mut self, key: u8) {
        for event in self.terminal.receive(&[key], self.started.elapsed()) {
            if let Event::Line(line) = event {
                self.typed.push_back(line);
            }
        }
    }

    fn hear(&mut self, news: News) -> io::Result<()> {
        match news {
            News::Lines(lines) => lines.into_iter().try_for_each(|line| self.file(line)),
            News::Trouble(text) => self.complain(&text),
            News::LostLine => self.complain(LOST_LINE),
            News::State(state) => self.note_status(&state.status),
        }
    }

    fn file(&mut self, line: Line) -> io::Result<()> {
        self.ready |= matches!(line.tag, Tag::Prompt | Tag::Secret);
        if line.tag == Tag::Alert && io::stdout().is_terminal() {
            io::stdout().write_all(b"\x07")?;
        }
        match line.tag {
            Tag::Prompt => self.terminal.prompt(&line.text),
            Tag::Secret => self.terminal.prompt_for_secret(&line.text),
            Tag::Wipe => self.terminal.wipe(),
            _ => self.terminal.print(line.text, self.started.elapsed()),
        }
        Ok(())
    }

    /// Discards typed-ahead lines when the session ends. One may be a password, which the next session
    /// would take as a command.
    fn note_status(&mut self, status: &Status) -> io::Result<()> {
        let on_line = *status == Status::Open;
        if std::mem::replace(&mut self.on_line, on_line) && !on_line {
            self.complain(HOST_GONE)?;
            if !std::mem::take(&mut self.typed).is_empty() {
                self.complain("The lines that were typed ahead have not been sent.")?;
            }
            self.ready = false;
            self.terminal.restart();
        }
        Ok(())
    }

    fn show(&mut self) -> io::Result<()> {
        let now = self.started.elapsed();
        write_out(&self.terminal.take_output(usize::MAX, now))
    }

    fn complain(&mut self, text: &str) -> io::Result<()> {
        write_out(&self.terminal.make_way())?;
        write!(io::stderr(), "bridgecrew: {text}\r\n")
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // Ignore errors: if the terminal has gone, there is nothing to restore.
        let _ = terminal::disable_raw_mode();
    }
}

fn write_out(bytes: &[u8]) -> io::Result<()> {
    io::stdout().write_all(bytes)?;
    io::stdout().flush()
}
