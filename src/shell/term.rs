//! The TERM command.

use super::Args;
use crate::contract::TermSettings;

pub(crate) const TERM_USAGE: &str = "TERM [BS|ECHO|BELL ON|OFF]";

pub(crate) const TERM_HELP: &str = "Shows or sets this terminal. BS OFF erases with an ANSI sequence; ECHO OFF \
    suits a terminal that shows typing itself; BELL OFF stops it ringing for hits and messages.";

pub(crate) fn on_or_off(on: bool) -> &'static str {
    if on { "ON" } else { "OFF" }
}

/// Parses TERM's arguments, and returns the new settings and the reply.
pub(crate) fn term<E: From<String>>(
    args: &mut Args<E>,
    mut settings: TermSettings,
) -> Result<(TermSettings, String), E> {
    if !args.is_empty() {
        let switches = [
            &mut settings.backspace,
            &mut settings.echo,
            &mut settings.bell,
        ];
        let which = args.keyword(&[("BS", 0), ("ECHO", 1), ("BELL", 2)])?;
        *switches[which] = args.switch()?;
    }
    args.end()?;
    let [backspace, echo, bell] = [settings.backspace, settings.echo, settings.bell].map(on_or_off);
    Ok((
        settings,
        format!("BS {backspace}  ECHO {echo}  BELL {bell}"),
    ))
}
