//! The commands at the host's console, and at any GM's terminal.

use super::referee::Stage;
use super::standings::table;
use super::{Arena, ShipNumber};
use crate::common::resolution;
use crate::contract::{Answer, FileName, Output, Request, SeatId, Tone};

const PROMPT: &str = "ARENA> ";

/// What comes of an order.
enum Done {
    /// Its notices have said all that there is to say.
    Quietly,
    Reply(String),
    Request(Request),
}

type Outcome = Result<Done, String>;

struct Order {
    /// Its name, then its arguments; those in brackets may be left out.
    syntax: &'static str,
    help: &'static str,
    run: fn(&mut Arena, &[&str]) -> Outcome,
}

#[rustfmt::skip]
const ORDERS: [Order; 11] = [
    Order { syntax: "RESUME", help: "starts a match, or goes on with a frozen one", run: resume },
    Order { syntax: "FREEZE", help: "stops the clock; programs wait for their replies", run: freeze },
    Order { syntax: "END", help: "decides the match now, on points", run: end },
    Order { syntax: "SCORE", help: "lists every ship", run: score },
    Order { syntax: "TRACK [ship]", help: "keeps the view on a ship, or else on the action", run: track },
    Order { syntax: "KICK ship [BAN]", help: "hangs up on a program; BAN turns its address away for ten minutes", run: kick },
    Order { syntax: "COLOUR scheme", help: "picks a colour scheme, 0 to 4", run: colour },
    Order { syntax: "SNAP file.png [size]", help: "writes the picture; a size is like 1920x1080", run: snap },
    Order { syntax: "WINDOW", help: "opens the window again", run: |_, _| Ok(Done::Request(Request::OpenWindow)) },
    Order { syntax: "HELP", help: "shows this list", run: help },
    Order { syntax: "QUIT", help: "closes the arena", run: quit },
];

impl Order {
    fn name(&self) -> &'static str {
        self.syntax.split(' ').next().unwrap_or_default()
    }

    fn takes(&self, count: usize) -> bool {
        let arguments = || self.syntax.split(' ').skip(1);
        let needed = arguments().filter(|word| !word.starts_with('[')).count();
        (needed..=arguments().count()).contains(&count)
    }
}

impl Arena {
    pub(super) fn greet(&mut self, seat: SeatId) {
        let text = format!(
            "BRIDGE CREW ARENA. HELP lists the commands.\n{}",
            self.state()
        );
        self.say(seat, Tone::Reply, &text);
        self.prompt(seat);
    }

    pub(super) fn take_order(&mut self, seat: SeatId, line: &str) {
        let outcome = match Vec::from_iter(line.split_whitespace())[..] {
            [] => Ok(Done::Reply(self.state())),
            [name, ref arguments @ ..] => self.run_order(name, arguments),
        };
        match outcome {
            Ok(Done::Request(request)) => return self.outputs.push(Output::Request(seat, request)),
            Ok(Done::Quietly) => {}
            Ok(Done::Reply(text)) => self.say(seat, Tone::Reply, &text),
            Err(why) => self.say(seat, Tone::Refusal, &why),
        }
        self.prompt(seat);
    }

    pub(super) fn pass_on(&mut self, seat: SeatId, answer: Answer) {
        match answer {
            Answer::Done(text) => self.say(seat, Tone::Reply, &text),
            Answer::Failed(why) => self.say(seat, Tone::Refusal, &why),
            _ => {}
        }
        self.prompt(seat);
    }

    fn run_order(&mut self, name: &str, arguments: &[&str]) -> Outcome {
        match ORDERS
            .iter()
            .find(|order| order.name().eq_ignore_ascii_case(name))
        {
            Some(order) if order.takes(arguments.len()) => (order.run)(self, arguments),
            Some(order) => Err(format!("Type {}.", order.syntax)),
            None => Err(format!("The arena has no command {name}. HELP lists them.")),
        }
    }

    fn prompt(&mut self, seat: SeatId) {
        self.outputs.push(Output::Prompt(seat, PROMPT.to_owned()));
    }

    fn state(&self) -> String {
        let (number, round, limit) = (self.number, self.bout.round, self.settings.rounds);
        match self.stage {
            Stage::Lobby => "Ships get no replies until RESUME starts the match.".to_owned(),
            Stage::Over(_) => format!("Match {number} is over. RESUME starts the next."),
            Stage::Fighting if self.frozen => format!("Match {number} is frozen. RESUME goes on."),
            Stage::Fighting => format!("Match {number}, round {round} of {limit}."),
        }
    }

    fn need_match(&self) -> Result<(), String> {
        match self.stage {
            Stage::Fighting => Ok(()),
            _ => Err("No match is being played. RESUME starts one.".to_owned()),
        }
    }
}

fn resume(arena: &mut Arena, _: &[&str]) -> Outcome {
    arena.frozen = false;
    if arena.need_match().is_ok() {
        return Ok(Done::Reply(arena.state()));
    }
    arena.start_match();
    Ok(Done::Quietly)
}

fn freeze(arena: &mut Arena, _: &[&str]) -> Outcome {
    arena.need_match()?;
    arena.frozen = true;
    Ok(Done::Reply(arena.state()))
}

fn end(arena: &mut Arena, _: &[&str]) -> Outcome {
    arena.need_match()?;
    arena.end_match();
    Ok(Done::Quietly)
}

fn score(arena: &mut Arena, _: &[&str]) -> Outcome {
    let (state, table) = (arena.state(), table(&arena.standings()));
    Ok(Done::Reply(format!(
        "{state}\n{table}{}",
        arena.series_so_far()
    )))
}

fn track(arena: &mut Arena, arguments: &[&str]) -> Outcome {
    let find = |word: &&str| {
        let number = word.parse().ok().map(ShipNumber);
        let number = number.filter(|&number| arena.bout.is_alive(number));
        number.ok_or_else(|| format!("No ship {word} is flying. SCORE lists them."))
    };
    arena.director.favourite = arguments.first().map(find).transpose()?;
    arena.director.cut(&arena.bout);
    Ok(Done::Reply(match arena.director.favourite {
        Some(ship) => format!("The view follows {}.", arena.title(ship)),
        None => "The view follows the action.".to_owned(),
    }))
}

fn kick(arena: &mut Arena, arguments: &[&str]) -> Outcome {
    let ban = match arguments.get(1) {
        Some(word) if !word.eq_ignore_ascii_case("BAN") => {
            return Err("Type KICK ship [BAN].".to_owned());
        }
        word => word.is_some(),
    };
    let number = arguments[0].parse().map_or(ShipNumber(0), ShipNumber);
    let program = arena.program(number).filter(|program| program.is_caller);
    let seat = program.map(|program| program.seat);
    let seat = seat.ok_or_else(|| {
        format!(
            "Ship {} is not a program on the network. SCORE lists the ships.",
            arguments[0]
        )
    })?;
    arena.outputs.push(Output::Kick { seat, ban });
    Ok(Done::Reply(format!(
        "You have removed {}.",
        arena.title(number)
    )))
}

fn colour(arena: &mut Arena, arguments: &[&str]) -> Outcome {
    let scheme = arguments[0].parse().ok().filter(|&scheme| scheme <= 4);
    arena.colour = scheme.ok_or("The schemes are 0 to 4.")?;
    Ok(Done::Reply(format!("Colour scheme {}.", arena.colour)))
}

fn snap(_: &mut Arena, arguments: &[&str]) -> Outcome {
    if !arguments[0].to_ascii_lowercase().ends_with(".png") {
        return Err("The file's name must end in .png.".to_owned());
    }
    let size = arguments
        .get(1)
        .map_or(Some(resolution::VGA), |word| resolution::parse(word));
    Ok(Done::Request(Request::Snap {
        file: FileName::Path(arguments[0].into()),
        size: size.ok_or("Give a size such as 1920x1080.")?,
        console: 0,
    }))
}

fn help(_: &mut Arena, _: &[&str]) -> Outcome {
    let lines = ORDERS.map(|order| format!("{:<21} {}", order.syntax, order.help));
    Ok(Done::Reply(lines.join("\n")))
}

fn quit(arena: &mut Arena, _: &[&str]) -> Outcome {
    arena.outputs.push(Output::Quit);
    Ok(Done::Reply(format!(
        "The arena is closed.{}",
        arena.series_so_far()
    )))
}
