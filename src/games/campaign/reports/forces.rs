//! Reports on ships, designs, enemies, watch zones, minefields and obstructions.

use super::{count, table};
use crate::cells;
use crate::common::document::{Document, left, remark, right};
use crate::games::campaign::battle::{Battle, fort_strength};
use crate::games::campaign::formulas::Structure;
use crate::games::campaign::war::{
    Alchemy, Arrival, Course, Design, Duty, Good, Hangar, Mission, Role, Shape, SideId, Stock,
    Unit, View, War,
};

fn orders(view: View, unit: &Unit) -> String {
    let tug = view.units().find(|tug| tug.tow == Some(unit.id));
    let main = match (
        unit.aboard,
        unit.mission,
        course(view, unit),
        unit.route.last(),
    ) {
        (Some(transport), ..) => format!("aboard {}", view.tag(transport)),
        (_, Mission::Lay, ..) => "lay mines".to_owned(),
        (_, Mission::Land(clans), ..) => format!("land {clans}"),
        (_, Mission::Gather(_), ..) => "gather".to_owned(),
        (_, Mission::Scrap, ..) => "scrap".to_owned(),
        (_, Mission::Strike(point), ..) => format!("strike {}", view.place(point)),
        (_, Mission::Obstruct(_), ..) => "obstruct".to_owned(),
        (_, Mission::Spot(point), ..) => format!("spot {}", view.place(point)),
        (.., Some(course), _) => course,
        (.., Some(&goal)) => format!("to {}", view.place(goal)),
        (.., None) => tug.map_or("hold".to_owned(), |tug| {
            format!("towed by {}", view.tag(tug.id))
        }),
    };
    let duty = unit.duty.and_then(|duty| match duty {
        Duty::Sweep => Some("sweep".to_owned()),
        Duty::Special => Some(view.side.special?.name().to_lowercase()),
    });
    let extras = [
        unit.tow.map(|tow| format!("tow {}", view.tag(tow))),
        unit.cloaks.then(|| "cloak".to_owned()),
        duty,
    ];
    Vec::from_iter([main].into_iter().chain(extras.into_iter().flatten())).join(", ")
}

pub(super) fn course(view: View, unit: &Unit) -> Option<String> {
    unit.course.as_ref().map(|course| match course {
        Course::Intercept(quarry) => format!("chase {}", view.tag(*quarry)),
        Course::Escort(ward) => format!("escort {}", view.tag(*ward)),
        Course::Patrol(_) => "patrol".to_owned(),
    })
}

pub(crate) fn units(view: View) -> Document {
    let rows = view.units().map(|unit| {
        let design = view.design(unit);
        cells![
            view.tag(unit.id),
            design.name,
            view.place(unit.at),
            format!("{}%", unit.damage(design)),
            unit.missiles(),
            unit.cargo[Good::Fuel],
            if unit.auto { "AUTO" } else { "" },
            format!("{:.22}", orders(view, unit))
        ]
    });
    let columns = [
        left("Unit", 5),
        left("Design", 12),
        left("At", 16),
        right("Harm", 5),
        right("Miss", 4),
        right("Fuel", 4),
        left("", 4),
        remark("Orders"),
    ];
    table(&columns, rows, "We have no units.")
}

pub(crate) fn unit(view: View, unit: &Unit) -> String {
    let design = view.design(unit);
    let mut lines = vec![
        format!(
            "{}, a {} of class {}, is at {}.",
            unit.style(view.tag(unit.id)),
            design.name,
            design.class.name,
            view.whereabouts(unit.at)
        ),
        format!(
            "Damage {}%. Missiles {} of {}. Strength {}. Code: {}.",
            unit.damage(design),
            unit.missiles(),
            design.magazine(),
            unit.strength(design),
            unit.code
        ),
    ];
    let functions = unit
        .wear
        .iter()
        .flatten()
        .zip(&design.class.functions)
        .filter(|(function, spec)| function.remain < spec.points);
    let hurt: Vec<_> = functions
        .map(|(function, spec)| format!("{} {}/{}", spec.name, function.remain, spec.points))
        .collect();
    lines.extend((!hurt.is_empty()).then(|| format!("Hurt: {}.", hurt.join(", "))));
    lines.extend(
        (design.bays() > 0).then(|| format!("Fighters {} of {}.", unit.fighters, design.bays())),
    );
    lines.extend(
        (unit.takings != Stock::default())
            .then(|| format!("Takings, to bank at a starbase: {}.", unit.takings)),
    );
    if design.role != Role::Base {
        let route: Vec<_> = unit.route.iter().map(|&spot| view.place(spot)).collect();
        lines.push(format!(
            "Holds {}. Hold {} kT, tank {} kT, mass {} kT.",
            unit.cargo,
            design.hold,
            design.tank,
            unit.mass(design) + view.load(unit.id)
        ));
        lines.push(format!(
            "Drive {} at warp {}. Orders: {}{}.",
            unit.drive,
            unit.true_warp(design),
            orders(view, unit),
            if unit.auto { ", on AUTO" } else { "" }
        ));
        lines.extend((!route.is_empty()).then(|| {
            let route = route.join(", ");
            match view.arrivals(&[unit.id])[&unit.id] {
                Arrival::Blocked => format!("Route: {route}, but an obstruction will stop it."),
                arrival => format!("Route: {route}, in {arrival}."),
            }
        }));
    }
    lines.join("\n")
}

fn talents(design: &Design) -> String {
    let talents = [
        (design.role == Role::Scout).then(|| "scout".to_owned()),
        design.hyperdrive.then(|| "HYP".to_owned()),
        design.cloak.then(|| "cloaks".to_owned()),
        (design.bays() > 0).then(|| count(design.bays(), "fighter")),
        (design.strike > 0).then(|| format!("strikes {} LY", design.strike)),
        (design.carries > 0).then(|| format!("carries {} kT", design.carries)),
        (design.alchemy == Some(Alchemy::Minerals)).then(|| "makes minerals".to_owned()),
        (design.alchemy == Some(Alchemy::Fuel)).then(|| "makes fuel".to_owned()),
    ];
    talents.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub(crate) fn designs(view: View) -> Document {
    let ships = view
        .side
        .builds
        .iter()
        .map(|&number| &view.designs()[number])
        .filter(|design| design.role != Role::Base);
    let rows = ships.map(|design| {
        let price = design.price(design.drive);
        let [duranium, tritanium, molybdenum] = Good::METALS.map(|metal| price[metal]);
        cells![
            design.name,
            design.repute(),
            design.hold,
            design.tank,
            design.drive,
            price[Good::Money],
            duranium,
            tritanium,
            molybdenum,
            talents(design)
        ]
    });
    let columns = [
        left("Design", 12),
        right("Strength", 8),
        right("Hold", 4),
        right("Tank", 4),
        right("Drive", 5),
        right("MC", 4),
        right("Dur", 4),
        right("Tri", 4),
        right("Mol", 4),
        remark(""),
    ];
    let special = view
        .side
        .special
        .map(|special| format!("Our special mission is {0}: see HELP {0}.", special.name()));
    table(&columns, rows, "We have no designs.")
        + view.side.economy.map(|economy| economy.describe())
        + special
}

pub(crate) fn enemies(view: View) -> Document {
    let rows = view.side.intel.sightings.iter().map(|seen| {
        let (tag, side, design) = (
            view.tag(seen.unit),
            view.side_name(seen.unit.side),
            &view.designs()[seen.design].name,
        );
        cells![
            tag,
            format!("{side:.10}"),
            design,
            seen.turn,
            view.whereabouts(seen.at)
        ]
    });
    let columns = [
        left("Unit", 5),
        left("Side", 10),
        left("Design", 12),
        right("Turn", 4),
        remark("Seen at"),
    ];
    table(&columns, rows, "We have seen no enemy lately.")
}

pub(crate) fn fields(view: View) -> Document {
    let intel = &view.side.intel;
    let zones = view.side.watches.iter().map(|(number, watch)| {
        let shape = if watch.shape == Shape::Area {
            "area"
        } else {
            "line"
        };
        format!(
            "Zone {number}: the {shape} from {} to {}",
            view.place(watch.base),
            view.place(watch.spot)
        )
    });
    let mines = view.own_minefields().chain(&intel.minefields).map(|field| {
        format!(
            "{} mines: {} at {}, radius {} LY",
            view.side_name(field.owner),
            field.mines,
            view.whereabouts(field.centre),
            field.radius()
        )
    });
    let obstructions = intel.obstructions.iter().map(|o| {
        format!(
            "Obstruction at {}, radius {} LY",
            view.whereabouts(o.centre),
            o.radius
        )
    });
    let buoys = intel.buoys.iter().map(|&(side, base)| {
        format!(
            "Base of a {} zone at {}",
            view.side_name(side),
            view.whereabouts(base)
        )
    });
    let all = zones.chain(mines).chain(obstructions).chain(buoys);
    let storms = view.storms().iter().map(|storm| {
        let (heading, danger) = (
            view.whereabouts(storm.after(3).centre),
            if storm.is_dangerous() {
                "dangerous at "
            } else {
                ""
            },
        );
        let trend = if storm.growth > 0 {
            "rising"
        } else {
            "falling"
        };
        format!(
            "Storm {} at {}, radius {} LY, {danger}{} MeV and {trend}. In three turns: {heading}",
            storm.name,
            view.whereabouts(storm.centre),
            storm.radius,
            storm.voltage
        )
    });
    let known = match Document::from_iter(all) {
        none if none.is_empty() => "We know of no zones, minefields or obstructions.".into(),
        all => Document::from("Zones, minefields and obstructions:") + all,
    };
    known + Document::from_iter(storms)
}

/// Lists the forces in a battle, which every side in it may see. The reader's side comes first.
pub(crate) fn line_up(war: &War, battle: &Battle, reader: SideId) -> String {
    let mut sides = battle.sides();
    sides.sort_by_key(|&side| side != reader);
    let forces = sides.into_iter().map(|side| {
        let units = battle
            .units
            .iter()
            .filter(|unit| unit.side == side)
            .map(|&id| &war[id]);
        let mut forces: Vec<_> = units
            .map(|unit| {
                let design = war.design(unit);
                // An enemy's damage is for the science officer to find out.
                let strength = if side == reader {
                    unit.strength(design)
                } else {
                    design.strength + unit.fighters * Hangar::STRENGTH
                };
                (format!("{} {}", war.tag(unit.id), design.name), strength)
            })
            .collect();
        forces.extend(
            battle
                .colony
                .filter(|&(_, owner)| owner == side)
                .map(|(colony, _)| {
                    let posts = war[colony].count(Structure::Defence);
                    (
                        format!("the colony's FORT of {}", count(posts, "post")),
                        fort_strength(posts),
                    )
                }),
        );
        let (names, strengths): (Vec<_>, Vec<u32>) = forces.into_iter().unzip();
        format!(
            "\n{}, strength {}: {}.",
            war[side].name,
            strengths.iter().sum::<u32>(),
            names.join(", ")
        )
    });
    format!(
        "Battle at {}.{}",
        war.whereabouts(battle.at),
        forces.collect::<String>()
    )
}
