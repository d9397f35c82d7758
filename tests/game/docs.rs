//! The generated pages are current, and the guides' examples work.

use std::fs;
use std::path::Path;

use bridgecrew::contract::Station;
use bridgecrew::games::bridge::reference;
use bridgecrew::starship::scenario;

#[track_caller]
fn current(name: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("docs")
        .join(name);
    if std::env::var_os("BLESS").is_some() {
        fs::write(&path, text).unwrap();
    }
    let kept = fs::read_to_string(path)
        .unwrap_or_default()
        .replace('\r', "");
    assert!(
        kept == text,
        "docs/{name} is out of date: BLESS=1 cargo test --test all game::docs"
    );
}

#[test]
fn the_command_reference_is_current() {
    let page = reference::commands_page();
    current("commands.md", &page);
    for row in page.lines().filter(|line| line.starts_with('|')) {
        let walls = row.replace("\\|", "").matches('|').count();
        assert!(walls <= 4, "a cell is split in two: {row}");
    }
}

#[test]
fn each_station_card_is_current_and_fits_a_page() {
    for station in Station::ALL {
        let card = reference::station_card(station);
        current(
            &format!("cards/{}.md", station.code().to_lowercase()),
            &card,
        );
        assert!(card.len() < 3000, "{station}");
    }
}

#[test]
fn the_scenario_guides_example_loads() {
    let guide = include_str!("../../docs/scenarios.md");
    let example = guide
        .split("```")
        .nth(1)
        .unwrap()
        .strip_prefix("toml")
        .unwrap();
    assert_eq!(
        scenario::parse("guide", example).unwrap().story.title,
        "The toll"
    );
}
