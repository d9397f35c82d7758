//! Why an order cannot be carried out.

use super::{Band, FunctionId, GearError, People, ShipId};

/// Why an order cannot be carried out. It holds only what the ordering ship could know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OrderError {
    /// The ship has been destroyed.
    Destroyed,
    /// The other ship is not on our sensors.
    NotDetected(ShipId),
    /// The other ship is only a blob.
    PoorPicture(ShipId),
    /// The other ship is this one.
    OwnShip,
    /// Missiles will not attack a friend.
    Friendly(ShipId),
    /// An enemy will not help.
    Hostile(ShipId),
    /// The other ship is a wreck.
    Wreck(ShipId),
    /// The function is destroyed or unmanned.
    OutOfAction(FunctionId),
    /// The weapon has no target.
    NoLock,
    /// The weapon is neither charged nor loaded.
    Empty,
    /// The weapon needs this many more turns.
    Preparing(u32),
    /// The weapon is already charged or loaded.
    AlreadyArmed,
    /// The magazine is empty.
    NoAmmo,
    /// The cloak on this band forbids the weapon.
    Cloaked(Band),
    /// The cloak needs this many more turns.
    CloakResting(u32),
    /// The target is outside the firing arc.
    OutOfArc {
        /// The target.
        target: ShipId,
        /// How far the ship must turn; positive is clockwise.
        turn: i32,
    },
    /// The other ship is too far away.
    OutOfRange {
        /// The other ship.
        target: ShipId,
        /// How far it is.
        distance: u32,
        /// The farthest it may be.
        limit: u32,
    },
    /// The ship is going faster than this.
    TooFast(u32),
    /// The value is above this limit.
    AboveLimit(u32),
    /// With DC damaged, crew can move only to and from HELM.
    DcDamaged,
    /// Crew were told to move to where they are.
    SameFunction,
    /// Only this many people are there to move.
    TooFew(People, u32),
    /// There is room for only this many people.
    NoRoom(u32),
    /// The transporter takes only this many people at once.
    OverCapacity(u32),
    /// The transporter already has people on the pad.
    TransporterBusy,
    /// All the other ship's shields are up and too strong.
    Shielded(ShipId),
    /// The other ship cannot repair ships.
    NoRepairs(ShipId),
    /// The other ship has no missiles to give.
    NoReloads(ShipId),
    /// The function has all its points.
    Undamaged(FunctionId),
    /// The function still has points, so crew can restore it.
    NotDestroyed(FunctionId),
    /// The function has no spares.
    NoSpares(FunctionId),
    /// The class cannot destroy itself.
    NoBomb,
    /// A belt lies between the beam and its target.
    Blocked(ShipId),
    /// Gear cannot do it.
    Gear(GearError),
}
