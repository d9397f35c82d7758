//! Keeping clear of the hazards on the side's chart, and of belts and storms.

use super::manoeuvre::Helm;
use super::{Intent, Mind, Mission, Sight};
use crate::starship::sim::{
    BELT_SPEED, Hazard, HazardKind, Heading, Position, Terrain, TerrainKind,
};

/// The room that a course leaves round a hazard.
const BERTH: u32 = 80;

/// How far ahead a course must be clear: in TSU when travelling, and in turns when fighting.
const FORESIGHT: u32 = 5000;
const FIGHTING_ROOM: u32 = 12;

/// Tenths of a degree between the courses that are tried.
const STEP: usize = 50;

impl Mind {
    /// Steers round any hazard in the way, and stops the ship while its present heading would hit one.
    pub(super) fn keep_off_hazards(&self, sight: &Sight, helm: Helm) -> Helm {
        let (ship, helm) = (sight.ship, self.go_round(sight, helm));
        let next = ship.position.moved(ship.heading, helm.speed);
        match sight.is_in(TerrainKind::Belt, next) {
            true => Helm {
                speed: helm.speed.min(BELT_SPEED),
                ..helm
            },
            false => helm,
        }
    }

    /// Belts and storms, as obstructions, unless the ship or its goal is in one.
    fn rough_going(&self, sight: &Sight) -> Vec<Hazard> {
        let rough = sight.terrain().iter().filter(|terrain| {
            matches!(terrain.kind, TerrainKind::Belt | TerrainKind::Storm)
                && !terrain.contains(sight.ship.position)
                && self
                    .goal(sight)
                    .is_some_and(|goal| terrain.gap(goal) > 2 * BERTH)
        });
        let obstruction = |terrain: &Terrain| Hazard {
            position: terrain.position,
            radius: terrain.radius,
            side: None,
            kind: HazardKind::Obstruction,
            known_to: Vec::new(),
        };
        rough.map(obstruction).collect()
    }

    fn go_round(&self, sight: &Sight, helm: Helm) -> Helm {
        let rough = self.rough_going(sight);
        let (ship, here) = (sight.ship, sight.ship.position);
        let near = |hazard: &&Hazard| hazard.gap(here) <= FORESIGHT;
        let mut hazards: Vec<_> = sight.hazards().chain(&rough).filter(near).collect();
        // A travelling ship may be stopped only to turn back toward its goal, and still needs a detour.
        let turning = self.intent != Intent::Attack && helm.course != ship.course;
        if hazards.is_empty() || (helm.speed == 0 && !turning) {
            return helm;
        }
        let goal = self.goal(sight);
        hazards.retain(|hazard| match &hazard.kind {
            // A thin minefield is ignored if the goal, or the ship itself, is inside it.
            HazardKind::Mines { spacing: 1.., .. } => {
                !hazard.contains(here) && !goal.is_some_and(|goal| hazard.contains(goal))
            }
            HazardKind::Buoy { reported } => {
                !reported.contains(&sight.id) && !goal.is_some_and(|goal| hazard.contains(goal))
            }
            HazardKind::Mines { .. } | HazardKind::Obstruction => true,
            HazardKind::Decoy { .. } => false,
        });
        // A ship already within `berth` of a hazard may take any course that gets no nearer.
        let is_clear = |course: Heading, length: u32, berth: u32| {
            let end = here.moved(course, length);
            hazards.iter().all(|hazard| {
                hazard.approach(here, end)
                    >= (hazard.radius + berth).min(hazard.position.distance(here))
            })
        };
        let ahead = match goal {
            Some(goal)
                if self.intent != Intent::Attack
                    || here.distance(goal) > helm.speed * FIGHTING_ROOM =>
            {
                here.distance(goal).min(FORESIGHT)
            }
            _ => helm.speed * FIGHTING_ROOM,
        };
        let courses = (0..Heading::CIRCLE)
            .step_by(STEP)
            .map(|turn| helm.course.plus(turn));
        // Favouring the present heading keeps a ship going the same way along a wall.
        let detour = |course: &Heading| {
            3 * course.turn_to(helm.course).abs() + 2 * course.turn_to(ship.heading).abs()
        };
        let course = match is_clear(helm.course, ahead, BERTH) {
            true => helm.course,
            false => courses
                .filter(|&course| is_clear(course, ahead, BERTH))
                .min_by_key(detour)
                .unwrap_or(helm.course),
        };
        let wanted = if course == helm.course {
            helm.speed
        } else {
            helm.speed.max(ship.safe_speed() / 2)
        };
        let speed = if is_clear(ship.heading, wanted, 1) {
            wanted
        } else {
            0
        };
        Helm { course, speed }
    }

    /// Where the ship is trying to get to, if that is a place.
    fn goal(&self, sight: &Sight) -> Option<Position> {
        match (self.intent, self.mission) {
            (Intent::Attack | Intent::Ram, _) => {
                sight.scan(self.target?).map(|target| target.position)
            }
            (Intent::Search(place), _) => Some(place),
            (Intent::Rearm(haven) | Intent::Retreat(Some(haven)), _) => {
                sight.fix(haven).map(|fix| fix.position)
            }
            (Intent::Mission, Mission::Goto(place) | Mission::Retreat(Some(place))) => {
                sight.locate(place)
            }
            (
                Intent::Mission,
                Mission::Trade(a, b) | Mission::Patrol(a, b) | Mission::Scout(a, b),
            ) => sight.locate(if self.returning { b } else { a }),
            (Intent::Mission, mission) => sight.fix(mission.subject()?).map(|fix| fix.position),
            _ => None,
        }
    }
}
