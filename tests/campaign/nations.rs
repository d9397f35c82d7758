//! Each economy and special mission.

use crate::campaign::rig::{Rig, at, has, lacks, ours, planet, theirs};

fn nation(keys: &str, entries: &[String]) -> Rig {
    Rig::edited(
        &[(
            "prefix = \"F\"",
            &format!("prefix = 'F'\n{}", keys.replace(", ", "\n")),
        )],
        entries,
    )
}

#[test]
fn double_taxes_and_a_parade() {
    let mut rig = nation(
        "economy = 'taxes', special = 'parade'",
        &[ours("MONARCH MONARCH MONARCH MONARCH", "SOL")],
    );
    has(
        &rig.us("TAX SOL 20"),
        "SOL will pay 1200 MC a turn. Happiness will change by -9.",
    );
    has(
        &rig.us("ROB F0"),
        "another nation's special mission. Ours is PARADE.",
    );
    rig.order("PARADE F0+").turns(1);
    has(&rig.us("TELL SOL"), "are calm (86,");
}

#[test]
fn a_pillager_loots_an_unguarded_colony_and_banks_at_a_starbase() {
    let mut rig = Rig::edited(
        &[
            ("prefix = \"F\"", "prefix = 'F'\nspecial = 'pillage'"),
            (
                "[\"EINSTEIN\"]",
                "['EINSTEIN', 'PLATO']\nstarbases = ['PLATO']",
            ),
        ],
        &[ours("JACKAL", "MENKENT")],
    );
    let news = rig.order("PILLAGE F0").turns(1);
    has(&news, "F0 has pillaged MENKENT of 350 MC.");
    lacks(&news, "Battle");
    has(
        &rig.us("UNITS F0"),
        "Takings, to bank at a starbase: 350 MC.",
    );
    rig.order("MOVE F0 PLATO").turns(9);
    has(&rig.us("TELL PLATO"), "450 MC");
}

#[test]
fn salvage_gathers_half_a_wreck() {
    let mut rig = nation(
        "economy = 'salvage'",
        &[ours("MONARCH", &at(0, 0)), theirs("JACKAL", &at(5, 0))],
    );
    rig.turns(1);
    has(
        &rig.us("UNITS F0"),
        "10 duranium, 10 tritanium, 10 molybdenum.",
    );
}

#[test]
fn conversion_and_sense() {
    let mut rig = nation(
        "economy = 'conversion', special = 'sense'",
        &[
            planet("EINSTEIN", "natives = 1000"),
            ours("DRAY", "643000.420000"),
            theirs("DRAY", "MENKENT"),
        ],
    );
    has(&rig.us("TELL MENKENT"), "None of our units");
    rig.order("SENSE F0").turns(1);
    has(&rig.us("TELL MENKENT"), "RAIDERS holds it");
    has(&rig.us("ENEMY"), "K0");
    lacks(&rig.us("TELL EINSTEIN"), "natives");
    has(&rig.us("TELL EINSTEIN"), "with 36");
}

#[test]
fn a_gaming_robber_drains_a_ship_and_a_tow_takes_it() {
    let mut rig = nation(
        "economy = 'gaming', special = 'rob'",
        &[ours("SHADE", &at(-150, 0)), theirs("EYE", &at(80, 0))],
    );
    rig.counter(&format!("MOVE K0 {}", at(0, 0)))
        .order(&format!(
            "CLOAK F0;ROB F0;MOVE F0 {} {} {}",
            at(-70, 0),
            at(-70, 200),
            at(0, 0)
        ))
        .turns(7);
    has(&rig.turns(1), "It has no fuel left: TOW F0 K0 takes it.");
    has(
        &rig.us("UNITS F0"),
        "Takings, to bank at a starbase: 800 MC.",
    );
    has(
        &rig.order("TOW F0 K0").turns(1),
        "F0 has boarded K0, and is towing it as F2.",
    );
    lacks(&rig.them("UNITS"), "K0");
}
