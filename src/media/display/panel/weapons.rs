//! Which beams and tubes are ready.

use crate::contract::scene::{Weapon, WeaponKind};
use crate::media::display::paint::{Align, Canvas, Ink, Rect, Type};
use crate::media::display::widgets::{bar, lamp, share, titled_well};

/// The least and greatest height of a weapon's row.
const ROW: (f64, f64) = (16.0, 26.0);

pub(super) fn draw(canvas: &mut Canvas, area: Rect, weapons: &[Weapon]) {
    let floor = titled_well(canvas, area, "WEAPONS").inset(2.0, 2.0);
    if weapons.is_empty() {
        canvas.write(floor, Align::Centre, Type::Body, "UNARMED", Ink::SILVER);
        return;
    }
    let columns = weapons.len().div_ceil((floor.h / ROW.0) as usize);
    let cells = floor.cells(columns, weapons.len().div_ceil(columns), ROW.1);
    for (cell, weapon) in cells.zip(weapons) {
        row(canvas, cell.inset(2.0, cell.h * 0.08), weapon);
    }
}

/// Shows as much of the lock, the magazine and the state as there is room for.
fn row(canvas: &mut Canvas, mut area: Rect, weapon: &Weapon) {
    let wide = area.w > 150.0;
    let id = area.cut_left((area.w * 0.6).min(34.0));
    canvas.fit(id, Align::Left, Type::Body, &weapon.id, Ink::WHITE);
    if wide {
        let (lock, magazine) = (area.cut_right(37.0), area.cut_right(36.0));
        if let Some(target) = &weapon.lock {
            lamp(canvas, lock, Type::Body, target, Ink::RED);
        }
        if let WeaponKind::Tube { ammo } = weapon.kind {
            let ammo = format!("x{ammo}");
            canvas.fit(magazine, Align::Centre, Type::Body, &ammo, Ink::CYAN);
        }
    }
    let word = |word| if area.w >= 32.0 { word } else { "" };
    let readiness = share(weapon.readiness);
    if weapon.out_of_action {
        canvas.frame(area, 1.0, Ink::RED);
        let out = if area.w >= 32.0 { "OUT" } else { "X" };
        canvas.fit(area, Align::Centre, Type::Body, out, Ink::RED);
    } else if readiness >= 1.0 {
        lamp(canvas, area, Type::Body, word("READY"), Ink::GREEN);
    } else if weapon.preparing || readiness > 0.0 {
        let ink = if weapon.preparing {
            Ink::YELLOW
        } else {
            Ink::SILVER
        };
        bar(canvas, area.inset(0.0, 1.0), readiness.max(0.01), ink);
    } else {
        canvas.frame(area, 1.0, Ink::SLATE);
        canvas.fit(area, Align::Centre, Type::Body, word("EMPTY"), Ink::SILVER);
    }
}
