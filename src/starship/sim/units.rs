//! Directions, places and dates, in the manual's units.
//!
//! Trigonometry goes through `libm`, so that a seed plays the same game on every system.

use std::f64::consts::TAU;
use std::fmt;

use serde::{Deserialize, Serialize};

/// A direction in tenths of a degree, clockwise from north or from a ship's bow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heading(u16);

impl Heading {
    /// Tenths of a degree in a full turn.
    pub const CIRCLE: i32 = 3600;
    /// Due north, or dead ahead.
    pub const NORTH: Self = Self(0);

    /// Any angle, brought into 0 to 3599.
    pub fn new(tenths: i32) -> Self {
        Self(tenths.rem_euclid(Self::CIRCLE) as u16)
    }

    /// The angle, 0 to 3599.
    pub fn tenths(self) -> u16 {
        self.0
    }

    /// This heading, turned clockwise.
    pub fn plus(self, tenths: impl Into<i32>) -> Self {
        Self::new(i32::from(self.0) + tenths.into())
    }

    /// This absolute direction as seen from a ship whose bow points to `bow`.
    pub fn relative_to(self, bow: Self) -> Self {
        self.plus(-i32::from(bow.0))
    }

    /// The shorter turn to `other`. Positive is clockwise, and an exact reversal counts as clockwise.
    pub fn turn_to(self, other: Self) -> i32 {
        match i32::from(other.relative_to(self).0) {
            clockwise @ ..=1800 => clockwise,
            clockwise => clockwise - Self::CIRCLE,
        }
    }

    /// How far this relative direction is from dead ahead, to either side: 0 to 1800.
    pub fn off_bow(self) -> i32 {
        Self::NORTH.turn_to(self).abs()
    }

    /// The heading after turning toward `goal` by at most `rate` tenths.
    pub fn toward(self, goal: Self, rate: u32) -> Self {
        let rate = rate as i32;
        self.plus(self.turn_to(goal).clamp(-rate, rate))
    }

    /// How far east and north one TSU on this heading goes.
    fn components(self) -> (f64, f64) {
        libm::sincos(f64::from(self.0) * TAU / f64::from(Self::CIRCLE))
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The directions, relative to the bow, in which a beam can fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FiringArc {
    /// Where the arc starts.
    pub from: Heading,
    /// Where it ends, going clockwise. The same as `from` means all round.
    pub to: Heading,
}

impl FiringArc {
    /// Its width in tenths of a degree.
    pub fn width(self) -> i32 {
        match self.to.relative_to(self.from).0 {
            0 => Heading::CIRCLE,
            width => width.into(),
        }
    }

    /// How far the ship must turn (positive is clockwise) to bring `bearing` inside; 0 if it is.
    pub fn turn_needed(self, bearing: Heading) -> i32 {
        if i32::from(bearing.relative_to(self.from).0) <= self.width() {
            return 0;
        }
        let (left, right) = (self.from.turn_to(bearing), self.to.turn_to(bearing));
        if left.abs() < right.abs() {
            left
        } else {
            right
        }
    }
}

impl fmt::Display for FiringArc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}-{}", self.from, self.to))
    }
}

/// A place in TSU. It keeps fractions, though they are never printed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// Eastward.
    pub x: f64,
    /// Northward.
    pub y: f64,
}

impl Position {
    /// The largest co-ordinate; the smallest is 1.
    pub const EDGE: u32 = 999_999;

    /// Reads `x.y`: two whole numbers inside the universe, so that 1.10 is not 1.1.
    pub fn parse(text: &str) -> Option<Self> {
        let coordinate = |digits: &str| {
            let value: u32 = digits.parse().ok()?;
            (1..=Self::EDGE).contains(&value).then_some(value.into())
        };
        let (x, y) = text.split_once('.')?;
        Some(Self {
            x: coordinate(x)?,
            y: coordinate(y)?,
        })
    }

    /// The distance to `other`, truncated, which is how every rule and report uses it.
    pub fn distance(self, other: Self) -> u32 {
        let (dx, dy) = (other.x - self.x, other.y - self.y);
        (dx * dx + dy * dy).sqrt() as u32
    }

    /// The direction of `other`, by the arithmetic that reproduces the original's reports:
    /// 573 tenths to the radian, truncated, from the nearer of north and south.
    pub fn bearing(self, other: Self) -> Heading {
        let (dx, dy) = (other.x - self.x, other.y - self.y);
        let angle = (573.0 * libm::atan2(dx.abs(), dy.abs())) as i32;
        Heading::new(match (dx >= 0.0, dy >= 0.0) {
            (true, true) => angle,
            (true, false) => 1800 - angle,
            (false, false) => 1800 + angle,
            (false, true) => -angle,
        })
    }

    /// The place `distance` away on `heading`, which may lie outside the universe.
    pub fn moved(self, heading: Heading, distance: impl Into<f64>) -> Self {
        // Rounding to a binary fraction keeps sums exact: 10 on course 300 is 5 east, not 4.999.
        const STEPS: f64 = 65536.0;
        let distance = distance.into();
        let step = |share: f64| (share * distance * STEPS).round() / STEPS;
        let (east, north) = heading.components();
        Self {
            x: self.x + step(east),
            y: self.y + step(north),
        }
    }

    /// The nearest place inside the universe.
    pub fn inside(self) -> Self {
        let clamp = |value: f64| value.clamp(1.0, Self::EDGE.into());
        Self {
            x: clamp(self.x),
            y: clamp(self.y),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.x as u32, self.y as u32))
    }
}

/// Where, and in how many turns, something leaving `from` at `speed` can meet a quarry that
/// holds its heading and speed. `None` if it can never catch up.
pub fn intercept(
    from: Position,
    speed: u32,
    (quarry, heading, quarry_speed): (Position, Heading, u32),
) -> Option<(Position, u32)> {
    let (dx, dy) = (quarry.x - from.x, quarry.y - from.y);
    let (east, north) = heading.components();
    let (ours, theirs) = (f64::from(speed), f64::from(quarry_speed));
    let gap_squared = dx * dx + dy * dy;
    if gap_squared == 0.0 {
        return Some((quarry, 0));
    }
    // The earliest root of |gap + velocity * t| = speed * t, in a form that works for equal speeds too.
    let opening = (dx * east + dy * north) * theirs;
    let root = (opening * opening + (ours * ours - theirs * theirs) * gap_squared).sqrt();
    let turns = gap_squared / (root - opening);
    let meeting = quarry.moved(heading, theirs * turns);
    (turns > 0.0 && meeting.inside() == meeting).then_some((meeting, turns.ceil() as u32))
}

/// A date, counted in turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stardate(u64);

impl Stardate {
    /// Turns in a milli-stardate.
    const TICK: u64 = 43;

    /// Reads `days` or `days.thousandths`.
    pub fn parse(text: &str) -> Option<Self> {
        let (days, fraction) = text.split_once('.').unwrap_or((text, ""));
        if fraction.len() > 3 {
            return None;
        }
        let days: u32 = days.parse().ok()?;
        let thousandths: u16 = format!("{fraction:0<3}").parse().ok()?;
        let ticks = u64::from(days) * 1000 + u64::from(thousandths);
        Some(Self(ticks * Self::TICK))
    }

    /// The date so many turns later.
    pub fn after(self, turns: impl Into<u64>) -> Self {
        Self(self.0 + turns.into())
    }
}

impl fmt::Display for Stardate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ticks = self.0 / Self::TICK;
        f.pad(&format!("{}.{:03}", ticks / 1000, ticks % 1000))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Position {
        Position::parse(text).unwrap()
    }

    #[test]
    fn a_location_is_two_whole_numbers() {
        assert_eq!(at("1.10"), Position { x: 1.0, y: 10.0 });
        for bad in ["0.5", "5", "5.", "1000000.1", "1.2.3", "-1.5"] {
            assert_eq!(Position::parse(bad), None, "{bad}");
        }
    }

    #[test]
    fn the_compass_points_are_exact() {
        let centre = at("100.100");
        let places = ["100.200", "200.100", "100.1", "1.100", "100.100"];
        let bearings = places.map(|place| centre.bearing(at(place)).tenths());
        assert_eq!(bearings, [0, 900, 1800, 2700, 0]);
    }

    #[test]
    fn a_step_lands_on_whole_numbers_where_it_should() {
        assert_eq!(at("1.1").moved(Heading::new(300), 10).x, 6.0);
    }

    #[test]
    fn turning_takes_the_shorter_way_across_north() {
        let turned = Heading::new(50).toward(Heading::new(3000), 100);
        assert_eq!(turned, Heading::new(3550));
    }

    #[test]
    fn an_arc_across_the_bow_says_which_way_to_turn() {
        let arc = FiringArc {
            from: Heading::new(3149),
            to: Heading::new(451),
        };
        let turns = [0, 3149, 451, 900, 2700].map(|b| arc.turn_needed(Heading::new(b)));
        assert_eq!(turns, [0, 0, 0, 449, -449]);
    }

    #[test]
    fn an_intercept_leads_a_crossing_ship_and_gives_up_on_a_faster_one() {
        let from = at("1000.1000");
        let crossing = (at("1000.1400"), Heading::new(900), 30);
        assert_eq!(intercept(from, 50, crossing), Some((at("1300.1400"), 10)));
        let fleeing = (at("1000.1400"), Heading::NORTH, 50);
        assert_eq!(intercept(from, 50, fleeing), None);
        let oncoming = (at("1000.1400"), Heading::new(1800), 50);
        assert_eq!(intercept(from, 50, oncoming), Some((at("1000.1200"), 4)));
    }

    #[test]
    fn the_stardate_ticks_every_43_turns() {
        let start = Stardate::parse("12.999").unwrap();
        assert_eq!(start.after(42u32).to_string(), "12.999");
        assert_eq!(start.after(43u32).to_string(), "13.000");
    }
}
