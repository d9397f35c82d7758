//! What the picture tells a crew: where things are, whose they are, and how the ship stands.

use bridgecrew::contract::scene::*;
use bridgecrew::contract::silhouette;
use bridgecrew::media::display::Moment;

use crate::console::picture::{Picture, VIEW};
use crate::console::scenes::{self, look, missile, object, point, still};

const STANCES: [Stance; 4] = [Stance::Own, Stance::Friend, Stance::Neutral, Stance::Foe];

/// Away from the rings' figures and the beams' arcs.
fn aside() -> Point {
    point(-1000.0, -500.0)
}

fn with(base: &Console, at: Point, look: Look) -> Console {
    Console {
        objects: vec![object("", at, look)],
        ..base.clone()
    }
}

/// The middle of what one picture adds to another.
fn middle(picture: &Picture, without: &Picture) -> (usize, usize) {
    let (xs, ys): (Vec<_>, Vec<_>) = picture.changes(without).into_iter().unzip();
    let middle =
        |all: Vec<usize>| (all.iter().min().unwrap() + all.iter().max().unwrap()).div_ceil(2);
    (middle(xs), middle(ys))
}

#[test]
fn in_every_scheme_each_kind_of_thing_has_a_shape_of_its_own() {
    for (scheme, magnify) in (0..=4).flat_map(|scheme| [(scheme, 1), (scheme, 130)]) {
        let mut base = scenes::empty();
        (base.view.colour, base.view.magnify) = (scheme, magnify);
        let mut kinds = vec![base.clone(), with(&base, aside(), Look::Blob)];
        for stance in [Stance::Friend, Stance::Neutral, Stance::Foe] {
            kinds.push(with(&base, aside(), look("freighter", stance, 0)));
        }
        for (stance, probe) in [
            (Stance::Own, false),
            (Stance::Foe, false),
            (Stance::Foe, true),
        ] {
            kinds.push(Console {
                missiles: vec![Missile {
                    probe,
                    ..missile(aside(), 0, stance)
                }],
                ..base.clone()
            });
        }
        let shapes: Vec<_> = kinds
            .iter()
            .map(|scene| Picture::of(scene).shape())
            .collect();
        for (index, shape) in shapes.iter().enumerate() {
            for (other, earlier) in shapes[..index].iter().enumerate() {
                let apart = shape.changes(earlier).len();
                assert!(
                    apart >= 20,
                    "COLOUR {scheme}, MAGNIFY {magnify}: {index} and {other}"
                );
            }
        }
    }
}

#[test]
fn every_silhouette_shows_in_two_colours_and_no_two_are_alike() {
    let mut base = scenes::empty();
    base.view.colour = 4;
    let mut pictures: Vec<_> = silhouette::names()
        .map(|name| Picture::of(&with(&base, aside(), look(name, Stance::Friend, 0))))
        .collect();
    pictures.push(Picture::of(&with(
        &base,
        aside(),
        look("", Stance::Friend, 0),
    )));
    let count = pictures.len();
    pictures.sort();
    pictures.dedup();
    assert_eq!(pictures.len(), count);
}

#[test]
fn colour_1_makes_every_ship_grey() {
    let mut base = scenes::empty();
    base.view.colour = 1;
    let empty = Picture::of(&base);
    for (name, stance) in silhouette::names().zip(STANCES[1..].iter().cycle()) {
        let picture = Picture::of(&with(&base, aside(), look(name, *stance, 0)));
        for (x, y) in picture.changes(&empty) {
            assert!(
                [0, 7, 8, 15].contains(&picture.entries[y * 640 + x]),
                "{name}"
            );
        }
    }
}

#[test]
fn scale_is_the_distance_from_the_centre_to_the_edge_and_north_is_up() {
    for scale in [1, 2000, 999_999] {
        let mut base = scenes::empty();
        base.view.scale = scale;
        let half = f64::from(scale) / 2.0;
        let scene = with(
            &base,
            point(-half, half / 2.0),
            look("base", Stance::Friend, 0),
        );
        let (x, y) = middle(&Picture::of(&scene), &Picture::of(&base));
        assert!(
            x.abs_diff(VIEW / 4) <= 2 && y.abs_diff(VIEW * 3 / 8) <= 2,
            "{x},{y}"
        );
    }
}

#[test]
fn a_ship_glides_from_where_it_was() {
    let base = scenes::empty();
    let mut moving = with(&base, aside(), look("base", Stance::Foe, 0));
    moving.objects[0].at.from = point(-1000.0, 500.0);
    for (share, north) in [(0.0, 500.0), (0.75, -250.0), (1.0, -500.0)] {
        let there = with(&base, point(-1000.0, north), look("base", Stance::Foe, 0));
        assert!(Picture::at(&moving, Moment::at(share)) == Picture::of(&there));
    }
}

#[test]
fn only_a_moving_ship_shows_its_exhaust() {
    let resting = with(&scenes::empty(), aside(), look("liner", Stance::Foe, 0));
    let mut moving = resting.clone();
    moving.objects[0].at.from.y -= 10.0;
    assert!(Picture::of(&moving) != Picture::of(&resting));
}

#[test]
fn the_verdict_waits_for_the_last_turn_to_play() {
    let over = Console {
        phase: Phase::Over {
            drawn: false,
            won: true,
            text: String::new(),
        },
        ..scenes::battle()
    };
    for (share, shown) in [(0.5, false), (1.0, true)] {
        let moment = Moment::at(share);
        assert_eq!(
            Picture::at(&over, moment) != Picture::at(&scenes::battle(), moment),
            shown
        );
    }
}

#[test]
fn effects_are_over_by_the_end_of_the_turn() {
    let calm = Console {
        effects: Vec::new(),
        ..scenes::battle()
    };
    assert!(Picture::at(&scenes::battle(), Moment::at(1.0)) == Picture::of(&calm));
}

#[test]
fn every_effect_shows_in_every_scheme() {
    for scheme in 0..=4 {
        let mut base = scenes::empty();
        base.view.colour = scheme;
        let calm = Picture::of(&base);
        let fizzle = Effect::Blast {
            at: aside(),
            radius: 0.0,
        };
        for effect in scenes::battle().effects.into_iter().chain([fizzle]) {
            base.effects = vec![effect];
            assert!(
                Picture::of(&base).changes(&calm).len() > 50,
                "{:?}",
                base.effects
            );
        }
    }
}

#[test]
fn only_the_tactical_view_shows_a_heading() {
    for (mode, shown) in [(Mode::Tactical, true), (Mode::Strategic, false)] {
        let mut base = scenes::empty();
        base.view.mode = mode;
        let [north, east] = [0, 900]
            .map(|heading| Picture::of(&with(&base, aside(), look("liner", Stance::Foe, heading))));
        assert_eq!(north != east, shown);
    }
}

#[test]
fn a_ship_off_the_sensors_is_pointed_to_but_not_drawn() {
    let base = scenes::empty();
    let empty = Picture::of(&base);
    assert!(Picture::of(&with(&base, aside(), Look::LastKnown(None))) == empty);
    let mut pointers = Vec::new();
    for stance in STANCES.map(Some).into_iter().chain([None]) {
        let picture = Picture::of(&with(
            &base,
            point(-9000.0, -4000.0),
            Look::LastKnown(stance),
        ));
        let (x, y) = middle(&picture, &empty);
        assert!(x < VIEW / 4 && y > VIEW / 2, "{x},{y}");
        assert!(!pointers.contains(&picture.clone().shape()));
        pointers.push(picture.shape());
    }
}

#[test]
fn every_reading_shows_in_two_colours() {
    let changes: [fn(&mut Console); 17] = [
        |scene| scene.objects[2].countdown = Some(3),
        |scene| scene.stardate.push('1'),
        |scene| scene.notices.push("Hello.".to_owned()),
        |scene| scene.ports[0].up = false,
        |scene| scene.phase = Phase::Frozen,
        |scene| scene.view.star_size = 1,
        |scene| scene.objects[2].tag = None,
        |scene| scene.centre = still(aside()),
        |scene| scene.panel.condition = Condition::Blue,
        |scene| scene.panel.speed += 1,
        |scene| scene.panel.shields[1].strength.now -= 1,
        |scene| scene.panel.shields[1].up = false,
        |scene| scene.panel.battery.now -= 1,
        |scene| scene.panel.heat.now += 1,
        |scene| scene.panel.hull.now -= 1,
        |scene| scene.panel.weapons[3].readiness.now -= 1,
        |scene| scene.panel.cloaked = true,
    ];
    let mut base = scenes::battle();
    base.view.colour = 2;
    let before = Picture::of(&base);
    for (index, change) in changes.iter().enumerate() {
        let mut scene = base.clone();
        change(&mut scene);
        assert!(Picture::of(&scene) != before, "change {index}");
    }
}
