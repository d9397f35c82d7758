//! Maps positions in the universe to the square view.

use crate::contract::Art;
use crate::contract::scene::{Mode, Motion, Point, View};
use crate::media::display::Moment;
use crate::media::display::paint::{Rect, Xy};

/// The radius of a cruiser at MAGNIFY 130.
const SHIP: f64 = 21.0;
/// No MAGNIFY makes a ship smaller than this.
const SMALLEST_SHIP: f64 = 4.0;

/// What part of the universe shows, where, and when.
pub(crate) struct Camera {
    /// The view on the screen.
    pub area: Rect,
    pub moment: Moment,
    pub centre: Point,
    /// TSU from the middle of the view to its edge.
    pub scale: f64,
    pub magnify: f64,
    /// The share of their size at which ships are drawn, so that neighbours do not overlap.
    pub crowding: f64,
    pub star_size: f64,
    pub mode: Mode,
    /// The scenario's own drawings.
    pub art: Art,
}

impl Camera {
    pub(super) fn new(area: Rect, centre: Motion, view: View, moment: Moment) -> Self {
        Self {
            area,
            moment,
            centre: moment.position(centre),
            scale: f64::from(view.scale.max(1)),
            magnify: f64::from(view.magnify.min(300)) / 130.0,
            star_size: view.star_size.min(100).into(),
            mode: view.mode,
            crowding: 1.0,
            art: Art::default(),
        }
    }

    /// A camera that takes in all these places, with room for their labels.
    pub(crate) fn framing(area: Rect, places: &[Point]) -> Self {
        let span = |axis: fn(&Point) -> f64| {
            let ends = [f64::min, f64::max].map(|end| places.iter().map(axis).reduce(end));
            let [low, high] = ends.map(Option::unwrap_or_default);
            (low.midpoint(high), (high - low) / 2.0)
        };
        let ((x, wide), (y, tall)) = (span(|at| at.x), span(|at| at.y));
        Self {
            centre: Point { x, y },
            scale: wide.max(tall).clamp(1.0, 1e6) * 1.15,
            mode: Mode::Strategic,
            ..Self::new(area, Motion::default(), View::default(), Moment::STILL)
        }
    }

    /// A camera that looks at one place.
    pub(crate) fn over(area: Rect, centre: Point, scale: f64) -> Self {
        Self {
            centre,
            scale,
            ..Self::new(area, Motion::default(), View::default(), Moment::STILL)
        }
    }

    /// The same camera, shifted by a distance on the screen.
    pub(super) fn jolted(mut self, Xy(x, y): Xy) -> Self {
        let tsu = self.scale / self.radius();
        self.centre.x += x * tsu;
        self.centre.y += y * tsu;
        self
    }

    /// The radius of the largest circle in the view.
    pub(super) fn radius(&self) -> f64 {
        (self.area.w.min(self.area.h) / 2.0).max(1.0)
    }

    /// A distance in TSU as a length on the screen.
    pub(crate) fn length(&self, tsu: f64) -> f64 {
        tsu * self.radius() / self.scale
    }

    pub(crate) fn place(&self, point: Point) -> Xy {
        let (east, north) = (point.x - self.centre.x, point.y - self.centre.y);
        self.area.centre() + Xy(self.length(east), -self.length(north))
    }

    /// The point that shows at a place on the screen.
    pub(crate) fn point_at(&self, at: Xy) -> Point {
        let Xy(east, south) = (at - self.area.centre()) * (self.scale / self.radius());
        Point {
            x: self.centre.x + east,
            y: self.centre.y - south,
        }
    }

    /// Where something that moves is at this moment.
    pub(super) fn follow(&self, motion: Motion) -> Xy {
        self.place(self.moment.position(motion))
    }

    /// The square round the compass.
    pub(super) fn square(&self) -> Rect {
        Rect::around(self.area.centre(), 2.0 * self.radius(), 2.0 * self.radius())
    }

    /// Whether any of a thing of some radius may show.
    pub(super) fn sees(&self, at: Xy, radius: f64) -> bool {
        self.area.inset(-radius, -radius).contains(at)
    }

    /// The radius of something `size` times as large as a cruiser.
    pub(super) fn ship_radius(&self, size: f64) -> f64 {
        (SHIP * self.magnify * self.crowding * size).max(SMALLEST_SHIP)
    }

    /// TSU between range rings: a round number that gives two to six of them.
    pub(super) fn ring_step(&self) -> f64 {
        let round = (0..10).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_u64.pow(zeros)));
        let fitting = round.take_while(|&step| step as f64 <= self.scale / 2.5);
        fitting.last().unwrap_or(1) as f64
    }
}
