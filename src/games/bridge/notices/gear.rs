//! What gear has done, to the crew or for it.

use super::Witness;
use crate::contract::Station::{Beam, Comms, Comp, Dc, Eng, Helm, Sec};
use crate::contract::{Station, Tone};
use crate::games::bridge::explain::{self, count};
use crate::starship::sim::{
    Assault, BELT_SPEED, CALL_TURNS, FunctionId, GearEvent, GearOrder, Order, Relation, ShipId,
    TerrainKind,
};

impl Witness<'_> {
    /// Tells officers something to act on or shout, and gives the captain the gist.
    fn call_out(&mut self, stations: &[Station], text: &str, headline: String) {
        // An automatic officer acts on it at once, so nobody else need be bothered.
        let manned = stations
            .iter()
            .filter(|&&it| !self.game.crew().officers.holds(it));
        self.game
            .tell(&Vec::from_iter(manned.copied()), Tone::Alert, text);
        self.game.headline(headline);
    }

    fn id(&self, ship: ShipId) -> String {
        self.game.view().id_of(ship).to_owned()
    }

    pub(super) fn gear(&mut self, ship: ShipId, event: GearEvent) {
        let (own, id) = (self.game.crew().ship, self.id(ship));
        let is_heard = self.saw(ship) && self.game.ship().can_talk();
        let is_enemy = self.game.universe.relation(own, ship) == Relation::Hostile;
        match event {
            GearEvent::Reached(home, function) => self.reached(ship, home, function),
            GearEvent::Overwhelmed(home) if home == own => {
                self.call_out(
                    &[Sec],
                    &format!("We have lost our marines aboard {id}."),
                    format!("Marines lost aboard {id}"),
                );
            }
            GearEvent::Surrendered(victor) | GearEvent::Captured(victor)
                if victor == own || self.saw(ship) =>
            {
                let how = if event == GearEvent::Captured(victor) {
                    "been captured"
                } else {
                    "surrendered"
                };
                self.game.crew_mut().scans.retain(|kept| kept.ship != ship);
                self.game.tell_all(Tone::Alert, format!("{id} has {how}."));
                self.game.headline(format!("{id} has {how}"));
            }
            GearEvent::Jammed(caller, true) if caller == own => {
                self.call_out(
                    &[Comms],
                    "Our call for help has been jammed.",
                    "Our call is jammed".to_owned(),
                );
            }
            _ if ship == own => self.own_gear(event),
            GearEvent::Calling if is_heard && is_enemy => {
                let cure = if self.game.ship().class.gear.jammer > 0 {
                    format!(" JAM {id} within {} seconds.", 2 * (CALL_TURNS - 1))
                } else {
                    String::new()
                };
                self.call_out(
                    &[Comms],
                    &format!("{id} is calling for help!{cure}"),
                    format!("{id} calls for help"),
                );
            }
            GearEvent::Answered if is_heard && is_enemy => {
                self.call_out(
                    &[Comms],
                    &format!("{id}'s call got through. More are coming."),
                    format!("{id}'s call got through"),
                );
            }
            GearEvent::Decoded(true)
                if self.saw(ship) && is_enemy && self.game.ship().class.gear.study > 0 =>
            {
                self.call_out(
                    &[Comp, Beam],
                    &format!("{id} has covered its weak point, and will be on guard for a minute."),
                    format!("{id} covers its weak point"),
                );
            }
            _ => {}
        }
    }

    fn own_gear(&mut self, event: GearEvent) {
        let view = self.game.view();
        let name = |function| view.ship().function(function).1.name.clone();
        match event {
            GearEvent::Hopped(ship)
                if view.seen(ship).is_some() && !view.crew().officers.holds(Station::Sci) =>
            {
                self.notice(
                    &[Station::Sci],
                    &format!("{} has changed its frequency.", self.id(ship)),
                );
            }
            GearEvent::Traced => self.game.crew_mut().is_tuning = true,
            GearEvent::Studied(ship, Some(function)) => {
                let (id, name) = (self.id(ship), view.function_name(ship, function).to_owned());
                // BEAM must be told by a person, unless COMP is not one.
                let station = if view.crew().officers.holds(Comp) {
                    Beam
                } else {
                    Comp
                };
                self.call_out(
                    &[station],
                    &format!("{id}'s weak point is {name}. BEAM should AIM {name}"),
                    format!("{id} is weak at {name}"),
                );
            }
            GearEvent::Studied(ship, None) if !view.crew().officers.holds(Comp) => {
                self.notice(
                    &[Comp],
                    &format!(
                        "No weak point found: {} is on guard, or out of sight.",
                        self.id(ship)
                    ),
                );
            }
            GearEvent::Exposed => {
                if let Some(cipher) = view.cipher() {
                    self.call_out(&[Comms, Comp], &format!("Enemy cipher caught: \"AIM AT {cipher}\". COMP can DECODE that function."), format!("Cipher caught: {cipher}"));
                }
            }
            GearEvent::Decoded(true) => self.call_out(
                &[Comp],
                "Decoded. Our weak point is covered.",
                "Our weak point is covered".to_owned(),
            ),
            GearEvent::Decoded(false) => self.notice(
                &[Comp],
                "That was wrong, and the computer has stalled for ten turns.",
            ),
            GearEvent::Jammed(ship, true) => {
                let text = format!("{}'s call is jammed", self.id(ship));
                self.call_out(&[Comms], &format!("{text}."), text);
            }
            GearEvent::Jammed(ship, false) => self.notice(
                &[Comms],
                &format!("{} was not calling. The burst is wasted.", self.id(ship)),
            ),
            GearEvent::Answered => self.call_out(
                &[Comms],
                "Our call got through. Help is coming.",
                "Help is coming".to_owned(),
            ),
            GearEvent::BoostEnded(function, true) => {
                let text = format!("{} has burnt out", name(function));
                self.call_out(&[Eng], &format!("{text}."), text);
            }
            GearEvent::Assaulted(assault, Err(why)) => {
                let why = explain::order_error(view, Order::Gear(GearOrder::Assault(assault)), why);
                self.notice(&[Eng], &format!("No marines were transported. {why}"));
            }
            GearEvent::Assaulted(
                Assault {
                    count: marines,
                    other,
                    to,
                },
                Ok(()),
            ) => {
                let text = format!(
                    "{} {} {}",
                    count(marines, "marine"),
                    if to.is_some() { "sent to" } else { "back from" },
                    self.id(other)
                );
                self.call_out(&[Eng], &format!("{text}."), text);
            }
            GearEvent::Overwhelmed(_) => self.call_out(
                &[Sec],
                "A party of boarders is beaten.",
                "Boarders beaten".to_owned(),
            ),
            _ => {}
        }
    }

    fn reached(&mut self, host: ShipId, home: ShipId, function: FunctionId) {
        let (view, own) = (self.game.view(), self.game.crew().ship);
        let name = view.function_name(host, function).to_owned();
        let boarders = view
            .boarders()
            .find(|party| host == own && party.home == home)
            .copied();
        if let Some(party) = boarders {
            let text = format!("{} in {name}", count(party.count, "boarder"));
            self.call_out(&[Sec, Dc], &format!("{text}! SEC can MARCH {name}"), text);
        } else if home == own && !view.crew().officers.holds(Sec) {
            self.notice(
                &[Sec],
                &format!("Our marines are in {}'s {name}.", self.id(host)),
            );
        }
    }

    pub(super) fn entered(&mut self, index: usize) {
        let terrain = &self.game.view().terrain()[index];
        let warning = match terrain.kind {
            TerrainKind::Nebula => "We are hidden beyond 700, and can see only 2500.".to_owned(),
            TerrainKind::Belt => format!(
                "Above speed {BELT_SPEED} we hit rocks. Beams reach 300, and missiles are lost."
            ),
            TerrainKind::Storm => {
                "It drains our shields, and stops cloaks and transporters.".to_owned()
            }
            TerrainKind::Glare => {
                "Others see us as a blob, and our engines cannot cool.".to_owned()
            }
        };
        let text = format!("We are in the {} {}", terrain.name, terrain.kind.name());
        self.call_out(&[Helm], &format!("{text}. {warning}"), text);
    }
}
