//! The universe, and one turn of it. Nothing here knows of text, ports, files or the time of day.
//!
//! Players and computer captains alike act through [`Universe::order`]. [`Universe::turn`] then
//! moves everything on and returns what happened.

mod chart;
mod class;
mod contact;
mod damage;
mod event;
mod function;
mod gear;
mod geography;
mod grid;
mod hazard;
mod missile;
mod order_error;
mod orders;
mod settings;
mod shield;
mod ship;
mod terrain;
mod turn;
mod units;
mod universe;
mod weapon;

pub use crate::common::dice::Dice;
pub use crate::contract::scene::TerrainKind;
pub use chart::{Chart, Fix};
pub use class::{
    Band, BeamSpec, BombSpec, Class, CloakSpec, EngineSpec, FunctionSpec, Kind, Role, SensorSpec,
    Services, ShieldSpec, TransporterSpec, TubeSpec,
};
pub use contact::{Contact, Picture};
pub use event::{Blow, Cause, Device, Event, Hit};
pub use function::{Function, FunctionId, Performance};
pub use gear::{
    Assault, BOOST_HEAT, BOOST_TURNS, BURN_HEAT, CALL_TURNS, CAPTURE_DAMAGE, CAPTURE_MARINES,
    CAPTURE_TURNS, Call, DECOY_RADIUS, Duty, EVASIVE_SPEED, FREQUENCIES, Gear, GearError,
    GearEvent, GearOrder, GearState, Job, MINE_RADIUS, Party, Scan, Store, Trace, USUAL_ARC,
    WIDE_ARC, WeakPoint, crossing_speed,
};
pub use geography::{Star, Zone};
pub use hazard::{Hazard, HazardKind};
pub use missile::{Missile, blast_damage};
pub use order_error::OrderError;
pub use orders::{BeamOrder, Order, People, Transport, TubeOrder, Way};
pub use settings::Settings;
pub use shield::{Facing, Shield};
pub use ship::{Cloak, Ledger, MAX_HEAT, Sensor, Ship, ShipId};
pub use terrain::{BELT_SPEED, Terrain};
pub use units::{FiringArc, Heading, Position, Stardate, intercept};
pub use universe::{Relation, Side, SideId, Universe};
pub use weapon::{Beam, Readiness, Tube, Weapon};
