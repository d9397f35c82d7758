//! The specification's Scans and Radio.

use bridgecrew::games::arena::rules::RADIO_QUEUE;
use bridgecrew::games::arena::{Direction, Position, Radio, Report, Scan, ShipNumber, Vector};

use crate::arena::rig::Rig;

#[test]
fn the_short_scan_is_free_and_reaches_1000_units() {
    let mut rig = Rig::new(&[(0, 0), (600, 800), (0, -1001), (-10, 20)]);
    let reply = rig.send(1, "NULL");
    assert!(
        reply.ends_with("FUEL 100000 HP 300 SHIELD 0 NEAR 2 -10 20 600 800"),
        "{reply}"
    );
}

#[test]
fn each_ship_sees_others_in_its_own_coordinates() {
    let mut rig = Rig::new(&[(5000, 5000), (5300, 4900)]);
    rig.check(1, "THRUST 270 50", "NEAR 1 300 -100");
    rig.check(2, "NULL", "NEAR 1 -250 100");
}

#[test]
fn the_short_scan_does_not_identify_ships() {
    let seen = |a, b| Rig::new(&[(0, 0), a, b]).send(1, "NULL");
    assert_eq!(seen((0, 500), (500, 0)), seen((500, 0), (0, 500)));
}

#[test]
fn the_long_scan_costs_10_and_points_to_the_nearest_beyond_the_short() {
    let mut rig = Rig::new(&[(0, 0), (0, 1000), (9000, 0), (-3000, -4000)]);
    rig.check(
        1,
        "SCAN",
        "FUEL 99990 HP 300 SHIELD 0 NEAR 1 0 1000 SCAN 216.9 CLOSE",
    );
    assert!(!rig.send(1, "NULL").contains("SCAN"));
}

#[test]
fn the_long_scan_tells_whether_its_object_is_beyond_15000() {
    for (y, result) in [
        (1001, "0.0 CLOSE"),
        (15_000, "0.0 CLOSE"),
        (-15_001, "180.0 FAR"),
    ] {
        Rig::new(&[(0, 0), (0, y)]).check(1, "SCAN", &format!("SCAN {result}"));
    }
}

#[test]
fn scans_see_over_the_edge_of_the_universe() {
    let mut rig = Rig::new(&[(32_700, 0), (-32_700, 0), (-30_000, 0)]);
    rig.check(1, "SCAN", "NEAR 1 136 0 SCAN 90.0 CLOSE");
}

#[test]
fn radio_is_free_and_comes_one_message_at_a_time_in_order() {
    let mut rig = Rig::new(&[(0, 0), (20_000, 0), (0, 20_000)]);
    rig.check(1, "RADIO 2 Truce,  friend?", "FUEL 100000");
    rig.send(3, "radio 2 No");
    assert!(rig.send(2, "SCAN").ends_with("FAR RADIO 1 Truce   friend?"));
    assert!(rig.send(2, "NULL").ends_with("NEAR 0 RADIO 3 No"));
    for ship in 1..=3 {
        assert!(rig.send(ship, "NULL").ends_with("NEAR 0"));
    }
}

#[test]
fn a_message_to_no_ship_gets_the_same_reply_as_any() {
    let sent = |to| Rig::new(&[(0, 0), (9000, 0)]).send(1, &format!("RADIO {to} hello"));
    assert_eq!(sent(2), sent(77));
}

#[test]
fn one_senders_flood_does_not_crowd_out_anothers_message() {
    let mut rig = Rig::new(&[(0, 0); 3]);
    for _ in 0..RADIO_QUEUE + 5 {
        rig.send(1, "RADIO 2 spam");
    }
    rig.send(3, "RADIO 2 news");
    assert_eq!(rig.ship(2).inbox.len(), RADIO_QUEUE + 1);
    assert_eq!(rig.ship(2).inbox[RADIO_QUEUE].text, "news");
}

#[test]
fn a_message_is_cut_to_80_characters_once_it_is_ascii() {
    let mut rig = Rig::new(&[(0, 0); 2]);
    rig.send(1, &format!("RADIO 2   {}", "\u{df}".repeat(100)));
    rig.check(2, "NULL", &format!("RADIO 1 {}", "s".repeat(80)));
}

#[test]
fn whatever_it_is_sent_a_ship_at_9600_baud_has_200_ms_of_its_round_to_think() {
    let mut rig = Rig::new(&[(0, 0); 2]);
    rig.send(1, &format!("RADIO 2 {}", "x".repeat(232)));
    let (x, y, ship) = (i16::MIN, i16::MIN, ShipNumber(u16::MAX));
    let message = rig.ship(2).inbox.pop_front().unwrap();
    let longest = Report {
        ship,
        at: Position { x, y },
        velocity: Vector { x: -1414, y: -1414 },
        fuel: 100_000,
        hit_points: 300,
        shield: 100,
        near: vec![Position { x, y }; 4],
        scan: Some(Scan::Close(Direction::from_degrees(359.9))),
        radio: Some(Radio {
            from: ship,
            ..message
        }),
    };
    let exchange = format!("{longest}\r\nBOMB 359.9 500 200\r\n");
    assert!(exchange.len() * 1000 / 960 <= 500 - 200, "{exchange}");
}
