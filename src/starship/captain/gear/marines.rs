//! Boarding, and repelling boarders.

use super::Target;
use crate::starship::captain::{Intent, Mind, Sight, damage};
use crate::starship::sim::{
    Assault, CAPTURE_DAMAGE, CAPTURE_MARINES, FunctionId, GearOrder, Role, Ship, ShipId,
};

/// Past this percent of damage, a ship may blow up under its boarders.
const DOOMED: u32 = 80;

/// Turns between a raiding party's looks round for something better to wreck.
const RESTLESS: u64 = 8;

fn helm_to_take(ship: &Ship) -> Option<FunctionId> {
    ship.class
        .role(Role::Helm)
        .filter(|_| !ship.manned && !ship.gear.is_steadfast)
}

/// A function worth wrecking, other than the one that is guarded. `whim` picks among them.
fn objective(id: ShipId, ship: &Ship, whim: u64) -> Option<FunctionId> {
    let guarded = ship.marines_from(id).map(|guards| guards.at);
    let open = ship.each_function().filter(|&(function, ..)| {
        is_worth_wrecking(ship, function)
            && Some(function) != guarded
            && Some(function) != ship.class.role(Role::Helm)
    });
    let open: Vec<_> = open.map(|(function, ..)| function).collect();
    open.get((whim as usize).checked_rem(open.len())?).copied()
}

fn is_worth_wrecking(ship: &Ship, function: FunctionId) -> bool {
    let (state, spec) = ship.function(function);
    spec.needed > 1 && spec.scannable && state.performance(spec).percent() > 20
}

impl Mind {
    /// Fetches marines whose work is over, or sends them where they outnumber the defence.
    pub(super) fn transport_marines(&self, sight: &Sight, target: Target) -> Option<GearOrder> {
        let assault = match sight.marines_abroad() {
            Some((other, host, party)) => {
                let is_over = host.gear.is_prize
                    || (sight.is_hostile(other)
                        && (damage(host) >= DOOMED || party.count < CAPTURE_MARINES));
                is_over.then_some(Assault {
                    count: party.count,
                    other,
                    to: None,
                })?
            }
            None => {
                let (other, host) =
                    target.filter(|&(id, _)| sight.has_scanned(id, 4) && sight.is_hostile(id))?;
                let ours = sight.ship.marines_from(sight.id)?.count;
                let theirs = host.marines_from(other).map_or(0, |party| party.count);
                let (count, is_worth_it) = match helm_to_take(host) {
                    Some(_) => (
                        ours * 2 / 3,
                        ours * 2 / 3 >= theirs * 2 + 2 * CAPTURE_MARINES
                            && (CAPTURE_DAMAGE - 10..50).contains(&damage(host)),
                    ),
                    None => (ours, ours >= CAPTURE_MARINES && !sight.ship.manned),
                };
                let is_free = self.intent == Intent::Attack && sight.boarders().next().is_none();
                (is_worth_it && is_free).then_some(Assault {
                    count,
                    other,
                    to: Some(objective(other, host, sight.turn())?),
                })?
            }
        };
        sight.allows(assault).then_some(GearOrder::Assault(assault))
    }
}

/// Leads marines aboard an enemy: to its HELM if it can be taken, and otherwise from one function to the next.
pub(super) fn lead(sight: &Sight) -> Option<GearOrder> {
    let (id, host, party) = sight
        .marines_abroad()
        .filter(|&(id, _, party)| sight.is_hostile(id) && party.marching == 0)?;
    let goal = helm_to_take(host).or_else(|| {
        let guarded = host.marines_from(id).map(|guards| guards.at);
        let stays = guarded != Some(party.at) && is_worth_wrecking(host, party.at);
        let moves = !stays && sight.turn().is_multiple_of(RESTLESS);
        objective(id, host, sight.turn() / RESTLESS * 5 + sight.id.0 as u64).filter(|_| moves)
    })?;
    (goal != party.at).then_some(GearOrder::March(id, goal))
}

/// Sends the marines at home to the largest party of boarders, unless they are already fighting one.
pub(super) fn guard(sight: &Sight) -> Option<GearOrder> {
    let guards = sight.ship.marines_from(sight.id)?;
    let worst = sight
        .boarders()
        .max_by_key(|party| (party.at == guards.at, party.count))?;
    (worst.at != guards.at).then_some(GearOrder::March(sight.id, worst.at))
}
