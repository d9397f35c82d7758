//! The commands of a tour of duty.

use crate::contract::{FileName, MissionRequest, Request, SaveRequest, Tone};
use crate::games::bridge::Bridge;
use crate::games::bridge::commands::call::{Call, refuse};
use crate::games::bridge::commands::line::{Done, Line, Stop};
use crate::games::bridge::commands::{Command, officer};
use crate::games::bridge::crew::CrewId;
use crate::games::bridge::seats::Waiting;
use crate::games::bridge::tour::{Tour, reports};
use crate::shell::pick;
use crate::starship::scenario::KNACKS;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    officer("NEXT [number]", next)
        .help("On a tour, lists the missions on offer, or sets out on the one that the captain chooses.")
        .example("NEXT 1").on_tour(),
    officer("REFIT [name]", refit)
        .help("On a tour, lists what the yard offers, or between missions buys it.")
        .example("REFIT REPAIRS").on_tour(),
    officer("ROLL [knack] | CAPTAIN name", roll)
        .help("On a tour, rolls your officer, with a knack of your choice if you like; or puts somebody \
            in the captain's chair, and rolls theirs. Roll again until you have served.")
        .example("ROLL CAPTAIN Ann").on_tour(),
    officer("ROSTER [name]", roster)
        .help("On a tour, lists the officers, or shows one's service record.").on_tour(),
    officer("TOUR", story)
        .help("On a tour, tells the story so far. Between missions it goes on the main console too.").on_tour(),
];

pub(crate) const NO_TOUR: &str = "This is not a tour. The host starts one with --tour and a name.";

pub(crate) fn tour_of(game: &Bridge) -> Done<&Tour> {
    game.tour
        .as_deref()
        .ok_or_else(|| Stop::Unparsed(NO_TOUR.to_owned()))
}

/// The tour, unless its officers are only on loan to a campaign.
fn at_peace(game: &Bridge) -> Done<&Tour> {
    match tour_of(game)? {
        tour if tour.is_at_war => {
            refuse("That is for the tour itself. In a war, the starbases see to the ships.")
        }
        tour => Ok(tour),
    }
}

/// The tour, if no mission is under way, with its story put on the main console.
fn ashore<'a>(call: &'a mut Call) -> Done<&'a mut Tour> {
    at_peace(&call.game)?;
    if call.game.is_under_way() {
        return refuse("That must wait until the mission is over.");
    }
    let tour = call
        .game
        .tour
        .as_deref_mut()
        .ok_or_else(|| Stop::Unparsed(NO_TOUR.to_owned()))?;
    tour.show_story();
    Ok(tour)
}

fn story(line: Line) -> Done {
    let mut call = line.end()?;
    let is_docked = ashore(&mut call).is_ok();
    call.reply(reports::story(at_peace(&call.game)?, is_docked))
}

fn roster(mut line: Line) -> Done {
    let name = line.maybe(|line| line.text("a name"))?;
    let mut call = line.end()?;
    let tour = tour_of(&call.game)?;
    match name.map(|name| tour.officer(name).ok_or(name)) {
        None => call.reply(reports::roster(&call.game, tour)),
        Some(Ok(officer)) => call.reply(reports::record(tour, officer)),
        Some(Err(name)) => refuse(format!("There is no officer {name}. ROSTER lists them.")),
    }
}

fn roll(mut line: Line) -> Done {
    let is_captain = line.skip("CAPTAIN");
    let (name, knack) = if is_captain {
        (line.person()?, None)
    } else {
        let name = line
            .own_seat()?
            .name
            .clone()
            .ok_or_else(|| line.mistake("First give your name, with ME."))?;
        (
            name,
            line.maybe(|line| line.keyword(&KNACKS.map(|knack| (knack, knack))))?,
        )
    };
    let mut call = line.end()?;
    call.pace()?;
    if is_captain && call.game.id() != Some(CrewId::FIRST) {
        return refuse("Only the first crew's captain is on the tour's books.");
    }
    let tour = tour_of(&call.game)?;
    // Naming a new captain must not roll again somebody else's officer.
    let is_new_captain = is_captain
        && tour
            .officer(&name)
            .is_some_and(|officer| tour.captain.as_ref() != Some(&officer.name));
    if !is_new_captain {
        call.game
            .roll_officer(&name, knack)
            .map_err(Stop::Refused)?;
    }
    if let Some(tour) = call.game.tour.as_mut().filter(|_| is_captain) {
        tour.captain = tour.officer(&name).map(|officer| officer.name.clone());
    }
    let tour = tour_of(&call.game)?;
    call.reply(
        tour.officer(&name)
            .map(|officer| reports::record(tour, officer)),
    )
}

fn refit(mut line: Line) -> Done {
    let wares = tour_of(line.game())?.fortunes().wares();
    let choices: Vec<_> = wares.iter().map(|ware| (ware.name, ware)).collect();
    let ware = line.maybe(|line| line.keyword(&choices))?;
    let mut call = line.end()?;
    let Some(ware) = ware else {
        return call.reply(reports::yard(at_peace(&call.game)?));
    };
    let fortunes = ashore(&mut call)?.fortunes_mut();
    fortunes.buy(ware).map_err(Stop::Refused)?;
    let done = format!(
        "{} {} for {} crowns. We have {}.",
        if ware.cost < 0 { "Sold" } else { "Bought" },
        ware.name,
        ware.cost.abs(),
        fortunes.crowns
    );
    call.tell_others(call.game.seats.everyone(), Tone::Notice, &done);
    call.reply(done)
}

fn next(mut line: Line) -> Done {
    let offers = tour_of(line.game())?.offers();
    let choice = line.maybe(|line| {
        let word = line.word("a number")?;
        let numbered = word
            .parse::<usize>()
            .ok()
            .and_then(|number| offers.get(number.checked_sub(1)?));
        numbered
            .or(pick(word, &offers))
            .map(|&(name, _)| name)
            .ok_or_else(|| line.mistake(format!("{word} is not on offer. NEXT lists what is.")))
    })?;
    let mut call = line.end()?;
    let listed = reports::offers(ashore(&mut call)?);
    let Some(name) = choice else {
        return call.reply(listed);
    };
    call.pace()?;
    let (level, seed) = (
        Some(call.game.story.difficulty.name()),
        call.game.universe.dice.clone().below(u32::MAX).into(),
    );
    let mission = MissionRequest {
        name: FileName::Bare(name.to_owned()),
        level,
        seed,
    };
    call.wait_for(
        Request::Saves(SaveRequest::Scenario(mission)),
        Waiting::Failure,
    )
}
