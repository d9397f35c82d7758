//! Star systems and owned space.

use serde::{Deserialize, Serialize};

use super::{Position, SideId};

/// A star system. Stars are a backdrop: nothing collides with them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Star {
    /// Its name, such as `SOL`.
    pub name: String,
    /// Where it is.
    pub position: Position,
    /// What TELL says of it.
    pub status: String,
}

/// Space that a side claims. Where claims overlap, it is contested.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    /// Its name.
    pub name: String,
    /// Who claims it.
    pub owner: SideId,
    /// The corners of its border, in order.
    pub border: Vec<Position>,
}

impl Zone {
    /// Whether `place` is inside the border or on it.
    pub fn contains(&self, place: Position) -> bool {
        let next = self.border.iter().cycle().skip(1);
        let mut inside = false;
        for (a, b) in self.border.iter().zip(next) {
            let side = (b.x - a.x) * (place.y - a.y) - (b.y - a.y) * (place.x - a.x);
            let between = (a.x - place.x) * (b.x - place.x) + (a.y - place.y) * (b.y - place.y);
            if side == 0.0 && between <= 0.0 {
                return true;
            }
            // Each edge that a ray going east from the place crosses flips the answer.
            if (a.y > place.y) != (b.y > place.y) && (side > 0.0) == (b.y > a.y) {
                inside = !inside;
            }
        }
        inside
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_holds_its_inside_and_border_but_not_its_notch() {
        let at = |text| Position::parse(text).unwrap();
        let corners = ["10.10", "50.10", "50.50", "30.20", "10.50"];
        let zone = Zone {
            name: String::new(),
            owner: SideId(0),
            border: corners.map(at).to_vec(),
        };
        let places = ["30.15", "50.30", "10.50", "30.40", "5.20", "51.10"];
        let inside = places.map(|place| zone.contains(at(place)));
        assert_eq!(inside, [true, true, true, false, false, false]);
    }
}
