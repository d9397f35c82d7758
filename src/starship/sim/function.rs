//! The state of one ship's function: its damage, its people and how well it works.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::FunctionSpec;

/// A function's place in its class's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FunctionId(pub usize);

/// One function of one ship.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Function {
    /// Hit points left.
    pub remain: u32,
    /// Progress toward restoring the next point, in hundredths.
    pub restored: u32,
    /// Crew at work here.
    pub crew: u32,
    /// Passengers here.
    pub passengers: u32,
    /// People lost here.
    pub casualties: u32,
    /// Spares for it.
    pub spares: u32,
}

impl Function {
    /// The function as built.
    pub fn new(spec: &FunctionSpec) -> Self {
        Self {
            remain: spec.points,
            restored: 0,
            crew: spec.crew,
            passengers: 0,
            casualties: 0,
            spares: spec.spares,
        }
    }

    /// How well it works, given its damage and crew.
    pub fn performance(&self, spec: &FunctionSpec) -> Performance {
        if self.remain == 0 {
            return Performance::share(0, 1);
        }
        Performance::share(self.remain, spec.fail).times(Performance::share(self.crew, spec.needed))
    }

    /// Whether it is below its fail point, which is what the manual means by damaged.
    pub fn failed(&self, spec: &FunctionSpec) -> bool {
        self.remain < spec.fail.max(1)
    }

    /// Crew beyond those needed; negative when it is short.
    pub fn surplus(&self, spec: &FunctionSpec) -> i32 {
        self.crew as i32 - spec.needed as i32
    }

    /// Hundredths of a point that its surplus crew can restore a turn.
    pub fn restoration(&self, spec: &FunctionSpec) -> u32 {
        match self.remain {
            0 => 0,
            _ => self.crew.saturating_sub(spec.needed) * spec.restore,
        }
    }

    /// How many more passengers fit.
    pub fn room(&self, spec: &FunctionSpec) -> u32 {
        spec.max_people.saturating_sub(self.crew + self.passengers)
    }

    /// How many more crew fit.
    pub fn room_for_crew(&self, spec: &FunctionSpec) -> u32 {
        self.room(spec).min(spec.max_crew.saturating_sub(self.crew))
    }
}

/// A share from 0% to 100%, kept as an exact fraction so that 29% never prints as 28%.
#[derive(Clone, Copy, Debug)]
pub struct Performance {
    part: u64,
    whole: u64,
}

impl Performance {
    /// 100%.
    pub const FULL: Self = Self { part: 1, whole: 1 };

    /// `part` out of `whole`, capped at 100%. If `whole` is 0, the share is 100%.
    pub fn share(part: u32, whole: u32) -> Self {
        if part >= whole {
            return Self::FULL;
        }
        Self {
            part: part.into(),
            whole: whole.into(),
        }
    }

    fn times(self, other: Self) -> Self {
        Self {
            part: self.part * other.part,
            whole: self.whole * other.whole,
        }
    }

    /// That share of `amount`, truncated.
    pub fn of(self, amount: u32) -> u32 {
        if self.part == self.whole {
            return amount;
        }
        (u64::from(amount) * self.part / self.whole) as u32
    }

    /// As a whole percentage.
    pub fn percent(self) -> u32 {
        self.of(100)
    }

    /// Whether it does not work at all.
    pub fn is_nil(self) -> bool {
        self.part == 0
    }
}

impl fmt::Display for Performance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}%", self.percent()))
    }
}
