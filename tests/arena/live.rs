//! The real arena, with programs on its sockets and serial ports.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpStream};
use std::thread;
use std::time::Instant;

use bridgecrew::serial::chain::XOFF_GRACE;
use socket2::{Domain, Socket, Type};

use crate::support::{Cable, Host, Launch, PATIENCE, Screen, assert_has, program};

const FIRST: &str = "OK SHIP 1 X 0 Y 0 VX 0 VY 0 FUEL 100000 HP 300 SHIELD 0 NEAR 0";

/// A headless arena with quick rounds.
pub fn arena(args: &str) -> Host {
    let args = format!("arena --headless --seed 1 --turn-ms 10 {args}");
    Launch::new(&Vec::from_iter(args.split(' '))).piped()
}

fn listening() -> (Host, String) {
    let mut host = arena("--start --listen 0 --rounds 1000000");
    let address = host.address();
    (host, address)
}

fn ask(ship: &mut Screen, command: &str) -> String {
    ship.send(format!("{command}\0")).expect("\0")
}

#[test]
fn over_tcp_each_reply_ends_as_its_command_did_and_nothing_else_is_sent() {
    let (mut host, address) = listening();
    let mut ship = Screen::connect(&address);
    // A first line in CR LF, or byte 255, would start a telnet negotiation.
    ship.send("NULL\r\n").expect("\n");
    ship.send(b"\xff\xfd\x01\x03\x13\nNULL\0null\r");
    ship.expect("\0");
    ship.expect("NEAR 0");
    host.gm.enter("QUIT");
    ship.expect_end();
    let expected = format!("{FIRST}\r\nSyntax error in command\n{FIRST}\0{FIRST}\r");
    assert_eq!(String::from_utf8_lossy(ship.received()), expected);
    assert!(host.wait().success());
}

#[test]
fn silent_callers_give_way_to_a_program_and_the_organiser_can_remove_one() {
    let (mut host, address) = listening();
    let mut silent: Vec<_> = (0..64).map(|_| Screen::connect(&address)).collect();
    let mut ship = Screen::connect(&address);
    let reply = ask(&mut ship, "NULL");
    silent[0].expect_end();
    let number = reply.split(' ').nth(2).unwrap();
    host.gm
        .enter(&format!("KICK {number} BAN"))
        .expect("You have removed");
    ship.expect_end();
    silent[63].expect_end();
    assert_eq!(Screen::connect(&address).expect_end(), "");
}

#[test]
fn over_a_serial_port_too_and_a_ship_outlives_its_cable() {
    let (mut cable, mut ship) = Cable::plugged();
    let mut host = arena(&format!("--start --port {}", cable.device()));
    host.gm.expect("ARENA> ");
    ship.send("NULL\r").expect("NEAR 0");
    ask(&mut ship, "SCAN");
    assert!(
        ship.received()
            .starts_with(format!("{FIRST}\rOK SHIP 1").as_bytes())
    );
    cable.pull_out(ship);
    host.gm.expect("Port 0");
    let mut ship = cable.plug_in();
    host.gm.expect("again.");
    assert_has(
        &ask(&mut ship, "NULL"),
        "OK SHIP 1 X 0 Y 0 VX 0 VY 0 FUEL 99990",
    );
}

#[test]
fn commands_sent_ahead_take_a_slot_each_even_from_a_program_that_has_finished_sending() {
    let (_host, address) = listening();
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
        .write_all("THRUST 180 1\n".repeat(100).as_bytes())
        .unwrap();
    stream.shutdown(Shutdown::Write).unwrap();
    let mut replies = String::new();
    stream.read_to_string(&mut replies).unwrap();
    assert_eq!(replies.lines().count(), 100);
    for (reply, count) in replies.lines().zip(1..) {
        assert_has(reply, &format!("VY {count} FUEL {} ", 100_000 - count));
    }
}

#[test]
fn silent_slow_and_flooding_programs_hold_up_nobody() {
    let (mut host, address) = listening();
    let mut good = Screen::connect(&address);
    ask(&mut good, "NULL");
    let _silent = Screen::connect(&address);
    let mut slow = Screen::connect(&address);
    slow.send("NU");
    let floods = [&b"RADIO 0 Flood\n"[..], b"no end", b"\xff\0\x13"].map(|bytes| {
        let (mut stream, flood) = (TcpStream::connect(&address).unwrap(), bytes.repeat(999));
        thread::spawn(move || while stream.write_all(&flood).is_ok() {})
    });
    for _ in 0..100 {
        assert_eq!(ask(&mut good, "NULL"), format!("{FIRST}\0"));
    }
    assert_has(&ask(&mut slow, "LL"), "OK SHIP 3 ");
    host.gm.enter("QUIT");
    assert!(host.wait().success());
    floods.into_iter().for_each(|flood| flood.join().unwrap());
}

#[test]
fn sixty_four_programs_are_served_and_the_next_is_sent_nothing() {
    let (mut host, address) = listening();
    let mut ships = Vec::from_iter((0..64).map(|_| Screen::connect(&address)));
    for ship in &mut ships {
        ship.send("NULL\n");
    }
    for (ship, number) in ships.iter_mut().zip(1..) {
        assert!(ship.expect("\n").starts_with(&format!("OK SHIP {number} ")));
    }
    assert_eq!(Screen::connect(&address).expect_end(), "");
    host.gm.expect("was turned away");
}

#[test]
fn a_program_that_gives_up_in_the_lobby_frees_its_number_and_the_host_idles() {
    let args = ["arena", "--headless", "--listen", "0"];
    let mut host = Launch::new(&args).piped();
    let address = host.address();
    Screen::connect(&address).send("RADIO 0 Impatient\r\n");
    host.gm.expect("1 Impatient has hung up");
    let mut ship = Screen::connect(&address);
    ship.send("NULL\n");
    host.assert_falls_idle();
    host.gm.enter("RESUME");
    assert_eq!(ship.expect("\n"), format!("{FIRST}\n"));
}

#[test]
fn one_command_shows_a_fight() {
    let mut host = arena("--bots 2 --matches 1 --pause 0");
    host.gm.expect("Match 1 is won by 10");
    assert!(host.wait().success());
}

#[test]
fn snap_writes_the_console() {
    let mut host = arena("--listen 0");
    host.gm.enter("SNAP fight.png 800x600");
    let path = host.gm.rest_of_line("Wrote ");
    let file = std::fs::read(host.folder().join(path.trim_end_matches('.'))).unwrap();
    let reader = png::Decoder::new(std::io::Cursor::new(file))
        .read_info()
        .unwrap();
    assert_eq!(reader.info().size(), (800, 600));
}

#[test]
fn a_fight_that_could_never_start_is_refused() {
    let output = program().args(["arena", "--bots", "1"]).output().unwrap();
    assert_has(
        &String::from_utf8_lossy(&output.stderr),
        "a fight needs two ships",
    );
    assert!(!output.status.success());
}

#[test]
fn an_xoff_forged_by_noise_holds_a_reply_only_for_a_while() {
    let (cable, mut ship) = Cable::plugged();
    let mut host = arena(&format!("--start --port {}", cable.device()));
    host.gm.expect("ARENA> ");
    let asked = Instant::now();
    assert_eq!(ask(&mut ship, "\x13NULL"), format!("{FIRST}\0"));
    assert!(asked.elapsed() >= XOFF_GRACE);
}

#[test]
fn a_damaged_command_is_a_syntax_error_even_if_it_lost_its_ending() {
    let (cable, mut ship) = Cable::plugged();
    let mut host = arena(&format!(
        "--start --rounds 1000000 --port {}",
        cable.device()
    ));
    host.gm.expect("ARENA> ");
    for command in ["THRUST 1\x1a0 5\0", "RADIO 1 he\x1alo\0", "NULL\x1a"] {
        assert_eq!(ship.send(command).expect("\0"), "Syntax error in command\0");
    }
    assert_eq!(ask(&mut ship, "NULL"), format!("{FIRST}\0"));
}

#[test]
fn a_program_that_does_not_read_loses_slots_but_no_replies() {
    const COMMANDS: usize = 1000;
    let args = "arena --headless --start --listen 0 --turn-ms 1 --rounds 1000000";
    let mut host = Launch::new(&Vec::from_iter(args.split(' '))).piped();
    let address = host.address();
    let deaf = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    deaf.set_recv_buffer_size(8192).unwrap();
    deaf.connect(&address.parse::<SocketAddr>().unwrap().into())
        .unwrap();
    let (deaf, echo) = (
        TcpStream::from(deaf),
        format!("RADIO 1 {}\n", "x".repeat(230)),
    );
    let mut sender = deaf.try_clone().unwrap();
    let commands = format!("THRUST 180 1\n{}", echo.repeat(COMMANDS));
    thread::spawn(move || sender.write_all(commands.as_bytes()));
    let mut good = Screen::connect(&address);
    for _ in 0..2 * COMMANDS {
        assert_has(&ask(&mut good, "NULL"), "OK SHIP 2 ");
    }
    deaf.set_read_timeout(Some(PATIENCE)).unwrap();
    let last = BufReader::new(deaf).lines().nth(COMMANDS).unwrap().unwrap();
    let rounds: usize = last.split(' ').nth(6).unwrap().parse().unwrap();
    assert!(rounds > 2 * COMMANDS, "{last}");
}
