//! What other ships say to the crew.

use super::gm::desk::Handled;
use super::story::{Hearing, ask_again, read};
use super::{CrewMut, explain};
use crate::contract::{Station, Tone};
use crate::starship::captain::{Dispatch, Place, Speech};
use crate::starship::scenario::Counts;
use crate::starship::sim::{Facing, Performance, Relation, ShipId};

/// A ship's immediate answer to a message, if any, and how well the message was handled.
pub(crate) type Response = (Option<String>, Handled);

impl CrewMut<'_> {
    /// Delivers the crew's message to the other crew, to the GM (under VOICE), or to the script.
    pub(super) fn hail(&mut self, ship: ShipId, message: &str) {
        if !self.desk.voiced.contains(&ship)
            && let Some((number, text)) = self.answer_in(ship, message)
        {
            return self.answer(ship, number, &text);
        }
        let (answer, handled) = match self.crew_of(ship) {
            Some(crew) => {
                let from = self.crew().ship;
                self.for_crew(crew).post(from, message);
                (None, self.overhear(ship, message))
            }
            None if self.desk.voiced.contains(&ship) => (None, Handled::Held),
            None => self.respond(ship, message),
        };
        self.show_exchange(ship, message, answer.as_deref(), handled);
        if let Some(answer) = answer {
            self.post(ship, &answer);
        }
    }

    /// Lets the plot react to one crew's message to the other. The script never answers for a crew.
    fn overhear(&mut self, ship: ShipId, message: &str) -> Handled {
        if self.universe[ship].can_talk()
            && let Hearing::Unclear(again) = self.hear(ship, message)
        {
            let notice = format!("That was delivered, but the game could not act on it. {again}");
            self.tell(&[Station::Comms], Tone::Alert, &notice);
            return Handled::Unclear;
        }
        Handled::Fully
    }

    /// Answers a message: the plot has first claim on it, then the ship's standard answers and `replies`.
    pub(super) fn respond(&mut self, ship: ShipId, message: &str) -> Response {
        let standard = self.standard_answer(ship, message);
        let (answer, handled) = match standard {
            Some(answer) => (Some(answer), Handled::Fully),
            None => self.reply_to(ship, message),
        };
        if !self.universe[ship].can_talk() {
            return match handled {
                Handled::Fully => (None, handled),
                _ => (None, Handled::Not),
            };
        }
        match (self.hear(ship, message), answer) {
            (Hearing::Ignored, answer) => (answer, handled),
            (Hearing::Taken, _) => (None, Handled::Fully),
            (Hearing::CaughtAll, _) => (None, Handled::BrushedOff),
            // The plot will not act on the message, but the ship can still answer the question in it.
            (Hearing::Unclear(again), Some(answer)) if handled == Handled::Fully => {
                (Some(format!("{answer}\n{again}")), Handled::Unclear)
            }
            (Hearing::Unclear(again), _) => (Some(again), Handled::Unclear),
        }
    }

    /// Sends the crew a ship's own words. If the GM has taken its VOICE, only the GM sees them.
    pub(super) fn voice(&mut self, ship: ShipId, text: &str) {
        let id = self.universe[ship].id.clone();
        // Under VOICE the plot hears only messages that the GM ALLOWed, so it may answer those.
        if self.desk.voiced.contains(&ship) && !(self.is_plot && self.has_message_for(ship)) {
            self.tell_gm(&format!("{id} would have said: {text}"));
        } else {
            let said = self.said(ship, self.crew().ship, text);
            self.tell_referee(&said);
            self.post(ship, text);
        }
    }

    /// The first of a ship's `replies` that fits.
    fn reply_to(&self, ship: ShipId, message: &str) -> Response {
        let mut unclear = None;
        for reply in &self.story.voices[ship.0].replies {
            match read(message, &reply.words) {
                None => {}
                Some(_) if reply.words.is_empty() && unclear.is_some() => break,
                Some(_) if reply.words.is_empty() => {
                    return (
                        Some(self.fill(&reply.text).into_owned()),
                        Handled::BrushedOff,
                    );
                }
                Some(reading) if Counts::Question.admits(reading.sense) => {
                    return (Some(self.fill(&reply.text).into_owned()), Handled::Fully);
                }
                Some(reading) => unclear = unclear.or(Some(reading)),
            }
        }
        match unclear {
            Some(reading) => (Some(ask_again(&reading)), Handled::Unclear),
            None => (None, Handled::Not),
        }
    }

    /// The answer on offer that a message is, by its number or word for word.
    pub(super) fn answer_in(&self, ship: ShipId, message: &str) -> Option<(u32, String)> {
        let bare = |text: &str| text.trim_end_matches(['.', '!']).to_ascii_uppercase();
        let open = self
            .view()
            .questions()
            .filter(|question| question.from == ship && !self.is_plot);
        let mut answers = open.flat_map(|question| question.answers);
        let found = answers
            .find(|(number, text)| [number.to_string(), bare(text)].contains(&bare(message)));
        found.map(|(number, text)| (number, text.into_owned()))
    }

    fn standard_answer(&self, ship: ShipId, message: &str) -> Option<String> {
        let (other, voice) = (&self.universe[ship], &self.story.voices[ship.0]);
        let or = |given: &Option<String>, usual: &str| {
            self.fill(given.as_deref().unwrap_or(usual)).into_owned()
        };
        let standard = message
            .trim_end_matches(['.', '!', '?'])
            .to_ascii_uppercase();
        Some(match standard.as_str() {
            "ID" if other.name == other.id => format!("This is {}.", other.id),
            "ID" => format!("This is {}, the {}.", other.id, other.name),
            "HELLO" => or(&voice.hello, self.greeting(ship)),
            "NEWS" => or(
                if self.progress.news.is_some() {
                    &self.progress.news
                } else {
                    &voice.news
                },
                "We have heard nothing new.",
            ),
            "QUERY" if self.commands(ship) => format!("Our mission is {}.", self.purpose(ship)),
            "QUERY" => or(&voice.cover, "We are going about our lawful business."),
            "STATUS" if self.commands(ship) => self.status(ship),
            "STATUS" => "We do not answer to you.".to_owned(),
            _ => return None,
        })
    }

    fn greeting(&self, ship: ShipId) -> &'static str {
        match self.universe.relation(self.crew().ship, ship) {
            Relation::Friend => "Hello. It is good to hear a friendly voice out here.",
            Relation::Neutral => "Hello. We hear you, and we want no trouble.",
            Relation::Hostile => "We hear you. Say what you want, and be quick.",
        }
    }

    fn status(&self, id: ShipId) -> String {
        let ship = &self.universe[id];
        let hull = Performance::share(ship.hull_before_fail(), ship.class.hull_before_fail());
        let shields = Facing::ALL.map(|facing| ship.shield(facing).strength().to_string());
        let (casualties, missiles) = (ship.casualties(), ship.ammo());
        format!(
            "Hull {hull}, shields {}, casualties {casualties}, missiles {missiles}.",
            shields.join("/")
        )
    }

    /// A ship's mission, in the capitals that DETAIL prints.
    pub(super) fn purpose(&self, ship: ShipId) -> String {
        let given = self.story.voices[ship.0].purpose.clone();
        let mission = self.minds[ship.0].mission;
        given.unwrap_or_else(|| explain::mission(mission, |place| self.view().name_of(place)))
    }

    /// Tells COMMS how an enemy's captain takes the thought of surrender.
    fn overhear_enemy(&mut self, ship: ShipId, dispatch: Dispatch) {
        let (own, id) = (self.crew().ship, &self.universe[ship].id);
        let is_heard = self.ship().can_talk()
            && self.universe[ship].can_talk()
            && self.ship().picture_of(ship).is_some();
        let text = match dispatch {
            _ if !is_heard
                || !self.ship().class.gear.demands
                || self.universe.relation(own, ship) != Relation::Hostile =>
            {
                return;
            }
            Dispatch::Wavering => {
                format!("There is panic on {id}'s channel: its captain is wavering. DEMAND {id}")
            }
            Dispatch::Defying(by) if by == own => {
                format!("{id} laughs at our demand, and will fight the harder for it.")
            }
            _ => return,
        };
        self.tell(&[Station::Comms], Tone::Alert, &text);
    }

    /// Passes on a captain's report, if the ship is in the crew's command.
    pub(super) fn relay(&mut self, ship: ShipId, dispatch: Dispatch) {
        if let Dispatch::SubjectDestroyed(_) = dispatch {
            self.story.voices[ship.0].purpose = None;
        }
        if let Dispatch::Arrived(place) = dispatch
            && ship == self.crew().ship
            && self.crew().officers.holds(Station::Helm)
        {
            self.headline("Arrived");
            return self.tell(
                &[Station::Helm],
                Tone::Alert,
                &format!("HELM: we have reached {}.", self.view().name_of(place)),
            );
        }
        self.overhear_enemy(ship, dispatch);
        if !self.commands(ship)
            || !self.universe[ship].can_talk()
            || self.view().fix(ship).is_none()
        {
            return;
        }
        let text = match dispatch {
            Dispatch::Wavering | Dispatch::Defying(_) => return,
            Dispatch::Arrived(place) => format!("We have reached {}.", self.view().name_of(place)),
            Dispatch::SubjectDestroyed(subject) => format!(
                "{} is destroyed. Waiting for orders.",
                self.view().name_of(Place::Ship(subject))
            ),
            Dispatch::Retreating => {
                self.phrase(ship, |speech| &speech.retreating, "We are retreating.")
            }
            Dispatch::Returning => self.phrase(
                ship,
                |speech| &speech.returning,
                "We are fit to fight again.",
            ),
            Dispatch::Ramming => self.phrase(
                ship,
                |speech| &speech.ramming,
                "We are going to self-destruct. Stand clear.",
            ),
            Dispatch::Rearming(depot) => format!(
                "We are out of missiles, and going to {} for more.",
                self.view().name_of(Place::Ship(depot))
            ),
        };
        self.voice(ship, &text);
    }

    /// One of the lines of this `kind` that the ship's nation has, or `plain` if it has none.
    pub(super) fn phrase(
        &self,
        ship: ShipId,
        kind: fn(&Speech) -> &Vec<String>,
        plain: &str,
    ) -> String {
        let lines = kind(&self.roster.nations[self.universe[ship].side.0].speech);
        // Chosen by the turn number, since rolling the dice would change later events.
        let pick = (self.universe.turns as usize + ship.0).checked_rem(lines.len());
        pick.map_or(plain, |pick| &lines[pick]).to_owned()
    }
}
