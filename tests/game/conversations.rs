//! Questions with numbered answers.

use bridgecrew::contract::SeatId;
use bridgecrew::games::bridge::Bridge;
use bridgecrew::starship::scenario;
use bridgecrew::store::Stored;
use proptest::prelude::*;

use crate::game::rig::{CREW, Rig, has, lacks, monarch, scenario_text, ship};

const TOLL: &str = r#"
[[conversation]]
name = "toll"
from = "N1"
when.turn = 1
text = "Pay the toll."
time = 10
until.flag = "GONE"
silence = { name = "mute", reply = "Rude." }
[[conversation.answer]]
name = "exempt"
text = "We are exempt."
if.after = "learnt"
[[conversation.answer]]
name = "paid"
text = "Here it is."
when.message = { to = "N1", words = ["pay"] }
reply = "Thank you."
[[conversation.answer]]
name = "refused"
text = "Never."
[[event]]
name = "learnt"
when.command = "RECON"
[[event]]
name = "leaves"
do = ["FLAG GONE ON"]
"#;

fn entries(more: &str) -> [String; 3] {
    let keeper = ship(
        "N1",
        "DRAY",
        (0, 900),
        "speaker = 'The keeper'\nportrait = 'judge'",
    );
    [monarch(), keeper, more.to_owned()]
}

fn asked(more: &str) -> Rig {
    let mut rig = Rig::with(&entries(&format!("{TOLL}{more}")));
    rig.tick(1);
    rig
}

fn branches(rig: &mut Rig) -> Vec<&'static str> {
    let events = rig.gm("EVENT");
    let has_fired = |name: &&str| {
        events
            .lines()
            .any(|line| line.starts_with(name) && line.contains(" turn "))
    };
    ["EXEMPT", "PAID", "REFUSED", "MUTE"]
        .into_iter()
        .filter(has_fired)
        .collect()
}

#[test]
fn the_captain_reads_the_question_on_screen_and_comms_gives_the_answer() {
    let mut rig = asked("");
    has(
        &rig.heard(CREW),
        "answer within 0:20. ANSWER with its number gives it. 1 Here it is. 2 Never.",
    );
    let shown = rig.console().story.message.unwrap();
    assert_eq!(
        (&*shown.speaker, shown.portrait.as_deref()),
        ("N1 The keeper", Some("judge"))
    );
    assert_eq!(
        (&*shown.text, shown.seconds, shown.answers.len()),
        ("Pay the toll.", Some(20), 2)
    );
    has(&rig.crew("ANSWER 1; READ 2"), "Thank you.");
    assert_eq!(branches(&mut rig), ["PAID"]);
    assert_eq!(rig.console().story.message.unwrap().text, "Thank you.");
    has(&rig.crew("ANSWER 2"), "? Nobody is waiting");
}

#[test]
fn an_answer_that_must_be_earned_is_unseen_until_then_and_moves_no_other() {
    let mut rig = asked("");
    lacks(
        &(rig.heard(CREW) + &rig.crew("ANSWER; SEND N1 We are exempt")),
        "We are exempt.",
    );
    has(&rig.crew("ANSWER 3"), "? There is no answer 3.");
    has(
        &rig.crew("RECON"),
        "1 Here it is. 2 Never. 3 We are exempt.",
    );
    rig.crew("ANSWER 3");
    assert_eq!(branches(&mut rig), ["EXEMPT"]);
}

#[test]
fn silence_comes_in_the_turn_that_the_countdown_said() {
    let mut rig = asked("");
    rig.tick(9);
    has(&rig.gm("REPORT OBJECTIVES"), "0:02 Answer N1");
    assert!(branches(&mut rig).is_empty());
    rig.tick(1);
    assert_eq!(branches(&mut rig), ["MUTE"]);
}

#[test]
fn free_text_answers_by_its_words_its_number_or_the_answers_own_text() {
    for (line, taken) in [
        ("We will pay", &["PAID"][..]),
        ("2", &["REFUSED"]),
        ("never!", &["REFUSED"]),
        ("We will not pay", &[]),
        ("Nice hat", &[]),
    ] {
        let mut rig = asked("");
        rig.crew(&format!("SEND N1 {line}"));
        assert_eq!(branches(&mut rig), taken, "{line}");
    }
}

#[test]
fn a_question_that_is_withdrawn_or_whose_asker_dies_takes_no_branch() {
    for line in ["FLAG GONE ON", "KILL N1"] {
        let mut rig = asked("");
        rig.stage(line).tick(20);
        assert_eq!(
            (branches(&mut rig), rig.console().story.message),
            (vec![], None)
        );
    }
}

#[test]
fn two_open_questions_never_share_a_number() {
    let mut rig = asked(
        "[[conversation]]\nname = 'tea'\nfrom = 'N1'\nwhen.turn = 1\ntext = 'Tea?'\nanswer = [{ text = 'Please.' }]",
    );
    has(&rig.crew("ANSWER"), "2 Never. N1: Tea? 3 Please.");
    has(&rig.crew("ANSWER 2; ANSWER 1"), "? There is no answer 1.");
    has(&rig.crew("ANSWER 3"), "Sent to N1: Please.");
}

#[test]
fn any_officer_may_answer_for_an_automatic_comms_which_never_decides() {
    let (mut rig, helm) = (asked(""), SeatId::Port(1));
    rig.stage("GIVE HELM 1");
    has(&rig.at(helm, "ANSWER 1"), "? ANSWER belongs to COMMS");
    rig.stage("GIVE COMMS AUTO; IMIT N1 F0 Well?").tick(3);
    assert_eq!(rig.console().story.message.unwrap().text, "Pay the toll.");
    rig.at(helm, "ANSWER 2");
    assert_eq!(branches(&mut rig), ["REFUSED"]);
}

#[test]
fn a_rival_crew_neither_sees_a_question_nor_can_answer_it() {
    let mut rig = asked(&(ship("K0", "JACKAL", (0, 50_000), "") + "[second_crew]\nship = 'K0'"));
    let rival = SeatId::Port(1);
    lacks(&rig.heard(rival), "answer");
    has(&rig.at(rival, "ANSWER 1"), "? Nobody is waiting");
    assert_eq!(rig.game.consoles()[1].story, Default::default());
}

#[test]
fn an_open_question_survives_a_save() {
    let mut rig = asked("");
    rig.crew("RECON");
    let (before, mut bytes) = (rig.console().story, Vec::new());
    ciborium::into_writer(&rig.game.clone().pack(), &mut bytes).unwrap();
    rig.game = Bridge::unpack(ciborium::from_reader(&bytes[..]).unwrap()).unwrap();
    assert_eq!(rig.console().story, before);
    has(&rig.crew("ANSWER 3"), "We are exempt.");
}

#[test]
fn check_names_what_is_wrong_with_a_conversation() {
    let both = format!("{TOLL}[[event]]\nname = 'x'\nwhen.after = ['paid', 'refused']");
    for (text, cause) in [
        (
            TOLL.replace("from = \"N1\"", "from = \"F0\""),
            "must be another ship",
        ),
        (TOLL.replace("time = 10", ""), "`silence` needs a `time`"),
        (
            TOLL.replace("Never.", &"x".repeat(91)),
            "1 to 90 characters",
        ),
        (
            TOLL.replace("\"refused\"", "\"paid\""),
            "already a story step called PAID",
        ),
        (
            TOLL.replace("name = \"learnt\"", "name = \"learnt\"\ncountdown = 'x'"),
            "needs a `turn` or a `delay`",
        ),
        (ship("N2", "DRAY", (0, 0), "portrait = 'vhal'"), "vahl"),
        (both, "each rules out the other"),
    ] {
        let outcome = scenario::parse("test", &scenario_text(&entries(&text)))
            .and_then(|it| Bridge::vet(&it));
        has(
            &outcome.map_or_else(|error| format!("{error:#}"), |findings| findings.for_gm()),
            cause,
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded(64))]

    #[test]
    fn exactly_one_branch_is_taken_whatever_is_typed(
        lines in prop::collection::vec(prop::sample::select(&["ANSWER 1", "ANSWER 2", "ANSWER 3", "SEND N1 We pay", "SEND N1 2", "RECON", "WHO", "WHO", "WHO", "WHO"][..]), 0..14),
        is_frozen: bool,
    ) {
        let mut rig = asked("");
        rig.stage(if is_frozen { "FREEZE" } else { "WHO" }).crew(&lines.join(";"));
        rig.stage("RESUME").tick(15);
        prop_assert_eq!(branches(&mut rig).len(), 1);
    }
}
