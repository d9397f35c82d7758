//! Where a terminal's settings come from, and the answers to TERM and PANEL.

use crate::contract::{Answer, Parity, TermSettings};
use crate::serial::chain::{Greeting, Screen};
use crate::serial::terminal::Setup;
use crate::serial::types::{AUTO, DUMB, Types};
use crate::shell::on_or_off;

/// A type narrower than this is a home computer, whose modem cannot know its size.
const USUAL_WIDTH: usize = 80;

/// All that is known of one terminal. Each of the three sources overrides those below it.
#[derive(Clone, Debug, Default)]
pub(super) struct Preferences {
    /// What its user has set.
    pub typed: TermSettings,
    /// What the wiring file says.
    pub wired: TermSettings,
    /// What the terminal, or its telnet client, has said.
    pub found: TermSettings,
    /// How it opened its session, if it is on a chain.
    pub greeting: Option<Greeting>,
}

impl Preferences {
    pub(super) fn setup(&self, types: &Types) -> Setup {
        if self.is_smart() {
            let bell = self.typed.bell.or(self.wired.bell);
            return Setup::new(
                &TermSettings {
                    kind: None,
                    bell,
                    ..self.typed.clone()
                },
                types,
            );
        }
        let mut given = self.typed.clone().or(&self.wired);
        given
            .kind
            .take_if(|kind| kind == AUTO && self.found.kind.is_some());
        let setup = Setup::new(&given, types);
        match setup.kind.columns < USUAL_WIDTH {
            true => setup,
            false => Setup::new(&given.or(&self.found), types),
        }
    }

    /// Takes what the terminal has shown of itself. A type that is not known is passed over.
    pub(super) fn learn(&mut self, mut found: TermSettings, types: &Types) {
        // Parity is found only from a TERM command, so it counts as typed.
        self.typed.parity = found.parity.take().or(self.typed.parity);
        found.kind = found
            .kind
            .and_then(|name| Some(types.find(&name).ok()?.name.clone()));
        self.found = found.or(&self.found);
    }

    pub(super) fn wants_panel(&self) -> Option<bool> {
        self.typed.panel.or(self.wired.panel)
    }

    pub(super) fn why_no_panel(&self, types: &Types) -> Option<String> {
        match self.greeting.filter(|_| self.is_smart()) {
            Some(greeting) => (!greeting.panel)
                .then(|| "This terminal program cannot show instruments.".to_owned()),
            None => self.setup(types).why_no_panel(),
        }
    }

    /// Carries out TERM or PANEL.
    pub(super) fn change(&mut self, mut change: TermSettings, types: &Types) -> Answer {
        if let Some(on) = change.panel {
            return self.switch_panel(on, types);
        }
        match change.kind.as_deref() {
            None => {}
            Some(_) if self.is_smart() => {
                return Answer::Failed("A smart terminal needs no type.".to_owned());
            }
            Some(AUTO) => self.found.kind = None,
            Some(name) => match types.find(name) {
                Ok(kind) => change.kind = Some(kind.name.clone()),
                Err(_) => {
                    let guess = crate::shell::suggest(
                        name,
                        types
                            .all()
                            .map(|kind| kind.name.as_str())
                            .filter(|_| !name.is_empty()),
                    );
                    return Answer::Failed(format!(
                        "TERM TYPE takes {AUTO}, or one of: {}.{guess}",
                        types.names()
                    ));
                }
            },
        }
        self.typed = change.or(&self.typed);
        Answer::Done(self.describe(types))
    }

    fn switch_panel(&mut self, on: bool, types: &Types) -> Answer {
        let is_unknown = !self.is_smart() && self.setup(types).kind.name == DUMB;
        let reply = match self.why_no_panel(types) {
            _ if !on => "Instruments are off.".to_owned(),
            None => "Instruments are on. Tab turns the page, and Ctrl-L redraws.".to_owned(),
            Some(_) if is_unknown => {
                (self.typed.kind, self.found.kind) = (Some(AUTO.to_owned()), None);
                let able = types.all().filter(|kind| kind.moves_cursor());
                let able = Vec::from_iter(able.map(|kind| kind.name.as_str())).join(" ");
                format!(
                    "Asking what this terminal is. If no instruments appear, type TERM TYPE and one of: {able}."
                )
            }
            Some(why) => return Answer::Failed(why),
        };
        self.typed.panel = Some(on);
        Answer::Done(reply)
    }

    fn describe(&self, types: &Types) -> String {
        let setup = self.setup(types);
        let or_off = |value: Option<String>| value.unwrap_or("OFF".to_owned());
        let [backspace, echo, bell] = [setup.backspace, setup.echo, setup.bell].map(on_or_off);
        let kind = match () {
            () if self.is_smart() => "smart",
            () if setup.asks => AUTO,
            () => &setup.kind.name,
        };
        format!(
            "BS {backspace}  ECHO {echo}  BELL {bell}\nTYPE {kind}  WIDTH {}  ROWS {}\nPAGE {}  PARITY {}  SPEED {}",
            setup.columns,
            setup.rows,
            or_off(setup.page_rows(None).map(|rows| rows.to_string())),
            setup.parity.map_or("NONE", Parity::name),
            or_off(setup.speed.map(|baud| baud.to_string())),
        )
    }

    fn is_smart(&self) -> bool {
        self.greeting
            .is_some_and(|greeting| greeting.screen == Screen::Smart)
    }
}
