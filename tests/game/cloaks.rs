//! The eight properties that the manual lists for cloaking devices.

use bridgecrew::starship::sim::Readiness;

use crate::game::rig::{Rig, has, monarch, ship};

/// A MONARCH with an SR cloak and these further keys, armed and locked on a raider that has only
/// an SR sensor of sensitivity 40.
fn cloaked(keys: &str) -> Rig {
    let class = format!(
        "[[class]]\nname = 'MONARCH'\nlike = 'MONARCH'\ncloaks = [{{ band = 'SR', function = 'OTHER', {keys} }}]\n"
    );
    let mut rig = Rig::with(&[class, monarch(), ship("K1", "JACKAL", (0, 900), "")]);
    rig.stage("BLOCK K1 FP; CHARGE FP; MLOCK K1 PT1; MLOAD PT1")
        .wait(6);
    has(&rig.crew("CLOAK ON SR"), "Cloak SR ON.");
    rig
}

fn seen(rig: &Rig) -> bool {
    !rig.ship("K1").contacts.is_empty()
}

#[test]
fn a_cloak_may_or_may_not_allow_beams() {
    has(
        &cloaked("strength = 40").crew("BFIRE FP"),
        "? FP cannot fire while cloaked. STRAT must first: CLOAK OFF SR",
    );
    has(
        &cloaked("strength = 40, allows_beams = true").crew("BFIRE FP"),
        "FP hit K1",
    );
}

#[test]
fn a_cloak_may_or_may_not_allow_missiles() {
    has(
        &cloaked("strength = 40").crew("MFIRE PT1"),
        "? PT1 cannot fire while cloaked.",
    );
    has(
        &cloaked("strength = 40, allows_missiles = true").crew("MFIRE PT1"),
        "Firing PT1.",
    );
}

#[test]
fn a_cloak_may_need_turns_before_it_goes_on_again() {
    let mut rig = cloaked("strength = 40, delay = 3");
    has(
        &rig.crew("CLOAK OFF ALL; CLOAK ON ALL"),
        "? The SR cloak cannot go on again for 2 turns.",
    );
    rig.wait(1);
    has(&rig.crew("CLOAK ON ALL"), "Cloak SR ON.");
}

#[test]
fn decloaking_may_unload_beams_or_missiles() {
    for (keys, expected) in [
        ("", (Readiness::Ready, Readiness::Ready)),
        (
            ", unloads_beams = true",
            (Readiness::Empty, Readiness::Ready),
        ),
        (
            ", unloads_missiles = true",
            (Readiness::Ready, Readiness::Empty),
        ),
    ] {
        let mut rig = cloaked(&format!("strength = 40{keys}"));
        rig.crew("CLOAK OFF SR");
        let ship = rig.ship("F0");
        assert_eq!((ship.beams[1].readiness, ship.tubes[0].readiness), expected);
    }
}

#[test]
fn a_cloak_may_need_energy_and_drops_without_it() {
    let mut rig = cloaked("strength = 40, cost = 2500");
    assert!(!seen(&rig));
    has(&rig.wait(5), "The SR cloak has dropped: it needs 2500 EU");
    assert!(seen(&rig));
}

#[test]
fn a_weak_cloak_does_not_hide_from_a_sensitive_sensor() {
    assert!(seen(&cloaked("strength = 29")));
    assert!(!seen(&cloaked("strength = 30")));
}

#[test]
fn a_damaged_cloak_degrades_by_degrees() {
    let mut rig = cloaked("strength = 40");
    has(&rig.gm("DAMAGE F0 OTHER 20; REPORT CROSS"), "SR 37");
    assert!(!seen(&rig));
    has(
        &rig.gm("DAMAGE F0 OTHER 20; REPORT CLOAK"),
        "SR ON 24 0 0 0 60% OTHER none none",
    );
    assert!(seen(&rig));
}

#[test]
fn the_gm_can_make_speed_or_chance_betray_a_cloak() {
    let mut rig = cloaked("strength = 30");
    rig.stage("SETP DIST SPEED 20").crew("SPEED 21");
    assert!(seen(&rig));
    rig.crew("SPEED 0");
    assert!(!seen(&rig));
    rig.stage("SETP CLOAK RAND 2").until(20, seen);
}

#[test]
fn a_ship_without_cloaks_says_so() {
    has(
        &Rig::manual().crew("CLOAK ON ALL"),
        "? This ship has no cloaking device.",
    );
}
