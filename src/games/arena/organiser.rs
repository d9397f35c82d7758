//! The commands at the host's console, and at any GM's terminal.

use super::referee::Stage;
use super::standings::table;
use super::{Arena, ShipNumber};
use crate::common::document::Document;
use crate::contract::scene::Volume;
use crate::contract::{Answer, FileName, Output, Request, SeatId, Tone};
use crate::shell::{Args, Command, TERM_USAGE, first_word, suggest, term};

const PROMPT: &str = "ARENA> ";

enum Done {
    /// No reply is needed, because the order has already sent notices.
    Quietly,
    Reply(Document),

    Request(Request),
}

impl Done {
    fn reply(text: impl Into<Document>) -> Outcome {
        Ok(Self::Reply(text.into()))
    }
}

type Outcome = Result<Done, String>;

type Order = Command<fn(&mut Arena, &mut Args) -> Outcome>;

#[rustfmt::skip]
const ORDERS: [Order; 13] = [
    Order::new("RESUME", resume).help("starts a match, or goes on with a frozen one"),
    Order::new("FREEZE", freeze).help("stops the clock; programs wait for their replies"),
    Order::new("END", end).help("decides the match now, on points"),
    Order::new("SCORE", score).help("lists every ship"),
    Order::new("TRACK [ship]", track).help("keeps the view on a ship, or else on the action"),
    Order::new("KICK ship [BAN]", kick).help("hangs up on a program; BAN turns its address away for ten minutes"),
    Order::new("COLOUR scheme", colour).help("picks a colour scheme, 0 to 4"),
    Order::new("VOLUME [level]", volume).help("sets the sound's volume, 0 to 10, or shows it"),
    Order::new("SNAP file.png [size]", snap).help("writes the picture; a size is like 1920x1080"),
    Order::new("WINDOW", |_, _| Ok(Done::Request(Request::OpenWindow))).help("opens the window again"),
    Order::new(TERM_USAGE, |_, args| term(args).map(Done::Request)).help("shows or sets this terminal, as on the bridge"),
    Order::new("HELP", help).help("shows this list"),
    Order::new("QUIT", quit).help("closes the arena"),
];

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
        let outcome = match line.trim() {
            "" => Done::reply(self.state()),
            line => self.run_order(line),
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

    fn run_order(&mut self, line: &str) -> Outcome {
        let (name, arguments) = first_word(line);
        let Some(order) = ORDERS.iter().find(|order| order.answers_to(name)) else {
            let guess = suggest(name, ORDERS.map(|order| order.name));
            return Err(format!(
                "The arena has no command {name}.{guess} HELP lists them."
            ));
        };
        let mut args = order.args(arguments);
        if order.usage == order.name {
            args.end()?;
        }
        (order.policy)(self, &mut args)
    }

    fn prompt(&mut self, seat: SeatId) {
        self.outputs.push(Output::Prompt(seat, PROMPT.to_owned()));
    }

    fn state(&self) -> String {
        let (number, round, limit) = (self.number, self.bout.round, self.settings.rounds);
        match self.stage {
            Stage::Lobby | Stage::Over(_) if self.tournament.is_some() => {
                format!("{}.", self.outlook())
            }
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

fn resume(arena: &mut Arena, _: &mut Args) -> Outcome {
    let was_frozen = std::mem::take(&mut arena.frozen);
    if arena.need_match().is_ok() || was_frozen {
        return Done::reply(arena.state());
    }
    match arena.tournament {
        Some(_) => arena.call_match(true)?,
        None => arena.start_match(),
    }
    Ok(Done::Quietly)
}

fn freeze(arena: &mut Arena, _: &mut Args) -> Outcome {
    if arena.tournament.is_none() {
        arena.need_match()?;
    }
    arena.frozen = true;
    Done::reply(if arena.is_fighting() {
        arena.state()
    } else {
        "The tournament waits. RESUME goes on.".to_owned()
    })
}

fn end(arena: &mut Arena, _: &mut Args) -> Outcome {
    arena.need_match()?;
    arena.end_match();
    Ok(Done::Quietly)
}

fn score(arena: &mut Arena, _: &mut Args) -> Outcome {
    let series = arena.series_so_far();
    Done::reply(Document::from(arena.state()) + table(&arena.standings()) + series)
}

fn track(arena: &mut Arena, args: &mut Args) -> Outcome {
    let word = args.next_word();
    args.end()?;
    let find = |word: &str| {
        let number = word.parse().ok().map(ShipNumber);
        let number = number.filter(|&number| arena.bout.is_alive(number));
        number.ok_or_else(|| format!("No ship {word} is flying. SCORE lists them."))
    };
    arena.director.favourite = word.map(find).transpose()?;
    arena.director.cut(&arena.bout);
    Done::reply(match arena.director.favourite {
        Some(ship) => format!("The view follows {}.", arena.title(ship)),
        None => "The view follows the action.".to_owned(),
    })
}

fn kick(arena: &mut Arena, args: &mut Args) -> Outcome {
    let (word, ban) = (args.word("a ship's number")?, args.skip("BAN"));
    args.end()?;
    let number = word.parse().map_or(ShipNumber(0), ShipNumber);
    let program = arena.program(number).filter(|program| program.is_caller);
    let seat = program.map(|program| program.seat);
    let seat = seat.ok_or_else(|| {
        format!("Ship {word} is not a program on the network. SCORE lists the ships.")
    })?;
    arena.outputs.push(Output::Kick { seat, ban });
    Done::reply(format!("You have removed {}.", arena.title(number)))
}

fn colour(arena: &mut Arena, args: &mut Args) -> Outcome {
    let scheme = args.number("a scheme", 0..=4)?;
    args.end()?;
    arena.colour = scheme;
    Done::reply(format!("Colour scheme {}.", arena.colour))
}

fn volume(arena: &mut Arena, args: &mut Args) -> Outcome {
    if args.peek().is_some() {
        let level = args.number("a volume", 0..=Volume::FULL.0)?;
        args.end()?;
        arena.volume = Volume(level);
    }
    Done::reply(format!("Volume {}.", arena.volume.0))
}

fn snap(_: &mut Arena, args: &mut Args) -> Outcome {
    let (file, size) = (
        FileName::Path(args.png_name()?.into()),
        args.picture_size()?,
    );
    args.end()?;
    Ok(Done::Request(Request::Snap {
        file,
        size,
        console: Some(0),
    }))
}

fn help(_: &mut Arena, _: &mut Args) -> Outcome {
    let lines = ORDERS.map(|order| Document::labelled(format!("{:<21} ", order.usage), order.help));
    Done::reply(Document::from_iter(lines))
}

fn quit(arena: &mut Arena, _: &mut Args) -> Outcome {
    arena.outputs.push(Output::Quit);
    Done::reply(Document::from("The arena is closed.") + arena.series_so_far())
}
