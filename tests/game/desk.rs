//! The Game Master's desk.

use std::fs;

use bridgecrew::contract::{
    Game, Input, PortKind, PortState, PortStatus, SeatId, SeatPlan, Station,
};

use crate::game::rig::{CREW, Rig, has, lacks, monarch, ship};

const GM: SeatId = SeatId::CONSOLE;

fn port_is(rig: &mut Rig, seat: SeatId, state: PortState) {
    let [device, settings, label] = [""; 3].map(str::to_owned);
    rig.feed(Input::Ports(vec![PortStatus {
        seat,
        kind: PortKind::Serial,
        device,
        settings,
        label,
        state,
        silent_for: None,
        chain: None,
    }]));
}

fn drop_port(rig: &mut Rig, seat: SeatId) {
    port_is(rig, seat, PortState::Open);
    port_is(rig, seat, PortState::Down("gone".to_owned()));
}

#[test]
fn no_gm_command_works_or_shows_at_a_players_terminal() {
    let mut rig = Rig::manual();
    let help = rig.gm("HELP");
    let listed = help
        .split("\nGM ")
        .nth(1)
        .unwrap()
        .split("HELP with")
        .next()
        .unwrap();
    assert!(listed.split_whitespace().count() > 35);
    let own = rig.crew("HELP");
    for name in listed.split_whitespace() {
        assert!(rig.crew(name).starts_with("? "), "{name}");
        lacks(&rig.crew(&format!("HELP {name}")), "Example");
        assert!(
            name == "COMP" || !own.split_whitespace().any(|word| word == name),
            "{name}"
        );
    }
}

#[test]
fn step_plays_so_many_turns_and_freezes() {
    let mut rig = Rig::manual();
    has(&rig.gm("STEP 5"), "5 turns played. The game is frozen");
    rig.stage("STEP").wait(3);
    assert_eq!(rig.turns(), 6);
}

#[test]
fn skip_stops_for_a_contact_an_arrival_an_event_and_a_message() {
    let event = "[[event]]\nname = 'late'\nwhen.turn = 900\ndo = ['FLAG LATE ON']\n".to_owned();
    let mut rig = Rig::with(&[
        event,
        monarch(),
        ship("N1", "DRAY", (0, 30_000), ""),
        ship("F1", "COOK", (0, -20_000), ""),
    ]);
    has(
        &rig.gm("SPEED 50; SKIP"),
        "410 turns played. New contact: N1. The clock is running.",
    );
    lacks(&rig.heard(CREW), "Position updated");
    has(
        &rig.gm("SKIP"),
        "150 turns played. The crew has come near something.",
    );
    rig.stage("SPEED 0; SKIP");
    assert_eq!(rig.turns(), 900);
    rig.stage("ORDER F1 GOTO 500000.470000; SKIP");
    has(&rig.heard(CREW), "Message 1 from F1");
    has(&rig.gm("SKIP 7"), "7 turns played.");
}

#[test]
fn ctrl_c_stops_a_skip() {
    let mut rig = Rig::manual();
    rig.game.handle(Input::Line(GM, "SKIP".to_owned()));
    rig.feed(Input::Interrupt(GM));
    has(&rig.heard(GM), "0 turns played. Interrupted.");
}

#[test]
fn the_gm_sees_the_truth() {
    let mut rig = Rig::manual();
    rig.stage("SPAWN WRAITH R1 REGENCY 497000.201000; SPAWN BASTION S1 FLEET 494000.192000; DEACTIVATE K3");
    rig.stage("SETV K1 LEFT 300; DAMAGE K1 WARP 40; ORDER K2 ATTACK F0; STEP 3");
    let commands = [
        "COMBAT",
        "COMBAT K2 K1",
        "MAP",
        "INSPECT R1",
        "INSPECT K1",
        "CREW K1",
        "ENERGY K1",
        "WHY K2",
        "RELATION",
        "CLAIM",
        "SETP",
    ];
    insta::assert_snapshot!(
        commands
            .map(|command| format!("GM> {command}\n{}", rig.gm(command)))
            .concat()
    );
}

#[test]
fn watch_copies_a_ports_lines_and_answers() {
    let mut rig = Rig::manual();
    rig.stage("WATCH 0").crew("SPEED 5");
    assert_eq!(rig.heard(GM), "0> SPEED 5\n0| Speed 5.\n");
    rig.stage("WATCH OFF").crew("SPEED 6");
    assert_eq!(rig.heard(GM), "");
}

#[test]
fn a_spawned_ship_fights_and_an_inactive_one_waits_unseen() {
    let mut rig = Rig::manual();
    has(&rig.gm("SPAWN COOK K1 RAIDERS F0"), "? K1 is taken.");
    has(&rig.gm("SPAWN JAKAL K4 RAIDERS F0"), "Did you mean JACKAL?");
    rig.stage("SPAWN JACKAL K4 RAIDERS 500500.198000 2; DEACTIVATE K4")
        .wait(20);
    lacks(&rig.crew("RECON"), "K4");
    assert_eq!(rig.distance("F0", "K4"), 2500);
    rig.stage("ACTIVATE K4")
        .until(200, |rig| rig.shields("F1") != [560; 4]);
}

#[test]
fn the_gm_adjusts_people_and_supplies() {
    let mut rig = Rig::manual();
    rig.stage(
        "ADJUST CREW F0 WARP -5; ADJUST PASS F0 HULL 12; ADJUST CASUALTIES F0 WARP +5; DATE 3000.5",
    );
    has(&rig.crew("REPORT PEOPLE"), "WARP 60 0 0 5");
    has(
        &rig.gm("ADJUST CREW F0 WARP 99"),
        "? F0 WARP has room for 75 CREW.",
    );
    has(&rig.crew("MLOAD ALL;"), "3000.500");
    rig.stage("DAMAGE F0 WARP 100; DAMAGE F0 WARP -30; SETV F0 BACK 0");
    assert_eq!(rig.function("F0", "WARP").remain, 30);
    rig.stage("SUPPLY F0");
    assert_eq!(
        (
            rig.ship("F0").damage_remaining(),
            rig.shields("F0"),
            rig.ship("F0").tubes[0].ammo
        ),
        (2120, [300; 4], 30)
    );
}

#[test]
fn sides_and_zones_change_hands() {
    let mut rig = Rig::manual();
    rig.stage("SIDE K1 FLEET; CLAIM RAIDERS 1; CLAIM REGENCY XING 5000 the Veil");
    has(&rig.crew("ORDER K1 WAIT"), "K1 acknowledges");
    has(&rig.crew("ZONE SOL"), "belongs to RAIDERS");
    has(&rig.crew("ZONE XING"), "belongs to REGENCY (the Veil)");
    rig.stage("RELATION FLEET RAIDERS FRIEND; DMOVE K2 F0 0 500");
    has(&rig.crew("MLOCK K2 ALL"), "? K2 is a friend");
}

#[test]
fn the_gm_gives_any_officers_command_aboard_any_ship() {
    let mut rig = Rig::manual();
    rig.stage(
        "DMOVE K1 F0 1800 200; AS K1 BLOCK F0 ALL; AS K1 CHARGE FP; STEP 6; AS K1 BFIRE FP; STEP",
    );
    assert_eq!(rig.shields("F0")[2], 120);
    has(&rig.gm("AS K2 RECON"), "K3 0 1000");
    for refused in [
        "AS K1 GIVE HELM 1",
        "AS K1 LOG x",
        "AS K1 AS K2 RECON",
        "AS K1 QUIT",
    ] {
        has(&rig.gm(refused), "cannot be given aboard K1");
    }
}

#[test]
fn a_ship_with_no_players_needs_no_second_officer_to_self_destruct() {
    let mut rig = Rig::manual();
    has(&rig.gm("DESTRUCT ON"), "? That takes two officers");
    rig.stage("AS K1 DESTRUCT ON");
    assert!(rig.ship("K1").countdown.is_some());
}

#[test]
fn an_order_from_the_gm_tells_the_crew_nothing() {
    let mut rig = Rig::with(&[
        monarch(),
        ship("F1", "COOK", (0, 500), ""),
        ship("K1", "COOK", (0, 50_000), ""),
    ]);
    has(&rig.gm("ORDER F1 ATTACK K1"), "TO ATTACK K1");
    lacks(&rig.crew("THINGS; DETAIL F1"), "K1");
}

#[test]
fn players_messages_wait_in_the_inbox_once_each() {
    let mut rig = Rig::manual();
    rig.crew("SEND K1 Why are you here; SEND K1 why are you here; SEND F1 Any tea");
    assert_eq!(rig.heard(GM).matches("To answer").count(), 2);
    has(
        &rig.gm("INBOX"),
        "1 F0 to K1 (2 times): Why are you here 2 F0 to F1: Any tea",
    );
    rig.stage("REPLY 1 For the view; REPLY 2");
    has(
        &rig.crew("READ 1"),
        "from K1, stardate 2741.000 For the view",
    );
    has(&rig.gm("INBOX"), "The inbox is empty.");
}

#[test]
fn the_gm_makes_the_news_and_writes_and_unlocks_records() {
    let mut rig = Rig::manual();
    rig.stage("NEWS Peace is declared; COMP 3 UNLOCK; COMP 50 0 The treaty; COMP 50 2 Signed at Planck; COMP 50 KEYS peace");
    has(&rig.heard(CREW), "Record 3 has been unlocked.");
    has(
        &rig.crew("SEND K2 NEWS; READ 1; GET 3"),
        "Peace is declared Record 3: Sealed orders",
    );
    assert_eq!(
        rig.crew("FIND peace"),
        "Record 50: The treaty\n\nSigned at Planck\n"
    );
}

#[test]
fn repeated_alerts_collapse_into_one() {
    let mut rig = Rig::manual();
    for _ in 0..50 {
        rig.feed(Input::Trouble("The disk is full.".to_owned()));
    }
    rig.wait(20);
    assert_eq!(
        rig.heard(GM),
        "* The disk is full.\n* Repeated 49 more times: The disk is full.\n"
    );
}

#[test]
fn seat_deals_every_station_over_one_to_eleven_terminals() {
    let mut rig = Rig::manual();
    for port in 4..12 {
        rig.feed(Input::Seated(SeatId::Port(port), SeatPlan::default()));
    }
    for terminals in (1..=11).rev() {
        let dealt = rig.gm(&format!("SEAT {terminals}"));
        assert_eq!(dealt.lines().count(), terminals);
        lacks(&dealt, "no station");
        let held = dealt.split_whitespace().filter_map(Station::from_code);
        assert_eq!(held.count(), 11, "{dealt}");
    }
    drop_port(&mut rig, CREW);
    has(&rig.gm("SEAT"), "port 1: HELM port 2: BEAM");
}

#[test]
fn a_lent_desk_lasts_until_its_port_drops() {
    let (mut rig, lent) = (Rig::manual(), SeatId::Port(2));
    rig.stage("GMGM 2");
    has(&rig.at(lent, "WATCH 0; COMBAT"), "RAIDERS");
    drop_port(&mut rig, lent);
    has(&rig.at(lent, "COMBAT"), "? COMBAT is for the GM only.");
    rig.crew("VERS");
    assert_eq!(rig.heard(lent), "");
}

#[test]
fn a_setting_freezes_the_game_when_a_seated_port_is_lost() {
    let mut rig = Rig::manual();
    drop_port(&mut rig, CREW);
    rig.stage("SETP PORT LOSS ON");
    drop_port(&mut rig, SeatId::Port(3));
    has(&rig.gm(""), "The clock is running.");
    drop_port(&mut rig, CREW);
    has(
        &rig.heard(GM),
        "The game is frozen because port 0 was lost.",
    );
}

fn killed() -> Rig {
    let mut rig = Rig::with(&[
        monarch(),
        ship("F1", "COOK", (0, -20_000), ""),
        ship("K1", "MONARCH", (0, 900), "captain = 6\ncourse = 1800"),
    ]);
    rig.crew("ME Ann; LOG Holding fire; RECON; RECON");
    rig.until(200, |rig| rig.ship("F0").destroyed);
    rig
}

#[test]
fn a_dead_crew_is_told_what_killed_it_and_the_gm_how_to_go_on() {
    let mut rig = killed();
    has(
        &rig.heard(CREW),
        "MISSION LOST. F0 has been destroyed by K1's ",
    );
    let offer = rig.heard(GM);
    for way in [
        "F0 was destroyed by K1's",
        "REWIND 30",
        "EXHUME F0",
        "BOARD F1",
    ] {
        has(&offer, way);
    }
    has(&rig.gm("RESUME; STEP"), "? F0 is destroyed. First REWIND");
    for way in ["EXHUME F0", "BOARD F1"] {
        let mut rig = killed();
        rig.stage(&format!("{way}; RESUME"));
        has(&rig.crew("REPORT SHIP"), "Damaged Functions 0");
        assert_eq!(rig.game.outcome(), None);
    }
}

#[test]
fn the_debrief_reaches_the_terminals_the_console_and_a_file() {
    let mut rig = killed();
    let file = fs::read_to_string(rig.data.path().join("debriefs/debrief-0001.txt")).unwrap();
    for debrief in [rig.heard(CREW), file] {
        for part in [
            "DEBRIEF Test",
            "got through. Ship destroyed",
            "port 0 (Ann), 3 commands: RECON 2, LOG 1",
            "(Ann): Holding fire",
        ] {
            has(&debrief, part);
        }
    }
    has(&rig.console().debrief.join(" "), "Damage dealt 0 taken");
}
