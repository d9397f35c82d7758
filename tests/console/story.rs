//! The orders, the message, the scan and the damage, as pictures.

use bridgecrew::contract::portrait;
use bridgecrew::contract::scene::*;

use crate::console::picture::Picture;
use crate::console::references::{VGA, check};
use crate::console::scenes::{self, look, object, point};

/// A fight, in the middle of which the captain is asked something.
pub fn asked() -> Console {
    let mut console = scenes::battle();
    let answers = [
        "We forgive you.",
        "Go home. We are quits.",
        "As you wish. No quarter.",
    ];
    console.story = Story {
        objectives: vec!["Bring the convoy to Halcyon.".to_owned()],
        deadlines: vec![Deadline {
            text: "The star flares".to_owned(),
            seconds: 754,
        }],
        message: Some(Transmission {
            speaker: "K1 Chief Orrek Vahl".to_owned(),
            portrait: Some("vahl".to_owned()),
            text: "I yield. Well? Finish it and close the account.".to_owned(),
            answers: (1..).zip(answers.map(str::to_owned)).collect(),
            seconds: Some(44),
        }),
        tallies: Vec::new(),
        hails: 1,
    };
    let damage = |(function, left, failed): (&str, _, _)| Damage {
        function: function.to_owned(),
        left,
        failed,
    };
    console.panel.damage = [("WARP", 30, true), ("HULL", 91, false)].map(damage).into();
    console.panel.target.as_mut().unwrap().scan = Some(Scan {
        name: Some("FINAL NOTICE".to_owned()),
        age: 14,
        shields: Some(console.panel.shields),
        damage: Some(72),
        failed: vec!["JAW".to_owned()],
        arcs: vec![((3000, 600), 900)],
    });
    console
}

fn message(console: &mut Console) -> &mut Transmission {
    console.story.message.as_mut().unwrap()
}

fn scan(console: &mut Console) -> &mut Scan {
    console
        .panel
        .target
        .as_mut()
        .unwrap()
        .scan
        .as_mut()
        .unwrap()
}

#[test]
fn a_question_in_a_fight_and_a_briefing_in_the_lobby() {
    check("question", &asked(), VGA);
    check("question-wide", &asked(), (1280, 720));
    let mut lobby = Console {
        story: asked().story,
        ..scenes::lobby()
    };
    *message(&mut lobby) = Transmission {
        speaker: "BRIEFING".to_owned(),
        portrait: Some("concord".to_owned()),
        text: "Three freighters carry the seed for Halcyon's next harvest. Bring at least two of them home.".to_owned(),
        ..Transmission::default()
    };
    check("lobby-briefing", &lobby, VGA);
}

#[test]
fn every_part_of_the_story_shows_in_every_scheme() {
    let changes: [fn(&mut Console); 12] = [
        |it| it.story.objectives[0].push('!'),
        |it| it.story.deadlines[0].seconds -= 2,
        |it| message(it).speaker.push('a'),
        |it| message(it).text.push('!'),
        |it| message(it).answers[2].1.push('!'),
        |it| message(it).seconds = Some(42),
        |it| it.panel.damage[1].left -= 1,
        |it| it.ports[0].up = false,
        |it| scan(it).age += 2,
        |it| scan(it).damage = Some(73),
        |it| scan(it).arcs.clear(),
        |it| scan(it).shields = None,
    ];
    for scheme in 0..=4 {
        let mut base = asked();
        base.view.colour = scheme;
        let before = Picture::of(&base);
        assert!(scheme < 2 || before.colours().len() <= [2, 4][usize::from(scheme == 3)]);
        for (index, change) in changes.iter().enumerate() {
            let mut console = base.clone();
            change(&mut console);
            assert!(
                Picture::of(&console) != before,
                "change {index} in COLOUR {scheme}"
            );
        }
    }
}

#[test]
fn no_two_faces_are_alike_even_in_two_colours() {
    let mut console = asked();
    console.view.colour = 4;
    let mut seen: Vec<(_, Picture)> = Vec::new();
    for name in portrait::names().map(Some).chain([None]) {
        message(&mut console).portrait = name.map(str::to_owned);
        let picture = Picture::of(&console);
        for (other, earlier) in &seen {
            assert!(
                picture.changes(earlier).len() > 150,
                "{name:?} and {other:?}"
            );
        }
        seen.push((name, picture));
    }
}

#[test]
fn ships_at_beam_range_do_not_overlap() {
    let ship = |north, stance| object("", point(0.0, north), look("concord-cruiser", stance, 0));
    for (scale, range) in [(2000, 200.0), (4000, 300.0), (6000, 450.0)] {
        let mut console = scenes::empty();
        (console.view.scale, console.panel.weapons) = (scale, Vec::new());
        let mut with = |stance| {
            console.objects = vec![ship(0.0, Stance::Own), ship(range, stance)];
            Picture::of(&console)
        };
        // Only the other ship changes colour, so its lowest changed pixel is its stern.
        let (red, yellow) = (with(Stance::Foe), with(Stance::Neutral));
        let is_hull = |&(x, y): &(usize, usize)| {
            red.entries[y * 640 + x] == 12 && yellow.entries[y * 640 + x] == 14
        };
        let stern = red
            .changes(&yellow)
            .into_iter()
            .filter(is_hull)
            .map(|(_, y)| y)
            .max();
        let gap = (range / f64::from(scale) * 209.0) as usize;
        assert!(
            stern.unwrap() <= 212 - gap / 2,
            "{stern:?} at SCALE {scale}"
        );
    }
}
