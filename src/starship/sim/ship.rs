//! One ship, base or planet: its state, and what follows from it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Band, Beam, Class, Contact, Facing, Function, FunctionId, FunctionSpec, GearState, Heading,
    Kind, Performance, Picture, Position, Readiness, Role, Shield, SideId, Transport, Tube, Weapon,
};

/// The engine heat, in hundredths of an HSU, at which blowouts start.
pub const MAX_HEAT: u32 = 100 * 100;

/// A ship's index in the universe's list. Ships are never removed, so an id stays valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ShipId(pub usize);

/// One sensor's switch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sensor {
    /// Whether it is switched on.
    pub on: bool,
    /// Whether it went without energy this turn.
    pub starved: bool,
}

/// One cloaking device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cloak {
    /// Whether it is switched on.
    pub on: bool,
    /// Turns until it may be switched on again.
    pub wait: u32,
    /// Echo that leaks through this turn, under the CLOAK RAND setting.
    pub flicker: u32,
}

/// Where the last turn's energy came from and went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    /// Made by the engines.
    pub generated: u32,
    /// Taken from the battery.
    pub drawn: u32,
    /// Used by devices.
    pub spent: u32,
    /// Put in the battery.
    pub stored: u32,
}

/// A starship, base or planet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ship {
    /// What officers type, such as `K1`.
    pub id: String,
    /// What it is called, such as `LASAGNE`.
    pub name: String,
    /// Its design.
    #[serde(default, skip_serializing_if = "Class::is_blank")]
    pub class: Arc<Class>,
    /// Whose it is.
    pub side: SideId,
    /// Where it is.
    pub position: Position,
    /// Where its bow points.
    pub heading: Heading,
    /// The heading that it is turning to.
    pub course: Heading,
    /// The speed ordered.
    pub speed: u32,
    /// Whether it could not pay for that speed this turn.
    pub stalled: bool,
    /// Stored EU.
    pub battery: u32,
    /// The last turn's energy.
    pub ledger: Ledger,
    /// Engine heat, in hundredths of an HSU.
    pub heat: u32,
    /// Front, right, back and left.
    pub shields: [Shield; 4],
    /// Its functions. This list and the four below are in the same order as the class's lists.
    pub functions: Vec<Function>,
    /// Its sensors.
    pub sensors: Vec<Sensor>,
    /// Its cloaking devices.
    pub cloaks: Vec<Cloak>,
    /// Its beam weapons.
    pub beams: Vec<Beam>,
    /// Its missile tubes.
    pub tubes: Vec<Tube>,
    /// People waiting on the transporter pad for this turn's energy.
    pub transport: Option<Transport>,
    /// What its own sensors detect, in the universe's order. In a crowd the list is long, so
    /// copies of the game share it.
    pub contacts: Arc<[Contact]>,
    /// Turns until it blows itself up.
    pub countdown: Option<u32>,
    /// Whether it takes part. An inactive ship is frozen and unseen until the GM or the story adds it.
    pub active: bool,
    /// Whether it only keeps a place for a ship that the plot has yet to spawn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_awaited: bool,
    /// Whether players crew it.
    pub manned: bool,
    /// Whether it has fallen apart.
    pub destroyed: bool,
    /// The state of its gear.
    #[serde(default, skip_serializing_if = "GearState::is_idle")]
    pub gear: GearState,
}

impl Ship {
    /// A ship as built: at rest, whole, shields up, sensors on and weapons empty.
    pub fn new(id: String, class: Arc<Class>, side: SideId, position: Position) -> Self {
        let sensor = Sensor {
            on: true,
            starved: false,
        };
        let tubes = class.tubes.iter().map(|spec| Tube {
            readiness: Readiness::Empty,
            lock: None,
            proximity: spec.usual_proximity(),
            fused: false,
            ammo: spec.ammo,
        });
        Self {
            name: id.clone(),
            id,
            side,
            position,
            heading: Heading::NORTH,
            course: Heading::NORTH,
            speed: 0,
            stalled: false,
            battery: class.engines.battery,
            ledger: Ledger::default(),
            heat: 0,
            shields: [Shield::new(&class.shields); 4],
            functions: class.functions.iter().map(Function::new).collect(),
            sensors: vec![sensor; class.sensors.len()],
            cloaks: vec![Cloak::default(); class.cloaks.len()],
            beams: class.beams.iter().map(Beam::new).collect(),
            tubes: tubes.collect(),
            transport: None,
            contacts: Arc::default(),
            countdown: None,
            active: true,
            is_awaited: false,
            manned: false,
            destroyed: false,
            gear: GearState::default(),
            class,
        }
    }

    /// Whether there is anything to detect. A destroyed planet can still be seen.
    pub fn is_present(&self) -> bool {
        self.active && (!self.destroyed || self.class.kind == Kind::Planet)
    }

    /// Whether it is not in this game: the difficulty has left it out, or it has yet to be spawned.
    pub fn is_left_out(&self) -> bool {
        self.is_awaited || (self.destroyed && !self.active)
    }

    /// Its id, and its name if it has one of its own.
    pub fn title(&self) -> String {
        match self.name == self.id {
            true => self.id.clone(),
            false => format!("{} {}", self.id, self.name),
        }
    }

    /// Whether it is active and in one piece.
    pub fn in_play(&self) -> bool {
        self.active && !self.destroyed
    }

    /// Whether it is a reserve that has yet to be called.
    pub fn is_waiting(&self) -> bool {
        self.gear.is_reserve && !self.active && !self.destroyed
    }

    /// Each function with its id and specification.
    pub fn each_function(&self) -> impl Iterator<Item = (FunctionId, &Function, &FunctionSpec)> {
        let pairs = self.functions.iter().zip(&self.class.functions);
        (0..)
            .zip(pairs)
            .map(|(i, (f, spec))| (FunctionId(i), f, spec))
    }

    /// One function with its specification.
    pub fn function(&self, id: FunctionId) -> (&Function, &FunctionSpec) {
        (&self.functions[id.0], &self.class.functions[id.0])
    }

    /// How well a function works.
    pub fn performance(&self, id: FunctionId) -> Performance {
        let (function, spec) = self.function(id);
        function.performance(spec)
    }

    /// How well the function that fills `role` works; 100% if the class has no such function.
    pub fn role_performance(&self, role: Role) -> Performance {
        let function = self.class.role(role);
        function.map_or(Performance::FULL, |id| self.performance(id))
    }

    /// Whether a role's function is below its fail point.
    pub fn role_failed(&self, role: Role) -> bool {
        self.class.role(role).is_some_and(|id| {
            let (function, spec) = self.function(id);
            function.failed(spec)
        })
    }

    /// Whether it can send and receive messages.
    pub fn can_talk(&self) -> bool {
        self.in_play() && !self.role_failed(Role::Comms)
    }

    /// EU a turn from the warp engines.
    pub fn warp_energy(&self) -> u32 {
        let rated = self.class.engines.warp_energy;
        self.role_performance(Role::Warp).of(rated)
    }

    /// EU a turn from the impulse engines.
    pub fn impulse_energy(&self) -> u32 {
        let rated = self.class.engines.impulse_energy;
        self.role_boosted(
            Role::Impulse,
            self.role_performance(Role::Impulse).of(rated),
        )
    }

    /// EU a turn from all engines.
    pub fn generation(&self) -> u32 {
        self.warp_energy() + self.impulse_energy()
    }

    /// The fastest that the warp engines can drive it now.
    pub fn warp_speed(&self) -> u32 {
        let rated = self.class.engines.max_speed;
        self.role_performance(Role::Warp).of(rated)
    }

    /// The fastest that it can go now.
    pub fn max_speed(&self) -> u32 {
        let rated = self.class.engines.impulse_speed;
        let impulse = self.role_performance(Role::Impulse).of(rated);
        self.warp_speed().max(impulse)
    }

    /// The fastest that it can go now without heating.
    pub fn safe_speed(&self) -> u32 {
        let rated = self.class.engines.safe_speed;
        let safe = self.role_performance(Role::Hull).of(rated);
        safe.min(self.max_speed())
    }

    /// The speed that it is really making.
    pub fn true_speed(&self) -> u32 {
        if self.stalled { 0 } else { self.speed }
    }

    /// Its position, heading and true speed: what an intercept needs.
    pub fn track(&self) -> (Position, Heading, u32) {
        (self.position, self.heading, self.true_speed())
    }

    /// Tenths of a degree that it can turn in a turn.
    pub fn turn_rate(&self) -> u32 {
        let rated = self.class.engines.turn_rate * 10;
        self.role_boosted(Role::Helm, self.role_performance(Role::Helm).of(rated))
    }

    /// The direction of `place`, relative to the bow.
    pub fn relative_bearing(&self, place: Position) -> Heading {
        self.position.bearing(place).relative_to(self.heading)
    }

    /// Which of its four sides faces `place`.
    pub fn facing(&self, place: Position) -> Facing {
        if place == self.position {
            return Facing::Front;
        }
        Facing::toward(self.relative_bearing(place))
    }

    /// One of its shields.
    pub fn shield(&self, facing: Facing) -> &Shield {
        &self.shields[facing as usize]
    }

    /// The points left in all its functions.
    pub fn damage_remaining(&self) -> u32 {
        self.functions.iter().map(|function| function.remain).sum()
    }

    /// The damage that it can still take without falling apart.
    pub fn hull_before_fail(&self) -> u32 {
        self.damage_remaining()
            .saturating_sub(self.class.failure_point)
    }

    /// The people lost in all its functions.
    pub fn casualties(&self) -> u32 {
        self.functions.iter().map(|f| f.casualties).sum()
    }

    /// The missiles left in its magazines, not counting any that are loaded.
    pub fn ammo(&self) -> u32 {
        self.tubes.iter().map(|tube| tube.ammo).sum()
    }

    /// How far a sensor reaches now: 0 if it is off or starved.
    pub fn sensor_range(&self, sensor: usize) -> u32 {
        let (Sensor { on, starved }, spec) = (self.sensors[sensor], &self.class.sensors[sensor]);
        if !on || starved || !self.in_play() {
            return 0;
        }
        self.performance(spec.function).of(spec.range)
    }

    /// How far its best working sensor reaches.
    pub fn sensor_reach(&self) -> u32 {
        let ranges = (0..self.sensors.len()).map(|sensor| self.sensor_range(sensor));
        ranges.max().unwrap_or(0)
    }

    /// Its echo in a band, after cloaking. Above `dist_speed` cloaks hide nothing.
    pub fn echo(&self, band: Band, dist_speed: u32) -> u32 {
        let bare = self.class.cross_section[band.index()];
        let cloaks = self.cloaks.iter().zip(&self.class.cloaks);
        let hidden: u32 = cloaks
            .filter(|(cloak, spec)| cloak.on && spec.band == band)
            .filter(|_| self.true_speed() <= dist_speed)
            .map(|(cloak, spec)| {
                let strength = self.performance(spec.function).of(spec.strength);
                strength.saturating_sub(cloak.flicker)
            })
            .sum();
        bare.saturating_sub(hidden)
    }

    /// Whether any cloak is on.
    pub fn is_cloaked(&self) -> bool {
        self.cloaks.iter().any(|cloak| cloak.on)
    }

    /// The picture that its own sensors have of another ship.
    pub fn picture_of(&self, other: ShipId) -> Option<Picture> {
        let found = self.contacts.binary_search_by_key(&other, |c| c.ship());
        found.ok().map(|index| self.contacts[index].picture())
    }

    /// A weapon's id, such as `FP`.
    pub fn weapon_id(&self, weapon: Weapon) -> &str {
        match weapon {
            Weapon::Beam(beam) => &self.class.beams[beam].id,
            Weapon::Tube(tube) => &self.class.tubes[tube].id,
        }
    }

    /// The function that a weapon relies on.
    pub fn weapon_function(&self, weapon: Weapon) -> FunctionId {
        match weapon {
            Weapon::Beam(beam) => self.class.beams[beam].function,
            Weapon::Tube(tube) => self.class.tubes[tube].function,
        }
    }

    /// How many people the transporter can take at once now.
    pub fn transporter_capacity(&self) -> u32 {
        let rated = self.class.transporter.capacity;
        self.role_performance(Role::Trans).of(rated)
    }

    /// Makes it whole and fully supplied. Its passengers stay aboard.
    pub fn refit(&mut self) {
        let class = &self.class;
        for (function, spec) in self.functions.iter_mut().zip(&class.functions) {
            function.remain = spec.points;
            function.spares = spec.spares;
            function.crew = spec.crew.min(spec.max_people - function.passengers);
        }
        for shield in &mut self.shields {
            shield.set_strength(class.shields.strength);
        }
        for (tube, spec) in self.tubes.iter_mut().zip(&class.tubes) {
            tube.ammo = spec.ammo;
        }
        (self.battery, self.heat) = (class.engines.battery, 0);
        self.gear.laid = [0; 3];
    }

    /// Switches a cloak off, which starts its delay and may unload the weapons.
    pub(super) fn decloak(&mut self, cloak: usize) {
        if !self.cloaks[cloak].on {
            return;
        }
        let spec = &self.class.cloaks[cloak];
        self.cloaks[cloak].on = false;
        self.cloaks[cloak].wait = spec.delay;
        if spec.unloads_beams {
            for beam in &mut self.beams {
                beam.readiness = Readiness::Empty;
            }
        }
        if spec.unloads_missiles {
            for tube in &mut self.tubes {
                tube.ammo += u32::from(tube.readiness.is_armed());
                tube.readiness = Readiness::Empty;
            }
        }
    }
}
