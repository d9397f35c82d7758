//! `--plain`: commands from standard input and text to standard output, for pipes and relays
//! with no screen.

use std::io::{self, IsTerminal, Read, Write};
use std::thread;

use anyhow::Result;
use crossbeam_channel::{Receiver, bounded, never, select};

use super::node::{Command, News};
use super::{HOST_GONE, LOST_LINE, Node, input_line, keyboard};
use crate::common::text;
use crate::serial::chain::{Line, Status, Tag};
use crate::serial::terminal::{ANSI_CLEAR, without_password};

/// The most bytes kept of one line. A line truncated here is still refused as too long.
const MAX_READ: usize = 4096;

const CTRL_C: u8 = 0x03;
const BACKSPACE: u8 = 0x08;
const CTRL_U: u8 = 0x15;
const DELETE: u8 = 0x7f;

/// Sends each line once the previous one has been answered. Exits on `quit`, or when all the input has
/// been answered. With empty input, or if the node `relays` for others, it runs until `quit`.
pub fn run(node: &Node, relays: bool, quit: &Receiver<()>) -> Result<()> {
    if io::stdin().is_terminal() {
        return keyboard::run(node, relays, quit);
    }
    let (mut input, no_input) = (read_input(), never());
    let mut printer = Printer::default();
    let mut has_sent = false;
    loop {
        select! {
            recv(quit) -> _ => break,
            recv(node.news) -> news => printer.take(news?)?,
            recv(if printer.ready { &input } else { &no_input }) -> line => match line {
                Ok(line) => {
                    has_sent = true;
                    printer.send(node, line)?;
                }
                Err(_) if has_sent && !relays => break,
                Err(_) => input = never(),
            },
        }
    }
    Ok(printer.end_row()?)
}

fn read_input() -> Receiver<String> {
    let (sender, lines) = bounded(0);
    thread::spawn(move || {
        let bytes = io::stdin().lock().bytes().map_while(Result::ok);
        split_lines(bytes).try_for_each(|line| sender.send(line))
    });
    lines
}

/// As on a port, CR, LF and CR LF each end one line, and the erasing keys erase.
fn split_lines(mut bytes: impl Iterator<Item = u8>) -> impl Iterator<Item = String> {
    let mut last = 0;
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        loop {
            let Some(byte) = bytes.next() else {
                return (!line.is_empty()).then_some(line);
            };
            match (std::mem::replace(&mut last, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => return Some(line),
                (_, CTRL_C | CTRL_U) => line.clear(),
                _ if line.len() == MAX_READ => {}
                (_, BACKSPACE | DELETE) => erase_character(&mut line),
                _ => line.push(byte),
            }
        }
    })
    .map(|line| text::printable(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}')))
}

fn erase_character(utf8: &mut Vec<u8>) {
    let start = utf8.iter().rposition(|byte| !matches!(byte, 0x80..0xc0));
    utf8.truncate(start.unwrap_or(0));
}

#[derive(Default)]
struct Printer {
    prompt: String,
    /// Whether it asks for a secret.
    secret: bool,
    /// Whether the host has prompted for a line.
    ready: bool,
    /// Whether the cursor stands after a prompt.
    row_open: bool,
    on_line: bool,
}

impl Printer {
    fn take(&mut self, news: News) -> io::Result<()> {
        match news {
            News::Lines(lines) => lines.into_iter().try_for_each(|line| self.print(line))?,
            News::Trouble(text) => self.complain(&text)?,
            News::LostLine => self.complain(LOST_LINE)?,
            News::State(state) => {
                let on_line = state.status == Status::Open;
                self.ready &= on_line;
                if std::mem::replace(&mut self.on_line, on_line) && !on_line {
                    self.complain(HOST_GONE)?;
                }
            }
        }
        self.show_prompt()
    }

    fn send(&mut self, node: &Node, line: String) -> io::Result<()> {
        let shown = if self.secret {
            ""
        } else {
            without_password(&line)
        };
        writeln!(io::stdout(), "{shown}")?;
        self.row_open = false;
        match input_line::check_length(&line) {
            Ok(()) => {
                self.ready = false;
                node.send(Command::Line(line));
            }
            Err(refusal) => writeln!(io::stdout(), "? {refusal}")?,
        }
        self.show_prompt()
    }

    fn print(&mut self, line: Line) -> io::Result<()> {
        if matches!(line.tag, Tag::Prompt | Tag::Secret) {
            (self.prompt, self.ready) = (line.text, true);
            self.secret = line.tag == Tag::Secret;
            return Ok(());
        }
        self.end_row()?;
        match (line.tag, io::stdout().is_terminal()) {
            (Tag::Wipe, true) => write!(io::stdout(), "{ANSI_CLEAR}"),
            (Tag::Wipe, false) => Ok(()),
            (Tag::Alert, true) => writeln!(io::stdout(), "\x07{}", line.text),
            _ => writeln!(io::stdout(), "{}", line.text),
        }
    }

    fn complain(&mut self, text: &str) -> io::Result<()> {
        self.end_row()?;
        writeln!(io::stderr(), "bridgecrew: {text}")
    }

    fn show_prompt(&mut self) -> io::Result<()> {
        if self.ready && !std::mem::replace(&mut self.row_open, true) {
            write!(io::stdout(), "{}", self.prompt)?;
        }
        io::stdout().flush()
    }

    fn end_row(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.row_open) {
            writeln!(io::stdout())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_and_a_byte_order_mark_are_understood() {
        let input = "\u{feff}WHO\r\nME Zoë\r\rRECON\nHELP";
        let lines: Vec<_> = split_lines(input.bytes()).collect();
        assert_eq!(lines, ["WHO", "ME Zoe", "", "RECON", "HELP"]);
    }

    #[test]
    fn the_erasing_keys_erase() {
        let input = "\x7fZoë\x7fe\rFIRE\x15WHX\x08O\rFIRE\x03\r";
        let lines: Vec<_> = split_lines(input.bytes()).collect();
        assert_eq!(lines, ["Zoe", "WHO", ""]);
    }
}
