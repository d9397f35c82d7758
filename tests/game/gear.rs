//! Aimed and wide beams, ZZ, weak points, signals, stores, overdrive and bracing.

use bridgecrew::starship::sim::Relation;

use crate::game::rig::{CREW, Rig, has, lacks, monarch, ship};

fn against(class: &str, north: i32, more: &str) -> Rig {
    Rig::geared(&[monarch(), ship("K1", class, (0, north), more)], 1)
}

/// Fires FP alone, after `first`, and returns what BEAM is told.
fn shot(rig: &mut Rig, first: &str) -> String {
    rig.crew("CHARGE FP");
    rig.tick(6);
    rig.crew(&format!("{first}; BFIRE FP"))
}

/// Halves the span, as SCI is told it, until ZZ is locked. Returns the number of tries.
fn tune_in(rig: &mut Rig) -> u32 {
    let mut dial = 8;
    for tries in 1..=8 {
        let heard = rig.crew(&format!("TUNE {dial}"));
        let reading = heard.lines().find(|line| line.contains("ZZ at")).unwrap();
        let span = reading.trim_end_matches('.').rsplit(' ').next().unwrap();
        if span == "LOCKED" {
            return tries;
        }
        let (low, high) = span.split_once('-').unwrap_or((span, span));
        dial = low.parse::<u32>().unwrap().midpoint(high.parse().unwrap());
    }
    panic!("no lock");
}

#[test]
fn the_manuals_ship_has_none_of_it() {
    let mut rig = Rig::manual();
    for line in [
        "AIM OFF",
        "TUNE 8",
        "STUDY K1",
        "JAM K1",
        "BRACE FRONT",
        "BOOST PH1",
        "LAY DECOY",
        "MARCH DC",
        "DEMAND K1",
    ] {
        has(&rig.crew(line), "has no gear for");
    }
    lacks(&rig.crew("HELP"), "TUNE");
    has(&rig.crew("REPORT GEAR"), "no gear");
    let mut rig = Rig::with(&[monarch(), ship("K1", "BAILIFF", (0, 200), "")]);
    has(&shot(&mut rig, "BLOCK K1; ARC 900"), "for 300;");
}

#[test]
fn course_takes_a_place_and_no_weapon_list_means_all() {
    let mut rig = Rig::with(&[monarch(), ship("K1", "COOK", (300, 0), "")]);
    has(&rig.crew("COURSE K1"), "Course 900");
    has(&rig.crew("COURSE 499000.500000"), "Course 2700");
    has(&rig.crew("COURSE 90.5"), "? ");
    has(&rig.crew("BLOCK K1; CHARGE; MLOAD"), "Charging LP FP RP.");
    has(&rig.crew("BFIRE"), "still charging");
}

#[test]
fn a_weak_point_takes_an_analysis_a_study_and_an_aim() {
    let mut rig = against("BAILIFF", 200, "");
    has(
        &rig.crew("BLOCK K1; AIM WARP; STUDY K1"),
        "? That needs a fresh analysis.",
    );
    has(&shot(&mut rig, "ANALYSE GEN K1; AIM HULL"), "for 225;");
    let heard = rig.crew("STUDY K1") + &rig.wait(5);
    let weak = heard.rsplit("AIM ").next().unwrap().trim().to_owned();
    let before = rig.stage("SETV K1 BACK 0").function("K1", &weak).remain;
    rig.stage("AS K1 SHIELD ALL DOWN");
    has(&shot(&mut rig, &format!("AIM {weak}")), "for 690;");
    assert!(rig.function("K1", &weak).remain <= before.saturating_sub(690 / 4));
}

#[test]
fn a_wide_beam_hits_every_enemy_in_its_cone_and_no_friend() {
    let ships = [("K1", 0), ("K2", 80), ("K3", 200), ("F1", -50)];
    let ships = ships.map(|(id, east)| ship(id, "COOK", (east, 200), ""));
    let mut rig = Rig::geared(&[&[monarch()], &ships[..]].concat(), 1);
    let heard = shot(&mut rig, "BLOCK K1; ARC 600");
    has(&heard, "hit K1 on the back for 180");
    has(&heard, "hit K2 on the back for 180");
    assert_eq!((rig.shields("K3"), rig.shields("F1")), ([560; 4], [560; 4]));
}

/// Has K1, a MONARCH, launch both its missiles at the crew.
fn under_fire(first: &str) -> Rig {
    let mut rig = against("MONARCH", 1100, "course = 1800");
    rig.crew(first);
    rig.stage("AS K1 MLOCK F0; AS K1 MLOAD").tick(7);
    rig.stage("AS K1 MFIRE");
    rig
}

#[test]
fn one_wide_beam_on_defence_stops_a_whole_salvo() {
    let mut rig = under_fire("ARC 600 FP; DEFEND ON FP; CHARGE FP");
    assert_eq!(rig.wait(12).matches("FP shot down a missile").count(), 2);
    assert_eq!(rig.shields("F0"), [300; 4]);
}

#[test]
fn a_decoy_works_only_if_it_is_laid_in_time() {
    for (wait, is_hit) in [(1, true), (6, false)] {
        let mut rig = under_fire("WHO");
        has(&rig.wait(wait), "2 missiles inbound for 1000");
        has(&rig.crew("LAY DECOY"), "DECOY laid, 4 left.");
        rig.tick(8);
        assert_eq!(rig.ship("F0").casualties() > 0, is_hit, "after {wait}");
    }
}

#[test]
fn zz_finds_a_cloaked_ship_in_four_tries_and_says_nothing_of_it_before() {
    let mut rig = against("MOTH", 2000, "speed = 10\ncourse = 900");
    rig.stage("AS K1 CLOAK ON ALL").tick(2);
    has(&rig.crew("RECON"), "Nothing is on the sensors");
    assert!(tune_in(&mut rig) <= 4);
    has(&rig.crew("RECON"), "K1");
    let heard = rig.wait(120);
    has(&heard, "hidden near heading");
    lacks(
        &heard
            .replace("Contact lost: K1", "")
            .replace("K1 has changed", "")
            .replace("updated: K1", "")
            .replace("K1 LOCKED", "")
            .replace("contact: K1", ""),
        "K1",
    );
}

#[test]
fn tracking_punishes_a_ship_that_is_not_crossing() {
    for (helm, damage) in [
        ("SPEED 0", 120),
        ("SPEED 20", 120),
        ("COURSE 900; SPEED 20", 60),
    ] {
        let mut rig = against("BAILIFF", 400, "course = 1800");
        rig.stage("AS K1 BLOCK F0; AS K1 CHARGE").crew(helm);
        rig.tick(9);
        rig.stage("DMOVE K1 F0 0 300; AS K1 BFIRE LC");
        let heard = rig.wait(1);
        let dealt: u32 = heard
            .split("beam for ")
            .nth(1)
            .unwrap()
            .split(';')
            .next()
            .unwrap()
            .parse()
            .unwrap();
        assert!(dealt.abs_diff(damage) <= 3, "{helm}: {heard}");
    }
}

#[test]
fn a_braced_face_takes_less_and_the_others_more() {
    for (face, damage) in [("FRONT", 195), ("LEFT", 405), ("OFF", 300)] {
        let mut rig = against("MONARCH", 200, "course = 1800");
        rig.stage("AS K1 BLOCK F0; AS K1 CHARGE")
            .crew(&format!("BRACE {face}"));
        rig.tick(7);
        has(
            &rig.stage("AS K1 BFIRE FP").wait(1),
            &format!("for {damage};"),
        );
    }
}

#[test]
fn overdrive_makes_heat_and_burns_out_a_function_that_is_too_hot() {
    let mut rig = against("BAILIFF", 200, "");
    has(&shot(&mut rig, "BLOCK K1; BOOST FP"), "for 1200;");
    has(&rig.crew("BOOST COMMS"), "Choose from: HELM PH1");
    has(
        &rig.crew("BOOST PH1; WHO; BOOST PH1; WHO"),
        "PH1 has burnt out",
    );
    has(&rig.crew("REPAIR F0 PH1"), "A spare is fitted");
}

#[test]
fn a_cipher_names_our_weak_point_and_a_wrong_reading_stalls_the_computer() {
    let mut rig = against("BAILIFF", 2000, "");
    rig.stage("AS K1 ANALYSE GEN F0; AS K1 STUDY F0");
    let heard = rig.wait(6);
    let cipher = heard
        .split("AIM AT ")
        .nth(1)
        .unwrap()
        .split('"')
        .next()
        .unwrap();
    let back = |by: u8| {
        String::from_iter(cipher.bytes().map(|b| if b.is_ascii_digit() { b } else { b'A' + (b - b'A' + 26 - by) % 26 } as char))
    };
    let name = (1..=3)
        .map(back)
        .find(|name| rig.ship("F0").class.function_named(name).is_some())
        .unwrap();
    has(&(rig.crew("DECODE HULL") + &rig.wait(3)), "stalled");
    has(&rig.crew(&format!("DECODE {name}")), "busy");
    rig.tick(10);
    has(
        &(rig.crew(&format!("DECODE {name}")) + &rig.wait(3)),
        "Our weak point is covered.",
    );
}

#[test]
fn a_call_for_help_brings_a_reserve_unless_it_is_jammed() {
    for (line, comes) in [("JAM K1", false), ("WHO", true)] {
        let reserve = ship("K2", "JACKAL", (0, 90_000), "reserve = true");
        let mut rig = Rig::geared(
            &[
                monarch(),
                ship("K1", "BAILIFF", (0, 3000), "captain = 3"),
                reserve,
            ],
            1,
        );
        has(
            &rig.stage("DAMAGE K1 HULL 1000").wait(2),
            "K1 is calling for help! JAM K1",
        );
        rig.crew(line);
        rig.tick(8);
        assert_eq!(
            (rig.ship("K2").active, rig.distance("K1", "K2") < 3500),
            (comes, comes)
        );
    }
}

#[test]
fn a_wavering_captain_surrenders_but_not_after_a_demand_that_came_too_soon() {
    let captain = "captain = 11\n[[captain]]\nnumber = 11\ntitle = 'x'\nbravery = [80, 80]\nfanaticism = [0, 0]";
    for (is_early, more, yields) in [
        (false, "", true),
        (true, "", false),
        (false, "steadfast = true\n", false),
    ] {
        let mut rig = against("BAILIFF", 6000, &format!("{more}{captain}"));
        if is_early {
            has(&rig.crew("DEMAND K1"), "laughs at our demand");
        }
        assert_eq!(
            rig.stage("DAMAGE K1 HULL 3100")
                .wait(1)
                .contains("wavering"),
            yields
        );
        rig.crew("DEMAND K1");
        let universe = rig.game.universe();
        let relation = universe.relation(
            universe.ship_named("F0").unwrap(),
            universe.ship_named("K1").unwrap(),
        );
        assert_eq!(relation == Relation::Friend, yields);
    }
}

#[test]
fn automatic_officers_run_an_objectives_errands() {
    let objective =
        "[[objective]]\nname = 'lift'\ntext = 'Lift them.'\nwhen.carrying.passengers = 10
        auto = ['SEND N1 HELLO', 'TRANSPORT PASSENGERS 5 FROM N1 CABIN']";
    let mut rig = Rig::geared(
        &[
            monarch(),
            ship("N1", "SKIFF", (0, 200), "passengers = 15"),
            objective.to_owned(),
        ],
        1,
    );
    lacks(&rig.wait(5), "Objective done");
    rig.stage("GIVE ENG AUTO; GIVE COMMS AUTO").tick(10);
    let heard = rig.heard(CREW);
    has(&heard, "Objective done");
    assert_eq!(
        (
            heard.matches("SEND N1 HELLO").count(),
            rig.function("N1", "CABIN").passengers
        ),
        (1, 5)
    );
}

#[test]
fn an_automatic_gunner_aims_only_at_what_sci_and_comp_have_found() {
    for (seats, aims) in [
        ("GIVE COMP AUTO", false),
        ("GIVE SCI AUTO", false),
        ("GIVE SCI AUTO; GIVE COMP AUTO", true),
    ] {
        let mut rig = against("CREDITOR", 1500, "");
        rig.stage(&format!("CONDITION RED; GIVE BEAM AUTO; {seats}"))
            .tick(20);
        assert_eq!(rig.ship("F0").beams[0].aim.is_some(), aims, "{seats}");
    }
}

#[test]
fn bulkheads_keep_one_volley_from_skipping_a_story() {
    let mut rig = against("MOTH", 200, "");
    let whole = rig.ship("K1").hull_before_fail();
    rig.crew("BLOCK K1; CHARGE");
    rig.tick(6);
    rig.crew("BOOST FP; BFIRE");
    assert_eq!(
        whole - rig.ship("K1").hull_before_fail(),
        (whole * 19).div_ceil(100)
    );
}

#[test]
fn our_own_call_brings_help_unless_an_enemy_jams_it() {
    for (class, reply) in [("BAILIFF", "Help is coming"), ("VESPER", "has been jammed")] {
        let reserve = ship("F1", "TERRIER", (0, -90_000), "reserve = true");
        let mut rig = Rig::geared(
            &[
                monarch(),
                ship("K1", class, (0, 6000), "captain = 3"),
                reserve,
            ],
            1,
        );
        has(&(rig.crew("MAYDAY") + &rig.wait(8)), reply);
    }
    has(&Rig::manual().crew("MAYDAY"), "Nobody is near enough");
}
