//! Every command, typed over each kind of line. The serial ones are paced at 9600 baud.

use std::io;
use std::thread;

use bridgecrew::games::bridge::reference;

use crate::support::{Cable, Host, Launch, Screen};
use crate::{SIZES, melee, millis};

/// What would take away the terminal that is being timed.
const LEFT_OUT: [&str; 2] = ["QUIT", "PORT 0"];

/// What would spoil the mission for the other commands, in the order in which it is typed after them.
const LAST: [&str; 7] = ["GIVE", "SEAT", "WATCH", "KICK", "END", "SCENARIO", "PANEL"];

/// The campaign's commands have no examples of their own.
const ORDERS: &str = "STATUS,HELP,WHO,NEWS,SCORE,MAP,MAP HEARTH 200,UNITS,UNITS F0,COLONIES,STARS,TELL SOL,ZONE SOL,ENEMY,\
    FIELDS,DESIGNS,TREATIES,FORECAST SOL tax=12,WARP F0+ 7,MOVE F0+ TALLOW,STOP F0+,PATROL F0+ SOL,ESCORT F1 F0,SWEEP F0,\
    RALLY SOL,NAME F0 Stopwatch,BUILD SOL MINES 1,TAX SOL 9,LOAD F0 1 FUEL,SEND RAIDERS Hello,TRUCE REGENCY,\
    ALLY REGENCY,BREAK REGENCY,SHOW ON,SHOW OFF,REPLAY,CARRY F7 F1,DROP F7,INTERCEPT F0 K0,TOW F0 F1,CLOAK F0,PARADE F1,PILLAGE F0,\
    SENSE F0,ROB F0,CANCEL SOL,UNLOAD F0 1 FUEL,TRANSFER F0 1 FUEL F1,LAND F7,GATHER F7 FUEL,CODE F0 NTP,WATCH AREA HEARTH TALLOW,\
    UNWATCH 1,LAY F0,OBSTRUCT F0 TALLOW,STRIKE F1 TALLOW,SPOT F0 TALLOW,SCRAP F2,MANUAL ALL,AUTO ALL,END,WITHDRAW,SETTLE ALL";

const GMS_ORDERS: [&str; 6] = [
    "SAVE timed",
    "TURN",
    "TURN",
    "REWIND 1",
    "UNDO",
    "RESTORE timed",
];

#[derive(Clone, Copy, Debug)]
enum Way {
    Serial,
    /// A dumb terminal behind two relays.
    Chain,
    Telnet,
}

const ON_TOUR: [&str; 11] = [
    "TOUR",
    "ROSTER",
    "ROSTER Ann1",
    "REFIT",
    "NEXT",
    "ROLL CAPTAIN Ann2",
    "SERVICE",
    "NEXT 1",
    "TEST LAW 8",
    "CITE Ann1 waiting",
    "END WON Timed",
];

pub fn run() {
    for way in [Way::Telnet, Way::Serial, Way::Chain] {
        SIZES.into_iter().for_each(|ships| mission(way, ships));
        for times in [1, 10] {
            tour(way, times);
            campaign(way, times);
        }
    }
}

/// Every report, and the example that HELP gives of each command.
fn mission(way: Way, ships: usize) {
    let page = reference::commands_page();
    let examples = page
        .lines()
        .filter_map(|row| row.strip_suffix("` |")?.rsplit('`').next());
    let reports = page
        .lines()
        .filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    let reports = reports.filter(|name| name.starts_with("REPORT ") && *name != "REPORT name");
    let mut commands = Vec::from_iter(
        reports
            .chain(examples)
            .filter(|line| !LEFT_OUT.iter().any(|start| line.starts_with(start))),
    );
    commands.sort_by_key(|line| LAST.iter().position(|start| line.starts_with(start)));
    let launch = Launch::new(&["host", "melee.toml", "--headless", "--seed", "9100"]);
    let mut room = Room::new(launch.with_file("melee.toml", &melee(ships)), way);
    room.host.gm.enter("STEP 5").expect("5 turns played");
    room.lend_desk();
    time(
        &format!("{way:?}, {ships} ships"),
        &mut room.screen,
        &commands,
    );
}

/// A tour with so many times four officers and eight missions.
fn tour(way: Way, times: usize) {
    let mut launch = Launch::new(&["host", "--tour", "timed", "--headless", "--seed", "9100"]);
    let officers = (1..=4 * times).map(|n| format!("0: ME Ann{n}\n0: ROLL\n"));
    let missions = "GM: SCENARIO patrol\nGM: RESUME\n0: SPEED 1\nGM: END WON Nothing to report.\n"
        .repeat(8 * times);
    let script = String::from_iter(officers) + &missions;
    let mut past = Launch::new(&["run", "--tour", "timed", "--script", "past"])
        .with_file("past", &script)
        .piped();
    past.gm.expect_end();
    assert!(past.wait().success());
    launch.command.current_dir(past.folder());
    let mut room = Room::new(launch, way);
    room.lend_desk();
    time(
        &format!("{way:?}, a tour times {times}"),
        &mut room.screen,
        &ON_TOUR,
    );
}

fn campaign(way: Way, times: usize) {
    let launch = Launch::new(&["campaign", "war.toml", "--headless", "--seed", "9100"]);
    let mut room = Room::new(launch.with_file("war.toml", &war(times)), way);
    room.screen
        .enter("OPEN FLEET")
        .enter("swordfish")
        .enter("swordfish")
        .expect("FLEET> ");
    time(
        &format!("{way:?}, the war times {times}"),
        &mut room.screen,
        &Vec::from_iter(ORDERS.split(',')),
    );
    if let Way::Telnet = way {
        time("Its GM", &mut room.host.gm, &GMS_ORDERS);
    }
}

/// The shipped campaign, with so many times the units.
fn war(times: usize) -> String {
    let file = include_str!("../../../scenarios/campaign/hatching.toml");
    let units = file
        .split("\n\n")
        .filter(|table| table.starts_with("[[unit]]"));
    file.to_owned()
        + &String::from_iter(units.map(|table| format!("\n{table}\n").repeat(times - 1)))
}

/// A host, and one terminal that reaches it.
struct Room {
    host: Host,
    screen: Screen,
    _relays: Vec<Host>,
    _cables: Vec<Cable>,
}

impl Room {
    fn new(mut launch: Launch, way: Way) -> Self {
        let (mut cables, mut relays) = (Vec::new(), Vec::new());
        let hops = if let Way::Chain = way { 2 } else { 0 };
        let (cable, mut screen) = Cable::plugged();
        match way {
            Way::Serial | Way::Chain => launch.command.args(["--port", &cable.device()]),
            Way::Telnet => launch.command.args(["--listen", "127.0.0.1:0"]),
        };
        cables.push(cable);
        let mut host = launch.piped();
        for _ in 0..hops {
            let [(up, pins), (down, next)] = [(); 2].map(|()| Cable::plugged());
            for (from, to) in [(&screen, &pins), (&pins, &screen)] {
                let (mut from, mut to) = (from.keyboard(), to.keyboard());
                thread::spawn(move || io::copy(&mut from, &mut to));
            }
            let args = [
                "term",
                "--plain",
                "--up",
                &up.device(),
                "--down",
                &down.device(),
            ];
            relays.push(Launch::new(&args).piped());
            cables.extend([up, down]);
            screen = next;
        }
        if let Way::Telnet = way {
            screen = Screen::connect(&host.address());
        }
        Self {
            host,
            screen: screen.greeted(),
            _relays: relays,
            _cables: cables,
        }
    }

    /// Lets the terminal give any command.
    fn lend_desk(&mut self) {
        let seat = self.screen.enter("WHO").rest_of_line("\nport ");
        let port = seat.split(' ').next().unwrap();
        self.host.gm.ask(&format!("GMGM {port}"));
        self.screen.ask("WHO");
    }
}

/// Times each line from Enter to the first row of its reply, and to the last.
fn time(what: &str, screen: &mut Screen, lines: &[&str]) {
    let mut refusals = 0;
    let mut times = Vec::from_iter(lines.iter().map(|&line| {
        screen.send(line).expect(line);
        screen.forget();
        let first = millis(|| {
            screen.send("\r").expect("\n");
            refusals += u32::from(screen.expect("\n").starts_with('?'));
        });
        (first, first + millis(|| screen.expect_prompt()), line)
    }));
    times.sort_by(|a, b| a.0.total_cmp(&b.0));
    println!(
        "{what}: {} commands, {refusals} refused; the median starts in {:.1} ms",
        lines.len(),
        times[times.len() / 2].0
    );
    let (first, _, line) = times[times.len() - 1];
    println!("  slowest first row: {first:.1} ms, {line}");
    let (_, whole, line) = times.iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
    println!("  slowest whole reply: {whole:.1} ms, {line}");
}
