//! The tour in words: the story, the roster, the yard and the service records.

use super::{CHART, DEBT, Entry, Officer, Tour};
use crate::common::document::Document;
use crate::contract::scene::Dock;
use crate::contract::{Answer, Job};
use crate::games::bridge::Bridge;
use crate::games::bridge::crew::CrewId;
use crate::games::bridge::explain::count;
use crate::store;

fn labelled(rows: impl IntoIterator<Item = (String, String)>, width: usize) -> Document {
    rows.into_iter()
        .map(|(label, text)| Document::labelled(format!("{label:width$} "), text))
        .collect()
}

fn verdict(entry: &Entry) -> &'static str {
    if entry.won { "Won" } else { "Lost" }
}

fn heading(tour: &Tour) -> String {
    let entries = tour.entries();
    let act = if CHART.epilogue(&entries).is_some() {
        "The tour is over"
    } else {
        CHART.act_title(&entries)
    };
    format!("{}: {act}", tour.fortunes().ship.name)
}

/// The story so far, a paragraph at a time, each under its heading.
fn chapters(tour: &Tour) -> Vec<(String, String)> {
    let entries = tour.entries();
    let missions = entries.iter().map(|entry| {
        (
            format!("{} ({})", entry.title, verdict(entry).to_lowercase()),
            entry.ending.clone(),
        )
    });
    let epilogue = CHART
        .epilogue(&entries)
        .map(|text| ("The end".to_owned(), text.to_owned()));
    [("Orders".to_owned(), CHART.prologue.clone())]
        .into_iter()
        .chain(missions)
        .chain(epilogue)
        .collect()
}

/// The purse, the standings and the state of the ship.
fn facts(tour: &Tour) -> Vec<(String, String)> {
    let (fortunes, ship) = (tour.fortunes(), &tour.fortunes().ship);
    let owed = Some(fortunes.count(DEBT))
        .filter(|&debt| debt > 0)
        .map(|debt| format!(", and {debt} owed"));
    let standings = CHART
        .nations
        .iter()
        .filter(|(counter, _)| fortunes.count(counter) != 0)
        .map(|(counter, nation)| format!("{nation} {:+}", fortunes.count(counter)));
    let wants = fortunes
        .wares()
        .into_iter()
        .map(|ware| ware.name)
        .filter(|name| !CHART.refit.contains_key(*name) && *name != "DEBT");
    let all = [
        (
            "Crowns",
            format!("{}{}", fortunes.crowns, owed.unwrap_or_default()),
        ),
        ("Standing", Vec::from_iter(standings).join(", ")),
        ("Needs", Vec::from_iter(wants).join(", ")),
        ("Refits", ship.refits.join(", ")),
        ("Prizes", ship.prizes.join(", ")),
        ("Scars", ship.scars.join("; ")),
    ];
    all.into_iter()
        .filter(|(_, text)| !text.is_empty())
        .map(|(label, text)| (label.to_owned(), text))
        .collect()
}

/// TOUR.
pub(crate) fn story(tour: &Tour, is_docked: bool) -> Document {
    let chapters = chapters(tour)
        .into_iter()
        .map(|(title, text)| Document::from(title) + Document::labelled("  ", text));
    Document::from(heading(tour))
        + Document::from_iter(chapters)
        + labelled(facts(tour), 8)
        + is_docked.then(|| offers(tour))
}

/// NEXT.
pub(crate) fn offers(tour: &Tour) -> Document {
    let rows = (1..)
        .zip(tour.offers())
        .map(|(number, (name, pitch))| (format!("{number} {name}"), pitch.to_owned()));
    match labelled(rows, 12) {
        none if none.is_empty() => {
            "The tour is over. ROSTER with a name shows a service record.".into()
        }
        rows => rows + "The captain chooses, and NEXT with the number sets out.",
    }
}

/// REFIT.
pub(crate) fn yard(tour: &Tour) -> Document {
    let rows = tour
        .fortunes()
        .wares()
        .into_iter()
        .map(|ware| (format!("{:9}{:4}", ware.name, ware.cost), ware.what));
    labelled(rows, 14)
        + format!(
            "We have {} crowns. REFIT with a name buys.",
            tour.fortunes().crowns
        )
}

/// What the mission that has just ended has brought.
pub(super) fn aftermath(tour: &Tour) -> Document {
    let Some((entry, fortunes)) = &tour.result else {
        return Document::default();
    };
    let mut rows = vec![(
        "Pay".to_owned(),
        format!("{} crowns, which makes {}", entry.pay, fortunes.crowns),
    )];
    for (officer, duty) in tour
        .officers
        .iter()
        .filter_map(|officer| Some((officer, entry.duties.get(&officer.name)?)))
    {
        let (name, served) = (&officer.name, tour.service(officer).count());
        rows.extend(
            duty.citations
                .iter()
                .map(|citation| ("Cited".to_owned(), format!("{name}, for {citation}"))),
        );
        rows.extend(
            duty.wound
                .iter()
                .map(|function| ("Wounded".to_owned(), format!("{name}, in {function}"))),
        );
        rows.extend(
            promotion(tour, officer, served)
                .map(|rank| ("Promoted".to_owned(), format!("{name}, to {rank}"))),
        );
    }
    if tour.is_at_war {
        return labelled(rows.split_off(1), 8);
    }
    let epilogue = CHART.epilogue(&tour.entries());
    rows.extend(epilogue.map(|text| ("The end".to_owned(), text.to_owned())));
    labelled(rows, 8)
        + epilogue
            .is_none()
            .then_some("TOUR tells the story, REFIT spends the crowns, and NEXT sets out again.")
}

/// The rank that an officer reached with their mission of this number, if it was a new one. A captain stays Captain.
fn promotion(tour: &Tour, officer: &Officer, mission: usize) -> Option<&'static str> {
    let grade = tour.grade_after(officer, mission);
    let is_captain = tour
        .service(officer)
        .nth(mission.checked_sub(1)?)?
        .1
        .is_captain;
    (!is_captain && grade > tour.grade_after(officer, mission - 1))
        .then(|| CHART.ranks[grade].0.as_str())
}

fn summary(tour: &Tour, officer: &Officer) -> String {
    let citations: usize = tour
        .service(officer)
        .map(|(_, duty)| duty.citations.len())
        .sum();
    let wounded = if tour.is_wounded(officer) {
        ", wounded"
    } else {
        ""
    };
    let (missions, citations) = (
        count(tour.service(officer).count() as u32, "mission"),
        count(citations as u32, "citation"),
    );
    format!("{}, {missions}, {citations}{wounded}", officer.knack)
}

/// ROSTER.
pub(crate) fn roster(game: &Bridge, tour: &Tour) -> Document {
    let present = game
        .crew_ids()
        .flat_map(|crew| game.officers_present(crew))
        .map(|officer| &officer.name)
        .collect::<Vec<_>>();
    let rows = tour.officers.iter().map(|officer| {
        let away = if present.contains(&&officer.name) {
            ""
        } else {
            " (ashore)"
        };
        Document::labelled(
            "",
            format!("{}{away}: {}", tour.style(officer), summary(tour, officer)),
        )
    });
    Document::from_iter(rows)
        .or("Nobody has joined. ME with your name, and then ROLL, makes your officer.")
}

/// An officer's service record.
pub(crate) fn record(tour: &Tour, officer: &Officer) -> Document {
    let mut rows = vec![
        (
            "Origin".to_owned(),
            format!("{} ({} +1)", officer.background, officer.schooling),
        ),
        ("Knack".to_owned(), format!("{} +2", officer.knack)),
        (
            "Flaw".to_owned(),
            format!("{} ({} -2)", officer.flaw, officer.weakness),
        ),
    ];
    for (number, (entry, duty)) in (1..).zip(tour.service(officer)) {
        let posts: String = duty
            .posts()
            .into_iter()
            .take(3)
            .map(|post| format!(", {post}"))
            .collect();
        rows.push((verdict(entry).to_owned(), format!("{}{posts}", entry.title)));
        let notes = (duty
            .citations
            .iter()
            .map(|citation| format!("Cited for {citation}")))
        .chain(
            duty.wound
                .iter()
                .map(|function| format!("Wounded in {function}")),
        )
        .chain(promotion(tour, officer, number).map(|rank| format!("Promoted to {rank}")));
        rows.extend(notes.map(|note| (String::new(), format!("- {note}"))));
    }
    Document::from(format!(
        "{}, of {}",
        tour.style(officer),
        tour.fortunes().ship.name
    )) + labelled(rows, 6)
}

/// A job that writes the ship's record and each officer's, a page to each. `is_unasked` has the GM told of it.
pub(crate) fn print_records(tour: &Tour, is_unasked: bool) -> Job {
    let officers = tour.officers.iter().map(|officer| record(tour, officer));
    let pages: Vec<_> = [story(tour, false)]
        .into_iter()
        .chain(officers)
        .map(|page| format!("SERVICE RECORD\n\n{page}\n"))
        .collect();
    let name = tour.name.clone();
    let job = Job::replying(move |data| store::debrief::keep_records(data, &name, &pages));
    Job::new(move |data| match job.run(data) {
        Answer::Done(text) if is_unasked => Answer::News(text),
        answer => answer,
    })
}

/// What the main console shows between missions, when it is time to.
pub(crate) fn dock(game: &Bridge) -> Option<Dock> {
    let tour = game.tour.as_ref().filter(|tour| {
        tour.story_in == Some(0) && !game.clock.is_running() && !game.is_under_way()
    })?;
    let officers = game
        .officers_present(CrewId::FIRST)
        .into_iter()
        .map(|officer| (tour.style(officer), summary(tour, officer)));
    let is_unrolled = |id: &_| {
        game.seats.all[id]
            .name
            .as_ref()
            .is_none_or(|name| tour.officer(name).is_none())
    };
    let unrolled = game
        .ports_up(|seat| !seat.is_visitor() && !seat.desk)
        .into_iter()
        .filter(is_unrolled);
    let unrolled = Vec::from_iter(unrolled.map(|id| id.to_string())).join(" ");
    let hints = [
        (!unrolled.is_empty()).then(|| {
            (
                format!("Port {unrolled}"),
                "type ME and your name, then ROLL".to_owned(),
            )
        }),
        tour.captain.is_none().then(|| {
            (
                "Captain".to_owned(),
                "have an officer type ROLL CAPTAIN and your name".to_owned(),
            )
        }),
    ];
    Some(Dock {
        heading: heading(tour),
        story: chapters(tour),
        facts: facts(tour),
        officers: hints.into_iter().flatten().chain(officers).collect(),
        offers: tour
            .offers()
            .into_iter()
            .map(|(_, pitch)| pitch.to_owned())
            .collect(),
    })
}
