//! Laying, sweeping and the decay of minefields, and the building of obstructions.

use crate::games::campaign::formulas;
use crate::games::campaign::war::{
    Good, MAX_MINEFIELDS, MAX_OBSTRUCTIONS, Minefield, Mission, Obstruction, SideId, Unit, UnitId,
    War,
};

/// How far outside a field its mines can be swept, in light-years.
const SWEEP_RANGE: u32 = 5;

/// The percent of a field that fails each turn, besides one mine.
const DECAY: u32 = 5;

pub(super) fn obstruct(war: &mut War) {
    for id in war.such(Unit::is_afloat) {
        let Mission::Obstruct(centre) = war[id].mission else {
            continue;
        };
        let builder = Some(id.side);
        let built = war
            .obstructions
            .iter()
            .filter(|o| o.builder == builder)
            .count();
        let text = if built >= MAX_OBSTRUCTIONS {
            format!("built nothing: the limit is {MAX_OBSTRUCTIONS} obstructions")
        } else if war[id].cargo[Good::Supplies] < Obstruction::SUPPLIES {
            "built nothing, for want of supplies".to_owned()
        } else {
            war[id].cargo[Good::Supplies] -= Obstruction::SUPPLIES;
            let obstruction = Obstruction {
                centre,
                radius: Obstruction::RADIUS,
                builder,
            };
            war.obstructions.push(obstruction);
            war[id.side].intel.chart(obstruction);
            format!("has obstructed {}", war.whereabouts(centre))
        };
        war.tell(id.side, format!("{} {text}.", war.tag(id)));
    }
}

pub(super) fn lay(war: &mut War) {
    for id in war.such(|unit| unit.is_afloat() && unit.mission == Mission::Lay) {
        let text = lay_field(war, id);
        war.tell(id.side, format!("{} {text}.", war.tag(id)));
    }
}

fn lay_field(war: &mut War, id: UnitId) -> String {
    let unit = &war[id];
    let wanted = match unit.code.after("MD") {
        Some('H') => unit.missiles() / 2,
        Some('Q') => unit.missiles() / 4,
        Some('0') => 100,
        Some(tens @ '1'..='9') => 10 * (tens as u32 - '0' as u32),
        _ => u32::MAX,
    };
    let flag = unit.code.after("MI").and_then(|digit| digit.to_digit(10));
    let owner = war
        .side_ids()
        .find(|side| Some(side.0 as u32 + 1) == flag)
        .unwrap_or(id.side);
    let (centre, grade, layer) = (unit.at, war.design(unit).missile_grade, id.side);
    let ours =
        |field: &Minefield| (field.owner, field.layer) == (owner, layer) && field.gap(centre) == 0;
    let place = war
        .minefields
        .iter()
        .position(ours)
        .unwrap_or(war.minefields.len());
    if place == war.minefields.len() {
        if war
            .minefields
            .iter()
            .filter(|field| field.layer == layer)
            .count()
            >= MAX_MINEFIELDS
        {
            return format!("laid nothing: the limit is {MAX_MINEFIELDS} minefields");
        }
        war.minefields.push(Minefield {
            owner,
            layer,
            centre,
            mines: 0,
        });
    }
    let room = (Minefield::FULL - war.minefields[place].mines) / formulas::mines_laid(1, grade);
    let laid = formulas::mines_laid(war[id].spend_missiles(wanted.min(room)), grade);
    war.minefields[place].mines += laid;
    let field = war.minefields[place];
    format!(
        "laid {laid} mines. The field at {} is {} LY in radius",
        war.place(field.centre),
        field.radius()
    )
}

/// Sweeping, and with the code MSC, scooping a side's own mines back into missiles.
pub(super) fn sweep(war: &mut War) {
    let designs = war.designs.clone();
    for id in war.such(|unit| unit.is_afloat() && unit.mission == Mission::Sweep) {
        let design = &designs[war[id].design];
        for place in 0..war.minefields.len() {
            let (field, at) = (war.minefields[place], war[id].at);
            let (cleared, verb) = if field.owner != id.side
                && field.gap(at) <= SWEEP_RANGE
                && !spares(war, &field, id)
            {
                (
                    formulas::mines_swept(design.class.beams.len() as u32, design.beam_grade)
                        .min(field.mines),
                    "swept",
                )
            } else if field.owner == id.side && field.gap(at) == 0 && war[id].code.is("MSC") {
                let each = formulas::mines_laid(1, design.missile_grade);
                (
                    war[id].stow_missiles(design, field.mines / each) * each,
                    "scooped up",
                )
            } else {
                continue;
            };
            if cleared > 0 {
                war.minefields[place].mines -= cleared;
                let (tag, place, left) =
                    (war.tag(id), war.place(field.centre), field.mines - cleared);
                war.tell(
                    id.side,
                    format!(
                        "{tag} {verb} {cleared} mines of the field at {place}, leaving {left}."
                    ),
                );
            }
        }
    }
}

pub(super) fn decay(war: &mut War) {
    for field in &mut war.minefields {
        field.mines = field.mines.saturating_sub(field.mines * DECAY / 100 + 1);
    }
}

/// Enemy fields that overlap lose mine for mine until they no longer do.
pub(super) fn destroy_each_other(war: &mut War) {
    let mut fields = std::mem::take(&mut war.minefields);
    let are_enemies = |a: &Minefield, b: &Minefield| war.are_enemies(a.owner, b.owner);
    for second in 0..fields.len() {
        let (earlier, later) = fields.split_at_mut(second);
        let b = &mut later[0];
        for a in earlier {
            let gap = a.centre.distance(b.centre);
            while are_enemies(a, b) && a.mines.min(b.mines) > 0 && a.radius() + b.radius() > gap {
                a.mines -= 1;
                b.mines -= 1;
            }
        }
    }
    fields.retain(|field| field.mines > 0);
    war.minefields = fields;
}

/// Whether a minefield spares a unit: its owner is no enemy, or the unit has its code. A field's code
/// is that of the owner's last colony with an MF code, or else of the owner's nearest colony.
pub(super) fn spares(war: &War, field: &Minefield, id: UnitId) -> bool {
    let code = |owner: SideId| {
        let view = war.view(owner);
        let universal = view
            .colonies()
            .map(|(_, colony)| colony)
            .filter(|colony| colony.code.after("MF").is_some())
            .last();
        Some(
            &universal
                .or_else(|| view.nearest_colony(field.centre, |_| true))?
                .code,
        )
    };
    !war.are_enemies(field.owner, id.side)
        || code(field.owner).is_some_and(|code| code.matches(&war[id].code))
}
