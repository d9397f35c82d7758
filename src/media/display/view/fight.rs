//! The arena's view: ships, bombs, a map of the whole universe, and the result.

use super::camera::Camera;
use super::labels::{Kind, Labels};
use super::{backdrop, banners, effects, nebula};
use crate::contract::scene::{ARENA_SIDE, Contest, Fighter, Phase, Shot, Standing, View};
use crate::media::display::Moment;
use crate::media::display::paint::{Align, Canvas, Ink, Pattern, Rect, Type, Xy};
use crate::media::display::scatter::Scatter;
use crate::media::display::ship_style::ShipStyle;
use crate::media::display::sprite::Sprite;
use crate::media::display::widgets::{health, share, well};

/// The side of the map.
const MAP: f64 = 92.0;
/// The share of a round for which a bomb's track shows.
const TRACK: f64 = 0.6;
/// Up to this scale ships have their full size. Beyond it they shrink, to half.
const CLOSE: f64 = 1500.0;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, contest: &Contest, moment: Moment) {
    let area = well(canvas, area);
    let mut camera = Camera::new(area, contest.centre, View::default(), moment);
    let (was, now) = contest.scale;
    camera.scale = (was + (now - was) * moment.travel).clamp(1.0, ARENA_SIDE);
    let fight = Fight {
        radius: camera.ship_radius((CLOSE / camera.scale).clamp(0.5, 1.0) * 1.2),
        camera,
        contest,
    };
    let mut labels = Labels::new(area);
    canvas.within(area, |canvas| {
        nebula::draw(canvas, area);
        backdrop::dust(canvas, &fight.camera);

        labels.avoid(fight.ruler(canvas));
        for shot in &contest.shots {
            fight.bomb(canvas, shot, contest.turn);
        }
        for fighter in &contest.fighters {
            fight.ship(canvas, fighter, &mut labels);
        }

        labels.cover(fight.map(canvas));
        match &contest.phase {
            Phase::Frozen => labels.avoid(banners::frozen(canvas, area)),
            Phase::Over { won, text, .. } if contest.is_settled || moment.travel >= 1.0 => {
                let winner = contest.standings.first().filter(|_| *won);
                labels.cover(result(canvas, area, winner, text));
            }
            _ => {}
        }
        labels.draw(canvas);
    });
}

struct Fight<'a> {
    camera: Camera,
    contest: &'a Contest,
    /// A ship's radius on the screen.
    radius: f64,
}

impl Fight<'_> {
    fn place_of(&self, number: u16) -> Option<Xy> {
        let mut fighters = self.contest.fighters.iter();
        Some(
            self.camera
                .follow(fighters.find(|ship| ship.number == number)?.at),
        )
    }

    fn bomb(&self, canvas: &mut Canvas, shot: &Shot, turn: u64) {
        let (Some(from), Some(beside)) = (self.place_of(shot.owner), self.place_of(shot.beside))
        else {
            return;
        };
        let (camera, age) = (&self.camera, self.camera.moment.age);
        let at = beside + Xy(camera.length(shot.offset.x), -camera.length(shot.offset.y));
        let reach = camera.length(shot.radius);
        if age >= 1.0 || !camera.sees(at, camera.radius()) {
            return;
        }
        if age < TRACK {
            canvas.dashes(from, at, 2.0, ShipStyle(shot.owner).ink());
        }
        canvas.ring(at, reach * (age * 3.0).min(1.0), canvas.hair(), Ink::YELLOW);
        let scatter = Scatter::new(turn as f64, shot.owner.into());
        effects::fireball(canvas, at, reach.clamp(7.0, 30.0), age, scatter);
    }

    fn ship(&self, canvas: &mut Canvas, ship: &Fighter, labels: &mut Labels) {
        let (at, radius, age) = (
            self.camera.follow(ship.at),
            self.radius,
            self.camera.moment.age,
        );
        if !self.camera.sees(at, 2.0 * radius) {
            return;
        }
        let style = ShipStyle(ship.number);
        let sprite = Sprite {
            heading: ship.heading.into(),
            wrecked: ship.wrecked,
            under_way: ship.burning,
            ..style.sprite(at, radius)
        };
        sprite.draw(canvas);
        if ship.shield > 0 {
            let width = 1.0 + f64::from(ship.shield.min(100)) / 25.0;
            canvas.ring(at, radius + 6.0, width, Ink::CYAN.through(Pattern::HALF));
        }
        if ship.wrecked && ship.lost > 0 && age < 1.0 {
            canvas.ring(at, radius * age * 7.0, 3.0 * (1.0 - age), Ink::WHITE);
            let scatter = Scatter::new(ship.at.to.x, ship.at.to.y);
            effects::fireball(canvas, at, radius * 2.0, age, scatter);
        }
        let reach = radius + 13.0;
        labels.avoid_round(at, radius);
        let mut standings = self.contest.standings.iter();
        if let Some(standing) = standings.find(|standing| standing.number == ship.number) {
            let left = share(standing.hit_points);
            let mut gauge = Rect::around(at + Xy(0.0, radius + 9.0), 2.0 * radius, 4.0);
            if !ship.wrecked {
                canvas.fill(gauge, Ink::SLATE);
                canvas.fill(gauge.cut_left(gauge.w * left), health(left));
            }
            let name = format!("{} {}", ship.number, standing.name);
            labels.add(Kind::Tag, &name, style.ink(), at, reach);
        }
        if ship.lost > 0 {
            labels.add(
                Kind::Pointer,
                &format!("-{}", ship.lost),
                Ink::YELLOW,
                at,
                reach,
            );
        }
    }

    /// The whole universe, with the view's place in it.
    fn map(&self, canvas: &mut Canvas) -> Rect {
        let view = self.camera.area;
        let area = Rect::new(
            view.right() - MAP - 4.0,
            view.bottom() - MAP - 4.0,
            MAP,
            MAP,
        );
        let along = |units: f64| (units / ARENA_SIDE + 0.5).rem_euclid(1.0) * MAP;
        let place = |x, y| Xy(area.x + along(x), area.bottom() - along(y));
        canvas.fill(area, Ink::BLACK);
        canvas.within(area, |canvas| {
            let (centre, side) = (
                self.camera.centre,
                2.0 * self.camera.scale / ARENA_SIDE * MAP,
            );
            let seen = Rect::around(place(centre.x, centre.y), side.max(10.0), side.max(10.0));
            canvas.frame(seen, 1.0, Ink::SILVER);
            for ship in self.contest.fighters.iter().filter(|ship| !ship.wrecked) {
                let at = self.camera.moment.position(ship.at);
                canvas.speck(place(at.x, at.y), 3.0, ShipStyle(ship.number).ink());
            }
        });
        canvas.frame(area, 1.0, Ink::SKY);
        area
    }

    /// A scale bar of a round length, since the scale keeps changing.
    fn ruler(&self, canvas: &mut Canvas) -> Rect {
        let (view, step) = (self.camera.area, self.camera.ring_step());
        let area = Rect::new(view.x + 8.0, view.bottom() - 28.0, 90.0, 22.0);
        let mut words = area;
        let line = words.cut_bottom(3.0).cut_left(self.camera.length(step));
        canvas.fill(line, Ink::TEAL);
        canvas.write(words, Align::Left, Type::Body, &step.to_string(), Ink::TEAL);
        area
    }
}

fn result(canvas: &mut Canvas, view: Rect, winner: Option<&Standing>, reason: &str) -> Rect {
    let height = if winner.is_some() { 132.0 } else { 90.0 };
    let area = Rect::new(view.x + 20.0, view.y + 16.0, view.w - 40.0, height);
    let verdict = if winner.is_some() { "WINNER" } else { "A DRAW" };
    let mut words = banners::placard(canvas, area, verdict, Ink::BLUE_GROUND, Ink::YELLOW);
    if let Some(winner) = winner {
        let name = format!("{} {}", winner.number, winner.name);
        let ink = ShipStyle(winner.number).ink();
        canvas.fit(words.cut_top(46.0), Align::Centre, Type::Huge, &name, ink);
    }
    canvas.fit(words, Align::Centre, Type::Large, reason, Ink::WHITE);
    area
}
