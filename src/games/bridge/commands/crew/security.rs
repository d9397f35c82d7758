//! The security officer's commands.

use crate::contract::scene::Condition;
use crate::contract::{Station, Tone};
use crate::games::bridge::commands::line::{Done, Line};
use crate::games::bridge::commands::{Command, Sensors, station};
use crate::games::bridge::explain;
use crate::starship::sim::GearOrder;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    station(&[Station::Sec], "CONDITION GREEN|YELLOW|RED|BLUE", condition)
        .help("Sets the alert. Some ships take our orders only under red or blue.")
        .example("CONDITION RED"),
    station(&[Station::Sec], "GIVE security_id port|AUTO", give)
        .help("Moves a station to a port, or to an automatic officer: HELM, DC, BEAM, MISS, \
               COMMS, ENG, SEC, SHIELD, SCI, STRAT or COMP.")
        .example("GIVE COMMS 1").personal().sensors(Sensors::UnlessGm),
    station(&[Station::Sec], "MARCH [ship_id] function", march)
        .help("Ours. Moves our marines, here or aboard another ship. They fight boarders, wreck an \
               enemy's function, or capture a damaged ship by holding its HELM.")
        .example("MARCH WARP").needing(|gear| gear.marines > 0),
];

fn condition(mut line: Line) -> Done {
    let condition = line.keyword(&Condition::ALL.map(|condition| (condition.name(), condition)))?;
    let mut call = line.end()?;
    let text = format!("Condition {}.", condition.name());
    if std::mem::replace(&mut call.game.crew_mut().condition, condition) != condition {
        call.tell_others(call.game.aboard(), Tone::Alert, &text);
        call.game.headline(text.trim_end_matches('.'));
    }
    call.reply(text)
}

fn give(mut line: Line) -> Done {
    let station = line.keyword(&Station::ALL.map(|station| (station.code(), station)))?;
    if line.skip("AUTO") {
        return automate(line, station);
    }
    let to = line.own_port()?;
    let mut call = line.end()?;
    let (caller, game) = (call.seat()?, &mut call.game);
    let (from, first) = (
        game.view().holder(station),
        game.seats.all[&to].stations.is_empty(),
    );
    game.give(station, to);
    let mut text = format!("{station} is now held by {}.", game.seats.describe(to));
    if let Some(from) = from.filter(|&from| from != to && from != caller) {
        game.say(from, Tone::Notice, &text);
    }
    if from != Some(to) && to != caller {
        let mut notice = format!("You now hold {station}. HELP {station} lists its commands.");
        if let Some(advice) = game.rejoin_advice(to).filter(|_| first) {
            notice += &format!("\n{advice}");
        }
        game.say(to, Tone::Notice, notice);
    }
    if game.seats.is_down(to) {
        text += " That port is down.";
    }
    game.release_idle_seats();
    call.reply(text)
}

fn automate(line: Line, station: Station) -> Done {
    let mut call = line.end()?;
    let from = call.game.view().holder(station);
    call.game.give_auto(station);
    let mut text = format!("{station} is now held by an automatic officer.");
    call.tell_others(from.into_iter().collect(), Tone::Notice, &text);
    let own = &call.ship().id;
    text += &match station {
        Station::Helm => format!(" COMMS directs it: ORDER {own} GOTO location"),
        Station::Beam | Station::Miss => format!(
            " It arms under condition RED or BLUE. COMMS can name its target: ORDER {own} ATTACK ship"
        ),
        Station::Sec => " Only the GM can now move stations.".to_owned(),
        _ => String::new(),
    };
    call.game.release_idle_seats();
    call.reply(text)
}

fn march(mut line: Line) -> Done {
    let ship = match line.rest().split_whitespace().count() {
        2.. => line.ship()?,
        _ => line.game().crew().ship,
    };
    let function = line.function_aboard(ship)?;
    line.end()?
        .work_gear(GearOrder::March(ship, function), |view| {
            let (id, name) = (view.id_of(ship), view.function_name(ship, function));
            match view.marines_aboard(ship).map_or(0, |party| party.marching) {
                0 => format!("Our marines are already in {id}'s {name}."),
                turns => format!(
                    "Our marines will reach {id}'s {name} in {}.",
                    explain::count(turns, "turn")
                ),
            }
        })
}
