//! Setting, listing and keeping macros.

use crate::contract::{Job, Request};
use crate::games::bridge::commands::call::{Call, refuse};
use crate::games::bridge::commands::line::{Done, Line, Stop};
use crate::games::bridge::commands::{Command, officer};
use crate::games::bridge::seats::macros::{NESTED, recall};
use crate::store;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    officer("MACRO number [text]", set)
        .help("Makes a digit stand for a command; with no text, clears it. %1 in the text is the \
               first word typed after the digit.")
        .example("MACRO 3 BLOCK %1 LP FP RP").personal(),
    officer("MACGET file_number [OLD [saves_ago]]", get)
        .help("Replaces your macros with a saved set. Give your name with ME first. OLD fetches \
               the set that a MACSAVE replaced.")
        .example("MACGET 2").personal(),
    officer("MACLIST", list)
        .help("Lists your macros.")
        .personal(),
    officer("MACSAVE file_number", save)
        .help("Saves your macros in one of your ten files. Give your name with ME first.")
        .example("MACSAVE 2").personal(),
];

fn set(mut line: Line) -> Done {
    let number = line.number("a macro's number", 0..=9)?;
    let text = line.maybe(|line| line.text("a command"))?;
    if text.and_then(recall).is_some() {
        return Err(Stop::Unparsed(NESTED.to_owned()));
    }
    let mut call = line.end()?;
    let macros = &mut call.own_seat()?.macros.0;
    let Some(text) = text.map(str::to_ascii_uppercase) else {
        macros.remove(&number);
        return call.reply(format!("Macro {number} is cleared."));
    };
    macros.insert(number, text.clone());
    call.reply(format!("Macro {number} is {text}"))
}

fn list(line: Line) -> Done {
    let mut call = line.end()?;
    let text = call.own_seat()?.macros.to_string();
    call.reply(text)
}

fn file_number(line: &mut Line) -> Done<u8> {
    line.number("a file's number", 0..=9)
}

/// Ends the line, and returns the officer's name. Refuses if ME has not given one.
fn named_officer(line: Line) -> Done<(Call, String)> {
    let mut call = line.end()?;
    match call.own_seat()?.name.clone() {
        Some(officer) => Ok((call, officer)),
        None => refuse("Macro files are kept by name. First: ME your_name"),
    }
}

fn get(mut line: Line) -> Done {
    let file = file_number(&mut line)?;
    let age = match line.skip("OLD") {
        true => (line.maybe(|line| line.number("a number of saves", 1..=99_999))?).unwrap_or(1),
        false => 0,
    };
    let (mut call, officer) = named_officer(line)?;
    call.get_macros(officer, file, age)
}

fn save(mut line: Line) -> Done {
    let file = file_number(&mut line)?;
    let (mut call, officer) = named_officer(line)?;
    call.pace()?;
    let macros = call.own_seat()?.macros.0.clone();
    // A new arrival can easily type MACSAVE for MACGET, which would wipe the file.
    if macros.is_empty() {
        return refuse(format!(
            "You have no macros to save. MACGET {file} fetches saved ones."
        ));
    }
    let job = Job::replying(move |data| store::macros::save(data, &officer, file, &macros));
    call.request(Request::Job(job))
}
