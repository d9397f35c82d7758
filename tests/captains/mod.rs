//! The duels in `docs/captains.md` come out as it says, and as they should.

mod duels;

use std::fs;

use duels::{CHARGER, DUELS, Match, Tally};

#[test]
fn the_duels_meet_their_marks_and_the_docs_have_their_table() {
    let matches = duels::matches();
    for Match {
        class,
        first,
        second,
        tally,
    } in &matches
    {
        let named = format!("{class} {first:?} {second:?} {tally:?}");
        assert!(tally.stalls * 50 < DUELS && tally.own_goals == 0, "{named}");
        if first == second {
            let share = tally.wins * 100 / (tally.wins + tally.losses);
            assert!((40..=60).contains(&share), "{named}");
        } else if *second == CHARGER {
            assert!(tally.wins * 4 >= DUELS * 3, "{named}");
        }
    }
    let against_concord = |nation| {
        let found = matches
            .iter()
            .find(|m| (m.class, m.first, m.second) == ("COOK", (1, nation), (1, "CONCORD")));
        &found.unwrap().tally
    };
    nations_differ(duels::NATIONS.map(against_concord));
    table_is_current(&duels::table(&matches));
}

fn nations_differ([concord, tarsk, ossuan, corsair]: [&Tally; 4]) {
    assert_eq!(concord.self_destructions, 0);
    assert!(0 < tarsk.self_destructions && tarsk.self_destructions * 2 < ossuan.self_destructions);
    assert!(concord.retreats < tarsk.retreats && tarsk.retreats < corsair.retreats);
    assert!(tarsk.beam_share() > 90 && ossuan.beam_share() < 10);
    assert!((25..=80).contains(&concord.beam_share()) && (25..=80).contains(&corsair.beam_share()));
}

fn table_is_current(table: &str) {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/captains.md");
    let page = fs::read_to_string(path).unwrap().replace('\r', "");
    let (prose, kept) = page.split_at(page.find("| Ships |").unwrap());
    if std::env::var_os("BLESS").is_some() {
        return fs::write(path, format!("{prose}{table}")).unwrap();
    }
    assert_eq!(
        kept, table,
        "to rewrite it: BLESS=1 cargo test --test all captains::"
    );
}
