//! The thread that sends sACN, to the wiring file's addresses and nowhere else.

use std::collections::BTreeSet;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded};
use uuid::Uuid;

use super::Running;
use super::channels::{self, Event};
use crate::media::lights::{Lamps, Levels, Stream};
use crate::serial::wiring::{LightKind, Lights};

/// How many changes may wait for the thread. Past that, a change is offered again at the next turn.
const QUEUE: usize = 16;

/// The sim thread's end. Dropping it puts the lights out and ends their streams.
pub(super) struct Sacn {
    lights: Vec<Lights>,
    /// What each of them was last told to show.
    shown: Vec<Lamps>,
    changes: Sender<Vec<Lamps>>,
}

impl Sacn {
    pub(super) fn spawn(
        lights: Vec<Lights>,
        events: Sender<Event>,
        running: Running,
    ) -> Result<Self> {
        let (changes, far_end) = bounded(QUEUE);
        let served = lights.clone();
        channels::spawn("lights", move || {
            serve(&served, &far_end, &events);
            drop(running);
        })?;
        Ok(Self {
            lights,
            shown: Vec::new(),
            changes,
        })
    }

    /// Makes each row of lights show what `lamps` gives for it. It never waits.
    pub(super) fn show(&mut self, lamps: impl Fn(&Lights) -> Lamps) {
        let wanted: Vec<_> = self.lights.iter().map(lamps).collect();
        if wanted != self.shown && self.changes.try_send(wanted.clone()).is_ok() {
            self.shown = wanted;
        }
    }
}

fn serve(lights: &[Lights], changes: &Receiver<Vec<Lamps>>, events: &Sender<Event>) {
    let (started, source) = (Instant::now(), Uuid::new_v4());
    let places = BTreeSet::from_iter(lights.iter().map(|row| (row.address, row.universe)));
    let outlets = places.into_iter().map(|(address, universe)| Outlet {
        address,
        universe,
        stream: Stream::new(source, universe),
        socket: None,
        has_complained: false,
    });
    let mut outlets: Vec<_> = outlets.collect();
    // Sends what is due, and gives the wait until more is.
    let send = |outlets: &mut [Outlet]| {
        let now = started.elapsed();
        outlets
            .iter_mut()
            .for_each(|outlet| outlet.tend(now, events));
        let due = outlets.iter().filter_map(|outlet| outlet.stream.due());
        due.min().map(|at| at.saturating_sub(now))
    };
    while let Some(wait) = send(&mut outlets) {
        match changes.recv_timeout(wait) {
            Ok(lamps) => outlets
                .iter_mut()
                .for_each(|outlet| outlet.show(lights, &lamps)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    outlets.iter_mut().for_each(|outlet| outlet.stream.close());
    while let Some(wait) = send(&mut outlets) {
        thread::sleep(wait);
    }
}

/// One universe at one address.
struct Outlet {
    address: SocketAddr,
    universe: u16,
    stream: Stream,
    socket: Option<UdpSocket>,
    has_complained: bool,
}

impl Outlet {
    fn show(&mut self, lights: &[Lights], lamps: &[Lamps]) {
        let mut levels: Levels = [0; _];
        for (row, lamps) in lights.iter().zip(lamps) {
            if (row.address, row.universe) == (self.address, self.universe) {
                let pattern: &[u8] = match row.kind {
                    LightKind::Rgb => &lamps.colour(),
                    LightKind::Dimmer => &lamps.dimmers(),
                };
                for (channel, &level) in row.channels.clone().zip(pattern.iter().cycle()) {
                    levels[channel] = level;
                }
            }
        }
        self.stream.set(levels);
    }

    fn tend(&mut self, now: Duration, events: &Sender<Event>) {
        if let Some(packet) = self.stream.take_packet(now)
            && let Err(error) = self.send(&packet)
            && !self.has_complained
        {
            let text = format!(
                "The lights at {} cannot be reached: {error}. The game goes on, and keeps trying them.",
                self.address
            );
            self.has_complained = events.try_send(Event::Trouble(text)).is_ok();
        }
    }

    fn send(&mut self, packet: &[u8]) -> io::Result<usize> {
        let socket = match self.socket.take() {
            Some(socket) => socket,
            None => open(self.address.ip())?,
        };
        self.socket.insert(socket).send_to(packet, self.address)
    }
}

/// A socket that can reach `to`. It never blocks, so that one dead address cannot hold up the others.
fn open(to: IpAddr) -> io::Result<UdpSocket> {
    let from: IpAddr = match (to, to.is_loopback()) {
        (IpAddr::V4(_), true) => Ipv4Addr::LOCALHOST.into(),
        (IpAddr::V4(_), false) => Ipv4Addr::UNSPECIFIED.into(),
        (IpAddr::V6(_), true) => to,
        (IpAddr::V6(_), false) => Ipv6Addr::UNSPECIFIED.into(),
    };
    let socket = UdpSocket::bind((from, 0))?;
    socket.set_nonblocking(true)?;
    Ok(socket)
}
