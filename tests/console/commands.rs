//! The real game's orders and events, as the console shows them.

use bridgecrew::contract::scene::*;

use crate::console::game::{Played, SKIRMISH, tagged};
use crate::console::picture::Picture;

fn skirmish() -> Played {
    Played::new(SKIRMISH)
}

#[test]
fn each_viewer_command_changes_the_picture_at_once_and_can_be_undone() {
    let mut game = skirmish();
    let before = Picture::of(&game.obey(&[]));
    for (change, undo) in [
        ("MODE STRATEGIC", "mode tact"),
        ("SCALE 1", "SCALE 1500"),
        ("SCALE 999999", "SCALE 1500"),
        ("MAGNIFY 1", "MAGNIFY 130"),
        ("MAGNIFY 300", "MAGNIFY 130"),
        ("STARS 1", "STARS 20"),
        ("STARS 100", "STARS 20"),
        ("COLOUR 1", "COLOUR 0"),
        ("COLOR 4", "COLOUR 0"),
        ("VIEW ALDER", "VIEW"),
        ("TRACK K1", "AUTOVIEW ON"),
        ("UNTAG K1", "TAG K1"),
    ] {
        assert!(Picture::of(&game.obey(&[change])) != before, "{change}");
        assert!(Picture::of(&game.obey(&[undo])) == before, "{undo}");
    }
}

#[test]
fn a_setting_out_of_range_is_refused_and_changes_nothing() {
    let mut game = skirmish();
    let before = game.obey(&[]);
    for line in [
        "SCALE 0",
        "SCALE 1000000",
        "MAGNIFY 0",
        "MAGNIFY 301",
        "STARS 0",
        "STARS 101",
        "COLOUR 5",
        "MODE",
        "TRACK",
        "VIEW NOWHERE",
    ] {
        assert!(game.gm(line).starts_with("? "), "{line}");
        assert_eq!(game.obey(&[]), before, "{line}");
    }
}

#[test]
fn the_latest_of_view_track_and_autoview_sets_the_centre() {
    let mut game = skirmish();
    game.obey(&["SPEED 30"]);
    for (line, id, follows) in [
        ("TRACK N1", "N1", true),
        ("VIEW N1", "N1", false),
        ("AUTOVIEW ON", "F0", true),
        ("AUTOVIEW OFF", "F0", false),
        ("VIEW", "F0", false),
    ] {
        game.obey(&[line]);
        let scene = game.turn();
        let Motion { from, to } = tagged(&scene, id).unwrap().at;
        assert_ne!(from, to);
        let to = if follows { to } else { from };
        assert_eq!(scene.centre, Motion { from, to }, "{line}");
    }
}

#[test]
fn the_gms_ban_on_autoview_stops_it_and_covers_tracking_oneself() {
    let mut game = skirmish();
    let centre = game.obey(&["SPEED 30", "SETP AUTO VIEW OFF"]).centre;
    for line in ["AUTOVIEW ON", "TRACK F0"] {
        assert!(game.gm(line).starts_with("? "), "{line}");
    }
    assert_eq!(game.turn().centre, centre);
}

#[test]
fn each_turn_starts_where_the_last_one_ended() {
    let mut game = skirmish();
    game.obey(&["SPEED 30", "COURSE 2000"]);
    for pair in game.play(12).windows(2) {
        assert_eq!(pair[1].panel.heading.0, pair[0].panel.heading.1);
        for id in ["F0", "F1", "K1", "N1"] {
            let [before, after] = [0, 1].map(|turn| tagged(&pair[turn], id).unwrap().at);
            assert_eq!(after.from, before.to, "{id}");
        }
    }
}

#[test]
fn a_battle_shows_missiles_beams_blasts_hits_and_wrecks() {
    let scenes = skirmish().play(60);
    let effects: Vec<_> = scenes.iter().flat_map(|scene| &scene.effects).collect();
    let kinds: [fn(&&Effect) -> bool; 4] = [
        |effect| matches!(effect, Effect::Beam { .. }),
        |effect| matches!(effect, Effect::Blast { .. }),
        |effect| matches!(effect, Effect::Hit { .. }),
        |effect| matches!(effect, Effect::Destroyed(_)),
    ];
    assert_eq!(kinds.map(|kind| effects.iter().any(kind)), [true; 4]);
    for stance in [Stance::Friend, Stance::Foe] {
        let mut missiles = scenes.iter().flat_map(|scene| &scene.missiles);
        assert!(missiles.any(|missile| missile.stance == stance));
    }
}

#[test]
fn a_destroyed_ship_goes_and_a_destroyed_planet_stays() {
    let mut game = skirmish();
    game.destroy("HAVEN");
    let scene = game.destroy("N1");
    assert_eq!(tagged(&scene, "N1"), None);
    let planet = &tagged(&scene, "HAVEN").unwrap().look;
    assert!(matches!(planet, Look::Silhouette { wrecked: true, .. }));
}

#[test]
fn the_panel_follows_the_crews_orders() {
    let mut game = skirmish();
    game.obey(&[
        "CONDITION RED",
        "COURSE 900",
        "SPEED 20",
        "SHIELD LEFT DOWN",
        "CHARGE FP",
        "MLOAD PT2",
    ]);
    let panel = game.play(2).remove(1).panel;
    assert_eq!(
        (panel.condition, panel.course, panel.speed),
        (Condition::Red, 900, 20)
    );
    assert_eq!(
        panel.shields.map(|shield| shield.up),
        [true, true, true, false]
    );
    let readiness = panel
        .weapons
        .iter()
        .map(|weapon| (weapon.id.as_str(), weapon.readiness.now));
    assert_eq!(
        Vec::from_iter(readiness),
        [("LP", 0), ("FP", 2), ("RP", 0), ("PT1", 0), ("PT2", 1)]
    );
}

#[test]
fn the_target_is_what_most_weapons_are_locked_on() {
    let mut game = skirmish();
    assert_eq!(game.obey(&[]).panel.target, None);
    let scene = game.obey(&["DMOVE K2 F0 900 800", "BLOCK K2 ALL", "MLOCK K1 ALL"]);
    let target = scene.panel.target.unwrap();
    assert_eq!(
        (target.id.as_str(), target.bearing, target.distance),
        ("K2", 900, 800)
    );
}

#[test]
fn freezing_shows_and_stops_everything() {
    let mut game = skirmish();
    game.turn();
    let frozen = game.obey(&["FREEZE"]);
    assert_eq!(frozen.phase, Phase::Frozen);
    assert_eq!(game.turn(), frozen);
    assert_eq!(game.obey(&["RESUME"]).phase, Phase::Running);
}

#[test]
fn a_probe_is_told_from_a_missile() {
    let class = r#"
        [[class]]
        name = "SOWER"
        like = "MONARCH"
        tubes = [{ id = "P", function = "MIS1", ammo = 1, load_cost = 1, damage = 9, blast_radius = 50, speed = 35, turn_rate = 20, endurance = 70, probe = true }]
    "#;
    let mut game = Played::new(&(SKIRMISH.replace("MONARCH", "SOWER") + class));
    game.obey(&["MLOCK K1 P", "MLOAD P"]);
    game.play(2);
    game.obey(&["MFIRE P"]);
    let missiles = game.play(8).remove(7).missiles;
    assert_eq!(missiles.iter().filter(|it| it.probe).count(), 1);
    assert!(missiles.len() > 1);
}
