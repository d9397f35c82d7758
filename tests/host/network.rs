//! Laptops that join by TCP.

use std::net::TcpListener;

use crate::support::{Host, Screen, assert_has};

fn listening() -> (Host, String) {
    let mut host = Host::start(&["--listen", "0"]);
    let address = host.address();
    host.gm.expect("GM> ");
    (host, address)
}

fn join(address: &str) -> Screen {
    Screen::connect(address).greeted()
}

#[test]
fn a_newcomer_on_loopback_has_no_station_and_no_gm_powers_until_given_them() {
    let (mut host, address) = listening();
    assert!(address.starts_with("127.0.0.1:"));
    let mut laptop = join(&address);
    assert_has(&laptop.ask("WHO"), "port 0 no station");
    for command in [
        "SPEED 5",
        "GIVE HELM 0",
        "RECON",
        "PORT 0 RESET",
        "GMGM 0",
        "QUIT",
    ] {
        assert!(laptop.ask(command).starts_with("? "), "{command}");
    }
    host.gm.ask("GIVE HELM 0");
    laptop.enter("SPEED 5").expect("Speed 5.");
    laptop.enter("RESUME").expect("for the GM only");
    host.gm.ask("GMGM 0");
    laptop.enter("RESUME").expect("The clock is running");
}

#[test]
fn a_dropped_player_gets_the_seat_back_with_its_code_but_not_the_gms_powers() {
    let (mut host, address) = listening();
    let mut laptop = join(&address);
    laptop.ask("ME Ann");
    host.gm.ask("GIVE HELM 0");
    let code = laptop.rest_of_line("type REJOIN ");
    host.gm.ask("GMGM 0");
    drop(laptop);
    host.gm.expect("Lost port 0 (Ann)");

    let mut laptop = join(&address);
    assert_has(&laptop.ask("REJOIN WRONG"), "No seat has that code");
    laptop.enter(&format!("rejoin {}", code.to_lowercase()));
    let mut laptop = laptop.greeted();
    assert_has(&laptop.ask("WHO"), "port 0 HELM (Ann)");
    assert_has(&laptop.ask("QUIT"), "for the GM only");
    assert_has(&join(&address).ask("WHO"), "port 1 no station");
}

#[test]
fn the_code_takes_the_seat_from_a_connection_that_has_not_noticed_dropping() {
    let (mut host, address) = listening();
    let mut old = join(&address);
    host.gm.ask("GIVE HELM 0");
    let code = old.rest_of_line("type REJOIN ");
    let mut new = join(&address);
    new.enter(&format!("REJOIN {code}"));
    assert_has(&old.expect_end(), "moved to another terminal");
    assert_has(&new.greeted().ask("WHO"), "port 0 HELM");
}

#[test]
fn the_idlest_guest_gives_way_so_that_an_officer_can_rejoin() {
    let (mut host, address) = listening();
    let mut officer = join(&address);
    host.gm.ask("GIVE HELM 0");
    let code = officer.rest_of_line("type REJOIN ");
    let mut guests: Vec<_> = (0..63).map(|_| join(&address)).collect();
    guests[0].ask("WHO");

    let mut again = join(&address);
    assert_has(&guests[1].expect_end(), "this idle one is given to another");
    host.gm.expect("Guests from 127.0.0.1 hold 63");
    again.enter(&format!("REJOIN {code}"));
    assert_has(&again.greeted().ask("WHO"), "port 0 HELM");
    assert_has(&guests[0].ask("WHO"), "port 1 no station");
}

#[test]
fn a_caller_is_told_why_when_every_seat_has_a_part_and_gets_in_after_a_kick() {
    let (mut host, address) = listening();
    let mut laptops: Vec<_> = (0..64).map(|_| join(&address)).collect();
    for port in 0..64 {
        host.gm.ask(&format!("GMGM {port}"));
    }
    assert_has(
        &Screen::connect(&address).expect_end(),
        "All 64 network seats are taken",
    );
    host.gm.enter("KICK 63").expect("You have removed port 63.");
    assert_has(&laptops[63].expect_end(), "The GM has removed you");
    assert_has(&join(&address).ask("WHO"), "port 63");
}

#[test]
fn a_kicked_players_code_is_void_and_a_ban_takes_its_fellow_guests_but_no_officer() {
    let (mut host, address) = listening();
    let [mut pest, mut officer] = [(); 2].map(|()| join(&address));
    host.gm.ask("GIVE HELM 0");
    host.gm.ask("GIVE SCI 1");
    let code = pest.rest_of_line("type REJOIN ");
    host.gm.enter("KICK 0").expect("Nobody holds HELM");
    pest.expect_end();
    let [mut pest, mut crony] = [(); 2].map(|()| join(&address));
    assert_has(
        &pest.ask(&format!("REJOIN {code}")),
        "No seat has that code",
    );

    host.gm
        .enter("KICK 0 BAN")
        .expect("127.0.0.1 is turned away for 10 minutes");
    crony.expect_end();
    assert_has(
        &Screen::connect(&address).expect_end(),
        "closed the game to this address",
    );
    officer.enter("WHO").expect("port 1 SCI");
}

#[test]
fn telnet_negotiation_never_reaches_the_line() {
    let (_host, address) = listening();
    let mut laptop = join(&address);
    laptop
        .send(b"W\xff\xfd\x01\xff\xfb\x1fHO\r\0")
        .expect("port 0 no station");
}

#[test]
fn dont_echo_is_answered_and_stops_the_echo_until_do_echo() {
    let (_host, address) = listening();
    let mut laptop = join(&address);
    laptop.send(b"\xff\xfd\x01").ask("ME Ann");
    laptop.forget();
    laptop.send(b"\xff\xfe\x01ME Bob\r\0").expect("Bob.\n0> ");
    assert_eq!(
        laptop.received(),
        b"\xff\xfc\x01\r\nWelcome aboard, Bob.\r\n0> "
    );
    laptop.forget();
    laptop.send(b"\xff\xfd\x01W").expect("W");
    assert_eq!(laptop.received(), b"\xff\xfb\x01W");
}

#[test]
fn a_port_number_that_is_taken_is_named_with_its_cure() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut host = Host::start(&["--listen", &taken.local_addr().unwrap().to_string()]);
    assert_eq!(host.wait().code(), Some(1));
    assert_has(&host.log(), "pick another port number");
}
