//! The TERM command.

use super::Args;
use crate::contract::TermSettings;

pub(crate) const TERM_USAGE: &str = "TERM [BS|ECHO ON|OFF]";

pub(crate) const TERM_HELP: &str = "Shows or sets this terminal. BS OFF erases with an ANSI sequence; ECHO OFF \
    suits a terminal that shows typing itself.";

pub(crate) fn on_or_off(on: bool) -> &'static str {
    if on { "ON" } else { "OFF" }
}

/// Parses TERM's arguments, and returns the new settings and the reply.
pub(crate) fn term<E: From<String>>(
    args: &mut Args<E>,
    mut settings: TermSettings,
) -> Result<(TermSettings, String), E> {
    if !args.is_empty() {
        let is_echo = args.keyword(&[("BS", false), ("ECHO", true)])?;
        let setting = if is_echo {
            &mut settings.echo
        } else {
            &mut settings.backspace
        };
        *setting = args.switch()?;
    }
    args.end()?;
    let [backspace, echo] = [settings.backspace, settings.echo].map(on_or_off);
    Ok((settings, format!("BS {backspace}  ECHO {echo}")))
}
