//! Steering a ship through its mission and its errands.

use super::manoeuvre::Helm;
use super::{Dispatch, Mind, Mission, Place, Post, Sight, Tactics};
use crate::starship::sim::{Heading, Kind, Position, Ship, ShipId, TerrainKind, intercept};

/// Within this distance of its goal, a ship has arrived.
const ARRIVED: u32 = 20;

/// How far short of a ship a visitor stops: well inside any transporter's range.
const STAND_OFF: u32 = 100;

const TRADE_PAUSE: u32 = 10;

/// How far from its leader a ship keeps station until MODIFY says otherwise.
const FORMATION_DISTANCE: u32 = 300;

/// How far behind its quarry a shadower stays until MODIFY says otherwise.
const SHADOW_DISTANCE: u32 = 2500;

/// How wide a circle a searcher makes round a lost contact's last place.
const SEARCH_RADIUS: u32 = 700;

/// A retreating ship stops to mend once no enemy is this near.
const BREATHING_ROOM: u32 = 5000;

/// A retreating ship with no base to go to hides in a nebula this near.
const COVER: u32 = 2000;

impl Mind {
    /// Course and speed for the mission.
    pub(super) fn navigate(&mut self, sight: &Sight) -> (Helm, Option<Dispatch>) {
        let (ship, pace) = (sight.ship, self.pace.speed(sight.ship));
        let shadower = self.character.tactics == Tactics::Shadow;
        // The manual's captain 20 hangs back until the quarry is barely on the sensors.
        let astern = if shadower {
            ship.sensor_reach() / 4 * 3
        } else {
            SHADOW_DISTANCE
        };
        let helm = match self.mission {
            Mission::Wait => match sight.nearest_hostile().filter(|_| shadower) {
                Some((quarry, _)) => self.keep_station(sight, quarry, astern),
                None => Helm::stop(ship),
            },
            Mission::Attack(quarry) if !self.holding_fire && !shadower => {
                travel(sight, Place::Ship(quarry), pace).unwrap_or(Helm::stop(ship))
            }
            Mission::Shadow(quarry) | Mission::Attack(quarry) => {
                self.keep_station(sight, quarry, astern)
            }
            Mission::Escort(leader) | Mission::Fleet(leader) => {
                self.keep_station(sight, leader, FORMATION_DISTANCE)
            }
            Mission::Trade(a, b) => self.shuttle(sight, (a, b), TRADE_PAUSE),
            Mission::Patrol(a, b) | Mission::Scout(a, b) => self.shuttle(sight, (a, b), 0),
            Mission::Goto(place) | Mission::Retreat(Some(place)) => {
                return self.go_and_stay(sight, place);
            }
            Mission::Retreat(None) => {
                match sight.nearest_haven(|haven| haven.class.kind == Kind::Base) {
                    Some(base) => return self.go_and_stay(sight, Place::Ship(base)),
                    None => self.retreat(sight, None),
                }
            }
        };
        (helm, None)
    }

    /// Heads for `haven`, but runs from a nearby enemy if that enemy is in the way or there is no haven.
    pub(super) fn retreat(&self, sight: &Sight, haven: Option<ShipId>) -> Helm {
        let ship = sight.ship;
        let enemy = sight
            .nearest_hostile()
            .filter(|(_, enemy)| sight.range(enemy) < BREATHING_ROOM);
        let way = haven.map(|haven| {
            travel(sight, Place::Ship(haven), ship.max_speed()).unwrap_or(Helm::stop(ship))
        });
        let cover = sight
            .terrain()
            .iter()
            .filter(|it| it.kind == TerrainKind::Nebula && it.gap(ship.position) < COVER);
        let hide = || {
            travel(
                sight,
                Place::Point(cover.clone().next()?.position),
                ship.max_speed(),
            )
        };
        let way = way.or_else(|| enemy.and_then(|_| hide()));
        match (enemy, way) {
            (Some((id, enemy)), way)
                if way.is_none_or(|way| {
                    way.speed > 0
                        && way
                            .course
                            .turn_to(ship.position.bearing(enemy.position))
                            .abs()
                            < 600
                        && sight.range(enemy) < sight.firepower(id).range() * 2
                }) =>
            {
                self.run_from(sight, id, enemy)
            }
            (_, way) => way.unwrap_or(Helm::stop(ship)),
        }
    }

    /// Comes alongside a ship.
    pub(super) fn visit(&self, sight: &Sight, host: ShipId) -> Helm {
        let pace = self.pace.speed(sight.ship);
        travel(sight, Place::Ship(host), pace).unwrap_or(Helm::stop(sight.ship))
    }

    /// Goes to where a contact was lost, and circles there.
    pub(super) fn search(&mut self, sight: &Sight, place: Position) -> Helm {
        let (ship, pace) = (sight.ship, self.pace.speed(sight.ship));
        if ship.position.distance(place) > SEARCH_RADIUS * 2 {
            return steer(ship, place, 0, pace).unwrap_or(Helm::stop(ship));
        }
        self.searched += 1;
        let next = place.moved(place.bearing(ship.position).plus(450), SEARCH_RADIUS);
        Helm {
            course: ship.position.bearing(next),
            speed: pace,
        }
    }

    fn go_and_stay(&mut self, sight: &Sight, place: Place) -> (Helm, Option<Dispatch>) {
        if let Some(helm) = travel(sight, place, self.pace.speed(sight.ship)) {
            return (helm, None);
        }
        self.paused = self.paused.saturating_add(1);
        (
            Helm::stop(sight.ship),
            (self.paused == 1).then_some(Dispatch::Arrived(place)),
        )
    }

    fn shuttle(&mut self, sight: &Sight, ends: (Place, Place), pause: u32) -> Helm {
        let end = if self.returning { ends.1 } else { ends.0 };
        travel(sight, end, self.pace.speed(sight.ship)).unwrap_or_else(|| {
            self.paused += 1;
            if self.paused > pause {
                (self.paused, self.returning) = (0, !self.returning);
            }
            Helm::stop(sight.ship)
        })
    }

    fn keep_station(&mut self, sight: &Sight, id: ShipId, usual: u32) -> Helm {
        let (ship, pace) = (sight.ship, self.pace.speed(sight.ship));
        let Some(leader) = sight.scan(id) else {
            return self.visit(sight, id);
        };
        // Until MODIFY gives it a station, a ship keeps its present bearing from the leader.
        let mut own_side = Post {
            angle: leader.relative_bearing(ship.position),
            distance: usual,
        };
        let post = match &mut self.post {
            Some(post) => post,
            None if self.rotate != 0 || usual == FORMATION_DISTANCE => self.post.insert(own_side),
            None => &mut own_side,
        };
        post.angle = post.angle.plus(self.rotate);
        let direction = leader.heading.plus(post.angle.tenths());
        let station = leader.position.moved(direction, post.distance).inside();
        let (heading, speed) = (leader.heading, leader.true_speed());
        let alongside = Helm {
            course: heading,
            speed: 0,
        };
        if speed == 0 || self.rotate != 0 {
            let ahead = station.moved(heading, speed * 3).inside();
            return steer(ship, ahead, 0, pace).unwrap_or(alongside);
        }
        // Aiming at where the station will be in a few turns closes the gap without weaving.
        const LEAD: u32 = 6;
        let meeting = intercept(ship.position, pace, (station, heading, speed));
        let turns = meeting.map_or(LEAD, |(_, turns)| turns.max(LEAD));
        let aim = station.moved(heading, speed * turns).inside();
        let wanted = (ship.position.distance(aim) + turns / 2) / turns;
        steer(ship, aim, 0, wanted.min(pace)).unwrap_or(alongside)
    }
}

/// The helm to reach a place, or `None` on arrival. If the place is unknown, the ship stops and waits.
fn travel(sight: &Sight, place: Place, pace: u32) -> Option<Helm> {
    let stand_off = match place {
        Place::Ship(_) => STAND_OFF,
        Place::Star(_) | Place::Point(_) => 0,
    };
    match sight.locate(place) {
        Some(goal) => steer(sight.ship, goal, stand_off, pace),
        None => Some(Helm::stop(sight.ship)),
    }
}

/// The helm to reach `stand_off` short of `goal`, or `None` on arrival.
fn steer(ship: &Ship, goal: Position, stand_off: u32, pace: u32) -> Option<Helm> {
    let gap = ship.position.distance(goal).saturating_sub(stand_off);
    let course = ship.position.bearing(goal);
    (gap > ARRIVED).then(|| Helm {
        course,
        speed: pace.min(turning_speed(ship, course, gap)),
    })
}

/// The speed that lets a ship finish turning to `bearing` within `gap`, instead of circling.
fn turning_speed(ship: &Ship, bearing: Heading, gap: u32) -> u32 {
    let error = ship.heading.turn_to(bearing).unsigned_abs();
    match error {
        900.. => 0,
        _ => gap / (1 + error / ship.turn_rate().max(1)),
    }
}
