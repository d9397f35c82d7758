//! The square view, tactical or strategic, painted from the back forward.

mod backdrop;
mod banners;
mod camera;
mod contacts;
mod corners;
mod effects;
mod fight;
mod guides;
mod hazards;
mod labels;
mod nebula;
mod pointers;
pub(super) mod powers;
mod terrain;
pub(super) mod truth;

pub(super) use camera::Camera;
pub(super) use effects::struck;
pub(super) use fight::draw as fight;
pub(super) use guides::sweep;
use labels::Labels;

use super::Moment;
use super::paint::{Canvas, Rect};
use super::widgets::well;
use crate::contract::scene::{Chart, Console, Mode};

pub(super) fn draw(canvas: &mut Canvas, area: Rect, scene: &Console, moment: Moment) {
    let area = well(canvas, area);
    let camera = Camera {
        art: scene.art.clone(),
        ..Camera::new(area, scene.centre, scene.view, moment)
    }
    .jolted(effects::jolt(scene, moment));
    let camera = &Camera {
        crowding: contacts::crowding(&camera, &scene.objects),
        ..camera
    };
    let mut labels = Labels::new(area);
    canvas.within(area, |canvas| {
        match scene.view.mode {
            Mode::Tactical => {
                // Beside real terrain, a painted cloud would mislead.
                if scene.terrain.is_empty() {
                    nebula::draw(canvas, camera.square());
                }
                backdrop::dust(canvas, camera);
            }
            Mode::Strategic => backdrop::zones(canvas, camera, &scene.zones, &mut labels, true),
        }
        terrain::draw(canvas, camera, &scene.terrain, &mut labels);
        guides::draw(canvas, camera, scene, &mut labels);
        hazards::draw(canvas, camera, scene, &mut labels);
        backdrop::stars(canvas, camera, &scene.stars, &mut labels);
        corners::draw(canvas, camera, scene, &mut labels);
        if scene.view.mode == Mode::Tactical {
            effects::beams(canvas, camera, scene);
        }
        contacts::others(canvas, camera, &scene.objects, &mut labels);
        if scene.view.mode == Mode::Tactical {
            for missile in &scene.missiles {
                contacts::missile(canvas, camera, missile, &mut labels);
            }
            effects::explosions(canvas, camera, scene);
        }
        contacts::own(canvas, camera, scene, &mut labels);
        effects::hits(canvas, camera, scene);
        pointers::draw(canvas, camera, scene, &mut labels);
        banners::draw(
            canvas,
            camera,
            &scene.title,
            &scene.phase,
            Some(scene),
            &mut labels,
        );
        labels.draw(canvas);
    });
}

/// Every star and border, with whatever is shown of the sides.
pub(super) fn galaxy(canvas: &mut Canvas, area: Rect, chart: &Chart) {
    let area = well(canvas, area);
    let corners = chart.zones.iter().flat_map(|zone| &zone.border);
    let places = chart.stars.iter().map(|star| &star.at).chain(corners);
    let camera = &Camera::framing(area, &Vec::from_iter(places.copied()));
    // Large type has no room for a whole galaxy's names.
    let mut labels = if chart.stars.len() > 20 {
        Labels::new(area).small()
    } else {
        Labels::new(area)
    };
    canvas.within(area, |canvas| {
        backdrop::dust(canvas, camera);
        backdrop::zones(canvas, camera, &chart.zones, &mut labels, true);
        powers::realms(canvas, camera, &chart.powers);
        terrain::draw(canvas, camera, &chart.terrain, &mut labels);
        backdrop::stars(canvas, camera, &chart.stars, &mut labels);
        powers::forces(canvas, camera, &chart.powers, &chart.battles);
        banners::draw(
            canvas,
            camera,
            &chart.title,
            &chart.phase,
            None,
            &mut labels,
        );
        labels.draw(canvas);
    });
}
