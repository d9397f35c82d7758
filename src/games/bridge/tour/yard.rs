//! What the crew can spend its crowns on between missions.

use super::chart::CHART;
use super::vessel::Used;
use super::{DEBT, Fortunes};
use crate::games::bridge::explain::count;

/// How many refits the ship has room for.
const ROOM: usize = 3;
const POINTS_A_CROWN: u32 = 8;
const CROWNS_A_STORE: u32 = 2;

/// Something that the yard offers.
pub(crate) struct Ware {
    pub name: &'static str,
    /// Negative if the yard pays.
    pub cost: i64,
    pub what: String,
}

impl Fortunes {
    /// The work that there is to do, and then every refit.
    pub(crate) fn wares(&self) -> Vec<Ware> {
        let (ship, debt) = (&self.ship, self.count(DEBT).max(0));
        let (points, stores) = (
            ship.damage
                .values()
                .fold(0, |sum: u32, &it| sum.saturating_add(it)),
            ship.used.count(),
        );
        let ware = |name, cost: i64, what| Ware { name, cost, what };
        let work = [
            ware(
                "REPAIRS",
                points.div_ceil(POINTS_A_CROWN).into(),
                format!("mends {} of damage", count(points, "point")),
            ),
            ware(
                "HANDS",
                ship.hands_short.into(),
                format!(
                    "signs on {} for damage control",
                    count(ship.hands_short, "hand")
                ),
            ),
            ware(
                "STORES",
                i64::from(stores) * i64::from(CROWNS_A_STORE),
                format!("replaces {stores} of our missiles, spares and stores"),
            ),
            ware(
                "DEBT",
                debt.min(self.crowns.max(1)),
                format!(
                    "pays toward the {debt} owed, of which a tenth is stopped from each mission's pay"
                ),
            ),
        ];
        let refits = CHART
            .refit
            .iter()
            .map(|(name, refit)| match ship.refits.contains(name) {
                true => ware(
                    name,
                    -i64::from(refit.cost / 2),
                    format!("FITTED, and can be sold: {}", refit.effects()),
                ),
                false => ware(name, refit.cost.into(), refit.effects()),
            });
        work.into_iter()
            .filter(|ware| ware.cost > 0)
            .chain(refits)
            .collect()
    }

    /// Buys a ware, or sells a refit that is fitted. The error says why not.
    pub(crate) fn buy(&mut self, ware: &Ware) -> Result<(), String> {
        if ware.cost > self.crowns {
            return Err(format!(
                "{} costs {} crowns, and we have {}.",
                ware.name, ware.cost, self.crowns
            ));
        }
        let ship = &mut self.ship;
        match ware.name {
            "REPAIRS" => ship.damage.clear(),
            "HANDS" => ship.hands_short = 0,
            "STORES" => ship.used = Used::default(),
            "DEBT" => self.add(DEBT, -ware.cost),
            name if ware.cost < 0 => ship.refits.retain(|fitted| fitted != name),
            _ if ship.refits.len() >= ROOM => {
                return Err(format!(
                    "There is room for {ROOM} refits. REFIT with one's name sells it."
                ));
            }
            name => ship.refits.push(name.to_owned()),
        }
        self.crowns = self.crowns.saturating_sub(ware.cost);
        Ok(())
    }
}
