//! Our types against terminfo, our panels against ncurses, and a real ser2net and telnet.

use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::time::Duration;

use bridgecrew::contract::Station;
use bridgecrew::serial::types::Types;

use super::battle::{battle, frames};
use super::desk::Desk;
use super::peer;
use crate::host::outside::at_terminal;
use crate::support::{Cable, Host, Process, assert_has, eventually};

const ENTRIES: [(&str, &str); 8] = [
    ("dumb", "dumb"),
    ("vt52", "vt52"),
    ("vt100", "vt100"),
    ("adm3a", "adm3a"),
    ("wyse50", "wy50"),
    ("tvi925", "tvi925"),
    ("tty33", "tty33"),
    ("minitel", "minitel1"),
];

fn tput(entry: &str, capability: &str, numbers: &[usize]) -> Vec<u8> {
    let mut tput = Command::new("tput");
    tput.args(["-x", "-T", entry, capability])
        .args(numbers.iter().map(usize::to_string));
    let mut bytes = tput.output().expect("tput is installed").stdout;
    bytes.retain(|&byte| byte != 0);
    bytes
}

/// Each of an entry's capabilities, with its value as terminfo writes it.
fn capabilities(entry: &str) -> Vec<(String, String)> {
    let listing = Command::new("infocmp")
        .args(["-1", entry])
        .output()
        .unwrap();
    assert!(listing.status.success(), "ncurses-term is installed");
    let listing = String::from_utf8(listing.stdout).unwrap();
    let pairs = listing
        .lines()
        .filter_map(|line| line.strip_prefix('\t')?.split_once(['=', '#']));
    pairs
        .map(|(name, value)| (name.to_owned(), value.trim_end_matches(',').to_owned()))
        .collect()
}

#[test]
fn each_code_size_and_delay_is_terminfos() {
    for (name, entry) in ENTRIES {
        let (kind, listed) = (
            Types::default().find(name).unwrap().clone(),
            capabilities(entry),
        );
        let value = |wanted: &str| {
            listed
                .iter()
                .find(|(name, _)| name == wanted)
                .map(|(_, value)| value.as_str())
        };
        assert_eq!(value("cols"), Some(&*kind.columns.to_string()), "{name}");
        assert!(
            value("lines").is_none_or(|rows| rows == kind.rows.to_string()),
            "{name}"
        );
        assert_eq!(kind.moves_cursor(), value("cup").is_some(), "{name}");

        let (codes, origin) = (&kind.codes, usize::from(kind.codes.origin));
        for (capability, code, numbers) in [
            ("cup", &codes.r#move, &[22, 37][..]),
            ("csr", &codes.region, &[11, 23]),
            ("cuf", &codes.right_by, &[12]),
            ("cub", &codes.left_by, &[12]),
            ("clear", &codes.clear, &[]),
            ("cuu1", &codes.up, &[]),
            ("cuf1", &codes.right, &[]),
            ("el", &codes.erase_line, &[]),
            ("dl1", &codes.delete_line, &[]),
            ("sc", &codes.save, &[]),
            ("rc", &codes.restore, &[]),
            ("bold", &codes.bold, &[]),
            ("rev", &codes.reverse, &[]),
            ("bel", &codes.bell, &[]),
            ("is2", &codes.start, &[]),
        ]
        .into_iter()
        .filter(|(_, code, _)| !code.is_empty())
        {
            let ours = Vec::from_iter(
                numbers
                    .iter()
                    .map(|number| number + origin * (numbers.len() - 1)),
            );
            assert_eq!(
                code.fill(&ours, Duration::ZERO),
                tput(entry, capability, numbers),
                "{name} {capability}"
            );
            let delay = value(capability)
                .unwrap()
                .split_once("$<")
                .map_or("0", |(_, delay)| delay.trim_end_matches(['>', '/']));
            assert_eq!(
                code.delay().as_millis().to_string(),
                delay,
                "{name} {capability}"
            );
        }
        assert!(
            tput(entry, "sgr0", &[]).starts_with(&codes.plain.fill(&[], Duration::ZERO)),
            "{name}"
        );
    }
}

#[test]
fn no_key_in_terminfo_but_enter_runs_a_line_or_types_into_it() {
    for (name, entry) in ENTRIES {
        for (key, _) in capabilities(entry)
            .iter()
            .filter(|(key, _)| key.starts_with('k'))
        {
            let bytes = tput(entry, key, &[]);
            let mut desk = Desk::new(name);
            desk.type_in("12").press(&bytes);
            assert_eq!(
                desk.lines().len(),
                usize::from(key == "kent"),
                "{name} {key}"
            );
            assert!(
                "12".starts_with(desk.type_in("\r").lines()[0]),
                "{name} {key}"
            );

            // With no type, only a line feed at the very first line could be mistaken.
            let mut untyped = Desk::new("dumb");
            assert_eq!(
                untyped.type_in("WHO\r12").press(&bytes).lines(),
                ["WHO"],
                "{name} {key}"
            );
        }
    }
}

#[test]
fn a_panel_takes_no_more_bytes_than_ncurses() {
    for station in [Station::Helm, Station::Eng] {
        let panels = Vec::from_iter(
            frames(&battle(3), station, 15)
                .into_iter()
                .map(|frame| frame.0),
        );
        for entry in peer::ENTRIES {
            let (ours, theirs) = peer::bytes(entry, &panels);
            assert!(
                0 < ours && ours <= theirs,
                "{station} on {entry:?}: {ours} against {theirs}"
            );
        }
    }
}

#[test]
fn ser2net_is_dialled_and_redialled_raw_and_by_telnet() {
    for accepter in ["tcp", "telnet,tcp"] {
        let port = TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap()
            .port();
        let (cable, mut screen) = Cable::plugged();
        let config = format!(
            "connection: &crew#  accepter: {accepter},127.0.0.1,{port}#  connector: serialdev,{},9600n81,local",
            cable.device()
        );
        let start = || {
            let mut ser2net = Command::new("ser2net");
            ser2net
                .args(["-n", "-u", "-Y", &config])
                .stderr(Stdio::null());
            Process(ser2net.spawn().expect("ser2net is installed"))
        };
        let mut host = Host::start(&["--port", &format!("tcp://127.0.0.1:{port}")]);
        host.gm.expect("dialled again");

        let server = start();
        screen.expect("BRIDGE CREW");
        assert_has(&screen.ask("ME Ann"), "Welcome aboard, Ann.");
        drop(server);
        host.gm.expect("hung up");
        eventually("the port to close", || {
            TcpStream::connect(("127.0.0.1", port)).err()
        });

        let _server = start();
        screen.expect("BRIDGE CREW");
        assert_has(&screen.ask("WHO"), "(Ann)");
    }
}

#[test]
fn telnet_says_what_its_terminal_is_and_shows_a_panel() {
    let mut host = Host::start(&["--listen", "0"]);
    let address = host.address();
    let (_telnet, mut screen) = at_terminal("telnet", &Vec::from_iter(address.split(':')));
    screen.expect("0> ");
    host.gm.ask("GIVE SHIELD 0");
    screen.enter("").expect("type PANEL ON");
    screen.enter("PANEL ON").expect_shown("FRONT");
}
