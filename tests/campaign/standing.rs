//! Orders that hold from turn to turn, cloaks, sweeps, spotters, warp wells and storms.

use crate::campaign::rig::{Rig, at, has, lacks, ours, planet, theirs};

#[test]
fn an_interceptor_heads_for_where_its_quarry_is_going_and_does_not_learn_where_that_was() {
    let mut rig = Rig::with(&[ours("MONARCH", &at(0, 0)), theirs("DRAY", &at(15, 0))]);
    has(&rig.us("INTERCEPT F0 K9"), "No K9 was seen last turn");
    rig.counter(&format!("WARP K0 7;MOVE K0 {}", at(15, 200)));
    has(&rig.order("INTERCEPT F0 K0").turns(1), "Battle at");

    let mut rig = Rig::with(&[ours("MONARCH", &at(0, 0)), theirs("DRAY", &at(15, 0))]);
    rig.counter(&format!("MOVE K0 {}", at(15, 400)))
        .order("WARP F0 3;INTERCEPT F0 K0")
        .turns(1);
    lacks(&rig.us("UNITS F0"), &at(15, 81));
    has(&rig.turns(1), "F0 is no longer chasing K0.");
}

#[test]
fn an_escort_joins_its_ward_and_keeps_with_it() {
    let mut rig = Rig::with(&[ours("DRAY", &at(0, 0)), ours("MONARCH", &at(0, 60))]);
    rig.order(&format!("WARP F0 5;MOVE F0 {};ESCORT F1 F0", at(200, 0)));
    has(&rig.us("ESCORT F0 F1"), "F1 is escorting one of them");
    rig.turns(3);
    let units = rig.us("UNITS");
    has(&units, &format!("F0 DRAY {}", at(75, 0)));
    has(&units, &format!("F1 MONARCH {}", at(75, 0)));
    has(&units, "escort F0");
}

#[test]
fn a_patrol_goes_round_until_it_is_stopped() {
    let mut rig = Rig::with(&[ours("MONARCH", &at(0, 0))]);
    rig.order(&format!("PATROL F0 {}", at(50, 0)));
    for east in [50, 0, 50, 0] {
        rig.turns(1);
        has(&rig.us("UNITS"), &format!("F0 MONARCH {}", at(east, 0)));
    }
    rig.order("STOP F0").turns(1);
    has(&rig.us("UNITS"), &format!("F0 MONARCH {}", at(0, 0)));
}

#[test]
fn a_tug_moves_its_tow_on_its_own_fuel() {
    let mut rig = Rig::with(&[ours("MONARCH JACKAL", &at(0, 0))]);
    rig.order(&format!("TOW F0 F1;MOVE F0 {}", at(81, 0)))
        .turns(1);
    has(
        &rig.us("UNITS"),
        &format!("F1 JACKAL {} 0% 4 300 towed by F0", at(81, 0)),
    );
    // 8100 * INT((1000 + 350) / 10) / 10000 is 109.
    has(&rig.us("UNITS F0"), "Holds 691 fuel");
    has(
        &rig.order(&format!("MOVE F1 {}", at(0, 0))).turns(1),
        "F0 does not have F1 in tow.",
    );
}

#[test]
fn a_cloaked_ship_passes_unseen_unless_a_sweep_finds_it() {
    let pass = |orders: &str| {
        let mut rig = Rig::with(&[ours("MONARCH", &at(0, 0)), theirs("SHADE", &at(-40, 0))]);
        rig.counter(&format!("CLOAK K0;MOVE K0 {}", at(40, 0)))
            .order(&format!("WATCH LINE {} {};{orders}", at(0, -20), at(0, 20)));
        rig.turns(1) + &rig.us("ENEMY")
    };
    lacks(&pass("STOP F0"), "K0");
    has(&pass("SWEEP F0"), "Battle at");
    has(
        &Rig::with(&[ours("MONARCH", "SOL")]).us("CLOAK F0"),
        "F0 cannot cloak",
    );
}

#[test]
fn a_cloaked_warship_shows_itself_at_the_colony_that_it_was_sent_to() {
    let mut rig = Rig::with(&[
        planet("MENKENT", "defences = 5"),
        ours("SHADE", "643000.440000"),
    ]);
    rig.order("CLOAK F0;MOVE F0 MENKENT").turns(1);
    lacks(&rig.them("ENEMY"), "F0");
    has(&rig.turns(1), "MENKENT has surrendered to FLEET.");
}

#[test]
fn a_sweep_sees_further_and_is_seen_further_still() {
    let mut rig = Rig::with(&[
        ours("MONARCH", &at(0, 0)),
        theirs("DRAY", &at(90, 0)),
        theirs("DRAY", &at(0, 150)),
    ]);
    rig.order("SWEEP F0").turns(1);
    has(&rig.us("ENEMY"), "K0");
    lacks(&rig.us("ENEMY"), "K1");
    has(&rig.them("ENEMY"), "F0");
}

#[test]
fn a_spotter_sees_along_its_track_and_enemy_fighters_shoot_it_down() {
    let mut rig = Rig::with(&[
        ours("NEST", &at(0, 0)),
        theirs("DRAY", &at(150, 40)),
        theirs("NEST", &at(0, 250)),
    ]);
    has(
        &rig.us(&format!("SPOT F0 {}", at(301, 0))),
        "which reaches 300",
    );
    has(
        &rig.order(&format!("SPOT F0 {}", at(300, 0))).turns(1),
        "F0's spotter saw K0 on the way",
    );
    has(
        &rig.order(&format!("SPOT F0 {}", at(0, 300))).turns(1),
        "and was shot down",
    );
    has(&rig.them("NEWS"), "A FLEET spotter flew by");
    has(&rig.us("UNITS F0"), "Fighters 3 of 4.");
    has(&rig.us("BUILD SOL FIGHTERS 9"), "has built 6 fighters");
}

#[test]
fn fighters_win_a_battle_that_their_carrier_would_lose_and_a_starbase_replaces_them() {
    let fight = |code: &str| {
        let mut rig = Rig::with(&[ours("NEST", "35000.35000"), theirs("JACKAL", "36000.35000")]);
        let news = rig.order(&format!("CODE F0 {code}")).turns(1);
        (rig, news)
    };
    lacks(&fight("NTP").1, "Destroyed: K");
    let (mut rig, news) = fight("NONE");
    has(&news, "won.");
    lacks(&rig.us("UNITS F0"), "Fighters 4");
    rig.order("BUILD SOL FIGHTERS 6;MOVE F0 SOL").turns(2);
    has(&rig.us("UNITS F0"), "Fighters 4 of 4.");
}

#[test]
fn a_warp_well_draws_in_any_ship_above_warp_1() {
    let mut rig = Rig::with(&[ours("DRAY DRAY", "12000.10000")]);
    rig.order("WARP F1 1;MOVE F0 11000.10000;MOVE F1 11000.10000")
        .turns(2);
    has(&rig.us("UNITS"), "F0 DRAY SOL");
    has(&rig.us("UNITS"), "F1 DRAY 11000.10000");
}

#[test]
fn a_storm_strips_cloaks_and_harms_only_what_is_out_of_shelter() {
    let storm = "[[event]]\nname = 'gale'\nwhen.turn = 1\nstorm = 'PLANCK'\n".to_owned();
    let ring = (-2..=2).flat_map(|x| {
        (-2..=2).map(move |y| {
            ours(
                "DRAY",
                &format!("{}.{}", 386_000 + x * 45_000, 495_000 + y * 45_000),
            )
        })
    });
    let hurt = (1..=6).any(|seed| {
        let mut rig = Rig::opened(Rig::state(
            &[
                ours("SHADE", "PLANCK"),
                ring.clone().collect(),
                storm.clone(),
            ],
            seed,
        ));
        rig.order("CLOAK F0").turns(2);
        has(&rig.us("FIELDS"), "Storm BRIAR at");
        lacks(&rig.us("STATUS"), "cloaked");
        let news = String::from_iter((0..5).map(|_| rig.turns(1)));
        lacks(&news, "F0 was caught");
        news.contains("was caught by the storm BRIAR")
    });
    assert!(hurt);
}
