//! Turns a turn's events into notices and effects, keeping back what the sensors did not see.

use super::explain::{self, count};
use super::{Bridge, console};
use crate::game::Station::{self, Beam, Dc, Eng, Helm, Miss, Sci, Shield, Strat};
use crate::game::Tone;
use crate::scene::Effect;
use crate::sim::{
    Blow, Contact, Device, Event, FunctionId, Hindrance, Hit, Order, Position, ShipId, Transport,
    Way, Weapon,
};

/// Turns between reminders that a device is short of energy.
const REMINDER: u64 = 15;

/// One turn's events, as the crew witnesses them.
struct Witness<'a> {
    game: &'a mut Bridge,
    /// What the sensors showed before the turn.
    before: &'a [Contact],
    /// Notices that list weapons or devices, gathered so that each is one line.
    lists: Vec<(Station, String, Vec<String>)>,
}

impl Bridge {
    pub(super) fn announce(&mut self, events: &[(ShipId, Event)], before: &[Contact]) {
        let mut witness = Witness {
            game: self,
            before,
            lists: Vec::new(),
        };
        for (ship, event) in events {
            witness.outside(*ship, event);
            if *ship == witness.game.crew().ship {
                witness.aboard(event);
            }
        }
        for (station, heading, items) in witness.lists {
            self.tell(
                &[station],
                Tone::Notice,
                &format!("{heading} {}.", items.join(" ")),
            );
        }
    }
}

impl Witness<'_> {
    /// Whether the crew saw a ship through this turn. A ship that has just been destroyed, or
    /// that has just destroyed the crew, counts if it was on the sensors before.
    fn saw(&self, id: ShipId) -> bool {
        let own = self.game.ship();
        let ended = own.destroyed || self.game.universe[id].destroyed;
        id == self.game.crew().ship
            || own.picture_of(id).is_some()
            || (ended && self.before.iter().any(|contact| contact.ship == id))
    }

    fn notice(&mut self, stations: &[Station], text: &str) {
        self.game.tell(stations, Tone::Notice, text);
    }

    fn list(&mut self, station: Station, heading: String, item: String) {
        match self
            .lists
            .iter_mut()
            .find(|list| list.0 == station && list.1 == heading)
        {
            Some(list) => list.2.push(item),
            None => self.lists.push((station, heading, vec![item])),
        }
    }

    fn weapon(&self, weapon: Weapon) -> (Station, String) {
        let station = match weapon {
            Weapon::Beam(_) => Beam,
            Weapon::Tube(_) => Miss,
        };
        (station, self.game.ship().weapon_id(weapon).to_owned())
    }

    /// What can be seen from outside a ship.
    fn outside(&mut self, id: ShipId, event: &Event) {
        let place = |ship: ShipId| console::point(self.game.universe[ship].position);
        match *event {
            Event::BeamFired(target) if self.saw(id) && self.saw(target) => {
                let (from, to) = (place(id), place(target));
                let stance = console::stance(self.game, id);
                self.game
                    .crew_mut()
                    .effects
                    .push(Effect::Beam { from, to, stance });
            }
            Event::Blast { tube, at } => {
                let radius = self.game.universe[id].class.tubes[tube].blast_radius;
                self.blast(at, radius);
            }
            Event::SelfDestructed if self.saw(id) => {
                let ship = &self.game.universe[id];
                self.blast(ship.position, ship.class.self_destruct.radius);
            }
            Event::ShotDown {
                beam,
                fired_by,
                tube,
                at,
            } if self.saw(id) => self.shot_down((id, beam), (fired_by, tube), at),
            Event::Spent { tube, at } => {
                let seen = self.game.universe[id].class.tubes[tube].visible && self.blast(at, 0);
                if seen && id == self.game.crew().ship {
                    let (station, tube) = self.weapon(Weapon::Tube(tube));
                    self.list(station, "Ran out without hitting:".to_owned(), tube);
                }
            }
            Event::Hit(hit) if hit.cause.ship == self.game.crew().ship => self.scored(id, hit),
            Event::Destroyed if self.saw(id) => {
                let wreck = Effect::Destroyed(place(id));
                let wrecks = &mut self.game.crew_mut().service.wrecks;
                if !wrecks.contains(&id) {
                    wrecks.push(id);
                }
                self.game.crew_mut().effects.push(wreck);
                let text = format!("{} has been destroyed.", self.game.universe[id].id);
                self.game
                    .say_to_each(self.game.aboard(), Tone::Alert, &text);
                self.game.headline(text);
            }
            _ => {}
        }
    }

    fn shot_down(
        &mut self,
        (id, beam): (ShipId, usize),
        (fired_by, tube): (ShipId, usize),
        at: Position,
    ) {
        let (from, to) = (
            console::point(self.game.universe[id].position),
            console::point(at),
        );
        let stance = console::stance(self.game, id);
        self.game
            .crew_mut()
            .effects
            .push(Effect::Beam { from, to, stance });
        self.blast(at, 0);
        let own = self.game.crew().ship;
        if id == own {
            let probe = self.game.universe[fired_by].class.tubes[tube].probe;
            let (station, beam) = self.weapon(Weapon::Beam(beam));
            let what = if probe { "probe" } else { "missile" };
            self.notice(
                &[station],
                &format!("{beam} shot down a {what}, and is empty."),
            );
        } else if fired_by == own {
            let (station, tube) = self.weapon(Weapon::Tube(tube));
            self.list(
                station,
                format!("Shot down by {}:", self.game.universe[id].id),
                tube,
            );
        }
    }

    /// Shows an explosion if it is within the sensors' reach, and says whether it is.
    fn blast(&mut self, at: Position, radius: u32) -> bool {
        let seen = console::in_sight(self.game, at);
        if seen {
            let (at, radius) = (console::point(at), radius.into());
            self.game
                .crew_mut()
                .effects
                .push(Effect::Blast { at, radius });
        }
        seen
    }

    fn scored(&mut self, target: ShipId, hit: Hit) {
        let (true, Blow::Weapon(weapon)) = (self.saw(target), hit.cause.blow) else {
            return;
        };
        let (station, weapon) = self.weapon(weapon);
        let id = self.game.universe[target].id.clone();
        if target == self.game.crew().ship {
            let text = format!("We were caught in the blast of {weapon}. Fire from further off.");
            return self.notice(&[station], &text);
        }
        let (hits, dealt) = &mut self.game.crew_mut().service.dealt[usize::from(station == Miss)];
        (*hits, *dealt) = (*hits + 1, *dealt + u64::from(hit.damage));
        let side = hit.facing.name().to_lowercase();
        let text = format!(
            "{weapon} hit {id} on the {side} for {}{}",
            hit.damage,
            penetration(hit)
        );
        self.notice(&[station], &text);
        self.game
            .headline(format!("{weapon} hit {id} for {}", hit.damage));
    }

    /// What the crew knows because it happened to its own ship.
    fn aboard(&mut self, event: &Event) {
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
                self.game.stir();
                self.notice(
                    &[Helm],
                    "We have stopped at the edge of the universe. Turn back.",
                );
            }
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
            Event::LockLost(weapon, target) if !self.game.is_gone(target) => {
                let (station, id) = self.weapon(weapon);
                self.list(
                    station,
                    format!("Lock on {} lost:", self.game.universe[target].id),
                    id,
                );
            }
            Event::Transported(transport, Ok(())) => self.transported(transport),
            Event::Transported(transport, Err(why)) => {
                let why = explain::hindrance(self.game, Order::Transport(transport), why);
                self.notice(&[Eng], &format!("Nobody was transported. {why}"));
            }
            _ => {}
        }
    }

    fn held_fire(&mut self, weapon: Weapon, why: Hindrance) {
        use Hindrance::{NotDetected, OutOfArc, OutOfRange};
        // How far off a target has moved is known only if it is still on the sensors.
        let why = match why {
            OutOfArc { target, .. } | OutOfRange { target, .. } if !self.saw(target) => {
                NotDetected(target)
            }
            why => why,
        };
        let (station, id) = self.weapon(weapon);
        let why = explain::hindrance(self.game, explain::firing(weapon), why);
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
        let weapon = explain::blow(hit.cause.blow);
        let side = hit.facing.name().to_lowercase();
        let mut text = format!(
            "Hit on the {side} by {attacker} {weapon} for {}{}",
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
        service.last_harm = Some(format!("{attacker} {weapon}"));
        let penetrated = hit.through > 0;
        let stations: &[_] = if penetrated { &[Shield, Dc] } else { &[Shield] };
        self.game.tell(stations, Tone::Alert, &text);
        let shield = hit.facing as usize;
        self.game
            .crew_mut()
            .effects
            .push(Effect::Hit { shield, penetrated });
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

/// The end of a sentence about a hit.
fn penetration(hit: Hit) -> String {
    match hit.through {
        0 => "; the shield held.".to_owned(),
        through => format!("; {through} got through."),
    }
}
