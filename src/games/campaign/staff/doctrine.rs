//! How well the staff plays. No level is given anything extra, or shown anything more.

use crate::games::campaign::war::View;
use crate::starship::scenario::Difficulty;

#[derive(Clone, Copy)]
pub(super) struct Doctrine {
    /// The strength that it wants for an attack, in percent of the defences that it knows of.
    pub margin: u32,
    /// What it adds to those defences for each turn of the war, for the ships that it cannot see.
    pub caution: u32,
    /// Whether it sends relief, hunts, raids and uses spotters. If not, it only gathers and attacks.
    pub manoeuvres: bool,
    /// Whether it offers treaties against a leader. If not, it only answers offers.
    pub combines: bool,
    /// The points at which it starts to fear a leader, in percent of the stars that win.
    pub alarm: u32,
    /// The most defence posts that it builds on a colony with no starbase.
    pub posts: u32,
    pub freighters: usize,
    /// The least distance between its starbases, in light-years.
    pub base_spacing: u32,
}

impl Doctrine {
    /// A human side's staff is always normal.
    pub(super) fn of(view: View) -> Self {
        let normal = Self {
            margin: 130,
            caution: 4,
            manoeuvres: true,
            alarm: 105,
            combines: true,
            posts: 50,
            freighters: 4,
            base_spacing: 450,
        };
        match view.difficulty() {
            _ if view.side.human => normal,
            Difficulty::Easy => Self {
                margin: 200,
                caution: 8,
                manoeuvres: false,
                combines: false,
                posts: 30,
                freighters: 2,
                ..normal
            },
            Difficulty::Normal => normal,
            Difficulty::Hard => Self {
                alarm: 85,
                posts: 100,
                freighters: 7,
                base_spacing: 100,
                ..normal
            },
        }
    }
}
