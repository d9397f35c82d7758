//! What the captain steers by: the compass, range rings, beam arcs and the course.

use super::camera::Camera;
use super::labels::{Kind, Labels};
use crate::contract::scene::{Console, Look, Mode, Panel, WeaponKind};
use crate::media::display::paint::{Canvas, Ink, Pattern, Xy};

/// The depth of the compass ring.
pub(super) const BEZEL: f64 = 9.0;

pub(super) fn draw(canvas: &mut Canvas, camera: &Camera, scene: &Console, labels: &mut Labels) {
    let ship = camera.follow(scene.panel.at);
    let heading = camera.moment.heading(scene.panel.heading);
    range_rings(canvas, camera, ship, labels);
    if scene.view.mode == Mode::Tactical {
        target_arcs(canvas, camera, scene);
        beam_arcs(canvas, camera, &scene.panel, ship, heading);
        let ahead = Xy::toward(f64::from(scene.panel.course));
        canvas.dashes(
            ship,
            ship + ahead * (camera.radius() * 0.8),
            1.0,
            Ink::SILVER,
        );
    }
    compass(canvas, camera, labels);
    let ordered = f64::from(scene.panel.course);
    for (bearing, ink) in [(ordered, Ink::YELLOW), (heading, Ink::WHITE)] {
        labels.avoid_round(needle(canvas, camera, bearing, ink), 7.0);
    }
}

/// Rings round the crew's ship, even when it is out of the view.
fn range_rings(canvas: &mut Canvas, camera: &Camera, ship: Xy, labels: &mut Labels) {
    let (step, middle) = (camera.ring_step(), camera.area.centre());
    let (spacing, away) = (camera.length(step), (middle - ship).length());
    // The figures go where the rings are sure to be in view, and between two bearings.
    let outward = if away > camera.radius() / 2.0 {
        (middle - ship).direction()
    } else {
        Xy::toward(1125.0)
    };
    let first = ((away - camera.radius()) / spacing).ceil().max(1.0);
    for ring in 0..=(2.0 * camera.radius() / spacing) as u32 {
        let ring = first + f64::from(ring);
        let radius = ring * spacing;
        if radius > away + camera.radius() - BEZEL {
            break;
        }
        canvas.ring(ship, radius, canvas.hair(), Ink::COBALT);
        let range = (ring * step).to_string();
        labels.add(Kind::Range, &range, Ink::SKY, ship + outward * radius, 0.0);
    }
}

/// Each beam's reach, brighter when it can fire.
fn beam_arcs(canvas: &mut Canvas, camera: &Camera, panel: &Panel, ship: Xy, heading: f64) {
    let working = panel.weapons.iter().filter(|weapon| !weapon.out_of_action);
    let mut beams: Vec<_> = working
        .filter_map(|weapon| match weapon.kind {
            WeaponKind::Beam { arc, range } => {
                Some((weapon.readiness.now >= weapon.readiness.max, arc, range))
            }
            WeaponKind::Tube { .. } => None,
        })
        .collect();
    beams.sort_unstable();
    beams.dedup();
    for (ready, arc, range) in beams {
        let radius = camera.length(f64::from(range));
        let (start, sweep) = sweep(arc, heading);
        let ink = if ready { Ink::TEAL } else { Ink::DUST };
        if ready {
            let glow = (radius, (radius * 0.15).min(10.0));
            canvas.arc(ship, glow, (start, sweep), ink.through(Pattern::EIGHTH));
        }
        canvas.arc(ship, (radius, canvas.hair()), (start, sweep), ink);
        if sweep < 3600.0 {
            for side in [start, start + sweep] {
                canvas.dashes(ship, ship + Xy::toward(side) * radius, 1.0, ink);
            }
        }
    }
}

/// Where a firing arc starts for a ship on this heading, and how far round it goes.
pub(crate) fn sweep((first, last): (u16, u16), heading: f64) -> (f64, f64) {
    (
        heading + f64::from(first),
        3600.0 - (f64::from(first) - f64::from(last)).rem_euclid(3600.0),
    )
}

/// The reach of the target's beams, once they have been analysed and while its heading shows.
fn target_arcs(canvas: &mut Canvas, camera: &Camera, scene: &Console) -> Option<()> {
    let target = scene.panel.target.as_ref()?;
    let Look::Silhouette { heading, .. } = &target.look else {
        return None;
    };
    let object = scene
        .objects
        .iter()
        .find(|object| object.tag.as_ref() == Some(&target.id))?;
    for &(arc, range) in &target.scan.as_ref()?.arcs {
        let reach = camera.length(f64::from(range));
        let sector = sweep(arc, camera.moment.heading(*heading));
        canvas.arc(
            camera.follow(object.at),
            (reach, reach),
            sector,
            Ink::CRIMSON.through(Pattern::SPECKS),
        );
        canvas.arc(
            camera.follow(object.at),
            (reach, canvas.hair()),
            sector,
            Ink::CRIMSON,
        );
    }
    Some(())
}

fn compass(canvas: &mut Canvas, camera: &Camera, labels: &mut Labels) {
    let (middle, radius) = (camera.area.centre(), camera.radius());
    canvas.ring(
        middle,
        radius + camera.area.w + camera.area.h,
        camera.area.w + camera.area.h,
        Ink::BLUE_GROUND.through(Pattern::EIGHTH),
    );
    canvas.ring(middle, radius, BEZEL, Ink::BLUE_GROUND);
    canvas.ring(middle, radius, canvas.hair(), Ink::SKY);
    for bearing in (0..3600).step_by(50) {
        let outward = Xy::toward(f64::from(bearing));
        let (length, hairs, ink) = match bearing {
            _ if bearing % 450 == 0 => (BEZEL + 4.0, 3.0, Ink::CYAN),
            _ if bearing % 150 == 0 => (BEZEL, 1.0, Ink::CYAN),
            _ => (BEZEL / 2.0, 1.0, Ink::SKY),
        };
        let [outer, inner] = [0.0, length].map(|depth| middle + outward * (radius - depth));
        canvas.line(outer, inner, hairs, ink);
        if bearing % if radius < 120.0 { 900 } else { 450 } == 0 {
            // A figure is wider than it is tall, so it stands farther in from the sides.
            let at = inner - outward * (11.0 + 10.0 * outward.0.abs());
            labels.add(Kind::Bearing, &bearing.to_string(), Ink::CYAN, at, 0.0);
        }
    }
}

/// A wedge on the compass ring. Returns where its base is.
fn needle(canvas: &mut Canvas, camera: &Camera, heading: f64, ink: Ink) -> Xy {
    let outward = Xy::toward(heading);
    let rim = camera.area.centre() + outward * camera.radius();
    let wedge = [[-7.0, 0.0], [7.0, 0.0], [0.0, -BEZEL - 5.0]];
    canvas.polygon(&wedge.map(|point| rim.place(outward, point)), ink);
    rim
}
