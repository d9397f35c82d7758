//! The command table, abbreviation, HELP and the kind refusals.

use std::collections::BTreeSet;

use bridgecrew::contract::SeatId;
use bridgecrew::games::bridge::reference;

use crate::game::rig::{Rig, has, lacks};

/// Every command name in the manual.
const MANUAL: &str = "DIRECT ETA FROM FUNCTION GET HELP INTERCEPT LOG MACRO MACGET MACLIST MACSAVE ME \
    PORT READ RECON REPORT SYSTEMS TELL TERM THINGS WHO VERS ZONE AUTOVIEW COLOUR COURSE MAGNIFY MODE \
    SCALE SPEED STARS TRACK VIEW ASSIGN ARC BLOCK BFIRE BUNLOCK CHARGE BCHARGE LOAD MLOAD MFIRE MLOCK \
    MUNLOCK PROXIMITY RELOAD DELETE DETAIL MODIFY MODSPEED ORDER QUEUE SEND SEARCH FIND REPAIR \
    TRANSPORT CONDITION GIVE SHIELD ANALYSE SCAN SENSOR CLOAK TAG UNTAG";

#[test]
fn all_68_of_the_manuals_commands_answer_to_four_letters_in_any_case() {
    assert_eq!(MANUAL.split_whitespace().count(), 68);
    let mut rig = Rig::manual();
    for name in MANUAL.split_whitespace() {
        let help = rig.crew(&format!("help {:.4}", name.to_lowercase()));
        has(&help, name);
        has(&help, "Example:");
    }
}

#[test]
fn no_two_commands_share_their_first_four_letters() {
    let mut starts = BTreeSet::new();
    for name in reference::command_names() {
        assert!(starts.insert(format!("{name:.4}")), "{name}");
    }
}

#[test]
fn every_example_in_help_parses() {
    for name in reference::command_names() {
        let mut rig = Rig::manual();
        let help = rig.gm(&format!("HELP {name}"));
        let example = help
            .lines()
            .find_map(|line| line.strip_prefix("  Example: "));
        lacks(&rig.gm(example.unwrap()), "Usage:");
    }
}

#[test]
fn color_is_colour_but_ids_and_functions_are_typed_in_full() {
    let mut rig = Rig::manual();
    lacks(&rig.crew("COLOR 1"), "?");
    has(
        &rig.crew("FUNC IMPU"),
        "? There is no function IMPU. Did you mean IMPULSE?",
    );
    has(
        &rig.crew("TELL MENK"),
        "? There is no star MENK. Did you mean MENKENT?",
    );
}

#[test]
fn a_mistyped_command_gets_the_nearest_and_costs_no_turn() {
    let mut rig = Rig::manual();
    has(
        &rig.crew("cuorse 900"),
        "? There is no command CUORSE. Did you mean COURSE?",
    );
    has(&rig.crew("REPORT SHEILDS"), "Did you mean SHIELDS?");
    has(&rig.crew("COURSE 3600"), "Usage: COURSE angle");
    has(&rig.crew("SPEED 4 0"), "? SPEED has no use for 0.");
    assert_eq!(rig.turns(), 0);
}

#[test]
fn help_lists_only_ones_own_commands_and_never_the_gms() {
    let mut rig = Rig::manual();
    rig.stage("GIVE BEAM 1");
    let help = rig.at(SeatId::Port(1), "HELP; HELP DMOVE; DMOV; FREEZ1");
    has(&help, "BEAM ARC BFIRE BLOCK BUNLOCK CHARGE");
    for hidden in ["COURSE", "angle distance", "SETV"] {
        lacks(&help, hidden);
    }
}

#[test]
fn a_macro_takes_parameters() {
    let mut rig = Rig::manual();
    rig.crew("MACRO 3 BLOCK %1 LP FP RP; MACRO 4 DIRECT %2 %1");
    has(&rig.crew("3 f1"), "LP FP RP locked on F1.");
    has(&rig.crew("4 1.1 1.11"), "Heading 0 Distance 10");
    has(&rig.crew("3"), "? Macro 3 needs a word for %1");
    has(&rig.crew("5"), "? Macro 5 is not set.");
}

#[test]
fn a_macro_cannot_call_a_macro_or_borrow_a_station() {
    let mut rig = Rig::manual();
    has(&rig.crew("MACRO 1 1"), "? A macro cannot call a macro.");
    has(
        &rig.crew("MACRO 1 %1; 1 1"),
        "? A macro cannot call a macro.",
    );
    has(
        &rig.at(SeatId::Port(1), "MACRO 1 SPEED 5; 1"),
        "? SPEED belongs to HELM",
    );
}
