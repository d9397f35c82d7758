//! The parts of a campaign file that can never come into play.

use super::format::File;
use crate::games::campaign::formulas::JUMP_FUEL;
use crate::games::campaign::war::{Deed, Design, Mission, Role, War};
use crate::starship::scenario::{Findings, Source};

pub(super) fn findings(source: &Source, file: &File, war: &War) -> Findings {
    let mut findings = Findings::default();
    let (goal, stars, sides) = (war.victory, war.planets.len(), war.sides.len());
    let place = source.place(&file.victory.stars);
    if goal.in_turn(goal.turns).stars as usize > stars {
        let why = format!(
            "nobody can hold {} stars: the galaxy has {stars}",
            goal.stars
        );
        findings.fault(&place, why);
    }
    for side in war.side_ids() {
        let held = war.view(side).colonies().count();
        if held >= goal.stars as usize && goal.hold == 0 {
            let name = &war[side].name;
            let why = format!("the war is over in its first turn: {name} starts with {held} stars");
            findings.fault(&place, why);
        }
    }
    if goal.capitals as usize > sides {
        let why = format!(
            "nobody can hold {} capitals: there are {sides}",
            goal.capitals
        );
        findings.fault(&source.place(&file.victory.capitals), why);
    }
    for (number, (design, entry)) in war.designs.iter().zip(file.design.get_ref()).enumerate() {
        let (place, name) = (source.place(&entry.name), &design.name);
        for why in idle_talents(design) {
            findings.fault(&place, format!("the design {name} can never {why}"));
        }
        if !is_used(war, number) {
            findings.warn(
                &place,
                format!("no side builds the design {name}, or starts with it."),
            );
        }
    }
    findings
}

/// The abilities that a design is given but lacks the equipment to use.
fn idle_talents(design: &Design) -> impl Iterator<Item = String> {
    let (salvo, is_ship) = (Mission::SALVO, design.role != Role::Base);
    let talents = [
        (design.strike > 0 && design.magazine() < salvo).then(|| {
            format!(
                "strike: that takes {salvo} missiles, and it holds {}",
                design.magazine()
            )
        }),
        (is_ship && design.hyperdrive && design.tank < JUMP_FUEL).then(|| {
            format!(
                "jump: that takes {JUMP_FUEL} fuel, and its `tank` holds {}",
                design.tank
            )
        }),
        (design.cloak && !is_ship).then(|| "cloak: it is a starbase".to_owned()),
        (design.alchemy.is_some() && design.hold == 0)
            .then(|| "work its `alchemy`: it has no `hold` for supplies".to_owned()),
    ];
    talents.into_iter().flatten()
}

/// Whether a design can appear. Of a side's base designs, only the first is ever built.
fn is_used(war: &War, design: usize) -> bool {
    let is_built = war.designs[design].role != Role::Base
        && war.sides.iter().any(|side| side.builds.contains(&design));
    let is_given = war
        .events
        .iter()
        .flat_map(|event| &event.deeds)
        .any(|deed| matches!(*deed, Deed::Launch(_, given, _) if given == design));
    is_built || is_given || war.units().any(|unit| unit.design == design)
}
