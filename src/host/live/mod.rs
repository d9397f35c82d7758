//! Threads, channels and the turn clock. The host serves any [`Game`], and knows no rules.
//!
//! | Thread | Waits on | Does |
//! |---|---|---|
//! | main | scenes | runs the window |
//! | GM's window | its scenes and its commands | passes them on |
//! | sim | events, the clock | runs the game, and never waits on anything else |
//! | one for each link | its device, orders | line discipline, echo, pacing, reopening |
//! | console, keyboard | standard input and output | the same for the GM, and the log |
//! | lights | changes of the lamps | sends sACN, if the wiring file has lights |
//! | sound | the sound device | synthesises what the room hears |
//! | store | its job queue | reads and writes files |
//! | compute | its job queue | hashes passwords |
//! | listener, signals | the system | turn connections and signals into events |

mod channels;
mod clock;
mod dispatch;
mod job_queue;
mod listener;
mod port;
mod program;
mod sacn;
mod stdio;
mod switchboard;
mod throttle;

use std::convert::Infallible;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use crossbeam_channel::{Sender, bounded};

use crate::contract::{Discipline, Game, SeatId};
use crate::media::display::{self, WindowOptions};
use crate::media::sound::{Ear, Speaker};
use crate::serial::link::{Link, Pace, SerialSpec};
use crate::serial::tty::{self, RawMode};
use crate::serial::wiring::{Device, Port, Wiring};
use crate::store::Store;
use crate::store::terminals::Terminals;
use channels::{EVENT_QUEUE, Event};
use dispatch::Dispatcher;
use job_queue::JobQueue;

/// How long a closing link may spend sending its remaining output.
const FAREWELL: Duration = Duration::from_secs(1);

/// How long quitting waits for threads that are stuck on a device or a pipe.
const SHUTDOWN: Duration = Duration::from_secs(3);

/// Held by each thread with work to finish. Shutdown waits, up to `SHUTDOWN`, for all to be dropped.
type Running = Sender<Infallible>;

/// The host's settings.
pub struct Config {
    /// Its ports.
    pub wiring: Wiring,
    /// The length of a turn.
    pub turn: Duration,
    /// The data folder, for saves, macros and logs.
    pub store: Store,
    /// The terminals' settings, if it is resuming.
    pub terminals: Terminals,
    /// The window, unless the host is headless.
    pub window: Option<WindowOptions>,
    /// Whether to open the GM's window.
    pub gm_window: bool,
    /// Whether to play sound.
    pub sound: bool,
}

/// Hosts a game until the GM quits or a signal comes. Call it once, on the main thread.
pub fn run(game: impl Game + 'static, config: Config) -> Result<()> {
    let (events, inbox) = bounded(EVENT_QUEUE);
    let (running, finished) = bounded(0);
    let signals = events.clone();
    tty::on_quit(move || drop(signals.send_timeout(Event::Quit, FAREWELL)))?;
    if let Some(address) = config.wiring.listen {
        let listener = listener::bind(address.0)?;
        let address = listener.local_addr()?;
        let (callers, accept): (_, listener::Accept) = match game.discipline() {
            Discipline::People => ("telnet and raw TCP", Link::accepted),
            Discipline::Programs => ("raw TCP", Link::accepted_raw),
        };
        announce(&format!("Listening for {callers} on {address}"));
        listener::spawn(listener, accept, events.clone())?;
    }
    let seats = config.wiring.seats();
    let ports = seats.map(|(seat, port)| Ok((seat, port, open(seat, port)?)));
    let ports = ports.collect::<Result<_>>()?;

    let (remote, scenes) = config.window.as_ref().map(|_| display::channel()).unzip();
    let disk = JobQueue::spawn("store", config.store.clone(), events.clone())?;
    let compute = JobQueue::spawn("compute", config.store.clone(), events.clone())?;
    let speaker = config.sound.then(|| speaker(&config, events.clone()));
    let mut dispatcher = Dispatcher::new(
        Box::new(game),
        [disk, compute],
        remote,
        speaker.transpose()?,
        events.clone(),
        running,
    );
    dispatcher.connect_lights(&config.wiring.lights)?;
    if config.gm_window {
        dispatcher.open_gm_window();
    }
    let raw = RawMode::enter();
    dispatcher.seat_all(&raw, &config.wiring, ports, config.terminals)?;
    let sim = channels::spawn("sim", move || dispatcher.run(inbox, config.turn))?;

    if let Some((scenes, options)) = scenes.zip(config.window) {
        display::run_window(scenes, &options, config.turn, move |text| {
            let _ = events.send(Event::Trouble(text));
        });
    }
    let played = sim.join();
    let _ = finished.recv_timeout(SHUTDOWN);
    played.map_err(|_| anyhow!("the game stopped on a fault of its own, shown above"))?
}

fn speaker(config: &Config, events: Sender<Event>) -> Result<Speaker> {
    let is_shared = (config.window.as_ref()).is_some_and(|window| window.shared_window);
    Speaker::start(Ear::new(config.turn, is_shared), move |text| {
        let _ = events.send(Event::Trouble(text));
    })
}

fn open(seat: SeatId, port: &Port) -> Result<Link> {
    let link = match &port.device {
        Device::Serial(device) => {
            let (device, line) = (device.clone(), port.line);
            Link::serial(SerialSpec { device, line }, port.pace)
        }
        Device::Server(address) => {
            let char_time = port.pace.char_time.max(port.line.char_time());
            Link::dial(
                address,
                Pace {
                    char_time,
                    ..port.pace
                },
            )
        }
        Device::Pty => Link::pty(port.pace).context("could not make a virtual port")?,
    };
    if link.fault().is_none() {
        announce(&format!("Port {seat}: {}", link.name()));
    }
    Ok(link)
}

/// Prints a line before the console's thread takes over standard output.
fn announce(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}
