//! The bytes that ncurses sends for the pictures that we draw. The benchmark uses it too.

use std::io::Write;
use std::process::Command;

use bridgecrew::contract::panel::Panel;

use super::desk::Desk;
use super::glass::Glass;

/// Each model, and its name in terminfo.
pub const ENTRIES: [(&str, &str); 6] = [
    ("vt100", "vt100"),
    ("ansi", "xterm"),
    ("vt52", "vt52"),
    ("adm3a", "adm3a"),
    ("wyse50", "wy50"),
    ("tvi925", "tvi925"),
];

/// The bytes that we and ncurses send for all the panels after the first. ncurses is given just what
/// an emulator shows of ours, attributes included.
pub fn bytes((model, entry): (&'static str, &str), panels: &[Panel]) -> (usize, usize) {
    let (mut desk, mut glass) = (Desk::new(model), Glass::new(model));
    let draw = |panel| {
        let output = desk.show(panel).output();
        glass.receive(&output);
        (output.len(), picture(glass.screen()))
    };
    let (ours, pictures): (Vec<_>, Vec<_>) = panels.iter().map(draw).unzip();

    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(&serde_json::to_vec(&pictures).unwrap())
        .unwrap();
    let mut python = Command::new("python3");
    python
        .arg(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/terminals/ncurses.py"
        ))
        .arg(file.path());
    let output = python
        .envs([
            ("TERM", entry),
            ("LINES", "24"),
            ("COLUMNS", "80"),
            ("NCURSES_NO_PADDING", "1"),
        ])
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let theirs = output.stdout.split(|&byte| byte == 0xff).take(panels.len());
    (
        ours[1..].iter().sum(),
        theirs.skip(1).map(<[u8]>::len).sum(),
    )
}

fn picture(screen: &vt100::Screen) -> Vec<Vec<(char, u8, bool, bool)>> {
    let cell = |row, column| {
        let cell = screen.cell(row, column).unwrap();
        let colour = if let vt100::Color::Idx(colour) = cell.fgcolor() {
            colour
        } else {
            0
        };
        match cell.contents().chars().next().unwrap_or(' ') {
            ' ' if !cell.inverse() => (' ', 0, false, false),
            character => (character, colour, cell.bold(), cell.inverse()),
        }
    };
    (0..Panel::ROWS as u16)
        .map(|row| (0..79).map(|column| cell(row, column)).collect())
        .collect()
}
