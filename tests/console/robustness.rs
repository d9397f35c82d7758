//! No scene, size or file name may panic the display.

use bridgecrew::contract::FileName;
use bridgecrew::contract::scene::*;
use bridgecrew::media::display::{Canvas, Moment, Size, draw, snapshot};
use bridgecrew::store;
use proptest::prelude::*;

use crate::console::picture::Picture;
use crate::console::scenes;

fn figure() -> impl Strategy<Value = u32> {
    prop_oneof![
        Just(0),
        Just(1),
        0..400_u32,
        0..1_000_000_u32,
        Just(u32::MAX)
    ]
}

fn coordinate() -> impl Strategy<Value = f64> {
    prop_oneof![8 => -3000.0..3000.0, 1 => Just(0.0), 1 => proptest::num::f64::ANY]
}

/// Puts the given values, over and over, in every field of a scene that will take them.
fn scramble(mut scene: Console, figures: &[u32], coordinates: &[f64], words: &[String]) -> Console {
    let (mut figures, mut words) = (figures.iter().cycle(), words.iter().cycle());
    let mut coordinates = coordinates.iter().cycle();
    let mut figure = || *figures.next().unwrap();
    let mut word = || words.next().unwrap().clone();
    let mut point = || scenes::point(*coordinates.next().unwrap(), *coordinates.next().unwrap());
    (scene.view.scale, scene.view.magnify, scene.view.star_size) = (figure(), figure(), figure());
    (scene.title, scene.stardate, scene.panel.ship) = (word(), word(), word());
    scene.notices.extend([word(), word()]);
    scene.debrief.extend([word(), word()]);
    if let Phase::Over { text, .. } = &mut scene.phase {
        *text = word();
    }
    (scene.centre.to, scene.panel.at.to) = (point(), point());
    for object in &mut scene.objects {
        (object.tag, object.at.to) = (Some(word()), point());
    }
    for zone in &mut scene.zones {
        zone.border = (0..figure() % 5).map(|_| point()).collect();
    }
    scene.effects.extend([
        Effect::Beam {
            from: point(),
            to: point(),
            stance: Stance::Foe,
        },
        Effect::Blast {
            at: point(),
            radius: point().x,
        },
        Effect::Hit {
            shield: figure() as usize,
            penetrated: true,
        },
    ]);
    scene.story = crate::console::story::asked().story;
    scene
        .story
        .objectives
        .extend((0..figure() % 9).map(|_| word()));
    scene
        .story
        .deadlines
        .extend((0..figure() % 5).map(|_| Deadline {
            text: word(),
            seconds: figure().into(),
        }));
    if let Some(message) = &mut scene.story.message {
        (message.speaker, message.text) = (word(), word());
        message.answers = (0..figure() % 9).map(|_| (figure(), word())).collect();
    }
    let panel = &mut scene.panel;
    (panel.course, panel.heading.1, panel.speed) = (figure() as u16, figure() as u16, figure());
    for gauge in [
        &mut panel.heat,
        &mut panel.hull,
        &mut panel.shields[0].strength,
    ] {
        (gauge.now, gauge.max) = (figure(), figure());
    }
    panel.weapons = panel
        .weapons
        .iter()
        .cycle()
        .take(figure() as usize % 21)
        .cloned()
        .collect();
    for weapon in panel.weapons.iter_mut().step_by(2) {
        (weapon.id, weapon.readiness.max) = (word(), figure());
        weapon.kind = WeaponKind::Beam {
            arc: (figure() as u16, figure() as u16),
            range: figure(),
        };
    }
    for number in 0..figure() % 70 {
        let chain = Some((0, figure() as u8));
        let (label, up) = (word(), figure() % 2 == 0);
        scene.ports.push(Port {
            label,
            up,
            chain,
            ..scenes::port(number as u16, &word(), &word())
        });
    }
    scene
}

proptest! {
    #![proptest_config(crate::seeded::seeded(96))]

    #[test]
    fn any_scene_at_any_size_paints_every_pixel_in_its_scheme(
        kind in 0..5_usize,
        size in (640..1100_u32, 480..640_u32),
        share in 0.0..1.0,
        figures in prop::collection::vec(figure(), 1..30),
        coordinates in prop::collection::vec(coordinate(), 1..30),
        words in prop::collection::vec(".{0,6}|(.{0,12} ){0,40}", 1..8),
    ) {
        let over = Console { phase: Phase::Over { drawn: false, won: true, text: String::new() }, ..scenes::battle() };
        let base = [scenes::battle(), scenes::map(), scenes::lobby(), over, scenes::map()][kind].clone();
        let mut scene = scramble(base, &figures, &coordinates, &words);
        scene.view.colour = 2;
        let mut canvas = Canvas::new(Size::new(size).unwrap());
        draw(&mut canvas, &scenes::battle().into(), Moment::STILL);
        let scene = if kind == 4 { Chart::shared_by([&scene]).unwrap().into() } else { scene.into() };
        draw(&mut canvas, &scene, Moment::at(share));
        prop_assert!(canvas.entries().iter().all(|&entry| entry < 2));
    }
}

#[test]
fn a_snapshot_has_the_size_asked_for_whatever_its_shape() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shot.png");
    for (width, height) in [(641, 481), (640, 1500), (3000, 480)] {
        std::fs::write(
            &path,
            snapshot(&scenes::battle().into(), (width, height)).unwrap(),
        )
        .unwrap();
        let picture = Picture::load(&path);
        assert_eq!(
            (picture.width, picture.entries.len()),
            (width as usize, (width * height) as usize)
        );
    }
}

#[test]
fn a_refused_snapshot_names_the_cause_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |name, size| {
        let file = FileName::Path(folder.path().join(name));
        let written = snapshot(&Scene::default(), size)
            .and_then(|png| store::picture(folder.path(), &file, &png));
        let error = written.unwrap_err();
        format!("{error:#}")
    };
    assert!(refusal("shot.png", (99_999, 99_999)).contains("640x480 to 7680x4320"));
    assert!(refusal("missing/shot.png", (640, 480)).contains("missing/shot.png"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
