//! What any terminal may do: get help, open a side and close it.

use super::{
    Command, Reply,
    Run::{Enquiry, Terminal},
    TABLES, Words, command, find,
};
use crate::cells;
use crate::common::document::{Document, Table, left, remark, right};
use crate::contract::{Output, SeatId};
use crate::games::campaign::forecast::Conditions;
use crate::games::campaign::reports;
use crate::games::campaign::session::Campaign;
use crate::shell;

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    command("HELP [command]", Enquiry(help))
        .help("Lists the commands, or explains one."),
    command("OPEN [side]", Terminal(open))
        .help("Asks for a side's password, and opens its orders here. The first to open a side \
               chooses the password."),
    command("CLOSE", Terminal(close))
        .help("Shuts the side's orders, and clears them from the screen and the Up key."),
    command("PASSWORD", Terminal(password))
        .help("Changes the open side's password."),
    command("WHO", Enquiry(who))
        .help("Lists the sides, and who has yet to end the turn."),
    command("SHOW ON|OFF", Terminal(show))
        .help("Puts the open side's own map and battles on the projector, for the whole room to \
               see."),
    command("REPLAY [turn]", Enquiry(replay))
        .help("Once the war is over, draws a turn as it really was, or with no turn lists the war's events."),
    command("FORECAST [colony] [key=value...]", Terminal(forecast))
        .help("Works out a planet's next turn: FORECAST SOL tax=12, or FORECAST clans=500 \
               temperature=30."),
    command(shell::TERM_USAGE, Terminal(term))
        .help(shell::TERM_HELP),
    command(shell::PANEL_USAGE, Terminal(panel))
        .help("Shows your stations' instruments during battles on the bridge. The GM can also type \
               PANEL FORBID or PANEL ALLOW, for everyone."),
];

const PRIMER: &str = "A turn: read STATUS, MOVE your warships, and END. If there is a battle, FIGHT or SETTLE it. \
    The staff runs the colonies, yards, freighters and scouts until you give them an order. HELP MOVE explains MOVE.";

fn help(_: &Campaign, seat: SeatId, words: &mut Words) -> Reply<Document> {
    if let Some(command) = words.maybe(|words| find(words.word("a command")?))? {
        return Ok(format!("{}\n{}", command.usage, command.help).into());
    }
    let shown = TABLES
        .into_iter()
        .filter(|(_, table)| matches!(seat, SeatId::Gm(_)) || !table[0].is_for_gm());
    let rows = shown.map(|(title, table)| {
        let names: Vec<_> = table.iter().map(|command| command.name).collect();
        Document::labelled(format!("{title:<9}"), names.join(" "))
    });
    Ok(Document::from_iter(rows) + PRIMER)
}

fn open(game: &mut Campaign, seat: SeatId, words: &mut Words) -> Reply {
    let war = game.war();
    let only = war
        .humans()
        .next()
        .filter(|_| words.peek().is_none() && war.humans().count() == 1);
    let side = match only {
        Some(side) => side,
        None => war
            .side_named(words.word("a side")?)
            .ok_or("There is no such side. WHO lists them.")?,
    };
    if words.peek().is_some() {
        return Err(
            "Type only OPEN and the side. The password is asked for next, and is not shown."
                .to_owned(),
        );
    }
    game.ask_password(seat, side)
}

fn close(game: &mut Campaign, seat: SeatId, words: &mut Words) -> Reply {
    words.end()?;
    game.side_at(seat)?;
    game.close_side(seat);
    Ok("Closed. Nothing secret can be read or ordered here now.".to_owned())
}

fn password(game: &mut Campaign, seat: SeatId, words: &mut Words) -> Reply {
    if words.peek().is_some() {
        return Err(
            "Type only PASSWORD. The new one is asked for next, and is not shown.".to_owned(),
        );
    }
    game.change_password(seat)
}

fn who(game: &Campaign, _: SeatId, words: &mut Words) -> Reply<Document> {
    words.end()?;
    let war = game.war();
    let rows = war.side_ids().zip(1..).map(|(id, number)| {
        let side = &war[id];
        let state = match () {
            () if side.out => "out of the war",
            () if !side.human => "computer",
            () if side.password.is_none() => "free: OPEN it and choose a password",
            () if !war.has_ended(id) => "still to finish the turn",
            () => "has ended the turn",
        };
        cells![number, side.name, war[side.capital].name, state]
    });
    Ok(Table::new(
        &[
            right("", 1),
            left("Side", 16),
            left("Capital", 16),
            remark(""),
        ],
        rows,
    )
    .into())
}

fn show(game: &mut Campaign, seat: SeatId, words: &mut Words) -> Reply {
    let on = words.switch()?;
    words.end()?;
    game.project(game.side_at(seat)?, on);
    Ok(if on {
        "The projector now shows all that we know, until SHOW OFF or CLOSE."
    } else {
        "The projector now keeps our secrets."
    }
    .to_owned())
}

fn replay(game: &Campaign, _: SeatId, words: &mut Words) -> Reply<Document> {
    let (war, history) = (game.war(), game.war().history());
    let (Some(first), Some(last)) = (history.first(), history.last()) else {
        return Err("There is no replay until the war is over.".to_owned());
    };
    let turn = words.maybe(|words| words.number("a turn", first.turn..=last.turn))?;
    words.end()?;
    Ok(
        match history.iter().find(|moment| Some(moment.turn) == turn) {
            Some(moment) => reports::true_map(war, moment),
            None => reports::annals(history),
        },
    )
}

fn forecast(game: &mut Campaign, seat: SeatId, words: &mut Words) -> Reply {
    let mut conditions = Conditions::default();
    if words.peek().is_none_or(|word| !word.contains('=')) {
        let view = game.war().view(game.side_at(seat)?);
        conditions = view
            .colony(words.colony(view)?)
            .map_or(conditions, |colony| colony.conditions());
    }
    let conditions = conditions
        .with(words.all())
        .map_err(|why| format!("No forecast: {why}."))?;
    Ok(conditions.forecast().to_string())
}

fn term(game: &mut Campaign, seat: SeatId, words: &mut Words) -> Reply {
    game.emit(Output::Request(seat, shell::term(words)?));
    Ok(String::new())
}

fn panel(game: &mut Campaign, seat: SeatId, words: &mut Words) -> Reply {
    let request = shell::panel(words, matches!(seat, SeatId::Gm(_)))?;
    game.emit(Output::Request(seat, request));
    Ok(String::new())
}
