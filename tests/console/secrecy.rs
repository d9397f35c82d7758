//! The console shows only what the crew knows: games that differ in a secret make equal scenes.

use bridgecrew::contract::scene::*;
use bridgecrew::contract::{
    ChainPlace, Game, Input, PortKind, PortState, PortStatus, SeatId, SeatPlan,
};

use crate::console::game::{Played, SKIRMISH, rivals, tagged};

/// The crew's ship alone with X9, which is some way to the north.
fn stranger(class: &str, side: &str, north: u32, more: &str) -> Played {
    let y = 500_000 + north;
    Played::new(&format!(
        r#"
        title = "Alone"
        use = ["classes", "galaxy"]
        crew = {{ ship = "F0" }}
        side = [{{ name = "TRADERS" }}]
        [[ship]]
        id = "F0"
        class = "MONARCH"
        side = "FLEET"
        at = "500000.500000"
        [[ship]]
        id = "X9"
        class = "{class}"
        side = "{side}"
        at = "500000.{y}"
        {more}
        "#
    ))
}

fn x9(scene: &Console) -> &Object {
    tagged(scene, "X9").unwrap()
}

const MODES: [&str; 2] = ["MODE TACTICAL", "MODE STRATEGIC"];

#[test]
fn a_ship_that_was_never_seen_might_as_well_not_exist() {
    let (without, _) = SKIRMISH.split_once("[[ship]]\nid = \"X9\"").unwrap();
    for mode in MODES {
        let [with, without] = [SKIRMISH, without].map(|scenario| {
            let mut game = Played::new(scenario);
            game.obey(&[mode]);
            let replies = ["TRACK X9", "VIEW X9", "TAG X9", "UNTAG X9"].map(|line| game.gm(line));
            (replies, game.play(10))
        });
        assert_eq!(with, without);
    }
}

#[test]
fn a_blob_gives_away_neither_class_nor_side_nor_heading() {
    let strangers = [("JACKAL", "RAIDERS", 900), ("DRAY", "TRADERS", 2000)];
    for mode in MODES {
        let [raider, trader] = strangers.map(|(class, side, course)| {
            let mut game = stranger(
                class,
                side,
                20_000,
                &format!("captain = 0\ncourse = {course}"),
            );
            game.obey(&[mode, "SENSOR OFF SR"]);
            game.turn();
            game.obey(&["DMOVE X9 F0 0 5000", "BLOCK X9 ALL"]);
            let seen = game.turn();
            game.obey(&["SENSOR OFF ALL"]);
            (seen, game.turn())
        });
        assert_eq!(x9(&raider.0).look, Look::Blob);
        assert_eq!(raider.0.panel.target.as_ref().unwrap().look, Look::Blob);
        assert!(matches!(
            x9(&raider.1).look,
            Look::Blob | Look::LastKnown(None)
        ));
        assert_eq!(raider, trader);
    }
}

#[test]
fn a_ship_off_the_sensors_stays_where_it_was_last_seen() {
    for mode in MODES {
        let fates: [fn(&mut Played) -> Console; 3] = [
            |game| game.obey(&[]),
            |game| game.obey(&["SETV X9 COURSE 900", "SETV X9 SPEED 40"]),
            |game| game.destroy("X9"),
        ];
        let [idle, fled, destroyed] = fates.map(|fate| {
            let mut game = stranger("JACKAL", "RAIDERS", 3000, "captain = 0\ncourse = 1800");
            game.obey(&[mode, "TRACK X9", "MLOCK X9 ALL", "SENSOR OFF ALL"]);
            game.play(2);
            fate(&mut game);
            game.play(10)
        });
        assert_eq!(x9(&idle[9]).at.to.y, 503_000.0);
        assert!(matches!(
            x9(&idle[9]).look,
            Look::LastKnown(Some(Stance::Foe))
                | Look::Silhouette {
                    heading: (0, 0),
                    ..
                }
        ));
        assert_eq!((&idle, &idle), (&fled, &destroyed));
    }
}

#[test]
fn a_blind_crew_feels_hits_and_sees_nothing_of_who_fired() {
    let mut game = stranger(
        "JACKAL",
        "RAIDERS",
        20_000,
        "course = 1800\nmission = \"attack F0\"",
    );
    game.obey(&["SENSOR OFF ALL"]);
    game.turn();
    game.obey(&["DMOVE X9 F0 0 700"]);
    let scenes = game.play(30);
    assert!(scenes.iter().any(|scene| !scene.effects.is_empty()));
    for scene in scenes {
        assert!(
            scene
                .effects
                .iter()
                .all(|it| matches!(it, Effect::Hit { .. }))
        );
        assert_eq!(scene.missiles, []);
        assert!(!format!("{scene:?}").contains("X9"));
    }
}

#[test]
fn a_battle_beyond_the_sensors_is_not_shown() {
    let mut game = Played::new(SKIRMISH);
    game.obey(&["DMOVE F0 F1 1800 30000", "VIEW F1"]);
    let mut flown = 0;
    for _ in 0..40 {
        let scene = game.turn();
        flown += game.game.universe().missiles.len();
        assert_eq!((scene.missiles, scene.effects), (vec![], vec![]));
        let mut others = scene.objects[1..].iter();
        assert!(others.all(|object| matches!(object.look, Look::LastKnown(_))));
    }
    assert!(flown > 0);
}

#[test]
fn an_invisible_missile_is_not_drawn() {
    let class = r#"
        course = 1800
        mission = "attack F0"
        [[class]]
        name = "SNEAK"
        like = "JACKAL"
        tubes = [{ id = "DART", function = "TUBE", ammo = 4, load_cost = 200, damage = 70, blast_radius = 200, speed = 80, turn_rate = 25, endurance = 14, visible = false }]
    "#;
    let mut game = stranger("SNEAK", "RAIDERS", 1000, class);
    let mut flown = 0;
    for _ in 0..20 {
        assert_eq!(game.turn().missiles, []);
        flown += game.game.universe().missiles.len();
    }
    assert!(flown > 0);
}

#[test]
fn the_roster_shows_ports_and_chains_but_no_gm_and_no_rejoin_code() {
    let mut game = Played::new(SKIRMISH);
    let (head, next) = (SeatId::Port(0), SeatId::Port(1));
    let status = |seat, hops, state| PortStatus {
        seat,
        kind: PortKind::Serial,
        device: format!("cable of {seat}"),
        settings: String::new(),
        label: String::new(),
        state,
        silent_for: (seat == head).then_some(0),
        chain: Some(ChainPlace { head, hops }),
    };
    let coded = SeatPlan {
        rejoin_code: Some("XYZZY".to_owned()),
        ..SeatPlan::default()
    };
    game.game.handle(Input::Seated(head, SeatPlan::default()));
    game.game.handle(Input::Seated(next, coded));
    game.game.handle(Input::Ports(vec![
        status(head, 0, PortState::Down("unplugged".to_owned())),
        status(next, 1, PortState::Open),
        status(SeatId::CONSOLE, 0, PortState::Open),
    ]));
    let scene = game.obey(&[]);
    let roster =
        (scene.ports.iter()).map(|port| (port.up, port.heard, port.chain, port.stations.len()));
    assert_eq!(
        Vec::from_iter(roster),
        [
            (false, true, Some((0, 0)), 11),
            (true, false, Some((0, 1)), 0)
        ]
    );
    assert!(!format!("{scene:?}").contains("XYZZY"));
}

#[test]
fn a_shared_screen_is_the_same_whatever_the_crews_do() {
    let mut game = Played::new(&rivals());
    let before = Chart::shared_by(&game.game.consoles()).unwrap();
    game.obey(&[
        "SPEED 40",
        "VIEW K1",
        "SCALE 50",
        "CONDITION RED",
        "BLOCK K1 ALL",
    ]);
    game.play(20);
    assert_eq!(Chart::shared_by(&game.game.consoles()).unwrap(), before);
    assert!(before.powers.is_empty());
}

#[test]
fn the_gms_hand_on_a_hidden_ship_leaves_no_trace() {
    let mut game = Played::new(SKIRMISH);
    for _ in 0..30 {
        let scene = game.turn();
        assert_eq!(game.obey(&["DMOVE X9 X9 0 10", "SETV X9 HEAT 5"]), scene);
    }
}

#[test]
fn a_countdown_shows_only_while_the_ship_is_on_the_sensors() {
    let mut game = Played::new(&rivals());
    game.obey(&["CONDITION BLUE", "DESTRUCT ON"]);
    let countdowns = |game: &mut Played| {
        game.turn();
        let scenes = game.game.consoles();
        [0, 1].map(|crew| tagged(&scenes[crew], "F0").unwrap().countdown.is_some())
    };
    assert_eq!(countdowns(&mut game), [true, true]);
    game.obey(&["DMOVE K1 F0 0 30000"]);
    assert_eq!(countdowns(&mut game), [true, false]);
}
