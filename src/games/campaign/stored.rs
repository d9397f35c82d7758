//! A campaign as it is stored, and its older versions.

use anyhow::Result;
use ciborium::{Value, cbor};

use super::State;
use super::session::Fight;
use crate::store::{Embedded, Envelope, Progress, Stored, field};

impl Stored for State {
    const ENVELOPE: Envelope = Envelope {
        names: ("campaign", "CAMPAIGN"),
        extension: "war",
        migrations: &[Some(add_fights), Some(embed_missions)],
        labelled_from: 3,
        has_long_turns: true,
    };
    type Packed = State<Embedded>;

    fn progress(&self) -> Progress {
        Progress {
            tour: None,
            title: self.war.title.clone(),
            turn: self.war.open_turn().into(),
            finished: self.war.result.is_some(),
        }
    }

    fn pack(self) -> Self::Packed {
        let pack = |fight: Fight| fight.with(Embedded::of(fight.bridge.clone()));
        State {
            war: self.war,
            fights: self.fights.into_iter().map(pack).collect(),
        }
    }

    fn unpack(State { war, fights }: Self::Packed) -> Result<Self> {
        let open = |fight: Fight<Embedded>| Ok(fight.with(fight.bridge.open()?));
        let fights = fights.into_iter().map(open).collect::<Result<_>>()?;
        for summons in war.events.iter().filter_map(|event| event.summons.as_ref()) {
            summons.script.start(0)?;
        }
        Ok(Self { war, fights })
    }

    /// Nothing to drop: passwords are only hashes, and fights are saved without their terminals.
    fn drop_secrets(&mut self) {}
}

/// Version 1 held only the war.
fn add_fights(campaign: &mut Value) {
    *campaign = cbor!({ "war" => campaign, "fights" => [] }).unwrap_or(Value::Null);
}

/// Version 2 stored each fight's bridge game unpacked, with a copy of the class in every ship.
fn embed_missions(campaign: &mut Value) {
    let fights = field(campaign, "fights").and_then(Value::as_array_mut);
    for game in fights
        .into_iter()
        .flatten()
        .filter_map(|fight| field(fight, "bridge"))
    {
        let ships =
            field(game, "universe").and_then(|universe| field(universe, "ships")?.as_array_mut());
        let classes = ships
            .into_iter()
            .flatten()
            .map(|ship| field(ship, "class").cloned());
        let classes: Vec<_> = classes.collect();
        let class_of: Vec<_> = (0..classes.len()).collect();
        let packed = cbor!({ "classes" => classes, "class_of" => class_of, "game" => game });
        *game = cbor!({ "version" => 1, "packed" => packed.ok() }).unwrap_or(Value::Null);
    }
}
