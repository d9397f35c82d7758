//! What the GM sets up and skips over, and the GM's view of the truth.

use bridgecrew::contract::SeatId;
use bridgecrew::contract::scene::Effect;
use bridgecrew::store::Saveable;

use crate::game::rig::{CREW, Rig, has, lacks, monarch, ship};

#[test]
fn the_crew_is_not_told_of_a_ship_that_was_there_for_no_turn() {
    for between in [
        "INSPECT K9",
        "ORDER K9 ATTACK F0",
        "AS K9 BLOCK F0 ALL",
        "MAP",
        "DAMAGE K9 HULL 1",
    ] {
        let mut rig = Rig::with(&[monarch()]);
        rig.stage("FREEZE;SPAWN JACKAL K9 RAIDERS F0");
        rig.wait(3);
        rig.stage(between).stage("DMOVE K9 F0 900 20000;RESUME");
        lacks(&format!("{:?}", rig.game.clone().frame().crews), "K9");
        lacks(
            &(rig.heard(CREW) + &rig.wait(1) + &rig.crew("THINGS")),
            "K9",
        );
    }
}

#[test]
fn the_sensors_catch_up_at_an_officers_command_or_the_next_turn() {
    let mut rig = Rig::with(&[monarch()]);
    rig.stage("FREEZE;SPAWN JACKAL K8 RAIDERS 500000.500900 0");
    has(&rig.gm("INSPECT F0"), "Detects: K8");
    has(
        &rig.crew("RECON"),
        "New contact: K8 heading 0 distance 900. Id",
    );
    rig.stage("SPAWN JACKAL K9 RAIDERS 500900.500000 0;RESUME");
    has(&rig.wait(1), "New contact: K9");
}

#[test]
fn skip_never_passes_what_the_crew_is_flying_to_however_often_it_is_given() {
    // A ship ahead, one that will be missed widely, and a place.
    let liner = ship("N1", "HALCYON", (0, 20_000), "known = true");
    for orders in [
        "COURSE 0",
        "DIRECT N1;COURSE 80",
        "DIRECT 500000.515000;COURSE 0",
    ] {
        let mut rig = Rig::with(&[monarch(), liner.clone()]);
        rig.gm("FREEZE");
        rig.crew(&format!("{orders};SPEED 60"));
        let told = rig.gm(&["SKIP"; 6].join(";"));
        has(&told, "so nothing was skipped");
        let goal = if orders.contains("515000") {
            515_000.0
        } else {
            520_000.0
        };
        assert!(
            (goal - 1200.0..goal - 300.0).contains(&rig.ship("F0").position.y),
            "{orders}: {told}"
        );
    }
}

#[test]
fn skip_takes_the_rescue_past_its_base_and_stops_short_of_the_liner() {
    let mut rig = Rig::shipped("rescue");
    rig.crew("COURSE 86;SPEED 60");
    for _ in 0..4 {
        rig.gm("SKIP");
        rig.crew("DIRECT N1");
    }
    assert!((300..700).contains(&rig.distance("F0", "N1")));
    assert!(rig.ship("F0").position.y < rig.ship("N1").position.y);
}

#[test]
fn skip_is_not_stopped_by_an_escort_or_by_what_is_left_behind() {
    let escort = ship("F1", "MONARCH", (300, 200), "speed = 50");
    let mut rig = Rig::with(&[monarch(), escort, ship("S1", "BASTION", (0, -100), "")]);
    rig.crew("SPEED 50");
    has(&rig.gm("SKIP 40"), "40 turns played.");
}

#[test]
fn the_map_shows_hazards_and_ships_that_are_out_of_play() {
    let hazards = "[[obstruction]]\nat = '500000.500900'\nradius = 300\n\
                   [[mine]]\nat = '502000.500000'\nradius = 500\n\
                   [[buoy]]\nside = 'RAIDERS'\nat = '497500.500000'\nradius = 20\n";
    let (asleep, wreck) = (
        ship("K1", "JACKAL", (0, -1000), "active = false"),
        ship("K2", "JACKAL", (900, -1500), ""),
    );
    let mut rig = Rig::with(&[monarch(), asleep, wreck, hazards.to_owned()]);
    rig.gm("KILL K2");
    let map = rig.at(SeatId::CONSOLE, "MAP F0 2000");
    let grid: String = map.lines().filter(|line| line.starts_with('|')).collect();
    for mark in ["@F0", "zK1", "xK2", "###", "%%%", "!"] {
        assert!(grid.contains(mark), "no {mark} in\n{map}");
    }
}

#[test]
fn the_true_view_holds_every_blast_and_beam_that_a_crew_saw() {
    let mines = "[[mine]]\nat = '500000.500500'\ndamage = 10\n".to_owned();
    let mut rig = Rig::with(&[
        monarch(),
        ship("K1", "BAILIFF", (0, 2500), "captain = 1"),
        mines,
    ]);
    rig.crew("SPEED 40;CONDITION RED;GIVE BEAM AUTO;GIVE MISS AUTO");
    let mut radii = Vec::new();
    for _ in 0..80 {
        rig.wait(1);
        let frame = rig.game.clone().frame();
        for effect in &frame.crews[0].effects {
            assert!(frame.truth.effects.contains(effect), "{effect:?}");
            if let Effect::Blast { radius, .. } = effect {
                radii.push(*radius);
            }
        }
    }
    assert!(radii.contains(&150.0), "no mine burst among {radii:?}");
}
