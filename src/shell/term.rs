//! The TERM and PANEL commands.

use std::ops::RangeInclusive;

use super::Args;
use crate::contract::{Parity, Request, Switched, TermSettings};

pub(crate) const TERM_USAGE: &str = "TERM [setting value]";
pub(crate) const TERM_HELP: &str = "Shows or sets this terminal. TYPE name says what it is, and TYPE AUTO asks it. \
    WIDTH n and ROWS n give its size. PAGE n or OFF pauses long replies. BS OFF erases with an ANSI sequence; ECHO OFF \
    suits a terminal that shows typing itself; BELL OFF stops it ringing. Behind a modem, PARITY EVEN, ODD, MARK or NONE \
    and SPEED baud or OFF match its line.";
pub(crate) const PANEL_USAGE: &str = "PANEL ON|OFF";
pub(crate) const PANEL_HELP: &str = "Keeps your stations' instruments at the top of the screen, if it can move its cursor. \
    Tab turns the page, and Ctrl-L redraws. The GM can also type PANEL FORBID or PANEL ALLOW, for everyone.";

const SPEEDS: RangeInclusive<u32> = 50..=115_200;
const PARITIES: [(&str, Switched<Parity>); 5] = [
    ("EVEN", Switched::To(Parity::Even)),
    ("ODD", Switched::To(Parity::Odd)),
    ("MARK", Switched::To(Parity::Mark)),
    ("NONE", Switched::Off),
    ("OFF", Switched::Off),
];

pub(crate) fn on_or_off(on: bool) -> &'static str {
    if on { "ON" } else { "OFF" }
}

/// Parses TERM's arguments.
pub(crate) fn term<E: From<String>>(args: &mut Args<E>) -> Result<Request, E> {
    let mut change = TermSettings::default();
    if !args.is_empty() {
        let names = [
            "TYPE", "WIDTH", "ROWS", "PAGE", "BS", "ECHO", "BELL", "PARITY", "SPEED",
        ];
        match args.keyword(&names.map(|name| (name, name)))? {
            // With no name, the host's refusal lists the types.
            "TYPE" => change.kind = Some(args.next_word().unwrap_or_default().to_ascii_lowercase()),
            "WIDTH" => change.width = Some(args.number("a width", TermSettings::WIDTHS)?),
            "ROWS" => change.rows = Some(args.number("a height", TermSettings::HEIGHTS)?),
            "PAGE" if args.skip("OFF") => change.page = Some(Switched::Off),
            "PAGE" => {
                change.page = Some(Switched::To(
                    args.number("OFF, or a height", TermSettings::HEIGHTS)?,
                ))
            }
            "BS" => change.backspace = Some(args.switch()?),
            "ECHO" => change.echo = Some(args.switch()?),
            "BELL" => change.bell = Some(args.switch()?),
            "PARITY" => change.parity = Some(args.keyword(&PARITIES)?),
            _ if args.skip("OFF") => change.speed = Some(Switched::Off),
            _ => change.speed = Some(Switched::To(args.number("OFF, or a speed", SPEEDS)?)),
        }
    }
    args.end()?;
    Ok(Request::Term(change))
}

/// Parses PANEL's arguments.
pub(crate) fn panel<E: From<String>>(args: &mut Args<E>, is_gm: bool) -> Result<Request, E> {
    let request = if is_gm && args.skip("FORBID") {
        Request::AllowPanels(false)
    } else if is_gm && args.skip("ALLOW") {
        Request::AllowPanels(true)
    } else {
        let panel = Some(args.switch()?);
        Request::Term(TermSettings {
            panel,
            ..TermSettings::default()
        })
    };
    args.end()?;
    Ok(request)
}
