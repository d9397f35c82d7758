//! Builds the main console's scene from what the crew may see.

pub(super) mod cues;
mod framing;
pub(super) mod scans;
mod screen;
pub(super) mod truth;

pub(crate) use scans::Scanned;
pub(crate) use screen::Screen;

use super::crew::Centre;
use super::view::{CrewView, SeenMissile};
use crate::contract::Art;

use crate::contract::SeatId;
use crate::contract::scene::{
    self, Console, Gauge, Look, Mode, Motion, Object, Panel, Point, Stance, Target, WeaponKind,
};
use crate::starship::captain::Place;
use crate::starship::sim::{
    Fix, Hazard, Heading, MAX_HEAT, Picture, Position, Readiness, Ship, ShipId, Weapon,
};

const HEADLINE_TURNS: u64 = 30;

pub(super) fn of(view: CrewView) -> Console {
    let fresh = |(turn, _): &&(u64, String)| view.turns() < turn + HEADLINE_TURNS;
    let mut console = Console {
        art: Art::default(),
        dock: None,
        turn: view.turns(),
        title: view.title().to_owned(),
        stardate: view.stardate().to_string(),
        phase: view.phase(),
        view: scene::View {
            scale: framing::scale(view.crew()),
            ..view.crew().view
        },
        centre: match view.crew().centre {
            Centre::Fixed(position) => motion(position, position),
            Centre::Follow(ship) => track(view, ship),
        },
        objects: view
            .known()
            .filter_map(|(ship, fix)| object(view, ship, fix))
            .collect(),
        missiles: missiles(view),
        stars: (view.stars().iter())
            .map(|star| scene::Star {
                name: star.name.clone(),
                at: point(star.position),
            })
            .collect(),
        zones: (view.zones().iter())
            .map(|zone| scene::Zone {
                name: zone.name.clone(),
                stance: view.side_stance(zone.owner),
                border: zone.border.iter().copied().map(point).collect(),
            })
            .collect(),
        hazards: view.hazards().map(|hazard| ring(view, hazard)).collect(),
        terrain: terrain(view),
        effects: view.crew().effects.clone(),
        panel: panel(view),
        notices: view
            .crew()
            .headlines
            .iter()
            .filter(fresh)
            .map(|(_, text)| text.clone())
            .collect(),
        debrief: match view.is_over() {
            true => super::reports::debrief_summary(view),
            false => Vec::new(),
        },
        ports: ports(view),
        story: screen::story(view),
    };
    console.illustrate(view.art());
    console
}

pub(super) fn point(position: Position) -> Point {
    Point {
        x: position.x,
        y: position.y,
    }
}

fn terrain(view: CrewView) -> Vec<scene::Terrain> {
    let all = view.terrain().iter().map(|terrain| scene::Terrain {
        name: terrain.name.clone(),
        kind: terrain.kind,
        at: point(terrain.position),
        radius: terrain.radius.into(),
    });
    all.collect()
}

pub(super) fn ring(view: CrewView, hazard: &Hazard) -> scene::Hazard {
    let ours = view.is_ours(hazard);
    scene::Hazard {
        name: hazard.name().to_uppercase(),
        at: point(hazard.position),
        radius: hazard.radius.into(),
        stance: if ours { Stance::Friend } else { Stance::Foe },
    }
}

fn motion(from: Position, to: Position) -> Motion {
    Motion {
        from: point(from),
        to: point(to),
    }
}

/// From where a ship was seen last turn to its last known position.
fn track(view: CrewView, ship: ShipId) -> Motion {
    let now = view.locate(Place::Ship(ship));
    let earlier = view
        .crew()
        .earlier
        .get(&ship)
        .map_or(now, |&(position, _)| position);
    motion(earlier, now)
}

/// The heading of a ship that is in sight, a turn ago and now.
fn headings(view: CrewView, ship: ShipId) -> (u16, u16) {
    let now = view.seen(ship).map_or(Heading::NORTH, |ship| ship.heading);
    let earlier = view
        .crew()
        .earlier
        .get(&ship)
        .map_or(now, |&(_, heading)| heading);
    (earlier.tenths(), now.tenths())
}

fn object(view: CrewView, id: ShipId, fix: &Fix) -> Option<Object> {
    (!view.is_gone(id)).then(|| Object {
        tag: (!view.crew().untagged.contains(&id)).then(|| view.id_of(id).to_owned()),
        at: track(view, id),
        countdown: view.seen(id).and_then(|ship| ship.countdown),
        look: look(view, view.crew().view.mode, id, fix),
    })
}

fn look(view: CrewView, mode: Mode, id: ShipId, fix: &Fix) -> Look {
    let silhouette = |heading| Look::Silhouette {
        name: view.silhouette(id).unwrap_or_default().to_owned(),
        stance: view.stance(id),
        heading,
        wrecked: fix.destroyed,
    };
    match (mode, view.picture_of(id)) {
        (_, Some(Picture::Poor)) => Look::Blob,
        (Mode::Tactical, Some(Picture::Clear)) => silhouette(headings(view, id)),
        (Mode::Tactical, None) => Look::LastKnown(fix.identified.then(|| view.stance(id))),
        (Mode::Strategic, _) if fix.identified => silhouette((0, 0)),
        (Mode::Strategic, _) => Look::Blob,
    }
}

fn missiles(view: CrewView) -> Vec<scene::Missile> {
    let missiles = view.missiles().map(
        |SeenMissile {
             missile, is_probe, ..
         }| scene::Missile {
            at: match view.in_sight(missile.previous) {
                true => motion(missile.previous, missile.position),
                false => motion(missile.position, missile.position),
            },
            heading: missile.heading.tenths(),
            probe: is_probe,
            // Any missile but a friend's can explode near the crew, so a neutral's counts as a foe's.
            stance: match view.side_stance(missile.side) {
                _ if missile.fired_by == view.crew().ship => Stance::Own,
                Stance::Friend => Stance::Friend,
                _ => Stance::Foe,
            },
        },
    );
    missiles.collect()
}

fn panel(view: CrewView) -> Panel {
    let ship = view.ship();
    let gauge = |now, max| Gauge { now, max };
    let beams = (0..ship.beams.len()).map(Weapon::Beam);
    let tubes = (0..ship.tubes.len()).map(Weapon::Tube);
    Panel {
        ship: ship.title(),
        at: track(view, view.crew().ship),
        condition: view.crew().condition,
        heading: headings(view, view.crew().ship),
        course: ship.course.tenths(),
        speed: ship.true_speed(),
        shields: shields(ship),
        battery: gauge(ship.battery, ship.class.engines.battery),
        heat: gauge(ship.heat / 100, MAX_HEAT / 100),
        hull: gauge(ship.hull_before_fail(), ship.class.hull_before_fail()),
        weapons: beams
            .chain(tubes)
            .map(|which| weapon(view, ship, which))
            .collect(),
        cloaked: ship.is_cloaked(),
        target: target(view),
        damage: scans::own_damage(ship),
        boarders: view
            .boarders()
            .map(|party| (ship.function(party.at).1.name.clone(), party.count))
            .collect(),
        brace: ship.gear.brace.map(|facing| facing as usize),
    }
}

pub(super) fn shields(ship: &Ship) -> [scene::Shield; 4] {
    ship.shields.map(|shield| scene::Shield {
        strength: Gauge {
            now: shield.strength(),
            max: ship.class.shields.strength,
        },
        up: shield.up,
    })
}

fn target(view: CrewView) -> Option<Target> {
    let ship = view.ship();
    let beams = ship.beams.iter().filter_map(|beam| beam.lock);
    let tubes = ship.tubes.iter().filter_map(|tube| tube.lock);
    let locks: Vec<_> = beams.chain(tubes).collect();
    let locked = (locks.iter()).max_by_key(|id| locks.iter().filter(|lock| lock == id).count());
    let scanned = view
        .crew()
        .scans
        .last()
        .map(|kept| kept.ship)
        .filter(|&id| !view.is_gone(id));
    let id = locked.copied().or(scanned)?;
    let fix = view.fix(id)?;
    Some(Target {
        id: view.id_of(id).to_owned(),
        look: look(view, Mode::Tactical, id, fix),
        bearing: ship.position.bearing(fix.position).tenths(),
        distance: ship.position.distance(fix.position),
        scan: scans::of(view, id),
        edges: scans::edges(view, id),
    })
}

fn weapon(view: CrewView, ship: &Ship, which: Weapon) -> scene::Weapon {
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
        lock: lock.map(|target| view.id_of(target).to_owned()),
    }
}

fn ports(view: CrewView) -> Vec<scene::Port> {
    let number = |seat| match seat {
        SeatId::Port(number) => Some(number),
        SeatId::Gm(_) => None,
    };
    let ports = view.seats().all.iter().filter_map(|(&id, seat)| {
        let status = view.seats().port(id).filter(|_| !view.is_rival(id))?;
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
            up: !view.seats().is_down(id),
            heard: status.silent_for.is_some(),
            chain: status
                .chain
                .and_then(|place| Some((number(place.head)?, place.hops))),
        })
    });
    ports.collect()
}
