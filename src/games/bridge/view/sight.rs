//! What a crew can make out of other ships, missiles, hazards and explosions.

use super::CrewView;
use crate::contract::scene::Stance;
use crate::games::bridge::console::cues::{Cue, Source};
use crate::games::bridge::explain;
use crate::games::bridge::queue::Speaker;
use crate::starship::captain::Place;
use crate::starship::sim::{
    Contact, Fix, FunctionSpec, Hazard, Kind, Missile, Picture, Position, Relation, Ship, ShipId,
    SideId,
};

/// Which of the two commands is reading a ship. A class may hide different things from each.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    Scan,
    Analyse,
}

impl Depth {
    /// Whether it can read a function of another ship.
    pub(crate) fn shows(self, function: &FunctionSpec) -> bool {
        match self {
            Self::Scan => function.scannable,
            Self::Analyse => function.analysable,
        }
    }
}

pub(crate) struct SeenMissile<'a> {
    pub missile: &'a Missile,
    pub is_probe: bool,
    pub damage: u32,
}

impl<'a> CrewView<'a> {
    /// The last that the crew knew of a ship.
    pub(crate) fn fix(self, ship: ShipId) -> Option<&'a Fix> {
        self.game.universe.chart(self.crew().ship).fix(ship)
    }

    /// Whether the crew saw a ship destroyed, leaving nothing behind.
    pub(crate) fn is_gone(self, ship: ShipId) -> bool {
        self.fix(ship).is_some_and(|fix| fix.destroyed)
            && self.game.universe[ship].class.kind != Kind::Planet
    }

    /// Every object that the crew believes to exist, its own ship first.
    pub(crate) fn known(self) -> impl Iterator<Item = (ShipId, &'a Fix)> {
        let own = self.crew().ship;
        let others = self.game.universe.chart(own).fixes();
        let others = others.filter(move |&(ship, _)| ship != own && !self.is_gone(ship));
        self.fix(own)
            .map(|fix| (own, fix))
            .into_iter()
            .chain(others)
    }

    /// Where a place was last known to be. An unknown ship is taken to be where the crew is.
    pub(crate) fn locate(self, place: Place) -> Position {
        match place {
            Place::Ship(ship) => self
                .fix(ship)
                .map_or(self.ship().position, |fix| fix.position),
            _ => place.position(&self.game.universe),
        }
    }

    /// What the crew would call a place.
    pub(crate) fn name_of(self, place: Place) -> String {
        match place {
            Place::Ship(ship) if self.fix(ship).is_none() => "ANOTHER SHIP".to_owned(),
            _ => place.name(&self.game.universe),
        }
    }

    /// How well the sensors show a ship now. The crew's own is always clear.
    pub(crate) fn picture_of(self, ship: ShipId) -> Option<Picture> {
        let own = (ship == self.crew().ship).then_some(Picture::Clear);
        own.or(self.ship().picture_of(ship))
    }

    /// A ship, if it is on the sensors or is the crew's own.
    pub(crate) fn seen(self, ship: ShipId) -> Option<&'a Ship> {
        self.picture_of(ship).map(|_| &self.game.universe[ship])
    }

    /// The other ships that are on the sensors.
    pub(crate) fn contacts(self) -> impl Iterator<Item = &'a Ship> {
        (self.ship().contacts.iter()).map(|contact| &self.game.universe[contact.ship()])
    }

    /// A ship's outline, if the crew has a clear picture of it or has ever had one.
    pub(crate) fn silhouette(self, ship: ShipId) -> Option<&'a str> {
        let is_known = self.picture_of(ship) == Some(Picture::Clear) || self.fix(ship)?.identified;
        is_known.then_some(&self.game.universe[ship].class.silhouette)
    }

    /// A ship for SCAN or ANALYSE to read through the sensors of `via`, or the reason why not.
    pub(crate) fn read(
        self,
        target: ShipId,
        via: ShipId,
        depth: Depth,
    ) -> Result<&'a Ship, String> {
        let (universe, own) = (&self.game.universe, self.crew().ship);
        let (id, class) = (self.id_of(target), &universe[target].class);
        let (needed, is_readable, command, other) = match depth {
            Depth::Scan => (Picture::Poor, class.scannable, "SCAN", "ANALYSE"),
            Depth::Analyse => (Picture::Clear, class.analysable, "ANALYSE", "SCAN"),
        };
        let (friend, is_linked) = (
            self.id_of(via),
            self.ship().can_talk() && universe[via].can_talk(),
        );
        if target == own {
            return Ok(self.ship());
        } else if via == own {
            (universe.sees(own, target, needed)).map_err(|why| explain::unseen(self, why))?;
        } else if universe.relation(own, via) != Relation::Friend || !is_linked {
            return Err(format!(
                "{friend} is not a friend that we are in touch with."
            ));
        } else if via != target && universe.sees(via, target, needed).is_err() {
            return Err(format!(
                "{friend} cannot see {id} well enough to {command} it."
            ));
        }
        match is_readable {
            true => Ok(&universe[target]),
            false => Err(format!("{command} can make nothing of {id}. Try {other}.")),
        }
    }

    /// A ship's stance toward the crew. A ship that was never identified counts as neutral.
    pub(crate) fn stance(self, ship: ShipId) -> Stance {
        if ship == self.crew().ship {
            Stance::Own
        } else if self.fix(ship).is_some_and(|fix| fix.identified) {
            self.side_stance(self.game.universe[ship].side)
        } else {
            Stance::Neutral
        }
    }

    /// Who the crew sees when a ship calls. A stranger's nation shows only once it has been identified.
    pub(crate) fn speaker(self, ship: ShipId) -> Speaker {
        let (voice, other) = (&self.game.story.voices[ship.0], &self.game.universe[ship]);
        let is_known = self.fix(ship).is_some_and(|fix| fix.identified);
        let nation = self
            .game
            .roster
            .nations
            .get(other.side.0)
            .filter(|_| is_known);
        let of_nation = nation.map(|nation| {
            nation
                .portrait
                .clone()
                .unwrap_or(nation.name.to_lowercase())
        });
        Speaker {
            name: voice
                .speaker
                .clone()
                .or(is_known.then(|| other.name.clone())),
            portrait: voice.portrait.clone().or(of_nation),
        }
    }

    pub(crate) fn side_stance(self, side: SideId) -> Stance {
        match self.game.universe.side_relation(self.ship().side, side) {
            Relation::Friend => Stance::Friend,
            Relation::Neutral => Stance::Neutral,
            Relation::Hostile => Stance::Foe,
        }
    }

    /// Whether a missile or an explosion there is within the sensors' reach.
    pub(crate) fn in_sight(self, place: Position) -> bool {
        self.game.universe.watches(self.crew().ship, place)
    }

    pub(crate) fn missiles(self) -> impl Iterator<Item = SeenMissile<'a>> {
        let universe = &self.game.universe;
        universe.missiles.iter().filter_map(move |missile| {
            let spec = &universe[missile.fired_by].class.tubes[missile.tube];
            let is_probe = spec.probe;
            (spec.visible && self.in_sight(missile.position)).then_some(SeenMissile {
                missile,
                is_probe,
                damage: spec.damage,
            })
        })
    }

    /// The mines, buoys and obstructions on the crew's chart.
    pub(crate) fn hazards(self) -> impl Iterator<Item = &'a Hazard> {
        self.game.universe.hazards_known_to(self.ship().side)
    }

    /// Whether a hazard is a friend's, and so leaves the crew alone.
    pub(crate) fn is_ours(self, hazard: &Hazard) -> bool {
        self.game.universe.spares(hazard, self.ship().side)
    }

    /// Whether the crew saw a ship during the last turn. If either was destroyed in that turn, it is
    /// enough that the ship was among the contacts `before` it.
    pub(crate) fn saw(self, ship: ShipId, before: &[Contact]) -> bool {
        let has_ended = self.ship().destroyed || self.game.universe[ship].destroyed;
        self.picture_of(ship).is_some()
            || (has_ended && before.iter().any(|contact| contact.ship() == ship))
    }

    /// Whether the crew saw or felt a cue of the last turn.
    pub(crate) fn perceives(self, cue: Cue, before: &[Contact]) -> bool {
        let saw = |ship| self.saw(ship, before);
        match cue {
            Cue::Beam { by, target, .. } => saw(by) && target.is_none_or(saw),
            Cue::Blast { at, source, .. } => match source {
                Source::Missile => self.in_sight(at),
                Source::Ship(ship) => self.in_sight(at) && saw(ship),
                Source::Unseen => false,
            },
            Cue::Launch { by, is_visible } => by == self.crew().ship || (is_visible && saw(by)),
            Cue::Destroyed { ship, .. } => saw(ship),
            Cue::Hit { ship, .. } => ship == self.crew().ship,
        }
    }
}
