//! The bell of a plain terminal.

use crate::support::{Launch, Screen, assert_has};

const BEL: u8 = 0x07;

#[test]
fn a_message_rings_unless_the_bell_is_off_and_other_alerts_never_do() {
    let launch = Launch::skirmish(&["--wiring", "party.toml"]);
    let wiring = "[[port]]\ndevice = 'pty'\nbell = false";
    let mut host = launch.with_file("party.toml", wiring).piped();
    let mut officer = host.pty(0).greeted();
    officer.enter("SEND F1 STATUS").expect("Message 1 from F1");
    officer.enter("TERM BELL ON").expect("BELL ON");
    host.gm.ask("CONDITION RED");
    officer.expect("RED");
    assert!(!officer.received().contains(&BEL));
    officer.enter("SEND F1 STATUS").expect("\x07");
    officer.expect("Message 2 from F1");
    assert_has(&officer.ask("TERM BELL OFF"), "BELL OFF");
}

#[test]
fn a_hit_rings_over_the_network_but_never_in_a_piped_console() {
    let mut host = Launch::skirmish(&["--listen", "0"]).piped();
    let mut laptop = Screen::connect(&host.address()).greeted();
    host.gm.ask("GIVE SHIELD 0");
    host.gm.enter("SEND F1 STATUS").expect("Message 1 from F1");
    host.gm.enter("RESUME");
    assert!(!laptop.expect("\x07").contains("Hit on"));
    assert_has(&laptop.expect("\n"), "* Hit on");
    assert!(!host.gm.received().contains(&BEL));
}
