//! A crew's words are never taken for their opposite, and the GM hears them all.

use bridgecrew::contract::{Game, Input, SeatId, SeatPlan};
use bridgecrew::games::bridge::{Bridge, Start};
use bridgecrew::starship::scenario;
use proptest::prelude::*;
use proptest::sample::select;

use crate::game::messages::answer;
use crate::game::plots::{cast, event};
use crate::game::rig::{CREW, Rig, has, lacks, monarch, ship};
use crate::seeded::seeded;

const GM: SeatId = SeatId::CONSOLE;

fn message(words: &str) -> String {
    let words = Vec::from_iter(words.split(", "));
    format!("message = {{ to = 'K1', words = {words:?} }}")
}

fn ending(words: &str) -> String {
    format!(
        "[[ending]]\nwon = true\ntext = 'Done.'\nwhen = {{ {} }}\n",
        message(words)
    )
}

/// An event that sets a flag of its own name.
fn branch(name: &str, words: &str) -> String {
    event(name, &message(words), &format!("'FLAG {name} ON'"))
}

fn with(plot: &[String]) -> Rig {
    Rig::with(&[&cast(), plot].concat())
}

/// Plays each message of a table from the start that `stage` makes of its heading, and lists
/// those for which `takes` disagrees with the table.
fn misread(
    table: &str,
    stage: impl Fn(&str) -> Rig,
    takes: impl Fn(&mut Rig, &str, &str) -> bool,
) -> Vec<String> {
    let mut wrong = Vec::new();
    for section in table.split("\n= ").skip(1) {
        let mut lines = section.lines().filter(|line| !line.is_empty());
        let heading = lines.next().unwrap();
        let mut rig = stage(heading);
        let start = rig.game.clone();
        for line in lines {
            rig.game = start.clone();
            rig.heard(GM);
            if takes(&mut rig, heading, &line[2..]) != line.starts_with('+') {
                wrong.push(line.to_owned());
            }
        }
    }
    wrong
}

/// Whether a message ends the mission. If it does not, the ship must ask again.
fn ends(rig: &mut Rig, text: &str) -> bool {
    let answer = answer(rig, &format!("K1 {text}"));
    let ended = rig.game.outcome().is_some();
    assert_eq!(answer.contains("Say again?"), !ended, "{text}: {answer}");
    ended
}

#[test]
fn only_a_plain_statement_takes_an_ending_and_the_rest_are_asked_again() {
    let table = include_str!("phrasings.txt");
    let wrong = misread(
        table,
        |words| with(&[ending(words)]),
        |rig, _, text| ends(rig, text),
    );
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_shipped_decision_is_taken_only_by_a_crew_that_means_it() {
    let part = |heading: &str, place| heading.split(" | ").nth(place).unwrap().to_owned();
    let stage = |heading: &str| {
        let mut rig = Rig::shipped(&part(heading, 0));
        rig.wait(2);
        rig.stage(&part(heading, 1)).wait(1);
        rig
    };
    let wrong = misread(
        include_str!("decisions.txt"),
        stage,
        |rig, heading, text| {
            let heard = rig.crew(&format!("SEND {} {text}", part(heading, 2)));
            has(&heard, "Message sent");
            (heard + &rig.heard(GM)).contains(&part(heading, 3))
        },
    );
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn no_dressing_turns_a_denial_or_a_doubt_into_a_statement_or_spoils_a_plain_one() {
    let leads = [
        "",
        "OK ",
        "Fine, ",
        "Listen, Vahl. ",
        "You fought well. ",
        "We won't fire. ",
    ];
    let plain = ["we", "I", "we will", "we hereby", "we gladly"].map(|words| (words, true));
    let unclear = [
        "we won't",
        "we never",
        "we cannot",
        "we refuse to",
        "nobody will",
        "no way we",
        "we might",
        "perhaps we",
        "if you pay we",
        "why should we",
        "shall we",
    ];
    let openings = [plain.to_vec(), unclear.map(|words| (words, false)).to_vec()].concat();
    let tails = [
        "",
        ".",
        "!",
        ", Vahl",
        ". Don't do it again",
        " and we will leave",
    ];
    let rig = std::cell::RefCell::new(with(&[ending("forgive")]));
    let start = rig.borrow().game.clone();
    let parts = (
        select(leads.to_vec()),
        select(openings),
        select(tails.to_vec()),
        any::<bool>(),
    );
    proptest!(seeded(300), |((lead, (opening, meant), tail, shouted) in parts)| {
        let text = format!("{lead}{opening} forgive you{tail}");
        let text = if shouted { text.to_uppercase() } else { text };
        let rig = &mut rig.borrow_mut();
        rig.game = start.clone();
        prop_assert_eq!(ends(rig, &text), meant, "{}", text);
    });
    let noise = "((not|no|but|and|if|your|you|we|don't|why|so|t|x)?[ ,.?!'-]{1,3}){0,12}";
    proptest!(seeded(300), |(before in noise, after in noise)| {
        let rig = &mut rig.borrow_mut();
        rig.game = start.clone();
        let text = format!("{before} never forgive {after}");
        prop_assert!(!ends(rig, &text), "{}", text);
    });
}

#[test]
fn a_message_that_fits_two_branches_takes_neither() {
    let plot = [branch("n", "go, north"), branch("s", "go, south")];
    for (text, flags, said) in [
        (
            "Go north and south",
            "No flag",
            "\"NORTH\" and \"SOUTH\". Tell us one thing",
        ),
        (
            "We go south. Well, maybe north is better",
            "No flag",
            "Say again?",
        ),
        ("Not north. We go south", "Flags on: S\n", ""),
    ] {
        let mut rig = with(&plot);
        has(&answer(&mut rig, &format!("K1 {text}")), said);
        assert!(rig.gm("FLAG").starts_with(flags), "{text}");
    }
}

#[test]
fn events_on_the_same_words_fire_together() {
    let mut rig = with(&[
        branch("a", "open"),
        branch("b", "open|unlock"),
        branch("c", "open, sesame"),
    ]);
    rig.crew("SEND K1 Open sesame");
    has(&rig.gm("FLAG"), "Flags on: A B C");
}

#[test]
fn an_unclear_message_does_not_take_the_branch_for_all_others() {
    let other = "message.to = 'K1', not.message.words = ['yes']";
    let mut rig = with(&[
        branch("yes", "yes"),
        event("war", other, "'FLAG WAR ON'"),
        branch("pay", "pay"),
    ]);
    rig.crew("SEND K1 Maybe yes; SEND K1 Must we pay?");
    has(&rig.gm("FLAG"), "No flag");
    rig.crew("SEND K1 Bananas");
    has(&rig.gm("FLAG"), "Flags on: WAR");
    has(&rig.gm("INBOX"), "(stock answer): Bananas");
}

#[test]
fn questions_still_get_their_answers() {
    let replies = "known = true\nreplies = [{ words = ['base'], text = 'At Sol.' }, { words = ['terms'], text = 'Harsh.' }]";
    let mut rig = Rig::with(&[
        monarch(),
        ship("K1", "COOK", (0, 20_000), replies),
        event("tea", &message("tea"), "'IMIT K1 F0 Two sugars'"),
        branch("pilot", "pilot"),
        ending("surrender"),
    ]);
    has(&answer(&mut rig, "K1 Where is the base?"), "At Sol.");
    has(&answer(&mut rig, "K1 Would you like tea"), "Two sugars");
    has(
        &answer(&mut rig, "K1 What are your terms of surrender?"),
        "Harsh. Say again?",
    );
    has(
        &answer(&mut rig, "K1 We will never go to the base"),
        "a no to \"BASE\"",
    );
    has(
        &answer(&mut rig, "K1 Shall we hire a pilot?"),
        "a question about \"PILOT\"",
    );
    rig.crew("SEND K1 Where is the pilot?");
    has(&rig.gm("FLAG"), "Flags on: PILOT");
    assert_eq!(rig.game.outcome(), None);
}

#[test]
fn an_event_that_only_speaks_is_a_decision_if_something_waits_for_it() {
    let mut rig = with(&[
        event("spared", &message("forgive"), "'IMIT K1 F0 Thanks'"),
        event("peace", "after = 'spared'", ""),
    ]);
    has(
        &answer(&mut rig, "K1 Why should we forgive you?"),
        "Say again?",
    );
}

#[test]
fn counts_widens_or_narrows_what_a_condition_accepts() {
    let texts = [
        "It is tea",
        "The smugglers carry tea",
        "Where is the tea?",
        "Is it tea?",
        "It is not tea",
    ];
    for (most, counts) in ["plain", "statement", "inquiry", "question", "MENTION"]
        .iter()
        .enumerate()
    {
        let when = format!("message = {{ words = ['tea'], counts = '{counts}' }}");
        let mut rig = with(&[event("it", &when, "'NOTIFY ALL Fired'") + "repeat = 1\n"]);
        for (place, text) in texts.iter().enumerate() {
            let fired = rig.crew(&format!("SEND K1 {text}")).contains("Fired");
            assert_eq!(fired, place <= most, "{counts}: {text}");
        }
    }
}

#[test]
fn under_voice_the_plot_waits_for_the_gm_to_allow_a_message() {
    let mut rig = Rig::shipped("duel");
    rig.stage("EVENT YIELD; VOICE K1 ON");
    lacks(
        &rig.crew("SEND K1 We forgive you; SEND K1 Why should we forgive you?"),
        "from K1",
    );
    has(&rig.heard(GM), "ALLOW 1 lets the script answer");
    assert_eq!(rig.game.outcome(), None);
    has(&rig.gm("ALLOW 2"), "K1 to F0: Say again?");
    rig.stage("ALLOW 1").tick(1);
    has(&rig.heard(CREW), "MISSION WON. Vahl's howl");
    has(&rig.gm("INBOX"), "empty");
}

#[test]
fn an_allowed_message_is_answered_aloud_and_the_gm_may_reword_it() {
    let mut rig = Rig::shipped("duel");
    rig.stage("VOICE K1 ON").crew("SEND K1 We owe you nothing!");
    rig.stage("ALLOW 1 I owe nothing").wait(1);
    has(&rig.crew("READ 1"), "Who taught you that?");
    has(&rig.gm("EVENT STUNG"), "K1 would have said");
}

#[test]
fn the_gm_sees_every_exchange_and_keeps_those_that_were_brushed_off() {
    let mut rig = Rig::shipped("duel");
    rig.crew(
        "SEND K1 ID; SEND K1 We owe you nothing!; SEND K1 Do I owe nothing?; SEND K1 I owe nothing",
    );
    let heard = rig.heard(GM);
    has(&heard, "F0 to K1: ID");
    has(&heard, "K1 to F0: This is K1");
    has(&heard, "K1 to F0: Talk is the smallest coin");
    has(&heard, "F0 to K1: I owe nothing");
    has(&heard, "K1 to F0: Who taught you that?");
    assert_eq!(
        rig.gm("INBOX"),
        "   1 F0 to K1 (stock answer): We owe you nothing!\n   2 F0 to K1 (asked again): Do I owe nothing?\n"
    );
}

#[test]
fn a_gm_who_plays_alone_is_not_shown_the_workings() {
    let mut rig = Rig::manual();
    rig.game = Bridge::new(scenario::load("duel").unwrap(), 1, Start::Running);
    rig.game.handle(Input::Seated(GM, SeatPlan::default()));
    let heard = rig.gm("SEND K1 Nice ship");
    has(&heard, "Message 1 from K1");
    lacks(&heard, "F0 to K1");
}

#[test]
fn the_second_crews_words_are_read_and_overheard_too() {
    let rival = SeatId::Port(1);
    let mut rig = Rig::with(&[
        "[second_crew]\nship = 'K0'\n".to_owned(),
        monarch(),
        ship("K0", "JACKAL", (0, 900), ""),
        ship("K1", "COOK", (0, 500), ""),
        ending("yield"),
        ending("surrender").replace("K1", "F0"),
    ]);
    has(
        &rig.at(rival, "SEND K1 We never yield; READ 1"),
        "Say again?",
    );
    lacks(&rig.heard(CREW), "Message");
    has(&rig.at(rival, "SEND F0 We won't surrender"), "Say again?");
    has(&rig.crew("READ 1"), "We won't surrender");
    rig.crew("SEND K0 Nice ship");
    let heard = rig.heard(GM);
    has(&heard, "K1 to K0: Say again?");
    has(&heard, "K0 to F0: We won't surrender");
    has(&heard, "F0 to K0: Nice ship");
    assert_eq!(rig.game.outcome(), None);
    has(&rig.at(rival, "SEND F0 We surrender"), "MISSION LOST");
}

#[test]
fn a_message_condition_that_was_saved_without_counts_loads() {
    #[derive(serde::Serialize)]
    enum Saved {
        Message(Option<u32>, Vec<&'static str>),
    }
    let mut bytes = Vec::new();
    ciborium::into_writer(&Saved::Message(None, vec!["tea"]), &mut bytes).unwrap();
    let loaded: scenario::When = ciborium::from_reader(&bytes[..]).unwrap();
    assert_eq!(
        loaded,
        scenario::When::Message(None, vec!["tea".to_owned()], None)
    );
}
