//! Gear: all that a class can have beyond the 1995 manual. A class without it plays by the manual.
//!
//! Each file here has one kind of gear whole: its state, its orders and its part in a turn.

mod boarding;
mod computer;
mod focus;
mod marines;
mod overdrive;
mod signals;
mod stores;
mod tuner;

use serde::{Deserialize, Serialize};

pub use boarding::{CAPTURE_DAMAGE, CAPTURE_MARINES, CAPTURE_TURNS};
pub use computer::{Job, Scan, WeakPoint};
pub use focus::{EVASIVE_SPEED, USUAL_ARC, WIDE_ARC, crossing_speed};
pub use marines::{Assault, Duty, Party};
pub use overdrive::{BOOST_HEAT, BOOST_TURNS, BURN_HEAT};
pub use signals::{CALL_TURNS, Call};
pub use stores::{DECOY_RADIUS, MINE_RADIUS, Store};
pub use tuner::{FREQUENCIES, Trace};

use super::turn::Events;
use super::{Facing, FunctionId, OrderError, ShipId, Universe};

/// A class's gear. At 0, each is absent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gear {
    /// The percent more damage that its beams do to a ship that is not crossing their line of fire.
    pub tracking: u32,
    /// The percent of an aimed beam's damage that lands where it was aimed.
    pub aim: u32,
    /// The percent more damage that its beams do when aimed at a weak point.
    pub study: u32,
    /// The percent more damage that its weapons do to a ship that ZZ is locked on.
    pub tuner: u32,
    /// Turns for which its jammer must rest after a burst.
    pub jammer: u32,
    /// Whether it can demand a surrender.
    pub demands: bool,
    /// The percent less damage that a braced face takes.
    pub brace: u32,
    /// The percent more that an overdriven function does.
    pub overdrive: u32,
    /// The most that it can lose in one turn, as a percent of its hull.
    pub bulkheads: u32,
    /// The marines that it carries.
    pub marines: u32,
    /// Its marines can be sent through a shield weaker than this.
    pub breach: u32,
    /// How many of each [`Store`] it carries.
    pub stores: [u32; 3],
}

/// The state of one ship's gear.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GearState {
    /// The ships that it has scanned, the latest last.
    pub scans: Vec<Scan>,
    /// The frequency that ZZ is tuned to, if it is on.
    pub dial: Option<u32>,
    /// What ZZ has found out about the nearest ships.
    pub traces: Vec<Trace>,
    /// What its computer is working on, and the turns to go.
    pub job: Option<(Job, u32)>,
    /// Its own weak point, if an enemy has found one.
    pub weak_point: Option<WeakPoint>,
    /// The turn until which no weak point can be found in it.
    pub guarded_until: u64,
    /// The ship that it is about to jam.
    pub jamming: Option<ShipId>,
    /// The turn from which it can jam again.
    pub jammer_ready: u64,
    /// The ship that has demanded its surrender, and had no answer yet.
    pub demand: Option<ShipId>,
    /// Whether it is about to give in to that demand.
    pub is_yielding: bool,
    /// The turn in which its bulkheads last took damage, and how much.
    pub strain: (u64, u32),
    /// The face that is braced.
    pub brace: Option<Facing>,
    /// The function that is overdriven, and the turns to go.
    pub boost: Option<(FunctionId, u32)>,
    /// How many of each [`Store`] it has used.
    pub laid: [u32; 3],
    /// Everyone aboard who is not its crew or a passenger, its own marines included.
    pub parties: Vec<Party>,
    /// Marines waiting on the transporter pad.
    pub assault: Option<Assault>,
    /// Whether it has surrendered or been captured.
    pub is_prize: bool,
    /// Whether it never surrenders and cannot be captured.
    pub is_steadfast: bool,
    /// Whether it is waiting, inactive, for its side to call for help.
    pub is_reserve: bool,
}

impl GearState {
    /// Whether nothing has happened to it, so that a save can leave it out.
    pub fn is_idle(&self) -> bool {
        *self == Self::default()
    }
}

/// What gear can be told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GearOrder {
    /// Analyse a ship.
    Analyse(ShipId),
    /// Tune ZZ to a frequency, or switch it off.
    Tune(Option<u32>),
    /// Set the computer to work.
    Compute(Job),
    /// Break off a ship's call for help.
    Jam(ShipId),
    /// Call for help.
    Call,
    /// Demand that a ship surrender.
    Demand(ShipId),
    /// Give in to a demand, or refuse it.
    Surrender(bool),
    /// Brace one face, or none.
    Brace(Option<Facing>),
    /// Overdrive a function.
    Boost(FunctionId),
    /// Leave something in space.
    Lay(Store),
    /// Transport marines.
    Assault(Assault),
    /// Move the marines who are aboard a ship to one of its functions.
    March(ShipId, FunctionId),
}

/// What gear has done. Like any event, it is paired with a ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GearEvent {
    /// Its ZZ has found something out.
    Traced,
    /// A ship that its ZZ was following has changed frequency.
    Hopped(ShipId),
    /// Its computer has finished with a ship, and found this weak point, if any.
    Studied(ShipId, Option<FunctionId>),
    /// An enemy has found its weak point, and has told its friends in cipher.
    Exposed,
    /// Its computer has tried a reading of that cipher, which was right or wrong.
    Decoded(bool),
    /// It has started to call for help.
    Calling,
    /// Its jammer has fired at a ship, which was calling or was not.
    Jammed(ShipId, bool),
    /// Its call has got through, and help is coming.
    Answered,
    /// It has surrendered to a ship.
    Surrendered(ShipId),
    /// It has been captured by a ship's marines.
    Captured(ShipId),
    /// An overdriven function is back to normal, or has burnt out.
    BoostEnded(FunctionId, bool),
    /// Its marines were transported, or could not be.
    Assaulted(Assault, Result<(), OrderError>),
    /// Aboard it, the marines from a ship have reached a function.
    Reached(ShipId, FunctionId),
    /// Aboard it, the last of the marines from a ship has fallen.
    Overwhelmed(ShipId),
}

/// Why gear cannot do as it is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GearError {
    /// The class lacks the gear.
    NotFitted,
    /// It needs this many more turns.
    Busy(u32),
    /// The ship has not been analysed, or not lately.
    NotAnalysed(ShipId),
    /// The ship is not an enemy.
    NotHostile(ShipId),
    /// No cipher has been caught.
    NoCipher,
    /// COMMS is damaged.
    Silenced,
    /// Nobody could come to help.
    NoHelp,
    /// Overdrive does nothing for the function.
    NotBoostable(FunctionId),
    /// There are no more of the store.
    NoneLeft,
    /// There are only this many marines to move.
    TooFewMarines(u32),
    /// The shield that faces us is too strong for marines.
    NoBreach(ShipId, Facing),
    /// Marines cannot be transported into an enemy's HELM.
    Screened,
    /// An enemy would take our crew prisoner, and will not give up its own.
    NotMarines(ShipId),
    /// One of the ships is in an ion storm.
    Storm,
}

impl From<GearError> for OrderError {
    fn from(why: GearError) -> Self {
        Self::Gear(why)
    }
}

/// Fails with `why` unless the condition holds.
fn require(holds: bool, why: GearError) -> Result<(), OrderError> {
    holds.then_some(()).ok_or(why.into())
}

impl Universe {
    pub(super) fn work_gear(&mut self, id: ShipId, order: GearOrder) -> Result<(), OrderError> {
        match order {
            GearOrder::Analyse(other) => self.analyse(id, other),
            GearOrder::Tune(dial) => self.tune(id, dial),
            GearOrder::Compute(job) => self.start_job(id, job),
            GearOrder::Jam(other) => self.ready_jammer(id, other),
            GearOrder::Call => self.call_for_help(id),
            GearOrder::Demand(other) => self.demand(id, other),
            GearOrder::Surrender(yields) => {
                let gear = &mut self[id].gear;
                gear.demand = gear.demand.filter(|_| yields);
                gear.is_yielding = gear.demand.is_some();
                Ok(())
            }
            GearOrder::Brace(facing) => {
                require(self[id].class.gear.brace > 0, GearError::NotFitted)?;
                self[id].gear.brace = facing;
                Ok(())
            }
            GearOrder::Boost(function) => self.boost(id, function),
            GearOrder::Lay(store) => self.lay(id, store),
            GearOrder::Assault(assault) => self.ready_assault(id, assault),
            GearOrder::March(aboard, function) => self.march(id, aboard, function),
        }
    }

    /// The part of a turn that is slow work aboard a ship.
    pub(super) fn run_gear(&mut self, id: ShipId, events: &mut Events) {
        self.run_computer(id, events);
        self.run_overdrive(id, events);
        self.run_parties(id, events);
        self.run_signals(id, events);
    }
}
