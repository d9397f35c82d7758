//! Who is aboard which fight, and what passes between their terminals and its bridge.

use std::collections::BTreeSet;

use super::{Campaign, Fight};
use crate::contract::{CrewScene, Game, Input, Output, Request, SeatId, Tone};
use crate::games::campaign::battle::{Choice, HANDED_OVER};
use crate::games::campaign::commands::{self};
use crate::games::campaign::war::SideId;
use crate::shell::abbreviates;

impl Campaign {
    /// The index of the fight that a seat is aboard.
    fn fight_at(&self, id: SeatId) -> Option<usize> {
        self.fights
            .iter()
            .position(|fight| fight.aboard.contains(&id))
    }

    pub(in crate::games::campaign) fn is_aboard(&self, id: SeatId) -> bool {
        self.fight_at(id).is_some()
    }

    /// Each crew that is in a fight, numbered by its side.
    pub(super) fn crews_aboard(&self) -> Vec<CrewScene> {
        let has_rivals = self.war.humans().count() > 1;
        let fights = self.fights.iter();
        let crews = fights.flat_map(|fight| fight.bridge.crews().into_iter().zip(&fight.crews));
        let renumber = |(crew, side): (CrewScene, &SideId)| CrewScene {
            number: side.0 + 1,
            has_rivals: has_rivals || crew.has_rivals,
            ..crew
        };
        crews.map(renumber).collect()
    }

    /// Starts each battle that a crew has chosen, once one of its players is here and its crews are free.
    pub(super) fn start_fights(&mut self) {
        if self.is_halted {
            return;
        }
        for battle in self.war.battles.clone() {
            let crews = battle.crews();
            let is_here = |side: &SideId| self.seats.values().any(|seat| seat.side == Some(*side));
            let is_busy = |side| self.fights.iter().any(|fight| fight.crews.contains(side));
            if !battle.is_decided() || !crews.iter().any(is_here) || crews.iter().any(is_busy) {
                continue;
            }
            let adjourned = self
                .adjourned
                .extract_if(.., |fight| fight.is_of(&battle))
                .next();
            let fight = adjourned.map(|mut fight| {
                self.remember_posts(&fight);
                fight
                    .aboard
                    .clone()
                    .into_iter()
                    .for_each(|id| fight.disembark(id));
                fight
            });
            self.man(fight.unwrap_or_else(|| Fight::new(&self.war, &battle)));
        }
    }

    fn man(&mut self, mut fight: Fight) {
        fight.bridge.embed(&self.war[fight.crews[0]].name);
        let place = self.fights.len();
        self.fights.push(fight);
        self.pass_to_fight(place, Input::Ports(self.ports.clone()));
        // The first seat aboard gets the unassigned stations, so seats with a side open go first.
        let mut seats = self.seats_where(|_, _| true);
        seats.sort_by_key(|id| self.seats[id].side.is_none());
        seats.retain(|&id| self.seat_in(place, id));
        let fight = &mut self.fights[place];
        for (now, side) in fight.crews.iter().enumerate() {
            if let Some((earlier, then)) = self.posts.get(side) {
                fight.bridge.carry_on_from(earlier, &[(now, *then)]);
            }
        }
        for id in seats {
            self.pass_to_fight(place, Input::Attached(id));
        }
    }

    fn remember_posts(&mut self, fight: &Fight) {
        for (crew, &side) in fight.crews.iter().enumerate() {
            self.posts.insert(side, (fight.bridge.clone(), crew));
        }
    }

    /// Brings a seat that has just attached, or opened its side, into its fight, and says whether it has one.
    pub(super) fn board(&mut self, id: SeatId) -> bool {
        self.start_fights();
        for place in 0..self.fights.len() {
            if self.seat_in(place, id) {
                self.pass_to_fight(place, Input::Attached(id));
            }
        }
        self.is_aboard(id)
    }

    /// Puts a seat on a fight's bridge if it belongs there, and says whether that is new.
    ///
    /// With only one human side there is nobody to keep secrets from, so the room's terminals and the
    /// GM need no password.
    fn seat_in(&mut self, place: usize, id: SeatId) -> bool {
        let (alone, fight) = (self.war.humans().count() == 1, &mut self.fights[place]);
        let Some(seat) = self.seats.get(&id) else {
            return false;
        };
        let crew = match seat.side {
            Some(side) => fight.crews.iter().position(|&crew| crew == side),
            None => (alone && seat.plan.rejoin_code.is_none()).then_some(0),
        };
        let crew =
            crew.filter(|_| !seat.is_logging_in() && !seat.waiting && fight.aboard.insert(id));
        // GM powers on the bridge reveal everything, so the GM gets them only with one human side.
        let desk = alone && matches!(id, SeatId::Gm(_));
        crew.inspect(|&crew| fight.bridge.board(id, &seat.plan, crew, desk))
            .is_some()
    }

    pub(super) fn disembark(&mut self, id: SeatId) {
        self.fights.iter_mut().for_each(|fight| fight.disembark(id));
    }

    /// Gives an input to the bridge that a seat is on, if any.
    pub(super) fn pass_to_bridge(&mut self, id: SeatId, input: Input) {
        if let Some(place) = self.fight_at(id) {
            self.pass_to_fight(place, input);
        }
    }

    pub(super) fn pass_to_fight(&mut self, place: usize, input: Input) {
        let outputs = self.fights[place].bridge.handle(input);
        self.relay(outputs);
    }

    fn relay(&mut self, outputs: Vec<Output>) {
        for output in outputs {
            match output {
                Output::Request(asker, Request::Reset(port)) => {
                    self.note_reset(asker, port);
                    self.out.push(output);
                }
                output => self.out.push(output),
            }
        }
    }

    /// Passes a line to the bridge, unless it is SETTLE, WITHDRAW, SHOW or a campaign GM command.
    pub(super) fn hear_on_bridge(&mut self, id: SeatId, line: String) {
        let word = line.split_whitespace().next().unwrap_or_default();
        let choice = [("SETTLE", Choice::Settle), ("WITHDRAW", Choice::Withdraw)]
            .into_iter()
            .find(|(name, _)| abbreviates(word, name));
        let reply = match choice.zip(self.fight_at(id)) {
            Some(((_, choice), place)) => Ok(self.leave_fight(place, id, choice).into()),
            None if abbreviates(word, "SHOW") || self.is_for_the_war(id, word) => {
                self.run(id, line.trim())
            }
            None => {
                self.reserve_names(id);
                return self.pass_to_bridge(id, Input::Line(id, line));
            }
        };
        self.answer(id, reply);
    }

    /// Whether `word` is a campaign GM command. For a GM with powers on the bridge, the bridge's own
    /// clock, port and window commands win.
    fn is_for_the_war(&self, id: SeatId, word: &str) -> bool {
        let has_desk = self.war.humans().count() == 1;
        commands::find(word).is_ok_and(|command| {
            matches!(id, SeatId::Gm(_))
                && command.is_for_gm()
                && !(has_desk && command.policy.yields_to_bridge)
        })
    }

    /// Reserves the names of officers on sides outside this seat's fight, so that ME cannot take them.
    fn reserve_names(&mut self, id: SeatId) {
        let Some(place) = self.fight_at(id) else {
            return;
        };
        let earlier = self
            .posts
            .iter()
            .map(|(&side, (bridge, crew))| (side, bridge, *crew));
        let fighting = self.fights.iter().flat_map(|fight| {
            (fight.crews.iter().enumerate()).map(|(crew, &side)| (side, &fight.bridge, crew))
        });
        let rivals =
            (earlier.chain(fighting)).filter(|(side, ..)| !self.fights[place].crews.contains(side));
        let names = rivals.flat_map(|(_, bridge, crew)| bridge.officers_names(crew));
        let names: Vec<_> = names.map(str::to_owned).collect();
        self.fights[place].bridge.reserve_names(&names);
    }

    fn leave_fight(&mut self, place: usize, id: SeatId, choice: Choice) -> String {
        let (side, fight) = (self.side_at(id).ok(), &mut self.fights[place]);
        fight.leaving.insert(side.unwrap_or(fight.crews[0]), choice);
        // Wait only for crews that still have a terminal aboard.
        let is_staying = |id: &SeatId| {
            self.seats[id]
                .side
                .is_some_and(|side| !fight.leaving.contains_key(&side))
        };
        let staying: Vec<_> = fight.aboard.iter().copied().filter(is_staying).collect();
        if staying.is_empty() {
            let debrief = fight.bridge.declare(HANDED_OVER);
            let (war, farewell) = (fight.outcome(&self.war), fight.farewell());
            self.relay(debrief);
            self.record_fight(place);
            self.save(war, Some((id, farewell.to_owned())));
            return String::new();
        }
        for other in staying {
            self.say(other, Tone::Notice, "The other crew offers to leave the rest to the captains. SETTLE or WITHDRAW agrees.");
        }
        "The fight goes on until the other crew agrees.".to_owned()
    }

    pub(super) fn tick_fights(&mut self) {
        for place in 0..self.fights.len() {
            let was_live = self.fights[place].is_live();
            let outputs = self.fights[place].tick(&self.war);
            self.relay(outputs);
            if was_live {
                self.record_fight(place);
            }
        }
        if self.draft.is_some() {
            return;
        }
        if let Some(fight) = self.fights.iter_mut().find(|fight| fight.is_due()) {
            let war = fight.outcome(&self.war);
            self.save(war, None);
        } else {
            self.autosave();
        }
    }

    /// Ends the fights whose battles the war has settled, and returns the seats that were aboard.
    pub(super) fn end_fights(&mut self) -> BTreeSet<SeatId> {
        self.adjourned.retain(|fight| fight.is_pending(&self.war));
        let over = self
            .fights
            .extract_if(.., |fight| !fight.is_pending(&self.war));
        let over = over.collect();
        self.disband(over)
    }

    /// Abandons every fight without an outcome, and returns the seats that were aboard.
    pub(super) fn leave_fights(&mut self) -> BTreeSet<SeatId> {
        let all = std::mem::take(&mut self.fights);
        self.disband(all)
    }

    fn disband(&mut self, fights: Vec<Fight>) -> BTreeSet<SeatId> {
        fights.iter().for_each(|fight| self.remember_posts(fight));
        fights.into_iter().flat_map(|fight| fight.aboard).collect()
    }
}
