//! What the crew sees happen in the space round it.

use super::{Witness, penetration};
use crate::contract::Station::Miss;
use crate::contract::Tone;
use crate::starship::sim::{Blow, Event, Hit, Position, ShipId, Weapon};

impl Witness<'_> {
    pub(super) fn outside(&mut self, id: ShipId, event: &Event) {
        match *event {
            Event::ShotDown {
                beam,
                fired_by,
                tube,
                ..
            } if self.saw(id) => self.shot_down((id, beam), (fired_by, tube)),
            Event::Spent { tube, at } if id == self.game.crew().ship => self.spent(tube, at),
            Event::Hit(hit) if hit.cause.ship == self.game.crew().ship => self.scored(id, hit),
            Event::Gear(event) => self.gear(id, event),
            Event::Destroyed if self.saw(id) => {
                let wrecks = &mut self.game.crew_mut().service.wrecks;
                if !wrecks.contains(&id) {
                    wrecks.push(id);
                }

                let text = format!("{} has been destroyed.", self.game.universe[id].id);
                self.game.tell_all(Tone::Alert, &text);
                self.game.headline(text);
            }
            _ => {}
        }
    }

    fn shot_down(&mut self, (id, beam): (ShipId, usize), (fired_by, tube): (ShipId, usize)) {
        let own = self.game.crew().ship;
        if id == own {
            let probe = self.game.universe[fired_by].class.tubes[tube].probe;
            let (station, beam) = self.weapon(Weapon::Beam(beam));
            let what = if probe { "probe" } else { "missile" };
            self.notice(
                &[station],
                &format!("{beam} shot down a {what}, and is empty."),
            );
        } else if fired_by == own {
            let (station, tube) = self.weapon(Weapon::Tube(tube));
            self.list(
                station,
                format!("Shot down by {}:", self.game.universe[id].id),
                tube,
            );
        }
    }

    fn spent(&mut self, tube: usize, at: Position) {
        if self.game.ship().class.tubes[tube].visible && self.game.view().in_sight(at) {
            let (station, tube) = self.weapon(Weapon::Tube(tube));
            self.list(station, "Ran out without hitting:".to_owned(), tube);
        }
    }

    fn scored(&mut self, target: ShipId, hit: Hit) {
        let (true, Blow::Weapon(weapon)) = (self.saw(target), hit.cause.blow) else {
            return;
        };
        let (station, weapon) = self.weapon(weapon);
        let id = self.game.universe[target].id.clone();
        if target == self.game.crew().ship {
            let text = format!("We were caught in the blast of {weapon}. Fire from further off.");
            return self.notice(&[station], &text);
        }
        let (hits, dealt) = &mut self.game.crew_mut().service.dealt[usize::from(station == Miss)];
        (*hits, *dealt) = (*hits + 1, *dealt + u64::from(hit.damage));
        let side = hit.facing.name().to_lowercase();
        let text = format!(
            "{weapon} hit {id} on the {side} for {}{}",
            hit.damage,
            penetration(hit)
        );
        self.notice(&[station], &text);
        self.game
            .headline(format!("{weapon} hit {id} for {}", hit.damage));
    }
}
