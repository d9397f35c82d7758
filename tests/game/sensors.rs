//! What the sensors see, and what the crew may know.

use crate::game::rig::{Rig, has, lacks, monarch, ship};

fn raider(north: i32, more: &str) -> Rig {
    Rig::with(&[monarch(), ship("K1", "COOK", (0, north), more)])
}

#[test]
fn a_sensor_sees_to_its_range_and_damage_shortens_that() {
    has(&raider(9500, "").crew("RECON"), "K1 0 9500");
    lacks(&raider(9501, "").crew("RECON"), "K1");
    let mut rig = raider(9000, "");
    rig.stage("DAMAGE F0 SENS0 20");
    has(&rig.crew("RECON"), "Nothing is on the sensors.");
    has(
        &rig.crew("REPORT SENSOR"),
        "0 SR ON 40 300 8444 0-100 88% SENS0",
    );
}

#[test]
fn a_sensor_sees_only_ships_in_its_speed_band() {
    for (speed, seen) in [(9, true), (10, false)] {
        let mut rig = raider(1000, &format!("speed = {speed}"));
        rig.crew("SENSOR OFF 0; SENSOR OFF se");
        assert_eq!(rig.crew("RECON").contains("K1"), seen);
    }
}

#[test]
fn an_echo_must_reach_the_sensitivity() {
    for (echo, seen) in [(40, true), (39, false)] {
        let class = format!("[[class]]\nname = 'COOK'\nlike = 'COOK'\ncross_section.SR = {echo}\n");
        let mut rig = Rig::with(&[class, monarch(), ship("K1", "COOK", (0, 7000), "")]);
        assert_eq!(rig.crew("RECON").contains("K1"), seen);
    }
}

#[test]
fn a_blob_serves_beams_and_scan_but_not_missiles_or_analyse() {
    let mut rig = raider(5000, "");
    rig.crew("SENSOR OFF SR");
    has(&rig.crew("BLOCK K1 FP"), "FP locked on K1.");
    has(&rig.crew("SCAN GEN K1"), "End scan K1");
    has(&rig.crew("MLOCK K1 PT1"), "? K1 is only a blob");
    has(&rig.crew("ANALYSE GEN K1"), "? K1 is only a blob");
}

#[test]
fn locks_drop_with_contact_and_things_keeps_the_last_known_position() {
    let mut rig = raider(9400, "speed = 40");
    let heard = rig.crew("BLOCK K1 FP; MLOCK K1 PT1") + &rig.wait(20);
    for notice in [
        "Lock on K1 lost: FP.",
        "Lock on K1 lost: PT1.",
        "Contact lost: K1.",
    ] {
        has(&heard, notice);
    }
    has(&rig.crew("THINGS"), "K1 0 9480 500000.509480");
    has(&rig.crew("DIRECT K1"), "Distance 9480");
    has(&rig.crew("SCAN GEN K1"), "? K1 is not on our sensors.");
}

#[test]
fn friends_feed_things_and_scans_but_not_recon() {
    let far = [
        ship("F1", "COOK", (0, 20000), ""),
        ship("K1", "COOK", (0, 21000), "speed = 10"),
    ];
    let mut rig = Rig::with(&[&[monarch()], &far[..]].concat());
    has(&rig.wait(1), "* Position updated: K1 500000.521010");
    lacks(&rig.wait(14), "Position updated");
    has(&rig.crew("RECON"), "Nothing is on the sensors.");
    has(&rig.crew("THINGS"), "K1 0 21160");
    has(&rig.crew("ANALYSE GEN K1 F1"), "Speed 10 End scan K1");
    rig.stage("DAMAGE F1 COMMS 80").wait(50);
    has(&rig.crew("THINGS"), "K1 0 21180");
    has(
        &rig.crew("SCAN GEN K1 F1"),
        "? F1 is not a friend that we are in touch with.",
    );
}

#[test]
fn a_class_can_hide_from_one_kind_of_scan() {
    let class = "[[class]]\nname = 'SHY'\nlike = 'WRAITH'\nscannable = false\n".to_owned();
    let mut rig = Rig::with(&[class, monarch(), ship("K1", "SHY", (0, 500), "")]);
    has(
        &rig.crew("SCAN FUNC K1"),
        "? SCAN can make nothing of K1. Try ANALYSE.",
    );
    let analysis = rig.crew("ANALYSE FUNC K1");
    has(&analysis, "PYRE 100%");
    lacks(&analysis, "VEIL");
}

#[test]
fn recon_stops_at_thirty_and_things_goes_on_by_pages() {
    let crowd = (1..=40).map(|n| ship(&format!("K{n}"), "JACKAL", (n * 10, 500), ""));
    let mut rig = Rig::with(&[monarch()].into_iter().chain(crowd).collect::<Vec<_>>());
    assert_eq!(rig.crew("RECON").matches('K').count(), 30);
    has(&rig.crew("THINGS"), "Tagged More: THINGS K10");
    has(
        &rig.crew("FROM K1 K39"),
        "Tagged K39 900 380 500390.500500 Tagged K40",
    );
}

#[test]
fn a_destroyed_ship_leaves_the_lists_but_a_planet_stays() {
    let mut rig = Rig::with(&[
        monarch(),
        ship("K1", "JACKAL", (0, 500), ""),
        ship("N1", "WORLD", (500, 0), ""),
    ]);
    rig.stage("DAMAGE K1 HULL 300; DAMAGE K1 WARP 80; DAMAGE K1 GUN 60; DAMAGE K1 TUBE 60");
    rig.stage("DAMAGE K1 IMPULSE 60; DAMAGE K1 HELM 50; DAMAGE N1 CITY 5000");
    assert!(rig.ship("K1").destroyed && rig.ship("N1").destroyed);
    for report in ["RECON", "THINGS"] {
        lacks(&rig.crew(report), "K1");
        has(&rig.crew(report), "N1 900 500");
    }
}

#[test]
fn untag_shows_in_things() {
    let mut rig = Rig::manual();
    has(&rig.crew("UNTAG K1; THINGS"), "503500.205500 K2");
    has(&rig.crew("TAG K1; THINGS"), "503500.205500 Tagged K2");
}
