//! The command reference and the station cards, written from the command table.

use super::{Access, Command};
use crate::contract::Station;
use crate::games::bridge::commands;
use crate::games::bridge::reports::REPORTS;

const GENERATED: &str = "<!-- Generated from the command table. To rewrite: BLESS=1 cargo test --test all game::docs -->";

const RULES: &str = "Type in any letter case. Four letters of a command or keyword are enough; \
                     ids, functions and stars are typed in full. A `weapon_list` is weapon ids, \
                     or `ALL`, which is also what none means. A `location` is `x.y`, a ship's id or a star's name. Angles are \
                     tenths of a degree: 900 is east. A command marked `Ours` is not in the 1995 manual, \
                     and needs gear that `REPORT GEAR` lists.";

/// `docs/commands.md`: every command and report.
pub fn commands_page() -> String {
    let mut page = format!("{GENERATED}\n# Commands\n\n{RULES}\n");
    page += &section("Every officer", |access| {
        matches!(access, Access::Anyone | Access::Crew)
    });
    page += "\n## Reports\n\n";
    page += &report_table(|_| true);
    for station in Station::ALL {
        let title = format!("{station}: {}", station.title());
        page += &section(&title, |access| access.belongs_to(station));
    }
    page += &section("Game Master", |access| access == Access::Gm);
    page + &section("Game Master, and scenarios' events", |access| {
        access == Access::GmOrPlot
    })
}

/// `docs/cards/<station>.md`: one page for one officer.
pub fn station_card(station: Station) -> String {
    let mut card = format!(
        "{GENERATED}\n# {station}: {}\n\n{}\n",
        station.title(),
        commands::duty(station)
    );
    card += &section("Your commands", |access| access.belongs_to(station));
    let reports = report_table(|owner| owner == station);
    if reports.lines().count() > 2 {
        card += &format!("\n## Your reports\n\n{reports}");
    }
    let general = commands::all().filter(|c| matches!(c.access(), Access::Anyone | Access::Crew));
    let names: Vec<_> = general.map(|command| command.name).collect();
    card + &format!(
        "\n## For everyone\n\n{}. `HELP` with a name explains any of them.\n\n{RULES}\n",
        names.join(", ")
    )
}

/// The name of every command, aliases included.
pub fn command_names() -> impl Iterator<Item = &'static str> {
    commands::all().flat_map(Command::names)
}

fn section(title: &str, wanted: impl Fn(Access) -> bool) -> String {
    let rows = commands::all()
        .filter(|command| wanted(command.access()))
        .map(|command| format!("{} `{}` |\n", command.row(), command.example));
    format!(
        "\n## {title}\n\n| Command | What it does | Example |\n|---|---|---|\n{}",
        rows.collect::<String>()
    )
}

fn report_table(wanted: impl Fn(Station) -> bool) -> String {
    let reports = REPORTS.iter().filter(|report| wanted(report.station));
    let rows = reports.map(|report| format!("| `REPORT {}` | {} |\n", report.name, report.help));
    format!(
        "| Report | Shows |\n|---|---|\n{}",
        rows.collect::<String>()
    )
}
