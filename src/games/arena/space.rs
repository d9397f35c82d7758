//! The geometry of a square universe that wraps round. North is up, and y grows northward.

use std::fmt;
use std::ops::{Add, Sub};

/// A place. Each coordinate wraps from 32767 to -32768.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// Units east.
    pub x: i16,
    /// Units north.
    pub y: i16,
}

impl Position {
    /// The shortest way from here to another place, which may be over an edge.
    pub fn to(self, other: Self) -> Vector {
        Vector {
            x: other.x.wrapping_sub(self.x).into(),
            y: other.y.wrapping_sub(self.y).into(),
        }
    }

    /// This place, in the coordinates of a ship that started at `origin`.
    pub fn measured_from(self, origin: Self) -> Self {
        Self::default() + origin.to(self)
    }
}

impl Add<Vector> for Position {
    type Output = Self;
    fn add(self, step: Vector) -> Self {
        Self {
            x: self.x.wrapping_add(step.x as i16),
            y: self.y.wrapping_add(step.y as i16),
        }
    }
}

/// A step or a velocity, in whole units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vector {
    /// Units east.
    pub x: i32,
    /// Units north.
    pub y: i32,
}

impl Vector {
    /// Its length.
    pub fn length(self) -> f64 {
        let (x, y) = (f64::from(self.x), f64::from(self.y));
        (x * x + y * y).sqrt()
    }

    /// Where it points, to the nearest tenth of a degree; north if it has no length.
    pub fn direction(self) -> Direction {
        let degrees = libm::atan2(self.x.into(), self.y.into()).to_degrees();
        Direction::from_degrees(degrees)
    }

    /// The same, shortened if need be to no more than `limit`.
    pub fn limited_to(self, limit: u32) -> Self {
        let (limit, length) = (f64::from(limit), self.length());
        if length <= limit {
            return self;
        }
        let [x, y] = [self.x, self.y].map(|part| (f64::from(part) * limit / length) as i32);
        Self { x, y }
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self {
            x: self.x + other.x,
            y: self.y + other.y,
        }
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self {
            x: self.x - other.x,
            y: self.y - other.y,
        }
    }
}

/// A bearing, clockwise from north, to a tenth of a degree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Direction(u16);

impl Direction {
    /// The nearest to any angle.
    pub fn from_degrees(degrees: f64) -> Self {
        Self((degrees * 10.0).round().rem_euclid(3600.0) as u16)
    }

    /// Tenths of a degree, from 0 to 3599.
    pub fn tenths(self) -> u16 {
        self.0
    }

    /// The other way.
    pub fn opposite(self) -> Self {
        Self((self.0 + 1800) % 3600)
    }

    /// How far east and north one unit this way goes.
    pub fn unit(self) -> (f64, f64) {
        libm::sincos((f64::from(self.0) / 10.0).to_radians())
    }

    /// A step this way, to the nearest whole units.
    pub fn step(self, length: u32) -> Vector {
        let (east, north) = self.unit();
        let [x, y] = [east, north].map(|part| (part * f64::from(length)).round() as i32);
        Vector { x, y }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}
