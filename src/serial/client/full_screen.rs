//! Takes over the terminal that the program runs in, and gives it back as it was.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::thread;

use anyhow::{Result, ensure};
use crossbeam_channel::{Receiver, bounded, select};
use crossterm::event::{self, Event, KeyEventKind};
use crossterm::{cursor, execute, terminal};

use super::state::{ClientState, Effect};
use super::view::{Layout, View};
use super::{FunctionKeys, Node};

/// Fails unless there is a terminal to take over.
pub fn check() -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the full screen needs a terminal; for a pipe or a relay with no screen, add --plain"
    );
    Ok(())
}

/// Runs until the officer exits, or `quit` says to.
pub fn run(node: &Node, keys: FunctionKeys, quit: &Receiver<()>) -> Result<()> {
    let _screen = Screen::take()?;
    let mut out = BufWriter::new(io::stdout());
    let mut view = View::new(Layout::new(terminal::size()?));
    let mut state = ClientState::new(keys);
    let events = read_events();
    loop {
        if events.is_empty() && node.news.is_empty() {
            view.draw(&state, &mut out)?;
        }
        let effect = select! {
            recv(quit) -> _ => Some(Effect::Quit),
            recv(node.news) -> news => state.hear(news?),
            recv(events) -> event => match event? {
                Event::Key(key) if key.kind != KeyEventKind::Release => state.press(key, view.layout),
                Event::Resize(..) => Some(Effect::Redraw),
                _ => None,
            },
        };
        match effect {
            Some(Effect::Send(command)) => node.send(command),
            Some(Effect::Ring) => out.write_all(b"\x07")?,
            Some(Effect::Redraw) => view = View::new(Layout::new(terminal::size()?)),
            Some(Effect::Quit) => return Ok(()),
            None => {}
        }
    }
}

fn read_events() -> Receiver<Event> {
    let (sender, events) = bounded(64);
    thread::spawn(move || {
        std::iter::from_fn(|| event::read().ok()).try_for_each(|event| sender.send(event))
    });
    events
}

/// The terminal in raw mode, on its alternate screen.
struct Screen;

impl Screen {
    fn take() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let screen = Self;
        execute!(io::stdout(), terminal::EnterAlternateScreen)?;
        Ok(screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // Ignore errors: if the terminal has gone, there is nothing to restore.
        let _ = execute!(io::stdout(), terminal::LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
