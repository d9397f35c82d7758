//! Builds the main console's scene from what the crew may see.

use super::Bridge;
use super::crew::Centre;
use super::turn::Clock;
use crate::contract::SeatId;
use crate::contract::scene::{
    self, Gauge, Look, Mode, Motion, Object, Panel, Phase, Point, Scene, Stance, Target, WeaponKind,
};
use crate::starship::captain::Place;
use crate::starship::sim::{
    Fix, Hazard, MAX_HEAT, Picture, Position, Readiness, Relation, Ship, ShipId, SideId, Weapon,
};

/// Turns for which a notice stays on the console.
const HEADLINE_TURNS: u64 = 30;

/// How large a mine's burst is drawn.
pub(super) const MINE_FLASH: u32 = 150;

pub(super) fn scene(game: &Bridge) -> Scene {
    let universe = &game.universe;
    let fresh = |(turn, _): &&(u64, String)| universe.turns < turn + HEADLINE_TURNS;
    Scene {
        turn: universe.turns,
        title: game.story.title.clone(),
        stardate: universe.stardate.to_string(),
        phase: match game.clock.clone() {
            Clock::Lobby => Phase::Lobby,
            Clock::Running => Phase::Running,
            Clock::Frozen => Phase::Frozen,
            Clock::Over { winner, text } => Phase::Over {
                won: winner == Some(game.serving),
                drawn: game.is_drawn(winner, &text),
                text,
            },
        },
        view: game.crew().view,
        centre: match game.crew().centre {
            Centre::Fixed(position) => still(position),
            Centre::Follow(ship) => motion(game, ship),
        },
        objects: game
            .known()
            .filter_map(|(ship, fix)| object(game, ship, fix))
            .collect(),
        missiles: missiles(game),
        stars: (universe.stars.iter())
            .map(|star| scene::Star {
                name: star.name.clone(),
                at: point(star.position),
            })
            .collect(),
        zones: (universe.zones.iter())
            .map(|zone| scene::Zone {
                name: zone.name.clone(),
                stance: side_stance(game, zone.owner),
                border: zone.border.iter().copied().map(point).collect(),
            })
            .collect(),
        hazards: universe
            .hazards_known_to(game.ship().side)
            .map(|hazard| ring(game, hazard))
            .collect(),
        effects: game.crew().effects.clone(),
        panel: panel(game),
        notices: game
            .crew()
            .headlines
            .iter()
            .filter(fresh)
            .map(|(_, text)| text.clone())
            .collect(),
        debrief: match game.clock {
            Clock::Over { .. } => super::reports::debrief_summary(game),
            _ => Vec::new(),
        },
        ports: ports(game),
        shared: false,
        contest: None,
    }
}

pub(super) fn point(position: Position) -> Point {
    Point {
        x: position.x,
        y: position.y,
    }
}

/// How a ship stands toward the crew. One that was never identified is nobody's.
pub(super) fn stance(game: &Bridge, ship: ShipId) -> Stance {
    if ship == game.crew().ship {
        Stance::Own
    } else if game.fix(ship).is_some_and(|fix| fix.identified) {
        side_stance(game, game.universe[ship].side)
    } else {
        Stance::Neutral
    }
}

pub(super) fn side_stance(game: &Bridge, side: SideId) -> Stance {
    match game.universe.side_relation(game.ship().side, side) {
        Relation::Friend => Stance::Friend,
        Relation::Neutral => Stance::Neutral,
        Relation::Hostile => Stance::Foe,
    }
}

pub(super) fn ring(game: &Bridge, hazard: &Hazard) -> scene::Hazard {
    let ours = game.universe.spares(hazard, game.ship().side);
    scene::Hazard {
        name: hazard.name().to_uppercase(),
        at: point(hazard.position),
        radius: hazard.radius.into(),
        stance: if ours { Stance::Friend } else { Stance::Foe },
    }
}

fn still(position: Position) -> Motion {
    Motion {
        from: point(position),
        to: point(position),
    }
}

/// From where a ship was seen last turn to its last known position.
fn motion(game: &Bridge, ship: ShipId) -> Motion {
    let now = game.locate(Place::Ship(ship));
    let earlier = game
        .crew()
        .earlier
        .get(&ship)
        .map_or(now, |&(position, _)| position);
    Motion {
        from: point(earlier),
        to: point(now),
    }
}

fn headings(game: &Bridge, ship: ShipId) -> (u16, u16) {
    let now = game.universe[ship].heading;
    let earlier = game
        .crew()
        .earlier
        .get(&ship)
        .map_or(now, |&(_, heading)| heading);
    (earlier.tenths(), now.tenths())
}

fn object(game: &Bridge, id: ShipId, fix: &Fix) -> Option<Object> {
    let seen = id == game.crew().ship || game.ship().picture_of(id).is_some();
    (!game.is_gone(id)).then(|| Object {
        tag: (!game.crew().untagged.contains(&id)).then(|| game.universe[id].id.clone()),
        at: motion(game, id),
        countdown: game.universe[id].countdown.filter(|_| seen),
        look: look(game, game.crew().view.mode, id, fix),
    })
}

fn look(game: &Bridge, mode: Mode, id: ShipId, fix: &Fix) -> Look {
    let silhouette = |heading| Look::Silhouette {
        name: game.universe[id].class.silhouette.clone(),
        stance: stance(game, id),
        heading,
        wrecked: fix.destroyed,
    };
    let own = (id == game.crew().ship).then_some(Picture::Clear);
    match (mode, own.or(game.ship().picture_of(id))) {
        (_, Some(Picture::Poor)) => Look::Blob,
        (Mode::Tactical, Some(Picture::Clear)) => silhouette(headings(game, id)),
        (Mode::Tactical, None) => Look::LastKnown(fix.identified.then(|| stance(game, id))),
        (Mode::Strategic, _) if fix.identified => silhouette((0, 0)),
        (Mode::Strategic, _) => Look::Blob,
    }
}

fn missiles(game: &Bridge) -> Vec<scene::Missile> {
    let visible = game.universe.missiles.iter().filter(|missile| {
        let spec = &game.universe[missile.fired_by].class.tubes[missile.tube];
        spec.visible && game.in_sight(missile.position)
    });
    let missiles = visible.map(|missile| scene::Missile {
        at: match game.in_sight(missile.previous) {
            true => Motion {
                from: point(missile.previous),
                to: point(missile.position),
            },
            false => still(missile.position),
        },
        heading: missile.heading.tenths(),
        probe: game.universe[missile.fired_by].class.tubes[missile.tube].probe,
        // Whatever is not a friend's missile will explode near the crew.
        stance: match side_stance(game, missile.side) {
            _ if missile.fired_by == game.crew().ship => Stance::Own,
            Stance::Friend => Stance::Friend,
            _ => Stance::Foe,
        },
    });
    missiles.collect()
}

fn panel(game: &Bridge) -> Panel {
    let ship = game.ship();
    let gauge = |now, max| Gauge { now, max };
    let beams = (0..ship.beams.len()).map(Weapon::Beam);
    let tubes = (0..ship.tubes.len()).map(Weapon::Tube);
    Panel {
        ship: format!("{} {}", ship.id, ship.name),
        at: motion(game, game.crew().ship),
        condition: game.crew().condition,
        heading: headings(game, game.crew().ship),
        course: ship.course.tenths(),
        speed: ship.true_speed(),
        shields: ship.shields.map(|shield| scene::Shield {
            strength: gauge(shield.strength(), ship.class.shields.strength),
            up: shield.up,
        }),
        battery: gauge(ship.battery, ship.class.engines.battery),
        heat: gauge(ship.heat / 100, MAX_HEAT / 100),
        hull: gauge(ship.hull_before_fail(), ship.class.hull_before_fail()),
        weapons: beams
            .chain(tubes)
            .map(|which| weapon(game, ship, which))
            .collect(),
        cloaked: ship.is_cloaked(),
        target: target(game),
    }
}

fn target(game: &Bridge) -> Option<Target> {
    let ship = game.ship();
    let beams = ship.beams.iter().filter_map(|beam| beam.lock);
    let tubes = ship.tubes.iter().filter_map(|tube| tube.lock);
    let locks: Vec<_> = beams.chain(tubes).collect();
    let id = *(locks.iter()).max_by_key(|id| locks.iter().filter(|lock| lock == id).count())?;
    let fix = game.fix(id)?;
    Some(Target {
        id: game.universe[id].id.clone(),
        look: look(game, Mode::Tactical, id, fix),
        bearing: ship.position.bearing(fix.position).tenths(),
        distance: ship.position.distance(fix.position),
    })
}

fn weapon(game: &Bridge, ship: &Ship, which: Weapon) -> scene::Weapon {
    let (readiness, lock, max, kind) = match which {
        Weapon::Beam(index) => {
            let (beam, spec) = (ship.beams[index], &ship.class.beams[index]);
            let arc = (spec.arc.from.tenths(), spec.arc.to.tenths());
            let range = spec.range;
            (
                beam.readiness,
                beam.lock,
                spec.charge_turns,
                WeaponKind::Beam { arc, range },
            )
        }
        Weapon::Tube(index) => {
            let tube = ship.tubes[index];
            (
                tube.readiness,
                tube.lock,
                1,
                WeaponKind::Tube { ammo: tube.ammo },
            )
        }
    };
    let now = match readiness {
        Readiness::Empty => 0,
        Readiness::Preparing(turns) => max - turns,
        Readiness::Ready | Readiness::Firing => max,
    };
    scene::Weapon {
        id: ship.weapon_id(which).to_owned(),
        kind,
        readiness: Gauge { now, max },
        preparing: matches!(readiness, Readiness::Preparing(_)),
        out_of_action: ship.performance(ship.weapon_function(which)).is_nil(),
        lock: lock.map(|target| game.universe[target].id.clone()),
    }
}

fn ports(game: &Bridge) -> Vec<scene::Port> {
    let number = |seat| match seat {
        SeatId::Port(number) => Some(number),
        SeatId::Gm(_) => None,
    };
    let ports = game.seats.all.iter().filter_map(|(&id, seat)| {
        let status = game.seats.port(id).filter(|_| !game.is_rival(id))?;
        let label = if status.label.is_empty() {
            &status.device
        } else {
            &status.label
        };
        Some(scene::Port {
            number: number(id)?,
            label: label.clone(),
            officer: seat.name.clone().unwrap_or_default(),
            stations: seat.stations.iter().map(ToString::to_string).collect(),
            up: !game.seats.is_down(id),
            heard: status.silent_for.is_some(),
            chain: status
                .chain
                .and_then(|place| Some((number(place.head)?, place.hops))),
        })
    });
    ports.collect()
}
