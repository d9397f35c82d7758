//! Pictures that must match those kept in `pictures/`, pixel for pixel.
//!
//! After a deliberate change, run with `UPDATE_PICTURES=1` and look at every file that changed.

use std::path::Path;

use bridgecrew::contract::scene::{Chart, Condition, Console, Phase, Scene, Terrain, TerrainKind};
use bridgecrew::media::display::snapshot;

use crate::console::picture::Picture;
use crate::console::scenes;

pub const VGA: (u32, u32) = (640, 480);

pub fn check(name: &str, scene: &(impl Clone + Into<Scene>), size: (u32, u32)) -> Picture {
    let name = format!("{name}.png");
    let kept = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/console/pictures")
        .join(&name);
    let fresh = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name);
    std::fs::write(&fresh, snapshot(&scene.clone().into(), size).unwrap()).unwrap();
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        std::fs::copy(&fresh, &kept).unwrap();
    }
    let picture = Picture::load(&fresh);
    assert!(
        picture == Picture::load(&kept),
        "{} differs from {}",
        fresh.display(),
        kept.display()
    );
    picture
}

#[test]
fn both_modes_in_all_five_schemes_use_the_manuals_colours() {
    for (mode, mut scene) in [("tactical", scenes::battle()), ("strategic", scenes::map())] {
        for scheme in 0..=4 {
            scene.view.colour = scheme;
            let colours = Vec::from_iter(check(&format!("{mode}-{scheme}"), &scene, VGA).colours());
            match scheme {
                0 => assert_eq!(colours.len(), 16, "{mode}"),
                1 => assert!([7, 8, 15].iter().all(|grey| colours.contains(grey))),
                2 => assert_eq!(colours, [0, 1]),
                3 => assert_eq!(colours, [0, 1, 2, 3]),
                _ => assert_eq!(colours, [0, 15]),
            }
        }
    }
}

#[test]
fn a_wide_screen() {
    check("wide", &scenes::battle(), (1920, 1080));
    check("wide-16-10", &scenes::map(), (1280, 800));
}

#[test]
fn every_silhouette() {
    check("silhouettes", &scenes::fleet(), (1280, 960));
}

#[test]
fn the_lobby() {
    check("lobby", &scenes::lobby(), VGA);
}

#[test]
fn frozen_and_cloaked_with_a_probe_a_countdown_and_a_port_lost() {
    let mut scene = Console {
        phase: Phase::Frozen,
        effects: Vec::new(),
        ..scenes::battle()
    };
    scene.ports[1].up = false;
    scene.objects[3].countdown = Some(7);
    scene.missiles[1].probe = true;
    scene.panel.cloaked = true;
    scene.panel.condition = Condition::Green;
    check("frozen", &scene, VGA);
}

#[test]
fn the_end_of_a_mission() {
    for (name, won, text) in [
        (
            "won",
            true,
            "The last raider has fled, and the convoy is safe at Halcyon.",
        ),
        ("lost", false, "The convoy was destroyed."),
    ] {
        let phase = Phase::Over {
            drawn: false,
            won,
            text: text.to_owned(),
        };
        check(
            name,
            &Console {
                phase,
                effects: Vec::new(),
                ..scenes::battle()
            },
            VGA,
        );
    }
}

fn debriefed(officers: usize) -> Console {
    let lines = [
        "Done: Bring the convoy to Halcyon",
        "FAILED: Keep the liner Perpetua and all aboard her from harm",
        "Time 1:12:40  Casualties 14",
        "Damage dealt 8450  taken 3120",
    ];
    let names = ["Ada", "Brian", "Cleo", "Dmitri"].iter().cycle();
    let parts = (0..officers)
        .zip(names)
        .map(|(port, name)| format!("{name} (port {port}): {} commands", 212 - port));
    Console {
        phase: Phase::Over {
            drawn: false,
            won: true,
            text: "The last raider has fled, and the convoy is safe at Halcyon.".to_owned(),
        },
        debrief: lines.map(str::to_owned).into_iter().chain(parts).collect(),
        effects: Vec::new(),
        ..scenes::battle()
    }
}

#[test]
fn a_debrief() {
    check("debrief", &debriefed(4), VGA);
    check("debrief-wide", &debriefed(40), (1920, 1080));
}

#[test]
fn a_debrief_drops_its_last_lines_if_they_do_not_fit() {
    let shown = |officers| Picture::of(&debriefed(officers));
    assert!(shown(8) != shown(9));
    assert!(shown(9) == shown(64));
}

#[test]
fn the_screen_that_opposing_sides_share() {
    let mut scene = Chart::shared_by(&[scenes::map()]).unwrap();
    scene
        .notices
        .push("The Tarsk clans have taken KESH.".to_owned());
    check("shared", &scene, VGA);
}

#[test]
fn terrain_and_gear() {
    let mut scene = scenes::battle();
    let places = [
        (-1100.0, 900.0),
        (1100.0, 900.0),
        (-1100.0, -900.0),
        (1100.0, -900.0),
    ];
    for ((name, kind), (x, y)) in ["SHROUD", "GRINDER", "TANTRUM", "LAMP"]
        .into_iter()
        .zip(TerrainKind::NAMED)
        .zip(places)
    {
        scene.terrain.push(Terrain {
            name: name.to_owned(),
            kind: kind.1,
            at: scenes::point(x, y),
            radius: 700.0,
        });
    }
    (scene.panel.boarders, scene.panel.brace) = (vec![("IMPULSE".to_owned(), 12)], Some(3));
    scene.panel.target.as_mut().unwrap().edges = [("ZZ", "LOCKED"), ("WEAK", "CLAW1")]
        .map(|(a, b)| (a.to_owned(), b.to_owned()))
        .into();
    for colour in [0, 4] {
        scene.view.colour = colour;
        check(&format!("terrain-{colour}"), &scene, VGA);
    }
}
