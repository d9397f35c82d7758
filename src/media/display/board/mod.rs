//! The GM's window: the true map between two columns of `panes`.
//!
//! It changes nothing itself. Each [`Gesture`] that means something becomes a command, as the GM would type it.

mod panes;
mod sheet;
mod tools;

use std::collections::BTreeMap;

use super::paint::{Canvas, Ink, Rect, Xy};
use super::view::Camera;
use super::view::truth::{self, Marking};
use super::widgets::well;
use crate::contract::MAX_LINE;
use crate::contract::scene::{Overview, Piece, Point};
use sheet::{Action, Sheet, Spot};
use tools::Errand;

/// How far from a ship a click may be, and how far the pointer moves before a click is a drag.
const GRIP: f64 = 16.0;
const SLACK: f64 = 5.0;
/// How much one notch of the wheel changes the scale.
const NOTCH: f64 = 1.25;
const SCALES: (f64, f64) = (200.0, 600_000.0);

/// Something that the GM does with the mouse or the keyboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// The pointer is at this pixel.
    Move((f32, f32)),
    /// The left button has gone down.
    Press,
    /// It has come up.
    Release,
    /// The wheel has turned, away from the GM if this is positive.
    Wheel(i32),
    /// The map is moved east and north by so many steps.
    Pan(i32, i32),
    /// The map is fitted round the crew.
    Home,
    /// A character is typed.
    Type(char),
    /// The last one is taken back.
    Erase,
    /// What has been typed is sent.
    Enter,
    /// Escape, or the right button.
    Cancel,
}

/// What the left button is holding.
enum Grip {
    /// The map, by this point.
    Map(Point),
    /// A ship, by its id, and where the pointer took it.
    Ship(String, Xy),
    Button,
}

/// The state of the GM's window.
#[derive(Default)]
pub struct Board {
    /// The map's centre and scale, once the GM has set them. Until then it follows the crew.
    lens: Option<(Point, f64)>,
    /// Where the map was last drawn, and with what centre and scale.
    shown: (Rect, Point, f64),
    spots: Vec<Spot>,
    /// Each list's place on the screen, and how many of its rows are scrolled off, by its title.
    lists: BTreeMap<&'static str, (Rect, usize)>,
    chosen: Option<String>,
    /// The side for which the palette spawns, as an index. By default it is an enemy's.
    side: Option<usize>,
    all_ranges: bool,
    errand: Option<Errand>,
    grip: Option<Grip>,
    pointer: Xy,
    typed: String,
}

impl Board {
    /// Paints the whole canvas.
    pub fn draw(&mut self, canvas: &mut Canvas, overview: &Overview) {
        let mut area = canvas.bounds();
        let (left, right) = (
            area.cut_left((area.w * 0.18).min(260.0).floor()),
            area.cut_right((area.w * 0.36).min(460.0).floor()),
        );
        let (top, bottom) = (area.cut_top(28.0), area.cut_bottom(112.0));
        let map = well(canvas, area);
        let (centre, scale) = self.lens.unwrap_or_else(|| self.followed(overview));
        self.shown = (map, centre, scale);
        let marking = Marking {
            chosen: self.chosen.as_deref(),
            all_ranges: self.all_ranges,
        };
        truth::draw(canvas, self.camera(), overview, marking);
        if let Some(ship) = self.dragged(overview) {
            let from = self.camera().place(ship.at);
            canvas.within(map, |canvas| {
                canvas.dashes(from, self.pointer, 2.0, Ink::CYAN);
                canvas.ring(self.pointer, GRIP, 2.0, Ink::CYAN);
            });
        }
        let mut lists = std::mem::take(&mut self.lists);
        let mut sheet = Sheet {
            canvas,
            spots: Vec::new(),
            lists: &mut lists,
            pointer: self.pointer,
            is_pressed: self.grip.is_some(),
        };
        self.draw_clock(&mut sheet, top, overview);
        self.draw_tools(&mut sheet, left, overview);
        panes::draw_evening(&mut sheet, right, overview);
        self.draw_desk(&mut sheet, bottom, overview);
        (self.spots, self.lists) = (sheet.spots, lists);
    }

    /// The pixel at which a ship was last drawn, or the button or row with this label, on a canvas that is not enlarged.
    pub fn find(&self, overview: &Overview, name: &str) -> Option<(f32, f32)> {
        let ship = overview
            .ships
            .iter()
            .find(|ship| ship.id == name)
            .map(|ship| self.camera().place(ship.at));
        let at = ship.or_else(|| {
            Some(
                self.spots
                    .iter()
                    .find(|spot| spot.label == name)?
                    .area
                    .centre(),
            )
        })?;
        Some((at.0.round() as f32, at.1.round() as f32))
    }

    /// Acts on a gesture, and returns the command that it gives, if any.
    pub fn obey(
        &mut self,
        gesture: Gesture,
        canvas: &Canvas,
        overview: &Overview,
    ) -> Option<String> {
        let (_, centre, scale) = self.shown;
        match gesture {
            Gesture::Move(pixel) => {
                self.pointer = canvas.place_of(pixel);
                if let Some(Grip::Map(held)) = self.grip {
                    self.pin(held, scale);
                }
            }
            Gesture::Press => return self.press(overview),
            Gesture::Release => return self.release(overview),
            Gesture::Wheel(notches) => self.wheel(notches),
            Gesture::Pan(east, north) => {
                let step = |steps: i32| f64::from(steps) * scale / 4.0;
                self.look(
                    Point {
                        x: centre.x + step(east),
                        y: centre.y + step(north),
                    },
                    scale,
                );
            }
            Gesture::Home => (self.lens, self.shown.2) = (None, 0.0),
            Gesture::Type(letter) => self
                .typed
                .extend(Some(letter).filter(|it| !it.is_control() && self.typed.len() < MAX_LINE)),
            Gesture::Erase => drop(self.typed.pop()),
            Gesture::Enter => {
                return Some(std::mem::take(&mut self.typed))
                    .filter(|line| !line.trim().is_empty());
            }
            Gesture::Cancel => {
                (self.errand, self.grip, self.chosen, self.typed) =
                    (None, None, None, String::new())
            }
        }
        None
    }

    fn camera(&self) -> Camera {
        let (area, centre, scale) = self.shown;
        Camera::over(area, centre, scale.max(SCALES.0))
    }

    /// The fit round the crew. It changes only once the last is well out, so that the map does not swim.
    fn followed(&self, overview: &Overview) -> (Point, f64) {
        let ((wanted, fit), (_, centre, scale)) = (truth::fit(overview, false), self.shown);
        let needed = fit / 1.15 + (wanted.x - centre.x).abs().max((wanted.y - centre.y).abs());
        if self.grip.is_some() || (needed <= scale && fit > scale / 2.0) {
            (centre, scale)
        } else {
            (wanted, fit)
        }
    }

    fn look(&mut self, centre: Point, scale: f64) {
        let centre = Point {
            x: centre.x.clamp(0.0, 1e6),
            y: centre.y.clamp(0.0, 1e6),
        };
        (self.lens, self.shown) = (Some((centre, scale)), (self.shown.0, centre, scale));
    }

    /// Sets the scale, and moves the map so that a point lies under the pointer.
    fn pin(&mut self, point: Point, scale: f64) {
        let offset = Camera::over(self.shown.0, Point::default(), scale).point_at(self.pointer);
        self.look(
            Point {
                x: point.x - offset.x,
                y: point.y - offset.y,
            },
            scale,
        );
    }

    fn wheel(&mut self, notches: i32) {
        if let Some((_, skipped)) = self
            .lists
            .values_mut()
            .find(|(area, _)| area.contains(self.pointer))
        {
            *skipped = skipped.saturating_add_signed(-2 * notches as isize);
            return;
        }
        if !self.shown.0.contains(self.pointer) {
            self.pointer = self.shown.0.centre();
        }
        let scale = (self.shown.2 / NOTCH.powi(notches)).clamp(SCALES.0, SCALES.1);
        self.pin(self.camera().point_at(self.pointer), scale);
    }

    fn ship_under_pointer<'a>(&self, overview: &'a Overview) -> Option<&'a Piece> {
        let camera = self.camera();
        let gap = |ship: &Piece| (camera.place(ship.at) - self.pointer).length();
        let near = overview
            .ships
            .iter()
            .filter(|ship| gap(ship) <= GRIP && self.shown.0.contains(self.pointer));
        near.min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// The ship that is being dragged, once it has been pulled clear of a click.
    fn dragged<'a>(&self, overview: &'a Overview) -> Option<&'a Piece> {
        let Some(Grip::Ship(id, from)) = &self.grip else {
            return None;
        };
        overview
            .ships
            .iter()
            .find(|ship| ship.id == *id && (self.pointer - *from).length() > SLACK)
    }

    fn press(&mut self, overview: &Overview) -> Option<String> {
        self.grip = Some(Grip::Button);
        if let Some(spot) = self
            .spots
            .iter()
            .find(|spot| spot.area.contains(self.pointer))
        {
            return self.act(spot.action.clone(), overview);
        }
        let (point, ship) = (
            self.camera().point_at(self.pointer),
            self.ship_under_pointer(overview),
        );
        if !self.shown.0.contains(self.pointer) {
            return None;
        }
        if let Some(errand) = &self.errand {
            let command = errand.command(point, ship, self.shown.2)?;
            self.errand = None;
            return Some(command);
        }
        self.grip = Some(ship.map_or(Grip::Map(point), |ship| {
            Grip::Ship(ship.id.clone(), self.pointer)
        }));
        self.chosen = ship.map(|ship| ship.id.clone()).or(self.chosen.take());
        None
    }

    fn release(&mut self, overview: &Overview) -> Option<String> {
        let is_dragged = self.dragged(overview).is_some();
        let Grip::Ship(id, _) = self.grip.take()? else {
            return None;
        };
        let place = tools::location(self.camera().point_at(self.pointer));
        match is_dragged {
            true => self
                .shown
                .0
                .contains(self.pointer)
                .then(|| format!("DMOVE {id} {place} 0 0")),
            false => Some(format!("INSPECT {id}")),
        }
    }

    fn act(&mut self, action: Action, overview: &Overview) -> Option<String> {
        self.errand = None;
        match action {
            Action::Send(command) => return Some(command),
            Action::Aim(errand) => self.errand = Some(errand),
            Action::Begin(start) => self.typed = start,
            Action::Side(side) => self.side = Some(side),
            Action::Ranges => self.all_ranges ^= true,
            Action::Follow => (self.lens, self.shown.2) = (None, 0.0),
            Action::Whole => {
                let (centre, scale) = truth::fit(overview, true);
                self.look(centre, scale);
            }
        }
        None
    }
}
