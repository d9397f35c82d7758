//! Builds what the GM's window shows, and GLANCE, which says the same of the evening in words.

use super::alarms::IDLE_TURNS;
use crate::common::document::Document;
use crate::contract::scene::{Known, Officer, Overview, Piece, Stance, minutes};
use crate::games::bridge::console::{self, point};
use crate::games::bridge::crew::CrewId;
use crate::games::bridge::story::Standing;
use crate::games::bridge::turn::SECONDS_A_TURN;
use crate::games::bridge::{Bridge, reports};
use crate::starship::captain::{self, Intent};
use crate::starship::scenario::{Incident, complication};
use crate::starship::sim::{Picture, Position, ShipId, SideId};

pub(crate) fn of(game: &Bridge) -> Overview {
    let (universe, view) = (&game.universe, game.view_of(CrewId::FIRST));
    let mut truth = game.true_scene(console::of(view));
    truth.objects.clear();
    let ships: Vec<_> = universe
        .ship_ids()
        .filter(|&id| !universe[id].is_left_out())
        .map(|id| piece(game, id))
        .collect();
    truth.art = game
        .story
        .art
        .only(ships.iter().map(|ship| ship.silhouette.as_str()), None);
    let sides =
        universe
            .sides
            .iter()
            .enumerate()
            .map(|(side, it)| match view.side_stance(SideId(side)) {
                Stance::Own => (it.name.clone(), Stance::Friend),
                stance => (it.name.clone(), stance),
            });
    let events = game
        .story
        .plot
        .events
        .iter()
        .filter(|event| game.is_rested(event) || event.repeat.is_some());
    Overview {
        truth,
        ships,
        plot: plot(game),
        officers: officers(game),
        events: events
            .map(|event| {
                [
                    event.name.clone(),
                    due(game, event),
                    event.gist().to_owned(),
                ]
            })
            .collect(),
        talk: game.desk.talk.iter().cloned().collect(),
        inbox: game
            .desk
            .inbox
            .iter()
            .map(|letter| {
                (
                    letter.number,
                    game.said(letter.from, letter.to, &letter.text),
                )
            })
            .collect(),
        classes: game.classes.keys().cloned().collect(),
        sides: sides.collect(),
        complications: complication::shipped()
            .iter()
            .map(|it| (it.name.to_uppercase(), it.summary.clone()))
            .collect(),
        desk: Vec::new(),
    }
}

/// GLANCE.
pub(crate) fn glance(game: &Bridge) -> Document {
    let crews = game.crews.iter().map(|crew| {
        let ship = piece(game, crew.ship);
        let shields = ship.shields.map(|shield| {
            if shield.up {
                shield.strength.now.to_string()
            } else {
                "down".to_owned()
            }
        });
        let troubles: String = ship
            .troubles
            .iter()
            .map(|trouble| format!(", {trouble}"))
            .collect();
        (
            ship.id,
            format!(
                "hull {}%, shields {}{troubles}",
                ship.hull,
                shields.join("/")
            ),
        )
    });
    let officers = officers(game).into_iter().map(|officer| {
        (
            minutes(officer.idle_seconds),
            format!(
                "since a command from {}: {}",
                officer.who,
                officer.stations.join(" ")
            ),
        )
    });
    let lines = crews.chain(plot(game)).chain(officers);
    lines
        .map(|(label, text)| Document::labelled(format!("{label:6} "), text))
        .collect()
}

fn piece(game: &Bridge, id: ShipId) -> Piece {
    let (ship, view) = (&game.universe[id], game.view_of(CrewId::FIRST));
    Piece {
        id: ship.id.clone(),
        title: format!(
            "{}, {} of {}",
            ship.name, ship.class.name, game.universe[ship.side].name
        ),
        silhouette: ship.class.silhouette.clone(),
        stance: game.true_stance(id, ship.side),
        at: point(ship.position),
        heading: ship.heading.tenths(),
        speed: ship.true_speed(),
        is_active: ship.active,
        is_wreck: ship.destroyed,
        is_manned: ship.manned,
        hull: 100_u32.saturating_sub(captain::damage(ship)),
        shields: console::shields(ship),
        troubles: if ship.manned {
            game.troubles(id)
        } else {
            Vec::new()
        },
        sensor_range: ship.sensor_reach(),
        doing: reports::gm::doing(game, id),
        aim: aim(game, id)
            .filter(|_| ship.in_play() && !ship.manned)
            .map(point),
        known: match (view.picture_of(id), view.fix(id)) {
            (Some(Picture::Clear), _) => Known::Clearly,
            (Some(Picture::Poor), _) => Known::Poorly,
            (None, Some(fix)) => Known::LastAt(point(fix.position)),
            (None, None) => Known::Not,
        },
    }
}

fn aim(game: &Bridge, id: ShipId) -> Option<Position> {
    let (universe, mind) = (&game.universe, &game.minds[id.0]);
    match mind.intent {
        _ if mind.captain == 0 => None,
        Intent::Attack | Intent::Ram => mind.target.map(|target| universe[target].position),
        Intent::Search(place) => Some(place),
        Intent::Retreat(Some(haven)) | Intent::Rearm(haven) => Some(universe[haven].position),
        Intent::Mission => mind.destination().map(|place| place.position(universe)),
        Intent::Retreat(None) | Intent::KeepClear(_) | Intent::HeaveTo => None,
    }
}

fn plot(game: &Bridge) -> Vec<(String, String)> {
    let view = game.view_of(CrewId::FIRST);
    let questions = view.questions().map(|it| {
        (
            it.seconds.map_or("Asked".to_owned(), minutes),
            format!("Answer {}: {}", view.id_of(it.from), it.text),
        )
    });
    let deadlines = view
        .deadlines()
        .into_iter()
        .map(|deadline| (minutes(deadline.seconds), deadline.text));
    let mut objectives: Vec<_> = view.objectives().collect();
    objectives.sort_by_key(|(_, standing)| **standing != Standing::Open);
    let objectives = objectives
        .into_iter()
        .map(|(text, standing)| (format!("{standing:?}"), text.into_owned()));
    let counters = game
        .story
        .plot
        .counters
        .iter()
        .map(|counter| (game.value_of(counter).to_string(), counter.name.clone()));
    let score = view
        .score()
        .map(|(score, _)| (score.to_string(), "SCORE".to_owned()));
    questions
        .chain(deadlines)
        .chain(objectives)
        .chain(counters)
        .chain(score)
        .collect()
}

fn officers(game: &Bridge) -> Vec<Officer> {
    let officer = |id| {
        let seat = &game.seats.all[&id];
        Officer {
            who: game.seats.describe(id),
            stations: seat.stations.iter().map(ToString::to_string).collect(),
            idle_seconds: u64::from(seat.idle_turns) * SECONDS_A_TURN,
            is_idle: seat.idle_turns >= IDLE_TURNS,
        }
    };
    game.officers_seated().into_iter().map(officer).collect()
}

fn due(game: &Bridge, event: &Incident) -> String {
    match event
        .when
        .as_ref()
        .map(|when| game.turns_until(&when.value))
    {
        None => "by hand".to_owned(),
        Some(Some(turns)) => minutes(turns * SECONDS_A_TURN),
        Some(None) if event.settles().is_some() => "answer".to_owned(),
        Some(None) if game.progress.marks.contains_key(&event.name) => "repeats".to_owned(),
        Some(None) => "waiting".to_owned(),
    }
}
