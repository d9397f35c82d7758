//! How a computer side fights and bargains.

use crate::campaign::rig::{CORSAIRS, Rig, has, lacks, ours, planet, theirs};

/// RAIDERS's warships are 150 LY from MENKENT, which a FLEET squadron is about to attack.
#[test]
fn the_staff_relieves_a_threatened_colony() {
    let pieces = [
        ours("JACKAL JACKAL JACKAL JACKAL JACKAL JACKAL", "643000.495000"),
        theirs("MONARCH MONARCH", "643000.590000"),
    ];
    let mut rig = Rig::with(&pieces);
    rig.counter("AUTO ALL").turns(1);
    has(&rig.them("STATUS"), "1 turn from MENKENT");
}

#[test]
fn the_staff_gathers_until_it_is_strong_enough_and_then_attacks() {
    let knows = (
        "capital = \"XING\"",
        "capital = 'XING'\nknows = ['EINSTEIN']",
    );
    let pieces = [
        planet("EINSTEIN", "defences = 50"),
        theirs("MONARCH", "MENKENT"),
        theirs("MONARCH", "SCARAB"),
    ];
    let mut rig = Rig::edited(
        &[knows, ("[\"MENKENT\"]", "['MENKENT', 'PLANCK']")],
        &pieces,
    );
    rig.counter("AUTO K0 K1");
    let news = String::from_iter((0..20).map(|_| rig.turns(1)));
    has(&news, "EINSTEIN has surrendered to RAIDERS.");
    lacks(&news, "won.");
}

#[test]
fn computer_sides_combine_against_the_leader_and_refuse_it_a_truce() {
    let edits = [
        ("title", "census = 1\ntitle"),
        ("stars = 10, capitals = 2", "stars = 7, capitals = 3"),
        (
            "[\"EINSTEIN\"]",
            "['EINSTEIN', 'PLANCK', 'PROXIMA', 'ALPHA_CEN']",
        ),
    ];
    let mut rig = Rig::edited(&edits, &[CORSAIRS.to_owned()]);
    has(
        &rig.turns(1),
        "The census of turn 1: FLEET 8, RAIDERS 5, CORSAIRS 4.",
    );
    has(
        &rig.us("SCORE"),
        "at the census of turn 1: RAIDERS 5, CORSAIRS 4.",
    );
    rig.order("TRUCE CORSAIRS").turns(1);
    has(&rig.us("TREATIES"), "We see no need of a truce with you.");
    has(
        &rig.them("STATUS"),
        "FLEET is winning. We offer an alliance",
    );
    rig.counter("ALLY CORSAIRS").turns(1);
    has(
        &rig.them("TREATIES"),
        "We have had an alliance since turn 3.",
    );
}

#[test]
fn the_stars_that_win_fall_with_time_and_must_be_kept() {
    let mut rig = Rig::edited(
        &[
            ("stars = 10", "stars = 4, easing = 2, hold = 2"),
            ("[\"EINSTEIN\"]", "['EINSTEIN', 'PLANCK']"),
        ],
        &[],
    );
    lacks(&rig.turns(1), "holds");
    has(
        &rig.turns(1),
        "FLEET holds 3 stars, and wins if it keeps 2 until after turn 4.",
    );
    lacks(&rig.turns(1), "has won");
    has(
        &rig.turns(1),
        "FLEET has won the war in turn 4, by holding 3 stars.",
    );
}
