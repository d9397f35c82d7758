//! A crew: its ship, its console, its messages, and which ships obey it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::CrewMut;
use super::console::{Scanned, Screen};
use super::ending::Service;
use super::officers::Officers;
use super::queue::Queue;
use super::turn::Clock;
use crate::contract::scene::{Condition, Effect, View};

use crate::starship::captain::{Mind, Obedience, Place};
use crate::starship::scenario::{CrewPlan, Record};
use crate::starship::sim::{Device, GearOrder, Heading, Order, Position, ShipId, Universe, Weapon};

/// How many notices the main console keeps.
const HEADLINES: usize = 6;

/// What the main console is centred on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Centre {
    Fixed(Position),
    /// A ship's last known position. Following the crew's own ship is AUTOVIEW.
    Follow(ShipId),
}

/// An index into `Bridge::crews`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CrewId(pub usize);

impl CrewId {
    pub(crate) const FIRST: Self = Self(0);
}

/// The state shared by the players aboard one ship.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Crew {
    pub ship: ShipId,
    /// A few lines that every officer sees on sitting down.
    pub briefing: String,
    /// The records in the ship's computer, in order of number.
    pub records: Vec<Record>,
    pub condition: Condition,
    pub view: View,
    pub centre: Centre,
    /// The ships whose ids STRAT has hidden on the console, with UNTAG.
    pub untagged: BTreeSet<ShipId>,
    pub queue: Queue,
    pub officers: Officers,
    pub service: Service,
    /// The latest notices for the main console, each with its turn.
    pub headlines: VecDeque<(u64, String)>,
    /// Where the ship and its contacts were, and their headings, before the last turn.
    pub earlier: BTreeMap<ShipId, (Position, Heading)>,
    /// The turn in which the crew last heard that a device was short of energy.
    pub starved: BTreeMap<Device, u64>,
    /// Each ship's position as last reported to STRAT.
    pub reported: BTreeMap<ShipId, Position>,
    /// The ships that the crew has been told are counting down.
    pub warned: BTreeSet<ShipId>,
    /// How many incoming probes the crew has been warned of.
    pub probes: usize,
    /// The first turn in which STRAT may be sent another position update.
    pub next_update: u64,
    /// The place last given to DIRECT or INTERCEPT. SKIP stops before the crew passes it.
    #[serde(default)]
    pub goal: Option<Place>,
    /// The messages for the main console.
    #[serde(default)]
    pub screen: Screen,
    /// The ships that it has scanned, the latest last.
    #[serde(default)]
    pub scans: Vec<Scanned>,
    /// Whether SCALE AUTO is on.
    #[serde(default)]
    pub closes_in: bool,
    /// The scale that would hold the fight, if there is one.
    #[serde(default)]
    pub close_scale: Option<u32>,
    /// Whether SCI has just tuned ZZ, and is owed its reading.
    #[serde(default)]
    pub is_tuning: bool,
    /// Whether ENG has been warned of the battery.
    #[serde(default)]
    pub is_battery_low: bool,
    /// The missiles that were last known to be coming.
    #[serde(default)]
    pub missiles: usize,
    /// What the crew saw happen in the last turn.
    #[serde(skip)]
    pub effects: Vec<Effect>,
}

impl Crew {
    pub(crate) fn new(plan: CrewPlan, universe: &Universe) -> Self {
        let fixes = universe.chart(plan.ship).fixes();
        Self {
            ship: plan.ship,
            briefing: plan.briefing,
            records: plan.records,
            condition: plan.condition,
            view: View {
                scale: plan.scale,
                ..View::default()
            },
            centre: match plan.autoview {
                true => Centre::Follow(plan.ship),
                false => Centre::Fixed(universe[plan.ship].position),
            },
            untagged: BTreeSet::new(),
            queue: Queue::default(),
            officers: Officers::default(),
            service: Service::default(),
            warned: BTreeSet::new(),
            probes: 0,
            headlines: VecDeque::new(),
            earlier: BTreeMap::new(),
            starved: BTreeMap::new(),
            reported: fixes.map(|(ship, fix)| (ship, fix.position)).collect(),
            next_update: 0,
            goal: None,
            screen: Screen::default(),
            scans: Vec::new(),
            closes_in: plan.autoview,
            close_scale: None,
            is_tuning: false,
            is_battery_low: false,
            missiles: 0,
            effects: Vec::new(),
        }
    }

    /// A stand-in crew for a ship that has no players.
    pub(crate) fn blank(ship: ShipId, universe: &Universe) -> Self {
        let plan = CrewPlan {
            ship,
            briefing: String::new(),
            records: Vec::new(),
            condition: Condition::default(),
            scale: View::default().scale,
            autoview: false,
        };
        Self::new(plan, universe)
    }

    pub(crate) fn is_alert(&self) -> bool {
        matches!(self.condition, Condition::Red | Condition::Blue)
    }

    pub(crate) fn autoview(&self) -> bool {
        self.centre == Centre::Follow(self.ship)
    }

    /// Lets a device that has just been given an order report a lack of energy again at once.
    pub(crate) fn expect_news_of(&mut self, order: Order) {
        let device = match order {
            Order::Speed(_) => Device::Drive,
            Order::Sensor(sensor, _) => Device::Sensor(sensor),
            Order::Cloak(cloak, _) => Device::Cloak(cloak),
            Order::ShieldRate(facing, _) => Device::Shield(facing),
            Order::Beam(beam, _) => Device::Weapon(Weapon::Beam(beam)),
            Order::Tube(tube, _) => Device::Weapon(Weapon::Tube(tube)),
            Order::Transport(_) | Order::Gear(GearOrder::Assault(_)) => Device::Transporter,
            Order::Gear(GearOrder::Tune(_)) => Device::Tuner,
            _ => return,
        };
        self.starved.remove(&device);
    }
}

impl CrewMut<'_> {
    /// Under what conditions a ship takes this crew's orders.
    pub(super) fn obedience(&self, ship: ShipId) -> Obedience {
        match self.id() {
            _ if self.universe[ship].manned => Obedience::Never,
            // A scenario's `obeys` applies only to the first crew. Other crews command their own side.
            Some(CrewId::FIRST) => self.minds[ship.0].obedience,
            _ if self.universe[ship].side == self.ship().side => Obedience::Always,
            _ => Obedience::Never,
        }
    }

    /// Whether a ship takes the crew's orders in the present condition.
    pub(super) fn commands(&self, ship: ShipId) -> bool {
        match self.obedience(ship) {
            Obedience::Always => true,
            Obedience::Alert => self.crew().is_alert(),
            Obedience::Never => false,
        }
    }

    /// Puts a notice on the main console, for the captain.
    pub(super) fn headline(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.stir(&text);
        let now = self.universe.turns;
        let headlines = &mut self.crew_mut().headlines;
        headlines.push_back((now, text));
        if headlines.len() > HEADLINES {
            headlines.pop_front();
        }
    }

    /// Puts the crew aboard another ship, and a computer captain aboard the one it leaves.
    pub(super) fn move_crew(&mut self, to: ShipId) {
        let from = self.crew().ship;
        self.find_a_captain();
        self.universe[from].manned = false;
        self.minds[from.0].obedience = match self.id() {
            Some(CrewId::FIRST) => Obedience::Always,
            _ => Obedience::Never,
        };
        self.minds[from.0].at_peace = false;
        self.universe[to].manned = true;
        self.universe[to].countdown = None;
        let crew = self.crew_mut();
        crew.ship = to;
        crew.starved.clear();
        crew.centre = Centre::Follow(to);
        if !self.universe.settings.auto_view {
            self.stop_autoview();
        }
        // Automatic officers follow the ship's captain, so replace one who may only charge or never fire.
        self.appoint(Mind::ACTING_CAPTAIN, to);
        if matches!(self.clock, Clock::Over { .. }) {
            self.clock = Clock::Frozen;
        }
        if !self.is_plot {
            self.settle();
        }
    }

    /// Leaves the console centred where it is, if it was following the crew's ship.
    pub(super) fn stop_autoview(&mut self) {
        if self.crew().autoview() {
            self.crew_mut().centre = Centre::Fixed(self.ship().position);
        }
    }
}
