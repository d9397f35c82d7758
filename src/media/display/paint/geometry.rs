//! Points and rectangles on the screen, in the pixels of a 640x480 one, with y growing downward.

use std::ops::{Add, Mul, Sub};

/// A point, or a step between two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Xy(pub f64, pub f64);

impl Xy {
    /// The unit vector for a heading in tenths of a degree, clockwise from straight up.
    pub(crate) fn toward(heading: f64) -> Self {
        let (sin, cos) = libm::sincos((heading / 10.0).to_radians());
        Self(sin, -cos)
    }

    pub(crate) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The unit vector in the same direction; straight up for a zero vector.
    pub(crate) fn direction(self) -> Self {
        match self.length() {
            0.0 => Self(0.0, -1.0),
            length => self * (1.0 / length),
        }
    }

    /// Turned a quarter clockwise.
    pub(crate) fn right(self) -> Self {
        Self(-self.1, self.0)
    }

    pub(crate) fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    /// The screen position of the point `[starboard, ahead]` in a drawing that is centred on `self`.
    /// The vector `ahead` sets the drawing's direction and scale.
    pub(crate) fn place(self, ahead: Self, [x, y]: [f64; 2]) -> Self {
        self + ahead.right() * x + ahead * y
    }
}

impl Add for Xy {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Xy {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Xy {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub x: f64,
    pub y: f64,
    pub w: f64,
    pub h: f64,
}

impl Rect {
    pub(crate) fn new(x: f64, y: f64, w: f64, h: f64) -> Self {
        Self { x, y, w, h }
    }

    pub(crate) fn around(centre: Xy, w: f64, h: f64) -> Self {
        Self::new(centre.0 - w / 2.0, centre.1 - h / 2.0, w, h)
    }

    pub(crate) fn right(self) -> f64 {
        self.x + self.w
    }

    pub(crate) fn bottom(self) -> f64 {
        self.y + self.h
    }

    pub(crate) fn centre(self) -> Xy {
        Xy(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    /// Smaller by a margin at each side, and another at top and bottom.
    pub(crate) fn inset(self, x: f64, y: f64) -> Self {
        Self::new(self.x + x, self.y + y, self.w - 2.0 * x, self.h - 2.0 * y)
    }

    pub(crate) fn shifted(self, by: Xy) -> Self {
        Self::new(self.x + by.0, self.y + by.1, self.w, self.h)
    }

    /// Takes a strip off the top and returns it.
    pub(crate) fn cut_top(&mut self, h: f64) -> Self {
        *self = Self::new(self.x, self.y + h, self.w, self.h - h);
        Self::new(self.x, self.y - h, self.w, h)
    }

    /// Takes a strip off the bottom and returns it.
    pub(crate) fn cut_bottom(&mut self, h: f64) -> Self {
        self.h -= h;
        Self::new(self.x, self.bottom(), self.w, h)
    }

    /// Takes a strip off the left and returns it.
    pub(crate) fn cut_left(&mut self, w: f64) -> Self {
        *self = Self::new(self.x + w, self.y, self.w - w, self.h);
        Self::new(self.x - w, self.y, w, self.h)
    }

    /// Takes a strip off the right and returns it.
    pub(crate) fn cut_right(&mut self, w: f64) -> Self {
        self.w -= w;
        Self::new(self.right(), self.y, w, self.h)
    }

    /// Equal cells no taller than `tallest`, down each column in turn.
    pub(crate) fn cells(
        self,
        columns: usize,
        rows: usize,
        tallest: f64,
    ) -> impl Iterator<Item = Self> {
        let (w, h) = (self.w / columns as f64, tallest.min(self.h / rows as f64));
        (0..columns * rows).map(move |cell| {
            let (column, row) = ((cell / rows) as f64, (cell % rows) as f64);
            Self::new(self.x + w * column, self.y + h * row, w, h)
        })
    }

    pub(crate) fn contains(self, Xy(x, y): Xy) -> bool {
        (self.x..=self.right()).contains(&x) && (self.y..=self.bottom()).contains(&y)
    }

    pub(crate) fn encloses(self, other: Self) -> bool {
        self.contains(Xy(other.x, other.y)) && self.contains(Xy(other.right(), other.bottom()))
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// The point of the rectangle that is closest to another.
    pub(crate) fn nearest(self, Xy(x, y): Xy) -> Xy {
        Xy(
            x.max(self.x).min(self.right()),
            y.max(self.y).min(self.bottom()),
        )
    }
}
