//! Two crews on one host keep their seats, knowledge and secrets apart.

use bridgecrew::contract::scene::Phase;
use bridgecrew::contract::{Game, SeatId};

use crate::game::rig::{CREW, Rig, has, lacks, monarch, ship};

const RIVAL: SeatId = SeatId::Port(1);

fn opposed(north: i32) -> Rig {
    let secrets = "[second_crew]\nship = 'K0'
        [[record]]\nnumber = 0\nship = 'F0'\ntitle = 'Ours'\ntext = 'Go north.'
        [[record]]\nnumber = 0\nship = 'K0'\ntitle = 'Theirs'\ntext = 'Go south.'\n";
    Rig::with(&[
        secrets.to_owned(),
        monarch(),
        ship("K0", "JACKAL", (0, north), ""),
    ])
}

#[test]
fn each_crew_has_its_own_ship_records_log_and_console() {
    let mut rig = opposed(50_000);
    rig.at(RIVAL, "SPEED 10; SCALE 77; LOG our plan; CONDITION RED");
    assert_eq!(rig.heard(CREW), "");
    assert_eq!((rig.ship("F0").speed, rig.ship("K0").speed), (0, 10));
    has(&rig.crew("GET 0"), "Go north.");
    has(
        &rig.at(RIVAL, "GET 0; LOG"),
        "Go south. 0.000 port 1: our plan",
    );
    has(&rig.crew("LOG"), "The log is empty.");
    lacks(&rig.crew("THINGS"), "K0");
    let scenes = rig.game.consoles();
    assert_eq!((scenes[0].view.scale, scenes[1].view.scale), (2000, 77));
    assert!(scenes.iter().all(|scene| scene.objects.len() == 1));
}

#[test]
fn give_and_port_reset_stay_within_a_crew() {
    let mut rig = opposed(50_000);
    has(&rig.crew("GIVE HELM 3"), "? Port 3 is the other crew's.");
    has(&rig.crew("PORT 1 RESET"), "? Port 1 is the other crew's.");
    rig.crew("GIVE HELM 2");
    has(&rig.at(RIVAL, "WHO"), "HELM");
}

#[test]
fn crews_can_talk_and_one_wins_when_the_other_dies() {
    let mut rig = opposed(300);
    rig.crew("SEND K0 STATUS");
    has(&rig.at(RIVAL, "READ 1"), "from F0, stardate 0.000 STATUS");
    rig.stage("BLOCK K0 ALL; CHARGE ALL").wait(6);
    has(&rig.crew("BFIRE ALL"), "MISSION WON.");
    has(&rig.heard(RIVAL), "MISSION LOST.");
    assert!(matches!(
        rig.game.consoles()[1].phase,
        Phase::Over { won: false, .. }
    ));
}

#[test]
fn seat_finds_ports_for_a_crew_that_has_none() {
    let mut rig = opposed(50_000);
    rig.stage("GIVE HELM 1; GIVE BEAM 3; SEAT");
    has(&rig.at(RIVAL, "GET 0; WHO"), "Go south. port 1 HELM DC");
    has(
        &rig.at(SeatId::Port(2), "GET 0; WHO"),
        "Go north. port 2 BEAM MISS",
    );
}

/// The second crew has left K0 for K1, far from the first.
fn after_boarding(before: &str) -> Rig {
    let mut rig = opposed(50_000);
    rig.stage("REVEAL K0; SPAWN COOK K1 RAIDERS 501000.550000 0");
    rig.at(RIVAL, before);
    rig.stage("AS K0 BOARD K1");
    rig
}

#[test]
fn the_ship_that_a_crew_leaves_does_not_obey_the_other_crew() {
    let mut rig = after_boarding("WHO");
    has(&rig.crew("ORDER K0 LOWER"), "? K0 is not in our command.");
    has(
        &rig.crew("SEND K0 STATUS; READ 1"),
        "We do not answer to you.",
    );
    has(&rig.at(RIVAL, "ORDER K0 WAIT"), "K0 acknowledges");
}

#[test]
fn a_reply_follows_a_crew_that_has_changed_ships() {
    let mut rig = after_boarding("SEND K1 Where shall we hide");
    rig.stage("REPLY 1 Behind the moon");
    lacks(&rig.crew("QUEUE"), "Behind the moon");
    has(&rig.at(RIVAL, "QUEUE"), "Behind the moon");
}

#[test]
fn a_crew_is_not_told_when_the_other_crews_ships_obey() {
    let mut rig = Rig::with(&[
        "[second_crew]\nship = 'K0'\n".to_owned(),
        monarch(),
        ship("K0", "JACKAL", (0, 50_000), ""),
        ship("F1", "COOK", (0, 500), "known = true\nobeys = 'alert'"),
    ]);
    has(
        &rig.at(RIVAL, "ORDER F1 WAIT"),
        "? F1 is not in our command.",
    );
}

#[test]
fn the_host_is_told_which_seats_may_see_each_crews_lamps() {
    let crews = opposed(50_000).game.crews();
    let seen_by = |seat| Vec::from_iter(crews.iter().map(|crew| crew.seats.contains(&seat)));
    assert_eq!([CREW, RIVAL].map(seen_by), [[true, false], [false, true]]);
    assert!(crews.iter().all(|crew| crew.has_rivals));
    assert!(!Rig::manual().game.crews()[0].has_rivals);
}
