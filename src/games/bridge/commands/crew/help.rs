//! HELP, and what each station is for.

use crate::common::document::Document;
use crate::contract::Station;
use crate::games::bridge::commands::line::{Done, Line, Stop};
use crate::games::bridge::commands::{Access, Command, all, anyone, find, unknown};
use crate::games::bridge::reports::REPORTS;
use crate::games::bridge::seats::Seat;
use crate::shell::abbreviates;
use crate::starship::sim::Gear;

#[rustfmt::skip]
pub(crate) const COMMANDS: &[Command] = &[
    anyone("HELP [command|station]", help)
        .help("Lists your commands, or explains one command or one station.")
        .example("HELP COURSE"),
];

/// What an officer is there to do.
pub(crate) fn duty(station: Station) -> &'static str {
    match station {
        Station::Helm => {
            "Steer the ship, keep the enemy in the beams' arcs, and keep the main console showing \
             what the captain needs. In a fight keep moving, with the enemy off the bow."
        }
        Station::Dc => {
            "Move surplus crew to damaged functions, the most vital first, and keep every function \
             manned."
        }
        Station::Beam => {
            "Under condition red or blue, lock and charge. Aim at the weak point that COMP calls, \
             fire close in, and warn ENG before you do."
        }
        Station::Miss => {
            "Under condition red or blue, lock and load. Fire inside your reach but outside your \
             blast, and count your missiles."
        }
        Station::Comms => {
            "Read what comes in, send what the captain approves, and pass orders to the ships in \
             our command. Jam calls for help, and talk a wavering enemy into surrender."
        }
        Station::Eng => {
            "Watch the engines' heat and energy, overdrive a beam as it fires, spend the spares \
             wisely, and work the transporter."
        }
        Station::Sec => {
            "Deal the stations among the terminals, set the alert condition when the captain \
             calls it, and lead the marines."
        }
        Station::Shield => {
            "Keep the shields up, put the energy into whichever will face the enemy next, and \
             brace the one that is about to be hit."
        }
        Station::Sci => {
            "Keep ZZ locked on the target, analyse it for COMP and BEAM, and tell the captain \
             which of its shields is weakest."
        }
        Station::Strat => {
            "Follow the position updates, work the cloaks, and spend the decoys, mines and buoys \
             where they will count."
        }
        Station::Comp => {
            "Search the ship's computer for whatever bears on the mission. In a fight, find the \
             enemy's weak points, and decode the ciphers that name ours."
        }
    }
}

fn help(mut line: Line) -> Done {
    let topic = line.maybe(|line| line.word("a topic"))?;
    let seat = line.own_seat()?;
    let text = match topic {
        Some(topic) => {
            explain(topic, seat).ok_or_else(|| Stop::Unparsed(unknown(topic, Some(seat))))?
        }
        None => overview(
            seat,
            &line.game().ship().class.gear,
            line.game().tour.is_some(),
        ),
    };
    // Ignore further words, so that HELP REPORT BEAM works as HELP REPORT.
    line.maybe(|line| line.text("a topic"))?;
    line.end()?.reply(text)
}

/// The seat's own commands, by station.
fn overview(seat: &Seat, gear: &Gear, is_tour: bool) -> Document {
    let group = |label: &str, wanted: &dyn Fn(Access) -> bool| {
        let own = all().filter(|command| {
            command.access().admits(seat)
                && wanted(command.access())
                && command.suits(gear)
                && (is_tour || !command.policy.needs_tour)
        });
        let mut names: Vec<_> = own.map(|command| command.name).collect();
        names.sort_unstable();
        Document::labelled(format!("{label:8} "), names.join(" "))
    };
    let mut lines = group("General", &|access| {
        matches!(access, Access::Anyone | Access::Crew)
    });
    for station in Station::ALL
        .into_iter()
        .filter(|&station| seat.works(station))
    {
        lines += group(station.code(), &|access| access.belongs_to(station));
    }
    lines += group("GM", &Access::is_gms);
    lines + "HELP with a command or a station says more. Four letters are enough."
}

/// A command's help, a station's, or both where they share a name.
fn explain(topic: &str, seat: &Seat) -> Option<Document> {
    let command = find(topic).filter(|command| command.visible_to(seat));
    let station = Station::ALL
        .into_iter()
        .find(|station| abbreviates(topic, station.code()));
    let help = Document::from(command.map(command_help)) + station.map(station_help);
    (!help.is_empty()).then_some(help)
}

fn command_help(command: &Command) -> Document {
    let mut help = Document::from(command.usage) + Document::labelled("  ", command.about());
    if command.name == "REPORT" {
        for report in &REPORTS {
            help += Document::labelled(format!("  {:12} ", report.name), report.help);
        }
    }
    if let Access::Stations(stations) = command.access() {
        let codes: Vec<_> = stations.iter().map(|station| station.code()).collect();
        help += format!("  Station: {}", codes.join(" or "));
    }
    help + format!("  Example: {}", command.example)
}

fn station_help(station: Station) -> String {
    let mut lines = vec![format!("{station}: {}. {}", station.title(), duty(station))];
    let commands = all().filter(|command| command.access().belongs_to(station));
    lines.extend(commands.map(|command| format!("  {}", command.usage)));
    let reports = REPORTS.iter().filter(|report| report.station == station);
    lines.extend(reports.map(|report| format!("  REPORT {}", report.name)));
    lines.join("\n")
}
