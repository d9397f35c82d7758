//! Engines, warp movement, hyperjumps and fuel.

/// The highest warp. A ship covers the square of its warp in a turn.
pub const MAX_WARP: u32 = 9;

/// How far a hyperjump goes.
pub const JUMP: u32 = 350;

/// The fuel that it burns.
pub const JUMP_FUEL: u32 = 50;

/// A star drive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Engine {
    /// The engine tech that a starbase needs to build it.
    pub tech: u32,
    /// Its price in MC, duranium, tritanium and molybdenum.
    pub cost: [u32; 4],
    /// Its fuel factor at each warp from 1 to 9.
    pub factors: [u32; 9],
}

const fn engine(tech: u32, cost: [u32; 4], factors: [u32; 9]) -> Engine {
    Engine {
        tech,
        cost,
        factors,
    }
}

/// Drives 1 to 9.
#[rustfmt::skip]
pub const ENGINES: [Engine; 9] = [
    engine(1,  [1, 1, 5, 0],     [100, 800, 2700, 6400, 12500, 21600, 34300, 51200, 72900]),
    engine(2,  [2, 2, 5, 1],     [100, 430, 2700, 6400, 12500, 21600, 34300, 51200, 72900]),
    engine(3,  [3, 2, 3, 5],     [100, 425,  970, 5400, 12500, 21600, 34300, 51200, 72900]),
    engine(4,  [10, 3, 3, 7],    [100, 415,  940, 1700,  7500, 11600, 24300, 31200, 72900]),
    engine(5,  [25, 3, 3, 7],    [100, 415,  940, 1700,  2600, 10500, 14300, 23450, 72900]),
    engine(6,  [53, 3, 3, 15],   [100, 415,  940, 1700,  2600,  3733, 12300, 21450, 72900]),
    engine(7,  [170, 3, 3, 15],  [100, 415,  940, 1700,  2600,  3733,  5300, 19450, 42900]),
    engine(9,  [200, 13, 3, 25], [100, 400,  900, 1600,  2500,  3600,  5000,  7000, 42900]),
    engine(10, [300, 16, 3, 35], [100, 400,  900, 1600,  2500,  3600,  4900,  6400,  8100]),
];

/// The fuel that moving `distance` in one turn burns.
pub fn fuel_use(engine: &Engine, warp: u32, mass: u32, distance: u32) -> u32 {
    let Some(&factor) = engine.factors.get((warp as usize).wrapping_sub(1)) else {
        return 0;
    };
    let reach = warp * warp;
    let burn = u64::from(factor) * u64::from(mass / 10) * u64::from(distance.min(reach));
    (burn / u64::from(reach * 10_000)) as u32
}

/// How far east and north a ship gets toward a waypoint at this offset, if it can cover `reach`.
pub fn warp_step((dx, dy): (i32, i32), reach: u32) -> (i32, i32) {
    let (major, minor) = (
        f64::from(dx.abs().max(dy.abs())),
        f64::from(dx.abs().min(dy.abs())),
    );
    let distance = (major * major + minor * minor).sqrt();
    if distance as u32 <= reach && reach > 0 || distance == 0.0 {
        return (dx, dy);
    }
    let along = (f64::from(reach) * major / distance + 0.5).floor();
    let across = (along * minor / major + 0.5).floor();
    let (x, y) = if dx.abs() >= dy.abs() {
        (along, across)
    } else {
        (across, along)
    };
    (x as i32 * dx.signum(), y as i32 * dy.signum())
}

/// How far east and north a ship jumps toward a waypoint at this offset.
pub fn hyperjump((dx, dy): (i32, i32)) -> (i32, i32) {
    let distance = f64::from(dx * dx + dy * dy).sqrt();
    if (distance - f64::from(JUMP)).abs() < 10.0 {
        return (dx, dy);
    }
    let part =
        |offset: i32| (f64::from(offset) * f64::from(JUMP) / distance + 0.499_999_9).floor() as i32;
    (part(dx), part(dy))
}
