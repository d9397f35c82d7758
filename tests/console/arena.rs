//! The arena's console, as real matches draw it.

use bridgecrew::contract::scene::{Contest, Phase};
use bridgecrew::contract::{Game, Input, SeatId, SeatPlan};
use bridgecrew::games::arena::{Arena, Settings};
use bridgecrew::media::display::{Canvas, Moment, Size, draw};

use crate::console::references::{VGA, check};

fn arena(bots: u16, open: bool) -> Arena {
    Arena::new(Settings {
        seed: 2,
        bots: bridgecrew::games::arena::bots(bots),
        rounds: 600,
        open,
        pause: 20,
        ..Settings::default()
    })
}

/// The scene after each round of a match between bots, and a few more.
fn scenes(bots: u16) -> impl Iterator<Item = Contest> {
    let mut arena = arena(bots, true);
    let rounds = std::iter::repeat_with(move || {
        arena.handle(Input::Turn);
        arena.contest()
    });
    rounds.take_while(|contest| contest.number == 1)
}

/// The first scene after a kill with a hit in the middle of the view.
fn fight(bots: u16) -> Contest {
    let is_lively = |contest: &Contest| {
        let mut hit = contest.fighters.iter().filter(|ship| ship.lost > 0);
        contest.notices.len() > 1
            && hit.any(|ship| (ship.at.to.x - contest.centre.to.x).abs() < 300.0 && !ship.wrecked)
    };
    scenes(bots).find(is_lively).unwrap()
}

#[test]
fn a_fight_in_all_five_schemes_uses_the_manuals_colours() {
    let mut scene = fight(6);
    for scheme in 0..=4 {
        scene.colour = scheme;
        let colours = Vec::from_iter(check(&format!("arena-{scheme}"), &scene, VGA).colours());
        match scheme {
            0 | 1 => assert!(colours.len() > 8),
            2 => assert_eq!(colours, [0, 1]),
            3 => assert_eq!(colours, [0, 1, 2, 3]),
            _ => assert_eq!(colours, [0, 15]),
        }
    }
}

#[test]
fn a_wide_screen_a_crowd_and_a_winner() {
    check("arena-wide", &fight(6), (1280, 720));
    check("arena-crowd", &fight(64), VGA);
    check("arena-won", &scenes(6).last().unwrap(), VGA);
}

#[test]
fn the_lobby_shows_names_and_ports_not_heard() {
    let mut arena = arena(2, false);
    for port in 0..2 {
        arena.handle(Input::Seated(SeatId::Port(port), SeatPlan::default()));
    }
    arena.handle(Input::Line(
        SeatId::Port(0),
        "RADIO 0 Grace's 486".to_owned(),
    ));
    check("arena-lobby", &arena.contest(), VGA);
}

#[test]
fn the_view_always_holds_a_ship_and_every_hit_of_a_duel() {
    let (mut hits, mut seen) = (0, 0);
    for bots in [2, 6, 30] {
        for contest in scenes(bots) {
            let centre = contest.centre.to;
            let (shown, missed): (Vec<_>, Vec<_>) = contest.fighters.iter().partition(|ship| {
                (ship.at.to.x - centre.x).hypot(ship.at.to.y - centre.y) < contest.scale.1
            });
            assert!(!shown.is_empty(), "round {}", contest.round);
            if bots == 2 && contest.phase == Phase::Running {
                seen += shown.iter().filter(|ship| ship.lost > 0).count();
                hits += (shown.iter().chain(&missed))
                    .filter(|ship| ship.lost > 0)
                    .count();
            }
        }
    }
    assert!(hits > 0 && seen == hits);
}

#[test]
fn any_field_can_be_drawn_at_any_shape_and_moment() {
    for size in [(640, 480), (700, 480), (640, 900), (1400, 480)] {
        let mut canvas = Canvas::new(Size::new(size).unwrap());
        for (bots, open) in [0, 1, 9, 10, 21, 64]
            .into_iter()
            .flat_map(|n| [(n, false), (n, true)])
        {
            let mut scene = arena(bots, open).contest();
            scene.colour = 2;
            draw(&mut canvas, &scene.into(), Moment::at(0.5));
            assert_eq!(canvas.entries().iter().max(), Some(&1));
        }
    }
}
