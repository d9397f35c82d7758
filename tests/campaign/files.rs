//! Campaign files, and the pages that describe them.

use std::fs;

use bridgecrew::campaign;

use crate::rig::{PROVING, has, ours, planet};

fn fault(text: &str) -> String {
    format!("{:#}", campaign::parse("war.toml", text, 1).unwrap_err())
}

#[test]
fn a_fault_is_named_with_its_line_and_its_cure() {
    for ((from, to), cause) in [
        (
            ("capital = \"SOL\"", "capital = \"SOLL\""),
            "war.toml:20: there is no star SOLL: did you mean SOL?",
        ),
        (
            ("capital = \"XING\"", "capital = \"SOL\""),
            "that star has been given out already",
        ),
        (
            ("prefix = \"K\"", "prefix = \"f\""),
            "there is already a prefix called F",
        ),
        (
            ("[\"JACKAL\", \"BASTION\"]", "[\"JACKAL\"]"),
            "a side needs a design whose role is base",
        ),
        (
            ("class = \"DRAY\"", "class = \"DREY\""),
            "there is no class DREY",
        ),
        (("mass = 200, ", ""), "a ship needs a `mass` and a `tank`"),
        (("turns = 200", "turns = 0"), "a whole number from 1 to 500"),
    ] {
        has(&fault(&PROVING.replacen(from, to, 1)), cause);
    }
    has(
        &fault(&PROVING[..PROVING.rfind("[[side]]").unwrap()]),
        "a campaign has two to four sides",
    );
    has(
        &fault(&(PROVING.to_owned() + &planet("PLATO", "clans = 5"))),
        "only a side's capital or colony has clans",
    );
    has(
        &fault(&(PROVING.to_owned() + &ours(&["DRAY"; 251].join(" "), "SOL"))),
        "the limit is 250 units a side",
    );
    has(
        &fault(&(PROVING.to_owned() + "[[obstruction]]\nat = 'SOL'\nradius = 3")),
        "may not cover a star",
    );
}

#[test]
fn the_guides_example_loads() {
    let guide = include_str!("../../docs/campaign.md");
    let example = guide
        .split("```toml\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    has(
        &campaign::parse("example", example, 1).unwrap().describe(),
        "turn 1",
    );
}

#[test]
fn the_list_of_commands_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/campaign-commands.md");
    if std::env::var_os("BLESS").is_some() {
        fs::write(path, campaign::reference()).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == campaign::reference(),
        "BLESS=1 cargo test --test campaign files rewrites it"
    );
}
