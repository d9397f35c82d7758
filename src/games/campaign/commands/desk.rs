//! The GM's commands. None of them shows a secret, so the GM may play a side too.

use super::{Command, Reply, Run::Desk, Words, command};
use crate::contract::{FileName, Output, Request, SaveRequest, SeatId};
use crate::games::campaign::battle::Choice;
use crate::games::campaign::referee;
use crate::games::campaign::session::Campaign;
use crate::games::campaign::war::{SideId, War};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    command("TURN [turns]", Desk(turn))
        .help("Plays turns without waiting for anybody. Captains settle the battles."),
    command("PLAYER side HUMAN|COMPUTER", Desk(player))
        .help("Changes who plays a side. Everyone is told."),
    command("FORGET side", Desk(forget))
        .help("Clears a side's password. Everyone is told."),
    command("REWIND turns", Desk(rewind))
        .help("Goes back to the start of an earlier turn, or with 0 of this one. Everyone is \
               told."),
    command("SAVE name", Desk(save))
        .help("Keeps the campaign under a name, or in any file, for RESTORE.")
        .allowed_after_quit(),
    command("RESTORE [name]", Desk(restore))
        .help("Goes to a save. With no name, lists the saves."),
    command("UNDO", Desk(|game, seat, words| request(game, seat, words, SaveRequest::Undo)))
        .help("Takes back the last REWIND or RESTORE."),
    command("RESUME", Desk(|game, _, words| words.end().and_then(|()| game.resume())))
        .help("Goes on with the battles after a fault has stopped them.")
        .yielding_to_bridge(),
    command("KICK port [BAN]", Desk(kick))
        .help("Closes a port's side, and hangs up a network terminal. BAN turns its address away \
               for ten minutes."),
    command("PORT [number RESET]", Desk(port))
        .help("Lists the ports, or resets one.")
        .yielding_to_bridge(),
    command("SNAP file", Desk(snap))
        .help("Writes the projector's picture to a PNG file.")
        .yielding_to_bridge(),
    command("WINDOW",
        Desk(|game, seat, words| ask(game, words, Output::Request(seat, Request::OpenWindow))))
        .help("Opens the projector's window again.")
        .yielding_to_bridge(),
    command("QUIT", Desk(|game, seat, words| request(game, seat, words, SaveRequest::Flush)))
        .help("Ends the evening. It asks again if any play is not saved.")
        .allowed_after_quit(),
];

fn ask(game: &mut Campaign, words: &mut Words, output: Output) -> Reply {
    words.end()?;
    game.emit(output);
    Ok(String::new())
}

fn request(game: &mut Campaign, seat: SeatId, words: &mut Words, request: SaveRequest) -> Reply {
    words.end()?;
    game.request(seat, request)
}

fn rewind(game: &mut Campaign, seat: SeatId, words: &mut Words) -> Reply {
    let turns: u32 = words.number("a number of turns", 0..=1_000_000)?;
    // Refused during a battle, where REWIND 30 probably means 30 battle turns, not 30 of the war's.
    let turn = game.war().open_turn();
    if turns >= turn || (turns > 0 && game.is_aboard(seat)) {
        return Err(format!(
            "REWIND counts the war's turns, not a battle's, and this is turn {turn}. REWIND 0 goes back to its start."
        ));
    }
    request(game, seat, words, SaveRequest::Rewind(turns.into()))
}

fn save_name(words: &mut Words) -> Reply<FileName> {
    let name = [vec![words.word("a name")?], words.all()].concat();
    FileName::any(&name.join(" "), "war")
}

fn save(game: &mut Campaign, seat: SeatId, words: &mut Words) -> Reply {
    game.request(seat, SaveRequest::Save(save_name(words)?))
}

fn restore(game: &mut Campaign, seat: SeatId, words: &mut Words) -> Reply {
    let name = words.maybe(save_name)?;
    game.request(seat, name.map_or(SaveRequest::List, SaveRequest::Restore))
}

fn port_number(words: &mut Words) -> Reply<SeatId> {
    words.number("a port", 0..=u16::MAX).map(SeatId::Port)
}

fn kick(game: &mut Campaign, _: SeatId, words: &mut Words) -> Reply {
    let (port, ban) = (port_number(words)?, words.skip("BAN"));
    words.end()?;
    game.kick(port, ban)
}

/// Leaves all of a side's battles to the captains, even one that its crew has begun.
fn settle_for(war: &mut War, side: SideId) {
    for battle in war
        .battles
        .iter_mut()
        .filter(|battle| battle.waits_for(side))
    {
        battle.choose(side, Choice::Settle);
    }
}

fn turn(game: &mut Campaign, seat: SeatId, words: &mut Words) -> Reply {
    let turns = words
        .maybe(|words| words.number("turns", 1..=500))?
        .unwrap_or(1);
    words.end()?;
    if game.war().result.is_some() {
        return Err(
            "The war is over. REWIND goes back, and the option --new starts another.".to_owned(),
        );
    }
    game.commit(seat, |war| {
        let last = war.turn + turns;
        let only_battles = last == war.open_turn();
        while war.turn < last && war.result.is_none() {
            for side in war.side_ids() {
                war[side].ready |= war.battles.is_empty();
                settle_for(war, side);
            }
            referee::advance(war);
        }
        Ok(match only_battles {
            true => format!(
                "The captains have settled the last battles of turn {}.",
                last - 1
            ),
            false => String::new(),
        })
    })
}

fn side(war: &War, words: &mut Words) -> Reply<SideId> {
    Ok(war
        .side_named(words.word("a side")?)
        .ok_or("There is no such side. WHO lists them.")?)
}

fn player(game: &mut Campaign, seat: SeatId, words: &mut Words) -> Reply {
    let (side, human) = (
        side(game.war(), words)?,
        words.keyword(&[("HUMAN", true), ("COMPUTER", false)])?,
    );
    words.end()?;
    game.commit(seat, |war| {
        war.deal(side, human);
        // If the turn has reached its battles, this side's orders have already been carried out.
        war[side].ready |= !war.battles.is_empty() && war.turn_of(side) == war.turn;
        war.announce(format!(
            "The GM has given {} to {}.",
            war[side].name,
            if human { "a player" } else { "the computer" }
        ));
        if !human {
            settle_for(war, side);
        }
        if war.humans().next().is_some() || !war.battles.is_empty() {
            referee::advance(war);
        }
        Ok(String::new())
    })
}

fn forget(game: &mut Campaign, seat: SeatId, words: &mut Words) -> Reply {
    let side = side(game.war(), words)?;
    words.end()?;
    game.commit(seat, |war| {
        war[side].password = None;
        war.announce(format!(
            "The GM has cleared the password of {}.",
            war[side].name
        ));
        Ok(String::new())
    })
}

fn port(game: &mut Campaign, seat: SeatId, words: &mut Words) -> Reply {
    let request = match words.maybe(port_number)? {
        Some(port) => words
            .keyword(&[("RESET", ())])
            .map(|()| Request::Reset(port))?,
        None => Request::Ports,
    };
    ask(game, words, Output::Request(seat, request))
}

fn snap(game: &mut Campaign, seat: SeatId, words: &mut Words) -> Reply {
    let file = FileName::bare(words.word("a file's name")?, "png")?;
    ask(
        game,
        words,
        Output::Request(
            seat,
            Request::Snap {
                file,
                size: (1280, 720),
                console: Some(0),
            },
        ),
    )
}
