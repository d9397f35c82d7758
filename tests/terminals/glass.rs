//! Emulators of the terminals that can show a panel, written from their codes and not from our types.
//!
//! Each turns its own codes into ANSI for the `vt100` crate, and knows no code that its model lacks.

pub const MODELS: [&str; 7] = [
    "vt100", "ansi", "vt52", "adm3a", "wyse50", "tvi925", "minitel",
];

pub struct Glass {
    model: &'static str,
    parser: vt100::Parser,
    /// The start of an unfinished code.
    code: Vec<u8>,
}

impl Glass {
    pub fn new(model: &'static str) -> Self {
        let columns: u16 = if model == "minitel" { 40 } else { 80 };
        let parser = vt100::Parser::new(24.try_into().unwrap(), columns.try_into().unwrap(), 0);
        Self {
            model,
            parser,
            code: Vec::new(),
        }
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        for &byte in bytes.iter().filter(|&&byte| byte != 0) {
            self.code.push(byte);
            if let Some(ansi) = self.translate() {
                self.parser.process(ansi.as_bytes());
                self.code.clear();
            }
        }
    }

    /// Each row, with a blank in reverse video as `#`.
    pub fn rows(&self) -> Vec<String> {
        let screen = self.parser.screen();
        let character = |cell: &vt100::Cell| match cell.contents().chars().next() {
            Some(' ') | None if cell.inverse() => '#',
            other => other.unwrap_or(' '),
        };
        let row = |row| {
            String::from_iter(
                (0..)
                    .map_while(|column| screen.cell(row, column))
                    .map(character),
            )
        };
        (0..24)
            .map(|number| row(number).trim_end().to_owned())
            .collect()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// What the code so far does, or `None` if it is unfinished.
    fn translate(&self) -> Option<String> {
        let to = |row: u8, column: u8, origin: u8| {
            format!(
                "\x1b[{};{}H",
                u16::from(row.saturating_sub(origin)) + 1,
                u16::from(column.saturating_sub(origin)) + 1
            )
        };
        let (adm, edits) = (
            matches!(self.model, "adm3a" | "wyse50" | "tvi925"),
            matches!(self.model, "wyse50" | "tvi925"),
        );
        let ansi = match (self.model, &self.code[..]) {
            ("vt100" | "ansi", &[byte]) | (_, &[byte @ (b' '..=b'~' | b'\r' | b'\n' | 0x08)]) => {
                return Some(char::from(byte).into());
            }
            (_, [0x1b])
            | ("vt52", [0x1b, b'Y'] | [0x1b, b'Y', _])
            | ("minitel", [0x1f] | [0x1f, _])
            | ("wyse50", b"\x1b`") => return None,
            (_, [0x1b, b'='] | [0x1b, b'=', _]) if adm => return None,
            ("vt52", &[0x1b, b'Y', row, column]) | (_, &[0x1b, b'=', row, column]) => {
                return Some(to(row, column, 32));
            }
            ("minitel", &[0x1f, row, column]) => return Some(to(row, column, 65)),
            ("vt52", &[0x1b, letter @ (b'A'..=b'D' | b'H' | b'J' | b'K')]) => {
                return Some(format!("\x1b[{}", char::from(letter)));
            }
            ("adm3a" | "tvi925", [0x1a]) | ("wyse50", b"\x1b+") | ("minitel", [0x0c]) => {
                "\x1b[H\x1b[2J"
            }
            ("minitel", [0x0b]) => "\x1b[A",
            ("minitel", [0x09]) => "\x1b[C",
            ("minitel", [0x18]) => "\x1b[K",
            ("tvi925", [0x16]) => "\x1b[B",
            ("wyse50", b"\x1b)") => "\x1b[7m",
            ("wyse50", b"\x1b(") => "\x1b[m",
            (_, [0x0b]) if adm => "\x1b[A",
            (_, [0x0c]) if adm => "\x1b[C",
            (_, b"\x1bT") if edits => "\x1b[K",
            (_, b"\x1bY") if edits => "\x1b[J",
            (_, b"\x1bR") if edits => "\x1b[M",
            _ => "",
        };
        Some(ansi.to_owned())
    }
}
