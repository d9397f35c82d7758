//! Messages, truces and alliances.

use bridgecrew::games::campaign;
use bridgecrew::starship::scenario::Difficulty;

use crate::campaign::rig::{CORSAIRS, Rig, SPARE, THEM, at, has, lacks, ours, theirs, units};

#[test]
fn a_message_arrives_at_once_as_plain_text_and_only_for_its_reader() {
    let mut rig = Rig::with(&[]);
    rig.order("END;SEND RAIDERS Well, well. \u{1b}[2J");
    let heard = rig.heard(THEM);
    has(&heard, "From FLEET: \"Well, well.");
    assert!(!heard.contains('\u{1b}'));
    lacks(&(rig.heard(SPARE) + &rig.gm("")), "Well");
    has(
        &rig.restarted()
            .counter("OPEN RAIDERS;theirs")
            .them("TREATIES"),
        "Well, well.",
    );
    has(
        &rig.us(&["SEND RAIDERS again"; 5].join(";")),
        "The limit is 5 messages",
    );
}

#[test]
fn a_truce_takes_two_and_breaking_it_gives_a_turns_warning() {
    let mut rig = Rig::with(&[ours("MONARCH", &at(0, 0)), theirs("JACKAL", &at(50, 0))]);
    rig.order("TRUCE RAIDERS").turns(1);
    has(&rig.them("TREATIES"), "At war. They offer a truce.");
    rig.counter("TRUCE FLEET")
        .order(&format!("MOVE F0 {}", at(50, 0)));
    has(&rig.turns(1), "FLEET and RAIDERS have made a truce.");
    has(&rig.us("UNITS"), &format!("F0 MONARCH {}", at(50, 0)));

    let before = rig.them("TREATIES");
    rig.order("BREAK RAIDERS");
    assert_eq!(rig.them("TREATIES"), before);
    let news = rig.turns(1);
    has(&news, "They are at war from turn 4.");
    lacks(&news, "Battle");
    has(&rig.turns(1), "Battle at");
}

#[test]
fn allies_share_what_they_see_and_win_a_battle_together() {
    let pieces = [
        format!("{CORSAIRS}human = true\n"),
        ours("MONARCH", &at(0, 0)),
        theirs("JACKAL", &at(0, 0)),
        units("CORSAIRS", "JACKAL", &at(5, 0)),
        theirs("EYE", "PLATO"),
    ];
    let mut rig = Rig::edited(&[("capitals = 2", "capitals = 3")], &pieces);
    let news = rig.order("ALLY RAIDERS").counter("ALLY FLEET").turns(1);
    has(&news, "won. Driven off: C0.");
    has(&rig.them("NEWS"), "won. Driven off: C0.");
    has(&rig.us("TELL PLATO"), "Surveyed in turn 1.");
}

#[test]
fn a_computer_side_answers_an_offer_at_every_difficulty() {
    for level in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
        let mut state = campaign::load(campaign::SHIPPED, 1).unwrap();
        state.set_difficulty(level);
        let mut rig = Rig::hosting(state);
        rig.order("OPEN FLEET;secret;secret;TRUCE REGENCY;END");
        has(&rig.us("TREATIES"), "We see no need of a truce with you.");
    }
}
