//! A campaign file's events, and its story missions.

use bridgecrew::games::campaign;

use crate::campaign::rig::{PROVING, Rig, has, lacks};

const ERRAND: &str = r#"
title = "The errand"
use = ["classes", "galaxy"]
crew.ship = "F0"
ship = [{ id = "F0", class = "MONARCH", side = "FLEET", at = "500000.500000" }]
ending = [
  { won = true, when.command = "SPEED 10", text = "Done.", remember = ["POLITE"] },
  { won = false, when.command = "SPEED 20", text = "Botched." },
]
"#;

const EVENTS: &str = r#"
[[event]]
name = "call"
when.turn = 1
to = "FLEET"
news = "We are wanted."
mission = { side = "FLEET", scenario = "errand.toml" }

[[event]]
name = "thanks"
when = { won = "call", flag = "POLITE" }
news = "The clans are grateful."
cede = [{ star = "MENKENT", side = "FLEET" }]
treaty = { sides = ["FLEET", "RAIDERS"], pact = "truce" }

[[event]]
name = "insult"
when = { lost = "call", delay = 1 }
unit = [{ side = "RAIDERS", at = "XING", designs = ["NEST"] }]
grant = [{ star = "MENKENT", fuel = 90000 }]
"#;

/// A war whose mission is waiting, and whose files are gone.
fn called() -> Rig {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("errand.toml"), ERRAND).unwrap();
    std::fs::write(folder.path().join("war.toml"), PROVING.to_owned() + EVENTS).unwrap();
    let mut rig =
        Rig::opened(campaign::load(folder.path().join("war.toml").to_str().unwrap(), 1).unwrap());
    drop(folder);
    has(&rig.turns(1), "We are wanted.");
    lacks(&rig.them("NEWS"), "wanted");
    let mut rig = rig.restarted();
    has(
        &rig.counter("OPEN RAIDERS;theirs;END")
            .us("OPEN FLEET;ours;END"),
        "A mission calls: The errand.",
    );
    rig
}

#[test]
fn a_story_mission_that_is_won_changes_the_war() {
    let mut rig = called();
    rig.order("FIGHT;SPEED 5");
    let mut rig = rig.restarted();
    let heard = rig.order("OPEN FLEET;ours;SPEED 10").fight_it_out();
    has(&heard, "FLEET has won the mission: The errand.");
    has(&heard, "The clans are grateful.");
    has(&rig.us("COLONIES"), "MENKENT");
    has(&rig.us("TREATIES"), "We have had a truce");
}

#[test]
fn one_that_is_lost_given_up_or_declined_changes_it_another_way() {
    for orders in ["FIGHT;SPEED 20", "FIGHT;SETTLE", "WITHDRAW"] {
        let mut rig = called();
        rig.order(orders).fight_it_out();
        has(&rig.us("NEWS"), "FLEET has lost the mission");
        lacks(&rig.them("UNITS"), "NEST");
        rig.turns(1);
        has(&rig.them("UNITS"), "NEST");
    }
}

#[test]
fn a_faulty_event_is_refused_at_its_line() {
    for (event, cause) in [
        ("when.after = 'nope'", "there is no event NOPE"),
        ("when.won = 'e'", "has no `mission` to win or lose"),
        ("when.flag = 'x'", "there is no remembered flag X"),
        ("when.delay = 2", "`delay` needs"),
        (
            "when.turn = 1\nmission = { side = 'FLEET', scenario = '../secret.toml' }",
            "in the campaign's own folder",
        ),
        (
            "when.turn = 1\nmission = { side = 'FLEET', scenario = 'versus' }",
            "is for one crew",
        ),
        (
            "when.turn = 1\ntreaty = { sides = ['FLEET', 'fleet'], pact = 'war' }",
            "two different sides",
        ),
    ] {
        let why = campaign::parse(
            "test",
            &format!("{PROVING}[[event]]\nname = 'e'\n{event}"),
            1,
        )
        .unwrap_err();
        has(&why.to_string(), "test:");
        has(&why.to_string(), cause);
    }
}
