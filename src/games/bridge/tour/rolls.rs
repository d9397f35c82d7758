//! Rolling officers, and their skill rolls.

use super::Officer;
use super::officer::TRAINING;
use crate::common::dice::Dice;
use crate::contract::Tone;
use crate::games::bridge::crew::CrewId;
use crate::games::bridge::{Bridge, CrewMut};

const MAX_OFFICERS: usize = 40;
/// Passing a test with this target earns a citation.
const HARD: i32 = 9;

impl Bridge {
    /// Rolls an officer, in place of any of that name who has yet to serve. The error says why not.
    pub(crate) fn roll_officer(&mut self, name: &str, knack: Option<&str>) -> Result<(), String> {
        let Some(tour) = &mut self.tour else {
            return Ok(());
        };
        if let Some(officer) = tour
            .officer(name)
            .filter(|it| tour.service(it).next().is_some() || tour.duties.contains_key(&it.name))
        {
            return Err(format!(
                "{} has served already, and cannot be rolled again.",
                officer.name
            ));
        }
        let name = tour
            .officer(name)
            .map_or(name, |officer| &officer.name)
            .to_owned();
        tour.officers.retain(|officer| officer.name != name);
        if tour.officers.len() >= MAX_OFFICERS {
            return Err(format!("A tour has at most {MAX_OFFICERS} officers."));
        }
        tour.rolls += 1;
        tour.officers.push(Officer::roll(
            &name,
            knack,
            &mut Dice::new(self.universe.seed.rotate_left(32) ^ tour.rolls),
        ));
        Ok(())
    }

    /// A crew's officers who are at a terminal, and the first crew's captain.
    pub(crate) fn officers_present(&self, crew: CrewId) -> Vec<&Officer> {
        let Some(tour) = &self.tour else {
            return Vec::new();
        };
        let seats = self.seats.all.iter().filter(|(id, seat)| {
            seat.crew == crew && !seat.is_visitor() && !self.seats.is_down(**id)
        });
        let names: Vec<_> = seats
            .filter_map(|(_, seat)| seat.name.as_ref())
            .chain(tour.captain.iter().filter(|_| crew == CrewId::FIRST))
            .collect();
        tour.officers
            .iter()
            .filter(|officer| {
                names
                    .iter()
                    .any(|name| name.eq_ignore_ascii_case(&officer.name))
            })
            .collect()
    }

    /// Whether an officer of the first crew is here who has a knack.
    pub(crate) fn has_knack(&self, knack: &str) -> bool {
        self.officers_present(CrewId::FIRST)
            .iter()
            .any(|officer| officer.knack == knack)
    }
}

impl CrewMut<'_> {
    /// Makes a skill roll before the whole crew, and says whether it passed. With no officer named, it
    /// falls to whoever has the knack, or else to anyone.
    pub(crate) fn test(&mut self, named: Option<Officer>, knack: &str, target: i32) -> bool {
        let dice = [(); 2].map(|()| self.universe.dice.between(1, 6) as i32);
        let present = self
            .id()
            .map(|crew| self.officers_present(crew))
            .unwrap_or_default();
        let anyone = present.get(
            self.turn_dice(self.universe.turns, target as u64)
                .below(present.len() as u32) as usize,
        );
        let officer = named.or_else(|| {
            present
                .iter()
                .find(|officer| officer.knack == knack)
                .or(anyone)
                .map(|&officer| officer.clone())
        });
        let (who, bonus) = match self.tour.as_ref().zip(officer.as_ref()) {
            Some((tour, officer)) if officer.weakness == knack => (
                format!("{}, who {},", tour.style(officer), officer.flaw),
                tour.bonus(officer, knack),
            ),
            Some((tour, officer)) => (tour.style(officer), tour.bonus(officer, knack)),
            None => ("The crew".to_owned(), TRAINING),
        };
        let (total, skill) = (dice[0] + dice[1] + bonus, knack.to_lowercase());
        let verdict = if total >= target {
            "Success."
        } else {
            "Failure."
        };
        let text = format!("{who} tries {skill}: {total} against {target}. {verdict}");
        self.tell_all(Tone::Notice, &text);
        self.headline(text);
        if let Some((tour, officer)) = self
            .tour
            .as_mut()
            .zip(officer)
            .filter(|_| total >= target && target >= HARD)
        {
            tour.cite(&officer.name, &format!("a fine piece of {skill}"));
        }
        total >= target
    }
}
