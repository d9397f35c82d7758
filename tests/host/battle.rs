//! A crew at two terminals plays the training mission.

use crate::support::{Cable, Host, Screen, assert_has};

/// The raider's heading and distance, if it is still there.
fn raider(officer: &mut Screen) -> Option<(u32, u32)> {
    let report = officer.ask("RECON");
    let row = report.lines().find(|row| row.starts_with("K1 "))?;
    let mut figures = row.split_whitespace().flat_map(str::parse);
    figures.next().zip(figures.next())
}

/// Deals the weapons to port 1, starts the clock, and fights as the mission's orders advise.
pub fn fight(gm: &mut Screen, helm: &mut Screen, weapons: &mut Screen) {
    assert_has(&weapons.ask("MLOCK K1 ALL"), "? MLOCK belongs to MISS");
    helm.ask("GIVE BEAM 1");
    helm.ask("GIVE MISS 1");
    weapons.expect("You now hold MISS");
    weapons.expect("1> ");
    assert_has(&helm.ask("BFIRE ALL"), "? BFIRE belongs to BEAM");
    for order in ["MLOCK K1 ALL", "MLOAD ALL", "BLOCK K1 ALL", "CHARGE ALL"] {
        assert!(!weapons.ask(order).contains("? "), "{order}");
    }
    gm.enter("RESUME").expect("The clock is running");
    helm.ask("SPEED 20");
    for _ in 0..200 {
        let Some((heading, distance)) = raider(helm) else {
            break;
        };
        helm.ask(&format!("COURSE {heading}"));
        if distance < 1200 {
            for order in ["MFIRE ALL", "MLOAD ALL", "BFIRE ALL", "CHARGE ALL"] {
                weapons.ask(order);
            }
        }
    }
    for officer in [helm, weapons] {
        assert_has(&officer.ask(""), "MISSION WON");
    }
    gm.expect("K1 has been destroyed");
}

#[test]
fn helm_and_weapons_on_two_serial_ports_destroy_the_raider() {
    let [(first, helm), (second, weapons)] = [(); 2].map(|()| Cable::plugged());
    let [first, second] = [&first, &second].map(|cable| cable.device() + ",115200");
    let mut host = Host::start(&["--port", &first, "--port", &second]);
    let (mut helm, mut weapons) = (helm.greeted(), weapons.greeted());
    fight(&mut host.gm, &mut helm, &mut weapons);

    host.gm.enter("QUIT");
    assert!(host.wait().success());
    for byte in [helm.received(), weapons.received()].concat() {
        assert!(matches!(byte, b' '..=b'~' | b'\r' | b'\n' | 0x07), "{byte}");
    }
}

#[test]
fn a_host_with_ports_waits_for_the_gm_unless_told_to_start() {
    let (mut host, [mut officer]) = Host::with_ptys(&[]);
    assert_has(&officer.ask(""), "frozen until the GM types RESUME");
    host.gm.ask("RESUME");
    officer.ask_until("", "The clock is running");
    host.gm.ask("FREEZE");
    officer.ask_until("", "frozen");

    let (_host, [mut officer]) = Host::with_ptys(&["--start"]);
    assert_has(&officer.ask(""), "The clock is running");
}

#[test]
fn lines_typed_ahead_run_in_order_one_a_turn() {
    let (_host, [mut officer]) = Host::with_ptys(&["--start"]);
    officer.send("RECON\r".repeat(5));
    let mut distances = Vec::new();
    for _ in 0..5 {
        let row = officer.rest_of_line("\nK1 ");
        distances.push(
            row.split_whitespace()
                .last()
                .unwrap()
                .parse::<u32>()
                .unwrap(),
        );
    }
    assert!(distances.is_sorted_by(|a, b| a > b), "{distances:?}");
}
