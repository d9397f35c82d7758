//! The true map: every ship, what its captain means to do, and what the crew can see of it.

use super::labels::{Kind, Labels};
use super::{Camera, backdrop, contacts, effects, hazards, terrain};
use crate::contract::scene::{Known, Overview, Piece, Point, Stance};
use crate::media::display::paint::{Align, Canvas, Ink, Pattern, Rect, Type, Xy};
use crate::media::display::sprite::{Sprite, colours};
use crate::media::display::widgets::titled_well;

/// How large ships are drawn, as a share of their size on the main console.
const MAGNIFY: f64 = 0.6;
/// With more ships than this in view, only the crews' and the chosen one are named.
const MOST_NAMED: usize = 80;
/// What lies within this many TSU of the crew is its neighbourhood.
const NEIGHBOURHOOD: f64 = 15_000.0;
const CLOSEST_FIT: f64 = 1500.0;
const KEY: &str = "dotted: hidden from the crew  grey: inactive  +: last known";

/// What is picked out on the map.
#[derive(Clone, Copy, Default)]
pub(crate) struct Marking<'a> {
    /// The id of the chosen ship.
    pub chosen: Option<&'a str>,
    /// Whether every ship's sensor range is drawn, and not only the crews' and the chosen one's.
    pub all_ranges: bool,
}

/// The centre and scale that take in a mission: the whole of it, or only what is near the crew.
pub(crate) fn fit(overview: &Overview, is_whole: bool) -> (Point, f64) {
    let truth = &overview.truth;
    let is_wanted = |at: Point| {
        is_whole
            || libm::hypot(at.x - truth.panel.at.to.x, at.y - truth.panel.at.to.y) <= NEIGHBOURHOOD
    };
    let ships = overview.ships.iter().map(|ship| (ship.at, 0.0));
    let round = ships
        .chain(truth.terrain.iter().map(|it| (it.at, it.radius)))
        .chain(truth.hazards.iter().map(|it| (it.at, it.radius)));
    let corners = round
        .filter(|&(at, _)| is_wanted(at))
        .flat_map(|(at, radius)| {
            [-radius, radius].map(|by| Point {
                x: at.x + by,
                y: at.y + by,
            })
        });
    let camera = Camera::framing(Rect::default(), &Vec::from_iter(corners));
    (camera.centre, (camera.scale * 1.1).max(CLOSEST_FIT))
}

/// The map as a picture of its own. A mission that is spread wide gets a second map, of the crew's neighbourhood.
pub(crate) fn picture(canvas: &mut Canvas, overview: &Overview) {
    let (mut area, (whole, near)) = (canvas.bounds(), (fit(overview, true), fit(overview, false)));
    let mut map = |area, title: &str, (centre, scale)| {
        let floor = titled_well(canvas, area, title);
        draw(
            canvas,
            Camera::over(floor, centre, scale),
            overview,
            Marking::default(),
        );
    };
    if whole.1 > 3.0 * near.1 {
        map(area.cut_right(area.w / 2.0), "Round the crew", near);
    }
    map(area, &overview.truth.title, whole);
}

pub(crate) fn draw(canvas: &mut Canvas, camera: Camera, overview: &Overview, marking: Marking) {
    let (truth, mut area) = (&overview.truth, camera.area);
    let camera = &Camera {
        art: truth.art.clone(),
        magnify: MAGNIFY,
        ..camera
    };
    let mut labels = Labels::new(area).small();
    canvas.within(area, |canvas| {
        backdrop::zones(canvas, camera, &truth.zones, &mut labels, false);
        grid(canvas, camera);
        terrain::draw(canvas, camera, &truth.terrain, &mut labels);
        hazards::draw(canvas, camera, truth, &mut labels);
        backdrop::stars(canvas, camera, &truth.stars, &mut labels);
        let is_chosen = |ship: &Piece| marking.chosen == Some(&ship.id);
        let shown: Vec<_> = overview
            .ships
            .iter()
            .filter(|ship| camera.sees(camera.place(ship.at), 30.0))
            .collect();
        let is_detailed =
            |ship: &Piece| shown.len() <= MOST_NAMED || ship.is_manned || is_chosen(ship);
        for ship in overview.ships.iter().filter(|ship| is_detailed(ship)) {
            let has_range = ship.is_manned
                || is_chosen(ship)
                || (marking.all_ranges && camera.sees(camera.place(ship.at), 0.0));
            reach(canvas, camera, ship, has_range);
        }
        effects::beams(canvas, camera, truth);
        for missile in &truth.missiles {
            contacts::missile(canvas, camera, missile, &mut labels);
        }
        for ship in &shown {
            let radius = piece(canvas, camera, ship, is_chosen(ship));
            if is_detailed(ship) {
                labels.avoid_round(camera.place(ship.at), radius * 0.85);
                labels.add(
                    Kind::Tag,
                    &caption(ship),
                    ink(ship),
                    camera.place(ship.at),
                    radius,
                );
            }
        }
        let footer = area.cut_bottom(14.0);
        canvas.fill(footer, Ink::BLACK);
        let (words, scale) = (
            footer.inset(4.0, 0.0),
            format!("grid {}", camera.ring_step()),
        );
        let has_room = canvas.columns(words, Type::Small) > KEY.len() + scale.len() + 2;
        canvas.write(
            words,
            Align::Left,
            Type::Small,
            if has_room { KEY } else { "dotted: hidden" },
            Ink::SILVER,
        );
        canvas.write(words, Align::Right, Type::Small, &scale, Ink::SILVER);
        labels.avoid(footer);
        labels.draw(canvas);
    });
}

fn grid(canvas: &mut Canvas, camera: &Camera) {
    let (area, step) = (camera.area, camera.ring_step());
    let corner = camera.point_at(Xy(area.x, area.y));
    let first = camera.place(Point {
        x: (corner.x / step).floor() * step,
        y: (corner.y / step).ceil() * step,
    });
    let (pitch, ink) = (camera.length(step), Ink::NAVY.through(Pattern::HALF));
    for offset in (0..=(area.w.max(area.h) / pitch) as u32 + 1).map(|line| f64::from(line) * pitch)
    {
        canvas.fill(
            Rect::new(first.0 + offset, area.y, canvas.hair(), area.h),
            ink,
        );
        canvas.fill(
            Rect::new(area.x, first.1 + offset, area.w, canvas.hair()),
            ink,
        );
    }
}

fn ink(ship: &Piece) -> Ink {
    if ship.is_active && !ship.is_wreck {
        colours(ship.stance).0
    } else {
        Ink::SILVER
    }
}

fn caption(ship: &Piece) -> String {
    let hull = if ship.hull < 100 && !ship.is_wreck {
        format!(" {}%", ship.hull)
    } else {
        String::new()
    };
    match ship.doing.as_str() {
        "crewed" | "no captain" => format!("{}{hull}", ship.id),
        doing => format!("{}{hull} {doing:.22}", ship.id),
    }
}

/// What lies round a ship: its sensors' reach, its aim, and where the crew believes it to be.
fn reach(canvas: &mut Canvas, camera: &Camera, ship: &Piece, has_range: bool) {
    let (at, shade) = (camera.place(ship.at), colours(ship.stance).1);
    if has_range && ship.sensor_range > 0 {
        canvas.ring(
            at,
            camera.length(ship.sensor_range.into()),
            canvas.hair(),
            if ship.is_manned { Ink::TEAL } else { shade },
        );
    }
    if let Some(aim) = ship.aim {
        canvas.dashes(at, camera.place(aim), 1.0, shade);
    }
    if let Known::LastAt(believed) = ship.known {
        let mark = camera.place(believed);
        if (mark - at).length() > 12.0 && !ship.is_wreck {
            canvas.line(at, mark, 1.0, Ink::SLATE.through(Pattern::HALF));
            for arm in [Xy(5.0, 0.0), Xy(0.0, 5.0)] {
                canvas.line(mark - arm, mark + arm, 1.0, ink(ship));
            }
        }
    }
}

/// Draws a ship, and returns how far out it reaches.
fn piece(canvas: &mut Canvas, camera: &Camera, ship: &Piece, is_chosen: bool) -> f64 {
    let (at, silhouette) = (
        camera.place(ship.at),
        camera.art.silhouette(&ship.silhouette),
    );
    let radius = camera.ship_radius(silhouette.map_or(1.0, |it| it.size.max(0.7)));
    if let Some(silhouette) = silhouette {
        Sprite {
            colours: if ship.is_active {
                colours(ship.stance)
            } else {
                (Ink::ASH, Ink::SLATE)
            },
            heading: ship.heading.into(),
            wrecked: ship.is_wreck,
            under_way: ship.speed > 0 && ship.is_active,
            ..Sprite::upright(silhouette, ship.stance, at, radius)
        }
        .draw(canvas);
    }
    let reach = match ship.known {
        _ if ship.is_wreck || !ship.is_active || ship.stance == Stance::Own => radius + 2.0,
        Known::Clearly | Known::Poorly => contacts::bracket(canvas, at, radius, ship.stance),
        Known::LastAt(_) | Known::Not => {
            for dot in 0..12 {
                canvas.speck(
                    at + Xy::toward(f64::from(dot) * 300.0) * (radius + 4.0),
                    2.0,
                    ink(ship),
                );
            }
            radius + 5.0
        }
    };
    if is_chosen {
        canvas.ring(at, reach + 4.0, 2.0, Ink::CYAN);
    }
    reach + 4.0 * f64::from(is_chosen)
}
