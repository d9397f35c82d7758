//! The figures of the MASCOT specification, and the few that it leaves to us.

/// The fuel that a ship starts with.
pub const FUEL: u32 = 100_000;
/// The hit points that a ship starts with.
pub const HIT_POINTS: u32 = 300;
/// The most force in one thrust.
pub const MAX_THRUST: u32 = 500;
/// The most units that a ship moves in a round.
pub const MAX_SPEED: u32 = 2000;
/// The radius of the short range scan.
pub const SHORT_RANGE: f64 = 1000.0;
/// The long range scan tells whether its object is further off than this.
pub const FAR: f64 = 15_000.0;
/// The fuel that a long range scan costs.
pub const SCAN_COST: u32 = 10;
/// The longest fuse range.
pub const MAX_FUSE: u32 = 500;
/// The most explosive in one bomb.
pub const MAX_EXPLOSIVE: u32 = 200;
/// The hit points by which a burst weakens with each unit of distance.
pub const FALL_OFF: u32 = 2;
/// The strongest shield.
pub const MAX_SHIELD: u32 = 100;
/// The most hit points that a shield saves of one hit.
pub const MAX_SAVED: u32 = 50;

/// Ours: how near a bomb must pass to hit a ship. Tenths of a degree are fine enough to aim this well.
pub const HULL_RADIUS: f64 = 0.5;
/// Ours: how many of one sender's messages may wait at a ship. Any more are lost.
pub const RADIO_QUEUE: usize = 1000;
/// Ours: the longest message that is delivered. With longer ones, a sender could keep a slow receiver's
/// line busy for its whole round.
pub const RADIO_LENGTH: usize = 80;
