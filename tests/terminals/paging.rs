//! TERM PAGE.

use bridgecrew::contract::{Switched, TermSettings, Tone};

use super::desk::Desk;
use super::glass::Glass;

/// A screen of four rows, paused within a report of seven.
fn paused() -> (Desk, Glass) {
    let mut desk = Desk::with(
        "dumb",
        TermSettings {
            page: Some(Switched::To(4)),
            ..TermSettings::default()
        },
    );
    desk.say(Tone::Reply, "1\n2\n3\n4\n5\n6\n7");
    (desk, Glass::new("vt100"))
}

fn seen(desk: &mut Desk, glass: &mut Glass) -> String {
    glass.receive(&desk.output());
    glass.rows().join("|").trim_end_matches('|').to_owned()
}

#[test]
fn space_or_enter_turns_the_page_and_runs_nothing() {
    let (mut desk, mut glass) = paused();
    assert_eq!(seen(&mut desk, &mut glass), "1|2|3|-- Space for more --");
    assert_eq!(
        seen(desk.press(" "), &mut glass),
        "1|2|3|4|5|6|-- Space for more --"
    );
    assert_eq!(seen(desk.press("\r"), &mut glass), "1|2|3|4|5|6|7|0>");
    assert!(desk.events.is_empty());
}

#[test]
fn an_alert_is_not_held_back() {
    let (mut desk, mut glass) = paused();
    seen(&mut desk, &mut glass);
    desk.say(Tone::Reply, "later").say(Tone::Alarm, "Hit!");
    assert_eq!(
        seen(&mut desk, &mut glass),
        "1|2|3|* Hit!|-- Space for more --"
    );
}

#[test]
fn a_command_lets_the_rest_through_and_ctrl_c_drops_it() {
    let (mut desk, mut glass) = paused();
    seen(&mut desk, &mut glass);
    assert_eq!(
        seen(desk.type_in("ME A\r"), &mut glass),
        "1|2|3|4|5|6|7|0> ME A"
    );
    assert!(
        seen(desk.say(Tone::Reply, "a\nb\nc\nd"), &mut glass).ends_with("c|-- Space for more --")
    );
    assert!(seen(desk.press("\x03"), &mut glass).ends_with("c|0> ^C|0>"));
}

#[test]
fn a_model_100_pages_unasked() {
    let output = Desk::new("m100")
        .say(Tone::Reply, &"row\n".repeat(9))
        .output();
    assert_eq!(String::from_utf8_lossy(&output).matches("row").count(), 7);
}
