//! The left column: orders for the chosen ship, and the palette.

use super::Board;
use super::panes::{HEALTH, draw_health};
use super::sheet::{Action, BUTTON, FRAME, LINE, Sheet};
use crate::contract::scene::{Known, Overview, Piece, Point, Stance, TerrainKind};
use crate::media::display::paint::{Ink, Rect, Type};
use crate::media::display::sprite::colours;

/// A command that still needs a click on the map.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Errand {
    /// These words, and then a ship.
    Ship(String),
    /// These words, and then a ship or a point.
    Place(String),
    /// These words, and then a point.
    Point(String),
    /// These words, and then the course from this point to another.
    Course(String, Point),
    /// These words, a point, and a radius that suits the map's scale.
    Region(String),
}

/// A point as commands take it.
pub(super) fn location(at: Point) -> String {
    let [x, y] = [at.x, at.y].map(|value| value.round().clamp(1.0, 999_999.0));
    format!("{x}.{y}")
}

impl Errand {
    /// The whole command, unless it needs a ship and the click missed.
    pub(super) fn command(&self, at: Point, ship: Option<&Piece>, scale: f64) -> Option<String> {
        let id = ship.map(|ship| ship.id.clone());
        Some(match self {
            Self::Ship(words) => format!("{words} {}", id?),
            Self::Place(words) => format!("{words} {}", id.unwrap_or_else(|| location(at))),
            Self::Point(words) => format!("{words} {}", location(at)),
            Self::Course(words, from) => {
                let tenths = libm::atan2(at.x - from.x, at.y - from.y).to_degrees() * 10.0;
                format!("{words} {}", (tenths.round() as i32).rem_euclid(3600))
            }
            Self::Region(words) => format!(
                "{words} {} {}",
                location(at),
                ((scale / 400.0).round() * 100.0).clamp(100.0, 200_000.0)
            ),
        })
    }

    /// What the GM is to do next.
    pub(super) fn prompt(&self) -> String {
        match self {
            Self::Ship(words) => format!("{words} ... click a ship, or Esc"),
            Self::Place(words)
            | Self::Point(words)
            | Self::Course(words, _)
            | Self::Region(words) => format!("{words} ... click the map, or Esc"),
        }
    }
}

impl Board {
    pub(super) fn draw_tools(&self, sheet: &mut Sheet, mut area: Rect, overview: &Overview) {
        let chosen = overview
            .ships
            .iter()
            .find(|ship| Some(&ship.id) == self.chosen.as_ref());
        // The pane keeps its height with no ship chosen, so that the palette never moves under the pointer.
        let place =
            area.cut_top((FRAME + 4.0 * LINE + HEALTH + 6.0 * BUTTON + 2.0).min(area.h * 0.55));
        let mut floor = sheet.pane(place, chosen.map_or("SHIP", |ship| &ship.id));
        match chosen {
            Some(ship) => self.draw_ship(sheet, floor, ship),
            None => {
                let help = "Click a ship to inspect it and give it orders. Drag a ship to move it, or the map to pan. The wheel zooms. Type any command.";
                for line in sheet
                    .canvas
                    .wrap(floor, Type::Body, help, (floor.h / LINE) as usize)
                {
                    sheet.write(floor.cut_top(LINE), &line, Ink::SILVER);
                }
            }
        }
        let complications = overview.complications.iter().map(|(name, _)| {
            (
                name.clone(),
                Ink::YELLOW,
                false,
                Action::Send(format!("TROUBLE {name}")),
            )
        });
        let place = area.cut_bottom(
            (FRAME + BUTTON * overview.complications.len().div_ceil(2) as f64).min(area.h * 0.35),
        );
        let floor = sheet.pane(place, "TROUBLE");
        sheet.buttons(floor, "complications", 2, complications.collect());
        for (name, summary) in &overview.complications {
            sheet
                .spots
                .iter_mut()
                .rfind(|spot| spot.label == *name)
                .into_iter()
                .for_each(|spot| spot.hint.clone_from(summary));
        }
        self.draw_palette(sheet, area, overview);
    }

    fn aiming(&self, label: &str, ink: Ink, errand: Errand) -> (String, Ink, bool, Action) {
        (
            label.to_owned(),
            ink,
            self.errand.as_ref() == Some(&errand),
            Action::Aim(errand),
        )
    }

    fn draw_ship(&self, sheet: &mut Sheet, mut floor: Rect, ship: &Piece) {
        let known = match ship.known {
            Known::Clearly => "The crew sees it",
            Known::Poorly => "The crew sees a blob",
            Known::LastAt(_) => "Charted, but not seen",
            Known::Not => "Unknown to the crew",
        };
        sheet.write(floor.cut_top(LINE), &ship.title, colours(ship.stance).0);
        sheet.write(floor.cut_top(LINE), &ship.doing, Ink::WHITE);
        sheet.write(
            floor.cut_top(LINE),
            &format!("Course {}  Speed {}", ship.heading, ship.speed),
            Ink::SILVER,
        );
        sheet.write(floor.cut_top(LINE), known, Ink::SILVER);
        draw_health(sheet, floor.cut_top(HEALTH + 2.0), ship);
        let id = &ship.id;
        let send = |label: &str, ink, command: String| {
            (label.to_owned(), ink, false, Action::Send(command))
        };
        let plain = |verb: &str, ink| send(verb, ink, format!("{verb} {id}"));
        let orders = if ship.is_wreck {
            vec![plain("EXHUME", Ink::GREEN)]
        } else {
            vec![
                self.aiming(
                    "ATTACK",
                    Ink::WHITE,
                    Errand::Ship(format!("ORDER {id} ATTACK")),
                ),
                self.aiming(
                    "ESCORT",
                    Ink::WHITE,
                    Errand::Ship(format!("ORDER {id} ESCORT")),
                ),
                self.aiming(
                    "GOTO",
                    Ink::WHITE,
                    Errand::Place(format!("ORDER {id} GOTO")),
                ),
                self.aiming(
                    "PATROL",
                    Ink::WHITE,
                    Errand::Place(format!("ORDER {id} PATROL {}", location(ship.at))),
                ),
                send("WAIT", Ink::WHITE, format!("ORDER {id} WAIT")),
                send("RETREAT", Ink::WHITE, format!("ORDER {id} RETREAT")),
                self.aiming(
                    "FACE",
                    Ink::CYAN,
                    Errand::Course(format!("SETV {id} COURSE"), ship.at),
                ),
                plain("WHY", Ink::CYAN),
                plain("REVEAL", Ink::CYAN),
                plain(
                    if ship.is_active {
                        "DEACTIVATE"
                    } else {
                        "ACTIVATE"
                    },
                    Ink::CYAN,
                ),
                plain("SUPPLY", Ink::GREEN),
                // It takes Enter too, so that a slip of the mouse kills nobody.
                (
                    "KILL".to_owned(),
                    Ink::RED,
                    false,
                    Action::Begin(format!("KILL {id}")),
                ),
            ]
        };
        sheet.buttons(floor, "orders", 2, orders);
    }

    fn draw_palette(&self, sheet: &mut Sheet, area: Rect, overview: &Overview) {
        let (mut floor, sides) = (sheet.pane(area, "SPAWN"), &overview.sides);
        let foe = sides.iter().position(|(_, stance)| *stance == Stance::Foe);
        let index = self
            .side
            .filter(|&side| side < sides.len())
            .or(foe)
            .unwrap_or(0);
        let Some((side, stance)) = sides.get(index) else {
            return;
        };
        let ink = colours(*stance).0;
        sheet.button(
            floor.cut_top(BUTTON),
            &format!("Side: {side} >"),
            ink,
            true,
            Action::Side((index + 1) % sides.len()),
        );
        let letter = match stance {
            Stance::Own | Stance::Friend => 'F',
            Stance::Neutral => 'N',
            Stance::Foe => 'K',
        };
        let ships = overview.classes.iter().map(|class| {
            self.aiming(
                class,
                ink,
                Errand::Point(format!("SPAWN {class} {letter}# {side}")),
            )
        });
        let terrain = TerrainKind::NAMED.map(|(kind, _)| {
            let kind = kind.to_uppercase();
            let is_free = |name: &String| {
                overview
                    .truth
                    .terrain
                    .iter()
                    .all(|terrain| terrain.name != *name)
            };
            let name = (1..)
                .map(|number| format!("{kind}{number}"))
                .find(is_free)
                .unwrap_or_default();
            self.aiming(
                &kind.to_lowercase(),
                Ink::PINK,
                Errand::Region(format!("WEATHER {name} {kind}")),
            )
        });
        sheet.buttons(
            floor,
            "palette",
            2,
            terrain.into_iter().chain(ships).collect(),
        );
    }
}
