//! What happens to the crew's own ship.

use super::{Witness, penetration};
use crate::contract::Station::{Beam, Dc, Eng, Helm, Sci, Shield, Strat};
use crate::contract::Tone;
use crate::games::bridge::explain;
use crate::games::bridge::explain::count;

use crate::starship::sim::{
    Device, Event, FunctionId, Hit, Order, OrderError, Transport, Way, Weapon,
};

/// Turns between reminders that a device is short of energy.
const REMINDER: u64 = 15;

impl Witness<'_> {
    pub(super) fn aboard(&mut self, event: &Event) {
        let ship = self.game.ship();
        match *event {
            Event::Starved {
                device,
                needed,
                available,
            } => self.starved(device, needed, available),
            Event::SelfDestructed => {
                self.game.crew_mut().service.last_harm = Some("its own crew".to_owned())
            }
            Event::ReachedEdge => {
                self.game.headline("At the edge of space");
                self.notice(
                    &[Helm],
                    "We have stopped at the edge of the universe. Turn back.",
                );
            }
            Event::Entered(index) => self.entered(index),
            Event::Slowed => {
                self.notice(
                    &[Helm],
                    &format!("Engine damage has cut our speed to {}.", ship.speed),
                );
            }
            Event::Armed(weapon) => {
                let (station, id) = self.weapon(weapon);
                let heading = if station == Beam {
                    "Charged:"
                } else {
                    "Loaded:"
                };
                self.list(station, heading.to_owned(), id);
            }
            Event::HeldFire(weapon, why) => self.held_fire(weapon, why),
            Event::Misfired(weapon) => {
                let (station, id) = self.weapon(weapon);
                self.notice(&[station], &format!("{id} misfired, and is empty."));
            }
            Event::WeakLaunch(tube) => {
                let (station, id) = self.weapon(Weapon::Tube(tube));
                self.notice(
                    &[station],
                    &format!("{id} misfired: its missile is slow and will fall short."),
                );
            }
            Event::Hit(hit) => self.struck(hit),
            Event::FunctionFailed(function) if !ship.destroyed => self.function_failed(function),
            Event::FunctionRestored(function) => {
                let name = &ship.class.functions[function.0].name;
                self.notice(&[Dc], &format!("{name} is back above its fail point."));
            }
            Event::RunningHot => {
                let safe = ship.safe_speed();
                self.notice(
                    &[Helm, Eng],
                    &format!("The engines are running hot. They cool at speed {safe} or less."),
                );
                self.game.headline("Engines running hot");
            }
            Event::Blowout => {
                self.game.crew_mut().service.last_harm = Some("a warp blowout".to_owned());
                self.game.tell(
                    &[Helm, Eng, Dc],
                    Tone::Alert,
                    "Warp blowout! WARP is damaged. Slow down.",
                );
                self.game.headline("Warp blowout");
            }
            Event::LockLost(weapon, target) if !self.game.view().is_gone(target) => {
                let (station, id) = self.weapon(weapon);
                self.list(
                    station,
                    format!("Lock on {} lost:", self.game.universe[target].id),
                    id,
                );
            }
            Event::Transported(transport, Ok(())) => self.transported(transport),
            Event::Transported(transport, Err(why)) => {
                let why = explain::order_error(self.game.view(), Order::Transport(transport), why);
                self.notice(&[Eng], &format!("Nobody was transported. {why}"));
            }
            _ => {}
        }
    }

    fn held_fire(&mut self, weapon: Weapon, why: OrderError) {
        use OrderError::{NotDetected, OutOfArc, OutOfRange};
        // How far off a target has moved is known only if it is still on the sensors.
        let why = match why {
            OutOfArc { target, .. } | OutOfRange { target, .. } if !self.saw(target) => {
                NotDetected(target)
            }
            why => why,
        };
        let (station, id) = self.weapon(weapon);
        let why = explain::order_error(self.game.view(), explain::firing(weapon), why);
        self.notice(&[station], &format!("{id} held its fire. {why}"));
    }

    fn starved(&mut self, device: Device, needed: u32, available: u32) {
        let now = self.game.universe.turns;
        let told = self.game.crew().starved.get(&device);
        if told.is_some_and(|&turn| now < turn + REMINDER) {
            return;
        }
        self.game.crew_mut().starved.insert(device, now);
        let ship = self.game.ship();
        let (station, what) = match device {
            Device::Cloak(cloak) => (
                Strat,
                format!(
                    "The {} cloak has dropped",
                    ship.class.cloaks[cloak].band.name()
                ),
            ),
            Device::Sensor(sensor) => (
                Sci,
                format!(
                    "The {} sensor is blind",
                    ship.class.sensors[sensor].band.name()
                ),
            ),
            Device::Weapon(weapon) => {
                let (station, id) = self.weapon(weapon);
                (station, format!("{id} is waiting"))
            }
            Device::Transporter => (Eng, "Nobody was transported".to_owned()),
            Device::Tuner => (Sci, "ZZ has gone off".to_owned()),
            Device::Drive => (Helm, format!("We cannot move at speed {}", ship.speed)),
            Device::Shield(facing) => (
                Shield,
                format!(
                    "The {} shield is not recharging",
                    facing.name().to_lowercase()
                ),
            ),
        };
        let text = format!("{what}: it needs {needed} EU of energy, and {available} are left.");
        self.notice(&[station], &text);
        if device == Device::Drive {
            self.game.headline("Too little energy to move");
        }
    }

    fn struck(&mut self, hit: Hit) {
        let attacker = match self.saw(hit.cause.ship) {
            true => format!("{}'s", self.game.universe[hit.cause.ship].id),
            false => "an unseen ship's".to_owned(),
        };
        let weapon = explain::blow(&attacker, hit.cause.blow);
        let side = hit.facing.name().to_lowercase();
        let mut text = format!(
            "Hit on the {side} by {weapon} for {}{}",
            hit.damage,
            penetration(hit)
        );
        match hit.casualties {
            0 => {}
            1 => text += " 1 casualty.",
            many => text += &format!(" {many} casualties."),
        }
        let service = &mut self.game.crew_mut().service;
        service.taken = (
            service.taken.0 + u64::from(hit.damage),
            service.taken.1 + u64::from(hit.through),
        );
        service.last_harm = Some(weapon);
        let penetrated = hit.through > 0;
        let stations: &[_] = if penetrated { &[Shield, Dc] } else { &[Shield] };
        self.game.tell(stations, Tone::Alarm, &text);
        self.game
            .headline(format!("{} hit for {}", hit.facing.name(), hit.damage));
    }

    fn function_failed(&mut self, id: FunctionId) {
        let ship = self.game.ship();
        let (function, spec) = ship.function(id);
        let name = spec.name.clone();
        if function.remain > 0 {
            let performance = function.performance(spec);
            return self.notice(
                &[Dc],
                &format!("{name} is damaged, and works at {performance}."),
            );
        }
        let cure = match function.spares {
            0 => "There are no spares for it.".to_owned(),
            spares => format!(
                "REPAIR {} {name} fits one of {}.",
                ship.id,
                count(spares, "spare")
            ),
        };
        self.notice(&[Dc, Eng], &format!("{name} is destroyed. {cure}"));
        self.game.headline(format!("{name} destroyed"));
    }

    fn transported(&mut self, transport: Transport) {
        let way = if transport.way == Way::To {
            "to"
        } else {
            "from"
        };
        let (count, who) = (transport.count, explain::people(transport.people));
        let other = &self.game.universe[transport.other].id;
        self.notice(&[Eng], &format!("Transported {count} {who} {way} {other}."));
    }
}
