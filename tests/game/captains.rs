//! What computer captains do. `tests/captains` measures how well.

use std::collections::BTreeSet;

use bridgecrew::starship::captain::{self, Dispatch};
use bridgecrew::starship::scenario;
use bridgecrew::starship::sim::{Blow, Event, Heading, Relation, Weapon};

use crate::game::rig::{CREW, Rig, has, lacks, monarch, scenario_text, ship};

/// The crew, out of everyone's sight, and these ships.
fn apart(ships: &[String]) -> Rig {
    Rig::with(&[&[ship("F0", "MONARCH", (90_000, 0), "")], ships].concat())
}

fn why(rig: &mut Rig, id: &str) -> String {
    rig.gm(&format!("WHY {id}"))
}

#[test]
fn traits_come_from_the_seed_within_the_nations_ranges() {
    let text = scenario_text(&[monarch(), ship("K1", "COOK", (0, 900), "captain = 1")]);
    let scenario = scenario::parse("test", &text).unwrap();
    let bravery = |seed| {
        scenario.clone().seeded(seed).minds[1]
            .character
            .traits
            .bravery
    };
    let drawn: Vec<_> = (0..200).map(bravery).collect();
    assert_eq!(
        (drawn.iter().min(), drawn.iter().max()),
        (Some(&55), Some(&80))
    );
    assert_eq!(bravery(7), drawn[7]);
}

#[test]
fn the_gm_changes_a_captain_and_asks_why() {
    let mut rig = Rig::with(&[monarch(), ship("K1", "COOK", (0, 3000), "")]);
    has(&why(&mut rig, "K1"), "captain 0, nobody");
    has(
        &rig.gm("CAPTAIN K1 77"),
        "? There is no captain 77. Choose from 0, 1, 2,",
    );
    has(&rig.gm("CAPTAIN K1 6"), "a brawler (TARSK)");
    rig.wait(1);
    let why = why(&mut rig, "K1");
    for part in [
        "Target: F0, the highest threat",
        "Weapon: beams",
        "Intention: to attack, closing",
    ] {
        has(&why, part);
    }
    has(&rig.crew("WHY K1"), "?");
}

#[test]
fn the_target_is_the_nearer_the_better_armed_and_the_less_crowded() {
    let hunter = |id, east| ship(id, "COOK", (east, 0), "captain = 3");
    let mut rig = apart(&[
        hunter("K1", 0),
        ship("F1", "COOK", (0, 4000), ""),
        ship("F2", "COOK", (0, -3000), ""),
    ]);
    rig.wait(1);
    has(&why(&mut rig, "K1"), "Target: F2");
    rig.stage("DMOVE F1 K1 0 2500").wait(1);
    has(&why(&mut rig, "K1"), "Target: F2");
    let mut rig = apart(&[
        hunter("K1", 0),
        ship("F1", "MONARCH", (0, 4000), ""),
        ship("F2", "DRAY", (0, -3000), ""),
    ]);
    rig.wait(1);
    has(&why(&mut rig, "K1"), "Target: F1");
    let pair = [
        ship("F1", "COOK", (0, 4000), ""),
        ship("F2", "COOK", (0, -4400), ""),
    ];
    let mut rig = apart(
        &[
            &pair[..],
            &[hunter("K1", 0), ship("K2", "COOK", (100, 0), "")],
        ]
        .concat(),
    );
    rig.wait(1);
    rig.stage("CAPTAIN K2 3").wait(1);
    has(&why(&mut rig, "K2"), "Target: F2");
}

#[test]
fn a_captain_does_not_act_on_what_it_cannot_see() {
    let mut rig = Rig::with(&[monarch(), ship("K1", "JACKAL", (0, 7100), "captain = 1")]);
    rig.wait(50);
    assert_eq!(rig.distance("F0", "K1"), 7100);
}

#[test]
fn a_lost_contact_is_searched_for_where_it_was_last_seen_and_then_given_up() {
    let mut rig = apart(&[
        ship("K1", "COOK", (0, 0), "captain = 3"),
        ship("F1", "COOK", (0, 5000), ""),
        ship("N1", "WORLD", (0, 5000), ""),
    ]);
    rig.wait(2);
    rig.stage("DMOVE F1 SOL 0 0").wait(1);
    has(&why(&mut rig, "K1"), "to search round 500000.505000");
    rig.until(150, |rig| rig.distance("K1", "N1") < 1000);
    rig.wait(100);
    has(&why(&mut rig, "K1"), "to carry on with its mission");
}

#[test]
fn the_approach_zig_zags() {
    let mut rig = apart(&[
        ship("K1", "COOK", (0, 0), "captain = 3"),
        ship("F1", "COOK", (0, 3600), ""),
    ]);
    let mut sides = BTreeSet::new();
    while rig.distance("K1", "F1") > 1700 {
        rig.wait(1);
        sides.insert(
            Heading::NORTH.turn_to(rig.ship("K1").relative_bearing(rig.ship("F1").position)) / 300,
        );
    }
    assert_eq!(sides, BTreeSet::from([-1, 0, 1]));
    rig.until(60, |rig| rig.distance("K1", "F1") < 1200);
}

#[test]
fn a_broken_shield_is_turned_away() {
    let mut rig = apart(&[
        ship("K1", "COOK", (0, 0), "captain = 3"),
        ship("F1", "MONARCH", (0, 700), ""),
    ]);
    rig.stage("SETV K1 FRONT 0").wait(6);
    let raider = rig.ship("K1");
    assert_eq!(
        raider
            .shield(raider.facing(rig.ship("F1").position))
            .strength(),
        560
    );
}

#[test]
fn a_beaten_ally_says_so_retreats_to_a_base_and_returns_repaired() {
    let ships = [
        monarch(),
        ship("F1", "COOK", (300, 0), "captain = 9"),
        ship("S1", "BASTION", (0, -3000), ""),
    ];
    let mut rig = Rig::with(&ships);
    rig.stage("DAMAGE F1 HULL 280; DAMAGE F1 PH1 80; DAMAGE F1 PH2 80; DAMAGE F1 PH3 80; DAMAGE F1 COMP 60");
    rig.stage("DAMAGE F1 MIS1 80; DAMAGE F1 TRANS 60").wait(1);
    has(&why(&mut rig, "F1"), "to retreat to S1");
    has(&rig.crew("READ 1"), "We must pull back");
    rig.until(200, |rig| captain::damage(rig.ship("F1")) == 0);
    rig.wait(1);
    has(&rig.crew("READ 2"), "coming back in");
}

#[test]
fn repair_crews_and_spares_mend_a_ship_by_itself() {
    let mut rig = apart(&[ship("K1", "COOK", (0, 0), "captain = 3")]);
    rig.stage("DAMAGE K1 WARP 100; DAMAGE K1 PH1 50");
    rig.until(200, |rig| captain::damage(rig.ship("K1")) == 0);
    assert_eq!(rig.function("K1", "WARP").spares, 0);
}

#[test]
fn a_ship_out_of_missiles_goes_home_to_reload() {
    let ships = [
        ship("K1", "JACKAL", (0, 0), "captain = 7"),
        ship("K2", "BASTION", (0, -5000), ""),
        ship("F1", "COOK", (0, 1500), ""),
    ];
    let mut rig = apart(&ships);
    rig.until(100, |rig| rig.ship("K1").tubes[0].ammo == 0);
    rig.until(250, |rig| rig.ship("K1").tubes[0].ammo == 4);
    assert!(rig.distance("K1", "K2") <= 200);
}

#[test]
fn a_long_run_at_full_speed_never_blows_the_engines_or_stalls() {
    let mut rig = apart(&[ship(
        "K1",
        "COOK",
        (0, 0),
        "mission = 'goto 500000.900000'\npace = 80",
    )]);
    for _ in 0..600 {
        rig.wait(1);
        assert!(!rig.ship("K1").stalled && captain::damage(rig.ship("K1")) == 0);
    }
    assert!(rig.ship("K1").position.y > 500_000.0 + 600.0 * 62.0);
}

#[test]
fn a_cloaker_stalks_unseen_shows_itself_to_fire_and_flees_cloaked() {
    let mut rig = Rig::with(&[
        monarch(),
        ship("K1", "WRAITH", (0, 5000), "captain = 4\ncourse = 1800"),
    ]);
    rig.wait(2);
    assert!(rig.ship("F0").contacts.is_empty());
    rig.until(150, |rig| !rig.game.universe().missiles.is_empty());
    assert!(!rig.ship("K1").is_cloaked());
    rig.stage("DAMAGE K1 HULL 300").wait(10);
    assert!(rig.ship("K1").is_cloaked());
    has(&why(&mut rig, "K1"), "to retreat");
}

#[test]
fn a_fanatic_closes_and_self_destructs_with_warning() {
    let mut rig = Rig::with(&[
        monarch(),
        ship("K1", "JACKAL", (0, 1500), "captain = 5\ncourse = 1800"),
    ]);
    rig.stage("DAMAGE K1 HULL 220")
        .until(40, |rig| rig.ship("K1").countdown.is_some());
    has(
        &rig.heard(CREW),
        "K1 will self-destruct in 9 turns. Get 500 TSU clear",
    );
    has(&rig.crew("SCAN GEN K1"), "Self-destruct in 9 turns");
    has(&rig.wait(30), "by K1's self-destruction");
}

#[test]
fn others_keep_clear_of_a_countdown() {
    let mut rig = Rig::with(&[
        monarch(),
        ship("F1", "COOK", (0, 300), "captain = 1\ncourse = 900"),
    ]);
    has(&rig.crew("DESTRUCT ON"), "? That takes two officers");
    rig.crew("CONDITION BLUE; DESTRUCT ON");
    rig.until(10, |rig| rig.ship("F0").destroyed);
    assert_eq!(rig.shields("F1"), [560; 4]);
}

#[test]
fn only_beams_built_for_it_shoot_down_missiles() {
    for (class, expected) in [("PICKET", "Shot down by K1: PT1."), ("COOK", "PT1 hit K1")] {
        let mut rig = Rig::with(&[
            monarch(),
            ship(
                "K1",
                class,
                (0, 1100),
                "captain = 7\ncourse = 1800\npace = 0",
            ),
        ]);
        rig.stage("MLOCK K1 PT1; MLOAD PT1").wait(7);
        has(&(rig.crew("MFIRE PT1") + &rig.wait(10)), expected);
    }
}

/// An AUGUR with nothing but probes, which it launches at a ship that is closing.
fn prober(north: i32) -> [String; 2] {
    let class = "[[class]]\nname = 'PROBER'\nlike = 'AUGUR'\ntubes = [{ id = 'OMEN', function = 'VEIL', ammo = 1, \
                 load_cost = 1, damage = 900, blast_radius = 400, speed = 35, turn_rate = 20, endurance = 70, probe = true }]\n";
    [
        class.to_owned(),
        ship(
            "K1",
            "PROBER",
            (0, north),
            "captain = 3\ncourse = 1800\npace = 0",
        ),
    ]
}

#[test]
fn a_probe_is_announced_and_hits_unless_a_beam_defends() {
    for (defence, expected) in [("ON", "shot down a probe"), ("OFF", "by K1's missile")] {
        let mut rig = Rig::with(&[&[monarch()], &prober(2400)[..]].concat());
        let heard = rig.crew(&format!("SPEED 10; CHARGE FP; DEFEND {defence} FP")) + &rig.wait(70);
        has(&heard, "Probe inbound: heading");
        has(&heard, expected);
    }
}

#[test]
fn a_captain_destroys_a_probe_or_without_beams_outruns_it() {
    let unarmed = "[[class]]\nname = 'YACHT'\nlike = 'COOK'\nbeams = []\ntubes = []\n".to_owned();
    for class in ["COOK", "YACHT"] {
        let ships = [
            unarmed.clone(),
            ship(
                "F1",
                class,
                (0, 0),
                "mission = 'goto 500000.501500'\npace = 20",
            ),
        ];
        let mut rig = apart(&[&ships[..], &prober(2600)].concat());
        rig.until(30, |rig| !rig.game.universe().missiles.is_empty());
        rig.until(71, |rig| {
            rig.ship("K1").tubes[0].ammo == 0
                && rig.game.universe().missiles.iter().all(|m| m.speed != 35)
        });
        assert_eq!(rig.shields("F1"), [560; 4], "{class}");
    }
}

#[test]
fn in_a_fleet_action_no_captain_blasts_a_friend() {
    let line = |side: &str, north| -> Vec<String> {
        let classes = ["MONARCH", "COOK", "PICKET", "JACKAL", "AUGUR"]
            .into_iter()
            .zip(1..);
        classes
            .map(|(class, n)| {
                ship(
                    &format!("{side}{n}"),
                    class,
                    (n * 500, north + n % 2 * 700),
                    "captain = 1",
                )
            })
            .collect()
    };
    let text = scenario_text(
        &[
            vec![ship("F0", "WORLD", (90_000, 0), "")],
            line("F", 0),
            line("K", 5000),
        ]
        .concat(),
    );
    let scenario = scenario::parse("fleets", &text).unwrap();
    let (mut blasts, mut mishaps, mut retreats) = (0, Vec::new(), 0);
    for seed in 0..20 {
        let mut game = scenario.clone().seeded(seed);
        for turn in 0..250 {
            let dispatches = captain::command(&mut game.minds, &mut game.universe).dispatches;
            retreats += dispatches
                .iter()
                .filter(|(_, said)| *said == Dispatch::Retreating)
                .count();
            for (ship, event) in game.universe.turn() {
                blasts += u32::from(matches!(event, Event::Blast { .. }));
                if let Event::Hit(hit) = event
                    && !matches!(hit.cause.blow, Blow::Weapon(Weapon::Beam(_)))
                    && game.universe.relation(ship, hit.cause.ship) == Relation::Friend
                {
                    mishaps.push((seed, turn, ship.0, hit.cause, hit.damage));
                }
            }
        }
    }
    assert!(blasts > 300 && retreats > 0, "{blasts}");
    assert!(mishaps.is_empty(), "{blasts} {mishaps:?}");
}

#[test]
fn allies_answer_in_their_own_voice_and_a_mutineer_refuses_aloud() {
    let sides = "[[side]]\nname = 'FREE'\nnation = 'CORSAIR'\nfriends = ['FLEET']\n";
    let mutineer =
        ship("N1", "COOK", (0, 500), "captain = 8\nobeys = 'always'").replace("TRADERS", "FREE");
    let mut rig = Rig::with(&[
        sides.to_owned(),
        monarch(),
        mutineer,
        ship("F1", "COOK", (500, 0), "captain = 1"),
    ]);
    let (mut refused, mut obeyed) = (0, 0);
    for north in 1..=30 {
        let order = format!("GOTO 500000.{}", 500_000 + north);
        lacks(&rig.crew(&format!("ORDER F1 {order}")), "refuses");
        let answer = rig.crew(&format!("ORDER N1 {order}"));
        let following = why(&mut rig, "N1").contains(&order[5..]);
        has(
            &answer,
            if following {
                "N1 acknowledges:"
            } else {
                "? N1 refuses:"
            },
        );
        lacks(&answer, "Aye aye");
        *if following { &mut obeyed } else { &mut refused } += 1;
        rig.wait(15);
    }
    assert!(refused > 5 && obeyed > 5);
}

#[test]
fn hold_and_a_preferred_weapon_persist() {
    let mut rig = Rig::with(&[
        monarch(),
        ship("F1", "COOK", (500, 0), "captain = 1"),
        ship("K1", "COOK", (500, 800), ""),
    ]);
    has(&rig.crew("ORDER F1 HOLD FIRE"), "Holding our fire.");
    rig.crew("ORDER F1 PREFER MISSILES; ORDER F1 WAIT");
    rig.wait(60);
    assert_eq!(rig.shields("K1"), [560; 4]);
    rig.crew("ORDER F1 FIRE");
    has(&why(&mut rig, "F1"), "Weapon: missiles, as ordered");
    rig.until(20, |rig| rig.shields("K1") != [560; 4]);
    rig.crew("ORDER F1 PREF BEAM");
    has(&why(&mut rig, "F1"), "Weapon: beams, as ordered");
}

#[test]
fn captain_20_shadows_from_afar_and_never_fires() {
    let mut rig = Rig::with(&[monarch(), ship("K1", "COOK", (0, 2000), "captain = 20")]);
    rig.crew("SPEED 20");
    rig.wait(400);
    assert!((5000..7000).contains(&rig.distance("F0", "K1")));
    assert_eq!(rig.shields("F0"), [300; 4]);
}

#[test]
fn the_gm_moves_the_crew_to_an_ally() {
    let mut rig = Rig::manual();
    has(&rig.gm("BOARD K1"), "? K1 is not an active friend of F0.");
    rig.stage("BOARD F1");
    has(&rig.heard(CREW), "The crew is now aboard F1 LASAGNE");
    has(&rig.crew("REPORT SHIELDS"), "Front : 560");
    has(&rig.crew("ORDER F0 ESCORT F1"), "F0 acknowledges");
}

#[test]
fn a_clumsy_ship_that_faces_away_still_comes_round_to_attack() {
    for seed in 0..10 {
        let mut rig = Rig::seeded(
            &[
                monarch(),
                ship(
                    "K1",
                    "CREDITOR",
                    (0, 2400),
                    "captain = 3\nmission = 'attack F0'",
                ),
            ],
            seed,
        );
        rig.until(150, |rig| rig.distance("K1", "F0") < 1000);
    }
}
