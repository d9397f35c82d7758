//! Finds each label a clear place near what it names. One with no clear place is left out.

use crate::media::display::paint::{Align, Canvas, Ink, Rect, Type, Xy};

/// Sides of a thing to try, best first.
const SIDES: [Xy; 8] = [
    Xy(0.0, 1.0),
    Xy(1.0, 0.0),
    Xy(-1.0, 0.0),
    Xy(0.0, -1.0),
    Xy(1.0, 1.0),
    Xy(-1.0, 1.0),
    Xy(1.0, -1.0),
    Xy(-1.0, -1.0),
];
/// Distances to try. A label placed away from its subject is joined to it by a line.
const GAPS: [f64; 5] = [0.5, 14.0, 30.0, 48.0, 68.0];

/// What a label names. Earlier kinds choose their places first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Warning,
    Bearing,
    Tag,
    Pointer,
    Star,
    Zone,
    Range,
}

/// Some text, and the position and radius of what it names.
struct Label {
    kind: Kind,
    text: String,
    ink: Ink,
    at: Xy,
    radius: f64,
}

impl Label {
    /// The places where a box of some size could go, best first, each with its gap.
    fn places(&self, Xy(w, h): Xy) -> impl Iterator<Item = (Rect, f64)> {
        let (on_the_spot, gaps) = match self.kind {
            Kind::Bearing | Kind::Range => (true, 0),
            Kind::Zone => (true, 3),
            Kind::Star => (false, 2),
            Kind::Pointer => (false, 3),
            Kind::Warning | Kind::Tag => (false, GAPS.len()),
        };
        let around = GAPS[..gaps].iter().flat_map(move |&gap| {
            let reach = self.radius + gap;
            SIDES.map(|Xy(x, y)| (Xy(x * (reach + w / 2.0), y * (reach + h / 2.0)), gap))
        });
        let spot = on_the_spot.then_some((Xy(0.0, 0.0), 0.0));
        let steps = spot.into_iter().chain(around);
        steps.map(move |(step, gap)| (Rect::around(self.at + step, w, h), gap))
    }
}

/// The labels of one frame, and what they must keep clear of.
pub(super) struct Labels {
    area: Rect,
    taken: Vec<Rect>,
    wanted: Vec<Label>,
    size: Type,
}

impl Labels {
    pub(super) fn new(area: Rect) -> Self {
        Self {
            area,
            taken: Vec::new(),
            wanted: Vec::new(),
            size: Type::Body,
        }
    }

    /// The same, in small type.
    pub(super) fn small(self) -> Self {
        Self {
            size: Type::Small,
            ..self
        }
    }

    pub(super) fn avoid(&mut self, area: Rect) {
        self.taken.push(area);
    }

    /// Avoids an area, and drops the labels of whatever it hides.
    pub(super) fn cover(&mut self, area: Rect) {
        self.wanted.retain(|label| !area.contains(label.at));
        self.avoid(area);
    }

    pub(super) fn avoid_round(&mut self, at: Xy, radius: f64) {
        self.avoid(Rect::around(at, 2.0 * radius, 2.0 * radius));
    }

    pub(super) fn add(&mut self, kind: Kind, text: &str, ink: Ink, at: Xy, radius: f64) {
        if self.area.contains(at) {
            let text = text.to_owned();
            self.wanted.push(Label {
                kind,
                text,
                ink,
                at,
                radius,
            });
        }
    }

    pub(super) fn draw(self, canvas: &mut Canvas) {
        let (size, placed) = (self.size, self.arrange(canvas));
        for (label, area, gap) in &placed {
            if *gap > GAPS[0] && label.kind != Kind::Zone {
                let end = area.nearest(label.at);
                let start = label.at + (end - label.at).direction() * label.radius;
                canvas.line(start, end, 1.0, label.ink);
            }
        }
        for (label, area, _) in &placed {
            canvas.fill(*area, Ink::BLACK);
            canvas.write(*area, Align::Centre, size, &label.text, label.ink);
        }
    }

    fn arrange(mut self, canvas: &Canvas) -> Vec<(Label, Rect, f64)> {
        self.wanted.sort_by_key(|label| label.kind);
        let mut placed = Vec::new();
        for label in self.wanted {
            let size = canvas.measure(&label.text, self.size) + Xy(4.0, 1.0);
            let clear = label.places(size).find(|&(place, _)| {
                self.area.encloses(place) && !self.taken.iter().any(|other| other.overlaps(place))
            });
            if let Some((place, gap)) = clear {
                self.taken.push(place);
                placed.push((label, place, gap));
            }
        }
        placed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::display::Size;
    use crate::media::display::scatter::Scatter;

    /// Where the tags go when ships are strewn this far about the middle of a view.
    fn tags(ships: u32, spread: f64) -> (Vec<Rect>, Vec<Rect>) {
        let mut labels = Labels::new(Rect::new(0.0, 0.0, 420.0, 420.0));
        let mut scatter = Scatter::new(spread, 0.0);
        for ship in 0..ships {
            let mut anywhere = || 210.0 + scatter.between(-spread, spread);
            let at = Xy(anywhere(), anywhere());
            labels.avoid_round(at, 20.0);
            labels.add(Kind::Tag, &format!("K{ship}"), Ink::RED, at, 20.0);
        }
        let ships = labels.taken.clone();
        let placed = labels.arrange(&Canvas::new(Size::SMALLEST));
        (ships, placed.iter().map(|(_, place, _)| *place).collect())
    }

    #[test]
    fn a_label_never_covers_a_ship_or_another_label() {
        for spread in 0..210 {
            let (mut taken, tags) = tags(40, f64::from(spread));
            for tag in tags {
                assert!(taken.iter().all(|other| !other.overlaps(tag)));
                taken.push(tag);
            }
        }
    }

    #[test]
    fn twenty_ships_on_one_spot_all_keep_their_tags() {
        assert_eq!(tags(20, 0.0).1.len(), 20);
    }
}
