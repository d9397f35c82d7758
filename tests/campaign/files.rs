//! Campaign files, and the pages that describe them.

use std::fs;

use bridgecrew::games::campaign;

use crate::campaign::rig::{PROVING, has, ours, planet};

fn fault(text: &str) -> String {
    format!("{:#}", campaign::parse("war.toml", text, 1).unwrap_err())
}

#[test]
fn a_fault_is_named_with_its_line_and_its_cure() {
    for ((from, to), cause) in [
        (
            ("capital = \"SOL\"", "capital = \"SOLL\""),
            "war.toml:22: there is no star SOLL: did you mean SOL?",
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
        "BLESS=1 cargo test --test all campaign::files rewrites it"
    );
}

#[test]
fn what_can_never_come_into_play_is_a_fault_but_the_war_still_starts() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("war.toml");
    let name = path.to_str().unwrap();
    for (from, to, fault) in [
        (
            "stars = 10",
            "stars = 99",
            "war.toml:4: nobody can hold 99 stars: the galaxy has 46",
        ),
        (
            "stars = 10",
            "stars = 2",
            "over in its first turn: FLEET starts with 2 stars",
        ),
        (
            "capitals = 2",
            "capitals = 3",
            "nobody can hold 3 capitals: there are 2",
        ),
        (
            "tank = 300, hyper",
            "tank = 49, hyper",
            "EYE can never jump",
        ),
        ("carries = 400", "strike = 50", "DRAY can never strike"),
        (
            "hold = 900, tank = 100",
            "tank = 100",
            "ALEMBIC can never work its `alchemy`",
        ),
    ] {
        fs::write(&path, PROVING.replacen(from, to, 1)).unwrap();
        has(&campaign::findings(name).unwrap().for_gm(), fault);
        has(&campaign::load(name, 1).unwrap().describe(), "turn 1");
    }
    fs::write(&path, PROVING.replace("stars = 10", "stars = 46")).unwrap();
    let findings = campaign::findings(name).unwrap();
    assert_eq!(findings.faults, [""; 0]);
    has(&findings.list_warnings(), "no side builds the design EYE");
    assert_eq!(
        campaign::findings(campaign::SHIPPED).unwrap(),
        Default::default()
    );
}

#[test]
fn a_file_whose_victory_is_misspelt_is_still_known_for_a_campaign() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, PROVING.replace("victory", "victroy")).unwrap();
    assert!(campaign::is_campaign_file(file.path().to_str().unwrap()));
}
