//! What happened in a turn. Events tell the whole truth; the bridge decides who hears of them.

use serde::{Deserialize, Serialize};

use super::{Facing, FunctionId, GearEvent, OrderError, Position, ShipId, Transport, Weapon};

/// Something that uses energy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Device {
    /// A cloak, by its place in the class's list.
    Cloak(usize),
    /// A sensor, by its place in the class's list.
    Sensor(usize),
    /// A weapon that is charging or loading.
    Weapon(Weapon),
    /// The transporter.
    Transporter,
    /// The engines, to move the ship.
    Drive,
    /// A shield that is recharging.
    Shield(Facing),
    /// The ZZ tuner.
    Tuner,
}

/// What did some damage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cause {
    /// The ship responsible. For a mine or a rock, this is the ship that struck it.
    pub ship: ShipId,
    /// How.
    pub blow: Blow,
}

/// A way to do damage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Blow {
    /// A beam, or a missile from a tube.
    Weapon(Weapon),
    /// The ship blew itself up.
    SelfDestruct,
    /// The ship ran onto a mine.
    Mine,
    /// The ship ran into a rock in a belt.
    Rock,
}

/// A blow to a ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// What struck.
    pub cause: Cause,
    /// The side that it struck.
    pub facing: Facing,
    /// DV in all.
    pub damage: u32,
    /// DV that the shield did not stop.
    pub through: u32,
    /// People lost.
    pub casualties: u32,
}

/// Something that happened to a ship. Events come paired with that ship's id.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A device went without energy.
    Starved {
        /// Which.
        device: Device,
        /// EU that it needed.
        needed: u32,
        /// EU that were left.
        available: u32,
    },
    /// It stopped at the edge of the universe.
    ReachedEdge,
    /// It stopped short of an obstruction.
    Obstructed,
    /// It set a mine off.
    MineBurst,
    /// It found a hazard, which is now on its friends' charts. Holds the index in `Universe::hazards`.
    Found(usize),
    /// It set off a buoy's alarm. Holds the buoy's index in `Universe::hazards`.
    Intruded(usize),
    /// Damage forced its speed down.
    Slowed,
    /// A weapon finished charging or loading.
    Armed(Weapon),
    /// A weapon ordered to fire could not, and kept its charge or missile.
    HeldFire(Weapon, OrderError),
    /// A weapon misfired, and lost its charge or missile.
    Misfired(Weapon),
    /// A missile left this tube.
    Launched(usize),
    /// A missile left this tube with half its speed, turn rate and endurance.
    WeakLaunch(usize),
    /// A beam fired at a ship.
    BeamFired(ShipId),
    /// One of its beams shot down a missile or probe.
    ShotDown {
        /// Which beam.
        beam: usize,
        /// The ship that fired the missile.
        fired_by: ShipId,
        /// The tube that the missile came from.
        tube: usize,
        /// Where.
        at: Position,
    },
    /// It blew itself up.
    SelfDestructed,
    /// One of its missiles exploded.
    Blast {
        /// The tube that it came from.
        tube: usize,
        /// Where.
        at: Position,
    },
    /// One of its missiles came to a harmless end: it ran out of endurance, or met a decoy or a belt.
    Spent {
        /// The tube that it came from.
        tube: usize,
        /// Where.
        at: Position,
    },
    /// It was hit.
    Hit(Hit),
    /// A function fell below its fail point, or lost its last point.
    FunctionFailed(FunctionId),
    /// A function was restored to its fail point.
    FunctionRestored(FunctionId),
    /// Its engines passed three quarters of the heat at which blowouts start.
    RunningHot,
    /// Its warp engines blew out.
    Blowout,
    /// It fell apart.
    Destroyed,
    /// A weapon lost its lock on a ship.
    LockLost(Weapon, ShipId),
    /// People were transported, or could not be.
    Transported(Transport, Result<(), OrderError>),
    /// It entered terrain. Holds the index in `Universe::terrain`.
    Entered(usize),
    /// Its gear did something, or something was done to it by gear.
    Gear(GearEvent),
}
