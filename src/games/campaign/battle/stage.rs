//! Sets a battle out as an ordinary scenario.

use std::sync::Arc;

use super::{Battle, FIELD, fort, is_fierce, orders, terrain};
use crate::contract::scene::Condition;
use crate::games::campaign::reports;
use crate::games::campaign::war::{Minefield, SideId, Spot, TSU_PER_LY, UnitId, View, War};
use crate::games::campaign::war::{Pact, Role};
use crate::starship::captain::{Mind, Mission, Obedience, Place};
use crate::starship::scenario::{CrewPlan, Difficulty, Findings, Record, Scenario, Story, Voice};
use crate::starship::sim::Relation;
use crate::starship::sim::{Hazard, HazardKind, Heading, Position, Ship, ShipId, Universe, Zone};

/// How far from the centre the sides that arrive start: the range of contact.
const APPROACH: u32 = 5000;

/// TSU between ships in line abreast, and how many there are to a line.
const INTERVAL: u32 = 450;
const RANK: usize = 7;

/// How far the base of a watch zone sees in a battle.
const BUOY_SIGHT: u32 = 2500;

/// The battle's ships in their present state, and the hazards nearby. The colony follows the units, and the fighters come last.
pub(crate) fn scenario(war: &War, battle: &Battle) -> Scenario {
    let mut universe = (*war.galaxy).clone();
    universe.stardate = war.stardate(war.turn);
    let flagships = battle.flagships();
    let mut minds = deploy(war, battle, &mut universe);
    if let Some((id, owner)) = battle.colony {
        let class = Arc::new(fort::class(&war.fort, &war[id]));
        let mut colony = Ship::new(
            super::aftermath::FORT.to_owned(),
            class,
            war[owner].flag,
            battle.at.position(),
        );
        (colony.name, colony.gear.is_steadfast) = (war[id].name.clone(), true);
        universe.add(colony);
        minds.push(captain(Mission::Wait, false));
    }
    minds.extend(launch_fighters(war, battle, &mut universe));
    for (one, other) in battle
        .sides()
        .into_iter()
        .flat_map(|one| war.side_ids().map(move |other| (one, other)))
    {
        if let Some(pact) = war.pact(one, other).filter(|_| battle.involves(other)) {
            universe.sides[war[one].flag.0].relations[war[other].flag.0] = if pact == Pact::Alliance
            {
                Relation::Friend
            } else {
                Relation::Neutral
            };
        }
    }
    universe.hazards = hazards(war, battle);
    universe.terrain = terrain::of(war, battle);
    let views: Vec<_> = flagships.iter().map(|unit| war.view(unit.side)).collect();
    redraw_map(war, &views, &mut universe);
    let crews: Vec<_> = flagships
        .iter()
        .map(|&unit| crew(war, battle, unit, &mut universe))
        .collect();
    let briefed = universe
        .ship_ids()
        .flat_map(|ship| universe.ship_ids().map(move |told| (ship, told)))
        .collect();
    let story = Story {
        art: Arc::clone(&war.art),
        origin: None,
        title: format!("The battle of {}", war.place(battle.at)),
        summary: String::new(),
        voices: vec![Voice::default(); universe.ships.len()],
        difficulty: Difficulty::default(),
        plot: Arc::new(
            flagships
                .first()
                .map(|&flagship| orders::plot(war, battle, flagship))
                .unwrap_or_default(),
        ),
    };
    let classes = Arc::new(
        war.designs
            .iter()
            .map(|design| (design.class.name.clone(), Arc::clone(&design.class)))
            .collect(),
    );
    Scenario {
        universe,
        minds,
        roster: (*war.roster).clone(),
        story,
        crews,
        classes,
        variations: Vec::new(),
        briefed,
        skirmish: None,
        findings: Findings::default(),
    }
}

fn captain(mission: Mission, obeys: bool) -> Mind {
    let mut mind = Mind::commanded();
    mind.obedience = if obeys {
        Obedience::Always
    } else {
        Obedience::Never
    };
    mind.assign(mission);
    mind
}

/// Places the ships. The colony's owner, or else the side that was there first, holds the centre. Other
/// sides face the centre from the direction that they came from.
fn deploy(war: &War, battle: &Battle, universe: &mut Universe) -> Vec<Mind> {
    let centre = battle.at.position();
    let settled = |id: &&UnitId| war[**id].came_from == war[**id].at;
    let holder = (battle.colony.map(|(_, owner)| owner)).unwrap_or(
        battle
            .units
            .iter()
            .find(settled)
            .unwrap_or(&battle.units[0])
            .side,
    );
    let mut quarters: Vec<(SideId, Heading)> = Vec::new();
    for side in battle.sides().into_iter().filter(|&side| side != holder) {
        let first = battle.units.iter().find(|id| id.side == side);
        let mut bearing = centre.bearing(first.map_or(centre, |&id| war[id].came_from.position()));
        while quarters
            .iter()
            .any(|(_, taken)| taken.turn_to(bearing).abs() < 600)
        {
            bearing = bearing.plus(600);
        }
        quarters.push((side, bearing));
    }
    let front = quarters
        .first()
        .map_or(Heading::NORTH, |&(_, bearing)| bearing);
    let first_crew = battle.flagships().first().map(|unit| unit.side);
    let mut minds = Vec::new();
    for (index, &id) in battle.units.iter().enumerate() {
        let (unit, design) = (&war[id], war.design(&war[id]));
        let (anchor, heading) = match quarters.iter().find(|(side, _)| *side == id.side) {
            Some(&(_, bearing)) => (centre.moved(bearing, APPROACH), bearing.plus(1800)),
            None => (centre.moved(front, INTERVAL * 2), front),
        };
        let mut ship = unit.ship(design, war.tag(id), war[id.side].flag);
        let place = battle.units[..index]
            .iter()
            .filter(|other| other.side == id.side)
            .count();
        ship.position = match design.class.engines.max_speed {
            0 => unit.at.position().moved(front, INTERVAL / 2),
            _ => station(anchor, heading, place),
        }
        .inside();
        (ship.heading, ship.course) = (heading, heading);
        ship.gear.is_steadfast = design.role == Role::Base;
        if unit.code.is("NTP") {
            ship.tubes.iter_mut().for_each(|tube| tube.ammo = 0);
        }
        let mission = match is_fierce(war, unit) {
            true if id.side == holder => Mission::Wait,
            true => Mission::Patrol(
                Place::Point(centre),
                Place::Point(centre.moved(heading, APPROACH / 5).inside()),
            ),
            false => Mission::Retreat(None),
        };
        minds.push(captain(mission, first_crew == Some(id.side)));
        universe.add(ship);
    }
    minds
}

/// Puts each fighter behind its carrier, with orders to escort it.
fn launch_fighters(war: &War, battle: &Battle, universe: &mut Universe) -> Vec<Mind> {
    let (carriers, first_crew) = (battle.fighters(war), battle.crews().first().copied());
    let mut minds = Vec::new();
    for (number, &id) in carriers.iter().enumerate() {
        let (Some(hangar), Some(index)) = (
            &war.design(&war[id]).hangar,
            battle.units.iter().position(|&unit| unit == id),
        ) else {
            continue;
        };
        let (carrier, place) = (
            &universe.ships[index],
            carriers[..number]
                .iter()
                .filter(|&&other| other == id)
                .count(),
        );
        let position = station(
            carrier
                .position
                .moved(carrier.heading.plus(1800), INTERVAL / 2),
            carrier.heading,
            place,
        )
        .inside();
        let mut ship = Ship::new(
            format!("{}W{}", war[id.side].prefix, number + 1),
            Arc::clone(&hangar.class),
            carrier.side,
            position,
        );
        (ship.heading, ship.course, ship.gear.is_steadfast) =
            (carrier.heading, carrier.heading, true);
        universe.add(ship);
        minds.push(captain(
            Mission::Escort(ShipId(index)),
            first_crew == Some(id.side),
        ));
    }
    minds
}

/// The first ship is in the middle of the front line, and the others alternate outward.
fn station(anchor: Position, heading: Heading, place: usize) -> Position {
    let (line, file) = ((place / RANK) as u32, (place % RANK) as u32);
    let beam = heading.plus(if file % 2 == 0 { 900 } else { -900 });
    anchor
        .moved(beam, file.div_ceil(2) * INTERVAL)
        .moved(heading.plus(1800), line * INTERVAL)
}

/// Minefields come first, in `battle.minefields` order, which `aftermath` relies on.
fn hazards(war: &War, battle: &Battle) -> Vec<Hazard> {
    let sides = battle.sides();
    let hazard =
        |at: Spot, radius, owner: Option<SideId>, kind, knows: &dyn Fn(View) -> bool| Hazard {
            position: at.position(),
            radius,
            side: owner.map(|owner| war[owner].flag),
            kind,
            known_to: sides
                .iter()
                .filter(|&&side| owner == Some(side) || knows(war.view(side)))
                .map(|&side| war[side].flag)
                .collect(),
        };
    let mines = battle.minefields.iter().map(|&place| {
        let field = war.minefields[place];
        let kind = HazardKind::Mines {
            count: field.mines,
            damage: Minefield::DAMAGE,
            spacing: 100 * TSU_PER_LY / Minefield::ODDS,
        };
        let knows = |view: View| {
            view.id == field.layer
                || view
                    .side
                    .intel
                    .minefields
                    .iter()
                    .any(|known| known.centre == field.centre)
        };
        hazard(
            field.centre,
            field.radius() * TSU_PER_LY,
            Some(field.owner),
            kind,
            &knows,
        )
    });
    let near = war
        .obstructions
        .iter()
        .filter(|o| o.centre.distance(battle.at) <= FIELD + o.radius);
    let obstructions = near.map(|o| {
        hazard(
            o.centre,
            o.radius * TSU_PER_LY,
            None,
            HazardKind::Obstruction,
            &|view| view.side.intel.obstructions.contains(o),
        )
    });
    let bases = sides.iter().flat_map(|&side| {
        war[side]
            .watches
            .values()
            .map(move |watch| (side, watch.base))
    });
    let buoys = bases
        .filter(|(_, base)| base.distance(battle.at) <= FIELD)
        .map(|buoy @ (side, base)| {
            hazard(
                base,
                BUOY_SIGHT,
                Some(side),
                HazardKind::Buoy {
                    reported: Vec::new(),
                },
                &|view| view.side.intel.buoys.contains(&buoy),
            )
        });
    mines.chain(obstructions).chain(buoys).collect()
}

/// Makes TELL and ZONE on the bridge say what the campaign's would. Two crews share one map, so it
/// holds only what both of them know.
fn redraw_map(war: &War, crews: &[View], universe: &mut Universe) {
    universe.zones.clear();
    let Some(&first) = crews.first() else { return };
    for (id, name, at) in first.stars() {
        let owner = |view: &View| view.survey(id).and_then(|survey| survey.owner);
        let agreed =
            owner(&first).filter(|&side| crews.iter().all(|view| owner(view) == Some(side)));
        universe.stars[id.0].status = match crews {
            [only] => reports::survey(*only, id),
            _ => "Its survey is kept in the campaign's own TELL.".to_owned(),
        };
        universe.zones.extend(agreed.map(|side| Zone {
            name: name.to_owned(),
            owner: war[side].flag,
            border: at.circle(View::CLAIM).collect(),
        }));
    }
}

fn crew(war: &War, battle: &Battle, unit: UnitId, universe: &mut Universe) -> CrewPlan {
    let ship = ShipId(
        battle
            .units
            .iter()
            .position(|&other| other == unit)
            .unwrap_or_default(),
    );
    universe[ship].manned = true;
    let briefing = format!(
        "{}\nYou are aboard {}. REPORT OBJECTIVES has our orders, and GIVE station AUTO fills an empty post. \
         SETTLE leaves the rest to the captains, and WITHDRAW has them break off.",
        reports::line_up(war, battle, unit.side),
        war[unit].style(war.tag(unit)),
    );
    let orders = Record {
        number: 0,
        title: "Orders".to_owned(),
        keys: Vec::new(),
        text: briefing.clone(),
        locked: false,
    };
    CrewPlan {
        ship,
        briefing,
        records: vec![orders],
        condition: Condition::Red,
        scale: APPROACH + 1000,
        autoview: true,
    }
}
