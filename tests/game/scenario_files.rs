//! Scenario files, good and bad.

use std::fs;

use bridgecrew::starship::scenario;

use crate::game::rig::{has, monarch, scenario_text, ship};

const TRAINING: &str = include_str!("../../scenarios/training.toml");

fn fault(text: &str) -> String {
    format!("{:#}", scenario::parse("mine.toml", text).unwrap_err())
}

#[test]
fn every_shipped_scenario_loads() {
    for (name, summary) in scenario::shipped() {
        assert_eq!(scenario::load(name).unwrap().story.summary, summary);
    }
}

#[test]
fn a_file_as_notepad_saves_it_is_the_same_scenario() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Mine.TOML");
    let text = TRAINING
        .replace('\n', "\r\n")
        .replace("class = \"JACKAL\"", "Class = \"jackal\"");
    fs::write(&path, format!("\u{feff}{text}")).unwrap();
    let name = path.to_str().unwrap();
    let mut loaded = scenario::load(name).unwrap();
    assert_eq!(loaded.story.origin.take().as_deref(), Some(name));
    assert!(loaded == scenario::parse(name, TRAINING).unwrap());
}

#[test]
fn a_fault_names_its_line_and_the_likely_cure() {
    for (right, wrong, expected) in [
        (
            "class = \"JACKAL\"",
            "class = \"JAKAL\"",
            "there is no class JAKAL: did you mean JACKAL?",
        ),
        ("course = 1930", "course = 4000", "from 0 to 3599"),
        ("course = 1930", "cource = 1930", "unknown field `cource`"),
        (
            "at = \"501600.200300\"",
            "at = 501600.200300",
            "a location in quotes",
        ),
        ("speed = 12", "speed = 99", "a JACKAL's top speed is 50"),
        (
            "id = \"K1\"",
            "id = \"f0\"",
            "there is already a ship called F0",
        ),
        ("\"attack F0\"", "\"attack F9\"", "F9 is no ship"),
    ] {
        let line = TRAINING
            .lines()
            .position(|line| line.contains(right))
            .unwrap()
            + 1;
        let fault = fault(&TRAINING.replace(right, wrong));
        has(&fault, &format!("mine.toml:{line}: "));
        has(&fault, expected);
    }
}

#[test]
fn a_class_has_at_most_twenty_functions() {
    let functions: String = (0..21)
        .map(|n| format!("{{ name = 'F{n}', points = 1 }},"))
        .collect();
    let class = format!("[[class]]\nname = 'BIG'\nfunctions = [{functions}]\n");
    has(
        &fault(&scenario_text(&[class, monarch()])),
        "the limit is 20 functions",
    );
}

#[test]
fn a_library_comes_only_from_the_scenarios_own_folder() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("own.toml"),
        "[[class]]\nname = 'OWN'\nlike = 'COOK'",
    )
    .unwrap();
    let load = |library: &str| {
        let text = scenario_text(&[ship("F0", "OWN", (0, 0), "")]);
        let path = folder.path().join("mine.toml");
        fs::write(
            &path,
            text.replace("'galaxy'", &format!("'galaxy', '{library}'")),
        )
        .unwrap();
        scenario::load(path.to_str().unwrap())
    };
    assert_eq!(
        load("own.toml").unwrap().universe.ships[0].class.name,
        "OWN"
    );
    has(
        &load("../own.toml").unwrap_err().to_string(),
        "there is no library",
    );
}

#[test]
fn a_library_is_refused_rather_than_partly_ignored() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let text = scenario_text(&[ship("F0", "COOK", (0, 0), "")]);
    fs::write(&path, text.replace("'galaxy'", "'galaxy', 'own.toml'")).unwrap();
    for key in [
        "settings.overheating = false",
        "difficulty = 'easy'",
        "news = 'None.'",
        "draw = [['A', 'B']]",
        "crew.ship = 'F0'",
    ] {
        fs::write(folder.path().join("own.toml"), key).unwrap();
        let error = scenario::load(path.to_str().unwrap()).unwrap_err();
        has(&error.to_string(), "a library holds only classes");
    }
}

#[test]
fn all_the_faults_of_a_stage_are_listed_at_once() {
    let stages: [&[(&str, &str, &str)]; 3] = [
        &[
            ("notes =", "ntoes =", "did you mean `notes`?"),
            ("scale = 6000", "scale = 0", "from 1 to"),
            ("pace = 12", "pase = 12", "did you mean `pace`?"),
            ("won = true", "won = 'yes'", "expected a boolean"),
        ],
        &[
            ("\"MONARCH\"", "\"MONARK\"", "did you mean MONARCH?"),
            ("\"RAIDERS\"", "\"RADERS\"", "did you mean RAIDERS?"),
        ],
        &[
            ("attack F0", "attack F9", "F9 is no ship"),
            (
                "{ after = \"ask_sec\"",
                "{ after = \"ask_sex\"",
                "did you mean ASK_SEC?",
            ),
            (
                "scanned = \"K1\"",
                "scanned = \"K7\"",
                "there is no ship K7",
            ),
        ],
    ];
    for slips in stages {
        let text = (slips.iter()).fold(TRAINING.to_owned(), |text, slip| {
            text.replace(slip.0, slip.1)
        });
        let faults = fault(&text);
        assert_eq!(
            faults.matches("mine.toml:").count(),
            slips.len(),
            "{faults}"
        );
        slips.iter().for_each(|slip| has(&faults, slip.2));
    }
}

#[test]
fn a_fault_in_what_is_inherited_is_placed_in_the_users_own_file() {
    let class = |points| {
        let functions = format!("functions = [{{ name = 'HULL', points = {points} }}]");
        format!("[[class]]\nname = 'ARK'\nlike = 'MONARCH'\n{functions}\n")
    };
    let side = |name| format!("[[side]]\nname = '{name}'\nfriends = ['FLEET', 'RAIDERS']\n");
    let bare = "sensors = []\ncloaks = []\nbeams = []\ntubes = []\n";
    for (entry, line, expected) in [
        (
            class(9000),
            8,
            "ARK inherits `sensors` from MONARCH, and they need SENS0",
        ),
        (
            class(9000) + "sensors = []\ncloaks = []\n",
            8,
            "ARK inherits `beams` from MONARCH",
        ),
        (
            class(1) + bare,
            8,
            "ARK inherits `failure_point` from MONARCH",
        ),
        (
            side("RAIDERS"),
            8,
            "the library `galaxy` has RAIDERS among the `enemies` of FLEET",
        ),
    ] {
        let fault = fault(&scenario_text(&[entry, monarch()]));
        assert!(fault.starts_with(&format!("mine.toml:{line}: ")), "{fault}");
        has(&fault, expected);
    }
}

#[test]
fn a_limit_that_a_shipped_library_passes_is_placed_at_its_use() {
    let folder = tempfile::tempdir().unwrap();
    let sides: String = (0..32)
        .map(|n| format!("[[side]]\nname = 'S{n}'\n"))
        .collect();
    fs::write(folder.path().join("own.toml"), sides).unwrap();
    let path = folder.path().join("mine.toml");
    let text = scenario_text(&[monarch()]).replace("'galaxy'", "'own.toml', 'galaxy'");
    fs::write(&path, text).unwrap();
    has(
        &scenario::load(path.to_str().unwrap())
            .unwrap_err()
            .to_string(),
        "mine.toml:2: \"FLEET\" in the library `galaxy`: the limit is 32 sides",
    );
}
