//! The campaign's command table. Parsing, permission, HELP and the guide's list all come from it.

mod battles;
mod cargo;
mod colonies;
mod desk;
mod diplomacy;
mod enquiries;
mod fields;
mod movement;
mod standing;
mod terminal;
mod words;

pub(super) use words::{Reply, Words};

use super::session::Campaign;
use super::war::{SideId, View, War};
use crate::common::document::Document;
use crate::contract::SeatId;
use crate::shell::{self, suggest};

/// What a command does, which also says who may give it and when.
#[derive(Clone, Copy)]
pub(crate) enum Run {
    /// Works at any terminal.
    Terminal(fn(&mut Campaign, SeatId, &mut Words) -> Reply),
    /// Answers a question at any terminal, and changes nothing.
    Enquiry(fn(&Campaign, SeatId, &mut Words) -> Reply<Document>),
    /// Tells an open side what it knows.
    Report(fn(View, &mut Words) -> Reply<Document>),
    /// Changes the war, before the side has ended its turn.
    Order(fn(&mut War, SideId, &mut Words) -> Reply),
    /// Changes the war, even after the side has ended its turn.
    Late(fn(&mut War, SideId, &mut Words) -> Reply),
    /// Works at the GM's terminal.
    Desk(fn(&mut Campaign, SeatId, &mut Words) -> Reply),
}

pub(super) type Command = shell::Command<Policy>;

pub(crate) struct Policy {
    pub run: Run,
    /// Whether a GM who has GM powers in a battle gets the bridge's command of this name instead.
    pub yields_to_bridge: bool,
    /// Whether a QUIT's warning of unsaved play still stands after this command, so the next QUIT quits.
    pub may_follow_quit: bool,
    /// Whether its line ends in free text, whose commas are kept.
    pub takes_text: bool,
}

const fn command(usage: &'static str, run: Run) -> Command {
    Command::new(
        usage,
        Policy {
            run,
            yields_to_bridge: false,
            may_follow_quit: false,
            takes_text: false,
        },
    )
}

impl Command {
    const fn yielding_to_bridge(mut self) -> Self {
        self.policy.yields_to_bridge = true;
        self
    }

    const fn allowed_after_quit(mut self) -> Self {
        self.policy.may_follow_quit = true;
        self
    }

    const fn taking_text(mut self) -> Self {
        self.policy.takes_text = true;
        self
    }

    pub(crate) fn is_for_gm(&self) -> bool {
        matches!(self.policy.run, Run::Desk(_))
    }
}

const TABLES: [(&str, &[Command]); 10] = [
    ("Terminal", terminal::COMMANDS),
    ("Reports", enquiries::COMMANDS),
    ("Movement", movement::COMMANDS),
    ("Standing", standing::COMMANDS),
    ("Battles", battles::COMMANDS),
    ("Colonies", colonies::COMMANDS),
    ("Cargo", cargo::COMMANDS),
    ("Fields", fields::COMMANDS),
    ("Treaties", diplomacy::COMMANDS),
    ("GM", desk::COMMANDS),
];

fn all() -> impl Iterator<Item = &'static Command> {
    TABLES.into_iter().flat_map(|(_, table)| table)
}

pub(super) fn find(word: &str) -> Reply<&'static Command> {
    all()
        .find(|command| command.answers_to(word))
        .ok_or_else(|| {
            let guess = suggest(word, all().map(|command| command.name));
            // Do not echo the word: it may be a password, typed ahead after an OPEN that was refused.
            format!("There is no such command.{guess} HELP lists them.")
        })
}

/// Every command, as the tables of `docs/campaign-commands.md`.
pub fn reference() -> String {
    let section = |(title, table): (&str, &[Command])| {
        let row = |command: &Command| command.row() + "\n";
        format!(
            "\n## {title}\n\n| Command | Does |\n|---|---|\n{}",
            table.iter().map(row).collect::<String>()
        )
    };
    format!(
        "# Campaign commands\n\nA command matches on its first four letters, in any case. A `place` is a star, `x.y`, one of your units, or an\n\
         enemy where it was last seen. Among `ships`, `F1+` is F1 and the warships with it. [The guide](campaign.md) has the rules.\n{}",
        TABLES.map(section).concat()
    )
}
