//! What each station's panel shows, and what it must not.

use bridgecrew::contract::{Game, Input, SeatId, SeatPlan, Station};

use super::battle::{SEAT, battle, seated};
use crate::game::rig::{CREW, Rig, has, lacks, monarch, ship};

/// Every page of a seat's panel.
fn pages(game: &impl Game, seat: SeatId, columns: usize) -> String {
    let page = |number| {
        game.panel(seat, columns, number)
            .unwrap()
            .lines()
            .join("\n")
    };
    let rest = (1..).map(page).take_while(|next| *next != page(0));
    Vec::from_iter([page(0)].into_iter().chain(rest)).join("\n\n")
}

#[test]
fn each_station_in_mid_battle() {
    let mut game = battle(3);
    (0..12).for_each(|_| drop(game.handle(Input::Turn)));
    insta::assert_snapshot!(pages(&seated(&game, &Station::ALL), SEAT, 79));

    let shares = [
        (&Station::ALL[..2], 79),
        (&Station::ALL[..4], 79),
        (&Station::ALL[5..10], 79),
        (&Station::ALL[..3], 39),
    ];
    let first_page = |(stations, columns)| {
        seated(&game, stations)
            .panel(SEAT, columns, 0)
            .unwrap()
            .lines()
            .join("\n")
    };
    insta::assert_snapshot!("shared_seats", shares.map(first_page).join("\n\n"));
}

#[test]
fn a_ship_that_the_sensors_miss_changes_no_panel() {
    let [near, far] = [300, 900].map(|east| {
        let mut rig = Rig::geared(
            &[
                monarch(),
                ship("K1", "JACKAL", (0, 800), ""),
                ship("K2", "WRAITH", (east, 0), "active = false"),
            ],
            1,
        );
        rig.wait(2);
        pages(&rig.game, CREW, 79)
    });
    assert_eq!(near, far);
    has(&near, "K1");
    lacks(&near, "K2");
}

#[test]
fn a_scan_is_shown_as_it_was_taken() {
    let mut rig = Rig::with(&[monarch(), ship("K1", "JACKAL", (0, 300), "")]);
    let scan = |rig: &Rig| {
        let all = pages(&rig.game, CREW, 79);
        let rows = all
            .lines()
            .skip_while(|row| !row.contains("Scan of K1"))
            .skip(1)
            .take(5);
        rows.map(|row| row[40..].to_owned()).collect::<Vec<_>>()
    };
    assert!(scan(&rig).is_empty());
    rig.crew("SCAN GEN K1");
    let before = scan(&rig);
    rig.stage("CONDITION RED; BLOCK K1 FP; CHARGE FP");
    rig.wait(6);
    rig.crew("BFIRE FP");
    assert_eq!(scan(&rig), before);
    rig.crew("SCAN GEN K1");
    assert_ne!(scan(&rig), before);
}

#[test]
fn a_guest_and_a_seat_with_no_station_have_no_panel() {
    let mut rig = Rig::manual();
    let plan = SeatPlan {
        rejoin_code: Some("CODE".to_owned()),
        ..SeatPlan::default()
    };
    rig.feed(Input::Seated(SeatId::Port(9), plan));
    assert_eq!(
        [9, 1, 0].map(|port| rig.game.panel(SeatId::Port(port), 79, 0).is_some()),
        [false, false, true]
    );
}
