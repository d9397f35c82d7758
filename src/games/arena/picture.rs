//! The arena as a [`Contest`] for the main console.

use super::director::is_shown;
use super::referee::Stage;
use super::rules::FALL_OFF;
use super::{Arena, Position, ShipNumber, Vector};
use crate::contract::scene::{Contest, Fighter, Motion, Phase, Point, Shot};

fn point(Vector { x, y }: Vector) -> Point {
    Point {
        x: x.into(),
        y: y.into(),
    }
}

impl Arena {
    /// The match as its spectators see it.
    pub fn contest(&self) -> Contest {
        let (phase, round) = match &self.stage {
            Stage::Lobby => (Phase::Lobby, 0),
            Stage::Fighting if self.frozen => (Phase::Frozen, self.bout.round),
            Stage::Fighting => (Phase::Running, self.bout.round),
            Stage::Over(verdict) => {
                let (won, text) = (verdict.won, verdict.reason.to_owned());
                (
                    Phase::Over {
                        won,
                        drawn: !won,
                        text,
                    },
                    verdict.round,
                )
            }
        };
        let (anchor, centre, scale) = self.director.frame(&self.bout);
        let shown = (self.bout.records.keys()).filter(|&&ship| is_shown(&self.bout, ship));
        let shots = self.bout.shots.iter().map(|shot| Shot {
            owner: shot.owner.0,
            beside: shot.beside.0,
            offset: point(shot.offset),
            radius: f64::from(shot.burst.strength / FALL_OFF),
        });
        Contest {
            turn: self.clock,
            phase,
            colour: self.colour,
            volume: self.volume,
            centre,
            notices: self.notices.iter().cloned().collect(),

            number: self.number.max(1),
            round,
            limit: self.settings.rounds,
            is_settled: self.bout.round > round || !self.bout.is_contested(),
            scale,
            fighters: shown.map(|&ship| self.fighter(ship, anchor)).collect(),
            shots: shots.collect(),
            standings: self.standings(),
            bracket: self.bracket(),
            outlook: self.tournament.is_some().then(|| self.outlook()),
        }
    }

    /// A ship for drawing, placed relative to `anchor` so that wrapping does not split the view.
    fn fighter(&self, number: ShipNumber, anchor: Position) -> Fighter {
        let (ship, record) = (
            &self.bout.universe.ships[&number],
            self.bout.records[&number],
        );
        let at = Position::default().to(anchor) + anchor.to(ship.at);
        let hits = self.bout.shots.iter().flat_map(|shot| &shot.burst.hits);
        Fighter {
            number: number.0,
            at: Motion {
                from: point(at - record.step),
                to: point(at),
            },
            heading: ship.velocity.direction().tenths(),
            burning: record.burning,
            shield: ship.shield,
            lost: hits.filter(|hit| hit.0 == number).map(|hit| hit.1).sum(),
            wrecked: !ship.is_alive(),
        }
    }
}
